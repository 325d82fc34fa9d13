//! Posts that a channel won't take: telling the GM why, and trying again once it might.

use std::{
    collections::{HashMap, HashSet},
    time::{Duration, Instant},
};

use serenity::model::id::ChannelId;
use strum::IntoStaticStr;

use super::{Bot, answer::note, locked, responder::Responder, rest::Failure};
use crate::{
    commands::exchange::Request,
    engine::Parked,
    game::{CampaignId, Member},
    view::{card::Tone, text::say},
};

const BETWEEN_NOTICES: Duration = Duration::from_secs(24 * 60 * 60);

/// The outbox stores it by name.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    Gone,
    NoAccess,
    NoPermission,
    Locked,
    /// Discord has failed for hours.
    Outage,
    /// The fault is in this one message, and the rest may pass.
    Rejected,
}

impl Obstacle {
    pub fn of(failure: &Failure) -> Self {
        match failure {
            Failure::Refused { code: 10003, .. } => Self::Gone,
            Failure::Refused { code: 50001, .. } => Self::NoAccess,
            Failure::Refused { code: 160_005 | 50083, .. } => Self::Locked,
            Failure::Refused { status: 403, .. } => Self::NoPermission,
            Failure::Refused { status: 401, .. } => Self::Outage,
            _ => Self::Rejected,
        }
    }
}

pub struct Notices {
    /// The campaigns that may have something parked. No other's interactions ask the database.
    holding: HashSet<CampaignId>,
    /// Rises at each parking, so that a look which one overtook clears nothing.
    parkings: u64,
    /// When each GM was last told about a channel.
    told: HashMap<(String, String), Instant>,
}

impl Notices {
    pub fn new(holding: Vec<CampaignId>) -> Self {
        Self { holding: holding.into_iter().collect(), parkings: 0, told: HashMap::new() }
    }

    pub fn parked(&mut self, campaign: CampaignId) {
        self.holding.insert(campaign);
        self.parkings += 1;
    }

    /// What to pass to `found_clear`, unless there is no need to look.
    pub fn doubt(&self, campaign: CampaignId) -> Option<u64> {
        self.holding.contains(&campaign).then_some(self.parkings)
    }

    fn found_clear(&mut self, campaign: CampaignId, as_of: u64) {
        if as_of == self.parkings {
            self.holding.remove(&campaign);
        }
    }

    pub fn mended(&mut self, channel: &str) {
        self.told.retain(|(about, _), _| about != channel);
    }

    fn is_news(&mut self, channel: &str, gm: &str) -> bool {
        self.told.retain(|_, when| when.elapsed() < BETWEEN_NOTICES);
        let key = (channel.to_owned(), gm.to_owned());
        !self.told.contains_key(&key) && self.told.insert(key, Instant::now()).is_none()
    }
}

/// Follows an answered interaction. `may_post` is about the interaction's own channel.
pub async fn attend(
    bot: &Bot,
    responder: &Responder<'_>,
    request: &Request,
    may_post: bool,
) -> Result<(), Failure> {
    let Some(table) = bot.engine.table(&request.place).await else { return Ok(()) };
    let Some(as_of) = locked(&bot.notices).doubt(table.id) else { return Ok(()) };
    let parked = bot.engine.parked(table.id).await;
    if parked.is_empty() {
        locked(&bot.notices).found_clear(table.id, as_of);
    }
    let is_gm = table.member(&request.user.id).is_some_and(Member::is_gm);
    for held in &parked {
        let Parked { channel, reason, cards } = held;
        let Ok(id) = channel.parse::<ChannelId>() else { continue };
        if is_gm && locked(&bot.notices).is_news(channel, &request.user.id) {
            let text =
                say!(responder.ticket.language, "discord-parked", cards = cards, reason = reason);
            let notice = note(Tone::Waiting, text).into_iter().map(|it| it.about(id));
            responder.whisper(notice.collect()).await?;
            // These will never be taken, and would be news every day for ever.
            if [Obstacle::Gone, Obstacle::Rejected].map(<&str>::from).contains(&reason.as_str()) {
                bot.engine.discard_parked(table.id, held).await;
            }
        }
        if may_post && *channel == request.place.channel {
            bot.engine.unpark(table.id, channel, Obstacle::Rejected.into()).await;
        }
    }
    Ok(())
}
