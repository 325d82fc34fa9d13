//! Reads what is written around a skill's name: its marks, its mastery and its characteristic.

use crate::{
    rules::{Characteristic, Stat},
    sheet::read::{
        column::Column,
        item::{self, EMPTY_BOXES, Tick},
        label::Label,
        lexeme::Lexemes,
        lookup,
        words::WORDS,
    },
    text_input,
};

/// A characteristic at the end of a name counts only if it is abbreviated to this length.
const MOST_ABBREVIATION_BYTES: usize = 3;

#[derive(Clone, Default)]
pub struct Details {
    /// 0, 10 or 20.
    pub mastery: i32,
    /// Its 10 or 20 has no plus sign, so it may be the skill's total.
    pub mastery_lacks_plus: bool,
    pub characteristic: Option<Characteristic>,
    /// It has a mark before the name, which may be only a bullet.
    pub has_leading_mark: bool,
    /// How many other marks and ticked boxes it has.
    pub marks: i32,
    pub has_empty_box: bool,
    /// It has a number that is no mastery, such as the skill's total.
    pub has_other_number: bool,
}

impl Details {
    /// Says whether a text has details and no name.
    pub fn is_all_of(text: &str) -> bool {
        Self::default().take_from(text).is_empty()
    }

    /// Returns the mastery that is written, or else 10 for a second mark and 20 for a third.
    pub fn mastery_or_marks(&self) -> i32 {
        if self.mastery == 0 { (self.marks - 1).clamp(0, 2) * 10 } else { self.mastery }
    }

    /// Notes the details at both ends of a text, and returns what is left between them.
    pub fn take_from<'a>(&mut self, text: &'a str) -> &'a str {
        if let Some(found) = characteristic(text.split('/').next().unwrap_or(text))
            && lookup::SKILLS.find(text).is_none()
        {
            self.characteristic = Some(found);
            return "";
        }
        if WORDS.skills.ignored.has(&text_input::fold(text)) {
            return "";
        }
        let lexemes = Lexemes::new(text);
        let (mut start, mut end) = (0, lexemes.len());
        while start < end && self.take_mark(lexemes.written(start)) {
            start += 1;
        }
        while start < end
            && let Some(detail_start) = self.take_last(&lexemes, end - 1)
        {
            end = detail_start;
        }
        // The full stop of "Perc." is part of the name.
        let with_stop = lexemes.slice(start, end + 1);
        let is_abbreviated =
            start < end && lexemes.is_sign(end, ".") && lookup::SKILLS.find(with_stop).is_some();
        if is_abbreviated { with_stop } else { lexemes.slice(start, end) }
    }

    /// Notes the detail whose last lexeme is at `last`, and returns where it starts, if it is one.
    fn take_last(&mut self, lexemes: &Lexemes, last: usize) -> Option<usize> {
        let written = lexemes.written(last);
        let before = if last > 0 { lexemes.written(last - 1) } else { "" };
        match lexemes.number(last) {
            // "x2" is a skill taken twice.
            Some(times @ (2 | 3)) if matches!(before, "x" | "X" | "×") => {
                self.mastery = if times == 2 { 10 } else { 20 };
                return Some(last - 1);
            }
            Some(mastery @ (10 | 20)) => {
                self.mastery = self.mastery.max(mastery as i32);
                self.mastery_lacks_plus = before != "+";
            }
            Some(0) => {}
            Some(_) => self.has_other_number = true,
            None if self.take_mark(written) || lexemes.is_sign(last, "+-.:=_%/()[]") => {}
            None if written.len() <= MOST_ABBREVIATION_BYTES => {
                self.characteristic = Some(characteristic(written)?);
            }
            None => return None,
        }
        Some(last)
    }

    /// Notes a mark or an empty box, and says whether the text was one.
    fn take_mark(&mut self, text: &str) -> bool {
        let tick = item::tick(text);
        if tick == Some(Tick::Yes) {
            self.marks += 1;
        } else if tick == Some(Tick::No) || text.starts_with(EMPTY_BOXES) {
            self.has_empty_box = true;
        }
        tick.is_some()
    }
}

fn characteristic(text: &str) -> Option<Characteristic> {
    match Label::of(text)? {
        Label::Column(Column::Stat(Stat::Main(characteristic))) => Some(characteristic),
        _ => None,
    }
}
