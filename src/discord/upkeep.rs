//! Takes spent controls off old messages, takes answered calls out of the channel, and corrects words.
//!
//! All of it is best effort, and runs apart from any reply.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::json;
use serenity::http::LightMethod;
use tokio::{
    sync::{Notify, Semaphore},
    task::spawn_blocking,
    time::timeout,
};

use super::{
    Bot, locked,
    message::{self, messages},
    posted::{Touched, route_to},
    rest::{RestError, TIMEOUT, retry},
    rewording,
};
use crate::{
    engine::{MOST_POSTED, PostedCard},
    game::CampaignId,
    ui::card::{Card, Role},
};

/// An edit that holds a result has this long, before the result is posted anew.
const EDIT_TIMEOUT: Duration = Duration::from_secs(2);

const TRIES: usize = 2;
/// So that a post never waits behind many edits for its turn within the rate limit.
const SWEEPS_AT_ONCE: usize = 8;
/// With more campaigns than this to sweep, one that is put off waits for its next action.
const MOST_PUT_OFF: usize = 200;

/// The rest after a sweep, so that a burst of rolls shares the next one.
const REST: Duration = Duration::from_secs(1);

pub struct Upkeep {
    /// A campaign is here while its task runs.
    campaigns: Mutex<HashMap<CampaignId, NextSweep>>,
    editing: Semaphore,
}

impl Default for Upkeep {
    fn default() -> Self {
        Self { campaigns: Mutex::default(), editing: Semaphore::new(SWEEPS_AT_ONCE) }
    }
}

#[derive(Default)]
struct NextSweep {
    /// `None` until one is requested.
    touched: Option<Touched>,
    /// Cuts the rest short.
    hurry: Arc<Notify>,
}

/// Has a campaign's messages swept soon. Each campaign has one sweep at a time.
pub fn request(bot: &Arc<Bot>, campaign_id: CampaignId, touched: Touched) {
    let mut campaigns = locked(&bot.upkeep.campaigns);
    let next = campaigns.entry(campaign_id).or_insert_with(|| {
        let next = NextSweep::default();
        tokio::spawn(sweep_until_done(bot.clone(), campaign_id, next.hurry.clone()));
        next
    });
    // Somebody is looking at what they clicked or corrected, and a card with a role must be found at once.
    if !touched.clicked.is_empty()
        || !touched.rewordings.is_empty()
        || touched.posted.iter().any(|it| it.card.role.is_some())
    {
        next.hurry.notify_one();
    }
    let waiting = next.touched.get_or_insert_default();
    waiting.posted.extend(touched.posted);
    waiting.posted.drain(..waiting.posted.len().saturating_sub(MOST_POSTED as usize));
    waiting.clicked.extend(touched.clicked);
    waiting.rewordings.extend(touched.rewordings);
}

async fn sweep_until_done(bot: Arc<Bot>, campaign_id: CampaignId, hurry: Arc<Notify>) {
    let take_touched = || {
        let mut campaigns = locked(&bot.upkeep.campaigns);
        let touched = campaigns.get_mut(&campaign_id).and_then(|next| next.touched.take());
        if touched.is_none() {
            campaigns.remove(&campaign_id);
        }
        touched
    };
    while let Some(touched) = take_touched() {
        // A task of its own, so that a panic leaves the next sweep to run.
        tokio::spawn(sweep(bot.clone(), campaign_id, touched)).await.ok();
        timeout(REST, hurry.notified()).await.ok();
    }
}

async fn sweep(bot: Arc<Bot>, campaign_id: CampaignId, touched: Touched) {
    let Touched { posted, clicked, rewordings } = touched;
    if !posted.is_empty() {
        bot.engine.note_posted(campaign_id, &posted, &[]).await;
    }
    for rewording in &rewordings {
        rewording::apply(&bot, campaign_id, rewording).await;
    }
    let Ok(_permit) = bot.upkeep.editing.try_acquire() else {
        return put_off(&bot, campaign_id, clicked);
    };
    let mut known = bot.engine.posted_cards(campaign_id).await;
    for message in clicked {
        if known.iter().all(|it| it.message != message.message) {
            known.push(message);
        }
    }
    let (mut changed, mut finished) = (Vec::new(), Vec::new());
    for posted in known.into_iter().rev() {
        let Some(campaign) = bot.engine.campaign_with_id(campaign_id).await else { return };
        let kept_up = if matches!(posted.card.role, Some(Role::Call(_))) {
            // A call works out its fighter's likely turn, which may take a while.
            let call = posted.card.clone();
            let Ok(call) = spawn_blocking(move || call.kept_up(&campaign)).await else { continue };
            call
        } else {
            posted.card.kept_up(&campaign)
        };
        match keep_up(&bot, &posted, kept_up).await {
            Ok(Some(card)) if card == posted.card => {}
            Ok(Some(card)) => changed.push(PostedCard { card, ..posted }),
            Ok(None) => finished.push(posted.message),
            Err(failure) => {
                tracing::info!(campaign_id, "an old message was left as it is: {failure}");
                if failure.is_temporary() {
                    break;
                }
                finished.push(posted.message);
            }
        }
    }
    if !changed.is_empty() || !finished.is_empty() {
        bot.engine.note_posted(campaign_id, &changed, &finished).await;
    }
}

/// Has a sweep tried again after `REST`, with the messages that were clicked, which are not stored.
fn put_off(bot: &Bot, campaign_id: CampaignId, clicked: Vec<PostedCard>) {
    let mut campaigns = locked(&bot.upkeep.campaigns);
    let has_room = campaigns.len() <= MOST_PUT_OFF;
    if let Some(next) = campaigns.get_mut(&campaign_id).filter(|_| has_room) {
        next.touched.get_or_insert_default().clicked.extend(clicked);
    }
}

/// Edits or deletes one message if it is out of date, and returns what is still to be kept up.
async fn keep_up(
    bot: &Bot,
    posted: &PostedCard,
    kept_up: Option<Card>,
) -> Result<Option<Card>, RestError> {
    let Some(card) = kept_up else {
        return retry(TRIES, || bot.rest.delete(route_to(posted))).await.map(|()| None);
    };
    let kept = card.for_upkeep();
    if kept.as_ref().unwrap_or(&card) != &posted.card {
        let body = match card.role {
            Some(Role::Call(_)) => json!(messages(card, None).pop()),
            _ => message::controls_only(&card),
        };
        let call = (LightMethod::Patch, route_to(posted));
        retry(TRIES, || bot.rest.send(call, &body, &[], TIMEOUT)).await?;
    }
    Ok(kept)
}

/// Finds the message that a card is to take the place of.
pub async fn original(bot: &Bot, campaign_id: CampaignId, card: &Card) -> Option<PostedCard> {
    let Some(Role::GroupTestUpdate { test, .. }) = card.role else { return None };
    let posted = bot.engine.posted_cards(campaign_id).await;
    posted
        .into_iter()
        .rfind(|it| it.card.role.and_then(Role::group_test).is_some_and(|(own, _)| own == test))
}

/// Puts a card in the place of its original. Returns what to note of that, or `None` if it must be posted.
pub async fn replace_original(bot: &Bot, campaign_id: CampaignId, card: &Card) -> Option<Touched> {
    let original = original(bot, campaign_id, card).await?;
    let progress = |card: &Card| card.role.and_then(Role::group_test);
    if progress(&original.card) > progress(card) {
        // This update was delayed, and a later one already shows its roll.
        return Some(Touched::default());
    }
    let [message] = &messages(card.clone(), None)[..] else { return None };
    bot.rest
        .send((LightMethod::Patch, route_to(&original)), message, &[], EDIT_TIMEOUT)
        .await
        .ok()?;
    let mut touched = Touched::default();
    touched.note(&original.channel.to_string(), &[original.message], card);
    Some(touched)
}
