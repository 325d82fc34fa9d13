//! Keeps the text between `‹` and `›` exactly as written, whatever it looks like.
//!
//! While a sheet is read, quoted text is masked: its characters are moved to a private plane of
//! Unicode, so that no stage sees a comma, a label or markup in it. [`unmask`] brings them back.

use std::ops::Range;

use crate::text_input;

pub const OPENING_QUOTE: char = '‹';
pub const CLOSING_QUOTE: char = '›';
/// Has one character for each UTF-16 unit.
const PRIVATE_PLANE: Range<u32> = 0xF_0000..0x10_0000;

/// Puts a text between quotes, and escapes the characters that could end it.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from(OPENING_QUOTE);
    for c in text.chars() {
        if matches!(c, OPENING_QUOTE | CLOSING_QUOTE | '\\') || c.is_control() {
            quoted.extend(c.escape_unicode());
        } else {
            quoted.push(c);
        }
    }
    quoted.push(CLOSING_QUOTE);
    quoted
}

/// Masks the text that stood between a pair of quotes, after undoing its escapes.
pub fn mask(quoted: &str) -> String {
    let masked = |unit: u16| char::from_u32(PRIVATE_PLANE.start + u32::from(unit));
    unescape(quoted).encode_utf16().filter_map(masked).collect()
}

pub fn is_masked(c: char) -> bool {
    PRIVATE_PLANE.contains(&c.into())
}

/// Returns a text as a sheet keeps it: with single spaces, and its masked parts restored.
pub fn unmask(text: &str) -> String {
    let mut units = Vec::new();
    for c in text_input::tidy(text).chars() {
        if is_masked(c) {
            units.push((u32::from(c) - PRIVATE_PLANE.start) as u16);
        } else {
            units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
        }
    }
    String::from_utf16_lossy(&units)
}

/// Replaces each `\u{41}` with its character. A broken escape stays as written.
fn unescape(quoted: &str) -> String {
    let mut parts = quoted.split("\\u{");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if let Some((digits, rest)) = part.split_once('}')
            && let Some(c) = u32::from_str_radix(digits, 16).ok().and_then(char::from_u32)
        {
            text.push(c);
            text.push_str(rest);
        } else {
            text.extend(["\\u{", part]);
        }
    }
    text
}
