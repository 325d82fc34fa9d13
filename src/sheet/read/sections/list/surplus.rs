//! Cuts off an item what the game does not use: the later choices of "A or B", and prose after it.

use super::style::Style;
use crate::sheet::read::{item, lexeme::Lexemes, title, words::WORDS};

/// A longer choice in a bracket is part of a description.
const MOST_CHOICE_LEXEMES: usize = 4;
const FEWEST_SENTENCE_WORDS: usize = 3;

/// Keeps the first of each choice: of "Gamble or Search", and of "Trade (Smith or Cook)".
pub fn first_choice(written: &str) -> String {
    let lexemes = Lexemes::new(written);
    let description = item::described(written).and_then(|it| written.rfind(it.description));
    let name_end = description.unwrap_or(written.len());
    let is_or = |at: usize| {
        lexemes.is_word_in(at, &WORDS.lists.or)
            && !lexemes.touches_previous(at)
            && !lexemes.touches_previous(at + 1)
            && (lexemes.is_word(at + 1) || lexemes.is_number(at + 1))
            && lexemes.first_byte(at) < name_end
    };
    let (mut first, mut copied_to) = (String::new(), 0);
    for at in (1..lexemes.len()).filter(|&at| is_or(at)) {
        let ends_choice = |&end: &usize| lexemes.is_sign(end, ",;)]") || is_or(end);
        let end = (at + 1..=at + 1 + MOST_CHOICE_LEXEMES).find(ends_choice);
        if !lexemes.in_brackets(at) {
            return first + written[copied_to..lexemes.first_byte(at)].trim_end();
        } else if let Some(end) = end {
            first += written[copied_to..lexemes.first_byte(at)].trim_end();
            copied_to = lexemes.first_byte(end);
        }
    }
    first + &written[copied_to..]
}

/// Splits a known name from a sentence or a heading that follows it on its line.
pub fn split_prose(written: &str, style: Style) -> Option<(&str, &str)> {
    let lexemes = Lexemes::new(written);
    let end = style.names.starting_at(&lexemes, 0)?.end;
    let end = lexemes.bracket_end(end).unwrap_or(end);
    let prose_at = lexemes.skip_one(end, ".");
    let prose = lexemes.rest(prose_at);
    let is_sentence = prose_at > end && prose.split(' ').count() >= FEWEST_SENTENCE_WORDS;
    let is_prose = lexemes.is_capitalised(prose_at) && (is_sentence || title::is_topic(prose));
    is_prose.then(|| (lexemes.slice(0, end), prose))
}
