//! Says which column each value of a row is in.

use super::{
    body::{ValueRow, WrittenValue},
    header::{FULL_ROW, Header},
};
use crate::sheet::read::column::Column;

/// Returns the columns that the header gives a row's values, in order or by their cells.
pub fn labelled(header: &Header, row: &ValueRow) -> Option<Vec<Column>> {
    if row.values.len() == header.width() && !is_shuffled(header) {
        Some(header.columns.clone())
    } else {
        aligned(header, row)
    }
}

/// Says whether a PDF has broken the labels over lines and out of order. The values stay in order.
fn is_shuffled(header: &Header) -> bool {
    let is_in_order = header.columns == Column::MAIN || header.columns == Column::SECONDARY;
    header.width() == FULL_ROW && (2..FULL_ROW).contains(&header.lines) && !is_in_order
}

/// Returns the column above each value, if every label and value has a cell of its own.
pub fn aligned(header: &Header, row: &ValueRow) -> Option<Vec<Column>> {
    let header_has_cells =
        header.lines == 1 && header.width() > 1 && header.cells.is_sorted_by(|a, b| a < b);
    let row_has_cells = row.values.is_sorted_by(|a, b| a.cell < b.cell);
    if !header_has_cells || !row_has_cells {
        return None;
    }
    let column_above = |written: &WrittenValue| {
        let index = header.cells.iter().position(|&cell| cell == written.cell)?;
        Some(header.columns[index])
    };
    row.values.iter().map(column_above).collect()
}

/// Guesses the columns from the printed order, where the header is incomplete or missing.
pub fn guessed(header: &Header, row: &ValueRow) -> Option<Vec<Column>> {
    if header.columns.iter().any(|column| matches!(column, Column::Foreign(_))) {
        return None;
    }
    let number = |index: usize| row.values[index].value.number();
    let header_is_part_of = |all: &[Column]| header.columns.iter().all(|it| all.contains(it));
    let starts_with_percentages =
        row.values().take(FULL_ROW).filter(|value| value.number() >= 10).count() > 2;
    let is_main = if header.width() == 0 {
        starts_with_percentages
    } else {
        header_is_part_of(&Column::MAIN)
    };
    let is_under_secondary = header.columns == Column::SECONDARY;
    let both = [Column::MAIN, Column::SECONDARY].concat();
    match row.values.len() {
        16 if starts_with_percentages => Some(both),
        14 if starts_with_percentages && number(0) >= 10 => Some(without_bonuses(&both)),
        8 if is_main => Some(Column::MAIN.into()),
        8 if header_is_part_of(&Column::SECONDARY) => Some(Column::SECONDARY.into()),
        // The third and fourth values look like Movement and Magic, and not like the bonuses.
        6 if is_under_secondary && number(2) > 0 && number(3) == 0 => {
            Some(without_bonuses(&Column::SECONDARY))
        }
        count @ 5..8 if is_under_secondary => Some(Column::SECONDARY[..count].into()),
        _ => None,
    }
}

fn without_bonuses(columns: &[Column]) -> Vec<Column> {
    columns.iter().copied().filter(|column| !matches!(column, Column::Bonus(_))).collect()
}
