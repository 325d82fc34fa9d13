//! The log's rows.

use std::ops::RangeInclusive;

use super::{
    Reader, StoreError, decode,
    script::{Statement, statement},
};
use crate::game::{CampaignId, LogEntry, LogQuery, PackedLog, Viewer};

/// Only so many of a campaign's last entries can be undone. What undoes one is several times its
/// size, so older ones lose it.
const UNDO_PLACES: u32 = 500;
/// How many lose it at a time.
const UNDO_BATCH: u32 = 50;
/// How many places of a whole log are read at a time.
const PLACES_A_READ: u32 = 200;

/// Packs a campaign and a place in its log into a row's key.
pub fn key(campaign_id: CampaignId, place: u32) -> i64 {
    campaign_id << 32 | i64::from(place)
}

/// Writes ids as `,3,7,`, so that SQL can find any one of them as a substring such as `,7,`.
fn id_list(ids: impl IntoIterator<Item = u32>) -> String {
    ids.into_iter().fold(",".to_owned(), |id_list, id| format!("{id_list}{id},"))
}

pub fn append(campaign_id: CampaignId, entry: &LogEntry) -> Result<Statement, StoreError> {
    row(
        "INSERT INTO entries (key, secret, author, void, characters, confidants, body, undo)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        campaign_id,
        entry,
    )
}

/// Makes the statements that drop what undoes old entries, if the entry at `place` ends a batch.
///
/// They move the rows away and back, since rows that shrank in place would leave their pages half empty.
pub fn drop_old_undos(campaign_id: CampaignId, place: u32) -> Vec<Statement> {
    let last = place.checked_sub(UNDO_PLACES).filter(|last| last.is_multiple_of(UNDO_BATCH));
    let Some(last) = last else { return Vec::new() };
    let (first, last) = (key(campaign_id, last.saturating_sub(UNDO_BATCH)), key(campaign_id, last));
    vec![
        statement!(
            "UPDATE entries SET undo = NULL, key = key - (1 << 62) WHERE key > ? AND key <= ?",
            first,
            last,
        ),
        statement!("UPDATE entries SET key = key + (1 << 62) WHERE key < 0"),
    ]
}

/// Makes the statement that replaces an entry. Only erasure may use it.
pub fn rewrite(campaign_id: CampaignId, entry: &LogEntry) -> Result<Statement, StoreError> {
    row(
        "REPLACE INTO entries (key, secret, author, void, characters, confidants, body, undo)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        campaign_id,
        entry,
    )
}

fn row(
    sql: &'static str,
    campaign_id: CampaignId,
    entry: &LogEntry,
) -> Result<Statement, StoreError> {
    Ok(statement!(
        sql,
        key(campaign_id, entry.place),
        !entry.is_open(),
        entry.by.map(|member| member.0),
        entry.void,
        id_list(entry.characters().iter().map(|who| who.0)),
        id_list(entry.confidants().iter().map(|member| member.0)),
        serde_json::to_string(entry)?,
        entry.undo.as_ref().map(serde_json::to_string).transpose()?,
    ))
}

/// Makes the statement that marks an entry as undone. Only the column changes, and it overrules the
/// body.
pub fn void(campaign_id: CampaignId, place: u32) -> Statement {
    statement!("UPDATE entries SET void = TRUE, undo = NULL WHERE key = ?", key(campaign_id, place))
}

/// Makes the statement that stores an entry's new words. What undoes it stays.
pub fn reword(campaign_id: CampaignId, entry: &LogEntry) -> Result<Statement, StoreError> {
    let (body, key) = (serde_json::to_string(entry)?, key(campaign_id, entry.place));
    Ok(statement!("UPDATE entries SET body = ? WHERE key = ?", body, key))
}

/// Rebuilds an entry from its columns. Fails if their JSON can't be read.
pub fn read(body: &str, void: bool, undo: Option<&str>) -> Result<LogEntry, StoreError> {
    let undo = undo.map(serde_json::from_str).transpose()?;
    Ok(LogEntry { void, undo, ..serde_json::from_str(body)? })
}

impl Reader {
    /// Finds a campaign's log entries, newest first. Their undo images are read only for a search
    /// for what can be undone.
    pub async fn entries(
        &self,
        campaign_id: CampaignId,
        query: &LogQuery,
    ) -> Result<Vec<LogEntry>, StoreError> {
        let places = match query.place {
            Some(place) => place..=place,
            // An earlier release kept them all, and undo must not skip those that were dropped since.
            None if query.undoable => {
                (self.last_place(campaign_id).await? + 1).saturating_sub(UNDO_PLACES)..=u32::MAX
            }
            None => 0..=u32::MAX,
        };
        self.entries_at(campaign_id, places, query).await
    }

    /// Finds all of a query's entries, a few at a time.
    pub async fn whole_log(
        &self,
        campaign_id: CampaignId,
        query: &LogQuery,
    ) -> Result<PackedLog, StoreError> {
        let mut log = PackedLog::default();
        for first in (0..=self.last_place(campaign_id).await?).step_by(PLACES_A_READ as usize) {
            let places = first..=first.saturating_add(PLACES_A_READ - 1);
            let entries = self.entries_at(campaign_id, places, query).await?;
            let pack = move || {
                entries.iter().rev().for_each(|entry| log.append(entry));
                log
            };
            log = tokio::task::spawn_blocking(pack).await?;
        }
        Ok(log)
    }

    async fn last_place(&self, campaign_id: CampaignId) -> Result<u32, StoreError> {
        let sql = "SELECT place FROM entries WHERE key BETWEEN ? AND ? ORDER BY key DESC LIMIT 1";
        let query =
            sqlx::query_scalar(sql).bind(key(campaign_id, 0)).bind(key(campaign_id, u32::MAX));
        Ok(query.fetch_optional(&self.0).await?.unwrap_or(0))
    }

    async fn entries_at(
        &self,
        campaign_id: CampaignId,
        places: RangeInclusive<u32>,
        query: &LogQuery,
    ) -> Result<Vec<LogEntry>, StoreError> {
        let confidant = match query.viewer {
            Viewer::Player(member) => Some(id_list([member.0])),
            Viewer::Gm | Viewer::Present | Viewer::Public => None,
        };
        // Undo stops at an erasure, even one that has not reached every row yet.
        let rows: Vec<(String, bool, Option<String>)> = sqlx::query_as(
            "SELECT body, void, iif(?7, undo, NULL) FROM entries
             WHERE key >= ?1 AND key <= ?2
               AND (?3 IS NULL OR instr(characters, ?3))
               AND (?4 OR NOT secret OR instr(confidants, ?5))
               AND (NOT ?6 OR secret)
               AND (?11 IS NULL OR body ->> '$.number' = ?11)
               AND (NOT ?7 OR NOT void AND undo IS NOT NULL
                    AND key > (SELECT coalesce(max(last_key), 0) FROM erasures WHERE campaign = ?10))
             ORDER BY key DESC LIMIT ?8 OFFSET ?9",
        )
        .bind(key(campaign_id, *places.start()))
        .bind(key(campaign_id, *places.end()))
        .bind(query.character.map(|character| id_list([character.0])))
        .bind(query.viewer == Viewer::Gm)
        .bind(confidant)
        .bind(query.secret_only)
        .bind(query.undoable)
        .bind(query.limit.map_or(-1, i64::from))
        .bind(query.skip)
        .bind(campaign_id)
        .bind(query.number.as_ref().map(serde_json::to_string).transpose()?)
        .fetch_all(&self.0)
        .await?;
        let bytes =
            rows.iter().map(|(body, _, undo)| body.len() + undo.as_ref().map_or(0, String::len));
        decode(bytes.sum(), move || {
            rows.into_iter().map(|(body, void, undo)| read(&body, void, undo.as_deref())).collect()
        })
        .await
    }
}
