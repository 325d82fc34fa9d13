//! Finds the HTML tags in a text and decodes its entities, with `html5gum`.

use html5gum::{DefaultEmitter, Span, Token, Tokenizer};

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
///
/// Most pastes are not HTML, so an unknown or unfinished tag stays as text: `Hans <the Bold>`.
pub fn parts(text: &str) -> Vec<Part> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    // Without this, a `<` inside a script or a style would start a tag.
    emitter.naively_switch_states(true);
    let written = |span: Span| text.get(span.start..span.end).unwrap_or_default();
    let mut parts = Vec::new();
    let mut pending = String::new();
    let mut read_to = 0;
    for token in Tokenizer::new_with_emitter(text, emitter).flatten() {
        let (tag, span) = match token {
            Token::Error(_) => continue,
            Token::String(string) => {
                pending.extend(clean_decoded(&String::from_utf8_lossy(&string.value)));
                read_to = string.span.end;
                continue;
            }
            Token::StartTag(tag) => (kind(&tag.name).map(Tag::Opening), tag.span),
            Token::EndTag(tag) => (kind(&tag.name).map(Tag::Closing), tag.span),
            Token::Comment(comment) if is_comment(written(comment.span)) => (IGNORED, comment.span),
            Token::Comment(other) => (None, other.span),
            Token::Doctype(doctype) => (IGNORED, doctype.span),
            Token::ProcessingInstruction(instruction) => (None, instruction.span),
        };
        match tag {
            Some(tag) => parts.extend([Part::Text(std::mem::take(&mut pending)), Part::Tag(tag)]),
            None => pending.push_str(written(span)),
        }
        read_to = span.end;
    }
    // The tokenizer says nothing of a tag that is never finished.
    pending.push_str(text.get(read_to..).unwrap_or_default());
    parts.push(Part::Text(pending));
    parts
}

/// Stands for markup that does nothing to the text.
const IGNORED: Option<Tag> = Some(Tag::Opening(TagKind::Inline));

fn kind(name: &[u8]) -> Option<TagKind> {
    tag_kind(str::from_utf8(name).ok()?)
}

/// Tells a real comment from text such as `</3`, which the tokenizer also calls one.
fn is_comment(written: &str) -> bool {
    (written.starts_with("<!--") || written.starts_with("<![")) && written.ends_with('>')
}

/// Cleans the characters that entities stood for, such as `&nbsp;`, and keeps quoted text masked.
fn clean_decoded(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter_map(|c| if is_masked(c) { Some(c) } else { plain_char(c) })
}
