//! Builds the plain text of a marked-up page from its tags and characters.

use std::mem::take;

use crate::sheet::read::words::{TagKind, WORDS, meaning};

/// A tag of HTML or BBCode.
#[derive(Clone, Copy)]
pub enum Tag {
    Opening(TagKind),
    Closing(TagKind),
}

/// Returns the kind of the tag with this lower-case name, if the reader knows it.
pub fn tag_kind(name: &str) -> Option<TagKind> {
    meaning(&WORDS.markup.tags, name).copied()
}

#[derive(Default)]
pub struct Page {
    text: String,
    in_table: bool,
    is_hidden: bool,
    row_has_cell: bool,
    /// A block inside a cell has ended. The line breaks only if more text follows in that cell.
    has_pending_break: bool,
}

impl Page {
    pub fn apply(&mut self, tag: Tag) {
        let (Tag::Opening(kind) | Tag::Closing(kind)) = tag;
        let is_opening = matches!(tag, Tag::Opening(_));
        match kind {
            TagKind::Table | TagKind::Row => {
                self.in_table = is_opening || kind == TagKind::Row;
                self.row_has_cell = false;
                self.has_pending_break = false;
                self.end_line();
            }
            TagKind::Cell if is_opening => {
                if self.row_has_cell {
                    self.text.push('\t');
                }
                self.row_has_cell = true;
                self.has_pending_break = false;
            }
            TagKind::Block if self.in_table => self.has_pending_break = !self.is_at_cell_start(),
            TagKind::Block => self.end_line(),
            TagKind::Hidden => self.is_hidden = is_opening,
            TagKind::Cell | TagKind::Inline => {}
        }
    }

    /// Adds a character. Inside a table, only tags make tabs and line breaks.
    pub fn write(&mut self, c: char) {
        if self.is_hidden {
            return;
        }
        if self.in_table && c.is_whitespace() {
            if !self.is_at_cell_start() {
                self.text.push(' ');
            }
            return;
        }
        if take(&mut self.has_pending_break) {
            self.text.push('\n');
        }
        self.text.push(c);
    }

    /// Adds the heading of a list, and ends its line.
    pub fn write_heading(&mut self, heading: &str) {
        self.text.extend([heading, ":\n"]);
    }

    pub fn into_text(self) -> String {
        self.text
    }

    fn is_at_cell_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with(['\t', '\n'])
    }

    fn end_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }
}
