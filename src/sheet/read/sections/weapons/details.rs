//! Reads what is written after a weapon's name: its kind, its damage and its qualities.

use std::sync::LazyLock;

use strum::VariantArray;

use super::name::{is_ammunition, says_two_handed};
use crate::{
    rules::{Damage, Weapon, catalogue::Quality},
    sheet::read::{
        item,
        lexeme::{Lexemes, Parsed, has_content, is_digit, is_letter},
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
    ranges: Vec<&'a str>,
}

impl<'a> Details<'a> {
    /// Reads the details in these texts, and any craftsmanship or magic in the weapon's `name`.
    pub fn read(name: &str, texts: impl Iterator<Item = &'a str>) -> Self {
        let mut details = Self::default();
        let lexemes = Lexemes::new(name);
        let in_name = (0..lexemes.len()).filter_map(|at| Some(quality_at(&lexemes, at)?.value));
        details.add_qualities(
            in_name.filter(|it| matches!(it, Quality::Best | Quality::Poor | Quality::Magical)),
        );
        for detail in texts.flat_map(|text| item::split_list(text)) {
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
            } else if Lexemes::new(detail).is_word_in(0, &WORDS.weapons.range) {
                details.ranges.push(detail);
            } else if quality(detail).is_some() || !names_group(detail) {
                let unread = item::split_at_and(detail).filter(|clause| !details.take(clause));
                if unread.count() > 0 {
                    details.unknown.push(detail);
                }
            }
        }
        details
    }

    /// Notes the damage and qualities in a text, and returns whether that was all of it.
    ///
    /// Other words may change their sense, as in "impacto automático" or "+1d10 against daemons". So
    /// a text with those gives no quality, and only a damage such as `SB+1` that starts it.
    fn take(&mut self, text: &str) -> bool {
        let lexemes = Lexemes::new(text);
        let (mut damage, mut qualities) = (self.damage, Vec::new());
        // A number alone may be anything, but for a range or a quantity of one.
        let mut is_all = text.contains(|c| is_letter(c) || c == '/')
            || !has_content(&text.replace(['0', '1'], "")) && !text.contains('+');
        let mut at = 0;
        while at < lexemes.len() {
            if let Some(found) = damage::read(&lexemes, at) {
                is_all &= *damage.get_or_insert(found.value) == found.value;
                at = found.end;
            } else if let Some(quality) = quality_at(&lexemes, at) {
                qualities.push(quality.value);
                at = quality.end;
            } else {
                let words = &WORDS.weapons;
                is_all &= lexemes.word(at).is_none_or(|word| {
                    let is_after_damage =
                        words.damage.has(word) && damage::read(&lexemes, 0).is_some();
                    words.statistics.has(word) || words.fillers.has(word) || is_after_damage
                });
                at += 1;
            }
        }
        if is_all {
            self.damage = damage;
            self.add_qualities(qualities);
        } else if let Some(Parsed { value, .. }) = damage::read(&lexemes, 0) {
            self.damage = self.damage.or((value.strength || value.bonus != 0).then_some(value));
        }
        is_all
    }

    fn add_qualities(&mut self, more: impl IntoIterator<Item = Quality>) {
        self.qualities = text_input::distinct(self.qualities.drain(..).chain(more));
    }

    /// Lists the details that a weapon does not follow, such as a range that is not the catalogue's.
    pub fn unused(self, weapon: &Weapon) -> impl Iterator<Item = &'a str> {
        let short = weapon.facts().range.map(|range| i64::from(range.short));
        let differs = move |text: &&str| {
            let lexemes = Lexemes::new(text);
            (0..lexemes.len()).find_map(|at| lexemes.number(at)).is_some_and(|it| Some(it) != short)
        };
        self.unknown.into_iter().chain(self.ranges.into_iter().filter(differs))
    }
}

/// Says whether a detail tells only a weapon's group or hands.
fn names_group(text: &str) -> bool {
    let without_label = text.split_once([' ', ':']).filter(|_| is_statistic(text));
    lookup::WEAPON_GROUPS.find(without_label.map_or(text, |(_, group)| group)).is_some()
        || says_two_handed(text) && text.split(' ').count() <= MOST_QUALITY_WORDS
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
