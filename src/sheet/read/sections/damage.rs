//! Reads the damage of a weapon or a spell: `1d10+3`, `SB-2` or `damage 5`.

use crate::{
    rules::Damage,
    sheet::read::{
        lexeme::{Lexemes, Parsed, is_digit},
        words::WORDS,
    },
};

const MOST_LEXEMES: usize = 9;
const OPERATORS: &str = "+-/";

/// Says whether a text is a damage code and no more.
pub fn is_damage(text: &str) -> bool {
    let lexemes = Lexemes::new(text);
    read(&lexemes, 0).is_some_and(|damage| damage.end >= lexemes.len())
}

/// Reads the longest damage code that starts here. A bare number is one only beside "damage".
pub fn read(lexemes: &Lexemes, at: usize) -> Option<Parsed<Damage>> {
    let start = if lexemes.is_word_in(at, &WORDS.weapons.damage) {
        lexemes.skip(at + 1, ":=.")
    } else if starts_code(lexemes, at) || is_number_of_damage(lexemes, at) {
        at
    } else {
        return None;
    };
    // A code has no spaces, except around its operators.
    let is_part_of_code = |index: usize| {
        let is_attached = index == start
            || lexemes.touches_previous(index)
            || lexemes.is_sign(index - 1, OPERATORS);
        lexemes.is_sign(index, OPERATORS) || is_attached && !lexemes.ends_cell(index)
    };
    let last = (start..start + MOST_LEXEMES).take_while(|&index| is_part_of_code(index)).last()?;
    (start + 1..=last + 1)
        .rev()
        .find_map(|end| Some(Parsed::new(lexemes.slice(start, end).parse().ok()?, end)))
}

/// Says whether this is the number of "4 damage" or "4 de daño", and not of "+1 damage".
fn is_number_of_damage(lexemes: &Lexemes, at: usize) -> bool {
    let word = lexemes.skip_word(at + 1, &WORDS.names.particles);
    lexemes.is_number(at)
        && !(at > 0 && lexemes.is_sign(at - 1, OPERATORS))
        && lexemes.is_word_in(word, &WORDS.weapons.damage)
        && lexemes.ends_line(word + 1)
}

/// Says whether this is `SB`, dice such as `1d10`, or the `d` of `d10`.
fn starts_code(lexemes: &Lexemes, at: usize) -> bool {
    let Some(word) = lexemes.word(at) else { return false };
    WORDS.weapons.strength_bonus.has(word)
        || word.starts_with(is_digit)
        || word == "d" && lexemes.touches_previous(at + 1)
}
