//! Conditions and critical effects, and how long they last.

use serde::{Deserialize, Serialize};

use super::{Character, Id, Play, Refusal, Ruled, What};
use crate::{
    rules::{
        Condition, Location,
        catalogue::Feat,
        critical::{self, Effect, Harm},
    },
    typed::distinct,
};

/// Ties together all that one blow or roll caused, so that Luck can give it back.
pub type Cause = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Affliction {
    pub condition: Condition,
    pub timer: Option<Timer>,
    pub cause: Cause,
    pub holder: Option<Id<Character>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Injury {
    pub location: Location,
    /// Its number on the table of criticals.
    pub effect: i32,
    pub timer: Option<Timer>,
    pub cause: Cause,
    /// Treatment came too late for the limb.
    pub permanent: bool,
}

/// Counts its bearer's whole turns: one that was under way when it began does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Timer {
    pub rounds: i32,
    pub running: bool,
}

impl Timer {
    pub const fn of(rounds: i32) -> Self {
        Self { rounds, running: false }
    }
}

impl Affliction {
    pub const fn new(condition: Condition, cause: Cause) -> Self {
        Self { condition, timer: None, cause, holder: None }
    }

    pub const fn lasting(self, rounds: i32) -> Self {
        Self { timer: Some(Timer::of(rounds)), ..self }
    }
}

impl Injury {
    pub fn effect(&self) -> Effect {
        critical::effect(self.location, self.effect)
    }

    pub fn harm(&self) -> Harm {
        self.effect().harm
    }

    pub fn needs_treatment(&self) -> bool {
        self.timer.is_none() && !self.permanent && self.harm() != Harm::Dent
    }
}

impl Character {
    pub fn is(&self, condition: Condition) -> bool {
        self.afflictions.iter().any(|affliction| affliction.condition == condition)
    }

    pub fn conditions(&self) -> Vec<Condition> {
        distinct(self.afflictions.iter().map(|affliction| affliction.condition))
    }

    pub fn suffers(&self, harm: Harm) -> bool {
        self.injuries.iter().any(|injury| injury.harm() == harm)
    }

    pub fn is_helpless(&self) -> bool {
        [Condition::Helpless, Condition::Unconscious, Condition::Dying]
            .into_iter()
            .any(|condition| self.is(condition))
    }

    pub fn is_slain(&self) -> bool {
        self.is(Condition::Dead) || self.is(Condition::Dying)
    }

    pub fn can_act(&self) -> bool {
        !self.afflictions.iter().any(|affliction| affliction.condition.stops_actions())
            && !self.suffers(Harm::NoActions)
    }

    /// On its feet and able to defend itself, and so to engage a foe.
    pub fn is_alert(&self) -> bool {
        !self.afflictions.iter().any(|affliction| affliction.condition.stops_defence())
    }

    pub fn ensure_alive(&self) -> Ruled {
        match [Condition::Dead, Condition::Dying].into_iter().find(|&condition| self.is(condition))
        {
            Some(condition) => Err(Refusal::Hindered { who: self.name(), condition }),
            None => Ok(()),
        }
    }

    pub fn shed(&mut self, condition: Condition) {
        self.afflictions.retain(|affliction| affliction.condition != condition);
    }

    pub fn timers(&mut self) -> impl Iterator<Item = &mut Timer> {
        let of_conditions = self.afflictions.iter_mut().map(|affliction| &mut affliction.timer);
        of_conditions.chain(self.injuries.iter_mut().map(|injury| &mut injury.timer)).flatten()
    }

    /// Drops every condition and injury whose timer passes the test.
    pub fn expire(&mut self, is_over: impl Fn(Timer) -> bool) {
        self.afflictions.retain(|affliction| !affliction.timer.is_some_and(&is_over));
        self.injuries.retain(|injury| !injury.timer.is_some_and(&is_over));
    }
}

impl Play<'_> {
    pub fn afflict(&mut self, who: Id<Character>, affliction: Affliction) -> Ruled {
        let rounds = affliction.timer.map_or(0, |timer| timer.rounds);
        self.tell(who, What::Afflicted { condition: affliction.condition, rounds });
        self.edit(who)?.afflictions.push(affliction);
        Ok(())
    }

    /// Stuns for 1d10 rounds, unless it cannot be stunned.
    pub fn stun(&mut self, who: Id<Character>, cause: Cause) -> Ruled {
        if self.get(who)?.sheet.has(Feat::Undead) {
            self.tell(who, What::Immune { talent: Feat::Undead.name() });
            return Ok(());
        }
        let rounds = self.d10();
        self.afflict(who, Affliction::new(Condition::Stunned, cause).lasting(rounds))
    }

    /// The GM's word, in place of whatever the same condition had left to run.
    pub fn impose(
        &mut self,
        who: Id<Character>,
        condition: Condition,
        rounds: Option<i32>,
    ) -> Ruled {
        let cause = self.table.new_number();
        let running = self.table.turn_of(who).is_some_and(|turn| !turn.begun);
        self.edit(who)?.shed(condition);
        match condition {
            Condition::Dying => self.slay(who, cause),
            Condition::Dead => {
                self.edit(who)?.shed(Condition::Dying);
                self.afflict(who, Affliction::new(condition, cause))
            }
            _ => self.afflict(
                who,
                Affliction {
                    timer: rounds.map(|rounds| Timer { rounds, running }),
                    ..Affliction::new(condition, cause)
                },
            ),
        }
    }

    pub fn relieve(&mut self, who: Id<Character>, condition: Condition) -> Ruled {
        let character = self.edit(who)?;
        if !character.is(condition) {
            return Err(Refusal::NotSo { who: character.name(), condition });
        }
        if condition == Condition::Unconscious {
            let knocked_out: Vec<_> = character
                .afflictions
                .iter()
                .filter(|held| held.condition == condition)
                .map(|held| held.cause)
                .collect();
            character.afflictions.retain(|held| {
                held.condition != Condition::Helpless || !knocked_out.contains(&held.cause)
            });
            character.left_for_dead = false;
        }
        character.shed(condition);
        self.tell(who, What::Relieved { condition });
        Ok(())
    }

    /// Changes a character, and tells of each condition and injury that this ends.
    pub fn recover(&mut self, who: Id<Character>, change: impl FnOnce(&mut Character)) -> Ruled {
        let before = self.get(who)?;
        change(self.edit(who)?);
        let after = self.get(who)?;
        for condition in before.conditions().into_iter().filter(|&condition| !after.is(condition)) {
            self.tell(who, What::Relieved { condition });
        }
        for injury in before
            .injuries
            .iter()
            .filter(|was| !after.injuries.iter().any(|is| is.cause == was.cause))
        {
            self.tell(who, What::Mended { location: injury.location });
        }
        Ok(())
    }
}
