//! Where the scan is, and what it remembers of the text before.

use crate::sheet::read::{
    column::RowKind, lexeme::Lexemes, lookup, section::Section, words::WORDS,
};

const MOST_NAME_WORDS: usize = 4;

pub struct Position<'a> {
    pub lexemes: &'a Lexemes<'a>,
    pub at: usize,
    /// Where the text that is not yet part of any piece starts.
    pub text_start: usize,
    /// The list or prose that is being read. Inside one, a number or a label means less.
    pub section: Option<Section>,
    /// What the last captions called the numbers that follow them.
    pub captioned_rows: Vec<RowKind>,
    /// Where the last numbers of a profile ended.
    pub numbers_end: Option<usize>,
}

impl<'a> Position<'a> {
    pub fn start(lexemes: &'a Lexemes<'a>) -> Self {
        let captioned_rows = Vec::new();
        Self { lexemes, at: 0, text_start: 0, section: None, captioned_rows, numbers_end: None }
    }

    /// Moves on, with no text pending.
    pub fn restart_at(&mut self, at: usize) {
        self.at = at;
        self.text_start = at;
    }

    /// Returns the text before here that is not yet part of any piece.
    pub fn pending_text(&self) -> &'a str {
        self.lexemes.slice(self.text_start, self.at)
    }

    pub fn starts_cell(&self) -> bool {
        self.lexemes.starts_cell(self.at)
    }

    pub fn starts_line(&self) -> bool {
        self.lexemes.starts_line(self.at)
    }

    pub fn is_capitalised(&self) -> bool {
        self.lexemes.is_capitalised(self.at)
    }

    /// Says whether a word such as "of" comes just before, which makes this the end of a name.
    pub fn follows_link(&self) -> bool {
        // The "natural" of "Arma natural" and the "Hand" of "Sleight of Hand" end names of their own.
        let ends_here = |start| {
            let mut lists = [&lookup::WEAPONS, &lookup::SKILLS, &lookup::TALENTS].into_iter();
            lists.any(|it| it.starting_at(self.lexemes, start).is_some_and(|it| it.end == self.at))
        };
        self.at > 0
            && self.lexemes.is_word_in(self.at - 1, &WORDS.headings.links)
            && !(self.at.saturating_sub(MOST_NAME_WORDS)..self.at - 1).any(ends_here)
    }

    /// Says whether this word starts a cell, or has a capital and does not end a longer name.
    pub fn stands_out(&self) -> bool {
        self.starts_cell() || self.is_capitalised() && !self.follows_link()
    }
}
