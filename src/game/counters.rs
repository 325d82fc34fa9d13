//! The campaign's counters and clocks. They only run forward, so undo leaves them alone.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{ActionNumber, Id, Member};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Counters {
    pub last_id: u32,
    pub open_actions: u32,
    pub secret_actions: u32,
    /// Counts refills of Luck. Luck spent before the latest counts as unspent, so a refill changes
    /// no character.
    pub refills: u32,
    /// The latest local day that has had its refill.
    #[cfg_attr(test, schemars(with = "String"))]
    pub refilled_on: Date,
    pub pause: Pause,
    /// No wait counts as older than this. An undo or the end of a pause moves it.
    #[cfg_attr(test, schemars(with = "String"))]
    pub clocks_from: Timestamp,
    #[serde(rename = "nudges")]
    pub reminders: Vec<Reminder>,
    /// When a late timer last fell in somebody's quiet hours. No reminder is due before then.
    #[serde(default, rename = "hushed_at")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub postponed_at: Timestamp,
    /// A fingerprint of the last map that the channel saw.
    pub map_seen: u32,
    /// The members whose deadline has passed since anybody last acted.
    pub unanswered: Vec<Id<Member>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Pause {
    Running,
    ByGm,
    /// Nobody answered. It ends when anybody acts.
    Idle,
}

/// A reminder, or the warning of a deadline, that has been sent for a wait.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Reminder {
    pub wait: u32,
    pub member: Id<Member>,
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub warned_at: Option<Timestamp>,
}

impl Counters {
    pub(super) fn starting(now: Timestamp, today: Date) -> Self {
        Self {
            last_id: 0,
            open_actions: 0,
            secret_actions: 0,
            refills: 0,
            refilled_on: today,
            pause: Pause::Running,
            clocks_from: now,
            reminders: Vec::new(),
            postponed_at: Timestamp::UNIX_EPOCH,
            map_seen: 0,
            unanswered: Vec::new(),
        }
    }

    pub(super) fn action_count(&self) -> u32 {
        self.open_actions + self.secret_actions
    }

    pub(super) fn count_open_action(&mut self) -> ActionNumber {
        self.open_actions += 1;
        ActionNumber::Open(self.open_actions)
    }

    pub(super) fn count_secret_action(&mut self) -> ActionNumber {
        self.secret_actions += 1;
        ActionNumber::Secret(self.secret_actions)
    }

    /// Makes every wait count from `now`, with its reminders still to come.
    pub(super) fn restart_clocks(&mut self, now: Timestamp) {
        self.clocks_from = now;
        self.reminders.clear();
    }

    /// Counts every day up to `today` as refilled, without refilling anything.
    pub(super) fn skip_refills_until(&mut self, today: Date) {
        self.refilled_on = self.refilled_on.max(today);
    }
}
