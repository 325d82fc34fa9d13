//! A stand-in for Discord on loopback: its gateway, its REST API and its rules.
//!
//! It refuses what Discord would refuse, and fails the test that sent it. It uses nothing else in
//! the tests, so that a benchmark can include it by path.

mod contract;
mod gateway;
mod message;
mod rest;
mod seat;

use std::{
    collections::HashMap,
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
    message::{Message, Way},
    rest::Fault,
    seat::{Seat, snowflake},
};

pub const TOKEN: &str = "stand-in.s3cret";
pub const APPLICATION: u64 = 900;
/// The bound on every wait. Only a failing test reaches it.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// All that has happened, and what is set to go wrong.
#[derive(Default)]
pub struct World {
    /// What the bot has shown, oldest first.
    pub messages: Vec<Message>,
    /// The method and path of every REST call, failed ones too.
    pub calls: Vec<String>,
    pub commands: Vec<Value>,
    pub logins: usize,
    pub resumes: usize,
    pub shards: u64,
    /// Closes the gateway in this way at each login or resume.
    pub turn_away: Option<Hangup>,
    /// Takes first replies unread, so that a benchmark times the bot and not these checks.
    pub is_trusting: bool,
    violations: Vec<String>,
    faults: Vec<rest::Planned>,
    interactions: HashMap<u64, Interaction>,
    nonces: HashMap<String, Value>,
    files: HashMap<u64, Vec<u8>>,
    sockets: HashMap<u64, mpsc::UnboundedSender<gateway::Order>>,
}

struct Interaction {
    channel: u64,
    kind: u64,
    file_limit: usize,
    answered: bool,
    listener: Option<oneshot::Sender<Value>>,
}

struct Shared {
    address: SocketAddr,
    world: Mutex<World>,
    changed: watch::Sender<()>,
}

impl Shared {
    fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.world());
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
            world: Mutex::new(World { shards: 1, ..World::default() }),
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

    /// For `ULRIC_DISCORD_API`.
    pub fn api(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world()
    }

    /// Waits until `find` finds something.
    pub async fn find<T>(&self, what: &str, find: impl Fn(&World) -> Option<T>) -> T {
        let mut changes = self.shared.changed.subscribe();
        let search = async {
            loop {
                if let Some(found) = find(&self.world()) {
                    return found;
                }
                changes.changed().await.expect("the sender is ours");
            }
        };
        timeout(PATIENCE, search).await.unwrap_or_else(|_| panic!("never happened: {what}"))
    }

    pub async fn until(&self, what: &str, holds: impl Fn(&World) -> bool) {
        self.find(what, |world| holds(world).then_some(())).await;
    }

    /// Waits for a message that has these words.
    pub async fn shown(&self, words: &str) -> Message {
        self.find(words, |world| world.showing(words).next().cloned()).await
    }

    /// Fails the next `times` calls whose method and path contain `pattern`.
    pub fn fail(&self, pattern: &str, times: usize, fault: Fault) {
        self.world().faults.push(rest::Planned { pattern: pattern.to_owned(), times, fault });
    }

    pub fn mend(&self) {
        self.world().faults.clear();
    }

    pub fn hang_up(&self, how: Hangup) {
        for (_, socket) in self.world().sockets.drain() {
            socket.send(gateway::Order::HangUp(how)).ok();
        }
    }

    /// Sends an interaction down the gateway. The receiver gets the body of its first reply.
    pub fn dispatch(&self, payload: &Value) -> oneshot::Receiver<Value> {
        let (listener, reply) = oneshot::channel();
        let mut world = self.world();
        world.interactions.entry(number(&payload["id"])).or_insert(Interaction {
            channel: number(&payload["channel_id"]),
            kind: number(&payload["type"]),
            file_limit: number(&payload["attachment_size_limit"]) as usize,
            answered: false,
            listener: Some(listener),
        });
        let shard = (number(&payload["guild_id"]) >> 22) % world.shards;
        if let Some(socket) = world.sockets.get(&shard) {
            socket.send(gateway::Order::Dispatch("INTERACTION_CREATE", payload.clone())).ok();
        }
        reply
    }

    /// The body of the first reply, whatever its kind.
    pub async fn callback(&self, payload: &Value) -> Value {
        let reply = timeout(PATIENCE, self.dispatch(payload)).await.ok().and_then(Result::ok);
        reply.unwrap_or_else(|| {
            panic!("no reply to {}: {:?}", payload["data"], self.world().violations)
        })
    }

    /// The message that answers an interaction, at once or after a deferral.
    pub async fn ask(&self, payload: &Value) -> Message {
        self.callback(payload).await;
        self.answer_to(payload).await
    }

    pub async fn answer_to(&self, payload: &Value) -> Message {
        let id = Some(number(&payload["id"]));
        let answer = |world: &World| world.messages.iter().find(|it| it.interaction == id).cloned();
        self.find("an answer", answer).await
    }
}

impl World {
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
        let violations = std::mem::take(&mut self.world().violations);
        if std::thread::panicking() {
            eprintln!("Discord's rules broken: {violations:#?}");
        } else {
            assert!(violations.is_empty(), "Discord's rules broken: {violations:#?}");
        }
    }
}

/// Ids come as text and the rest as numbers. What is missing is 0.
fn number(value: &Value) -> u64 {
    value.as_u64().or_else(|| value.as_str()?.parse().ok()).unwrap_or_default()
}
