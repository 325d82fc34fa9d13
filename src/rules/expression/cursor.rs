//! A place in a typed line. It reads the line folded, and quotes it as it was typed.

use super::{BadDice, SheetNumbers};
use crate::text_input;

/// What other bots and forums put around a roll.
const WRAPPERS: [&str; 10] =
    ["[[", "]]", "`", "**", "[dice]", "[/dice]", "[roll]", "[/roll]", "[dado]", "[/dado]"];
/// The words in the longest name: "bonificación por habilidad de armas".
const MOST_WORDS: usize = 5;

pub struct Typed {
    text: String,
    folded: String,
    /// Where in `text` each byte of `folded` comes from, and then the end.
    origins: Vec<usize>,
}

impl Typed {
    pub fn new(text: &str) -> Self {
        let bare = WRAPPERS.iter().fold(text.to_owned(), |text, it| text.replace(it, " "));
        let text = text_input::tidy(&bare);
        let (mut folded, mut origins) = (String::new(), Vec::new());
        for (origin, c) in text.char_indices() {
            match c {
                ' ' => folded.push(c),
                '×' | '·' => folded.push('*'),
                '÷' => folded.push('/'),
                _ => folded += &text_input::fold(&c.to_string()),
            }
            origins.resize(folded.len(), origin);
        }
        origins.push(text.len());
        Self { text, folded, origins }
    }
}

/// A stretch of the line. To try a reading and go back, read from a copy.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    typed: &'a Typed,
    pub sheet: SheetNumbers<'a>,
    start: usize,
    end: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(typed: &'a Typed, sheet: SheetNumbers<'a>) -> Self {
        Self { typed, sheet, start: 0, end: typed.folded.len() }
    }

    /// Returns what is left, folded.
    pub fn rest(self) -> &'a str {
        &self.typed.folded[self.start..self.end]
    }

    /// Returns what is left, as it was typed.
    pub fn as_typed(self) -> &'a str {
        &self.typed.text[self.typed.origins[self.start]..self.typed.origins[self.end]]
    }

    pub fn quote(self) -> String {
        self.as_typed().trim().to_owned()
    }

    /// Splits what is left at a byte of `rest`.
    pub fn split_at(self, byte: usize) -> (Self, Self) {
        let middle = self.start + byte;
        (Self { end: middle, ..self }, Self { start: middle, ..self })
    }

    /// Returns the stretch from here to where `later` has got.
    pub fn up_to(self, later: Self) -> Self {
        Self { end: later.start, ..self }
    }

    /// Skips any space and then `token`, if that comes next. Says whether it did.
    pub fn eat(&mut self, token: &str) -> bool {
        let rest = self.rest().trim_start().strip_prefix(token);
        self.start = rest.map_or(self.start, |rest| self.end - rest.len());
        rest.is_some()
    }

    /// Like `eat`, unless the token is only the start of a word.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let mut after = *self;
        let is_whole = after.eat(word) && !after.rest().starts_with(char::is_alphabetic);
        if is_whole {
            *self = after;
        }
        is_whole
    }

    /// Takes the characters that pass the test, after any space. With none, it does not move.
    pub fn take_while(&mut self, belongs: fn(char) -> bool) -> &'a str {
        let text = self.rest().trim_start();
        let taken = &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())];
        if !taken.is_empty() {
            self.eat(taken);
        }
        taken
    }

    /// Takes the longest run of words that `find` knows.
    pub fn name<T>(&mut self, find: impl Fn(&str) -> Option<T>) -> Option<T> {
        let (start, mut after) = (*self, *self);
        let mut longest = None;
        for _ in 0..MOST_WORDS {
            after.take_while(char::is_alphabetic);
            if let Some(found) = find(start.up_to(after).rest().trim()) {
                (*self, longest) = (after, Some(found));
            }
        }
        longest
    }

    /// Takes an opening bracket, and returns the one that closes it.
    pub fn open_bracket(&mut self) -> Option<&'static str> {
        [("(", ")"), ("[", "]")]
            .into_iter()
            .find(|(open, _)| self.eat(open))
            .map(|(_, close)| close)
    }

    /// Makes the error for not being able to go on from here.
    pub fn stuck(self) -> BadDice {
        match self.quote() {
            text if text.is_empty() => {
                BadDice::Unfinished { text: Self { start: 0, ..self }.quote() }
            }
            text => BadDice::Unexpected { text },
        }
    }
}
