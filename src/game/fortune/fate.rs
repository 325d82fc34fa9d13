//! Fate Points, and the death that one can avert.

use crate::{
    game::{
        Campaign, Character, EventKind, FateUse, GameResult, Id, Play, Refusal, Stake,
        character::{heal, set_condition},
        ensure,
    },
    rules::{Condition, Dice, Secondary, Stat, profile::half},
};

impl Campaign {
    /// Refuses a use of Fate that the character has no point for, or no need of.
    pub fn check_fate(&self, who: Id<Character>, fate_use: FateUse) -> GameResult {
        let character = self.character(who)?;
        let who = character.name();
        let ensure_below =
            |peak, who| ensure(character.fate() < peak, || Refusal::FateAtPeak { who, peak });
        match fate_use {
            FateUse::Restore => ensure_below(character.fate_peak(), who),
            FateUse::Grant => ensure_below(*Stat::Secondary(Secondary::Fp).range().end(), who),
            _ if character.fate() == 0 => Err(Refusal::NoFate { who }),
            FateUse::Spend => Ok(()),
            FateUse::Survive => ensure(character.is_dead_or_dying(), || Refusal::NotDying { who }),
            FateUse::Heal => {
                character.ensure_alive()?;
                ensure(character.is_hurt(), || Refusal::Unhurt { who })
            }
        }
    }

    /// Refuses unless the character is dying.
    pub fn check_dying(&self, who: Id<Character>) -> GameResult {
        let character = self.character(who)?;
        ensure(character.is(Condition::Dying), || Refusal::NotDying { who: character.name() })
    }
}

fn survive(play: &mut Play, who: Id<Character>) -> GameResult {
    let cause = play.campaign.new_number();
    play.character_mut(who)?.survive(cause);
    // Fate has undone the hit, so Luck no longer can.
    play.campaign.close_luck_offers(|offer| {
        offer.who == who && matches!(offer.stake, Stake::Defence { .. } | Stake::Avoid(_))
    });
    play.tell(who, EventKind::Survived);
    Ok(())
}

impl Play<'_> {
    /// Spends, restores or grants a Fate Point. One that the GM spends saves a dying character.
    pub fn use_fate(&mut self, who: Id<Character>, fate_use: FateUse) -> GameResult {
        self.campaign.check_fate(who, fate_use)?;
        let change = if matches!(fate_use, FateUse::Restore | FateUse::Grant) { 1 } else { -1 };
        let refills = self.campaign.refills_of(who);
        let character = self.character_mut(who)?;
        character.set_fate(character.fate() + change, refills);

        let character = self.character(who)?;
        self.tell(who, EventKind::FateUsed { spent_on: fate_use, by: self.by });
        match fate_use {
            FateUse::Heal => {
                let die = self.d10();
                heal(self, who, half(die), Some(die))?;
            }
            FateUse::Survive => survive(self, who)?,
            FateUse::Spend if character.is(Condition::Dying) => survive(self, who)?,
            _ => {}
        }
        let luck = self.campaign.luck_of(&character);
        self.tell(who, EventKind::FateLeft { fate: character.fate(), luck });
        Ok(())
    }

    /// Lets a dying character die, with its Fate unspent.
    pub fn accept_death(&mut self, who: Id<Character>) -> GameResult {
        self.campaign.check_dying(who)?;
        set_condition(self, who, Condition::Dead, None)
    }
}
