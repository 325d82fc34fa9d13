//! Reads what is written after a weapon's name: its kind, its damage and its qualities.

use std::sync::LazyLock;

use strum::VariantArray;

use super::name::{is_ammunition, says_two_handed};
use crate::{
    rules::{Damage, catalogue::Quality},
    sheet::read::{
        item,
        lexeme::{Lexemes, Parsed, is_digit, is_letter},
        lookup::{self, Found},
        sections::damage,
        words::{WORDS, meaning},
    },
    text_input,
};

const MOST_QUALITY_WORDS: usize = 3;
const MOST_QUALITY_BYTES: usize = 29;

static QUALITY_STEMS: LazyLock<Vec<(String, Quality)>> = LazyLock::new(|| {
    let stems = |&quality: &Quality| quality.name().both().map(|name| (stem(name), quality));
    Quality::VARIANTS.iter().flat_map(stems).collect()
});

/// A weapon of the catalogue that is named in brackets: the "Hand Weapon" of "Cudgel (Hand Weapon)".
#[derive(Clone, Copy)]
pub struct Kind<'a> {
    pub found: Found,
    pub written: &'a str,
}

#[derive(Default)]
pub struct Details<'a> {
    pub damage: Option<Damage>,
    pub qualities: Vec<Quality>,
    pub kind: Option<Kind<'a>>,
    /// The catalogue's weapon, if a detail is part of its name: "Spear (thrown)".
    pub thrown: Option<Found>,
    pub is_pair: bool,
    pub ammunition: Vec<&'a str>,
    pub unknown: Vec<&'a str>,
}

impl<'a> Details<'a> {
    /// Reads the details in these texts, for the weapon called `name`.
    pub fn read(name: &str, texts: impl Iterator<Item = &'a str>) -> Self {
        let mut details = Self::default();
        for detail in texts.flat_map(|text| item::split_at_signs(text, ",;")) {
            let with_name = lookup::WEAPONS.find(&format!("{name} ({detail})"));
            if let Some(found) = with_name.filter(|found| found.key.ends_with("thrown")) {
                details.thrown = Some(found);
            } else if details.kind.is_none()
                && let Some(found) = lookup::WEAPONS.find(detail)
            {
                details.kind = Some(Kind { found, written: detail });
            } else if is_ammunition(detail) {
                details.ammunition.push(detail);
            } else if WORDS.weapons.pair.has(&text_input::fold(detail)) {
                details.is_pair = true;
            } else {
                let has_nothing_else = details.take_damage_and_qualities(detail);
                if !has_nothing_else && !details.can_ignore(detail) {
                    details.unknown.push(detail);
                }
            }
        }
        details
    }

    /// Notes the damage and qualities in a text, and returns whether that was all of it.
    ///
    /// Only the first damage is noted. A different one after it makes this return false.
    fn take_damage_and_qualities(&mut self, text: &str) -> bool {
        let lexemes = Lexemes::new(text);
        let is_filler =
            |word| WORDS.weapons.statistics.has(word) || WORDS.weapons.fillers.has(word);
        let mut has_nothing_else = true;
        let mut at = 0;
        while at < lexemes.len() {
            if let Some(damage) = damage::read(&lexemes, at) {
                has_nothing_else &= *self.damage.get_or_insert(damage.value) == damage.value;
                at = damage.end;
            } else if let Some(quality) = quality_at(&lexemes, at) {
                if !self.qualities.contains(&quality.value) {
                    self.qualities.push(quality.value);
                }
                at = quality.end;
            } else {
                has_nothing_else &= lexemes.word(at).is_none_or(is_filler);
                at += 1;
            }
        }
        has_nothing_else
    }

    /// Says whether a detail tells only what the catalogue knows: its range, group or hands.
    fn can_ignore(&self, text: &str) -> bool {
        let is_unread_damage =
            self.damage.is_none() && Lexemes::new(text).is_word_in(0, &WORDS.weapons.damage);
        is_statistic(text) && !is_unread_damage
            || lookup::WEAPON_GROUPS.find(text).is_some()
            || says_two_handed(text)
    }
}

/// Says whether a part of a list is a detail of the weapon before it.
pub fn is_detail(text: &str) -> bool {
    let is_number_or_code =
        !text.contains(is_letter) || text.starts_with(is_digit) && !text.contains(' ');
    text.starts_with('(')
        || is_number_or_code
        || damage::is_damage(text)
        || quality(text).is_some()
        || is_statistic(text)
}

/// Says whether a text starts with a word such as "range" or "damage", and not with a weapon.
fn is_statistic(text: &str) -> bool {
    let lexemes = Lexemes::new(text);
    let has_keyword = lexemes.is_word_in(0, &WORDS.weapons.statistics)
        || lexemes.is_word_in(0, &WORDS.weapons.damage);
    has_keyword && lookup::WEAPONS.starting_at(&lexemes, 0).is_none()
}

/// Reads the longest name of a quality that starts here.
fn quality_at(lexemes: &Lexemes, at: usize) -> Option<Parsed<Quality>> {
    let mut ends = (at + 1..=at + MOST_QUALITY_WORDS).rev();
    ends.find_map(|end| Some(Parsed::new(quality(lexemes.slice(at, end))?, end)))
}

fn quality(text: &str) -> Option<Quality> {
    if text.len() > MOST_QUALITY_BYTES {
        return None;
    }
    let written = stem(text);
    let named = || QUALITY_STEMS.iter().find(|(stem, _)| *stem == written).map(|(_, it)| it);
    meaning(&WORDS.weapons.qualities, &written).or_else(named).copied()
}

/// Folds a quality's name and drops its last vowel, since a Spanish adjective agrees with its weapon.
fn stem(text: &str) -> String {
    text_input::fold(text).replace('-', " ").trim_end_matches(['a', 'o']).to_owned()
}
