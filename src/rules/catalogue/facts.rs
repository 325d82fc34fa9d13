//! What each kind of entry says. docs/packs.md lists the same fields for those who write a pack.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de::Error};
use strum::{IntoStaticStr, VariantArray};

use super::{Alternatives, Quality};
use crate::{
    language::Name,
    rules::{
        Amount, Characteristic, Condition, Damage, Effect, Ignored, Peril, Profile, Shape, Stat,
    },
};

/// A spell's hits stop here, whatever its caster's Magic.
pub const MOST_HITS: i32 = 20;

/// Reads a characteristic by any of its names.
fn characteristic<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Characteristic>, D::Error> {
    let text = String::deserialize(from)?;
    let keys = &["ws", "bs", "s", "t", "ag", "int", "wp", "fel"];
    Characteristic::called(&text).map(Some).ok_or_else(|| Error::unknown_variant(&text, keys))
}

fn stat_called<E: Error>(text: &str) -> Result<Stat, E> {
    let keys = &["ws", "bs", "s", "t", "ag", "int", "wp", "fel", "a", "w", "m", "mag"];
    Stat::called(text).ok_or_else(|| Error::unknown_variant(text, keys))
}

/// Reads a number of the profile by any of its names.
fn stat<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Stat>, D::Error> {
    stat_called(&String::deserialize(from)?).map(Some)
}

/// Reads some numbers of the profile, each under any of its names. The rest are 0.
fn numbers<'de, D: Deserializer<'de>>(from: D) -> Result<Profile, D::Error> {
    let mut profile = Profile::default();
    for (name, number) in BTreeMap::<String, i32>::deserialize(from)? {
        *profile.get_mut(stat_called(&name)?) = number;
    }
    Ok(profile)
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GroupFacts {
    pub gunpowder: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SkillFacts {
    #[serde(deserialize_with = "characteristic")]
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

#[derive(Debug, Deserialize)]
pub struct SpecialisationFacts {
    /// The key of its skill.
    pub of: String,
}

/// A talent, or a creature's trait.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TalentFacts {
    #[serde(skip)]
    pub effect: Effect,
    /// The number of the profile that buying it raises. A sheet's numbers already include it.
    #[serde(deserialize_with = "stat")]
    pub raises: Option<Stat>,
    /// It means nothing without a specialisation.
    pub specialised: bool,
    /// The names of weapons that, on a creature with this talent, are parts of its body.
    pub body_parts: Vec<String>,
    /// It does something in a fight that the GM must rule on.
    pub for_gm: bool,
}

#[derive(Debug, Deserialize)]
pub struct LoreFacts {
    /// The key of its talent.
    pub of: String,
    /// The skill or the talent that its god's initiates learn.
    pub initiates: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
    /// The items of which each shot uses one, where ammunition is counted.
    pub ammunition: Vec<String>,
    /// In pennies.
    pub price: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Range {
    pub short: i32,
    pub long: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmourFacts {
    pub material: Material,
    /// Head, arms, body and legs.
    pub points: [i32; 4],
    #[serde(default)]
    pub agility: i32,
    #[serde(default)]
    pub movement: i32,
    #[serde(default)]
    pub casting: i32,
    #[serde(default)]
    pub suit: bool,
    /// Of the basic armour system, in which no piece is damaged alone.
    #[serde(default)]
    pub basic: bool,
    /// In pennies.
    pub price: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Material {
    Leather,
    Mail,
    Plate,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ItemFacts {
    pub kind: ItemKind,
    /// In pennies, for `per` of them.
    pub price: Option<i32>,
    pub per: Option<i32>,
    /// The Wounds that using it gives back to somebody who is lightly wounded.
    pub heals: Option<Amount>,
    /// No rule reads it, but a stored pack may have it.
    #[serde(rename = "encumbrance")]
    _encumbrance: i32,
}

/// The part of the price list that a thing is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, VariantArray, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ItemKind {
    Special,
    Weapon,
    Missile,
    /// Using it takes no action.
    Ammunition,
    Armour,
    Food,
    Lighting,
    #[default]
    Gear,
    Tool,
    Container,
    Clothing,
    Animal,
    Transport,
    Poison,
    /// It is paid for, and not kept.
    Service,
}

impl ItemKind {
    /// Whether its things are never used up.
    pub fn lasts(self) -> bool {
        matches!(self, Self::Container | Self::Clothing | Self::Animal | Self::Transport)
    }
}

/// An effect, with how one comes by it and for how long.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EffectFacts {
    #[serde(skip)]
    pub effect: Effect,
    /// The test that avoids all of it.
    #[serde(deserialize_with = "characteristic")]
    pub test: Option<Characteristic>,
    pub test_modifier: i32,
    /// Lost at once, past Toughness and armour.
    pub wounds: Option<Amount>,
    /// Given at once, for `rounds` if it has any.
    pub condition: Option<Condition>,
    pub rounds: Option<Amount>,
    pub days: Option<Amount>,
    /// What follows at once for whoever has not avoided this.
    #[serde(skip)]
    pub then: Option<Box<EffectFacts>>,
}

impl EffectFacts {
    /// Whether it stays on its bearer under its own name. One that only hurts, or gives a condition, does not.
    pub fn lasts(&self) -> bool {
        let acts_at_once = self.wounds.is_some() || self.condition.is_some() || self.then.is_some();
        let does_more = self.effect != Effect { kind: self.effect.kind, ..Effect::default() };
        does_more || self.days.is_some() || !acts_at_once
    }

    pub fn is_harmful(&self) -> bool {
        let acts_at_once = self.wounds.is_some() || self.condition.is_some();
        self.test.is_some() || acts_at_once || self.effect.is_harmful()
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SpellFacts {
    /// Whoever has this talent knows it: `arcane-lore/fire`. Lesser Magic names one spell.
    pub lore: Option<String>,
    pub casting_number: i32,
    /// In half actions. With none, one.
    pub time: Option<i32>,
    /// The most that its ingredient adds.
    pub ingredient: Option<i32>,
    pub damage: Option<Damage>,
    /// It is a magic missile, to which some talents add.
    pub missile: bool,
    /// How many times its damage is dealt. With none, once.
    pub hits: Option<Amount>,
    pub least_hits: Option<Amount>,
    /// It has one target, however many its hits. So has a touch spell.
    pub one_target: bool,
    pub ignores: Option<Ignored>,
    /// The test that avoids its damage.
    #[serde(deserialize_with = "characteristic")]
    pub test: Option<Characteristic>,
    /// Its caster gets back the Wounds that it takes.
    pub drains: bool,
    pub only: Option<Beings>,
    pub heals: Option<Amount>,
    /// It ends every effect of this kind.
    pub cures: Option<Peril>,
    /// In metres.
    pub range: Option<i32>,
    pub touch: bool,
    pub template: Option<Shape>,
    /// It is cast on its caster. A template is centred there, and spares them.
    pub on_caster: bool,
    /// What it leaves on each of its targets.
    #[serde(skip)]
    pub effect: Option<EffectFacts>,
    /// It does something more, which the GM must rule on.
    pub for_gm: bool,
}

impl SpellFacts {
    pub fn halves(&self) -> i32 {
        self.time.unwrap_or(1)
    }

    pub fn is_harmful(&self) -> bool {
        self.damage.is_some() || self.effect.as_ref().is_some_and(EffectFacts::is_harmful)
    }
}

/// Whom a spell works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Beings {
    Living,
    Undead,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeFacts {
    /// As a user would paste it.
    pub sheet: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaceFacts {
    /// Each characteristic adds 2d10 to it.
    #[serde(deserialize_with = "numbers")]
    pub profile: Profile,
    /// For each face of a d10.
    pub wounds: [i32; 10],
    pub fate: [i32; 10],
    #[serde(default)]
    pub skills: Vec<Alternatives>,
    #[serde(default)]
    pub talents: Vec<Alternatives>,
    #[serde(default)]
    pub trappings: Vec<Alternatives>,
    /// How many talents it rolls on `talent_table`.
    #[serde(default)]
    pub random_talents: i32,
    #[serde(default)]
    pub talent_table: NameTable,
    pub career_table: NameTable,
}

/// Names, each with the highest roll that gives it.
#[derive(Debug, Default, Deserialize)]
pub struct NameTable(pub BTreeMap<String, i32>);

impl NameTable {
    pub fn sides(&self) -> i32 {
        self.0.values().copied().max().unwrap_or(1)
    }

    pub fn row(&self, roll: i32) -> Option<&str> {
        let rows = self.0.iter().filter(|(_, highest)| roll <= **highest);
        rows.min_by_key(|(_, highest)| **highest).map(|(name, _)| name.as_str())
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CareerFacts {
    pub advanced: bool,
    /// With none, it is open to all.
    pub races: Vec<String>,
    /// What else it takes to enter it, for the GM to judge.
    pub requires: Option<Name>,
    /// The most that all of a character's advances may add to each number.
    #[serde(deserialize_with = "numbers")]
    pub scheme: Profile,
    pub skills: Vec<Alternatives>,
    pub talents: Vec<Alternatives>,
    /// It also has what one god's initiates learn.
    pub cult: bool,
    pub trappings: Vec<Alternatives>,
    pub exits: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableFacts {
    /// With none, one die with as many sides as the rows cover.
    pub dice: Option<Amount>,
    pub rows: Vec<TableRow>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableRow {
    /// The highest roll that gives it. With none, one more than that of the row before.
    pub to: Option<i32>,
    pub text: String,
    /// The name of an effect, which whoever the roll is for then gets.
    pub effect: Option<String>,
}

impl TableFacts {
    /// Lists each row with the highest roll that gives it.
    pub fn ranges(&self) -> impl Iterator<Item = (i32, &TableRow)> {
        self.rows.iter().scan(0_i32, |highest, row| {
            *highest = row.to.unwrap_or(highest.saturating_add(1));
            Some((*highest, row))
        })
    }

    pub fn highest(&self) -> i32 {
        self.ranges().last().map_or(0, |(highest, _)| highest)
    }

    pub fn row(&self, roll: i32) -> Option<&TableRow> {
        self.ranges().find(|&(highest, _)| roll <= highest).map(|(_, row)| row)
    }
}
