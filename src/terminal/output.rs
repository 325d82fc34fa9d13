//! All that one line produced, as a JSON object or as text for the screen.

use std::path::PathBuf;

use jiff::Timestamp;
use serde_json::{Map, Value, json};

use super::print::{PrintMode, Printer};
use crate::{
    language::Language,
    text_input::distinct,
    ui::{
        card::{Button, Card, Tone},
        texts::say,
    },
};

/// All that one line produced, timers included.
pub struct LineOutput {
    pub ok: bool,
    pub quits: bool,
    pub cards: Vec<ShownCard>,
    /// The keys that can be pressed although no card shows them.
    pub unseen_keys: Vec<String>,
    pub mentions: Vec<String>,
    pub files: Vec<PathBuf>,
    /// Further fields of the JSON object, such as `dice` and `tests`.
    pub facts: Map<String, Value>,
    pub language: Language,
    pub now: Timestamp,
}

pub struct ShownCard {
    pub audience: Audience,
    pub card: Card,
}

/// Who sees a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    Caller,
    /// A note from the terminal to its user, which is no part of the game.
    Terminal,
    /// Another channel of the campaign, which the GM sees too.
    Elsewhere(String),
    /// Posted in this channel before the user came in.
    Earlier,
}

impl LineOutput {
    pub fn new(language: Language, now: Timestamp) -> Self {
        Self {
            ok: true,
            quits: false,
            cards: Vec::new(),
            unseen_keys: Vec::new(),
            mentions: Vec::new(),
            files: Vec::new(),
            facts: Map::new(),
            language,
            now,
        }
    }

    pub fn add_card(&mut self, audience: Audience, card: Card) {
        self.cards.push(ShownCard { audience, card });
    }

    pub fn add_note(&mut self, text: String) {
        self.add_card(Audience::Terminal, Card::titled(text));
    }

    pub fn refuse(&mut self, card: Card) {
        self.ok = false;
        self.add_card(Audience::Caller, Card { tone: Tone::Refusal, ..card });
    }

    /// Adds fields to the JSON object. A list is appended to any already there, since a timer and a
    /// command may both have rolled.
    pub fn add_facts(&mut self, facts: Map<String, Value>) {
        for (name, fact) in facts {
            match (self.facts.get_mut(&name), fact) {
                (Some(Value::Array(known)), Value::Array(more)) => known.extend(more),
                (_, fact) => drop(self.facts.insert(name, fact)),
            }
        }
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.cards.iter().flat_map(|shown| shown.card.controls())
    }

    /// Builds the object that `--json` prints.
    pub fn json(&self) -> Value {
        let text = |wanted: fn(&Audience) -> bool| {
            let mut printer = Printer::new(PrintMode::Bare, self.language, self.now);
            let cards = self.cards.iter().filter(|shown| wanted(&shown.audience));
            cards.map(|shown| printer.card(&shown.card).join("\n")).collect::<Vec<_>>().join("\n\n")
        };
        let files: Vec<_> = self.files.iter().map(|path| path.to_string_lossy()).collect();
        let fresh = self.cards.iter().filter(|shown| shown.audience != Audience::Earlier);
        let buttons = fresh.flat_map(|shown| shown.card.controls()).map(|button| &button.key);
        let mut object = json!({
            "ok": self.ok,
            "text": text(|audience| *audience != Audience::Earlier),
            "public": text(|audience| *audience == Audience::Channel),
            "buttons": buttons.chain(&self.unseen_keys).collect::<Vec<_>>(),
            "mentions": distinct(&self.mentions),
            "files": files,
        });
        let unread = text(|audience| *audience == Audience::Earlier);
        if !unread.is_empty() {
            object["unread"] = unread.into();
        }
        for (name, fact) in &self.facts {
            object[name] = fact.clone();
        }
        object
    }

    /// Writes the text that a person is shown.
    pub fn screen(&self, mode: PrintMode) -> String {
        let language = self.language;
        let mut printer = Printer::new(mode, language, self.now);
        let mut screen = String::new();
        for ShownCard { audience, card } in &self.cards {
            let note = match audience {
                Audience::Caller if card.tone != Tone::Refusal => say!(language, "play-private"),
                Audience::Elsewhere(channel) => say!(language, "play-elsewhere", channel = channel),
                Audience::Earlier => say!(language, "play-earlier"),
                Audience::Channel | Audience::Caller => String::new(),
                Audience::Terminal => {
                    screen += &printer.unframed(card);
                    continue;
                }
            };
            screen += &printer.framed(card, &note);
        }
        if !self.mentions.is_empty() {
            let users = distinct(self.mentions.iter().map(|user| format!("@{user}")));
            screen += &printer.footnote(&say!(language, "play-notified", users = users));
        }
        for path in &self.files {
            screen +=
                &printer.footnote(&say!(language, "play-wrote", path = path.to_string_lossy()));
        }
        screen
    }
}
