//! Writes a card's lines as Discord's Markdown. Only a line's style becomes markup, never its text.

use crate::ui::card::{Line, Style};

/// The most that an embed's description holds.
pub const PAGE: usize = 4096;
/// Space kept on a page for a row's code fences, style marks and timestamp.
const PAGE_RESERVE: usize = 48;
const FENCE: &str = "```";
/// Separates characters that Discord would read together, as in a mention or a link.
const ZERO_WIDTH_SPACE: char = '\u{200B}';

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

pub fn is_line_break(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Lays the lines out as one or more embed descriptions, with nothing left out.
pub fn pages<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<String> {
    let mut paginator = Paginator::default();
    for line in lines {
        if line.style == Style::Heading && !paginator.page.is_empty() {
            paginator.write("", RowKind::Text);
        }
        let kind = if line.style == Style::Fixed { RowKind::Code } else { RowKind::Text };
        for row in line.text.replace("\r\n", "\n").split(is_line_break) {
            for piece in pieces(row, if kind == RowKind::Code { escape_fixed } else { escape }) {
                paginator.write(&apply_style(line.style, piece), kind);
            }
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

/// Escapes a row, and breaks it between words if it does not fit on a page.
fn pieces(mut row: &str, escape: fn(&str) -> String) -> Vec<String> {
    let mut pieces = Vec::new();
    loop {
        let whole = escape(head(row, PAGE));
        if utf16_len(row) <= PAGE && utf16_len(&whole) <= PAGE - PAGE_RESERVE {
            pieces.push(whole);
            return pieces;
        }
        let most = head(row, (PAGE - PAGE_RESERVE) / 2);
        let (piece, rest) = row.split_at(most.rfind(' ').map_or(most.len(), |space| space + 1));
        pieces.push(escape(piece));
        row = rest;
    }
}

fn apply_style(style: Style, text: String) -> String {
    match (style, text.trim()) {
        (Style::Plain | Style::Fixed, _) => text,
        (Style::Quote, "") => format!("> {ZERO_WIDTH_SPACE}"),
        (_, "") => String::new(),
        (Style::Heading | Style::Strong, text) => format!("**{text}**"),
        (Style::Faint, text) => format!("-# {text}"),
        (Style::Quote, text) => format!("> {text}"),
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
    pages: Vec<String>,
    page: String,
    used: usize,
    /// The kind of the last row on the page.
    kind: RowKind,
}

impl Paginator {
    fn write(&mut self, row: &str, kind: RowKind) {
        if self.used + utf16_len(row) + PAGE_RESERVE > PAGE {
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

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn visible(row: &str) -> String {
        escape(row).replace(ZERO_WIDTH_SPACE, "¦")
    }

    #[test]
    fn ordinary_text_is_left_as_it_is() {
        for row in [
            "HP 40 +10 apuntar = 50 · 🎲 13 · 3 niveles · 13 → 31",
            "Daño 🎲 7 +3 −3 BR = 6. Usa /suerte repetir (acción #41), si 3 < 4",
            "/tirada qué:Escalar modificador:-10",
        ] {
            assert_eq!(escape(row), row);
        }
    }

    #[test]
    fn typed_markup_mentions_links_and_moments_stay_text() {
        for (typed, sent) in [
            ("# a", r"\# a"),
            ("  -# a", r"  \-# a"),
            (">>> a", r"\>>> a"),
            ("12. a 3. b", r"12\. a 3. b"),
            ("||a|| *b* `c` ~~d~~", r"\|\|a\|\| \*b\* \`c\` \~\~d\~\~"),
            (r"\_a", r"\\\_a"),
            ("[a](https://b.example)", r"\[a\](https:¦//b.example)"),
            ("https:\u{0}//b.example", "https:¦//b.example"),
            ("Discord.gg/a", "Discord.¦gg/a"),
            ("@everyone <@1> <#2> <t:3>", "@¦everyone <¦@¦1> <¦#2> <¦t:3>"),
            (":skull:", r"\:skull:"),
            ("\u{202E}# a", r"\# a"),
        ] {
            assert_eq!(visible(typed), sent);
        }
    }

    #[test]
    fn styles_give_the_look_and_narration_cannot_leave_its_quote() {
        let lines = [
            Style::Strong.line("Impacta "),
            Style::Quote.line("Uno\r\n\n# dos"),
            Style::Heading.line("Perfil"),
            Style::Fixed.line("HA  HP"),
            Style::Fixed.line("``` 31"),
            Style::Faint.line("Plazo").at(jiff::Timestamp::UNIX_EPOCH),
        ];
        assert_eq!(
            pages(&lines).concat().replace(ZERO_WIDTH_SPACE, "¦"),
            "**Impacta**\n> Uno\n> ¦\n> \\# dos\n\n**Perfil**\n```\nHA  HP\n`¦`¦`¦ 31\n```\n-# Plazo <t:0:R>"
        );
    }

    #[test]
    fn a_label_is_cut_in_utf16_units() {
        assert_eq!(cut("🎲🎲🎲", 6), "🎲🎲🎲");
        assert_eq!(cut("🎲🎲🎲", 4), "🎲…");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

        #[test]
        fn any_lines_fit_their_pages_with_every_letter_kept_and_every_fence_closed(
            drafts in prop::collection::vec((0..6_usize, "[añ🎲*`<@:/. \n]{1,9}", 1..900_usize, any::<bool>()), 1..6),
        ) {
            use Style::*;
            let lines: Vec<_> = drafts.iter().map(|(style, text, times, timed)| Line {
                moment: timed.then_some(jiff::Timestamp::MIN),
                ..[Heading, Strong, Plain, Faint, Quote, Fixed][*style].line(text.repeat(*times))
            }).collect();
            let pages = pages(&lines);
            for page in &pages {
                prop_assert!(utf16_len(page) <= PAGE);
                prop_assert_eq!(page.matches(FENCE).count() % 2, 0);
            }
            let letters = |text: String| text.replace(|letter| !"añ🎲@/".contains(letter), "");
            prop_assert_eq!(letters(pages.concat()), letters(lines.into_iter().map(|line| line.text).collect()));
        }
    }
}
