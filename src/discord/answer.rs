//! An interaction's way to the game and back: commit, then answer.

use std::{panic::AssertUnwindSafe, pin::pin, time::Duration};

use jiff::Timestamp;
use serenity::FutureExt;
use tokio::time::{Instant, timeout_at};

use super::{
    Bot,
    allowance::Use,
    interaction::{Asked, Objection, Ticket, Upload},
    locked,
    message::{Message, Picture, messages},
    parked,
    responder::{Responder, WINDOW},
    rest::Failure,
};
use crate::{
    commands::exchange::{Form, Input, Request, Value},
    engine::{Engine, Handled, ParcelId},
    game::CampaignId,
    language::Language,
    view::{
        card::{Card, File, Style, Tone},
        text::say,
    },
};

/// Older than this on arrival, an interaction may be past answering.
const LATE: Duration = Duration::from_millis(1500);
/// With no answer ready at this age, it is deferred.
const SLOW: Duration = Duration::from_millis(2000);
/// More than this may not go up within the first reply's time.
const HEAVY_BYTES: usize = 512 << 10;

pub async fn answer(bot: &Bot, ticket: Ticket, asked: Result<Asked, Objection>) {
    let responder = Responder::new(&bot.rest, &ticket);
    let outcome = match (asked, bot.open.try_read()) {
        (Err(objection), _) => refuse(&responder, objection).await,
        (_, Err(_)) => refuse(&responder, say!(ticket.language, "discord-stopping")).await,
        (Ok(asked), Ok(_open)) => surviving(&responder, serve(bot, &responder, asked)).await,
    };
    if let Err(failure) = outcome {
        tracing::warn!(interaction = %ticket.id, "Discord did not take a reply: {failure}");
    }
}

/// The engine catches the game's panics. This is for the shell's own.
async fn surviving(
    responder: &Responder<'_>,
    work: impl Future<Output = Result<(), Failure>>,
) -> Result<(), Failure> {
    let Ok(outcome) = AssertUnwindSafe(work).catch_unwind().await else {
        let incident = responder.ticket.id.to_string();
        tracing::error!(incident, "answering an interaction panicked");
        return refuse(
            responder,
            say!(responder.ticket.language, "discord-panic", code = incident),
        )
        .await;
    };
    outcome
}

async fn refuse(responder: &Responder<'_>, objection: Objection) -> Result<(), Failure> {
    if responder.ticket.is_typing {
        return responder.suggest(&[]).await;
    }
    responder.whisper(note(Tone::Refusal, objection)).await
}

pub fn note(tone: Tone, text: String) -> Vec<Message> {
    messages(Card { tone, lines: vec![Style::Plain.line(text)], ..Card::default() }, None)
}

async fn serve(bot: &Bot, responder: &Responder<'_>, asked: Asked) -> Result<(), Failure> {
    let Asked { user, mut request, focused, uploads, may_post } = asked;
    let (ticket, now) = (responder.ticket, Timestamp::now());
    let purpose = if ticket.is_typing { Use::Typing } else { Use::Acting };
    if !locked(&bot.throttle).admits(user, purpose, responder.arrived.into_std()) {
        return refuse(responder, say!(ticket.language, "discord-too-fast")).await;
    }
    if ticket.is_typing {
        let hints = bot.engine.suggest(&request, focused.as_deref().unwrap_or_default(), now);
        let hints = timeout_at(responder.arrived + SLOW, hints).await.unwrap_or_default();
        return responder.suggest(&hints).await;
    }

    let age = locked(&bot.lateness).of(ticket.id, now);
    if age > LATE || !uploads.is_empty() {
        // If Discord won't take it, the user has seen the command fail, so it must not act.
        responder.defer().await?;
        if age > WINDOW {
            locked(&bot.lateness).disproved(ticket.id, now);
        }
    }
    for upload in uploads {
        if let Err(objection) = fetch(bot, upload, &mut request, ticket.language).await {
            return refuse(responder, objection).await;
        }
    }
    let deadline = responder.arrived + SLOW.saturating_sub(age);
    let ready = deferring_at(deadline, responder, prepare(bot, ticket, &request)).await;
    deliver(bot, responder, ready).await?;
    parked::attend(bot, responder, &request, may_post).await
}

async fn fetch(
    bot: &Bot,
    upload: Upload,
    request: &mut Request,
    language: Language,
) -> Result<(), Objection> {
    let _turn = bot.downloads.acquire().await;
    let fetched = bot.rest.download(&upload.url, upload.most_bytes).await;
    let bytes = fetched
        .map_err(|_| say!(language, "discord-upload-failed", name = upload.name))?
        .ok_or_else(|| upload.too_large(language))?;
    if let Input::Command { options, .. } = &mut request.input {
        options.push((upload.option, Value::File(File { name: upload.name, bytes })));
    }
    Ok(())
}

/// By the deadline the work can't be called off, so it goes on whatever Discord says.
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

/// What is left to send, once the game has had its say.
#[derive(Default)]
struct Ready {
    public: Vec<Message>,
    parcel: Option<ParcelId>,
    private: Vec<Message>,
    form: Option<Form>,
    is_repeat: bool,
}

async fn prepare(bot: &Bot, ticket: &Ticket, request: &Request) -> Ready {
    let compose = async |card: Option<Card>, campaign| match card {
        Some(card) => {
            let card = without_large_files(card, ticket);
            compose(&bot.engine, card, campaign, ticket.file_limit).await
        }
        None => Vec::new(),
    };
    match bot.engine.handle(request, Some(ticket.id.get()), Timestamp::now()).await {
        Handled::Duplicate => Ready { is_repeat: true, ..Ready::default() },
        Handled::Refused(card) => Ready { private: messages(card, None), ..Ready::default() },
        Handled::Done(done) => {
            let campaign = done.table.map_or(0, |table| table.id);
            Ready {
                public: compose(done.reply.public, campaign).await,
                parcel: done.parcel,
                private: compose(done.reply.private, campaign).await,
                form: done.reply.form,
                is_repeat: false,
            }
        }
    }
}

fn without_large_files(mut card: Card, ticket: &Ticket) -> Card {
    let limit = ticket.file_limit;
    for file in card.files.extract_if(.., |file| file.bytes.len() > limit) {
        let (name, kib) = (file.name, limit / 1024);
        let excuse = say!(ticket.language, "discord-file-too-large", name = name, kib = kib);
        card.lines.push(Style::Strong.line(excuse));
    }
    card
}

/// A map that can't be drawn or attached is told in words.
pub async fn compose(
    engine: &Engine,
    mut card: Card,
    campaign: CampaignId,
    file_limit: usize,
) -> Vec<Message> {
    let mut picture = None;
    if let Some(scene) = card.map.take() {
        let alt_text = scene.alt_text();
        match engine.draw(&scene, campaign).await.filter(|png| png.len() <= file_limit) {
            Some(png) => picture = Some(Picture { png, alt_text }),
            None => card.add(Style::Plain, alt_text),
        }
    }
    messages(card, picture)
}

async fn deliver(bot: &Bot, responder: &Responder<'_>, ready: Ready) -> Result<(), Failure> {
    let Ready { mut public, parcel, mut private, form, is_repeat } = ready;
    let language = responder.ticket.language;
    if is_repeat && !responder.is_deferred() {
        return Ok(());
    }
    if let Some(form) = form {
        if responder.is_deferred() {
            return refuse(responder, say!(language, "discord-form-late")).await;
        }
        return responder.open(&form).await;
    }
    let first = public.first().or(private.first());
    if first.is_some_and(|it| it.attachments.iter().any(|file| file.data.len() > HEAVY_BYTES)) {
        responder.defer().await.ok();
    }

    if responder.is_deferred() || public.is_empty() {
        if private.is_empty() {
            let key = if public.is_empty() { "discord-done" } else { "discord-done-in-channel" };
            private = note(Tone::Success, say!(language, key));
        }
        if let Some(parcel) = parcel {
            bot.engine.release(parcel);
            public.clear();
        }
        responder.whisper(private).await?;
        return responder.announce(&public).await;
    }
    let announced = responder.announce(&public).await;
    match parcel {
        Some(parcel) if announced.is_ok() => bot.engine.delivered(parcel),
        Some(parcel) => bot.engine.release(parcel),
        None => {}
    }
    announced.and(responder.whisper(private).await)
}

#[cfg(test)]
mod tests {
    use axum::{Json, Router, routing::post};
    use serenity::model::id::{ApplicationId, InteractionId};

    use super::*;
    use crate::{config::Token, discord::rest::Rest};

    #[tokio::test]
    async fn a_panic_in_the_shell_is_answered_in_private_with_an_incident_code() {
        let (heard, mut bodies) = tokio::sync::mpsc::unbounded_channel();
        let record = async move |Json(body): Json<serde_json::Value>| heard.send(body).unwrap();
        let discord = Router::new().route("/api/v10/interactions/41/t/callback", post(record));
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let api = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, discord).into_future());
        let rest = Rest::new(&Token::read("t").unwrap(), Some(&api)).unwrap();
        let ticket = Ticket {
            id: InteractionId::new(41),
            application: ApplicationId::new(1),
            token: "t".into(),
            language: Language::En,
            file_limit: 0,
            is_typing: false,
        };

        surviving(&Responder::new(&rest, &ticket), async { panic!("a bug") }).await.unwrap();
        let reply = bodies.try_recv().unwrap();
        assert_eq!(reply["data"]["flags"], 64);
        assert!(reply["data"]["embeds"][0]["description"].as_str().unwrap().contains("41"));
    }
}
