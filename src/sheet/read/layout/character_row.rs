//! Reads the header of a table with one character to a row, and each row under it.

use super::{
    numbers::Numbers,
    pair_values,
    piece::Piece,
    rows::{self, MOST_CELLS},
};
use crate::{
    sheet::{
        Remark, Unreadable,
        read::{
            column::{Column, RowKind},
            item::{self, Tick},
            label::Label,
            lexeme::{Lexemes, has_content, is_digit},
            location, lookup,
            section::Section,
            source::Row,
            value::starts_with_value,
            words::WORDS,
        },
        remark::excerpt,
    },
    text_input,
};

/// How many rows below a header are looked at to tell what kind of table it heads.
const SAMPLED_ROWS: usize = 12;

pub struct Header<'a> {
    titles: &'a [String],
    /// What each title means, if it is known.
    labels: Vec<Option<Label>>,
}

impl<'a> Header<'a> {
    /// Reads a row as the header of a table of characters.
    ///
    /// Returns `None` for any other row, the header of a single character's profile included.
    pub fn read(titles: &'a [String], below: &[Row]) -> Option<Self> {
        let has_number = || titles.iter().any(|title| text_input::number(title).is_some());
        if titles.len() > MOST_CELLS || !rows::has_profile_labels(titles) || has_number() {
            return None;
        }
        let mut header = Self { titles, labels: titles.iter().map(|it| title_label(it)).collect() };
        if header.labels.contains(&Some(Label::NAME)) {
            return Some(header);
        }
        // With no column called "Name", the rows must show that they are characters.
        let first_stat = header.labels.iter().position(|it| it.is_some_and(Label::is_column))?;
        let sample = header.first_rows(below);
        let labels_profile_row =
            |row: &&Row| row.iter().take(first_stat).any(|it| Label::row_kind_of(it).is_some());
        if sample.iter().any(labels_profile_row) {
            return None;
        }
        if let Some(column) = (0..first_stat).find(|&it| header.holds_names(it, &sample)) {
            header.labels[column] = Some(Label::NAME);
            return Some(header);
        }
        let profile_end = first_stat + rows::count_column_labels(titles);
        let goes_past_profile = sample.iter().any(|row| row.len() > profile_end);
        (header.has_sections() && goes_past_profile).then_some(header)
    }

    /// Says whether a row belongs to this table: it has values under the profile, or only more items.
    pub fn fits(&self, row: &[String]) -> bool {
        let filled = || (0..row.len()).filter(|&column| !row[column].is_empty());
        let is_list = |column| column > 0 && self.label(column).is_some_and(Label::is_list);
        let has_value = |&column: &usize| {
            self.label(column).is_some_and(Label::is_column) && starts_with_value(&row[column])
        };
        let has_only_items = !rows::is_blank(row) && filled().all(is_list);
        has_only_items || filled().filter(has_value).count() >= 2
    }

    /// Returns the character's name in a row, which is empty if it has none.
    pub fn name_in<'r>(&self, row: &'r [String]) -> &'r str {
        let column = self.labels.iter().position(|&label| label == Some(Label::NAME));
        let cell = column.and_then(|column| row.get(column));
        cell.filter(|cell| Label::row_kind_of(cell).is_none()).map_or("", String::as_str)
    }

    /// Reads a row. `kind` is what one of its cells calls it, such as "Advances".
    pub fn pieces_of(&self, row: &[String], kind: Option<RowKind>) -> Vec<Piece> {
        let name = self.name_in(row);
        let (mut pieces, mut numbers) = (Vec::new(), Numbers::default());
        for (column, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let title = self.titles.get(column).map_or("", String::as_str);
            let mut add = |section, text: &str| {
                pieces.extend([Piece::heading(section, title), Piece::inline(text)]);
            };
            match self.label(column) {
                // "Perception" is a skill here, and a characteristic in another game.
                None | Some(Label::Column(Column::Foreign(_))) if is_skill_box(title, cell) => {
                    pieces.extend(skill_pieces(title, cell));
                }
                Some(Label::Column(stat)) => numbers.append(read_stat(stat, title, cell, kind)),
                _ if Label::row_kind_of(cell).is_some() => {}
                Some(Label::NAME) if cell != name => add(Section::Detail, cell),
                Some(Label::Section(section)) => add(section, cell),
                _ if location::is_body_part(title) => {
                    add(Section::Armour, &format!("{title} {cell}"));
                }
                _ if has_content(title) => add(Section::Detail, cell),
                _ => match self.overflowing_list(column) {
                    Some(section) => add(section, cell),
                    None => numbers.remarks.push(Remark::not_understood(cell)),
                },
            }
        }
        pieces.push(Piece::Numbers(numbers));
        pieces
    }

    fn label(&self, column: usize) -> Option<Label> {
        self.labels.get(column).copied().flatten()
    }

    fn has_sections(&self) -> bool {
        self.labels.iter().any(|label| matches!(label, Some(Label::Section(_))))
    }

    fn first_rows<'r>(&self, below: &'r [Row]) -> Vec<&'r Row> {
        let filled = below.iter().take(SAMPLED_ROWS).filter(|row| !rows::is_blank(row));
        filled.take_while(|row| self.fits(row)).collect()
    }

    /// Says whether a column with no known title has the characters' names.
    fn holds_names(&self, column: usize, sample: &[&Row]) -> bool {
        let is_untitled = matches!(self.label(column), None | Some(Label::Caption));
        let cells = sample.iter().filter_map(|row| row.get(column));
        let names = cells.filter(|cell| has_content(cell) && !starts_with_value(cell));
        let fewest = if self.has_sections() { 1 } else { 2 };
        is_untitled && names.count() >= fewest
    }

    /// Returns the list of the last column, for a cell beyond it.
    ///
    /// A file that does not quote a list's commas spills its items there.
    fn overflowing_list(&self, column: usize) -> Option<Section> {
        let Label::Section(section) = (*self.labels.last()?)? else { return None };
        (column >= self.labels.len() && !section.is_one_line()).then_some(section)
    }
}

/// Reads the title of a column. "Weapon 2" is one more column of weapons.
fn title_label(title: &str) -> Option<Label> {
    let numbered = || Label::of(title.trim_end_matches(is_digit));
    Label::of(title).or_else(|| numbered().filter(|label| label.is_list()))
}

/// Says whether a cell is a tick or a mastery under the name of a skill.
fn is_skill_box(title: &str, cell: &str) -> bool {
    let is_box = item::tick(cell).is_some() || matches!(cell, "+10" | "+20");
    is_box && lookup::SKILLS.find(title).is_some()
}

fn skill_pieces(skill: &str, cell: &str) -> Vec<Piece> {
    let mastery = match item::tick(cell) {
        Some(Tick::No) => return Vec::new(),
        Some(Tick::Yes) => "",
        None => cell,
    };
    vec![Piece::heading(Section::Skills, ""), Piece::inline(&format!("{skill} {mastery}"))]
}

/// Reads a cell under one of the profile's columns. What is not a number there is a fault.
fn read_stat(column: Column, title: &str, cell: &str, kind: Option<RowKind>) -> Numbers {
    let mut numbers = Numbers::default();
    match column {
        Column::Derived => {
            numbers.remarks.push(Remark::WorkedOut { text: excerpt(title) });
            return numbers;
        }
        Column::Foreign(_) => numbers.remarks.push(Remark::not_understood(title)),
        Column::Stat(_) | Column::Bonus(_) => {}
    }
    let lexemes = Lexemes::new(cell);
    match pair_values::read(&lexemes, column, 0, kind.as_slice()) {
        Some(read) if !has_content(lexemes.rest(read.end)) => numbers.append(read.value),
        _ if WORDS.profile.no_value.has(&text_input::fold(cell)) => {}
        _ => {
            let text = excerpt(cell);
            numbers.fault = column.name().map(|field| Unreadable::NotANumber { field, text });
        }
    }
    numbers
}
