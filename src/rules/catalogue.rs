//! The skills, talents, weapons and armour that are built in, from `data/`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use strum::{IntoStaticStr, VariantArray};

use super::{Characteristic, Damage};
use crate::{
    language::{Name, Phrase, phrase},
    typed,
};

pub static SKILLS: LazyLock<List<SkillFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/skills.toml")));
pub static TRADES: LazyLock<List<TradeFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/trades.toml")));
pub static TALENTS: LazyLock<List<TalentFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/talents.toml")));
pub static WEAPONS: LazyLock<List<WeaponFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/weapons.toml")));
pub static WEAPON_GROUPS: LazyLock<List<NoFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/weapon-groups.toml")));
pub static ARMOUR: LazyLock<List<ArmourFacts>> =
    LazyLock::new(|| List::read(include_str!("../../data/armour.toml")));

#[derive(Deserialize)]
pub struct List<F> {
    entries: Vec<Entry<F>>,
}

#[derive(Debug, Deserialize)]
pub struct Entry<F> {
    /// What sheets store, so it never changes.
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

    /// The entry with this whole name, in either language, whatever the case and accents.
    pub fn named(&self, name: &str) -> Option<&Entry<F>> {
        let name = typed::fold(name);
        self.iter().find(|entry| entry.spellings().any(|spelling| typed::fold(spelling) == name))
    }

    /// The name behind a key; a key that is not in the list is a name as its table wrote it.
    pub fn name(&self, key: &str) -> Name {
        self.get(key).map_or_else(|| Name::as_written(key), |entry| entry.name.clone())
    }
}

#[derive(Debug, Deserialize)]
pub struct NoFacts {}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct SkillFacts {
    pub characteristic: Option<Characteristic>,
    pub basic: bool,
    pub specialised: bool,
}

#[derive(Debug, Deserialize)]
pub struct TradeFacts {
    pub characteristic: Characteristic,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct TalentFacts {
    pub bonuses: Vec<TalentBonus>,
}

#[derive(Debug, Deserialize)]
pub struct TalentBonus {
    pub to: Vec<String>,
    pub amount: i32,
    pub when: Option<String>,
}

/// The talents that the code acts on, beyond a bonus to a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Feat {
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

impl Feat {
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
    pub on_foot: i32,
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

    /// Its numbers are unconfirmed, so the card names it and the GM rules.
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
        each_name_finds_its_entry(&WEAPONS);
        each_name_finds_its_entry(&WEAPON_GROUPS);
        each_name_finds_its_entry(&ARMOUR);
    }

    #[test]
    fn every_reference_leads_somewhere() {
        for feat in Feat::VARIANTS {
            assert!(TALENTS.get(feat.key()).is_some(), "{feat:?}");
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
