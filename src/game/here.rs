//! The campaign as it is seen from one of its scenes.

use super::{Campaign, Character, Id, Scene};

/// Where a campaign is seen from. It is not stored: a campaign loads in its common scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Here {
    #[default]
    Common,
    Opened(Id<Scene>),
    /// At the map that the GM is preparing, on which anybody may be placed.
    Preparation,
}

impl From<Id<Scene>> for Here {
    fn from(scene: Id<Scene>) -> Self {
        if scene.is_common() { Self::Common } else { Self::Opened(scene) }
    }
}

impl Campaign {
    /// Returns the campaign as it is seen from a scene: with that scene's fight, map, party and waits.
    pub fn seen_from(&self, here: impl Into<Here>) -> Self {
        Self { here: here.into(), ..self.clone() }
    }

    pub fn here(&self) -> Here {
        self.here
    }

    /// Returns the scene that it is seen from.
    pub fn scene_id(&self) -> Id<Scene> {
        if let Here::Opened(scene) = self.here { scene } else { Scene::COMMON }
    }

    /// Returns the record of the scene that it is seen from, unless that is the common one.
    pub fn scene(&self) -> Option<&Scene> {
        self.scenes.get(self.scene_id())
    }

    pub fn is_in_private_scene(&self) -> bool {
        self.scene().is_some_and(|scene| scene.private)
    }

    /// Lists every scene, the common one first.
    pub fn scene_ids(&self) -> impl Iterator<Item = Id<Scene>> {
        [Scene::COMMON].into_iter().chain(self.scenes.iter().map(|scene| scene.id))
    }

    pub fn has_scene(&self, scene: Id<Scene>) -> bool {
        scene.is_common() || self.scenes.get(scene).is_some()
    }

    /// Lists the campaign as it is seen from each of its scenes.
    pub fn in_each_scene(&self) -> impl Iterator<Item = Self> {
        self.scene_ids().map(|scene| self.seen_from(scene))
    }

    pub fn is_here(&self, character: &Character) -> bool {
        self.here == Here::Preparation || character.scene() == self.scene_id()
    }

    /// Whether a character exists, and is in this scene.
    pub fn has_here(&self, who: Id<Character>) -> bool {
        self.characters.get(who).is_some_and(|character| self.is_here(character))
    }

    /// Lists the characters in this scene.
    pub fn cast(&self) -> impl DoubleEndedIterator<Item = &Character> {
        self.characters.iter().filter(|character| self.is_here(character))
    }
}
