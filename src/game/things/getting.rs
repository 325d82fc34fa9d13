//! Getting, losing, buying and giving things.

use std::slice::from_ref;

use crate::{
    game::{
        Character, EventKind, GameResult, Id, Play, Refusal, SheetError,
        character::{change_things, take_from_purse},
        ensure,
    },
    rules::{Money, Stack, Thing, catalogue::ItemKind, inventory::Wear},
};

/// Says so if a character has got armour that it is not wearing.
pub(super) fn tell_unworn(play: &mut Play, who: Id<Character>, got: &[Stack]) -> GameResult {
    let character = play.character(who)?;
    let is_unworn = |it: &Stack| {
        matches!(it.thing, Thing::Armour(_)) && character.sheet().count_in_use(&it.thing) == 0
    };
    if got.iter().any(is_unworn) && !character.is_npc() {
        play.tell(who, EventKind::ArmourUnworn);
    }
    Ok(())
}

/// Refuses a player whose character cannot act. The GM may hand out the things of the dead.
fn ensure_able(play: &Play, who: Id<Character>) -> GameResult {
    if play.is_by_gm() { Ok(()) } else { play.character(who)?.ensure_can_act() }
}

impl Play<'_> {
    /// Gives a character things from nowhere, or with a negative count takes them away.
    ///
    /// Armour is put on, unless a player notes it in a fight.
    pub fn add_things(&mut self, who: Id<Character>, stack: &Stack) -> Result<(), SheetError> {
        let (thing, change) = (&stack.thing, stack.count);
        ensure(change != 0, || Refusal::NothingToChange)?;
        let has_time = !self.campaign.is_fighting(who) || self.is_by_gm();
        let wear = if change > 0 && has_time { Wear::PutOn } else { Wear::AsItIs };
        change_things(self, who, from_ref(stack), wear)?;
        let (what, left) =
            (thing.name(&self.campaign.catalogue()), self.character(who)?.sheet().count_of(thing));
        self.tell(who, EventKind::ThingsChanged { what, change, left });
        if change > 0 {
            tell_unworn(self, who, from_ref(stack))?;
        }
        Ok(())
    }

    /// Buys things, for `agreed` in all or else at the list price. Refused if they have neither, or in a fight.
    pub fn buy_things(
        &mut self,
        who: Id<Character>,
        stack: &Stack,
        agreed: Option<Money>,
    ) -> Result<(), SheetError> {
        let (buyer, catalogue) = (self.character(who)?, self.campaign.catalogue());
        ensure_able(self, who)?;
        let has_time = !self.campaign.is_fighting(who) || self.is_by_gm();
        ensure(has_time, || Refusal::FightFirst { who: buyer.name() })?;
        let listed = stack.thing.price(&catalogue).map(|price| price.of(stack.count));
        let sum = agreed
            .or(listed)
            .ok_or_else(|| Refusal::NoPrice { what: stack.thing.name(&catalogue) })?;
        let (what, purse) = (stack.name(&catalogue), buyer.sheet().money);
        ensure(sum <= purse, || Refusal::CannotAfford { what: what.clone(), sum, purse })?;
        let purse = take_from_purse(self, who, sum)?;
        if stack.thing.kind(&catalogue) != ItemKind::Service {
            change_things(self, who, from_ref(stack), Wear::PutOn)?;
        }
        let listed = listed.filter(|&listed| listed != sum);
        self.tell(who, EventKind::Buys { what, sum, listed, purse });
        Ok(())
    }

    /// Hands things over. Armour is carried until its new owner puts it on.
    pub fn give_things(
        &mut self,
        who: Id<Character>,
        stack: &Stack,
        to: Id<Character>,
    ) -> Result<(), SheetError> {
        ensure(who != to, || Refusal::Themselves)?;
        ensure_able(self, who)?;
        change_things(self, who, &[stack.negated()], Wear::AsItIs)?;
        change_things(self, to, from_ref(stack), Wear::AsItIs)?;
        let what = stack.name(&self.campaign.catalogue());
        self.tell_aimed(who, Some(to), EventKind::Gives { what });
        let is_blind = self.story.events.last().is_some_and(|event| event.is_blind());
        Ok(self.secretly_if(is_blind, |play| tell_unworn(play, to, from_ref(stack)))?)
    }
}
