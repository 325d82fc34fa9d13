//! Cuts a text into pieces: headings, the numbers of a profile, and the lines between them.
//!
//! Line breaks help, but none is needed, because Discord turns those of an option into spaces.
//! So the scan stops at each label, and decides from what is around it whether it is one: "M" or
//! "Armour" may also be part of a name or an item.

mod caption;
mod heading;
mod position;
mod profile;

use self::position::Position;
use super::piece::{Line, Piece};
use crate::sheet::read::{
    column::{Column, RowKind},
    item::MARKS,
    label::Label,
    lexeme::{Lexemes, Parsed, has_content},
};

/// Cuts a text into its pieces, in order.
pub fn pieces(text: &str) -> Vec<Piece> {
    let lexemes = Lexemes::new(text);
    let mut scanner =
        Scanner { here: Position::start(&lexemes), pieces: Vec::new(), line_breaks: 0 };
    while scanner.here.at <= lexemes.len() {
        scanner.advance();
    }
    scanner.pieces
}

struct Scanner<'a> {
    here: Position<'a>,
    pieces: Vec<Piece>,
    /// How many there have been since the last piece.
    line_breaks: usize,
}

impl Scanner<'_> {
    /// Moves past the next piece, line break or lexeme.
    fn advance(&mut self) {
        let Position { lexemes, at, .. } = self.here;
        if let Some(piece) = piece_at(&self.here) {
            self.add_pending_text();
            self.add(piece);
        } else if lexemes.ends_line(at) {
            self.add_pending_text();
            self.line_breaks += 1;
            self.here.restart_at(at + 1);
        } else if lexemes.starts_cell(at) {
            self.here.at += 1;
        } else {
            // A bracket after a word is part of an item, so no label is looked for in it.
            self.here.at = lexemes.step(at);
        }
    }

    /// Adds the text since the last piece or line break, unless it is only punctuation.
    fn add_pending_text(&mut self) {
        let Position { lexemes, text_start, .. } = self.here;
        let text = self.here.pending_text().trim();
        let is_mark_in_list = self.here.section.is_some() && text.contains(MARKS);
        if !has_content(text) && !is_mark_in_list {
            return;
        }
        let starts_line = text_start == 0 || lexemes.ends_line(text_start - 1);
        let follows_blank_line = self.line_breaks > 1;
        self.pieces.push(Piece::Line(Line {
            text: text.to_owned(),
            starts_line,
            follows_blank_line,
        }));
        self.line_breaks = 0;
        if starts_line && self.here.captioned_rows.len() == 1 {
            self.here.captioned_rows.clear();
        }
    }

    /// Adds a piece, notes what it says about the text after it, and moves past it.
    fn add(&mut self, Parsed { value: piece, end }: Parsed<Piece>) {
        let here = &mut self.here;
        match &piece {
            Piece::Heading { section, .. } => {
                here.section = if section.is_one_line() { None } else { Some(*section) };
                here.captioned_rows.clear();
            }
            Piece::Numbers(numbers) => {
                here.section = None;
                here.numbers_end = Some(end);
                // A profile has followed the advances, so their caption no longer holds.
                if here.captioned_rows == [RowKind::Advance] && numbers.has(Column::WEAPON_SKILL) {
                    here.captioned_rows.clear();
                }
            }
            Piece::Caption => {
                here.section = None;
                let rows = caption::read(here.lexemes, here.at).value;
                if !rows.is_empty() {
                    here.captioned_rows = rows;
                }
            }
            Piece::Line(_) => {}
        }
        here.restart_at(end);
        self.pieces.push(piece);
        self.line_breaks = 0;
    }
}

/// Reads the heading, caption or numbers that start here, if any do.
fn piece_at(here: &Position) -> Option<Parsed<Piece>> {
    if let Some(heading) = heading::qualified(here) {
        return Some(heading);
    }
    let numbers = match here.lexemes.label(here.at) {
        Some(Parsed { value: Label::Section(section), end }) => {
            return heading::at(here, section, end);
        }
        Some(Parsed { value: Label::Row(_) | Label::Caption, .. }) => return caption::at(here),
        Some(Parsed { value: Label::Column(_), end }) => profile::labelled_at(here, end)?,
        None => profile::unlabelled_at(here)?,
    };
    Some(Parsed::new(Piece::Numbers(numbers.value), numbers.end))
}
