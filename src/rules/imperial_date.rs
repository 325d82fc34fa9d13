//! A date in the Empire's calendar: twelve months, and six feast days that belong to none.

use serde::{Deserialize, Serialize};

use crate::text_input;

const YEAR: i32 = 400;
const LAST_YEAR: i32 = 9999;
/// Each month or feast, and how many days it has.
const PERIODS: [(&str, i32); 18] = [
    ("Hexenstag", 1),
    ("Nachexen", 32),
    ("Jahrdrung", 33),
    ("Mitterfruhl", 1),
    ("Pflugzeit", 33),
    ("Sigmarzeit", 33),
    ("Sommerzeit", 33),
    ("Sonnstill", 1),
    ("Vorgeheim", 33),
    ("Geheimnistag", 1),
    ("Nachgeheim", 32),
    ("Erntezeit", 33),
    ("Mittherbst", 1),
    ("Brauzeit", 33),
    ("Kaldezeit", 33),
    ("Ulriczeit", 33),
    ("Mondstille", 1),
    ("Vorhexen", 33),
];

/// The days since the first of year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ImperialDate(i32);

/// A date as it is written. A feast has no `day`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateParts {
    pub day: Option<i32>,
    pub period: &'static str,
    pub year: i32,
}

/// Lists each month or feast with its length, after the number of days that come before it.
fn periods() -> impl Iterator<Item = (i32, &'static str, i32)> {
    PERIODS.into_iter().scan(0, |next, (name, length)| {
        Some((std::mem::replace(next, *next + length), name, length))
    })
}

impl ImperialDate {
    pub fn after(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    pub fn parts(self) -> DateParts {
        let (year, day) = (self.0.div_euclid(YEAR), self.0.rem_euclid(YEAR));
        let current = periods().take_while(|&(start, ..)| start <= day).last();
        let (start, period, length) = current.unwrap_or_default();
        DateParts { day: (length > 1).then_some(day - start + 1), period, year }
    }

    /// Reads `12 de Sigmarzeit de 2522`, `Sigmarzeit 12th, 2522` or `Hexenstag 2523`. A name may be a
    /// letter or two out, since the books differ. `None` if there is no such day.
    pub fn read(text: &str) -> Option<Self> {
        let text = text_input::fold(text);
        let words = text.split(|letter: char| !letter.is_alphabetic());
        let likeness = words.flat_map(|word| {
            periods().map(move |it| (strsim::levenshtein(word, &it.1.to_lowercase()), it))
        });
        let (_, (start, _, length)) = likeness.filter(|&(distance, _)| distance <= 2).min()?;
        let numbers =
            text.split(|letter: char| !letter.is_ascii_digit()).filter(|it| !it.is_empty());
        let (day, year) = match numbers.map(|it| it.parse().ok()).collect::<Option<Vec<i32>>>()?[..]
        {
            [year] if length == 1 => (1, year),
            [day, year] => (day, year),
            _ => return None,
        };
        let is_a_day = (1..=length).contains(&day) && (1..=LAST_YEAR).contains(&year);
        is_a_day.then(|| Self(year * YEAR + start + day - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_day_of_a_year_reads_back_as_it_is_written() {
        let new_year = ImperialDate::read("Hexenstag 2522").unwrap();
        assert_eq!(ImperialDate::read("Hexentag, 2523"), Some(new_year.after(YEAR)));
        for date in (0..YEAR).map(|days| new_year.after(days)) {
            let DateParts { day, period, year } = date.parts();
            let written = format!("{} de {period} de {year}", day.unwrap_or(1));
            assert_eq!(ImperialDate::read(&written), Some(date), "{written}");
        }
        assert_eq!(
            new_year.after(66).parts(),
            DateParts { day: None, period: "Mitterfruhl", year: 2522 }
        );
    }

    #[test]
    fn a_day_that_does_not_exist_is_not_read() {
        for text in [
            "33 Nachexen 2522",
            "0 Brauzeit 2522",
            "12 Sigmarzeit",
            "12 marzo 2522",
            "1 Brauzeit 99999999999",
            "",
        ] {
            assert_eq!(ImperialDate::read(text), None, "{text}");
        }
    }
}
