//! Searching the fallen, and taking what they carry.

use std::cmp::Reverse;

use super::getting::tell_unworn;
use crate::{
    game::{
        Campaign, Character, EventKind, GameResult, Id, Play, Refusal, SheetError,
        character::{change_things, put_in_purse, take_from_purse},
        ensure,
    },
    language::Name,
    rules::{Catalogue, Money, Stack, inventory::Wear, thing::ThingId},
};

/// What some of the fallen carry, or what is taken of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Haul {
    pub coin: Money,
    pub stacks: Vec<Stack>,
}

impl Haul {
    /// Adds up what some characters carry. What has no price comes first, and then the dearest.
    pub fn of(bodies: &[&Character], catalogue: &Catalogue) -> Self {
        let sheets = || bodies.iter().map(|body| body.sheet());
        let mut stacks = Stack::merged(sheets().flat_map(|sheet| sheet.stacks()), catalogue);
        stacks.sort_by_cached_key(|it| it.thing.price(catalogue).map(|price| Reverse(price.sum)));
        Self { coin: Money(sheets().map(|sheet| sheet.money.0).sum()), stacks }
    }

    pub fn holds_anything(&self) -> bool {
        self.coin.0 > 0 || !self.stacks.is_empty()
    }

    pub fn names(&self, catalogue: &Catalogue) -> Vec<Name> {
        let coin = (self.coin.0 > 0).then(|| Name::from_fn(|language| self.coin.written(language)));
        coin.into_iter().chain(self.stacks.iter().map(|stack| stack.name(catalogue))).collect()
    }
}

impl Campaign {
    /// Lists the fallen in this scene, but for those that have been searched and emptied.
    pub fn fallen(&self) -> impl Iterator<Item = &Character> {
        let here = self.characters.iter().filter(|it| self.is_here(it) && it.is_fallen());
        here.filter(|body| !body.is_searched() || body.sheet().owns_anything())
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

/// Takes from one body what it has of the counts that are still wanted.
fn strip(
    play: &mut Play,
    body: Id<Character>,
    wanted: &mut [(ThingId, i32)],
) -> Result<(), SheetError> {
    let character = play.character(body)?;
    let taken = character.sheet().stacks().into_iter().filter_map(|Stack { thing, count }| {
        let id = thing.id(&character.sheet().catalogue);
        let (_, left) = wanted.iter_mut().find(|(own, left)| *left > 0 && *own == id)?;
        let count = count.min(*left);
        *left -= count;
        Some(Stack { thing, count: -count })
    });
    change_things(play, body, &Vec::from_iter(taken), Wear::AsItIs)
}

impl Play<'_> {
    /// Searches some of the fallen, and tells the scene what they carry.
    pub fn search(&mut self, who: Id<Character>, bodies: &[Id<Character>]) -> GameResult {
        check(&self.campaign, who, bodies)?;
        let each: Vec<_> =
            bodies.iter().filter_map(|&it| self.campaign.characters.get(it)).collect();
        let catalogue = self.campaign.catalogue();
        let found = Haul::of(&each, &catalogue).names(&catalogue);
        let names = each.iter().map(|body| body.name()).collect();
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
        ensure(haul.holds_anything(), || Refusal::LessToLoot)?;
        change_things(self, who, &haul.stacks, Wear::AsItIs)?;
        put_in_purse(self, who, haul.coin)?;
        let (catalogue, mut coin) = (self.campaign.catalogue(), haul.coin);
        let mut wanted: Vec<_> =
            haul.stacks.iter().map(|it| (it.thing.id(&catalogue), it.count)).collect();
        for &body in bodies {
            if wanted.iter().any(|(_, left)| *left > 0) {
                strip(self, body, &mut wanted)?;
            }
            let taken = coin.min(self.character(body)?.sheet().money);
            take_from_purse(self, body, taken)?;
            coin.0 -= taken.0;
            if !self.character(body)?.sheet().owns_anything() {
                self.character_mut(body)?.mark_searched();
            }
        }
        ensure(coin.0 == 0 && wanted.iter().all(|(_, left)| *left == 0), || Refusal::LessToLoot)?;
        self.tell(who, EventKind::Loots { taken: haul.names(&catalogue) });
        Ok(tell_unworn(self, who, &haul.stacks)?)
    }
}
