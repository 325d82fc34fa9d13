//! Channelling, and casting the spells that a sheet lists.

use super::{Order, SpellOrder, area, damage};
use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, GameResult, Id, Play, Purpose, Refusal, Stake,
        character::{Losses, Prepared, change_insanity},
        checks::single::{resist, roll_with_luck},
        ensure,
    },
    rules::{
        Action, Characteristic, Dice, Reason, Subject, TargetNumber,
        casting::{Casting, CastingDice},
        catalogue::keys,
        fury::DamageSpec,
        sheet::Spell,
        test::{Modifier, add},
    },
};

fn ensure_magic(caster: &Character) -> GameResult {
    ensure(caster.can_use_magic(), || Refusal::NoMagic { who: caster.name() })
}

/// Refuses a caster with no magic, or more dice than its Magic.
pub fn check_spell(caster: &Character, order: &SpellOrder) -> GameResult {
    ensure_magic(caster)?;
    let most = caster.sheet().profile.mag;
    ensure(order.dice.is_none_or(|dice| dice <= most), || Refusal::TooManyDice { most })
}

/// Works out a Channelling test's target number. Refused without magic, or without the skill.
pub fn check_channelling(
    campaign: &Campaign,
    caster: &Character,
    enforcement: Enforcement,
) -> GameResult<TargetNumber> {
    enforcement.apply(ensure_magic(caster))?;
    caster.target_number(&Subject::skill(keys::CHANNELLING), campaign.rules(), enforcement)
}

pub fn channel(play: &mut Play, who: Id<Character>, modifier: i32) -> GameResult {
    let mut number = check_channelling(&play.campaign, &*play.character(who)?, play.enforcement)?;
    number.add(modifier, Reason::Modifier);
    if roll_with_luck(play, who, number, Purpose::Plain, Stake::Channel).passed() {
        play.tell(who, EventKind::ActionEffect { action: Action::Channel });
        play.character_mut(who)?.prepare(Action::Channel, None);
    }
    Ok(())
}

/// Works out the dice of a casting roll, and what is added to them.
pub fn casting_roll(
    caster: &Character,
    cast: &SpellOrder,
    modifier: i32,
    prepared: Option<Prepared>,
) -> (CastingDice, Vec<Modifier>) {
    let magic = caster.sheet().profile.mag;
    let mut modifiers = Vec::new();
    if prepared.is_some_and(|prepared| prepared.action == Action::Channel) {
        add(&mut modifiers, magic, Reason::Own { action: Action::Channel });
    }
    add(&mut modifiers, cast.ingredient, Reason::Ingredient);
    if cast.ritual {
        modifiers.extend(caster.bonus_to_rituals());
    }
    add(&mut modifiers, caster.casting_penalty(), Reason::Armour);
    add(&mut modifiers, modifier, Reason::Modifier);
    (caster.casting_dice(cast.dice.unwrap_or(magic).max(1)), modifiers)
}

/// Makes a casting roll, and applies the spell if it works. With no spell named, the GM rules.
pub fn cast(
    play: &mut Play,
    who: Id<Character>,
    order: &Order,
    prepared: Option<Prepared>,
) -> GameResult {
    let Some(cast @ SpellOrder { spell, .. }) = &order.spell else { return Ok(()) };
    let caster = play.character(who)?;
    let (dice, modifiers) = casting_roll(&caster, cast, order.modifier, prepared);
    play.tell_aimed(who, order.target, EventKind::Casts { spell: spell.name.clone() });
    play.start_dice_group();

    let casting = Casting::roll(dice, modifiers, spell.casting_number, play);
    play.tell(who, EventKind::CastingRoll { casting: casting.clone() });
    roll_mishaps(play, who, &casting)?;
    if casting.succeeded() { apply_spell(play, &caster, spell, order) } else { Ok(()) }
}

/// Rolls a manifestation for each set of matching dice, and Will Power if all of them show 1.
fn roll_mishaps(play: &mut Play, who: Id<Character>, casting: &Casting) -> GameResult {
    for matching in casting.matches() {
        let roll = play.d100();
        play.tell(who, EventKind::Manifestation { matching, roll });
        play.pings.extend(play.campaign.gm());
    }
    if casting.is_all_ones() {
        play.tell(who, EventKind::AllOnes);
        let losses = Losses { insanity: 1, ..Losses::of(play.campaign.new_number()) };
        if !resist(play, who, Characteristic::Wp, Stake::Avoid(losses))? {
            change_insanity(play, who, 1)?;
        }
    }
    Ok(())
}

fn apply_spell(play: &mut Play, caster: &Character, spell: &Spell, order: &Order) -> GameResult {
    let who = caster.id();
    let victims = if let Some(shape) = spell.template
        && let Ok(Some(squares)) = area::of_spell(&play.campaign, who, shape, order)
    {
        area::catch(play, shape, squares)
    } else {
        Vec::from_iter(order.target)
    };
    let Some(code) = spell.damage else {
        if let (Some(_), Some(quality)) = (order.target, caster.talent_for_touch_spells()) {
            play.tell(who, EventKind::LeftToGm { quality });
        }
        return Ok(());
    };
    let extras = Vec::from_iter(caster.bonus_to_spell_damage());
    let spec = DamageSpec { extras, ..caster.damage_spec(code) };
    if victims.is_empty() && order.to.is_none() {
        damage::roll_untargeted(play, who, &spec)?;
    }
    for victim in victims {
        area::harm(play, Some(who), victim, &spec)?;
    }
    Ok(())
}
