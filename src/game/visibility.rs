//! Who may see what. Cards, the log, suggestions, odds, maps and exports all ask here.
//!
//! Each event and die gets its `Secrecy` as it happens, in `play.rs`.

use serde::{Deserialize, Serialize};

use super::{ActionNumber, Campaign, Character, Id, Member};
use crate::rules::{HouseRules, house::FoeNumbers};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Secrecy {
    /// Everybody sees it.
    #[default]
    Open,
    /// The GM and this member see it.
    Shared(Id<Member>),
    /// Only the GM sees it.
    Blind,
}

impl Secrecy {
    pub fn is_open(&self) -> bool {
        *self == Self::Open
    }
}

/// Whom something is being shown to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Viewer {
    /// The GM or a co-GM, in private.
    #[default]
    Gm,
    /// A player, in private.
    Player(Id<Member>),
    /// The channel, or somebody who is not a member.
    Public,
}

impl Viewer {
    /// Whether they may see an event, a die or a prompt that has this secrecy.
    pub fn sees(self, secrecy: Secrecy) -> bool {
        match (self, secrecy) {
            (Self::Gm, _) | (_, Secrecy::Open) => true,
            (Self::Player(viewer), Secrecy::Shared(member)) => viewer == member,
            _ => false,
        }
    }

    /// Whether they may see an action's number. Gaps between secret ones would betray blind rolls.
    pub fn sees_action_number(self, number: ActionNumber) -> bool {
        self == Self::Gm || matches!(number, ActionNumber::Open(_))
    }

    /// Whether they may name the character. For players, a hidden one does not exist.
    pub fn can_name(self, character: &Character) -> bool {
        self == Self::Gm || !character.is_hidden()
    }

    /// Whether the character may appear in their lists and suggestions.
    pub fn has_met(self, character: &Character) -> bool {
        self == Self::Gm || character.is_met()
    }

    /// Whether they may see a sheet, and its Wounds as a number.
    pub fn sees_sheet(self, npc: bool) -> bool {
        self == Self::Gm || !npc
    }

    /// Whether they may see target numbers, Toughness and armour in a roll.
    pub fn sees_numbers(self, npc: bool, rules: &HouseRules) -> bool {
        self.sees_sheet(npc) || rules.foe_numbers == FoeNumbers::Shown
    }
}

impl Campaign {
    pub fn is_hidden(&self, who: Id<Character>) -> bool {
        self.characters.get(who).is_some_and(Character::is_hidden)
    }

    /// Returns what a user counts as when shown something in private.
    pub fn viewer(&self, user: &str) -> Viewer {
        match self.member(user) {
            Some(member) if member.is_gm() => Viewer::Gm,
            Some(member) => Viewer::Player(member.id),
            None => Viewer::Public,
        }
    }
}
