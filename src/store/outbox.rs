//! Public cards, kept until their channel has them.

use std::{
    collections::HashMap,
    fmt, mem,
    sync::Mutex,
    time::{Duration, Instant},
};

use jiff::Timestamp;

use super::{
    Store, StoreError, locked,
    script::{Statement, statement},
};
use crate::{
    game::{CampaignId, Id, Member},
    ui::card::Card,
};

/// How long a card is held. A reply that nobody has reported on by then is taken to have failed.
const HOLD: Duration = Duration::from_secs(120);
/// A retry that is further off than this was set before the clock jumped back.
const LONGEST_RETRY_MILLISECONDS: i64 = 24 * 60 * 60 * 1000;
const MOST_CARDS: u32 = 200;

/// Names a card in the outbox. It is never given twice and has at most 19 digits, so it serves as a
/// nonce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OutboxId(pub i64);

impl fmt::Display for OutboxId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A public card that has not been delivered yet.
#[derive(Clone, Debug, PartialEq)]
pub struct OutboxCard {
    pub id: OutboxId,
    pub campaign_id: CampaignId,
    pub channel: String,
    pub card: Card,
}

/// A card's id, campaign, channel and JSON.
type Row = (i64, CampaignId, String, String);

/// The cards that wait for one channel to be mended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParkedCards {
    pub channel: String,
    /// Why the latest of them was parked.
    pub reason: String,
    pub cards: u32,
}

/// The stored cards that must not be listed as due, such as those that a reply is carrying. This is
/// in memory only, so a restart makes them due.
pub struct HeldCards(Mutex<HeldState>);

struct HeldState {
    next_id: i64,
    /// When each hold ends. A delivered card's has no end: it is held until its row is gone.
    until: HashMap<OutboxId, Option<Instant>>,
}

impl HeldCards {
    /// Starts with no holds. Ids begin at a number made from `run`, so that no two starts share
    /// any.
    pub fn for_run(run: i64) -> Self {
        Self(Mutex::new(HeldState { next_id: run << 32, until: HashMap::new() }))
    }

    fn hold_new(&self) -> OutboxId {
        let mut held = locked(&self.0);
        let id = OutboxId(held.next_id);
        held.next_id += 1;
        held.until.insert(id, Some(Instant::now() + HOLD));
        id
    }

    fn hold(&self, id: OutboxId, until: Option<Instant>) {
        locked(&self.0).until.insert(id, until);
    }

    /// Holds a card, and returns false if it was held already.
    fn try_hold(&self, id: OutboxId) -> bool {
        let until = &mut locked(&self.0).until;
        !until.contains_key(&id) && until.insert(id, Some(Instant::now() + HOLD)).is_none()
    }

    pub fn free(&self, ids: impl IntoIterator<Item = OutboxId>) {
        let mut held = locked(&self.0);
        for id in ids {
            held.until.remove(&id);
        }
    }

    /// Drops the holds that have ended. Returns the first id not yet given, and the held ones.
    fn next_id_and_held(&self) -> (i64, Vec<i64>) {
        let mut held = locked(&self.0);
        let now = Instant::now();
        held.until.retain(|_, until| until.is_none_or(|until| until > now));
        (held.next_id, held.until.keys().map(|id| id.0).collect())
    }
}

/// The cards of a commit that is not stored yet. Dropping it frees their holds.
pub struct PendingCards<'a> {
    holds: &'a HeldCards,
    ids: Vec<OutboxId>,
}

impl<'a> PendingCards<'a> {
    pub fn new(holds: &'a HeldCards) -> Self {
        Self { holds, ids: Vec::new() }
    }

    /// Holds a new id for a card, and returns the statement that inserts it.
    pub fn add(
        &mut self,
        campaign_id: CampaignId,
        channel: &str,
        author: Option<Id<Member>>,
        card: &Card,
    ) -> Result<Statement, StoreError> {
        let id = self.holds.hold_new();
        self.ids.push(id);
        Ok(statement!(
            "INSERT INTO outbox (id, campaign, channel, author, card) VALUES (?, ?, ?, ?, ?)",
            id.0,
            campaign_id,
            channel,
            author.map(|member| member.0),
            serde_json::to_string(card)?,
        ))
    }

    /// Returns the cards' ids once the commit has succeeded, and leaves them held.
    pub fn stored(mut self) -> Vec<OutboxId> {
        mem::take(&mut self.ids)
    }
}

impl Drop for PendingCards<'_> {
    fn drop(&mut self) {
        self.holds.free(self.ids.drain(..));
    }
}

pub fn delete(ids: &[OutboxId]) -> Result<Option<Statement>, StoreError> {
    Ok(match ids {
        [] => None,
        [id] => Some(statement!("DELETE FROM outbox WHERE id = ?", id.0)),
        _ => Some(statement!(
            "DELETE FROM outbox WHERE id IN (SELECT value FROM json_each(?))",
            serde_json::to_string(&ids.iter().map(|id| id.0).collect::<Vec<_>>())?,
        )),
    })
}

impl Store {
    /// Returns the oldest cards that are due, and whether there may be more.
    pub async fn due_cards(&self, now: Timestamp) -> Result<(Vec<OutboxCard>, bool), StoreError> {
        let (next_id, held) = self.holds.next_id_and_held();
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT id, campaign, channel, card FROM outbox
             WHERE id < ?1 AND parked IS NULL AND id NOT IN (SELECT value FROM json_each(?2))
               AND (retry_at IS NULL OR retry_at <= ?3 OR retry_at > ?3 + ?4)
             ORDER BY id LIMIT ?5",
        )
        .bind(next_id)
        .bind(serde_json::to_string(&held)?)
        .bind(now.as_millisecond())
        .bind(LONGEST_RETRY_MILLISECONDS)
        .bind(MOST_CARDS)
        .fetch_all(&self.reader.0)
        .await?;

        let more = rows.len() == MOST_CARDS as usize;
        Ok((self.read_cards(rows), more))
    }

    /// Returns a channel's oldest parked cards, and holds them, so that nobody else sends them.
    pub async fn hold_parked(
        &self,
        campaign_id: CampaignId,
        channel: &str,
        except_reason: &str,
        most: u32,
    ) -> Result<Vec<OutboxCard>, StoreError> {
        let (_, held) = self.holds.next_id_and_held();
        let rows = sqlx::query_as(
            "SELECT id, campaign, channel, card FROM outbox
             WHERE campaign = ? AND channel = ? AND parked != ?
               AND id NOT IN (SELECT value FROM json_each(?))
             ORDER BY id LIMIT ?",
        )
        .bind(campaign_id)
        .bind(channel)
        .bind(except_reason)
        .bind(serde_json::to_string(&held)?)
        .bind(most)
        .fetch_all(&self.reader.0)
        .await?;
        let mut cards = self.read_cards(rows);
        cards.retain(|card| self.holds.try_hold(card.id));
        Ok(cards)
    }

    /// Reads rows as cards. One that can't be read is logged and skipped.
    fn read_cards(&self, rows: Vec<Row>) -> Vec<OutboxCard> {
        let mut cards = Vec::new();
        for (id, campaign_id, channel, card) in rows {
            let id = OutboxId(id);
            match serde_json::from_str(&card) {
                Ok(card) => cards.push(OutboxCard { id, campaign_id, channel, card }),
                Err(error) => {
                    tracing::error!(%id, campaign_id, %error, "a stored card cannot be read");
                    self.holds.hold(id, None);
                }
            }
        }
        cards
    }

    pub fn delivered(&self, id: OutboxId) {
        self.holds.hold(id, None);
        self.writer.delivered(id);
    }

    pub fn release(&self, id: OutboxId) {
        self.holds.free([id]);
    }

    pub async fn retry_later(&self, id: OutboxId, at: Timestamp) -> Result<(), StoreError> {
        let sql = "UPDATE outbox SET retry_at = ? WHERE id = ?";
        self.put_off(id, statement!(sql, at.as_millisecond(), id.0)).await
    }

    pub async fn park(&self, id: OutboxId, reason: &str) -> Result<(), StoreError> {
        self.put_off(id, statement!("UPDATE outbox SET parked = ? WHERE id = ?", reason, id.0))
            .await
    }

    /// Runs an update that puts a card off. If that fails the card stays held for a while, so that
    /// it is not tried again at once.
    async fn put_off(&self, id: OutboxId, update: Statement) -> Result<(), StoreError> {
        self.holds.hold(id, Some(Instant::now() + HOLD));
        self.writer.write(update.into()).await?;
        self.holds.free([id]);
        Ok(())
    }

    pub async fn campaigns_with_parked(&self) -> Result<Vec<CampaignId>, StoreError> {
        let query = "SELECT DISTINCT campaign FROM outbox WHERE parked IS NOT NULL";
        Ok(sqlx::query_scalar(query).fetch_all(&self.reader.0).await?)
    }

    pub async fn parked(&self, campaign_id: CampaignId) -> Result<Vec<ParkedCards>, StoreError> {
        // Beside max(), SQLite takes the other columns from that same row.
        let rows: Vec<(String, String, u32, i64)> = sqlx::query_as(
            "SELECT channel, parked, count(*), max(id) FROM outbox
             WHERE campaign = ? AND parked IS NOT NULL GROUP BY channel",
        )
        .bind(campaign_id)
        .fetch_all(&self.reader.0)
        .await?;
        Ok(rows
            .into_iter()
            .map(|(channel, reason, cards, _)| ParkedCards { channel, reason, cards })
            .collect())
    }

    pub async fn discard_parked(
        &self,
        campaign_id: CampaignId,
        parked: &ParkedCards,
    ) -> Result<(), StoreError> {
        let sql = "DELETE FROM outbox WHERE campaign = ? AND channel = ? AND parked = ?";
        let delete = statement!(sql, campaign_id, parked.channel.as_str(), parked.reason.as_str());
        self.writer.write(delete.into()).await
    }

    pub async fn unpark(
        &self,
        campaign_id: CampaignId,
        channel: &str,
        except_reason: &str,
    ) -> Result<(), StoreError> {
        let update = statement!(
            "UPDATE outbox SET parked = NULL, retry_at = NULL
             WHERE campaign = ? AND channel = ? AND parked != ?",
            campaign_id,
            channel,
            except_reason,
        );
        self.writer.write(update.into()).await
    }

    pub async fn has_card(&self, id: OutboxId) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM outbox WHERE id = ?)");
        Ok(query.bind(id.0).fetch_one(&self.reader.0).await?)
    }
}
