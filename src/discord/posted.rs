//! Posting a message in a channel, and noting those that the bot may have to come back to.

use serde::Serialize;
use serenity::{
    http::{LightMethod, Route},
    model::id::{ChannelId, MessageId},
};

use super::{
    message::Message,
    rest::{Rest, RestError, Sent, TIMEOUT},
};
use crate::{
    engine::PostedCard,
    ui::{card::Card, request::Rewording},
};

/// The messages that were posted or clicked since the last sweep.
#[derive(Default)]
pub struct Touched {
    /// Messages that have just been posted or replaced.
    pub posted: Vec<PostedCard>,
    /// Messages that were clicked. One from an earlier release is known only in this way.
    pub clicked: Vec<PostedCard>,
    pub rewordings: Vec<Rewording>,
}

impl Touched {
    /// Notes a card's messages, if it needs upkeep. The last holds the card, and the others only its place.
    pub fn note(&mut self, channel: &str, messages: &[u64], card: &Card) {
        let (Ok(channel), Some((&last, earlier)), Some(card)) =
            (channel.parse(), messages.split_last(), card.for_upkeep())
        else {
            return;
        };
        let page = |&message| PostedCard {
            channel,
            message,
            card: Card { place: card.place, ..Card::default() },
        };
        self.posted.extend(earlier.iter().filter(|_| card.place.is_some()).map(page));
        self.posted.push(PostedCard { channel, message: last, card });
    }
}

pub fn route_to(posted: &PostedCard) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: ChannelId::new(posted.channel),
        message_id: MessageId::new(posted.message),
    }
}

/// Posts one message. Discord drops a repeat of a nonce, so one whose response was lost is not doubled.
pub async fn post_message(
    rest: &Rest,
    channel_id: ChannelId,
    message: &Message,
    nonce: &str,
) -> Result<Sent, RestError> {
    #[derive(Serialize)]
    struct PostBody<'a> {
        #[serde(flatten)]
        message: &'a Message,
        nonce: &'a str,
        enforce_nonce: bool,
    }
    let call = (LightMethod::Post, Route::ChannelMessages { channel_id });
    rest.send(
        call,
        &PostBody { message, nonce, enforce_nonce: true },
        &message.attachments,
        TIMEOUT,
    )
    .await
}
