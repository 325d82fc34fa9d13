//! Recognises the sheet of another edition or game by its characteristics.

use crate::{
    language::{Phrase, phrase},
    rules::Characteristic,
    sheet::{
        Unreadable,
        read::{
            column::{
                Column,
                ForeignStat::{
                    self, Brawn, Constitution, Cool, Dexterity, Leadership, Perception, Power,
                    Wisdom,
                },
            },
            layout::Numbers,
        },
    },
};

const CTHULHU: Phrase = phrase("Call of Cthulhu or RuneQuest", "La llamada de Cthulhu o RuneQuest");
const DUNGEONS: Phrase = phrase("D&D or Pathfinder", "D&D o Pathfinder");
const ZWEIHANDER: Phrase = phrase("Zweihänder", "Zweihänder");
const DICE_POOLS: Phrase = phrase(
    "the 3rd edition or another game of dice pools",
    "la 3.ª edición u otro juego de reservas de dados",
);
const BATTLE: Phrase =
    phrase("Warhammer Fantasy Battle or Mordheim", "Warhammer Fantasy Battle o Mordheim");
const DARK_HERESY: Phrase = phrase(
    "Dark Heresy or another Warhammer 40,000 game",
    "Dark Heresy u otro juego de Warhammer 40.000",
);
const FELLOWSHIP: Column = Column::main(Characteristic::Fel);

/// Returns the refusal for a sheet of another edition or game, or `None` if it may be of the 2nd.
pub fn recognise(numbers: &Numbers) -> Option<Unreadable> {
    let has = |stat: ForeignStat| position(numbers, Column::Foreign(stat)).is_some();
    let game = if position(numbers, Column::WEAPON_SKILL).is_some() {
        if has(Cool) || has(Leadership) && has(Dexterity) {
            return Some(Unreadable::FirstEdition);
        } else if has(Dexterity) {
            return Some(Unreadable::FourthEdition);
        } else if has(Leadership) && position(numbers, FELLOWSHIP).is_none() {
            BATTLE
        } else if has_perception_in_main_profile(numbers) {
            DARK_HERESY
        } else {
            return None;
        }
    } else if has(Constitution) && has(Power) {
        CTHULHU
    } else if has(Dexterity) && (has(Constitution) || has(Wisdom)) {
        DUNGEONS
    } else if has(Brawn) {
        ZWEIHANDER
    } else if has_only_single_digits(numbers) {
        DICE_POOLS
    } else {
        return None;
    };
    Some(Unreadable::OtherGame { game: game.to_name() })
}

/// Finds where a column first comes among the numbers.
fn position(numbers: &Numbers, column: Column) -> Option<usize> {
    numbers.all.iter().position(|number| number.column == column)
}

/// Says whether Perception stands between Weapon Skill and Fellowship. Elsewhere it is the skill.
fn has_perception_in_main_profile(numbers: &Numbers) -> bool {
    let columns = [Column::WEAPON_SKILL, Column::Foreign(Perception), FELLOWSHIP];
    let positions = columns.map(|column| position(numbers, column));
    positions.iter().all(Option::is_some) && positions.is_sorted()
}

/// Says whether there are several main characteristics, and all are from 1 to 9.
fn has_only_single_digits(numbers: &Numbers) -> bool {
    let main = || numbers.all.iter().filter(|number| number.column.is_main());
    main().count() > 2 && main().all(|number| (1..10).contains(&number.value.number()))
}
