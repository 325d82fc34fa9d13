//! Writes a card's lines as Discord's Markdown. Only a line's style becomes markup, and the marks
//! of narration; never its text.

#[cfg(test)]
mod tests;

use crate::{
    text_input::is_line_break,
    ui::{
        card::{Line, Style},
        narration::{self, Dialect, Glyph, Mark, ZERO_WIDTH_SPACE},
    },
};

/// The most that an embed's description holds.
pub const PAGE: usize = 4096;
/// The most that a message's own text holds.
pub const CONTENT: usize = 2000;
/// Space kept on a page for a row's code fences, style marks and timestamp.
const PAGE_RESERVE: usize = 48;
/// No name is this long, unless an import has made it so.
const LONGEST_NAME: usize = 100;
const FENCE: &str = "```";

const DISCORD: Dialect = Dialect {
    escape,
    emoji: str::to_owned,
    spoiler: "||",
    emphases: [
        (Mark::Strike, "~~"),
        (Mark::Underline, "__"),
        (Mark::Bold, "**"),
        (Mark::Italic, "*"),
    ],
};

/// Measures a text as Discord does, in UTF-16 units.
pub fn utf16_len(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

/// Returns the longest start of `text` that is at most `most` UTF-16 units long.
pub fn head(text: &str, most: usize) -> &str {
    let mut used = 0;
    let overflow = text.char_indices().find(|(_, letter)| {
        used += letter.len_utf16();
        used > most
    });
    overflow.map_or(text, |(at, _)| &text[..at])
}

/// Shortens a label to `most` UTF-16 units, with an ellipsis. Labels take no markup, and can't go
/// on in another message.
pub fn cut(text: &str, most: usize) -> String {
    if utf16_len(text) <= most { text.to_owned() } else { format!("{}…", head(text, most - 1)) }
}

/// Escapes one row so that it shows as it was typed. It grows to twice its length at most.
pub fn escape(row: &str) -> String {
    let mut escaped = String::with_capacity(row.len() + 8);
    let mut only_indent = true;
    let mut only_digits = true;
    for (at, letter) in row.char_indices().filter(|(_, letter)| is_shown(*letter)) {
        let (before, after) = (&row[..at], &row[at + letter.len_utf8()..]);
        let is_markup = match letter {
            '\\' | '*' | '_' | '~' | '|' | '`' | '[' | ']' => true,
            '#' | '>' | '-' | '+' => only_indent,
            '.' => only_digits && !only_indent,
            ':' => starts_emoji_name(after),
            _ => false,
        };
        // Mentions, timestamps and links are found before backslashes are read.
        let needs_separator = match letter {
            '<' | '@' => !after.starts_with(' '),
            ':' => after.trim_start_matches(|next| !is_shown(next)).starts_with('/'),
            '.' => ends_with_discord(before),
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(letter);
        if needs_separator {
            escaped.push(ZERO_WIDTH_SPACE);
        }
        only_digits &= letter.is_ascii_digit() || (only_indent && letter.is_whitespace());
        only_indent &= letter.is_whitespace();
    }
    escaped
}

/// Says whether a character is kept. Control characters are dropped, and so are those that would
/// turn the rest of a card back to front.
fn is_shown(letter: char) -> bool {
    let turns_text = matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    letter == '\t' || !(letter.is_control() || turns_text)
}

fn starts_emoji_name(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_+-".contains(c));
    rest.len() < text.len() && rest.starts_with(':')
}

/// Says whether `text` ends in Discord's own name. An invitation such as `discord.gg/x` is a link
/// even with no scheme.
fn ends_with_discord(text: &str) -> bool {
    ["discord", "discordapp"].iter().any(|name| {
        let start = text.len().saturating_sub(name.len());
        text.as_bytes()[start..].eq_ignore_ascii_case(name.as_bytes())
    })
}

/// Escapes a row for a code block, in which only a fence means anything.
fn escape_fixed(row: &str) -> String {
    row.replace(|letter| !is_shown(letter), "").replace('`', &format!("`{ZERO_WIDTH_SPACE}"))
}

/// Lays the lines out as one or more embed descriptions, with nothing left out.
pub fn pages<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<String> {
    lay_out(lines, PAGE, Style::Quote)
}

/// Lays somebody's words out as the text of one or more messages. Each has their name as its
/// heading, which no narration can imitate.
pub fn speech(name: &str, lines: &[Line]) -> Vec<String> {
    let heading =
        format!("### {}\n", escape(&cut(&name.replace(is_line_break, " "), LONGEST_NAME)));
    let pages = lay_out(lines, CONTENT - utf16_len(&heading), Style::Plain);
    pages.into_iter().map(|page| heading.clone() + page.trim_end()).collect()
}

/// Fills pages of `size` with lines. The rows of narration take `narration_style`.
fn lay_out<'a>(
    lines: impl IntoIterator<Item = &'a Line>,
    size: usize,
    narration_style: Style,
) -> Vec<String> {
    let mut paginator = Paginator { size, ..Paginator::default() };
    for line in lines {
        if line.style == Style::Heading && !paginator.page.is_empty() {
            paginator.write("", RowKind::Text);
        }
        let kind = if line.style == Style::Fixed { RowKind::Code } else { RowKind::Text };
        let style = if line.style == Style::Narration { narration_style } else { line.style };
        for row in written_rows(line, size - PAGE_RESERVE) {
            paginator.write(&apply_style(style, row), kind);
        }
        if let Some(moment) = line.moment {
            let moment = format!("<t:{}:R>", moment.as_second());
            match kind {
                RowKind::Code => paginator.write(&moment, RowKind::Text),
                RowKind::Text => paginator.append(&moment),
            }
        }
    }
    paginator.end_page();
    paginator.pages
}

/// Writes a line's text as rows that each fit in `room`.
fn written_rows(line: &Line, room: usize) -> Vec<String> {
    if line.style == Style::Narration {
        return narration::rows(&line.text)
            .iter()
            .flat_map(|row| marked_pieces(row, room))
            .collect();
    }
    let escape = if line.style == Style::Fixed { escape_fixed } else { escape };
    let text = line.text.replace("\r\n", "\n");
    text.split(is_line_break).flat_map(|row| pieces(row, room, escape)).collect()
}

/// Escapes a row, and breaks it between words if it does not fit in `room`.
fn pieces(mut row: &str, room: usize, escape: fn(&str) -> String) -> Vec<String> {
    let mut pieces = Vec::new();
    loop {
        let whole = escape(head(row, PAGE));
        if utf16_len(row) <= PAGE && utf16_len(&whole) <= room {
            pieces.push(whole);
            return pieces;
        }
        let most = head(row, room / 2);
        let (piece, rest) = row.split_at(most.rfind(' ').map_or(most.len(), |space| space + 1));
        pieces.push(escape(piece));
        row = rest;
    }
}

/// Like `pieces`, for a row of narration. Each piece closes its own marks.
fn marked_pieces(mut row: &[Glyph], room: usize) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut end = row.len();
    loop {
        let piece = DISCORD.write(&row[..end]);
        if utf16_len(&piece) > room {
            let most = (end * room / utf16_len(&piece)).max(1);
            end = row[..most].iter().rposition(Glyph::is_space).map_or(most, |space| space + 1);
            continue;
        }
        pieces.push(piece);
        (row, end) = (&row[end..], row.len() - end);
        if row.is_empty() {
            return pieces;
        }
    }
}

fn apply_style(style: Style, text: String) -> String {
    match (style, text.trim()) {
        (Style::Plain | Style::Fixed, _) => text,
        (Style::Quote | Style::Narration, "") => format!("> {ZERO_WIDTH_SPACE}"),
        (_, "") => String::new(),
        (Style::Heading | Style::Strong, text) => format!("**{text}**"),
        (Style::Faint, text) => format!("-# {text}"),
        (Style::Quote | Style::Narration, text) => format!("> {text}"),
    }
}

/// Whether a row is inside a code block.
#[derive(Clone, Copy, Default, PartialEq)]
enum RowKind {
    #[default]
    Text,
    Code,
}

/// Fills pages row by row, and closes any code block at a page's end.
#[derive(Default)]
struct Paginator {
    size: usize,
    pages: Vec<String>,
    page: String,
    used: usize,
    /// The kind of the last row on the page.
    kind: RowKind,
}

impl Paginator {
    fn write(&mut self, row: &str, kind: RowKind) {
        if self.used + utf16_len(row) + PAGE_RESERVE > self.size {
            self.end_page();
        }
        if kind != self.kind {
            self.push('\n', FENCE);
            self.kind = kind;
        }
        self.push('\n', row);
    }

    fn append(&mut self, word: &str) {
        self.push(' ', word);
    }

    fn push(&mut self, separator: char, text: &str) {
        if !self.page.is_empty() {
            self.page.push(separator);
        }
        self.page.push_str(text);
        self.used += 1 + utf16_len(text);
    }

    fn end_page(&mut self) {
        if self.kind == RowKind::Code {
            self.push('\n', FENCE);
        }
        let page = std::mem::take(&mut self.page);
        if !page.trim().is_empty() {
            self.pages.push(page);
        }
        self.used = 0;
        self.kind = RowKind::Text;
    }
}
