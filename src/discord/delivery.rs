//! Posts the outbox's cards. Each channel gets its own in order, and a slow one delays no other.

use std::{
    collections::{BTreeMap, HashMap},
    panic::AssertUnwindSafe,
    sync::Arc,
    time::Duration,
};

use backon::{BackoffBuilder, ExponentialBackoff};
use jiff::{SignedDuration, Timestamp};
use serenity::{FutureExt, futures::future::join_all, model::id::ChannelId};
use tokio::{
    sync::Semaphore,
    task::JoinSet,
    time::{MissedTickBehavior, interval, sleep},
};

use super::{
    Bot,
    compose::compose,
    locked,
    message::Message,
    parked::ParkReason,
    posted::{Touched, post_message},
    rest::{FIRST_WAIT, RestError, Sent, backoff, send_instead},
    upkeep,
};
use crate::{
    engine::{OutboxCard, OutboxId},
    game::CampaignId,
    language::Language,
    ui::file::USUAL_FILE_LIMIT,
};

/// How often to read the outbox when the engine reports no change.
const POLL_EVERY: Duration = Duration::from_secs(5);
/// Lasts about seven hours. Then the channel's cards are parked until somebody plays in it.
const TRIES: usize = 50;
const POSTS_AT_ONCE: usize = 24;
/// With so many channels waiting for their turn, further cards stay in the outbox until a later poll.
const MOST_CHANNELS: usize = 200;
/// With this many cards due, their rows are put off for `BACKLOG_DELAY`. The outbox is read a part
/// at a time, so they could otherwise hide other channels' cards.
const BACKLOG: usize = 100;
const BACKLOG_DELAY: SignedDuration = SignedDuration::from_secs(20);

/// The cards that wait to be posted in one channel.
#[derive(Default)]
struct ChannelQueue {
    cards: BTreeMap<OutboxId, OutboxCard>,
    is_sending: bool,
    /// The waits that are left, while the channel's posts are failing.
    backoff: Option<ExponentialBackoff>,
}

/// Why a post did not arrive.
enum PostError {
    Temporary(RestError),
    Permanent(ParkReason),
}

struct Delivery {
    bot: Arc<Bot>,
    queues: HashMap<String, ChannelQueue>,
    in_flight: JoinSet<(OutboxCard, Result<(), PostError>)>,
    posting: Arc<Semaphore>,
}

/// Posts cards until the bot stops. It then returns as soon as only failing channels have any left.
pub async fn run(bot: Arc<Bot>) {
    let posting = Arc::new(Semaphore::new(POSTS_AT_ONCE));
    let mut delivery =
        Delivery { bot: bot.clone(), queues: HashMap::new(), in_flight: JoinSet::new(), posting };
    let mut polls = interval(POLL_EVERY);
    polls.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            () = bot.engine.outbox_changed() => delivery.collect().await,
            _ = polls.tick() => delivery.collect().await,
            Some(Ok((queued, outcome))) = delivery.in_flight.join_next() => delivery.finish_post(queued, outcome).await,
            () = bot.stopping.wait() => break,
        }
    }
    delivery.collect().await;
    while delivery.queues.values().any(|queue| queue.backoff.is_none())
        && let Some(Ok((queued, outcome))) = delivery.in_flight.join_next().await
    {
        delivery.finish_post(queued, outcome).await;
    }
}

impl Delivery {
    /// Moves the outbox's due cards to their channels' queues, and starts posting them.
    async fn collect(&mut self) {
        if self.queues.values().filter(|queue| queue.backoff.is_none()).count() >= MOST_CHANNELS {
            return;
        }
        let engine = self.bot.engine.clone();
        let mut due = engine.due_cards(Timestamp::now()).await;
        if self.unpark_ahead_of(&due).await {
            due = engine.due_cards(Timestamp::now()).await;
        }
        if due.len() >= BACKLOG {
            // Their queues still post them meanwhile.
            let later = Timestamp::now() + BACKLOG_DELAY;
            join_all(due.iter().map(|queued| engine.retry_later(queued.id, later))).await;
        }
        for queued in due {
            let channel = queued.channel.clone();
            self.queues.entry(channel.clone()).or_default().cards.insert(queued.id, queued);
            self.send_next(&channel, Duration::ZERO);
        }
    }

    /// Unparks the cards of each channel that has new ones, since the older go first. Returns
    /// whether any such channel had parked cards.
    async fn unpark_ahead_of(&self, due: &[OutboxCard]) -> bool {
        let fresh = due.iter().filter(|queued| !self.queues.contains_key(&queued.channel));
        let channels: HashMap<_, _> = fresh.map(|it| (&it.channel, it.campaign_id)).collect();
        let mut found = false;
        for (channel, campaign_id) in channels {
            let may_have_parked = locked(&self.bot.parked).version_if_parked(campaign_id).is_some();
            if may_have_parked
                && self.bot.engine.parked(campaign_id).await.iter().any(|it| it.channel == *channel)
            {
                self.bot.engine.unpark(campaign_id, channel, ParkReason::Rejected.into()).await;
                found = true;
            }
        }
        found
    }

    /// Posts a channel's oldest card after a wait, unless a post is under way. Drops an empty
    /// queue.
    fn send_next(&mut self, channel: &str, after: Duration) {
        let Some(queue) = self.queues.get_mut(channel).filter(|queue| !queue.is_sending) else {
            return;
        };
        let Some(queued) = queue.cards.values().next().cloned() else {
            self.queues.remove(channel);
            return;
        };
        queue.is_sending = true;
        let bot = self.bot.clone();
        let posting = self.posting.clone();
        self.in_flight.spawn(async move {
            sleep(after).await;
            let _permit = posting.acquire().await;
            let outcome = AssertUnwindSafe(Box::pin(post(&bot, &queued))).catch_unwind().await;
            (queued, outcome.unwrap_or(Err(PostError::Permanent(ParkReason::Rejected))))
        });
    }

    /// Marks a card as delivered, plans a retry or parks it, and then starts the channel's next
    /// post.
    async fn finish_post(&mut self, queued: OutboxCard, outcome: Result<(), PostError>) {
        let Some(queue) = self.queues.get_mut(&queued.channel) else { return };
        let waits = queue.backoff.take();
        queue.is_sending = false;
        let mut pause = Duration::ZERO;
        match outcome {
            Ok(()) => {
                self.bot.engine.delivered(queued.id);
                queue.cards.remove(&queued.id);
                locked(&self.bot.parked).note_delivered(&queued.channel);
            }
            Err(PostError::Temporary(failure)) => {
                let mut waits = waits.unwrap_or_else(|| backoff(FIRST_WAIT, TRIES).build());
                if let Some(planned) = waits.next() {
                    pause = failure.wait(planned);
                    queue.backoff = Some(waits);
                    tracing::warn!(channel = queued.channel, "a post waits {pause:?}: {failure}");
                } else {
                    let cards = std::mem::take(&mut queue.cards).into_values();
                    park(&self.bot, cards, ParkReason::Outage).await;
                }
            }
            Err(PostError::Permanent(ParkReason::Rejected)) => {
                park(&self.bot, queue.cards.remove(&queued.id), ParkReason::Rejected).await;
            }
            Err(PostError::Permanent(reason)) => {
                park(&self.bot, std::mem::take(&mut queue.cards).into_values(), reason).await;
            }
        }
        self.send_next(&queued.channel, pause);
    }
}

async fn park(bot: &Bot, cards: impl IntoIterator<Item = OutboxCard>, reason: ParkReason) {
    let cards: Vec<_> = cards.into_iter().collect();
    join_all(cards.iter().map(|queued| bot.engine.park(queued.id, reason.into()))).await;
    cards.iter().for_each(|queued| locked(&bot.parked).note_parked(queued, reason));
    let reason: &str = reason.into();
    if let Some(OutboxCard { channel, .. }) = cards.first() {
        tracing::warn!(channel, reason, "{} posts are parked", cards.len());
    }
}

/// Posts a card's messages, unless the card has been erased. Fails at the first that Discord does
/// not take.
async fn post(bot: &Arc<Bot>, queued: &OutboxCard) -> Result<(), PostError> {
    let OutboxCard { id, campaign_id, channel, card } = queued;
    if bot.engine.is_erased(*id).await {
        return Ok(());
    }
    if let Some(touched) = upkeep::replace_original(bot, *campaign_id, card).await {
        upkeep::request(bot, *campaign_id, touched);
        return Ok(());
    }
    // A campaign begun in a terminal has channels that Discord doesn't know.
    let channel_id = channel.parse().map_err(|_| PostError::Permanent(ParkReason::Gone))?;
    let messages = compose(&bot.engine, card.clone(), *campaign_id, USUAL_FILE_LIMIT).await;
    let mut ids = Vec::new();
    for (page, message) in messages.iter().enumerate() {
        let nonce = format!("{id}-{page}");
        let outcome = post_or_plainer(bot, *campaign_id, channel_id, message, &nonce).await;
        let sent = outcome.map_err(|failure| {
            if failure.is_temporary() {
                return PostError::Temporary(failure);
            }
            tracing::warn!(channel, "a post was refused: {failure}");
            PostError::Permanent(ParkReason::of(&failure))
        })?;
        ids.extend(sent.message_id());
    }
    let mut touched = Touched::default();
    touched.note(channel, &ids, card);
    upkeep::request(bot, *campaign_id, touched);
    Ok(())
}

/// Posts a message, or something plainer if Discord rejects it.
async fn post_or_plainer(
    bot: &Bot,
    campaign_id: CampaignId,
    channel_id: ChannelId,
    message: &Message,
    nonce: &str,
) -> Result<Sent, RestError> {
    match post_message(&bot.rest, channel_id, message, nonce).await {
        Err(failure) if failure.is_rejection() => {
            let campaign = bot.engine.campaign_with_id(campaign_id).await;
            let language = campaign.map_or(Language::En, |it| it.settings.language);
            let post = |it| async move { post_message(&bot.rest, channel_id, &it, nonce).await };
            send_instead(failure, message.plainer(language), post).await
        }
        outcome => outcome,
    }
}
