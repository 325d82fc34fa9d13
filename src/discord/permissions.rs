//! The permissions that the bot needs, and what it lacks in a channel.

use serenity::model::Permissions;

use super::payload::Channel;
use crate::{language::Language, ui::texts::say};

/// All that the invite link asks for, each with the key of its name.
const NAMED: [(Permissions, &str); 6] = [
    (Permissions::VIEW_CHANNEL, "permission-view"),
    (Permissions::SEND_MESSAGES, "permission-send"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "permission-send-in-threads"),
    (Permissions::EMBED_LINKS, "permission-embed"),
    (Permissions::ATTACH_FILES, "permission-attach"),
    (Permissions::READ_MESSAGE_HISTORY, "permission-history"),
];

pub fn all() -> Permissions {
    NAMED.into_iter().map(|(permission, _)| permission).collect()
}

/// Names permissions as Discord's settings do.
pub fn names(permissions: Permissions, language: Language) -> Vec<String> {
    let among = NAMED.into_iter().filter(|(permission, _)| permissions.contains(*permission));
    among.map(|(_, key)| say!(language, key)).collect()
}

/// What keeps the bot from posting in a channel on its own. Its replies need no permission.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Lacks(Permissions),
    LockedThread,
    /// A private thread refused its last post. An interaction does not say whether the bot is in one.
    ShutOut,
}

impl Obstacle {
    /// Returns `None` if the bot seems able to post. Unknown permissions count as granted.
    pub fn find(granted: Option<Permissions>, channel: &Channel) -> Option<Self> {
        let send = if channel.is_thread() {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        let needed =
            send | Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS | Permissions::ATTACH_FILES;
        match granted.filter(|it| !it.contains(Permissions::ADMINISTRATOR) && !it.contains(needed))
        {
            Some(granted) => Some(Self::Lacks(needed - granted)),
            None => channel.is_locked().then_some(Self::LockedThread),
        }
    }

    /// Says what is wrong and how to mend it, if that is known to be so now.
    pub fn explain(self, language: Language) -> Option<String> {
        match self {
            Self::Lacks(lacking) => {
                Some(say!(language, "discord-lacks", permissions = names(lacking, language)))
            }
            Self::LockedThread => Some(say!(language, "discord-locked")),
            Self::ShutOut => None,
        }
    }
}
