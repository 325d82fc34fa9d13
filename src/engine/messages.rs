//! Ordinary messages, of which the game learns only who sent one, and where.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    Done, Engine, Inner,
    fault::{Fault, catch_panic, run_blocking},
    request::Caller,
};
use crate::{commands, game::CampaignId};

/// An ordinary message, without its text.
pub struct Heard {
    pub channel: String,
    pub user: String,
    /// Its id, with which it counts at most once.
    pub receipt: Option<u64>,
}

impl Engine {
    /// Notes a message, and returns what came of it, if anything did. What that posts goes to the
    /// outbox. A fault is logged.
    pub async fn hear(&self, message: Heard, now: Timestamp) -> Option<Done> {
        let campaign_id = self.0.store.campaign_id_speaking_in(&message.channel)?;
        let inner = Arc::clone(&self.0);
        // As with a request, a task of its own is never stopped halfway.
        let task = tokio::spawn(async move { inner.hear(campaign_id, message, now).await });
        task.await.unwrap_or_else(|panic| Err(panic.into())).unwrap_or_else(|fault| {
            tracing::error!(%fault, campaign_id, "a message was not noted");
            None
        })
    }
}

impl Inner {
    async fn hear(
        &self,
        campaign_id: CampaignId,
        message: Heard,
        now: Timestamp,
    ) -> Result<Option<Done>, Fault> {
        let Heard { channel, user, receipt } = message;
        let lock = self.locks.take(campaign_id).await?;
        // Due timers are left to the next tick, so that nobody is reminded in answer to their own post.
        let Some(campaign) = self.load(&lock).await? else { return Ok(None) };
        let Some(heard) = catch_panic(|| campaign.scene_of_message(&channel, &user))? else {
            return Ok(None);
        };
        let (mut dice, before) = (self.dice.for_request(), campaign.clone());
        let hear = move || (commands::hear(&before, &channel, heard, now, &mut dice), dice);
        let (Some(outcome), dice) = run_blocking(hear).await? else { return Ok(None) };
        if let Some(receipt) = receipt
            && self.store.has_receipt(receipt).await?
        {
            return Ok(None);
        }
        let caller = Caller { channel: None, receipt };
        self.commit(Some(&lock), Some(campaign), outcome, &dice, caller).await.map(Some)
    }
}
