//! Recognises captions over a profile: "Main Profile", or "Starting / Advances / Current".

use super::position::Position;
use crate::{
    sheet::read::{
        column::RowKind,
        label::Label,
        layout::piece::Piece,
        lexeme::{Lexemes, Parsed},
    },
    text_input,
};

const MOST_CAPTIONS: usize = 8;

/// Returns a caption, if the words for one that start here are used as one.
pub fn at(here: &Position) -> Option<Parsed<Piece>> {
    let lexemes = here.lexemes;
    let end = read(lexemes, here.at).end;
    let next = lexemes.skip(end, ":.-*_=#)]\t");
    let outside_list = here.section.is_none();

    let has_own_line =
        lexemes.ends_line(next) && (here.starts_line() || outside_list && here.starts_cell());
    let leads_to_column =
        lexemes.column(next).is_some() && (here.starts_cell() || here.is_capitalised());
    let leads_to_label_or_values =
        lexemes.label(next).is_some() || lexemes.is_value(next) && lexemes.is_value(next + 1);
    let is_inline = outside_list && here.is_capitalised() && leads_to_label_or_values;
    (has_own_line || leads_to_column || is_inline).then_some(Parsed::new(Piece::Caption, end))
}

/// Reads a run of captions on one line, and returns the rows that they name, each once.
pub fn read(lexemes: &Lexemes, mut at: usize) -> Parsed<Vec<RowKind>> {
    let (mut rows, mut end) = (Vec::new(), at);
    for _ in 0..MOST_CAPTIONS {
        let Some(label) = lexemes.label(at) else { break };
        match label.value {
            Label::Row(kind) => rows.push(kind),
            Label::Caption => {}
            Label::Column(_) | Label::Section(_) => break,
        }
        end = label.end;
        at = lexemes.skip(end, "\t/,");
    }
    Parsed::new(text_input::distinct(rows), end)
}
