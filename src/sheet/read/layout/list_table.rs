//! Rewrites a table of skills, weapons, armour or spells as a list with one item to a line.

use super::rows;
use crate::{
    sheet::{
        quoting,
        read::{
            item::{self, Tick},
            known,
            label::Label,
            lexeme::has_content,
            section::Section,
            words::WORDS,
        },
    },
    text_input,
};

/// What a column of such a table holds.
#[derive(Clone, Copy, PartialEq)]
pub enum ListColumn {
    /// Cells that are clear with no word before them.
    Detail,
    /// Cells that need this word before them.
    Named(&'static str),
    /// A box for this mastery.
    Mastery(&'static str),
    /// A box that is empty if the skill is not acquired.
    Taken,
    /// Cells that describe the item, and are kept as notes.
    Note,
    Ignored,
}

impl ListColumn {
    /// Reads the title of a column.
    pub fn of(title: &str) -> Option<Self> {
        let folded = text_input::fold(title);
        let title = folded.trim_end_matches(['.', ':', '%', '?']).trim_end_matches(".00");
        let words = &WORDS.list_columns;
        let meanings = [
            (&words.damage, Self::Named("damage")),
            (&words.casting_number, Self::Named("cn")),
            (&words.plus_10, Self::Mastery("+10")),
            (&words.plus_20, Self::Mastery("+20")),
            (&words.taken, Self::Taken),
            (&words.details, Self::Detail),
            (&words.notes, Self::Note),
            (&words.ignored, Self::Ignored),
        ];
        meanings.into_iter().find(|(words, _)| words.has(title)).map(|(_, column)| column)
    }

    /// Writes one of its cells as a list would have it, if the cell adds anything to the item.
    fn write(self, cell: &str) -> Option<String> {
        let tick = item::tick(cell);
        let is_ticked = match tick {
            Some(tick) => tick == Tick::Yes,
            None => has_content(cell) && !matches!(cell, "0" | "N" | "n"),
        };
        let tick_box = String::from(if is_ticked { "☑" } else { "☐" });
        match self {
            Self::Taken => Some(tick_box),
            Self::Detail if tick.is_some() => Some(tick_box),
            Self::Detail if has_content(cell) => Some(format!("({cell})")),
            Self::Named(word) if has_content(cell) => Some(format!("({word} {cell})")),
            Self::Mastery(mastery) if is_ticked => Some(mastery.to_owned()),
            _ => None,
        }
    }
}

struct ListHeader<'a> {
    /// The label of the list, if the header gives it.
    heading: Option<&'a str>,
    columns: Vec<ListColumn>,
}

/// Returns a line for each row. A row of a list's table becomes an item; any other keeps its cells.
pub fn lines(rows: &[&[String]]) -> Vec<String> {
    // Empty outside a list's table.
    let mut columns = Vec::new();
    let mut lines = Vec::new();
    for row in rows {
        let Some(first) = rows::first_filled(row) else {
            lines.push(row.join("\t"));
            continue;
        };
        if let Some(header) = read_header(row, first) {
            columns = header.columns;
            lines.extend(header.heading.map(str::to_owned));
            continue;
        }
        if Label::of(&row[first]).is_some_and(|label| !label.is_column()) {
            columns.clear();
        }
        lines.push(if columns.is_empty() { row.join("\t") } else { item(row, first, &columns) });
    }
    lines
}

/// Writes a row as one item, whose name is in the cell `first`.
fn item(row: &[String], first: usize, columns: &[ListColumn]) -> String {
    let (mut line, mut aside) = (row[first].clone(), String::new());
    for index in first + 1..row.len().max(columns.len()) {
        let column = columns.get(index).copied().unwrap_or(ListColumn::Detail);
        let cell = row.get(index).map_or("", String::as_str);
        if column == ListColumn::Note && has_content(cell) {
            aside.extend([" ", cell]);
        } else if let Some(detail) = column.write(cell) {
            line.extend([" ", &detail]);
        }
    }
    if !aside.is_empty() && !line.contains('☐') {
        // The mask keeps the scan from finding labels in it.
        line.push(item::ASIDE);
        line += &quoting::mask(&quoting::unmask(&format!("{}:{aside}", row[first])));
    }
    line
}

/// Reads a row as the header of a list's table. Most of its titles must be known.
fn read_header(row: &[String], first: usize) -> Option<ListHeader<'_>> {
    let (first_title, other_titles) = row[first..].split_first()?;
    if other_titles.is_empty() {
        return read_spaced_header(first_title);
    }
    // `None` if the first column is called "Name" or "Type", which does not say what list it is.
    let section = match Label::section_of(first_title) {
        Some(Section::Name) => None,
        Some(section) => Some(section),
        None if WORDS.list_columns.item.has(&text_input::fold(first_title)) => None,
        None => return None,
    };
    let may_have_mastery = section.is_none_or(Section::is_skills);
    let column = |title: &String| {
        ListColumn::of(title).filter(|it| may_have_mastery || !matches!(it, ListColumn::Mastery(_)))
    };
    let filled = other_titles.iter().filter(|title| !title.is_empty());
    let (known, unknown): (Vec<_>, Vec<_>) = filled.partition(|title| column(title).is_some());
    if known.len() <= unknown.len() || unknown.iter().any(|title| known::is_item(title)) {
        return None;
    }
    Some(ListHeader {
        heading: section.map(|_| first_title.as_str()),
        columns: row.iter().map(|title| column(title).unwrap_or(ListColumn::Detail)).collect(),
    })
}

/// Reads the header of a table of skills that is drawn with spaces.
///
/// It gives no columns, since the rows have no cells and their marks are clear without them.
fn read_spaced_header(line: &str) -> Option<ListHeader<'_>> {
    let (heading, titles) = line.split_once("  ")?;
    let is_header = Label::section_of(heading).is_some_and(Section::is_skills)
        && titles.split_whitespace().all(|title| ListColumn::of(title).is_some());
    is_header.then(|| ListHeader { heading: Some(heading), columns: Vec::new() })
}
