//! One request is one transaction: load the campaign, run the command, store what changed.

mod cache;
mod dice;
mod export;
mod fault;
mod locks;
mod messages;
mod outbox;
mod posted;
mod request;
#[cfg(test)]
mod tests;
mod timers;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::Timestamp;
use tokio::sync::{Notify, Semaphore};

use self::{
    cache::Cache,
    dice::DiceSource,
    fault::Fault,
    locks::Locks,
    timers::{FailedTimers, IdleClock},
};
pub use self::{export::export, messages::Heard};
pub use crate::store::{
    MOST_POSTED, OpenError, OutboxCard, OutboxId, ParkedCards, PostedCard, backup, examine, locked,
    make_folder, restore,
};
use crate::{
    commands::{
        self,
        exchange::{Halt, Outcome, Snapshot},
    },
    game::{Campaign, CampaignId, LogEntry},
    language::Language,
    rules::Dice,
    store::Store,
    ui::{
        card::Card,
        map::MapView,
        request::{Place, Reply, Request, Suggestion},
    },
};

/// The game on one database file. Clones share it.
#[derive(Clone)]
pub struct Engine(Arc<Inner>);

struct Inner {
    store: Store,
    locks: Locks,
    cache: Cache,
    dice: DiceSource,
    failed_timers: FailedTimers,
    idle: IdleClock,
    outbox_changed: Notify,
    /// Lets one map be drawn at a time, since each takes megabytes meanwhile.
    drawing: Semaphore,
    run: RunCommand,
}

/// `commands::run`, or in this module's tests a command that misbehaves.
type RunCommand = fn(&Request, Snapshot<'_>, &mut dyn Dice) -> Result<Outcome, Halt>;

/// How a request or a timer ended.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "one is made for each request, and none is kept")]
pub enum Handled {
    /// This interaction has acted already.
    Duplicate,
    /// A refusal or a fault, to show in private. Nothing has changed.
    Refused(Card),
    Done(Done),
}

/// What a command or a timer did. All of it is on disk.
#[derive(Debug)]
pub struct Done {
    pub reply: Reply,
    /// The outbox's copies of `reply.public`, each held back until `delivered` or `release` is
    /// called. A command that changes nothing leaves none.
    pub public_ids: Vec<OutboxId>,
    /// The outbox's copies of `reply.posts`, which are due at once.
    pub post_ids: Vec<OutboxId>,
    pub entry: Option<LogEntry>,
    /// The campaign afterwards.
    pub campaign: Option<Campaign>,
}

impl Engine {
    /// Opens or creates the file, and keeps any other engine out until `close`. Fails if it is in
    /// use, damaged, newer or not ulric's.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        Self::open_with(path, commands::run).await
    }

    async fn open_with(path: &Path, run: RunCommand) -> Result<Self, OpenError> {
        let engine = Self(Arc::new(Inner {
            store: Store::open(path).await?,
            locks: Locks::default(),
            cache: Cache::default(),
            dice: DiceSource::default(),
            failed_timers: FailedTimers::default(),
            idle: IdleClock::default(),
            outbox_changed: Notify::new(),
            drawing: Semaphore::new(1),
            run,
        }));
        engine.0.finish_erasures().await;
        engine.0.store.rebuild().await;
        Ok(engine)
    }

    /// Stores what is queued and lets go of the file. Later requests are refused.
    pub async fn close(&self) {
        self.0.store.close().await;
    }

    /// Says whether the file can be read.
    pub async fn is_readable(&self) -> bool {
        self.0.store.parked(0).await.is_ok()
    }

    /// Runs a request, and stores what it changes. `receipt` is its interaction's id, with which it
    /// acts at most once. A fault comes back as `Handled::Refused`.
    ///
    /// The work is a task of its own, so dropping this future never stops it halfway.
    pub async fn handle(&self, request: &Request, receipt: Option<u64>, now: Timestamp) -> Handled {
        self.0.idle.reset();
        let inner = Arc::clone(&self.0);
        let owned = Arc::new(request.clone());
        let task = tokio::spawn(async move { inner.handle(&owned, receipt, now).await });
        task.await.unwrap_or_else(|panic| Err(panic.into())).unwrap_or_else(|fault: Fault| {
            let campaign =
                self.0.campaign_id_at(&request.place).and_then(|id| self.0.cache.get(id));
            let language = request.language.or(campaign.map(|campaign| campaign.settings.language));
            Handled::Refused(fault.card(language.unwrap_or(Language::En), &fault::subject(request)))
        })
    }

    /// Suggests values for the option `focused` of a half-typed command. A fault is logged, and
    /// gives none.
    pub async fn suggest(
        &self,
        request: &Request,
        focused: &str,
        now: Timestamp,
    ) -> Vec<Suggestion> {
        self.0.suggest(request, focused, now).await.unwrap_or_else(|fault| {
            tracing::error!(%fault, subject = fault::subject(request), "no suggestions");
            Vec::new()
        })
    }

    /// Reads the campaign that is played in this channel, or else in its parent. A fault is logged,
    /// and gives `None`.
    pub async fn campaign(&self, place: &Place) -> Option<Campaign> {
        self.0.campaign_at(place).await.unwrap_or_else(|fault| {
            tracing::error!(%fault, channel = place.channel, "could not read a campaign");
            None
        })
    }

    /// Draws a map as a PNG, over its background. A fault is logged, and gives `None`.
    pub async fn draw(&self, map: &MapView, campaign_id: CampaignId) -> Option<Vec<u8>> {
        let drawn = self.0.draw(map.clone(), campaign_id).await;
        drawn.inspect_err(|fault| tracing::error!(%fault, campaign_id, "could not draw a map")).ok()
    }

    /// Runs every campaign's due timers. What they post goes to the outbox.
    pub async fn tick(&self, now: Timestamp) {
        self.tick_watching(now, |_| {}).await;
    }

    /// Runs the due timers as `tick` does, and calls `watch` with what each did.
    pub async fn tick_watching(&self, now: Timestamp, watch: impl FnMut(Handled)) {
        timers::tick(&self.0, now, watch).await;
    }

    /// Makes today's backup unless it exists, and keeps the newest `keep`. Returns the path of a
    /// new one. Fails if it can't be made, or an old one can't be removed.
    pub async fn back_up_daily(
        &self,
        folder: &Path,
        keep: usize,
        now: Timestamp,
    ) -> Result<Option<PathBuf>, OpenError> {
        self.0.store.back_up_daily(folder, keep, now).await
    }

    /// Sets the next faces, in place of any still queued. After them, dice are random again.
    pub fn load_dice(&self, faces: impl IntoIterator<Item = i32>) {
        self.0.dice.load(faces);
    }

    /// Makes the random dice repeatable, for simulations.
    pub fn seed_dice(&self, seed: u64) {
        self.0.dice.seed(seed);
    }
}

impl Inner {
    async fn draw(&self, map: MapView, campaign_id: CampaignId) -> Result<Vec<u8>, Fault> {
        let _permit = self.drawing.acquire().await;
        let background = match &map.picture {
            Some(name) => self.store.reader.pictures(campaign_id, Some(name)).await?.pop(),
            None => None,
        };
        let draw = move || map.png(background.as_ref().map(|file| file.bytes.as_slice()));
        tokio::task::spawn_blocking(draw).await?.map_err(|error| Fault::Bug(error.to_string()))
    }
}
