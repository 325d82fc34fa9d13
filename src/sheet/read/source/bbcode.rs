//! Finds the BBCode tags of a forum post: `[b]`, `[td]`, `[spoiler=Skills]`.

use super::page::{Page, Tag, tag_kind};
use crate::sheet::read::{label::is_list_label, words::TagKind};

const MOST_TAG_BYTES: usize = 600;
const MOST_NAME_BYTES: usize = 12;

/// Writes a text to a page, and applies its known tags. Any other bracket stays as text.
pub fn write(text: &str, page: &mut Page) {
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if let Some((tag, written)) = first_tag(rest) {
            page.apply(tag);
            if let Some(heading) = spoiler_heading(written) {
                page.write_heading(heading);
            }
            rest = &rest[written.len()..];
        } else {
            page.write(c);
            rest = &rest[c.len_utf8()..];
        }
    }
}

/// Returns the known tag that a text starts with, and that tag as it is written.
fn first_tag(text: &str) -> Option<(Tag, &str)> {
    let after_bracket = text.strip_prefix('[')?;
    let is_closing = after_bracket.starts_with('/');
    let inside = after_bracket.strip_prefix('/').unwrap_or(after_bracket);
    let is_name_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"*!".contains(byte);
    let name_length = inside.bytes().take(MOST_NAME_BYTES).take_while(is_name_byte).count();
    let name = inside[..name_length].to_ascii_lowercase();
    let kind = match name.as_str() {
        "*" => TagKind::Block,
        // The address of a picture stands between its tags.
        "img" => TagKind::Hidden,
        // A bare `[!]` only calls for attention.
        "!" => TagKind::Inline,
        // After a skill, `[S]`, `[I]` and `[Em]` are characteristics.
        "s" | "i" | "em" if !is_closing && !is_closed_soon(inside, &name) => return None,
        _ => tag_kind(&name)?,
    };
    let closing_bracket = inside.bytes().take(MOST_TAG_BYTES).position(|byte| byte == b']')?;
    let written = &text[..=text.len() - inside.len() + closing_bracket];
    Some((if is_closing { Tag::Closing(kind) } else { Tag::Opening(kind) }, written))
}

fn is_closed_soon(text: &str, name: &str) -> bool {
    let closing = format!("[/{name}]");
    let mut windows = text.as_bytes().windows(closing.len()).take(MOST_TAG_BYTES);
    windows.any(|window| window.eq_ignore_ascii_case(closing.as_bytes()))
}

/// Returns the title of `[spoiler=Skills]`, if it is the label of a list.
fn spoiler_heading(tag: &str) -> Option<&str> {
    let (name, title) = tag.strip_suffix(']')?.split_once('=')?;
    let title = title.trim_matches(['"', '\'', ':', ' ']);
    (name.eq_ignore_ascii_case("[spoiler") && is_list_label(title)).then_some(title)
}
