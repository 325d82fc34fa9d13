//! Trying a turn out on a copy of the campaign, to learn whether all its steps are legal.

use jiff::Timestamp;

use super::{Order, perform::perform};
use crate::{
    game::{Campaign, Character, GameResult, Id, Play, Refusal},
    rules::action::FULL_TURN,
};

/// Plays steps on a copy, with dice that never hit.
fn try_on_copy(campaign: &Campaign, who: Id<Character>, steps: &[Order]) -> GameResult {
    let mut misses = |sides| if sides == 100 { 100 } else { 1 };
    let mut copy = Play::new(campaign, Timestamp::UNIX_EPOCH, &mut misses);
    steps.iter().try_for_each(|order| perform(&mut copy, who, order))
}

/// Finds the first choice that is legal now. With none, the refusal is the first choice's.
pub fn first_legal<'c>(
    campaign: &Campaign,
    who: Id<Character>,
    choices: &'c [Vec<Order>],
) -> GameResult<&'c [Order]> {
    let mut first_refusal = None;
    for steps in choices {
        match try_on_copy(campaign, who, steps) {
            Ok(()) => return Ok(steps),
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    Err(first_refusal.unwrap_or(Refusal::Gone))
}

impl Campaign {
    /// Returns a copy in which a fighter has a whole turn now, to see what it could plan.
    pub fn as_if_up(&self, who: Id<Character>) -> GameResult<Self> {
        let mut copy = self.clone();
        copy.fight_mut()?.open_turn(who, 0, Timestamp::UNIX_EPOCH, FULL_TURN, Vec::new())?;
        Ok(copy)
    }
}
