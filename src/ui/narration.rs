//! Narration: the one text of a user's that keeps some of its markup.
//!
//! It is read into glyphs, each with its marks, and written anew from those. So none of what was
//! typed is passed on as markup, and every mark that is opened is closed on the same row.

use crate::text_input::{is_invisible, is_line_break};

/// Separates characters that would be read together, as a mark, a mention or a link.
pub const ZERO_WIDTH_SPACE: char = '\u{200B}';
/// Stands for a spoiler where there is no way to hide one.
const HIDDEN: &str = "▒▒▒";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Spoiler,
    Strike,
    Underline,
    Bold,
    Italic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Marks(u8);

impl Marks {
    fn has(self, mark: Mark) -> bool {
        self.0 & 1 << mark as u8 != 0
    }

    fn add(&mut self, mark: Mark) {
        self.0 |= 1 << mark as u8;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Symbol<'a> {
    Letter(char),
    /// A server's emoji, as Discord writes it: `<:name:id>`.
    Emoji(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph<'a> {
    symbol: Symbol<'a>,
    marks: Marks,
}

impl Glyph<'_> {
    fn is_spoiler(&self) -> bool {
        self.marks.has(Mark::Spoiler)
    }

    pub fn is_space(&self) -> bool {
        matches!(self.symbol, Symbol::Letter(letter) if letter.is_whitespace())
    }
}

/// Signs that have been typed, and may yet open a mark.
struct Opener<'a> {
    signs: &'a str,
    mark: Mark,
    /// The index of its first sign among the glyphs.
    at: usize,
}

#[derive(Default)]
struct Reader<'a> {
    /// The signs of a mark stay as letters until it is closed, and then become `None`.
    glyphs: Vec<Option<Glyph<'a>>>,
    open: Vec<Opener<'a>>,
}

impl<'a> Reader<'a> {
    fn push(&mut self, symbol: Symbol<'a>) {
        self.glyphs.push(Some(Glyph { symbol, marks: Marks::default() }));
    }

    /// Reads a run of one sign, such as `***`, which has these letters on either side of it.
    fn read_run(&mut self, run: &'a str, before: Option<char>, after: Option<char>) {
        let is_beside = |letter: Option<char>| letter.is_some_and(|it| !it.is_whitespace());
        // An underscore within a word is no mark.
        let is_edge = |letter: Option<char>| {
            !run.starts_with('_') || !letter.is_some_and(char::is_alphanumeric)
        };
        let (opens, closes) =
            (is_beside(after) && is_edge(before), is_beside(before) && is_edge(after));
        let double = if run.starts_with('*') { Mark::Bold } else { Mark::Underline };
        match (&run[..1], run.len()) {
            ("*" | "_", 1) => self.toggle(run, Mark::Italic, opens, closes),
            ("*" | "_", 2) => self.toggle(run, double, true, true),
            ("*" | "_", 3) => {
                self.toggle(&run[..2], double, opens, closes);
                self.toggle(&run[..1], Mark::Italic, opens, closes);
            }
            ("~", 2) => self.toggle(run, Mark::Strike, true, true),
            ("|", length @ 2..) => {
                (0..length / 2).for_each(|_| self.toggle("||", Mark::Spoiler, true, true));
                self.push_letters(&run[..length % 2]);
            }
            _ => self.push_letters(run),
        }
    }

    fn push_letters(&mut self, text: &str) {
        text.chars().for_each(|letter| self.push(Symbol::Letter(letter)));
    }

    /// Closes the mark that these signs opened, or else opens it. Signs that do neither are letters.
    fn toggle(&mut self, signs: &'a str, mark: Mark, opens: bool, closes: bool) {
        let has_content = |opener: &Opener| {
            self.glyphs[opener.at + signs.len()..].iter().flatten().any(|it| !it.is_space())
        };
        let opener = self.open.iter().rposition(|it| it.signs == signs && has_content(it));
        if let Some(index) = opener.filter(|_| closes) {
            let Opener { mark, at, .. } = self.open.remove(index);
            self.glyphs[at..at + signs.len()].fill(None);
            self.glyphs[at..].iter_mut().flatten().for_each(|glyph| glyph.marks.add(mark));
            return;
        }
        if opens {
            self.open.push(Opener { signs, mark, at: self.glyphs.len() });
        }
        self.push_letters(signs);
    }
}

/// Returns the server emoji that a text starts with.
fn emoji_at(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("<:").or(text.strip_prefix("<a:"))?;
    let after_name = rest.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
    let id = after_name.strip_prefix(':')?;
    let after_id = id.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_emoji = (2..=32).contains(&(rest.len() - after_name.len()))
        && (1..=20).contains(&(id.len() - after_id.len()));
    after_id.strip_prefix('>').filter(|_| is_emoji).map(|after| &text[..text.len() - after.len()])
}

/// Returns an emoji as people type it: `:name:`.
pub fn emoji_name(emoji: &str) -> String {
    format!(":{}:", emoji.split(':').nth(1).unwrap_or_default())
}

/// Reads a text as rows of glyphs. A mark may have been typed across several.
pub fn rows(text: &str) -> Vec<Vec<Glyph<'_>>> {
    let mut reader = Reader::default();
    let mut at = 0;
    while let Some(letter) = text[at..].chars().next() {
        let rest = &text[at..];
        let next = rest[letter.len_utf8()..].chars().next();
        at += if let Some(emoji) = emoji_at(rest) {
            reader.push(Symbol::Emoji(emoji));
            emoji.len()
        } else if let ('\\', Some(sign @ ('\\' | '*' | '_' | '~' | '|' | '<'))) = (letter, next) {
            reader.push(Symbol::Letter(sign));
            2
        } else if "*_~|".contains(letter) {
            let (run, after) = rest.split_at(rest.len() - rest.trim_start_matches(letter).len());
            reader.read_run(run, text[..at].chars().next_back(), after.chars().next());
            run.len()
        } else {
            let is_shown = letter.is_whitespace() || !is_invisible(letter);
            if is_shown && (letter, next) != ('\r', Some('\n')) {
                reader.push(Symbol::Letter(letter));
            }
            letter.len_utf8()
        };
    }
    let glyphs: Vec<_> = reader.glyphs.into_iter().flatten().collect();
    let is_break = |glyph: &Glyph| matches!(glyph.symbol, Symbol::Letter(it) if is_line_break(it));
    glyphs.split(is_break).map(|row| split_spaces(row).1.to_vec()).collect()
}

/// Splits glyphs into the spaces before them, the rest, and the spaces after.
fn split_spaces<'g, 'a>(
    all: &'g [Glyph<'a>],
) -> (&'g [Glyph<'a>], &'g [Glyph<'a>], &'g [Glyph<'a>]) {
    let (before, rest) = all.split_at(all.iter().take_while(|it| it.is_space()).count());
    let (within, after) =
        rest.split_at(rest.iter().rposition(|it| !it.is_space()).map_or(0, |it| it + 1));
    (before, within, after)
}

/// One way to write narration.
pub struct Dialect {
    /// Writes letters so that they show as they are.
    pub escape: fn(&str) -> String,
    pub emoji: fn(&str) -> String,
    /// What goes on either side of a spoiler.
    pub spoiler: &'static str,
    /// The same for each other mark, the outermost first.
    pub emphases: [(Mark, &'static str); 4],
}

impl Dialect {
    /// Writes a row, or a part of one.
    pub fn write(&self, row: &[Glyph]) -> String {
        let mut text = String::new();
        for part in row.chunk_by(|one, next| one.is_spoiler() == next.is_spoiler()) {
            let signs = if part[0].is_spoiler() { self.spoiler } else { "" };
            self.append(&mut text, part, &[signs], |part| self.emphasised(part));
        }
        text
    }

    /// Writes each stretch of like letters within its own signs. An emoji takes none, since its
    /// name may have underscores.
    fn emphasised(&self, glyphs: &[Glyph]) -> String {
        let is_letter = |glyph: &Glyph| matches!(glyph.symbol, Symbol::Letter(_));
        let is_like = |one: &Glyph, next: &Glyph| {
            one.marks == next.marks && is_letter(one) && is_letter(next)
        };
        let mut text = String::new();
        for stretch in glyphs.chunk_by(is_like) {
            if let Symbol::Emoji(emoji) = stretch[0].symbol {
                text += &(self.emoji)(emoji);
                continue;
            }
            let marked = self.emphases.iter().filter(|(mark, _)| stretch[0].marks.has(*mark));
            let signs: Vec<_> = marked.map(|&(_, signs)| signs).collect();
            self.append(&mut text, stretch, &signs, |it| (self.escape)(&letters(it)));
        }
        text
    }

    /// Adds glyphs to `text`, between signs. The spaces at their ends stay outside those.
    fn append(
        &self,
        text: &mut String,
        glyphs: &[Glyph],
        signs: &[&str],
        write: impl Fn(&[Glyph]) -> String,
    ) {
        let (before, within, after) = split_spaces(glyphs);
        let keep_apart = |text: &mut String| {
            if text.ends_with(['*', '_', '~', '|']) {
                text.push(ZERO_WIDTH_SPACE);
            }
        };
        if within.is_empty() || signs.concat().is_empty() {
            return text.push_str(&write(glyphs));
        }
        text.push_str(&letters(before));
        keep_apart(text);
        text.extend(signs.iter().copied());
        text.push_str(&write(within));
        keep_apart(text);
        text.extend(signs.iter().rev().copied());
        text.push_str(&letters(after));
    }
}

fn letters(glyphs: &[Glyph]) -> String {
    let written = |glyph: &Glyph| match glyph.symbol {
        Symbol::Letter(letter) => letter.to_string(),
        Symbol::Emoji(emoji) => emoji_name(emoji),
    };
    glyphs.iter().map(written).collect()
}

/// Returns a narration as one line of plain text, with its spoilers blotted out. Of one that is too
/// long it keeps both ends, since the last words are often the question.
pub fn excerpt(text: &str, most_letters: usize) -> String {
    let plain = |row: &Vec<Glyph>| -> String {
        let parts = row.chunk_by(|one, next| one.is_spoiler() == next.is_spoiler());
        parts.map(|it| if it[0].is_spoiler() { HIDDEN.to_owned() } else { letters(it) }).collect()
    };
    let rows = rows(text);
    let line = Vec::from_iter(rows.iter().filter(|row| !row.is_empty()).map(plain)).join(" ");
    let all: Vec<char> = line.chars().collect();
    if all.len() <= most_letters {
        return line;
    }
    let [start, end] =
        [&all[..most_letters / 2], &all[all.len() - most_letters / 2..]].map(String::from_iter);
    let start = start.rsplit_once(' ').map_or(start.as_str(), |(words, _)| words);
    let end = end.split_once(' ').map_or(end.as_str(), |(_, words)| words);
    format!("{start} […] {end}")
}
