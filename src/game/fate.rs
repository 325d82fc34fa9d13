//! Fate, and the death that it can turn aside.

use super::{
    Character, Id, Play, Refusal, Ruled, What,
    affliction::{Affliction, Cause},
    event::FateUse,
    luck::Stake,
    prompt::Question,
    refusal::ensure,
};
use crate::rules::{Condition, Secondary, Stat, profile::half};

impl Character {
    pub fn check_fate(&self, spent_on: FateUse) -> Ruled {
        let who = self.name();
        let range = Stat::Secondary(Secondary::Fp).range();
        match spent_on {
            FateUse::Restore => ensure(self.fate() < self.fate_peak, || Refusal::FateAtPeak {
                who,
                peak: self.fate_peak,
            }),
            FateUse::Grant => ensure(self.fate() < *range.end(), || Refusal::FateAtPeak {
                who,
                peak: *range.end(),
            }),
            _ if self.fate() == 0 => Err(Refusal::NoFate { who }),
            FateUse::Spend => Ok(()),
            FateUse::Survive => ensure(self.is_slain(), || Refusal::NotDying { who }),
            FateUse::Heal => {
                self.ensure_alive().and(ensure(self.is_hurt(), || Refusal::Unhurt { who }))
            }
        }
    }
}

impl Play<'_> {
    /// Each point gained brings its Luck at once, and a loss caps Luck.
    pub fn set_fate(&mut self, who: Id<Character>, fate: i32) -> Ruled {
        let refills = self.table.progress.refills;
        let character = self.edit(who)?;
        let luck = character.luck(refills) + (fate - character.fate()).max(0);
        character.sheet.profile.fp = fate;
        character.fate_peak = character.fate_peak.max(fate);
        character.set_luck(luck, refills);
        Ok(())
    }

    pub fn use_fate(&mut self, who: Id<Character>, spent_on: FateUse) -> Ruled {
        let before = self.get(who)?;
        before.check_fate(spent_on)?;
        self.set_fate(
            who,
            before.fate()
                + if matches!(spent_on, FateUse::Restore | FateUse::Grant) { 1 } else { -1 },
        )?;
        let (character, refills) = (self.get(who)?, self.table.progress.refills);
        let left = What::FateLeft { fate: character.fate(), luck: character.luck(refills) };
        let is_dying = character.is(Condition::Dying);
        self.tell(who, What::Fated { spent_on, by: self.by });
        match spent_on {
            FateUse::Heal => {
                let die = self.d10();
                self.heal(who, half(die), Some(die))?;
            }
            FateUse::Survive => self.survive(who)?,
            FateUse::Spend if is_dying => self.survive(who)?,
            _ => {}
        }
        self.tell(who, left);
        Ok(())
    }

    fn survive(&mut self, who: Id<Character>) -> Ruled {
        let cause = self.table.new_number();
        let character = self.edit(who)?;
        for condition in
            [Condition::Dying, Condition::Dead, Condition::Bleeding, Condition::Unconscious]
        {
            character.shed(condition);
        }
        character.afflictions.push(Affliction::new(Condition::Unconscious, cause));
        character.wounds = 0;
        character.left_for_dead = true;
        // Fate has answered for the blow, so Luck no longer can.
        self.close_luck(|retry| {
            retry.who == who && matches!(retry.stake, Stake::Defence { .. } | Stake::Avoid(_))
        });
        self.tell(who, What::Survived);
        Ok(())
    }

    /// A lethal result. With Fate left it waits for the player, while the others play on.
    pub(super) fn slay(&mut self, who: Id<Character>, cause: Cause) -> Ruled {
        let character = self.get(who)?;
        if character.is_slain() {
            return Ok(());
        }
        if character.fate() == 0 {
            return self.afflict(who, Affliction::new(Condition::Dead, cause));
        }
        self.table.prompts.discard(|prompt| prompt.question == Question::Dying(who));
        self.ask(Question::Dying(who));
        self.afflict(who, Affliction::new(Condition::Dying, cause))
    }

    pub fn accept_death(&mut self, who: Id<Character>) -> Ruled {
        let character = self.get(who)?;
        ensure(character.is(Condition::Dying), || Refusal::NotDying { who: character.name() })?;
        self.impose(who, Condition::Dead, None)
    }
}
