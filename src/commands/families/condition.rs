//! What the GM does to a character's body and mind: `/wounds`, `/condition` and `/time`.

use strum::VariantArray;

use crate::{
    commands::{
        call::{Call, CallResult},
        common::{MODIFIER, REASON, TARGET, WHO_OR_PARTY},
        declaration::{Command, Family},
        opt::{Flag, Number, OneOf, Opt, Text, choices},
    },
    game::{Cover, Fright},
    rules::{
        Condition,
        Location::{self, *},
    },
    ui::card::Card,
};

const CONDITION: Family = Family::new(
    ("condition", "estado"),
    ("Conditions, cover, fear and madness", "Estados, cobertura, miedo y locura"),
);
const TIME: Family = Family::new(("time", "tiempo"), ("Story time", "El tiempo de la historia"));

const WHICH: Opt<OneOf<Condition>> = Opt::choice(
    ("condition", "estado"),
    ("The condition", "El estado"),
    choices![
        (Condition::Prone, "prone", "Prone", "Derribado"),
        (Condition::Stunned, "stunned", "Stunned", "Aturdido"),
        (Condition::Helpless, "helpless", "Helpless", "Indefenso"),
        (Condition::Held, "held", "Held", "Apresado"),
        (Condition::Snared, "snared", "Snared", "Enredado"),
        (Condition::Bleeding, "bleeding", "Bleeding", "Sangrando"),
        (Condition::Unconscious, "unconscious", "Unconscious", "Inconsciente"),
        (Condition::Dying, "dying", "Dying", "Moribundo"),
        (Condition::Dead, "dead", "Dead", "Muerto"),
        (Condition::Afraid, "afraid", "Afraid", "Asustado"),
        (Condition::Fleeing, "fleeing", "Fleeing", "Huyendo"),
        (Condition::Frenzied, "frenzied", "Frenzied", "Frenético"),
        (Condition::Mounted, "mounted", "Mounted", "Montado")
    ],
);

const PARTS: OneOf<&[Location]> = choices![
    (&[Head], "head", "head", "cabeza"),
    (&[Body], "body", "body", "cuerpo"),
    (&[RightArm, LeftArm], "arm", "arms", "brazos"),
    (&[RightLeg, LeftLeg], "leg", "legs", "piernas"),
    (&[RightArm], "right-arm", "right arm", "brazo derecho"),
    (&[LeftArm], "left-arm", "left arm", "brazo izquierdo"),
    (&[RightLeg], "right-leg", "right leg", "pierna derecha"),
    (&[LeftLeg], "left-leg", "left leg", "pierna izquierda"),
    (&[], "none", "nothing", "nada")
];
const WOUNDS: Opt<Number> = Opt::number(
    ("change", "cambio"),
    ("Negative hurts, positive heals", "En negativo hiere, en positivo cura"),
    -999,
    999,
);
const ROUNDS: Opt<Number> = Opt::number(
    ("rounds", "asaltos"),
    ("How many of its turns it lasts", "Cuántos turnos suyos dura"),
    1,
    999,
);
const COVERED: Opt<Text> = Opt::text(
    ("parts", "partes"),
    ("Such as legs, body; or nothing", "Como piernas, cuerpo; o nada"),
    100,
);
const REROLL: Opt<Flag> = Opt::flag(
    ("reroll", "repetir"),
    (
        "Roll such a hit afresh, in place of the right arm",
        "Volver a tirar la localización en vez de ir al brazo derecho",
    ),
);
const TERROR: Opt<Flag> =
    Opt::flag(("terror", "terror"), ("It is terror, and not fear", "Es terror, no miedo"));
const POINTS: Opt<Number> = Opt::number(
    ("change", "cambio"),
    ("How many; negative takes away", "Cuántos; en negativo, los quita"),
    -99,
    99,
);
const DAYS: Opt<Number> = Opt::number(("days", "días"), ("How many", "Cuántos"), 1, 3650);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("wounds", "heridas"),
        (
            "Take Wounds from a character, or give them back",
            "Quita o devuelve heridas a un personaje",
        ),
        &[TARGET.required(), WOUNDS.required(), REASON.optional()],
        wounds,
    )
    .for_gm(),
    Command::new(
        ("add", "añadir"),
        ("Put a condition on a character", "Pon un estado a un personaje"),
        &[TARGET.required(), WHICH.required(), ROUNDS.optional(), REASON.optional()],
        add,
    )
    .of(&CONDITION)
    .for_gm(),
    Command::new(
        ("remove", "quitar"),
        ("Take a condition off a character", "Quita un estado a un personaje"),
        &[TARGET.required(), WHICH.required(), REASON.optional()],
        remove,
    )
    .of(&CONDITION)
    .for_gm(),
    Command::new(
        ("cure", "curar"),
        (
            "End every critical effect, and repair gear",
            "Quita todos los efectos críticos y repara el equipo",
        ),
        &[TARGET.required(), REASON.optional()],
        cure,
    )
    .of(&CONDITION)
    .for_gm(),
    Command::new(
        ("cover", "cobertura"),
        (
            "Name the parts behind cover, until the character moves",
            "Di qué partes están a cubierto, hasta que el personaje se mueva",
        ),
        &[TARGET.required(), COVERED.required(), REROLL.optional()],
        cover,
    )
    .of(&CONDITION)
    .for_gm(),
    Command::new(
        ("fear", "miedo"),
        ("Roll fear or terror for a group", "Tira miedo o terror para un grupo"),
        &[WHO_OR_PARTY.optional(), TERROR.optional(), MODIFIER.optional(), REASON.optional()],
        fear,
    )
    .of(&CONDITION)
    .for_gm(),
    Command::new(
        ("insanity", "locura"),
        ("Give or take away Insanity Points", "Da o quita puntos de Locura"),
        &[TARGET.required(), POINTS.required(), REASON.optional()],
        insanity,
    )
    .of(&CONDITION)
    .for_gm(),
    Command::new(
        ("pass", "pasar"),
        (
            "Let story days go by, and wounds heal",
            "Deja pasar días en la historia, y que sanen las heridas",
        ),
        &[DAYS.required(), REASON.optional()],
        pass_time,
    )
    .of(&TIME)
    .for_gm(),
];

fn wounds(call: &mut Call) -> CallResult {
    let who = call.target()?;
    call.play.change_wounds(who, call.need(WOUNDS)?)?;
    let character = call.campaign().character(who)?;
    if character.is_npc() && character.is_met() {
        // The public card gives an NPC's health only in words.
        let health = call.view().health(character.health_status(), character.is_npc());
        call.private_note = Some(Card::titled(format!("{}: {health}", character.name())));
    }
    call.done()
}

fn add(call: &mut Call) -> CallResult {
    call.play.add_condition(call.target()?, call.need(WHICH)?, call.get(ROUNDS))?;
    call.done()
}

fn remove(call: &mut Call) -> CallResult {
    call.play.remove_condition(call.target()?, call.need(WHICH)?)?;
    call.done()
}

fn cure(call: &mut Call) -> CallResult {
    call.play.cure(call.target()?)?;
    call.done()
}

fn cover(call: &mut Call) -> CallResult {
    let who = call.target()?;
    let list = call.need(COVERED)?.replace(" y ", ",").replace(" and ", ",");
    let named = list
        .split([',', ';'])
        .map(|part| PARTS.pick(part))
        .collect::<Result<Vec<_>, _>>()?
        .concat();
    let parts = Location::VARIANTS.iter().copied().filter(|part| named.contains(part)).collect();
    call.play.set_cover(who, Cover { parts, reroll: call.is_on(REROLL) })?;
    call.done()
}

fn fear(call: &mut Call) -> CallResult {
    let fright = if call.is_on(TERROR) { Fright::Terror } else { Fright::Fear };
    call.play.frighten(
        &call.group_or_party(WHO_OR_PARTY)?,
        fright,
        call.get(MODIFIER).unwrap_or(0),
    )?;
    call.done()
}

fn insanity(call: &mut Call) -> CallResult {
    call.play.change_insanity(call.target()?, call.need(POINTS)?)?;
    call.done()
}

fn pass_time(call: &mut Call) -> CallResult {
    call.play.pass_time(call.need(DAYS)?)?;
    call.done()
}
