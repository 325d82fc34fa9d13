//! Mends the rows of a profile that a paste has padded, wrapped or run together.

use super::{
    body::{self, ValueRow, WrittenValue},
    columns,
    header::{FULL_ROW, Header},
};
use crate::sheet::read::value::Value;

/// Drops the dashes of `35 - 30 - 32`, and those that start a caption after a full row.
pub fn drop_separators(row: &mut ValueRow, header: &Header) {
    let values = &mut row.values;
    let is_dash = |written: &WrittenValue| written.value == Value::Dash;
    let width = if header.width() == 0 { FULL_ROW } else { header.width() };
    let has_one_between_each = width > 2 && values.len() == 2 * width - 1;
    let has_one_or_two_more = width >= FULL_ROW && (width + 1..=width + 2).contains(&values.len());
    if has_one_between_each && values.iter().skip(1).step_by(2).all(is_dash) {
        *values = values.iter().copied().step_by(2).collect();
    } else if has_one_or_two_more && values[width..].iter().all(is_dash) {
        values.truncate(width);
    }
}

/// Joins the rows that wrapped, and splits those that ran together.
pub fn join_and_split<'a>(rows: Vec<ValueRow<'a>>, header: &Header) -> Vec<ValueRow<'a>> {
    join(rows, header).iter().flat_map(|row| split(row, header)).collect()
}

fn join<'a>(rows: Vec<ValueRow<'a>>, header: &Header) -> Vec<ValueRow<'a>> {
    let header_lost_labels = header.width() < FULL_ROW
        && body::count_values(&rows).is_multiple_of(FULL_ROW)
        && rows.iter().any(|row| row.values.len() != header.width());
    let width = if header_lost_labels { FULL_ROW } else { header.width() };
    let continues = |previous: &ValueRow, row: &ValueRow| {
        let has_room = previous.values.len() + row.values.len() <= width;
        // A short row whose cells line up with the header is whole: its other cells are empty.
        let is_whole = previous.values.len() != 1
            && row.values.len() != 1
            && columns::aligned(header, previous).is_some();
        row.kind.is_none() && has_room && !is_whole
    };
    let mut joined: Vec<ValueRow> = Vec::new();
    for row in rows {
        match joined.last_mut() {
            Some(previous) if continues(previous, &row) => previous.values.extend(row.values),
            _ => joined.push(row),
        }
    }
    joined
}

/// Splits a row that is as long as three, or as long as two and has advances.
fn split<'a>(row: &ValueRow<'a>, header: &Header) -> Vec<ValueRow<'a>> {
    let (width, length) = (header.width(), row.values.len());
    let is_three = width >= FULL_ROW && length == 3 * width;
    let is_two = width == FULL_ROW && length == 2 * width && row.values().any(Value::has_plus);
    let size = if is_three || is_two { width } else { length };
    let mut rows: Vec<_> = row.values.chunks(size).map(|values| row.with_values(values)).collect();
    for later in rows.iter_mut().skip(1) {
        later.kind = None;
    }
    rows
}
