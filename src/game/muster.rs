//! A test that the GM asks of several characters.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    luck::Stake,
    prompt::{Prompt, Question},
    refusal::{Sought, ensure, within_limit},
    sight::Secrecy,
    trial::Trial,
};
use crate::rules::Test;

const MOST_OPEN: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Muster {
    pub trial: Trial,
    /// Each player sees their own roll, and the GM all of them.
    pub secret: bool,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Seat {
    pub who: Id<Character>,
    pub helpers: Vec<Id<Character>>,
    /// Whether it passed, and by how many levels.
    pub result: Option<(bool, i32)>,
}

impl Muster {
    pub fn unrolled(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.result.is_none())
    }
}

impl Table {
    pub fn muster(&self, id: Id<Prompt>) -> Ruled<&Muster> {
        match self.prompts.get(id).map(|prompt| &prompt.question) {
            Some(Question::Muster(muster)) => Ok(muster),
            _ => Err(Refusal::Stale),
        }
    }

    /// With those of its helpers who have not since been deleted or hidden.
    fn trial_for(&self, muster: &Muster, seat: &Seat) -> Trial {
        let is_there = |id: &Id<Character>| self.character(*id).is_ok_and(|it| !it.is_hidden());
        Trial {
            helpers: seat.helpers.iter().copied().filter(is_there).collect(),
            ..muster.trial.clone()
        }
    }
}

impl Play<'_> {
    fn seat(&mut self, id: Id<Prompt>, who: Id<Character>) -> Option<&mut Seat> {
        match &mut self.table.prompts.get_mut(id)?.question {
            Question::Muster(muster) => muster.seats.iter_mut().find(|seat| seat.who == who),
            _ => None,
        }
    }

    /// Those who cannot try it are named, and not waited for.
    pub fn muster(
        &mut self,
        everyone: &[Id<Character>],
        trial: Trial,
        secret: bool,
    ) -> Ruled<Id<Prompt>> {
        let open = self
            .table
            .prompts
            .iter()
            .filter(|prompt| matches!(prompt.question, Question::Muster(_)))
            .count();
        within_limit(Sought::Task, open + 1, MOST_OPEN)?;
        let (able, unable): (Vec<_>, Vec<_>) =
            everyone.iter().partition(|&&who| self.table.weigh(who, &trial, false).is_ok());
        if able.is_empty() {
            self.table.weigh(*everyone.first().ok_or(Refusal::NobodyNamed)?, &trial, false)?;
        }
        self.announce(What::Asked {
            skill: trial.subject.name(),
            modifier: trial.difficulty + trial.modifier,
        });
        if self.secrecy.is_open() {
            able.iter().for_each(|&who| self.tell(who, What::Called));
        }
        unable.iter().for_each(|&who| self.tell(who, What::Unable));
        let seats =
            able.into_iter().map(|who| Seat { who, helpers: Vec::new(), result: None }).collect();
        Ok(self.ask(Question::Muster(Muster { trial, secret, seats })))
    }

    pub fn help_in(&mut self, id: Id<Prompt>, helper: Id<Character>, who: Id<Character>) -> Ruled {
        let muster = self.table.muster(id)?;
        let seat = muster.unrolled().find(|seat| seat.who == who).ok_or(Refusal::Stale)?;
        let mut trial = self.table.trial_for(muster, seat);
        trial.helpers.push(helper);
        self.table.weigh(who, &trial, false)?;
        self.seat(id, who).ok_or(Refusal::Stale)?.helpers = trial.helpers;
        self.record(Some(helper), Some(who), What::Helps);
        Ok(())
    }

    /// Rolls for those still missing who pass the test; the last roll brings the summary.
    pub fn answer_muster(
        &mut self,
        id: Id<Prompt>,
        is_rolling: impl Fn(Id<Character>) -> bool,
    ) -> Ruled {
        let muster = self.table.muster(id)?.clone();
        let rolling: Vec<_> = muster.unrolled().filter(|seat| is_rolling(seat.who)).collect();
        ensure(!rolling.is_empty(), || Refusal::Stale)?;
        let outside = (self.secrecy, self.forced);
        // They were able when asked; a helper who has since walked off must not hold up the party.
        self.forced = true;
        for seat in rolling {
            if muster.secret {
                self.secrecy = self.get(seat.who)?.player.map_or(Secrecy::Blind, Secrecy::Shared);
            }
            let test =
                self.attempt(seat.who, &self.table.trial_for(&muster, seat), Stake::Muster(id))?;
            self.note_result(id, seat.who, &test);
        }
        (self.secrecy, self.forced) = outside;
        let muster = self.table.muster(id)?.clone();
        if muster.unrolled().next().is_none() {
            self.table.prompts.take(id);
            self.veiled(muster.secret, |play| play.sum_up(&muster));
            self.calls.extend(self.table.gm());
        }
        Ok(())
    }

    pub(super) fn note_result(&mut self, id: Id<Prompt>, who: Id<Character>, test: &Test) {
        if let Some(seat) = self.seat(id, who) {
            seat.result = Some((test.passed(), test.levels()));
        }
    }

    fn sum_up(&mut self, muster: &Muster) {
        let results = || muster.seats.iter().filter_map(|seat| Some((seat.who, seat.result?)));
        let passed = results().filter(|(_, (passed, _))| *passed).count() as i32;
        self.announce(What::Summary {
            skill: muster.trial.subject.name(),
            passed,
            total: muster.seats.len() as i32,
        });
        for (who, (passed, levels)) in results() {
            self.tell(who, What::Summed { passed, levels });
        }
    }
}
