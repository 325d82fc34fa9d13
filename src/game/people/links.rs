//! Adding channels to a campaign, and taking them out.

use crate::game::{ChannelUse, EventKind, GameResult, Play, Refusal, ensure};

impl Play<'_> {
    /// Adds a channel to the campaign, or changes whom it is for.
    ///
    /// Refused unless a GM asks for a change, and if it would leave the players no channel.
    pub fn link_channel(&mut self, channel: &str, used_by: ChannelUse) -> GameResult {
        let is_change = self.campaign.channels.use_of(channel) != Some(used_by);
        ensure(self.is_by_gm() && is_change, || Refusal::ChannelTaken {
            name: self.campaign.settings.name.clone(),
        })?;
        let gm = used_by == ChannelUse::Gm;
        let has_scene = self.campaign.scene_opened_in(channel).is_some();
        ensure(!gm || !has_scene, || Refusal::SceneInGmChannel)?;
        self.campaign.channels_mut().link(channel, used_by)?;
        self.campaign.unplace_scenes(|scene| gm && scene.is_in(channel));
        self.campaign.rehome();
        self.can_undo = false;
        self.announce(EventKind::ChannelLinked { gm });
        Ok(())
    }

    /// Takes a channel out of the campaign. One with no channel left is kept, to be linked again.
    pub fn unlink_channel(&mut self, channel: &str) {
        self.campaign.channels_mut().unlink(channel);
        self.campaign.unplace_scenes(|scene| scene.is_in(channel));
        self.campaign.rehome();
        self.can_undo = false;
        self.announce(EventKind::ChannelUnlinked);
    }
}
