//! Splits items that have only a space, a full stop, a bullet or an "and" between them.

use super::style::Style;
use crate::sheet::read::{
    item::{self, MOST_ITEMS},
    lexeme::Lexemes,
    words::WORDS,
};

/// What the item that is being read has so far.
#[derive(Clone, Copy, PartialEq)]
enum SoFar {
    NoName,
    /// A name in the catalogue, and at most some details.
    KnownName,
    OtherText,
}

/// A part of a list with no commas, which may still hold several items.
struct RunOn<'a> {
    lexemes: Lexemes<'a>,
    style: Style,
    /// It starts with a mark or a dash, so each of its items may.
    starts_with_mark: bool,
    /// It has several dashes before capitals. A single one may lead to a description.
    dashes_separate: bool,
}

/// Splits a text into its items, of which there is at least one.
pub fn split(text: &str, style: Style) -> Vec<String> {
    let without_and = |item: &str| {
        item.strip_prefix("y ").or(item.strip_prefix("and ")).unwrap_or(item).to_owned()
    };
    RunOn::new(text, style).items().into_iter().map(without_and).collect()
}

impl<'a> RunOn<'a> {
    fn new(text: &'a str, style: Style) -> Self {
        let lexemes = Lexemes::new(text);
        let dashes = (0..lexemes.len())
            .filter(|&at| is_spaced_dash(&lexemes, at) && lexemes.is_capitalised(at + 1))
            .count();
        Self { starts_with_mark: is_mark(&lexemes, 0), dashes_separate: dashes > 1, lexemes, style }
    }

    fn items(&self) -> Vec<&'a str> {
        let lexemes = &self.lexemes;
        let mut items = Vec::new();
        let (mut start, mut at, mut so_far) = (0, 0, SoFar::NoName);
        while at < lexemes.len() && items.len() <= MOST_ITEMS {
            if lexemes.is_sign(at, ":") {
                if so_far == SoFar::KnownName {
                    so_far = SoFar::OtherText;
                } else if !self.dashes_separate {
                    // All the rest is a description.
                    break;
                }
            }
            if !lexemes.is_word(at) {
                at = lexemes.step(at);
                continue;
            }
            let name = self.style.names.starting_at(lexemes, at);
            if self.is_separating_and(at, so_far) {
                items.push(lexemes.slice(start, at));
                (start, so_far) = (at + 1, SoFar::NoName);
            } else if name.is_some() || !(self.style.is_detail)(lexemes.written(at)) {
                let starts_item = so_far != SoFar::NoName
                    && (self.follows_bullet(at) || name.is_some() && self.may_be_next(at, so_far));
                if starts_item {
                    let next_start = self.with_mark_or_count(at);
                    items.push(
                        lexemes.slice(start, next_start).trim_end_matches(['&', '/', '+', ' ']),
                    );
                    (start, so_far) = (next_start, SoFar::NoName);
                }
                let is_known = name.is_some() && so_far == SoFar::NoName;
                so_far = if is_known { SoFar::KnownName } else { SoFar::OtherText };
            }
            at = name.map_or(at + 1, |name| name.end);
        }
        items.push(lexemes.rest(start));
        items
    }

    /// Says whether this is an "and" with a known name on either side of it.
    fn is_separating_and(&self, at: usize, so_far: SoFar) -> bool {
        let lexemes = &self.lexemes;
        if so_far == SoFar::NoName || !lexemes.is_word_in(at, &WORDS.lists.and) {
            return false;
        }
        let has_count =
            lexemes.is_number(at + 1) || lexemes.is_word_in(at + 1, &WORDS.lists.articles);
        let next = if has_count { at + 2 } else { at + 1 };
        so_far == SoFar::KnownName || self.style.names.starting_at(lexemes, next).is_some()
    }

    /// Says whether a known name here is the next item, and not more words of this one.
    fn may_be_next(&self, at: usize, so_far: SoFar) -> bool {
        so_far == SoFar::KnownName || self.lexemes.is_sign(at - 1, ".)&+") || self.follows_mark(at)
    }

    /// Says whether this is a capitalised word after a mark or a dash that starts items.
    fn follows_bullet(&self, at: usize) -> bool {
        let follows_dash = self.dashes_separate && is_spaced_dash(&self.lexemes, at - 1);
        self.lexemes.is_capitalised(at) && (self.follows_mark(at) || follows_dash)
    }

    fn follows_mark(&self, at: usize) -> bool {
        self.starts_with_mark
            && is_mark(&self.lexemes, at - 1)
            && !self.lexemes.touches_previous(at - 1)
    }

    /// Returns where the item whose name is here starts: at its mark or its count, if it has one.
    fn with_mark_or_count(&self, at: usize) -> usize {
        let (lexemes, before) = (&self.lexemes, at - 1);
        let is_own_mark = self.starts_with_mark && is_mark(lexemes, before);
        let is_count =
            matches!(lexemes.number(before), Some(2..=4)) && !lexemes.touches_previous(before);
        if is_own_mark || is_count { before } else { at }
    }
}

fn is_mark(lexemes: &Lexemes, at: usize) -> bool {
    lexemes.is_sign(at, "-") || item::tick(lexemes.written(at)).is_some()
}

fn is_spaced_dash(lexemes: &Lexemes, at: usize) -> bool {
    lexemes.is_sign(at, "-") && !lexemes.touches_previous(at) && !lexemes.in_brackets(at)
}
