//! Whatever a character can own: its names, its kind and its price.

use super::{
    Amount, Catalogue, Money, Weapon,
    belonging::Belonging,
    catalogue::{ARMOUR, Entry, ItemFacts, ItemKind, WeaponFacts},
};
use crate::{
    language::{Language, Name},
    text_input::{fold, stem},
};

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

/// What a thing is compared by: equal for its singular, its plural and its names in both languages.
///
/// It takes several lookups, so a loop works it out once.
#[derive(Clone, Debug, PartialEq)]
pub struct ThingId(Thing);

impl Stack {
    /// Adds up the stacks that are of one thing.
    pub fn merged(stacks: impl IntoIterator<Item = Self>, catalogue: &Catalogue) -> Vec<Self> {
        let mut merged: Vec<(ThingId, Self)> = Vec::new();
        for stack in stacks {
            let id = stack.thing.id(catalogue);
            match merged.iter_mut().find(|(own, _)| *own == id) {
                Some((_, found)) => found.count += stack.count,
                None => merged.push((id, stack)),
            }
        }
        merged.into_iter().map(|(_, stack)| stack).filter(|stack| stack.count > 0).collect()
    }

    /// Returns the change that takes it away.
    pub fn negated(&self) -> Self {
        Self { thing: self.thing.clone(), count: -self.count }
    }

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

    pub fn id(&self, catalogue: &Catalogue) -> ThingId {
        ThingId(match self {
            // A pack's weapon is labelled in either language.
            Self::Weapon(weapon) => Self::Weapon(Weapon {
                label: weapon.own_entry().map(|it| it.key.clone()).or(weapon.label.clone()),
                ..weapon.clone()
            }),
            Self::Armour(_) => Self::Armour(fold(&self.name(catalogue).en)),
            Self::Item(_) => Self::Item(stem(&self.name(catalogue).en)),
        })
    }

    /// Whether the catalogue has it.
    pub fn is_known(&self, catalogue: &Catalogue) -> bool {
        !matches!(self, Self::Item(_)) || self.entry(catalogue).is_some()
    }

    /// Lists the other names that the catalogue has for it.
    pub fn aliases<'a>(&self, catalogue: &'a Catalogue) -> &'a [String] {
        let aliases = match self {
            Self::Weapon(Weapon { key: Some(key), label: None, .. }) => {
                catalogue.weapons().find(key).map(|it| &it.aliases)
            }
            Self::Armour(key) => catalogue.armour().find(key).map(|it| &it.aliases),
            _ => self.entry(catalogue).map(|it| &it.aliases),
        };
        aliases.map_or(&[], Vec::as_slice)
    }

    pub fn kind(&self, catalogue: &Catalogue) -> ItemKind {
        match self {
            Self::Weapon(weapon) if weapon.is_missile() => ItemKind::Missile,
            Self::Weapon(_) => ItemKind::Weapon,
            Self::Armour(_) => ItemKind::Armour,
            Self::Item(_) => self.entry(catalogue).map(|it| it.facts.kind).unwrap_or_default(),
        }
    }

    pub fn heals(&self, catalogue: &Catalogue) -> Option<Amount> {
        self.entry(catalogue)?.facts.heals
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
