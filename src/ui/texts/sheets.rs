//! The arguments of what the sheet reader has to say.

use super::{HasText, Text, args};
use crate::{
    game::SheetError,
    sheet::{Remark, Unreadable},
};

impl HasText for SheetError {
    fn text(&self) -> Text {
        match self {
            Self::Refused(refusal) => refusal.text(),
            Self::Invalid(cause) => cause.text(),
        }
    }
}

impl HasText for Remark {
    fn text(&self) -> Text {
        use Remark::*;
        let args = match self {
            Unlabelled { stats } => args!(stats),
            WrongBonus { bonus, written, stat, value, expected } => {
                args!(bonus, written, stat, value, expected)
            }
            Several { stat, values, taken } => args!(stat, values, taken),
            RowAssumed { text }
            | WorkedOut { text }
            | UnknownSkill { text }
            | Unused { text }
            | NotEquipped { text }
            | UnknownTalent { text }
            | UnknownWeapon { text }
            | UnknownArmour { text }
            | NoCastingNumber { text }
            | KeptAsNote { text }
            | Shortened { text }
            | NotUnderstood { text } => args!(text),
            Missing { stat, assumed } => args!(stat, assumed),
            FirstOfTwo { stat, taken, other } => args!(stat, taken, other),
            NameAssumed { name } => args!(name),
            Checklist { unmarked } => args!(unmarked),
            TakenAs { text, name } => args!(text, name),
            FromBelongings { name } => args!(name),
            CurrentRow | StartingRow | ArmourOrder | ArmourPointsDiffer => args!(),
        };
        Text::of("remark", self, args)
    }
}

impl HasText for Unreadable {
    fn text(&self) -> Text {
        use Unreadable::*;
        let args = match self {
            TooLarge { kilobytes } | TooLargeUnpacked { kilobytes } => args!(kilobytes),
            TooManyCharacters { most } => args!(most),
            BrokenJson { line, cause } => args!(line, cause),
            NewerFormat { version } => args!(version),
            OtherGame { game } => args!(game),
            MissingStats { who, stats } => args!(who, stats),
            UnevenRow { header, labels, values } => args!(header, labels, values),
            NotANumber { field, text } | Invalid { field, text } | NotHeld { field, text } => {
                args!(field, text)
            }
            OutOfRange { field, value, least, most } => args!(field, value, least, most),
            TooLong { field, text, most } => args!(field, text, most),
            TooMany { field, most } => args!(field, most),
            Blank { field } => args!(field),
            Repeated { name } => args!(name),
            Ambiguous { text, options } => args!(text, options),
            NoCareer => args!(),
            NotAdvances { text }
            | NotGender { text }
            | NotMoney { text }
            | NotArmour { text }
            | NotSpell { text } => {
                args!(text)
            }
            NotEnoughMoney { held } => args!(held),
            NotText | BrokenWorkbook | ForeignJson | FirstEdition | FourthEdition
            | CareerScheme | NoProfile => {
                args!()
            }
        };
        Text::of("unreadable", self, args)
    }
}
