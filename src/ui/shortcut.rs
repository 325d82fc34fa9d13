//! A button that gives a command, with all the checks that typing it would meet.
//!
//! Its id is `/path|option=value|…`. Pressed twice it acts twice, so a command that must not is
//! offered in a menu, which takes no double tap.

use std::fmt::{self, Display};

use super::card::{Button, Weight};
use crate::game::{Character, Id};

/// Starts a value that is a character's id, and stands for its name.
const CHARACTER: char = '#';
/// Starts a value that a box asks for. The rest is what the box starts with.
const ASKED: char = '?';
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortcut {
    /// The command's words in English.
    pub path: String,
    options: Vec<(String, String)>,
}

/// The value of one of a shortcut's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument<'a> {
    Text(&'a str),
    Character(Id<Character>),
    /// To be typed in a box that starts with this.
    Asked(&'a str),
}

impl Shortcut {
    pub fn to(path: &str) -> Self {
        Self { path: path.to_owned(), options: Vec::new() }
    }

    pub fn with(mut self, option: &str, value: impl Display) -> Self {
        self.options.push((option.to_owned(), value.to_string()));
        self
    }

    /// Like `with`, for a name that a user wrote. Its start is enough to find it, and fits in an id.
    pub fn with_name(self, option: &str, name: &str) -> Self {
        let start = name.chars().take_while(|&it| it != '|').take(LONGEST_NAME);
        // The space, which an option loses, keeps it from being read as a character or a box.
        let space = name.starts_with([CHARACTER, ASKED]).then_some(' ');
        self.with(option, String::from_iter(space.into_iter().chain(start)))
    }

    pub fn naming(self, option: &str, who: Id<Character>) -> Self {
        self.with(option, format!("{CHARACTER}{}", who.0))
    }

    pub fn asking(self, option: &str, start: &str) -> Self {
        self.with(option, format!("{ASKED}{start}"))
    }

    pub fn button(self, label: String) -> Button {
        let key = format!("/{}", self.path);
        Button { id: self.to_string(), key, label, weight: Weight::Secondary, about: String::new() }
    }

    /// Reads an id. `None` if it is no shortcut's.
    pub fn read(id: &str) -> Option<Self> {
        let mut parts = id.strip_prefix('/')?.split('|');
        let start = Self::to(parts.next()?);
        parts.try_fold(start, |shortcut, part| {
            part.split_once('=').map(|(option, value)| shortcut.with(option, value))
        })
    }

    pub fn arguments(&self) -> impl Iterator<Item = (&str, Argument<'_>)> {
        self.options.iter().map(|(option, value)| {
            let id = value.strip_prefix(CHARACTER).and_then(|id| id.parse().ok());
            let argument = match (id, value.strip_prefix(ASKED)) {
                (Some(id), _) => Argument::Character(Id::new(id)),
                (_, Some(start)) => Argument::Asked(start),
                _ => Argument::Text(value),
            };
            (option.as_str(), argument)
        })
    }
}

impl Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "/{}", self.path)?;
        self.options.iter().try_for_each(|(option, value)| write!(f, "|{option}={value}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_reads_back_from_its_id() {
        let shortcut = Shortcut::to("sheet import")
            .naming("as", Id::new(7))
            .with("what", "Oficio (a=b)")
            .asking("name", "Ilsa");
        let read = Shortcut::read(&shortcut.to_string()).unwrap();
        assert_eq!(read.path, "sheet import");
        assert_eq!(
            Vec::from_iter(read.arguments()),
            [
                ("as", Argument::Character(Id::new(7))),
                ("what", Argument::Text("Oficio (a=b)")),
                ("name", Argument::Asked("Ilsa"))
            ]
        );
        assert_eq!([Shortcut::read("1:2::::luck"), Shortcut::read("/test|what")], [None, None]);
    }
}
