//! Reads one value of a profile or of armour: `35`, `+10`, `-5` or a dash.

use super::{
    lexeme::{Lexemes, Parsed},
    words::WORDS,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Plain(i64),
    /// Written with a plus sign, as in an advance scheme.
    Plus(i64),
    Dash,
}

impl Value {
    /// Returns its number. A dash is 0.
    pub fn number(self) -> i64 {
        match self {
            Self::Plain(number) | Self::Plus(number) => number,
            Self::Dash => 0,
        }
    }

    pub fn has_plus(self) -> bool {
        matches!(self, Self::Plus(_))
    }

    /// Says whether a career could raise a characteristic by this much: in fives, and 40 at most.
    pub fn could_be_advance(self) -> bool {
        self.number() % 5 == 0 && self.number() <= 40
    }
}

/// Says whether a text starts with a value.
pub fn starts_with_value(text: &str) -> bool {
    Lexemes::new(text).is_value(0)
}

impl Lexemes<'_> {
    /// Reads the value that starts here, if one does.
    pub fn value(&self, at: usize) -> Option<Parsed<Value>> {
        if let Some(number) = self.number(at) {
            return Some(Parsed::new(Value::Plain(number), at + 1));
        }
        let is_dash = self.is_sign(at, "-");
        let is_minus = is_dash && self.touches_previous(at + 1) && !self.touches_previous(at);
        match self.number(at + 1) {
            Some(number) if self.is_sign(at, "+") => Some(Parsed::new(Value::Plus(number), at + 2)),
            Some(number) if is_minus => Some(Parsed::new(Value::Plain(-number), at + 2)),
            _ if is_dash => Some(Parsed::new(Value::Dash, at + 1)),
            _ => None,
        }
    }

    pub fn is_value(&self, at: usize) -> bool {
        self.value(at).is_some()
    }

    /// Reads the second number of `4 (6)`, `9/12` or `9 of 12`. `at` is just past the first.
    pub fn second_number(&self, at: usize) -> Option<Parsed<i64>> {
        let number = self.number(at + 1)?;
        if self.bracket_end(at) == Some(at + 3) {
            Some(Parsed::new(number, at + 3))
        } else if self.is_sign(at, "/") || self.is_word_in(at, &WORDS.profile.out_of) {
            Some(Parsed::new(number, at + 2))
        } else {
            None
        }
    }
}
