//! `/plan`: a turn declared early.

use super::{
    AS, MODIFIER, SAY, TARGET, WEAPON,
    attack::{ACTIONS, ATTACK, DO, END, SPELL, TECHNIQUE, TO, order},
};
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Command, Family, Opt, Source},
    },
    game::{
        event::Words,
        hands::Wield,
        order::Order,
        plan::{MOST_TURNS, Plan},
    },
    rules::Action,
    typed,
    view::{
        card::{Card, Line, Style},
        lens::Lens,
        text::say,
    },
};

const PLAN: Family =
    Family::new(("plan", "plan"), ("Declare your turn early", "Deja dicho tu turno de antemano"));
const FALLBACK: Opt = Opt::name(
    ("fallback", "alternativa"),
    (
        "Other targets, should the first be gone; foes for any of them",
        "Otros objetivos, por si el primero ya no vale; enemigos para cualquiera",
    ),
    Source::Groups,
);
const FIRST: Opt = Opt::choice(
    ("first", "antes"),
    ("A half action to take first", "Media acción para antes"),
    ACTIONS,
);
const THEN: Opt = Opt::choice(
    ("then", "después"),
    ("A half action to take afterwards", "Media acción para después"),
    ACTIONS,
);
pub const TURNS: Opt = Opt::number(
    ("turns", "turnos"),
    (
        "For how many turns in a row; one if left out",
        "Durante cuántos turnos seguidos; uno si no lo dices",
    ),
    1,
    MOST_TURNS,
);
const MOST_CHOICES_SHOWN: usize = 4;

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("attack", "atacar"),
        (
            "Attack when your turn comes, even if you are not here",
            "Ataca cuando llegue tu turno, aunque no estés",
        ),
        &[
            TARGET,
            WEAPON,
            ATTACK,
            MODIFIER,
            FALLBACK,
            TURNS,
            FIRST,
            THEN,
            TO,
            SAY,
            AS,
            TECHNIQUE,
            END.about(("A plan always ends the turn", "Un plan siempre termina el turno")),
        ],
        |call| declare(call, call.options().choice("action").unwrap_or_default()),
    )
    .of(&PLAN),
    Command::new(
        ("action", "acción"),
        (
            "Take any other action when your turn comes",
            "Haz cualquier otra acción cuando llegue tu turno",
        ),
        &[DO, TARGET, FALLBACK, TURNS, THEN, TO, WEAPON, SPELL, MODIFIER, SAY, AS],
        |call| declare(call, call.options().chosen("do")?),
    )
    .of(&PLAN),
    Command::new(
        ("show", "ver"),
        ("See the plans that are waiting", "Mira los planes que hay pendientes"),
        &[],
        show,
    )
    .of(&PLAN),
    Command::new(("drop", "anular"), ("Drop your plan", "Anula tu plan"), &[AS], |call| {
        call.play.drop_plan(call.actor()?)?;
        call.done()
    })
    .of(&PLAN),
    Command::new(
        ("resume", "reanudar"),
        (
            "Run a plan that an undo has put on hold",
            "Reanuda un plan que quedó en suspenso al deshacer",
        ),
        &[AS],
        |call| {
            call.play.resume_plan(call.actor()?)?;
            call.done()
        },
    )
    .of(&PLAN),
];

fn declare(call: &mut Call, action: Action) -> Answered {
    let who = call.actor()?;
    let main = order(call, who, action)?;
    let beside = |option| {
        let action: Action = call.options().choice(option)?;
        let weapon = if matches!(action, Action::Equip | Action::Reload) || action.is_attack() {
            main.weapon
        } else {
            Wield::InHand
        };
        Some(Order { weapon, to: main.to.filter(|_| action.is_movement()), ..Order::to(action) })
    };
    let steps: Vec<_> = beside("first")
        .into_iter()
        .chain([Order { to: main.to.filter(|_| !action.is_attack()), ..main.clone() }])
        .chain(beside("then"))
        .collect();
    let aimed_at = |target: Option<_>| {
        let has_target =
            |step: &Order| step.is_hostile() || step.action == action || step.action.is_movement();
        steps.iter().map(|step| step.clone().against(target.filter(|_| has_target(step)))).collect()
    };
    let targets = typed::distinct(main.target.into_iter().chain(call.group("fallback")?));
    let choices = if targets.is_empty() {
        vec![aimed_at(None)]
    } else {
        targets.into_iter().map(Some).map(aimed_at).collect()
    };
    let words = call.options().text("say").map(|text| Words { by: call.me, text: text.to_owned() });
    let turns = call.options().number("turns").unwrap_or(1);
    let plan = Plan { who, choices, words, turns, suspended: false };
    if call.table().turn_of(who).is_none_or(|turn| turn.begun) {
        call.postscript = describe(
            if call.table().character(who)?.npc { call.lens() } else { Lens::public(call.table()) },
            &plan,
        );
    }
    call.play.plan(plan)?;
    Ok(Answer::Done)
}

fn describe(lens: Lens, plan: &Plan) -> Vec<Line> {
    let steps = |steps: &[Order]| {
        steps
            .iter()
            .map(|order| lens.order(lens.table.characters.get(plan.who), order))
            .collect::<Vec<_>>()
            .join(" + ")
    };
    let line = |(index, choice): (usize, &Vec<Order>)| match index {
        0 => Style::Plain.line(steps(choice)),
        _ => Style::Faint.line(say!(lens.language, "plan-else", steps = steps(choice))),
    };
    let lasts = (plan.turns > 1)
        .then(|| Style::Faint.line(say!(lens.language, "plan-lasts", turns = plan.turns)));
    plan.choices.iter().take(MOST_CHOICES_SHOWN).enumerate().map(line).chain(lasts).collect()
}

fn show(call: &mut Call) -> Answered {
    let lens = call.lens();
    let mut card = Card::titled(say!(lens.language, "plans"));
    for plan in lens.table.fighters().filter_map(|fighter| lens.table.plan_of(fighter.id)) {
        let character = lens.table.character(plan.who)?;
        if lens.reader.sees_sheet(character.npc) {
            card.add(
                Style::Heading,
                format!(
                    "{} · {}",
                    character.name(),
                    say!(lens.language, "has-plan", suspended = plan.suspended)
                ),
            );
            card.lines.extend(describe(lens, plan));
        }
    }
    if card.lines.is_empty() {
        card.add(Style::Plain, say!(lens.language, "no-plans"));
    }
    Ok(Answer::Shown(card))
}
