//! A scene, as it is stored.

use serde::{Deserialize, Serialize};

use crate::game::{Id, shelf::Shelved};

/// A part of the story with a channel or thread of its own. Characters say which one they are in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Scene {
    pub id: Id<Scene>,
    pub name: String,
    /// Empty after an import or once its channel is unlinked, until the GM opens the scene somewhere.
    pub channel: String,
    /// The linked channel that its thread belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<String>,
    /// What happens in it is for its cast and the GM.
    pub private: bool,
}

impl Scene {
    /// The scene that every campaign has. It has no record, and no channel of its own.
    pub const COMMON: Id<Self> = Id::new(0);

    /// Whether it is played in a channel, or in one of its threads.
    pub fn is_in(&self, channel: &str) -> bool {
        self.parent.as_ref().unwrap_or(&self.channel) == channel
    }
}

impl Shelved for Scene {
    fn id(&self) -> Id<Self> {
        self.id
    }
}

impl Default for Id<Scene> {
    fn default() -> Self {
        Scene::COMMON
    }
}

impl Id<Scene> {
    pub fn is_common(&self) -> bool {
        *self == Scene::COMMON
    }
}
