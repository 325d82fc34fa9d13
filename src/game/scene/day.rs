//! What day it is in the story. Each scene keeps its own, since each passes its own time.

use serde::{Deserialize, Serialize};

use super::Scene;
use crate::game::{Campaign, Id};

/// The count stops here, some 2,500 years in.
const MOST_DAYS: i32 = 1_000_000;

/// How many days of the story have gone by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct StoryDay(pub i32);

impl StoryDay {
    pub fn is_first(&self) -> bool {
        self.0 == 0
    }

    pub fn after(self, days: i32) -> Self {
        Self(self.0.saturating_add(days).min(MOST_DAYS))
    }
}

impl Campaign {
    /// Returns the day that it is in this scene.
    pub fn day(&self) -> StoryDay {
        self.day_in(self.scene_id())
    }

    pub(super) fn day_in(&self, scene: Id<Scene>) -> StoryDay {
        self.scenes.get(scene).map_or(self.settings.day, |scene| scene.day)
    }

    /// Brings a scene up to a day, unless it is there already.
    pub(in crate::game) fn advance_day(&mut self, scene: Id<Scene>, day: StoryDay) {
        if self.day_in(scene) < day {
            match self.scenes.get_mut(scene) {
                Some(scene) => scene.day = day,
                None => self.settings_mut().day = day,
            }
        }
    }
}
