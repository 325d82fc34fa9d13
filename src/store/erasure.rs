//! Erases a person or a whole campaign from the file.
//!
//! The action's own commit removes the records and adds a row to `erasures`. The log is then swept
//! a little at a time, so that other campaigns go on. The row stays until no trace is left, so that
//! a crash only delays the erasure.

use super::{
    Store, StoreError, decode, log, records,
    script::{ChannelChange, Script, Statement, statement},
};
use crate::game::{Campaign, CampaignId, Change, Id, Member, Record};

const ENTRIES_PER_SWEEP: u32 = 200;
/// Up to this size, rebuilding the file is too quick for other campaigns to mind.
const SMALL_FILE_BYTES: i64 = 4 << 20;
/// The member number in `erasures` that stands for the whole campaign.
const EVERYONE: u32 = 0;

/// Adds the statements that start to erase one member: their cards and mentions leave the outbox.
pub fn forget(
    script: &mut Script,
    campaign_id: CampaignId,
    member: Id<Member>,
    changes: &[Change],
) {
    script.push(statement!(
        "DELETE FROM outbox WHERE campaign = ? AND author = ?",
        campaign_id,
        member.0,
    ));
    // A button may be labelled with their name.
    script.push(statement!("DELETE FROM posted WHERE campaign = ?", campaign_id));
    // Other people's results must still be posted, but not a reminder that names this person.
    for change in changes {
        if let Some(Record::Member(person)) = &change.before
            && person.id == member
        {
            script.push(statement!(
                "DELETE FROM outbox WHERE campaign = ? AND card ->> '$.number' IS NULL AND EXISTS (
                    SELECT 1 FROM json_tree(card) WHERE type = 'text' AND ' ' || atom || ' ' GLOB ?
                    AND key IN ('title', 'text', 'label'))",
                campaign_id,
                whole_word_pattern(&person.name),
            ));
            script.push(statement!(
                "UPDATE outbox SET card = json_set(card, '$.mentions', json(
                    (SELECT json_group_array(value) FROM json_each(card, '$.mentions') WHERE value != ?)))
                 WHERE campaign = ?",
                person.user.as_str(),
                campaign_id,
            ));
        }
    }
    record_erasure(script, campaign_id, member.0);
}

/// Makes a `GLOB` pattern that finds a name between other words, and not inside one.
fn whole_word_pattern(name: &str) -> String {
    const GAP: &str = "[^0-9A-Za-zÀ-ɏ]";
    let escape = |c: char| if "*?[".contains(c) { format!("[{c}]") } else { c.to_string() };
    format!("*{GAP}{}{GAP}*", name.chars().map(escape).collect::<String>())
}

/// Adds the statements that start to erase a whole campaign.
pub fn delete(script: &mut Script, campaign: &Campaign) {
    script.push(statement!("DELETE FROM campaigns WHERE id = ?", campaign.id));
    script.push(records::delete_all(campaign.id));
    for channel in &campaign.channels.linked {
        script.channels.push(ChannelChange { channel: channel.clone(), campaign_id: None });
    }
    script.push(mark_whole(campaign.id));
}

/// Makes the statement that has all of a campaign swept away, even what is stored later.
pub fn mark_whole(campaign_id: CampaignId) -> Statement {
    let sql = "REPLACE INTO erasures (campaign, member, last_key) VALUES (?, ?, ?)";
    statement!(sql, campaign_id, EVERYONE, log::key(campaign_id, u32::MAX))
}

pub fn unmark(campaign_id: CampaignId) -> Statement {
    statement!("DELETE FROM erasures WHERE campaign = ?", campaign_id)
}

/// Adds the row that says whose entries to sweep, and up to which key.
fn record_erasure(script: &mut Script, campaign_id: CampaignId, member: u32) {
    script.push(statement!(
        "REPLACE INTO erasures (campaign, member, last_key)
         SELECT ?, ?, coalesce(max(key), 0) FROM entries WHERE key BETWEEN ? AND ?",
        campaign_id,
        member,
        log::key(campaign_id, 0),
        log::key(campaign_id, u32::MAX),
    ));
}

impl Store {
    pub async fn campaigns_being_erased(&self) -> Result<Vec<CampaignId>, StoreError> {
        let query = sqlx::query_scalar("SELECT DISTINCT campaign FROM erasures");
        Ok(query.fetch_all(&self.reader.0).await?)
    }

    /// Finishes a campaign's erasures. Nothing else may write to its log meanwhile. After a failure
    /// it can be called again.
    pub async fn finish_erasing(&self, campaign_id: CampaignId) -> Result<(), StoreError> {
        let erasures: Vec<(u32, i64)> =
            sqlx::query_as("SELECT member, last_key FROM erasures WHERE campaign = ?")
                .bind(campaign_id)
                .fetch_all(&self.reader.0)
                .await?;
        if erasures.is_empty() {
            return Ok(());
        }
        for (member, last_key) in erasures {
            if member == EVERYONE {
                // An import that failed has left its pictures.
                let delete = statement!("DELETE FROM campaigns WHERE id = ?", campaign_id);
                self.writer.write(delete.into()).await?;
            }
            let mut swept = log::key(campaign_id, 0);
            while let Some(reached) = self.sweep(campaign_id, member, swept, last_key).await? {
                swept = reached;
            }
        }
        self.wipe_traces().await?;
        self.writer.write(unmark(campaign_id).into()).await
    }

    /// Erases from the next few entries above `swept`. Returns the last one's key, or `None` if
    /// none was left.
    async fn sweep(
        &self,
        campaign_id: CampaignId,
        member: u32,
        swept: i64,
        last_key: i64,
    ) -> Result<Option<i64>, StoreError> {
        let rows: Vec<(i64, String, bool, bool)> = sqlx::query_as(
            "SELECT key, body, void, undo IS NOT NULL FROM entries
             WHERE key > ? AND key <= ? ORDER BY key LIMIT ?",
        )
        .bind(swept)
        .bind(last_key)
        .bind(ENTRIES_PER_SWEEP)
        .fetch_all(&self.reader.0)
        .await?;
        let Some(&(reached, ..)) = rows.last() else { return Ok(None) };
        let script = if member == EVERYONE {
            statement!("DELETE FROM entries WHERE key > ? AND key <= ?", swept, reached).into()
        } else {
            decode(rows.iter().map(|(_, body, ..)| body.len()).sum(), move || {
                let mut script = Script::default();
                for (_, body, void, has_undo) in rows {
                    let stored = log::read(&body, void, None)?;
                    let mut entry = stored.clone();
                    entry.forget(Id::new(member));
                    if has_undo || entry != stored {
                        script.push(log::rewrite(campaign_id, &entry)?);
                    }
                }
                Ok(script)
            })
            .await?
        };
        self.writer.write(script).await?;
        Ok(Some(reached))
    }

    /// Clears what deleted rows have left in the files.
    ///
    /// `secure_delete` has zeroed the rows and the freed pages. That leaves their old versions in
    /// the write-ahead file, and now and then a stray copy in a page's unused middle, from when
    /// SQLite moved rows about. Only a rebuild clears those, and a large file's waits until the
    /// engine is idle.
    async fn wipe_traces(&self) -> Result<(), StoreError> {
        self.writer.write(statement!("UPDATE file_state SET rebuild = rebuild + 1").into()).await?;
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let bytes: i64 = sqlx::query_scalar(size).fetch_one(&self.reader.0).await?;
        if bytes <= SMALL_FILE_BYTES {
            self.rebuild().await;
        }
        self.writer.empty_wal().await
    }

    /// Rebuilds the file if an erasure has asked for it, and logs a failure. Every write waits
    /// meanwhile.
    pub async fn rebuild(&self) {
        let rebuild = async {
            let owed = sqlx::query_scalar("SELECT rebuild FROM file_state");
            let owed: i64 = owed.fetch_one(&self.reader.0).await?;
            if owed > 0 {
                self.writer.vacuum().await?;
                self.writer.empty_wal().await?;
                let paid = statement!("UPDATE file_state SET rebuild = max(rebuild - ?, 0)", owed);
                self.writer.write(paid.into()).await?;
            }
            Ok::<(), StoreError>(())
        };
        if let Err(error) = rebuild.await {
            tracing::warn!(%error, "could not rebuild the database; will retry when idle");
        }
    }
}
