//! The campaign's counters and clocks. They only run forward, so undo leaves them alone.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{ActionNumber, Campaign, Id, Member, Scene};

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
    /// When a late timer last fell in somebody's quiet hours. No reminder is due before then.
    #[serde(default, rename = "hushed_at")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub postponed_at: Timestamp,
    #[serde(flatten)]
    common: Clocks,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scenes: Vec<SceneClocks>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SceneClocks {
    scene: Id<Scene>,
    clocks: Clocks,
}

/// What one scene's timers go by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Clocks {
    pub pause: Pause,
    /// No wait counts as older than this. An undo or the end of a pause moves it.
    #[serde(rename = "clocks_from")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub started: Timestamp,
    #[serde(rename = "nudges")]
    pub reminders: Vec<Reminder>,
    /// A fingerprint of the last map that the channel saw.
    pub map_seen: u32,
    /// The members whose deadline has passed since anybody last acted.
    pub unanswered: Vec<Id<Member>>,
    /// The count of refills that the scene stays at until its fight ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub held_refills: Option<u32>,
    /// When a GM or a player last wrote or acted here. It is kept only while a lull is set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub last_post: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_lull_told: bool,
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
            postponed_at: Timestamp::UNIX_EPOCH,
            common: Clocks::new(Pause::Running, now),
            scenes: Vec::new(),
        }
    }

    fn clocks(&self, scene: Id<Scene>) -> &Clocks {
        self.scenes.iter().find(|it| it.scene == scene).map_or(&self.common, |it| &it.clocks)
    }

    /// Returns a scene's clocks, to change. A new scene's are paused if the GM has paused the game.
    pub(super) fn clocks_mut(&mut self, scene: Id<Scene>) -> &mut Clocks {
        if !scene.is_common() && self.scenes.iter().all(|it| it.scene != scene) {
            let pause = if self.common.pause == Pause::ByGm { Pause::ByGm } else { Pause::Running };
            self.scenes
                .push(SceneClocks { scene, clocks: Clocks::new(pause, self.common.started) });
        }
        let own = self.scenes.iter_mut().find(|it| it.scene == scene);
        own.map_or(&mut self.common, |it| &mut it.clocks)
    }

    pub(super) fn all_clocks_mut(&mut self) -> impl Iterator<Item = &mut Clocks> {
        [&mut self.common].into_iter().chain(self.scenes.iter_mut().map(|it| &mut it.clocks))
    }

    pub(super) fn drop_clocks(&mut self, scene: Id<Scene>) {
        self.scenes.retain(|it| it.scene != scene);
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

    /// Counts every day up to `today` as refilled, without refilling anything.
    pub(super) fn skip_refills_until(&mut self, today: Date) {
        self.refilled_on = self.refilled_on.max(today);
    }
}

impl Clocks {
    fn new(pause: Pause, started: Timestamp) -> Self {
        let (reminders, unanswered) = Default::default();
        Self {
            pause,
            started,
            reminders,
            map_seen: 0,
            unanswered,
            held_refills: None,
            last_post: None,
            is_lull_told: false,
        }
    }

    /// Makes every wait count from `now`, with its reminders still to come.
    pub(super) fn restart(&mut self, now: Timestamp) {
        self.started = now;
        self.reminders.clear();
        (self.last_post, self.is_lull_told) = (None, false);
    }
}

impl Campaign {
    /// Returns this scene's clocks.
    pub fn clocks(&self) -> &Clocks {
        self.counters.clocks(self.scene_id())
    }

    pub(super) fn clocks_mut(&mut self) -> &mut Clocks {
        let scene = self.scene_id();
        self.counters_mut().clocks_mut(scene)
    }

    /// Counts the refills of Luck that a scene has had.
    pub(super) fn refills_in(&self, scene: Id<Scene>) -> u32 {
        self.counters.clocks(scene).held_refills.unwrap_or(self.counters.refills)
    }

    /// Notes which map the channel saw last, so that the same one is not posted twice.
    pub fn note_map_seen(&mut self, fingerprint: u32) {
        self.clocks_mut().map_seen = fingerprint;
    }
}
