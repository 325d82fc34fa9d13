//! A campaign's own records: where it is played, its settings and its counters.

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{Id, Member};
use crate::{language::Language, rules::HouseRules};

/// Where a campaign is played. Undo leaves it alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Venue {
    pub server: String,
    /// Their threads and forum posts belong too. A channel has at most one campaign.
    pub channels: Vec<String>,
    /// One of `channels`, where secret rolls are posted.
    pub gm_channel: Option<String>,
    /// The channel or thread of the last public action, where timers post.
    pub home: String,
}

impl Venue {
    pub fn is_backstage(&self, channel: &str) -> bool {
        self.gm_channel.as_deref() == Some(channel)
    }

    pub fn public_channel(&self) -> Option<String> {
        self.channels.iter().find(|channel| Some(*channel) != self.gm_channel.as_ref()).cloned()
    }
}

/// What the GM chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Settings {
    pub name: String,
    pub language: Language,
    pub timezone: String,
    pub luck_hour: i8,
    pub rules: HouseRules,
    /// These three are off at 0.
    pub lapse_minutes: i64,
    pub reminder_hours: i64,
    pub deadline_hours: i64,
}

impl Settings {
    pub fn zone(&self) -> TimeZone {
        TimeZone::get(&self.timezone).unwrap_or(TimeZone::UTC)
    }
}

/// What only runs forward, so that undo never rewinds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Progress {
    pub last_id: u32,
    pub open_actions: u32,
    pub secret_actions: u32,
    /// Counts refills. Luck spent before the latest one is back, with no sheet rewritten.
    pub refills: u32,
    /// The latest local day that has had its refill.
    #[cfg_attr(test, schemars(with = "String"))]
    pub refilled_on: Date,
    pub pause: Pause,
    /// No wait counts as older than this: an undo or the end of a pause starts them afresh.
    #[cfg_attr(test, schemars(with = "String"))]
    pub clocks_from: Timestamp,
    pub nudges: Vec<Nudge>,
    /// When a late timer last found its player asleep, so that it waits for the morning.
    #[serde(default)]
    #[cfg_attr(test, schemars(with = "String"))]
    pub hushed_at: Timestamp,
    /// Stands for the last map that the channel saw, so that the same one is not posted twice.
    pub map_seen: u32,
    /// The members whose deadline has passed since anybody last acted.
    pub unanswered: Vec<Id<Member>>,
}

impl Progress {
    pub fn starting(now: Timestamp, settings: &Settings) -> Self {
        Self {
            last_id: 0,
            open_actions: 0,
            secret_actions: 0,
            refills: 0,
            refilled_on: settings.luck_day(now),
            pause: Pause::Running,
            clocks_from: now,
            nudges: Vec::new(),
            hushed_at: Timestamp::UNIX_EPOCH,
            map_seen: 0,
            unanswered: Vec::new(),
        }
    }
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

/// A wait that has had its reminder, or its warning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Nudge {
    pub wait: u32,
    pub member: Id<Member>,
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub warned_at: Option<Timestamp>,
}
