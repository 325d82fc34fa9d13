//! Logging in, and the events that come after.

use std::sync::{Arc, atomic::Ordering};

use serde::Deserialize;
use serenity::{
    async_trait,
    client::{Client, ClientBuilder, Context, RawEventHandler},
    gateway::GatewayError,
    http::{LightMethod, Route},
    model::{
        Permissions,
        application::CurrentApplicationInfo,
        event::Event,
        gateway::{BotGateway, GatewayIntents},
        id::ApplicationId,
    },
};

use super::{
    Bot, RunError, chat, interaction,
    registration::registration,
    rest::{Rest, RestError, TIMEOUT, retry},
    serve, watchdog, welcome,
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

/// Asks Discord which application the token belongs to. Fails if the token is wrong or Discord
/// can't be reached.
pub async fn application(rest: &Rest, tries: usize) -> Result<CurrentApplicationInfo, RunError> {
    Ok(retry(tries, || rest.get(Route::Oauth2ApplicationCurrent)).await?)
}

/// Writes the line that names the bot and gives its invite link.
pub fn introduction(application: &CurrentApplicationInfo, language: Language) -> String {
    let permissions = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::EMBED_LINKS
        | Permissions::ATTACH_FILES
        | Permissions::READ_MESSAGE_HISTORY;
    let link = format!(
        "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        application.id,
        permissions.bits()
    );
    say!(language, "host-introduction", name = application.name, link = link)
}

/// Registers all commands in one bulk overwrite, and logs a failure. It does not wait for `ready`,
/// which fires again at each login.
pub async fn register(bot: Arc<Bot>, application_id: ApplicationId) {
    #[derive(Deserialize)]
    struct Registered {
        name: String,
        id: String,
    }
    let commands = registration(commands::all());
    let call = (LightMethod::Put, Route::Commands { application_id });
    match retry(TRIES_TO_REGISTER, || bot.rest.send(call, &commands, &[], TIMEOUT * 3)).await {
        Ok(answer) => {
            tracing::info!("registered {} commands", commands.len());
            let registered: Vec<Registered> = answer.read().unwrap_or_default();
            bot.command_ids.set(registered.into_iter().map(|it| (it.name, it.id)).collect()).ok();
        }
        Err(failure) => tracing::error!("the commands were not registered: {failure}"),
    }
}

/// Builds the gateway client, and starts its watchdog. Fails if Discord can't be reached, the token
/// is wrong or too few logins are left.
pub async fn client(bot: &Arc<Bot>) -> Result<Client, RunError> {
    let gateway: BotGateway = retry(TRIES_AT_START, || bot.rest.get(Route::GatewayBot)).await?;
    let logins = gateway.session_start_limit;
    if logins.remaining < SPARE_LOGINS {
        return Err(RunError::NoLogins { minutes: logins.reset_after.div_ceil(60_000) });
    }
    // Interactions come whatever the intents. These tell of joining a server, and of who has posted.
    let intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES;
    let builder = ClientBuilder::new_with_http(bot.rest.gateway_http(), intents);
    let client = builder.raw_event_handler(Listener(bot.clone())).await.map_err(run_error)?;
    // If its own request for the address failed, the builder took the real Discord's.
    *client.ws_url.lock().await = gateway.url;
    watchdog::watch(client.shard_manager.clone(), bot.connected.clone());
    tokio::spawn(watchdog::pace_logins(client.ws_url.clone()));
    Ok(client)
}

/// Stays connected, with as many shards as Discord asks for, and returns the first fatal error.
pub async fn listen(client: &mut Client) -> RunError {
    let mut tries = 1..TRIES_AT_START;
    loop {
        match client.start_autosharded().await {
            Err(serenity::Error::Http(_)) if tries.next().is_some() => {
                tokio::time::sleep(TIMEOUT / 4).await;
            }
            Err(error) => return run_error(error),
            Ok(()) => return RunError::Closed { code: 1000 },
        }
    }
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
        welcome::observe(&self.0, context.shard_id, &event).await;
        chat::observe(&self.0, &event).await;
        let read = match event {
            Event::InteractionCreate(event) => interaction::read(event.interaction),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                tracing::warn!("an interaction could not be parsed");
                interaction::read_unparsed(&event.value)
            }
            Event::Ready(_) | Event::Resumed(_) => {
                tracing::info!("shard {} is connected", context.shard_id);
                self.0.connected.store(true, Ordering::Relaxed);
                None
            }
            _ => None,
        };
        if let Some((handle, incoming)) = read {
            serve::interaction(&self.0, handle, incoming).await;
        }
    }
}
