//! The count in a line of a sheet's belongings, which stays as its player wrote it.

use std::ops::Range;

use super::catalogue::{ITEMS, ItemKind};
use crate::text_input::fold;

/// The most of one thing that a line counts.
pub const MOST_COUNT: i32 = 9999;

const TIMES: [char; 3] = ['x', 'X', '×'];
const LENGTHS: [&str; 8] = ["m", "metro", "metros", "metres", "meters", "yds", "yards", "yardas"];
const NUMBER_WORDS: [&str; 10] = [
    "un una a an one",
    "dos two",
    "tres three",
    "cuatro four",
    "cinco five",
    "seis six",
    "siete seven",
    "ocho eight",
    "nueve nine",
    "diez ten",
];

/// A line such as `10 flechas`, `Rope (10 m)`, `Torch ×3` or `a cloak`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Belonging<'a> {
    pub name: &'a str,
    pub count: i32,
    text: &'a str,
    form: Form,
}

/// Where a line has its count.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    /// Nowhere, or in a word.
    Uncounted,
    Digits(Range<usize>),
    /// In digits that must stay even at 1, since a unit follows them.
    Length(Range<usize>),
    /// In digits that stay even at 0, since the line names their quiver too.
    Contained(Range<usize>),
}

impl<'a> Belonging<'a> {
    /// Reads any line. One with no count in it is one thing.
    pub fn read(text: &'a str) -> Self {
        let counted = numbers(text).find_map(|(digits, count)| {
            let counted = around(text, digits.clone()).filter(|_| count > 0);
            let (name, form) = counted.or_else(|| contained(text, digits))?;
            Some(Self { name, count, text, form })
        });
        counted.unwrap_or_else(|| {
            let (count, name) = in_a_word(text).unwrap_or((1, text));
            Self { name, count, text, form: Form::Uncounted }
        })
    }

    /// Writes a new line.
    pub fn line(name: &str, count: i32) -> String {
        if count == 1 { name.to_owned() } else { format!("{name} ×{count}") }
    }

    /// Writes the line with another count, or returns `None` if it is to go.
    ///
    /// `singular` is what one of them is called, if that is known.
    pub fn with_count(&self, count: i32, singular: Option<&str>) -> Option<String> {
        let replaced = |digits: &Range<usize>| {
            format!("{}{count}{}", &self.text[..digits.start], &self.text[digits.end..])
        };
        Some(match (&self.form, count) {
            _ if count == self.count => self.text.to_owned(),
            (Form::Contained(digits), _) => replaced(digits),
            (_, 0) => return None,
            (Form::Digits(_) | Form::Uncounted, 1) => singular.unwrap_or(self.name).to_owned(),
            (Form::Digits(digits) | Form::Length(digits), _) => replaced(digits),
            (Form::Uncounted, _) => Self::line(self.name, count),
        })
    }

    pub fn is_counted(&self) -> bool {
        self.name != self.text
    }

    /// Whether another line of the same thing can be added to its count, with nothing lost.
    pub fn can_take(&self, other: &Self) -> bool {
        let is_length = |line: &Self| matches!(line.form, Form::Length(_));
        !matches!(other.form, Form::Contained(_)) && is_length(self) == is_length(other)
    }
}

/// Lists each run of digits that could be a count, with its value.
fn numbers(text: &str) -> impl Iterator<Item = (Range<usize>, i32)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let starts = text.match_indices(is_digit).map(|(at, _)| at);
    starts.filter(move |&at| !text[..at].ends_with(is_digit)).filter_map(move |start| {
        let length = text[start..].find(|c| !is_digit(c)).unwrap_or(text.len() - start);
        let count = text[start..start + length].parse().ok().filter(|it| *it <= MOST_COUNT)?;
        Some((start..start + length, count))
    })
}

/// Finds the name that some digits count, if they count anything.
fn around(text: &str, digits: Range<usize>) -> Option<(&str, Form)> {
    let (before, after) = (text[..digits.start].trim_end(), &text[digits.end..]);
    let (name, form) = if before.is_empty() {
        let rest = after.trim_start().strip_prefix(TIMES).filter(|rest| rest.starts_with(' '));
        let name = rest.unwrap_or(after).strip_prefix(' ')?.trim_start();
        (
            Some(name).filter(|it| !it.starts_with(|c: char| c.is_ascii_digit()))?,
            Form::Digits(digits),
        )
    } else if after.is_empty() {
        let after_colon = || before.strip_suffix(':').filter(|name| is_countable(name));
        (before_sign(before).or_else(after_colon)?, Form::Digits(digits))
    } else {
        let name = before.trim_end_matches(TIMES).strip_suffix('(')?;
        match after.strip_suffix(')')?.trim() {
            "" if before.ends_with(TIMES) || is_countable(name) => (name, Form::Digits(digits)),
            unit if LENGTHS.contains(&unit) => (name, Form::Length(digits)),
            _ => return None,
        }
    };
    Some((name.trim_end(), form)).filter(|(name, _)| !name.is_empty())
}

/// Finds the ammunition that some digits count, at the end of a line about its quiver.
fn contained(text: &str, digits: Range<usize>) -> Option<(&str, Form)> {
    let name = text[digits.end..].strip_prefix(' ')?.trim_end_matches(')');
    let is_ammunition = ITEMS.named_by_stem(name)?.facts.kind == ItemKind::Ammunition;
    (is_ammunition && text[..digits.start].ends_with([' ', '(']))
        .then_some((name, Form::Contained(digits)))
}

/// Whether a bare number beside a name counts it, as in `Bolts (20)` and not in `Key (2)`.
fn is_countable(name: &str) -> bool {
    let mut words = name.split_whitespace();
    let is_plural = words.next().into_iter().chain(words.last()).any(|word| word.ends_with('s'));
    is_plural || ITEMS.named_by_stem(name.trim()).is_some()
}

/// Returns what stands before the sign of `Torch ×3` or `Torch x3`.
fn before_sign(text: &str) -> Option<&str> {
    text.strip_suffix('×').or_else(|| text.strip_suffix(TIMES).filter(|name| name.ends_with(' ')))
}

/// Reads `dos antorchas` or `a cloak`.
fn in_a_word(text: &str) -> Option<(i32, &str)> {
    let (word, name) = text.split_once(' ')?;
    let word = fold(word);
    let found = (1..).zip(NUMBER_WORDS).find(|(_, words)| words.split(' ').any(|it| it == word));
    let (count, name) = (found?.0, name.trim_start());
    // "Two Moons" is a title.
    let is_common = name.starts_with(char::is_lowercase) || ITEMS.named_by_stem(name).is_some();
    (is_common && (count == 1 || is_countable(name))).then_some((count, name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_read_and_changed_where_it_was_written() {
        for (text, name, count, with_five) in [
            ("10 flechas", "flechas", 10, "5 flechas"),
            ("2x antorcha", "antorcha", 2, "5x antorcha"),
            ("2 × Torch", "Torch", 2, "5 × Torch"),
            ("Torch x3", "Torch", 3, "Torch x5"),
            ("Diente de goblin ×12", "Diente de goblin", 12, "Diente de goblin ×5"),
            ("Virotes (20)", "Virotes", 20, "Virotes (5)"),
            ("Velas (x2)", "Velas", 2, "Velas (x5)"),
            ("flechas: 8", "flechas", 8, "flechas: 5"),
            ("Cuerda (10 m)", "Cuerda", 10, "Cuerda (5 m)"),
            ("carcaj con 12 flechas", "flechas", 12, "carcaj con 5 flechas"),
            ("Quiver (0 arrows)", "arrows", 0, "Quiver (5 arrows)"),
            ("Dos sacos", "sacos", 2, "sacos ×5"),
            ("a cloak", "cloak", 1, "cloak ×5"),
        ] {
            let line = Belonging::read(text);
            assert_eq!((line.name, line.count), (name, count), "{text}");
            assert_eq!(line.with_count(5, None).as_deref(), Some(with_five));
        }
    }

    #[test]
    fn a_number_that_counts_nothing_is_part_of_the_name() {
        for text in [
            "Llave 12",
            "1d10 ratas",
            "1.500 clavos",
            "Box 3",
            "Llave (2)",
            "Habitación: 12",
            "tres en raya",
            "Dos Lunas",
            "silla con 4 patas",
            "Poción (cura 4 heridas)",
            "20000 granos",
            "0 ideas",
            "7",
            "x3",
        ] {
            let line = Belonging::read(text);
            assert_eq!((line.name, line.count), (text, 1));
        }
    }

    #[test]
    fn the_last_one_takes_its_line_with_it_but_not_its_quiver() {
        let changed = |text, count| Belonging::read(text).with_count(count, Some("Flecha"));
        assert_eq!(changed("10 flechas", 1).as_deref(), Some("Flecha"));
        assert_eq!(changed("10 flechas", 0), None);
        assert_eq!(changed("carcaj con 2 flechas", 0).as_deref(), Some("carcaj con 0 flechas"));
    }
}
