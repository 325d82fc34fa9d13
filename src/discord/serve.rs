//! Serves one interaction: runs its request in the engine, then sends the reply.

use std::{panic::AssertUnwindSafe, pin::pin, sync::Arc, time::Duration};

use jiff::Timestamp;
use serenity::FutureExt;
use tokio::time::{Instant, timeout, timeout_at};

use super::{
    Bot,
    compose::note,
    interaction::{Incoming, InteractionHandle, RefusalText, Upload},
    lateness::LATE,
    locked, parked,
    reply::{self, Origin},
    responder::Responder,
    rest::RestError,
    rewording,
    throttle::Activity,
};
use crate::{
    language::Language,
    ui::{
        card::Tone,
        file::File,
        map::MOST_PICTURE_BYTES,
        request::{Input, Request, Value},
        texts::say,
    },
};

/// An interaction that has no reply ready at this age is deferred.
const SLOW: Duration = Duration::from_millis(2000);
/// How long an import waits for others. Its interaction can be answered for 15 minutes.
const LONGEST_QUEUE: Duration = Duration::from_mins(10);

/// Runs an interaction and replies to it. A reply that Discord does not take is logged.
pub async fn interaction(
    bot: &Arc<Bot>,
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
        if failure.is_rejection() {
            refuse(&responder, say!(handle.language, "discord-rejected")).await.ok();
        }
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

/// Applies the rate limit, defers if need be, runs the request and sends what it gives. Fails if
/// Discord does not take a reply.
async fn run_request(
    bot: &Arc<Bot>,
    responder: &Responder<'_>,
    incoming: Incoming,
) -> Result<(), RestError> {
    let Incoming { user, mut request, focused, uploads, to_reword, obstacle, clicked } = incoming;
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
        if age > LATE {
            locked(&bot.lateness).note_accepted_late(handle.id, now);
        }
    }
    let is_import = uploads.iter().any(|upload| upload.most_bytes > MOST_PICTURE_BYTES);
    let importing =
        if is_import { Some(timeout(LONGEST_QUEUE, bot.importing.lock()).await) } else { None };
    if let Some(Err(_)) = importing {
        return refuse(responder, say!(handle.language, "discord-import-busy")).await;
    }
    for upload in uploads {
        if let Err(refusal) = attach_upload(bot, upload, &mut request, handle.language).await {
            return refuse(responder, refusal).await;
        }
    }
    if let Some(message) = to_reword {
        let Some(id) = rewording::button_for(bot, &request.place, message).await else {
            return refuse(responder, say!(handle.language, "discord-no-post")).await;
        };
        request.input = Input::Press(id);
    }
    let deadline = responder.arrived + SLOW.saturating_sub(age);
    let obstacle = obstacle.or_else(|| locked(&bot.parked).obstacle_at(&request.place));
    let origin = Origin { channel: request.place.channel.clone(), obstacle, clicked };
    let work = async {
        let handled = bot.engine.handle(&request, Some(handle.id.get()), Timestamp::now()).await;
        reply::prepare(bot, handle, &origin, handled, bot.engine.campaign_id_at(&request.place))
            .await
    };
    let prepared = deferring_at(deadline, responder, work).await;
    if prepared.is_repeat && !responder.is_deferred() {
        return Ok(());
    }
    let (opens_form, may_follow_up) = (prepared.form.is_some(), prepared.may_show_command);
    reply::deliver(bot, responder, &origin, prepared).await?;
    // Nothing can follow a box.
    if opens_form {
        return Ok(());
    }
    parked::attend(bot, responder, &request, obstacle, may_follow_up).await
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
    let fetched = bot.rest.download(&upload.url, upload.size, upload.most_bytes).await;
    let bytes = fetched
        .map_err(|_| say!(language, "discord-upload-failed", name = upload.name))?
        .ok_or_else(|| upload.too_large(language))?;
    if let Input::Command { options, .. } | Input::SheetIn { options, .. } = &mut request.input {
        options.push((upload.option, Value::File(Arc::new(File { name: upload.name, bytes }))));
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
