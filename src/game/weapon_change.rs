//! Hands, plans and fights all name a weapon by its place on the sheet. When an edit moves it, they follow.

use super::{Campaign, Character, GameResult, Refusal, WeaponChoice};
use crate::rules::{Sheet, Weapon};

/// Finds each old weapon's new place: that of the same one, or else of one with its name or of its kind.
fn new_places(old: &[Weapon], new: &[Weapon]) -> Vec<Option<usize>> {
    let likenesses: [fn(&Weapon, &Weapon) -> bool; 3] = [
        |one, other| one == other,
        |one, other| one.name() == other.name(),
        |one, other| one.key.is_some() && one.key == other.key,
    ];
    let mut places = vec![None; old.len()];
    for is_like in likenesses {
        for (slot, weapon) in old.iter().enumerate() {
            let is_its =
                |&place: &usize| !places.contains(&Some(place)) && is_like(weapon, &new[place]);
            places[slot] = places[slot].or((0..new.len()).find(is_its));
        }
    }
    places
}

impl Campaign {
    /// Prepares for a character to take a sheet with other weapons. An order for one that is gone uses the one in hand.
    pub(super) fn change_weapons(&mut self, character: &Character, new: &Sheet) -> GameResult {
        let (who, scene) = (character.id(), character.scene());
        let places = new_places(&character.sheet().weapons, &new.weapons);
        let moved = |slot: usize| places.get(slot).copied().flatten();
        let moved_choice = |choice| match choice {
            WeaponChoice::Carried(slot) => {
                moved(slot).map_or(WeaponChoice::InHand, WeaponChoice::Carried)
            }
            other => other,
        };
        if let Some(plan) = self.plans.get_mut(who.of_its()) {
            plan.choices
                .iter_mut()
                .flatten()
                .for_each(|step| step.weapon = moved_choice(step.weapon));
        }
        let is_fighting = self.is_fighting(who);
        if is_fighting && let Some(fight) = self.fights.get_mut(scene.of_its()) {
            fight.fighter_mut(who)?.follow_weapons(moved_choice);
        }
        self.characters.get_mut(who).ok_or(Refusal::Gone)?.follow_weapons(new, moved, is_fighting);
        Ok(())
    }
}
