//! Reads a profile that is laid out as a header over rows of values, with or without line breaks.
//!
//! `header` and `body` find the labels and the values, `reflow` mends rows that wrapped or ran
//! together, and `columns` says which column each value is in.

mod body;
mod columns;
mod header;
mod reflow;

use self::{
    body::ValueRow,
    header::{FULL_ROW, Header},
};
use super::numbers::Numbers;
use crate::sheet::{
    Remark, Unreadable,
    read::{
        column::{Column, RowKind},
        lexeme::{Lexemes, Parsed},
        value::Value,
    },
    remark::excerpt,
};

/// Reads the table whose header starts here. Returns `None` if too few values follow.
///
/// `caption` is what a caption above called its rows.
pub fn read_with_header(
    lexemes: &Lexemes,
    at: usize,
    caption: Option<RowKind>,
) -> Option<Parsed<Numbers>> {
    let Parsed { value: header, end: header_end } = Header::read(lexemes, at);
    let Parsed { value: rows, end } = body::read(lexemes, header_end, header.width());
    let value_count = body::count_values(&rows);
    // One or two labels are more often pairs than a header that has lost the rest.
    let is_table = match header.width() {
        0 => false,
        1 | 2 if !lexemes.starts_cell(at) => rows.first()?.values.len() >= FULL_ROW,
        1 => value_count >= FULL_ROW && rows.iter().all(|row| row.kind.is_none()),
        _ => value_count >= 2,
    };
    is_table.then(|| Parsed::new(to_numbers(&header, rows, caption), end))
}

/// Reads values with no header. Returns `None` unless each row is as long as a profile's.
pub fn read_without_header(
    lexemes: &Lexemes,
    at: usize,
    caption: Option<RowKind>,
) -> Option<Parsed<Numbers>> {
    let Parsed { value: rows, end } = body::read(lexemes, at, 0);
    if rows.iter().all(ValueRow::has_only_dashes) {
        return None;
    }
    let numbers = to_numbers(&Header::default(), rows, caption);
    let is_profile = numbers.fault.is_none() && !numbers.all.is_empty();
    is_profile.then_some(Parsed::new(numbers, end))
}

fn to_numbers(header: &Header, mut rows: Vec<ValueRow>, caption: Option<RowKind>) -> Numbers {
    let mut numbers = Numbers::default();
    for row in &mut rows {
        reflow::drop_separators(row, header);
    }
    assume_last_row_is_current(&mut rows, &mut numbers.remarks);
    drop_unknown_rows(&mut rows, &mut numbers.remarks);
    numbers.row_name = rows.first().and_then(|row| row.unknown_label).map(str::to_owned);

    let rows = reflow::join_and_split(rows, header);
    let secondary =
        Header { columns: Column::SECONDARY.into(), text: header.text, ..Header::default() };
    let (mut header, mut follows_advances) = (header, false);
    for row in &rows {
        if header.columns == Column::MAIN && !numbers.all.is_empty() && looks_secondary(row) {
            (header, follows_advances) = (&secondary, false);
            let stats = header.columns.iter().filter_map(|column| column.name()).collect();
            numbers.remarks.push(Remark::Unlabelled { stats });
        }
        let is_empty_among_others = rows.len() > 1 && row.has_only_dashes();
        let kind = if let Some(kind) = row.kind {
            kind
        } else if looks_like_advances(row) || is_empty_among_others {
            RowKind::Advance
        } else if let Some(kind) = caption.filter(|&kind| caption_fits(kind, header, row)) {
            kind
        } else if follows_advances {
            RowKind::Current
        } else {
            RowKind::Unlabelled
        };
        follows_advances = kind == RowKind::Advance && !numbers.all.is_empty();
        add_row(&mut numbers, header, row, kind);
    }
    numbers
}

/// Takes a last row with an unknown label for the current one, if the first is the starting one.
fn assume_last_row_is_current(rows: &mut [ValueRow], remarks: &mut Vec<Remark>) {
    if rows.iter().any(|row| row.kind == Some(RowKind::Current)) {
        return;
    }
    if let [first, .., last] = rows
        && first.kind == Some(RowKind::Starting)
        && !last.values().all(|value| value.could_be_advance() || value.has_plus())
        && let Some(label) = last.unknown_label.take()
    {
        last.kind = Some(RowKind::Current);
        remarks.push(Remark::RowAssumed { text: excerpt(label) });
    }
}

/// Drops the rows with an unknown label, with a remark, unless there are no others.
fn drop_unknown_rows(rows: &mut Vec<ValueRow>, remarks: &mut Vec<Remark>) {
    if rows.iter().any(|row| row.unknown_label.is_none()) {
        remarks.extend(rows.iter().filter_map(|row| row.unknown_label).map(Remark::not_understood));
        rows.retain(|row| row.unknown_label.is_none());
    }
}

/// Says whether a row has plus signs, and at most one number above 0 that lacks its own.
fn looks_like_advances(row: &ValueRow) -> bool {
    let unsigned = row.values().filter(|value| matches!(value, Value::Plain(1..)));
    row.values().any(Value::has_plus) && unsigned.count() < 2
}

/// Says whether a row is too small for a main profile, and too uneven for its advances.
fn looks_secondary(row: &ValueRow) -> bool {
    row.kind != Some(RowKind::Advance)
        && row.values.len() > FULL_ROW / 2
        && row.values().filter(|value| value.number() >= 10).count() <= 2
        && !row.values().any(Value::has_plus)
        && !row.values().all(Value::could_be_advance)
}

/// Says whether a caption applies to a row. "Advances" does not, over a main profile too high for them.
fn caption_fits(caption: RowKind, header: &Header, row: &ValueRow) -> bool {
    caption != RowKind::Advance
        || !header.columns.contains(&Column::WEAPON_SKILL)
        || row.values().all(Value::could_be_advance)
}

/// Adds a row's values. One that fits no columns is a fault, unless it holds only advances.
fn add_row(numbers: &mut Numbers, header: &Header, row: &ValueRow, kind: RowKind) {
    let is_advances = kind == RowKind::Advance;
    let mut columns = columns::labelled(header, row);
    if columns.is_none() && (!is_advances || header.width() == 0) {
        columns = columns::guessed(header, row);
        if let Some(guessed) = &columns
            && !is_advances
        {
            let stats = guessed.iter().filter_map(|column| column.name()).collect();
            numbers.remarks.push(Remark::Unlabelled { stats });
        }
    }
    let Some(columns) = columns else {
        if !is_advances {
            numbers.fault = Some(Unreadable::UnevenRow {
                header: excerpt(header.text),
                labels: header.width(),
                values: row.values.len(),
            });
        }
        // Still record the header's columns, which may show that this is another game's sheet.
        for &column in &header.columns {
            numbers.add(column, RowKind::Advance, Value::Dash);
        }
        return;
    };
    for (column, written) in columns.into_iter().zip(&row.values) {
        let second = if is_advances { None } else { written.second };
        let value = numbers.pick(column, written.value, second);
        numbers.add(column, kind, value);
    }
}
