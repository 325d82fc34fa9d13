//! The fallen, and what they carry.

use std::cmp::Reverse;

use super::Character;
use crate::{
    game::Campaign,
    language::Name,
    rules::{Condition, Money, Stack},
};

/// What some of the fallen carry, or what is taken of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Haul {
    pub coin: Money,
    pub stacks: Vec<Stack>,
}

impl Haul {
    /// Adds up what some characters carry. What has no price comes first, and then the dearest.
    pub fn of<'a>(bodies: impl IntoIterator<Item = &'a Character>) -> Self {
        let mut haul = Self::default();
        for Character { sheet, .. } in bodies {
            haul.coin.0 += sheet.money.0;
            for stack in sheet.stacks() {
                let same = |it: &&mut Stack| it.thing.is(&stack.thing, &sheet.catalogue);
                match haul.stacks.iter_mut().find(same) {
                    Some(found) => found.count += stack.count,
                    None => haul.stacks.push(stack),
                }
            }
            let price =
                |it: &Stack| it.thing.price(&sheet.catalogue).map(|price| Reverse(price.sum));
            haul.stacks.sort_by_cached_key(price);
        }
        haul
    }

    pub fn is_empty(&self) -> bool {
        self.coin.0 == 0 && self.stacks.is_empty()
    }

    pub fn names(&self, campaign: &Campaign) -> Vec<Name> {
        let catalogue = campaign.catalogue();
        let coin = (self.coin.0 > 0).then(|| Name::from_fn(|language| self.coin.written(language)));
        coin.into_iter().chain(self.stacks.iter().map(|stack| stack.name(&catalogue))).collect()
    }
}

impl Character {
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
