//! The numbers of a profile as the sheet gives them, which may repeat or contradict each other.

use crate::sheet::{
    Remark, Unreadable,
    read::{
        column::{Column, RowKind},
        value::Value,
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub column: Column,
    pub row: RowKind,
    pub value: Value,
}

#[derive(Debug, Default)]
pub struct Numbers {
    pub all: Vec<Number>,
    pub remarks: Vec<Remark>,
    /// Reported only if the sheet is not from another edition or game, which would explain it.
    pub fault: Option<Unreadable>,
    /// The words before the only row of a table, which may be the character's name.
    pub row_name: Option<String>,
}

impl Numbers {
    pub fn add(&mut self, column: Column, row: RowKind, value: Value) {
        self.all.push(Number { column, row, value });
    }

    /// Adds numbers that come later on the sheet. The first fault and the first name are kept.
    pub fn append(&mut self, other: Self) {
        self.all.extend(other.all);
        self.remarks.extend(other.remarks);
        self.fault = self.fault.take().or(other.fault);
        self.row_name = self.row_name.take().or(other.row_name);
    }

    pub fn without_advances(&self) -> impl Iterator<Item = &Number> {
        self.all.iter().filter(|number| number.row != RowKind::Advance)
    }

    /// Lists the rows that give a number for a column, advances aside.
    pub fn rows_with(&self, column: Column) -> impl Iterator<Item = RowKind> {
        self.without_advances().filter(move |it| it.column == column).map(|it| it.row)
    }

    /// Says whether a column has a number that is not an advance.
    pub fn has(&self, column: Column) -> bool {
        self.rows_with(column).next().is_some()
    }

    /// Picks one of two numbers, as in `4 (6)` or `9/12`, and adds a remark if they differ.
    ///
    /// It takes the first, except for Wounds, where the sheet keeps the greater. The 4 of
    /// `41 (4)` is only the bonus.
    pub fn pick(&mut self, column: Column, value: Value, second: Option<i64>) -> Value {
        let (Value::Plain(first), Some(second)) = (value, second) else { return value };
        let takes_second = column == Column::WOUNDS && second > first;
        let (taken, other) = if takes_second { (second, first) } else { (first, second) };
        let is_bonus = column.is_main() && other == taken / 10;
        if taken != other
            && !is_bonus
            && let Some(stat) = column.name()
        {
            self.remarks.push(Remark::FirstOfTwo { stat, taken, other });
        }
        Value::Plain(taken)
    }
}
