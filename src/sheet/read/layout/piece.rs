//! What the layout stage gives: the pieces of a sheet.

use super::numbers::Numbers;
use crate::sheet::read::section::Section;

#[derive(Debug)]
pub enum Piece {
    /// Starts a section. `label` is as the sheet writes it.
    Heading {
        section: Section,
        label: String,
    },
    /// Ends the section before it, and says nothing more: "Main Profile".
    Caption,
    Numbers(Numbers),
    Line(Line),
}

/// A line of text, or what the other pieces leave of one.
#[derive(Debug)]
pub struct Line {
    pub text: String,
    /// No other piece stands before it on its line.
    pub starts_line: bool,
    pub follows_blank_line: bool,
}

impl Piece {
    pub fn heading(section: Section, label: &str) -> Self {
        Self::Heading { section, label: label.to_owned() }
    }

    /// Makes text that is on the same line as the piece before it.
    pub fn inline(text: &str) -> Self {
        Self::Line(Line { text: text.to_owned(), starts_line: false, follows_blank_line: false })
    }
}
