//! `/npc`: adding, hiding and commanding non-player characters.

use super::{
    attack::ATTACK,
    career::{self, RACE},
    plan::TURNS,
};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{MODIFIER, SAY, WHO},
        declaration::{Command, Family},
        groups::copies,
        names::{Named, pick, whole},
        opt::{Flag, Number, OneOf, Opt, Reach, Source, Text, choices},
    },
    game::{
        Campaign, Category, Character, GameResult, Id, NpcTemplate, Order, Presence, Refusal,
        Tactic,
    },
    rules::Action,
    text_input::distinct,
};

const NPC: Family =
    Family::new(("npc", "pnj"), ("Non-player characters", "Personajes no jugadores"));
pub const HIDDEN: Opt<Flag> = Opt::flag(
    ("hidden", "ocultos"),
    ("Keep them from the players for now", "Que los jugadores aún no sepan de ellos"),
);
const TEMPLATE: Opt<Text> = Opt::name(
    ("template", "plantilla"),
    (
        "The sheet to copy, or a career to roll them from",
        "La ficha que se copia, o una profesión de la que tirarlos",
    ),
    Source::Foes,
);
const COUNT: Opt<Number> = Opt::number(
    ("count", "cantidad"),
    ("How many; one if left out", "Cuántas; una si no lo dices"),
    1,
    50,
);
const TARGETS: Opt<Text> = Opt::name(
    ("target", "objetivo"),
    (
        "Shared out among them; all their foes if left out",
        "Se los reparten; todos sus rivales si no pones ninguno",
    ),
    Source::Targets { several: true },
);

const WHO_OR_ALL: Opt<Text> = WHO.about((
    "Names, with commas; all in the fight if left out",
    "Nombres, con comas; todos los del combate si no pones ninguno",
));
const TACTIC: Opt<OneOf<Option<Tactic>>> = Opt::choice(
    ("tactic", "táctica"),
    ("How they play; attack if left out", "Cómo juegan; atacar si no lo dices"),
    choices![
        (
            Some(Tactic::Attack),
            "attack",
            "Attack: close in and fight",
            "Atacar: se acercan y luchan"
        ),
        (Some(Tactic::Hold), "hold", "Hold: fight without moving", "Aguantar: luchan sin moverse"),
        (None, "off", "Off: you play them", "Ninguna: los llevas tú")
    ],
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("add", "añadir"),
        (
            "Add copies of an NPC or of a ready-made foe, or roll some from a career",
            "Añade copias de un PNJ o de un enemigo ya hecho, o tira unos de una profesión",
        ),
        &[
            TEMPLATE.required(),
            COUNT.optional(),
            HIDDEN.optional(),
            RACE.about((
                "For a career; human if left out",
                "Para una profesión; humanos si no lo dices",
            ))
            .optional(),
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
            TARGETS.optional(),
            ATTACK.optional(),
            MODIFIER.optional(),
            TURNS.optional(),
            SAY.optional(),
        ],
        attack,
    )
    .of(&NPC)
    .for_gm(),
    Command::new(
        ("tactics", "táctica"),
        (
            "Have NPCs play their own turns, round after round",
            "Haz que los PNJ jueguen solos sus turnos, asalto tras asalto",
        ),
        &[WHO_OR_ALL.optional(), TACTIC.optional()],
        set_tactic,
    )
    .of(&NPC)
    .for_gm(),
    Command::new(
        ("list", "lista"),
        ("List the NPCs, with their Wounds", "Lista los PNJ, con sus heridas"),
        &[],
        |call| Ok(Answer::Private(call.view().npcs())),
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
        hide,
    )
    .of(&NPC)
    .for_gm(),
    Command::new(
        ("reveal", "revelar"),
        ("Let the players see NPCs", "Deja que los jugadores vean a unos PNJ"),
        &[WHO.required()],
        reveal,
    )
    .of(&NPC)
    .for_gm(),
];

/// Lists the campaign's own NPCs, and then the ready-made foes whose names they have not taken.
pub fn templates(campaign: &Campaign) -> Vec<Named<NpcTemplate>> {
    let npcs = campaign.characters.iter().filter(|character| character.is_npc());
    let own = npcs.map(|npc| Named::as_written(NpcTemplate::Own(npc.id()), &npc.sheet().name));
    let catalogue = campaign.catalogue();
    let is_taken = |name| campaign.character_called(name).is_some_and(|it| it.is_npc());
    let foes = catalogue.foes().iter().filter(|foe| !foe.name.both().into_iter().any(is_taken));
    own.chain(foes.map(|foe| Named::of_entry(NpcTemplate::ReadyMade(foe.key.clone()), foe)))
        .collect()
}

/// Finds a template by name. With a race, it is a career.
///
/// An NPC of the campaign's own comes first, unless it was rolled from a career. Then comes a whole name,
/// a foe's before a career's, and last any part of one.
pub fn template(campaign: &Campaign, text: &str, race: Option<String>) -> GameResult<NpcTemplate> {
    if race.is_some() {
        return Ok(NpcTemplate::Career { key: career::find(campaign, text)?, race });
    }
    let of_career = |key| NpcTemplate::Career { key, race: None };
    let copied = pick(Category::Foe, text, templates(campaign));
    let is_own = match copied {
        Ok(NpcTemplate::Own(who)) => campaign.character(who)?.sheet().advances.is_none(),
        _ => false,
    };
    if is_own || whole(text, templates(campaign)).is_some() {
        return copied;
    }
    if let Some(key) = career::called(campaign, text) {
        return Ok(of_career(key));
    }
    copied.or_else(|_| {
        let careers = career::careers(campaign, None).into_iter().map(|it| it.map(of_career));
        pick(Category::Foe, text, templates(campaign).into_iter().chain(careers).collect())
    })
}

fn add(call: &mut Call) -> CallResult {
    let template = template(call.campaign(), call.need(TEMPLATE)?, career::race(call)?)?;
    let presence = if call.is_on(HIDDEN) { Presence::Hidden } else { Presence::Unmet };
    let added = call.play.add_npcs(&template, call.get(COUNT).unwrap_or(1) as usize, presence)?;
    if let NpcTemplate::Career { .. } = template {
        call.private_note = Some(call.view().rolled_npcs(&added));
    }
    call.done()
}

/// Finds the NPCs that `who` names. Here a template's name means its copies, and not the sheet that
/// they were made from.
fn group(call: &Call) -> GameResult<Vec<Id<Character>>> {
    let copies = copies(call.campaign(), call.viewer, Reach::Scene, call.need(WHO)?);
    if copies.is_empty() { call.group(WHO) } else { Ok(copies) }
}

fn set_tactic(call: &mut Call) -> CallResult {
    let group = if call.get(WHO).is_some() {
        group(call)?
    } else {
        call.campaign().fight().ok_or(Refusal::NoFight)?;
        call.campaign().npcs_in_fight().map(Character::id).collect()
    };
    call.play.set_tactic(&group, call.get(TACTIC).unwrap_or(Some(Tactic::Attack)))?;
    call.done()
}

fn attack(call: &mut Call) -> CallResult {
    let campaign = call.campaign();
    let group = campaign.attackers_among(group(call)?)?;
    let leader = *group.first().ok_or(Refusal::NobodyNamed)?;
    let targets = call.get(TARGETS).map(|_| call.targets_of(leader, TARGETS)).transpose()?;
    let order = Order {
        modifier: call.get(MODIFIER).unwrap_or(0),
        ..Order::to(call.get(ATTACK).unwrap_or(Action::Standard))
    };
    call.play.group_attack(
        &group,
        targets.map(distinct),
        &order,
        call.get(TURNS).unwrap_or(1),
        call.get(SAY),
    )?;
    Ok(Answer::Done)
}

fn hide(call: &mut Call) -> CallResult {
    call.play.hide_npcs(&call.group_or_party(WHO)?)?;
    call.done()
}

fn reveal(call: &mut Call) -> CallResult {
    call.play.reveal_npcs(&call.group_or_party(WHO)?)?;
    call.done()
}
