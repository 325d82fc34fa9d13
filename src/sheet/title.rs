//! The line that names a character without a label: "Odile Brandt, Human Sergeant".

use super::{MOST_NAME, literal, token::is_letter};
use crate::typed;

const MOST_WORDS: usize = 6;
const RACES: [&str; 18] = [
    "humano", "humana", "enano", "enana", "elfo", "elfa", "halfling", "mediano", "mediana", "ogro",
    "human", "dwarf", "elf", "ogre", "skaven", "goblin", "orco", "orc",
];
const GREETINGS: [&str; 10] =
    ["hola", "buenas", "aqui", "os", "gracias", "hi", "hello", "here", "saludos", "thanks"];

/// A line with one of these is the title of a document.
const MASTHEADS: [&str; 9] =
    ["wfrp", "warhammer", "edicion", "edition", "sheet", "pnjs", "npcs", "capitulo", "chapter"];

#[derive(Default)]
pub struct Title {
    pub name: String,
    pub race: String,
    pub career: String,
}

/// Without the signs that dress a heading or end a field.
pub fn bare(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "#*_=~-–—•·,;:/".contains(c));
    let inner = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text)
}

/// What a post says around its sheet.
pub fn is_chatter(line: &str) -> bool {
    let first = line.split(|c| !is_letter(c)).find(|word| !word.is_empty());
    first.is_some_and(|word| GREETINGS.contains(&typed::fold(word).as_str()))
}

pub fn read(line: &str) -> Option<Title> {
    let line = bare(line);
    let cut =
        [",", "\t", " (", " - ", " – ", " — "].iter().filter_map(|sign| line.find(sign)).min();
    let (name, rest) = line.split_at(cut.unwrap_or(line.len()));
    let prefixes = ["Ficha de ", "FICHA DE ", "Perfil de ", "Hoja de "];
    let name = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
    let name = [" Statistics", " Stats"]
        .iter()
        .find_map(|suffix| name.strip_suffix(suffix))
        .unwrap_or(name);

    let is_name = name.contains(is_letter)
        && name.split(' ').count() <= MOST_WORDS
        && name.chars().count() <= MOST_NAME
        && rest.split_whitespace().count() <= 2 * MOST_WORDS
        && !line.ends_with(['.', '!', '?'])
        && !line.contains(':')
        && !is_chatter(line)
        && !typed::slug(name).split('-').any(|word| MASTHEADS.contains(&word));
    is_name.then(|| Title { name: literal::open(name), ..calling(rest) })
}

/// The race and career of "Human Sergeant" or "Cazarratas enano".
pub fn calling(text: &str) -> Title {
    let text = bare(text);
    let text = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text);
    let mut words: Vec<_> = text.split_whitespace().collect();
    let race = words.iter().position(|word| RACES.contains(&typed::fold(bare(word)).as_str()));
    let race = race.map_or("", |place| bare(words.remove(place)));
    Title {
        name: String::new(),
        race: race.to_owned(),
        career: literal::open(bare(&words.join(" "))),
    }
}

impl Title {
    /// Takes from another what this one lacks.
    pub fn complete(&mut self, other: Self) {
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
