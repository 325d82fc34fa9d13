//! Using an item, which takes a half action in a fight, and putting armour on or off.

use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, GameResult, Id, Order, Play, Refusal,
        SheetError,
        character::{change_things, heal},
        combat::perform,
        ensure,
    },
    language::Name,
    rules::{Action, Stack, Thing, catalogue::ItemKind, inventory::Wear},
    sheet::Field,
};

impl Campaign {
    /// Whether it costs a character a half action to use a thing now.
    fn takes_action(&self, who: Id<Character>, thing: &Thing) -> bool {
        self.is_fighting(who) && thing.kind(&self.catalogue()) != ItemKind::Ammunition
    }

    /// Refuses to use what a character lacks, has no time for, or would waste.
    pub fn check_use(&self, who: Id<Character>, Stack { thing, count }: &Stack) -> GameResult {
        let (character, catalogue) = (self.character(who)?, self.catalogue());
        let (name, what) = (|| character.name(), || thing.name(&catalogue));
        let owned = character.sheet().count_of(thing);
        ensure(owned >= *count, || Refusal::TooFewThings { who: name(), what: what(), owned })?;
        match thing {
            Thing::Weapon(_) => {
                let is_packed = character.sheet().count_in_use(thing) == 0;
                return ensure(is_packed, || Refusal::IsAWeapon { what: what() });
            }
            Thing::Armour(_) => {
                return ensure(!self.is_fighting(who), || Refusal::FightFirst { who: name() });
            }
            Thing::Item(_) => {
                ensure(!thing.kind(&catalogue).lasts(), || Refusal::NotUsedUp { what: what() })?
            }
        }
        if self.takes_action(who, thing) {
            ensure(*count == 1, || Refusal::OneAtATime { what: what() })?;
            match self.check_order(who, &Order::to(Action::Skill), Enforcement::Strict) {
                Err(Refusal::NoRoom { .. }) => return Err(Refusal::NoTimeToUse { what: what() }),
                checked => checked?,
            };
        }
        if thing.heals(&catalogue).is_some() {
            character.ensure_can_act()?;
            ensure(*count == 1, || Refusal::OneAtATime { what: what() })?;
            ensure(character.is_hurt(), || Refusal::Unhurt { who: name() })?;
            ensure(!character.is_heavily_wounded(), || Refusal::TooHurtFor {
                who: name(),
                what: what(),
            })?;
        }
        Ok(())
    }
}

fn use_item(play: &mut Play, who: Id<Character>, stack: &Stack) -> Result<(), SheetError> {
    let (thing, catalogue) = (&stack.thing, play.campaign.catalogue());
    if play.campaign.takes_action(who, thing) {
        perform::spend_half_action(play, who)?;
    }
    change_things(play, who, &[stack.negated()], Wear::AsItIs)?;
    let character = play.character(who)?;
    let (what, left) = (stack.name(&catalogue), character.sheet().count_of(thing));
    play.tell(who, EventKind::UsesItem { what, left });
    if let Some(amount) = thing.heals(&catalogue) {
        let rolled = amount.roll(character.sheet().profile.mag, play);
        heal(play, who, rolled.total, (!rolled.dice.is_empty()).then_some(rolled.total))?;
    } else if !thing.is_known(&catalogue)
        || matches!(thing.kind(&catalogue), ItemKind::Special | ItemKind::Poison)
    {
        play.tell(who, EventKind::ItemLeftToGm);
    }
    Ok(())
}

impl Play<'_> {
    /// Uses items up, and does what they do. Armour is put on or taken off, and a packed weapon is got out.
    pub fn use_things(&mut self, who: Id<Character>, stack: &Stack) -> Result<(), SheetError> {
        self.campaign.check_use(who, stack)?;
        let (what, same) =
            (stack.thing.name(&self.campaign.catalogue()), [Stack { count: 0, ..stack.clone() }]);
        let on = self.character(who)?.sheet().count_in_use(&stack.thing) == 0;
        let event = match stack.thing {
            Thing::Item(_) => return use_item(self, who, stack),
            Thing::Armour(_) => EventKind::Wears { what, on },
            Thing::Weapon(_) => {
                self.tell(who, EventKind::SheetEdited);
                EventKind::FieldChanged {
                    field: Field::Weapons.name().to_name(),
                    before: Name::default(),
                    after: what,
                }
            }
        };
        change_things(self, who, &same, if on { Wear::PutOn } else { Wear::TakeOff })?;
        self.tell(who, event);
        Ok(())
    }
}
