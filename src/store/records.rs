//! Stores a campaign as rows of `records`, and reads it back.

use super::{
    Reader, StoreError, decode,
    script::{Statement, statement},
};
use crate::game::{Campaign, CampaignId, Change, RecordKey};

/// A row's key is its campaign, then a byte for its kind, then its id.
const KIND_SHIFT: u32 = u32::BITS;
const CAMPAIGN_SHIFT: u32 = KIND_SHIFT + u8::BITS;
/// The highest id that leaves a key positive.
pub const LAST_CAMPAIGN: CampaignId = i64::MAX >> CAMPAIGN_SHIFT;

fn row_key(campaign_id: CampaignId, key: RecordKey) -> i64 {
    campaign_id << CAMPAIGN_SHIFT | i64::from(key.kind as u8) << KIND_SHIFT | i64::from(key.id)
}

/// Returns the first and the last key that a campaign's records can have.
fn key_range(campaign_id: CampaignId) -> (i64, i64) {
    let first = campaign_id << CAMPAIGN_SHIFT;
    (first, first | ((1 << CAMPAIGN_SHIFT) - 1))
}

/// Makes the statement that stores a changed record, or deletes a removed one.
pub fn write(campaign_id: CampaignId, change: &Change) -> Result<Statement, StoreError> {
    let key = row_key(campaign_id, change.key);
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

pub fn delete_all(campaign_id: CampaignId) -> Statement {
    let (first, last) = key_range(campaign_id);
    statement!("DELETE FROM records WHERE key BETWEEN ? AND ?", first, last)
}

impl Reader {
    /// Reads a whole campaign, or returns `None` if there is none. Fails if a record is unreadable
    /// or missing.
    pub async fn campaign(&self, id: CampaignId) -> Result<Option<Campaign>, StoreError> {
        // As one row, since each row is a message from SQLite's thread. With bare parameters as
        // its bounds, SQLite would plan the query afresh each time.
        let query = "SELECT '[' || group_concat(body) || ']' FROM records
             WHERE key BETWEEN ? + 0 AND ? + 0";
        let (first, last) = key_range(id);
        let json: Option<String> =
            sqlx::query_scalar(query).bind(first).bind(last).fetch_one(&self.0).await?;
        let Some(json) = json else { return Ok(None) };
        decode(json.len(), move || {
            let campaign = Campaign::from_records(id, serde_json::from_str(&json)?);
            campaign.map(Some).ok_or(StoreError::Incomplete(id))
        })
        .await
    }
}
