//! The log's rows.

use super::{
    Store, StoreError, decode,
    script::{Statement, statement},
};
use crate::game::{
    CampaignId,
    journal::{Entry, Number, Reader, Search},
};

pub fn key(campaign: CampaignId, place: u32) -> i64 {
    campaign << 32 | i64::from(place)
}

fn columns(number: Number) -> (bool, u32) {
    match number {
        Number::Open(number) => (false, number),
        Number::Secret(number) => (true, number),
    }
}

/// `,3,7,`, in which the list of any one of its ids can be found.
fn list(ids: impl IntoIterator<Item = u32>) -> String {
    ids.into_iter().fold(",".to_owned(), |list, id| format!("{list}{id},"))
}

pub fn append(campaign: CampaignId, entry: &Entry) -> Result<Statement, StoreError> {
    row(
        "INSERT INTO entries (key, secret, number, author, void, characters, confidants, body, undo)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        campaign,
        entry,
    )
}

/// For erasure alone.
pub fn rewrite(campaign: CampaignId, entry: &Entry) -> Result<Statement, StoreError> {
    row(
        "REPLACE INTO entries (key, secret, number, author, void, characters, confidants, body, undo)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        campaign,
        entry,
    )
}

fn row(sql: &'static str, campaign: CampaignId, entry: &Entry) -> Result<Statement, StoreError> {
    let (secret, number) = columns(entry.number);
    Ok(statement!(
        sql,
        key(campaign, entry.place),
        secret,
        number,
        entry.by.map(|member| member.0),
        entry.void,
        list(entry.cast()),
        list(entry.confidants().iter().map(|member| member.0)),
        serde_json::to_string(entry)?,
        entry.undo.as_ref().map(serde_json::to_string).transpose()?,
    ))
}

/// The column is what counts; the body stays as it was written.
pub fn void(campaign: CampaignId, place: u32) -> Statement {
    statement!("UPDATE entries SET void = TRUE, undo = NULL WHERE key = ?", key(campaign, place))
}

pub fn read(body: &str, void: bool, undo: Option<&str>) -> Result<Entry, StoreError> {
    let undo = undo.map(serde_json::from_str).transpose()?;
    Ok(Entry { void, undo, ..serde_json::from_str(body)? })
}

impl Store {
    pub async fn entries(
        &self,
        campaign: CampaignId,
        search: &Search,
    ) -> Result<Vec<Entry>, StoreError> {
        let number = search.number.map(columns);
        // A number is given once, so the scan can stop at it.
        let limit = if number.is_some() { Some(search.limit.unwrap_or(1)) } else { search.limit };
        let confidant = match search.reader {
            Reader::Player(member) => Some(list([member.0])),
            Reader::Gm | Reader::Public => None,
        };
        // Undo stops at an erasure, even one that has not reached every row yet.
        let rows: Vec<(String, bool, Option<String>)> = sqlx::query_as(
            "SELECT body, void, iif(?9, undo, NULL) FROM entries
             WHERE key > ?1 AND key <= ?2
               AND (?3 IS NULL OR secret = ?3 AND number = ?4)
               AND (?5 IS NULL OR instr(characters, ?5))
               AND (?6 OR NOT secret OR instr(confidants, ?7))
               AND (NOT ?8 OR secret)
               AND (NOT ?9 OR NOT void AND undo IS NOT NULL
                    AND key > (SELECT coalesce(max(last_key), 0) FROM erasures WHERE campaign = ?12))
             ORDER BY key DESC LIMIT ?10 OFFSET ?11",
        )
        .bind(key(campaign, 0))
        .bind(key(campaign, u32::MAX))
        .bind(number.map(|(secret, _)| secret))
        .bind(number.map(|(_, number)| number))
        .bind(search.character.map(|character| list([character])))
        .bind(search.reader == Reader::Gm)
        .bind(confidant)
        .bind(search.secret_only)
        .bind(search.undoable)
        .bind(limit.map_or(-1, i64::from))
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
