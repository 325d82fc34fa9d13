//! The posted messages whose controls can be spent or whose words corrected, and the servers that have been welcomed.

use super::{
    Store, StoreError,
    script::{Script, statement},
};
use crate::{game::CampaignId, ui::card::Card};

/// A campaign's older messages are forgotten, and keep whatever buttons they have.
pub const MOST_POSTED: u32 = 100;

/// A message in a channel, with what `Card::for_upkeep` keeps of its card.
#[derive(Clone, Debug, PartialEq)]
pub struct PostedCard {
    pub channel: u64,
    pub message: u64,
    pub card: Card,
}

impl Store {
    /// Lists a campaign's messages, oldest first. One that can't be read is left out.
    pub async fn posted_cards(
        &self,
        campaign_id: CampaignId,
    ) -> Result<Vec<PostedCard>, StoreError> {
        let query = sqlx::query_as(
            "SELECT channel, message, card FROM posted WHERE campaign = ? ORDER BY message",
        );
        let rows: Vec<(i64, i64, String)> =
            query.bind(campaign_id).fetch_all(&self.reader.0).await?;
        let read = |(channel, message, card): (i64, i64, String)| {
            let card = serde_json::from_str(&card).ok()?;
            Some(PostedCard {
                channel: channel.cast_unsigned(),
                message: message.cast_unsigned(),
                card,
            })
        };
        Ok(rows.into_iter().filter_map(read).collect())
    }

    /// Stores cards and deletes the `finished` ones. It stores none of a campaign that has been deleted.
    pub async fn note_posted(
        &self,
        campaign_id: CampaignId,
        cards: &[PostedCard],
        finished: &[u64],
    ) -> Result<(), StoreError> {
        let mut script = Script::default();
        for PostedCard { channel, message, card } in cards {
            script.push(statement!(
                "REPLACE INTO posted (campaign, message, channel, card) SELECT id, ?, ?, ? FROM campaigns WHERE id = ?",
                message.cast_signed(),
                channel.cast_signed(),
                serde_json::to_string(card)?,
                campaign_id,
            ));
        }
        script.push(statement!(
            "DELETE FROM posted WHERE campaign = ? AND (
               message IN (SELECT value FROM json_each(?))
               OR message <= (SELECT message FROM posted WHERE campaign = ? ORDER BY message DESC LIMIT 1 OFFSET ?))",
            campaign_id,
            serde_json::to_string(finished)?,
            campaign_id,
            MOST_POSTED,
        ));
        self.writer.write(script).await
    }

    pub async fn claim_welcome(&self, server: &str) -> Result<bool, StoreError> {
        let known = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM welcomed WHERE server = ?)");
        if known.bind(server).fetch_one(&self.reader.0).await? {
            return Ok(false);
        }
        self.writer
            .write(statement!("REPLACE INTO welcomed (server) VALUES (?)", server).into())
            .await?;
        Ok(true)
    }

    pub async fn forget_welcome(&self, server: &str) -> Result<(), StoreError> {
        self.writer.write(statement!("DELETE FROM welcomed WHERE server = ?", server).into()).await
    }
}
