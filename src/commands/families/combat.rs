//! `/combat`: running a fight.

use super::{AS, TARGET, WHO, WHO_OR_PARTY};
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Command, Family, Opt, Source, choice},
    },
    game::{Refusal, fight::MOST_FIGHTERS},
    view::{card::Card, lens::Lens},
};

const COMBAT: Family = Family::new(("combat", "combate"), ("Fights", "Combates"));
const SURPRISED: Opt = Opt::name(
    ("surprised", "sorprendidos"),
    ("Those of them who lose their first round", "Los que pierden su primer asalto"),
    Source::Groups,
);
const POSITION: Opt = Opt::number(
    ("position", "puesto"),
    ("1 is the first", "El 1 es el primero"),
    1,
    MOST_FIGHTERS as i32,
)
.required();
const SIDE: Opt = Opt::choice(
    ("side", "bando"),
    ("Whose side they are on", "De qué lado están"),
    &[
        choice("0", "Players", "Jugadores"),
        choice("1", "Foes", "Enemigos"),
        choice("2", "Third side", "Tercer bando"),
        choice("3", "Fourth side", "Cuarto bando"),
    ],
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("show", "ver"),
        (
            "Post the order, the map and the turn's buttons",
            "Publica el orden, el mapa y los botones del turno",
        ),
        &[],
        show,
    )
    .of(&COMBAT),
    Command::new(
        ("next", "siguiente"),
        ("End the current turn", "Termina el turno en curso"),
        &[AS],
        next,
    )
    .of(&COMBAT),
    Command::new(
        ("start", "iniciar"),
        (
            "Start a fight, and roll everybody's initiative",
            "Inicia un combate y tira la iniciativa de todos",
        ),
        &[WHO_OR_PARTY, SURPRISED],
        start,
    )
    .of(&COMBAT)
    .for_gm(),
    Command::new(
        ("join", "unir"),
        ("Bring latecomers into the fight", "Mete en el combate a los que llegan tarde"),
        &[WHO.required(), SIDE, SURPRISED],
        join,
    )
    .of(&COMBAT)
    .for_gm(),
    Command::new(
        ("leave", "sacar"),
        ("Take characters out of the fight", "Saca personajes del combate"),
        &[WHO.required()],
        leave,
    )
    .of(&COMBAT)
    .for_gm(),
    Command::new(
        ("order", "orden"),
        (
            "Move a fighter to another place in the order",
            "Cambia a un combatiente de puesto en el orden",
        ),
        &[TARGET.required(), POSITION],
        reorder,
    )
    .of(&COMBAT)
    .for_gm(),
    Command::new(
        ("side", "bando"),
        ("Put fighters on another side", "Cambia combatientes de bando"),
        &[WHO.required(), SIDE.required()],
        change_side,
    )
    .of(&COMBAT)
    .for_gm(),
    Command::new(("end", "terminar"), ("End the fight", "Termina el combate"), &[], |call| {
        call.play.end_fight()?;
        call.done()
    })
    .of(&COMBAT)
    .for_gm(),
];

fn start(call: &mut Call) -> Answered {
    call.play.start_fight(&call.group_or_party("who")?, &call.group("surprised")?)?;
    call.done()
}

fn join(call: &mut Call) -> Answered {
    call.play.enlist(
        &call.group("who")?,
        &call.group("surprised")?,
        call.options().number("side").map(|side| side as u8),
    )?;
    call.done()
}

fn leave(call: &mut Call) -> Answered {
    call.group_or_party("who")?.into_iter().try_for_each(|who| call.play.leave_fight(who))?;
    call.done()
}

fn reorder(call: &mut Call) -> Answered {
    call.play.reorder(call.target()?, call.options().amount("position") as usize)?;
    call.done()
}

fn change_side(call: &mut Call) -> Answered {
    let side = call.options().amount("side") as u8;
    call.group_or_party("who")?.into_iter().try_for_each(|who| call.play.change_side(who, side))?;
    call.done()
}

fn tracker(lens: Lens) -> Card {
    let mut lines = lens.tracker();
    Card { title: lines.remove(0).text, lines, ..Card::default() }
}

/// The GM also gets the foes' numbers, in private.
fn show(call: &mut Call) -> Answered {
    call.table().fight().ok_or(Refusal::NoFight)?;
    let lens = Lens::public(call.table());
    let Card { buttons, menus, .. } = lens.open_controls(|_| true);
    let card = Card { buttons, menus, map: lens.scene(&[]), ..tracker(lens) };
    call.aside = call.is_gm().then(|| tracker(call.lens()));
    Ok(Answer::Posted(card))
}

fn next(call: &mut Call) -> Answered {
    let first =
        call.table().fight().ok_or(Refusal::NoFight)?.up().next().map(|(fighter, _)| fighter.id);
    let who = match call.actor() {
        Ok(who) if call.table().turn_of(who).is_some() => who,
        _ if call.is_gm() && !call.options().has("as") => first.ok_or(Refusal::NoFight)?,
        actor => actor?,
    };
    call.play.end_turn(who)?;
    call.done()
}
