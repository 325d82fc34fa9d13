//! Story time, rest, and the Heal skill.

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    affliction::{Cause, Injury},
    event::Purpose,
    luck::Stake,
    order::{Order, Umpire},
    refusal::ensure,
};
use crate::rules::{
    Action, Characteristic, Condition, Reason, Subject, Target, catalogue::Feat, house::LuckRefill,
};

const WEEK: i32 = 7;
/// What nobody is still suffering the next day.
const PASSING: [Condition; 6] = [
    Condition::Unconscious,
    Condition::Stunned,
    Condition::Prone,
    Condition::Afraid,
    Condition::Fleeing,
    Condition::Frenzied,
];

impl Character {
    fn needs_treatment(&self) -> bool {
        self.is(Condition::Bleeding) || self.injuries.iter().any(Injury::needs_treatment)
    }

    pub(super) fn mend_injury(&mut self, cause: Cause) {
        self.injuries.retain(|injury| injury.cause != cause);
        self.end_what_came_of(cause);
    }

    fn end_what_came_of(&mut self, cause: Cause) {
        self.afflictions.retain(|held| {
            held.cause != cause
                || !matches!(held.condition, Condition::Helpless | Condition::Bleeding)
        });
    }

    fn rest_a_day(&mut self) {
        self.days_rested += 1;
        if self.is_hurt() && (!self.is_heavily_wounded() || self.days_rested >= WEEK) {
            self.wounds += 1;
            self.days_rested = 0;
        }
        if !self.is_heavily_wounded() {
            self.days_rested = 0;
        }
    }
}

impl Table {
    pub(super) fn check_healing(
        &self,
        healer: &Character,
        order: &Order,
        umpire: Umpire,
    ) -> Ruled<Target> {
        let patient =
            self.character(order.target.ok_or(Refusal::NeedsTarget { action: Action::Heal })?)?;
        let mut target = healer.target(&Subject::skill("heal"), self.rules(), umpire.forced)?;
        target.add(order.modifier, Reason::Modifier);
        ensure(!patient.is_slain(), || Refusal::OutOfPlay { who: patient.name() })?;
        if !patient.needs_treatment() {
            ensure(patient.is_hurt(), || Refusal::Unhurt { who: patient.name() })?;
            umpire
                .insist(!patient.healed_today, || Refusal::AlreadyHealed { who: patient.name() })?;
        }
        Ok(target)
    }
}

impl Play<'_> {
    pub(super) fn heal(&mut self, who: Id<Character>, wounds: i32, die: Option<i32>) -> Ruled {
        let character = self.edit(who)?;
        let wounds = wounds.min(character.sheet.profile.w - character.wounds);
        character.wounds += wounds;
        self.tell(who, What::Healed { wounds, die });
        self.tell_vigour(who)
    }

    pub(super) fn tend(&mut self, who: Id<Character>, order: &Order) -> Ruled {
        let target =
            self.table.check_healing(&*self.get(who)?, order, Umpire { forced: self.forced })?;
        let patient = order.target.unwrap_or(who);
        self.record(Some(who), Some(patient), What::Tends);
        if self.venture(who, target, Purpose::Plain, Stake::Heal(patient)).passed() {
            self.mend(who, patient)
        } else {
            Ok(())
        }
    }

    /// What a passed Heal test does.
    pub(super) fn mend(&mut self, healer: Id<Character>, who: Id<Character>) -> Ruled {
        let (patient, surgery) = (self.get(who)?, self.get(healer)?.feat(Feat::Surgery, 20));
        if patient.is_hurt() && (!patient.healed_today || self.forced) {
            self.edit(who)?.healed_today = true;
            let die = (!patient.is_heavily_wounded()).then(|| self.d10());
            self.heal(who, die.unwrap_or(if surgery.is_some() { 2 } else { 1 }), die)?;
        }
        self.recover(who, |patient| patient.shed(Condition::Bleeding))?;
        for injury in patient.injuries.iter().filter(|injury| injury.needs_treatment()) {
            let mut toughness = patient.against(Characteristic::T).in_scene(None);
            toughness.modifiers.extend(surgery.clone());
            match injury.effect().at_risk {
                Some(limb)
                    if !self
                        .venture(who, toughness, Purpose::Part, Stake::KeepLimb(injury.cause))
                        .passed() =>
                {
                    self.tell(who, What::LimbLost { limb });
                    self.recover(who, |patient| {
                        patient
                            .injuries
                            .iter_mut()
                            .filter(|kept| kept.cause == injury.cause)
                            .for_each(|kept| kept.permanent = true);
                        patient.end_what_came_of(injury.cause);
                    })?;
                }
                _ => self.recover(who, |patient| patient.mend_injury(injury.cause))?,
            }
        }
        Ok(())
    }

    /// The GM's word: every critical effect goes, and armour and weapons are repaired.
    pub fn cure(&mut self, who: Id<Character>) -> Ruled {
        let character = self.get(who)?;
        ensure(!character.injuries.is_empty() || !character.hands.broken.is_empty(), || {
            Refusal::NothingToChange
        })?;
        self.tell(who, What::Cured);
        self.recover(who, |patient| {
            character.injuries.iter().for_each(|injury| patient.mend_injury(injury.cause));
            patient.hands.broken.clear();
        })
    }

    pub fn pass_time(&mut self, days: i32) -> Ruled {
        self.announce(What::TimePasses { days });
        for who in self.table.characters.ids(|character| !character.is_slain()) {
            let before = self.get(who)?;
            let is_fighting = self.table.is_fighting(who);
            self.veiled(before.npc, |play| {
                play.recover(who, |character| {
                    (0..days).for_each(|_| character.rest_a_day());
                    character.healed_today = false;
                    if !is_fighting {
                        character.expire(|_| true);
                        PASSING.into_iter().for_each(|condition| character.shed(condition));
                        character.left_for_dead = false;
                    }
                })?;
                let wounds = play.get(who)?.wounds - before.wounds;
                if wounds > 0 {
                    play.tell(who, What::Healed { wounds, die: None });
                }
                if before.is_hurt() { play.tell_vigour(who) } else { Ok(()) }
            })?;
        }
        if self.table.rules().luck_refill == LuckRefill::Story {
            self.refill();
        }
        Ok(())
    }
}
