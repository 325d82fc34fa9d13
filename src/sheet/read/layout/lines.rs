//! Turns rows of cells into lines to scan, and undoes the layouts that only cells can have.

use super::{
    list_table::{self, ListColumn},
    rows,
};
use crate::sheet::read::{
    known,
    label::{Label, is_list_label},
    source::Row,
};

/// Joins rows into one text. Blocks that stood side by side come one after the other.
pub fn text(rows: &[Row]) -> String {
    let rows = with_fields_on_own_lines(rows);
    let mut lines = Vec::new();
    let mut blocks = Blocks::new(Vec::new());
    for row in &rows {
        let headings = headings_to_the_right(row);
        if !headings.is_empty() || blocks.are_several() && starts_character(row) {
            lines.extend(blocks.lines());
            blocks = Blocks::new(headings);
        }
        blocks.add(row);
    }
    lines.extend(blocks.lines());
    lines.join("\n")
}

/// Blocks of cells that stand side by side.
struct Blocks<'a> {
    first_columns: Vec<usize>,
    /// The rows of each block.
    rows: Vec<Vec<&'a [String]>>,
}

impl<'a> Blocks<'a> {
    /// Makes a block at the left edge, and one more at each of these columns.
    fn new(mut first_columns: Vec<usize>) -> Self {
        first_columns.insert(0, 0);
        Self { rows: vec![Vec::new(); first_columns.len()], first_columns }
    }

    fn are_several(&self) -> bool {
        self.first_columns.len() > 1
    }

    fn add(&mut self, row: &'a [String]) {
        for (index, &start) in self.first_columns.iter().enumerate() {
            if start > row.len() {
                break;
            }
            let next_start = self.first_columns.get(index + 1).copied().unwrap_or(row.len());
            self.rows[index].push(&row[start..next_start.min(row.len())]);
        }
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        self.rows.iter().enumerate().flat_map(|(index, block)| {
            let title = block.first().and_then(|row| row.first());
            let is_unknown = index > 0 && title.is_some_and(|title| !is_list_label(title));
            is_unknown.then(|| "Notes:".to_owned()).into_iter().chain(list_table::lines(block))
        })
    }
}

fn starts_character(row: &[String]) -> bool {
    let starts_with_name = row.first().is_some_and(|cell| Label::of(cell) == Some(Label::NAME));
    starts_with_name || rows::has_profile_labels(row)
}

/// Finds the columns where a list's heading stands to the right of something, with its items below.
///
/// An unknown title beyond two such headings starts a block too, which becomes notes.
fn headings_to_the_right(row: &[String]) -> Vec<usize> {
    let Some(first) = rows::first_filled(row) else { return Vec::new() };
    let is_item =
        |cell: &String| !cell.is_empty() && !is_list_label(cell) && ListColumn::of(cell).is_none();
    let heads_block = |&column: &usize| {
        let is_heading = is_list_label(&row[column]) && ListColumn::of(&row[column]).is_none();
        let has_items_beside =
            || row.get(column + 1).is_some_and(is_item) && !is_list_label(&row[column - 1]);
        is_heading && !has_items_beside()
    };
    let lists_end = row.windows(2).rposition(|pair| pair.iter().all(|it| is_list_label(it)));
    let is_unknown_title = |column: usize| {
        let cell = &row[column];
        let is_beyond_lists = lists_end.is_some_and(|pair| column > pair + 1);
        is_beyond_lists && is_item(cell) && Label::of(cell).is_none() && !known::is_item(cell)
    };
    (first + 1..row.len())
        .filter(|column| heads_block(column) || is_unknown_title(*column))
        .collect()
}

/// Rewrites a row of labels such as Name and Race, over a row of their values, as a line for each.
fn with_fields_on_own_lines(mut rows: &[Row]) -> Vec<Row> {
    let mut rewritten = Vec::new();
    loop {
        match rows {
            [labels, values, rest @ ..] if are_fields(labels, values) => {
                let fields = labelled_cells(labels, values);
                rewritten.extend(fields.map(|(label, value)| vec![format!("{label}: {value}")]));
                rows = rest;
            }
            [row, rest @ ..] => {
                rewritten.push(row.clone());
                rows = rest;
            }
            [] => return rewritten,
        }
    }
}

/// Says whether one row has only labels of one-line fields, and the next only their values.
fn are_fields(labels: &[String], values: &[String]) -> bool {
    let is_field = |cell: &String| Label::section_of(cell).is_some_and(|it| it.is_one_line());
    let is_field_value = |(column, value): (usize, &String)| {
        value.is_empty() || Label::of(value).is_none() && labels.get(column).is_some_and(is_field)
    };
    labelled_cells(labels, values).count() > 1
        && labels.iter().all(|label| label.is_empty() || is_field(label))
        && values.iter().enumerate().all(is_field_value)
}

fn labelled_cells<'a>(
    labels: &'a [String],
    values: &'a [String],
) -> impl Iterator<Item = (&'a String, &'a String)> {
    labels.iter().zip(values).filter(|(label, _)| !label.is_empty())
}
