//! Reads the number that a roll is made against: `<=45`, `vs Ag+10`, `(45)`.

use super::{BadDice, Comparison, Roll, Target, cursor::Cursor, sum::Sum};
use crate::rules::{Stat, catalogue::SKILLS, profile::SheetNumber};

/// `<` and `>` include the number itself, as the game's tests do.
const SIGNS: [(&str, Comparison); 10] = [
    ("<=", Comparison::AtMost),
    ("=<", Comparison::AtMost),
    ("cs<=", Comparison::AtMost),
    ("ms<=", Comparison::AtMost),
    ("≤", Comparison::AtMost),
    ("<", Comparison::AtMost),
    ("@", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("≥", Comparison::AtLeast),
    (">", Comparison::AtLeast),
];
const AGAINST: [&str; 15] = [
    "vs.",
    "vs",
    "v",
    "versus",
    "contra",
    "against",
    "under",
    "bajo",
    "menor que",
    "menor o igual que",
    "objetivo",
    "dificultad",
    "target",
    "tn",
    "dc",
];
/// A smaller number before more words counts something: "against 3 goblins".
const SMALLEST_BEFORE_WORDS: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Here a bare number is a target.
    AfterDice,
    InLabel,
}

/// Gives a roll the target that comes next, if there is one, and says whether there was.
///
/// With no sign, only d100s have one.
pub fn take(roll: &mut Roll, cursor: &mut Cursor, place: Place) -> Result<bool, BadDice> {
    let is_percentile = roll.sum.dice().iter().all(|&sides| sides == 100);
    let mut after = *cursor;
    let outer = after.open_bracket();
    let sign = SIGNS.iter().find(|(sign, _)| after.eat(sign)).map(|&(_, comparison)| comparison);
    let has_word = sign.is_none() && AGAINST.iter().any(|word| after.eat_word(word));
    let inner = skip_name(&mut after);
    let may_be_target = is_percentile && (has_word || place == Place::AfterDice);
    if sign.is_none() && !(may_be_target && starts_target(after, has_word)?) {
        return Ok(false);
    }

    let start = after;
    let sum = after.sum()?;
    let text = start.up_to(after).quote();
    let is_closed = inner.into_iter().chain(outer).all(|bracket| after.eat(bracket));
    match (sum.dice().is_empty(), sign) {
        (true, _) if is_closed => {}
        (_, None) => return Ok(false),
        (true, Some(_)) => return Err(after.stuck()),
        (false, Some(_)) => return Err(BadDice::Target { text }),
    }
    let comparison = match sign.unwrap_or(Comparison::AtMost) {
        Comparison::AtMost if is_percentile => Comparison::Test,
        other => other,
    };
    if comparison == Comparison::Test {
        roll_each_apart(roll);
    }
    roll.target = Some(Target { number: sum.throw(&mut |_| 0), comparison });
    roll.notation += cursor.up_to(after).as_typed();
    *cursor = after;
    Ok(true)
}

/// Skips the name in `WS 45` or `Perception (45)`, and returns the bracket that is left to close.
fn skip_name(cursor: &mut Cursor) -> Option<&'static str> {
    let mut after = *cursor;
    after.name(|name| SheetNumber::called(name).map(drop).or(SKILLS.named(name).map(drop)))?;
    let bracket = after.open_bracket();
    if after.rest().trim_start().starts_with(|c: char| c.is_ascii_digit()) {
        *cursor = after;
        return bracket;
    }
    None
}

/// Whether a target with no sign starts here, and not a label. Refused for a skill.
fn starts_target(start: Cursor, has_word: bool) -> Result<bool, BadDice> {
    let mut after = start;
    if let Some(number) = after.number()? {
        let goes_on =
            after.rest().trim_start().starts_with(|c: char| c.is_alphanumeric() || c == '#');
        return Ok(!after.eat_word("d") && (number >= SMALLEST_BEFORE_WORDS || !goes_on));
    }
    if !has_word {
        return Ok(false);
    }
    if after.name(|name| SKILLS.named(name)).is_some() {
        return Err(BadDice::UnknownWord { text: start.up_to(after).quote() });
    }
    Ok(matches!(after.name(SheetNumber::called), Some(SheetNumber::Stat(Stat::Main(_)))))
}

/// Makes `3d100` three tests, since nobody tests their sum.
fn roll_each_apart(roll: &mut Roll) {
    if let Sum::Pool(pool) = &mut roll.sum
        && pool.drop_lowest + pool.drop_highest == 0
    {
        roll.repeats *= std::mem::replace(&mut pool.count, 1);
    }
}
