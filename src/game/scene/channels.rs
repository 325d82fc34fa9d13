//! The channels that a campaign is played in.

use std::iter::once;

use serde::{Deserialize, Serialize};

use crate::game::{Campaign, Category, GameResult, Id, Refusal, Scene, ensure, within_limit};

const MOST_CHANNELS: usize = 25;
/// Older ones are forgotten.
const MOST_PLAYED: usize = 500;

/// Where a request comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub server: String,
    pub channel: String,
    /// The channel that a thread or forum post is in.
    pub parent: Option<String>,
    /// It is a thread that only its members can open.
    pub is_private: bool,
}

impl Place {
    /// Returns the channel that it is, or is a thread of.
    pub fn outermost(&self) -> &str {
        self.parent.as_ref().unwrap_or(&self.channel)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Channels {
    pub server: String,
    /// Their threads and forum posts belong too. A channel has at most one campaign.
    #[serde(rename = "channels")]
    pub linked: Vec<String>,
    /// One of `linked`, where secret rolls are posted.
    pub gm_channel: Option<String>,
    /// The channel or thread where the common scene speaks. Empty if none is left.
    pub home: String,
    /// The threads that have been played in, oldest first. No other campaign can start in one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    played: Vec<PlayedThread>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct PlayedThread {
    thread: String,
    /// The common scene has spoken there, and so may again.
    was_home: bool,
}

/// Whom a channel is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelUse {
    Players,
    Gm,
}

impl Channels {
    /// Starts with one channel. `home` is that channel, or a thread of it.
    pub fn only(server: &str, channel: &str, home: &str) -> Self {
        Self {
            server: server.to_owned(),
            linked: vec![channel.to_owned()],
            gm_channel: None,
            home: home.to_owned(),
            played: Vec::new(),
        }
    }

    /// Returns the linked channel that a place belongs to: itself, or else its parent.
    pub fn link_of<'a>(&self, place: &'a Place) -> &'a str {
        if self.linked.contains(&place.channel) { &place.channel } else { place.outermost() }
    }

    /// Whether a place is the GM's channel, or a thread of it.
    pub fn is_gm_channel(&self, place: &Place) -> bool {
        self.use_of(self.link_of(place)) == Some(ChannelUse::Gm)
    }

    /// Whether a place is private within the campaign. A private thread that is linked is not: the
    /// whole table plays there.
    pub fn is_private(&self, place: &Place) -> bool {
        place.is_private && !self.linked.contains(&place.channel) && !self.is_gm_channel(place)
    }

    /// Adds a channel, or changes whom it is for. Refused if it would leave the players none.
    pub(in crate::game) fn link(&mut self, channel: &str, used_by: ChannelUse) -> GameResult {
        let is_new = self.use_of(channel).is_none();
        if is_new {
            within_limit(Category::Channel, self.linked.len() + 1, MOST_CHANNELS)?;
            self.linked.push(channel.to_owned());
        }
        self.played.retain(|played| played.thread != channel);
        if used_by == ChannelUse::Players {
            self.gm_channel.take_if(|own| own == channel);
        } else {
            self.gm_channel = Some(channel.to_owned());
            if !is_new || self.home == channel {
                self.leave_home();
            }
        }
        ensure(self.for_players().next().is_some(), || Refusal::LastChannel)
    }

    pub(in crate::game) fn unlink(&mut self, channel: &str) {
        self.linked.retain(|own| own != channel);
        self.gm_channel.take_if(|own| own == channel);
        if !self.linked.contains(&self.home) {
            self.leave_home();
        }
    }

    fn knows(&self, channel: &str) -> bool {
        self.use_of(channel).is_some()
            || self.home == channel
            || self.played.iter().any(|played| played.thread == channel)
    }

    pub(in crate::game) fn use_of(&self, channel: &str) -> Option<ChannelUse> {
        let is_for_gm = self.gm_channel.as_deref() == Some(channel);
        let used_by = if is_for_gm { ChannelUse::Gm } else { ChannelUse::Players };
        self.linked.iter().any(|linked| linked == channel).then_some(used_by)
    }

    fn for_players(&self) -> impl Iterator<Item = &String> {
        self.linked.iter().filter(|channel| self.gm_channel.as_ref() != Some(channel))
    }

    fn note_played(&mut self, thread: &str, is_home: bool) {
        let old = self.played.extract_if(.., |played| played.thread == thread).next();
        let was_home = is_home || old.is_some_and(|old| old.was_home);
        self.played.push(PlayedThread { thread: thread.to_owned(), was_home });
        self.played.drain(..self.played.len().saturating_sub(MOST_PLAYED));
    }

    /// Forgets where the common scene has spoken, since those threads may no longer be its own.
    fn leave_home(&mut self) {
        self.played.iter_mut().for_each(|played| played.was_home = false);
        self.home.clear();
    }
}

impl Campaign {
    /// Returns the scene that was opened in this very channel or thread.
    pub(in crate::game) fn scene_opened_in(&self, channel: &str) -> Option<&Scene> {
        self.scenes.iter().find(|scene| scene.channel == channel)
    }

    /// Returns the scene that is played in a place, or else in its parent.
    ///
    /// A private thread is no part of its parent's private scene, whose cast may not be in it.
    pub fn scene_at(&self, place: &Place) -> Id<Scene> {
        let inherited = self.scene_opened_in(self.channels.link_of(place));
        let inherited = inherited.filter(|scene| !(scene.private && place.is_private));
        let scene = self.scene_opened_in(&place.channel).or(inherited);
        scene.filter(|_| !self.channels.is_gm_channel(place)).map_or(Scene::COMMON, |it| it.id)
    }

    /// Whether a place is a private thread, and this scene is not a private one.
    pub fn is_private_thread(&self, place: &Place) -> bool {
        self.channels.is_private(place) && !self.is_in_private_scene()
    }

    pub fn has_been_played_in(&self, channel: &str) -> bool {
        self.channels.knows(channel) || self.scene_opened_in(channel).is_some()
    }

    /// Returns the channel or thread in which this scene speaks, if it has one.
    pub fn scene_channel(&self) -> Option<&str> {
        let channel = self.scene().map_or(&self.channels.home, |scene| &scene.channel);
        Some(channel.as_str()).filter(|channel| !channel.is_empty())
    }

    /// Notes that an action was taken in a thread.
    pub fn note_played_in(&mut self, place: &Place) {
        if !self.channels.knows(&place.channel) {
            self.channels_mut().note_played(&place.channel, false);
        }
    }

    /// Makes the common scene speak in a place from now on, if that is linked.
    pub fn move_home(&mut self, place: &Place) {
        let channels = &self.channels;
        if channels.home != place.channel && channels.use_of(channels.link_of(place)).is_some() {
            let channels = self.channels_mut();
            let old = std::mem::replace(&mut channels.home, place.channel.clone());
            if !old.is_empty() && channels.use_of(&old).is_none() {
                channels.note_played(&old, true);
            }
        }
    }

    /// Moves the common scene out of a channel that a scene has taken, and so out of its threads.
    pub(super) fn make_room_in(&mut self, channel: &str) {
        let Channels { linked, home, .. } = &*self.channels;
        if linked.iter().any(|it| it == channel) && !linked.contains(home) {
            self.channels_mut().leave_home();
        }
        self.rehome();
    }

    /// Leaves the scenes that pass the test with no channel, until the GM opens them somewhere.
    pub(in crate::game) fn unplace_scenes(&mut self, is_lost: impl Fn(&Scene) -> bool) {
        for id in self.scenes.ids(is_lost) {
            if let Some(scene) = self.scenes.get_mut(id) {
                scene.channel.clear();
                scene.parent = None;
            }
        }
    }

    /// Finds the common scene another channel, if it has none or a scene has taken it.
    ///
    /// A thread in which it has spoken comes first, since a linked forum takes no messages itself.
    pub(in crate::game) fn rehome(&mut self) {
        let is_free =
            |channel: &&String| !channel.is_empty() && self.scene_opened_in(channel).is_none();
        let channels = &self.channels;
        let threads = channels.played.iter().rev().filter(|it| it.was_home).map(|it| &it.thread);
        let others = threads.chain(channels.for_players());
        let home = once(&channels.home).chain(others).find(is_free).cloned().unwrap_or_default();
        if home != channels.home {
            self.channels_mut().home = home;
        }
    }
}
