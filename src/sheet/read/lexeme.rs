//! Cuts a text into lexemes: words, numbers, signs, tabs and line breaks.
//!
//! Throughout the reader, `at` is the index of a lexeme, and `end` is the index just past the last
//! lexeme of something. Any index is safe to ask about: past the end, all is line breaks.

use super::words::WordList;
use crate::{sheet::quoting::is_masked, text_input};

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// In lower case and with no accents. Dice and fractions are words too.
    Word(String),
    /// A whole number with no sign. A `%` after it is part of it.
    Number(i64),
    /// Any run of dashes is one `-`.
    Sign(char),
    Tab,
    LineBreak,
}

#[derive(Debug)]
struct Lexeme {
    kind: Kind,
    first_byte: usize,
    end_byte: usize,
    /// How many tabs stand before it on its line.
    cell: usize,
    /// No word or number stands before it in its cell.
    starts_cell: bool,
    in_brackets: bool,
    /// For a bracket that is closed on its line, the index past the closing one.
    bracket_end: Option<usize>,
}

/// Something that was found among the lexemes, and where it ends.
#[derive(Clone, Copy)]
pub struct Parsed<T> {
    pub value: T,
    pub end: usize,
}

impl<T> Parsed<T> {
    pub fn new(value: T, end: usize) -> Self {
        Self { value, end }
    }
}

/// A text and its lexemes.
pub struct Lexemes<'a> {
    text: &'a str,
    all: Vec<Lexeme>,
}

impl<'a> Lexemes<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut all = Vec::new();
        let (mut first_byte, mut cell, mut starts_cell) = (0, 0, true);
        while let Some(c) = text[first_byte..].chars().next() {
            if c == ' ' {
                first_byte += 1;
                continue;
            }
            let (kind, length) = first_lexeme(&text[first_byte..], c);
            let end_byte = first_byte + length;
            let lexeme = Lexeme {
                kind,
                first_byte,
                end_byte,
                cell,
                starts_cell,
                in_brackets: false,
                bracket_end: None,
            };
            match lexeme.kind {
                Kind::LineBreak => (cell, starts_cell) = (0, true),
                Kind::Tab => (cell, starts_cell) = (cell + 1, true),
                Kind::Word(_) | Kind::Number(_) => starts_cell = false,
                Kind::Sign(_) => {}
            }
            all.push(lexeme);
            first_byte = end_byte;
        }
        match_brackets(&mut all);
        Self { text, all }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn kind(&self, at: usize) -> &Kind {
        self.all.get(at).map_or(&Kind::LineBreak, |lexeme| &lexeme.kind)
    }

    pub fn word(&self, at: usize) -> Option<&str> {
        if let Kind::Word(word) = self.kind(at) { Some(word) } else { None }
    }

    pub fn number(&self, at: usize) -> Option<i64> {
        if let Kind::Number(number) = self.kind(at) { Some(*number) } else { None }
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.word(at).is_some()
    }

    pub fn is_word_in(&self, at: usize, words: &WordList) -> bool {
        self.word(at).is_some_and(|word| words.has(word))
    }

    pub fn is_single_letter(&self, at: usize) -> bool {
        self.word(at).is_some_and(|word| word.len() == 1)
    }

    pub fn is_number(&self, at: usize) -> bool {
        self.number(at).is_some()
    }

    /// Says whether it is any one of these signs.
    pub fn is_sign(&self, at: usize, signs: &str) -> bool {
        matches!(self.kind(at), Kind::Sign(sign) if signs.contains(*sign))
    }

    pub fn is_tab(&self, at: usize) -> bool {
        *self.kind(at) == Kind::Tab
    }

    pub fn ends_line(&self, at: usize) -> bool {
        *self.kind(at) == Kind::LineBreak
    }

    pub fn ends_cell(&self, at: usize) -> bool {
        self.ends_line(at) || self.is_tab(at)
    }

    /// Says whether only signs, such as bullets, stand before it in its cell.
    pub fn starts_cell(&self, at: usize) -> bool {
        self.all.get(at).is_some_and(|lexeme| lexeme.starts_cell)
    }

    /// Says whether only signs, such as bullets, stand before it on its line.
    pub fn starts_line(&self, at: usize) -> bool {
        self.starts_cell(at) && self.cell(at) == 0
    }

    /// Counts the tabs before it on its line.
    pub fn cell(&self, at: usize) -> usize {
        self.all.get(at).map_or(0, |lexeme| lexeme.cell)
    }

    /// Says whether it follows the lexeme before with no space between them.
    pub fn touches_previous(&self, at: usize) -> bool {
        at > 0
            && at < self.len()
            && self.end_byte(at - 1) == self.first_byte(at)
            && !self.ends_cell(at - 1)
    }

    pub fn is_capitalised(&self, at: usize) -> bool {
        self.written(at).starts_with(char::is_uppercase)
    }

    pub fn in_brackets(&self, at: usize) -> bool {
        self.all.get(at).is_some_and(|lexeme| lexeme.in_brackets)
    }

    /// Returns the index past the closing bracket, if one opens here and closes on its line.
    pub fn bracket_end(&self, at: usize) -> Option<usize> {
        self.all.get(at)?.bracket_end
    }

    /// Returns the next index, and steps over the whole of a bracket that opens here.
    pub fn step(&self, at: usize) -> usize {
        self.bracket_end(at).unwrap_or(at + 1)
    }

    /// Returns the first index from `at` that is none of these signs, which may include `\t` and `\n`.
    pub fn skip(&self, at: usize, signs: &str) -> usize {
        const MOST_SKIPPED: usize = 200;
        let is_skipped = |lexeme: &&Lexeme| match lexeme.kind {
            Kind::Sign(sign) => signs.contains(sign),
            Kind::Tab => signs.contains('\t'),
            Kind::LineBreak => signs.contains('\n'),
            Kind::Word(_) | Kind::Number(_) => false,
        };
        at + self.all.iter().skip(at).take(MOST_SKIPPED).take_while(is_skipped).count()
    }

    /// Returns the index past the lexeme here if it is one of these signs, and otherwise `at`.
    pub fn skip_one(&self, at: usize, signs: &str) -> usize {
        if self.is_sign(at, signs) { at + 1 } else { at }
    }

    /// Returns the index past the lexeme here if it is one of these words, and otherwise `at`.
    pub fn skip_word(&self, at: usize, words: &WordList) -> usize {
        if self.is_word_in(at, words) { at + 1 } else { at }
    }

    /// Returns one lexeme as it is written.
    pub fn written(&self, at: usize) -> &'a str {
        self.slice(at, at + 1)
    }

    /// Returns the text of the lexemes from `at` up to `end`, which is empty if there are none.
    pub fn slice(&self, at: usize, end: usize) -> &'a str {
        let end = end.min(self.len());
        if at < end { &self.text[self.first_byte(at)..self.end_byte(end - 1)] } else { "" }
    }

    /// Returns the text from this lexeme to the last.
    pub fn rest(&self, at: usize) -> &'a str {
        self.slice(at, self.len())
    }

    pub fn first_byte(&self, at: usize) -> usize {
        self.all.get(at).map_or(self.text.len(), |lexeme| lexeme.first_byte)
    }

    pub fn end_byte(&self, at: usize) -> usize {
        self.all.get(at).map_or(self.text.len(), |lexeme| lexeme.end_byte)
    }
}

/// Says whether a character can be part of a word. All of a quoted text can.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_masked(c)
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Says whether a text has a letter or a digit.
pub fn has_content(text: &str) -> bool {
    text.contains(|c| is_letter(c) || is_digit(c))
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−')
}

/// Pairs the brackets of each line, and marks what stands inside them.
fn match_brackets(all: &mut [Lexeme]) {
    let mut unclosed = Vec::new();
    for at in 0..all.len() {
        match all[at].kind {
            Kind::LineBreak => unclosed.clear(),
            Kind::Sign('(' | '[') => unclosed.push(at),
            Kind::Sign(')' | ']') => {
                if let Some(opening) = unclosed.pop() {
                    all[opening].bracket_end = Some(at + 1);
                }
            }
            _ => {}
        }
    }
    let mut outermost_end = 0;
    for (at, lexeme) in all.iter_mut().enumerate() {
        lexeme.in_brackets = at < outermost_end;
        outermost_end = outermost_end.max(lexeme.bracket_end.unwrap_or(0));
    }
}

/// Returns the kind and the length in bytes of the lexeme that starts a text with the character `c`.
fn first_lexeme(text: &str, c: char) -> (Kind, usize) {
    match c {
        '\n' => (Kind::LineBreak, 1),
        '\t' => (Kind::Tab, 1),
        _ if is_dash(c) => (Kind::Sign('-'), run_end(text, 0, is_dash)),
        _ if is_digit(c) => first_number(text),
        _ if is_letter(c) => first_word(text, run_end(text, 0, is_letter)),
        _ => (Kind::Sign(c), c.len_utf8()),
    }
}

/// Reads `35`, `35.00` or `35 %` as a number, and `1d10` or `3.5` as a word.
fn first_number(text: &str) -> (Kind, usize) {
    let digits_end = run_end(text, 0, is_digit);
    let rest = &text[digits_end..];
    if rest.starts_with(is_letter) {
        return first_word(text, run_end(text, digits_end, |c| is_letter(c) || is_digit(c)));
    }
    let mut end = digits_end;
    if rest.strip_prefix('.').is_some_and(|decimals| decimals.starts_with(is_digit)) {
        end = run_end(text, digits_end + 1, is_digit);
        if !matches!(&text[digits_end..end], ".0" | ".00") {
            return first_word(text, end);
        }
    }
    if let Some(percent) = ["%", " %"].into_iter().find(|sign| text[end..].starts_with(sign)) {
        end += percent.len();
    }
    // A larger number is out of range on any sheet, and this one is still safe to add up.
    let number = text[..digits_end].parse().unwrap_or(u32::MAX);
    (Kind::Number(number.into()), end)
}

fn first_word(text: &str, length: usize) -> (Kind, usize) {
    (Kind::Word(text_input::fold(&text[..length])), length)
}

/// Returns the first byte from `from` whose character fails the test.
fn run_end(text: &str, from: usize, test: fn(char) -> bool) -> usize {
    text[from..].find(|c| !test(c)).map_or(text.len(), |length| from + length)
}
