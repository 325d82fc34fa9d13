//! Getting, buying, giving and losing things.

use super::{Character, SheetError, money::take_from_purse};
use crate::{
    game::{Category, EventKind, GameResult, Id, Play, Refusal, ensure, within_limit},
    language::Language,
    rules::{
        Money, Stack,
        belonging::MOST_COUNT,
        catalogue::ItemKind,
        thing::{Thing, Wear},
    },
    sheet,
};

/// Refuses if a character has fewer than so many of a thing.
pub fn ensure_owns(character: &Character, thing: &Thing, count: i32) -> GameResult {
    let owned = character.sheet.count_of(thing);
    ensure(owned >= count, || Refusal::TooFewThings {
        who: character.name(),
        what: thing.name(&character.sheet.catalogue),
        owned,
    })
}

/// Adds things to a sheet, or with a negative count takes them off it. Returns how many it then has.
///
/// Refused if it has too few, or would be over a limit.
pub fn change_things(
    play: &mut Play,
    who: Id<Character>,
    thing: &Thing,
    change: i32,
    wear: Wear,
) -> Result<i32, SheetError> {
    let old = play.character(who)?;
    ensure_owns(&old, thing, -change)?;
    let count = old.sheet.count_of(thing) + change;
    if change > 0 {
        within_limit(Category::Copy, count as usize, MOST_COUNT as usize)?;
    }
    let mut sheet = old.sheet.clone();
    sheet.add(thing, change, wear, play.campaign.settings.language);
    sheet::check(&sheet)?;
    if old.sheet.weapons != sheet.weapons {
        play.campaign.change_weapons(&old, &sheet)?;
    }
    play.character_mut(who)?.sheet = sheet;
    Ok(count)
}

impl Character {
    /// Uses up one of an item, and returns how many are left.
    pub fn use_up(&mut self, item: &Thing, language: Language) -> i32 {
        self.sheet.add(item, -1, Wear::AsItIs, language);
        self.sheet.count_of(item)
    }
}

impl Play<'_> {
    /// Gives a character things from nowhere, or with a negative count takes them away.
    pub fn add_things(&mut self, who: Id<Character>, stack: &Stack) -> Result<(), SheetError> {
        let &Stack { ref thing, count: change } = stack;
        ensure(change != 0, || Refusal::NothingToChange)?;
        let wear = if change > 0 { Wear::PutOn } else { Wear::AsItIs };
        let left = change_things(self, who, thing, change, wear)?;
        let what = thing.name(&self.campaign.catalogue());
        self.tell(who, EventKind::ThingsChanged { what, change, left });
        Ok(())
    }

    /// Buys things, for `agreed` in all or else at the list price. Refused if they have neither.
    pub fn buy_things(
        &mut self,
        who: Id<Character>,
        stack: &Stack,
        agreed: Option<Money>,
    ) -> Result<(), SheetError> {
        let (Stack { thing, count }, catalogue) = (stack, self.campaign.catalogue());
        let listed = thing.price(&catalogue).map(|price| price.of(*count));
        let sum =
            agreed.or(listed).ok_or_else(|| Refusal::NoPrice { what: thing.name(&catalogue) })?;
        let what = stack.name(&catalogue);
        let purse = self.character(who)?.sheet.money;
        let purse = take_from_purse(self, who, sum).map_err(|_| Refusal::CannotAfford {
            what: what.clone(),
            sum,
            purse,
        })?;
        if thing.kind(&catalogue) != ItemKind::Service {
            change_things(self, who, thing, *count, Wear::PutOn)?;
        }
        self.tell(
            who,
            EventKind::Buys { what, sum, listed: listed.filter(|&it| it != sum), purse },
        );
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
        hand_over(self, who, stack, to)?;
        let what = stack.name(&self.campaign.catalogue());
        self.tell_aimed(who, Some(to), EventKind::Gives { what });
        Ok(())
    }
}

/// Moves things from one sheet to another, and says nothing of it.
pub fn hand_over(
    play: &mut Play,
    from: Id<Character>,
    Stack { thing, count }: &Stack,
    to: Id<Character>,
) -> Result<(), SheetError> {
    change_things(play, from, thing, -count, Wear::AsItIs)?;
    change_things(play, to, thing, *count, Wear::AsItIs).map(drop)
}
