//! How many of each thing a sheet has, and changing that.
//!
//! Weapons and armour that are in use have lists of their own. Spares are lines of the belongings, like any item.

use super::{
    Sheet, Stack, Thing, Weapon,
    belonging::{Belonging, MOST_COUNT},
    thing::ThingId,
};
use crate::language::Language;

/// How many weapons of a kind are kept ready for use.
const PAIR: i32 = 2;

/// What becomes of armour whose count is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wear {
    PutOn,
    AsItIs,
    TakeOff,
}

/// A sheet whose belongings have been read, to count or change many things.
pub struct Inventory {
    sheet: Sheet,
    /// What each line of its belongings is of, and how many it adds.
    lines: Vec<(ThingId, i32)>,
}

impl Sheet {
    /// Lists its weapons, but for claws, fists and the like, and then the armour that it wears.
    fn in_use(&self) -> impl Iterator<Item = Thing> {
        let is_body = |it: &Weapon| it.facts().unarmed || it.is_natural() || self.makes_natural(it);
        let weapons =
            self.weapons.iter().filter(move |it| !is_body(it)).cloned().map(Thing::Weapon);
        weapons.chain(self.armour.pieces.iter().cloned().map(Thing::Armour))
    }

    /// Reads a line of its belongings.
    fn stack_in(&self, text: &str) -> Stack {
        let Belonging { name, count, .. } = Belonging::read(text);
        let thing = self.catalogue.thing(name, Language::En);
        // The reader makes "4 daggers" one weapon, and keeps those words, which count it too.
        let counts_one_in_use = matches!(thing, Thing::Weapon(_))
            && count > PAIR
            && text != Belonging::line(name, count)
            && self.count_in_use(&thing) > 0;
        Stack { thing, count: count - i32::from(counts_one_in_use) }
    }

    /// Lists all that it owns, each thing once.
    pub fn stacks(&self) -> Vec<Stack> {
        let listed = self.belongings.iter().map(|line| self.stack_in(line));
        let in_use = self.in_use().map(|thing| Stack { thing, count: 1 });
        Stack::merged(in_use.chain(listed), &self.catalogue)
    }

    pub fn owns_anything(&self) -> bool {
        self.money.0 > 0 || !self.belongings.is_empty() || self.in_use().next().is_some()
    }

    pub fn count_of(&self, thing: &Thing) -> i32 {
        let wanted = thing.id(&self.catalogue);
        let listed = self.belongings.iter().map(|line| self.stack_in(line));
        let own = listed.filter(|it| it.thing.id(&self.catalogue) == wanted);
        own.map(|stack| stack.count).sum::<i32>() + self.count_in_use(thing)
    }

    pub fn count_in_use(&self, thing: &Thing) -> i32 {
        if let Thing::Item(_) = thing {
            return 0;
        }
        let wanted = thing.id(&self.catalogue);
        self.in_use().filter(|own| own.id(&self.catalogue) == wanted).count() as i32
    }

    /// Finds the line of its belongings that has the same thing as a text, with the count of each.
    pub fn line_like(&self, text: &str) -> Option<(usize, [i32; 2])> {
        let id = |text: &str| self.stack_in(text).thing.id(&self.catalogue);
        let wanted = id(text);
        let place = self.belongings.iter().position(|line| id(line) == wanted)?;
        Some((place, [&self.belongings[place], text].map(|it| Belonging::read(it).count)))
    }
}

impl Inventory {
    pub fn of(sheet: Sheet) -> Self {
        let stacks = sheet.belongings.iter().map(|line| sheet.stack_in(line));
        let lines = stacks.map(|it| (it.thing.id(&sheet.catalogue), it.count)).collect();
        Self { sheet, lines }
    }

    pub fn into_sheet(self) -> Sheet {
        self.sheet
    }

    pub fn count_of(&self, thing: &Thing) -> i32 {
        let wanted = thing.id(&self.sheet.catalogue);
        let own = self.lines.iter().filter(|(id, _)| *id == wanted);
        own.map(|(_, count)| count).sum::<i32>() + self.sheet.count_in_use(thing)
    }

    /// Adds things, or with a negative change takes them away, spares first. It stops at 0 and at `MOST_COUNT`.
    ///
    /// A new line is written in `language`.
    pub fn add(&mut self, thing: &Thing, change: i32, wear: Wear, language: Language) {
        let count = (self.count_of(thing) + change).clamp(0, MOST_COUNT);
        let now = self.sheet.count_in_use(thing);
        let room = match (thing, wear) {
            (Thing::Weapon(_), _) if !self.is_plain(thing) => count,
            (Thing::Weapon(_), _) if change >= 0 => now.max(PAIR),
            (Thing::Armour(_), Wear::PutOn) => now.max(1),
            (Thing::Armour(_), Wear::TakeOff) => 0,
            _ => now,
        };
        let in_use = count.min(room);
        self.set_spares(thing, count - in_use, language);
        (now..in_use).for_each(|_| self.take_up(thing));
        (in_use..now).for_each(|_| self.put_down(thing));
    }

    /// Whether a weapon is just what its name says, so that a line can stand for it.
    fn is_plain(&self, weapon: &Thing) -> bool {
        let catalogue = &self.sheet.catalogue;
        let (name, own) = (weapon.name(catalogue), weapon.id(catalogue));
        name.both().into_iter().all(|it| catalogue.thing(it, Language::En).id(catalogue) == own)
    }

    /// Puts a count on the first line that has a thing, and empties any other.
    fn set_spares(&mut self, thing: &Thing, mut count: i32, language: Language) {
        let Sheet { belongings, catalogue, .. } = &mut self.sheet;
        let (wanted, name) = (thing.id(catalogue), thing.name(catalogue));
        let name = name.get(language);
        let singular = thing.is_known(catalogue).then_some(name);
        let mut kept = Vec::new();
        for (text, (id, had)) in belongings.drain(..).zip(self.lines.drain(..)) {
            if id != wanted {
                kept.push((text, (id, had)));
            } else if !matches!(thing, Thing::Weapon(_)) {
                let count = std::mem::take(&mut count);
                let changed = Belonging::read(&text).with_count(count, singular);
                kept.extend(changed.map(|text| (text, (id, count))));
            }
        }
        if count > 0 {
            kept.push((Belonging::line(name, count), (wanted, count)));
        }
        (*belongings, self.lines) = kept.into_iter().unzip();
    }

    fn take_up(&mut self, thing: &Thing) {
        match thing {
            Thing::Weapon(weapon) => self.sheet.weapons.push(weapon.clone()),
            Thing::Armour(key) => {
                self.sheet.armour.change_pieces(|pieces| pieces.push(key.clone()))
            }
            Thing::Item(_) => {}
        }
    }

    fn put_down(&mut self, thing: &Thing) {
        let Sheet { weapons, armour, catalogue, .. } = &mut self.sheet;
        let is_it = |own: Thing| own.id(catalogue) == thing.id(catalogue);
        if let Some(slot) = weapons.iter().rposition(|it| is_it(Thing::Weapon(it.clone()))) {
            weapons.remove(slot);
        } else if let Some(place) =
            armour.pieces.iter().rposition(|it| is_it(Thing::Armour(it.clone())))
        {
            armour.change_pieces(|pieces| drop(pieces.remove(place)));
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;
    use crate::sheet;

    const PROFILE: &str =
        "WS 30, BS 30, S 30, T 30, Ag 30, Int 30, WP 30, Fel 30, A 1, W 9, M 4, Mag 0, IP 0, FP 0";

    #[test]
    fn handing_things_about_neither_makes_nor_loses_any() {
        let read =
            |lists| sheet::read(format!("{PROFILE}\n{lists}").as_bytes()).unwrap().remove(0).sheet;
        let mut sheets = [
            read(
                "Weapons: Espada (1d10+9), Antorcha (1d10-1), 6 daggers, Spear\nBelongings: Spear, 3 odd keys",
            ),
            read(
                "Weapons: Espada, Espada, Espada\nArmour: Helmet\nBelongings: 3 antorchas, odd key, Yelmo",
            ),
            read(
                "Weapons: Dagger\nBelongings: quiver with 4 arrows, 2 flechas, Rope (10 m), 2 lanzas",
            ),
        ];
        let all = |sheets: &[Sheet]| {
            Stack::merged(sheets.iter().flat_map(Sheet::stacks), &sheets[0].catalogue)
        };
        let (before, mut random) = (all(&sheets), StdRng::seed_from_u64(17));
        assert_eq!(
            Vec::from_iter(before.iter().map(|it| it.count)),
            [1, 1, 7, 4, 4, 3, 2, 3, 6, 10]
        );
        for step in 0..300 {
            let [from, to] = [(); 2].map(|()| random.random_range(0..sheets.len()));
            let owned = sheets[from].stacks();
            let Some(Stack { thing, count }) = owned.get(random.random_range(0..6)) else {
                continue;
            };
            let count = random.random_range(1..=*count);
            for (who, change) in [(from, -count), (to, count)] {
                let mut inventory = Inventory::of(sheets[who].clone());
                inventory.add(
                    thing,
                    change,
                    [Wear::PutOn, Wear::AsItIs, Wear::TakeOff][step % 3],
                    Language::ALL[step % 2],
                );
                sheets[who] = inventory.into_sheet();
            }
            assert_eq!(all(&sheets).len(), before.len(), "{sheets:?}");
            for Stack { thing, count } in &before {
                assert_eq!(
                    sheets.iter().map(|it| it.count_of(thing)).sum::<i32>(),
                    *count,
                    "{thing:?}"
                );
            }
        }
    }
}
