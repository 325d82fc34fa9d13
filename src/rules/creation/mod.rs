//! Making a character: its dice in `rolls`, and the sheet that those and its player's picks come to.

mod picks;
mod rolls;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::{
    picks::{Grant, Pick, random_npc},
    rolls::{CreationRoll, MERCY, Rolls},
};
use super::{
    Advance, Catalogue, Characteristic, Dice, Gender, Sheet, Stat, advance,
    career::{Career, Race},
};
use crate::language::Language;

/// How many times a career may be rolled. Either may be kept.
pub const CAREER_ROLLS: usize = 2;

/// A character that is being made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct NewCharacter {
    /// It may be left empty until the end.
    pub name: String,
    pub gender: Option<Gender>,
    /// How many times its profile has been rolled.
    pub attempts: u32,
    pub rolls: Option<Rolls>,
    /// The characteristic that Shallya's Mercy has raised.
    pub mercy: Option<Characteristic>,
    pub rolled_careers: Vec<String>,
    pub career: Option<String>,
    /// The option that has been taken of each `Pick`, in their order. The default is the first.
    picks: Vec<u32>,
    /// The free advance. With none, it is left as experience.
    pub advance: Option<Stat>,
    pub step: Step,
}

/// How far its player has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CreationStep"))]
#[serde(rename_all = "lowercase")]
pub enum Step {
    #[default]
    Race,
    Mercy,
    Career,
    /// A page of its picks.
    Picks(u32),
    Review,
}

impl NewCharacter {
    pub fn race<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Race> {
        catalogue.races().find(&self.rolls.as_ref()?.race)
    }

    pub fn career<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Career> {
        catalogue.careers().find(self.career.as_deref()?)
    }

    /// Returns the step to show: an earlier one if it lacks a race or a career, which a pack may lose.
    pub fn step_in(&self, catalogue: &Catalogue) -> Step {
        match (self.race(catalogue), self.career(catalogue)) {
            (None, _) => Step::Race,
            (_, None) => self.step.min(Step::Career),
            _ => self.step,
        }
    }

    /// Rolls its profile afresh. Its name and gender stay, and any career asked for before its first roll.
    pub fn roll(
        &mut self,
        race: &Race,
        catalogue: &Catalogue,
        dice: &mut dyn Dice,
    ) -> Vec<CreationRoll> {
        let (rolls, told) = Rolls::new(race, catalogue, dice);
        let asked = self
            .career(catalogue)
            .filter(|it| self.attempts == 0 && it.is_open_to(race, catalogue));
        *self = Self {
            career: asked.map(|career| career.key.clone()),
            name: std::mem::take(&mut self.name),
            gender: self.gender,
            attempts: self.attempts.saturating_add(1),
            rolls: Some(rolls),
            ..Self::default()
        };
        self.step = self.step_after_race();
        told
    }

    /// Returns the earliest step that it may go back to. Mercy is asked for before a career is rolled.
    pub fn step_after_race(&self) -> Step {
        let has_low_roll = self.rolls.as_ref().is_some_and(|it| !it.below_mercy().is_empty());
        if has_low_roll && self.rolled_careers.is_empty() { Step::Mercy } else { Step::Career }
    }

    /// Rolls a career on its race's table, and takes it. `None` if it has no race, or no roll left.
    pub fn roll_career(
        &mut self,
        catalogue: &Catalogue,
        dice: &mut dyn Dice,
    ) -> Option<CreationRoll> {
        let race =
            self.race(catalogue).filter(|_| self.careers_rolled(catalogue).len() < CAREER_ROLLS)?;
        let (career, told) = rolls::career(race, catalogue, dice)?;
        self.rolled_careers.push(career.key.clone());
        self.set_career(career);
        Some(told)
    }

    pub fn careers_rolled<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Career> {
        self.rolled_careers.iter().filter_map(|key| catalogue.careers().find(key)).collect()
    }

    /// Takes a career. Another than it had loses the picks and the free advance.
    pub fn set_career(&mut self, career: &Career) {
        if self.career.as_ref() != Some(&career.key) {
            (self.career, self.picks, self.advance) = (Some(career.key.clone()), Vec::new(), None);
        }
    }

    pub fn pick(&mut self, pick: &Pick, option: u32) {
        let place = pick.place as usize;
        self.picks.resize(self.picks.len().max(place + 1), 0);
        self.picks[place] = option;
    }

    /// Returns its sheet as the dice and its race leave it, before any career.
    pub fn as_rolled(&self, mercy: Option<Characteristic>, catalogue: &Catalogue) -> Sheet {
        let rolled = Self { mercy, career: None, advance: None, picks: Vec::new(), ..self.clone() };
        rolled.so_far(catalogue, Language::En).unwrap_or_default().0
    }

    /// Makes its sheet as far as it has got, with no trappings yet, and lists what may be picked.
    pub fn so_far(&self, catalogue: &Catalogue, language: Language) -> Option<(Sheet, Vec<Pick>)> {
        let (race, rolls) = self.race(catalogue).zip(self.rolls.as_ref())?;
        let career = self.career(catalogue);
        let mut sheet = Sheet {
            name: self.name.clone(),
            gender: self.gender,
            profile: rolls.profile(race, self.mercy),
            ..Sheet::default()
        };
        sheet.use_catalogue(catalogue);
        let mut choose =
            |place, _: &[(u32, Grant)], _: &Sheet| self.picks.get(place as usize).copied();
        let origin = picks::Origin { race, career, rolls, has_kit: true };
        let picks = picks::fill(&mut sheet, origin, language, &mut choose);
        match self.advance.map(Advance::Stat).filter(|it| sheet.is_in_career(it) && it.fits(&sheet))
        {
            Some(free) => free.add_to(&mut sheet),
            None => sheet.experience = Some(advance::COST),
        }
        Some((sheet, picks))
    }

    /// Makes its whole sheet, and rolls its purse. `None` if it lacks a race or a career.
    pub fn finish(
        &self,
        catalogue: &Catalogue,
        language: Language,
        dice: &mut dyn Dice,
    ) -> Option<(Sheet, Vec<CreationRoll>)> {
        self.career(catalogue)?;
        let (mut sheet, picks) = self.so_far(catalogue, language)?;
        let told = picks::equip(&mut sheet, &picks, language, dice);
        Some((sheet, told))
    }
}
