//! HTML, BBCode and Markdown, reduced to lines of cells with tabs between them.

use unicode_normalization::UnicodeNormalization;

use super::label::Label;

const LONGEST_TAG: usize = 600;
const LONGEST_ENTITY: usize = 10;

pub fn strip(text: &str) -> String {
    let mut page = Page::default();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let length = if let Some((tag, closes, length)) = tag(rest) {
            page.obey(tag, closes);
            page.text.extend(spoiler_heading(&rest[..length]));
            length
        } else {
            let (c, length) = entity(rest).unwrap_or((c, c.len_utf8()));
            page.write(c);
            length
        };
        rest = &rest[length..];
    }
    page.text.lines().filter_map(markdown).collect::<Vec<_>>().join("\n")
}

#[derive(Clone, Copy)]
enum Tag {
    Table,
    Row,
    Cell,
    Block,
    Hidden,
    Inline,
}

#[derive(Default)]
struct Page {
    text: String,
    in_table: bool,
    hidden: bool,
    cells: usize,
    /// A break inside a cell counts only between two texts.
    owes_break: bool,
}

impl Page {
    fn obey(&mut self, tag: Tag, closes: bool) {
        match tag {
            Tag::Table | Tag::Row => {
                self.in_table = !closes || matches!(tag, Tag::Row);
                (self.cells, self.owes_break) = (0, false);
                self.end_line();
            }
            Tag::Cell if !closes => {
                self.text.extend((self.cells > 0).then_some('\t'));
                (self.cells, self.owes_break) = (self.cells + 1, false);
            }
            Tag::Block if self.in_table => self.owes_break = !self.at_cell_start(),
            Tag::Block => self.end_line(),
            Tag::Hidden => self.hidden = !closes,
            Tag::Cell | Tag::Inline => {}
        }
    }

    fn at_cell_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with(['\t', '\n'])
    }

    fn end_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    fn write(&mut self, c: char) {
        if self.hidden {
        } else if self.in_table && c.is_whitespace() {
            self.text.extend((!self.at_cell_start()).then_some(' '));
        } else {
            self.text.extend(std::mem::take(&mut self.owes_break).then_some('\n'));
            self.text.push(c);
        }
    }
}

/// The tag that a text starts with, whether it closes, and its length.
fn tag(text: &str) -> Option<(Tag, bool, usize)> {
    let end = match text.as_bytes().first()? {
        b'<' => b'>',
        b'[' => b']',
        _ => return None,
    };
    let closes = text[1..].starts_with('/');
    let inside = &text[1 + usize::from(closes)..];
    let name = inside
        .bytes()
        .take(12)
        .take_while(|b| b.is_ascii_alphanumeric() || b"*!".contains(b))
        .count();
    let tag = match inside[..name].to_ascii_lowercase().as_str() {
        "table" | "tabla" => Tag::Table,
        "tr" => Tag::Row,
        "td" | "th" => Tag::Cell,
        "*" if end == b']' => Tag::Block,
        "p" | "br" | "hr" | "div" | "li" | "ul" | "ol" | "list" | "h1" | "h2" | "h3" | "h4"
        | "h5" | "h6" | "dt" | "dd" | "pre" | "code" | "quote" | "blockquote" | "spoiler"
        | "center" | "caption" | "details" | "summary" => Tag::Block,
        "style" | "script" | "head" => Tag::Hidden,
        "img" if end == b']' => Tag::Hidden,
        // `[S]` and `[I]` after a skill are characteristics.
        "s" | "i" | "em" if end == b']' && !closes && !closed_soon(inside, name) => return None,
        "b" | "i" | "u" | "s" | "a" | "em" | "strong" | "span" | "font" | "color" | "colour"
        | "size" | "url" | "img" | "sup" | "sub" | "small" | "big" | "left" | "right" | "align"
        | "indent" | "tbody" | "thead" | "tfoot" | "col" | "colgroup" | "html" | "body"
        | "meta" | "dl" | "!doctype" | "!" => Tag::Inline,
        _ => return None,
    };
    let length = inside.bytes().take(LONGEST_TAG).position(|byte| byte == end)?;
    Some((tag, closes, text.len() - inside.len() + length + 1))
}

/// The heading in `[spoiler=Skills]`.
fn spoiler_heading(tag: &str) -> Option<String> {
    let (name, title) = tag.strip_suffix(']')?.split_once('=')?;
    let title = title.trim_matches(['"', '\'', ':', ' ']);
    let is_heading =
        name.eq_ignore_ascii_case("[spoiler") && Label::of(title).is_some_and(Label::is_list);
    is_heading.then(|| format!("{title}:\n"))
}

fn closed_soon(inside: &str, name: usize) -> bool {
    let closing = format!("[/{}]", &inside[..name]);
    let mut windows = inside.as_bytes().windows(closing.len()).take(LONGEST_TAG);
    windows.any(|window| window.eq_ignore_ascii_case(closing.as_bytes()))
}

fn entity(text: &str) -> Option<(char, usize)> {
    let rest = text.strip_prefix('&')?;
    let name = &rest[..rest.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';')?];
    let c = match name {
        "nbsp" | "#160" => ' ',
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" | "ldquo" | "rdquo" | "laquo" | "raquo" => '"',
        "apos" | "lsquo" | "rsquo" => '\'',
        "ndash" | "mdash" | "minus" => '-',
        "bull" | "middot" => '•',
        "diams" => '♦',
        "check" => '✓',
        "iexcl" => '¡',
        "iquest" => '¿',
        _ => match name.split_at_checked(1)? {
            ("#", code) => {
                let hexadecimal =
                    code.strip_prefix(['x', 'X']).map(|code| u32::from_str_radix(code, 16));
                let c = char::from_u32(hexadecimal.unwrap_or_else(|| code.parse()).ok()?)?;
                super::literal::clean(&c.to_string()).chars().next()?
            }
            (letter, "acute") => format!("{letter}\u{301}").nfc().next()?,
            (letter, "grave") => format!("{letter}\u{300}").nfc().next()?,
            (letter, "tilde") => format!("{letter}\u{303}").nfc().next()?,
            (letter, "uml") => format!("{letter}\u{308}").nfc().next()?,
            _ => return None,
        },
    };
    Some((c, name.len() + 2))
}

/// A line without its emphasis, fences and table rules. A rule of a table is no line at all.
fn markdown(line: &str) -> Option<String> {
    let mut line =
        line.trim_matches(' ').trim_start_matches(['>', ' ']).replace(['│', '║', '┃'], "|");
    for language in ["text", "txt", "md", "markdown", "csv", "yaml", "ini", "ansi"] {
        line = line.replace(&format!("```{language}"), "");
    }
    if line.matches("**").count().is_multiple_of(2) {
        // In bold, a heading needs neither a colon nor a line of its own.
        let parts: Vec<_> = line.split("**").collect();
        let is_heading = |at: usize| {
            at % 2 == 1
                && !parts[at].contains(':')
                && !parts[at + 1].trim_start().starts_with([':', '('])
                && matches!(Label::of(parts[at]), Some(Label::Section(_)))
        };
        line = (0..parts.len())
            .flat_map(|at| [parts[at], if is_heading(at) { ":" } else { "" }])
            .collect();
    }
    for emphasis in ["```", "__", "~~", "`"] {
        if emphasis == "```" || line.matches(emphasis).count() % 2 == 0 {
            line = line.replace(emphasis, "");
        }
    }
    line = line.replace("\\*", "*").replace("\\-", "-");
    for (boxed, sign) in [
        ("[x]", "☑"),
        ("[X]", "☑"),
        ("(x)", "☑"),
        ("(X)", "☑"),
        ("[ ]", "☐"),
        ("[]", "☐"),
        ("( )", "☐"),
    ] {
        line = line.replace(boxed, sign);
    }
    if line.chars().all(|c| "-=_+:| ".contains(c) || ('─'..='╿').contains(&c)) && is_ruled(&line)
    {
        return (!line.contains(['|', '+', '┼'])).then(String::new);
    }
    if !line.contains('|') {
        return Some(line);
    }
    let inner = line.trim().strip_prefix('|').unwrap_or(&line);
    let cells = inner.strip_suffix('|').unwrap_or(inner).split('|').map(str::trim);
    let is_rule = |cell: &str| cell.chars().all(|c| "-:".contains(c)) && is_ruled(cell);
    Some(cells.filter(|cell| !is_rule(cell)).collect::<Vec<_>>().join("\t"))
}

/// A short dash is a zero, and these are not.
fn is_ruled(text: &str) -> bool {
    ["---", "===", ":-", "-:", "-|-", "─", "═", "━"].iter().any(|rule| text.contains(rule))
}
