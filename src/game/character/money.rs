//! A character's purse.

use super::Character;
use crate::{
    game::{EventKind, GameResult, Id, Play, Refusal, ensure},
    rules::Money,
};

/// Returns what the purse then holds. Refused if that would be more than `Money::MOST`.
pub fn put_in_purse(play: &mut Play, who: Id<Character>, sum: Money) -> GameResult<Money> {
    let purse = &mut play.character_mut(who)?.sheet.money;
    ensure(purse.0 + sum.0 <= Money::MOST.0, || Refusal::PurseFull)?;
    purse.0 += sum.0;
    Ok(*purse)
}

/// Returns what the purse then holds. Refused if the sum is not there.
pub fn take_from_purse(play: &mut Play, who: Id<Character>, sum: Money) -> GameResult<Money> {
    let payer = play.character_mut(who)?;
    let purse = payer.sheet.money;
    ensure(sum <= purse, || Refusal::NotEnoughMoney { who: payer.name(), purse })?;
    payer.sheet.money.0 -= sum.0;
    Ok(payer.sheet.money)
}

impl Play<'_> {
    /// Puts money in a purse. Refused if it would hold more than `Money::MOST`.
    pub fn earn(&mut self, who: Id<Character>, sum: Money) -> GameResult {
        let purse = put_in_purse(self, who, sum)?;
        self.tell(who, EventKind::Earned { sum, purse });
        Ok(())
    }

    /// Shares a sum evenly among a group, but for the animals among people.
    pub fn share_money(&mut self, group: &[Id<Character>], sum: Money) -> GameResult {
        let group = self.campaign.without_animals(group, |_| true);
        let shares = sum.shares(group.len() as i64).filter(|share| share.0 > 0);
        group.into_iter().zip(shares).try_for_each(|(who, share)| self.earn(who, share))
    }

    /// Takes money from a purse, and gives it to `payee` if there is one. Refused if it is not there.
    pub fn pay(
        &mut self,
        who: Id<Character>,
        sum: Money,
        payee: Option<Id<Character>>,
    ) -> GameResult {
        ensure(payee != Some(who), || Refusal::Themselves)?;
        let purse = take_from_purse(self, who, sum)?;
        self.tell_aimed(who, payee, EventKind::Paid { sum, purse });
        payee.map_or(Ok(()), |payee| self.earn(payee, sum))
    }
}
