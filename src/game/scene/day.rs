//! What day it is in the story. Each scene keeps its own, since each passes its own time.

use serde::{Deserialize, Serialize};

use super::Scene;
use crate::game::{Campaign, Id, shelf::Shelved};

/// The count stops here, some 2,500 years in.
const MOST_DAYS: i32 = 1_000_000;

/// How many days of the story have gone by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct StoryDay(pub i32);

/// A scene's day. It is a record apart, so that passing time stands in the way of no other undo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SceneDay {
    scene: Id<Scene>,
    day: StoryDay,
}

impl Shelved for SceneDay {
    fn id(&self) -> Id<Self> {
        self.scene.of_its()
    }
}

impl StoryDay {
    pub fn after(self, days: i32) -> Self {
        Self(self.0.saturating_add(days).min(MOST_DAYS))
    }
}

impl Campaign {
    /// Returns the day that it is in this scene.
    pub fn day(&self) -> StoryDay {
        self.day_in(self.scene_id())
    }

    fn day_in(&self, scene: Id<Scene>) -> StoryDay {
        self.days.get(scene.of_its()).map_or_else(StoryDay::default, |it| it.day)
    }

    /// Brings a scene up to a day, unless it is there already.
    pub(in crate::game) fn advance_day(&mut self, scene: Id<Scene>, day: StoryDay) {
        if self.day_in(scene) < day {
            self.days.put(SceneDay { scene, day });
        }
    }
}
