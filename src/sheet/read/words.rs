//! The word lists of `data/reader/words.toml`, which says what each is for.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::{Shape, catalogue::Quality};

const FILE: &str = include_str!("../../../data/reader/words.toml");

pub static WORDS: LazyLock<Words> = LazyLock::new(|| {
    toml::from_str(FILE).expect("the word lists are compiled in, and a test reads them")
});

#[derive(Deserialize)]
pub struct WordList(Vec<String>);

impl WordList {
    pub fn has(&self, word: &str) -> bool {
        self.iter().any(|listed| listed == word)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

/// The words for one thing.
#[derive(Deserialize)]
pub struct Synonyms<T> {
    pub means: T,
    pub words: WordList,
}

/// Finds what a word stands for, if one of these lists has it.
pub fn meaning<'a, T>(lists: &'a [Synonyms<T>], word: &str) -> Option<&'a T> {
    lists.iter().find(|list| list.words.has(word)).map(|list| &list.means)
}

#[derive(Deserialize)]
pub struct Words {
    pub names: NameWords,
    pub headings: HeadingWords,
    pub profile: ProfileWords,
    pub title: TitleWords,
    pub lists: ListWords,
    pub list_columns: ListColumnWords,
    pub skills: SkillWords,
    pub weapons: WeaponWords,
    pub armour: ArmourWords,
    pub locations: LocationWords,
    pub spells: SpellWords,
    pub markup: MarkupWords,
}

#[derive(Deserialize)]
pub struct NameWords {
    pub particles: WordList,
    pub respellings: Vec<[String; 2]>,
    pub adjectives: WordList,
    pub adjective_endings: WordList,
}

#[derive(Deserialize)]
pub struct HeadingWords {
    pub links: WordList,
    pub singular: WordList,
    pub weapons: WordList,
    pub qualifiers: WordList,
    pub topics: WordList,
}

#[derive(Deserialize)]
pub struct ProfileWords {
    pub starting_or_initiative: WordList,
    pub out_of: WordList,
    pub totals: WordList,
    pub no_value: WordList,
}

#[derive(Deserialize)]
pub struct TitleWords {
    pub races: WordList,
    pub greetings: WordList,
    pub documents: WordList,
    pub exact_prefixes: WordList,
    pub exact_suffixes: WordList,
}

#[derive(Deserialize)]
pub struct ListWords {
    pub nothing: WordList,
    pub ticked: WordList,
    pub unticked: WordList,
    pub and: WordList,
    pub or: WordList,
    pub articles: WordList,
}

#[derive(Deserialize)]
pub struct ListColumnWords {
    pub item: WordList,
    pub damage: WordList,
    pub casting_number: WordList,
    pub plus_10: WordList,
    pub plus_20: WordList,
    pub taken: WordList,
    pub details: WordList,
    pub notes: WordList,
    pub ignored: WordList,
}

#[derive(Deserialize)]
pub struct SkillWords {
    pub taken: WordList,
    pub ignored: WordList,
}

#[derive(Deserialize)]
pub struct WeaponWords {
    pub ammunition: WordList,
    pub exact_ammunition_links: WordList,
    pub statistics: WordList,
    pub fillers: WordList,
    pub range: WordList,
    pub damage: WordList,
    pub strength_bonus: WordList,
    pub two_handed: WordList,
    pub one: WordList,
    pub two: WordList,
    pub pair: WordList,
    pub qualities: Vec<Synonyms<Quality>>,
}

#[derive(Deserialize)]
pub struct ArmourWords {
    pub layering: WordList,
    pub nothing: WordList,
    pub around_material: WordList,
    pub materials: Vec<Synonyms<String>>,
    pub units: WordList,
}

#[derive(Deserialize)]
pub struct LocationWords {
    pub head: WordList,
    pub body: WordList,
    pub arms: WordList,
    pub legs: WordList,
    pub all: WordList,
    pub right: WordList,
    pub left: WordList,
    pub prefixes: WordList,
    pub fillers: WordList,
}

#[derive(Deserialize)]
pub struct SpellWords {
    pub casting_number: WordList,
    pub time: WordList,
    pub half: WordList,
    pub details: WordList,
    pub fillers: WordList,
    pub templates: Vec<Synonyms<Shape>>,
}

#[derive(Deserialize)]
pub struct MarkupWords {
    pub tags: Vec<Synonyms<TagKind>>,
    pub fence_languages: WordList,
}

/// What a tag of HTML or BBCode does to the text.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TagKind {
    Table,
    Row,
    Cell,
    /// Starts a new line.
    Block,
    /// Holds text that a browser does not show.
    Hidden,
    /// Changes only how the text looks.
    Inline,
}

#[cfg(test)]
mod tests {
    use toml::Value;

    use super::*;
    use crate::text_input;

    /// Collects the strings under a value, but for those that are compared letter for letter.
    fn folded_words(value: &Value) -> Vec<&str> {
        match value {
            Value::String(word) => vec![word],
            Value::Array(values) => values.iter().flat_map(folded_words).collect(),
            Value::Table(table) => table
                .iter()
                .filter(|(key, _)| !key.starts_with("exact_"))
                .flat_map(|(_, value)| folded_words(value))
                .collect(),
            other => panic!("{other:?} is not a word"),
        }
    }

    #[test]
    fn every_list_is_read_and_its_words_are_written_as_they_are_compared() {
        assert!(WORDS.title.races.has("enano"));
        let file = Value::Table(toml::from_str(FILE).unwrap());
        for word in folded_words(&file) {
            assert_eq!(text_input::fold(word), word);
        }
    }
}
