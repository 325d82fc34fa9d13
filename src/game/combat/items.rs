//! Using an item, which takes a half action in a fight, and the ammunition that a shot uses.

use super::{Order, perform};
use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, GameResult, Id, Play, Refusal, SheetError,
        character::{change_things, ensure_owns, heal},
        ensure,
    },
    rules::{
        Action, Amount, Stack, Thing, Weapon, catalogue::ItemKind, house::Ammunition, thing::Wear,
    },
};

/// A card says how much ammunition is left from this count down.
const RUNNING_LOW: i32 = 3;

fn healing_of(character: &Character, thing: &Thing) -> Option<Amount> {
    thing.entry(&character.sheet().catalogue)?.facts.heals
}

impl Campaign {
    /// Whether it costs a character a half action to use a thing now.
    fn takes_action(&self, who: Id<Character>, thing: &Thing) -> bool {
        self.is_fighting(who) && thing.kind(&self.catalogue()) != ItemKind::Ammunition
    }

    /// Refuses to use what a character lacks, has no time for, or would waste.
    pub fn check_use(&self, who: Id<Character>, Stack { thing, count }: &Stack) -> GameResult {
        let character = self.character(who)?;
        let (who_named, what) = (|| character.name(), || thing.name(&self.catalogue()));
        ensure_owns(character, thing, *count)?;
        match thing {
            Thing::Weapon(_) => return Err(Refusal::IsAWeapon { what: what() }),
            Thing::Armour(_) => {
                return ensure(!self.is_fighting(who), || Refusal::FightFirst { who: who_named() });
            }
            Thing::Item(_) => {}
        }
        if self.takes_action(who, thing) {
            ensure(*count == 1, || Refusal::OneAtATime { what: what() })?;
            let fitted =
                self.check_order(who, &Order::to(Action::Skill), Enforcement::Strict).map(drop);
            fitted.map_err(|why| match why {
                Refusal::NoRoom { .. } => Refusal::NoTimeToUse { what: what() },
                other => other,
            })?;
        }
        if healing_of(character, thing).is_some() {
            character.ensure_can_act()?;
            ensure(*count == 1, || Refusal::OneAtATime { what: what() })?;
            ensure(character.is_hurt(), || Refusal::Unhurt { who: who_named() })?;
            ensure(!character.is_heavily_wounded(), || Refusal::TooHurtFor {
                who: who_named(),
                what: what(),
            })?;
        }
        Ok(())
    }

    /// Lists the items that a shot uses up. Only a player character's are counted, and only by the house rule.
    pub fn ammunition_for(&self, shooter: &Character, weapon: &Weapon) -> Vec<Thing> {
        let is_counted = self.rules().ammunition == Ammunition::Counted && !shooter.is_npc();
        let counted = weapon.facts().ammunition.iter().filter(|_| is_counted);
        counted.map(|name| Thing::Item(name.clone())).collect()
    }
}

/// Refuses a shot with no ammunition for it.
pub fn check_ammunition(campaign: &Campaign, shooter: &Character, weapon: &Weapon) -> GameResult {
    campaign.ammunition_for(shooter, weapon).iter().try_for_each(|item| {
        ensure(shooter.sheet().count_of(item) > 0, || Refusal::NoAmmunition {
            who: shooter.name(),
            what: item.name(&campaign.catalogue()),
        })
    })
}

/// Uses up a shot's ammunition.
pub fn spend_ammunition(play: &mut Play, who: Id<Character>, weapon: &Weapon) -> GameResult {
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

impl Play<'_> {
    /// Uses items up, and does what they do. Armour is put on, or taken off.
    pub fn use_things(&mut self, who: Id<Character>, stack: &Stack) -> Result<(), SheetError> {
        self.campaign.check_use(who, stack)?;
        let (character, thing, catalogue) =
            (self.character(who)?, &stack.thing, self.campaign.catalogue());
        if let Thing::Armour(_) = thing {
            let on = character.sheet().count_in_use(thing) == 0;
            change_things(self, who, thing, 0, if on { Wear::PutOn } else { Wear::TakeOff })?;
            self.tell(who, EventKind::Wears { what: thing.name(&catalogue), on });
            return Ok(());
        }
        if self.campaign.takes_action(who, thing) {
            perform::spend_half_action(self, who)?;
        }
        let left = change_things(self, who, thing, -stack.count, Wear::AsItIs)?;
        self.tell(who, EventKind::UsesItem { what: stack.name(&catalogue), left });
        if let Some(amount) = healing_of(&character, thing) {
            let rolled = amount.roll(character.sheet().profile.mag, self);
            heal(self, who, rolled.total, (!rolled.dice.is_empty()).then_some(rolled.total))?;
        }
        Ok(())
    }
}
