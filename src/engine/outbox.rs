//! The outbox, as the shells see it. A fault here is logged, and at worst repeats a message.

use jiff::Timestamp;

use super::{Engine, Inner, OutboxCard, OutboxId, ParkedCards};
use crate::{game::CampaignId, store::StoreError};

impl Engine {
    /// The parcels that are due, oldest first. A long queue comes a part at a time.
    ///
    /// Call it now and then even if nothing wakes you: retries fall due, and so does a parcel
    /// whose reply nobody has reported on for two minutes.
    pub async fn due_cards(&self, now: Timestamp) -> Vec<OutboxCard> {
        let (cards, more) = logged(self.0.store.due_cards(now).await);
        if more {
            self.0.outbox_changed.notify_one();
        }
        cards
    }

    /// The channel has it. Its row goes with the next commit, or within a second.
    pub fn delivered(&self, id: OutboxId) {
        self.0.store.delivered(id);
    }

    /// The reply that carried it has failed, so it is due now.
    pub fn release(&self, id: OutboxId) {
        self.0.release(id);
    }

    /// Counts an attempt, and puts it off for a day at most.
    pub async fn retry_later(&self, id: OutboxId, at: Timestamp) {
        logged(self.0.store.retry_later(id, at).await);
    }

    /// Keeps it, untried, until `unpark`: a permission is missing or the channel is gone.
    pub async fn park(&self, id: OutboxId, reason: &str) {
        logged(self.0.store.park(id, reason).await);
    }

    pub async fn campaigns_with_parked(&self) -> Vec<CampaignId> {
        logged(self.0.store.campaigns_with_parked().await)
    }

    pub async fn parked(&self, campaign: CampaignId) -> Vec<ParkedCards> {
        logged(self.0.store.parked(campaign).await)
    }

    /// Makes what was parked for this channel due again, unless for the reason `except_reason`.
    pub async fn unpark(&self, campaign: CampaignId, channel: &str, except_reason: &str) {
        logged(self.0.store.unpark(campaign, channel, except_reason).await);
        self.0.outbox_changed.notify_one();
    }

    pub async fn discard_parked(&self, campaign: CampaignId, parked: &ParkedCards) {
        logged(self.0.store.discard_parked(campaign, parked).await);
    }

    /// Whether an erasure has taken it since it was handed out.
    pub async fn is_erased(&self, id: OutboxId) -> bool {
        logged(self.0.store.has_card(id).await.map(|is_there| !is_there))
    }

    /// Returns once a parcel has become due since the last call. It serves one courier.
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

fn logged<T: Default>(result: Result<T, StoreError>) -> T {
    result.unwrap_or_else(|error| {
        tracing::error!(%error, "the outbox is out of reach");
        T::default()
    })
}
