//! Reads the line that names a character with no label: "Odile Brandt, Human Sergeant".

use super::{lexeme::is_letter, words::WORDS};
use crate::{
    sheet::{MOST_NAME, quoting::unmask},
    text_input,
};

const MOST_NAME_WORDS: usize = 6;
const MOST_WORDS_AFTER_NAME: usize = 12;

/// Who a character is. What is not known is empty.
#[derive(Default)]
pub struct Identity {
    pub name: String,
    pub race: String,
    pub career: String,
}

impl Identity {
    /// Fills its empty fields from another.
    pub fn fill_from(&mut self, other: Self) {
        for (own, other) in [
            (&mut self.name, other.name),
            (&mut self.race, other.race),
            (&mut self.career, other.career),
        ] {
            if own.is_empty() {
                *own = other;
            }
        }
    }
}

/// Reads a line as a name, and any race and career after it. Returns `None` if it looks like none.
pub fn read(line: &str) -> Option<Identity> {
    let line = trim(line);
    let separators = [",", "\t", " (", " - ", " – ", " — "];
    let name_end = separators.iter().filter_map(|sign| line.find(sign)).min();
    let (name, rest) = line.split_at(name_end.unwrap_or(line.len()));
    let words = &WORDS.title;
    let name = words.exact_prefixes.iter().find_map(|it| name.strip_prefix(it)).unwrap_or(name);
    let name = words.exact_suffixes.iter().find_map(|it| name.strip_suffix(it)).unwrap_or(name);

    let is_sentence = line.ends_with(['.', '!', '?'])
        || line.contains(':')
        || rest.split_whitespace().count() > MOST_WORDS_AFTER_NAME;
    if is_sentence || is_greeting(line) || is_topic(line) || !could_be_name(name) {
        return None;
    }
    Some(Identity { name: unmask(name), ..race_and_career(rest) })
}

fn could_be_name(text: &str) -> bool {
    let is_short = text.split(' ').count() <= MOST_NAME_WORDS && text.chars().count() <= MOST_NAME;
    let names_document =
        text_input::slug(text).split('-').any(|word| WORDS.title.documents.has(word));
    text.contains(is_letter) && is_short && !names_document
}

/// Reads "Human Sergeant" or "Cazarratas enano". All that is not a known race is the career.
pub fn race_and_career(text: &str) -> Identity {
    let text = trim(text);
    let text = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text);
    let mut words: Vec<_> = text.split_whitespace().collect();
    let race = words.iter().position(|word| WORDS.title.races.has(&text_input::fold(trim(word))));
    let race = race.map_or("", |index| trim(words.remove(index)));
    Identity { name: String::new(), race: race.to_owned(), career: unmask(trim(&words.join(" "))) }
}

/// Removes the signs and quotation marks around a heading or a field.
pub fn trim(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "#*_=~-–—•·,;:/".contains(c));
    let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    unquoted.filter(|unquoted| !unquoted.contains('"')).unwrap_or(text)
}

/// Says whether a line has only the words of a heading: "Combat", "Datos generales".
pub fn is_topic(line: &str) -> bool {
    let folded = text_input::fold(trim(line));
    let words = &WORDS.headings;
    let is_known =
        |it| words.topics.has(it) || words.qualifiers.has(it) || WORDS.names.particles.has(it);
    folded.split(' ').all(is_known) && folded.split(' ').any(|it| words.topics.has(it))
}

/// Says whether a line is what a post says around its sheet: "Hi all", "Thanks".
pub fn is_greeting(line: &str) -> bool {
    let first = line.split(|c| !is_letter(c)).find(|word| !word.is_empty());
    first.is_some_and(|word| WORDS.title.greetings.has(&text_input::fold(word)))
}
