//! Reads the rows of values under a profile's header, and the label of each.

use std::mem::{replace, take};

use super::header::{self, FULL_ROW, label_in_table};
use crate::sheet::read::{
    column::RowKind,
    label::Label,
    lexeme::{Lexemes, Parsed},
    value::Value,
};

const MOST_VALUES_AND_LABELS: usize = 120;
const MOST_UNKNOWN_LABEL_WORDS: usize = 4;
/// Under a narrower header, words before some values are not taken for a row's label.
const FEWEST_COLUMNS_FOR_UNKNOWN_LABEL: usize = 6;

#[derive(Clone, Copy)]
pub struct WrittenValue {
    pub value: Value,
    /// The 6 of `4 (6)`.
    pub second: Option<i64>,
    /// Which cell of its line it is in.
    pub cell: usize,
}

#[derive(Default)]
pub struct ValueRow<'a> {
    /// What its label says, if that is a known one.
    pub kind: Option<RowKind>,
    pub unknown_label: Option<&'a str>,
    pub values: Vec<WrittenValue>,
    /// Where its label ends, if that is the end of a line too.
    label_at_line_end: Option<usize>,
}

impl<'a> ValueRow<'a> {
    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.values.iter().map(|written| written.value)
    }

    pub fn has_only_dashes(&self) -> bool {
        self.values().all(|value| value == Value::Dash)
    }

    /// Makes a row with the same labels and other values.
    pub fn with_values(&self, values: &[WrittenValue]) -> ValueRow<'a> {
        Self { values: values.to_vec(), ..*self }
    }

    fn is_full_and_unlabelled(&self) -> bool {
        self.kind.is_none() && self.values.len() >= FULL_ROW
    }
}

pub fn count_values(rows: &[ValueRow]) -> usize {
    rows.iter().map(|row| row.values.len()).sum()
}

/// Reads the rows that start here, under a header of `width` labels. None of them is empty.
///
/// A row ends at a line break or at a label.
pub fn read<'a>(lexemes: &Lexemes<'a>, mut at: usize, width: usize) -> Parsed<Vec<ValueRow<'a>>> {
    let (mut rows, mut row) = (Vec::new(), ValueRow::default());
    let mut values_end = at;
    let slashes_separate = starts_with_slashed_values(lexemes, at);
    for _ in 0..MOST_VALUES_AND_LABELS {
        let next = lexemes.skip(at, "\t\n,;:/*_†·•\"'=");
        if !row.values.is_empty() && lexemes.slice(at, next).contains('\n') {
            rows.push(take(&mut row));
        }
        at = next;
        if let Some(Parsed { value, end }) = lexemes.value(at).filter(|_| !is_bullet(lexemes, at)) {
            let second = if slashes_separate { None } else { lexemes.second_number(end) };
            let cell = lexemes.cell(at);
            row.values.push(WrittenValue { value, second: second.map(|it| it.value), cell });
            at = second.map(|it| it.end).or(lexemes.bracket_end(end)).unwrap_or(end);
            values_end = at;
        } else if let Some(labelled) = start_row_at_label(lexemes, at, width) {
            rows.push(replace(&mut row, labelled.value));
            at = labelled.end;
        } else {
            break;
        }
    }
    rows.push(row);
    let labels_end = move_trailing_labels(&mut rows, at);
    rows.retain(|row| !row.values.is_empty());
    Parsed::new(rows, values_end.max(labels_end.unwrap_or(0)))
}

/// Gives each label that is written after its row, and was read as the next one's, to its own row.
///
/// Returns where the last such label ends. `stopped_at` is where the reading of the rows stopped.
fn move_trailing_labels(rows: &mut [ValueRow], stopped_at: usize) -> Option<usize> {
    let mut labels_end = None;
    // A label at the end of a line belongs to the values before it on that line.
    for index in 1..rows.len() {
        if rows[index].label_at_line_end.is_some() && rows[index - 1].is_full_and_unlabelled() {
            rows[index - 1].kind = rows[index].kind.take();
            labels_end = rows[index].label_at_line_end;
        }
    }
    // With no line breaks, the sign is a first row with no label and a last label with no row.
    if let [first, second, .., last] = &*rows
        && first.is_full_and_unlabelled()
        && second.kind == Some(RowKind::Starting)
        && last.kind.is_some()
        && last.values.is_empty()
    {
        for index in 1..rows.len() {
            rows[index - 1].kind = rows[index].kind.take();
        }
        labels_end = Some(stopped_at);
    }
    labels_end
}

/// Says whether the values are written `35/30/32/31`, where `35/30` is not one value and its second.
fn starts_with_slashed_values(lexemes: &Lexemes, at: usize) -> bool {
    let first = lexemes.skip(at, "\t\n:");
    [1, 3, 5].iter().all(|offset| lexemes.is_sign(first + offset, "/"))
}

/// Says whether a dash starts an item of a list, and is not a value.
fn is_bullet(lexemes: &Lexemes, at: usize) -> bool {
    lexemes.is_sign(at, "-") && lexemes.starts_line(at) && lexemes.is_word(at + 1)
}

/// Reads the label of a row, and returns that row with no values yet.
fn start_row_at_label<'a>(
    lexemes: &Lexemes<'a>,
    at: usize,
    width: usize,
) -> Option<Parsed<ValueRow<'a>>> {
    let mut row = ValueRow::default();
    let end = match label_in_table(lexemes, at) {
        Some(Parsed { value: Label::Row(kind), end }) => {
            let end = lexemes.bracket_end(end).unwrap_or(lexemes.skip(end, "."));
            row.kind = Some(kind);
            if lexemes.ends_line(lexemes.skip(end, "\t*_:")) {
                row.label_at_line_end = Some(end);
            }
            end
        }
        Some(Parsed { value: Label::Caption, end }) => end,
        _ => {
            let end = unknown_label_end(lexemes, at, width)?;
            row.unknown_label = Some(lexemes.slice(at, end));
            end
        }
    };
    Some(Parsed::new(row, end))
}

/// Finds the end of a few words that start a cell and stand before a value for every column.
fn unknown_label_end(lexemes: &Lexemes, at: usize, width: usize) -> Option<usize> {
    let starts_with_words =
        lexemes.is_word(at) && lexemes.starts_cell(at) && lexemes.column(at).is_none();
    if width < FEWEST_COLUMNS_FOR_UNKNOWN_LABEL || !starts_with_words {
        return None;
    }
    let end = (at..=at + MOST_UNKNOWN_LABEL_WORDS).find(|&index| !lexemes.is_word(index))?;
    (header::count_values(lexemes, end, "\t:,;", width) == width).then_some(end)
}
