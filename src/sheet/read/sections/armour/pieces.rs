//! Finds the catalogue's pieces of armour in one item of a list.

use crate::{
    rules::catalogue::ARMOUR,
    sheet::{
        Remark,
        read::{
            item::{self, Bracketed, Described},
            lookup::{self, Found},
            words::{WORDS, meaning},
        },
    },
    text_input,
};

/// Says whether a key is that of a whole suit of the basic system: light, medium or heavy.
pub fn is_basic(key: &str) -> bool {
    ARMOUR.get(key).is_some_and(|piece| piece.facts.basic)
}

/// Says whether an item among the belongings is certainly armour. "Light" alone may be a lamp.
pub fn is_piece(written: &str) -> bool {
    let found = lookup::ARMOUR.find(&item::brackets(written).outside);
    found.is_some_and(|found| !is_basic(found.key) || written.contains(' '))
}

/// Says whether an item is "None", with any comment after it.
pub fn says_none(written: &str) -> bool {
    let outside = item::brackets(written).outside;
    WORDS.armour.nothing.has(&text_input::fold(item::name_and_description(&outside).name))
}

/// Returns the keys of the pieces that an item names, and adds a remark if it had to guess.
pub fn identify(written: &str, remarks: &mut Vec<Remark>) -> Vec<&'static str> {
    let Bracketed { outside, inside } = item::brackets(written);
    let Described { name, description } = item::name_and_description(&outside);
    let details = inside.into_iter().chain([description]).flat_map(item::choices);
    let in_details: Vec<_> =
        details.filter_map(|text| lookup::ARMOUR.find(text)).map(|found| found.key).collect();
    let found = lookup::ARMOUR.guess(name, remarks).or_else(|| {
        let found = by_its_words(name).or_else(|| by_material(name))?;
        remarks.push(found.taken_for(written));
        Some(found)
    });
    match found {
        // "Light Armour (Leather Jack)" is a jack, and says what kind of armour that is.
        Some(found) if !is_basic(found.key) || in_details.is_empty() => vec![found.key],
        _ => in_details,
    }
}

/// Finds a piece among the words of a name. "Heavy" counts only beside "armour" or "armadura".
fn by_its_words(name: &str) -> Option<Found> {
    let found = lookup::ARMOUR.anywhere_in(name)?;
    (!is_basic(found.key) || text_input::fold(name).contains("arm")).then_some(found)
}

/// Reads "Cuero" or "Mail armour" as a suit of the basic system.
fn by_material(name: &str) -> Option<Found> {
    let folded = text_input::fold(name);
    let words: Vec<_> =
        folded.split(' ').filter(|it| !WORDS.armour.around_material.has(it)).collect();
    let [material] = words[..] else { return None };
    lookup::ARMOUR.find(meaning(&WORDS.armour.materials, material)?)
}
