//! The sixteen numbers of a profile.

use std::{collections::HashMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    language::{Phrase, phrase},
    text_input::fold,
};

/// The main profile: what a d100 is rolled against.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Characteristic {
    Ws,
    Bs,
    S,
    T,
    Ag,
    Int,
    Wp,
    Fel,
}

impl Characteristic {
    /// Reads any of its spellings.
    pub fn called(text: &str) -> Option<Self> {
        if let Stat::Main(characteristic) = Stat::called(text)? {
            Some(characteristic)
        } else {
            None
        }
    }

    pub fn key(self) -> &'static str {
        self.into()
    }

    pub const fn short(self) -> Phrase {
        match self {
            Self::Ws => phrase("WS", "HA"),
            Self::Bs => phrase("BS", "HP"),
            Self::S => phrase("S", "F"),
            Self::T => phrase("T", "R"),
            Self::Ag => phrase("Ag", "Ag"),
            Self::Int => phrase("Int", "Int"),
            Self::Wp => phrase("WP", "V"),
            Self::Fel => phrase("Fel", "Em"),
        }
    }

    pub const fn name(self) -> Phrase {
        match self {
            Self::Ws => phrase("Weapon Skill", "Habilidad de armas"),
            Self::Bs => phrase("Ballistic Skill", "Habilidad de proyectiles"),
            Self::S => phrase("Strength", "Fuerza"),
            Self::T => phrase("Toughness", "Resistencia"),
            Self::Ag => phrase("Agility", "Agilidad"),
            Self::Int => phrase("Intelligence", "Inteligencia"),
            Self::Wp => phrase("Will Power", "Voluntad"),
            Self::Fel => phrase("Fellowship", "Empatía"),
        }
    }

    /// Lists every way to write it.
    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        let (short, name) = (self.short(), self.name());
        let others: &[&str] = match self {
            Self::Ag => &["Agi"],
            Self::Int => &["I"],
            Self::Wp => &["FV", "Willpower", "Fuerza de voluntad"],
            _ => &[],
        };
        [short.es, short.en, name.es, name.en].into_iter().chain(others.iter().copied())
    }
}

/// The secondary profile, less the two bonuses, which are worked out.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Secondary {
    A,
    W,
    M,
    Mag,
    Ip,
    Fp,
}

impl Secondary {
    pub const fn short(self) -> Phrase {
        match self {
            Self::A => phrase("A", "A"),
            Self::W => phrase("W", "H"),
            Self::M => phrase("M", "M"),
            Self::Mag => phrase("Mag", "Mag"),
            Self::Ip => phrase("IP", "PL"),
            Self::Fp => phrase("FP", "PD"),
        }
    }

    pub const fn name(self) -> Phrase {
        match self {
            Self::A => phrase("Attacks", "Ataques"),
            Self::W => phrase("Wounds", "Heridas"),
            Self::M => phrase("Movement", "Movimiento"),
            Self::Mag => phrase("Magic", "Magia"),
            Self::Ip => phrase("Insanity Points", "Puntos de Locura"),
            Self::Fp => phrase("Fate Points", "Puntos de Destino"),
        }
    }
}

/// A number of a sheet that a roll can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetNumber {
    Stat(Stat),
    Bonus(Characteristic),
}

impl SheetNumber {
    /// Reads a folded name, short or spelt out: `ws`, `magia`, `bf` or `strength bonus`.
    pub fn called(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<String, SheetNumber>> =
            LazyLock::new(|| SheetNumber::names().collect());
        BY_NAME.get(name).copied()
    }

    /// Lists every folded name. The bonuses come first, so that the later `bs` is Ballistic Skill.
    fn names() -> impl Iterator<Item = (String, Self)> {
        const BONUS_FORMS: [&str; 7] = [
            "b_",
            "_b",
            "_ bonus",
            "bonificacion por _",
            "bonificacion de _",
            "bonificador de _",
            "bono de _",
        ];
        let main = Characteristic::VARIANTS
            .iter()
            .flat_map(|&it| it.spellings().map(move |name| (fold(name), it)));
        let main: Vec<_> = main.collect();
        let bonuses = main.clone().into_iter().flat_map(|(name, it)| {
            BONUS_FORMS.map(|form| (form.replace('_', &name), Self::Bonus(it)))
        });
        let secondary = Secondary::VARIANTS.iter().flat_map(|&it| {
            let (short, name) = (it.short(), it.name());
            [short.en, short.es, name.en, name.es]
                .map(move |name| (fold(name), Self::Stat(Stat::Secondary(it))))
        });
        bonuses
            .chain(secondary)
            .chain(main.into_iter().map(|(name, it)| (name, Self::Stat(Stat::Main(it)))))
    }
}

/// Any number of the profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Stat {
    Main(Characteristic),
    Secondary(Secondary),
}

impl Stat {
    /// Reads any of its spellings.
    pub fn called(text: &str) -> Option<Self> {
        if let SheetNumber::Stat(stat) = SheetNumber::called(&fold(text))? {
            Some(stat)
        } else {
            None
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let main = Characteristic::VARIANTS.iter().copied().map(Self::Main);
        main.chain(Secondary::VARIANTS.iter().copied().map(Self::Secondary))
    }

    pub const fn short(self) -> Phrase {
        match self {
            Self::Main(stat) => stat.short(),
            Self::Secondary(stat) => stat.short(),
        }
    }

    pub const fn name(self) -> Phrase {
        match self {
            Self::Main(stat) => stat.name(),
            Self::Secondary(stat) => stat.name(),
        }
    }

    /// Returns how much one advance adds to it.
    pub const fn step(self) -> i32 {
        if matches!(self, Self::Main(_)) { 5 } else { 1 }
    }

    /// Returns the most that advances can add to it. Fate and Insanity have none.
    pub const fn most_advances(self) -> i32 {
        match self {
            Self::Secondary(Secondary::Fp | Secondary::Ip) => 0,
            _ => *self.range().end(),
        }
    }

    /// Returns the values that a sheet may hold.
    pub const fn range(self) -> std::ops::RangeInclusive<i32> {
        match self {
            Self::Main(_) => 0..=100,
            Self::Secondary(Secondary::W) => 1..=999,
            Self::Secondary(Secondary::A | Secondary::Mag) => 0..=10,
            Self::Secondary(Secondary::M | Secondary::Fp) => 0..=20,
            Self::Secondary(Secondary::Ip) => 0..=99,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Profile {
    pub ws: i32,
    pub bs: i32,
    pub s: i32,
    pub t: i32,
    pub ag: i32,
    pub int: i32,
    pub wp: i32,
    pub fel: i32,
    pub a: i32,
    /// The most Wounds. `game::Character` keeps how many are left.
    pub w: i32,
    pub m: i32,
    pub mag: i32,
    pub ip: i32,
    pub fp: i32,
}

impl Profile {
    pub fn get(mut self, stat: Stat) -> i32 {
        *self.get_mut(stat)
    }

    /// Lists the numbers that are above 0.
    pub fn positive(self) -> impl Iterator<Item = (Stat, i32)> {
        Stat::all().map(move |stat| (stat, self.get(stat))).filter(|(_, number)| *number > 0)
    }

    pub fn get_mut(&mut self, stat: Stat) -> &mut i32 {
        match stat {
            Stat::Main(Characteristic::Ws) => &mut self.ws,
            Stat::Main(Characteristic::Bs) => &mut self.bs,
            Stat::Main(Characteristic::S) => &mut self.s,
            Stat::Main(Characteristic::T) => &mut self.t,
            Stat::Main(Characteristic::Ag) => &mut self.ag,
            Stat::Main(Characteristic::Int) => &mut self.int,
            Stat::Main(Characteristic::Wp) => &mut self.wp,
            Stat::Main(Characteristic::Fel) => &mut self.fel,
            Stat::Secondary(Secondary::A) => &mut self.a,
            Stat::Secondary(Secondary::W) => &mut self.w,
            Stat::Secondary(Secondary::M) => &mut self.m,
            Stat::Secondary(Secondary::Mag) => &mut self.mag,
            Stat::Secondary(Secondary::Ip) => &mut self.ip,
            Stat::Secondary(Secondary::Fp) => &mut self.fp,
        }
    }
}

/// Returns a characteristic's bonus: its tens.
pub const fn bonus(characteristic: i32) -> i32 {
    characteristic / 10
}

/// Halves a value, rounding up.
pub const fn half(value: i32) -> i32 {
    (value + 1).div_euclid(2)
}
