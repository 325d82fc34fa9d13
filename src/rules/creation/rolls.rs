//! The dice of a new character.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    language::{Name, Phrase, phrase},
    rules::{
        Catalogue, Characteristic, Dice, Profile, Secondary, Stat,
        career::{Career, Race},
    },
};

/// What Shallya's Mercy makes of one characteristic's 2d10.
pub const MERCY: i32 = 11;
/// A random talent that is already held is rolled again, up to this many dice in all.
const MOST_TALENT_DICE: usize = 30;

/// What the dice have given a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CreationRolls"))]
pub struct Rolls {
    pub race: String,
    /// Each characteristic's 2d10, in the profile's order.
    sums: [i32; 8],
    wounds: i32,
    fate: i32,
    pub talents: Vec<String>,
}

/// One roll, as the log keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CreationRoll {
    pub what: Name,
    pub dice: Vec<i32>,
    pub result: Name,
}

impl CreationRoll {
    pub(super) fn of_number(what: Name, dice: Vec<i32>, result: i32) -> Self {
        Self { what, dice, result: Name::as_written(&result.to_string()) }
    }

    fn of_name(what: Phrase, die: i32, result: &Name) -> Self {
        Self { what: what.to_name(), dice: vec![die], result: result.clone() }
    }
}

impl Rolls {
    /// Rolls the profile in its order, then Wounds, Fate and any random talents.
    pub fn new(
        race: &Race,
        catalogue: &Catalogue,
        dice: &mut dyn Dice,
    ) -> (Self, Vec<CreationRoll>) {
        let mut told = Vec::new();
        let sums = std::array::from_fn(|index| {
            let stat = Stat::Main(Characteristic::VARIANTS[index]);
            let faces = vec![dice.d10(), dice.d10()];
            let sum = faces.iter().sum();
            let total = race.facts.profile.get(stat) + sum;
            told.push(CreationRoll::of_number(stat.short().to_name(), faces, total));
            sum
        });
        let [wounds, fate] = [(Secondary::W, race.facts.wounds), (Secondary::Fp, race.facts.fate)]
            .map(|(stat, results)| {
                let face = dice.d10();
                let result = results[face.clamp(1, 10) as usize - 1];
                told.push(CreationRoll::of_number(stat.short().to_name(), vec![face], result));
                result
            });
        let talents = random_talents(race, catalogue, dice, &mut told);
        (Self { race: race.key.clone(), sums, wounds, fate, talents }, told)
    }

    /// Lists the characteristics that Mercy would raise, each with how much, the most first.
    pub fn below_mercy(&self) -> Vec<(Characteristic, i32)> {
        let gains =
            Characteristic::VARIANTS.iter().zip(self.sums).map(|(&it, sum)| (it, MERCY - sum));
        let mut gains: Vec<_> = gains.filter(|(_, gain)| *gain > 0).collect();
        gains.sort_by_key(|(_, gain)| -gain);
        gains
    }

    pub fn profile(&self, race: &Race, mercy: Option<Characteristic>) -> Profile {
        let mut profile = Profile { w: self.wounds, fp: self.fate, ..race.facts.profile };
        for (&it, sum) in Characteristic::VARIANTS.iter().zip(self.sums) {
            *profile.get_mut(Stat::Main(it)) +=
                if mercy == Some(it) { sum.max(MERCY) } else { sum };
        }
        profile
    }
}

fn random_talents(
    race: &Race,
    catalogue: &Catalogue,
    dice: &mut dyn Dice,
    told: &mut Vec<CreationRoll>,
) -> Vec<String> {
    let table = &race.facts.talent_table;
    let own = race.facts.talents.iter().filter(|line| line.options.len() == 1);
    let own: Vec<_> = own.filter_map(|line| catalogue.talents().find(&line.options[0])).collect();
    let mut talents = Vec::new();
    for _ in 0..MOST_TALENT_DICE {
        if talents.len() as i32 >= race.facts.random_talents {
            break;
        }
        let die = dice.roll(table.sides());
        let Some(talent) = table.row(die).and_then(|it| catalogue.talents().find(it)) else {
            continue;
        };
        told.push(CreationRoll::of_name(phrase("Talent", "Talento"), die, &talent.name));
        if !talents.contains(&talent.key) && own.iter().all(|it| it.key != talent.key) {
            talents.push(talent.key.clone());
        }
    }
    talents
}

pub(super) fn career<'a>(
    race: &Race,
    catalogue: &'a Catalogue,
    dice: &mut dyn Dice,
) -> Option<(&'a Career, CreationRoll)> {
    let table = &race.facts.career_table;
    let die = dice.roll(table.sides());
    let career = catalogue.careers().find(table.row(die)?)?;
    Some((career, CreationRoll::of_name(phrase("Career", "Profesión"), die, &career.name)))
}
