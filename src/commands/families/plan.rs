//! `/plan`: a turn declared early.

use super::attack::{ACTIONS, ATTACK, DO, END, SPELL, TECHNIQUE, TO, order};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{AS, ATTACKED, FOE, MODIFIER, SAY, WEAPON},
        declaration::{Command, Family},
        opt::{Flag, Number, OneOf, Opt, Source, Text},
    },
    game::{
        Character, Focus, Id, MOST_PLAN_TURNS, Order, Plan, PrivateQuestion, Prompt, Quote,
        Refusal, TurnChoice, WeaponChoice, ensure,
    },
    rules::Action,
    text_input::distinct,
    ui::{card::Card, texts::say, view::View},
};

const PLAN: Family =
    Family::new(("plan", "plan"), ("Declare your turn early", "Deja dicho tu turno de antemano"));
const FALLBACK: Opt<Text> = Opt::name(
    ("fallback", "alternativa"),
    (
        "Other targets, should the first be gone; foes for any of them",
        "Otros objetivos, por si el primero ya no vale; enemigos para cualquiera",
    ),
    Source::Targets { several: true },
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

const STANDING: Opt<Flag> = Opt::flag(
    ("standing", "permanente"),
    (
        "Every turn, until you are heavily wounded or out of foes",
        "Todos los turnos, hasta quedar herido grave o sin rivales",
    ),
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("attack", "atacar"),
        (
            "Attack when your turn comes, even if you are not here",
            "Ataca cuando llegue tu turno, aunque no estés",
        ),
        &[
            ATTACKED.optional(),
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
            STANDING.optional(),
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
            FOE.optional(),
            FALLBACK.optional(),
            TURNS.optional(),
            THEN.optional(),
            TO.optional(),
            WEAPON.optional(),
            SPELL.optional(),
            MODIFIER.optional(),
            SAY.optional(),
            AS.optional(),
            STANDING.optional(),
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
    let fallbacks = call.targets_of(who, FALLBACK)?;
    let targets = distinct(main.target.into_iter().chain(fallbacks));
    let spares_fallen = call.get(FALLBACK).is_some()
        && !targets.is_empty()
        && targets.iter().all(|&it| call.campaign().can_fight(it));
    let steps = steps(call, main);
    let choices = if targets.is_empty() {
        vec![steps]
    } else {
        targets.into_iter().map(|target| aimed_at(target, &steps, action)).collect()
    };
    // Its words are said when it runs, where the fight is. Those of a private thread are said now.
    let (words_now, words) =
        if call.is_in_private_thread() { (call.get(SAY), None) } else { (None, call.get(SAY)) };
    let words = words.map(|text| Quote::new(call.me, text));
    let turns = call.get(TURNS).unwrap_or(1);
    let plan = Plan { words, turns, spares_fallen, ..Plan::new(who, choices) };
    let plan = if call.is_on(STANDING) { plan.into_standing() } else { plan };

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
    let aimed = |step: &Order| match step.target {
        Some(own) if own == target => step.clone(),
        _ => Order {
            other_targets: Vec::new(),
            ..step.clone().against(takes_target(step).then_some(target))
        },
    };
    steps.iter().map(aimed).collect()
}

/// Leaves a plan that was chosen by button, with the words that were waiting or were the last plan's.
pub fn leave(call: &mut Call, plan: Plan) -> CallResult {
    let waiting = call.take_narration(plan.who)?.map(|text| Quote::new(call.me, &text));
    let old = call.campaign().plan_of(plan.who).and_then(|old| old.words.clone());
    call.play.set_plan(Plan { words: plan.words.clone().or(waiting).or(old), ..plan })?;
    Ok(Answer::Done)
}

pub fn of_choice(
    call: &mut Call,
    who: Id<Character>,
    choice: TurnChoice,
    focus: Focus,
) -> CallResult {
    let character = call.campaign().character(who)?;
    let order = call.campaign().order_for(character, choice, focus).ok_or(Refusal::Stale)?;
    leave(call, Plan::around(character, order, focus.weapon))
}

/// Makes a fighter's plan stand, or else its likely turn. If it is up, it plays that turn now.
pub fn keep(call: &mut Call, who: Id<Character>) -> CallResult {
    let plan = call.campaign().plan_to_keep(who);
    let can_play_now =
        call.campaign().turn_of(who).is_some() && call.campaign().likely_turn(who).is_some();
    if !can_play_now || !plan.choices.is_empty() {
        return leave(call, plan);
    }
    call.play.set_plan(plan)?;
    call.play.play_likely_turn(who)?;
    call.done_as(who)
}

/// Takes as the plan what was typed out of turn.
pub fn adopt(call: &mut Call, prompt: Id<Prompt>) -> CallResult {
    let PrivateQuestion::Plan(plan) = call.play.take_private_question(prompt)? else {
        return Err(Refusal::Stale.into());
    };
    ensure(call.may_play(plan.who), || Refusal::NotYourButton)?;
    call.follow(plan.who)?;
    let who = plan.who;
    leave(call, plan)?;
    let mut card = Card::titled(say!(call.language(), "plan-left"));
    card.lines.extend(call.campaign().plan_of(who).into_iter().flat_map(|it| call.view().plan(it)));
    call.private_note = Some(card);
    Ok(Answer::Done)
}

fn drop_plan(call: &mut Call) -> CallResult {
    call.play.drop_plan(call.actor()?)?;
    call.done()
}

fn resume(call: &mut Call) -> CallResult {
    call.play.resume_plan(call.actor()?)?;
    call.done()
}
