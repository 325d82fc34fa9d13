//! Separates a weapon's name from the count, the ammunition and the damage written with it.

use crate::{
    sheet::read::{item, lexeme::Lexemes, sections::damage, words::WORDS},
    text_input,
};

/// The parts of "2 pistols with 10 shots 1d10+4".
pub struct WrittenName<'a> {
    pub count: i64,
    pub name: &'a str,
    pub ammunition: Option<&'a str>,
    /// All from the damage code on.
    pub after_name: &'a str,
}

pub struct Counted<'a> {
    pub count: i64,
    pub name: &'a str,
}

impl<'a> WrittenName<'a> {
    pub fn read(text: &'a str) -> Self {
        let (name, after_name) = split_at_damage(text);
        let (name, ammunition) = split_ammunition(item::trim(name));
        let Counted { count, name } = counted(name);
        Self { count, name, ammunition, after_name }
    }
}

/// Splits a text before its first damage code. With none, the second part is empty.
pub fn split_at_damage(text: &str) -> (&str, &str) {
    let lexemes = Lexemes::new(text);
    let code = (0..lexemes.len()).find(|&at| damage::read(&lexemes, at).is_some());
    text.split_at(code.map_or(text.len(), |at| lexemes.first_byte(at)))
}

/// Splits "Bow with 20 arrows" into the weapon and its ammunition.
pub fn split_ammunition(text: &str) -> (&str, Option<&str>) {
    match WORDS.weapons.exact_ammunition_links.iter().find_map(|link| text.split_once(link)) {
        Some((name, rest)) if is_ammunition(rest) => (name, Some(rest)),
        _ => (text, None),
    }
}

/// Reads "2 pistolas", "a dagger", "a pair of pistols" or "Pistol x2". With no count, there is one.
pub fn counted(text: &str) -> Counted<'_> {
    let lexemes = Lexemes::new(text);
    let length = lexemes.len();
    let pair_at = lexemes.skip_word(0, &WORDS.weapons.one);
    if lexemes.is_word_in(pair_at, &WORDS.weapons.pair) && lexemes.is_word(pair_at + 1) {
        Counted {
            count: 2,
            name: lexemes.rest(lexemes.skip_word(pair_at + 1, &WORDS.names.particles)),
        }
    } else if length > 1
        && let Some(count) = leading_count(&lexemes)
    {
        let name_at = if lexemes.word(1) == Some("x") { 2 } else { 1 };
        Counted { count, name: lexemes.rest(name_at) }
    } else if length > 2
        && matches!(lexemes.written(length - 2), "x" | "X" | "×")
        && let Some(count) = lexemes.number(length - 1)
    {
        Counted { count, name: lexemes.slice(0, length - 2) }
    } else {
        Counted { count: 1, name: text }
    }
}

fn leading_count(lexemes: &Lexemes) -> Option<i64> {
    if lexemes.is_word_in(0, &WORDS.weapons.one) {
        Some(1)
    } else if lexemes.is_word_in(0, &WORDS.weapons.two) && !says_two_handed(lexemes.slice(0, 3)) {
        Some(2)
    } else {
        lexemes.number(0)
    }
}

pub fn is_ammunition(text: &str) -> bool {
    text_input::fold(text).split(' ').any(|word| WORDS.weapons.ammunition.has(word))
}

pub fn says_two_handed(text: &str) -> bool {
    let words = format!("-{}-", text_input::slug(text));
    WORDS.weapons.two_handed.iter().any(|phrase| words.contains(&format!("-{phrase}-")))
}
