//! Starting a campaign, new or from an export.

use jiff::Timestamp;

use super::{Role, Settings, members::set_head_gm};
use crate::game::{Campaign, Channels, Counters, EventKind, Id, Member, PackedLog, Play, StoreOp};

impl Campaign {
    /// Makes a campaign with no members yet. `Play::open_new` gives it its GM.
    pub fn new(channels: Channels, settings: Settings, now: Timestamp) -> Self {
        let counters = Counters::starting(now, settings.luck_day(now));
        Self::empty(channels, settings, counters)
    }
}

impl Play<'_> {
    /// Opens a new campaign, with this member as its GM.
    pub fn open_new(&mut self, gm: Id<Member>) {
        set_head_gm(&mut self.campaign, gm, Role::Player);
        self.announce(EventKind::CampaignCreated { name: self.campaign.settings.name.clone() });
    }

    /// Opens an imported campaign in new channels. Its old GM stays as a co-GM, and its scenes wait
    /// to be opened again.
    pub fn open_imported(
        &mut self,
        gm: Id<Member>,
        channels: Channels,
        log: PackedLog,
        pictures: Vec<(String, Vec<u8>)>,
    ) {
        *self.campaign.channels_mut() = channels;
        self.campaign.counters_mut().all_clocks_mut().for_each(|it| it.restart(self.now));
        self.campaign.unplace_scenes(|_| true);
        set_head_gm(&mut self.campaign, gm, Role::CoGm);
        self.store_ops.push(StoreOp::Import { log, pictures });
        self.announce(EventKind::CampaignImported { name: self.campaign.settings.name.clone() });
    }
}
