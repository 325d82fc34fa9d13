//! Rewrites two other layouts as a table with one character to a row.

use super::rows::MOST_CELLS;
use crate::{
    sheet::read::{
        label::{FEWEST_COLUMNS, Label, is_column_label},
        lexeme::Lexemes,
        source::Row,
        value::starts_with_value,
    },
    text_input,
};

/// Transposes a table that has one character to a column. Other rows come back as they are.
pub fn columns_to_rows(mut rows: Vec<Row>) -> Vec<Row> {
    let Some(top) = row_of_names(&rows) else { return rows };
    let mut table = rows.split_off(top);
    let below =
        table.split_off(table.iter().rposition(|row| row.len() > 1).map_or(1, |last| last + 1));
    for column in 0..table[0].len() {
        rows.push(table.iter().map(|row| row.get(column).cloned().unwrap_or_default()).collect());
    }
    rows.extend(below);
    rows
}

/// Finds the top row of a table that has one character to a column.
fn row_of_names(rows: &[Row]) -> Option<usize> {
    let label = |row: &Row| Label::of(row.first()?);
    let first_stat = rows.iter().position(|row| label(row).is_some_and(Label::is_column))?;
    let labelled = rows[..first_stat].iter().rposition(|row| label(row) == Some(Label::NAME));
    let top = labelled.or(first_stat.checked_sub(1))?;
    let (names, values) = (rows[top].get(1..)?, &rows[first_stat][1..]);

    let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
    let is_name = |cell: &String| Label::of(cell).is_none() && !starts_with_value(cell);
    let is_plain_number =
        |cell: &String| text_input::number(cell).is_some() && !cell.starts_with('+');
    let is_within_limits = rows.len() - top <= MOST_CELLS && rows[top].len() <= MOST_CELLS;
    let has_several_names = filled(names) > 1 && names.iter().all(is_name);
    let has_a_value_each = filled(values) == filled(names)
        && values.iter().all(|cell| cell.is_empty() || is_plain_number(cell));
    (is_within_limits && has_several_names && has_a_value_each).then_some(top)
}

/// Gives cells to each table drawn with spaces in which several rows start with a name.
pub fn split_spaced_tables(mut rows: Vec<Row>) -> Vec<Row> {
    for top in 0..rows.len() {
        let Some(labels) = spaced_header(&rows[top]) else { continue };
        let mut table = vec![named_row("", &labels)];
        table.extend(rows[top + 1..].iter().map_while(|row| spaced_character(row, labels.len())));
        if table.len() > 2 {
            rows[top..top + table.len()].clone_from_slice(&table);
        }
    }
    rows
}

/// Returns the labels of a line that has only those of a profile, after any "Name".
fn spaced_header(row: &Row) -> Option<Vec<&str>> {
    let mut labels = words(row);
    if Label::of(labels.first()?) == Some(Label::NAME) {
        labels.remove(0);
    }
    let is_header = labels.len() >= FEWEST_COLUMNS && labels.iter().all(|it| is_column_label(it));
    is_header.then_some(labels)
}

/// Gives cells to a line that is a name and then so many values.
fn spaced_character(row: &Row, value_count: usize) -> Option<Row> {
    let words = words(row);
    let (name, values) = words.split_at(words.len().checked_sub(value_count)?);
    let first = Lexemes::new(name.first()?);
    let is_name = !first.is_value(0) && first.label(0).is_none();
    let are_values = values.iter().all(|word| starts_with_value(word));
    (is_name && are_values).then(|| named_row(&name.join(" "), values))
}

/// Returns the words of a row that has a single cell, and none of any other row.
fn words(row: &Row) -> Vec<&str> {
    match row.as_slice() {
        [line] => line.split_whitespace().take(MOST_CELLS).collect(),
        _ => Vec::new(),
    }
}

fn named_row(name: &str, cells: &[&str]) -> Row {
    [name].iter().chain(cells).map(|&cell| cell.to_owned()).collect()
}
