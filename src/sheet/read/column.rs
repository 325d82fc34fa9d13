//! The columns and rows of a profile, which say what each of its numbers stands for.

use serde::Deserialize;

use crate::{
    language::{Name, phrase},
    rules::{
        Characteristic::{self, Ag, Bs, Fel, Int, S, T, Wp, Ws},
        Secondary::{self, A, Fp, Ip, M, Mag, W},
        Stat,
    },
};

/// What a number of a profile stands for, whether or not the sheet lays it out as a table.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Column {
    Stat(Stat),
    /// Strength Bonus or Toughness Bonus.
    Bonus(Characteristic),
    Foreign(ForeignStat),
    /// Luck and the like, which the game works out.
    Derived,
}

/// A characteristic of another edition or game.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ForeignStat {
    Initiative,
    Dexterity,
    Leadership,
    Cool,
    Perception,
    Constitution,
    Wisdom,
    Power,
    Brawn,
    Influence,
}

/// Which row of a profile a number is in. Of two rows, the later one here is the one to believe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RowKind {
    Advance,
    Starting,
    Unlabelled,
    Current,
}

impl Column {
    /// The main profile, in its printed order.
    pub const MAIN: [Self; 8] = [
        Self::main(Ws),
        Self::main(Bs),
        Self::main(S),
        Self::main(T),
        Self::main(Ag),
        Self::main(Int),
        Self::main(Wp),
        Self::main(Fel),
    ];
    /// The secondary profile, in its printed order.
    pub const SECONDARY: [Self; 8] = [
        Self::secondary(A),
        Self::secondary(W),
        Self::Bonus(S),
        Self::Bonus(T),
        Self::secondary(M),
        Self::secondary(Mag),
        Self::secondary(Ip),
        Self::secondary(Fp),
    ];
    /// The first column, which marks the start of a profile.
    pub const WEAPON_SKILL: Self = Self::main(Ws);
    pub const WOUNDS: Self = Self::secondary(W);
    pub const FATE: Self = Self::secondary(Fp);
    pub const DEXTERITY: Self = Self::Foreign(ForeignStat::Dexterity);

    pub const fn main(stat: Characteristic) -> Self {
        Self::Stat(Stat::Main(stat))
    }

    pub const fn secondary(stat: Secondary) -> Self {
        Self::Stat(Stat::Secondary(stat))
    }

    pub fn is_main(self) -> bool {
        matches!(self, Self::Stat(Stat::Main(_)))
    }

    /// Returns its abbreviation, or `None` for a column that a sheet neither keeps nor checks.
    pub fn name(self) -> Option<Name> {
        match self {
            Self::Stat(stat) => Some(stat.short().to_name()),
            Self::Bonus(S) => Some(phrase("SB", "BF").to_name()),
            Self::Bonus(_) => Some(phrase("TB", "BR").to_name()),
            Self::Foreign(_) | Self::Derived => None,
        }
    }
}
