//! One list of a pack: its entries, by key and by name.

use std::{collections::HashMap, sync::OnceLock};

use crate::{language::Name, text_input};

#[derive(Debug)]
pub struct List<F> {
    entries: Vec<Entry<F>>,
    by_key: HashMap<String, usize>,
    /// The index of the first entry with each folded spelling.
    by_name: OnceLock<HashMap<String, usize>>,
    /// The same, by each spelling's stem.
    by_stem: OnceLock<HashMap<String, usize>>,
}

#[derive(Debug)]
pub struct Entry<F> {
    /// Sheets store a built-in entry's, so it never changes.
    pub key: String,
    pub name: Name,
    pub aliases: Vec<String>,
    /// Where it starts in its file, from 1.
    pub line: usize,
    pub facts: F,
}

impl<F> Entry<F> {
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.name.both().into_iter().chain(self.aliases.iter().map(String::as_str))
    }
}

impl<F> Default for List<F> {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl<F> List<F> {
    pub(super) fn new(entries: Vec<Entry<F>>) -> Self {
        let by_key =
            entries.iter().enumerate().map(|(index, it)| (it.key.clone(), index)).collect();
        Self { entries, by_key, by_name: OnceLock::new(), by_stem: OnceLock::new() }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Entry<F>> + Clone {
        self.entries.iter()
    }

    pub fn get(&self, key: &str) -> Option<&Entry<F>> {
        self.entries.get(*self.by_key.get(key)?)
    }

    /// Finds an entry by its key, or else by its name.
    pub fn find(&self, text: &str) -> Option<&Entry<F>> {
        if self.entries.is_empty() {
            return None;
        }
        self.get(text).or_else(|| self.named(text))
    }

    /// Finds the entry with this whole name, in either language, whatever the case and accents.
    pub fn named(&self, name: &str) -> Option<&Entry<F>> {
        self.look_up(&self.by_name, text_input::fold, name)
    }

    /// Like `named`, whether the name is in the singular or the plural.
    pub fn named_by_stem(&self, name: &str) -> Option<&Entry<F>> {
        self.look_up(&self.by_stem, text_input::stem, name)
    }

    /// Finds a name in an index, which is made from every spelling when it is first needed.
    fn look_up(
        &self,
        index: &OnceLock<HashMap<String, usize>>,
        simplify: fn(&str) -> String,
        name: &str,
    ) -> Option<&Entry<F>> {
        let index = index.get_or_init(|| {
            let last_first = self.entries.iter().enumerate().rev();
            last_first
                .flat_map(|(place, entry)| entry.spellings().map(move |it| (simplify(it), place)))
                .collect()
        });
        self.entries.get(*index.get(&simplify(name))?)
    }

    /// Returns the name for a key. A key that is not in the list is a name as a player wrote it.
    pub fn name(&self, key: &str) -> Name {
        self.get(key).map_or_else(|| Name::as_written(key), |entry| entry.name.clone())
    }
}
