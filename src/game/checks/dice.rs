//! Free dice, and keeping a roll from the channel.

use crate::{
    game::{Character, EventKind, GameResult, Id, Play, Refusal, Secrecy},
    rules::expression::Expression,
    text_input,
};

/// How secret somebody has asked for a roll to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollSecrecy {
    /// Whoever rolls sees it, and so does the GM.
    WithGm,
    /// Only the GM sees it.
    Blind,
}

impl Play<'_> {
    /// Keeps the rest of the action from the channel.
    pub fn keep_secret(&mut self, secrecy: RollSecrecy) {
        self.chosen_secrecy = Some(match (secrecy, self.by) {
            (RollSecrecy::WithGm, Some(roller)) if !self.is_by_gm() => {
                Secrecy::Shared(vec![roller])
            }
            _ => Secrecy::Blind,
        });
    }

    /// Rolls any dice, for a character or for the person. `text` is how they were typed.
    pub fn roll_dice(
        &mut self,
        who: Option<Id<Character>>,
        expression: &Expression,
        text: &str,
    ) -> GameResult {
        let member = self.by.ok_or(Refusal::NotAMember)?;
        let throws = expression.roll(self);
        let rolls = EventKind::FreeRoll { member, dice: text_input::tidy(text), throws };
        match who {
            Some(who) => self.tell(who, rolls),
            None => self.announce(rolls),
        }
        Ok(())
    }
}
