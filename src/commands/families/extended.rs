//! `/extended`: tests that take several rolls, kept between posts.

use super::{
    AS, DIFFICULTY, FORCE, HELPER, HELPER2, MODIFIER, SAY, WHAT,
    roll::{helpers, trial},
};
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Command, Family, Opt, Source},
        names::{Named, pick},
    },
    game::{
        Id, Refusal, Ruled, What,
        refusal::{Sought, ensure},
        trial::Task,
    },
    typed,
    view::{
        card::{Card, Style},
        lens::dotted,
        text::say,
    },
};

const EXTENDED: Family = Family::new(
    ("extended", "prolongada"),
    ("Tests that take several rolls", "Tareas que llevan varias tiradas"),
);
const WHICH: Opt = Opt::name(
    ("name", "nombre"),
    ("Which, if there are several", "Cuál, si hay varias"),
    Source::Tasks,
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("roll", "tirar"),
        ("Make one attempt", "Haz un intento"),
        &[WHICH, MODIFIER, HELPER, HELPER2, SAY, AS, FORCE],
        roll,
    )
    .of(&EXTENDED),
    Command::new(("show", "ver"), ("See how far each has got", "Mira cómo va cada una"), &[], show)
        .of(&EXTENDED),
    Command::new(
        ("start", "iniciar"),
        ("Set an extended test", "Plantea una tirada prolongada"),
        &[
            WHAT.required(),
            Opt::number(
                ("successes", "éxitos"),
                ("How many are needed", "Cuántos hacen falta"),
                1,
                100,
            )
            .required(),
            Opt::number(
                ("attempts", "intentos"),
                (
                    "How many are allowed; any number if left out",
                    "Cuántos se permiten; sin límite si no lo dices",
                ),
                1,
                100,
            ),
            Opt::text(("name", "nombre"), ("What the task is", "De qué tarea se trata"), 60),
            DIFFICULTY,
            SAY,
        ],
        start,
    )
    .of(&EXTENDED)
    .for_gm(),
    Command::new(
        ("drop", "anular"),
        ("Call an extended test off", "Anula una tirada prolongada"),
        &[WHICH],
        call_off,
    )
    .of(&EXTENDED)
    .for_gm(),
];

fn which(call: &Call) -> Ruled<Id<Task>> {
    let tasks = &call.table().tasks;
    match (call.options().text("name"), &tasks.ids(|task| !task.is_over())[..]) {
        (Some(name), _) => pick(
            Sought::Task,
            name,
            tasks.iter().map(|task| Named::as_written(task.id, &task.name)).collect(),
        ),
        (None, [only]) => Ok(*only),
        (None, []) => Err(Refusal::NothingWaiting),
        (None, _) => Err(call.options().missing("name")),
    }
}

fn roll(call: &mut Call) -> Answered {
    let who = call.actor()?;
    call.conceal_if(call.play.is_hidden(who));
    call.play.work_on(which(call)?, who, call.options().amount("modifier"), helpers(call)?)?;
    call.done()
}

fn start(call: &mut Call) -> Answered {
    let (trial, needed, attempts) =
        (trial(call, None)?, call.options().amount("successes"), call.options().number("attempts"));
    ensure(attempts.is_none_or(|attempts| attempts >= needed), || Refusal::TooFewAttempts)?;
    let name = call.options().text("name").map_or_else(
        || trial.subject.name().get(call.table().settings.language).to_owned(),
        typed::tidy,
    );
    call.play.set_task(name, trial, needed, attempts)?;
    call.done()
}

fn call_off(call: &mut Call) -> Answered {
    let id = which(call)?;
    let task = call.play.table.tasks.take(id).ok_or(Refusal::Gone)?;
    call.play.announce(What::TaskDropped { name: task.name });
    call.done()
}

fn show(call: &mut Call) -> Answered {
    let lens = call.lens();
    let mut card = Card::titled(EXTENDED.about.get(lens.language));
    for task in lens.table.tasks.iter().filter(|task| !task.is_over()) {
        card.add(
            Style::Plain,
            dotted([
                lens.language.term("event", &task.progress()),
                task.trial.subject.name().get(lens.language).to_owned(),
            ]),
        );
        card.buttons.extend(lens.prompt_buttons(task.button));
    }
    if card.lines.is_empty() {
        card.add(Style::Plain, say!(lens.language, "refusal-nothing-waiting"));
    }
    Ok(Answer::Shown(card))
}
