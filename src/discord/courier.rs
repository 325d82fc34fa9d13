//! Takes the outbox to its channels: in order within each, and each at its own pace.

use std::{
    collections::{BTreeMap, HashMap},
    panic::AssertUnwindSafe,
    sync::Arc,
    time::Duration,
};

use backon::{BackoffBuilder, ExponentialBackoff};
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serenity::{
    FutureExt,
    futures::future::join_all,
    http::{LightMethod, Route},
};
use tokio::{
    sync::Semaphore,
    task::JoinSet,
    time::{MissedTickBehavior, interval, sleep},
};

use super::{
    Bot,
    answer::compose,
    locked,
    message::{Message, USUAL_FILE_LIMIT},
    parked::Obstacle,
    rest::{FIRST_WAIT, Failure, PATIENCE, backoff},
};
use crate::engine::{Parcel, ParcelId};

/// How often to look when nothing calls.
const ROUNDS: Duration = Duration::from_secs(5);
/// Lasts about seven hours. Then the channel's cards are parked until somebody plays in it.
const TRIES: usize = 50;
const POSTS_AT_ONCE: usize = 24;
/// So many parcels in hand could fill the outbox's view, and hide other channels'.
const BACKLOG: usize = 100;
const SET_ASIDE: SignedDuration = SignedDuration::from_secs(20);

/// One channel's parcels.
#[derive(Default)]
struct Lane {
    parcels: BTreeMap<ParcelId, Parcel>,
    is_moving: bool,
    /// The waits that are left, while the channel's posts are failing.
    backoff: Option<ExponentialBackoff>,
}

/// Why a post did not arrive.
enum Mishap {
    Passing(Failure),
    Lasting(Obstacle),
}

struct Courier {
    bot: Arc<Bot>,
    lanes: HashMap<String, Lane>,
    trips: JoinSet<(Parcel, Result<(), Mishap>)>,
    posting: Arc<Semaphore>,
}

/// Once the bot is stopping, it returns when only failing channels have anything left.
pub async fn run(bot: Arc<Bot>) {
    let posting = Arc::new(Semaphore::new(POSTS_AT_ONCE));
    let mut courier =
        Courier { bot: bot.clone(), lanes: HashMap::new(), trips: JoinSet::new(), posting };
    let mut rounds = interval(ROUNDS);
    rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            () = bot.engine.outbox_changed() => courier.collect().await,
            _ = rounds.tick() => courier.collect().await,
            Some(Ok((parcel, outcome))) = courier.trips.join_next() => courier.settle(parcel, outcome).await,
            () = bot.stopping.wait() => break,
        }
    }
    courier.collect().await;
    while courier.lanes.values().any(|lane| lane.backoff.is_none())
        && let Some(Ok((parcel, outcome))) = courier.trips.join_next().await
    {
        courier.settle(parcel, outcome).await;
    }
}

impl Courier {
    async fn collect(&mut self) {
        let engine = self.bot.engine.clone();
        let mut due = engine.parcels(Timestamp::now()).await;
        if self.unpark_ahead_of(&due).await {
            due = engine.parcels(Timestamp::now()).await;
        }
        if due.len() >= BACKLOG {
            // Their lanes go on with them regardless.
            let later = Timestamp::now() + SET_ASIDE;
            join_all(due.iter().map(|parcel| engine.retry_later(parcel.id, later))).await;
        }
        for parcel in due {
            let channel = parcel.channel.clone();
            self.lanes.entry(channel.clone()).or_default().parcels.insert(parcel.id, parcel);
            self.set_out(&channel, Duration::ZERO);
        }
    }

    /// What was parked for a channel is older than what comes for it now, and goes first.
    async fn unpark_ahead_of(&self, due: &[Parcel]) -> bool {
        let fresh = due.iter().filter(|parcel| !self.lanes.contains_key(&parcel.channel));
        let channels: HashMap<_, _> = fresh.map(|it| (&it.channel, it.campaign)).collect();
        let mut found = false;
        for (channel, campaign) in channels {
            let may_hold = locked(&self.bot.notices).doubt(campaign).is_some();
            if may_hold
                && self.bot.engine.parked(campaign).await.iter().any(|it| it.channel == *channel)
            {
                self.bot.engine.unpark(campaign, channel, Obstacle::Rejected.into()).await;
                found = true;
            }
        }
        found
    }

    fn set_out(&mut self, channel: &str, after: Duration) {
        let Some(lane) = self.lanes.get_mut(channel).filter(|lane| !lane.is_moving) else { return };
        let Some(parcel) = lane.parcels.values().next().cloned() else {
            self.lanes.remove(channel);
            return;
        };
        lane.is_moving = true;
        let (bot, posting) = (self.bot.clone(), self.posting.clone());
        self.trips.spawn(async move {
            sleep(after).await;
            let _turn = posting.acquire().await;
            let outcome = AssertUnwindSafe(post(&bot, &parcel)).catch_unwind().await;
            (parcel, outcome.unwrap_or(Err(Mishap::Lasting(Obstacle::Rejected))))
        });
    }

    async fn settle(&mut self, parcel: Parcel, outcome: Result<(), Mishap>) {
        let Some(lane) = self.lanes.get_mut(&parcel.channel) else { return };
        let waits = lane.backoff.take();
        lane.is_moving = false;
        let mut pause = Duration::ZERO;
        match outcome {
            Ok(()) => {
                self.bot.engine.delivered(parcel.id);
                lane.parcels.remove(&parcel.id);
                locked(&self.bot.notices).mended(&parcel.channel);
            }
            Err(Mishap::Passing(failure)) => {
                let mut waits = waits.unwrap_or_else(|| backoff(FIRST_WAIT, TRIES).build());
                if let Some(planned) = waits.next() {
                    pause = failure.wait(planned);
                    lane.backoff = Some(waits);
                    tracing::warn!(channel = parcel.channel, "a post waits {pause:?}: {failure}");
                } else {
                    let parcels = std::mem::take(&mut lane.parcels).into_values();
                    park(&self.bot, parcels, Obstacle::Outage).await;
                }
            }
            Err(Mishap::Lasting(Obstacle::Rejected)) => {
                park(&self.bot, lane.parcels.remove(&parcel.id), Obstacle::Rejected).await;
            }
            Err(Mishap::Lasting(obstacle)) => {
                park(&self.bot, std::mem::take(&mut lane.parcels).into_values(), obstacle).await;
            }
        }
        self.set_out(&parcel.channel, pause);
    }
}

async fn park(bot: &Bot, parcels: impl IntoIterator<Item = Parcel>, obstacle: Obstacle) {
    let reason: &str = obstacle.into();
    let parcels: Vec<_> = parcels.into_iter().collect();
    join_all(parcels.iter().map(|parcel| bot.engine.park(parcel.id, reason))).await;
    parcels.iter().for_each(|parcel| locked(&bot.notices).parked(parcel.campaign));
    if let Some(Parcel { channel, .. }) = parcels.first() {
        tracing::warn!(channel, reason, "{} posts are parked", parcels.len());
    }
}

async fn post(bot: &Bot, parcel: &Parcel) -> Result<(), Mishap> {
    /// Discord drops a repeat of a nonce, so a post whose answer was lost is not doubled.
    #[derive(Serialize)]
    struct Post<'a> {
        #[serde(flatten)]
        message: &'a Message,
        nonce: String,
        enforce_nonce: bool,
    }

    if bot.engine.is_erased(parcel.id).await {
        return Ok(());
    }
    // A campaign begun in a terminal has channels that Discord doesn't know.
    let channel_id = parcel.channel.parse().map_err(|_| Mishap::Lasting(Obstacle::Gone))?;
    let call = (LightMethod::Post, Route::ChannelMessages { channel_id });
    let messages =
        compose(&bot.engine, parcel.card.clone(), parcel.campaign, USUAL_FILE_LIMIT).await;
    for (page, message) in messages.iter().enumerate() {
        let body = Post { message, nonce: format!("{}-{page}", parcel.id), enforce_nonce: true };
        bot.rest.send(call, &body, &message.attachments, PATIENCE).await.map_err(|failure| {
            if failure.is_passing() {
                return Mishap::Passing(failure);
            }
            tracing::warn!(channel = parcel.channel, "a post was refused: {failure}");
            Mishap::Lasting(Obstacle::of(&failure))
        })?;
    }
    Ok(())
}
