//! The channels that a campaign is played in.

use serde::{Deserialize, Serialize};

use crate::game::{Campaign, Category, EventKind, GameResult, Play, Refusal, ensure, within_limit};

const MOST_CHANNELS: usize = 25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Channels {
    pub server: String,
    /// Their threads and forum posts belong too. A channel has at most one campaign.
    #[serde(rename = "channels")]
    pub linked: Vec<String>,
    /// One of `linked`, where secret rolls are posted.
    pub gm_channel: Option<String>,
    /// The channel or thread of the last public action, where timers post. Empty if none is left.
    pub home: String,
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
        }
    }

    pub fn is_gm_channel(&self, channel: &str) -> bool {
        self.gm_channel.as_deref() == Some(channel)
    }

    fn use_of(&self, channel: &str) -> Option<ChannelUse> {
        let used_by =
            if self.is_gm_channel(channel) { ChannelUse::Gm } else { ChannelUse::Players };
        self.linked.iter().any(|linked| linked == channel).then_some(used_by)
    }

    fn first_for_players(&self) -> Option<String> {
        self.linked.iter().find(|channel| !self.is_gm_channel(channel)).cloned()
    }
}

impl Campaign {
    /// Makes timers post in `thread` from now on, if `channel`, which it is or is in, is linked.
    pub fn note_played_in(&mut self, channel: &str, thread: &str) {
        if self.channels.home != thread && self.channels.use_of(channel).is_some() {
            thread.clone_into(&mut self.channels_mut().home);
        }
    }
}

impl Play<'_> {
    /// Adds a channel to the campaign, or changes whom it is for.
    ///
    /// Refused unless a GM asks for a change, and if it would leave the players no channel.
    pub fn link_channel(&mut self, channel: &str, used_by: ChannelUse) -> GameResult {
        let old_use = self.campaign.channels.use_of(channel);
        ensure(self.is_by_gm() && old_use != Some(used_by), || Refusal::ChannelTaken {
            name: self.campaign.settings.name.clone(),
        })?;
        let gm = used_by == ChannelUse::Gm;
        let channels = self.campaign.channels_mut();
        if old_use.is_none() {
            within_limit(Category::Channel, channels.linked.len() + 1, MOST_CHANNELS)?;
            channels.linked.push(channel.to_owned());
        }
        if gm {
            channels.gm_channel = Some(channel.to_owned());
        } else {
            channels.gm_channel.take_if(|own| own == channel);
        }
        if (gm && old_use.is_some()) || channels.home.is_empty() {
            channels.home = channels.first_for_players().ok_or(Refusal::LastChannel)?;
        }
        self.announce(EventKind::ChannelLinked { gm });
        Ok(())
    }

    /// Takes a channel out of the campaign. One with no channel left is kept, to be linked again.
    pub fn unlink_channel(&mut self, channel: &str) {
        let channels = self.campaign.channels_mut();
        channels.linked.retain(|own| own != channel);
        channels.gm_channel.take_if(|own| own == channel);
        if !channels.linked.contains(&channels.home) {
            channels.home = channels.first_for_players().unwrap_or_default();
        }
        self.announce(EventKind::ChannelUnlinked);
    }
}
