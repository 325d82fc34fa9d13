//! Searching the fallen, and taking what they carry.

use super::{Character, SheetError, money, things::hand_over};
use crate::{
    game::{Campaign, EventKind, GameResult, Id, Play, Refusal, ensure},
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
    /// Adds up what some characters carry.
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
}

impl Campaign {
    /// Lists the fallen in this scene, but for those that have been searched and emptied.
    pub fn fallen(&self) -> impl Iterator<Item = &Character> {
        let here = self.characters.iter().filter(|it| self.is_here(it) && it.is_fallen());
        here.filter(|body| !body.searched || !Haul::of([*body]).is_empty())
    }

    /// Refuses a looter who cannot act, or whose fight is not yet won.
    pub fn check_looter(&self, who: Id<Character>) -> GameResult {
        let looter = self.character(who)?;
        looter.ensure_can_act()?;
        let is_free = !self.is_fighting(who) || self.victory().is_some();
        ensure(is_free, || Refusal::FightFirst { who: looter.name() })
    }
}

fn check(campaign: &Campaign, who: Id<Character>, bodies: &[Id<Character>]) -> GameResult {
    campaign.check_looter(who)?;
    ensure(!bodies.is_empty(), || Refusal::NothingToLoot)?;
    bodies.iter().try_for_each(|&body| {
        let body = campaign.character(body)?;
        ensure(body.is_fallen(), || Refusal::NotFallen { who: body.name() })
    })
}

impl Play<'_> {
    /// Searches some of the fallen, and tells the scene what they carry.
    pub fn search(&mut self, who: Id<Character>, bodies: &[Id<Character>]) -> GameResult {
        check(&self.campaign, who, bodies)?;
        let each = || bodies.iter().filter_map(|&body| self.campaign.characters.get(body));
        let found = Haul::of(each()).names(&self.campaign);
        let names = each().map(Character::name).collect();
        for &body in bodies {
            self.character_mut(body)?.searched = true;
        }
        self.tell(who, EventKind::Searches { names, found });
        Ok(())
    }

    /// Takes things and coin from some of the fallen, the first of them first. Refused if they have less.
    pub fn loot(
        &mut self,
        who: Id<Character>,
        bodies: &[Id<Character>],
        haul: &Haul,
    ) -> Result<(), SheetError> {
        check(&self.campaign, who, bodies)?;
        ensure(!haul.is_empty(), || Refusal::NothingToLoot)?;
        let mut wanted = haul.clone();
        for &body in bodies {
            for Stack { thing, count } in &mut wanted.stacks {
                let taken = self.character(body)?.sheet.count_of(thing).min(*count);
                if taken > 0 {
                    hand_over(self, body, &Stack { thing: thing.clone(), count: taken }, who)?;
                    *count -= taken;
                }
            }
            let coin = wanted.coin.min(self.character(body)?.sheet.money);
            money::take_from_purse(self, body, coin)?;
            money::put_in_purse(self, who, coin)?;
            wanted.coin.0 -= coin.0;
            self.character_mut(body)?.searched = true;
        }
        wanted.stacks.retain(|stack| stack.count > 0);
        ensure(wanted.is_empty(), || Refusal::LessToLoot)?;
        self.tell(who, EventKind::Loots { taken: haul.names(&self.campaign) });
        Ok(())
    }
}
