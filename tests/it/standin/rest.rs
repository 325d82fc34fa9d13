//! The REST API, and the ways in which it can fail.

use std::sync::Arc;

use axum::{
    Json,
    body::to_bytes,
    extract::{FromRequest, Multipart, Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    APPLICATION, DiscordState, Message, MessageKind, Shared, TOKEN,
    channel::{BOT_ROLE, USUAL_PERMISSIONS},
    contract::{self, require},
    number,
    user::{bot_message, bot_user, snowflake},
    with,
};

const USUAL_FILE_LIMIT: usize = 10 << 20;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An HTTP status, and Discord's own code.
    Error(u16, u32),
    /// A 429, with the seconds to wait.
    Limit(f64),
    /// Likewise, for all calls but replies.
    GlobalLimit(f64),
    /// The call takes effect, and its headers allow no more for so many seconds.
    Spent(f64),
    /// The call never gets a response.
    Hang,
    /// The call takes effect, but its response is a 502.
    LoseResponse,
}

pub struct PlannedFault {
    pub pattern: String,
    pub times: usize,
    pub fault: Fault,
}

struct Sent {
    body: Value,
    files: Vec<(String, Vec<u8>)>,
    wants_message: bool,
}

fn error(status: u16, code: u32) -> Response {
    let status = StatusCode::from_u16(status).expect("a test names a real status");
    (status, Json(json!({ "code": code, "message": status.to_string() }))).into_response()
}

pub async fn serve(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let call = format!("{} {}", request.method(), request.uri().path().replace("/api/v10", ""));
    let wants_message = request.uri().query().is_some_and(|it| it.contains("with_response=true"));
    let authorization = request.headers().get(header::AUTHORIZATION).cloned();
    // A bot that is killed leaves half a request.
    let Some(sent) = receive(request).await else { return error(400, 50109) };
    let fault = shared.change(|state| {
        state.calls.push(call.clone());
        let planned =
            state.faults.iter_mut().find(|it| it.times > 0 && call.contains(&it.pattern))?;
        planned.times -= 1;
        Some(planned.fault)
    });
    match fault {
        Some(Fault::Error(status, code)) => return error(status, code),
        Some(Fault::Limit(seconds) | Fault::GlobalLimit(seconds)) => {
            let global = matches!(fault, Some(Fault::GlobalLimit(_)));
            let body =
                json!({ "message": "Rate limited", "retry_after": seconds, "global": global });
            let wait = [(header::RETRY_AFTER, seconds.ceil().to_string())];
            return (StatusCode::TOO_MANY_REQUESTS, wait, Json(body)).into_response();
        }
        Some(Fault::Hang) => return std::future::pending().await,
        Some(Fault::LoseResponse | Fault::Spent(_)) | None => {}
    }
    let response = shared.change(|state| {
        if let Some(id) = call.strip_prefix("GET /files/") {
            if authorization.is_some() {
                state.violations.push("the token went to a file server".into());
            }
            return state
                .files
                .get(&number(&id.into()))
                .cloned()
                .ok_or(StatusCode::NOT_FOUND)
                .into_response();
        }
        if authorization.is_none_or(|it| it != format!("Bot {TOKEN}")) {
            return error(401, 0);
        }
        route(&shared, state, &call, Sent { wants_message, ..sent }).unwrap_or_else(|broken| {
            state.violations.push(format!("{call}: {broken}"));
            error(400, 50035)
        })
    });
    match fault {
        Some(Fault::Spent(seconds)) => {
            let reset = ("x-ratelimit-reset-after", seconds.to_string());
            ([("x-ratelimit-remaining", "0".to_owned()), reset], response).into_response()
        }
        Some(_) => error(502, 0),
        None => response,
    }
}

async fn receive(request: Request) -> Option<Sent> {
    let kind = request.headers().get(header::CONTENT_TYPE);
    let mut sent = Sent { body: Value::Null, files: Vec::new(), wants_message: false };
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = to_bytes(request.into_body(), usize::MAX).await.ok()?;
        sent.body = serde_json::from_slice(&bytes).unwrap_or_default();
        return Some(sent);
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    while let Some(field) = form.next_field().await.ok()? {
        match (field.file_name().map(String::from), field.bytes().await.ok()?) {
            (Some(name), bytes) => sent.files.push((name, bytes.into())),
            (None, bytes) => sent.body = serde_json::from_slice(&bytes).unwrap_or_default(),
        }
    }
    Some(sent)
}

type Routed = Result<Response, Box<dyn std::error::Error>>;

fn route(shared: &Shared, state: &mut DiscordState, call: &str, sent: Sent) -> Routed {
    let id = |token: &str| number(&token.trim_start_matches("itoken-").into());
    let body = match call.split('/').collect::<Vec<_>>()[..] {
        ["GET ", "gateway"] | ["GET ", "gateway", "bot"] => json!({
            "url": format!("ws://{}/gateway", shared.address),
            "shards": state.shards,
            "session_start_limit": {
                "total": 1000, "remaining": 1000_usize.saturating_sub(state.logins),
                "reset_after": 3_600_000, "max_concurrency": 1,
            },
        }),
        ["GET ", "oauth2", "applications", "@me"] => {
            with(json!({ "id": APPLICATION.to_string(), "name": "Ulric" }), &state.application)
        }
        ["GET ", "users", "@me"] => bot_user(),
        ["GET ", "guilds", _, "members", _] => json!({ "roles": [BOT_ROLE] }),
        ["GET ", "guilds", server, "roles"] => json!([
            { "id": server, "permissions": "0" },
            { "id": BOT_ROLE, "permissions": USUAL_PERMISSIONS.to_string() },
        ]),
        ["GET ", "channels", channel] => state.channel(id(channel)).json(),
        ["PUT ", "applications", application, "commands"] if id(application) == APPLICATION => {
            contract::commands(&sent.body)?;
            state.commands = contract::items(&sent.body).cloned().collect();
            state.commands.iter().map(|it| json!({ "id": "901", "name": it["name"] })).collect()
        }
        ["POST ", "interactions", interaction, token, "callback"]
            if id(interaction) == id(token) =>
        {
            return callback(state, id(token), sent);
        }
        ["POST ", "webhooks", _, token] => follow(state, id(token), MessageKind::FollowUp, sent)?,
        ["PATCH ", "webhooks", _, token, "messages", "@original"] => {
            follow(state, id(token), MessageKind::Edit, sent)?
        }
        ["POST ", "channels", channel, "messages"] => match state.channel(id(channel)).refusal() {
            Some((status, code)) => return Ok(error(status, code)),
            None => post(state, id(channel), sent)?,
        },
        ["PATCH ", "channels", _, "messages", message] => {
            contract::edit(&sent.body, &sent.files)?;
            require(
                state.current.get(&id(message)).is_none_or(|it| !it.private),
                "it is a channel's",
            )?;
            match state.edit_message(id(message), &sent.body, sent.files) {
                Some(edited) => bot_message(edited.id, edited.channel),
                None => return Ok(error(404, 10008)),
            }
        }
        ["DELETE ", "channels", _, "messages", message] => {
            let is_gone = state.current.remove(&id(message)).is_none();
            return Ok(if is_gone {
                error(404, 10008)
            } else {
                StatusCode::NO_CONTENT.into_response()
            });
        }
        _ => return Err("no such route".into()),
    };
    Ok(Json(body).into_response())
}

fn callback(state: &mut DiscordState, id: u64, sent: Sent) -> Routed {
    let Sent { body, files, wants_message } = sent;
    let Some(interaction) = state.interactions.get(&id) else { return Ok(error(404, 10062)) };
    if interaction.answered {
        return Ok(error(400, 40060));
    }
    let (data, mut made) = (body["data"].clone(), bot_message(snowflake(0), interaction.channel));
    if !state.skips_checks {
        contract::callback(interaction.kind, &body)?;
        let needs_message = matches!(number(&body["type"]), 6 | 7);
        require(!needs_message || interaction.clicked.is_some(), "only a click has a message")?;
        if body["type"] == 4 {
            made = show(state, id, MessageKind::Reply, Sent { body: data, files, wants_message })?;
        } else if let (Some(7), Some(clicked)) = (body["type"].as_u64(), interaction.clicked) {
            contract::edit(&data, &files)?;
            let edited = state
                .edit_message(clicked, &data, files)
                .ok_or("the test clicked no real message")?;
            state.messages.push(Message {
                kind: MessageKind::Update,
                interaction: Some(id),
                ..edited
            });
        }
    }
    let interaction = state.interactions.get_mut(&id).ok_or("it was there")?;
    interaction.answered = true;
    interaction.is_deferred = body["type"] == 5;
    interaction.listener.take().map(|listener| listener.send(body));
    let with_message =
        || Json(json!({ "resource": { "type": 4, "message": made } })).into_response();
    Ok(if wants_message { with_message() } else { StatusCode::NO_CONTENT.into_response() })
}

fn follow(
    state: &mut DiscordState,
    id: u64,
    kind: MessageKind,
    sent: Sent,
) -> Result<Value, Box<dyn std::error::Error>> {
    let interaction =
        state.interactions.get_mut(&id).filter(|it| it.answered).ok_or("no first reply")?;
    let was_deferred = std::mem::take(&mut interaction.is_deferred);
    require(
        was_deferred == (kind == MessageKind::Edit),
        "an edit ends a deferral, and follow-ups come after",
    )?;
    show(state, id, kind, sent)
}

fn show(
    state: &mut DiscordState,
    id: u64,
    kind: MessageKind,
    Sent { body, files, .. }: Sent,
) -> Result<Value, Box<dyn std::error::Error>> {
    let interaction = &state.interactions[&id];
    contract::message(&body, &files, interaction.file_limit)?;
    require(
        kind != MessageKind::Edit || body["flags"].is_null(),
        "an edit can't change who sees it",
    )?;
    let private = kind == MessageKind::Edit || body["flags"] == 64;
    let (own, channel) = (snowflake(0), interaction.channel);
    state.add_message(Message {
        id: own,
        kind,
        channel,
        interaction: Some(id),
        private,
        body,
        files,
    });
    Ok(bot_message(own, channel))
}

fn post(
    state: &mut DiscordState,
    channel: u64,
    sent: Sent,
) -> Result<Value, Box<dyn std::error::Error>> {
    let Sent { body, files, .. } = sent;
    let id = snowflake(0);
    contract::message(&body, &files, USUAL_FILE_LIMIT)?;
    require(body["flags"].is_null(), "only an interaction's answer can be private")?;
    require(body["enforce_nonce"] == true, "a post can be retried safely")?;
    let nonce = body["nonce"].as_str().ok_or("a post has a nonce")?.to_owned();
    if !state.nonces.contains_key(&nonce) {
        state.add_message(Message {
            id,
            kind: MessageKind::Post,
            channel,
            interaction: None,
            private: false,
            body,
            files,
        });
    }
    Ok(state.nonces.entry(nonce).or_insert_with(|| bot_message(id, channel)).clone())
}
