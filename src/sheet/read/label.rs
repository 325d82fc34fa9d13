//! Recognises the labels of `data/reader/labels.toml`: the words before a number or a list.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;
use strum::VariantArray;

use super::{
    column::{Column, RowKind},
    known,
    lexeme::{Lexemes, Parsed},
    section::Section,
    words::{Synonyms, WORDS},
};
use crate::{
    rules::{Characteristic, Secondary},
    text_input,
};

/// With fewer labels of columns than this, a row or a file is not taken for a profile's header.
pub const FEWEST_COLUMNS: usize = 4;
const MOST_WORDS: usize = 5;
const MOST_CELL_BYTES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Label {
    Column(Column),
    Row(RowKind),
    /// A title that says nothing about what follows: "Main Profile".
    Caption,
    Section(Section),
}

/// Maps each label to its meaning, and the first words of a longer label to `None`.
static LABELS: LazyLock<HashMap<String, Option<Label>>> = LazyLock::new(|| {
    let mut labels = HashMap::new();
    for (spelling, label) in spellings() {
        for (space, _) in spelling.match_indices(' ') {
            labels.entry(spelling[..space].to_owned()).or_insert(None);
        }
        if spelling.len() == 2 {
            // "HA" may be written "H.A.", which starts with the word "H".
            labels.entry(spelling[..1].to_owned()).or_insert(None);
        }
        labels.insert(spelling, Some(label));
    }
    labels
});

/// Lists every spelling of every label: the stats' own names, and those in the data file.
fn spellings() -> Vec<(String, Label)> {
    #[derive(Deserialize)]
    struct LabelFile {
        labels: Vec<Synonyms<Label>>,
    }
    let file: LabelFile = toml::from_str(include_str!("../../../data/reader/labels.toml"))
        .expect("the labels are compiled in, and a test reads them");
    let mut all = Vec::new();
    let mut add = |spelling: &str, label| all.push((text_input::fold(spelling), label));
    for &stat in Characteristic::VARIANTS {
        for spelling in stat.spellings() {
            add(spelling, Label::Column(Column::main(stat)));
        }
    }
    for &stat in Secondary::VARIANTS {
        for spelling in stat.short().both().into_iter().chain(stat.name().both()) {
            add(spelling, Label::Column(Column::secondary(stat)));
        }
    }
    for synonyms in &file.labels {
        for spelling in synonyms.words.iter() {
            add(spelling, synonyms.means);
        }
    }
    all
}

impl Label {
    pub const NAME: Self = Self::Section(Section::Name);

    /// Returns the label that is the whole of a cell, emphasis and punctuation aside.
    pub fn of(cell: &str) -> Option<Self> {
        if cell.len() > MOST_CELL_BYTES {
            return None;
        }
        let lexemes = Lexemes::new(cell);
        let label = lexemes.label(lexemes.skip(0, "*_#\"'"))?;
        (lexemes.skip(label.end, ":.*_%\"'") >= lexemes.len()).then_some(label.value)
    }

    /// Returns the section that the whole of a cell names.
    pub fn section_of(cell: &str) -> Option<Section> {
        if let Self::Section(section) = Self::of(cell)? { Some(section) } else { None }
    }

    /// Returns the row of a profile that the whole of a cell names.
    pub fn row_kind_of(cell: &str) -> Option<RowKind> {
        if let Self::Row(kind) = Self::of(cell)? { Some(kind) } else { None }
    }

    pub fn is_column(self) -> bool {
        matches!(self, Self::Column(_))
    }

    /// Says whether it heads something that may run over several lines.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Section(section) if !section.is_one_line())
    }
}

/// Says whether the whole of a cell is the label of a profile's column.
pub fn is_column_label(cell: &str) -> bool {
    Label::of(cell).is_some_and(Label::is_column)
}

/// Says whether the whole of a cell is the label of a list.
pub fn is_list_label(cell: &str) -> bool {
    Label::of(cell).is_some_and(Label::is_list)
}

impl Lexemes<'_> {
    /// Reads the longest label that starts here, with any bracket that explains it: `Fuerza (F)`.
    pub fn label(&self, at: usize) -> Option<Parsed<Label>> {
        let mut label = self.bare_label(at)?;
        // "HA/WS" is one label in two languages.
        if self.is_sign(label.end, "/")
            && let Some(second) = self.bare_label(label.end + 1)
            && second.value == label.value
        {
            label.end = second.end;
        }
        if let Some(bracket_end) = self.bracket_end(label.end)
            && self.bracket_belongs_to_label(at, label, bracket_end)
        {
            label.end = bracket_end;
        }
        Some(label)
    }

    /// Reads the label that starts here, if it is that of a profile's column.
    pub fn column(&self, at: usize) -> Option<Parsed<Column>> {
        match self.label(at)? {
            Parsed { value: Label::Column(column), end } => Some(Parsed::new(column, end)),
            _ => None,
        }
    }

    fn bracket_belongs_to_label(
        &self,
        at: usize,
        label: Parsed<Label>,
        bracket_end: usize,
    ) -> bool {
        let inside = label.end + 1;
        let closing = bracket_end - 1;
        let holds_percent_sign = closing == inside + 1 && self.is_sign(inside, "%");
        let holds_label = self.bare_label(inside).is_some_and(|inner| inner.end == closing);
        if holds_percent_sign || holds_label {
            return true;
        }
        let Label::Section(section) = label.value else { return false };
        if self.is_sign(bracket_end, ":") {
            return true;
        }
        // "Skills (racial)" heads a list, but "Armour (light)" and "Skills (Swim)" hold their items.
        let may_be_qualified = section.is_skills()
            || section == Section::Talents
            || self.is_word_in(at, &WORDS.headings.weapons);
        let fills_line = self.starts_line(at) && self.ends_line(bracket_end);
        may_be_qualified && fills_line && !known::starts_with_item(section, self, inside)
    }

    /// Reads the longest label that starts here, and nothing after it.
    fn bare_label(&self, mut at: usize) -> Option<Parsed<Label>> {
        let mut words = String::new();
        let mut longest = None;
        for _ in 0..MOST_WORDS {
            let word = match self.word(at) {
                Some(word) => word,
                None if self.is_sign(at, "&") => "and",
                None => break,
            };
            words.push_str(word);
            let Some(&meaning) = LABELS.get(&words) else { break };
            if let Some(label) = meaning {
                longest = Some(Parsed::new(label, at + 1));
            }
            if !self.starts_initials(at) {
                words.push(' ');
            }
            at = self.skip_one(at + 1, "._");
        }
        longest
    }

    /// Says whether two letters with a full stop between them start here, as in "H.A.".
    fn starts_initials(&self, at: usize) -> bool {
        self.is_single_letter(at)
            && self.is_sign(at + 1, ".")
            && self.is_single_letter(at + 2)
            && self.touches_previous(at + 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_recognised_and_has_one_meaning() {
        assert_eq!(Label::of("Trappings:"), Some(Label::Section(Section::Belongings)));
        for (spelling, label) in spellings() {
            assert_eq!(Label::of(&spelling), Some(label), "{spelling}");
        }
    }
}
