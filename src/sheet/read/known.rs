//! Says whether a text holds items of the catalogue, which tells a list from what is around it.

use super::{
    item::{self, MOST_ITEMS},
    lexeme::Lexemes,
    location, lookup,
    section::Section,
};

/// Says whether something that belongs in this section starts here, after any bullet.
pub fn starts_with_item(section: Section, lexemes: &Lexemes, at: usize) -> bool {
    let at = lexemes.skip(at, "-•·*☑☐");
    let starts_with = |names: &lookup::Index| names.starting_at(lexemes, at).is_some();
    match section {
        Section::Skills | Section::BasicSkills => starts_with(&lookup::SKILLS),
        Section::Talents => starts_with(&lookup::TALENTS),
        Section::Weapons => starts_with(&lookup::WEAPONS),
        Section::Armour => {
            starts_with(&lookup::ARMOUR) || lexemes.word(at).is_some_and(location::is_body_part)
        }
        Section::Money => lexemes.is_number(at),
        _ => false,
    }
}

/// Says whether any item on a line belongs in this section.
pub fn has_item(section: Section, line: &str) -> bool {
    let mut items = item::split_list(line).into_iter().take(MOST_ITEMS);
    let names: &lookup::Index = match section {
        Section::Weapons => &lookup::WEAPONS,
        Section::Armour => &lookup::PIECES,
        _ => &lookup::EMPTY,
    };
    items.any(|text| {
        starts_with_item(section, &Lexemes::new(item::trim(text)), 0)
            || names.qualified(text).is_some()
    })
}

/// Says whether a line is one skill, talent, weapon or piece of armour, and no more.
pub fn is_item(line: &str) -> bool {
    let name = item::brackets(item::trim(line)).outside;
    [&lookup::SKILLS, &lookup::TALENTS, &lookup::WEAPONS, &lookup::ARMOUR]
        .iter()
        .any(|names| names.find(&name).is_some())
}
