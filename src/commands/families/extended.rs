//! `/extended`: tests that take several rolls, kept between posts.

use super::roll::{helpers, test_request};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{AS, DIFFICULTY, FORCE, HELPER, HELPER2, MODIFIER, SAY, WHAT},
        declaration::{Command, Family},
        names::{Named, pick},
        opt::{Number, Opt, Source, Text},
    },
    game::{Category, ExtendedTest, GameResult, Id, Refusal},
    text_input,
};

const EXTENDED: Family = Family::new(
    ("extended", "prolongada"),
    ("Tests that take several rolls", "Tareas que llevan varias tiradas"),
);
const WHICH: Opt<Text> = Opt::name(
    ("name", "nombre"),
    ("Which, if there are several", "Cuál, si hay varias"),
    Source::ExtendedTests,
);
const SUCCESSES: Opt<Number> =
    Opt::number(("successes", "éxitos"), ("How many are needed", "Cuántos hacen falta"), 1, 100);
const ATTEMPTS: Opt<Number> = Opt::number(
    ("attempts", "intentos"),
    (
        "How many are allowed; any number if left out",
        "Cuántos se permiten; sin límite si no lo dices",
    ),
    1,
    100,
);
const NAME: Opt<Text> =
    Opt::text(("name", "nombre"), ("What the task is", "De qué tarea se trata"), 60);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("roll", "tirar"),
        ("Make one attempt", "Haz un intento"),
        &[
            WHICH.optional(),
            MODIFIER.optional(),
            HELPER.optional(),
            HELPER2.optional(),
            SAY.optional(),
            AS.optional(),
            FORCE.optional(),
        ],
        roll,
    )
    .of(&EXTENDED),
    Command::new(
        ("show", "ver"),
        ("See how far each has got", "Mira cómo va cada una"),
        &[],
        |call| Ok(Answer::Private(call.view().extended_tests())),
    )
    .of(&EXTENDED),
    Command::new(
        ("start", "iniciar"),
        ("Set an extended test", "Plantea una tirada prolongada"),
        &[
            WHAT.required(),
            SUCCESSES.required(),
            ATTEMPTS.optional(),
            NAME.optional(),
            DIFFICULTY.optional(),
            SAY.optional(),
        ],
        start,
    )
    .of(&EXTENDED)
    .for_gm(),
    Command::new(
        ("drop", "anular"),
        ("Call an extended test off", "Anula una tirada prolongada"),
        &[WHICH.optional()],
        call_off,
    )
    .of(&EXTENDED)
    .for_gm(),
];

/// Finds the extended test that `name` means, or the only one that is open.
fn which(call: &Call) -> GameResult<Id<ExtendedTest>> {
    let tests = || call.campaign().extended_tests_here();
    match (call.get(WHICH), &Vec::from_iter(tests().filter(|test| !test.is_over()))[..]) {
        (None, [only]) => Ok(only.id),
        (None, []) => Err(Refusal::NothingWaiting),
        _ => {
            let named = tests().map(|test| Named::as_written(test.id, &test.name));
            pick(Category::OpenTest, call.need(WHICH)?, named.collect())
        }
    }
}

fn roll(call: &mut Call) -> CallResult {
    let who = call.actor()?;
    call.play.roll_extended_test(
        which(call)?,
        who,
        call.get(MODIFIER).unwrap_or(0),
        helpers(call)?,
    )?;
    call.done()
}

fn start(call: &mut Call) -> CallResult {
    let request = test_request(call, None)?;
    let name = match call.get(NAME) {
        Some(name) => text_input::tidy(name),
        None => request.name().get(call.campaign().settings.language).to_owned(),
    };
    call.keep_in_private_thread()?;
    call.play.start_extended_test(name, request, call.need(SUCCESSES)?, call.get(ATTEMPTS))?;
    call.done()
}

fn call_off(call: &mut Call) -> CallResult {
    call.play.drop_extended_test(which(call)?)?;
    call.done()
}
