//! Actions, techniques, conditions and defences.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A whole turn, in half actions.
pub const FULL_TURN: i32 = 2;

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

    /// Returns its cost in half actions, before weapons, spells and talents change it.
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
            | Self::Heal => FULL_TURN,
            _ => 1,
        }
    }

    /// Returns what it adds to the attacker's Weapon Skill.
    pub const fn to_hit(self) -> i32 {
        match self {
            Self::Charge => 10,
            Self::AllOut => 20,
            Self::Guarded => -10,
            _ => 0,
        }
    }

    /// Returns how far it goes in a whole turn, as a multiple of Movement.
    pub const fn pace(self) -> i32 {
        match self {
            Self::Move => 2,
            Self::Charge => 3,
            Self::Run => 6,
            _ => 1,
        }
    }
}

/// A special kind of attack that a talent or a weapon allows.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    Stun,
    Disarm,
    /// Breaking the foe's blade, with a sword-breaker.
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
    /// Movement +1, from the talent Flee!
    Fleet,
}

impl Condition {
    pub const fn stops_actions(self) -> bool {
        self.stops_defence() || matches!(self, Self::Afraid)
    }

    pub const fn stops_defence(self) -> bool {
        matches!(
            self,
            Self::Stunned | Self::Helpless | Self::Unconscious | Self::Dying | Self::Dead
        )
    }

    /// Whether a character with this condition may take the action.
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

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Defence {
    Parry,
    Dodge,
}
