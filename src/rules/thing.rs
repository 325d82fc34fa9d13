//! Whatever a character can own, and how many of each a sheet has.
//!
//! Weapons and armour that are ready for use have lists of their own. If there are more of one than
//! that list holds, a line of the belongings counts them all.

use super::{
    Catalogue, Money, Sheet, Weapon,
    belonging::{Belonging, MOST_COUNT},
    catalogue::{ARMOUR, Entry, ItemFacts, ItemKind, WeaponFacts},
};
use crate::{
    language::{Language, Name},
    text_input::{distinct, fold, stem},
};

/// How many weapons of a kind can be in use at once.
const PAIR: i32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Thing {
    Weapon(Weapon),
    /// As a sheet's armour lists it.
    Armour(String),
    /// By its name, which the catalogue may have.
    Item(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stack {
    pub thing: Thing,
    pub count: i32,
}

/// What a number of things cost together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub sum: Money,
    pub per: i32,
}

/// Whether armour that a sheet gains is put on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wear {
    PutOn,
    AsItIs,
    TakeOff,
}

impl Stack {
    pub fn name(&self, catalogue: &Catalogue) -> Name {
        let name = self.thing.name(catalogue);
        Name::from_fn(|language| Belonging::line(name.get(language), self.count))
    }
}

impl Price {
    /// Returns the price of so many, rounded up to a penny.
    pub fn of(self, count: i32) -> Money {
        let per = i64::from(self.per);
        Money((self.sum.0 * i64::from(count) + per - 1) / per)
    }
}

/// Splits `Wine (sour)` into its name and its remark.
fn without_remark(name: &str) -> (&str, &str) {
    let split = name.split_once(" (").filter(|_| name.ends_with(')'));
    split.map_or((name, ""), |(bare, _)| name.split_at(bare.len()))
}

impl Catalogue {
    fn item(&self, name: &str) -> Option<&Entry<ItemFacts>> {
        self.items().find_plural(name).or_else(|| self.items().find_plural(without_remark(name).0))
    }

    /// Reads a name as a thing. The catalogue's get their name in `language`, and others stay as written.
    pub fn thing(&self, name: &str, language: Language) -> Thing {
        // "Medias" are stockings, and "Armadura media" is armour.
        let is_meant = |piece: &&Entry<_>| {
            ARMOUR.get(&piece.key).is_none_or(|it| !it.facts.basic || it.key == name)
                || name.contains(' ')
        };
        if let Some(item) = self.items().find_plural(name) {
            Thing::Item(item.name.get(language).to_owned())
        } else if let Some(piece) = self.armour().find_plural(name).filter(is_meant) {
            Thing::Armour(self.armour().sheet_key(piece, language).to_owned())
        } else if let Some(entry) = self.weapons().find_plural(name).filter(|it| !it.facts.unarmed)
        {
            Thing::Weapon(self.weapon(entry, name, language))
        } else {
            Thing::Item(name.to_owned())
        }
    }

    /// Makes a weapon as a sheet has it. One that is asked for by a synonym, such as Sword, keeps that.
    fn weapon(&self, entry: &Entry<WeaponFacts>, name: &str, language: Language) -> Weapon {
        let key = self.weapons().sheet_key(entry, language);
        let weapon = if self.weapons().added().any(|added| added.key == entry.key) {
            Weapon { label: Some(key.to_owned()), ..Weapon::default() }
        } else {
            let is_asked = |spelling: &str| stem(spelling) == stem(name);
            let is_plain = name == key || entry.name.both().into_iter().any(is_asked);
            let synonym = entry.aliases.iter().find(|it| !is_plain && is_asked(it));
            Weapon { label: synonym.cloned(), ..Weapon::standard(key) }
        };
        Weapon { catalogue: self.clone(), ..weapon }
    }

    /// Lists all that has a price.
    pub fn price_list(&self, language: Language) -> Vec<Thing> {
        let weapons =
            self.weapons().iter().map(|it| Thing::Weapon(self.weapon(it, &it.key, language)));
        let armour = self.armour().iter().map(|it| self.armour().sheet_key(it, language));
        let items = self.items().iter().map(|it| Thing::Item(it.name.get(language).to_owned()));
        let all = weapons.chain(armour.map(|key| Thing::Armour(key.to_owned()))).chain(items);
        all.filter(|thing| thing.price(self).is_some()).collect()
    }
}

impl Thing {
    /// Returns its entry among the items, if it has one.
    pub fn entry<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Entry<ItemFacts>> {
        if let Self::Item(name) = self { catalogue.item(name) } else { None }
    }

    /// Names it: in both languages if the catalogue has it, and with any remark that it has.
    pub fn name(&self, catalogue: &Catalogue) -> Name {
        match self {
            Self::Weapon(weapon) => weapon.own_entry().map_or(weapon.name(), |it| it.name.clone()),
            Self::Armour(key) => {
                catalogue.armour().find(key).map_or(Name::as_written(key), |it| it.name.clone())
            }
            Self::Item(name) => match (catalogue.items().find_plural(name), catalogue.item(name)) {
                (Some(item), _) => item.name.clone(),
                (_, Some(item)) => {
                    Name::from_fn(|it| item.name.get(it).to_owned() + without_remark(name).1)
                }
                _ => Name::as_written(name),
            },
        }
    }

    /// Returns its key in the catalogue, or else its name.
    pub fn key(&self, catalogue: &Catalogue) -> String {
        match self {
            Self::Weapon(Weapon { key: Some(key), .. }) | Self::Armour(key) => key.clone(),
            _ => self.entry(catalogue).map_or(self.name(catalogue).en, |it| it.key.clone()),
        }
    }

    pub fn is(&self, other: &Self, catalogue: &Catalogue) -> bool {
        self.identity(catalogue) == other.identity(catalogue)
    }

    /// Returns one spelling for all those of a thing.
    fn identity(&self, catalogue: &Catalogue) -> Self {
        match self {
            Self::Weapon(_) => self.clone(),
            Self::Armour(_) => Self::Armour(fold(&self.name(catalogue).en)),
            Self::Item(_) => Self::Item(stem(&self.name(catalogue).en)),
        }
    }

    pub fn kind(&self, catalogue: &Catalogue) -> ItemKind {
        match self {
            Self::Weapon(weapon) if weapon.is_missile() => ItemKind::Missile,
            Self::Weapon(_) => ItemKind::Weapon,
            Self::Armour(_) => ItemKind::Armour,
            Self::Item(_) => self.entry(catalogue).map(|it| it.facts.kind).unwrap_or_default(),
        }
    }

    pub fn price(&self, catalogue: &Catalogue) -> Option<Price> {
        let pennies = match self {
            Self::Weapon(weapon) => weapon.facts().price,
            Self::Armour(key) => catalogue.armour().find(key)?.facts.price,
            Self::Item(_) => self.entry(catalogue)?.facts.price,
        };
        let per = self.entry(catalogue).and_then(|item| item.facts.per).unwrap_or(1);
        Some(Price { sum: Money(pennies?.into()), per })
    }
}

impl Sheet {
    /// Reads a name as a thing, and as one of its own weapons before any other.
    pub fn thing(&self, name: &str, language: Language) -> Thing {
        let wanted = stem(name);
        let is_named = |it: &&Weapon| it.name().both().into_iter().any(|it| stem(it) == wanted);
        let own = self.carried_weapons().find(is_named).cloned().map(Thing::Weapon);
        own.unwrap_or_else(|| self.catalogue.thing(name, language))
    }

    /// Lists its weapons, but for claws, fists and the like.
    fn carried_weapons(&self) -> impl Iterator<Item = &Weapon> {
        let is_body = |it: &Weapon| it.facts().unarmed || it.is_natural() || self.makes_natural(it);
        self.weapons.iter().filter(move |weapon| !is_body(weapon))
    }

    /// Lists its weapons and the armour that it wears.
    fn in_use(&self) -> impl Iterator<Item = Thing> {
        let weapons = self.carried_weapons().cloned().map(Thing::Weapon);
        weapons.chain(self.armour.pieces.iter().cloned().map(Thing::Armour))
    }

    /// Reads a line of its belongings.
    fn stack_in(&self, line: &str) -> Stack {
        let Belonging { name, count, .. } = Belonging::read(line);
        Stack { thing: self.thing(name, Language::En), count }
    }

    /// Lists all that it owns, each thing once: its belongings, and then the rest of what it has in use.
    pub fn stacks(&self) -> Vec<Stack> {
        let identified = |it: Stack| (it.thing.identity(&self.catalogue), it);
        let listed: Vec<_> =
            self.belongings.iter().map(|line| identified(self.stack_in(line))).collect();
        let in_use: Vec<_> =
            self.in_use().map(|thing| identified(Stack { thing, count: 1 })).collect();
        let all = || listed.iter().chain(&in_use);
        let stacks =
            distinct(all().map(|(identity, _)| identity)).into_iter().filter_map(|wanted| {
                let count = |list: &[(Thing, Stack)]| -> i32 {
                    list.iter().filter(|(own, _)| own == wanted).map(|(_, it)| it.count).sum()
                };
                let (_, first) = all().find(|(own, _)| own == wanted)?;
                Some(Stack {
                    thing: first.thing.clone(),
                    count: count(&listed).max(count(&in_use)),
                })
            });
        stacks.filter(|stack| stack.count > 0).collect()
    }

    pub fn count_of(&self, thing: &Thing) -> i32 {
        let listed = self.belongings.iter().map(|line| self.stack_in(line));
        let listed = listed.filter(|it| it.thing.is(thing, &self.catalogue)).map(|it| it.count);
        listed.sum::<i32>().max(self.count_in_use(thing))
    }

    pub fn count_in_use(&self, thing: &Thing) -> i32 {
        self.in_use().filter(|own| own.is(thing, &self.catalogue)).count() as i32
    }

    /// Adds things, or with a negative count takes them away. A new line is written in `language`.
    pub fn add(&mut self, thing: &Thing, count: i32, wear: Wear, language: Language) {
        let count = (self.count_of(thing) + count).max(0);
        let now = self.count_in_use(thing);
        let in_use = count.min(match (thing, wear) {
            (Thing::Item(_), _) | (Thing::Armour(_), Wear::TakeOff) => 0,
            (Thing::Armour(_), Wear::AsItIs) => now,
            (Thing::Weapon(_), _) if count <= PAIR => PAIR,
            _ => now.max(1),
        });
        self.set_listed(thing, if count > in_use { count } else { 0 }, language);
        (now..in_use).for_each(|_| self.take_up(thing));
        (in_use..now).for_each(|_| self.put_down(thing));
    }

    /// Adds a line to its belongings, or its count to a line that has the same thing.
    pub fn add_line(&mut self, line: String) {
        let added = self.stack_in(&line);
        let has_it = |own: &String| self.stack_in(own).thing.is(&added.thing, &self.catalogue);
        let merged = self.belongings.iter().position(has_it).and_then(|place| {
            let own = Belonging::read(&self.belongings[place]);
            let count = Some(own.count + added.count).filter(|&it| it <= MOST_COUNT)?;
            Some((place, own.with_count(count, None)?))
        });
        match merged.filter(|_| !Belonging::read(&line).is_contained()) {
            Some((place, merged)) => self.belongings[place] = merged,
            None => self.belongings.push(line),
        }
    }

    /// Takes `3 flechas` off a line that has more, and says whether there was one.
    pub fn take_from_line(&mut self, text: &str) -> bool {
        let taken = self.stack_in(text);
        let has_more = |line: &String| {
            let own = self.stack_in(line);
            own.count > taken.count && own.thing.is(&taken.thing, &self.catalogue)
        };
        let place = self.belongings.iter().position(has_more);
        let Some(place) = place.filter(|_| Belonging::read(text).is_counted()) else {
            return false;
        };
        let own = Belonging::read(&self.belongings[place]);
        self.belongings[place] = own.with_count(own.count - taken.count, None).unwrap_or_default();
        true
    }

    /// Puts a count on the first line that has a thing, and empties any other.
    fn set_listed(&mut self, thing: &Thing, mut count: i32, language: Language) {
        let name = thing.name(&self.catalogue);
        let name = name.get(language);
        let is_known = !matches!(thing, Thing::Item(_)) || thing.entry(&self.catalogue).is_some();
        let singular = is_known.then_some(name);
        let lines = self.belongings.iter().filter_map(|line| {
            if !self.stack_in(line).thing.is(thing, &self.catalogue) {
                return Some(line.clone());
            }
            Belonging::read(line).with_count(std::mem::take(&mut count), singular)
        });
        self.belongings = lines.collect();
        if count > 0 {
            self.belongings.push(Belonging::line(name, count));
        }
    }

    fn take_up(&mut self, thing: &Thing) {
        match thing {
            Thing::Weapon(weapon) => self.weapons.push(weapon.clone()),
            Thing::Armour(key) => self.armour.change_pieces(|pieces| pieces.push(key.clone())),
            Thing::Item(_) => {}
        }
    }

    fn put_down(&mut self, thing: &Thing) {
        let is_it = |own: Thing| own.is(thing, &self.catalogue);
        if let Some(slot) = self.weapons.iter().rposition(|it| is_it(Thing::Weapon(it.clone()))) {
            self.weapons.remove(slot);
        } else if let Some(place) =
            self.armour.pieces.iter().rposition(|it| is_it(Thing::Armour(it.clone())))
        {
            self.armour.change_pieces(|pieces| drop(pieces.remove(place)));
        }
    }
}
