//! Squares, their names, and the distance between two (M1).

use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{BadGrid, Grid};
use crate::language::Language;

/// A square of the map, counted from 0 at the top left and written `C7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(into = "String", try_from = "String")]
pub struct Square {
    pub column: i32,
    pub row: i32,
}

/// A length in half metres, so that a diagonal step is a whole number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Distance(pub i32);

impl Distance {
    pub const fn metres(metres: i32) -> Self {
        Self(metres.saturating_mul(2))
    }

    /// Writes it in metres, without the unit: `4,5` or `4.5`.
    pub fn written(self, language: Language) -> String {
        let sign = if self.0 < 0 { "-" } else { "" };
        let half = match (self.0 % 2, language) {
            (0, _) => "",
            (_, Language::Es) => ",5",
            (_, Language::En) => ".5",
        };
        format!("{sign}{}{half}", self.0.unsigned_abs() / 2)
    }
}

impl Square {
    /// Measures the way over open ground: a step is 1 m, and a diagonal one 1.5 m.
    pub fn distance(self, other: Self) -> Distance {
        let (across, down) = ((self.column - other.column).abs(), (self.row - other.row).abs());
        Distance(2 * across.max(down) + across.min(down))
    }

    /// Says whether it shares a side or a corner with `other`. No square touches itself.
    pub fn touches(self, other: Self) -> bool {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row)) == 1
    }

    /// Lists the eight squares around it, on the map or not, those that share a side first.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)]
            .into_iter()
            .map(move |(across, down)| self.shifted(across, down))
    }

    pub fn shifted(self, across: i32, down: i32) -> Self {
        Self { column: self.column + across, row: self.row + down }
    }

    /// Names its column: `A` to `Z`, then `AA`.
    pub fn letters(self) -> String {
        let mut letters = String::new();
        let mut rest = self.column;
        while rest >= 0 {
            letters.insert(0, char::from(b'A' + (rest % 26) as u8));
            rest = rest / 26 - 1;
        }
        letters
    }

    /// Returns how far `point` lies along the line from here to `towards`, and how far aside. Both
    /// are multiplied by that line's length, so as to stay whole.
    pub(super) fn along_and_aside(self, towards: Self, point: Self) -> (i64, i64) {
        let offset = |to: Self| (i64::from(to.column - self.column), i64::from(to.row - self.row));
        let (axis, point) = (offset(towards), offset(point));
        (axis.0 * point.0 + axis.1 * point.1, (axis.0 * point.1 - axis.1 * point.0).abs())
    }

    /// Returns the squared length of the straight line to `other`.
    pub(super) fn span_squared(self, other: Self) -> i64 {
        self.along_and_aside(other, other).0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{}{}", self.letters(), self.row + 1))
    }
}

impl FromStr for Square {
    type Err = BadGrid;

    fn from_str(text: &str) -> Result<Self, BadGrid> {
        let bad = || BadGrid::Square { text: text.trim().chars().take(40).collect() };
        let name = text.split_whitespace().collect::<String>().to_ascii_uppercase();
        let digits = name.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
        let letters = &name[..name.len() - digits.len()];
        // Two letters and three digits reach far beyond any map, and keep all sums small.
        let is_number = digits.len() <= 3 && digits.bytes().all(|digit| digit.is_ascii_digit());
        if !(1..=2).contains(&letters.len()) || !is_number {
            return Err(bad());
        }
        let row = digits.parse::<i32>().ok().filter(|&row| row > 0).ok_or_else(bad)?;
        let column = letters.bytes().fold(0, |sum, letter| sum * 26 + i32::from(letter - b'A') + 1);
        Ok(Self { column: column - 1, row: row - 1 })
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    type Error = BadGrid;

    fn try_from(text: String) -> Result<Self, BadGrid> {
        text.parse()
    }
}

/// Reads squares and rectangles, as in `A1:C3, D5 E1-E9`, and lists each square once, in the order
/// given. Fails on a bad name, a square beyond the largest map, or no square at all.
pub fn squares(text: &str) -> Result<Vec<Square>, BadGrid> {
    let text = text.replace("..", ":").replace(['-', '–', '—'], ":");
    let mut found = Vec::new();
    let mut seen = BTreeSet::new();
    for range in text.split([',', ';', '\n']).flat_map(ranges) {
        let (first, last) = range.split_once(':').unwrap_or((&range, &range));
        if first.is_empty() || last.is_empty() {
            return Err(BadGrid::Square { text: range.chars().take(40).collect() });
        }
        let (first, last) = (corner(first)?, corner(last)?);
        for row in first.row.min(last.row)..=first.row.max(last.row) {
            let columns = first.column.min(last.column)..=first.column.max(last.column);
            let squares = columns.map(|column| Square { column, row });
            found.extend(squares.filter(|&square| seen.insert(square)));
        }
    }
    if found.is_empty() { Err(BadGrid::NoSquares) } else { Ok(found) }
}

/// Splits a text into ranges. A space separates two only between a row's number and a column's
/// letter.
fn ranges(text: &str) -> Vec<String> {
    let mut ranges = Vec::<String>::new();
    for word in text.split_whitespace().filter(|word| !["y", "and"].contains(word)) {
        let starts_square = word.starts_with(char::is_alphabetic);
        match ranges.last_mut() {
            Some(open) if !(starts_square && open.ends_with(char::is_numeric)) => *open += word,
            _ => ranges.push(word.to_owned()),
        }
    }
    ranges
}

fn corner(text: &str) -> Result<Square, BadGrid> {
    let square: Square = text.parse()?;
    let last = Square { column: Grid::MOST_SIDE - 1, row: Grid::MOST_SIDE - 1 };
    if square.column > last.column || square.row > last.row {
        return Err(BadGrid::Beyond { square, last });
    }
    Ok(square)
}

#[cfg(test)]
mod tests {
    use super::{super::test_support::at, *};

    #[test]
    fn a_square_reads_back_from_its_name() {
        assert_eq!(at(" ab 12 "), Square { column: 27, row: 11 });
        for square in Grid::new(60, 60).unwrap().squares() {
            assert_eq!(at(&square.to_string()), square);
        }
        assert_eq!(serde_json::to_string(&at("c7")).unwrap(), "\"C7\"");
    }

    #[test]
    fn what_is_no_square_is_refused() {
        for text in ["", "C", "7", "C0", "C-1", "C+1", "7C", "Ñ3", "ZZZZZZZZZZ1", "A99999999999"] {
            assert_eq!(text.parse::<Square>(), Err(BadGrid::Square { text: text.to_owned() }));
        }
    }

    #[test]
    fn a_diagonal_step_is_a_metre_and_a_half() {
        assert_eq!(at("A1").distance(at("G7")), Distance::metres(9));
        assert_eq!(at("D4").distance(at("A1")).written(Language::Es), "4,5");
        assert_eq!(at("A1").distance(at("E2")).written(Language::En), "4.5");
        assert!(at("B2").neighbours().all(|square| square.touches(at("B2"))));
        assert!(!at("B2").touches(at("B2")) && !at("B2").touches(at("D2")));
    }

    #[test]
    fn ranges_are_rectangles_however_they_are_typed() {
        let expected = ["A1", "B1", "A2", "B2", "D5", "E1", "E2"].map(at);
        for text in ["A1:B2, D5, E1-E2", "b2 - a1 d5; e 1..e 2, A1,", "A2–B1, D5 y E1 : E2"] {
            assert_eq!(squares(text).unwrap(), expected, "{text}");
        }
        assert_eq!(squares(" , "), Err(BadGrid::NoSquares));
        assert_eq!(squares("A1:"), Err(BadGrid::Square { text: "A1:".to_owned() }));
        assert!(matches!(squares("A1:ZZ999"), Err(BadGrid::Beyond { .. })));
    }
}
