//! Strips Markdown, and the lines of a table that is drawn with characters.

use crate::sheet::read::{label::Label, words::WORDS};

const TICKED_BOXES: [&str; 4] = ["[x]", "[X]", "(x)", "(X)"];
const EMPTY_BOXES: [&str; 3] = ["[ ]", "[]", "( )"];
/// A rule has one of these. A shorter dash is a value of 0.
const RULE_PARTS: [&str; 8] = ["---", "===", ":-", "-:", "-|-", "─", "═", "━"];

/// Removes emphasis, code fences and rules. A table becomes lines with tabs between their cells.
pub fn strip(text: &str) -> String {
    text.lines().filter_map(strip_line).collect::<Vec<_>>().join("\n")
}

/// Trims a text, and a code fence around the whole of it, and touches nothing inside.
pub fn inside_fence(text: &str) -> &str {
    let text = text.trim().trim_matches('`');
    text.strip_prefix("json").unwrap_or(text).trim()
}

/// Strips one line. Returns `None` for a rule inside a table, which must not leave a blank line.
fn strip_line(line: &str) -> Option<String> {
    let line = line.trim_matches(' ').trim_start_matches(['>', ' ']).replace(['│', '║', '┃'], "|");
    let line = with_box_signs(without_emphasis(line));
    if is_rule_line(&line) {
        let is_in_table = line.contains(['|', '+', '┼']);
        return if is_in_table { None } else { Some(String::new()) };
    }
    Some(if line.contains('|') { with_tabs_for_bars(&line) } else { line })
}

fn without_emphasis(mut line: String) -> String {
    for language in WORDS.markup.fence_languages.iter() {
        line = line.replace(&format!("```{language}"), "");
    }
    if is_paired(&line, "**") {
        line = without_bold(&line);
    }
    line = line.replace("```", "");
    for sign in ["__", "~~", "`"] {
        if is_paired(&line, sign) {
            line = line.replace(sign, "");
        }
    }
    line.replace("\\*", "*").replace("\\-", "-")
}

fn is_paired(line: &str, sign: &str) -> bool {
    line.matches(sign).count().is_multiple_of(2)
}

/// Removes each `**`, and adds a colon to a bold heading, so that it is still seen as one.
fn without_bold(line: &str) -> String {
    let parts: Vec<_> = line.split("**").collect();
    let mut plain = String::new();
    for (index, part) in parts.iter().enumerate() {
        plain.push_str(part);
        let is_bold = index % 2 == 1;
        let after = parts.get(index + 1).map_or("", |after| after.trim_start());
        let lacks_colon = !part.contains(':') && !after.starts_with([':', '(']);
        if is_bold && lacks_colon && Label::section_of(part).is_some() {
            plain.push(':');
        }
    }
    plain
}

fn with_box_signs(mut line: String) -> String {
    for ticked in TICKED_BOXES {
        line = line.replace(ticked, "☑");
    }
    for empty in EMPTY_BOXES {
        line = line.replace(empty, "☐");
    }
    line
}

fn with_tabs_for_bars(line: &str) -> String {
    let inner = line.trim().strip_prefix('|').unwrap_or(line);
    let cells = inner.strip_suffix('|').unwrap_or(inner).split('|').map(str::trim);
    cells.filter(|cell| !is_rule_cell(cell)).collect::<Vec<_>>().join("\t")
}

fn is_rule_line(line: &str) -> bool {
    line.chars().all(|c| "-=_+:| ".contains(c) || ('─'..='╿').contains(&c)) && has_rule(line)
}

/// Says whether a cell is part of a rule, in a table that has lost its line breaks.
fn is_rule_cell(cell: &str) -> bool {
    cell.chars().all(|c| "-:".contains(c)) && has_rule(cell)
}

fn has_rule(text: &str) -> bool {
    RULE_PARTS.iter().any(|rule| text.contains(rule))
}
