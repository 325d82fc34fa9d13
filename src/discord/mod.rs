//! The bot: interactions become requests, and replies become messages.

mod chat;
mod clicked;
mod compose;
mod delivery;
mod doctor;
mod gateway;
mod interaction;
mod lateness;
mod limiter;
mod liveness;
mod logs;
mod markup;
mod message;
mod parked;
mod payload;
mod periodic;
mod permissions;
mod posted;
mod registration;
mod reply;
mod responder;
mod rest;
mod rewording;
mod serve;
mod throttle;
mod upkeep;
mod watchdog;
mod welcome;

use std::{
    collections::{HashMap, HashSet},
    io::Write,
    sync::{Arc, Mutex},
    time::Duration,
};

use serenity::model::id::{GuildId, ShardId};
use tokio::{
    sync::{RwLock, Semaphore, SetOnce},
    time::timeout,
};

pub use self::{
    doctor::{Finding, TrialRun, examine},
    liveness::LivenessFile,
};
use self::{
    gateway::Application, lateness::Lateness, parked::ParkedTracker, rest::Rest,
    throttle::Throttle, upkeep::Upkeep, watchdog::Connection,
};
use crate::{
    config::Config,
    engine::{Engine, OpenError, locked},
    language::Language,
    ui::texts::{HasText, Text, args, say},
};

/// This and the next two are the steps of stopping. Together they fit in the ten seconds that
/// Docker gives before it kills.
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
const TIME_TO_POST: Duration = Duration::from_secs(2);
const TIME_TO_LOG_OUT: Duration = Duration::from_secs(1);
/// The bound on downloads under way, since each is held in memory.
const DOWNLOADS_AT_ONCE: usize = 4;

/// Why the bot can't run. Each has a text of one line, `host-{kind}`.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RunError {
    NoToken,
    WrongToken,
    Unreachable { cause: String },
    NoLogins { minutes: u64 },
    Closed { code: u16 },
    Database { cause: String },
}

impl HasText for RunError {
    fn text(&self) -> Text {
        use RunError::*;
        let args = match self {
            Unreachable { cause } | Database { cause } => args!(cause),
            NoLogins { minutes } => args!(minutes),
            Closed { code } => args!(code),
            NoToken | WrongToken => args!(),
        };
        Text::of("host", self, args)
    }
}

impl From<OpenError> for RunError {
    fn from(error: OpenError) -> Self {
        Self::Database { cause: error.to_string() }
    }
}

/// What the bot's tasks share.
struct Bot {
    engine: Engine,
    rest: Rest,
    throttle: Mutex<Throttle>,
    lateness: Mutex<Lateness>,
    parked: Mutex<ParkedTracker>,
    upkeep: Upkeep,
    servers_at_login: Mutex<HashMap<ShardId, HashSet<GuildId>>>,
    /// The id of each registered command, by its first word in English.
    command_ids: SetOnce<HashMap<String, String>>,
    downloads: Semaphore,
    /// Held from before a campaign's export is downloaded until it is imported.
    importing: tokio::sync::Mutex<()>,
    connection: Arc<Connection>,
    /// Each interaction holds this for reading. Stopping takes it for writing, which waits for
    /// those under way and turns new ones away.
    accepting: RwLock<()>,
    stopping: SetOnce<()>,
}

fn rest(config: &Config) -> Result<Rest, RunError> {
    let token = config.token.as_ref().ok_or(RunError::NoToken)?;
    Rest::new(token, config.discord_api.as_deref())
        .map_err(|error| RunError::Unreachable { cause: error.to_string() })
}

/// Runs the bot until the host stops it. Fails if it can't start, or Discord closes the gateway for
/// good. `language` is the host's.
pub async fn run(config: Config, language: Language) -> Result<(), RunError> {
    let fatal_close = logs::start(config.log);
    let stop_asked = stop_asked();
    let rest = rest(&config)?;
    let engine = Engine::open(&config.database).await?;
    let bot = Arc::new(Bot {
        parked: Mutex::new(ParkedTracker::new(engine.campaigns_with_parked().await)),
        rest,
        engine,
        throttle: Mutex::new(Throttle::new(config.commands_per_minute)),
        lateness: Mutex::default(),
        upkeep: Upkeep::default(),
        servers_at_login: Mutex::default(),
        command_ids: SetOnce::new(),
        downloads: Semaphore::new(DOWNLOADS_AT_ONCE),
        importing: tokio::sync::Mutex::default(),
        connection: Arc::default(),
        accepting: RwLock::default(),
        stopping: SetOnce::new(),
    });
    let liveness = LivenessFile::beside(&config.database);
    let mut shards = None;
    let mut delivery = None;
    let serve = async {
        let application = Application::of(&bot.rest, gateway::TRIES_AT_START).await?;
        writeln!(std::io::stdout(), "{}", application.introduction(language)).ok();
        if let Some(fault) = application.fault(language) {
            tracing::error!("{fault}");
        }
        let found = gateway::find(&bot.rest).await?;
        delivery = Some(tokio::spawn(delivery::run(bot.clone())));
        tokio::spawn(gateway::register_at_start(bot.clone(), application.id));
        tokio::select! {
            error = gateway::listen(&bot, &found, &mut shards) => Err(error),
            never = periodic::run(&bot, &config, &liveness) => match never {},
        }
    };
    let result = tokio::select! {
        () = stop_asked => Ok(()),
        &code = fatal_close.wait() => Err(RunError::Closed { code }),
        result = serve => result,
    };

    liveness.remove();
    let _closed = timeout(TIME_TO_ANSWER, bot.accepting.write()).await;
    bot.stopping.set(()).ok();
    if let Some(delivery) = delivery {
        timeout(TIME_TO_POST, delivery).await.ok();
    }
    bot.engine.close().await;
    if let (Ok(()), Some(shards)) = (&result, shards) {
        timeout(TIME_TO_LOG_OUT, shards.shutdown_all()).await.ok();
        tracing::info!("{}", say!(language, "host-stopped"));
    }
    result
}

/// Waits for SIGTERM or SIGINT. It listens from the call on, so that a signal during start-up still
/// stops the bot cleanly.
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
