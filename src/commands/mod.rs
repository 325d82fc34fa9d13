//! One declaration and one handler for each command, in a file for each family.

pub mod declaration;
pub mod exchange;

use jiff::Timestamp;

use self::{
    declaration::Command,
    exchange::{Halt, Outcome, Request, Setting, Suggestion},
};
use crate::{
    game::{Table, journal::Entry},
    rules::Dice,
    view::card::{Button, Card},
};

/// Every command, with each family's together.
pub fn all() -> impl Iterator<Item = &'static Command> {
    [].iter()
}

/// Answers a request. It does no I/O, so it can be run again after a `Halt::Needs`.
pub fn run(
    _request: &Request,
    _setting: Setting<'_>,
    _dice: &mut dyn Dice,
) -> Result<Outcome, Halt> {
    Err(Halt::Refused(Box::new(Card::titled("No commands yet"))))
}

/// At most 25 ways to go on with the option `focused` of a half-typed command. It halts only with `Needs`.
pub fn suggest(
    _request: &Request,
    _focused: &str,
    _setting: Setting<'_>,
) -> Result<Vec<Suggestion>, Halt> {
    Ok(Vec::new())
}

/// Does the next thing that is due. Call it until `next_due` is in the future.
pub fn tick(_table: &Table, _now: Timestamp, _dice: &mut dyn Dice) -> Outcome {
    Outcome::default()
}

/// The buttons of everything that is still open, oldest first.
pub fn open_buttons(_table: &Table) -> Vec<Button> {
    Vec::new()
}

/// The JSON fields `dice`, `tests`, `winner`, `hits` and `template`, as far as this user may see them.
pub fn facts(
    _table: &Table,
    _entry: Option<&Entry>,
    _user: &str,
) -> serde_json::Map<String, serde_json::Value> {
    serde_json::Map::new()
}

/// The JSON fields `characters` and `combat` of `:state`.
pub fn state(_table: &Table) -> serde_json::Map<String, serde_json::Value> {
    serde_json::Map::new()
}
