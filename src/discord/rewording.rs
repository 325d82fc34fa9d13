//! Puts corrected words into the messages that have the old ones.

use serenity::{http::LightMethod, model::id::ChannelId};

use super::{
    Bot,
    compose::compose,
    posted::{Touched, post_message, route_to},
    rest::{RestError, TIMEOUT, retry},
};
use crate::{
    engine::PostedCard,
    game::{CampaignId, Place},
    ui::{
        card::Card,
        file::USUAL_FILE_LIMIT,
        request::Rewording,
        route::{Destination, Page, PageKind, Route},
    },
};

const TRIES: usize = 3;

/// Returns the id of the button that corrects a message's narration, if the message is remembered.
pub async fn button_for(bot: &Bot, place: &Place, message: u64) -> Option<String> {
    let campaign = bot.engine.campaign_id_at(place)?;
    let posted = bot.engine.posted_cards(campaign).await;
    let index = posted.iter().find(|it| it.message == message)?.card.place?;
    let to = Destination::Panel(Page { index, ..PageKind::Reword.of(None) });
    Some(Route { campaign, to }.to_string())
}

/// Redraws each remembered card that has the words. A failure is logged, and leaves it as it is.
pub async fn apply(bot: &Bot, campaign_id: CampaignId, rewording: &Rewording) {
    let mut posted = bot.engine.posted_cards(campaign_id).await;
    posted.retain(|it| it.card.place == Some(rewording.place));
    // Only the last of a card's messages holds its lines.
    for old in posted.split_inclusive(|it| !it.card.lines.is_empty()) {
        if let Some(card) = old.last().and_then(|last| last.card.reworded(rewording))
            && let Err(failure) = redraw(bot, campaign_id, old, &card).await
        {
            tracing::info!(campaign_id, "a message keeps its old words: {failure}");
        }
    }
}

/// Puts a card in the place of its `old` messages. If it needs more, they are posted; if fewer, the
/// rest are deleted.
async fn redraw(
    bot: &Bot,
    campaign_id: CampaignId,
    old: &[PostedCard],
    card: &Card,
) -> Result<(), RestError> {
    let Some(&PostedCard { channel, .. }) = old.last() else { return Ok(()) };
    let messages = compose(&bot.engine, card.clone(), campaign_id, USUAL_FILE_LIMIT).await;
    let mut ids = Vec::new();
    for (page, message) in messages.iter().enumerate() {
        if let Some(posted) = old.get(page) {
            let (call, body) = ((LightMethod::Patch, route_to(posted)), message.as_replacement());
            retry(TRIES, || bot.rest.send(call, &body, &message.attachments, TIMEOUT)).await?;
            ids.push(posted.message);
        } else {
            let nonce = format!("{}-{page}", jiff::Timestamp::now().as_microsecond());
            let post = || post_message(&bot.rest, ChannelId::new(channel), message, &nonce);
            ids.extend(retry(TRIES, post).await?.message_id());
        }
    }
    let mut touched = Touched::default();
    touched.note(&channel.to_string(), &ids, card);
    let spare = old.get(messages.len()..).unwrap_or_default();
    let finished: Vec<_> = spare.iter().map(|it| it.message).collect();
    bot.engine.note_posted(campaign_id, &touched.posted, &finished).await;
    for posted in spare {
        retry(TRIES, || bot.rest.delete(route_to(posted))).await?;
    }
    Ok(())
}
