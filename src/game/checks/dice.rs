//! Free dice, and keeping a roll from the channel.

use crate::{
    game::{Character, EventKind, GameResult, Id, Play, Refusal, Secrecy},
    rules::expression::Expression,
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

    /// Rolls any dice, for a character or for the person.
    pub fn roll_dice(&mut self, who: Option<Id<Character>>, expression: &Expression) -> GameResult {
        let member = self.by.ok_or(Refusal::NotAMember)?;
        for roll in &expression.rolls {
            let rolls = EventKind::FreeRoll {
                member,
                dice: roll.notation.clone(),
                throws: roll.throw(self),
                target: roll.target.clone(),
                label: self.quote(roll.label.as_deref()),
            };
            match who {
                Some(who) => self.tell(who, rolls),
                None => self.announce(rolls),
            }
        }
        Ok(())
    }
}
