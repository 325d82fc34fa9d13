//! Questions about one row of cells.

use crate::sheet::read::label::{FEWEST_COLUMNS, is_column_label};

/// No table of characters is wider than this.
pub const MOST_CELLS: usize = 200;

pub fn is_blank(row: &[String]) -> bool {
    row.iter().all(String::is_empty)
}

/// Returns the index of the first cell that is not empty.
pub fn first_filled(row: &[String]) -> Option<usize> {
    row.iter().position(|cell| !cell.is_empty())
}

pub fn count_column_labels(row: &[String]) -> usize {
    row.iter().filter(|cell| is_column_label(cell)).count()
}

/// Says whether a row has enough labels of columns to be the header of a profile.
pub fn has_profile_labels(row: &[String]) -> bool {
    count_column_labels(row) >= FEWEST_COLUMNS
}
