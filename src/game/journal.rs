//! The log: one entry for each action, with what undo needs.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Character, Event, Id, Key, Member, Record, What, contest::Challenge, order::Order,
    sight::Secrecy, trial::Trial,
};
use crate::typed::{self, distinct};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Entry {
    /// Its place among all of the campaign's entries, from 1. Never shown, since its gaps would betray secrets.
    pub place: u32,
    pub number: Number,
    #[cfg_attr(test, schemars(with = "String"))]
    pub at: Timestamp,
    /// `None` for a timer.
    pub by: Option<Id<Member>>,
    pub void: bool,
    pub story: Story,
    /// `None` where it cannot be taken back.
    #[serde(skip)]
    pub undo: Option<Undo>,
}

/// Public and secret actions are counted apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Number {
    Open(u32),
    Secret(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Story {
    pub events: Vec<Event>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<Face>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Face {
    pub sides: i32,
    pub shows: i32,
    /// Which blow or turn of the action it was rolled for.
    pub lane: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub loaded: bool,
    #[serde(default, skip_serializing_if = "Secrecy::is_open")]
    pub secrecy: Secrecy,
}

/// A roll as it was asked for, so that the GM can change its modifier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Replay {
    pub who: Id<Character>,
    pub deed: Deed,
    pub secrecy: Secrecy,
    pub forced: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Trial(Trial),
    Challenge(Challenge),
    Order { order: Order, ends_turn: bool },
}

impl Number {
    /// Reads `41`, `#41` or `S3`.
    pub fn read(text: &str) -> Option<Self> {
        let text = typed::fold(text);
        let text = text.trim_start_matches(['#', ' ']);
        let count = |digits| u32::try_from(typed::number(digits)?).ok();
        text.strip_prefix('s')
            .map_or_else(|| count(text).map(Self::Open), |digits| count(digits).map(Self::Secret))
    }
}

impl std::fmt::Display for Number {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Open(number) => write!(f, "#{number}"),
            Self::Secret(number) => write!(f, "#S{number}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Undo {
    /// Each record that the action touched, as it was before.
    pub before: Vec<(Key, Option<Record>)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<Replay>,
}

impl Entry {
    /// The ids of the characters in it.
    pub fn cast(&self) -> Vec<u32> {
        distinct(
            self.story
                .events
                .iter()
                .flat_map(|event| event.who.iter().chain(&event.whom))
                .map(|who| who.id.0),
        )
    }

    /// Whether it rolled or acted, as against speaking, planning or being acted on.
    pub fn shows_deed_of(&self, who: Id<Character>) -> bool {
        use What::*;
        let mut own =
            self.story.events.iter().filter(|it| it.who.as_ref().is_some_and(|it| it.id == who));
        own.any(|event| {
            matches!(
                event.what,
                Tries { .. }
                    | Opposes { .. }
                    | Attacks { .. }
                    | Acts { .. }
                    | Casts { .. }
                    | Tends
                    | TurnEnded
            )
        })
    }

    /// The players who may read it although its number is secret.
    pub fn confidants(&self) -> Vec<Id<Member>> {
        distinct(self.story.events.iter().filter_map(|event| {
            if let Secrecy::Shared(member) = event.secrecy { Some(member) } else { None }
        }))
    }

    /// Takes out all that this member wrote.
    pub fn forget(&mut self, member: Id<Member>) {
        self.by = self.by.filter(|&by| by != member);
        self.story
            .events
            .retain(|event| !matches!(&event.what, What::Said { words } if words.by == member));
    }
}

/// Which entries to read. They come newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// Only those with this character in their cast.
    pub character: Option<u32>,
    pub reader: Reader,
    pub secret_only: bool,
    /// Only those that have an `undo` and are not void. No other search needs to load `undo`.
    pub undoable: bool,
    pub skip: u32,
    /// `None` for all.
    pub limit: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reader {
    /// Sees every entry.
    #[default]
    Gm,
    /// Sees open entries, and those of which they are a confidant.
    Player(Id<Member>),
    /// Sees open entries.
    Public,
}
