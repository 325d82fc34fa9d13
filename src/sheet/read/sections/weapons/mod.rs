//! Reads a list of weapons, each given by its name, a synonym or a damage code.

mod details;
mod identify;
mod name;

use self::{details::Details, name::WrittenName};
use super::{
    armour,
    list::{self, Style},
};
use crate::{
    rules::{Weapon, catalogue},
    sheet::{
        MOST_ITEM, Remark,
        quoting::unmask,
        read::{
            item::{self, Bracketed, Described},
            lexeme::Lexemes,
            lookup::{self, Found},
            words::WORDS,
        },
    },
};

#[derive(Default)]
pub struct Weapons {
    pub carried: Vec<Weapon>,
    /// Ammunition, and anything else in the list that is not a weapon.
    pub belongings: Vec<String>,
}

/// Reads the weapons in order. An unknown one is kept as written, with a remark.
pub fn read(text: &str, remarks: &mut Vec<Remark>) -> Weapons {
    let style = Style { names: &lookup::WEAPONS, is_detail: details::is_detail };
    let mut weapons = Weapons::default();
    for written in list::used_items(text, style, remarks) {
        weapons.add(item::trim(&written), remarks);
    }
    weapons
}

/// Says whether an item among the belongings is certainly a weapon. A net may be for fishing.
pub(super) fn is_weapon(written: &str) -> bool {
    let outside = item::name(written);
    let mut links = WORDS.weapons.exact_ammunition_links.iter();
    let head = links.find_map(|link| outside.split_once(link)).map_or(&*outside, |(head, _)| head);
    lookup::WEAPONS.qualified(WrittenName::read(head).name).is_some_and(is_carried)
}

/// Says whether an item among the belongings has a weapon's name among other words.
pub(super) fn may_be_weapon(written: &str) -> bool {
    !name::is_ammunition(written)
        && lookup::WEAPONS.among(written).is_some_and(|it| is_carried(it.found))
}

/// Says whether a weapon is a thing to carry, and only for fighting.
fn is_carried(found: Found) -> bool {
    catalogue::WEAPONS.get(found.key).is_some_and(|it| !it.facts.unarmed && !it.facts.also_a_tool)
}

impl Weapons {
    fn add(&mut self, written: &str, remarks: &mut Vec<Remark>) {
        if let Some(found) = lookup::WEAPONS.find(written).filter(|found| !found.by_synonym) {
            self.carried.push(Weapon::standard(found.key));
            return;
        }
        let Bracketed { outside, inside } = item::brackets(written);
        let Described { name: head, description } = item::name_and_description(&outside);
        let WrittenName { count, name, ammunition, after_name } = WrittenName::read(head);
        if is_something_else(name) {
            self.belongings.push(unmask(written));
            return;
        }
        let mut details = Details::read(name, inside.into_iter().chain([after_name, description]));
        self.belongings.extend(ammunition.iter().chain(&details.ammunition).map(|it| unmask(it)));

        let weapon = identify::weapon(written, name, &mut details, remarks);
        if !has_usable_name(&weapon) {
            remarks.push(Remark::unused(written));
            return;
        }
        let is_pair = count == 2 || details.is_pair;
        let unused: Vec<_> = details.unused(&weapon).collect();
        if !unused.is_empty() {
            remarks.push(Remark::unused(&format!("{name} ({})", unused.join(", "))));
        }
        if is_pair {
            self.carried.push(weapon.clone());
        } else if count > 2 {
            // One is enough to fight with, and the belongings keep the count.
            self.belongings.push(unmask(written));
        }
        self.carried.push(weapon);
    }
}

/// Says whether a name is that of ammunition or of armour.
fn is_something_else(name: &str) -> bool {
    let starts_with_weapon = || lookup::WEAPONS.starting_at(&Lexemes::new(name), 0).is_some();
    // A "casco" is a helmet, but "cascos" are hooves.
    let is_armour = armour::is_piece(name) && catalogue::WEAPONS.named(name).is_none();
    name::is_ammunition(name) && !starts_with_weapon() || is_armour
}

fn has_usable_name(weapon: &Weapon) -> bool {
    match &weapon.label {
        Some(label) => label.chars().count() <= MOST_ITEM,
        None => weapon.key.is_some(),
    }
}
