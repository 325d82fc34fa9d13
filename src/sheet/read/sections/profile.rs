//! Makes one profile out of all the numbers that a sheet gives.

use super::{draft::Draft, other_games};
use crate::{
    rules::{Characteristic, Profile, Secondary, Stat, profile},
    sheet::{
        Field, Remark, Unreadable, limits,
        read::{
            column::{Column, RowKind},
            layout::{Number, Numbers},
            section::Section,
            value::Value,
        },
    },
    text_input,
};

/// Of the numbers that compete for one column, only so many are considered.
const MOST_RIVALS: usize = 6;

/// Takes the numbers out of a draft, and makes the profile.
///
/// Fails if they are another game's, are an advance scheme, lack a main characteristic or are out
/// of range.
pub fn read(draft: &mut Draft, remarks: &mut Vec<Remark>) -> Result<Profile, Unreadable> {
    let mut numbers = std::mem::take(&mut draft.numbers);
    read_small_des_as_fate(&mut numbers);
    if let Some(fault) = other_games::recognise(&numbers).or(numbers.fault.take()) {
        return Err(fault);
    }
    if is_advance_scheme(&numbers, draft) {
        return Err(Unreadable::CareerScheme);
    }
    check_main_profile(&numbers)?;
    remarks.append(&mut numbers.remarks);
    if has_row(&numbers, RowKind::Advance) || has_row(&numbers, RowKind::Starting) {
        let has_current = has_row(&numbers, RowKind::Current);
        remarks.push(if has_current { Remark::CurrentRow } else { Remark::StartingRow });
    }
    let mut profile = Profile::default();
    for stat in Stat::all() {
        *profile.get_mut(stat) = match best(&numbers, Column::Stat(stat), remarks) {
            Some(number) => limits::within(Field::Stat(stat), number.value.number(), stat.range())?,
            None => assume(stat, remarks),
        };
    }
    for stat in [Characteristic::S, Characteristic::T] {
        check_bonus(&numbers, stat, profile.get(Stat::Main(stat)), remarks);
    }
    Ok(profile)
}

/// Takes a "DES" under 10 on a Warhammer sheet for Destino, and not for Destreza.
fn read_small_des_as_fate(numbers: &mut Numbers) {
    if !numbers.has(Column::WEAPON_SKILL) {
        return;
    }
    for number in &mut numbers.all {
        if number.column == Column::DEXTERITY && (1..10).contains(&number.value.number()) {
            number.column = Column::FATE;
        }
    }
}

fn has_row(numbers: &Numbers, row: RowKind) -> bool {
    numbers.all.iter().any(|number| number.row == row)
}

fn main_values(numbers: &Numbers) -> impl Iterator<Item = Value> {
    numbers.without_advances().filter(|it| it.column.is_main()).map(|it| it.value)
}

fn has_main_number(numbers: &Numbers) -> bool {
    main_values(numbers).any(|value| value != Value::Dash)
}

/// Says whether the numbers are a career's advances, with or without their plus signs.
fn is_advance_scheme(numbers: &Numbers, draft: &Draft) -> bool {
    if !has_main_number(numbers) {
        return has_row(numbers, RowKind::Advance);
    }
    let is_dash = |column| {
        best(numbers, column, &mut Vec::new()).is_some_and(|number| number.value == Value::Dash)
    };
    // Every creature has these three.
    let lacks_a_basic_stat = is_dash(Column::main(Characteristic::S))
        || is_dash(Column::main(Characteristic::T))
        || is_dash(Column::secondary(Secondary::M));
    let looks_like_career = draft.has(Section::CareerPaths) || lacks_a_basic_stat;
    looks_like_career && main_values(numbers).all(Value::could_be_advance)
}

/// Fails unless each of the eight main characteristics has a value.
fn check_main_profile(numbers: &Numbers) -> Result<(), Unreadable> {
    if !has_main_number(numbers) {
        return Err(Unreadable::NoProfile);
    }
    let missing = Column::MAIN.into_iter().filter(|&column| !numbers.has(column));
    let stats: Vec<_> = missing.filter_map(Column::name).collect();
    if stats.is_empty() { Ok(()) } else { Err(Unreadable::MissingStats { who: None, stats }) }
}

/// Picks a column's number from the row most to be believed. Any number comes before a dash.
///
/// If that leaves several that differ, it takes the last and adds a remark.
fn best(numbers: &Numbers, column: Column, remarks: &mut Vec<Remark>) -> Option<Number> {
    let rank = |number: &Number| (number.value != Value::Dash, number.row);
    let candidates = || numbers.without_advances().filter(|number| number.column == column);
    let highest = candidates().map(rank).max()?;
    let rivals: Vec<_> = candidates().filter(|it| rank(it) == highest).take(MOST_RIVALS).collect();
    let taken = **rivals.last()?;
    let values = text_input::distinct(rivals.iter().map(|number| number.value.number()));
    if values.len() > 1
        && let Some(stat) = column.name()
    {
        remarks.push(Remark::Several { stat, values, taken: taken.value.number() });
    }
    Some(taken)
}

/// Returns an ordinary human's value for a missing stat, and adds a remark.
fn assume(stat: Stat, remarks: &mut Vec<Remark>) -> i32 {
    let assumed = match stat {
        Stat::Secondary(Secondary::A) => 1,
        Stat::Secondary(Secondary::W) => 10,
        Stat::Secondary(Secondary::M) => 4,
        _ => 0,
    };
    remarks.push(Remark::Missing { stat: stat.short().to_name(), assumed });
    assumed
}

/// Adds a remark if the sheet gives a bonus that is not the tens of its characteristic's `value`.
fn check_bonus(numbers: &Numbers, stat: Characteristic, value: i32, remarks: &mut Vec<Remark>) {
    let column = Column::Bonus(stat);
    let Some(Number { value: Value::Plain(written), row, .. }) = best(numbers, column, remarks)
    else {
        return;
    };
    let expected = profile::bonus(value);
    let predates_advances = row == RowKind::Starting
        && numbers.rows_with(Column::main(stat)).any(|row| row == RowKind::Current);
    if written != i64::from(expected)
        && !predates_advances
        && let Some(bonus) = column.name()
    {
        let stat = stat.short().to_name();
        remarks.push(Remark::WrongBonus { bonus, written, stat, value, expected });
    }
}
