//! The ammunition that a shot uses, where it is counted.

use crate::{
    game::{Campaign, Character, EventKind, GameResult, Id, Play, Refusal},
    language::Name,
    rules::{Thing, Weapon, house::Ammunition},
};

/// A card says how much is left from this count down.
const RUNNING_LOW: i32 = 3;

impl Campaign {
    /// Lists the items that a shot uses up. Only a player character's are counted, and only by the house rule.
    pub fn ammunition_for(&self, shooter: &Character, weapon: &Weapon) -> Vec<Thing> {
        let is_counted = self.rules().ammunition == Ammunition::Counted && !shooter.is_npc();
        let counted = weapon.facts().ammunition.iter().filter(|_| is_counted);
        counted.map(|name| Thing::Item(name.clone())).collect()
    }

    /// Names the ammunition that a shot needs and its shooter has run out of.
    pub fn missing_ammunition(&self, shooter: &Character, weapon: &Weapon) -> Option<Name> {
        let mut needed = self.ammunition_for(shooter, weapon).into_iter();
        Some(needed.find(|item| shooter.sheet().count_of(item) == 0)?.name(&self.catalogue()))
    }
}

/// Refuses a shot with no ammunition for it.
pub fn check(campaign: &Campaign, shooter: &Character, weapon: &Weapon) -> GameResult {
    match campaign.missing_ammunition(shooter, weapon) {
        Some(what) => Err(Refusal::NoAmmunition { who: shooter.name(), what }),
        None => Ok(()),
    }
}

pub fn spend(play: &mut Play, who: Id<Character>, weapon: &Weapon) -> GameResult {
    let language = play.campaign.settings.language;
    for item in play.campaign.ammunition_for(&*play.character(who)?, weapon) {
        let left = play.character_mut(who)?.use_up(&item, language);
        if left <= RUNNING_LOW {
            let what = item.name(&play.campaign.catalogue());
            play.tell(who, EventKind::AmmunitionLow { what, left });
        }
    }
    Ok(())
}
