//! `/plan`: a turn declared early.

use super::attack::{ACTIONS, ATTACK, DO, END, SPELL, TECHNIQUE, TO, order};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{AS, MODIFIER, SAY, TARGET, WEAPON},
        declaration::{Command, Family},
        opt::{Number, OneOf, Opt, Reach, Source, Text},
    },
    game::{Character, Id, MOST_PLAN_TURNS, Order, Plan, Quote, WeaponChoice},
    rules::Action,
    text_input::distinct,
    ui::view::View,
};

const PLAN: Family =
    Family::new(("plan", "plan"), ("Declare your turn early", "Deja dicho tu turno de antemano"));
const FALLBACK: Opt<Text> = Opt::name(
    ("fallback", "alternativa"),
    (
        "Other targets, should the first be gone; foes for any of them",
        "Otros objetivos, por si el primero ya no vale; enemigos para cualquiera",
    ),
    Source::Groups(Reach::Scene),
);
const FIRST: Opt<OneOf<Action>> = Opt::choice(
    ("first", "antes"),
    ("A half action to take first", "Media acción para antes"),
    ACTIONS,
);
const THEN: Opt<OneOf<Action>> = Opt::choice(
    ("then", "después"),
    ("A half action to take afterwards", "Media acción para después"),
    ACTIONS,
);
pub const TURNS: Opt<Number> = Opt::number(
    ("turns", "turnos"),
    (
        "For how many turns in a row; one if left out",
        "Durante cuántos turnos seguidos; uno si no lo dices",
    ),
    1,
    MOST_PLAN_TURNS,
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("attack", "atacar"),
        (
            "Attack when your turn comes, even if you are not here",
            "Ataca cuando llegue tu turno, aunque no estés",
        ),
        &[
            TARGET.optional(),
            WEAPON.optional(),
            ATTACK.optional(),
            MODIFIER.optional(),
            FALLBACK.optional(),
            TURNS.optional(),
            FIRST.optional(),
            THEN.optional(),
            TO.optional(),
            SAY.optional(),
            AS.optional(),
            TECHNIQUE.optional(),
            END.about(("A plan always ends the turn", "Un plan siempre termina el turno"))
                .optional(),
        ],
        |call| declare(call, call.get(ATTACK).unwrap_or(Action::Standard)),
    )
    .of(&PLAN),
    Command::new(
        ("action", "acción"),
        (
            "Take any other action when your turn comes",
            "Haz cualquier otra acción cuando llegue tu turno",
        ),
        &[
            DO.required(),
            TARGET.optional(),
            FALLBACK.optional(),
            TURNS.optional(),
            THEN.optional(),
            TO.optional(),
            WEAPON.optional(),
            SPELL.optional(),
            MODIFIER.optional(),
            SAY.optional(),
            AS.optional(),
        ],
        |call| declare(call, call.need(DO)?),
    )
    .of(&PLAN),
    Command::new(
        ("show", "ver"),
        ("See the plans that are waiting", "Mira los planes que hay pendientes"),
        &[],
        |call| Ok(Answer::Private(call.view().plans())),
    )
    .of(&PLAN),
    Command::new(
        ("drop", "anular"),
        ("Drop your plan", "Anula tu plan"),
        &[AS.optional()],
        drop_plan,
    )
    .of(&PLAN),
    Command::new(
        ("resume", "reanudar"),
        (
            "Run a plan that an undo has put on hold",
            "Reanuda un plan que quedó en suspenso al deshacer",
        ),
        &[AS.optional()],
        resume,
    )
    .of(&PLAN),
];

fn declare(call: &mut Call, action: Action) -> CallResult {
    let who = call.actor()?;
    let main = order(call, who, action)?;
    let targets = distinct(main.target.into_iter().chain(call.group(FALLBACK)?));
    let steps = steps(call, main);
    let choices = if targets.is_empty() {
        vec![steps]
    } else {
        targets.into_iter().map(|target| aimed_at(target, &steps, action)).collect()
    };
    // Its words are said when it runs, where the fight is. Those of a private thread are said now.
    let (words_now, words) =
        if call.is_in_private_thread() { (call.get(SAY), None) } else { (None, call.get(SAY)) };
    let words = words.map(|text| Quote { by: call.me, text: text.to_owned() });
    let plan = Plan { who, choices, words, turns: call.get(TURNS).unwrap_or(1), suspended: false };

    let campaign = call.campaign();
    let runs_at_once = campaign.turn_of(who).is_some_and(|turn| !turn.is_begun());
    if !runs_at_once {
        let view =
            if campaign.character(who)?.is_npc() { call.view() } else { View::public(campaign) };
        call.preface = view.plan(&plan);
    }
    call.play.set_plan(plan)?;
    call.play.narrate(words_now);
    Ok(Answer::Done)
}

/// Lists a plan's steps: its main order, between the half actions of `first` and `then`.
fn steps(call: &Call, main: Order) -> Vec<Order> {
    let side_step = |action: Action| {
        let uses_weapon = action.is_attack() || matches!(action, Action::Equip | Action::Reload);
        let weapon = if uses_weapon { main.weapon } else { WeaponChoice::InHand };
        Order { weapon, to: main.to.filter(|_| action.is_movement()), ..Order::to(action) }
    };
    let [first, then] = [FIRST, THEN].map(|option| call.get(option).map(side_step));
    let main = Order { to: main.to.filter(|_| !main.action.is_attack()), ..main };
    [first, Some(main), then].into_iter().flatten().collect()
}

/// Gives a target to each step that has use for one.
fn aimed_at(target: Id<Character>, steps: &[Order], main_action: Action) -> Vec<Order> {
    let takes_target =
        |it: &Order| it.is_hostile() || it.action.is_movement() || it.action == main_action;
    steps.iter().map(|step| step.clone().against(takes_target(step).then_some(target))).collect()
}

fn drop_plan(call: &mut Call) -> CallResult {
    call.play.drop_plan(call.actor()?)?;
    call.done()
}

fn resume(call: &mut Call) -> CallResult {
    call.play.resume_plan(call.actor()?)?;
    call.done()
}
