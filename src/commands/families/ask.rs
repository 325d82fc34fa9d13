//! `/ask`: a test for some or all of the party.

use super::{
    AS, DIFFICULTY, MODIFIER, SAY, SECRET, TARGET, WHAT, WHO_OR_PARTY,
    roll::{PERIL, trial},
};
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Command, Family},
    },
    game::{
        Character, Id, Refusal, Ruled,
        muster::Muster,
        offer::{self, Focus},
        prompt::Prompt,
        refusal::ensure,
    },
    view::{card::Card, text::say},
};

const ASK: Family = Family::new(
    ("ask", "pedir"),
    ("Tests that the GM asks of the party", "Tiradas que el DJ pide al grupo"),
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("test", "tirada"),
        (
            "Ask for a test; a blind one is rolled at once",
            "Pide una tirada; a ciegas se tira en el acto",
        ),
        &[WHAT.required(), WHO_OR_PARTY, DIFFICULTY, MODIFIER, SECRET, PERIL, SAY],
        ask,
    )
    .of(&ASK)
    .for_gm(),
    Command::new(
        ("finish", "cerrar"),
        ("Roll for whoever is missing, and sum up", "Tira por los que faltan y haz el resumen"),
        &[],
        |call| roll_the_rest(call, oldest(call, |_| true)?),
    )
    .of(&ASK)
    .for_gm(),
    Command::new(
        ("roll", "tirar"),
        ("Roll the test that you were asked for", "Haz la tirada que te han pedido"),
        &[AS],
        |call| {
            roll_own(
                call,
                oldest(call, |muster| muster.unrolled().any(|seat| is_own(call, seat.who)))?,
            )
        },
    )
    .of(&ASK),
    Command::new(
        ("help", "ayudar"),
        (
            "Help somebody with the test that they were asked for",
            "Ayuda a alguien con la tirada que le han pedido",
        ),
        &[TARGET.required(), AS],
        |call| {
            let whom = call.target()?;
            help(
                call,
                oldest(call, |muster| muster.unrolled().any(|seat| seat.who == whom))?,
                Some(whom),
            )
        },
    )
    .of(&ASK),
];

fn oldest(call: &Call, fits: impl Fn(&Muster) -> bool) -> Ruled<Id<Prompt>> {
    let table = call.table();
    table
        .prompts
        .iter()
        .map(|prompt| prompt.id)
        .find(|&id| table.muster(id).is_ok_and(&fits))
        .ok_or(Refusal::NothingWaiting)
}

fn is_own(call: &Call, who: Id<Character>) -> bool {
    match call.options().has("as") {
        true => call.actor() == Ok(who),
        false => call
            .table()
            .character(who)
            .is_ok_and(|character| call.table().plays(call.me, character)),
    }
}

fn ask(call: &mut Call) -> Answered {
    let (everyone, secret) = (call.group_or_party("who")?, call.options().text("secret"));
    let is_blind = secret == Some("blind") || everyone.iter().any(|&who| call.play.is_hidden(who));
    call.conceal_if(is_blind);
    let prompt =
        call.play.muster(&everyone, trial(call, None)?, secret == Some("gm") && !is_blind)?;
    if is_blind {
        call.play.answer_muster(prompt, |_| true)?;
    }
    call.done()
}

pub fn roll_own(call: &mut Call, prompt: Id<Prompt>) -> Answered {
    let own: Vec<_> = call
        .table()
        .muster(prompt)?
        .unrolled()
        .map(|seat| seat.who)
        .filter(|&who| is_own(call, who))
        .collect();
    ensure(!own.is_empty(), || Refusal::NotAsked)?;
    call.play.answer_muster(prompt, |who| own.contains(&who))?;
    Ok(Answer::Done)
}

pub fn roll_the_rest(call: &mut Call, prompt: Id<Prompt>) -> Answered {
    ensure(call.is_gm(), || Refusal::GmOnly)?;
    call.play.answer_muster(prompt, |_| true)?;
    Ok(Answer::Done)
}

/// With nobody named it asks whom, unless there is only one answer.
pub fn help(call: &mut Call, prompt: Id<Prompt>, whom: Option<Id<Character>>) -> Answered {
    let helper = call.actor()?;
    let others: Vec<_> = call
        .table()
        .muster(prompt)?
        .unrolled()
        .map(|seat| seat.who)
        .filter(|&who| who != helper)
        .collect();
    if let Some(whom) =
        whom.or((others.len() <= 1).then(|| others.first().copied().unwrap_or(helper)))
    {
        call.play.help_in(prompt, helper, whom)?;
        return Ok(Answer::Done);
    }
    let (lens, offers) = (call.lens(), call.table().offers(prompt.0, Focus::default()));
    let offers = offers
        .iter()
        .filter(|offer| matches!(offer.answer, offer::Answer::Help(Some(whom)) if whom != helper));
    let mut card = Card {
        buttons: offers.map(|offer| lens.button(offer)).collect(),
        ..Card::titled(say!(lens.language, "help-whom"))
    };
    lens.fit(&mut card);
    Ok(Answer::Shown(card))
}
