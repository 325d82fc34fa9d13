//! The conditions that the GM adds and removes by hand. They last a number of a fight's turns.

use crate::{
    game::{
        Character, GameResult, Id, Play,
        character::{Countdown, remove_condition, set_condition},
    },
    rules::Condition,
};

impl Play<'_> {
    /// Gives a character a condition, in place of what was left of the same one.
    ///
    /// A turn of its own in which it has not yet acted is the first of the `rounds`.
    pub fn add_condition(
        &mut self,
        who: Id<Character>,
        condition: Condition,
        rounds: Option<i32>,
    ) -> GameResult {
        let running = self.campaign.turn_of(who).is_some_and(|turn| !turn.is_begun());
        set_condition(self, who, condition, rounds.map(|rounds| Countdown { rounds, running }))
    }

    /// Removes a condition. Refused if the character does not have it.
    pub fn remove_condition(&mut self, who: Id<Character>, condition: Condition) -> GameResult {
        remove_condition(self, who, condition)
    }
}
