//! Stores one action's changes in one transaction.

use std::sync::atomic::Ordering;

use super::{
    OutboxId, Store, StoreError, decode, erasure, journal,
    outbox::PendingCards,
    records,
    script::{ChannelChange, Script, statement},
};
use crate::{
    commands::exchange::Effect,
    game::{CampaignId, Change, Record, Table, journal::Entry},
    view::card::Card,
};

/// How many receipts are kept. They are counted and not timed, so that no jump of the clock can
/// drop a fresh one.
const RECEIPTS_KEPT: i64 = 50_000;
const PRUNE_EVERY: u64 = 1_000;

/// All that one action stores.
pub struct Commit<'a> {
    /// The campaign afterwards, with its id.
    pub table: &'a Table,
    /// The campaign before, unless it is new.
    pub before: Option<&'a Table>,
    pub changes: Vec<Change>,
    pub entry: Option<&'a Entry>,
    pub effects: Vec<Effect>,
    pub receipt: Option<u64>,
    /// Cards for the outbox, each with its channel.
    pub cards: Vec<(&'a str, &'a Card)>,
}

impl Store {
    /// Stores all of a commit, or fails and stores none. Returns the ids of its cards, which are
    /// held until they are released or delivered.
    pub async fn commit(&self, commit: Commit<'_>) -> Result<Vec<OutboxId>, StoreError> {
        let Commit { table, before, changes, entry, effects, receipt, cards } = commit;
        let campaign = table.id;
        let mut script = Script::default();
        if let Some(receipt) = receipt {
            self.store_receipt(&mut script, receipt.cast_signed());
        }
        if before.is_none() {
            script.push(statement!("INSERT INTO campaigns (id) VALUES (?)", campaign));
        }
        if before.is_none_or(|before| before.next_due() != table.next_due()) {
            schedule(&mut script, table);
        }
        for change in &changes {
            script.push(records::write(campaign, change)?);
            update_lookups(&mut script, campaign, change);
        }
        if let Some(entry) = entry {
            script.push(journal::append(campaign, entry)?);
        }
        for effect in effects {
            match effect {
                Effect::Void(place) => script.push(journal::void(campaign, place)),
                Effect::KeepPicture(file) => script.push(statement!(
                    "REPLACE INTO pictures (campaign, name, bytes) VALUES (?, ?, ?)",
                    campaign,
                    file.name,
                    file.bytes,
                )),
                Effect::DropPicture(name) => script.push(statement!(
                    "DELETE FROM pictures WHERE campaign = ? AND name = ?",
                    campaign,
                    name,
                )),
                Effect::Restore(log) => {
                    let rows = log.len();
                    let appends = move || -> Result<Vec<_>, _> {
                        log.iter().map(|entry| journal::append(campaign, entry)).collect()
                    };
                    script.statements.extend(decode(rows, appends).await?);
                }
                Effect::Forget(member) => {
                    erasure::forget(&mut script, campaign, member, &changes)?;
                }
                Effect::Delete => {
                    erasure::delete(&mut script, table);
                    return self.writer.write(script).await.map(|()| Vec::new());
                }
            }
        }

        let mut pending = PendingCards::new(&self.holds);
        for (channel, card) in cards {
            script.push(pending.add(campaign, channel, entry.and_then(|entry| entry.by), card)?);
        }
        self.writer.write(script).await?;
        Ok(pending.stored())
    }

    fn store_receipt(&self, script: &mut Script, receipt: i64) {
        self.highest_receipt.fetch_max(receipt, Ordering::SeqCst);
        if self.receipts_taken.fetch_add(1, Ordering::Relaxed).is_multiple_of(PRUNE_EVERY) {
            script.push(statement!(
                "DELETE FROM receipts
                 WHERE id <= (SELECT id FROM receipts ORDER BY id DESC LIMIT 1 OFFSET ?)",
                RECEIPTS_KEPT,
            ));
        }
        script.push(statement!("INSERT INTO receipts (id) VALUES (?)", receipt));
    }
}

/// Adds the statement that stores when a campaign's next timer is due.
pub fn schedule(script: &mut Script, table: &Table) {
    let due = table.next_due().map(|due| due.as_millisecond());
    script.push(statement!("UPDATE campaigns SET due_at = ? WHERE id = ?", due, table.id));
}

/// Adds the statements that keep `channels` and `members` in step with a changed record.
fn update_lookups(script: &mut Script, campaign: CampaignId, change: &Change) {
    let had = channels(change.before.as_ref());
    let has = channels(change.after.as_ref());
    for channel in had.iter().filter(|channel| !has.contains(channel)) {
        script.push(statement!("DELETE FROM channels WHERE channel = ?", channel.as_str()));
        script.channels.push(ChannelChange { channel: channel.clone(), campaign: None });
    }
    for channel in has.iter().filter(|channel| !had.contains(channel)) {
        // The primary key decides a race for one channel.
        script.push(statement!(
            "INSERT INTO channels (channel, campaign) VALUES (?, ?)",
            channel.as_str(),
            campaign,
        ));
        script.channels.push(ChannelChange { channel: channel.clone(), campaign: Some(campaign) });
    }

    let member = change.key.id;
    match (user(change.before.as_ref()), user(change.after.as_ref())) {
        (was, is) if was == is => {}
        (_, Some(user)) => script.push(statement!(
            "REPLACE INTO members (campaign, member, user) VALUES (?, ?, ?)",
            campaign,
            member,
            user,
        )),
        (_, None) => script.push(statement!(
            "DELETE FROM members WHERE campaign = ? AND member = ?",
            campaign,
            member,
        )),
    }
}

fn channels(record: Option<&Record>) -> &[String] {
    if let Some(Record::Venue(venue)) = record { &venue.channels } else { &[] }
}

fn user(record: Option<&Record>) -> Option<&str> {
    if let Some(Record::Member(member)) = record { Some(&member.user) } else { None }
}
