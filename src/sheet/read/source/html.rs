//! Finds the HTML tags in a text and decodes its entities, with `html5gum`.

use html5gum::{DefaultEmitter, Error, Token, Tokenizer};

use super::{
    clean::plain_char,
    page::{Tag, tag_kind},
};
use crate::sheet::{quoting::is_masked, read::words::TagKind};

pub enum Part {
    Tag(Tag),
    /// All the text between two tags.
    Text(String),
}

/// Splits a cleaned text into its known tags and the text between them.
pub fn parts(text: &str) -> Vec<Part> {
    let html = escape_plain_signs(text);
    let mut emitter = DefaultEmitter::default();
    // Without this, a `<` inside a script or a style would start a tag.
    emitter.naively_switch_states(true);
    let part = |token| match token {
        Token::String(text) => {
            Some(Part::Text(clean_decoded(&String::from_utf8_lossy(&text.value))))
        }
        Token::StartTag(tag) => kind(&tag.name).map(Tag::Opening).map(Part::Tag),
        Token::EndTag(tag) => kind(&tag.name).map(Tag::Closing).map(Part::Tag),
        _ => None,
    };
    let mut parts = Vec::new();
    for part in Tokenizer::new_with_emitter(html.as_str(), emitter).flatten().filter_map(part) {
        match (parts.last_mut(), part) {
            (Some(Part::Text(text)), Part::Text(more)) => text.push_str(&more),
            (_, part) => parts.push(part),
        }
    }
    parts
}

/// Escapes each `<` and `&` that starts no known tag and no whole entity.
///
/// Most pastes are not HTML. A browser would drop `<the Bold>`, and make `Sal®aliz` of `Sal&regaliz`.
fn escape_plain_signs(text: &str) -> String {
    let last_tag_end = text.rfind('>').unwrap_or(0);
    let mut html = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        match c {
            '<' if at > last_tag_end || !starts_markup(&text[at + 1..]) => html.push_str("&lt;"),
            '&' if !starts_entity(&text[at..]) => html.push_str("&amp;"),
            _ => html.push(c),
        }
    }
    html
}

/// Whether what follows a `<` is a known tag, a comment or a doctype.
fn starts_markup(text: &str) -> bool {
    let text = text.strip_prefix('/').unwrap_or(text);
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let is_tag = tag_kind(&name.to_ascii_lowercase()).is_some()
        && rest.starts_with([' ', '\t', '\n', '/', '>']);
    is_tag || ["!--", "![", "!DOCTYPE", "!doctype"].iter().any(|start| text.starts_with(start))
}

fn starts_entity(text: &str) -> bool {
    let end =
        1 + text[1..].bytes().take_while(|it| it.is_ascii_alphanumeric() || *it == b'#').count();
    // Of `&notas;`, only `&not` is an entity, and the tokenizer says that it lacks its semicolon.
    let is_partial = |token| matches!(token, Token::Error(it) if it.value == Error::MissingSemicolonAfterCharacterReference);
    text[end..].starts_with(';') && !Tokenizer::new(&text[..=end]).flatten().any(is_partial)
}

fn kind(name: &[u8]) -> Option<TagKind> {
    tag_kind(str::from_utf8(name).ok()?)
}

/// Cleans the characters that entities stood for, such as `&nbsp;`, and keeps quoted text masked.
fn clean_decoded(text: &str) -> String {
    text.chars().filter_map(|c| if is_masked(c) { Some(c) } else { plain_char(c) }).collect()
}
