//! Buttons and forms. A press is accepted only if the game still offers what its button says.

use super::{
    call::{Answer, Call, CallResult},
    declaration::Command,
    families::{
        ask, career, creation, encounter, fortune, history, import, map, menu, plan, speech,
        whisper,
    },
    place,
};
use crate::{
    game::{
        Confirmation, FateUse, Focus, GameResult, Id, Offer, Plan, PrivateQuestion, Prompt,
        Question, Refusal, Response, Speaker, TurnEnd, ensure,
    },
    ui::{
        card::Card,
        request::Form,
        route::{Destination, PageKind, Route},
        texts::say,
    },
};

pub const COMMANDS: &[Command] = &[Command::new(
    ("confirm", "confirmar"),
    (
        "Say yes to the last thing that the bot asked you, as its button would",
        "Di que sí a lo último que te ha preguntado el bot, como con su botón",
    ),
    &[],
    confirm_latest,
)
.for_anybody()];

fn confirm_latest(call: &mut Call) -> CallResult {
    let campaign = call.campaign();
    let own = campaign.prompts.iter().rev().filter(|prompt| prompt.is_private_to(call.me));
    let offer = own
        .flat_map(|prompt| campaign.offers(prompt.id.0, Focus::default()))
        .find(|offer| matches!(offer.response, Response::Confirm | Response::Save))
        .ok_or(Refusal::NothingWaiting)?;
    respond(call, offer)
}

/// Reads an id. One from another campaign is refused as stale.
fn destination(call: &Call, id: &str) -> GameResult<Destination> {
    let route: Route = id.parse()?;
    ensure(route.campaign == call.campaign().id, || Refusal::Stale)?;
    Ok(route.to)
}

/// Takes the text of a paste box.
pub fn submit(call: &mut Call, id: &str, text: &str) -> CallResult {
    let prompt = match destination(call, id)? {
        Destination::Form(prompt) => prompt,
        Destination::Panel(page) => return menu::submit(call, page, text),
        Destination::Creation(prompt, choice) => {
            return creation::choose(call, prompt, choice, Some(text));
        }
        _ => return Err(Refusal::Stale.into()),
    };
    match call.play.take_private_question(prompt)? {
        PrivateQuestion::Paste { import, .. } => import::read(call, import, text.as_bytes()),
        PrivateQuestion::MapText { name } if call.is_gm() => map::from_text(call, name, text),
        PrivateQuestion::Speech { name } => speech::send(call, Speaker::Named(name), text),
        PrivateQuestion::Whisper { to, calls_gm } => whisper::send(call, &to, calls_gm, text),
        _ => Err(Refusal::Stale.into()),
    }
}

/// Does what a button or a menu's entry says.
pub fn press(call: &mut Call, id: &str) -> CallResult {
    let destination = destination(call, id)?;
    // Whoever was asked something in private may answer it, welcome or not.
    let is_own_question = matches!(destination, Destination::Offer { number, .. }
        if call.campaign().prompts.get(Id::new(number)).is_some_and(|it| it.is_private_to(call.me)));
    if !is_own_question && !matches!(destination, Destination::Creation(..)) {
        place::ensure_welcome(&call.context)?;
    }
    call.replaces = is_own_question || matches!(destination, Destination::LogPage { .. });
    match destination {
        Destination::Offer { number, focus, response } => {
            if let Some(scene) = call.campaign().scene_offering(number) {
                call.follow_to(scene)?;
            }
            let mut offers = call.campaign().offers(number, focus).into_iter();
            let offer = offers.find(|offer| offer.focus == focus && offer.response == response);
            let offer = offer.ok_or_else(|| why_not_offered(call, number))?;
            ensure(offer.who.is_none_or(|who| call.may_play(who)), || Refusal::NotYourButton)?;
            call.pressed_for = offer.who;
            respond(call, offer)
        }
        Destination::LogPage { page, character, .. } => history::page(call, character, page),
        Destination::Whisper(place) => whisper::read(call, place),
        Destination::Working(number) => history::working(call, number),
        Destination::Panel(page) => menu::open(call, page),
        Destination::Creation(prompt, choice) => creation::choose(call, prompt, choice, None),
        Destination::Form(_) => Err(Refusal::Stale.into()),
    }
}

/// Explains a button that is no longer offered. Only the caller's own Luck has a reason to give.
fn why_not_offered(call: &Call, number: u32) -> Refusal {
    let campaign = call.campaign();
    let offer = campaign.prompts.get(Id::new(number)).and_then(Prompt::luck_offer);
    let own = offer.filter(|offer| call.may_play(offer.who));
    own.and_then(|offer| campaign.check_luck_offer(offer).err()).unwrap_or(Refusal::Stale)
}

fn respond(call: &mut Call, offer: Offer) -> CallResult {
    let prompt = Id::new(offer.number);
    let who = || offer.who.ok_or(Refusal::Stale);
    match offer.response {
        Response::Luck => call.play.spend_luck_on(prompt)?,
        Response::Defend(defence) => call.play.answer_hit(prompt, defence)?,
        Response::Survive => return fortune::confirm_survival(call, who()?),
        Response::Die => return fortune::confirm_death(call, who()?),

        Response::Act(choice) => {
            let campaign = call.campaign();
            let order = campaign.order_for(campaign.character(who()?)?, choice, offer.focus);
            call.play.act(who()?, order.ok_or(Refusal::Stale)?, TurnEnd::WhenSpent)?;
            return call.done_as(who()?);
        }
        Response::PlayLikely => {
            call.play.play_likely_turn(who()?)?;
            return call.done_as(who()?);
        }
        Response::Plan(choice) => return plan::of_choice(call, who()?, choice, offer.focus),
        Response::PlanLikely => return plan::leave(call, Plan::likely(who()?)),
        Response::KeepPlan => return plan::keep(call, who()?),
        Response::AdoptPlan => return plan::adopt(call, prompt),
        Response::NextRound => {
            ensure(call.has_seat(), || Refusal::NotYourButton)?;
            call.play.release_round()?;
        }
        Response::EndFight | Response::ClearFight if !call.is_gm() => {
            return Err(Refusal::GmOnly.into());
        }
        Response::EndFight => call.play.end_fight()?,
        Response::ClearFight => call.play.end_fight_and_clear()?,
        Response::StartEncounter => return encounter::start(call, prompt),
        Response::ExtraAction => call.play.buy_half_action(who()?)?,
        Response::ResumePlan => call.play.resume_plan(who()?)?,
        Response::EndTurn => {
            call.play.end_turn(who()?)?;
            return call.done_as(who()?);
        }
        Response::ShowTurn => return menu::open(call, PageKind::Menu.of(offer.who)),
        Response::ChooseTarget => {
            call.play.choose_target(who()?, offer.focus.target.ok_or(Refusal::Stale)?)?;
            return menu::redraw(call, PageKind::Menu.of(offer.who));
        }
        Response::ChooseWeapon => {
            call.play.choose_weapon(who()?, offer.focus.weapon)?;
            return menu::redraw(call, PageKind::Menu.of(offer.who));
        }
        Response::Roll => return ask::roll_own(call, prompt),
        Response::Help(whom) => return ask::help(call, prompt, whom),
        Response::RollTheRest => return ask::roll_the_rest(call, prompt),
        Response::CallOff => return ask::cancel(call, prompt),
        Response::Attempt => {
            let test =
                call.campaign().extended_test_with_button(offer.number).ok_or(Refusal::Stale)?;
            call.play.roll_extended_test(test.id, call.actor()?, 0, Vec::new())?;
        }

        Response::Admit | Response::TurnAway => {
            ensure(call.is_gm(), || Refusal::GmOnly)?;
            let applicant = call.campaign().applicants().find(|(_, id, _)| *id == prompt);
            let (member, ..) = applicant.ok_or(Refusal::Stale)?;
            if offer.response == Response::Admit {
                call.play.admit(member)?;
            } else {
                call.play.turn_away(member)?;
            }
        }

        Response::Correct => return reopen_paste(call, prompt),
        Response::Confirm | Response::Save => return go_ahead(call, prompt),
        Response::Cancel => {
            call.play.take_private_question(prompt)?;
            return Ok(Answer::Saved(Card::titled(say!(call.language(), "called-off"))));
        }
    }
    Ok(Answer::Done)
}

fn reopen_paste(call: &Call, prompt: Id<Prompt>) -> CallResult {
    match call.campaign().prompts.get(prompt).map(|prompt| &prompt.question) {
        Some(Question::Private(member, PrivateQuestion::Paste { text, .. }))
            if *member == call.me =>
        {
            let form = call.form(Destination::Form(prompt), "sheet-box");
            Ok(Answer::Form(Form { text: text.clone(), ..form }))
        }
        _ => Err(Refusal::NotYourButton.into()),
    }
}

/// Does what the caller has said yes to. Days may have passed, so their right to it is checked again.
fn go_ahead(call: &mut Call, prompt: Id<Prompt>) -> CallResult {
    use Confirmation::*;
    let confirmation = match call.play.take_private_question(prompt)? {
        PrivateQuestion::Confirm(confirmation) => confirmation,
        PrivateQuestion::Paste { import, sheets, .. } => {
            return import::save(call, &import, sheets);
        }
        _ => return Err(Refusal::Stale.into()),
    };
    let is_allowed = match confirmation {
        FateHeal(who) | FateSurvive(who) | Die(who) | Career { who, .. } => call.may_play(who),
        Undo(_)
        | DeleteCharacter(_)
        | DeleteCharacters(_)
        | Bar(_)
        | ShowMap { .. }
        | PassTime { .. } => call.is_gm(),
        DeleteCampaign => call.is_head_gm(),
        Forget => true,
    };
    ensure(is_allowed, || Refusal::NotYourButton)?;
    match confirmation {
        FateHeal(who) | FateSurvive(who) | Die(who) => {
            call.pressed_for = Some(who);
            call.follow(who)?;
        }
        ShowMap { scene, .. } | PassTime { scene, .. } => call.follow_to(scene)?,
        _ => {}
    }
    match confirmation {
        Career { who, key, cost } => return career::change(call, who, &key, cost),
        Bar(member) => call.play.bar(member)?,
        PassTime { days, .. } => call.play.tend_and_pass_time(days)?,
        ShowMap { map, .. } => call.play.show_map(map)?,
        FateHeal(who) => call.play.use_fate(who, FateUse::Heal)?,
        FateSurvive(who) => call.play.use_fate(who, FateUse::Survive)?,
        Die(who) => call.play.accept_death(who)?,
        DeleteCharacter(who) => call.play.delete_characters(&[who])?,
        DeleteCharacters(group) => call.play.delete_characters(&group)?,
        Forget => call.play.forget(call.me)?,
        Undo(place) => return history::undo_confirmed(call, place),
        DeleteCampaign => {
            call.play.delete_campaign();
            return Ok(Answer::Saved(Card::titled(say!(call.language(), "campaign-deleted"))));
        }
    }
    Ok(Answer::Done)
}
