//! A heading with the lines under it, and how far those go.

use super::money;
use crate::sheet::read::{
    item, known,
    layout::Line,
    lexeme::{is_digit, is_letter},
    location,
    section::Section,
    title,
};

/// With more words than this and a full stop, a line is a sentence and not an item.
const MOST_ITEM_WORDS: usize = 4;
/// How much of the last line is looked at.
const MOST_BYTES_BACK: usize = 500;

pub struct Block {
    pub section: Section,
    /// The heading as the sheet writes it.
    pub label: String,
    /// An empty one stands for a blank line.
    pub lines: Vec<String>,
    /// Its first items share a line with its heading.
    pub is_inline: bool,
}

/// What a line is to the block above it.
#[derive(PartialEq)]
pub enum Fit {
    Belongs,
    /// It is no item, but the list goes on after it.
    Interrupts,
    Ends,
}

impl Block {
    pub fn new(section: Section, label: String) -> Self {
        let mut lines = Vec::new();
        if section == Section::Armour {
            // "AP (Body/Arms): 3/1" says in its heading what its numbers are.
            let brackets = item::brackets(&label).inside.into_iter();
            lines.extend(brackets.filter(|it| location::lists_body_parts(it)).map(str::to_owned));
        }
        Self { section, label, lines, is_inline: false }
    }

    pub fn add(&mut self, line: &Line) {
        self.is_inline |= !line.starts_line;
        if line.follows_blank_line && !self.lines.is_empty() {
            self.lines.push(String::new());
        }
        self.lines.push(line.text.clone());
    }

    /// Says what a line is to this block. `next` is the text of the line after it, or is empty.
    pub fn fit(&self, line: &Line, next: &str) -> Fit {
        let belongs = match self.section {
            section if section.is_one_line() => self.lines.is_empty(),
            Section::Story => true,
            Section::Money | Section::Notes | Section::Secrets if self.lines.is_empty() => true,
            Section::Money => line.text.contains(is_digit) && money::read(&line.text).is_some(),
            Section::Notes | Section::Secrets => !(self.is_inline && line.follows_blank_line),
            _ => return self.fit_in_list(line, next),
        };
        if belongs { Fit::Belongs } else { Fit::Ends }
    }

    fn fit_in_list(&self, line: &Line, next: &str) -> Fit {
        let (text, last) = (line.text.as_str(), self.lines.last().map_or("", String::as_str));
        let last = &last[last.ceil_char_boundary(last.len().saturating_sub(MOST_BYTES_BACK))..];
        if !line.starts_line || item::has_open_bracket(last) || ends_wrapped_item(last, text) {
            return Fit::Belongs;
        }
        let is_catalogued = self.section.is_catalogued();
        let is_surely_item = last.is_empty() || last.ends_with([',', ';']) || has_bullet(text);
        let items_have_stops = !self.is_inline && last.ends_with('.');
        let is_prose = is_sentence(text) && text.starts_with(char::is_uppercase) && !is_surely_item;
        if known::has_item(self.section, text) && (!is_prose || items_have_stops) {
            return Fit::Belongs;
        }
        let goes_on = || known::has_item(self.section, next);
        let leads_list = text.ends_with(':') && !has_bullet(text);
        if is_heading(text) || is_catalogued && (is_prose || leads_list) {
            let is_subheading = !is_catalogued && !text.starts_with('#');
            return if is_subheading || goes_on() { Fit::Interrupts } else { Fit::Ends };
        }
        let has_ended = if self.is_inline {
            line.follows_blank_line
                || last.ends_with('.')
                || text.contains(':')
                || is_sentence(text)
        } else {
            line.follows_blank_line && is_sentence(text)
        };
        let stands_apart = || is_catalogued && self.breaks_pattern(last, line) && !goes_on();
        if is_surely_item || !(has_ended || title::is_greeting(text) || stands_apart()) {
            Fit::Belongs
        } else {
            Fit::Ends
        }
    }

    /// Says whether a line of plain words differs from the items above it in its punctuation or spacing.
    fn breaks_pattern(&self, last: &str, line: &Line) -> bool {
        let text = &line.text;
        let parts = item::split_list(text);
        let is_list =
            parts.len() > 1 && parts.iter().all(|it| it.split(' ').count() < MOST_ITEM_WORDS);
        let is_plain = text.starts_with(char::is_uppercase)
            && !text.contains(|c| is_digit(c) || "(:\t".contains(c) || item::MARKS.contains(&c));
        let has_commas = !last.contains([':', '\t']) && item::split_list(last).len() > 1;
        let is_one_line = self.is_inline && self.lines.len() == 1;
        let has_bullets = self.lines.iter().rev().take(3).all(|it| has_bullet(it));
        let is_first_gap = line.follows_blank_line
            && self.lines.len() > 1
            && !self.lines[self.lines.len() - 2].is_empty();
        let gains_stop = text.ends_with('.')
            && !last.ends_with('.')
            && text.split(' ').count() >= MOST_ITEM_WORDS;
        let shouts = !text.contains(char::is_lowercase) && last.contains(char::is_lowercase);
        is_plain
            && !is_list
            && !known::is_item(text)
            && (has_commas || is_one_line || has_bullets || is_first_gap || shouts || gains_stop)
    }
}

/// Says whether a line ends a known name that the last line started.
fn ends_wrapped_item(last: &str, line: &str) -> bool {
    let tail = last.rsplit([',', ';']).next().unwrap_or_default();
    let head = line.split([',', ';', '+']).next().unwrap_or_default();
    let mut starts = tail.rmatch_indices(' ').take(3).map(|(at, _)| at).chain([0]);
    !tail.is_empty() && starts.any(|at| known::is_item(&format!("{} {head}", &tail[at..])))
}

/// Says whether a line is a heading that is no label: "## Allies" or "Combat".
fn is_heading(line: &str) -> bool {
    let is_capitalised = line.chars().find(|&c| is_letter(c)).is_some_and(char::is_uppercase);
    is_capitalised
        && (["#", "--", "=="].iter().any(|it| line.starts_with(it)) || title::is_topic(line))
}

/// Says whether a line has a bullet, a number or a mark. Markdown's `#` is none of them.
fn has_bullet(line: &str) -> bool {
    item::trim(line).len() < line.trim_end_matches('.').len() && !line.starts_with('#')
}

fn is_sentence(line: &str) -> bool {
    line.ends_with(['.', '!', '?'])
        && !line.contains([':', '('])
        && line.split(',').next().unwrap_or(line).split(' ').count() > MOST_ITEM_WORDS
}
