//! A stand-in for Discord on loopback: its gateway, its REST API and its rules.
//!
//! It refuses what Discord would refuse, and fails the test that sent it. It uses nothing else in
//! the tests, so that a benchmark can include it by path.

mod channel;
mod contract;
mod gateway;
pub mod message;
mod rest;
mod user;

use std::{
    collections::{BTreeMap, HashMap},
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use axum::{Router, extract::DefaultBodyLimit, routing::get, serve::ListenerExt};
use serde_json::Value;
use tokio::{
    net::TcpListener,
    sync::{mpsc, oneshot, watch},
    task::JoinHandle,
    time::timeout,
};

pub use self::{
    gateway::Hangup,
    message::{Message, MessageKind},
    rest::Fault,
    user::{TestUser, snowflake},
};

pub const TOKEN: &str = "stand-in.s3cret";
pub const APPLICATION: u64 = 900;
/// The bound on every wait. Only a failing test reaches it.
pub const TIMEOUT: Duration = Duration::from_secs(40);

/// All that has happened, and what is set to go wrong.
#[derive(Default)]
pub struct DiscordState {
    /// What the bot has shown, oldest first.
    pub messages: Vec<Message>,
    /// The messages that are there now, as edits have left them, by id.
    pub current: BTreeMap<u64, Message>,
    /// The method and path of every REST call, failed ones too.
    pub calls: Vec<String>,
    pub commands: Vec<Value>,
    pub logins: usize,
    /// Of the latest login.
    pub intents: u64,
    pub resumes: usize,
    pub shards: u64,
    /// The servers that the bot is in when it logs in.
    pub servers: Vec<u64>,
    /// Closes the gateway in this way at each login or resume.
    pub refuse_logins: Option<Hangup>,
    /// How many of the next connections to the gateway are never answered.
    pub hung_connections: usize,
    /// And how many of the next logins.
    pub hung_logins: usize,
    /// Further fields of the application, and of the bot's own user at login.
    pub application: Value,
    pub own_user: Value,
    /// Takes first replies unread, so that a benchmark times the bot and not these checks.
    pub skips_checks: bool,
    channels: HashMap<u64, channel::Channel>,
    violations: Vec<String>,
    faults: Vec<rest::PlannedFault>,
    interactions: HashMap<u64, Interaction>,
    nonces: HashMap<String, Value>,
    files: HashMap<u64, Vec<u8>>,
    sockets: HashMap<u64, mpsc::UnboundedSender<gateway::GatewayAction>>,
}

struct Interaction {
    user: u64,
    options: Value,
    channel: u64,
    kind: u64,
    /// The message that was clicked.
    clicked: Option<u64>,
    file_limit: usize,
    answered: bool,
    /// Its first reply was a deferral, which has yet to be replaced.
    is_deferred: bool,
    listener: Option<oneshot::Sender<Value>>,
}

struct Shared {
    address: SocketAddr,
    state: Mutex<DiscordState>,
    changed: watch::Sender<()>,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, DiscordState> {
        self.state.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn change<T>(&self, change: impl FnOnce(&mut DiscordState) -> T) -> T {
        let outcome = change(&mut self.state());
        self.changed.send_replace(());
        outcome
    }
}

pub struct StandIn {
    shared: Arc<Shared>,
    server: JoinHandle<()>,
}

impl StandIn {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("loopback has a free port");
        let shared = Arc::new(Shared {
            address: listener.local_addr().expect("it is bound"),
            state: Mutex::new(DiscordState { shards: 1, ..DiscordState::default() }),
            changed: watch::Sender::new(()),
        });
        let router = Router::new()
            .route("/gateway", get(gateway::accept))
            .fallback(rest::serve)
            .layer(DefaultBodyLimit::disable())
            .with_state(shared.clone());
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        let server =
            tokio::spawn(async { axum::serve(listener, router).await.expect("it serves") });
        Self { shared, server }
    }

    /// Returns the value for `ULRIC_DISCORD_API`.
    pub fn api(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    pub fn state(&self) -> MutexGuard<'_, DiscordState> {
        self.shared.state()
    }

    /// Waits until `find` finds something.
    pub async fn find<T>(&self, what: &str, find: impl Fn(&DiscordState) -> Option<T>) -> T {
        let mut changes = self.shared.changed.subscribe();
        let search = async {
            loop {
                if let Some(found) = find(&self.state()) {
                    return found;
                }
                changes.changed().await.expect("the sender is ours");
            }
        };
        timeout(TIMEOUT, search).await.unwrap_or_else(|_| panic!("never happened: {what}"))
    }

    pub async fn until(&self, what: &str, holds: impl Fn(&DiscordState) -> bool) {
        self.find(what, |state| holds(state).then_some(())).await;
    }

    /// Waits for a message that has these words.
    pub async fn shown(&self, words: &str) -> Message {
        self.find(words, |state| state.showing(words).next().cloned()).await
    }

    /// Fails the next `times` calls whose method and path contain `pattern`.
    pub fn fail(&self, pattern: &str, times: usize, fault: Fault) {
        self.state().faults.push(rest::PlannedFault { pattern: pattern.to_owned(), times, fault });
    }

    pub fn clear_faults(&self) {
        self.state().faults.clear();
    }

    pub fn hang_up(&self, how: Hangup) {
        for (_, socket) in self.state().sockets.drain() {
            socket.send(gateway::GatewayAction::HangUp(how)).ok();
        }
    }

    /// Sends any other event down the gateway.
    pub fn announce(&self, name: &'static str, data: &Value) {
        const GUILD_MESSAGES: u64 = 1 << 9;
        if name == "MESSAGE_CREATE" && self.state().intents & GUILD_MESSAGES == 0 {
            return;
        }
        for socket in self.state().sockets.values() {
            socket.send(gateway::GatewayAction::Dispatch(name, data.clone())).ok();
        }
    }

    /// Sends an interaction down the gateway. The receiver gets the body of its first reply.
    pub fn dispatch(&self, payload: &Value) -> oneshot::Receiver<Value> {
        let (listener, reply) = oneshot::channel();
        let mut state = self.state();
        state.interactions.entry(number(&payload["id"])).or_insert(Interaction {
            user: number(&payload["member"]["user"]["id"]),
            options: payload["data"]["options"].clone(),
            channel: number(&payload["channel_id"]),
            kind: number(&payload["type"]),
            clicked: payload.get("message").map(|it| number(&it["id"])),
            file_limit: number(&payload["attachment_size_limit"]) as usize,
            answered: false,
            is_deferred: false,
            listener: Some(listener),
        });
        let shard = (number(&payload["guild_id"]) >> 22) % state.shards;
        if let Some(socket) = state.sockets.get(&shard) {
            socket
                .send(gateway::GatewayAction::Dispatch("INTERACTION_CREATE", payload.clone()))
                .ok();
        }
        reply
    }

    /// Sends an interaction, and returns the body of its first reply, whatever its kind.
    pub async fn callback(&self, payload: &Value) -> Value {
        let reply = timeout(TIMEOUT, self.dispatch(payload)).await.ok().and_then(Result::ok);
        reply.unwrap_or_else(|| {
            panic!("no reply to {}: {:?}", payload["data"], self.state().violations)
        })
    }

    /// Sends an interaction, and returns the message that replies to it, at once or after a
    /// deferral.
    pub async fn ask(&self, payload: &Value) -> Message {
        self.callback(payload).await;
        self.message_for(payload).await
    }

    pub async fn message_for(&self, payload: &Value) -> Message {
        let id = Some(number(&payload["id"]));
        let message =
            |state: &DiscordState| state.messages.iter().find(|it| it.interaction == id).cloned();
        self.find("an answer", message).await
    }
}

impl DiscordState {
    pub fn showing(&self, words: &str) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(move |message| message.text().contains(words))
    }

    pub fn count_calls(&self, pattern: &str) -> usize {
        self.calls.iter().filter(|call| call.contains(pattern)).count()
    }

    pub fn is_connected(&self) -> bool {
        self.sockets.values().filter(|socket| !socket.is_closed()).count() as u64 == self.shards
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        self.server.abort();
        let violations = std::mem::take(&mut self.state().violations);
        if std::thread::panicking() {
            let last: Vec<_> =
                self.state().messages.iter().rev().take(5).map(Message::text).collect();
            eprintln!("Newest messages: {last:#?}\nDiscord's rules broken: {violations:#?}");
        } else {
            assert!(violations.is_empty(), "Discord's rules broken: {violations:#?}");
        }
    }
}

/// Reads a number, or an id that comes as text. What is missing is 0.
fn number(value: &Value) -> u64 {
    value.as_u64().or_else(|| value.as_str()?.parse().ok()).unwrap_or_default()
}

/// Adds fields to an object.
fn with(mut object: Value, fields: &Value) -> Value {
    for (name, value) in fields.as_object().into_iter().flatten() {
        object[name] = value.clone();
    }
    object
}
