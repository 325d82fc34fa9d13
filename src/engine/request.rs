//! Runs one request: locks its campaign, runs the command, and commits the outcome.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    Done, Handled, Inner,
    dice::RequestDice,
    fault::{Fault, catch_panic, run_blocking},
    locks::CampaignLock,
};
use crate::{
    commands::{
        self,
        exchange::{Archive, Halt, Need, Outcome, Snapshot},
    },
    game::{Campaign, StoreOp},
    store::{Commit, StoreError},
    ui::request::{Request, Suggestion},
};

/// How often a request may start again: in another campaign, or after losing a race.
const MOST_STARTS: usize = 6;
/// How often a command may ask for more from the store.
const MOST_NEEDS: usize = 16;

/// Who is waiting for an outcome to be stored.
#[derive(Clone, Copy, Default)]
pub struct Caller<'a> {
    /// The channel in which the caller will show the public card. A timer has none.
    pub channel: Option<&'a str>,
    pub receipt: Option<u64>,
}

impl Inner {
    /// Runs a request under its campaign's lock, and commits its outcome. Fails on any fault; the
    /// game's refusal is `Handled::Refused`.
    pub async fn handle(
        &self,
        request: &Arc<Request>,
        receipt: Option<u64>,
        now: Timestamp,
    ) -> Result<Handled, Fault> {
        let caller = Caller { channel: Some(&request.place.channel), receipt };
        let mut elsewhere = None;
        let mut last_fault =
            Fault::Bug("the command keeps being sent to another campaign".to_owned());
        for _ in 0..MOST_STARTS {
            let campaign_id = elsewhere.or_else(|| self.campaign_id_at(&request.place));
            let lock = match campaign_id {
                Some(campaign_id) => Some(self.locks.take(campaign_id).await?),
                None => None,
            };
            if let Some(receipt) = receipt
                && self.store.has_receipt(receipt).await?
            {
                return Ok(Handled::Duplicate);
            }
            if elsewhere.is_none() && campaign_id != self.campaign_id_at(&request.place) {
                continue;
            }
            let campaign = match &lock {
                Some(lock) => self.catch_up(lock, now).await?,
                None => None,
            };
            let (result, dice) = self.run(request, campaign.as_ref(), now).await?;
            let outcome = match result {
                Ok(outcome) => outcome,
                Err(Halt::Refused(card)) => return Ok(Handled::Refused(*card)),
                Err(Halt::Elsewhere(campaign_id)) => {
                    elsewhere = Some(campaign_id);
                    continue;
                }
                Err(Halt::Needs(need)) => return Err(Fault::Bug(format!("still needs {need:?}"))),
            };
            match self.commit(lock.as_ref(), campaign, outcome, &dice, caller).await {
                Err(lost @ Fault::Store(StoreError::Taken(_))) => {
                    elsewhere = None;
                    last_fault = lost;
                }
                committed => return committed.map(Handled::Done),
            }
        }
        Err(last_fault)
    }

    /// Runs the command until it has all that it needs from the store.
    async fn run(
        &self,
        request: &Arc<Request>,
        campaign: Option<&Campaign>,
        now: Timestamp,
    ) -> Result<(Result<Outcome, Halt>, RequestDice), Fault> {
        let mut archive = Archive::default();
        let mut needs = 0;
        let is_quick = commands::is_quick(&request.input, campaign);
        loop {
            let run = self.run;
            let mut dice = self.dice.for_request();
            let asked = Arc::clone(request);
            let seen = campaign.cloned();
            let work = move || {
                let snapshot = Snapshot { campaign: seen.as_ref(), archive: &archive, now };
                (run(&asked, snapshot, &mut dice), dice, archive)
            };
            let (result, dice, read) =
                if is_quick { catch_panic(work)? } else { run_blocking(work).await? };
            archive = read;
            match result {
                Err(Halt::Needs(need)) if needs < MOST_NEEDS => {
                    needs += 1;
                    self.fetch(need, &mut archive, request, campaign).await?;
                }
                result => return Ok((result, dice)),
            }
        }
    }

    pub async fn suggest(
        &self,
        request: &Request,
        focused: &str,
        now: Timestamp,
    ) -> Result<Vec<Suggestion>, Fault> {
        let campaign = self.campaign_at(&request.place).await?;
        let mut archive = Archive::default();
        for _ in 0..MOST_NEEDS {
            let (asked, option, seen) = (request.clone(), focused.to_owned(), campaign.clone());
            let work = move || {
                let snapshot = Snapshot { campaign: seen.as_ref(), archive: &archive, now };
                (commands::suggest(&asked, &option, snapshot), archive)
            };
            let result;
            (result, archive) = run_blocking(work).await?;
            match result {
                Ok(suggestions) => return Ok(suggestions),
                Err(Halt::Needs(need)) => {
                    self.fetch(need, &mut archive, request, campaign.as_ref()).await?;
                }
                Err(Halt::Refused(_) | Halt::Elsewhere(_)) => break,
            }
        }
        Ok(Vec::new())
    }

    /// Reads what a command needs from the store into `archive`.
    async fn fetch(
        &self,
        need: Need,
        archive: &mut Archive,
        request: &Request,
        campaign: Option<&Campaign>,
    ) -> Result<(), Fault> {
        // No stored campaign has id 0, so outside a campaign nothing is found.
        let campaign_id = campaign.map_or(0, |campaign| campaign.id);
        match need {
            Need::Entries(query) => {
                let entries = self.store.reader.entries(campaign_id, &query).await?;
                archive.entries.push((query, entries));
            }
            Need::WholeLog(query) => {
                archive.whole_log = Some(self.store.reader.whole_log(campaign_id, &query).await?);
            }
            Need::Pictures => {
                archive.pictures = Some(self.store.reader.pictures(campaign_id, None).await?)
            }
            Need::Campaigns => {
                let mut campaigns = Vec::new();
                for campaign_id in self.store.campaigns_of(&request.user.id).await? {
                    campaigns.extend(self.read_unlocked(campaign_id).await?);
                }
                archive.campaigns = Some(campaigns);
            }
        }
        Ok(())
    }

    /// Stores an outcome, unless it changes nothing, and brings the cache into line with the file.
    /// Fails if a queued face did not fit or the store fails, and then spends no dice.
    pub async fn commit(
        &self,
        lock: Option<&CampaignLock>,
        before: Option<Campaign>,
        outcome: Outcome,
        dice: &RequestDice,
        caller: Caller<'_>,
    ) -> Result<Done, Fault> {
        dice.check()?;
        let Outcome { campaign, entry, store_ops, reply } = outcome;
        let campaign = campaign.or_else(|| before.clone());
        let before = before.filter(|before| campaign.as_ref().is_some_and(|is| is.id == before.id));
        let changes = campaign.as_ref().map(|campaign| campaign.changes_since(before.as_ref()));
        let changes = changes.unwrap_or_default();
        let mut done =
            Done { reply, public_ids: Vec::new(), post_ids: Vec::new(), entry, campaign };
        let changes_state = !changes.is_empty() || !store_ops.is_empty();
        let leaves_record = done.entry.is_some() || !done.reply.posts.is_empty();
        if !changes_state && !leaves_record {
            self.dice.spend(dice);
            return Ok(done);
        }

        let new_lock;
        let (campaign, lock) = match (&mut done.campaign, lock) {
            (Some(campaign), _) if campaign.id == 0 => {
                campaign.id = self.store.new_campaign_id();
                new_lock = self.locks.take(campaign.id).await?;
                (&*campaign, &new_lock)
            }
            (Some(campaign), Some(lock)) if before.is_some() => (&*campaign, lock),
            _ => {
                return Err(Fault::Bug("an outcome for a campaign that is not at hand".to_owned()));
            }
        };
        let deletes = store_ops.iter().any(|op| matches!(op, StoreOp::DeleteCampaign));
        let erases = deletes || store_ops.iter().any(|op| matches!(op, StoreOp::Forget(_)));
        let public = done.reply.public.iter();
        let public = public.map(|card| (caller.channel.unwrap_or(&campaign.channels.home), card));
        let posts = done.reply.posts.iter().map(|post| (post.channel.as_str(), &post.card));
        let commit = Commit {
            campaign,
            before: before.as_ref(),
            changes,
            entry: done.entry.as_ref(),
            store_ops,
            receipt: caller.receipt,
            cards: public.chain(posts).collect(),
        };
        let stored = self.store.commit(commit).await;
        // After such a failure the cached copy may be wrong, so the file is read again.
        if deletes || matches!(stored, Err(StoreError::Disk(_) | StoreError::Other(_))) {
            self.cache.remove(lock);
        } else if stored.is_ok() {
            self.cache.put(lock, campaign);
        }
        done.post_ids = stored?;
        self.dice.spend(dice);

        if caller.channel.is_some() {
            let shown = done.reply.public.len().min(done.post_ids.len());
            done.public_ids = done.post_ids.drain(..shown).collect();
        }
        for &id in &done.post_ids {
            self.release(id);
        }
        if erases {
            self.finish_erasing(lock).await;
        }
        if deletes {
            done.campaign = None;
        }
        Ok(done)
    }

    /// Finishes a campaign's erasures. They are committed by now, so a failure only leaves the rest
    /// to a later tick.
    async fn finish_erasing(&self, lock: &CampaignLock) {
        if let Err(error) = self.store.finish_erasing(lock.campaign_id).await {
            tracing::warn!(campaign_id = lock.campaign_id, %error, "an erasure is not finished yet");
        }
    }

    /// Finishes every erasure that a crash or a fault interrupted.
    pub async fn finish_erasures(&self) {
        // If the file cannot even be read, whatever reads it next says so.
        for campaign_id in self.store.campaigns_being_erased().await.unwrap_or_default() {
            // A campaign that is locked may be in the middle of its import.
            if let Ok(lock) = self.locks.take_soon(campaign_id).await {
                self.finish_erasing(&lock).await;
            }
        }
    }
}
