//! What a character sheet says. All that changes during play is in `game::Character`.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    Characteristic, Damage, Gender, Location, Money, Profile,
    catalogue::{
        ArmourFacts, Catalogue, Entry, LORES, Material, Quality, SKILLS, SPECIALISATIONS,
        SpecialisationFacts, SpellFacts, TALENTS, TRADES, TalentFacts, TalentKey, WEAPON_GROUPS,
        WEAPONS, WeaponFacts, keys,
    },
};
use crate::{language::Name, text_input};

pub const MOST_ARMOUR_POINTS: i32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Sheet {
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub race: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub career: String,
    /// What advances have added to the profile. A sheet that says so keeps to its career.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advances: Option<Profile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<Gender>,
    pub profile: Profile,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<Skill>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub talents: Vec<Talent>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub weapons: Vec<Weapon>,
    #[serde(default)]
    pub armour: Armour,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<Spell>,
    #[serde(default)]
    pub money: Money,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub belongings: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Notes that only the GM reads or writes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub secrets: Vec<String>,
    /// What is left to spend. Only a sheet on its way in or out has it: in play, the ledger does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub experience: Option<i32>,
    /// Where its names are looked up. `use_catalogue` sets it.
    #[serde(skip)]
    pub catalogue: Catalogue,
}

impl Sheet {
    /// Looks its names up in this catalogue from now on.
    pub fn use_catalogue(&mut self, catalogue: &Catalogue) {
        let of_weapons = self.weapons.iter_mut().map(|weapon| &mut weapon.catalogue);
        for held in of_weapons.chain([&mut self.catalogue, &mut self.armour.catalogue]) {
            held.clone_from(catalogue);
        }
    }

    /// Compares names whatever their case. Accents count: Pena is not Peña.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }

    pub fn has(&self, wanted: TalentKey) -> bool {
        self.talents.iter().any(|talent| talent.key == wanted.key())
    }

    fn is_specialist(&self, group: &str) -> bool {
        let key = TalentKey::SpecialistWeaponGroup.key();
        self.talents
            .iter()
            .any(|talent| talent.key == key && talent.specialisation.as_deref() == Some(group))
    }

    pub fn is_trained_in(&self, weapon: &Weapon) -> bool {
        weapon.facts().group.as_deref().is_none_or(|group| self.is_specialist(group))
    }

    pub fn has_talent(&self, wanted: &Talent) -> bool {
        self.talents.iter().any(|talent| talent.means(wanted, &self.catalogue))
    }

    /// Lists the entries of those of its talents that the catalogue has, each once.
    pub fn known_talents(&self) -> impl Iterator<Item = &Entry<TalentFacts>> {
        text_input::firsts(&self.talents, |talent| &talent.key)
            .filter_map(|talent| self.catalogue.talents().find(&talent.key))
    }

    /// Lists the notes that were headed Special Rules, as a creature's often are, without that heading.
    pub fn special_rules(&self) -> impl Iterator<Item = &str> {
        let headed = self.notes.iter().filter_map(|note| note.split_once(": "));
        headed.filter(|(heading, _)| is_special_rules(heading)).map(|(_, rules)| rules)
    }

    /// Returns the N of Scales (N), or 0.
    pub fn scales(&self) -> i32 {
        let scales = self.talents.iter().filter(|talent| talent.key == TalentKey::Scales.key());
        let texts = scales.filter_map(|talent| talent.specialisation.as_deref());
        let numbers = texts.flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
        numbers.filter_map(|digits| digits.parse().ok()).max().unwrap_or(0).min(MOST_ARMOUR_POINTS)
    }

    /// Returns the sheet's own armour points at a location, or else those of its pieces and scales.
    pub fn armour_at(&self, location: Location) -> i32 {
        self.armour.at(location) + if self.armour.points.is_none() { self.scales() } else { 0 }
    }

    /// Says whether Natural Weapons makes a weapon one, as it does any that the catalogue lacks.
    pub fn makes_natural(&self, weapon: &Weapon) -> bool {
        let talent = TalentKey::NaturalWeapons;
        let is_body_part = |label: &String| {
            TALENTS
                .get(talent.key())
                .is_some_and(|it| it.facts.body_parts.contains(&text_input::fold(label)))
        };
        self.has(talent)
            && weapon.own_entry().is_none()
            && (weapon.key.is_none() || weapon.label.iter().any(is_body_part))
    }

    /// Finds a skill as it is spelt, or else under another of its names.
    pub fn skill(&self, wanted: &SkillId) -> Option<&Skill> {
        let spelt = self.skills.iter().find(|skill| skill.id.is(wanted));
        spelt.or_else(|| self.skills.iter().find(|it| it.id.is_synonym(wanted, &self.catalogue)))
    }
}

pub fn is_special_rules(heading: &str) -> bool {
    ["special rules", "reglas especiales"].contains(&text_input::fold(heading).as_str())
}

/// Which skill: a catalogue key or a name as written, and its specialisation (for Trade, a key too).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SkillId {
    pub key: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub specialisation: Option<String>,
}

impl SkillId {
    pub fn plain(key: &str) -> Self {
        Self { key: key.to_owned(), specialisation: None }
    }

    pub fn is(&self, other: &Self) -> bool {
        let same = |a: &str, b: &str| a == b || text_input::fold(a) == text_input::fold(b);
        same(&self.key, &other.key)
            && same(
                self.specialisation.as_deref().unwrap_or(""),
                other.specialisation.as_deref().unwrap_or(""),
            )
    }

    /// Like `is`, and either may use any name that the catalogue has for it.
    pub fn means(&self, other: &Self, catalogue: &Catalogue) -> bool {
        self.is(other) || self.is_synonym(other, catalogue)
    }

    fn is_synonym(&self, other: &Self, catalogue: &Catalogue) -> bool {
        if self.key != other.key {
            return self.specialisation == other.specialisation
                && catalogue.skills().are_same(&self.key, &other.key);
        }
        let both = self.known_specialisation().zip(other.known_specialisation());
        both.is_some_and(|(own, other)| own.key == other.key)
    }

    pub fn name(&self) -> Name {
        let name = SKILLS.name(&self.key);
        self.specialisation_name().map(|own| name.qualified(&own)).unwrap_or(name)
    }

    /// Names its specialisation: in both languages if it is written as the catalogue has it.
    pub fn specialisation_name(&self) -> Option<Name> {
        let written = self.specialisation.as_deref()?;
        if self.key == keys::TRADE {
            return Some(TRADES.name(written));
        }
        let known = self.known_specialisation().filter(|it| it.name.both().contains(&written));
        Some(known.map_or_else(|| Name::as_written(written), |entry| entry.name.clone()))
    }

    /// Finds its specialisation in the catalogue, by its key or any of its names. Trades are apart.
    pub fn known_specialisation(&self) -> Option<&'static Entry<SpecialisationFacts>> {
        let written = self.specialisation.as_deref()?;
        let mut own = SPECIALISATIONS.iter().filter(|entry| entry.facts.of == self.key);
        own.find(|it| it.key == written || text_input::is_one_of(written, it.spellings()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Skill {
    #[serde(flatten)]
    pub id: SkillId,
    /// 0, 10 or 20.
    #[serde(default)]
    pub mastery: i32,
    /// What the sheet ties it to, kept only where the catalogue cannot say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub characteristic: Option<Characteristic>,
}

/// A catalogue key or a name as written. A weapon group or a lore is a key too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Talent {
    pub key: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub specialisation: Option<String>,
}

impl Talent {
    pub fn name(&self) -> Name {
        let name = TALENTS.name(&self.key);
        self.specialisation_name().map(|own| name.qualified(&own)).unwrap_or(name)
    }

    pub fn specialisation_name(&self) -> Option<Name> {
        let written = self.specialisation.as_deref()?;
        Some(self.known_specialisation().cloned().unwrap_or_else(|| Name::as_written(written)))
    }

    /// Names its weapon group or its lore, if the catalogue has it.
    pub fn known_specialisation(&self) -> Option<&'static Name> {
        let key = self.specialisation.as_deref()?;
        if self.key == TalentKey::SpecialistWeaponGroup.key() {
            return WEAPON_GROUPS.get(key).map(|group| &group.name);
        }
        LORES.get(key).filter(|lore| lore.facts.of == self.key).map(|lore| &lore.name)
    }

    /// Compares two talents. Either may have been kept as written before the catalogue had it.
    pub fn is(&self, other: &Self) -> bool {
        self.keys() == other.keys()
    }

    /// Like `is`, and either may use any name that a pack has for it.
    pub fn means(&self, other: &Self, catalogue: &Catalogue) -> bool {
        self.is(other)
            || self.specialisation == other.specialisation
                && catalogue.talents().are_same(&self.key, &other.key)
    }

    fn keys(&self) -> (&str, Option<&str>) {
        let talent = TALENTS.get(&self.key).or_else(|| TALENTS.named(&self.key));
        let written = self.specialisation.as_deref();
        let lore = written.and_then(|text| LORES.named(text)).map(|lore| lore.key.as_str());
        (talent.map_or(&self.key, |talent| &talent.key), lore.or(written))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Weapon {
    /// The catalogue entry that it follows. With none, it is a plain melee weapon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// What its owner calls it, where that is not the catalogue's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// In place of the catalogue's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<Damage>,
    /// Besides the catalogue's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub qualities: Vec<Quality>,
    #[serde(skip)]
    pub catalogue: Catalogue,
}

impl Weapon {
    pub fn standard(key: &str) -> Self {
        Self { key: Some(key.to_owned()), ..Self::default() }
    }

    pub fn is(&self, key: &str) -> bool {
        self.key.as_deref() == Some(key)
    }

    pub fn name(&self) -> Name {
        match &self.label {
            Some(label) => Name::as_written(label),
            None => WEAPONS.name(self.key.as_deref().unwrap_or(keys::HAND_WEAPON)),
        }
    }

    /// Finds the entry that a campaign's pack has under its label. That goes before its key.
    pub fn own_entry(&self) -> Option<&Entry<WeaponFacts>> {
        self.catalogue.weapons().own_named(self.label.as_deref()?)
    }

    pub fn facts(&self) -> &WeaponFacts {
        let weapons = self.catalogue.weapons();
        let entry = self
            .own_entry()
            .or_else(|| weapons.find(self.key.as_deref()?))
            .or_else(|| weapons.find(keys::HAND_WEAPON));
        &entry.expect("the catalogue has a hand weapon").facts
    }

    pub fn damage(&self) -> Option<Damage> {
        self.damage.or(self.facts().damage)
    }

    /// Says whether it is claws, a tail or the like. An older sheet may have only the name for one.
    pub fn is_natural(&self) -> bool {
        let is_named = |label: &String| {
            let natural = WEAPONS.get(keys::NATURAL_WEAPON);
            natural.is_some_and(|it| it.spellings().any(|name| name.eq_ignore_ascii_case(label)))
        };
        let has_no_kind = self.key.is_none() || self.is(keys::UNARMED);
        self.is(keys::NATURAL_WEAPON) || has_no_kind && self.label.iter().any(is_named)
    }

    /// Says whether the sheet gives its damage as a total, such as a sword's `1d10+5`.
    ///
    /// A bow's `1d10+3` is no total, since that is what any bow does.
    pub fn has_total_damage(&self) -> bool {
        self.damage.is_some_and(|damage| !damage.strength && Some(damage) != self.facts().damage)
    }

    pub fn is_missile(&self) -> bool {
        self.facts().range.is_some()
    }

    pub fn all_qualities(&self) -> Vec<Quality> {
        text_input::distinct(self.facts().qualities.iter().chain(&self.qualities).copied())
    }

    pub fn has(&self, quality: Quality) -> bool {
        self.facts().qualities.contains(&quality) || self.qualities.contains(&quality)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Armour {
    /// Catalogue keys, or the names of a pack's pieces. Only these bring penalties.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<String>,
    /// By location, from head to left leg, in place of what the pieces add up to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<[i32; 6]>,
    #[serde(skip)]
    pub catalogue: Catalogue,
}

impl Armour {
    pub fn worn(&self) -> impl Iterator<Item = &ArmourFacts> {
        self.pieces
            .iter()
            .filter_map(|key| self.catalogue.armour().find(key))
            .map(|entry| &entry.facts)
    }

    pub fn at(&self, location: Location) -> i32 {
        self.points.map_or_else(|| self.layers_at(location), |points| points[location as usize])
    }

    /// Adds up one layer each of leather, mail and plate. A suit includes the layers beneath it.
    pub fn layers_at(&self, location: Location) -> i32 {
        Material::VARIANTS.iter().fold(0, |beneath, &material| {
            let layer = self.worn().filter(|piece| piece.material == material);
            layer
                .map(|piece| piece.points[location.region()] + if piece.suit { 0 } else { beneath })
                .fold(beneath, i32::max)
        })
    }

    /// Changes the pieces. If the sheet has points of its own, they rise and fall with the pieces.
    pub fn change_pieces(&mut self, change: impl FnOnce(&mut Vec<String>)) {
        let before = self.clone();
        change(&mut self.pieces);
        let suits = |armour: &Self| armour.worn().filter(|piece| piece.suit).count();
        if before.points.is_some() {
            let has_new_suit = suits(self) > suits(&before);
            self.points = Some(std::array::from_fn(|index| {
                let at = Location::VARIANTS[index];
                let (had, layers) = (before.at(at), self.layers_at(at));
                // A suit includes whatever was worn under it.
                if has_new_suit {
                    had.max(layers)
                } else {
                    (had + layers - before.layers_at(at)).max(0)
                }
            }));
        }
    }

    /// Returns the worst penalty of one kind among the pieces. Penalties do not add up.
    pub fn penalty(&self, kind: impl Fn(&ArmourFacts) -> i32) -> i32 {
        self.worn().map(kind).min().unwrap_or(0)
    }
}

/// A spell as its player notes it down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Spell {
    pub name: String,
    pub casting_number: i32,
    /// In half actions.
    pub time: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<Damage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub template: Option<Shape>,
    /// The sheet gave only its name. Its numbers are the catalogue's, and these count if that loses it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_name: bool,
}

impl Spell {
    /// The longest that a sheet says a spell takes, in half actions.
    pub const LONGEST: i32 = 99;

    pub fn named(name: &str, facts: &SpellFacts) -> Self {
        let (casting_number, time) = (facts.casting_number, facts.halves().min(Self::LONGEST));
        Self {
            name: name.to_owned(),
            casting_number,
            time,
            damage: None,
            template: None,
            by_name: true,
        }
    }

    /// Whether the sheet says what it does, so that the catalogue has no say.
    pub fn is_sheets_own(&self) -> bool {
        self.damage.is_some() || self.template.is_some()
    }

    /// Returns what it does: what the sheet says, over what the catalogue has under its name.
    ///
    /// If a pack has an effect with its name, that is the effect which it leaves.
    pub fn facts(&self, catalogue: &Catalogue) -> SpellFacts {
        let known = catalogue.spells().find(&self.name).filter(|_| !self.is_sheets_own());
        let mut facts = match known {
            Some(entry) => entry.facts.clone(),
            None => SpellFacts {
                damage: self.damage,
                template: self.template,
                missile: true,
                ..SpellFacts::default()
            },
        };
        if known.is_none() || !self.by_name {
            (facts.casting_number, facts.time) = (self.casting_number, Some(self.time));
            // A sheet that gives its numbers may mean a version that others can be given.
            facts.on_caster &= facts.template.is_some();
        }
        let mut names = known.into_iter().flat_map(Entry::spellings).chain([&*self.name]);
        if let Some(namesake) = names.find_map(|name| catalogue.pack().effects.named(name)) {
            facts.effect = Some(namesake.facts.clone());
        }
        facts
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Small,
    Large,
    Cone,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wearing(pieces: &[&str]) -> Armour {
        Armour { pieces: pieces.iter().map(|&key| key.to_owned()).collect(), ..Armour::default() }
    }

    #[test]
    fn armour_adds_one_layer_of_each_material() {
        let layered = wearing(&["leather-jack", "leather-jerkin", "mail-shirt", "breastplate"]);
        assert_eq!(
            [Location::Body, Location::LeftArm, Location::Head].map(|at| layered.at(at)),
            [5, 1, 0]
        );
        assert_eq!(wearing(&["full-leather", "full-mail", "helmet"]).at(Location::Head), 5);
    }

    #[test]
    fn a_weapon_that_was_stored_with_only_a_natural_one_s_name_is_natural() {
        for (key, label, is_natural) in [
            (None, "cola", true),
            (Some("unarmed"), "Claws", true),
            (Some("unarmed"), "Fists", false),
            (Some("dagger"), "Sting", false),
        ] {
            let (key, label) = (key.map(str::to_owned), Some(label.to_owned()));
            let weapon = Weapon { key, label, ..Weapon::default() };
            assert_eq!(weapon.is_natural(), is_natural, "{weapon:?}");
        }
    }

    #[test]
    fn each_penalty_counts_once() {
        let armour = wearing(&["mail-coat", "sleeved-mail-shirt", "helmet", "breastplate"]);
        assert_eq!(
            (armour.penalty(|piece| piece.agility), armour.penalty(|piece| piece.movement)),
            (-10, -1)
        );
    }
}
