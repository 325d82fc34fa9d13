//! The second stage: takes rows of cells, and gives each character's pieces in the order written.
//!
//! A piece is a heading, some numbers of the profile, or a line of text.
//!
//! A table with one character to a row is read by `character_table`. All other rows become lines
//! (`lines`), are cut into pieces (`scan`), and are divided among the characters (`split`).

mod character_row;
mod character_table;
mod lines;
mod list_table;
mod numbers;
mod pair;
mod pair_values;
mod piece;
mod reshape;
mod rows;
mod scan;
mod split;
mod sums;
mod table;

use self::{character_row::Header, character_table::CharacterTable};
pub use self::{
    numbers::{Number, Numbers},
    piece::{Line, Piece},
};
use super::source::Row;
use crate::sheet::Unreadable;

/// Returns the pieces of each character in these rows, of which there is at least one.
///
/// Fails if a table of characters has too many.
pub fn characters(rows: Vec<Row>) -> Result<Vec<Vec<Piece>>, Unreadable> {
    let rows = reshape::split_spaced_tables(sums::label_rows(reshape::columns_to_rows(rows)));
    let scan_rows = |rows: &[Row]| scan::pieces(&lines::text(rows));
    let mut table = CharacterTable::default();
    let mut header: Option<Header> = None;
    let mut first_unread = 0;
    for (index, row) in rows.iter().enumerate() {
        if let Some(found) = Header::read(row, &rows[index + 1..]) {
            table.add_pieces(scan_rows(&rows[first_unread..index]));
            first_unread = index + 1;
            header = Some(found);
        } else if let Some(header) = header.as_ref().filter(|header| header.fits(row)) {
            table.add_pieces(scan_rows(&rows[first_unread..index]));
            first_unread = index + 1;
            table.add_row(header, row)?;
        } else if rows::has_profile_labels(row) {
            header = None;
        }
    }
    table.add_pieces(scan_rows(&rows[first_unread..]));
    Ok(table.into_characters())
}
