//! Logging in, and the events that come after.

use std::{collections::HashMap, sync::Arc};

use serde::Deserialize;
use serenity::{
    async_trait,
    client::{Client, ClientBuilder, Context, RawEventHandler},
    gateway::{GatewayError, ShardManager},
    http::{LightMethod, Route},
    model::{
        event::Event,
        gateway::{BotGateway, GatewayIntents},
        id::ApplicationId,
    },
};

use super::{
    Bot, RunError, chat, interaction,
    payload::Payload,
    permissions,
    registration::registration,
    rest::{Rest, RestError, TIMEOUT, retry},
    serve,
    watchdog::{self, Logins},
    welcome,
};
use crate::{commands, language::Language, ui::texts::say};

/// Lasts from half a minute to a minute, for a host that starts the bot before its network.
pub const TRIES_AT_START: usize = 7;
/// Lasts about two hours. The commands of the last start go on working meanwhile.
const TRIES_TO_REGISTER: usize = 20;
/// With fewer logins left today, the bot does not start. A supervisor that restarts a failing bot
/// must not use them all up.
const SPARE_LOGINS: u64 = 20;

impl From<RestError> for RunError {
    fn from(failure: RestError) -> Self {
        match failure {
            RestError::Refused { status: 401, .. } => Self::WrongToken,
            other => Self::Unreachable { cause: other.to_string() },
        }
    }
}

/// What the bot uses of its application's settings.
#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    name: String,
    /// If it is set, Discord sends interactions there and not to the bot.
    interactions_endpoint_url: Option<String>,
}

impl Application {
    /// Asks Discord which application the token belongs to. Fails if the token is wrong or Discord
    /// can't be reached.
    pub async fn of(rest: &Rest, tries: usize) -> Result<Self, RunError> {
        Ok(retry(tries, || rest.get(Route::Oauth2ApplicationCurrent)).await?)
    }

    /// Writes the line that names the bot and gives its invite link.
    pub fn introduction(&self, language: Language) -> String {
        let link = format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.id,
            permissions::all().bits()
        );
        say!(language, "host-introduction", name = self.name, link = link)
    }

    /// Says so if its settings keep commands from reaching the bot.
    pub fn fault(&self, language: Language) -> Option<String> {
        let has_endpoint = self.interactions_endpoint_url.as_ref().is_some_and(|it| !it.is_empty());
        has_endpoint.then(|| say!(language, "host-endpoint"))
    }
}

/// Registers all commands in one bulk overwrite, and returns the id of each by its name.
pub async fn register(
    rest: &Rest,
    application_id: ApplicationId,
    tries: usize,
) -> Result<HashMap<String, String>, RestError> {
    #[derive(Deserialize)]
    struct Registered {
        name: String,
        id: String,
    }
    let commands = registration(commands::all());
    let call = (LightMethod::Put, Route::Commands { application_id });
    let answer = retry(tries, || rest.send(call, &commands, &[], TIMEOUT * 3)).await?;
    Ok(answer.read::<Vec<Registered>>()?.into_iter().map(|it| (it.name, it.id)).collect())
}

/// Registers the commands, and logs a failure. It does not wait for `ready`, which fires again at
/// each login.
pub async fn register_at_start(bot: Arc<Bot>, application_id: ApplicationId) {
    match register(&bot.rest, application_id, TRIES_TO_REGISTER).await {
        Ok(ids) => {
            tracing::info!("registered {} commands", ids.len());
            bot.command_ids.set(ids).ok();
        }
        Err(failure) => tracing::error!("the commands were not registered: {failure}"),
    }
}

/// Asks where the gateway is. Fails if Discord can't be reached, the token is wrong or too few
/// logins are left.
pub async fn find(rest: &Rest) -> Result<BotGateway, RunError> {
    let gateway: BotGateway = retry(TRIES_AT_START, || rest.get(Route::GatewayBot)).await?;
    let logins = &gateway.session_start_limit;
    if logins.remaining < SPARE_LOGINS {
        return Err(RunError::NoLogins { minutes: logins.reset_after.div_ceil(60_000) });
    }
    Ok(gateway)
}

/// Stays connected, with as many shards as Discord asks for, and returns the first fatal error.
/// It keeps the shards in use in `shards`.
///
/// serenity waits for a handshake for ever, so a client whose handshake hangs is replaced.
pub async fn listen(
    bot: &Arc<Bot>,
    gateway: &BotGateway,
    shards: &mut Option<Arc<ShardManager>>,
) -> RunError {
    let mut logins = Logins::default();
    loop {
        let mut client = match client(bot, gateway).await {
            Ok(client) => client,
            Err(error) => return run_error(error),
        };
        let manager = shards.insert(client.shard_manager.clone());
        let _watching = watchdog::watch(manager.clone(), bot.connection.clone());
        let address = client.ws_url.clone();
        let pacing =
            logins.pace_until_one_hangs(address.clone().lock_owned().await, bot.connection.clone());
        tokio::select! {
            paced = tokio::spawn(pacing) => logins = paced.unwrap_or_default(),
            ended = client.start_shards(gateway.shards.max(1)) => {
                return ended.map_or_else(run_error, |()| RunError::Closed { code: 1000 });
            }
        }
        tracing::warn!("the gateway's handshake hangs; connecting again");
        tokio::spawn(watchdog::retire(manager.clone(), address));
    }
}

async fn client(bot: &Arc<Bot>, gateway: &BotGateway) -> serenity::Result<Client> {
    // Interactions come whatever the intents. These tell of joining a server, and of who has posted.
    let intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES;
    let builder = ClientBuilder::new_with_http(bot.rest.gateway_http(), intents);
    let client = builder.raw_event_handler(Listener(bot.clone())).await?;
    // If its own request for the address failed, the builder took the real Discord's.
    client.ws_url.lock().await.clone_from(&gateway.url);
    Ok(client)
}

fn run_error(error: serenity::Error) -> RunError {
    use serenity::Error::Gateway;
    match error {
        Gateway(GatewayError::InvalidAuthentication) => RunError::WrongToken,
        Gateway(GatewayError::InvalidGatewayIntents) => RunError::Closed { code: 4013 },
        Gateway(GatewayError::DisallowedGatewayIntents) => RunError::Closed { code: 4014 },
        other => RunError::Unreachable { cause: other.to_string() },
    }
}

/// Receives the gateway's events. It is a raw handler, because no other sees an interaction that
/// serenity could not parse.
struct Listener(Arc<Bot>);

#[async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, context: Context, event: Event) {
        if let Some(payload) = Payload::of(&event) {
            drop(event);
            if let Some((handle, incoming)) = interaction::read(&payload) {
                serve::interaction(&self.0, handle, incoming).await;
            }
            return;
        }
        if ends_handshake(&event) {
            tracing::info!("shard {} is connected", context.shard_id);
            self.0.connection.note_handshake_done();
        }
        welcome::observe(&self.0, context.shard_id, &event).await;
        chat::observe(&self.0, &event).await;
    }
}

fn ends_handshake(event: &Event) -> bool {
    match event {
        Event::Ready(_) | Event::Resumed(_) => true,
        Event::Unknown(event) => matches!(event.kind.as_str(), "READY" | "RESUMED"),
        _ => false,
    }
}
