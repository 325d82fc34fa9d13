//! A character's purse.

use super::Character;
use crate::{
    game::{EventKind, GameResult, Id, Play, Refusal, ensure},
    rules::Money,
};

fn add_to_purse(play: &mut Play, who: Id<Character>, sum: Money) -> GameResult {
    let character = play.character_mut(who)?;
    let purse = Money(character.sheet.money.0 + sum.0);
    ensure(purse <= Money::MOST, || Refusal::PurseFull)?;
    character.sheet.money = purse;
    play.tell(who, EventKind::Earned { sum, purse });
    Ok(())
}

impl Play<'_> {
    /// Puts money in a purse. Refused if it would hold more than `Money::MOST`.
    pub fn earn(&mut self, who: Id<Character>, sum: Money) -> GameResult {
        add_to_purse(self, who, sum)
    }

    /// Takes money from a purse, and gives it to `payee` if there is one. Refused if it is not there.
    pub fn pay(
        &mut self,
        who: Id<Character>,
        sum: Money,
        payee: Option<Id<Character>>,
    ) -> GameResult {
        ensure(payee != Some(who), || Refusal::Themselves)?;
        let payer = self.character_mut(who)?;
        let had = payer.sheet.money;
        ensure(sum <= had, || Refusal::NotEnoughMoney { who: payer.name(), purse: had })?;
        let purse = Money(had.0 - sum.0);
        payer.sheet.money = purse;
        self.tell_aimed(who, payee, EventKind::Paid { sum, purse });
        if let Some(payee) = payee {
            add_to_purse(self, payee, sum)?;
        }
        Ok(())
    }
}
