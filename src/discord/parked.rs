//! Parked cards, which a channel won't take: tells the GM why, and tries again once it might.

use std::{
    collections::{HashMap, HashSet},
    time::{Duration, Instant},
};

use serenity::model::id::ChannelId;
use strum::IntoStaticStr;

use super::{Bot, compose::note, locked, responder::Responder, rest::RestError};
use crate::{
    engine::ParkedCards,
    game::{CampaignId, Member},
    ui::{card::Tone, request::Request, texts::say},
};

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
    pub fn of(failure: &RestError) -> Self {
        match failure {
            RestError::Refused { code: 10003, .. } => Self::Gone,
            RestError::Refused { code: 50001, .. } => Self::NoAccess,
            RestError::Refused { code: 160_005 | 50083, .. } => Self::Locked,
            RestError::Refused { status: 403, .. } => Self::NoPermission,
            RestError::Refused { status: 401, .. } => Self::Outage,
            _ => Self::Rejected,
        }
    }
}

/// Remembers which campaigns have parked cards, and which GMs have been told.
pub struct ParkedTracker {
    /// The campaigns that may have parked cards. Only their interactions look in the database.
    campaigns: HashSet<CampaignId>,
    /// Rises whenever a card is parked, so that a lookup made before then can't clear its campaign.
    version: u64,
    /// When each GM was last told about a channel.
    notified: HashMap<Notified, Instant>,
}

#[derive(PartialEq, Eq, Hash)]
struct Notified {
    channel: String,
    gm: String,
}

impl ParkedTracker {
    pub fn new(campaigns: Vec<CampaignId>) -> Self {
        Self { campaigns: campaigns.into_iter().collect(), version: 0, notified: HashMap::new() }
    }

    pub fn note_parked(&mut self, campaign_id: CampaignId) {
        self.campaigns.insert(campaign_id);
        self.version += 1;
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
        self.notified.retain(|notified, _| notified.channel != channel);
    }

    /// Says whether this GM is due a notice about this channel, and if so counts it as given.
    fn should_notify(&mut self, channel: &str, gm: &str) -> bool {
        self.notified.retain(|_, when| when.elapsed() < BETWEEN_NOTICES);
        let key = Notified { channel: channel.to_owned(), gm: gm.to_owned() };
        if self.notified.contains_key(&key) {
            return false;
        }
        self.notified.insert(key, Instant::now());
        true
    }
}

/// Tells a GM about the campaign's parked cards, and unparks those of the interaction's own channel
/// if the bot `may_post` there. It runs after the reply, and fails if Discord does not take a
/// notice.
pub async fn notify_and_unpark(
    bot: &Bot,
    responder: &Responder<'_>,
    request: &Request,
    may_post: bool,
) -> Result<(), RestError> {
    let Some(campaign) = bot.engine.campaign(&request.place).await else { return Ok(()) };
    let Some(version) = locked(&bot.parked).version_if_parked(campaign.id) else { return Ok(()) };
    let parked = bot.engine.parked(campaign.id).await;
    if parked.is_empty() {
        locked(&bot.parked).note_clear(campaign.id, version);
    }
    let is_gm = campaign.member(&request.user.id).is_some_and(Member::is_gm);
    for group in &parked {
        let ParkedCards { channel, reason, cards } = group;
        let Ok(id) = channel.parse::<ChannelId>() else { continue };
        if is_gm && locked(&bot.parked).should_notify(channel, &request.user.id) {
            let text =
                say!(responder.handle.language, "discord-parked", cards = cards, reason = reason);
            let notice = note(Tone::Waiting, text).into_iter().map(|it| it.about(id));
            responder.send_private(notice.collect()).await?;
            // These can never be posted, and would bring a notice every day for ever.
            if [ParkReason::Gone, ParkReason::Rejected].map(<&str>::from).contains(&reason.as_str())
            {
                bot.engine.discard_parked(campaign.id, group).await;
            }
        }
        if may_post && *channel == request.place.channel {
            bot.engine.unpark(campaign.id, channel, ParkReason::Rejected.into()).await;
        }
    }
    Ok(())
}
