//! Tests of one character: plain, helped and extended.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    event::Purpose,
    luck::Stake,
    refusal::{Sought, ensure, within_limit},
    shelf::Shelved,
};
use crate::rules::{Characteristic, Condition, Reason, Subject, Target, Test};

pub const MOST_HELPERS: usize = 2;
const MOST_TASKS: usize = 25;

/// A test as it was asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Trial {
    pub subject: Subject,
    pub difficulty: i32,
    pub modifier: i32,
    pub helpers: Vec<Id<Character>>,
    pub peril: Option<Peril>,
}

/// What nobody can help with, and some talents resist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Peril {
    Fear,
    Poison,
    Disease,
}

/// An extended test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Task {
    pub id: Id<Task>,
    /// Names its button, and changes with each attempt, so that a double click rolls once.
    pub button: u32,
    pub name: String,
    pub trial: Trial,
    pub needed: i32,
    pub attempts: Option<i32>,
    pub successes: i32,
    pub used: i32,
}

impl Shelved for Task {
    fn id(&self) -> Id<Self> {
        self.id
    }
}

impl Task {
    pub fn is_over(&self) -> bool {
        self.successes >= self.needed || self.attempts.is_some_and(|attempts| self.used >= attempts)
    }

    pub fn progress(&self) -> What {
        let Self { successes, needed, used, .. } = *self;
        What::TaskProgress {
            name: self.name.clone(),
            successes,
            needed,
            used,
            attempts: self.attempts.unwrap_or(0),
        }
    }
}

impl Trial {
    pub fn of(subject: Subject) -> Self {
        Self { subject, difficulty: 0, modifier: 0, helpers: Vec::new(), peril: None }
    }
}

impl Table {
    /// The target number of a trial, or why it cannot be rolled.
    pub fn weigh(&self, who: Id<Character>, trial: &Trial, forced: bool) -> Ruled<Target> {
        let character = self.character(who)?;
        if !forced {
            character.ensure_alive()?;
        }
        let mut target = character.target(&trial.subject, self.rules(), forced)?;
        if let Some(peril) = trial.peril {
            ensure(trial.helpers.is_empty() || forced, || Refusal::NoHelpAgainst)?;
            target = target.in_scene(Some(peril.into()));
        }
        target.add(trial.difficulty, Reason::Difficulty { step: trial.difficulty });
        target.add(trial.modifier, Reason::Modifier);
        ensure(trial.helpers.len() <= MOST_HELPERS, || Refusal::EnoughHelpers {
            who: character.name(),
        })?;
        for (index, &id) in trial.helpers.iter().enumerate() {
            let helper = self.character(id)?;
            ensure(id != who, || Refusal::HelpsThemselves)?;
            ensure(!trial.helpers[..index].contains(&id), || Refusal::SameHelper)?;
            // The card would name it.
            let is_seen = !helper.is_hidden() || character.is_hidden();
            ensure(is_seen, || Refusal::HiddenHelper { who: helper.name() })?;
            if !forced {
                helper.ensure_able()?;
                ensure(self.are_adjacent(who, id) != Some(false), || Refusal::TooFarToHelp {
                    who: helper.name(),
                })?;
            }
            let is_trained = matches!(&trial.subject, Subject::Skill(skill) if helper.sheet.skill(skill).is_some());
            target.add(if is_trained { 10 } else { 5 }, Reason::Help { name: helper.name() });
        }
        Ok(target)
    }
}

impl Play<'_> {
    pub(super) fn roll_test(
        &mut self,
        who: Id<Character>,
        target: Target,
        purpose: Purpose,
    ) -> Test {
        let test = Test { target, roll: self.d100() };
        self.tell(who, What::Tested { test: test.clone(), purpose });
        test
    }

    /// Rolls, and leaves a failure open to Luck.
    pub(super) fn venture(
        &mut self,
        who: Id<Character>,
        target: Target,
        purpose: Purpose,
        stake: Stake,
    ) -> Test {
        let test = self.roll_test(who, target, purpose);
        if !test.passed() {
            self.offer_luck(who, test.target.clone(), stake);
        }
        test
    }

    /// A characteristic test that something else calls for.
    pub(super) fn resist(
        &mut self,
        who: Id<Character>,
        characteristic: Characteristic,
        stake: Stake,
    ) -> Ruled<bool> {
        let target = self.get(who)?.against(characteristic).in_scene(None);
        Ok(self.venture(who, target, Purpose::Part, stake).passed())
    }

    pub fn attempt(&mut self, who: Id<Character>, trial: &Trial, stake: Stake) -> Ruled<Test> {
        let target = self.table.weigh(who, trial, self.forced)?;
        // In a fight the one try a round against fear is rolled as the turn begins.
        let rallies = trial.peril == Some(Peril::Fear) && !self.table.is_fighting(who);
        let stake = if rallies && stake == Stake::Nothing {
            Stake::ShakeOff(Condition::Afraid)
        } else {
            stake
        };
        let test = self.veiled(self.is_hidden(who), |play| {
            play.close_luck_by_rolling(who);
            play.tell(who, What::Tries { skill: trial.subject.name() });
            play.venture(who, target, Purpose::Plain, stake)
        });
        if rallies && test.passed() {
            self.recover(who, |character| character.shed(Condition::Afraid))?;
        }
        Ok(test)
    }

    pub fn set_task(
        &mut self,
        name: String,
        trial: Trial,
        needed: i32,
        attempts: Option<i32>,
    ) -> Ruled {
        self.table.tasks.discard(Task::is_over);
        within_limit(Sought::Task, self.table.tasks.len() + 1, MOST_TASKS)?;
        ensure(self.table.tasks.iter().all(|task| task.name != name), || Refusal::NameTaken {
            name: name.clone(),
        })?;
        self.announce(What::TaskSet {
            name: name.clone(),
            skill: trial.subject.name(),
            needed,
            attempts: attempts.unwrap_or(0),
        });
        let (id, button) = (self.table.new_id(), self.table.new_number());
        self.table.tasks.put(Task {
            id,
            button,
            name,
            trial,
            needed,
            attempts,
            successes: 0,
            used: 0,
        });
        Ok(())
    }

    pub fn work_on(
        &mut self,
        id: Id<Task>,
        who: Id<Character>,
        modifier: i32,
        helpers: Vec<Id<Character>>,
    ) -> Ruled {
        let task = self.table.tasks.share(id).ok_or(Refusal::Gone)?;
        ensure(!task.is_over(), || Refusal::TaskOver { name: task.name.clone() })?;
        let test =
            self.attempt(who, &Trial { modifier, helpers, ..task.trial.clone() }, Stake::Task(id))?;
        self.advance_task(id, 1, test.passed());
        Ok(())
    }

    pub(super) fn advance_task(&mut self, id: Id<Task>, attempts: i32, passed: bool) {
        let button = self.table.new_number();
        let Some(task) = self.table.tasks.get_mut(id) else { return };
        task.button = button;
        task.used += attempts;
        task.successes += i32::from(passed);
        let name = task.name.clone();
        let ending = if task.successes >= task.needed {
            What::TaskDone { name }
        } else {
            What::TaskFailed { name }
        };
        let (progress, is_over) = (task.progress(), task.is_over());
        self.announce(progress);
        if is_over {
            self.announce(ending);
        }
    }
}
