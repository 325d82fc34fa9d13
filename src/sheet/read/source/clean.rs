//! Replaces the odd characters that come with pasted text by plain ones.

use unicode_normalization::UnicodeNormalization;

use crate::{
    sheet::quoting::{self, CLOSING_QUOTE, OPENING_QUOTE},
    text_input,
};

/// Masks the quoted parts of a text, and leaves the rest with plain spaces, tabs and line ends.
pub fn clean(text: &str) -> String {
    let text = without_colours(text).replace("\r\n", "\n");
    let mut cleaned = String::with_capacity(text.len());
    for (index, part) in text.split(OPENING_QUOTE).enumerate() {
        let mut unquoted = part;
        if index > 0 {
            match part.split_once(CLOSING_QUOTE) {
                Some((quoted, rest)) if !quoted.contains('\n') => {
                    cleaned.push_str(&quoting::mask(quoted));
                    unquoted = rest;
                }
                _ => cleaned.push(OPENING_QUOTE),
            }
        }
        cleaned.extend(unquoted.nfc().filter_map(plain_char));
    }
    cleaned
}

/// Returns the plain form of a character, or `None` for one that is dropped.
pub fn plain_char(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    const EMOJI_SELECTOR: char = '\u{fe0f}';
    match c {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
        // Word and PDF take their ticks and bullets from a symbol font.
        '\u{f0fc}' | '\u{f0fe}' => Some('✓'),
        '\u{e000}'..='\u{f8ff}' => Some('•'),
        _ if c.is_whitespace() => Some(' '),
        _ if text_input::is_invisible(c) || quoting::is_masked(c) || c == EMOJI_SELECTOR => None,
        _ => Some(c),
    }
}

/// Removes codes such as `ESC[32m`, which colour text in terminals and in Discord's `ansi` blocks.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let after_numbers = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain.push_str(after_numbers.strip_prefix('m').unwrap_or(part));
    }
    plain
}
