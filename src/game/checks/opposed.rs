//! Opposed tests. What winning one does in a fight is in `combat/manoeuvres.rs`.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{TestRequest, luck, single};
use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, GameResult, Id, Play, Purpose, Refusal, Stake,
        character::{ActiveCondition, Cause, Losses},
        ensure,
    },
    rules::{Characteristic, HouseRules, Subject, TargetNumber, Test, grid::Square},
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
    /// What the foes test that skill on, in place of its own characteristic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against_on: Option<Characteristic>,
    /// Any more foes, each with what it rolls. The actor's one roll is set against all of theirs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<(Id<Character>, Subject)>,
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
    /// Who moved because of a push, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
    /// The holds that an escape ended.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub holds: Vec<ActiveCondition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Move {
    pub who: Id<Character>,
    pub from: Square,
    pub to: Square,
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

impl OpposedRequest {
    /// Lists each foe, with what it rolls.
    pub fn foes(&self) -> impl Iterator<Item = (Id<Character>, TestRequest)> {
        let others = self.others.iter().map(|(foe, against)| (*foe, self.resistance(against)));
        [(self.foe, self.resistance(&self.against))].into_iter().chain(others)
    }

    fn resistance(&self, against: &Subject) -> TestRequest {
        TestRequest { on: self.against_on, ..TestRequest::of(against.clone()) }
    }
}

impl OpposedTest {
    fn new(cause: Cause, sides: [Id<Character>; 2], tests: [Test; 2], goal: Goal) -> Self {
        Self {
            cause,
            sides,
            tests,
            goal,
            losses: [None, None],
            moves: Vec::new(),
            holds: Vec::new(),
        }
    }

    /// Returns whom one side would throw, push, disarm or hold by winning. `None` if it only resists.
    pub fn victim_of(&self, who: Id<Character>) -> Option<Id<Character>> {
        match (self.goal, self.sides) {
            (Goal::Nothing, _) => None,
            (Goal::Escape, [captive, holder]) => (who == holder).then_some(captive),
            (_, [actor, foe]) => (who == actor).then_some(foe),
        }
    }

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
        let resistance = request.resistance(&request.against);
        Ok([
            self.target_number(who, &request.test, enforcement)?,
            self.target_number(request.foe, &resistance, enforcement)?,
        ])
    }
}

/// Rolls an opposed test that a person asked for, with nothing at stake but who wins.
pub fn attempt(play: &mut Play, who: Id<Character>, request: &OpposedRequest) -> GameResult {
    if !request.others.is_empty() {
        return attempt_against_group(play, who, request);
    }
    let numbers = play.campaign.opposed_numbers(who, request, play.enforcement)?;
    luck::close_earlier_offers(play, who);
    play.tell_aimed(who, Some(request.foe), EventKind::Opposes { skill: request.test.name() });
    let cause = play.campaign.new_number();
    let test = roll(play, [who, request.foe], numbers, Goal::Nothing, cause);
    announce_winner(play, &test);
    offer_luck(play, &test);
    Ok(())
}

/// Rolls once for the actor, and then for each foe that can try. Refused if none can.
fn attempt_against_group(
    play: &mut Play,
    who: Id<Character>,
    request: &OpposedRequest,
) -> GameResult {
    let number = play.campaign.target_number(who, &request.test, play.enforcement)?;
    let number_of = |(foe, test)| (foe, play.campaign.target_number(foe, &test, play.enforcement));
    let foes: Vec<_> = request.foes().map(number_of).collect();
    if foes.iter().all(|(_, number)| number.is_err()) {
        play.campaign.opposed_numbers(who, request, play.enforcement)?;
    }
    luck::close_earlier_offers(play, who);
    play.tell(who, EventKind::Opposes { skill: request.test.name() });
    let own = single::roll(play, who, number, Purpose::Part);
    let mut tests = Vec::new();
    for (foe, number) in foes {
        let Ok(number) = number else {
            play.tell(foe, EventKind::Unable);
            continue;
        };
        if play.character(foe)?.is_unmet() {
            play.introduce(foe);
        }
        let other = single::roll(play, foe, number, Purpose::Part);
        let test = OpposedTest::new(
            play.campaign.new_number(),
            [who, foe],
            [own.clone(), other],
            Goal::Nothing,
        );
        announce_one_of_several(play, &test);
        offer_luck_to(play, &test, 1);
        tests.push(test);
    }
    if !own.passed() {
        luck::offer(play, who, own.target_number, Stake::OpposedByGroup(tests));
    }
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
    OpposedTest::new(cause, sides, tests, goal)
}

pub fn announce_winner(play: &mut Play, test: &OpposedTest) {
    match test.result(play.campaign.rules()) {
        Ordering::Greater => play.tell(test.sides[0], EventKind::Won),
        Ordering::Less => play.tell(test.sides[1], EventKind::Won),
        Ordering::Equal => play.announce(EventKind::NoWinner),
    }
}

/// Like `announce_winner`, and names both sides.
pub fn announce_one_of_several(play: &mut Play, test: &OpposedTest) {
    let [actor, foe] = test.sides;
    match test.result(play.campaign.rules()) {
        Ordering::Greater => play.tell_aimed(actor, Some(foe), EventKind::Won),
        Ordering::Less => play.tell_aimed(foe, Some(actor), EventKind::Won),
        Ordering::Equal => play.tell_aimed(actor, Some(foe), EventKind::NoWinner),
    }
}

/// Offers Luck to each side that failed.
pub fn offer_luck(play: &mut Play, test: &OpposedTest) {
    // The actor's offer comes last, because `/luck` and `:press` take the newest.
    offer_luck_to(play, test, 1);
    offer_luck_to(play, test, 0);
}

fn offer_luck_to(play: &mut Play, test: &OpposedTest, side: usize) {
    let own = &test.tests[side];
    if !own.passed() {
        let stake = Stake::Opposed(Box::new(test.clone()));
        luck::offer(play, test.sides[side], own.target_number.clone(), stake);
    }
}
