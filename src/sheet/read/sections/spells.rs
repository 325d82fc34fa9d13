//! Reads spells: `Dardo mágico (6, media acción, 1d10+3)`.

use super::{
    damage,
    list::{self, Style},
};
use crate::{
    rules::{Shape, sheet::Spell},
    sheet::{
        quoting::unmask,
        read::{
            item,
            lexeme::{Lexemes, Parsed, has_content},
            lookup,
            words::{WORDS, meaning},
        },
    },
};

/// Cuts a list into one text for each spell.
pub fn items(text: &str) -> Vec<String> {
    list::items(text, Style { names: &lookup::EMPTY, is_detail })
}

/// Reads one spell, which takes a half action unless it says otherwise.
///
/// Returns `None` if it has no name or no casting number.
pub fn read(written: &str) -> Option<Spell> {
    let lexemes = Lexemes::new(item::trim(written));
    let name_end = (1..lexemes.len())
        .find(|&at| lexemes.is_sign(at, "([:,;") || starts_number_or_damage(&lexemes, at))?;
    let name = item::trim(lexemes.slice(0, name_end));
    if !has_content(name) {
        return None;
    }
    // Of each kind of detail, the first one counts.
    let (mut casting_number, mut time, mut damage, mut template) = (None, None, None, None);
    let mut at = name_end;
    while at < lexemes.len() {
        if let Some(found) = damage::read(&lexemes, at) {
            damage.get_or_insert(found.value);
            at = found.end;
        } else if let Some(found) = casting_time(&lexemes, at) {
            time.get_or_insert(found.value);
            at = found.end;
        } else {
            casting_number = casting_number.or(lexemes.number(at));
            template = template.or(template_at(&lexemes, at));
            at += 1;
        }
    }
    let capped = |number: i64| number.try_into().unwrap_or(i32::MAX);
    Some(Spell {
        name: unmask(name),
        casting_number: capped(casting_number?),
        time: capped(time.unwrap_or(1)),
        damage,
        template,
    })
}

/// Says whether a part of a list is a detail of the spell before it.
fn is_detail(text: &str) -> bool {
    let lexemes = Lexemes::new(text);
    let starts_with_keyword =
        lexemes.is_word_in(0, &WORDS.spells.time) || lexemes.is_word_in(0, &WORDS.spells.details);
    let is_template = lexemes.len() <= 2
        && template_at(&lexemes, 0).is_some()
        && lexemes.word(1).is_none_or(|word| word == "template");
    text.starts_with('(')
        || starts_number_or_damage(&lexemes, 0)
        || starts_with_keyword
        || is_template
}

fn starts_number_or_damage(lexemes: &Lexemes, at: usize) -> bool {
    lexemes.is_number(at)
        || lexemes.is_word_in(at, &WORDS.spells.casting_number)
        || damage::read(lexemes, at).is_some()
}

/// Reads "media acción", "2 acciones completas" or "3 half actions" as a count of half actions.
fn casting_time(lexemes: &Lexemes, at: usize) -> Option<Parsed<i64>> {
    let start = if lexemes.is_number(at) { at + 1 } else { at };
    let is_time_word = |word: &&str| WORDS.spells.time.has(word) || word.starts_with("action");
    let words: Vec<_> =
        (start..start + 2).map_while(|index| lexemes.word(index).filter(is_time_word)).collect();
    let count = lexemes.number(at).unwrap_or(1);
    // In "6 media acción", the words are singular, so the 6 is the casting number.
    let is_plural = words.iter().any(|word| word.ends_with('s'));
    if words.is_empty() || count != 1 && !is_plural {
        return None;
    }
    let is_half = words.iter().any(|word| WORDS.spells.half.has(word));
    Some(Parsed::new(if is_half { count } else { 2 * count }, start + words.len()))
}

fn template_at(lexemes: &Lexemes, at: usize) -> Option<Shape> {
    meaning(&WORDS.spells.templates, lexemes.word(at)?).copied()
}
