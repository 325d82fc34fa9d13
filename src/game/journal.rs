//! The log: one entry for each action, with what undo needs.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Event, Id, Key, Member, Record};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Its place among all of the campaign's entries, from 1. Never shown, since its gaps would betray secrets.
    pub place: u32,
    pub number: Number,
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
#[serde(rename_all = "lowercase")]
pub enum Number {
    Open(u32),
    Secret(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Story {
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Undo {
    /// Each record that the action touched, as it was before.
    pub before: Vec<(Key, Option<Record>)>,
}

impl Entry {
    /// The ids of the characters in it.
    pub fn cast(&self) -> Vec<u32> {
        Vec::new()
    }

    /// The players who may read it although its number is secret.
    pub fn confidants(&self) -> Vec<Id<Member>> {
        Vec::new()
    }

    /// Takes out all that this member wrote.
    pub fn forget(&mut self, member: Id<Member>) {
        self.by = self.by.filter(|&by| by != member);
    }
}

/// Which entries to read. They come newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// Only places above this.
    pub above: u32,
    pub number: Option<Number>,
    /// Only those with this character in their cast.
    pub character: Option<u32>,
    pub by: Option<Id<Member>>,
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
