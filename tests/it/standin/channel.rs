//! Threads, forums and permissions: who can read a channel, and whether the bot can post in it.

use serde_json::{Value, json};

use super::{APPLICATION, DiscordState, Message, StandIn};

/// Discord's numbers for the types of channel.
const THREAD: u8 = 11;
const PRIVATE_THREAD: u8 = 12;
const FORUM: u8 = 15;
/// View the channel, send in it and its threads, embed links, attach files and read history.
pub const USUAL_PERMISSIONS: u64 = 0x40_0001_CC00;
pub const BOT_ROLE: &str = "903";

/// One that no test has declared is a text channel, open to all.
#[derive(Clone)]
pub struct Channel {
    pub kind: u8,
    /// A thread's channel, or else a category.
    pub parent: u64,
    /// Those who are in a private thread.
    pub members: Vec<u64>,
    pub bot_permissions: u64,
}

impl Default for Channel {
    fn default() -> Self {
        Self { kind: 0, parent: 2, members: Vec::new(), bot_permissions: USUAL_PERMISSIONS }
    }
}

impl Channel {
    fn is_open_to(&self, user: u64) -> bool {
        self.kind != PRIVATE_THREAD || self.members.contains(&user)
    }

    /// Describes it. It denies the bot's role whatever the bot lacks here.
    pub fn json(&self) -> Value {
        let denied = (USUAL_PERMISSIONS & !self.bot_permissions).to_string();
        let overwrite = json!({ "id": BOT_ROLE, "type": 0, "allow": "0", "deny": denied });
        json!({
            "type": self.kind, "guild_id": "1", "parent_id": self.parent.to_string(),
            "permission_overwrites": [overwrite],
        })
    }

    /// Returns the status and code with which Discord refuses a plain message of the bot's here.
    pub fn refusal(&self) -> Option<(u16, u32)> {
        if self.kind == FORUM {
            Some((400, 50008))
        } else if !self.is_open_to(APPLICATION) {
            Some((403, 50001))
        } else {
            (self.bot_permissions != USUAL_PERMISSIONS).then_some((403, 50013))
        }
    }
}

impl StandIn {
    pub fn forum(&self, id: u64) {
        self.state().channels.insert(id, Channel { kind: FORUM, ..Channel::default() });
    }

    /// Declares a public thread, or a post of a forum.
    pub fn thread(&self, id: u64, parent: u64) {
        self.state().channels.insert(id, Channel { kind: THREAD, parent, ..Channel::default() });
    }

    /// Declares a private thread. The bot is in it only if `members` has `APPLICATION`.
    pub fn private_thread(&self, id: u64, parent: u64, members: &[u64]) {
        let members = members.to_vec();
        let thread = Channel { kind: PRIVATE_THREAD, parent, members, ..Channel::default() };
        self.state().channels.insert(id, thread);
    }

    /// Gives the bot its usual permissions in a channel, or takes them all away.
    pub fn permit(&self, channel: u64, is_permitted: bool) {
        let permissions = if is_permitted { USUAL_PERMISSIONS } else { 0 };
        self.state().channels.entry(channel).or_default().bot_permissions = permissions;
    }
}

impl DiscordState {
    pub fn channel(&self, id: u64) -> Channel {
        self.channels.get(&id).cloned().unwrap_or_default()
    }

    /// Shows a message. Whomever a public one mentions in a private thread is added to the thread.
    pub(super) fn add_message(&mut self, message: Message) {
        if let Some(channel) = self.channels.get_mut(&message.channel).filter(|_| !message.private)
        {
            channel.members.extend(message.pings());
        }
        self.current.insert(message.id, message.clone());
        self.messages.push(message);
    }

    /// Changes the parts of a message that an edit gives, and returns it as it then is.
    pub(super) fn edit_message(
        &mut self,
        id: u64,
        edit: &Value,
        files: Vec<(String, Vec<u8>)>,
    ) -> Option<Message> {
        let message = self.current.get_mut(&id)?;
        if edit.get("attachments").is_some() {
            message.files = files;
        }
        message.body.as_object_mut()?.extend(edit.as_object()?.clone());
        Some(message.clone())
    }

    /// Lists what a user sees in a channel now, oldest first.
    pub fn seen_by(&self, user: u64, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        let is_theirs = move |it: &Message| {
            it.interaction.is_some_and(|id| self.interactions[&id].user == user)
        };
        self.current
            .values()
            .filter(move |it| it.channel == channel && (!it.private || is_theirs(it)))
    }

    /// Joins all that a user can read: the messages, and the options above each public reply.
    pub fn readable_by(&self, user: u64) -> String {
        let mut readable = String::new();
        for message in self
            .messages
            .iter()
            .chain(self.current.values())
            .filter(|it| self.channel(it.channel).is_open_to(user))
        {
            let interaction = message.interaction.map(|id| &self.interactions[&id]);
            if !message.private || interaction.is_some_and(|it| it.user == user) {
                readable += &message.body.to_string();
                readable.extend(interaction.map(|it| it.options.to_string()));
            }
        }
        readable
    }
}
