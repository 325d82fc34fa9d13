//! Finds a catalogue entry behind a name as players write it: shortened, in the plural or mistyped.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use super::{
    Remark,
    remark::excerpt,
    token::{Tokens, is_letter},
};
use crate::{
    language::Name,
    rules::catalogue::{self, List},
    typed,
};

pub static SKILLS: LazyLock<Index> = LazyLock::new(|| Index::of(&catalogue::SKILLS));
pub static TRADES: LazyLock<Index> = LazyLock::new(|| Index::of(&catalogue::TRADES));
pub static TALENTS: LazyLock<Index> = LazyLock::new(|| Index::of(&catalogue::TALENTS));
pub static WEAPONS: LazyLock<Index> = LazyLock::new(|| Index::of(&catalogue::WEAPONS));
pub static WEAPON_GROUPS: LazyLock<Index> = LazyLock::new(|| Index::of(&catalogue::WEAPON_GROUPS));
pub static ARMOUR: LazyLock<Index> = LazyLock::new(|| Index::of(&catalogue::ARMOUR));
/// For lists that no catalogue covers.
pub static NOTHING: LazyLock<Index> = LazyLock::new(Index::default);

const PARTICLES: [&str; 14] =
    ["a", "al", "de", "del", "el", "en", "la", "las", "los", "y", "and", "of", "the", "to"];
const MOST_TOKENS: usize = 8;
const LONGEST: usize = 60;
const OPENING: usize = 3;

#[derive(Clone, Copy)]
pub struct Found {
    pub key: &'static str,
    pub name: &'static Name,
    /// By the catalogue's own name, and not a synonym.
    pub is_proper: bool,
}

#[derive(Default)]
pub struct Index {
    whole: HashMap<String, Found>,
    by_initial: HashMap<char, Vec<(Vec<String>, Found)>>,
    /// The first letters of each name, up to `OPENING` of them, which rule most words out at once.
    openings: HashSet<String>,
}

impl Index {
    fn of<F>(list: &'static List<F>) -> Self {
        let mut index = Self::default();
        for entry in list.iter() {
            for spelling in entry.spellings() {
                let found = Found {
                    key: &entry.key,
                    name: &entry.name,
                    is_proper: entry.name.both().contains(&spelling),
                };
                let stems = stems(spelling);
                let letters = |count| stems.concat().chars().take(count).collect();
                index.openings.extend((1..=OPENING).map(letters));
                index.whole.entry(stems.concat()).or_insert(found);
                index.by_initial.entry(initial(&stems)).or_default().push((stems, found));
            }
        }
        index
    }

    /// By its whole name, or one shortened with full stops: "Sab. Popular".
    pub fn find(&self, text: &str) -> Option<Found> {
        if text.len() > LONGEST || self.whole.is_empty() {
            return None;
        }
        let stems = stems(text);
        self.whole
            .get(&stems.concat())
            .copied()
            .or_else(|| text.contains('.').then(|| self.shortened(&stems))?)
    }

    /// Like `find`, and failing that by a near spelling, which is remarked on.
    pub fn guess(&self, text: &str, remarks: &mut Vec<Remark>) -> Option<Found> {
        self.find(text).or_else(|| {
            let stems = (text.len() <= LONGEST).then(|| stems(text))?;
            let found = (stems.len() > 1)
                .then(|| self.shortened(&stems))
                .flatten()
                .or_else(|| self.mistyped(&stems))?;
            remarks.push(Remark::TakenAs { text: excerpt(text), name: found.name.clone() });
            Some(found)
        })
    }

    /// The longest name that starts at a token, and the index past it.
    pub fn leading(&self, tokens: &Tokens, at: usize) -> Option<(Found, usize)> {
        let is_word = |index| tokens.word(index).is_some_and(|word| !PARTICLES.contains(&word));
        // "¡A correr!" alone starts with a particle.
        let first = at + usize::from(tokens.word(at) == Some("a"));
        let opening: String = tokens.word(first)?.chars().take(OPENING).collect();
        if !is_word(first) || !self.openings.contains(&opening) {
            return None;
        }
        let reach = (at..at + MOST_TOKENS)
            .take_while(|&index| tokens.word(index).is_some() || tokens.is_sign(index, "./-'’"));
        let ends = (at + 1..=reach.last()? + 1).rev().filter(|&end| is_word(end - 1));
        ends.into_iter().find_map(|end| Some((self.find(tokens.source(at, end))?, end)))
    }

    /// The longest name anywhere in a text: the axe of "Rusty axe".
    pub fn within(&self, text: &str) -> Option<Found> {
        let tokens = Tokens::new(text);
        let found = (0..tokens.len().min(2 * MOST_TOKENS))
            .filter_map(|at| Some((at, self.leading(&tokens, at)?)));
        // "Red" is a net in Spanish alone, so it yields to any other name.
        let weight = |&(at, (_, end)): &(usize, (Found, usize))| {
            (tokens.word(at) != Some("red"), end - at, std::cmp::Reverse(at))
        };
        found.max_by_key(weight).map(|(_, (found, _))| found)
    }

    fn shortened(&self, stems: &[String]) -> Option<Found> {
        let is_telling = stems.iter().any(|stem| stem.len() >= 3);
        self.only(stems, |full| {
            is_telling
                && full.len() == stems.len()
                && full.iter().zip(stems).all(|(full, short)| full.starts_with(short))
        })
    }

    fn mistyped(&self, stems: &[String]) -> Option<Found> {
        let typed = stems.concat();
        let slips = match typed.len() {
            ..7 => return None,
            7..14 => 1,
            _ => 2,
        };
        self.only(stems, |full| {
            full.iter().map(String::len).sum::<usize>().abs_diff(typed.len()) <= slips
                && strsim::osa_distance(&full.concat(), &typed) <= slips
        })
    }

    fn only(&self, stems: &[String], fits: impl Fn(&[String]) -> bool) -> Option<Found> {
        let mut fitting =
            self.by_initial.get(&initial(stems))?.iter().filter(|(full, _)| fits(full));
        let (_, first) = fitting.next()?;
        fitting.all(|(_, other)| other.key == first.key).then_some(*first)
    }
}

fn initial(stems: &[String]) -> char {
    stems.first().and_then(|stem| stem.chars().next()).unwrap_or_default()
}

/// The words that matter, without their plurals.
fn stems(text: &str) -> Vec<String> {
    let folded = typed::fold(text)
        .replace("armor", "armour")
        .replace("chainmail", "mail")
        .replace("chain mail", "mail")
        .replace("knives", "knife");
    let words = folded.split(|c: char| !is_letter(c) && !c.is_ascii_digit());
    let stem = |word: &str| {
        let shorter =
            |word: &'_ str, end| word.len() - usize::from(word.len() > 3 && word.ends_with(end));
        let word = &word[..shorter(word, 's')];
        word[..shorter(word, 'e')].to_owned()
    };
    words.filter(|word| !word.is_empty() && !PARTICLES.contains(word)).map(stem).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn each_spelling_finds_its_entry<F>(list: &List<F>, index: &Index) {
        for entry in list.iter() {
            for spelling in entry.spellings() {
                assert_eq!(
                    index.find(spelling).map(|found| found.key),
                    Some(entry.key.as_str()),
                    "{spelling}"
                );
            }
        }
    }

    #[test]
    fn dropping_plurals_and_particles_confuses_no_two_entries() {
        each_spelling_finds_its_entry(&catalogue::SKILLS, &SKILLS);
        each_spelling_finds_its_entry(&catalogue::TRADES, &TRADES);
        each_spelling_finds_its_entry(&catalogue::TALENTS, &TALENTS);
        each_spelling_finds_its_entry(&catalogue::WEAPONS, &WEAPONS);
        each_spelling_finds_its_entry(&catalogue::WEAPON_GROUPS, &WEAPON_GROUPS);
        each_spelling_finds_its_entry(&catalogue::ARMOUR, &ARMOUR);
    }
}
