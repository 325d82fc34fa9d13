//! Opposed tests. What winning one does in a fight is in `combat/manoeuvres.rs`.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{TestRequest, luck, single};
use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, GameResult, Id, Play, Purpose, Refusal, Stake,
        character::{Cause, Losses},
        ensure,
    },
    rules::{HouseRules, Subject, TargetNumber, Test, grid::Square},
};

/// An opposed test as it was asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OpposedRequest {
    #[serde(rename = "trial")]
    pub test: TestRequest,
    pub foe: Id<Character>,
    /// What the foe rolls.
    pub against: Subject,
}

/// An opposed test that has been rolled. The actor comes first in each pair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OpposedTest {
    pub cause: Cause,
    pub sides: [Id<Character>; 2],
    pub tests: [Test; 2],
    #[serde(rename = "prize")]
    pub goal: Goal,
    /// What the result cost each side.
    #[serde(rename = "tolls")]
    pub losses: [Option<Losses>; 2],
}

/// What the actor achieves by winning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Nothing,
    Feint,
    Knockdown,
    Push { to: Option<Square>, follow: bool },
    Escape,
    Disarm,
    Break,
}

impl OpposedTest {
    /// Compares the actor's roll with the foe's. `Equal` means that nobody wins.
    pub fn result(&self, rules: &HouseRules) -> Ordering {
        self.tests[0].against(&self.tests[1], rules.opposed)
    }
}

impl Campaign {
    /// Works out both target numbers of an opposed test. Refused if either side may not try it.
    pub fn opposed_numbers(
        &self,
        who: Id<Character>,
        request: &OpposedRequest,
        enforcement: Enforcement,
    ) -> GameResult<[TargetNumber; 2]> {
        ensure(who != request.foe, || Refusal::Themselves)?;
        let resistance = TestRequest::of(request.against.clone());
        Ok([
            self.target_number(who, &request.test, enforcement)?,
            self.target_number(request.foe, &resistance, enforcement)?,
        ])
    }
}

/// Rolls an opposed test that a person asked for, with nothing at stake but who wins.
pub fn attempt(play: &mut Play, who: Id<Character>, request: &OpposedRequest) -> GameResult {
    let numbers = play.campaign.opposed_numbers(who, request, play.enforcement)?;
    luck::close_earlier_offers(play, who);
    play.tell_aimed(
        who,
        Some(request.foe),
        EventKind::Opposes { skill: request.test.subject.name() },
    );
    let cause = play.campaign.new_number();
    let test = roll(play, [who, request.foe], numbers, Goal::Nothing, cause);
    announce_winner(play, &test);
    offer_luck(play, &test);
    Ok(())
}

/// Rolls for both sides, the actor first.
pub fn roll(
    play: &mut Play,
    sides: [Id<Character>; 2],
    [own, other]: [TargetNumber; 2],
    goal: Goal,
    cause: Cause,
) -> OpposedTest {
    let tests = [
        single::roll(play, sides[0], own, Purpose::Part),
        single::roll(play, sides[1], other, Purpose::Part),
    ];
    OpposedTest { cause, sides, tests, goal, losses: [None, None] }
}

pub fn announce_winner(play: &mut Play, test: &OpposedTest) {
    match test.result(play.campaign.rules()) {
        Ordering::Greater => play.tell(test.sides[0], EventKind::Won),
        Ordering::Less => play.tell(test.sides[1], EventKind::Won),
        Ordering::Equal => play.announce(EventKind::NoWinner),
    }
}

/// Offers Luck to each side that failed.
pub fn offer_luck(play: &mut Play, test: &OpposedTest) {
    // The actor's offer comes last, because `/luck` and `:press` take the newest.
    for (&who, own) in test.sides.iter().zip(&test.tests).rev() {
        if !own.passed() {
            luck::offer(
                play,
                who,
                own.target_number.clone(),
                Stake::Opposed(Box::new(test.clone())),
            );
        }
    }
}
