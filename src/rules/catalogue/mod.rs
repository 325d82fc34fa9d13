//! The skills, talents, weapons, spells and so on: those built in from `data/`, under a campaign's own pack.

mod alternatives;
mod check;
mod facts;
mod fault;
mod list;
mod pack;
mod quality;
mod read;
#[cfg(test)]
pub mod tests;

use std::sync::{Arc, LazyLock};

use strum::{IntoStaticStr, VariantArray};

use self::read::{Facts, TomlTable};
pub use self::{
    alternatives::{ANY, Alternatives},
    facts::*,
    fault::{BadPack, Flaw},
    list::{Entry, List},
    pack::{MOST_BYTES as MOST_PACK_BYTES, Pack},
    quality::Quality,
};
use super::Effect;
use crate::language::Language;

/// Declares each built-in list, which is read when it is first used.
macro_rules! built_in {
    ($($(#[$doc:meta])* $NAME:ident: $Facts:ty = $section:literal;)*) => {$(
        $(#[$doc])*
        pub static $NAME: LazyLock<List<$Facts>> = LazyLock::new(|| {
            read_built_in(include_str!(concat!("../../../data/", $section, ".toml")), $section)
        });
    )*};
}

built_in! {
    SKILLS: SkillFacts = "skills";
    TRADES: TradeFacts = "trades";
    SPECIALISATIONS: SpecialisationFacts = "specialisations";
    TALENTS: TalentFacts = "talents";
    LORES: LoreFacts = "lores";
    WEAPONS: WeaponFacts = "weapons";
    WEAPON_GROUPS: GroupFacts = "weapon-groups";
    ARMOUR: ArmourFacts = "armour";
    ITEMS: ItemFacts = "items";
    EFFECTS: EffectFacts = "effects";
    /// What some conditions and criticals do, by their keys.
    STATES: Effect = "states";
    SPELLS: SpellFacts = "spells";
    FOES: FoeFacts = "foes";
    RACES: RaceFacts = "races";
    CAREERS: CareerFacts = "careers";
    /// The names of the tables that the rules roll on, if a campaign gives them rows.
    TABLES: TableFacts = "tables";
}

/// The built-in lists that a pack may go over, as one pack.
pub const BUILT_IN_PACK: &str = concat!(
    include_str!("../../../data/skills.toml"),
    "\n",
    include_str!("../../../data/talents.toml"),
    "\n",
    include_str!("../../../data/weapons.toml"),
    "\n",
    include_str!("../../../data/armour.toml"),
    "\n",
    include_str!("../../../data/items.toml"),
    "\n",
    include_str!("../../../data/effects.toml"),
    "\n",
    include_str!("../../../data/spells.toml"),
    "\n",
    include_str!("../../../data/foes.toml"),
    "\n",
    include_str!("../../../data/races.toml"),
    "\n",
    include_str!("../../../data/careers.toml"),
);

fn read_built_in<F: Facts>(source: &str, section: &'static str) -> List<F> {
    TomlTable::of_file(source)
        .and_then(|mut file| file.list(section, &List::default()))
        .expect("the catalogue is compiled in, and a test reads all of it")
}

/// The keys of the entries that the rules themselves call for.
pub mod keys {
    pub const CHANNELLING: &str = "channelling";
    pub const DODGE: &str = "dodge-blow";
    pub const HEAL: &str = "heal";
    pub const ARCANE_LANGUAGE: &str = "speak-arcane-language";
    pub const LANGUAGE: &str = "speak-language";
    pub const RIDE: &str = "ride";
    pub const TRADE: &str = "trade";

    /// What a weapon that is not in the catalogue counts as.
    pub const HAND_WEAPON: &str = "hand-weapon";
    /// What a hand weapon counts as when the sheet says that it takes two hands.
    pub const GREAT_WEAPON: &str = "great-weapon";
    /// What a broken weapon counts as.
    pub const IMPROVISED: &str = "improvised";
    /// Claws, teeth, a tail and the like.
    pub const NATURAL_WEAPON: &str = "natural-weapon";
    pub const UNARMED: &str = "unarmed";

    /// Among trappings, these stand for gold crowns and for weapons of any kind.
    pub const CROWNS: &str = "gc";
    pub const ANY_WEAPON: &str = "any-weapon";

    /// The tables for a double, a triple and a quadruple.
    pub const MANIFESTATIONS: [&str; 3] =
        ["minor-manifestation", "major-manifestation", "catastrophic-manifestation"];
}

/// The talents that the code knows by name, since they shape a sheet's weapons and armour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TalentKey {
    NaturalWeapons,
    Scales,
    SpecialistWeaponGroup,
}

impl TalentKey {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// The built-in lists under one campaign's pack. The default has no pack.
///
/// A sheet holds one, so that it can look up what it names. It is neither stored nor compared.
#[derive(Clone, Default)]
pub struct Catalogue(Option<Arc<Pack>>);

/// One list of a catalogue.
pub struct Overlay<'a, F: 'static> {
    pub own: &'a List<F>,
    built_in: &'static List<F>,
}

impl Catalogue {
    pub fn with(pack: Arc<Pack>) -> Self {
        Self(Some(pack))
    }

    /// Whether the two hold the very same pack.
    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self.pack(), other.pack())
    }

    pub fn pack(&self) -> &Pack {
        static EMPTY: LazyLock<Pack> = LazyLock::new(Pack::default);
        self.0.as_deref().unwrap_or_else(|| &EMPTY)
    }

    pub fn skills(&self) -> Overlay<'_, SkillFacts> {
        Overlay { own: &self.pack().skills, built_in: &SKILLS }
    }

    pub fn talents(&self) -> Overlay<'_, TalentFacts> {
        Overlay { own: &self.pack().talents, built_in: &TALENTS }
    }

    pub fn weapons(&self) -> Overlay<'_, WeaponFacts> {
        Overlay { own: &self.pack().weapons, built_in: &WEAPONS }
    }

    pub fn armour(&self) -> Overlay<'_, ArmourFacts> {
        Overlay { own: &self.pack().armour, built_in: &ARMOUR }
    }

    pub fn effects(&self) -> Overlay<'_, EffectFacts> {
        Overlay { own: &self.pack().effects, built_in: &EFFECTS }
    }

    pub fn spells(&self) -> Overlay<'_, SpellFacts> {
        Overlay { own: &self.pack().spells, built_in: &SPELLS }
    }

    pub fn foes(&self) -> Overlay<'_, FoeFacts> {
        Overlay { own: &self.pack().foes, built_in: &FOES }
    }

    pub fn items(&self) -> Overlay<'_, ItemFacts> {
        Overlay { own: &self.pack().items, built_in: &ITEMS }
    }

    pub fn races(&self) -> Overlay<'_, RaceFacts> {
        Overlay { own: &self.pack().races, built_in: &RACES }
    }

    pub fn careers(&self) -> Overlay<'_, CareerFacts> {
        Overlay { own: &self.pack().careers, built_in: &CAREERS }
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Catalogue {}

impl std::fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Catalogue")
    }
}

impl<F> Clone for Overlay<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F> Copy for Overlay<'_, F> {}

impl<'a, F> Overlay<'a, F> {
    /// Finds an entry by its key or its whole name: the campaign's own, or else the built-in one.
    pub fn find(&self, text: &str) -> Option<&'a Entry<F>> {
        // A built-in key is never taken for a name: `light` is a class of armour.
        let built_in = self.built_in.get(text);
        let own = || self.own.find(text).filter(|_| built_in.is_none());
        own().or_else(|| {
            let entry = built_in.or_else(|| self.built_in.named(text))?;
            Some(self.own.get(&entry.key).unwrap_or(entry))
        })
    }

    /// Like `find`, and a slash may add a specialisation: `trade/smith`.
    pub fn find_specialised<'t>(&self, text: &'t str) -> Option<(&'a Entry<F>, Option<&'t str>)> {
        self.find(text).map(|entry| (entry, None)).or_else(|| {
            let (name, specialisation) = text.split_once('/')?;
            Some((self.find(name)?, Some(specialisation.trim())))
        })
    }

    /// Like `find`, and the name may be in the plural.
    pub fn find_plural(&self, text: &str) -> Option<&'a Entry<F>> {
        self.find(text)
            .or_else(|| self.own.named_by_stem(text))
            .or_else(|| self.find(&self.built_in.named_by_stem(text)?.key))
    }

    /// Whether two texts name one entry of the pack's, as its names in two languages do.
    pub fn are_same(&self, one: &str, other: &str) -> bool {
        self.own
            .find(one)
            .is_some_and(|it| self.own.find(other).is_some_and(|other| other.key == it.key))
    }

    /// Lists the built-in entries in their order, each as the pack leaves it, and then the pack's new ones.
    pub fn iter(&self) -> impl Iterator<Item = &'a Entry<F>> + Clone + use<'a, F> {
        let own = self.own;
        self.built_in.iter().map(move |it| own.get(&it.key).unwrap_or(it)).chain(self.added())
    }

    /// Lists the pack's entries that replace none.
    pub fn added(&self) -> impl Iterator<Item = &'a Entry<F>> + Clone + use<'a, F> {
        let built_in = self.built_in;
        self.own.iter().filter(move |entry| built_in.get(&entry.key).is_none())
    }

    /// Returns what a sheet calls an entry: a built-in one's key, or else its name.
    pub fn sheet_key(&self, entry: &'a Entry<F>, language: Language) -> &'a str {
        if self.built_in.get(&entry.key).is_some() { &entry.key } else { entry.name.get(language) }
    }

    /// Finds the entry that only the pack knows by this name. A sheet keeps such a name as written.
    pub fn own_named(&self, name: &str) -> Option<&'a Entry<F>> {
        let own = self.own.find(name)?;
        self.built_in.find(name).is_none_or(|built_in| built_in.key != own.key).then_some(own)
    }
}
