//! `/npc`: the GM's cast.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{MODIFIER, SAY, WHO, attack::ATTACK, plan::TURNS};
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Command, Family, Opt, Source},
        names::{Named, copies, pick},
    },
    game::{
        Character, Id, Refusal, Table,
        character::Presence,
        order::Order,
        refusal::{Sought, ensure},
    },
    rules::{Sheet, catalogue::List},
    sheet,
    view::{
        card::{Card, Style},
        lens::dotted,
        text::say,
    },
};

const NPC: Family =
    Family::new(("npc", "pnj"), ("Non-player characters", "Personajes no jugadores"));
pub const HIDDEN: Opt = Opt::flag(
    ("hidden", "ocultos"),
    ("Keep them from the players for now", "Que los jugadores aún no sepan de ellos"),
);

static FOES: LazyLock<List<Foe>> =
    LazyLock::new(|| List::read(include_str!("../../../data/foes.toml")));

#[derive(Deserialize)]
struct Foe {
    sheet: String,
}

pub enum Template {
    Own(Id<Character>),
    ReadyMade(&'static str),
}

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("add", "añadir"),
        (
            "Add numbered copies of an NPC or of a ready-made foe",
            "Añade copias numeradas de un PNJ o de un enemigo ya hecho",
        ),
        &[
            Opt::name(
                ("template", "plantilla"),
                ("The sheet to copy", "La ficha que se copia"),
                Source::Foes,
            )
            .required(),
            Opt::number(
                ("count", "cantidad"),
                ("How many; one if left out", "Cuántas; una si no lo dices"),
                1,
                50,
            ),
            HIDDEN,
        ],
        add,
    )
    .of(&NPC)
    .for_gm(),
    Command::new(
        ("attack", "atacar"),
        (
            "Have a whole group attack, each when its turn comes",
            "Haz atacar a todo un grupo, cada uno cuando le toque",
        ),
        &[
            WHO.required(),
            Opt::name(
                ("target", "objetivo"),
                (
                    "Shared out among them; all their foes if left out",
                    "Se los reparten; todos sus rivales si no pones ninguno",
                ),
                Source::Groups,
            ),
            ATTACK,
            MODIFIER,
            TURNS,
            SAY,
        ],
        attack,
    )
    .of(&NPC)
    .for_gm(),
    Command::new(
        ("list", "lista"),
        ("List the NPCs, with their Wounds", "Lista los PNJ, con sus heridas"),
        &[],
        list,
    )
    .of(&NPC)
    .for_gm(),
    Command::new(
        ("hide", "ocultar"),
        (
            "Hide NPCs from every list, map and suggestion",
            "Oculta PNJ de toda lista, mapa y sugerencia",
        ),
        &[WHO.required()],
        |call| veil(call, true),
    )
    .of(&NPC)
    .for_gm(),
    Command::new(
        ("reveal", "revelar"),
        ("Let the players see NPCs", "Deja que los jugadores vean a unos PNJ"),
        &[WHO.required()],
        |call| veil(call, false),
    )
    .of(&NPC)
    .for_gm(),
];

/// The campaign's own NPCs, then the ready-made foes whose names they have not taken.
pub fn templates(table: &Table) -> Vec<Named<Template>> {
    let own = table
        .characters
        .iter()
        .filter(|character| character.npc)
        .map(|character| Named::as_written(Template::Own(character.id), &character.sheet.name));
    let foes = FOES.iter().filter(|foe| {
        foe.spellings().all(|name| table.namesake(name).is_none_or(|character| !character.npc))
    });
    own.chain(foes.map(|foe| Named::new(Template::ReadyMade(&foe.key), foe.name.clone()))).collect()
}

fn add(call: &mut Call) -> Answered {
    let sheet =
        match pick(Sought::Foe, call.options().needed("template")?, templates(call.table()))? {
            Template::Own(who) => call.table().character(who)?.sheet.clone(),
            Template::ReadyMade(key) => {
                let foe = FOES.get(key).ok_or(Refusal::Gone)?;
                let sheet =
                    sheet::read(foe.facts.sheet.as_bytes())?.pop().ok_or(Refusal::Gone)?.sheet;
                Sheet { name: foe.name.get(call.table().settings.language).to_owned(), ..sheet }
            }
        };
    for who in call.play.add_copies(&sheet, call.options().number("count").unwrap_or(1) as usize)? {
        sheet::check(&call.play.get(who)?.sheet)?;
        if call.options().flag("hidden") {
            call.play.edit(who)?.presence = Presence::Hidden;
        }
    }
    call.done()
}

fn attack(call: &mut Call) -> Answered {
    let table = call.table();
    // Here a template's name means its copies, and not the sheet that they were made from.
    let mut group = copies(table, call.reader, call.options().needed("who")?);
    if group.is_empty() {
        group = call.group("who")?;
    }
    if group.iter().any(|&who| table.is_fighting(who)) {
        group.retain(|&who| table.is_fighting(who));
    }
    group.sort_by_key(|&who| table.fighters().position(|fighter| fighter.id == who));
    for &who in &group {
        let character = table.character(who)?;
        ensure(character.npc, || Refusal::NotAnNpc { who: character.name() })?;
    }
    let targets = match group.first().and_then(|&first| table.fighter(first).ok()) {
        Some(first) if !call.options().has("target") => table
            .targets_for(first)
            .into_iter()
            .filter(|other| table.side_of(other) != first.side)
            .map(|other| other.id)
            .collect(),
        _ => call.group_or_party("target")?,
    };
    let order = Order {
        modifier: call.options().amount("modifier"),
        ..Order::to(call.options().choice("action").unwrap_or_default())
    };
    let turns = call.options().number("turns").unwrap_or(1);
    call.play.group_attack(&group, &targets, &order, turns)?;
    call.done()
}

fn list(call: &mut Call) -> Answered {
    let lens = call.lens();
    let mut card = Card::titled(NPC.about.get(lens.language));
    for character in lens.table.characters.iter().filter(|character| character.npc) {
        let presence = lens.language.term("presence", &character.presence);
        card.add(
            Style::Plain,
            dotted(
                [character.name()].into_iter().chain(lens.condition(character)).chain([presence]),
            ),
        );
    }
    card.add(
        Style::Faint,
        say!(
            lens.language,
            "ready-made",
            names = FOES.iter().map(|foe| &foe.name).collect::<Vec<_>>()
        ),
    );
    Ok(Answer::Shown(card))
}

fn veil(call: &mut Call, hidden: bool) -> Answered {
    call.group_or_party("who")?
        .into_iter()
        .try_for_each(|who| call.play.set_hidden(who, hidden))?;
    call.done()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ready_made_foe_reads_with_nothing_to_remark() {
        for foe in FOES.iter() {
            assert_eq!(
                sheet::read(foe.facts.sheet.as_bytes()).unwrap()[0].remarks,
                [],
                "{}",
                foe.key
            );
        }
    }
}
