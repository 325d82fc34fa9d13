//! A failed roll that Luck can still change, and what hangs on it.
//!
//! `checks/luck.rs` makes these offers, and `fortune/luck.rs` takes them up.

use serde::{Deserialize, Serialize};

use super::{
    Character, ExtendedTest, Id, Prompt, Secrecy,
    character::{Cause, Losses},
    checks::OpposedTest,
    combat::{AttackProfile, Hit},
};
use crate::rules::{Characteristic, Condition, Defence, TargetNumber};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LuckOffer {
    pub who: Id<Character>,
    #[serde(rename = "target")]
    pub target_number: TargetNumber,
    pub stake: Stake,
    pub secrecy: Secrecy,
    /// The character's next turn has begun, and its end closes the offer.
    pub closing: bool,
}

/// What a success would change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Stake {
    Nothing,
    #[serde(rename = "task")]
    Extended(Id<ExtendedTest>),
    #[serde(rename = "muster")]
    Group(Id<Prompt>),
    #[serde(rename = "contest")]
    Opposed(Box<OpposedTest>),
    /// One roll against several others': a test for each.
    OpposedByGroup(Vec<OpposedTest>),
    Attack(Box<AttackProfile>),
    Defence {
        #[serde(rename = "blow")]
        hit: Box<Hit>,
        defence: Defence,
        /// False if no defence was left to roll, so that the point buys one.
        tried: bool,
        #[serde(rename = "toll")]
        losses: Losses,
    },
    /// A success refunds what the failure cost.
    Avoid(Losses),
    ShakeOff(Condition),
    /// Unsettling foes no longer give a penalty.
    #[serde(rename = "steel")]
    OvercomeUnsettling,
    Stun {
        victim: Id<Character>,
        cause: Cause,
    },
    Heal(Id<Character>),
    Channel,
    KeepLimb(Cause),
}

impl Stake {
    /// Lists the characters, besides the roller, that it cannot do without.
    pub fn others(&self) -> Vec<Id<Character>> {
        match self {
            Self::Opposed(test) => test.sides.to_vec(),
            Self::Attack(attack) => attack.victim.into_iter().collect(),
            Self::Stun { victim, .. } | Self::Heal(victim) => vec![*victim],
            _ => Vec::new(),
        }
    }

    /// Whether the point buys an extra defence, and not a re-roll.
    pub fn is_extra_defence(&self) -> bool {
        matches!(self, Self::Defence { tried: false, .. })
    }

    pub fn opposed_tests_mut(&mut self) -> &mut [OpposedTest] {
        match self {
            Self::Opposed(test) => std::slice::from_mut(test),
            Self::OpposedByGroup(tests) => tests,
            _ => &mut [],
        }
    }
}

impl LuckOffer {
    /// Returns whom a success would strike, throw, push or hold.
    pub fn victim(&self) -> Option<Id<Character>> {
        match &self.stake {
            Stake::Attack(attack) => attack.victim,
            Stake::Stun { victim, .. } => Some(*victim),
            Stake::Opposed(test) => test.victim_of(self.who),
            _ => None,
        }
    }

    /// Whether a success is something that the character does, and not something that it is spared.
    pub fn is_own_action(&self) -> bool {
        use Stake::*;
        match self.stake {
            Attack(_) | Heal(_) | Channel | Extended(_) => true,
            Nothing | Group(_) => self.target_number.characteristic != Characteristic::T,
            _ => self.victim().is_some(),
        }
    }
}
