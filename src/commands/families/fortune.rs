//! `/luck` and `/fate`.

use super::{AS, REASON, TARGET};
use crate::{
    commands::{
        call::{Answered, Call},
        declaration::{Command, Family, Opt},
    },
    game::{
        Character, Id, Play, Refusal, Ruled, Table, What, event::FateUse, prompt::Grave,
        refusal::ensure,
    },
    rules::Condition,
    view::{
        card::{Card, Style},
        text::say,
    },
};

const LUCK: Family =
    Family::new(("luck", "suerte"), ("Spend a point of Luck", "Gasta un punto de Suerte"));
const FATE: Family = Family::new(("fate", "destino"), ("Fate Points", "Puntos de Destino"));
const DECREE: &[Opt] = &[TARGET.required(), REASON];
const POINTS: Opt =
    Opt::number(("points", "puntos"), ("Never above their most", "Nunca más que su máximo"), 0, 21)
        .required();

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("reroll", "repetir"),
        ("Re-roll your last failed test", "Repite tu última tirada fallida"),
        &[AS],
        |call| spend(call, |table, who| table.retries(who).next().is_some(), Play::reroll_latest),
    )
    .of(&LUCK),
    Command::new(
        ("initiative", "iniciativa"),
        ("Add 1d10 to your initiative", "Suma 1d10 a tu iniciativa"),
        &[AS],
        |call| spend(call, Table::is_fighting, Play::buy_initiative),
    )
    .of(&LUCK),
    Command::new(
        ("reaction", "reacción"),
        ("Buy an extra parry or dodge", "Gana una parada o esquiva adicional"),
        &[AS],
        |call| {
            spend(
                call,
                |table, who| table.retries(who).any(|(_, retry)| retry.stake.is_reaction()),
                Play::buy_reaction,
            )
        },
    )
    .of(&LUCK),
    Command::new(
        ("action", "acción"),
        ("Buy an extra half action", "Gana media acción más"),
        &[AS],
        |call| spend(call, |table, who| table.check_extra_action(who).is_ok(), Play::buy_action),
    )
    .of(&LUCK),
    Command::new(
        ("set", "fijar"),
        ("Set the Luck that a character has left", "Fija la Suerte que le queda a un personaje"),
        &[TARGET.required(), POINTS, REASON],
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
        &[AS],
        |call| ask_first(call, Grave::FateHeal(call.actor()?)),
    )
    .of(&FATE),
    Command::new(
        ("survive", "sobrevivir"),
        (
            "Give up a Fate Point to escape death",
            "Sacrifica un punto de Destino y escapa de la muerte",
        ),
        &[AS],
        |call| ask_first(call, Grave::FateSurvive(dying(call)?)),
    )
    .of(&FATE),
    Command::new(
        ("die", "morir"),
        (
            "Keep your Fate, and let a dying character die",
            "No gastes Destino y deja morir a tu personaje",
        ),
        &[AS],
        |call| ask_first(call, Grave::Die(dying(call)?)),
    )
    .of(&FATE),
    Command::new(
        ("spend", "gastar"),
        ("Spend a character's Fate Point", "Gasta un punto de Destino de un personaje"),
        DECREE,
        |call| decree(call, FateUse::Spend),
    )
    .of(&FATE)
    .for_gm(),
    Command::new(
        ("restore", "devolver"),
        ("Give back a Fate Point that was spent", "Devuelve un punto de Destino gastado"),
        DECREE,
        |call| decree(call, FateUse::Restore),
    )
    .of(&FATE)
    .for_gm(),
    Command::new(
        ("grant", "conceder"),
        ("Grant a new Fate Point", "Concede un punto de Destino nuevo"),
        DECREE,
        |call| decree(call, FateUse::Grant),
    )
    .of(&FATE)
    .for_gm(),
];

fn spend<'a>(
    call: &mut Call<'a>,
    fits: fn(&Table, Id<Character>) -> bool,
    on: fn(&mut Play<'a>, Id<Character>) -> Ruled,
) -> Answered {
    let who = call.actor_who(|who| fits(call.table(), who))?;
    on(&mut call.play, who)?;
    call.done()
}

fn dying(call: &Call) -> Ruled<Id<Character>> {
    call.actor_who(|who| {
        call.table().character(who).is_ok_and(|character| character.is(Condition::Dying))
    })
}

pub fn ask_first(call: &mut Call, grave: Grave) -> Answered {
    let (who, key, spent_on) = match grave {
        Grave::FateHeal(who) => (who, "confirm-heal", Some(FateUse::Heal)),
        Grave::FateSurvive(who) => (who, "confirm-survive", Some(FateUse::Survive)),
        Grave::Die(who) => (who, "confirm-die", None),
        _ => return Err(Refusal::Stale.into()),
    };
    let character = call.play.get(who)?;
    match spent_on {
        Some(spent_on) => character.check_fate(spent_on)?,
        None => {
            ensure(character.is(Condition::Dying), || Refusal::NotDying { who: character.name() })?
        }
    }
    let mut card = Card::titled(say!(call.language(), key, who = character.name()));
    card.add(
        Style::Plain,
        say!(
            call.language(),
            &format!("{key}-detail"),
            fate = character.fate(),
            left = character.fate() - 1
        ),
    );
    call.confirm(grave, card)
}

fn decree(call: &mut Call, spent_on: FateUse) -> Answered {
    let who = call.target_of_decree()?;
    call.play.use_fate(who, spent_on)?;
    call.done()
}

fn set_luck(call: &mut Call) -> Answered {
    let (who, points, refills) = (
        call.conceal_if_npc(call.target()?)?,
        call.options().amount("points"),
        call.table().progress.refills,
    );
    let character = call.play.edit(who)?;
    character.set_luck(points, refills);
    let event = What::LuckSet { left: character.luck(refills), of: character.most_luck() };
    call.play.tell(who, event);
    call.done()
}

/// It also mends a refill that a wrong clock has put far in the future.
fn refill(call: &mut Call) -> Answered {
    let today = call.table().settings.luck_day(call.play.now);
    let progress = call.play.table.progress_mut();
    progress.refills += 1;
    progress.refilled_on = today;
    call.play.announce(What::LuckReturns);
    call.done()
}
