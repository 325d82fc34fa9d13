//! Finds where one character ends and the next begins, in a text with several.

use super::piece::{Line, Piece};
use crate::{
    sheet::read::{
        column::{Column, RowKind},
        known,
        section::Section,
        title,
    },
    text_input,
};

/// Splits the pieces wherever a profile starts again under a name of its own.
pub fn by_character(mut pieces: Vec<Piece>) -> Vec<Vec<Piece>> {
    let mut characters = Vec::new();
    for start in later_starts(&pieces).into_iter().rev() {
        characters.push(pieces.split_off(start));
    }
    characters.push(pieces);
    characters.reverse();
    characters
}

/// Returns the index of the first piece of each character but the first.
fn later_starts(pieces: &[Piece]) -> Vec<usize> {
    let mut starts = Vec::new();
    // The rows in which the current character has a Weapon Skill.
    let mut seen: Vec<RowKind> = Vec::new();
    let mut profile_end = 0;
    for (index, piece) in pieces.iter().enumerate() {
        let Piece::Numbers(numbers) = piece else { continue };
        let rows = text_input::distinct(numbers.rows_with(Column::WEAPON_SKILL));
        if !rows.is_empty() && !seen.is_empty() {
            let between = &pieces[profile_end..index];
            let mut start = last_name_heading(between);
            let repeats_a_row = rows.iter().any(|row| seen.contains(row));
            if start.is_none() && repeats_a_row {
                // With no title either, the next character starts at its profile.
                let is_separate = numbers.row_name.is_some() || between.iter().any(is_list_heading);
                start = title_line(between).or(is_separate.then_some(between.len()));
            }
            if let Some(start) = start {
                starts.push(profile_end + start);
                seen.clear();
            }
        }
        seen = text_input::distinct(seen.into_iter().chain(rows));
        if numbers.all.iter().any(|number| number.column.is_main()) {
            profile_end = index + 1;
        }
    }
    starts
}

fn is_list_heading(piece: &Piece) -> bool {
    let Piece::Heading { section, .. } = piece else { return false };
    !section.is_one_line() && *section != Section::Story
}

fn last_name_heading(pieces: &[Piece]) -> Option<usize> {
    pieces.iter().rposition(|piece| matches!(piece, Piece::Heading { section: Section::Name, .. }))
}

/// Finds the line that names the next character, after the last list's heading or numbers.
///
/// Of several, it is the last one that follows a blank line, or else simply the last.
fn title_line(pieces: &[Piece]) -> Option<usize> {
    let (mut last, mut last_after_blank) = (None, None);
    for (index, piece) in pieces.iter().enumerate().rev() {
        match piece {
            Piece::Line(line) if could_be_title(line) => {
                last = last.or(Some(index));
                if line.follows_blank_line {
                    last_after_blank = Some(index);
                    break;
                }
            }
            Piece::Numbers(_) => break,
            _ if is_list_heading(piece) => break,
            _ => {}
        }
    }
    last_after_blank.or(last)
}

fn could_be_title(line: &Line) -> bool {
    line.starts_line && title::read(&line.text).is_some() && !known::is_item(&line.text)
}
