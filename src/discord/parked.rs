//! Parked cards, which a channel won't take: says why, and gets them there another way or later.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::{Duration, Instant},
};

use serenity::model::id::ChannelId;
use strum::IntoStaticStr;

use super::{
    Bot,
    compose::{compose, note},
    locked,
    permissions::Obstacle,
    posted::Touched,
    responder::{Responder, Returns},
    rest::{ARCHIVED_THREAD, RestError},
    upkeep,
};
use crate::{
    engine::{OutboxCard, ParkedCards},
    game::{CampaignId, Member, Place},
    ui::{card::Tone, request::Request, texts::say},
};

/// How many parked cards follow one reply. The rest wait for the next.
const MOST_FOLLOW_UPS: u32 = 10;
const BETWEEN_NOTICES: Duration = Duration::from_secs(24 * 60 * 60);

/// Why a card is parked. The outbox stores these names, so they must not change.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ParkReason {
    Gone,
    NoAccess,
    NoPermission,
    Locked,
    /// Discord has failed for hours.
    Outage,
    /// Discord refused this one card, and may take the channel's others.
    Rejected,
}

impl ParkReason {
    fn is(self, stored: &str) -> bool {
        <&str>::from(self) == stored
    }

    pub fn of(failure: &RestError) -> Self {
        match failure {
            RestError::Refused { code: 10003, .. } => Self::Gone,
            RestError::Refused { code: 50001, .. } => Self::NoAccess,
            RestError::Refused { code: 160_005 | ARCHIVED_THREAD, .. } => Self::Locked,
            RestError::Refused { status: 403, .. } => Self::NoPermission,
            RestError::Refused { status: 401, .. } => Self::Outage,
            _ => Self::Rejected,
        }
    }
}

/// Remembers which campaigns have parked cards, and who has been told.
#[derive(Default)]
pub struct ParkedTracker {
    /// The campaigns that may have parked cards. Only their interactions look in the database.
    campaigns: HashSet<CampaignId>,
    /// Rises whenever a card is parked, so that a lookup made before then can't clear its campaign.
    version: u64,
    /// The channels whose last post was refused for want of access.
    shut_out: HashSet<String>,
    /// When each user was last told about a channel.
    notified: HashMap<Notified, Instant>,
}

#[derive(PartialEq, Eq, Hash)]
struct Notified {
    channel: String,
    user: String,
    topic: Topic,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Topic {
    Obstacle,
    ParkedCards,
}

impl ParkedTracker {
    pub fn new(campaigns: Vec<CampaignId>) -> Self {
        Self { campaigns: campaigns.into_iter().collect(), ..Self::default() }
    }

    pub fn note_parked(&mut self, card: &OutboxCard, reason: ParkReason) {
        self.campaigns.insert(card.campaign_id);
        self.version += 1;
        if matches!(reason, ParkReason::NoAccess) {
            self.shut_out.insert(card.channel.clone());
        }
    }

    pub fn obstacle_at(&self, place: &Place) -> Option<Obstacle> {
        (place.is_private && self.shut_out.contains(&place.channel)).then_some(Obstacle::ShutOut)
    }

    /// Returns the version to pass to `note_clear`, or `None` if the campaign has nothing parked.
    pub fn version_if_parked(&self, campaign_id: CampaignId) -> Option<u64> {
        self.campaigns.contains(&campaign_id).then_some(self.version)
    }

    /// Notes that a campaign has nothing parked, unless a card was parked since `version`.
    fn note_clear(&mut self, campaign_id: CampaignId, version: u64) {
        if version == self.version {
            self.campaigns.remove(&campaign_id);
        }
    }

    /// Notes that a channel works again, so that its next failure is reported at once.
    pub fn note_delivered(&mut self, channel: &str) {
        self.shut_out.remove(channel);
        self.notified.retain(|it, _| it.channel != channel || it.topic == Topic::Obstacle);
    }

    /// Says whether a user is due a notice about this channel, and if so counts it as given.
    fn should_notify(&mut self, channel: &str, user: &str, topic: Topic) -> bool {
        self.notified.retain(|_, when| when.elapsed() < BETWEEN_NOTICES);
        let key = Notified { channel: channel.to_owned(), user: user.to_owned(), topic };
        if self.notified.contains_key(&key) {
            return false;
        }
        self.notified.insert(key, Instant::now());
        true
    }
}

/// Runs after a reply. It tells the caller what keeps the bot from posting, once a day, and sends
/// or unparks the cards that wait for this channel. Fails if Discord does not take a message.
pub async fn attend(
    bot: &Arc<Bot>,
    responder: &Responder<'_>,
    request: &Request,
    obstacle: Option<Obstacle>,
    may_follow_up: bool,
) -> Result<(), RestError> {
    let Some(campaign) = bot.engine.campaign(&request.place).await else { return Ok(()) };
    let (here, language) = (&request.place.channel, responder.handle.language);
    let is_due =
        |channel, topic| locked(&bot.parked).should_notify(channel, &request.user.id, topic);
    let explanation = obstacle.and_then(|it| it.explain(language));
    let is_explained = explanation.is_some();
    if let Some(text) = explanation.filter(|_| is_due(here, Topic::Obstacle)) {
        responder.send_private(note(Tone::Waiting, text)).await?;
    }
    let Some(version) = locked(&bot.parked).version_if_parked(campaign.id) else { return Ok(()) };
    let parked = bot.engine.parked(campaign.id).await;
    if parked.is_empty() {
        locked(&bot.parked).note_clear(campaign.id, version);
    }
    let is_gm = campaign.member(&request.user.id).is_some_and(Member::is_gm);
    for group in &parked {
        let ParkedCards { channel, reason, cards } = group;
        let Ok(id) = channel.parse::<ChannelId>() else { continue };
        // These can never be posted, and would bring a notice every day for ever.
        let is_hopeless = ParkReason::Gone.is(reason) || ParkReason::Rejected.is(reason);
        let is_here = channel == here && !is_hopeless;
        let is_news = if is_here { !is_explained && (is_gm || obstacle.is_some()) } else { is_gm };
        if is_news && is_due(channel, Topic::ParkedCards) {
            let text = say!(language, "discord-parked", cards = cards, reason = reason);
            let notice = note(Tone::Waiting, text).into_iter().map(|it| it.about(id));
            responder.send_private(notice.collect()).await?;
            if is_hopeless {
                bot.engine.discard_parked(campaign.id, group).await;
            }
        }
        if channel == here && may_follow_up && obstacle.is_some() {
            follow_up(bot, responder, campaign.id, here).await?;
        } else if channel == here && !is_explained {
            bot.engine.unpark(campaign.id, here, ParkReason::Rejected.into()).await;
        }
    }
    Ok(())
}

/// Sends a channel's oldest parked cards as follow-ups, which need no permission.
async fn follow_up(
    bot: &Arc<Bot>,
    responder: &Responder<'_>,
    campaign_id: CampaignId,
    channel: &str,
) -> Result<(), RestError> {
    let except = ParkReason::Rejected.into();
    for queued in bot.engine.hold_parked(campaign_id, channel, except, MOST_FOLLOW_UPS).await {
        let file_limit = responder.handle.file_limit;
        let messages = compose(&bot.engine, queued.card.clone(), campaign_id, file_limit).await;
        let ids = responder.send_public(&messages, Returns::MessageId).await?;
        bot.engine.delivered(queued.id);
        let mut touched = Touched::default();
        touched.note(channel, &ids, &queued.card);
        upkeep::request(bot, campaign_id, touched);
    }
    Ok(())
}
