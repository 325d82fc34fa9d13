//! Short marks that tell tokens apart: `O` for Ogro, `G3` for Goblin 3, `Gr` beside `Gu`.

use std::collections::{BTreeMap, BTreeSet};

use super::{MapView, TokenView, canvas};
use crate::{rules::Health, text_input};

/// A token as the map shows it.
pub struct LabelledToken<'a> {
    pub token: &'a TokenView,
    /// On one line, with nothing invisible.
    pub name: String,
    pub label: String,
}

impl MapView {
    /// Labels the tokens that are on the map. They are sorted by side and name, so that a new order
    /// of turns changes no label. Hidden ones choose last, so that the GM and the players see the
    /// same labels.
    pub(super) fn labelled(&self) -> Vec<LabelledToken<'_>> {
        let on_map = self.tokens.iter().filter(|token| self.grid.contains(token.at));
        let mut all: Vec<_> = on_map
            .map(|token| LabelledToken { token, name: one_line(&token.name), label: String::new() })
            .collect();
        all.sort_by_cached_key(|each| {
            (each.token.hidden, each.token.side, stem_and_number(&each.name))
        });

        let names: Vec<_> = all.iter().map(|each| stem_and_number(&each.name)).collect();
        let mut prefixes = BTreeMap::<&str, String>::new();
        let mut taken = BTreeSet::new();
        for (index, (stem, number)) in names.iter().enumerate() {
            let mut candidates = abbreviations(stem).into_iter();
            let preferred = if let Some(number) = number {
                let free =
                    candidates.find(|candidate| !prefixes.values().any(|used| used == candidate));
                Some(format!(
                    "{}{number}",
                    prefixes.entry(stem).or_insert(free.unwrap_or_default())
                ))
            } else {
                let shares_initial = names.iter().zip(&all).any(|((other, _), each)| {
                    !each.token.hidden && other != stem && initial(other) == initial(stem)
                });
                let skipped = usize::from(shares_initial && candidates.len() > 1);
                candidates
                    .skip(skipped)
                    .find(|candidate| !taken.contains(&text_input::fold(candidate)))
            };
            let mut choices =
                preferred.into_iter().chain((1..).map(|count: u32| count.to_string()));
            all[index].label =
                choices.find(|label| taken.insert(text_input::fold(label))).unwrap_or_default();
        }
        all
    }
}

impl LabelledToken<'_> {
    /// Returns the key to draw tokens in order of: the living lie over the fallen, and whoever is
    /// up over all.
    pub fn layer(&self) -> (bool, bool, bool) {
        (self.token.health != Health::Dead, self.token.health != Health::Down, self.token.is_up)
    }
}

pub fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    text_input::tidy(&words.collect::<Vec<_>>().join(" "))
}

/// Splits a name such as "Goblin 3" into its lower-case stem and its number.
fn stem_and_number(name: &str) -> (String, Option<u8>) {
    let stem = name.trim_end_matches(|digit: char| digit.is_ascii_digit());
    let number = name[stem.len()..].parse().ok();
    (stem.trim_end().to_lowercase(), number)
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&letter| letter.is_alphabetic() && canvas::can_write(letter))
}

fn initial(stem: &str) -> Option<String> {
    letters(stem).next().map(|letter| text_input::fold(&letter.to_string()))
}

/// Lists a stem's abbreviations from best to worst: the initial alone, with the last word's
/// initial, then with each later letter.
fn abbreviations(stem: &str) -> Vec<String> {
    let Some(first) = letters(stem).next().map(char::to_uppercase) else { return Vec::new() };
    let surname = stem.rsplit_once(' ').and_then(|(_, word)| letters(word).next());
    let initials = surname.map(|letter| format!("{first}{}", letter.to_uppercase()));
    let pairs = letters(stem).skip(1).map(|letter| format!("{first}{letter}"));
    [first.to_string()].into_iter().chain(initials).chain(pairs).collect()
}
