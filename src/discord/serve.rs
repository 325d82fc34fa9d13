//! Serves one interaction: runs its request in the engine, then sends the reply.

use std::{panic::AssertUnwindSafe, pin::pin, time::Duration};

use jiff::Timestamp;
use serenity::FutureExt;
use tokio::time::{Instant, timeout_at};

use super::{
    Bot,
    interaction::{Incoming, InteractionHandle, RefusalText, Upload},
    locked,
    message::{Message, Picture, messages},
    parked,
    responder::{Responder, WINDOW},
    rest::RestError,
    throttle::Activity,
};
use crate::{
    engine::{Engine, Handled, OutboxId},
    game::CampaignId,
    language::Language,
    ui::{
        card::{Card, File, Style, Tone},
        request::{Form, Input, Reply, Request, Value},
        texts::say,
    },
};

/// An interaction that is this old on arrival may have expired, so it is deferred before it acts.
const LATE: Duration = Duration::from_millis(1500);
/// An interaction that has no reply ready at this age is deferred.
const SLOW: Duration = Duration::from_millis(2000);
/// A larger file may not upload in time for a first reply, so its reply is deferred.
const HEAVY_BYTES: usize = 512 << 10;

/// Runs an interaction and replies to it. A reply that Discord does not take is logged.
pub async fn interaction(
    bot: &Bot,
    handle: InteractionHandle,
    incoming: Result<Incoming, RefusalText>,
) {
    let responder = Responder::new(&bot.rest, &handle);
    let outcome = match (incoming, bot.accepting.try_read()) {
        (Err(refusal), _) => refuse(&responder, refusal).await,
        (_, Err(_)) => refuse(&responder, say!(handle.language, "discord-stopping")).await,
        (Ok(incoming), Ok(_accepting)) => {
            catching_panics(&responder, run_request(bot, &responder, incoming)).await
        }
    };
    if let Err(failure) = outcome {
        tracing::warn!(interaction = %handle.id, "Discord did not take a reply: {failure}");
    }
}

/// Runs `work`, and turns a panic into a private incident code. The engine catches the game's
/// panics; this catches the shell's own.
async fn catching_panics(
    responder: &Responder<'_>,
    work: impl Future<Output = Result<(), RestError>>,
) -> Result<(), RestError> {
    let Ok(outcome) = AssertUnwindSafe(work).catch_unwind().await else {
        let incident = responder.handle.id.to_string();
        tracing::error!(incident, "answering an interaction panicked");
        return refuse(
            responder,
            say!(responder.handle.language, "discord-panic", code = incident),
        )
        .await;
    };
    outcome
}

/// Tells the user privately why nothing was done. Autocomplete gets no suggestions instead.
async fn refuse(responder: &Responder<'_>, refusal: RefusalText) -> Result<(), RestError> {
    if responder.handle.is_typing {
        return responder.suggest(&[]).await;
    }
    responder.send_private(note(Tone::Refusal, refusal)).await
}

/// Makes the messages for a card of one line.
pub fn note(tone: Tone, text: String) -> Vec<Message> {
    messages(Card { tone, lines: vec![Style::Plain.line(text)], ..Card::default() }, None)
}

/// Applies the rate limit, defers if need be, runs the request and sends what it gives. Fails if
/// Discord does not take a reply.
async fn run_request(
    bot: &Bot,
    responder: &Responder<'_>,
    incoming: Incoming,
) -> Result<(), RestError> {
    let Incoming { user, mut request, focused, uploads, may_post } = incoming;
    let handle = responder.handle;
    let now = Timestamp::now();
    let activity = if handle.is_typing { Activity::Typing } else { Activity::Acting };
    if !locked(&bot.throttle).admits(user, activity, responder.arrived.into_std()) {
        return refuse(responder, say!(handle.language, "discord-too-fast")).await;
    }
    if handle.is_typing {
        let suggestions = bot.engine.suggest(&request, focused.as_deref().unwrap_or_default(), now);
        let suggestions =
            timeout_at(responder.arrived + SLOW, suggestions).await.unwrap_or_default();
        return responder.suggest(&suggestions).await;
    }

    let age = locked(&bot.lateness).age_of(handle.id, now);
    if age > LATE || !uploads.is_empty() {
        // If Discord won't take it, the user has seen the command fail, so it must not act.
        responder.defer().await?;
        if age > WINDOW {
            locked(&bot.lateness).note_accepted_late(handle.id, now);
        }
    }
    for upload in uploads {
        if let Err(refusal) = attach_upload(bot, upload, &mut request, handle.language).await {
            return refuse(responder, refusal).await;
        }
    }
    let deadline = responder.arrived + SLOW.saturating_sub(age);
    let prepared =
        deferring_at(deadline, responder, prepare(bot, handle, &request, may_post)).await;
    deliver(bot, responder, prepared).await?;
    parked::notify_and_unpark(bot, responder, &request, may_post).await
}

/// Downloads an uploaded file into the request's options. Fails if it is too large or cannot be
/// fetched.
async fn attach_upload(
    bot: &Bot,
    upload: Upload,
    request: &mut Request,
    language: Language,
) -> Result<(), RefusalText> {
    let _permit = bot.downloads.acquire().await;
    let fetched = bot.rest.download(&upload.url, upload.most_bytes).await;
    let bytes = fetched
        .map_err(|_| say!(language, "discord-upload-failed", name = upload.name))?
        .ok_or_else(|| upload.too_large(language))?;
    if let Input::Command { options, .. } = &mut request.input {
        options.push((upload.option, Value::File(File { name: upload.name, bytes })));
    }
    Ok(())
}

/// Runs `work`, and defers the reply if it is not done by `deadline`. By then the work can't be
/// called off, so it goes on even if Discord refuses the deferral.
async fn deferring_at<T>(
    deadline: Instant,
    responder: &Responder<'_>,
    work: impl Future<Output = T>,
) -> T {
    let mut work = pin!(work);
    match timeout_at(deadline, &mut work).await {
        Ok(done) => done,
        Err(_) => tokio::join!(work, responder.defer()).0,
    }
}

/// What to send, once the engine has run the request.
#[derive(Default)]
struct Prepared {
    public: Vec<Message>,
    /// The outbox's copy of `public`.
    public_id: Option<OutboxId>,
    private: Vec<Message>,
    form: Option<Form>,
    /// `public` must go as a plain message. Anybody can read the options above a public reply.
    hides_command: bool,
    /// The interaction had already acted.
    is_repeat: bool,
}

/// Runs the request in the engine, and turns its cards into messages.
///
/// Unless the bot `may_post` here, it tells the caller of a card that cannot go as a reply.
async fn prepare(
    bot: &Bot,
    handle: &InteractionHandle,
    request: &Request,
    may_post: bool,
) -> Prepared {
    let compose = async |card: Option<Card>, campaign_id| match card {
        Some(card) => {
            let card = without_large_files(card, handle);
            compose(&bot.engine, card, campaign_id, handle.file_limit).await
        }
        None => Vec::new(),
    };
    match bot.engine.handle(request, Some(handle.id.get()), Timestamp::now()).await {
        Handled::Duplicate => Prepared { is_repeat: true, ..Prepared::default() },
        Handled::Refused(card) => Prepared { private: messages(card, None), ..Prepared::default() },
        Handled::Done(mut done) => {
            let Reply { public, private, hides_command, .. } = &mut done.reply;
            if *hides_command && public.is_some() && !may_post {
                let warning = say!(handle.language, "discord-cannot-post");
                private.get_or_insert_default().add(Style::Strong, warning);
            }
            let campaign_id = done.campaign.map_or(0, |campaign| campaign.id);
            Prepared {
                hides_command: done.reply.hides_command,
                public: compose(done.reply.public, campaign_id).await,
                public_id: done.public_id,
                private: compose(done.reply.private, campaign_id).await,
                form: done.reply.form,
                is_repeat: false,
            }
        }
    }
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

/// Turns a card into messages, and draws its map. A map that can't be drawn or attached is
/// described in words.
pub async fn compose(
    engine: &Engine,
    mut card: Card,
    campaign_id: CampaignId,
    file_limit: usize,
) -> Vec<Message> {
    let mut picture = None;
    if let Some(map) = card.map.take() {
        let alt_text = map.alt_text();
        match engine.draw(&map, campaign_id).await.filter(|png| png.len() <= file_limit) {
            Some(png) => picture = Some(Picture { png, alt_text }),
            None => card.add(Style::Plain, alt_text),
        }
    }
    messages(card, picture)
}

/// Sends what was prepared. A public card that can't go as a reply is left to the outbox.
async fn deliver(
    bot: &Bot,
    responder: &Responder<'_>,
    prepared: Prepared,
) -> Result<(), RestError> {
    let Prepared { mut public, public_id, mut private, form, hides_command, is_repeat } = prepared;
    let language = responder.handle.language;
    if is_repeat && !responder.is_deferred() {
        return Ok(());
    }
    if let Some(form) = form {
        if responder.is_deferred() {
            return refuse(responder, say!(language, "discord-form-late")).await;
        }
        return responder.open_form(&form).await;
    }
    let first = public.first().or(private.first());
    if first.is_some_and(|it| it.attachments.iter().any(|file| file.data.len() > HEAVY_BYTES)) {
        responder.defer().await.ok();
    }

    if responder.is_deferred() || public.is_empty() || hides_command {
        if private.is_empty() {
            let key = if public.is_empty() { "discord-done" } else { "discord-done-in-channel" };
            private = note(Tone::Success, say!(language, key));
        }
        if let Some(public_id) = public_id {
            bot.engine.release(public_id);
            public.clear();
        }
        responder.send_private(private).await?;
        return responder.send_public(&public).await;
    }
    let announced = responder.send_public(&public).await;
    match public_id {
        Some(public_id) if announced.is_ok() => bot.engine.delivered(public_id),
        Some(public_id) => bot.engine.release(public_id),
        None => {}
    }
    announced.and(responder.send_private(private).await)
}

#[cfg(test)]
mod tests {
    use axum::{Json, Router, routing::post};
    use serenity::model::id::{ApplicationId, InteractionId};

    use super::*;
    use crate::{config::BotToken, discord::rest::Rest};

    #[tokio::test]
    async fn a_panic_in_the_shell_is_answered_in_private_with_an_incident_code() {
        let (heard, mut bodies) = tokio::sync::mpsc::unbounded_channel();
        let record = async move |Json(body): Json<serde_json::Value>| heard.send(body).unwrap();
        let discord = Router::new().route("/api/v10/interactions/41/t/callback", post(record));
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let api = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, discord).into_future());
        let rest = Rest::new(&BotToken::read("t").unwrap(), Some(&api)).unwrap();
        let handle = InteractionHandle {
            id: InteractionId::new(41),
            application: ApplicationId::new(1),
            token: "t".into(),
            language: Language::En,
            file_limit: 0,
            is_typing: false,
        };

        catching_panics(&Responder::new(&rest, &handle), async { panic!("a bug") }).await.unwrap();
        let reply = bodies.try_recv().unwrap();
        assert_eq!(reply["data"]["flags"], 64);
        assert!(reply["data"]["embeds"][0]["description"].as_str().unwrap().contains("41"));
    }
}
