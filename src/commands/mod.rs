//! One declaration and one handler for each command, in a file for each family.

mod calendar;
mod call;
mod cards;
pub mod declaration;
pub mod exchange;
mod families;
mod names;
mod options;
mod press;
mod suggest;
#[cfg(test)]
mod tests;
mod visit;
mod zones;

use jiff::Timestamp;

pub use self::suggest::suggest;
use self::{
    call::{Call, Stop},
    declaration::{Command, Handler},
    exchange::{Halt, Input, Outcome, Request, Setting},
    options::Options,
    visit::Visit,
};
pub use crate::view::facts::{facts, state};
use crate::{
    game::{Play, Refusal, Table, journal::Reader, refusal::ensure},
    rules::Dice,
    view::{card::Button, lens::Lens},
};

/// Every command, with each family's together.
pub fn all() -> impl Iterator<Item = &'static Command> {
    families::ALL.iter().copied().flatten()
}

fn find(path: &str) -> Result<&'static Command, Refusal> {
    all().find(|command| command.has_path(path)).ok_or(Refusal::UnknownCommand)
}

/// Answers a request. It does no I/O, so it can be run again after a `Halt::Needs`.
pub fn run(request: &Request, setting: Setting<'_>, dice: &mut dyn Dice) -> Result<Outcome, Halt> {
    let visit = Visit::new(request, setting);
    let language = visit.language;
    dispatch(visit, dice).map_err(|stop| stop.halt(language))
}

fn dispatch<'a>(mut visit: Visit<'a>, dice: &'a mut dyn Dice) -> Result<Outcome, Stop> {
    let handler: fn(&mut Call) -> call::Answered = match &visit.request.input {
        Input::Press(_) => press::press,
        Input::Form { .. } => press::submit,
        Input::Command { path, options } => {
            let command = find(path)?;
            if command.gm_only {
                ensure(visit.table()?.reader(&visit.request.user.id) == Reader::Gm, || {
                    Refusal::GmOnly
                })?;
            }
            visit.options = Options::read(command, options)?;
            match command.handler {
                Handler::Anywhere(handler) => return handler(&visit),
                Handler::Seated(handler) => handler,
            }
        }
    };
    let mut call = Call::new(visit, dice)?;
    let answer = handler(&mut call)?;
    call.conclude(answer)
}

/// Does the next thing that is due. Call it until `next_due` is in the future.
pub fn tick(table: &Table, now: Timestamp, dice: &mut dyn Dice) -> Outcome {
    let mut play = Play::new(table, None, now, dice);
    match play.do_chores().and_then(|notices| play.settle().map(|()| notices)) {
        Ok(notices) => cards::of_timer(table, play, &notices),
        Err(refusal) => {
            tracing::error!(campaign = table.id, ?refusal, "a timer was refused");
            Outcome::default()
        }
    }
}

/// The buttons of everything that is still open, oldest first.
pub fn open_buttons(table: &Table) -> Vec<Button> {
    let lens = Lens { reader: Reader::Gm, ..Lens::public(table) };
    let asides = table.prompts.iter().filter(|prompt| prompt.is_aside()).map(|prompt| prompt.id.0);
    let others = asides
        .chain(table.tasks.iter().map(|task| task.button))
        .flat_map(|number| lens.prompt_buttons(number));
    lens.open_controls(|_| true).controls().cloned().chain(others).collect()
}
