//! An option of a command: what Discord and the terminal are told of it, and the type that it reads as.
//!
//! A handler reads an option through the constant that declares it, so a misspelt name or a wrong
//! type does not compile.

use crate::{
    language::{Phrase, phrase},
    ui::{file::File, request::User},
};

/// A text in English and in Spanish.
pub(super) type TextPair = (&'static str, &'static str);

pub(super) const fn pair((en, es): TextPair) -> Phrase {
    phrase(en, es)
}

/// An option whose value is read as `K` says.
#[derive(Clone, Copy)]
pub struct Opt<K> {
    pub(super) spec: OptSpec,
    pub(super) reader: K,
}

/// An option as a command lists it, whatever its type.
#[derive(Clone, Copy)]
pub struct OptSpec {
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
    /// A number that can be negative is a text option on Discord, where phones type minus signs in many ways.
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
    Characters(Reach),
    /// Several characters, with commas.
    Groups(Reach),
    /// Those in the scene, foes first. With `several`, their groups too.
    Targets {
        several: bool,
    },
    /// The party, and the GM.
    Listeners,
    /// The players, by their own names and their characters'.
    Players,
    Scenes,
    Subjects,
    /// What the open requests ask for: each group test, and a post.
    Requests,
    /// Whom a GM has spoken as. Any other name will do too.
    Speakers,
    Weapons,
    Spells,
    /// The catalogue's. Any other name will do too.
    Effects,
    /// Those that characters in the scene have.
    ActiveEffects,
    /// What a modifier can be on, with commas.
    Scopes,
    Fields,
    Advances,
    Races,
    /// A character's exits first.
    Careers,
    /// The basic ones that a race may enter.
    FirstCareers,
    /// What a character owns.
    Things,
    /// That, and then all that has a price. Any other name will do too.
    Wares,
    /// What the fallen have been found to carry.
    Loot,
    ExtendedTests,
    Maps,
    Foes,
    Rules,
    RuleValues,
    Zones,
    Campaigns,
    Topics,
}

/// Where the characters that an option names may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Scene,
    Campaign,
    /// Anywhere, and a group includes its dead.
    Everybody,
}

impl OptSpec {
    /// Returns where the characters that it names may be, if it names characters.
    pub fn reach(&self) -> Option<Reach> {
        match self.kind {
            OptKind::Name(Source::Characters(reach) | Source::Groups(reach)) => Some(reach),
            OptKind::Name(Source::Targets { .. }) => Some(Reach::Scene),
            OptKind::Name(Source::Own | Source::Listeners) => Some(Reach::Campaign),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Choice {
    /// What is sent, and so never changes: `all-out`, `-10`.
    pub value: &'static str,
    pub name: Phrase,
}

pub const fn choice(value: &'static str, en: &'static str, es: &'static str) -> Choice {
    Choice { value, name: phrase(en, es) }
}

/// Makes a `OneOf` from rows of a Rust value, the value that is sent, and two names.
macro_rules! choices {
    ($(($meaning:expr, $value:literal, $en:literal, $es:literal $(,)?)),* $(,)?) => {
        $crate::commands::opt::OneOf {
            choices: &[$($crate::commands::opt::choice($value, $en, $es)),*],
            meanings: &[$($meaning),*],
        }
    };
}
pub(super) use choices;

/// A value that has been checked against its option.
#[derive(Clone, Copy)]
pub enum Given<'a> {
    /// Text, or the value of a choice.
    Text(&'a str),
    Number(i32),
    Flag(bool),
    User(&'a User),
    File(&'a File),
}

/// Turns an option's value into the type that a handler gets.
pub trait ReadAs: Copy {
    type Value<'a>;

    fn read(self, given: Given<'_>) -> Option<Self::Value<'_>>;
}

/// Declares a reader, the type that it gives, and the variant of `Given` that holds that.
macro_rules! readers {
    ($($Reader:ident: $Value:ty = $Variant:ident;)*) => {$(
        #[derive(Clone, Copy)]
        pub struct $Reader;

        impl ReadAs for $Reader {
            type Value<'a> = $Value;

            fn read(self, given: Given<'_>) -> Option<Self::Value<'_>> {
                if let Given::$Variant(value) = given { Some(value) } else { None }
            }
        }
    )*};
}

readers! {
    Text: &'a str = Text;
    Number: i32 = Number;
    Flag: bool = Flag;
    Person: &'a User = User;
    Upload: &'a File = File;
}

/// Choices, and the `T` that each stands for. `choices!` makes one.
#[derive(Clone, Copy)]
pub struct OneOf<T: 'static> {
    pub(super) choices: &'static [Choice],
    pub(super) meanings: &'static [T],
}

impl<T: Copy> ReadAs for OneOf<T> {
    type Value<'a> = T;

    fn read(self, given: Given<'_>) -> Option<T> {
        let value = Text.read(given)?;
        self.meanings.get(self.choices.iter().position(|choice| choice.value == value)?).copied()
    }
}

impl<K: Copy> Opt<K> {
    const fn new(name: TextPair, about: TextPair, kind: OptKind, reader: K) -> Self {
        Self {
            spec: OptSpec { name: pair(name), about: pair(about), kind, required: false },
            reader,
        }
    }

    /// Gives it another description, for one command.
    pub const fn about(self, about: TextPair) -> Self {
        Self { spec: OptSpec { about: pair(about), ..self.spec }, ..self }
    }

    pub const fn required(self) -> OptSpec {
        OptSpec { required: true, ..self.spec }
    }

    pub const fn optional(self) -> OptSpec {
        self.spec
    }
}

impl Opt<Text> {
    pub const fn text(name: TextPair, about: TextPair, most_chars: u16) -> Self {
        Self::new(name, about, OptKind::Text { most_chars }, Text)
    }

    pub const fn name(name: TextPair, about: TextPair, source: Source) -> Self {
        Self::new(name, about, OptKind::Name(source), Text)
    }

    /// Lets it name characters that are in other scenes.
    pub const fn in_any_scene(self) -> Self {
        self.suggesting(match self.spec.kind {
            OptKind::Name(Source::Groups(_)) => Source::Groups(Reach::Campaign),
            _ => Source::Characters(Reach::Campaign),
        })
    }

    pub const fn suggesting(self, source: Source) -> Self {
        Self { spec: OptSpec { kind: OptKind::Name(source), ..self.spec }, ..self }
    }
}

impl Opt<Number> {
    pub const fn number(name: TextPair, about: TextPair, least: i32, most: i32) -> Self {
        Self::new(name, about, OptKind::Number { least, most }, Number)
    }
}

impl Opt<Flag> {
    pub const fn flag(name: TextPair, about: TextPair) -> Self {
        Self::new(name, about, OptKind::Flag, Flag)
    }
}

impl<T: Copy> Opt<OneOf<T>> {
    pub const fn choice(name: TextPair, about: TextPair, one_of: OneOf<T>) -> Self {
        Self::new(name, about, OptKind::Choice(one_of.choices), one_of)
    }
}

impl Opt<Person> {
    pub const fn person(name: TextPair, about: TextPair) -> Self {
        Self::new(name, about, OptKind::User, Person)
    }
}

impl Opt<Upload> {
    pub const fn file(name: TextPair, about: TextPair, most_bytes: usize) -> Self {
        Self::new(name, about, OptKind::File { most_bytes }, Upload)
    }
}
