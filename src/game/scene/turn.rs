//! One fighter's turn, and what is left of it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::rules::Action;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Turn {
    /// Names the wait for this turn, and so its reminders.
    pub(super) wait: u32,
    /// Names its buttons. It changes with each action, so that a double click acts once.
    pub(super) button: u32,
    #[cfg_attr(test, schemars(with = "String"))]
    pub(super) since: Timestamp,
    pub(super) round: i32,
    pub(super) halves: i32,
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub(super) attacked: Option<Timestamp>,
    pub(super) has_cast: bool,
    /// An action has been taken in it, or it was ended on purpose.
    pub(super) begun: bool,
    /// A person played it. One that was lost, planned or timed out does not count.
    pub(super) attended: bool,
    /// It had ended, and Luck has reopened it for an extra half action. Other turns wait for it.
    #[serde(rename = "encore")]
    pub(super) reopened: bool,
    /// The stance that ended when it began, which still counts during somebody's reopened turn.
    pub(super) old_stance: Vec<Action>,
}

impl Turn {
    pub(super) fn new(
        number: u32,
        since: Timestamp,
        round: i32,
        halves: i32,
        old_stance: Vec<Action>,
    ) -> Self {
        Self {
            wait: number,
            button: number,
            since,
            round,
            halves,
            attacked: None,
            has_cast: false,
            begun: false,
            attended: false,
            reopened: false,
            old_stance,
        }
    }

    pub fn wait(&self) -> u32 {
        self.wait
    }

    pub fn button(&self) -> u32 {
        self.button
    }

    pub fn since(&self) -> Timestamp {
        self.since
    }

    /// Returns the half actions left.
    pub fn halves(&self) -> i32 {
        self.halves
    }

    pub fn attacked_at(&self) -> Option<Timestamp> {
        self.attacked
    }

    pub fn has_cast(&self) -> bool {
        self.has_cast
    }

    pub fn is_begun(&self) -> bool {
        self.begun
    }

    pub fn was_attended(&self) -> bool {
        self.attended
    }

    pub fn is_reopened(&self) -> bool {
        self.reopened
    }

    /// Pays as much of an action's cost as it can, and returns the half actions still owed.
    pub fn pay(&mut self, action: Action, cost: i32, now: Timestamp) -> i32 {
        let paid = cost.min(self.halves);
        self.halves -= paid;
        self.has_cast |= action == Action::Cast;
        if action.is_attack() {
            self.attacked = Some(now);
        }
        cost - paid
    }

    pub fn begin(&mut self) {
        self.begun = true;
    }

    pub fn attend(&mut self) {
        self.attended = true;
    }

    /// Gives up the half actions that are left.
    pub fn forfeit(&mut self) {
        self.halves = 0;
    }

    pub fn add_half_action(&mut self) {
        self.halves += 1;
    }

    /// Counts the wait for it from `now`.
    pub fn restart_wait(&mut self, now: Timestamp) {
        self.since = now;
    }
}
