//! The skills, talents, weapons and armour that are built in, from `data/`.

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use strum::{IntoStaticStr, VariantArray};

use super::{Characteristic, Damage, Stat};
use crate::{
    language::{Name, Phrase, phrase},
    text_input,
};

pub static SKILLS: LazyLock<List<SkillFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/skills.toml")));
pub static TRADES: LazyLock<List<TradeFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/trades.toml")));
pub static TALENTS: LazyLock<List<TalentFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/talents.toml")));
pub static LORES: LazyLock<List<LoreFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/lores.toml")));
pub static WEAPONS: LazyLock<List<WeaponFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/weapons.toml")));
pub static WEAPON_GROUPS: LazyLock<List<GroupFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/weapon-groups.toml")));
pub static ARMOUR: LazyLock<List<ArmourFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/armour.toml")));

/// The keys of the skills and weapons that the rules themselves call for.
pub mod keys {
    pub const CHANNELLING: &str = "channelling";
    pub const DODGE: &str = "dodge-blow";
    pub const HEAL: &str = "heal";
    pub const ARCANE_LANGUAGE: &str = "speak-arcane-language";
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
}

/// One file of `data/`.
#[derive(Deserialize)]
pub struct List<F> {
    entries: Vec<Entry<F>>,
    /// The index of the first entry with each folded spelling.
    #[serde(skip)]
    by_name: OnceLock<HashMap<String, usize>>,
}

#[derive(Debug, Deserialize)]
pub struct Entry<F> {
    /// Sheets store it, so it never changes.
    pub key: String,
    #[serde(flatten)]
    pub name: Name,
    #[serde(default)]
    aliases: Vec<String>,
    #[serde(flatten)]
    pub facts: F,
}

impl<F> Entry<F> {
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.name.both().into_iter().chain(self.aliases.iter().map(String::as_str))
    }
}

impl<F: DeserializeOwned> List<F> {
    pub fn read(source: &str) -> Self {
        toml::from_str(source).expect("the catalogue is compiled in, and a test reads all of it")
    }
}

impl<F> List<F> {
    pub fn iter(&self) -> impl Iterator<Item = &Entry<F>> + Clone {
        self.entries.iter()
    }

    pub fn get(&self, key: &str) -> Option<&Entry<F>> {
        self.iter().find(|entry| entry.key == key)
    }

    /// Finds the entry with this whole name, in either language, whatever the case and accents.
    pub fn named(&self, name: &str) -> Option<&Entry<F>> {
        let by_name = self.by_name.get_or_init(|| {
            let last_first = self.entries.iter().enumerate().rev();
            last_first
                .flat_map(|(index, entry)| {
                    entry.spellings().map(move |it| (text_input::fold(it), index))
                })
                .collect()
        });
        self.entries.get(*by_name.get(&text_input::fold(name))?)
    }

    /// Returns the name for a key. A key that is not in the list is a name as a player wrote it.
    pub fn name(&self, key: &str) -> Name {
        self.get(key).map_or_else(|| Name::as_written(key), |entry| entry.name.clone())
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct GroupFacts {
    /// Master Gunner reloads its weapons faster.
    pub gunpowder: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct SkillFacts {
    pub characteristic: Option<Characteristic>,
    pub basic: bool,
    pub specialised: bool,
    /// A lame character has a penalty to it.
    pub needs_legs: bool,
}

#[derive(Debug, Deserialize)]
pub struct TradeFacts {
    pub characteristic: Characteristic,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct TalentFacts {
    pub bonuses: Vec<TalentBonus>,
    /// The number of the profile that buying it raises. A sheet's numbers already include it.
    pub raises: Option<Stat>,
    /// The words of a name or a race that mark the foes it works against.
    pub against: Vec<String>,
    /// It means nothing without a specialisation.
    pub specialised: bool,
    /// The names of weapons that, on a creature with this talent, are parts of its body.
    pub body_parts: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct LoreFacts {
    /// The key of its talent.
    pub of: String,
}

#[derive(Debug, Deserialize)]
pub struct TalentBonus {
    pub to: Vec<String>,
    pub amount: i32,
    pub when: Option<String>,
}

/// The talents that do more than `data/talents.toml` can say. See `game/character/modifiers.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TalentKey {
    Ambidextrous,
    ArmouredCasting,
    DarkMagic,
    Disarm,
    FastHands,
    Fearless,
    Flee,
    Frenzy,
    Frightening,
    GrudgeBornFury,
    HedgeMagic,
    LightningParry,
    Luck,
    MasterGunner,
    Meditation,
    MightyMissile,
    MightyShot,
    NaturalWeapons,
    QuickDraw,
    RapidReload,
    ResistanceToChaos,
    Scales,
    Sharpshooter,
    SixthSense,
    SpecialistWeaponGroup,
    StreetFighting,
    StrikeMightyBlow,
    StrikeToInjure,
    StrikeToStun,
    StrongMinded,
    Sturdy,
    SureShot,
    Surgery,
    Swashbuckler,
    Terrifying,
    Undead,
    Unsettling,
    Wrestling,
}

impl TalentKey {
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Name {
        TALENTS.name(self.key())
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct WeaponFacts {
    /// A net has none.
    pub damage: Option<Damage>,
    /// The specialist group; ordinary weapons have none.
    pub group: Option<String>,
    pub two_handed: bool,
    /// Only missile weapons have one.
    pub range: Option<Range>,
    /// Flung or cast by hand, and not shot.
    pub thrown: bool,
    pub reload: i32,
    pub magazine: Option<i32>,
    pub qualities: Vec<Quality>,
    /// May be the main weapon of two.
    pub leads_pair: bool,
    pub off_hand: bool,
    pub pistol: bool,
    /// May be shot while engaged.
    pub point_blank: bool,
    /// Added to an attack made on foot.
    pub on_foot: i32,
    /// Fists, claws or teeth: nothing is held, so nothing is drawn or dropped.
    pub unarmed: bool,
    /// Among a sheet's belongings it may be a tool, so it is not taken for a weapon there.
    pub also_a_tool: bool,
    /// Goes in the off hand, and is never the weapon that attacks unasked.
    pub shield: bool,
    /// Cannot be knocked out of the hand.
    pub strapped: bool,
    /// Added to shots at whoever holds it.
    pub against_missiles: i32,
    /// Added to the casting rolls of whoever holds it.
    pub casting: i32,
    /// Allows the technique that breaks a blade.
    pub breaks_blades: bool,
    /// Its qualities with the swing technique, which only a weapon with some allows.
    pub swung: Vec<Quality>,
    /// Its qualities without that technique.
    pub thrust: Vec<Quality>,
    /// The weapon that it counts as without its specialist talent.
    pub untrained_as: Option<String>,
    /// Its reload without that talent.
    pub untrained_reload: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Range {
    pub short: i32,
    pub long: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    ArmourPiercing,
    Balanced,
    Defensive,
    Fast,
    Slow,
    Impact,
    Tiring,
    Pummelling,
    Precise,
    Snare,
    Shrapnel,
    Unreliable,
    Experimental,
    Best,
    Poor,
}

impl Quality {
    pub const fn name(self) -> Phrase {
        match self {
            Self::ArmourPiercing => phrase("Armour Piercing", "Perforante"),
            Self::Balanced => phrase("Balanced", "Equilibrada"),
            Self::Defensive => phrase("Defensive", "Defensiva"),
            Self::Fast => phrase("Fast", "Rápida"),
            Self::Slow => phrase("Slow", "Lenta"),
            Self::Impact => phrase("Impact", "Impactante"),
            Self::Tiring => phrase("Tiring", "Agotadora"),
            Self::Pummelling => phrase("Pummelling", "Contundente"),
            Self::Precise => phrase("Precise", "Precisa"),
            Self::Snare => phrase("Snare", "Apresadora"),
            Self::Shrapnel => phrase("Shrapnel", "Metralla"),
            Self::Unreliable => phrase("Unreliable", "Poco fiable"),
            Self::Experimental => phrase("Experimental", "Experimental"),
            Self::Best => phrase("Best craftsmanship", "Mejor artesanía"),
            Self::Poor => phrase("Poor craftsmanship", "Mala artesanía"),
        }
    }

    /// Whether the card only names it for the GM to rule on, since its numbers are unconfirmed.
    pub const fn is_left_to_gm(self) -> bool {
        matches!(self, Self::Precise | Self::Unreliable | Self::Experimental)
    }
}

#[derive(Debug, Deserialize)]
pub struct ArmourFacts {
    pub material: Material,
    /// Head, arms, body and legs.
    pub points: [i32; 4],
    #[serde(default)]
    pub agility: i32,
    #[serde(default)]
    pub movement: i32,
    pub casting: i32,
    #[serde(default)]
    pub suit: bool,
    /// Of the basic armour system, in which no piece is damaged alone.
    #[serde(default)]
    pub basic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Material {
    Leather,
    Mail,
    Plate,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn each_name_finds_its_entry<F>(list: &List<F>) {
        for entry in list.iter() {
            for spelling in entry.spellings() {
                assert_eq!(list.named(spelling).unwrap().key, entry.key, "{spelling}");
            }
        }
    }

    #[test]
    fn no_two_entries_of_a_list_share_a_name() {
        each_name_finds_its_entry(&SKILLS);
        each_name_finds_its_entry(&TRADES);
        each_name_finds_its_entry(&TALENTS);
        each_name_finds_its_entry(&LORES);
        each_name_finds_its_entry(&WEAPONS);
        each_name_finds_its_entry(&WEAPON_GROUPS);
        each_name_finds_its_entry(&ARMOUR);
    }

    #[test]
    fn every_reference_leads_somewhere() {
        for talent in TalentKey::VARIANTS {
            assert!(TALENTS.get(talent.key()).is_some(), "{talent:?}");
        }
        for key in [keys::CHANNELLING, keys::DODGE, keys::HEAL, keys::ARCANE_LANGUAGE, keys::TRADE]
        {
            assert!(SKILLS.get(key).is_some(), "{key}");
        }
        let stand_ins = WEAPONS.iter().filter_map(|weapon| weapon.facts.untrained_as.as_deref());
        for key in stand_ins.chain([
            keys::HAND_WEAPON,
            keys::GREAT_WEAPON,
            keys::IMPROVISED,
            keys::NATURAL_WEAPON,
            keys::UNARMED,
        ]) {
            assert!(WEAPONS.get(key).is_some(), "{key}");
        }
        for lore in LORES.iter() {
            assert!(TALENTS.get(&lore.facts.of).is_some_and(|it| it.facts.specialised));
        }
        for group in WEAPONS.iter().filter_map(|weapon| weapon.facts.group.as_ref()) {
            assert!(WEAPON_GROUPS.get(group).is_some(), "{group}");
        }
        for to in
            TALENTS.iter().flat_map(|talent| &talent.facts.bonuses).flat_map(|bonus| &bonus.to)
        {
            let known = match to.strip_prefix("trade/") {
                Some(trade) => TRADES.get(trade).is_some(),
                None => {
                    SKILLS.get(to).is_some()
                        || Characteristic::VARIANTS.iter().any(|c| c.key() == to)
                }
            };
            assert!(known, "{to}");
        }
    }
}
