//! Who sees what. Cards, the log, suggestions, odds, maps and exports all ask here.

use serde::{Deserialize, Serialize};

use super::{Character, Id, Member, Table, character::Presence, journal::Reader};
use crate::rules::{HouseRules, house::FoeNumbers};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Secrecy {
    #[default]
    Open,
    /// Between the GM and this member.
    Shared(Id<Member>),
    /// The GM's alone.
    Blind,
}

impl Secrecy {
    pub fn is_open(&self) -> bool {
        *self == Self::Open
    }
}

impl Character {
    pub fn is_hidden(&self) -> bool {
        self.presence == Presence::Hidden
    }
}

impl Reader {
    pub fn sees(self, secrecy: Secrecy) -> bool {
        match (self, secrecy) {
            (Self::Gm, _) | (_, Secrecy::Open) => true,
            (Self::Player(reader), Secrecy::Shared(confidant)) => reader == confidant,
            _ => false,
        }
    }

    /// Whether its name exists at all for this reader.
    pub fn can_name(self, character: &Character) -> bool {
        self == Self::Gm || !character.is_hidden()
    }

    /// Whether it may appear in a list or a suggestion.
    pub fn has_met(self, character: &Character) -> bool {
        self == Self::Gm || matches!(character.presence, Presence::Known | Presence::Retired)
    }

    /// A sheet, and Wounds as a number.
    pub fn sees_sheet(self, npc: bool) -> bool {
        self == Self::Gm || !npc
    }

    /// Target numbers, Toughness and armour in a roll.
    pub fn sees_numbers(self, npc: bool, rules: &HouseRules) -> bool {
        self.sees_sheet(npc) || rules.foe_numbers == FoeNumbers::Shown
    }
}

impl Table {
    pub fn is_hidden(&self, who: Id<Character>) -> bool {
        self.characters.get(who).is_some_and(Character::is_hidden)
    }

    pub fn reader(&self, user: &str) -> Reader {
        self.member(user).map_or(Reader::Public, |member| {
            if member.is_gm() { Reader::Gm } else { Reader::Player(member.id) }
        })
    }
}
