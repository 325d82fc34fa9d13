//! The GM's word on a character's body and mind: `/wounds`, `/condition` and `/time`.

use strum::VariantArray;

use super::{MODIFIER, REASON, TARGET, WHO_OR_PARTY};
use crate::{
    commands::{
        call::{Answered, Call},
        declaration::{Choice, Command, Family, Opt, choice},
        options::pick,
    },
    game::{Refusal, What, character::Cover, refusal::ensure},
    rules::Location,
    view::card::Card,
};

const CONDITION: Family = Family::new(
    ("condition", "estado"),
    ("Conditions, cover, fear and madness", "Estados, cobertura, miedo y locura"),
);
const TIME: Family = Family::new(("time", "tiempo"), ("Story time", "El tiempo de la historia"));

const WHICH: Opt = Opt::choice(
    ("condition", "estado"),
    ("The condition", "El estado"),
    &[
        choice("prone", "Prone", "Derribado"),
        choice("stunned", "Stunned", "Aturdido"),
        choice("helpless", "Helpless", "Indefenso"),
        choice("held", "Held", "Apresado"),
        choice("snared", "Snared", "Enredado"),
        choice("bleeding", "Bleeding", "Sangrando"),
        choice("unconscious", "Unconscious", "Inconsciente"),
        choice("dying", "Dying", "Moribundo"),
        choice("dead", "Dead", "Muerto"),
        choice("afraid", "Afraid", "Asustado"),
        choice("fleeing", "Fleeing", "Huyendo"),
        choice("frenzied", "Frenzied", "Frenético"),
        choice("mounted", "Mounted", "Montado"),
    ],
)
.required();

/// Each value is the end of the names of the locations that it covers.
const PARTS: &[Choice] = &[
    choice("head", "head", "cabeza"),
    choice("body", "body", "cuerpo"),
    choice("arm", "arms", "brazos"),
    choice("leg", "legs", "piernas"),
    choice("right-arm", "right arm", "brazo derecho"),
    choice("left-arm", "left arm", "brazo izquierdo"),
    choice("right-leg", "right leg", "pierna derecha"),
    choice("left-leg", "left leg", "pierna izquierda"),
    choice("none", "nothing", "nada"),
];

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("wounds", "heridas"),
        (
            "Take Wounds from a character, or give them back",
            "Quita o devuelve heridas a un personaje",
        ),
        &[
            TARGET.required(),
            Opt::number(
                ("change", "cambio"),
                ("Negative hurts, positive heals", "En negativo hiere, en positivo cura"),
                -999,
                999,
            )
            .required(),
            REASON,
        ],
        wounds,
    )
    .for_gm(),
    Command::new(
        ("add", "añadir"),
        ("Put a condition on a character", "Pon un estado a un personaje"),
        &[
            TARGET.required(),
            WHICH,
            Opt::number(
                ("rounds", "asaltos"),
                ("How many of its turns it lasts", "Cuántos turnos suyos dura"),
                1,
                999,
            ),
            REASON,
        ],
        add,
    )
    .of(&CONDITION)
    .for_gm(),
    Command::new(
        ("remove", "quitar"),
        ("Take a condition off a character", "Quita un estado a un personaje"),
        &[TARGET.required(), WHICH, REASON],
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
        &[TARGET.required(), REASON],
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
        &[
            TARGET.required(),
            Opt::text(
                ("parts", "partes"),
                ("Such as legs, body; or nothing", "Como piernas, cuerpo; o nada"),
                100,
            )
            .required(),
            Opt::flag(
                ("reroll", "repetir"),
                (
                    "Roll such a hit afresh, in place of the right arm",
                    "Volver a tirar la localización en vez de ir al brazo derecho",
                ),
            ),
        ],
        cover,
    )
    .of(&CONDITION)
    .for_gm(),
    Command::new(
        ("fear", "miedo"),
        ("Roll fear or terror for a group", "Tira miedo o terror para un grupo"),
        &[
            WHO_OR_PARTY,
            Opt::flag(("terror", "terror"), ("It is terror, and not fear", "Es terror, no miedo")),
            MODIFIER,
            REASON,
        ],
        fear,
    )
    .of(&CONDITION)
    .for_gm(),
    Command::new(
        ("insanity", "locura"),
        ("Give or take away Insanity Points", "Da o quita puntos de Locura"),
        &[
            TARGET.required(),
            Opt::number(
                ("change", "cambio"),
                ("How many; negative takes away", "Cuántos; en negativo, los quita"),
                -99,
                99,
            )
            .required(),
            REASON,
        ],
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
        &[Opt::number(("days", "días"), ("How many", "Cuántos"), 1, 3650).required(), REASON],
        pass_time,
    )
    .of(&TIME)
    .for_gm(),
];

fn wounds(call: &mut Call) -> Answered {
    let who = call.target_of_decree()?;
    call.play.change_wounds(who, call.options().amount("change"))?;
    let character = call.play.get(who)?;
    if character.npc && call.play.secrecy.is_open() {
        call.aside = Some(Card::titled(format!(
            "{}: {}",
            character.name(),
            call.lens().vigour(character.vigour(), true)
        )));
    }
    call.done()
}

fn add(call: &mut Call) -> Answered {
    let who = call.target_of_decree()?;
    call.play.impose(who, call.options().chosen("condition")?, call.options().number("rounds"))?;
    call.done()
}

fn remove(call: &mut Call) -> Answered {
    let who = call.target_of_decree()?;
    call.play.relieve(who, call.options().chosen("condition")?)?;
    call.done()
}

fn cure(call: &mut Call) -> Answered {
    let who = call.target_of_decree()?;
    call.play.cure(who)?;
    call.done()
}

fn cover(call: &mut Call) -> Answered {
    let who = call.target_of_decree()?;
    let text = call.options().needed("parts")?.replace(" y ", ",").replace(" and ", ",");
    let named =
        text.split([',', ';']).map(|part| pick(PARTS, part)).collect::<Result<Vec<_>, _>>()?;
    let is_covered =
        |location: &Location| named.iter().any(|part| <&str>::from(location).ends_with(part.value));
    let parts: Vec<_> = Location::VARIANTS.iter().copied().filter(is_covered).collect();
    ensure(parts.len() < Location::VARIANTS.len(), || Refusal::AllCovered)?;
    call.play.tell(
        who,
        if parts.is_empty() {
            What::LeavesCover
        } else {
            What::TakesCover { location: parts.clone() }
        },
    );
    call.play.edit(who)?.cover =
        (!parts.is_empty()).then_some(Cover { parts, reroll: call.options().flag("reroll") });
    call.done()
}

fn fear(call: &mut Call) -> Answered {
    call.play.frighten(
        &call.group_or_party("who")?,
        call.options().flag("terror"),
        call.options().amount("modifier"),
    )?;
    call.done()
}

fn insanity(call: &mut Call) -> Answered {
    let who = call.conceal_if_npc(call.target()?)?;
    call.play.change_insanity(who, call.options().amount("change"))?;
    call.done()
}

fn pass_time(call: &mut Call) -> Answered {
    call.play.pass_time(call.options().amount("days"))?;
    call.done()
}
