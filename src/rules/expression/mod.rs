//! Free dice as people type them: `2d10+3`, `1d100<=Ag listening`, `3 1d100; 4d6kh3`.
//!
//! `line.rs` finds the rolls and labels on a line, `parse.rs` reads each sum and `target.rs` its
//! target, and `sum.rs` rolls it.

mod cursor;
mod line;
mod parse;
mod sum;
mod target;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::{
    cursor::{Cursor, Typed},
    sum::Sum,
};
use super::{Dice, profile::SheetNumber, test::levels};

const MOST_DICE: i32 = 100;
const MOST_THROWS: i32 = 20;

/// Why a line was refused. Each text is as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BadDice {
    NoDie { text: String },
    OtherCommand { text: String },
    Unexpected { text: String },
    Unfinished { text: String },
    UnknownWord { text: String },
    NeedsSheet { text: String },
    DiceCount { text: String, most: i32 },
    Sides { text: String, most: i32 },
    Keep { text: String },
    Divisor { text: String },
    Target { text: String },
    TooLarge { text: String },
    TooManyDice { most: i32 },
    TooManyThrows { most: i32 },
}

/// A line of dice that has been checked whole, so that rolling it cannot fail.
#[derive(Debug)]
pub struct Expression {
    pub rolls: Vec<Roll>,
}

/// One of the rolls on a line.
#[derive(Debug)]
pub struct Roll {
    /// As it was typed, without its label.
    pub notation: String,
    pub label: Option<String>,
    pub target: Option<Target>,
    repeats: i32,
    sum: Sum,
}

/// What a roll came to, once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Throw {
    /// The sum with its faces in place of its dice: `[4, 9] + 3`.
    pub working: String,
    pub total: i64,
}

/// The number that a roll is made against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Target {
    pub number: Throw,
    pub comparison: Comparison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Comparison {
    /// A d100, at or under the number. Only this has levels.
    Test,
    AtMost,
    AtLeast,
}

/// Gives a number of the roller's sheet, or `None` if there is no sheet.
type SheetNumbers<'a> = &'a dyn Fn(SheetNumber) -> Option<i32>;

impl Expression {
    /// Reads a line. Fails if it has no die, a part that cannot be read, or is over a limit.
    pub fn read(text: &str, sheet: SheetNumbers) -> Result<Self, BadDice> {
        let rolls = line::rolls(Cursor::new(&Typed::new(text), sheet))?;
        let total = |each: fn(&Roll) -> i32| rolls.iter().map(each).sum::<i32>();
        if total(|roll| roll.repeats) > MOST_THROWS {
            return Err(BadDice::TooManyThrows { most: MOST_THROWS });
        }
        if total(|roll| roll.repeats * roll.sum.dice().len() as i32) > MOST_DICE {
            return Err(BadDice::TooManyDice { most: MOST_DICE });
        }
        Ok(Self { rolls })
    }
}

impl Roll {
    /// Rolls it once, or as often as it is repeated.
    pub fn throw(&self, dice: &mut dyn Dice) -> Vec<Throw> {
        (0..self.repeats).map(|_| self.sum.throw(dice)).collect()
    }
}

impl Target {
    pub fn is_met_by(&self, throw: &Throw) -> bool {
        match self.comparison {
            Comparison::Test | Comparison::AtMost => throw.total <= self.number.total,
            Comparison::AtLeast => throw.total >= self.number.total,
        }
    }

    /// Counts a test's levels of success or failure.
    pub fn levels(&self, throw: &Throw) -> i32 {
        match (self.comparison, self.number.total.try_into(), throw.total.try_into()) {
            (Comparison::Test, Ok(target), Ok(roll)) => levels(target, roll),
            _ => 0,
        }
    }
}
