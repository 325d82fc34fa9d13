//! Text between `‹` and `›` is taken to the letter, whatever it looks like.
//!
//! While a sheet is read, such text is sealed: moved to a private plane of Unicode, where no
//! comma, label or markup can be seen in it.

use unicode_normalization::UnicodeNormalization;

use crate::typed;

const OPENS: char = '‹';
const CLOSES: char = '›';
const PRIVATE_PLANE: u32 = 0xF_0000;

pub fn is_sealed(c: char) -> bool {
    (PRIVATE_PLANE..PRIVATE_PLANE + 0x1_0000).contains(&c.into())
}

/// Seals the quoted parts, and leaves the rest with plain spaces, tabs and line ends.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for (index, part) in without_colours(text).replace("\r\n", "\n").split(OPENS).enumerate() {
        match part.split_once(CLOSES).filter(|(quoted, _)| index > 0 && !quoted.contains('\n')) {
            Some((quoted, rest)) => {
                let quoted = unescape(quoted);
                let units = quoted.encode_utf16().map(|unit| PRIVATE_PLANE + u32::from(unit));
                cleaned.extend(units.filter_map(char::from_u32));
                cleaned.extend(rest.nfc().filter_map(plain));
            }
            None => cleaned.extend(
                (index > 0).then_some(OPENS).into_iter().chain(part.nfc()).filter_map(plain),
            ),
        }
    }
    cleaned
}

/// Terminals, and Discord's `ansi` blocks, colour text with codes such as `ESC[32m`.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next();
    let code = |c: char| c.is_ascii_digit() || c == ';';
    first
        .into_iter()
        .chain(parts.map(|part| part.trim_start_matches(code).strip_prefix('m').unwrap_or(part)))
        .collect()
}

fn plain(c: char) -> Option<char> {
    match c {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0),
        // Word and PDF bullets come from a symbol font.
        '\u{f0fc}' | '\u{f0fe}' => Some('✓'),
        '\u{e000}'..='\u{f8ff}' => Some('•'),
        _ if c.is_whitespace() => Some(' '),
        _ if typed::is_invisible(c) || is_sealed(c) || c == '\u{fe0f}' => None,
        _ => Some(c),
    }
}

/// Cleaned text as a sheet keeps it: single spaces, and its sealed parts restored.
pub fn open(text: &str) -> String {
    let mut units = Vec::new();
    for c in typed::tidy(text).chars() {
        if is_sealed(c) {
            units.push((u32::from(c) - PRIVATE_PLANE) as u16);
        } else {
            units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
        }
    }
    String::from_utf16_lossy(&units)
}

pub fn quote(text: &str) -> String {
    let mut quoted = String::from(OPENS);
    for c in text.chars() {
        if matches!(c, OPENS | CLOSES | '\\') || c.is_control() {
            quoted.extend(c.escape_unicode());
        } else {
            quoted.push(c);
        }
    }
    quoted.push(CLOSES);
    quoted
}

fn unescape(quoted: &str) -> String {
    let mut parts = quoted.split("\\u{");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let escaped = part.split_once('}').and_then(|(digits, rest)| {
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        });
        match escaped {
            Some((c, rest)) => text.extend([c].into_iter().chain(rest.chars())),
            None => text.extend(["\\u{", part]),
        }
    }
    text
}
