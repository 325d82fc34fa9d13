//! What the user is told: remarks on a sheet that was read, and why one was refused.
//!
//! Each variant has its text in `import.ftl`, in both languages.

use super::quoting::unmask;
use crate::{language::Name, text_input};

const MOST_EXCERPT: usize = 60;

/// Something that the reader assumed, changed or left out.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    /// Two numbers for one stat, as in `4 (6)` or `9/12`.
    FirstOfTwo {
        stat: Name,
        taken: i64,
        other: i64,
    },
    /// Luck or the Wounds left, which the game counts by itself.
    WorkedOut {
        text: String,
    },
    /// Of a profile's several rows, the current one was taken.
    CurrentRow,
    /// A profile has a starting row or advances but no current row, and no advance was added.
    StartingRow,
    /// The name is one of several lines that could be it.
    NameAssumed {
        name: String,
    },
    /// Some skills of a checklist have no mark, and so are not acquired.
    Checklist {
        unmarked: usize,
    },
    /// A text was read as this name, which it does not match exactly.
    TakenAs {
        text: String,
        name: Name,
    },
    /// A weapon or a piece of armour was found among the belongings.
    FromBelongings {
        name: Name,
    },
    /// Armour points with no locations were taken in the usual order.
    ArmourOrder,
    /// The armour points are not what the pieces add up to.
    ArmourPointsDiffer,
    UnknownSkill {
        text: String,
    },
    /// An item says more than the game uses. Its text is whole until `notes::keep_unused` keeps it.
    Unused {
        text: String,
    },
    /// One of the belongings names a weapon, and may not be one.
    NotEquipped {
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
    /// Says whether it means that a number on the sheet may be wrong.
    pub fn is_doubt(&self) -> bool {
        matches!(
            self,
            Self::Unlabelled { .. }
                | Self::WrongBonus { .. }
                | Self::Several { .. }
                | Self::RowAssumed { .. }
        )
    }

    pub(super) fn unused(text: &str) -> Self {
        Self::Unused { text: text_input::tidy(&unmask(text)) }
    }

    pub(super) fn not_understood(text: &str) -> Self {
        Self::NotUnderstood { text: excerpt(text) }
    }
}

/// Returns the start of a text, unmasked, to quote to the user.
pub(super) fn excerpt(text: &str) -> String {
    shorten(&unmask(text), MOST_EXCERPT)
}

/// Cuts a text to `most` letters, and adds a remark if that lost any.
pub(super) fn shorten_with_remark(text: &str, most: usize, remarks: &mut Vec<Remark>) -> String {
    let short = shorten(text, most);
    if short != text {
        remarks.push(Remark::Shortened { text: excerpt(text) });
    }
    short
}

fn shorten(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.to_owned();
    }
    text.chars().take(most - 1).chain(['…']).collect()
}

/// Why a sheet, or a change to one, was refused.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    /// Sound JSON that is no sheet's export.
    ForeignJson,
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
    NotAdvances {
        text: String,
    },
    /// Advances were given for a career that the catalogue lacks.
    NoCareer,
    NotGender {
        text: String,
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
    /// Adds the name of the character at fault, where the message has room for it.
    pub(super) fn naming(mut self, name: &str) -> Self {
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
