//! `/odds`: exact chances, before anything is rolled.

use super::{
    attack::{ATTACK, TECHNIQUE, aimed_order},
    roll::{AGAINST, opposed_request, test_request},
};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{AS, DIFFICULTY, FOE, HELPER, HELPER2, MODIFIER, WEAPON, WHAT},
        declaration::{Command, Family},
    },
    game::{Refusal, ensure},
    rules::Action,
};

const ODDS: Family = Family::new(
    ("odds", "probabilidad"),
    ("The exact chance of a roll", "La probabilidad exacta de una tirada"),
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("test", "tirada"),
        ("Your chance of passing a test", "Tu probabilidad de superar una tirada"),
        &[
            WHAT.required(),
            DIFFICULTY.optional(),
            MODIFIER.optional(),
            HELPER.optional(),
            HELPER2.optional(),
            AS.optional(),
        ],
        test,
    )
    .of(&ODDS),
    Command::new(
        ("opposed", "enfrentada"),
        (
            "Your chance of winning an opposed test",
            "Tu probabilidad de ganar una tirada enfrentada",
        ),
        &[WHAT.required(), FOE.required(), AGAINST.optional(), MODIFIER.optional(), AS.optional()],
        opposed,
    )
    .of(&ODDS),
    Command::new(
        ("attack", "atacar"),
        (
            "Your chance of wounding, with each kind of attack",
            "Tu probabilidad de herir, con cada tipo de ataque",
        ),
        &[
            FOE.optional(),
            WEAPON.optional(),
            ATTACK.optional(),
            MODIFIER.optional(),
            TECHNIQUE.optional(),
            AS.optional(),
        ],
        attack,
    )
    .of(&ODDS),
];

fn test(call: &mut Call) -> CallResult {
    let who = call.actor_in_any_scene()?;
    Ok(Answer::Private(call.view().odds_of_test(who, &test_request(call, Some(who))?)?))
}

fn opposed(call: &mut Call) -> CallResult {
    let who = call.actor()?;
    let request = opposed_request(call, who)?;
    ensure(request.others.is_empty(), || Refusal::OneTarget)?;
    Ok(Answer::Private(call.view().odds_of_opposed(who, &request)?))
}

fn attack(call: &mut Call) -> CallResult {
    let who = call.actor()?;
    let action = call.get(ATTACK);
    let order = aimed_order(call, who, action.unwrap_or(Action::Standard))?;
    Ok(Answer::Private(call.view().odds_of_attack(who, &order, action)?))
}
