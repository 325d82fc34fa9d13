//! The welcome that a server gets when the bot joins it, once.

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serenity::model::{
    event::Event,
    guild::Guild,
    id::{ChannelId, GuildId, ShardId},
};

use super::{Bot, locked, message::messages, posted::post_message, rest::retry};
use crate::{language::Language, ui::screens::welcome::welcome};

/// A server that is there at login is new only if the bot was invited this recently, while it was stopped.
const RECENTLY: SignedDuration = SignedDuration::from_hours(48);
/// How many channels are tried, until one takes the message.
const MOST_CHANNELS: usize = 5;
const TRIES: usize = 3;
const TEXT_CHANNEL: u8 = 0;

/// The little that is needed of a server, so that it can be read even if serenity cannot read the rest.
#[derive(Deserialize)]
struct Server {
    id: GuildId,
    joined_at: Option<Timestamp>,
    preferred_locale: Option<String>,
    system_channel_id: Option<ChannelId>,
    #[serde(default)]
    channels: Vec<Channel>,
}

#[derive(Deserialize)]
struct Channel {
    id: ChannelId,
    r#type: u8,
    #[serde(default)]
    position: i64,
}

impl Server {
    fn of(guild: &Guild) -> Self {
        let channels = guild.channels.values();
        Self {
            id: guild.id,
            joined_at: Timestamp::from_second(guild.joined_at.unix_timestamp()).ok(),
            preferred_locale: Some(guild.preferred_locale.clone()),
            system_channel_id: guild.system_channel_id,
            channels: channels
                .map(|it| Channel {
                    id: it.id,
                    r#type: it.kind.into(),
                    position: it.position.into(),
                })
                .collect(),
        }
    }
}

/// Follows the bot's servers. Discord announces each at every login, and not only on joining.
pub async fn observe(bot: &Bot, shard: ShardId, event: &Event) {
    let server = match event {
        Event::Ready(it) => {
            locked(&bot.servers_at_login)
                .insert(shard, it.ready.guilds.iter().map(|it| it.id).collect());
            return;
        }
        Event::GuildDelete(it) if !it.guild.unavailable => {
            locked(&bot.servers_at_login).entry(shard).and_modify(|servers| {
                servers.remove(&it.guild.id);
            });
            return bot.engine.forget_welcome(&it.guild.id.to_string()).await;
        }
        Event::GuildCreate(it) => Ok(Server::of(&it.guild)),
        Event::Unknown(it) if it.kind == "GUILD_CREATE" => Server::deserialize(&it.value),
        _ => return,
    };
    let log = |error: &_| tracing::warn!("a server could not be read: {error}");
    let Ok(server) = server.inspect_err(log) else { return };
    let is_recent =
        server.joined_at.is_some_and(|at| at.duration_until(Timestamp::now()) < RECENTLY);
    // Each event has a task of its own, so a server that comes with the login may get here first.
    let is_new = is_recent
        || locked(&bot.servers_at_login).get(&shard).is_some_and(|it| !it.contains(&server.id));
    if is_new && bot.engine.claim_welcome(&server.id.to_string()).await {
        greet(bot, server).await;
    }
}

/// Posts in the server's own channel for notices, or else in the first that takes it.
async fn greet(bot: &Bot, mut server: Server) {
    // Most servers never set a language, and so count as English whatever they speak.
    let languages = match Language::of_locale(&server.preferred_locale.unwrap_or_default()) {
        Language::Es => &[Language::Es][..],
        Language::En => &[Language::Es, Language::En],
    };
    server
        .channels
        .retain(|it| it.r#type == TEXT_CHANNEL && Some(it.id) != server.system_channel_id);
    server.channels.sort_by_key(|channel| (channel.position, channel.id));
    let channels =
        server.system_channel_id.into_iter().chain(server.channels.iter().map(|it| it.id));
    let [message] = &messages(welcome(languages), None)[..] else { return };
    let nonce = server.id.to_string();
    for channel in channels.take(MOST_CHANNELS) {
        match retry(TRIES, || post_message(&bot.rest, channel, message, &nonce)).await {
            Ok(_) => return,
            Err(failure) => tracing::info!(%channel, "the welcome was not posted: {failure}"),
        }
    }
}
