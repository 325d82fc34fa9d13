//! Fear, terror and Insanity Points.

use super::{
    Character, Id, Play, Ruled, Table, What, affliction::Affliction, event::Purpose, luck::Stake,
    wound::Toll,
};
use crate::rules::{Characteristic, Condition, Reason, Secondary, Stat, Target, catalogue::Feat};

impl Character {
    fn nerve(&self) -> Target {
        self.against(Characteristic::Wp).in_scene(Some("fear"))
    }

    /// The Insanity Points that call for a test, and those that need none.
    fn breaking_points(&self) -> (i32, i32) {
        if self.sheet.has(Feat::StrongMinded) { (8, 14) } else { (6, 12) }
    }
}

impl Table {
    pub(super) fn is_unsettled(&self, character: &Character) -> bool {
        let Ok(own) = self.fighter(character.id) else { return false };
        let mut foes = self
            .fighters()
            .filter(|other| other.side != own.side)
            .filter_map(|other| self.characters.get(other.id));
        let is_immune =
            own.steeled || character.sheet.has(Feat::Fearless) || character.sheet.has(Feat::Undead);
        !is_immune
            && foes
                .any(|foe| foe.sheet.has(Feat::Unsettling) && !foe.is_slain() && !foe.is_hidden())
    }
}

impl Play<'_> {
    pub fn frighten(&mut self, everyone: &[Id<Character>], terror: bool, modifier: i32) -> Ruled {
        self.announce(What::Dread { terror });
        everyone.iter().try_for_each(|&who| {
            self.veiled(self.is_hidden(who), |play| play.test_nerve(who, terror, modifier))
        })
    }

    fn test_nerve(&mut self, who: Id<Character>, terror: bool, modifier: i32) -> Ruled {
        let character = self.get(who)?;
        let is_fearless = character.sheet.has(Feat::Fearless);
        if character.sheet.has(Feat::Undead) || (is_fearless && !terror) {
            self.tell(
                who,
                What::Immune {
                    talent: if is_fearless { Feat::Fearless } else { Feat::Undead }.name(),
                },
            );
            return Ok(());
        }
        let terror = terror && !is_fearless;
        let mut target = character.nerve();
        target.add(modifier, Reason::Modifier);
        let cause = self.table.new_number();
        if self
            .venture(
                who,
                target,
                Purpose::Part,
                Stake::Avoid(Toll { insanity: terror.into(), ..Toll::of(cause) }),
            )
            .passed()
        {
            return self.recover(who, |character| character.shed(Condition::Afraid));
        }
        self.call_player_of(who);
        self.afflict(
            who,
            Affliction::new(if terror { Condition::Fleeing } else { Condition::Afraid }, cause),
        )?;
        if terror { self.change_insanity(who, 1) } else { Ok(()) }
    }

    /// The one try a round against fear, and against an unsettling foe, at the start of the turn.
    pub(super) fn face_fears(&mut self, who: Id<Character>) -> Ruled {
        let character = self.get(who)?;
        if !character.is_alert() {
            return Ok(());
        }
        if character.is(Condition::Afraid) {
            self.tell(who, What::FacesFear);
            if self
                .venture(who, character.nerve(), Purpose::Plain, Stake::ShakeOff(Condition::Afraid))
                .passed()
            {
                self.recover(who, |character| character.shed(Condition::Afraid))?;
            }
        }
        if self.table.is_unsettled(&character) {
            let skill = Characteristic::Wp.name().to_name().qualified(&Feat::Unsettling.name());
            self.tell(who, What::Tries { skill });
            if self
                .venture(
                    who,
                    character.against(Characteristic::Wp).in_scene(None),
                    Purpose::Plain,
                    Stake::Steel,
                )
                .passed()
            {
                self.steel(who);
            }
        }
        Ok(())
    }

    pub(super) fn steel(&mut self, who: Id<Character>) {
        if let Ok(fighter) = self.table.fighter_mut(who) {
            fighter.steeled = true;
        }
    }

    pub fn change_insanity(&mut self, who: Id<Character>, change: i32) -> Ruled {
        let character = self.edit(who)?;
        let total = (character.sheet.profile.ip + change)
            .clamp(0, *Stat::Secondary(Secondary::Ip).range().end());
        character.sheet.profile.ip = total;
        let (at_risk, lost) = character.breaking_points();
        self.tell(who, What::Insanity { change, total });
        if change > 0 && total >= at_risk {
            self.tell(who, What::Unhinged { lost: total >= lost });
        }
        Ok(())
    }
}
