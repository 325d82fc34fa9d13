//! Labels the rows of a profile that shows its working: a roll, a racial base and their sum.

use std::collections::HashMap;

use crate::sheet::read::{
    column::{Column, RowKind},
    label::Label,
    lexeme::{Lexemes, is_digit},
    source::Row,
};

const WIDTH: usize = Column::MAIN.len();
/// The roll, the base, talents, advances and the sum.
const MOST_ROWS: usize = 5;
/// A talent may raise a characteristic with no row to show it.
const MOST_MISFITS: usize = 2;

/// A row with a value for each main characteristic.
struct Values {
    label: String,
    numbers: Vec<i64>,
}

/// Relabels each sum as the profile, and the rows that it adds up as advances, which are never used.
///
/// Other numbers with the same labels follow suit, as those of the secondary profile may have them.
pub fn label_rows(mut rows: Vec<Row>) -> Vec<Row> {
    let values: Vec<_> = rows.iter().map(Values::read).collect();
    let mut labels = HashMap::new();
    for top in 0..values.len() {
        let run: Vec<_> =
            values[top..].iter().take(MOST_ROWS + 2).map_while(Option::as_ref).collect();
        let mut lengths = (3..=run.len().min(MOST_ROWS)).rev();
        let Some((length, sum)) = lengths.find_map(|it| Some((it, sum_among(&run[..it])?))) else {
            continue;
        };
        let is_current = |row: &&Values| Label::row_kind_of(&row.label) == Some(RowKind::Current);
        let profile = if run[length..].iter().any(is_current) { "Starting" } else { "Current" };
        for (index, row) in run[..length].iter().enumerate() {
            labels.entry(&row.label).or_insert(if index == sum { profile } else { "Advances" });
        }
    }
    let has_numbers = |row: &Row| row.iter().any(|cell| cell.contains(is_digit));
    for row in rows.iter_mut().filter(|row| !labels.is_empty() && has_numbers(row)) {
        let Some(cell) = row.iter_mut().find(|cell| !cell.is_empty()) else { continue };
        let label = Values::label_in(cell).to_owned();
        if let Some(new) = labels.get(&label).filter(|_| !label.is_empty()) {
            *cell = cell.replacen(&label, new, 1);
        }
    }
    rows
}

/// Finds the first or last row, if it is the sum of the others and one of those is a racial base.
fn sum_among(rows: &[&Values]) -> Option<usize> {
    let is_base = |row: &&Values| row.numbers.iter().all(|&it| it > 0 && it % 10 == 0);
    let is_roll = |row: &&Values| row.numbers.iter().all(|it| (2..=20).contains(it));
    let total = |column: usize| rows.iter().map(|row| row.numbers[column]).sum::<i64>();
    let is_sum = |&row: &usize| {
        (0..WIDTH).filter(|&it| 2 * rows[row].numbers[it] != total(it)).count() <= MOST_MISFITS
    };
    let has_both = rows.iter().any(is_base) && rows.iter().any(|it| is_roll(it) && !is_base(it));
    [rows.len() - 1, 0].into_iter().find(is_sum).filter(|_| has_both)
}

impl Values {
    fn read(row: &Row) -> Option<Self> {
        let line = row.join("\t");
        let label = Self::label_in(line.trim_start().split('\t').next()?);
        let lexemes = Lexemes::new(&line.trim_start()[label.len()..]);
        let mut at = 0;
        let next = |_| {
            let value = lexemes.value(lexemes.skip(at, "\t,;:/="))?;
            at = value.end;
            Some(value.value.number())
        };
        Some(Self {
            numbers: (0..WIDTH).map(next).collect::<Option<_>>()?,
            label: label.to_owned(),
        })
    }

    /// Returns the text of a cell before its first value.
    fn label_in(cell: &str) -> &str {
        let lexemes = Lexemes::new(cell);
        let is_value = |&at: &usize| lexemes.is_value(at) && !lexemes.in_brackets(at);
        lexemes.slice(0, (0..lexemes.len()).find(is_value).unwrap_or(lexemes.len()))
    }
}
