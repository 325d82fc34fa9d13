//! A command's options, checked against its declaration before any handler runs.

use serde::de::DeserializeOwned;

use super::{
    declaration::{Choice, Command, Opt, OptKind, choice},
    exchange::{User, Value},
};
use crate::{
    game::{Refusal, Ruled, refusal::ensure},
    typed,
    view::card::File,
};

const LONGEST_NAMES: usize = 1000;
const YES_OR_NO: &[Choice] = &[choice("true", "yes", "sí"), choice("false", "no", "no")];

#[derive(Default)]
pub struct Options<'a> {
    declared: &'static [Opt],
    given: Vec<(&'static str, Given<'a>)>,
}

enum Given<'a> {
    Text(&'a str),
    Number(i32),
    Flag(bool),
    User(&'a User),
    File(&'a File),
}

fn is_blank(value: &Value) -> bool {
    let is_unseen = |c: char| c.is_whitespace() || typed::is_invisible(c);
    matches!(value, Value::Text(text) if text.chars().all(is_unseen))
}

impl<'a> Options<'a> {
    pub fn read(command: &Command, values: &'a [(String, Value)]) -> Ruled<Self> {
        let mut given = Vec::new();
        for option in command.options {
            let value =
                values.iter().find(|(name, _)| name == option.name.en).map(|(_, value)| value);
            match value.filter(|value| !is_blank(value)) {
                Some(value) => given.push((option.name.en, check(option, value)?)),
                None => ensure(!option.required, || Refusal::MissingOption {
                    option: option.name.to_name(),
                })?,
            }
        }
        Ok(Self { declared: command.options, given })
    }

    /// Whatever has been typed so far, unchecked, for autocomplete.
    pub fn half_typed(command: &Command, values: &'a [(String, Value)]) -> Self {
        let texts = command.options.iter().filter_map(|option| {
            match values.iter().find(|(name, _)| name == option.name.en)? {
                (_, Value::Text(text)) if text.len() <= LONGEST_NAMES => {
                    Some((option.name.en, Given::Text(text.trim_start())))
                }
                _ => None,
            }
        });
        Self { declared: command.options, given: texts.collect() }
    }

    fn get(&self, name: &str) -> Option<&Given<'a>> {
        self.given.iter().find(|(given, _)| *given == name).map(|(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn declared(&self, name: &str) -> Option<&'static Opt> {
        self.declared.iter().find(|option| option.name.en == name)
    }

    /// The refusal for an option that turned out to be needed.
    pub fn missing(&self, name: &str) -> Refusal {
        self.declared(name).map_or(Refusal::UnknownCommand, |option| Refusal::MissingOption {
            option: option.name.to_name(),
        })
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        if let Given::Text(text) = self.get(name)? { Some(text) } else { None }
    }

    pub fn needed(&self, name: &str) -> Ruled<&'a str> {
        self.text(name).ok_or_else(|| self.missing(name))
    }

    pub fn number(&self, name: &str) -> Option<i32> {
        match self.get(name)? {
            Given::Number(number) => Some(*number),
            Given::Text(choice) => choice.parse().ok(),
            _ => None,
        }
    }

    /// A number that is 0 unless given.
    pub fn amount(&self, name: &str) -> i32 {
        self.number(name).unwrap_or(0)
    }

    pub fn flag(&self, name: &str) -> bool {
        matches!(self.get(name), Some(Given::Flag(true)))
    }

    /// A choice, as the enum that serialises to its value.
    pub fn choice<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_value(self.text(name)?.into()).ok()
    }

    pub fn chosen<T: DeserializeOwned>(&self, name: &str) -> Ruled<T> {
        self.choice(name).ok_or_else(|| self.missing(name))
    }

    pub fn user(&self, name: &str) -> Option<&'a User> {
        if let Given::User(user) = self.get(name)? { Some(user) } else { None }
    }

    pub fn file(&self, name: &str) -> Option<&'a File> {
        if let Given::File(file) = self.get(name)? { Some(file) } else { None }
    }
}

fn check<'a>(option: &Opt, value: &'a Value) -> Ruled<Given<'a>> {
    let name = || option.name.to_name();
    let text = match value {
        Value::User(user) => return Ok(Given::User(user)),
        Value::File(file) => return Ok(Given::File(file)),
        Value::Text(text) => text.trim(),
    };
    let most = if let OptKind::Text { most_chars } = option.kind {
        most_chars.into()
    } else {
        LONGEST_NAMES
    };
    ensure(text.chars().count() <= most, || Refusal::TooLong { option: name(), most })?;
    match option.kind {
        OptKind::Number { least, most } => {
            let number = typed::number(text)
                .ok_or_else(|| Refusal::NotANumber { option: name(), text: excerpt(text) })?;
            let number =
                i32::try_from(number).ok().filter(|number| (least..=most).contains(number));
            number.map(Given::Number).ok_or_else(|| Refusal::OutOfRange {
                option: name(),
                least,
                most,
            })
        }
        OptKind::Flag => match typed::fold(text).as_str() {
            "verdadero" | "1" | "on" => Ok(Given::Flag(true)),
            "falso" | "0" | "off" => Ok(Given::Flag(false)),
            _ => pick(YES_OR_NO, text).map(|choice| Given::Flag(choice.value == "true")),
        },
        OptKind::Choice(choices) => pick(choices, text).map(|choice| Given::Text(choice.value)),
        _ => Ok(Given::Text(text)),
    }
}

/// By its value, or by its name in either language, with or without the explanation in it.
pub fn pick(choices: &'static [Choice], text: &str) -> Ruled<&'static Choice> {
    let spellings = |choice: &Choice| {
        let bare = |name: &'static str| {
            name.split([':', '('])
                .next()
                .unwrap_or(name)
                .trim_end()
                .trim_start_matches("Ataque ")
                .trim_start_matches("Postura ")
                .trim_start_matches("de ")
        };
        [choice.value, choice.name.en, choice.name.es, bare(choice.name.en), bare(choice.name.es)]
    };
    let found = match typed::number(text) {
        Some(number) => choices.iter().position(|choice| choice.value == number.to_string()),
        None => [text, &text.replace(['-', '_'], " ").replace("maneuver", "manoeuvre")]
            .into_iter()
            .find_map(|text| {
                let named = choices.iter().enumerate();
                typed::find(
                    text,
                    named.flat_map(|(index, it)| spellings(it).map(|name| (index, name))),
                )
                .ok()
            }),
    };
    let refusal = || Refusal::NotAChoice {
        text: excerpt(text),
        choices: choices.iter().map(|choice| choice.name.to_name()).collect(),
    };
    found.map(|index| &choices[index]).ok_or_else(refusal)
}

/// Enough of what was typed for a refusal to quote.
pub fn excerpt(text: &str) -> String {
    typed::tidy(text).chars().take(60).collect()
}
