//! Recognises a pair, which is a column's label with its own value after it: `WS 35`, `Fuerza: 33`.

use crate::sheet::read::{column::Column, lexeme::Lexemes};

/// What may stand between two pairs on a line.
pub const BETWEEN_PAIRS: &str = ",;./-*_·•\t";
/// How far the `=` of a sum in words may be from its label.
const MOST_LEXEMES_TO_TOTAL: usize = 15;

pub struct Pair {
    pub column: Column,
    /// A colon or an equals sign follows the label.
    pub has_colon: bool,
    /// Where its value starts, or the sum that gives it.
    pub value_at: usize,
}

impl Pair {
    /// Reads the pair whose label starts here.
    pub fn read(lexemes: &Lexemes, at: usize) -> Option<Self> {
        let column = lexemes.column(at)?;
        let bracket_end = lexemes.bracket_end(column.end);
        let label_end = bracket_end.filter(|&end| lexemes.is_sign(end, ":")).unwrap_or(column.end);
        let mut value_at = lexemes.skip(label_end, ":=.…*_\t>→\"'");
        let has_colon = lexemes.slice(label_end, value_at).contains([':', '=']);
        if lexemes.ends_line(value_at) {
            // A value on the next line counts only if no word follows it.
            value_at = lexemes.skip(value_at, "\n\t");
            if lexemes.is_word(lexemes.value(value_at)?.end) {
                return None;
            }
        } else if !has_colon {
            value_at = after_separating_dash(lexemes, value_at).unwrap_or(value_at);
        }
        let starts_sum =
            is_dice(lexemes, value_at) || has_colon && leads_to_total(lexemes, value_at);
        let has_value = starts_sum || lexemes.is_value(value_at);
        has_value.then_some(Self { column: column.value, has_colon, value_at })
    }

    /// Says whether nothing but punctuation follows its value in the cell.
    pub fn ends_cell(&self, lexemes: &Lexemes) -> bool {
        self.value_end(lexemes).is_some_and(|end| lexemes.ends_cell(lexemes.skip(end, ".,;*_")))
    }

    /// Says whether another pair comes straight after it.
    pub fn precedes_pair(&self, lexemes: &Lexemes) -> bool {
        let next = self.value_end(lexemes).map(|end| lexemes.skip(end, BETWEEN_PAIRS));
        next.is_some_and(|next| Self::read(lexemes, next).is_some())
    }

    fn value_end(&self, lexemes: &Lexemes) -> Option<usize> {
        Some(end_of_extras(lexemes, lexemes.value(self.value_at)?.end))
    }
}

/// Returns the index past the second number or the bracket after a value that ends at `end`.
fn end_of_extras(lexemes: &Lexemes, end: usize) -> usize {
    match lexemes.second_number(end) {
        Some(second) => second.end,
        None => lexemes.bracket_end(end).unwrap_or(end),
    }
}

/// Says whether this is a word such as `2d10`.
pub fn is_dice(lexemes: &Lexemes, at: usize) -> bool {
    let parts = lexemes.word(at).and_then(|word| word.split_once('d'));
    parts.is_some_and(|(count, sides)| count.parse::<u8>().is_ok() && sides.parse::<u8>().is_ok())
}

/// Finds the number after the dash of `WS - 35` or `WS -> 35`, which is neither 0 nor a minus.
fn after_separating_dash(lexemes: &Lexemes, at: usize) -> Option<usize> {
    if !lexemes.is_sign(at, "-") || lexemes.is_tab(at - 1) {
        return None;
    }
    let is_minus = lexemes.touches_previous(at + 1) && !lexemes.touches_previous(at);
    let next = lexemes.skip(at + 1, ">");
    (!is_minus && lexemes.is_number(next)).then_some(next)
}

/// Says whether a sum with a total starts here: "rolled 25 + 20 = 45".
fn leads_to_total(lexemes: &Lexemes, from: usize) -> bool {
    let is_total = |at: usize| {
        lexemes.is_sign(at, "=") && lexemes.is_number(at + 1) && lexemes.column(at - 1).is_none()
    };
    (from..from + MOST_LEXEMES_TO_TOTAL)
        .take_while(|&at| !lexemes.ends_cell(at) && !lexemes.is_sign(at, ":"))
        .any(is_total)
}
