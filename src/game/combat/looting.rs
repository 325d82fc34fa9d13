//! Searching the fallen, and taking what they carry.

use crate::{
    game::{
        Campaign, Character, EventKind, GameResult, Haul, Id, Play, Refusal, SheetError,
        character::{hand_over, put_in_purse, take_from_purse},
        ensure,
    },
    rules::Stack,
};

impl Campaign {
    /// Lists the fallen in this scene, but for those that have been searched and emptied.
    pub fn fallen(&self) -> impl Iterator<Item = &Character> {
        let here = self.characters.iter().filter(|it| self.is_here(it) && it.is_fallen());
        here.filter(|body| !body.is_searched() || !Haul::of([*body]).is_empty())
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
            self.character_mut(body)?.mark_searched();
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
                let taken = self.character(body)?.sheet().count_of(thing).min(*count);
                if taken > 0 {
                    hand_over(self, body, &Stack { thing: thing.clone(), count: taken }, who)?;
                    *count -= taken;
                }
            }
            let coin = wanted.coin.min(self.character(body)?.sheet().money);
            take_from_purse(self, body, coin)?;
            put_in_purse(self, who, coin)?;
            wanted.coin.0 -= coin.0;
            self.character_mut(body)?.mark_searched();
        }
        wanted.stacks.retain(|stack| stack.count > 0);
        ensure(wanted.is_empty(), || Refusal::LessToLoot)?;
        self.tell(who, EventKind::Loots { taken: haul.names(&self.campaign) });
        Ok(())
    }
}
