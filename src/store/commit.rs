//! Stores one action's changes in one transaction.

use std::sync::atomic::Ordering;

use super::{
    OutboxId, Store, StoreError, erasure, import, locked, log,
    outbox::PendingCards,
    pictures, records,
    script::{ChannelChange, Script, statement},
};
use crate::{
    game::{Campaign, CampaignId, Change, LogEntry, Record, StoreOp},
    ui::card::Card,
};

/// How many receipts are kept. They are counted and not timed, so that no jump of the clock can
/// drop a fresh one.
const RECEIPTS_KEPT: i64 = 50_000;
const PRUNE_EVERY: u64 = 1_000;

/// All that one action stores.
pub struct Commit<'a> {
    /// The campaign afterwards, with its id.
    pub campaign: &'a Campaign,
    /// The campaign before, unless it is new.
    pub before: Option<&'a Campaign>,
    pub changes: Vec<Change>,
    pub entry: Option<&'a LogEntry>,
    pub store_ops: Vec<StoreOp>,
    pub receipt: Option<u64>,
    /// Cards for the outbox, each with its channel.
    pub cards: Vec<(&'a str, &'a Card)>,
}

impl Store {
    /// Stores all of a commit, or fails and stores none. Returns the ids of its cards, which are
    /// held until they are released or delivered.
    pub async fn commit(&self, commit: Commit<'_>) -> Result<Vec<OutboxId>, StoreError> {
        let Commit { campaign, before, changes, entry, store_ops, receipt, cards } = commit;
        let campaign_id = campaign.id;
        let mut script = Script::default();
        if let Some(receipt) = receipt {
            self.store_receipt(&mut script, receipt.cast_signed());
        }
        if before.is_none() {
            if campaign_id > records::LAST_CAMPAIGN {
                return Err(StoreError::OutOfIds);
            }
            script.push(import::claim_id(campaign_id));
        }
        if before.is_none_or(|before| before.next_due() != campaign.next_due()) {
            schedule(&mut script, campaign);
        }
        for change in &changes {
            script.push(records::write(campaign_id, change)?);
            update_lookups(&mut script, campaign_id, change);
        }
        if let Some(entry) = entry {
            script.push(log::append(campaign_id, entry)?);
            script.statements.extend(log::drop_old_undos(campaign_id, entry.place));
        }
        for op in store_ops {
            match op {
                StoreOp::VoidEntry(place) => script.push(log::void(campaign_id, place)),
                StoreOp::RewordEntry(entry) => script.push(log::reword(campaign_id, &entry)?),
                StoreOp::KeepPicture { name, bytes } => {
                    script.push(pictures::keep(campaign_id, name, bytes));
                }
                StoreOp::DropPictures { in_use, spare } => {
                    script.push(pictures::drop_unused(campaign_id, &in_use, spare)?);
                }
                StoreOp::Import { log, pictures } => {
                    script.push(self.stage_import(campaign_id, &log, pictures).await?);
                }
                StoreOp::Forget(member) => {
                    erasure::forget(&mut script, campaign_id, member, &changes);
                }
                StoreOp::DeleteCampaign => {
                    erasure::delete(&mut script, campaign);
                    self.writer.write(script).await?;
                    locked(&self.scene_channels).retain(|_, own| *own != campaign_id);
                    return Ok(Vec::new());
                }
            }
        }

        let mut pending = PendingCards::new(&self.holds);
        for (channel, card) in cards {
            script.push(pending.add(
                campaign_id,
                channel,
                entry.and_then(|entry| entry.by),
                card,
            )?);
        }
        self.writer.write(script).await?;
        self.note_scene_channels(campaign_id, &changes);
        Ok(pending.stored())
    }

    fn note_scene_channels(&self, campaign_id: CampaignId, changes: &[Change]) {
        let mut known = locked(&self.scene_channels);
        for channel in changes.iter().filter_map(|change| scene_channel(change.before.as_ref()?)) {
            if known.get(channel) == Some(&campaign_id) {
                known.remove(channel);
            }
        }
        let channels = changes.iter().filter_map(|change| scene_channel(change.after.as_ref()?));
        known.extend(channels.map(|channel| (channel.to_owned(), campaign_id)));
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
pub fn schedule(script: &mut Script, campaign: &Campaign) {
    let due = campaign.next_due().map(|due| due.as_millisecond());
    script.push(statement!("UPDATE campaigns SET due_at = ? WHERE id = ?", due, campaign.id));
}

/// Adds the statements that keep `channels` and `members` in step with a changed record.
fn update_lookups(script: &mut Script, campaign_id: CampaignId, change: &Change) {
    let had = channels(change.before.as_ref());
    let has = channels(change.after.as_ref());
    for channel in had.iter().filter(|channel| !has.contains(channel)) {
        script.push(statement!("DELETE FROM channels WHERE channel = ?", channel.as_str()));
        script.channels.push(ChannelChange { channel: channel.clone(), campaign_id: None });
    }
    for channel in has.iter().filter(|channel| !had.contains(channel)) {
        // The primary key decides a race for one channel.
        script.push(statement!(
            "INSERT INTO channels (channel, campaign) VALUES (?, ?)",
            channel.as_str(),
            campaign_id,
        ));
        script
            .channels
            .push(ChannelChange { channel: channel.clone(), campaign_id: Some(campaign_id) });
    }

    let member = change.key.id;
    match (user(change.before.as_ref()), user(change.after.as_ref())) {
        (was, is) if was == is => {}
        (_, Some(user)) => script.push(statement!(
            "REPLACE INTO members (campaign, member, user) VALUES (?, ?, ?)",
            campaign_id,
            member,
            user,
        )),
        (_, None) => script.push(statement!(
            "DELETE FROM members WHERE campaign = ? AND member = ?",
            campaign_id,
            member,
        )),
    }
}

fn channels(record: Option<&Record>) -> &[String] {
    if let Some(Record::Channels(channels)) = record { &channels.linked } else { &[] }
}

fn scene_channel(record: &Record) -> Option<&str> {
    match record {
        Record::Channels(channels) => Some(&channels.home),
        Record::Scene(scene) => Some(&scene.channel),
        _ => None,
    }
}

fn user(record: Option<&Record>) -> Option<&str> {
    if let Some(Record::Member(member)) = record { Some(&member.user) } else { None }
}
