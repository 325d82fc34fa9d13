//! A fight: its rounds, and whose turn it is.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Fighter, Scene, Turn};
use crate::{
    game::{Character, GameResult, Id, Refusal, shelf::Shelved},
    rules::Action,
    text_input::distinct,
};

pub const MOST_FIGHTERS: usize = 60;

/// Each character is in it once, and has one turn a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Fight {
    /// A scene has one fight at a time.
    #[serde(default, skip_serializing_if = "Id::is_common")]
    scene: Id<Scene>,
    pub(super) round: i32,
    /// In the order in which they act.
    pub(super) fighters: Vec<Fighter>,
    #[serde(rename = "passed")]
    last_turn: Option<LastTurn>,
    /// The turns that have begun since anybody took an action.
    #[serde(rename = "idle")]
    idle_turns: usize,
    /// The round has not begun, because nobody would be asked anything in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    held_round: Option<Opening>,
    /// The rounds in a row that a timer has begun.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    timed_rounds: Option<u32>,
    /// All the players' foes are down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    victory: Option<Opening>,
}

/// The start of a wait that is no fighter's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Opening {
    /// Names the wait, and its buttons.
    pub number: u32,
    #[cfg_attr(test, schemars(with = "String"))]
    pub since: Timestamp,
}

/// The turn that Luck can still bring back, because nobody has acted since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LastTurn {
    pub who: Id<Character>,
    pub turn: Turn,
}

impl Shelved for Fight {
    fn id(&self) -> Id<Self> {
        self.scene.of_its()
    }
}

impl Fight {
    pub fn new(scene: Id<Scene>) -> Self {
        Self {
            scene,
            round: 1,
            fighters: Vec::new(),
            last_turn: None,
            idle_turns: 0,
            held_round: None,
            timed_rounds: None,
            victory: None,
        }
    }

    pub fn scene(&self) -> Id<Scene> {
        self.scene
    }

    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    pub fn fighter(&self, who: Id<Character>) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.id == who)
    }

    /// Lists the fighters whose turn it is: one, or a block. A turn that Luck brought back goes first.
    pub fn up(&self) -> impl Iterator<Item = (&Fighter, &Turn)> {
        let has_reopened = self.open_turns().any(|(_, turn)| turn.reopened);
        self.open_turns().filter(move |(_, turn)| turn.reopened == has_reopened)
    }

    /// Lists the turns that have begun and not ended, even those that wait for a reopened turn.
    pub fn open_turns(&self) -> impl Iterator<Item = (&Fighter, &Turn)> {
        self.fighters.iter().filter_map(|fighter| Some((fighter, fighter.turn.as_ref()?)))
    }

    /// Lists the fighters who have not finished their turn in this round.
    pub fn still_to_act(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().filter(|fighter| !fighter.done)
    }

    /// Returns the round being played. During a reopened turn, that may be the one before the latest.
    pub fn current_round(&self) -> i32 {
        self.up().next().map_or(self.round, |(_, turn)| turn.round)
    }

    pub fn last_turn(&self) -> Option<&LastTurn> {
        self.last_turn.as_ref()
    }

    pub fn held_round(&self) -> Option<Opening> {
        self.held_round
    }

    pub fn timed_rounds(&self) -> u32 {
        self.timed_rounds.unwrap_or(0)
    }

    pub fn victory(&self) -> Option<Opening> {
        self.victory
    }

    /// Whether every fighter has had a turn since anybody took an action.
    pub fn has_idled_a_round(&self) -> bool {
        self.idle_turns > self.fighters.len()
    }

    /// Whether nobody has acted in it yet, or ended a turn. A turn that was lost does not count.
    pub fn is_untouched(&self) -> bool {
        let has_opened = |it: &&Fighter| it.turn.is_some() || it.done && it.first_round == 1;
        self.round == 1
            && self.last_turn.is_none()
            && self.idle_turns >= self.fighters.iter().filter(has_opened).count()
    }

    /// Whether it could have come of play. Only an import or an undo can make it otherwise.
    pub fn is_valid(&self) -> bool {
        let ids = distinct(self.fighters.iter().map(|fighter| fighter.id));
        self.fighters.len() <= MOST_FIGHTERS
            && ids.len() == self.fighters.len()
            && self.fighters.iter().all(|fighter| fighter.is_valid(self.current_round()))
    }

    pub fn fighter_mut(&mut self, who: Id<Character>) -> GameResult<&mut Fighter> {
        self.fighters.iter_mut().find(|fighter| fighter.id == who).ok_or(Refusal::Gone)
    }

    /// Takes a fighter out for good.
    pub fn remove(&mut self, who: Id<Character>) {
        self.fighters.retain(|fighter| fighter.id != who);
        self.last_turn.take_if(|last| last.who == who);
    }

    /// Starts the next round, and returns its number.
    pub fn start_round(&mut self) -> i32 {
        self.round += 1;
        self.fighters.iter_mut().for_each(|fighter| fighter.done = false);
        self.round
    }

    pub fn hold_round(&mut self, opening: Opening) {
        self.held_round = Some(opening);
    }

    /// Lets the round that is held begin. Refused if none is.
    pub fn release_round(&mut self, timed_rounds: u32) -> GameResult {
        self.timed_rounds = Some(timed_rounds).filter(|&count| count > 0);
        self.held_round.take().map(drop).ok_or(Refusal::NothingWaiting)
    }

    pub fn set_victory(&mut self, victory: Option<Opening>) {
        self.victory = victory;
    }

    /// Begins a fighter's turn, which ends any half action that it had delayed.
    pub fn open_turn(
        &mut self,
        who: Id<Character>,
        number: u32,
        now: Timestamp,
        halves: i32,
        old_stance: Vec<Action>,
    ) -> GameResult {
        let turn = Turn::new(number, now, self.round, halves, old_stance);
        self.idle_turns += 1;
        let fighter = self.fighter_mut(who)?;
        fighter.delayed = None;
        fighter.turn = Some(turn);
        Ok(())
    }

    /// Takes back the turns that have begun, so that each comes again in its place in the order.
    pub(super) fn put_off_open_turns(&mut self) {
        for fighter in self.fighters.iter_mut().filter(|it| it.turn.is_some()) {
            fighter.turn = None;
            fighter.was_put_off = true;
            self.idle_turns = self.idle_turns.saturating_sub(1);
        }
    }

    /// Ends a fighter's turn, and returns it. Refused if it has none.
    pub fn close_turn(&mut self, who: Id<Character>) -> GameResult<Turn> {
        let fighter = self.fighter_mut(who)?;
        let turn = fighter.turn.take().ok_or(Refusal::Stale)?;
        fighter.done |= !turn.reopened;
        fighter.was_put_off = false;
        if turn.begun {
            self.last_turn = Some(LastTurn { who, turn: turn.clone() });
        }
        Ok(turn)
    }

    /// Brings the last turn back with no half action left. Refused if there is none.
    pub fn reopen_last_turn(&mut self, number: u32, now: Timestamp) -> GameResult {
        let LastTurn { who, turn } = self.last_turn.take().ok_or(Refusal::Stale)?;
        let reopened = Turn { wait: number, since: now, halves: 0, reopened: true, ..turn };
        self.fighter_mut(who)?.turn = Some(reopened);
        Ok(())
    }

    /// Notes that somebody has acted in their turn, so the last one can no longer come back.
    pub fn note_action(&mut self) {
        self.last_turn = None;
        self.idle_turns = 0;
    }

    /// Uses up the half action that a fighter had delayed.
    pub fn spend_delayed(&mut self, who: Id<Character>) -> GameResult {
        self.fighter_mut(who)?.delayed = None;
        self.last_turn = None;
        Ok(())
    }
}
