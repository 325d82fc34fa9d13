//! Sends what a request has come to: by a reply, in the place of the message that was clicked, or
//! through the outbox.

use std::sync::Arc;

use super::{
    Bot,
    clicked::Clicked,
    compose::{compose, note},
    interaction::InteractionHandle,
    message::{Message, messages},
    permissions::Obstacle,
    posted::Touched,
    responder::{Responder, Returns},
    rest::RestError,
    upkeep,
};
use crate::{
    engine::{Done, Handled, OutboxId},
    game::CampaignId,
    ui::{
        card::{Card, Style, Tone},
        panel,
        request::{Form, Reply, Rewording},
        texts::say,
    },
};

/// A larger file may not upload in time for a first reply, so its reply is deferred.
const HEAVY_BYTES: usize = 512 << 10;

/// Where an interaction comes from.
pub struct Origin {
    pub channel: String,
    pub obstacle: Option<Obstacle>,
    pub clicked: Option<Clicked>,
}

/// How a public card is to reach its channel.
enum Way {
    Reply(Vec<Message>),
    /// It takes the place of the message that was clicked.
    InPlace(Message),
    Outbox,
}

struct PublicCard {
    card: Card,
    /// Its copy in the outbox. A command that changes nothing leaves none.
    id: Option<OutboxId>,
    way: Way,
}

/// What to send, once the engine has run the request.
#[derive(Default)]
pub struct Prepared {
    campaign_id: Option<CampaignId>,
    public: Vec<PublicCard>,
    private: Vec<Message>,
    /// `private` takes the place of the private message that was clicked.
    replaces: bool,
    pub form: Option<Form>,
    rewording: Option<Rewording>,
    /// The interaction had already acted.
    pub is_repeat: bool,
    /// The channel may see which command this was, with its options, as it does above any follow-up.
    pub may_show_command: bool,
}

/// Turns what the engine gave into messages. `campaign_id` is that of the interaction's channel.
pub async fn prepare(
    bot: &Bot,
    handle: &InteractionHandle,
    origin: &Origin,
    handled: Handled,
    campaign_id: Option<CampaignId>,
) -> Prepared {
    let is_on_private = origin.clicked.as_ref().is_some_and(|clicked| clicked.is_private);
    let (reply, public_ids, campaign_id) = match handled {
        Handled::Duplicate => return Prepared { is_repeat: true, ..Prepared::default() },
        Handled::Refused(card) => {
            let reply =
                Reply { replaces: panel::is_panel(&card), private: Some(card), ..Reply::default() };
            (reply, Vec::new(), campaign_id)
        }
        Handled::Done(Done { reply, public_ids, campaign, .. }) => {
            (reply, public_ids, campaign.map(|it| it.id))
        }
    };
    let Reply { public: cards, mut private, replaces, hides_command, form, rewording, .. } = reply;
    let (id, replaces) = (campaign_id.unwrap_or(0), replaces && is_on_private);
    let may_post = origin.obstacle.is_none();
    // A reply would point to a message that is about to go, or that nobody else can see.
    let is_unanchored = replaces || origin.clicked.as_ref().is_some_and(|it| it.is_call);
    let is_posted = !public_ids.is_empty() && (hides_command || is_unanchored && may_post);
    let may_show_command = origin.clicked.is_some() || !cards.is_empty() && !hides_command;
    if is_posted && !may_post {
        private
            .get_or_insert_default()
            .add(Style::Strong, say!(handle.language, "discord-cannot-post"));
    }
    let mut public = Vec::new();
    for (index, card) in cards.into_iter().enumerate() {
        let original = upkeep::original(bot, id, &card).await;
        let follows_post = matches!(public.last(), Some(PublicCard { way: Way::Outbox, .. }));
        let way = if index == 0
            && origin.clicked.as_ref().is_some_and(|it| it.gives_way_to(&card, original.as_ref()))
        {
            <[_; 1]>::try_from(messages(card.clone(), None))
                .map_or(Way::Outbox, |[only]| Way::InPlace(only))
        } else if is_posted || follows_post || original.is_some() && may_post {
            Way::Outbox
        } else {
            Way::Reply(compose(&bot.engine, card.clone(), id, handle.file_limit).await)
        };
        if index == 0 && original.is_some() && matches!(way, Way::Outbox) {
            // The card that fills in may be far above, so the caller sees their roll here too.
            private.get_or_insert_with(|| Card { role: None, ..card.clone() });
        }
        public.push(PublicCard { card, id: public_ids.get(index).copied(), way });
    }
    let private = match private {
        Some(card) => compose_private(bot, handle, card, id).await,
        None => Vec::new(),
    };
    Prepared {
        campaign_id,
        public,
        private,
        replaces,
        form,
        rewording,
        is_repeat: false,
        may_show_command,
    }
}

async fn compose_private(
    bot: &Bot,
    handle: &InteractionHandle,
    mut card: Card,
    campaign_id: CampaignId,
) -> Vec<Message> {
    let commands = std::mem::take(&mut card.commands);
    let mut messages =
        compose(&bot.engine, without_large_files(card, handle), campaign_id, handle.file_limit)
            .await;
    if let (Some(last), Some(ids)) = (messages.last_mut(), bot.command_ids.get()) {
        last.link(&commands, ids);
    }
    messages
}

/// Replaces each file that is over the interaction's limit with a line that says so.
fn without_large_files(mut card: Card, handle: &InteractionHandle) -> Card {
    let limit = handle.file_limit;
    for file in card.files.extract_if(.., |file| file.bytes.len() > limit) {
        let kib = limit / 1024;
        let explanation =
            say!(handle.language, "discord-file-too-large", name = file.name, kib = kib);
        card.lines.push(Style::Strong.line(explanation));
    }
    card
}

/// Sends what was prepared, and has the campaign's old messages swept.
pub async fn deliver(
    bot: &Arc<Bot>,
    responder: &Responder<'_>,
    origin: &Origin,
    mut prepared: Prepared,
) -> Result<(), RestError> {
    if let Some(form) = &prepared.form {
        if responder.is_deferred() {
            return responder
                .send_private(note(
                    Tone::Refusal,
                    say!(responder.handle.language, "discord-form-late"),
                ))
                .await;
        }
        return responder.open_form(form).await;
    }
    let first = match prepared.public.first() {
        Some(PublicCard { way: Way::Reply(messages), .. }) => messages.first(),
        _ => prepared.private.first(),
    };
    if first.is_some_and(|it| it.attachments.iter().any(|file| file.data.len() > HEAVY_BYTES)) {
        responder.defer().await.ok();
    }
    // A post reads better than a follow-up to a private deferral, but needs permissions.
    if responder.is_deferred() && origin.obstacle.is_none() {
        prepared.public.iter_mut().filter(|it| it.id.is_some()).for_each(|it| it.way = Way::Outbox);
    }
    let mut touched =
        Touched { rewordings: Vec::from_iter(prepared.rewording.take()), ..Touched::default() };
    touched
        .clicked
        .extend(origin.clicked.iter().filter(|it| !it.is_private).map(|it| it.posted.clone()));
    let campaign_id = prepared.campaign_id;
    let outcome = send(bot, responder, origin, prepared, &mut touched).await;
    if let Some(campaign_id) = campaign_id {
        upkeep::request(bot, campaign_id, touched);
    }
    outcome
}

async fn send(
    bot: &Bot,
    responder: &Responder<'_>,
    origin: &Origin,
    prepared: Prepared,
    touched: &mut Touched,
) -> Result<(), RestError> {
    let Prepared { public, mut private, replaces, .. } = prepared;
    let is_answered_in_public = public.first().is_some_and(|it| !matches!(it.way, Way::Outbox));
    if is_answered_in_public && !replaces && !responder.is_deferred() {
        let announced = send_public(bot, responder, origin, public, touched).await;
        return announced.and(responder.send_private(private).await);
    }
    if private.is_empty() && (replaces || origin.clicked.is_none() || responder.is_deferred()) {
        let key = if public.is_empty() { "discord-done" } else { "discord-done-in-channel" };
        private = note(Tone::Success, say!(responder.handle.language, key));
    }
    let (replies, posts): (Vec<_>, Vec<_>) =
        public.into_iter().partition(|it| matches!(it.way, Way::Reply(_)));
    posts.iter().filter_map(|it| it.id).for_each(|id| bot.engine.release(id));
    let answered = match &private[..] {
        [] => responder.acknowledge().await,
        [only] if replaces && !responder.is_deferred() => responder.replace(only).await,
        _ => responder.send_private(private).await,
    };
    if answered.is_err() {
        replies.iter().filter_map(|it| it.id).for_each(|id| bot.engine.release(id));
        return answered;
    }
    send_public(bot, responder, origin, replies, touched).await
}

/// Sends public cards in order. After one has failed, it and the rest are left to the outbox.
async fn send_public(
    bot: &Bot,
    responder: &Responder<'_>,
    origin: &Origin,
    cards: Vec<PublicCard>,
    touched: &mut Touched,
) -> Result<(), RestError> {
    let mut outcome = Ok(());
    for PublicCard { card, id, way } in cards {
        let returns = if card.needs_upkeep() { Returns::MessageId } else { Returns::Nothing };
        let sent = match way {
            Way::Reply(messages) if outcome.is_ok() => {
                Some(responder.send_public(&messages, returns).await)
            }
            Way::InPlace(message) => {
                let clicked = origin.clicked.as_ref().map(|it| it.posted.message);
                touched.clicked.clear();
                Some(responder.replace(&message).await.map(|()| Vec::from_iter(clicked)))
            }
            _ => None,
        };
        if let Some(Ok(messages)) = &sent {
            id.into_iter().for_each(|id| bot.engine.delivered(id));
            touched.note(&origin.channel, messages, &card);
        } else {
            id.into_iter().for_each(|id| bot.engine.release(id));
            outcome = outcome.and(sent.transpose().map(drop));
        }
    }
    outcome
}
