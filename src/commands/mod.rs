//! The commands, and what button presses do.
//!
//! A handler reads its options, checks that the caller may do this, and calls one method of the
//! game or shows one screen. It does no I/O.

mod calendar;
mod call;
mod common;
mod context;
pub mod declaration;
pub mod exchange;
mod families;
mod follow_up;
mod groups;
mod names;
pub mod opt;
mod options;
mod outcome;
mod place;
mod press;
mod read;
mod shortcuts;
mod suggest;
#[cfg(test)]
mod tests;
mod zones;

use jiff::Timestamp;

pub use self::suggest::suggest;
use self::{
    call::{Answer, Call, CallResult},
    common::AS,
    context::{Context, HandlerError},
    declaration::{Command, Handler},
    exchange::{Halt, Outcome, Snapshot},
    opt::OptSpec,
    options::Options,
    shortcuts::Meaning,
};
use crate::{
    game::{Campaign, GameResult, Id, Member, Play, Refusal, Scene, ensure},
    rules::Dice,
    ui::request::{Input, Reply, Request},
};

/// Lists every command, with each family's together.
pub fn all() -> impl Iterator<Item = &'static Command> {
    families::ALL.iter().copied().flatten()
}

fn find(path: &str) -> GameResult<&'static Command> {
    all().find(|command| command.has_path(path)).ok_or(Refusal::UnknownCommand)
}

/// Whether a request is sure to take no time. In a fight, any action may set off a whole round.
pub fn is_quick(input: &Input, campaign: Option<&Campaign>) -> bool {
    matches!(input, Input::Command { path, .. } if find(path).is_ok_and(|it| it.is_quick))
        && campaign.is_none_or(|it| it.fights.len() == 0)
}

/// Answers a request. It has no side effects, so it can be run again after a `Halt::Needs`.
pub fn run(
    request: &Request,
    snapshot: Snapshot<'_>,
    dice: &mut dyn Dice,
) -> Result<Outcome, Halt> {
    let here = place::seen_by_caller(request, snapshot.campaign);
    let snapshot = Snapshot { campaign: here.as_ref(), ..snapshot };
    let as_sent = Context::new(request, snapshot);
    let (page, meaning) = shortcuts::read(&as_sent);
    let result = match meaning {
        Meaning::Request(input) => {
            let request = Request { input, ..request.clone() };
            dispatch(
                Context {
                    is_by_button: as_sent.is_by_button,
                    panel_of: page.and_then(|page| page.who),
                    ..Context::new(&request, snapshot)
                },
                dice,
            )
        }
        Meaning::AsSent => dispatch(Context::new(request, snapshot), dice),
        Meaning::Box(form) => Ok(Outcome::of(Reply { form: Some(form), ..Reply::default() })),
    };
    follow_up::finish(&as_sent, page, result)
}

fn dispatch<'a>(mut context: Context<'a>, dice: &'a mut dyn Dice) -> Result<Outcome, HandlerError> {
    let (path, options) = match &context.request.input {
        Input::Press(id) => return call(context, &[], dice, |call| press::press(call, id)),
        Input::Form { id, text } => {
            place::ensure_in_scene(&context)?;
            return call(context, &[], dice, |call| press::submit(call, id, text));
        }
        Input::Command { path, options } => (path, options),
        Input::SheetIn { .. } => return Err(Refusal::UnknownCommand.into()),
    };
    let command = find(path)?;
    if let (None, Some(handler)) = (context.snapshot.campaign, command.without_campaign) {
        context.options = Options::read(command.options, options)?;
        return handler(&context, dice);
    }
    if command.gm_only {
        context.campaign()?;
        ensure(context.is_gm(), || Refusal::GmOnly)?;
    }
    if command.is_guarded() {
        place::ensure_welcome(&context)?;
    }
    context.options = Options::read(command.options, options)?;
    match command.handler {
        Handler::Anywhere(handler) => handler(&context),
        Handler::InCampaign(handler) => call(context, command.options, dice, |call| {
            if call.context.is_by_button && !command.gm_only {
                call.pressed_for = call.character(AS).ok().flatten();
            }
            handler(call)
        }),
    }
}

fn call<'a>(
    context: Context<'a>,
    options: &[OptSpec],
    dice: &'a mut dyn Dice,
    handler: impl FnOnce(&mut Call<'a>) -> CallResult,
) -> Result<Outcome, HandlerError> {
    let mut call = Call::new(context, dice)?;
    call.take_place(options);
    call.follow_panel()?;
    let answer = handler(&mut call)?;
    call.was_given_secret |= matches!(answer, Answer::Done) && call.names_unmet_npc(options);
    Ok(outcome::of_call(call, answer)?)
}

/// Runs the next timer that is due. Call it until `Campaign::next_due` is in the future.
pub fn tick(campaign: &Campaign, now: Timestamp, dice: &mut dyn Dice) -> Outcome {
    outcome::of_timer(campaign, Play::new(campaign, now, dice)).unwrap_or_else(|refusal| {
        tracing::error!(campaign = campaign.id, ?refusal, "a timer was refused");
        Outcome::default()
    })
}

/// Notes that a member has sent an ordinary message in a scene. `None` if the game cannot go on.
pub fn hear(
    campaign: &Campaign,
    channel: &str,
    (scene, member): (Id<Scene>, Id<Member>),
    now: Timestamp,
    dice: &mut dyn Dice,
) -> Option<Outcome> {
    let mut play = Play::new(&campaign.seen_from(scene), now, dice);
    play.note_message(member, channel);
    outcome::without_caller(campaign, play, &[]).ok()
}
