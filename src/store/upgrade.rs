//! Rewrites the JSON of a database from an earlier release, with the steps in `format`.

use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::format::{self, Document, VERSION};

/// Each column of JSON: its table, its name, and what it holds.
const COLUMNS: [(&str, &str, Document); 5] = [
    ("records", "body", Document::Record),
    ("entries", "body", Document::LogEntry),
    ("entries", "undo", Document::Undo),
    ("outbox", "card", Document::Card),
    ("posted", "card", Document::Card),
];
/// How many rows are in memory at a time.
const ROWS_A_BATCH: u32 = 200;

/// Upgrades all of a file's JSON in one transaction, unless it is up to date.
///
/// It runs after the migrations. If it is interrupted, the next start does it again.
pub async fn run(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let stored: u32 = sqlx::query_scalar("PRAGMA user_version").fetch_one(&mut *connection).await?;
    // Version 1 did not set it.
    let version = stored.max(1);
    if version == VERSION {
        return Ok(());
    }
    let mut transaction = connection.begin().await?;
    for (table, column, document) in COLUMNS {
        upgrade_column(&mut transaction, table, column, document, version).await?;
    }
    let done = AssertSqlSafe(format!("PRAGMA user_version = {VERSION}"));
    sqlx::raw_sql(done).execute(&mut *transaction).await?;
    transaction.commit().await
}

async fn upgrade_column(
    connection: &mut SqliteConnection,
    table: &'static str,
    column: &'static str,
    document: Document,
    version: u32,
) -> sqlx::Result<()> {
    let select = format!(
        "SELECT rowid, {column} FROM {table} WHERE rowid > ? AND {column} IS NOT NULL ORDER BY rowid LIMIT ?"
    );
    let update = format!("UPDATE {table} SET {column} = ? WHERE rowid = ?");
    let mut reached = i64::MIN;
    loop {
        let batch = sqlx::query_as(AssertSqlSafe(select.as_str())).bind(reached).bind(ROWS_A_BATCH);
        let rows: Vec<(i64, String)> = batch.fetch_all(&mut *connection).await?;
        let Some(&(last, _)) = rows.last() else { return Ok(()) };
        reached = last;
        for (row, text) in rows {
            // One damaged row must not keep every campaign from opening.
            let Ok(old) = serde_json::from_str::<Value>(&text) else {
                tracing::warn!(table, column, row, "a row is not JSON, and was left as it is");
                continue;
            };
            let mut new = old.clone();
            format::upgrade(document, &mut new, version);
            if new != old {
                let write =
                    sqlx::query(AssertSqlSafe(update.as_str())).bind(new.to_string()).bind(row);
                write.execute(&mut *connection).await?;
            }
        }
    }
}
