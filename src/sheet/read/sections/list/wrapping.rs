//! Joins the lines of a list that broke in the middle of an item.

use super::style::Style;
use crate::sheet::read::{
    item::{self, MOST_ITEMS},
    lexeme::is_letter,
};

const MOST_LINES: usize = 4 * MOST_ITEMS;
/// A longer line may have reached the edge of its page.
const MOST_SHORT_LINE_BYTES: usize = 40;

/// Returns the lines that are not blank, with each wrapped one joined to the one before.
pub fn join_lines(text: &str, style: Style) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut previous = "";
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()).take(MOST_LINES) {
        match lines.last_mut() {
            Some(last) if splits_word(previous, line) => {
                last.pop();
                last.push_str(line);
            }
            Some(last) if splits_bracket(previous, line) || splits_item(previous, line, style) => {
                last.extend([" ", line]);
            }
            _ => lines.push(line.to_owned()),
        }
        previous = line;
    }
    lines
}

/// Says whether a word is hyphenated across the two lines.
fn splits_word(previous: &str, line: &str) -> bool {
    previous.strip_suffix('-').is_some_and(|word| word.ends_with(is_letter))
        && line.starts_with(char::is_lowercase)
}

fn splits_bracket(previous: &str, line: &str) -> bool {
    let closes_first = line.chars().find(|c| "()".contains(*c)) == Some(')');
    item::has_open_bracket(previous) && closes_first
}

/// Says whether the end of one line and the start of the next are one item.
fn splits_item(previous: &str, line: &str, style: Style) -> bool {
    let tail = last_item(previous, style);
    if tail.is_empty() || previous.ends_with('.') {
        return false;
    }
    if !line.starts_with(is_letter) {
        return line.starts_with('(');
    }
    let head = line.split([',', ';', '\t', '(', '+']).next().unwrap_or_default().trim();
    // Items with commas between them wrap anywhere, unlike those that have a line each.
    let is_running_text = previous.contains([',', ';'])
        && !previous.starts_with(item::is_bullet)
        && !previous.contains(':')
        && !tail.ends_with(')');
    let are_two_names = style.is_name(tail) && style.is_name(head);
    if style.is_name(&format!("{tail} {head}")) && (is_running_text || !are_two_names) {
        return true;
    }
    let looks_wrapped = line.starts_with(char::is_lowercase)
        || line.contains([',', ';']) && previous.len() > MOST_SHORT_LINE_BYTES;
    let is_either_known =
        || style.is_name(tail) || style.starts_with_name(tail) || style.starts_with_name(head);
    is_running_text && looks_wrapped && !is_either_known()
}

/// Returns what follows the last separator of a line, or the last "and" after a known name.
fn last_item(line: &str, style: Style) -> &str {
    let tail = item::trim(line.rsplit([',', ';', '\t']).next().unwrap_or_default());
    match [" y ", " and "].iter().find_map(|and| tail.rsplit_once(and)) {
        Some((before, after)) if style.starts_with_name(before) && !style.is_name(tail) => after,
        _ => tail,
    }
}
