//! Changing what a character owns, and searching it once it has fallen.

use super::{Character, SheetError};
use crate::{
    game::{Category, Id, Play, Refusal, ensure, within_limit},
    language::Language,
    rules::{
        Condition, Stack, Thing,
        belonging::MOST_COUNT,
        inventory::{Inventory, Wear},
    },
    sheet,
};

/// Adds stacks to a sheet, or with negative counts takes them off it.
///
/// Refused if it has too few, or would be over a limit.
pub fn change_things(
    play: &mut Play,
    who: Id<Character>,
    changes: &[Stack],
    wear: Wear,
) -> Result<(), SheetError> {
    let old = play.character(who)?;
    let mut inventory = Inventory::of(old.sheet.clone());
    for Stack { thing, count: change } in changes {
        let owned = inventory.count_of(thing);
        ensure(owned + change >= 0, || Refusal::TooFewThings {
            who: old.name(),
            what: thing.name(&old.sheet.catalogue),
            owned,
        })?;
        within_limit(Category::Copy, (owned + change) as usize, MOST_COUNT as usize)?;
        inventory.add(thing, *change, wear, play.campaign.settings.language);
    }
    let sheet = inventory.into_sheet();
    sheet::check(&sheet)?;
    if old.sheet.weapons != sheet.weapons {
        play.campaign.change_weapons(&old, &sheet)?;
    }
    let character = play.character_mut(who)?;
    character.sheet = sheet;
    // Whoever searched it did not see what it has gained since.
    character.searched &= changes.iter().all(|change| change.count <= 0);
    Ok(())
}

impl Character {
    /// Uses up one of an item, and returns how many are left.
    pub fn use_up(&mut self, item: &Thing, language: Language) -> i32 {
        let mut inventory = Inventory::of(std::mem::take(&mut self.sheet));
        inventory.add(item, -1, Wear::AsItIs, language);
        self.sheet = inventory.into_sheet();
        self.sheet.count_of(item)
    }

    /// Whether it is an NPC that the players know of, and that cannot stop them searching it.
    pub fn is_fallen(&self) -> bool {
        self.npc && self.is_met() && (self.is_dead_or_dying() || self.is(Condition::Unconscious))
    }

    pub fn is_searched(&self) -> bool {
        self.searched
    }

    pub fn mark_searched(&mut self) {
        self.searched = true;
    }
}
