//! Opposed tests, and the actions that hang on one.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    affliction::{Affliction, Cause},
    character::Primed,
    event::Purpose,
    hands::Hand,
    luck::Stake,
    prompt::Question,
    refusal::ensure,
    trial::Trial,
    wound::Toll,
};
use crate::rules::{Action, Condition, Location, Subject, Target, Test, grid::Square};

/// The levels of success at which a knockdown hurts, or backfires.
const DECISIVE: i32 = 2;

/// An opposed test as it was asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Challenge {
    pub trial: Trial,
    pub foe: Id<Character>,
    pub against: Subject,
}

/// An opposed test as it stands. The actor comes first in each pair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Contest {
    pub cause: Cause,
    pub sides: [Id<Character>; 2],
    pub tests: [Test; 2],
    pub prize: Prize,
    /// What the result took from each side.
    pub tolls: [Option<Toll>; 2],
}

/// What the actor gets by winning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Prize {
    Nothing,
    Feint,
    Knockdown,
    Push { to: Option<Square>, follow: bool },
    Escape,
    Disarm,
    Break,
}

impl Table {
    pub fn weigh_challenge(
        &self,
        who: Id<Character>,
        challenge: &Challenge,
        forced: bool,
    ) -> Ruled<[Target; 2]> {
        ensure(who != challenge.foe, || Refusal::Themselves)?;
        Ok([
            self.weigh(who, &challenge.trial, forced)?,
            self.weigh(challenge.foe, &Trial::of(challenge.against.clone()), forced)?,
        ])
    }
}

impl Play<'_> {
    pub fn challenge(&mut self, who: Id<Character>, challenge: &Challenge) -> Ruled {
        let targets = self.table.weigh_challenge(who, challenge, self.forced)?;
        self.veiled(self.is_hidden(who) || self.is_hidden(challenge.foe), |play| {
            play.close_luck_by_rolling(who);
            play.record(
                Some(who),
                Some(challenge.foe),
                What::Opposes { skill: challenge.trial.subject.name() },
            );
            let cause = play.table.new_number();
            play.contest([who, challenge.foe], targets, Prize::Nothing, cause)
        })
    }

    pub(super) fn contest(
        &mut self,
        sides: [Id<Character>; 2],
        [own, other]: [Target; 2],
        prize: Prize,
        cause: Cause,
    ) -> Ruled {
        let tests = [
            self.roll_test(sides[0], own, Purpose::Part),
            self.roll_test(sides[1], other, Purpose::Part),
        ];
        let mut contest = Contest { cause, sides, tests, prize, tolls: [None, None] };
        self.decide(&mut contest)?;
        // The actor's comes last, as the newest is the one that `/luck` and `:press` take.
        for side in [1, 0].into_iter().filter(|&side| !contest.tests[side].passed()) {
            self.offer_luck(
                sides[side],
                contest.tests[side].target.clone(),
                Stake::Contest(Box::new(contest.clone())),
            );
        }
        Ok(())
    }

    /// One side has rolled again: what the old result did is given back, and the new one applies.
    pub(super) fn correct_contest(
        &mut self,
        mut contest: Contest,
        who: Id<Character>,
        test: Test,
    ) -> Ruled {
        let (old_result, opposed) = (
            contest.tests[0].against(&contest.tests[1], self.table.rules().opposed),
            self.table.rules().opposed,
        );
        let passed = test.passed();
        contest.tests[usize::from(contest.sides[1] == who)] = test;
        if !passed
            || (old_result.is_gt() && contest.tests[0].against(&contest.tests[1], opposed).is_gt())
        {
            self.declare(&contest);
        } else {
            for (side, toll) in contest.sides.into_iter().zip(std::mem::take(&mut contest.tolls)) {
                toll.map_or(Ok(()), |toll| self.give_back(side, &toll))?;
            }
            if contest.prize == Prize::Feint {
                self.edit(contest.sides[0])?
                    .primed
                    .take_if(|primed| primed.action == Action::Feint);
            }
            self.decide(&mut contest)?;
        }
        let is_same =
            |stake: &Stake| matches!(stake, Stake::Contest(other) if other.cause == contest.cause);
        for id in self
            .table
            .prompts
            .ids(|prompt| prompt.retry().is_some_and(|retry| is_same(&retry.stake)))
        {
            if let Some(Question::Luck(retry)) =
                self.table.prompts.get_mut(id).map(|prompt| &mut prompt.question)
            {
                retry.stake = Stake::Contest(Box::new(contest.clone()));
            }
        }
        Ok(())
    }

    fn declare(&mut self, contest: &Contest) -> Ordering {
        let result = contest.tests[0].against(&contest.tests[1], self.table.rules().opposed);
        match result {
            Ordering::Greater => self.tell(contest.sides[0], What::Won),
            Ordering::Less => self.tell(contest.sides[1], What::Won),
            Ordering::Equal => self.announce(What::Drawn),
        }
        result
    }

    fn decide(&mut self, contest: &mut Contest) -> Ruled {
        let ([actor, foe], cause) = (contest.sides, contest.cause);
        let [own, other] = &contest.tests;
        if !self.declare(contest).is_gt() {
            if contest.prize == Prize::Knockdown
                && !own.passed()
                && other.passed()
                && other.levels() >= DECISIVE
            {
                self.afflict(actor, Affliction::new(Condition::Prone, cause))?;
                contest.tolls[0] = Some(Toll::of(cause));
            }
            return Ok(());
        }
        match contest.prize {
            Prize::Nothing => {}
            Prize::Feint => {
                self.edit(actor)?.primed =
                    Some(Primed { action: Action::Feint, target: Some(foe), stale: false });
                self.record(Some(actor), Some(foe), What::Feinted);
            }
            Prize::Knockdown => {
                self.afflict(foe, Affliction::new(Condition::Prone, cause))?;
                let hurts = own.levels() >= DECISIVE && !self.get(foe)?.is_slain();
                contest.tolls[1] = Some(if hurts {
                    self.batter(actor, foe, Location::Body, cause)?
                } else {
                    Toll::of(cause)
                });
            }
            Prize::Push { to, follow } => self.push(actor, foe, to, follow)?,
            Prize::Escape => self.recover(actor, |captive| captive.shed(Condition::Held))?,
            Prize::Disarm => {
                contest.tolls[1] =
                    Some(Toll { hands: self.drop_weapon(foe, Hand::Main)?, ..Toll::of(cause) })
            }
            Prize::Break => {
                let victim = self.edit(foe)?;
                if let Some((slot, weapon)) =
                    victim.hands.main.and_then(|slot| Some((slot, victim.weapon(slot)?)))
                {
                    contest.tolls[1] =
                        Some(Toll { hands: Some(victim.hands.clone()), ..Toll::of(cause) });
                    victim.hands.broken.push(slot);
                    self.tell(foe, What::Broken { weapon: weapon.name() });
                }
            }
        }
        Ok(())
    }
}
