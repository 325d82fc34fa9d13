//! The values that came with a command, checked against its declaration before its handler runs.

use super::opt::{Choice, Flag, Given, OneOf, Opt, OptKind, OptSpec, ReadAs, Text, choices};
use crate::{
    game::{GameResult, Refusal, ensure},
    text_input,
    ui::request::Value,
};

/// The most characters of an option that has no limit of its own, such as a list of names.
const LONGEST_VALUE: usize = 1000;
/// How much of what was typed a refusal quotes.
const LONGEST_EXCERPT: usize = 60;
const YES_OR_NO: OneOf<bool> = choices![(true, "true", "yes", "sí"), (false, "false", "no", "no")];

/// Each value that was given, by its option's English name.
#[derive(Default)]
pub struct Options<'a>(Vec<(&'static str, Given<'a>)>);

fn value_of<'a>(option: &OptSpec, values: &'a [(String, Value)]) -> Option<&'a Value> {
    values.iter().find(|(name, _)| name == option.name.en).map(|(_, value)| value)
}

fn is_blank(value: &Value) -> bool {
    matches!(value, Value::Text(text) if text_input::is_blank(text))
}

impl OptSpec {
    /// Makes the refusal for when it was left out.
    pub fn missing(&self) -> Refusal {
        Refusal::MissingOption { option: self.name.to_name() }
    }
}

impl<'a> Options<'a> {
    /// Checks each value. Refused if one does not fit its option, or a required one is missing.
    pub fn read(options: &[OptSpec], values: &'a [(String, Value)]) -> GameResult<Self> {
        let mut given = Vec::new();
        for option in options {
            match value_of(option, values).filter(|value| !is_blank(value)) {
                Some(value) => given.push((option.name.en, check(option, value)?)),
                None => ensure(!option.required, || option.missing())?,
            }
        }
        Ok(Self(given))
    }

    /// Takes whatever text has been typed so far, unchecked, for autocomplete.
    pub fn half_typed(options: &[OptSpec], values: &'a [(String, Value)]) -> Self {
        let texts = options.iter().filter_map(|option| match value_of(option, values)? {
            Value::Text(text) if text.len() <= LONGEST_VALUE => {
                Some((option.name.en, Given::Text(text.trim_start())))
            }
            _ => None,
        });
        Self(texts.collect())
    }

    /// Returns an option's value whatever its type, for autocomplete, which knows only its name.
    pub fn given(&self, option: &OptSpec) -> Option<Given<'a>> {
        self.0.iter().find(|(name, _)| *name == option.name.en).map(|(_, given)| *given)
    }

    /// Reads an option that may have been left out.
    pub fn get<K: ReadAs>(&self, option: Opt<K>) -> Option<K::Value<'a>> {
        option.reader.read(self.given(&option.spec)?)
    }

    /// Reads an option. Refused if it was left out.
    pub fn need<K: ReadAs>(&self, option: Opt<K>) -> GameResult<K::Value<'a>> {
        self.get(option).ok_or_else(|| option.spec.missing())
    }

    /// Whether a flag was given, and is true.
    pub fn is_on(&self, flag: Opt<Flag>) -> bool {
        self.get(flag) == Some(true)
    }
}

fn check_length(option: &OptSpec, text: &str) -> GameResult {
    let most = match option.kind {
        OptKind::Text { most_chars } => most_chars.into(),
        _ => LONGEST_VALUE,
    };
    ensure_at_most(option, text, most)
}

/// Refuses an option's text if it has more than so many letters.
pub fn ensure_at_most(option: &OptSpec, text: &str, most: usize) -> GameResult {
    ensure(text.chars().count() <= most, || Refusal::TooLong {
        option: option.name.to_name(),
        most,
    })
}

/// Trims what was typed into a box in an option's place. Refused if it is blank or too long.
pub fn check_typed(option: Opt<Text>, text: &str) -> GameResult<&str> {
    ensure(!text_input::is_blank(text), || option.spec.missing())?;
    check_length(&option.spec, text.trim())?;
    Ok(text.trim())
}

fn check<'a>(option: &OptSpec, value: &'a Value) -> GameResult<Given<'a>> {
    let name = || option.name.to_name();
    let text = match value {
        Value::User(user) => return Ok(Given::User(user)),
        Value::File(file) => return Ok(Given::File(file)),
        Value::Text(text) => text.trim(),
    };
    check_length(option, text)?;
    Ok(match option.kind {
        OptKind::Number { least, most } => {
            let number = text_input::number(text)
                .ok_or_else(|| Refusal::NotANumber { option: name(), text: excerpt(text) })?;
            let number = i32::try_from(number).ok().filter(|it| (least..=most).contains(it));
            Given::Number(number.ok_or_else(|| Refusal::OutOfRange {
                option: name(),
                least,
                most,
            })?)
        }
        OptKind::Flag => Given::Flag(match text_input::fold(text).as_str() {
            "verdadero" | "1" | "on" => true,
            "falso" | "0" | "off" => false,
            _ => YES_OR_NO.pick(text)?,
        }),
        OptKind::Choice(choices) => Given::Text(choices[find_choice(choices, text)?].value),
        _ => Given::Text(text),
    })
}

impl<T: Copy> OneOf<T> {
    /// Reads a typed word as one of these. Refused, listing them, if it is none.
    pub fn pick(self, text: &str) -> GameResult<T> {
        find_choice(self.choices, text).map(|index| self.meanings[index])
    }

    /// Finds the one whose whole name this is.
    pub fn named(self, text: &str) -> Option<T> {
        let is_it = |it: &Choice| text_input::is_one_of(text, it.name.both());
        self.choices.iter().position(is_it).map(|index| self.meanings[index])
    }
}

/// Finds a choice's index by its value or by its name in either language. Refused if none fits.
pub fn find_choice(choices: &[Choice], text: &str) -> GameResult<usize> {
    let by_name = |text: &str| {
        let names = choices
            .iter()
            .enumerate()
            .flat_map(|(index, it)| spellings(it).map(|name| (index, name)));
        text_input::find(text, names).ok()
    };
    let respelt = || text.replace(['-', '_'], " ").replace("maneuver", "manoeuvre");
    let found = match text_input::number(text) {
        Some(number) => choices.iter().position(|choice| choice.value == number.to_string()),
        None => by_name(text).or_else(|| by_name(&respelt())),
    };
    found.ok_or_else(|| Refusal::NotAChoice {
        text: excerpt(text),
        choices: choices.iter().map(|choice| choice.name.to_name()).collect(),
    })
}

/// Lists a choice's value and names, and those names without their explanation or their first words.
fn spellings(Choice { value, name }: &Choice) -> [&'static str; 5] {
    let short = |name: &'static str| {
        let bare = name.split([':', '(']).next().unwrap_or(name).trim_end();
        bare.trim_start_matches("Ataque ").trim_start_matches("Postura ").trim_start_matches("de ")
    };
    [value, name.en, name.es, short(name.en), short(name.es)]
}

/// Shortens what was typed, for a refusal to quote.
pub fn excerpt(text: &str) -> String {
    text_input::tidy(text).chars().take(LONGEST_EXCERPT).collect()
}
