//! Strips HTML and BBCode, which one paste may mix.

use super::{
    bbcode,
    html::{self, Part},
    page::Page,
};

/// Removes the known tags from a cleaned text. A table becomes lines with tabs between their cells.
pub fn strip(text: &str) -> String {
    let mut page = Page::default();
    for part in html::parts(text) {
        match part {
            Part::Tag(tag) => page.apply(tag),
            Part::Text(text) => bbcode::write(&text, &mut page),
        }
    }
    page.into_text()
}
