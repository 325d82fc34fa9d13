//! What happens by itself: Luck's refill, lapses, reminders and deadlines.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use jiff::Timestamp;

use super::{
    Handled, Works,
    fault::{Stop, guarded},
    request::Caller,
    seats::Seat,
};
use crate::{
    commands,
    game::{CampaignId, Table},
    store::locked,
};

/// One campaign's share of a tick. What is left waits for the next.
const MOST_STEPS: usize = 32;
const REST: Duration = Duration::from_secs(300);
const LULL: Duration = Duration::from_secs(15 * 60);

/// Since when nobody has asked for anything.
pub struct Lull(Mutex<Instant>);

impl Default for Lull {
    fn default() -> Self {
        Self(Mutex::new(Instant::now()))
    }
}

impl Lull {
    pub fn interrupt(&self) {
        *locked(&self.0) = Instant::now();
    }

    fn is_long(&self) -> bool {
        locked(&self.0).elapsed() >= LULL
    }
}

/// The campaigns whose timers have failed, and when. They are left alone for a while.
#[derive(Default)]
pub struct Rests(Mutex<HashMap<CampaignId, Instant>>);

impl Rests {
    fn begin(&self, campaign: CampaignId, stop: &Stop) {
        tracing::error!(campaign, %stop, "a campaign's timers failed, and will rest");
        let mut rests = locked(&self.0);
        rests.retain(|_, since| since.elapsed() < REST);
        rests.insert(campaign, Instant::now());
    }

    fn cover(&self, campaign: CampaignId) -> bool {
        locked(&self.0).get(&campaign).is_some_and(|since| since.elapsed() < REST)
    }
}

/// One campaign at a time, so that a request never queues behind more than one timer's commit.
pub async fn tick(works: &Arc<Works>, now: Timestamp, mut watch: impl FnMut(Handled)) {
    let erasing = Arc::clone(works);
    tokio::spawn(async move { erasing.finish_erasures().await }).await.ok();
    if works.lull.is_long() {
        // So that a rebuild that fails is tried once a lull, and not once a tick.
        works.lull.interrupt();
        works.store.rebuild().await;
    }
    let due = works.store.campaigns_due(now).await.unwrap_or_else(|error| {
        tracing::error!(%error, "could not look for due timers");
        Vec::new()
    });
    for campaign in due.into_iter().filter(|&campaign| !works.rests.cover(campaign)) {
        let shared = Arc::clone(works);
        // As with a request, a task of its own is never stopped halfway.
        let visit = tokio::spawn(async move {
            let mut happened = Vec::new();
            (shared.visit(campaign, now, &mut happened).await, happened)
        });
        let (result, happened) =
            visit.await.unwrap_or_else(|panic| (Err(panic.into()), Vec::new()));
        happened.into_iter().for_each(&mut watch);
        match result {
            Ok(()) | Err(Stop::Crowded) => {}
            Err(stop) if stop.is_general() => return tracing::error!(%stop, "timers must wait"),
            Err(stop) => works.rests.begin(campaign, &stop),
        }
    }
}

impl Works {
    async fn visit(
        &self,
        campaign: CampaignId,
        now: Timestamp,
        happened: &mut Vec<Handled>,
    ) -> Result<(), Stop> {
        let seat = self.seats.take(campaign).await?;
        let in_play = self.seats.recall(campaign).is_some();
        let Some(mut table) = self.glance(campaign).await? else { return Ok(()) };
        let result = match is_due(&table, now)? {
            true => self.run_timers(&seat, &mut table, now, happened).await,
            false => self.store.reschedule(&table).await.map_err(Stop::from),
        };
        // The nightly pass over every campaign must not push those in play out of memory.
        if !in_play {
            self.seats.forget(&seat);
        }
        if let Err(misfit @ Stop::Misfit { .. }) = &result {
            let language = table.settings.language;
            happened.push(Handled::Refused(misfit.card(language, "a timer")));
            return Ok(());
        }
        result
    }

    /// The campaign as a request should find it. A faulty timer does not stop the game.
    pub async fn catch_up(&self, seat: &Seat, now: Timestamp) -> Result<Option<Table>, Stop> {
        let Some(mut table) = self.load(seat).await? else { return Ok(None) };
        if self.rests.cover(seat.campaign) {
            return Ok(Some(table));
        }
        match self.run_timers(seat, &mut table, now, &mut Vec::new()).await {
            Ok(()) => Ok(Some(table)),
            Err(stop) if stop.is_general() || matches!(stop, Stop::Misfit { .. }) => Err(stop),
            Err(stop) => {
                self.rests.begin(seat.campaign, &stop);
                self.load(seat).await
            }
        }
    }

    async fn run_timers(
        &self,
        seat: &Seat,
        table: &mut Table,
        now: Timestamp,
        happened: &mut Vec<Handled>,
    ) -> Result<(), Stop> {
        for _ in 0..MOST_STEPS {
            if !is_due(table, now)? {
                break;
            }
            let mut hand = self.cup.hand();
            let outcome = guarded(|| commands::tick(table, now, &mut hand))?;
            // It would be due again at once, and post the same for ever.
            let Some(after) = outcome.table.clone().filter(|after| after != table) else {
                return Err(Stop::Bug("a due timer changed nothing".to_owned()));
            };
            let before = Some(table.clone());
            let done = self.settle(Some(seat), before, outcome, &hand, Caller::default()).await?;
            happened.push(Handled::Done(done));
            *table = after;
        }
        Ok(())
    }
}

fn is_due(table: &Table, now: Timestamp) -> Result<bool, Stop> {
    guarded(|| table.next_due().is_some_and(|due| due <= now))
}
