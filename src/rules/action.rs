//! What a turn can be spent on, and what can be wrong with a character.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A whole turn, in half actions.
pub const FULL: i32 = 2;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    #[default]
    Standard,
    Charge,
    Swift,
    Guarded,
    AllOut,
    Grapple,
    Aim,
    Guard,
    Defensive,
    Move,
    Run,
    Disengage,
    Feint,
    Knockdown,
    Manoeuvre,
    Stand,
    Escape,
    Equip,
    Reload,
    Delay,
    Channel,
    Cast,
    Heal,
    Skill,
    Jump,
    Mount,
    Frenzy,
    Flee,
}

impl Action {
    pub const fn is_attack(self) -> bool {
        matches!(
            self,
            Self::Standard
                | Self::Charge
                | Self::Swift
                | Self::Guarded
                | Self::AllOut
                | Self::Grapple
        )
    }

    pub const fn is_movement(self) -> bool {
        matches!(self, Self::Move | Self::Run | Self::Disengage)
    }

    /// In half actions, before weapons, spells and talents have their say.
    pub const fn cost(self) -> i32 {
        match self {
            Self::Flee => 0,
            Self::Charge
            | Self::Swift
            | Self::Guarded
            | Self::AllOut
            | Self::Run
            | Self::Disengage
            | Self::Defensive
            | Self::Jump
            | Self::Escape
            | Self::Frenzy
            | Self::Heal => FULL,
            _ => 1,
        }
    }

    /// What it adds to the attacker's Weapon Skill.
    pub const fn to_hit(self) -> i32 {
        match self {
            Self::Charge => 10,
            Self::AllOut => 20,
            Self::Guarded => -10,
            _ => 0,
        }
    }

    /// The farthest it goes in a whole turn, in times Movement.
    pub const fn pace(self) -> i32 {
        match self {
            Self::Move => 2,
            Self::Charge => 3,
            Self::Run => 6,
            _ => 1,
        }
    }
}

/// A way to use a hit that a talent or a weapon opens up.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    Stun,
    Disarm,
    /// A sword-breaker's.
    Break,
    /// A halberd used as a great weapon, not as a spear.
    Swing,
    /// One attack of a swift attack, given up for a parry.
    KeepParry,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Prone,
    Stunned,
    Helpless,
    Held,
    Snared,
    Bleeding,
    Unconscious,
    Dying,
    Dead,
    Afraid,
    Fleeing,
    Frenzied,
    Mounted,
    /// Running for their life with the talent for it.
    Fleet,
}

impl Condition {
    /// No actions while it lasts.
    pub const fn stops_actions(self) -> bool {
        self.stops_defence() || matches!(self, Self::Afraid)
    }

    pub const fn stops_defence(self) -> bool {
        matches!(
            self,
            Self::Stunned | Self::Helpless | Self::Unconscious | Self::Dying | Self::Dead
        )
    }

    /// Whether it leaves this action open.
    pub const fn allows(self, action: Action) -> bool {
        use Action::*;
        match self {
            Self::Prone => matches!(action, Stand | Escape),
            Self::Held | Self::Snared => matches!(action, Escape),
            Self::Fleeing => {
                matches!(action, Move | Run | Disengage | Stand | Escape | Jump | Flee)
            }
            Self::Frenzied => matches!(
                action,
                AllOut | Charge | Swift | Move | Run | Stand | Escape | Equip | Jump
            ),
            _ => !self.stops_actions(),
        }
    }

    /// It has no meaning once the fight is over.
    pub const fn ends_with_fight(self) -> bool {
        matches!(
            self,
            Self::Prone
                | Self::Held
                | Self::Snared
                | Self::Afraid
                | Self::Fleeing
                | Self::Frenzied
                | Self::Fleet
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Defence {
    Parry,
    Dodge,
}
