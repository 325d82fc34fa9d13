//! A command as data. One declaration gives Discord's registration, the terminal's parser,
//! `/help` and the command reference.

use crate::language::{Phrase, phrase};

/// A command of one word, or of two: its family's and its own.
#[derive(Clone, Copy)]
pub struct Command {
    pub family: Option<&'static Family>,
    pub name: Phrase,
    pub about: Phrase,
    /// The required ones come first.
    pub options: &'static [Opt],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Family {
    pub name: Phrase,
    pub about: Phrase,
}

impl Command {
    /// `sheet import`, or `ficha importar`.
    pub fn path(&self, language: crate::language::Language) -> String {
        match self.family {
            Some(family) => format!("{} {}", family.name.get(language), self.name.get(language)),
            None => self.name.get(language).to_owned(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Opt {
    pub name: Phrase,
    pub about: Phrase,
    pub kind: OptKind,
    pub required: bool,
}

#[derive(Clone, Copy)]
pub enum OptKind {
    Text {
        most_chars: u16,
    },
    /// Text with autocomplete.
    Name(Source),
    /// One that can be negative is a text option on Discord, where phones type minus signs in many ways.
    Number {
        least: i32,
        most: i32,
    },
    Flag,
    Choice(&'static [Choice]),
    User,
    /// A shell refuses a larger one before it reads it.
    File {
        most_bytes: usize,
    },
}

/// What autocomplete offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Characters,
}

#[derive(Clone, Copy)]
pub struct Choice {
    /// What is sent: `all-out`, `-10`.
    pub value: &'static str,
    pub name: Phrase,
}

pub const fn choice(value: &'static str, en: &'static str, es: &'static str) -> Choice {
    Choice { value, name: phrase(en, es) }
}
