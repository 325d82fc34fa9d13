//! The gateway's side of logging in, resuming and hanging up.

use std::sync::Arc;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{APPLICATION, Shared, TOKEN, number, user::bot_user, with};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

#[derive(Clone, Copy, Debug)]
pub enum Hangup {
    Code(u16),
    NoCode,
    /// The connection drops with no goodbye.
    Cut,
}

pub enum GatewayAction {
    Dispatch(&'static str, Value),
    HangUp(Hangup),
}

pub async fn accept(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    if take_one(&mut shared.state().hung_connections) {
        return std::future::pending().await;
    }
    upgrade.on_upgrade(async move |socket| drop(serve_socket(&shared, socket).await))
}

fn take_one(count: &mut usize) -> bool {
    count.checked_sub(1).map(|left| *count = left).is_some()
}

async fn serve_socket(shared: &Shared, mut socket: WebSocket) -> Result<(), axum::Error> {
    let text = |frame: Value| Message::text(frame.to_string());
    let (actions, mut queued) = mpsc::unbounded_channel();
    let mut sequence = 0;
    socket.send(text(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }))).await?;
    loop {
        tokio::select! {
            frame = socket.recv() => {
                let Some(frame) = frame else { return Ok(()) };
                let Message::Text(frame) = frame? else { continue };
                let frame: Value = serde_json::from_str(&frame).unwrap_or_default();
                match number(&frame["op"]) {
                    1 => socket.send(text(json!({ "op": 11 }))).await?,
                    2 | 6 if take_one(&mut shared.state().hung_logins) => {}
                    2 | 6 => {
                        sequence = number(&frame["d"]["seq"]);
                        log_in(shared, &frame["d"], &actions);
                    }
                    _ => {}
                }
            }
            Some(action) = queued.recv() => match action {
                GatewayAction::Dispatch(name, data) => {
                    sequence += 1;
                    socket.send(text(json!({ "op": 0, "s": sequence, "t": name, "d": data }))).await?;
                }
                GatewayAction::HangUp(Hangup::Cut) => return Ok(()),
                GatewayAction::HangUp(Hangup::NoCode) => socket.send(Message::Close(None)).await?,
                GatewayAction::HangUp(Hangup::Code(code)) => {
                    socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await?;
                }
            }
        }
    }
}

/// Answers an Identify or a Resume. A session's id is its shard's number.
fn log_in(shared: &Shared, login: &Value, actions: &mpsc::UnboundedSender<GatewayAction>) {
    let resumes = login["session_id"].is_string();
    let shard = number(if resumes { &login["session_id"] } else { &login["shard"][0] });
    let server = |id: &u64| json!({ "id": id.to_string(), "unavailable": true });
    let servers: Vec<_> = shared.state().servers.iter().map(server).collect();
    let ready = json!({
        "v": 10, "user": with(bot_user(), &shared.state().own_user), "guilds": servers, "session_id": shard.to_string(),
        "resume_gateway_url": format!("ws://{}/gateway", shared.address),
        "application": { "id": APPLICATION.to_string(), "flags": 0 },
    });
    shared.change(|state| {
        *(if resumes { &mut state.resumes } else { &mut state.logins }) += 1;
        if !resumes {
            state.intents = number(&login["intents"]);
        }
        let refusal = if login["token"] != format!("Bot {TOKEN}") {
            Some(Hangup::Code(4004))
        } else if number(&login["intents"]) & PRIVILEGED_INTENTS != 0 {
            Some(Hangup::Code(4014))
        } else if !resumes && number(&login["shard"][1]) != state.shards {
            Some(Hangup::Code(4011))
        } else {
            state.refuse_logins
        };
        let action = match refusal {
            Some(how) => GatewayAction::HangUp(how),
            None if resumes => GatewayAction::Dispatch("RESUMED", json!({})),
            None => GatewayAction::Dispatch("READY", ready),
        };
        actions.send(action).ok();
        if refusal.is_none() {
            state.sockets.insert(shard, actions.clone());
        }
    });
}
