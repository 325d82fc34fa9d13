//! Reads a sum of money.

use crate::{
    rules::Money,
    sheet::read::{item, lexeme::Lexemes},
};

/// Reads "3 gc 5 s" or "CO: 3, CP: 5", and ignores brackets. Returns `None` for any other text.
pub fn read(text: &str) -> Option<Money> {
    let outside = item::brackets(text).outside;
    let lines: Vec<_> = outside.lines().map(item::trim).collect();
    let text = lines.join(" ").replace([':', '\t'], " ");
    Money::read(&text).or_else(|| Money::read(&with_numbers_first(&text)?))
}

/// Rewrites "CO 3 CP 5" as "3 CO 5 CP". Returns `None` if words follow the last number.
fn with_numbers_first(text: &str) -> Option<String> {
    let lexemes = Lexemes::new(text);
    let mut rewritten = String::new();
    let mut coin_at = 0;
    for at in (0..lexemes.len()).filter(|&at| lexemes.is_number(at)) {
        rewritten.extend([lexemes.written(at), " ", lexemes.slice(coin_at, at), " "]);
        coin_at = at + 1;
    }
    (lexemes.skip(coin_at, ".,;") >= lexemes.len()).then_some(rewritten)
}
