//! Stores a campaign as rows of `records`, and reads it back.

use super::{
    Store, StoreError, decode,
    script::{Statement, statement},
};
use crate::game::{CampaignId, Change, Key, Kind, Table};

const CAMPAIGN_SHIFT: u32 = 36;

/// Packs a campaign, a kind and an id into a row's key. The kinds' numbers are stored, so they must
/// not change. What most actions change comes last, so that it shares a page.
fn row_key(campaign: CampaignId, key: Key) -> i64 {
    let kind: i64 = match key.kind {
        Kind::Venue => 0,
        Kind::Settings => 1,
        Kind::Member => 2,
        Kind::Ledger => 3,
        Kind::Board => 4,
        Kind::Character => 5,
        Kind::Task => 6,
        Kind::Plan => 7,
        Kind::Fight => 8,
        Kind::Progress => 9,
        Kind::Prompt => 10,
    };
    campaign << CAMPAIGN_SHIFT | kind << 32 | i64::from(key.id)
}

/// Returns the first and the last key that a campaign's records can have.
fn key_range(campaign: CampaignId) -> (i64, i64) {
    (campaign << CAMPAIGN_SHIFT, ((campaign + 1) << CAMPAIGN_SHIFT) - 1)
}

/// Makes the statement that stores a changed record, or deletes a removed one.
pub fn write(campaign: CampaignId, change: &Change) -> Result<Statement, StoreError> {
    let key = row_key(campaign, change.key);
    let kind: &str = change.key.kind.into();
    Ok(match &change.after {
        Some(record) => statement!(
            "INSERT INTO records (key, kind, body) VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET body = excluded.body",
            key,
            kind,
            serde_json::to_string(record)?,
        ),
        None => statement!("DELETE FROM records WHERE key = ?", key),
    })
}

pub fn delete_all(campaign: CampaignId) -> Statement {
    let (first, last) = key_range(campaign);
    statement!("DELETE FROM records WHERE key BETWEEN ? AND ?", first, last)
}

impl Store {
    /// Reads a whole campaign, or returns `None` if there is none. Fails if a record is unreadable
    /// or missing.
    pub async fn table(&self, id: CampaignId) -> Result<Option<Table>, StoreError> {
        // As one row, since each row is a message from SQLite's thread. With bare parameters as
        // its bounds, SQLite would plan the query afresh each time.
        let query = "SELECT '[' || group_concat(body) || ']', count(*) FROM records
             WHERE key BETWEEN ? + 0 AND ? + 0";
        let (first, last) = key_range(id);
        let (json, count): (Option<String>, u32) =
            sqlx::query_as(query).bind(first).bind(last).fetch_one(&self.readers).await?;
        let Some(json) = json else { return Ok(None) };
        decode(count as usize, move || {
            let table = Table::from_records(id, serde_json::from_str(&json)?);
            table.map(Some).ok_or(StoreError::Incomplete(id))
        })
        .await
    }
}
