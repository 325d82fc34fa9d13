//! A tap on a new character's card, as the key and the detail of an id.

use strum::VariantArray;

use crate::{
    game::CreationChoice,
    rules::{Characteristic, Gender, Stat, creation::Step},
};

/// Starts each of their keys.
pub const PREFIX: &str = "new-";
/// A pick's detail is its place times this, plus its option.
const OPTIONS: u32 = 1000;
const GENDERS: [Gender; 2] = [Gender::Masculine, Gender::Feminine];

/// Counts a list from 1, and keeps 0 for none of it.
fn number_in<T: PartialEq>(list: impl IntoIterator<Item = T>, item: Option<T>) -> u32 {
    (1..).zip(list).find(|(_, it)| Some(it) == item.as_ref()).map_or(0, |(number, _)| number)
}

fn numbered<T>(list: impl IntoIterator<Item = T>, number: u32) -> Option<T> {
    list.into_iter().nth(number.checked_sub(1)? as usize)
}

pub fn parts(choice: CreationChoice) -> (&'static str, u32) {
    use CreationChoice::*;
    match choice {
        Race(place) => ("new-race", place),
        Mercy(it) => ("new-mercy", number_in(Characteristic::VARIANTS.iter().copied(), it)),
        RollCareer => ("new-roll", 0),
        Career(place) => ("new-career", place),
        Pick { place, option } => ("new-pick", place * OPTIONS + option),
        Advance(stat) => ("new-advance", number_in(Stat::all(), stat)),
        Gender(gender) => ("new-gender", number_in(GENDERS, gender)),
        Go(Step::Race) => ("new-to-race", 0),
        Go(Step::Mercy) => ("new-to-mercy", 0),
        Go(Step::Career) => ("new-to-career", 0),
        Go(Step::Picks(page)) => ("new-to-picks", page),
        Go(Step::Review) => ("new-to-review", 0),
        Name => ("new-name", 0),
        Finish => ("new-finish", 0),
    }
}

pub fn read(key: &str, detail: u32) -> Option<CreationChoice> {
    use CreationChoice::*;
    let steps = [Step::Race, Step::Mercy, Step::Career, Step::Picks(detail), Step::Review];
    let others = [
        Race(detail),
        Mercy(numbered(Characteristic::VARIANTS.iter().copied(), detail)),
        RollCareer,
        Career(detail),
        Pick { place: detail / OPTIONS, option: detail % OPTIONS },
        Advance(numbered(Stat::all(), detail)),
        Gender(numbered(GENDERS, detail)),
        Name,
        Finish,
    ];
    others.into_iter().chain(steps.map(Go)).find(|&choice| parts(choice) == (key, detail))
}
