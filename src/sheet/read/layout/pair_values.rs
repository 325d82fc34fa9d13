//! Reads what follows one column's label: `35`, `20 + 2d10 (13) = 33`, or `30 | +10 | 40`.

use super::{
    numbers::Numbers,
    pair::{Pair, is_dice},
};
use crate::sheet::{
    Remark,
    read::{
        column::{Column, RowKind},
        label::Label,
        lexeme::{Lexemes, Parsed},
        value::Value,
    },
};

const MOST_SUM_LEXEMES: usize = 60;
const MOST_VALUES: usize = 6;

#[derive(Clone, Copy)]
struct ValueInCell {
    value: Value,
    /// Which cell of its line it is in.
    cell: usize,
}

/// Reads the values for a column that start at `at`. Returns `None` if there is no whole number.
///
/// `rows` is what the captions above said: one kind for all the values, or one for each.
pub fn read(
    lexemes: &Lexemes,
    column: Column,
    at: usize,
    rows: &[RowKind],
) -> Option<Parsed<Numbers>> {
    let sum_end = sum_end(lexemes, at);
    let start = total_at(lexemes, at, sum_end).unwrap_or(at);
    let first = lexemes.value(start)?;
    if is_decimal_comma(lexemes, first.end) {
        return None;
    }
    let mut numbers = Numbers::default();
    if starts_with_total(lexemes, start) {
        numbers.add(column, only_row(rows), first.value);
        return Some(Parsed::new(numbers, sum_end));
    }
    let Parsed { value: values, end } = read_values(lexemes, column, start, &mut numbers)?;
    if lexemes.is_sign(end, "+") && is_dice(lexemes, end + 1) {
        // Dice with no total: the number before them is only the race's base.
        return None;
    }
    let is_one_cell = !lexemes.slice(start, end).contains(['\t', '\n', '/']);
    match sum_of(&values) {
        Some(sum) if is_one_cell && rows.len() < 2 => add_sum(&mut numbers, column, sum, rows),
        _ => add_by_row(&mut numbers, column, &values, rows),
    }
    Some(Parsed::new(numbers, end))
}

/// Returns the row that the captions gave, if they gave just one.
fn only_row(rows: &[RowKind]) -> RowKind {
    if let [only] = rows { *only } else { RowKind::Unlabelled }
}

fn is_decimal_comma(lexemes: &Lexemes, at: usize) -> bool {
    lexemes.is_sign(at, ",")
        && lexemes.touches_previous(at)
        && lexemes.touches_previous(at + 1)
        && lexemes.is_number(at + 1)
}

/// Says whether a sum starts with its total: "33 = 20 + 13".
fn starts_with_total(lexemes: &Lexemes, at: usize) -> bool {
    lexemes.is_number(at) && lexemes.is_sign(at + 1, "=") && lexemes.is_sign(at + 3, "+")
}

/// Finds the farthest that a sum from `from` can reach: the next field, or the end of the line.
fn sum_end(lexemes: &Lexemes, from: usize) -> usize {
    let starts_next_field = |at: usize| match lexemes.label(at) {
        Some(Parsed { value: Label::Column(_), .. }) => {
            Pair::read(lexemes, at).is_some() || lexemes.column(at + 1).is_some()
        }
        Some(label) => lexemes.is_sign(label.end, ":") || lexemes.starts_cell(at),
        None => at > from && lexemes.is_word(at) && lexemes.starts_cell(at),
    };
    let mut at = from;
    while at < from + MOST_SUM_LEXEMES && !lexemes.ends_line(at) && !starts_next_field(at) {
        at = lexemes.step(at);
    }
    at
}

/// Finds the total at the end of a sum, as in "20 + 2d10 (13) = 33".
fn total_at(lexemes: &Lexemes, from: usize, end: usize) -> Option<usize> {
    let after = |sign: usize| lexemes.skip(sign + 1, "*_");
    let sign = (from..end)
        .filter(|&at| !lexemes.in_brackets(at))
        .rfind(|&at| lexemes.is_sign(at, "=>→") && lexemes.is_number(after(at)))?;
    let value_comes_first =
        is_value_with_comment(lexemes, from, sign) || starts_with_total(lexemes, from);
    if value_comes_first { None } else { Some(after(sign)) }
}

/// Says whether the sum before the sign at `end` is a comment on a value: "12, rolled 1d10 = 8".
fn is_value_with_comment(lexemes: &Lexemes, from: usize, end: usize) -> bool {
    let outside_brackets = || (from..end).filter(|&at| !lexemes.in_brackets(at));
    let is_prose = |at| lexemes.is_word(at) && !is_dice(lexemes, at);
    let has_clause = outside_brackets().any(|at| lexemes.is_sign(at, ",;-") && is_prose(at + 1));
    let has_prose = outside_brackets().any(is_prose);
    let has_plus = outside_brackets().any(|at| lexemes.is_sign(at, "+"));
    lexemes.is_number(from) && (has_clause || has_prose && !has_plus)
}

/// Reads the run of values that starts here, and adds to `numbers` a remark on any that it drops.
fn read_values(
    lexemes: &Lexemes,
    column: Column,
    start: usize,
    numbers: &mut Numbers,
) -> Option<Parsed<Vec<ValueInCell>>> {
    let Parsed { value: written, end } = lexemes.value(start)?;
    let second = lexemes.second_number(end);
    let first = numbers.pick(column, written, second.map(|second| second.value));
    let mut values = vec![ValueInCell { value: first, cell: lexemes.cell(start) }];
    let mut end = second.map_or(end, |second| second.end);
    loop {
        if let Some(bracket_end) = lexemes.bracket_end(end) {
            // An advance in brackets counts only if a total follows it: "22 (+10) 32".
            if let Some(Parsed { value, .. }) = lexemes.value(end + 1)
                && value.has_plus()
            {
                if lexemes.is_number(bracket_end) {
                    values.push(ValueInCell { value, cell: lexemes.cell(end) });
                } else if let Some(stat) = column.name() {
                    let (taken, other) = (first.number(), first.number() + value.number());
                    numbers.remarks.push(Remark::FirstOfTwo { stat, taken, other });
                }
            }
            end = bracket_end;
        }
        match next_value(lexemes, end) {
            Some(next) if values.len() < MOST_VALUES => {
                values.push(next.value);
                end = next.end;
            }
            _ => return Some(Parsed::new(values, end)),
        }
    }
}

/// Reads one more value of the same column, after the one that ends at `previous_end`.
fn next_value(lexemes: &Lexemes, previous_end: usize) -> Option<Parsed<ValueInCell>> {
    let at = lexemes.skip(previous_end, "\t\n*/");
    let Parsed { value, end } = lexemes.value(at)?;
    let starts_other_line =
        lexemes.slice(previous_end, at).contains('\n') && !lexemes.ends_line(end);
    let is_separator = value == Value::Dash && !lexemes.ends_cell(end) && !lexemes.is_value(end);
    if starts_other_line || is_separator {
        return None;
    }
    Some(Parsed::new(ValueInCell { value, cell: lexemes.cell(at) }, end))
}

/// A number with others added to it and no total: `30 +5 +10`.
struct Sum {
    base: i64,
    total: i64,
}

fn sum_of(values: &[ValueInCell]) -> Option<Sum> {
    let (first, added) = values.split_first()?;
    let Value::Plain(base) = first.value else { return None };
    let is_sum = !added.is_empty() && added.iter().all(|it| it.value.has_plus());
    is_sum.then(|| Sum { base, total: values.iter().map(|it| it.value.number()).sum() })
}

/// Takes the total, with a remark, since the sheet may mean the base alone.
fn add_sum(numbers: &mut Numbers, column: Column, Sum { base, total }: Sum, rows: &[RowKind]) {
    if let Some(stat) = column.name() {
        numbers.remarks.push(Remark::Several { stat, values: vec![base, total], taken: total });
    }
    numbers.add(column, only_row(rows), Value::Plain(total));
}

/// Gives each value its row: by the captions if they fit, and otherwise by the plus signs.
fn add_by_row(numbers: &mut Numbers, column: Column, values: &[ValueInCell], rows: &[RowKind]) {
    match (values, rows) {
        ([only], _) if only.value.has_plus() => numbers.add(column, RowKind::Advance, only.value),
        ([only], _) => numbers.add(column, only_row(rows), only.value),
        // A roll, a racial base and their sum.
        ([roll, base, sum], _)
            if values.len() != rows.len()
                && !roll.value.has_plus()
                && !base.value.has_plus()
                && roll.value.number() + base.value.number() == sum.value.number() =>
        {
            numbers.add(column, RowKind::Unlabelled, sum.value);
        }
        _ if values.len() == rows.len() => {
            for (it, &row) in values.iter().zip(rows) {
                numbers.add(column, row, it.value);
            }
        }
        // The cells for the advances, between the two, are empty.
        ([first, last], [first_row, _, .., last_row])
            if !last.value.has_plus() && last.cell != first.cell + 1 =>
        {
            numbers.add(column, *first_row, first.value);
            numbers.add(column, *last_row, last.value);
        }
        _ => {
            let mut row = RowKind::Unlabelled;
            for (index, it) in values.iter().enumerate() {
                if it.value.has_plus() || index > 0 && it.value == Value::Dash {
                    numbers.add(column, RowKind::Advance, it.value);
                    row = RowKind::Current;
                } else {
                    numbers.add(column, row, it.value);
                }
            }
        }
    }
}
