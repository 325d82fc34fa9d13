//! Hours and days as people type them.

use jiff::{SignedDuration, civil::Date};

use super::options::excerpt;
use crate::{
    game::{GameResult, QuietHours, Refusal},
    text_input,
};

const MONTHS: [&str; 2] = [
    "january february march april may june july august september october november december",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
];
const WEEKDAYS: [&str; 2] = [
    "lunes martes miercoles jueves viernes sabado domingo",
    "monday tuesday wednesday thursday friday saturday sunday",
];

fn numbers_in(text: &str) -> Option<Vec<i16>> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty())
        .map(|run| run.parse().ok())
        .collect()
}

/// Reads `23-8`, `de 23:00 a 8:00`, `11pm-8am` or `no`.
pub fn quiet_hours(text: &str) -> GameResult<Option<QuietHours>> {
    let folded = text_input::fold(text).replace(":00", "").replace('.', "");
    if matches!(folded.as_str(), "no" | "none" | "off" | "ninguna" | "-" | "0") {
        return Ok(None);
    }
    // Whatever follows each number.
    let suffixes = folded.split(|c: char| c.is_ascii_digit()).skip(1).filter(|it| !it.is_empty());
    let hour = |(number, suffix): (i16, &str)| match (number, suffix.replace(' ', "").get(..2)) {
        (1..=12, Some("am")) => Some(number as i8 % 12),
        (1..=12, Some("pm")) => Some(number as i8 % 12 + 12),
        (_, Some("am" | "pm")) | (25.., _) => None,
        _ => Some(number as i8 % 24),
    };
    let numbers = numbers_in(&folded).unwrap_or_default();
    let hours: Option<Vec<_>> = numbers.into_iter().zip(suffixes.chain([""])).map(hour).collect();
    match hours.as_deref() {
        Some(&[from, to]) if from != to => Ok(Some(QuietHours { from, to })),
        _ => Err(Refusal::BadHours { text: excerpt(text) }),
    }
}

/// Finds a month's or a weekday's number, from 1, by three or more letters of its name.
fn place_among(lists: [&'static str; 2], word: &str) -> Option<i16> {
    let among =
        |names: &'static str| (1..).zip(names.split(' ')).find(|(_, it)| it.starts_with(word));
    lists.into_iter().find_map(among).filter(|_| word.len() >= 3).map(|(number, _)| number)
}

/// Reads a count of days or weeks, a weekday, an ISO date, or a day and its month with or without the year.
pub fn return_day(text: &str, today: Date) -> Option<Date> {
    let folded = text_input::fold(text);
    let fillers = [
        "el", "de", "en", "dentro", "proximo", "next", "on", "the", "of", "in", "st", "nd", "rd",
        "th",
    ];
    let words = folded.split(|c: char| !c.is_alphabetic());
    let word: String = words.filter(|word| !fillers.contains(word)).collect();
    let date = |year, month: i16, day: i16| {
        Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
    };
    let next = |month, day| {
        let this_year = date(today.year(), month, day).filter(|&date| date > today);
        this_year.or_else(|| date(today.year() + 1, month, day))
    };
    let after = |days: i64| today.checked_add(SignedDuration::from_hours(days * 24)).ok();
    match (&numbers_in(&folded)?[..], word.as_str()) {
        _ if folded.starts_with('-') => None,
        ([], "manana" | "tomorrow") => after(1),
        ([], name) => {
            let ahead =
                place_among(WEEKDAYS, name)? - i16::from(today.weekday().to_monday_one_offset());
            after(i64::from((ahead - 1).rem_euclid(7) + 1))
        }
        (&[days], "" | "d" | "dia" | "dias" | "day" | "days") => after(days.into()),
        (&[weeks], "semana" | "semanas" | "week" | "weeks") => after(i64::from(weeks) * 7),
        (&[year @ 2000..=9999, month, day] | &[day, month, year @ 2000..=9999], "") => {
            date(year, month, day)
        }
        (&[day, month, year @ 0..100], "") => date(2000 + year, month, day),
        (&[day, month], "") => next(month, day),
        (&[day], name) => next(place_among(MONTHS, name)?, day),
        (&[day, year], name) => date(year, place_among(MONTHS, name)?, day),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_return_day_reads_in_each_usual_form() {
        let today = date(2027, 12, 20);
        for text in [
            "14",
            "14 días",
            "2028-01-03",
            "3/1",
            "03/01/2028",
            "3-1-28",
            "en 2 semanas",
            "el 3 de enero",
            "Jan 3rd, 2028",
        ] {
            assert_eq!(return_day(text, today), Some(date(2028, 1, 3)), "{text}");
        }
        assert_eq!(return_day("el lunes", today), Some(date(2027, 12, 27)));
        assert_eq!(return_day("next Wed", today), Some(date(2027, 12, 22)));
        for text in ["pronto", "31/2", "3 meses", "-4"] {
            assert_eq!(return_day(text, today), None, "{text}");
        }
    }

    #[test]
    fn quiet_hours_read_on_either_clock() {
        for text in ["23-8", "de 23:00 a 8:00", "11pm-8am", "from 11 p.m. to 8 a.m."] {
            assert_eq!(quiet_hours(text), Ok(Some(QuietHours { from: 23, to: 8 })), "{text}");
        }
        assert_eq!(quiet_hours("12am-12pm"), Ok(Some(QuietHours { from: 0, to: 12 })));
        for text in ["8-8", "23:30-8", "13pm-8am", "25-3", "late"] {
            assert!(quiet_hours(text).is_err(), "{text}");
        }
    }
}
