//! What a fight remembers of one character.

use serde::{Deserialize, Serialize};

use super::{Arrival, Turn};
use crate::{
    game::{Character, GameResult, Id, Order, Refusal, WeaponChoice},
    rules::{Action, Defence, action::FULL_TURN},
};

pub const PLAYERS: u8 = 0;
pub const FOES: u8 = 1;
/// The most half actions that an action takes: the longest casting time that a sheet may give.
const LONGEST_ACTION: i32 = 99;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Fighter {
    pub(super) id: Id<Character>,
    pub(super) initiative: i32,
    /// Higher for those who joined later, to break ties.
    pub(super) arrival: u32,
    side: u8,
    pub(super) first_round: i32,
    pub(super) surprised: bool,
    /// Has had its turn in this round.
    pub(super) done: bool,
    pub(super) turn: Option<Turn>,
    /// Its turn had begun when Luck put somebody ahead, so what starts a turn has been rolled.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) was_put_off: bool,
    /// How many actions the log held when its last turn began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turn_began_after: Option<u32>,
    /// The last rounds in which it parried, dodged and drew a weapon.
    parried_in: i32,
    dodged_in: i32,
    drew_in: i32,
    /// Defences bought with Luck.
    #[serde(rename = "spare_reactions")]
    extra_defences: i32,
    #[serde(rename = "kept")]
    pub(super) delayed: Option<Delayed>,
    #[serde(rename = "work")]
    long_action: Option<LongAction>,
    /// Has passed its test against unsettling foes.
    #[serde(rename = "steeled")]
    overcame_unsettling: bool,
    last_target: Option<Id<Character>>,
    /// The target that its player has picked since its last attack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chosen_target: Option<Id<Character>>,
    last_weapon: WeaponChoice,
}

/// A half action kept for some moment before the next turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Delayed {
    /// With none, it may be any half action that the turn still allows.
    pub action: Option<Action>,
    pub turn: Turn,
}

/// An action that takes longer than a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LongAction {
    pub order: Order,
    pub halves_left: i32,
}

impl Fighter {
    pub(super) fn new(arrival: Arrival, round: i32) -> Self {
        Self {
            id: arrival.who,
            initiative: arrival.initiative,
            arrival: arrival.number,
            side: arrival.side,
            first_round: round,
            surprised: false,
            done: false,
            turn: None,
            was_put_off: false,
            turn_began_after: None,
            parried_in: 0,
            dodged_in: 0,
            drew_in: 0,
            extra_defences: 0,
            delayed: None,
            long_action: None,
            overcame_unsettling: false,
            last_target: None,
            chosen_target: None,
            last_weapon: WeaponChoice::InHand,
        }
    }

    pub fn id(&self) -> Id<Character> {
        self.id
    }

    pub fn initiative(&self) -> i32 {
        self.initiative
    }

    pub fn side(&self) -> u8 {
        self.side
    }

    pub fn first_round(&self) -> i32 {
        self.first_round
    }

    /// Whether its turn has begun and not ended, even if that waits for a reopened turn.
    pub fn has_open_turn(&self) -> bool {
        self.turn.is_some()
    }

    pub fn was_put_off(&self) -> bool {
        self.was_put_off
    }

    /// Whether the log entry at this place is from before its last turn began.
    pub fn is_before_turn(&self, place: u32) -> bool {
        self.turn_began_after.is_some_and(|actions| place <= actions)
    }

    pub fn delayed(&self) -> Option<&Delayed> {
        self.delayed.as_ref()
    }

    pub fn has_overcome_unsettling(&self) -> bool {
        self.overcame_unsettling
    }

    /// Returns the number of the buttons with which it plans. It lasts the whole fight.
    pub fn plan_button(&self) -> u32 {
        self.arrival
    }

    /// Returns the target that it last chose or attacked.
    pub fn last_target(&self) -> Option<Id<Character>> {
        self.chosen_target.or(self.last_target)
    }

    pub fn last_attacked(&self) -> Option<Id<Character>> {
        self.last_target
    }

    pub fn has_chosen_target(&self) -> bool {
        self.chosen_target.is_some()
    }

    /// Whether a long action will take up the whole of its next turn.
    pub fn is_busy(&self) -> bool {
        self.long_action.as_ref().is_some_and(|long| long.halves_left >= FULL_TURN)
    }

    pub fn last_weapon(&self) -> WeaponChoice {
        self.last_weapon
    }

    /// Whether it has used the round's one parry, or its one dodge.
    pub fn has_used(&self, defence: Defence, round: i32) -> bool {
        round <= if defence == Defence::Parry { self.parried_in } else { self.dodged_in }
    }

    pub fn has_extra_defence(&self) -> bool {
        self.extra_defences > 0
    }

    pub fn has_drawn(&self, round: i32) -> bool {
        self.drew_in == round
    }

    /// Whether it will get to act soon. An import could otherwise keep turns passing for ever.
    pub(super) fn is_valid(&self, round: i32) -> bool {
        self.first_round <= round + 2
            && self.long_action.as_ref().is_none_or(|long| long.halves_left <= LONGEST_ACTION)
    }

    pub fn note_turn_start(&mut self, actions: u32) {
        self.turn_began_after = Some(actions);
    }

    pub fn change_side(&mut self, side: u8) {
        self.side = side;
    }

    /// Makes it lose its first round.
    pub fn surprise(&mut self) {
        self.surprised = true;
    }

    pub fn overcome_unsettling(&mut self) {
        self.overcame_unsettling = true;
    }

    /// Uses up the round's parry or dodge, or if that is gone, an extra defence.
    pub fn use_defence(&mut self, defence: Defence, round: i32) {
        match defence {
            _ if self.has_used(defence, round) => self.extra_defences -= 1,
            Defence::Parry => self.parried_in = round,
            Defence::Dodge => self.dodged_in = round,
        }
    }

    pub fn add_extra_defence(&mut self) {
        self.extra_defences += 1;
    }

    pub fn note_draw(&mut self, round: i32) {
        self.drew_in = round;
        self.last_weapon = WeaponChoice::InHand;
    }

    pub fn note_target(&mut self, target: Option<Id<Character>>) {
        self.last_target = target.or(self.last_target);
        self.chosen_target = None;
    }

    pub fn choose_target(&mut self, target: Id<Character>) {
        self.chosen_target = Some(target);
    }

    pub fn note_weapon(&mut self, weapon: WeaponChoice) {
        self.last_weapon = weapon;
    }

    /// Points what it remembers of its weapons at their new places on the sheet.
    pub fn follow_weapons(&mut self, moved: impl Fn(WeaponChoice) -> WeaponChoice) {
        self.last_weapon = moved(self.last_weapon);
        if let Some(LongAction { order, .. }) = &mut self.long_action {
            order.weapon = moved(order.weapon);
        }
    }

    /// Keeps one half action of its turn for later, with buttons of this number.
    pub fn delay(&mut self, action: Option<Action>, button: u32) -> GameResult {
        let turn = self.turn.clone().ok_or(Refusal::Stale)?;
        self.delayed = Some(Delayed { action, turn: Turn { halves: 1, button, ..turn } });
        Ok(())
    }

    pub fn start_long_action(&mut self, order: Order, halves_left: i32) {
        self.long_action = Some(LongAction { order, halves_left });
    }

    pub fn take_long_action(&mut self) -> Option<LongAction> {
        self.long_action.take()
    }
}
