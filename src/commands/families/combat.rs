//! `/combat`: running a fight.

use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{ARRIVALS, AS, TARGET, WHO, WHO_OR_PARTY},
        declaration::{Command, Family},
        opt::{Flag, Number, OneOf, Opt, Reach, Source, Text, choices},
        place,
    },
    game::{Character, GameResult, Id, MOST_FIGHTERS, Refusal, ensure},
    ui::{
        card::{Card, Style},
        panel,
        route::PageKind,
        texts::say,
        view::View,
    },
};

const COMBAT: Family = Family::new(("combat", "combate"), ("Fights", "Combates"));
const SURPRISED: Opt<Text> = Opt::name(
    ("surprised", "sorprendidos"),
    ("Those of them who lose their first round", "Los que pierden su primer asalto"),
    Source::Groups(Reach::Campaign),
);
const FIGHTERS: Opt<Text> = WHO_OR_PARTY.in_any_scene();
const POSITION: Opt<Number> = Opt::number(
    ("position", "puesto"),
    ("1 is the first", "El 1 es el primero"),
    1,
    MOST_FIGHTERS as i32,
);
const SIDE: Opt<OneOf<u8>> = Opt::choice(
    ("side", "bando"),
    ("Whose side they are on", "De qué lado están"),
    choices![
        (0, "0", "Players", "Jugadores"),
        (1, "1", "Foes", "Enemigos"),
        (2, "2", "Third side", "Tercer bando"),
        (3, "3", "Fourth side", "Cuarto bando")
    ],
);

const CLEAR: Opt<Flag> = Opt::flag(
    ("clear", "recoger"),
    ("Delete the numbered copies that have fallen", "Borrar las copias numeradas que hayan caído"),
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
        (
            "End the current turn, or begin a round that waits",
            "Termina el turno en curso, o empieza el asalto que espera",
        ),
        &[AS.optional()],
        next,
    )
    .of(&COMBAT),
    Command::new(
        ("start", "iniciar"),
        (
            "Start a fight, and roll everybody's initiative",
            "Inicia un combate y tira la iniciativa de todos",
        ),
        &[FIGHTERS.optional(), SURPRISED.optional()],
        start,
    )
    .of(&COMBAT)
    .for_gm(),
    Command::new(
        ("join", "unir"),
        ("Bring latecomers into the fight", "Mete en el combate a los que llegan tarde"),
        &[ARRIVALS.required(), SIDE.optional(), SURPRISED.optional()],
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
        &[TARGET.required(), POSITION.required()],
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
    Command::new(
        ("end", "terminar"),
        ("End the fight", "Termina el combate"),
        &[CLEAR.optional()],
        end,
    )
    .of(&COMBAT)
    .for_gm(),
];

fn start(call: &mut Call) -> CallResult {
    let (group, surprised) = (call.group_or_party(FIGHTERS)?, call.group(SURPRISED)?);
    find_place(call, &[&group[..], &surprised].concat())?;
    call.play.start_fight(&group, &surprised)?;
    offer_tactics(call);
    call.done()
}

/// Readies the place of a new fight. A thread becomes a scene for it if it is private, or the common
/// scene has a fight.
///
/// In the GM's channel, a fight of NPCs alone is an encounter to come: those not yet met join it hidden.
pub fn find_place(call: &mut Call, fighters: &[Id<Character>]) -> GameResult {
    let (campaign, here) = (call.campaign(), &call.context.request.place);
    let is_beside_fight = here.parent.is_some()
        && campaign.scene_id().is_common()
        && campaign.fight().is_some()
        && campaign.scene_channel() != Some(&here.channel);
    if place::is_gm_in_own_channel(&call.context) {
        if fighters.iter().all(|&who| campaign.character(who).is_ok_and(|it| it.is_npc())) {
            call.play.hide_unmet(fighters)?;
        }
    } else if is_beside_fight || call.is_in_private_thread() {
        call.open_scene_unasked(fighters)?;
    }
    Ok(())
}

/// Gives the GM the tactics button in private, unless an NPC is first, whose call brings it.
fn offer_tactics(call: &mut Call) {
    let view = call.view();
    let first = view.campaign.fighters().next().and_then(|it| view.character(it.id()));
    if let Some(button) = view.tactics_button().filter(|_| first.is_some_and(|it| !it.is_npc())) {
        let mut card = Card {
            buttons: vec![button.primary()],
            ..Card::titled(say!(view.language, "tactics-offer"))
        };
        card.add(Style::Faint, say!(view.language, "tactics-offer-detail"));
        panel::mark(&mut card, PageKind::Menu.of(None));
        call.private_note.get_or_insert(card);
    }
}

fn join(call: &mut Call) -> CallResult {
    call.play.join_fight(&call.group(ARRIVALS)?, &call.group(SURPRISED)?, call.get(SIDE))?;
    call.done()
}

fn leave(call: &mut Call) -> CallResult {
    call.play.leave_fight(&call.group_or_party(WHO)?)?;
    call.done()
}

fn reorder(call: &mut Call) -> CallResult {
    call.play.reorder(call.target()?, call.need(POSITION)? as usize)?;
    call.done()
}

fn change_side(call: &mut Call) -> CallResult {
    call.play.change_side(&call.group_or_party(WHO)?, call.need(SIDE)?)?;
    call.done()
}

fn end(call: &mut Call) -> CallResult {
    if call.is_on(CLEAR) {
        call.play.end_fight_and_clear()?;
    } else {
        call.play.end_fight()?;
    }
    call.done()
}

/// Posts the tracker. The GM also gets it in private, with the foes' numbers.
fn show(call: &mut Call) -> CallResult {
    call.campaign().fight().ok_or(Refusal::NoFight)?;
    let view = View::public(call.campaign());
    let Card { buttons, menus, .. } = view.open_controls(|_| true);
    let card = Card { buttons, menus, map: view.map(&[]), ..Card::from_lines(view.tracker()) };
    if call.is_gm() {
        call.private_note = Some(Card::from_lines(call.view().tracker()));
    }
    Ok(Answer::Public(card))
}

/// Ends the caller's turn. For a GM who names nobody and has no NPC up, it ends whoever's it is.
fn next(call: &mut Call) -> CallResult {
    let fight = call.campaign().fight().ok_or(Refusal::NoFight)?;
    if fight.held_round().is_some() && fight.up().next().is_none() {
        ensure(call.has_seat(), || Refusal::NoCharacter)?;
        call.play.release_round()?;
        return call.done();
    }
    let who = match call.actor() {
        Ok(who) if call.campaign().turn_of(who).is_some() => who,
        _ if call.is_gm() && call.get(AS).is_none() => {
            fight.up().next().ok_or(Refusal::NoFight)?.0.id()
        }
        actor => actor?,
    };
    call.play.end_turn(who)?;
    call.done()
}
