//! `/luck` and `/fate`.

use crate::{
    commands::{
        call::{Call, CallResult},
        common::{AS, REASON, TARGETS},
        declaration::{Command, Family},
        opt::{Number, Opt},
    },
    game::{Character, Confirmation, FateUse, GameResult, Id},
    ui::{
        card::{Card, Style},
        texts::say,
    },
};

const LUCK: Family =
    Family::new(("luck", "suerte"), ("Spend a point of Luck", "Gasta un punto de Suerte"));
const FATE: Family = Family::new(("fate", "destino"), ("Fate Points", "Puntos de Destino"));
const POINTS: Opt<Number> =
    Opt::number(("points", "puntos"), ("Never above their most", "Nunca más que su máximo"), 0, 21);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("reroll", "repetir"),
        ("Re-roll your last failed test", "Repite tu última tirada fallida"),
        &[AS.optional()],
        reroll,
    )
    .of(&LUCK),
    Command::new(
        ("initiative", "iniciativa"),
        ("Add 1d10 to your initiative", "Suma 1d10 a tu iniciativa"),
        &[AS.optional()],
        initiative,
    )
    .of(&LUCK),
    Command::new(
        ("reaction", "reacción"),
        ("Buy an extra parry or dodge", "Gana una parada o esquiva adicional"),
        &[AS.optional()],
        reaction,
    )
    .of(&LUCK),
    Command::new(
        ("action", "acción"),
        ("Buy an extra half action", "Gana media acción más"),
        &[AS.optional()],
        half_action,
    )
    .of(&LUCK),
    Command::new(
        ("set", "fijar"),
        ("Set the Luck that a character has left", "Fija la Suerte que le queda a un personaje"),
        &[TARGETS.required(), POINTS.required(), REASON.optional()],
        set_luck,
    )
    .of(&LUCK)
    .for_gm(),
    Command::new(
        ("refill", "reponer"),
        ("Refill everybody's Luck now", "Repón ya la Suerte de todos"),
        &[],
        refill,
    )
    .of(&LUCK)
    .for_gm(),
    Command::new(
        ("heal", "curar"),
        (
            "Give up a Fate Point to heal 1d10/2 Wounds",
            "Sacrifica un punto de Destino y recupera 1d10/2 heridas",
        ),
        &[AS.optional()],
        confirm_healing,
    )
    .of(&FATE),
    Command::new(
        ("survive", "sobrevivir"),
        (
            "Give up a Fate Point to escape death",
            "Sacrifica un punto de Destino y escapa de la muerte",
        ),
        &[AS.optional()],
        |call| confirm_survival(call, dying(call)?),
    )
    .of(&FATE),
    Command::new(
        ("die", "morir"),
        (
            "Keep your Fate, and let a dying character die",
            "No gastes Destino y deja morir a tu personaje",
        ),
        &[AS.optional()],
        |call| confirm_death(call, dying(call)?),
    )
    .of(&FATE),
    Command::new(
        ("spend", "gastar"),
        ("Spend a character's Fate Point", "Gasta un punto de Destino de un personaje"),
        &[TARGETS.required(), REASON.optional()],
        |call| change_fate(call, FateUse::Spend),
    )
    .of(&FATE)
    .for_gm(),
    Command::new(
        ("restore", "devolver"),
        ("Give back a Fate Point that was spent", "Devuelve un punto de Destino gastado"),
        &[TARGETS.required(), REASON.optional()],
        |call| change_fate(call, FateUse::Restore),
    )
    .of(&FATE)
    .for_gm(),
    Command::new(
        ("grant", "conceder"),
        ("Grant a new Fate Point", "Concede un punto de Destino nuevo"),
        &[TARGETS.required(), REASON.optional()],
        |call| change_fate(call, FateUse::Grant),
    )
    .of(&FATE)
    .for_gm(),
];

fn reroll(call: &mut Call) -> CallResult {
    let has_offer = |who| call.campaign().luck_offers(who).next().is_some();
    let who = call.actor_who(has_offer).or_else(|_| call.actor_in_any_scene())?;
    call.follow(who)?;
    call.play.reroll_latest(who)?;
    call.done()
}

fn initiative(call: &mut Call) -> CallResult {
    call.play.buy_initiative(call.actor_who(|who| call.campaign().is_fighting(who))?)?;
    call.done()
}

fn reaction(call: &mut Call) -> CallResult {
    let lacked_defence =
        |who| call.campaign().luck_offers(who).any(|(_, it)| it.stake.is_extra_defence());
    let who = call.actor_who(lacked_defence)?;
    call.play.buy_defence(who)?;
    call.done()
}

fn half_action(call: &mut Call) -> CallResult {
    let who = call.actor_who(|who| call.campaign().check_extra_action(who).is_ok())?;
    call.play.buy_half_action(who)?;
    call.done()
}

fn set_luck(call: &mut Call) -> CallResult {
    let points = call.need(POINTS)?;
    call.for_each(&call.targets(TARGETS)?, |play, who| play.set_luck(who, points))
}

fn refill(call: &mut Call) -> CallResult {
    call.play.refill_luck();
    call.done()
}

fn change_fate(call: &mut Call, fate_use: FateUse) -> CallResult {
    call.for_each(&call.targets(TARGETS)?, |play, who| play.use_fate(who, fate_use))
}

fn dying(call: &Call) -> GameResult<Id<Character>> {
    call.actor_who(|who| call.campaign().check_dying(who).is_ok())
}

fn confirm_healing(call: &mut Call) -> CallResult {
    let who = call.actor()?;
    call.campaign().check_fate(who, FateUse::Heal)?;
    call.confirm(Confirmation::FateHeal(who), question(call, who, "confirm-heal")?)
}

pub fn confirm_survival(call: &mut Call, who: Id<Character>) -> CallResult {
    call.campaign().check_fate(who, FateUse::Survive)?;
    call.confirm(Confirmation::FateSurvive(who), question(call, who, "confirm-survive")?)
}

pub fn confirm_death(call: &mut Call, who: Id<Character>) -> CallResult {
    call.campaign().check_dying(who)?;
    call.confirm(Confirmation::Die(who), question(call, who, "confirm-die")?)
}

/// Makes the card that asks about a Fate Point, from the texts `key` and `{key}-detail`.
fn question(call: &Call, who: Id<Character>, key: &str) -> GameResult<Card> {
    let character = call.campaign().character(who)?;
    let fate = character.fate();
    let mut card = Card::titled(say!(call.language(), key, who = character.name()));
    card.add(Style::Plain, say!(call.language(), &format!("{key}-detail"), fate, left = fate - 1));
    Ok(card)
}
