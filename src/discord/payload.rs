//! The fields of an interaction that the bot uses.
//!
//! serenity's own models refuse some of what Discord sends, such as an odd decoration on a user who
//! is merely mentioned. These read nothing that is not needed, so nothing else can spoil them.

use std::collections::HashMap;

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::Value;
use serenity::model::{
    Permissions,
    event::Event,
    id::{ApplicationId, ChannelId, InteractionId, MessageId, UserId},
};

/// Discord's numbers for the types of channel.
const THREADS: [u8; 3] = [10, 11, PRIVATE_THREAD];
const PRIVATE_THREAD: u8 = 12;

/// An interaction as JSON, whether or not serenity could parse it.
pub struct Payload {
    /// Discord's number for its type.
    pub kind: u64,
    json: Vec<u8>,
}

impl Payload {
    /// Returns `None` for any other event.
    pub fn of(event: &Event) -> Option<Self> {
        let (kind, json) = match event {
            Event::InteractionCreate(it) => {
                (u8::from(it.interaction.kind()).into(), serde_json::to_vec(&it.interaction))
            }
            Event::Unknown(it) if it.kind == "INTERACTION_CREATE" => {
                (it.value["type"].as_u64()?, serde_json::to_vec(&it.value))
            }
            _ => return None,
        };
        Some(Self { kind, json: json.ok()? })
    }

    /// Reads some of its fields. If it can't, it logs why.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        let log = |cause: &String| tracing::warn!("an interaction could not be read: {cause}");
        parse(&self.json).inspect_err(log).ok()
    }
}

/// Reads JSON from Discord. The error names the last field before the fault.
pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, String> {
    serde_json::from_slice(json).map_err(|error| describe(json, &error))
}

fn describe(json: &[u8], error: &serde_json::Error) -> String {
    let read = String::from_utf8_lossy(json.get(..error.column()).unwrap_or_default());
    match read.rsplit_once("\":").and_then(|(before, _)| before.rsplit('"').next()) {
        Some(field) if error.line() == 1 => format!("{field}: {error}"),
        _ => error.to_string(),
    }
}

/// Where to reply.
#[derive(Deserialize)]
pub struct Address {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(default)]
    pub locale: String,
    pub attachment_size_limit: Option<usize>,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub guild_id: Option<String>,
    pub channel_id: String,
    pub channel: Option<Channel>,
    pub member: Option<Member>,
    pub app_permissions: Option<Permissions>,
    /// The message that was clicked.
    pub message: Option<Message>,
    pub data: Data,
}

#[derive(Default, Deserialize)]
pub struct Channel {
    r#type: u8,
    parent_id: Option<String>,
    thread_metadata: Option<ThreadMetadata>,
}

#[derive(Deserialize)]
struct ThreadMetadata {
    #[serde(default)]
    locked: bool,
}

impl Channel {
    pub fn is_thread(&self) -> bool {
        THREADS.contains(&self.r#type)
    }

    pub fn is_private_thread(&self) -> bool {
        self.r#type == PRIVATE_THREAD
    }

    pub fn is_locked(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|thread| thread.locked)
    }

    /// Returns a thread's parent channel. On anything but a thread, `parent_id` is a category.
    pub fn thread_parent(&self) -> Option<&str> {
        self.parent_id.as_deref().filter(|_| self.is_thread())
    }
}

#[derive(Deserialize)]
pub struct Member {
    pub user: User,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

impl User {
    pub fn name(&self) -> &str {
        self.global_name.as_deref().unwrap_or(&self.username)
    }
}

/// What was typed or clicked. Each type of interaction fills in its own fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Data {
    pub name: String,
    pub options: Vec<CommandOption>,
    pub resolved: Resolved,
    /// The message whose own menu was used.
    pub target_id: Option<String>,
    pub custom_id: String,
    /// What was chosen in a menu.
    pub values: Option<Vec<String>>,
    /// The rows of a box that was filled in.
    pub components: Vec<Component>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    pub r#type: u8,
    #[serde(default)]
    pub value: Value,
    #[serde(default)]
    pub options: Vec<CommandOption>,
    #[serde(default)]
    pub focused: bool,
}

/// What the options name, by id.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub users: HashMap<String, User>,
    pub members: HashMap<String, NamedMember>,
    pub attachments: HashMap<String, Attachment>,
    pub messages: HashMap<String, Message>,
}

#[derive(Deserialize)]
pub struct NamedMember {
    pub nick: Option<String>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub filename: String,
    pub url: String,
    pub size: usize,
    /// Only a picture or a video has one.
    pub width: Option<u32>,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub channel_id: ChannelId,
    pub author: User,
    pub flags: Option<u64>,
    #[serde(default)]
    pub content: String,
    #[serde(default)]
    pub embeds: Vec<IgnoredAny>,
    #[serde(default)]
    pub attachments: Vec<Attachment>,
    #[serde(default)]
    pub components: Vec<Component>,
}

/// A row, or the button, menu or text box in one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Component {
    pub components: Vec<Component>,
    pub custom_id: Option<String>,
    pub style: Option<u8>,
    pub label: Option<String>,
    pub placeholder: Option<String>,
    pub options: Vec<MenuEntry>,
    pub value: Option<String>,
}

#[derive(Deserialize)]
pub struct MenuEntry {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
}
