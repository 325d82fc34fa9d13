//! A command as data. One declaration gives Discord's registration, the terminal's parser,
//! `/help` and the command reference.

use super::{
    call::{Answered, Call},
    visit::{Visit, Visited},
};
use crate::language::{Language, Phrase, phrase};

/// A text in English and in Spanish.
type Pair = (&'static str, &'static str);

const fn pair((en, es): Pair) -> Phrase {
    phrase(en, es)
}

/// A command of one word, or of two: its family's and its own.
#[derive(Clone, Copy)]
pub struct Command {
    pub family: Option<&'static Family>,
    pub name: Phrase,
    pub about: Phrase,
    /// The required ones come first.
    pub options: &'static [Opt],
    pub gm_only: bool,
    pub(super) handler: Handler,
}

#[derive(Clone, Copy)]
pub(super) enum Handler {
    /// It needs the channel's campaign.
    Seated(fn(&mut Call) -> Answered),
    Anywhere(fn(&Visit) -> Visited),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Family {
    pub name: Phrase,
    pub about: Phrase,
}

impl Family {
    pub const fn new(name: Pair, about: Pair) -> Self {
        Self { name: pair(name), about: pair(about) }
    }
}

impl Command {
    pub(super) const fn new(
        name: Pair,
        about: Pair,
        options: &'static [Opt],
        run: fn(&mut Call) -> Answered,
    ) -> Self {
        Self::handled_by(name, about, options, Handler::Seated(run))
    }

    pub(super) const fn anywhere(
        name: Pair,
        about: Pair,
        options: &'static [Opt],
        run: fn(&Visit) -> Visited,
    ) -> Self {
        Self::handled_by(name, about, options, Handler::Anywhere(run))
    }

    const fn handled_by(
        name: Pair,
        about: Pair,
        options: &'static [Opt],
        handler: Handler,
    ) -> Self {
        Self {
            family: None,
            name: pair(name),
            about: pair(about),
            options,
            gm_only: false,
            handler,
        }
    }

    pub(super) const fn of(self, family: &'static Family) -> Self {
        Self { family: Some(family), ..self }
    }

    pub(super) const fn for_gm(self) -> Self {
        Self { gm_only: true, ..self }
    }

    pub fn has_path(&self, path: &str) -> bool {
        let (family, name) =
            path.split_once(' ').map_or((None, path), |(family, name)| (Some(family), name));
        self.name.en == name && self.family.map(|family| family.name.en) == family
    }

    /// `sheet import`, or `ficha importar`.
    pub fn path(&self, language: Language) -> String {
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
    /// The characters that the caller may act as.
    Own,
    Characters,
    /// Several characters, with commas.
    Groups,
    Subjects,
    Weapons,
    Spells,
    Fields,
    Advances,
    Tasks,
    Maps,
    Foes,
    Rules,
    RuleValues,
    Zones,
    Campaigns,
    Topics,
}

impl Opt {
    pub const fn new(name: Pair, about: Pair, kind: OptKind) -> Self {
        Self { name: pair(name), about: pair(about), kind, required: false }
    }

    pub const fn text(name: Pair, about: Pair, most_chars: u16) -> Self {
        Self::new(name, about, OptKind::Text { most_chars })
    }

    pub const fn name(name: Pair, about: Pair, source: Source) -> Self {
        Self::new(name, about, OptKind::Name(source))
    }

    pub const fn number(name: Pair, about: Pair, least: i32, most: i32) -> Self {
        Self::new(name, about, OptKind::Number { least, most })
    }

    pub const fn flag(name: Pair, about: Pair) -> Self {
        Self::new(name, about, OptKind::Flag)
    }

    pub const fn choice(name: Pair, about: Pair, choices: &'static [Choice]) -> Self {
        Self::new(name, about, OptKind::Choice(choices))
    }

    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub const fn about(self, about: Pair) -> Self {
        Self { about: pair(about), ..self }
    }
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
