//! The bot: interactions become requests, and replies become messages.

mod allowance;
mod answer;
mod chores;
mod courier;
mod gateway;
mod interaction;
mod lateness;
mod logs;
mod markup;
mod message;
mod parked;
mod pulse;
mod registration;
mod responder;
mod rest;
mod watchdog;

use std::{
    io::Write,
    sync::{Arc, Mutex, atomic::AtomicBool},
    time::Duration,
};

use serde::Serialize;
use tokio::{
    sync::{RwLock, Semaphore, SetOnce},
    time::timeout,
};

pub use self::pulse::Pulse;
use self::{allowance::Throttle, lateness::Lateness, parked::Notices, rest::Rest};
use crate::{
    config::Config,
    engine::{Engine, OpenError, locked},
    language::Language,
    view::text::say,
};

/// Together they fit in the ten seconds that Docker gives before it kills.
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
const TIME_TO_POST: Duration = Duration::from_secs(2);
const TIME_TO_LOG_OUT: Duration = Duration::from_secs(1);
/// Each download is held in memory.
const DOWNLOADS_AT_ONCE: usize = 4;

/// Why the bot can't run. Each has a text of one line, `host-{kind}`.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Trouble {
    NoToken,
    WrongToken,
    Unreachable { cause: String },
    NoLogins { minutes: u64 },
    Closed { code: u16 },
    Database { cause: String },
}

impl From<OpenError> for Trouble {
    fn from(error: OpenError) -> Self {
        Self::Database { cause: error.to_string() }
    }
}

struct Bot {
    engine: Engine,
    rest: Rest,
    throttle: Mutex<Throttle>,
    lateness: Mutex<Lateness>,
    notices: Mutex<Notices>,
    downloads: Semaphore,
    connected: Arc<AtomicBool>,
    /// Each interaction holds it to read. Stopping takes it to write, and so waits for them.
    open: RwLock<()>,
    stopping: SetOnce<()>,
}

fn rest(config: &Config) -> Result<Rest, Trouble> {
    let token = config.token.as_ref().ok_or(Trouble::NoToken)?;
    Rest::new(token, config.discord_api.as_deref())
        .map_err(|error| Trouble::Unreachable { cause: error.to_string() })
}

/// Asks Discord whose token this is, with no login, and gives the line with its invite link.
pub async fn introduce(config: &Config, language: Language) -> Result<String, Trouble> {
    Ok(gateway::introduction(&gateway::application(&rest(config)?, 1).await?, language))
}

/// Runs until the host stops it or Discord turns it away. `language` is the host's.
pub async fn run(config: Config, language: Language) -> Result<(), Trouble> {
    let fatal_close = logs::start(config.log);
    let stop_asked = stop_asked();
    let (rest, engine) = (rest(&config)?, Engine::open(&config.database).await?);
    let bot = Arc::new(Bot {
        notices: Mutex::new(Notices::new(engine.campaigns_with_parked().await)),
        rest,
        engine,
        throttle: Mutex::new(Throttle::new(config.commands_per_minute)),
        lateness: Mutex::default(),

        downloads: Semaphore::new(DOWNLOADS_AT_ONCE),
        connected: Arc::default(),
        open: RwLock::default(),
        stopping: SetOnce::new(),
    });
    let pulse = Pulse::beside(&config.database);
    let (mut shards, mut courier) = (None, None);
    let serve = async {
        let application = gateway::application(&bot.rest, gateway::TRIES_AT_START).await?;
        writeln!(std::io::stdout(), "{}", gateway::introduction(&application, language)).ok();
        let mut client = gateway::client(&bot).await?;
        shards = Some(client.shard_manager.clone());
        courier = Some(tokio::spawn(courier::run(bot.clone())));
        tokio::spawn(gateway::register(bot.clone(), application.id));
        tokio::select! {
            trouble = gateway::listen(&mut client) => Err(trouble),
            never = chores::run(&bot, &config, &pulse) => match never {},
        }
    };
    let ending = tokio::select! {
        () = stop_asked => Ok(()),
        &code = fatal_close.wait() => Err(Trouble::Closed { code }),
        ending = serve => ending,
    };

    pulse.stop();
    let _closed = timeout(TIME_TO_ANSWER, bot.open.write()).await;
    bot.stopping.set(()).ok();
    if let Some(courier) = courier {
        timeout(TIME_TO_POST, courier).await.ok();
    }
    bot.engine.close().await;
    if let (Ok(()), Some(shards)) = (&ending, shards) {
        timeout(TIME_TO_LOG_OUT, shards.shutdown_all()).await.ok();
        tracing::info!("{}", say!(language, "host-stopped"));
    }
    ending
}

/// Listens from the call on, so that a signal during start-up is not fatal.
#[cfg(unix)]
fn stop_asked() -> impl Future<Output = ()> {
    use tokio::signal::unix::{SignalKind, signal};
    let [terminate, interrupt] = [SignalKind::terminate(), SignalKind::interrupt()].map(|kind| {
        let mut listener = signal(kind).ok();
        async move { listener.as_mut()?.recv().await }
    });
    async {
        tokio::select! {
            Some(()) = terminate => {}
            Some(()) = interrupt => {}
            else => std::future::pending().await,
        }
    }
}

#[cfg(not(unix))]
async fn stop_asked() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
