//! One message of the bot's: its lines, its buttons and its map.
//!
//! Every string here is plain text. The shells escape all of it, whoever wrote it, and give back
//! to narration only the marks that `narration.rs` finds in it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{file::File, map::MapView};
use crate::{game::Quote, text_input::fold};

/// Discord's limits: rows of a message, buttons of a row, and entries of a menu.
pub const MOST_ROWS: usize = 5;
pub const BUTTONS_A_ROW: usize = 5;
pub const MOST_ENTRIES: usize = 25;

/// The outbox stores cards, so `format/` guards their JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Card {
    pub title: String,
    /// The action's number in the log, as shown: `#41`.
    pub number: Option<String>,
    pub tone: Tone,
    pub lines: Vec<Line>,
    /// The users to notify.
    pub mentions: Vec<String>,
    /// The game keeps to 25 entries a menu, and five rows of one menu or five buttons.
    pub buttons: Vec<Button>,
    pub menus: Vec<Menu>,
    pub map: Option<MapView>,
    /// The name of a portrait, which is shown unless there is a map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub portrait: Option<String>,
    /// The place in the log of its narration, which its author may yet correct.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<u32>,
    /// Only private cards carry files.
    #[serde(skip)]
    pub files: Vec<File>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// The commands that its text names, for a shell that can make them tappable.
    #[serde(skip)]
    pub commands: Vec<NamedCommand>,
}

/// What a card is for, if it is not simply news. A number is that of its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CardRole"))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Somebody's words, under their name as its title.
    Speech,
    /// It calls somebody to act, and goes once they have.
    Call(u32),
    GroupTest(u32),
    /// It takes the place of its group test's card, unless that is of a later `place` in the log.
    GroupTestUpdate {
        test: u32,
        place: u32,
    },
}

impl Role {
    /// Returns the number of its group test, and how far into the log its card has got.
    pub fn group_test(self) -> Option<(u32, u32)> {
        match self {
            Self::Speech | Self::Call(_) => None,
            Self::GroupTest(test) => Some((test, 0)),
            Self::GroupTestUpdate { test, place } => Some((test, place)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedCommand {
    /// Its words as the card has them.
    pub written: String,
    /// Its words in English.
    pub path: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Neutral,
    Success,
    Failure,
    /// Somebody is waited for.
    Waiting,
    Refusal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Line {
    pub style: Style,
    pub text: String,
    /// Shown after the text, as time ago or time left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub moment: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Starts a new part of the card.
    Heading,
    Strong,
    Plain,
    Faint,
    /// What somebody wrote, as plain text. It may have line breaks.
    Quote,
    /// Like `Quote`, with its emphasis, spoilers and server emoji.
    Narration,
    /// A row of a table, in letters of one width.
    Fixed,
}

impl Style {
    pub fn line(self, text: impl Into<String>) -> Line {
        Line { style: self, text: text.into(), moment: None }
    }
}

impl Line {
    /// Makes the line for what somebody wrote.
    pub fn quoting(words: &Quote) -> Self {
        (if words.is_reason { Style::Quote } else { Style::Narration }).line(&words.text)
    }

    pub fn is_quoted(&self) -> bool {
        matches!(self.style, Style::Quote | Style::Narration)
    }

    pub fn at(self, moment: Timestamp) -> Self {
        Self { moment: Some(moment), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Button {
    /// Comes back in `Input::Press`. At most 100 characters, and unique on its card.
    pub id: String,
    /// What `:press` calls it: `luck`, `confirm`.
    pub key: String,
    pub label: String,
    pub weight: Weight,
    /// What a menu shows under the label.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub about: String,
}

impl Button {
    pub fn about(self, about: String) -> Self {
        Self { about, ..self }
    }

    /// Gives it a key of its own, where several buttons lead to one kind of place.
    pub fn keyed(self, key: String) -> Self {
        Self { key, ..self }
    }

    pub fn primary(self) -> Self {
        Self { weight: Weight::Primary, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Weight {
    Primary,
    Secondary,
    Danger,
}

/// Buttons folded into a list: choosing an entry is pressing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Menu {
    pub label: String,
    pub entries: Vec<Button>,
}

impl Card {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// Makes a card whose first line becomes its title.
    pub fn from_lines(lines: Vec<Line>) -> Self {
        let mut lines = lines.into_iter();
        let title = lines.next().map(|line| line.text).unwrap_or_default();
        Self { title, lines: lines.collect(), ..Self::default() }
    }

    pub fn add(&mut self, style: Style, text: impl Into<String>) {
        self.lines.push(style.line(text));
    }

    /// Notes the entry that it tells of, if it has narration that may be corrected.
    pub fn of_entry(self, place: u32) -> Self {
        let has_narration = self.lines.iter().any(|line| line.style == Style::Narration);
        Self { place: has_narration.then_some(place), ..self }
    }

    /// Adds a menu of the first entries that it has room for, unless there are none.
    pub fn add_menu(&mut self, label: String, entries: impl IntoIterator<Item = Button>) {
        let entries: Vec<_> = entries.into_iter().take(MOST_ENTRIES).collect();
        if !entries.is_empty() {
            self.menus.push(Menu { label, entries });
        }
    }

    /// Adds as many menus as it takes, while there is room beside its buttons. Each gets its label
    /// from its entries.
    pub fn add_menus(&mut self, label: impl Fn(&[Button]) -> String, entries: &[Button]) {
        let rows = self.menus.len() + self.buttons.len().div_ceil(BUTTONS_A_ROW);
        for chunk in entries.chunks(MOST_ENTRIES).take(MOST_ROWS.saturating_sub(rows)) {
            self.add_menu(label(chunk), chunk.to_vec());
        }
    }

    /// Like `add_menus`, in alphabetical order. If it takes several, each says from what to what it goes.
    pub fn add_sorted_menus(&mut self, label: &str, mut entries: Vec<Button>) {
        entries.sort_by_cached_key(|entry| fold(&entry.label));
        let is_split = entries.len() > MOST_ENTRIES;
        let label = |chunk: &[Button]| match chunk {
            [first, .., last] if is_split => {
                format!("{}: {} – {}", label.trim_end_matches('…'), first.label, last.label)
            }
            _ => label.to_owned(),
        };
        self.add_menus(label, &entries);
    }

    pub fn controls_mut(&mut self) -> impl Iterator<Item = &mut Button> {
        self.buttons.iter_mut().chain(self.menus.iter_mut().flat_map(|menu| &mut menu.entries))
    }

    /// Whether its buttons and menus fit in one message.
    pub fn has_room(&self) -> bool {
        self.menus.len() + self.buttons.len().div_ceil(BUTTONS_A_ROW) <= MOST_ROWS
    }

    /// Lists its buttons, and then its menus' entries.
    pub fn controls(&self) -> impl Iterator<Item = &Button> {
        self.buttons.iter().chain(self.menus.iter().flat_map(|menu| &menu.entries))
    }
}
