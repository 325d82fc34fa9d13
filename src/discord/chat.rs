//! Ordinary messages. The bot has no intent for their text, and reads only who sent each, and where.

use std::sync::Arc;

use jiff::Timestamp;
use serde_json::Value;
use serenity::model::{
    channel::MessageType,
    event::{Event, MessageCreateEvent},
};

use super::{Bot, posted::Touched, upkeep};
use crate::engine::Heard;

/// Tells the game of a person's message. It passes over any other event.
pub async fn observe(bot: &Arc<Bot>, event: &Event) {
    let (Some(message), Ok(_accepting)) = (read(event), bot.accepting.try_read()) else { return };
    let done = bot.engine.hear(message, Timestamp::now()).await;
    if let Some(campaign) = done.and_then(|done| done.campaign) {
        upkeep::request(bot, campaign.id, Touched::default());
    }
}

/// Whether somebody wrote it, as against the notice of a pin or a new thread.
fn is_written(kind: MessageType) -> bool {
    matches!(kind, MessageType::Regular | MessageType::InlineReply)
}

fn read(event: &Event) -> Option<Heard> {
    match event {
        Event::MessageCreate(MessageCreateEvent { message, .. })
            if is_written(message.kind) && !message.author.bot =>
        {
            Some(Heard {
                channel: message.channel_id.to_string(),
                user: message.author.id.to_string(),
                receipt: Some(message.id.get()),
            })
        }
        Event::Unknown(event) if event.kind == "MESSAGE_CREATE" => read_unparsed(&event.value),
        _ => None,
    }
}

/// Reads a message that serenity can't, since an author's odd decoration must not leave them unheard.
fn read_unparsed(raw: &Value) -> Option<Heard> {
    let kind = serde_json::from_value(raw["type"].clone()).ok()?;
    if !is_written(kind) || raw["author"]["bot"] == true {
        return None;
    }
    Some(Heard {
        channel: raw["channel_id"].as_str()?.to_owned(),
        user: raw["author"]["id"].as_str()?.to_owned(),
        receipt: raw["id"].as_str()?.parse().ok(),
    })
}
