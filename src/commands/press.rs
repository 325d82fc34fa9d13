//! Buttons and forms. A click is honoured only if its button would be drawn again now.

use super::{
    call::{Answer as Reply, Answered, Call},
    declaration::Command,
    exchange::Input,
    families::{ask, campaign_data, fortune, history, import, map, people},
};
use crate::{
    game::{
        Character, Id, Refusal, Ruled,
        event::FateUse,
        journal::Deed,
        offer::{Answer, Focus, Offer},
        prompt::{Aside, Grave, Prompt, Question},
        refusal::ensure,
    },
    view::{buttons::Address, card::Card, text::say},
};

fn address<'a>(call: &Call<'a>) -> Ruled<Address<'a>> {
    let (Input::Press(id) | Input::Form { id, .. }) = &call.visit.request.input else {
        return Err(Refusal::Stale);
    };
    Address::read(id).filter(|address| address.campaign == call.table().id).ok_or(Refusal::Stale)
}

/// The caller's own aside, which answering uses up.
fn take_aside(call: &mut Call, prompt: Id<Prompt>) -> Ruled<Aside> {
    match call.play.table.prompts.take(prompt).map(|prompt| prompt.question) {
        Some(Question::Aside(member, aside)) if member == call.me => Ok(aside),
        Some(_) => Err(Refusal::NotYourButton),
        None => Err(Refusal::Stale),
    }
}

pub const COMMANDS: &[Command] = &[Command::new(
    ("confirm", "confirmar"),
    (
        "Say yes to the last thing that the bot asked you, as its button would",
        "Di que sí a lo último que te ha preguntado el bot, como con su botón",
    ),
    &[],
    say_yes,
)];

fn say_yes(call: &mut Call) -> Answered {
    let asides = call.table().prompts.iter().rev().filter(|prompt| prompt.is_aside_to(call.me));
    let offers: Vec<_> =
        asides.flat_map(|prompt| call.table().offers(prompt.id.0, Focus::default())).collect();
    let offer = offers
        .into_iter()
        .find(|offer| matches!(offer.answer, Answer::Confirm | Answer::Save))
        .ok_or(Refusal::NothingWaiting)?;
    for_anybody(call, offer)
}

pub fn submit(call: &mut Call) -> Answered {
    let Input::Form { text, .. } = &call.visit.request.input else {
        return Err(Refusal::Stale.into());
    };
    match take_aside(call, Id::new(address(call)?.prompt))? {
        Aside::Paste { import, .. } => import::read(call, import, text.as_bytes()),
        Aside::MapText { name } if call.is_gm() => map::from_text(call, name, text),
        _ => Err(Refusal::Stale.into()),
    }
}

pub fn press(call: &mut Call) -> Answered {
    let address = address(call)?;
    if address.prompt == 0 {
        return history::turn_page(call, &address);
    }
    let (id, offers) = (address.to_string(), call.table().offers(address.prompt, address.focus));
    let Some(offer) = offers.into_iter().find(|offer| call.lens().button(offer).id == id) else {
        let retry = call
            .table()
            .prompts
            .get(Id::new(address.prompt))
            .and_then(Prompt::retry)
            .filter(|retry| call.may_play(retry.who));
        retry.map_or(Ok(()), |retry| call.table().check_retry(retry))?;
        return Err(Refusal::Stale.into());
    };
    ensure(offer.who.is_none_or(|who| call.may_play(who)), || Refusal::NotYourButton)?;
    match offer.who {
        Some(who) => for_character(call, who, offer),
        None => for_anybody(call, offer),
    }
}

fn for_character(call: &mut Call, who: Id<Character>, offer: Offer) -> Answered {
    let prompt = Id::new(offer.prompt);
    match offer.answer {
        Answer::Luck => call.play.retry(prompt)?,
        Answer::Defend(defence) => call.play.answer_blow(prompt, defence)?,
        Answer::Survive => return fortune::ask_first(call, Grave::FateSurvive(who)),
        Answer::Die => return fortune::ask_first(call, Grave::Die(who)),
        Answer::Do(order) => call.play.act(who, Deed::Order { order: *order, ends_turn: false })?,
        Answer::ExtraAction => call.play.buy_action(who)?,
        Answer::RunPlan => call.play.resume_plan(who)?,
        Answer::End => call.play.end_turn(who)?,
        _ => {
            let (lens, character) = (call.lens(), call.table().character(who)?);
            let mut card = Card::titled(say!(lens.language, "options-of", who = character.name()));
            card.lines.extend(lens.at_a_glance(character));
            lens.add_turn(&mut card, who, Some(offer.focus));
            return Ok(Reply::Shown(card));
        }
    }
    Ok(Reply::Done)
}

fn for_anybody(call: &mut Call, offer: Offer) -> Answered {
    let prompt = Id::new(offer.prompt);
    match offer.answer {
        Answer::Roll => ask::roll_own(call, prompt),
        Answer::Help(whom) => ask::help(call, prompt, whom),
        Answer::RollTheRest => ask::roll_the_rest(call, prompt),
        Answer::Work(task) => {
            call.play.work_on(task, call.actor()?, 0, Vec::new())?;
            Ok(Reply::Done)
        }
        Answer::Correct => match call.table().prompts.get(prompt).map(|prompt| &prompt.question) {
            Some(Question::Aside(member, Aside::Paste { text, .. })) if *member == call.me => {
                call.form(prompt, "sheet-box", text.clone())
            }
            _ => Err(Refusal::NotYourButton.into()),
        },
        answer => match (answer, take_aside(call, prompt)?) {
            (Answer::Save, Aside::Paste { import, sheets, .. }) => {
                import::save(call, &import, sheets)
            }
            (Answer::Confirm, Aside::Confirm(grave)) => go_ahead(call, grave),
            _ => Ok(Reply::Noted(Card::titled(say!(call.language(), "called-off")))),
        },
    }
}

/// Days may have passed since it was asked, so the caller's right to it is checked again.
fn go_ahead(call: &mut Call, grave: Grave) -> Answered {
    let is_allowed = match grave {
        Grave::FateHeal(who) | Grave::FateSurvive(who) | Grave::Die(who) => call.may_play(who),
        Grave::Undo(_) | Grave::DeleteCharacter(_) => call.is_gm(),
        Grave::DeleteCampaign => call.is_head_gm(),
        Grave::Forget => true,
    };
    ensure(is_allowed, || Refusal::NotYourButton)?;
    match grave {
        Grave::FateHeal(who) => call.play.use_fate(who, FateUse::Heal)?,
        Grave::FateSurvive(who) => call.play.use_fate(who, FateUse::Survive)?,
        Grave::Die(who) => call.play.accept_death(who)?,
        Grave::DeleteCharacter(who) => call.play.remove_character(who)?,
        Grave::Undo(place) => return history::take_back(call, place),
        Grave::DeleteCampaign => return campaign_data::erase(call),
        Grave::Forget => return people::erase(call),
    }
    Ok(Reply::Done)
}
