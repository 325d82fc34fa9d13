//! The two languages, and names that exist in both.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Es,
    En,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Es, Self::En];

    /// Reads a locale such as `es-419` or `en_GB.UTF-8`. All that is not Spanish gets English.
    pub fn of_locale(locale: &str) -> Self {
        if locale.starts_with("es") { Self::Es } else { Self::En }
    }
}

/// A value in each of the two languages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Bilingual<T> {
    pub en: T,
    pub es: T,
}

/// A bilingual text that is compiled in.
pub type Phrase = Bilingual<&'static str>;
/// The name of a skill, talent or weapon. One that a campaign adds is the same in both languages.
pub type Name = Bilingual<String>;

pub const fn phrase(en: &'static str, es: &'static str) -> Phrase {
    Bilingual { en, es }
}

impl<T: AsRef<str>> Bilingual<T> {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::Es => self.es.as_ref(),
            Language::En => self.en.as_ref(),
        }
    }

    pub fn both(&self) -> [&str; 2] {
        [self.es.as_ref(), self.en.as_ref()]
    }

    pub fn to_name(&self) -> Name {
        Name { en: self.en.as_ref().to_owned(), es: self.es.as_ref().to_owned() }
    }
}

impl Name {
    pub const OR: Phrase = phrase(" or ", " o ");

    pub fn joined(names: &[Self], separator: Phrase) -> Self {
        Self::from_fn(|language| {
            Vec::from_iter(names.iter().map(|name| name.get(language)))
                .join(separator.get(language))
        })
    }

    /// Makes a name by calling `write` for each language.
    pub fn from_fn(write: impl Fn(Language) -> String) -> Self {
        Self { en: write(Language::En), es: write(Language::Es) }
    }

    /// Makes a name that is the same in both languages.
    pub fn as_written(text: &str) -> Self {
        Self { en: text.to_owned(), es: text.to_owned() }
    }

    /// Adds a speciality in brackets: "Trade" and "Smith" make "Trade (Smith)".
    pub fn qualified(&self, by: &Self) -> Self {
        Self { en: format!("{} ({})", self.en, by.en), es: format!("{} ({})", self.es, by.es) }
    }
}
