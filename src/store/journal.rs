//! The log's rows.

use super::{
    Store, StoreError, decode,
    script::{Statement, statement},
};
use crate::game::{
    CampaignId,
    journal::{Entry, Number, Reader, Search},
};

/// Packs a campaign and a place in its log into a row's key.
pub fn key(campaign: CampaignId, place: u32) -> i64 {
    campaign << 32 | i64::from(place)
}

/// Writes ids as `,3,7,`, so that SQL can find any one of them as a substring such as `,7,`.
fn id_list(ids: impl IntoIterator<Item = u32>) -> String {
    ids.into_iter().fold(",".to_owned(), |id_list, id| format!("{id_list}{id},"))
}

pub fn append(campaign: CampaignId, entry: &Entry) -> Result<Statement, StoreError> {
    row(
        "INSERT INTO entries (key, secret, author, void, characters, confidants, body, undo)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        campaign,
        entry,
    )
}

/// Makes the statement that replaces an entry. Only erasure may use it.
pub fn rewrite(campaign: CampaignId, entry: &Entry) -> Result<Statement, StoreError> {
    row(
        "REPLACE INTO entries (key, secret, author, void, characters, confidants, body, undo)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        campaign,
        entry,
    )
}

fn row(sql: &'static str, campaign: CampaignId, entry: &Entry) -> Result<Statement, StoreError> {
    Ok(statement!(
        sql,
        key(campaign, entry.place),
        matches!(entry.number, Number::Secret(_)),
        entry.by.map(|member| member.0),
        entry.void,
        id_list(entry.cast()),
        id_list(entry.confidants().iter().map(|member| member.0)),
        serde_json::to_string(entry)?,
        entry.undo.as_ref().map(serde_json::to_string).transpose()?,
    ))
}

/// Makes the statement that marks an entry as undone. Only the column changes, and it overrules the
/// body.
pub fn void(campaign: CampaignId, place: u32) -> Statement {
    statement!("UPDATE entries SET void = TRUE, undo = NULL WHERE key = ?", key(campaign, place))
}

/// Rebuilds an entry from its columns. Fails if their JSON can't be read.
pub fn read(body: &str, void: bool, undo: Option<&str>) -> Result<Entry, StoreError> {
    let undo = undo.map(serde_json::from_str).transpose()?;
    Ok(Entry { void, undo, ..serde_json::from_str(body)? })
}

impl Store {
    /// Finds a campaign's log entries, newest first. Their undo images are read only for a search
    /// for what can be undone.
    pub async fn entries(
        &self,
        campaign: CampaignId,
        search: &Search,
    ) -> Result<Vec<Entry>, StoreError> {
        let confidant = match search.reader {
            Reader::Player(member) => Some(id_list([member.0])),
            Reader::Gm | Reader::Public => None,
        };
        // Undo stops at an erasure, even one that has not reached every row yet.
        let rows: Vec<(String, bool, Option<String>)> = sqlx::query_as(
            "SELECT body, void, iif(?7, undo, NULL) FROM entries
             WHERE key > ?1 AND key <= ?2
               AND (?3 IS NULL OR instr(characters, ?3))
               AND (?4 OR NOT secret OR instr(confidants, ?5))
               AND (NOT ?6 OR secret)
               AND (NOT ?7 OR NOT void AND undo IS NOT NULL
                    AND key > (SELECT coalesce(max(last_key), 0) FROM erasures WHERE campaign = ?10))
             ORDER BY key DESC LIMIT ?8 OFFSET ?9",
        )
        .bind(key(campaign, 0))
        .bind(key(campaign, u32::MAX))
        .bind(search.character.map(|character| id_list([character])))
        .bind(search.reader == Reader::Gm)
        .bind(confidant)
        .bind(search.secret_only)
        .bind(search.undoable)
        .bind(search.limit.map_or(-1, i64::from))
        .bind(search.skip)
        .bind(campaign)
        .fetch_all(&self.readers)
        .await?;
        decode(rows.len(), move || {
            rows.into_iter().map(|(body, void, undo)| read(&body, void, undo.as_deref())).collect()
        })
        .await
    }
}
