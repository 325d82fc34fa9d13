//! A user in a channel, and the interactions that they can send.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::{SystemTime, UNIX_EPOCH},
};

use serde_json::{Value, json};

use super::{
    APPLICATION, Message, StandIn,
    channel::{Channel, USUAL_PERMISSIONS},
    contract::items,
    number,
};

const LONG_AGO: &str = "2020-02-02T00:00:00Z";

/// Makes a new id, dated this many milliseconds ago.
pub fn snowflake(age_ms: i64) -> u64 {
    static SERIAL: AtomicU64 = AtomicU64::new(0);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("it is after 1970").as_millis();
    let made = (now as i64 - 1_420_070_400_000 - age_ms).cast_unsigned();
    made << 22 | (SERIAL.fetch_add(1, Ordering::Relaxed) % (1 << 22))
}

fn user(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": format!("user{id}"), "bot": id == APPLICATION })
}

pub fn bot_user() -> Value {
    user(APPLICATION)
}

pub fn bot_message(id: u64, channel: u64) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": bot_user(),
        "type": 0, "content": "", "timestamp": LONG_AGO, "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    })
}

#[derive(Clone, Copy)]
pub struct TestUser<'a> {
    pub discord: &'a StandIn,
    pub user: u64,
    pub server: u64,
    pub channel: u64,
    /// Discord's number for the channel's type.
    pub channel_type: u8,
    /// The id of the channel's category, or of a thread's channel.
    pub parent: u64,
    pub locale: &'static str,
    pub permissions: u64,
    pub bot_permissions: u64,
    /// How long its interactions take to arrive.
    pub delay_ms: i64,
}

impl StandIn {
    pub fn user(&self, user: u64, channel: u64) -> TestUser<'_> {
        let Channel { kind, parent, bot_permissions, .. } = self.state().channel(channel);
        TestUser {
            discord: self,
            user,
            server: 1,
            channel,
            channel_type: kind,
            parent,
            locale: "es-ES",
            permissions: USUAL_PERMISSIONS,
            bot_permissions,
            delay_ms: 0,
        }
    }

    /// Hosts a file. The id is the value for an attachment option.
    pub fn upload(&self, bytes: &[u8]) -> String {
        let id = snowflake(0);
        self.state().files.insert(id, bytes.to_vec());
        id.to_string()
    }
}

impl TestUser<'_> {
    /// Builds a slash command, with each option typed as the bot registered it.
    pub fn command(&self, path: &str, options: &[(&str, &str)]) -> Value {
        self.interaction(2, self.command_data(path, options, false))
    }

    /// Builds an autocomplete for the last of the options.
    pub fn typing(&self, path: &str, options: &[(&str, &str)]) -> Value {
        self.interaction(4, self.command_data(path, options, true))
    }

    pub fn press(&self, id: &str) -> Value {
        self.interaction(3, json!({ "custom_id": id, "component_type": 2 }))
    }

    /// Builds a tap on a message's first control whose label starts like this.
    pub fn tap_on(&self, message: &Message, label: &str) -> Option<Value> {
        let mut payload = self.interaction(3, message.tap(label)?);
        let clicked = &mut payload["message"];
        clicked["id"] = message.id.to_string().into();
        clicked["flags"] = if message.private { 64 } else { 0 }.into();
        for part in ["embeds", "components"] {
            clicked[part] = message.body[part].clone();
        }
        Some(payload)
    }

    /// Builds the use of a message's own menu, on one that somebody wrote.
    pub fn on_message(&self, name: &str, author: u64, text: &str) -> Value {
        self.on_message_with_id(name, snowflake(0), author, text)
    }

    pub fn on_message_with_id(&self, name: &str, id: u64, author: u64, text: &str) -> Value {
        let mut message = bot_message(id, self.channel);
        (message["author"], message["content"]) = (user(author), text.into());
        let resolved = json!({ "messages": { id.to_string(): message } });
        self.interaction(2, json!({ "id": "902", "name": name, "type": 3, "target_id": id.to_string(), "resolved": resolved }))
    }

    /// Builds an ordinary message, as it comes to the bot: without its text.
    pub fn message(&self) -> Value {
        let mut message = bot_message(snowflake(0), self.channel);
        (message["author"], message["guild_id"]) =
            (user(self.user), self.server.to_string().into());
        message
    }

    /// Sends an ordinary message, and returns it.
    pub fn chat(&self) -> Value {
        let message = self.message();
        self.discord.announce("MESSAGE_CREATE", &message);
        message
    }

    /// Fills in the paste box that this reply opened.
    pub fn submit(&self, reply: &Value, text: &str) -> Value {
        let id = &reply["data"]["components"][0]["components"][0]["custom_id"];
        let row =
            json!({ "type": 1, "components": [{ "type": 4, "custom_id": id, "value": text }] });
        self.interaction(5, json!({ "custom_id": reply["data"]["custom_id"], "components": [row] }))
    }

    fn command_data(&self, path: &str, options: &[(&str, &str)], typing: bool) -> Value {
        fn named<'a>(mut list: impl Iterator<Item = &'a Value>, name: &str) -> &'a Value {
            list.find(|it| it["name"] == name).unwrap_or_else(|| panic!("{name} is not registered"))
        }
        let state = self.discord.state();
        let (name, subcommand) = path.split_once(' ').map_or((path, None), |it| (it.0, Some(it.1)));
        let top = named(state.commands.iter(), name);
        let registered = subcommand.map_or(top, |name| named(items(&top["options"]), name));
        let mut resolved = json!({});
        let mut given = Vec::new();
        for (index, &(name, text)) in options.iter().enumerate() {
            let kind = number(&named(items(&registered["options"]), name)["type"]);
            let value =
                if matches!(kind, 4 | 5) { text.parse().expect("it is JSON") } else { json!(text) };
            let id = number(&value);
            match kind {
                6 => resolved["users"][text] = user(id),
                11 => {
                    let url = format!("{}/files/{id}", self.discord.api());
                    resolved["attachments"][text] = json!({
                        "id": text, "filename": "upload.txt", "size": state.files[&id].len(),
                        "url": url, "proxy_url": url,
                    });
                }
                _ => {}
            }
            let focused = typing && index + 1 == options.len();
            given.push(json!({ "name": name, "type": kind, "value": value, "focused": focused }));
        }
        if let Some(name) = subcommand {
            given = vec![json!({ "name": name, "type": 1, "options": given })];
        }
        json!({ "id": "901", "name": name, "type": 1, "options": given, "resolved": resolved })
    }

    fn interaction(&self, kind: u8, data: Value) -> Value {
        let id = snowflake(self.delay_ms);
        let channel = self.channel.to_string();
        let mut payload = json!({
            "id": id.to_string(), "token": format!("itoken-{id}"), "type": kind, "data": data,
            "application_id": APPLICATION.to_string(), "version": 1, "entitlements": [],
            "guild_id": self.server.to_string(), "channel_id": channel,
            "channel": { "id": channel, "type": self.channel_type, "parent_id": self.parent.to_string() },
            "member": {
                "user": user(self.user), "permissions": self.permissions.to_string(),
                "roles": [], "joined_at": LONG_AGO, "deaf": false, "mute": false, "flags": 0,
            },
            "locale": self.locale, "app_permissions": self.bot_permissions.to_string(),
            "attachment_size_limit": 10 << 20,
        });
        if kind == 3 {
            payload["message"] = bot_message(snowflake(0), self.channel);
        }
        payload
    }
}
