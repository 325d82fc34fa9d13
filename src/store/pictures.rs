//! Maps' backgrounds and portraits.

use super::{
    Reader, StoreError,
    script::{Statement, statement},
};
use crate::{game::CampaignId, ui::file::File};

pub fn keep(campaign_id: CampaignId, name: String, bytes: Vec<u8>) -> Statement {
    let sql = "REPLACE INTO pictures (campaign, name, bytes) VALUES (?, ?, ?)";
    statement!(sql, campaign_id, name, bytes)
}

/// Makes the statement that drops the pictures that are not in use, but for the `spare` newest.
pub fn drop_unused(
    campaign_id: CampaignId,
    in_use: &[String],
    spare: u32,
) -> Result<Statement, StoreError> {
    Ok(statement!(
        "DELETE FROM pictures WHERE rowid IN (
            SELECT rowid FROM pictures
            WHERE campaign = ? AND name NOT IN (SELECT value FROM json_each(?))
            ORDER BY CAST(name AS INTEGER) DESC LIMIT -1 OFFSET ?)",
        campaign_id,
        serde_json::to_string(in_use)?,
        spare,
    ))
}

impl Reader {
    /// Reads a campaign's pictures: all of them, or the one with this name.
    pub async fn pictures(
        &self,
        campaign_id: CampaignId,
        name: Option<&str>,
    ) -> Result<Vec<File>, StoreError> {
        let rows: Vec<(String, Vec<u8>)> = sqlx::query_as(
            "SELECT name, bytes FROM pictures
             WHERE campaign = ? AND name = coalesce(?, name) ORDER BY name",
        )
        .bind(campaign_id)
        .bind(name)
        .fetch_all(&self.0)
        .await?;
        Ok(rows.into_iter().map(|(name, bytes)| File { name, bytes }).collect())
    }
}
