//! The numbers that a character plays with: its profile as armour, conditions and injuries leave it.

use super::Character;
use crate::{
    game::{Enforcement, GameResult, Refusal},
    rules::{
        Characteristic, Condition, Damage, HouseRules, Location, Modifier, Reason, Stat, Subject,
        TargetNumber, Weapon,
        catalogue::{Quality, SKILLS},
        critical::Harm,
        fury::DamageSpec,
        house::Untrained,
        profile::{SheetNumber, bonus},
        test::{add, sum},
    },
};

impl Character {
    /// Lists what armour and frenzy do to a characteristic itself.
    fn adjustments(&self, characteristic: Characteristic) -> Vec<Modifier> {
        let mut adjustments = Vec::new();
        if characteristic == Characteristic::Ag {
            add(&mut adjustments, self.sheet.armour.penalty(|piece| piece.agility), Reason::Armour);
        }
        if self.is(Condition::Frenzied) {
            let amount = match characteristic {
                Characteristic::S | Characteristic::Wp => 10,
                Characteristic::Ws | Characteristic::Int => -10,
                _ => 0,
            };
            let reason = Reason::State { condition: Condition::Frenzied, gender: self.gender() };
            add(&mut adjustments, amount, reason);
        }
        adjustments
    }

    /// Returns a characteristic as it is now.
    pub fn value(&self, characteristic: Characteristic) -> i32 {
        let base = self.sheet.profile.get(Stat::Main(characteristic));
        (base + sum(&self.adjustments(characteristic))).max(0)
    }

    pub fn bonus(&self, characteristic: Characteristic) -> i32 {
        bonus(self.value(characteristic))
    }

    /// Returns a number of its sheet as it is now.
    pub fn number(&self, number: SheetNumber) -> i32 {
        match number {
            SheetNumber::Stat(Stat::Main(characteristic)) => self.value(characteristic),
            SheetNumber::Stat(secondary) => self.sheet.profile.get(secondary),
            SheetNumber::Bonus(characteristic) => self.bonus(characteristic),
        }
    }

    pub fn movement(&self) -> i32 {
        let mut movement = self.sheet.profile.m + i32::from(self.is(Condition::Fleet));
        if self.is_slowed_by_armour() {
            movement += self.sheet.armour.penalty(|piece| piece.movement);
        }
        if self.suffers(Harm::Lame) { movement.clamp(0, 1) } else { movement.max(0) }
    }

    /// Returns its armour points at a location, less any dents.
    pub fn armour_at(&self, location: Location) -> i32 {
        let dents =
            self.injuries.iter().filter(|it| it.location == location && it.harm() == Harm::Dent);
        (self.sheet.armour_at(location) - dents.count() as i32).max(0)
    }

    /// Works out the target number of a characteristic test.
    pub fn against(&self, characteristic: Characteristic) -> TargetNumber {
        self.work_out(Subject::Characteristic(characteristic), characteristic, Some(0))
    }

    /// Works out the target number of any test.
    ///
    /// Refused for an advanced skill that it lacks, and for a skill tied to no characteristic.
    pub fn target_number(
        &self,
        subject: &Subject,
        rules: &HouseRules,
        enforcement: Enforcement,
    ) -> GameResult<TargetNumber> {
        self.target_number_on(subject, None, rules, enforcement)
    }

    /// Like `target_number`. A skill is tested `on` this characteristic, if one is given.
    pub fn target_number_on(
        &self,
        subject: &Subject,
        on: Option<Characteristic>,
        rules: &HouseRules,
        enforcement: Enforcement,
    ) -> GameResult<TargetNumber> {
        let skill = match subject {
            Subject::Characteristic(characteristic) => return Ok(self.against(*characteristic)),
            Subject::Skill(skill) => skill,
        };
        let mastery = self.sheet.skill(skill).map(|held| held.mastery);
        let may_try =
            mastery.is_some() || rules.is_basic(skill) || rules.untrained == Untrained::Any;
        enforcement
            .ensure(may_try, || Refusal::Untrained { who: self.name(), skill: skill.name() })?;
        let characteristic = on
            .or_else(|| rules.characteristic_of(skill, &self.sheet))
            .ok_or_else(|| Refusal::SkillUnlinked { skill: skill.name() })?;
        Ok(self.work_out(subject.clone(), characteristic, mastery))
    }

    /// Works out its Weapon or Ballistic Skill with a weapon, for attacks and parries alike.
    pub fn skill_with(&self, weapon: &Weapon) -> TargetNumber {
        let skill = if weapon.is_missile() { Characteristic::Bs } else { Characteristic::Ws };
        let mut number =
            TargetNumber { halved: !self.is_trained_in(weapon), ..self.against(skill) };
        for (quality, amount) in [(Quality::Best, 5), (Quality::Poor, -5)] {
            if weapon.has(quality) {
                number.add(amount, quality.into());
            }
        }
        number
    }

    /// Makes the roll of a bare damage code, with its Strength bonus.
    pub fn damage_spec(&self, code: Damage) -> DamageSpec {
        DamageSpec::of(code, self.bonus(Characteristic::S))
    }

    /// With no `mastery`, the skill is untrained and the characteristic is halved.
    fn work_out(
        &self,
        subject: Subject,
        characteristic: Characteristic,
        mastery: Option<i32>,
    ) -> TargetNumber {
        let injury = self.injury_penalty(&subject, characteristic);
        let mut number = TargetNumber {
            subject,
            characteristic,
            base: self.sheet.profile.get(Stat::Main(characteristic)),
            adjustments: self.adjustments(characteristic),
            halved: mastery.is_none(),
            modifiers: Vec::new(),
            hints: Vec::new(),
        };
        number.add(mastery.unwrap_or(0), Reason::Mastery);
        self.add_talent_bonuses(&mut number);
        number.add(injury, Reason::Injury);
        number
    }

    fn injury_penalty(&self, subject: &Subject, characteristic: Characteristic) -> i32 {
        let needs_legs = || match subject {
            Subject::Skill(skill) => SKILLS.get(&skill.key).is_some_and(|it| it.facts.needs_legs),
            Subject::Characteristic(_) => false,
        };
        let penalties = self.injuries.iter().map(|injury| match injury.harm() {
            Harm::Shaken(penalty) => penalty,
            Harm::Clumsy(penalty) if characteristic == Characteristic::Ws => penalty,
            Harm::Lame if characteristic == Characteristic::Ag && needs_legs() => -20,
            _ => 0,
        });
        penalties.sum()
    }
}
