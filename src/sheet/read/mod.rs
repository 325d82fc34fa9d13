//! Reads a paste or a file into checked sheets, in three stages:
//!
//! 1. `source` turns bytes into rows of cells.
//! 2. `layout` turns the rows into each character's labelled pieces.
//! 3. `sections` turns one character's pieces into a `Sheet`.
//!
//! A stage may use an earlier one, and never a later one. The files beside this one are shared by
//! the stages, and use none of them. A JSON export skips the stages: see `json`.
//!
//! The words that the reader knows are in `data/reader/`.

pub(super) mod column;
mod item;
pub(super) mod json;
mod known;
mod label;
mod layout;
mod lexeme;
mod location;
pub(super) mod lookup;
pub(super) mod own_names;
pub(super) mod section;
pub(super) mod sections;
mod source;
mod title;
mod value;
mod words;

pub(super) use self::source::clean;
pub use self::{item::split_list, sections::Reading, source::decode};
use self::{
    label::Label,
    sections::{abilities, skills::Announced},
    source::{Row, Tab},
};
use super::{MOST_BYTES, MOST_CHARACTERS, Remark, Unreadable, limits};
use crate::rules::{
    Catalogue,
    sheet::{Skill, Talent},
};

/// Reads every character in a paste or a file, with the built-in catalogue alone.
#[cfg(any(test, fuzzing))]
pub fn read(bytes: &[u8]) -> Result<Vec<Reading>, Unreadable> {
    read_with(bytes, &Catalogue::default())
}

/// Reads every character in a paste or a file.
///
/// There is at least one, and each passes [`check`](super::check). Fails with the first fault that
/// it finds, even if the other characters are sound.
pub fn read_with(bytes: &[u8], catalogue: &Catalogue) -> Result<Vec<Reading>, Unreadable> {
    if bytes.len() > MOST_BYTES {
        return Err(limits::TOO_LARGE);
    }
    if source::is_zip(bytes) {
        return read_workbook(source::tabs(bytes)?, catalogue);
    }
    let text = decode(bytes).ok_or(Unreadable::NotText)?;
    let unfenced = source::inside_fence(&text);
    if let Some(start) = json::start(unfenced) {
        return json::read(unfenced, start, catalogue);
    }
    read_rows(source::rows(&text), "", catalogue)
}

/// Reads a list of skills alone, and skips what it does not understand.
pub fn skills(text: &str) -> Vec<Skill> {
    abilities::read(&clean(text), "", Announced::Skills, &Catalogue::default(), &mut Vec::new())
        .skills
        .held
}

/// Reads a list of talents alone, and skips what it does not understand.
pub fn talents(text: &str) -> Vec<Talent> {
    abilities::read("", &clean(text), Announced::Skills, &Catalogue::default(), &mut Vec::new())
        .talents
}

/// Runs the last two stages. A character with no name gets `fallback_name`.
fn read_rows(
    rows: Vec<Row>,
    fallback_name: &str,
    catalogue: &Catalogue,
) -> Result<Vec<Reading>, Unreadable> {
    let characters = layout::characters(rows)?;
    if characters.len() > MOST_CHARACTERS {
        return Err(limits::TOO_MANY_CHARACTERS);
    }
    characters.into_iter().map(|pieces| sections::read(pieces, fallback_name, catalogue)).collect()
}

/// Reads the characters of each tab that has a profile.
///
/// A tab with no profile and a name such as "Skills" continues the tab before it. Any other is
/// skipped, with a remark.
fn read_workbook(tabs: Vec<Tab>, catalogue: &Catalogue) -> Result<Vec<Reading>, Unreadable> {
    let mut kept: Vec<Tab> = Vec::new();
    let mut skipped = Vec::new();
    for tab in tabs {
        if has_profile(&tab) {
            kept.push(tab);
        } else if let Some(previous) = kept.last_mut()
            && Label::section_of(&tab.name).is_some()
        {
            previous.rows.push(vec![tab.name]);
            previous.rows.extend(tab.rows);
        } else if !tab.rows.is_empty() {
            skipped.push(tab);
        }
    }
    if kept.is_empty() {
        // This fails, and says what the first tab lacks.
        return read_rows(
            skipped.into_iter().next().map(|tab| tab.rows).unwrap_or_default(),
            "",
            catalogue,
        );
    }
    let is_named_by_tab = kept.len() > 1;
    let mut readings = Vec::new();
    for tab in kept {
        readings.extend(read_rows(
            tab.rows,
            if is_named_by_tab { &tab.name } else { "" },
            catalogue,
        )?);
    }
    if readings.len() > MOST_CHARACTERS {
        return Err(limits::TOO_MANY_CHARACTERS);
    }
    readings[0].remarks.extend(skipped.iter().map(|tab| Remark::not_understood(&tab.name)));
    Ok(readings)
}

fn has_profile(tab: &Tab) -> bool {
    !matches!(
        read_rows(tab.rows.clone(), "", &Catalogue::default()),
        Err(Unreadable::NoProfile | Unreadable::CareerScheme)
    )
}
