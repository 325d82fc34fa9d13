//! The texts of the game's terms, and of the reasons in a roll's working.

use super::{Arg, Args, HasText, Text, args, arguments::ArgValue};
use crate::{
    game::{Category, DefenceOrder, Presence, Tactic},
    rules::{
        Action, Condition, Defence, Health, Location, Reason, Shape, Technique,
        catalogue::ItemKind,
        critical::Limb,
        effect::{Ability, Immunity},
    },
};

/// Gives each variant of these enums the text `{family}-{variant}`, alone or as an argument.
macro_rules! terms {
    ($($Term:ty => $family:literal,)*) => {
        $(impl HasText for $Term {
            fn text(&self) -> Text {
                Text::of($family, self, Args::default())
            }
        }

        impl Arg for $Term {
            fn value(&self) -> ArgValue {
                ArgValue::Text(self.text())
            }
        })*

        #[cfg(test)]
        pub(super) fn all_terms() -> Vec<Text> {
            use strum::VariantArray;
            [$(<$Term>::VARIANTS.iter().map(HasText::text).collect::<Vec<_>>(),)*].concat()
        }
    };
}

terms! {
    Ability => "ability",
    Action => "action",
    Category => "what",
    Condition => "condition",
    Defence => "defence",
    DefenceOrder => "order",
    Health => "health",
    Immunity => "immunity",
    ItemKind => "kind",
    Limb => "limb",
    Location => "location",
    Presence => "presence",
    Shape => "shape",
    Tactic => "tactic",
    Technique => "technique",
}

impl HasText for Reason {
    fn text(&self) -> Text {
        use Reason::*;
        let args = match self {
            Named { name } | Talent { name } | Secret { name } => args!(name),
            Help { name } => args!(name),
            Own { action } | Foe { action } => args!(action),
            State { condition, gender } | FoeState { condition, gender } => {
                return Text::of("reason", self, args!(condition)).agreeing(*gender);
            }
            Difficulty { step } => args!(step),
            Modifier | Mastery | Armour | Injury | OffHand | OnFoot | LongRange | IntoMelee
            | Shield | Outnumbering | Strength | Weapon | Ingredient | Nerves | FoeTalent => {
                args!()
            }
        };
        Text::of("reason", self, args)
    }
}
