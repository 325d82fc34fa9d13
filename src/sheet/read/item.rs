//! Takes apart one item of a list: its bullet, its tick, its brackets and its description.

use super::{
    lexeme::{Lexemes, is_digit},
    words::WORDS,
};
use crate::text_input;

/// The signs that tick an item of a checklist.
pub const MARKS: [char; 14] =
    ['*', '♦', '◆', '✓', '✔', '☑', '☒', '✅', '✗', '✘', '×', '■', '●', '√'];
pub const EMPTY_BOXES: [char; 5] = ['☐', '□', '○', '◇', '❌'];
/// No list is longer than this, so the reader stops here.
pub const MOST_ITEMS: usize = 400;

const MOST_JOINED: usize = 8;
/// Put between an item and a cell of its row that describes it. No cleaned text has this character.
pub const ASIDE: char = '\u{1f}';

/// What a box of a checklist says.
#[derive(Clone, Copy, PartialEq)]
pub enum Tick {
    Yes,
    No,
}

/// An item such as "Rover: +10 in the country".
pub struct Described<'a> {
    pub name: &'a str,
    pub description: &'a str,
}

/// An item such as "Trade (Smith) +10".
pub struct Bracketed<'a> {
    /// The text around the brackets, with a space in place of each.
    pub outside: String,
    pub inside: Vec<&'a str>,
}

pub fn is_bullet(c: char) -> bool {
    "-–—•·▪►▶➤→>#~ \t".contains(c)
}

/// Removes an item's bullet or number, its emphasis and its full stop.
pub fn trim(item: &str) -> &str {
    let item = item.trim_start_matches(|c| is_bullet(c) || MARKS.contains(&c) || c == '_');
    let after_digits = item.trim_start_matches(is_digit);
    let after_number = [". ", ") ", ".- "].iter().find_map(|sign| after_digits.strip_prefix(sign));
    after_number.unwrap_or(item).trim_end_matches(|c| is_bullet(c) || ".*_".contains(c))
}

/// Reads a mark, a box or a word such as "yes". Returns `None` for any other text.
pub fn tick(text: &str) -> Option<Tick> {
    let word = text_input::fold(text);
    let is_only = |signs: &[char]| text.chars().all(|c| signs.contains(&c));
    if word.is_empty() {
        None
    } else if WORDS.lists.ticked.has(&word) || is_only(&MARKS) {
        Some(Tick::Yes)
    } else if WORDS.lists.unticked.has(&word) || is_only(&EMPTY_BOXES) {
        Some(Tick::No)
    } else {
        None
    }
}

/// Splits an item at its first colon or spaced dash outside brackets, if it has one.
pub fn described(item: &str) -> Option<Described<'_>> {
    let item = trim(item);
    let lexemes = Lexemes::new(item);
    let is_spaced = |at: usize| !lexemes.touches_previous(at) && !lexemes.touches_previous(at + 1);
    let sign = (1..lexemes.len())
        .filter(|&at| !lexemes.in_brackets(at))
        .find(|&at| lexemes.is_sign(at, ":") || lexemes.is_sign(at, "-") && is_spaced(at))?;
    Some(Described {
        name: item[..lexemes.first_byte(sign)].trim(),
        description: item[lexemes.end_byte(sign)..].trim(),
    })
}

/// Splits an item as [`described`] does. One with no description is all name.
pub fn name_and_description(item: &str) -> Described<'_> {
    described(item).unwrap_or(Described { name: item, description: "" })
}

/// Separates what is inside an item's brackets from the rest. An unclosed one runs to the end.
pub fn brackets(item: &str) -> Bracketed<'_> {
    let (mut outside, mut inside) = (String::new(), Vec::new());
    let (mut depth, mut start) = (0, 0);
    for (byte, c) in item.char_indices() {
        match c {
            '(' | '[' => {
                if depth == 0 {
                    start = byte + 1;
                }
                depth += 1;
            }
            ')' | ']' if depth > 0 => {
                depth -= 1;
                if depth == 0 {
                    inside.push(item[start..byte].trim());
                    outside.push(' ');
                }
            }
            _ if depth == 0 => outside.push(c),
            _ => {}
        }
    }
    if depth > 0 {
        inside.push(item[start..].trim());
    }
    Bracketed { outside: outside.trim().to_owned(), inside }
}

/// Says whether a line leaves a bracket open.
pub fn has_open_bracket(line: &str) -> bool {
    line.rfind('(') > line.rfind(')')
}

/// Splits a text at tabs and at these signs, but not inside brackets or a number such as `1,500`.
pub fn split_at_signs<'a>(text: &'a str, signs: &str) -> Vec<&'a str> {
    let lexemes = Lexemes::new(text);
    let is_inside_number = |at: usize| {
        lexemes.touches_previous(at)
            && lexemes.is_number(at - 1)
            && lexemes.touches_previous(at + 1)
            && lexemes.is_number(at + 1)
    };
    let mut parts = Vec::new();
    let mut start = 0;
    for at in (0..lexemes.len()).filter(|&at| !lexemes.in_brackets(at)) {
        if lexemes.is_tab(at) || lexemes.is_sign(at, signs) && !is_inside_number(at) {
            parts.push(lexemes.slice(start, at));
            start = at + 1;
        }
    }
    parts.push(lexemes.rest(start));
    parts.retain(|part| !part.is_empty());
    parts
}

/// Splits a list at its commas, semicolons and tabs, but for those in a bracket or a number.
pub fn split_list(text: &str) -> Vec<&str> {
    split_at_signs(text, ",;")
}

/// Splits a text at each "y" and "and".
pub fn split_at_and(text: &str) -> impl Iterator<Item = &str> {
    text.split(" y ").flat_map(|part| part.split(" and "))
}

/// Splits an item at each "and" and "&" outside its brackets.
pub fn joined_by_and(item: &str) -> Vec<&str> {
    let lexemes = Lexemes::new(item);
    let is_and = |at| lexemes.is_word_in(at, &WORDS.lists.and) || lexemes.is_sign(at, "&");
    let has = |from, end, words| (from..end).any(|at| lexemes.is_word_in(at, words));
    let mut parts = Vec::new();
    let mut start = 0;
    let ands = (1..lexemes.len()).filter(|&at| is_and(at) && !lexemes.in_brackets(at));
    for at in ands.take(MOST_JOINED) {
        // "Pistol with powder and 10 shots" is one thing.
        if !(has(start, at, &WORDS.armour.layering) && has(at, at + 3, &WORDS.weapons.ammunition)) {
            parts.push(lexemes.slice(start, at));
            start = at + 1;
        }
    }
    parts.push(lexemes.rest(start));
    parts
}

/// Returns an item's name: what stands outside its brackets, before any description.
pub fn name(item: &str) -> String {
    brackets(name_and_description(trim(item)).name).outside
}

/// Splits what a bracket lists: "Historia, Magia y Teología".
pub fn choices(text: &str) -> Vec<&str> {
    split_list(text).into_iter().flat_map(split_at_and).map(str::trim).collect()
}
