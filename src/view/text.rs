//! Texts from `locales/`, in one language.
//!
//! A Fluent message is filled from any serialisable value: each field becomes a variable.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::Serialize;
use serde_json::Value;

use crate::{
    language::Language,
    rules::{Money, grid::Distance},
};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$((include_str!(concat!("../../locales/es/", $name, ".ftl")), include_str!(concat!("../../locales/en/", $name, ".ftl")))),*]
    };
}

/// Each file in Spanish and in English.
const FILES: &[(&str, &str)] =
    &files!["terms", "events", "refusals", "cards", "help", "import", "map", "discord", "terminal"];

static SPANISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("es", FILES.iter().map(|file| file.0)));
static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("en", FILES.iter().map(|file| file.1)));

fn bundle(
    locale: &str,
    sources: impl Iterator<Item = &'static str>,
) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(locale.parse().into_iter().collect());
    // The marks would show as boxes in some terminals, and both languages run left to right.
    bundle.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors);
        bundle
            .add_resource(resource.expect("the texts are compiled in, and tested"))
            .expect("no text is defined twice");
    }
    bundle
}

/// `say!(language, "key", who = name, count = 3)`.
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.fill($key, &serde_json::json!({ $(stringify!($name): $value),* }))
    };
}
pub(crate) use say;

/// `+10` or `−10`, with a real minus sign.
pub fn signed(amount: i32) -> String {
    format!("{}{}", if amount < 0 { '−' } else { '+' }, amount.unsigned_abs())
}

impl Language {
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        match self {
            Self::Es => &SPANISH,
            Self::En => &ENGLISH,
        }
    }

    pub fn knows(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// The message `key`, with the fields of an object as its variables.
    pub fn fill(self, key: &str, fields: &Value) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in fields.as_object().into_iter().flatten() {
            arguments.set(name, self.variable(name, value));
            // A term is translated, so a message that selects on it gets its key under another name.
            match (name.as_str(), value.as_str()) {
                ("action", Some(key)) => arguments.set("manner", key),
                ("condition", Some(key)) => arguments.set("state", key),
                _ => {}
            }
        }
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "text {key} in {self:?}: {errors:?}");
        text.map_or_else(|| key.to_owned(), String::from)
    }

    /// The message `{family}-{variant}` for an enum that serialises as a name, or with a `kind` tag.
    pub fn term(self, family: &str, variant: &impl Serialize) -> String {
        let value = serde_json::to_value(variant).unwrap_or_default();
        let name = value.get("kind").unwrap_or(&value).as_str().unwrap_or_default();
        self.fill(&format!("{family}-{name}"), &value)
    }

    /// Numbers stay numbers, for plurals, unless the field's name makes them a distance, money or a
    /// modifier. A bilingual name is shown in this language, a list is
    /// joined, and a field named for a family of terms (`condition`: `prone`) is translated.
    fn variable(self, field: &str, value: &Value) -> FluentValue<'static> {
        let whole = value.as_i64().unwrap_or_default();
        match value {
            Value::Number(_) if matches!(field, "distance" | "reach") => {
                Distance(whole as i32).written(self).into()
            }
            Value::Number(_) if matches!(field, "sum" | "purse") => {
                Money(whole).written(self).into()
            }
            Value::Number(_) if matches!(field, "change" | "modifier") => {
                signed(whole as i32).into()
            }
            Value::Number(number) => {
                number.as_i64().map_or_else(|| number.to_string().into(), FluentValue::from)
            }
            other => self.words(field, other).into(),
        }
    }

    fn words(self, field: &str, value: &Value) -> String {
        const FAMILIES: [&str; 10] = [
            "action",
            "condition",
            "location",
            "health",
            "defence",
            "order",
            "shape",
            "technique",
            "limb",
            "what",
        ];
        match value {
            Value::Null => "none".to_owned(),
            Value::String(term) if FAMILIES.contains(&field) => self.term(field, term),
            Value::String(text) => text.clone(),
            Value::Array(items) => {
                items.iter().map(|item| self.words(field, item)).collect::<Vec<_>>().join(", ")
            }
            Value::Object(names) => {
                let own = if self == Self::Es { "es" } else { "en" };
                names.get(own).map(|name| self.words("", name)).unwrap_or_default()
            }
            plain => plain.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's name, and the variables that it uses.
    fn outline(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut name = "";
        for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if line.starts_with(char::is_alphabetic) {
                name = line.split(' ').next().unwrap();
            }
            let variables =
                line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            messages.entry(name).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn every_event_refusal_and_term_has_its_text() {
        use strum::{VariantArray, VariantNames};

        use crate::{
            game::{Refusal, What},
            rules::{Action, Condition, Location, Technique},
        };

        const WITH_WORKING: [&str; 8] =
            ["said", "tested", "effect", "damage", "landed", "stands", "injured", "casting-roll"];
        let events = What::VARIANTS
            .iter()
            .filter(|kind| !WITH_WORKING.contains(kind))
            .map(|kind| format!("event-{kind}"));
        let refusals = Refusal::VARIANTS.iter().map(|kind| format!("refusal-{kind}"));
        fn terms<T: VariantArray + Copy + Into<&'static str>>(family: &str) -> Vec<String> {
            T::VARIANTS.iter().map(|&term| format!("{family}-{}", term.into())).collect()
        }
        let terms = [
            terms::<Action>("action"),
            terms::<Condition>("condition"),
            terms::<Location>("location"),
            terms::<Technique>("technique"),
        ];
        let missing: Vec<_> = events
            .chain(refusals)
            .chain(terms.concat())
            .filter(|key| !Language::Es.knows(key))
            .collect();
        assert_eq!(missing, [""; 0]);
    }

    #[test]
    fn both_languages_have_the_same_messages_and_variables() {
        for (spanish, english) in FILES {
            let (spanish, english) = (outline(spanish), outline(english));
            assert_eq!(spanish.len(), english.len());
            for (name, variables) in spanish {
                assert_eq!(english.get(name), Some(&variables), "{name}");
                assert!(Language::ALL.iter().all(|language| language.knows(name)), "{name}");
            }
        }
    }
}
