//! Tests and orders as people ask for them. Each is kept with its entry, so that the GM can amend it.

use serde::{Deserialize, Serialize};

use super::{LogEntry, undo};
use crate::game::{
    Character, Enforcement, Event, EventKind, GameResult, Id, OpposedRequest, Order, Play, Refusal,
    Secrecy, Stake, TestRequest, TurnEnd,
    checks::{opposed, single},
    combat::{likely, perform::perform, turns},
};

/// A roll as it was asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Replay {
    who: Id<Character>,
    #[serde(rename = "deed")]
    request: RollRequest,
    secrecy: Secrecy,
    forced: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
enum RollRequest {
    #[serde(rename = "trial")]
    Test(TestRequest),
    #[serde(rename = "challenge")]
    Opposed(OpposedRequest),
    #[serde(rename = "order")]
    Order { order: Order, ends_turn: bool },
    /// A whole turn, which it ends.
    #[serde(rename = "turn")]
    Turn(Vec<Order>),
}

/// Carries out a request, and keeps it for `amend` if it rolled any dice.
fn run(play: &mut Play, who: Id<Character>, request: RollRequest) -> GameResult {
    let forced = play.enforcement == Enforcement::Forced;
    let replay = Replay { who, request, secrecy: play.secrecy(), forced };
    let dice_before = play.story.dice.len();
    match &replay.request {
        RollRequest::Test(request) => {
            single::attempt(play, who, request, Stake::Nothing).map(drop)?
        }
        RollRequest::Opposed(request) => opposed::attempt(play, who, request)?,
        RollRequest::Order { order, .. } => perform(play, who, order)?,
        RollRequest::Turn(steps) => likely::play_steps(play, who, steps)?,
    }
    if forced {
        play.tell(who, EventKind::Forced);
    }
    let ends_turn =
        matches!(replay.request, RollRequest::Order { ends_turn: true, .. } | RollRequest::Turn(_));
    if ends_turn && play.campaign.turn_of(who).is_some() {
        turns::close(play, who)?;
    }
    if play.story.dice.len() > dice_before {
        play.replay = Some(replay);
    }
    Ok(())
}

impl Play<'_> {
    pub fn roll_test(&mut self, who: Id<Character>, request: TestRequest) -> GameResult {
        run(self, who, RollRequest::Test(request))
    }

    /// Rolls an opposed test. One with a hidden character in it is the GM's secret.
    pub fn roll_opposed(&mut self, who: Id<Character>, request: OpposedRequest) -> GameResult {
        let is_any_foe_hidden = request.foes().any(|(foe, _)| self.campaign.is_hidden(foe));
        self.conceal_if(self.campaign.is_hidden(who) || is_any_foe_hidden);
        run(self, who, RollRequest::Opposed(request))
    }

    /// Has a character carry out an order: an attack, a move, a spell or any other action.
    pub fn act(&mut self, who: Id<Character>, order: Order, end: TurnEnd) -> GameResult {
        run(self, who, RollRequest::Order { order, ends_turn: end == TurnEnd::Now })
    }

    /// Plays a fighter's likely turn, and ends it. Refused if it has none.
    pub fn play_likely_turn(&mut self, who: Id<Character>) -> GameResult {
        let steps = self.campaign.likely_turn(who).ok_or(Refusal::NoFoes)?;
        run(self, who, RollRequest::Turn(steps))
    }

    /// Undoes a roll, and plays it again with another modifier.
    ///
    /// Its dice are used again, and any more that it now needs are rolled. Refused for an entry
    /// that was not a test or an order.
    pub fn amend(&mut self, entry: &LogEntry, modifier: i32) -> GameResult {
        let replay = entry.undo.as_ref().and_then(|undo| undo.replay.clone());
        let Replay { who, mut request, secrecy, forced } = replay.ok_or(Refusal::NothingToAmend)?;
        undo::restore(self, entry)?;
        self.start = self.campaign.clone();
        self.dice_to_reuse.clone_from(&entry.story.dice);
        self.resume_secrecy(secrecy);
        self.enforcement = if forced { Enforcement::Forced } else { Enforcement::Strict };
        match &mut request {
            RollRequest::Test(test) => test.modifier = modifier,
            RollRequest::Opposed(opposed) => opposed.test.modifier = modifier,
            RollRequest::Order { order, .. } => order.modifier = modifier,
            RollRequest::Turn(steps) => steps.iter_mut().for_each(|it| it.modifier = modifier),
        }
        // It is still its first author's roll, and so closes the same offers of Luck.
        let gm = std::mem::replace(&mut self.by, entry.by);
        run(self, who, request)?;
        self.by = gm;

        let events = entry.story.events.iter();
        let narration =
            events.filter(|it| matches!(it.kind, EventKind::Said { .. }) && it.who.is_none());
        // The card that this makes may go to another private place than the first did.
        let secrecy = self.secrecy();
        let again = |event: &Event| match event.secrecy {
            Secrecy::Private(_) => Event { secrecy: secrecy.clone(), ..event.clone() },
            _ => event.clone(),
        };
        self.story.events.extend(narration.map(again));
        self.tell(who, EventKind::Amended { number: entry.number, modifier });
        Ok(())
    }
}
