//! Works out the bot's permissions in a channel. Only an interaction comes with them.

use serde::Deserialize;
use serenity::{
    http::Route,
    model::{
        Permissions,
        id::{ChannelId, GuildId, UserId},
    },
};

use crate::discord::{
    payload, permissions,
    rest::{Rest, RestError},
};

#[derive(Deserialize)]
struct Channel {
    guild_id: GuildId,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
    #[serde(flatten)]
    place: payload::Channel,
}

#[derive(Deserialize)]
struct Overwrite {
    /// Of a role or a member.
    id: String,
    allow: Permissions,
    deny: Permissions,
}

#[derive(Deserialize)]
struct Role {
    id: String,
    permissions: Permissions,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<String>,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
}

/// Finds which of the invite's permissions the bot lacks in a channel.
pub async fn lacking(rest: &Rest, channel_id: ChannelId) -> Result<Permissions, RestError> {
    let mut channel: Channel = rest.get(Route::Channel { channel_id }).await?;
    // A thread has its parent's.
    if let Some(channel_id) = channel.place.thread_parent().and_then(|id| id.parse().ok()) {
        channel = rest.get(Route::Channel { channel_id }).await?;
    }
    let guild_id = channel.guild_id;
    let User { id: user_id } = rest.get(Route::UserMe).await?;
    let Member { roles: own } = rest.get(Route::GuildMember { guild_id, user_id }).await?;
    let roles: Vec<Role> = rest.get(Route::GuildRoles { guild_id }).await?;

    // The role that everybody has shares its server's id.
    let (everybody, itself) = ([guild_id.to_string()], [user_id.to_string()]);
    let held = roles.iter().filter(|role| everybody.contains(&role.id) || own.contains(&role.id));
    let mut granted: Permissions = held.map(|role| role.permissions).collect();
    if granted.contains(Permissions::ADMINISTRATOR) {
        return Ok(Permissions::empty());
    }
    for ids in [&everybody[..], &own, &itself] {
        let overwrites = || channel.permission_overwrites.iter().filter(|it| ids.contains(&it.id));
        granted -= overwrites().map(|it| it.deny).collect();
        granted |= overwrites().map(|it| it.allow).collect();
    }
    Ok(permissions::all() - granted)
}
