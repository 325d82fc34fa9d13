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

use super::{APPLICATION, Shared, TOKEN, number, seat::bot_user};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

#[derive(Clone, Copy, Debug)]
pub enum Hangup {
    Code(u16),
    NoCode,
    /// The connection drops with no goodbye.
    Cut,
}

pub enum Order {
    Dispatch(&'static str, Value),
    HangUp(Hangup),
}

pub async fn accept(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| drop(converse(&shared, socket).await))
}

async fn converse(shared: &Shared, mut socket: WebSocket) -> Result<(), axum::Error> {
    let text = |frame: Value| Message::text(frame.to_string());
    let (orders, mut ordered) = mpsc::unbounded_channel();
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
                    2 | 6 => {
                        sequence = number(&frame["d"]["seq"]);
                        admit(shared, &frame["d"], &orders);
                    }
                    _ => {}
                }
            }
            Some(order) = ordered.recv() => match order {
                Order::Dispatch(name, data) => {
                    sequence += 1;
                    socket.send(text(json!({ "op": 0, "s": sequence, "t": name, "d": data }))).await?;
                }
                Order::HangUp(Hangup::Cut) => return Ok(()),
                Order::HangUp(Hangup::NoCode) => socket.send(Message::Close(None)).await?,
                Order::HangUp(Hangup::Code(code)) => {
                    socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await?;
                }
            }
        }
    }
}

/// Answers an Identify or a Resume. A session's id is its shard's number.
fn admit(shared: &Shared, login: &Value, orders: &mpsc::UnboundedSender<Order>) {
    let resumes = login["session_id"].is_string();
    let shard = number(if resumes { &login["session_id"] } else { &login["shard"][0] });
    let ready = json!({
        "v": 10, "user": bot_user(), "guilds": [], "session_id": shard.to_string(),
        "resume_gateway_url": format!("ws://{}/gateway", shared.address),
        "application": { "id": APPLICATION.to_string(), "flags": 0 },
    });
    shared.change(|world| {
        *(if resumes { &mut world.resumes } else { &mut world.logins }) += 1;
        let refusal = if login["token"] != format!("Bot {TOKEN}") {
            Some(Hangup::Code(4004))
        } else if number(&login["intents"]) & PRIVILEGED_INTENTS != 0 {
            Some(Hangup::Code(4014))
        } else if !resumes && number(&login["shard"][1]) != world.shards {
            Some(Hangup::Code(4011))
        } else {
            world.turn_away
        };
        let order = match refusal {
            Some(how) => Order::HangUp(how),
            None if resumes => Order::Dispatch("RESUMED", json!({})),
            None => Order::Dispatch("READY", ready),
        };
        orders.send(order).ok();
        if refusal.is_none() {
            world.sockets.insert(shard, orders.clone());
        }
    });
}
