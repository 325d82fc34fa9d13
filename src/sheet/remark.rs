//! What an import has to say: remarks on a sheet that was read, and why one was not.

use serde::Serialize;

use super::literal;
use crate::language::Name;

const MOST_QUOTED: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Remark {
    /// Values with no label of their own, taken in the usual order.
    Unlabelled {
        stats: Vec<Name>,
    },
    /// A bonus that is not its characteristic's tens.
    WrongBonus {
        bonus: Name,
        written: i64,
        stat: Name,
        value: i32,
        expected: i32,
    },
    /// Several values for one number, and nothing to say which holds.
    Several {
        stat: Name,
        values: Vec<i64>,
        taken: i64,
    },
    /// The last row under a starting one has a label that is none of the known ones.
    RowAssumed {
        text: String,
    },
    /// A number that the sheet leaves out.
    Missing {
        stat: Name,
        assumed: i32,
    },
    /// `4 (6)` or `9/12`.
    FirstOfTwo {
        stat: Name,
        taken: i64,
        other: i64,
    },
    /// Luck or the Wounds left, which belong to the game.
    WorkedOut {
        text: String,
    },
    CurrentRow,
    StartingRow,
    /// The name is one of several lines that could be it.
    NameAssumed {
        name: String,
    },
    Checklist {
        unmarked: usize,
    },
    TakenAs {
        text: String,
        name: Name,
    },
    FromBelongings {
        name: Name,
    },
    ArmourOrder,
    ArmourPointsDiffer,
    UnknownSkill {
        text: String,
    },
    /// What the sheet says that a talent does.
    Described {
        text: String,
    },
    UnknownTalent {
        text: String,
    },
    UnknownWeapon {
        text: String,
    },
    UnknownArmour {
        text: String,
    },
    NoCastingNumber {
        text: String,
    },
    KeptAsNote {
        text: String,
    },
    Shortened {
        text: String,
    },
    NotUnderstood {
        text: String,
    },
}

impl Remark {
    /// Whether a number on the sheet may be wrong.
    pub fn is_doubt(&self) -> bool {
        matches!(
            self,
            Self::Unlabelled { .. }
                | Self::WrongBonus { .. }
                | Self::Several { .. }
                | Self::RowAssumed { .. }
        )
    }

    pub(super) fn not_understood(text: &str) -> Self {
        Self::NotUnderstood { text: excerpt(text) }
    }
}

/// Enough of a text to find it by.
pub(super) fn excerpt(text: &str) -> String {
    shorten(&literal::open(text), MOST_QUOTED)
}

pub(super) fn shorten(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.to_owned();
    }
    text.chars().take(most - 1).chain(['…']).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Unreadable {
    TooLarge {
        kilobytes: usize,
    },
    TooLargeUnpacked {
        kilobytes: usize,
    },
    TooManyCharacters {
        most: usize,
    },
    /// A picture, a PDF, a Word document or the like.
    NotText,
    BrokenWorkbook,
    BrokenJson {
        line: usize,
        cause: String,
    },
    NewerFormat {
        version: u64,
    },
    FirstEdition,
    FourthEdition,
    OtherGame {
        game: Name,
    },
    CareerScheme,
    NoProfile,
    MissingStats {
        who: Option<String>,
        stats: Vec<Name>,
    },
    UnevenRow {
        header: String,
        labels: usize,
        values: usize,
    },
    NotANumber {
        field: Name,
        text: String,
    },
    OutOfRange {
        field: Name,
        value: i64,
        least: i64,
        most: i64,
    },
    TooLong {
        field: Name,
        text: String,
        most: usize,
    },
    TooMany {
        field: Name,
        most: usize,
    },
    Blank {
        field: Name,
    },
    /// A value that no sheet can hold, from JSON edited by hand.
    Invalid {
        field: Name,
        text: String,
    },
    Repeated {
        name: Name,
    },
    NotHeld {
        field: Name,
        text: String,
    },
    Ambiguous {
        text: String,
        options: Vec<Name>,
    },
    NotMoney {
        text: String,
    },
    NotEnoughMoney {
        held: Name,
    },
    NotArmour {
        text: String,
    },
    NotSpell {
        text: String,
    },
}

impl Unreadable {
    /// Says whose sheet is at fault, for a file with several.
    pub(super) fn of(mut self, name: &str) -> Self {
        match &mut self {
            _ if name.is_empty() => {}
            Self::MissingStats { who, .. } => *who = Some(excerpt(name)),
            Self::NotANumber { field, .. }
            | Self::OutOfRange { field, .. }
            | Self::TooLong { field, .. }
            | Self::TooMany { field, .. } => {
                *field = field.qualified(&Name::as_written(&excerpt(name)))
            }
            _ => {}
        }
        self
    }
}
