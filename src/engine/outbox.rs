//! The outbox, as the shells see it. A fault here is logged, and at worst repeats a message.

use std::fmt::Display;

use jiff::Timestamp;

use super::{Engine, Inner, OutboxCard, OutboxId, ParkedCards};
use crate::game::CampaignId;

impl Engine {
    /// Lists the cards that are due, oldest first. A long queue comes a part at a time.
    ///
    /// Call it now and then even if `outbox_changed` does not return: retries fall due, and so does
    /// a card whose reply nobody has reported on for two minutes.
    pub async fn due_cards(&self, now: Timestamp) -> Vec<OutboxCard> {
        let (cards, more) = logged(self.0.store.due_cards(now).await);
        if more {
            self.0.outbox_changed.notify_one();
        }
        cards
    }

    /// Marks a card as delivered. Its row is deleted with the next commit, or within a second.
    pub fn delivered(&self, id: OutboxId) {
        self.0.store.delivered(id);
    }

    /// Makes a held card due now, because no reply has carried it.
    pub fn release(&self, id: OutboxId) {
        self.0.release(id);
    }

    /// Puts a card off until `at`, for a day at most.
    pub async fn retry_later(&self, id: OutboxId, at: Timestamp) {
        logged(self.0.store.retry_later(id, at).await);
    }

    /// Keeps a card untried until `unpark`, as when a permission is missing or the channel is gone.
    pub async fn park(&self, id: OutboxId, reason: &str) {
        logged(self.0.store.park(id, reason).await);
    }

    pub async fn campaigns_with_parked(&self) -> Vec<CampaignId> {
        logged(self.0.store.campaigns_with_parked().await)
    }

    pub async fn parked(&self, campaign_id: CampaignId) -> Vec<ParkedCards> {
        logged(self.0.store.parked(campaign_id).await)
    }

    /// Makes a channel's parked cards due again, but for those parked for `except_reason`.
    pub async fn unpark(&self, campaign_id: CampaignId, channel: &str, except_reason: &str) {
        logged(self.0.store.unpark(campaign_id, channel, except_reason).await);
        self.0.outbox_changed.notify_one();
    }

    /// Takes a channel's oldest parked cards, to send them another way. Any that is not then
    /// `delivered` can be taken again in two minutes.
    pub async fn hold_parked(
        &self,
        campaign_id: CampaignId,
        channel: &str,
        except_reason: &str,
        most: u32,
    ) -> Vec<OutboxCard> {
        logged(self.0.store.hold_parked(campaign_id, channel, except_reason, most).await)
    }

    pub async fn discard_parked(&self, campaign_id: CampaignId, parked: &ParkedCards) {
        logged(self.0.store.discard_parked(campaign_id, parked).await);
    }

    /// Says whether an erasure has deleted a card since it was listed as due.
    pub async fn is_erased(&self, id: OutboxId) -> bool {
        logged(self.0.store.has_card(id).await.map(|is_there| !is_there))
    }

    /// Waits until a card has become due since the last call. Only one task may wait on this.
    pub async fn outbox_changed(&self) {
        self.0.outbox_changed.notified().await;
    }
}

impl Inner {
    pub fn release(&self, id: OutboxId) {
        self.store.release(id);
        self.outbox_changed.notify_one();
    }
}

pub(super) fn logged<T: Default>(result: Result<T, impl Display>) -> T {
    result.unwrap_or_else(|error| {
        tracing::error!(%error, "the stored messages are out of reach");
        T::default()
    })
}
