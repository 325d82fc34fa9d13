//! The messages that have been posted, as the shells see them. A fault here is logged, and at worst
//! leaves a spent button in a channel.

use super::{Engine, PostedCard, outbox::logged};
use crate::game::{Campaign, CampaignId, Place};

impl Engine {
    /// Lists a campaign's messages that still have something to spend, oldest first.
    pub async fn posted_cards(&self, campaign_id: CampaignId) -> Vec<PostedCard> {
        logged(self.0.store.posted_cards(campaign_id).await)
    }

    /// Remembers what these messages hold now, and forgets those with the ids in `finished`.
    pub async fn note_posted(
        &self,
        campaign_id: CampaignId,
        cards: &[PostedCard],
        finished: &[u64],
    ) {
        logged(self.0.store.note_posted(campaign_id, cards, finished).await);
    }

    /// Finds the campaign that is played in a channel, or else in its parent.
    pub fn campaign_id_at(&self, place: &Place) -> Option<CampaignId> {
        self.0.campaign_id_at(place)
    }

    /// Reads a campaign as it was last stored.
    pub async fn campaign_with_id(&self, campaign_id: CampaignId) -> Option<Campaign> {
        logged(self.0.read_unlocked(campaign_id).await)
    }

    /// Reads one of a campaign's pictures.
    pub async fn picture(&self, campaign_id: CampaignId, name: &str) -> Option<Vec<u8>> {
        logged(self.0.store.reader.pictures(campaign_id, Some(name)).await)
            .pop()
            .map(|file| file.bytes)
    }

    /// Says whether a server has yet to be welcomed, and notes that it has been.
    pub async fn claim_welcome(&self, server: &str) -> bool {
        logged(self.0.store.claim_welcome(server).await)
    }

    /// Forgets that a server was welcomed, once the bot has left it.
    pub async fn forget_welcome(&self, server: &str) {
        logged(self.0.store.forget_welcome(server).await);
    }
}
