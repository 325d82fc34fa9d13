//! Runs the campaigns' timers: Luck's refill, lapses, reminders and deadlines.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use jiff::Timestamp;

use super::{
    Handled, Inner,
    fault::{Fault, catch_panic, run_blocking},
    locks::CampaignLock,
    request::Caller,
};
use crate::{
    commands,
    game::{Campaign, CampaignId},
    store::locked,
};

/// How many timers one campaign may run in a tick. The rest wait for the next.
const MOST_STEPS: usize = 32;
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(300);
/// After this long with no request, the file may be rebuilt.
const LONG_IDLE: Duration = Duration::from_secs(15 * 60);

/// How long the engine has gone without a request.
pub struct IdleClock(Mutex<Instant>);

impl Default for IdleClock {
    fn default() -> Self {
        Self(Mutex::new(Instant::now()))
    }
}

impl IdleClock {
    pub fn reset(&self) {
        *locked(&self.0) = Instant::now();
    }

    fn is_long(&self) -> bool {
        locked(&self.0).elapsed() >= LONG_IDLE
    }
}

/// The campaigns whose timers have failed, and when. Their timers pause for `PAUSE_AFTER_FAULT`.
#[derive(Default)]
pub struct FailedTimers(Mutex<HashMap<CampaignId, Instant>>);

impl FailedTimers {
    fn record(&self, campaign_id: CampaignId, fault: &Fault) {
        tracing::error!(campaign_id, %fault, "a campaign's timers failed, and will rest");
        let mut failed = locked(&self.0);
        failed.retain(|_, since| since.elapsed() < PAUSE_AFTER_FAULT);
        failed.insert(campaign_id, Instant::now());
    }

    fn is_paused(&self, campaign_id: CampaignId) -> bool {
        locked(&self.0).get(&campaign_id).is_some_and(|since| since.elapsed() < PAUSE_AFTER_FAULT)
    }
}

/// Finishes erasures, rebuilds the file if that is owed and the engine is idle, and runs every due
/// timer. It takes one campaign at a time, so that a request never queues behind more than one
/// timer's commit.
pub async fn tick(inner: &Arc<Inner>, now: Timestamp, mut watch: impl FnMut(Handled)) {
    let erasing = Arc::clone(inner);
    tokio::spawn(async move { erasing.finish_erasures().await }).await.ok();
    if inner.idle.is_long() {
        // So that a rebuild that fails waits for another idle spell, and is not tried at each tick.
        inner.idle.reset();
        inner.store.rebuild().await;
    }
    let due = inner.store.campaigns_due(now).await.unwrap_or_else(|error| {
        tracing::error!(%error, "could not look for due timers");
        Vec::new()
    });
    for campaign_id in
        due.into_iter().filter(|&campaign_id| !inner.failed_timers.is_paused(campaign_id))
    {
        let shared = Arc::clone(inner);
        // As with a request, a task of its own is never stopped halfway.
        let task = tokio::spawn(async move {
            let mut happened = Vec::new();
            (shared.tick_campaign(campaign_id, now, &mut happened).await, happened)
        });
        let (result, happened) = task.await.unwrap_or_else(|panic| (Err(panic.into()), Vec::new()));
        happened.into_iter().for_each(&mut watch);
        match result {
            Ok(()) | Err(Fault::LockTimeout) => {}
            Err(fault) if fault.affects_every_campaign() => {
                return tracing::error!(%fault, "timers must wait");
            }
            Err(fault) => inner.failed_timers.record(campaign_id, &fault),
        }
    }
}

impl Inner {
    /// Runs one campaign's due timers under its lock, and adds what they did to `happened`.
    async fn tick_campaign(
        &self,
        campaign_id: CampaignId,
        now: Timestamp,
        happened: &mut Vec<Handled>,
    ) -> Result<(), Fault> {
        let lock = self.locks.take_soon(campaign_id).await?;
        let in_play = self.cache.get(campaign_id).is_some();
        let Some(mut campaign) = self.read_unlocked(campaign_id).await? else { return Ok(()) };
        let result = if is_due(&campaign, now)? {
            self.run_timers(&lock, &mut campaign, now, happened).await
        } else {
            self.store.reschedule(&campaign).await.map_err(Fault::from)
        };
        // The nightly pass over every campaign must not push those in play out of memory.
        if !in_play {
            self.cache.remove(&lock);
        }
        if let Err(bad_face @ Fault::NoSuchFace { .. }) = &result {
            let language = campaign.settings.language;
            happened.push(Handled::Refused(bad_face.card(language, "a timer")));
            return Ok(());
        }
        result
    }

    /// Loads a campaign for a request, with its due timers run. A faulty timer is paused and does
    /// not stop the game, but a fault of the whole file or a bad queued face fails the call.
    pub async fn catch_up(
        &self,
        lock: &CampaignLock,
        now: Timestamp,
    ) -> Result<Option<Campaign>, Fault> {
        let Some(mut campaign) = self.load(lock).await? else { return Ok(None) };
        if self.failed_timers.is_paused(lock.campaign_id) {
            return Ok(Some(campaign));
        }
        match self.run_timers(lock, &mut campaign, now, &mut Vec::new()).await {
            Ok(()) => Ok(Some(campaign)),
            Err(fault)
                if fault.affects_every_campaign() || matches!(fault, Fault::NoSuchFace { .. }) =>
            {
                Err(fault)
            }
            Err(fault) => {
                self.failed_timers.record(lock.campaign_id, &fault);
                self.load(lock).await
            }
        }
    }

    /// Runs and commits due timers one by one, and keeps `campaign` up to date. Fails at the first
    /// fault.
    async fn run_timers(
        &self,
        lock: &CampaignLock,
        campaign: &mut Campaign,
        now: Timestamp,
        happened: &mut Vec<Handled>,
    ) -> Result<(), Fault> {
        for _ in 0..MOST_STEPS {
            if !is_due(campaign, now)? {
                break;
            }
            let (mut dice, due) = (self.dice.for_request(), campaign.clone());
            let (outcome, dice) =
                run_blocking(move || (commands::tick(&due, now, &mut dice), dice)).await?;
            // It would be due again at once, and post the same for ever.
            let Some(after) = outcome.campaign.clone().filter(|after| after != campaign) else {
                return Err(Fault::Bug("a due timer changed nothing".to_owned()));
            };
            let before = Some(campaign.clone());
            let done = self.commit(Some(lock), before, outcome, &dice, Caller::default()).await?;
            happened.push(Handled::Done(done));
            *campaign = after;
        }
        Ok(())
    }
}

fn is_due(campaign: &Campaign, now: Timestamp) -> Result<bool, Fault> {
    catch_panic(|| campaign.next_due().is_some_and(|due| due <= now))
}
