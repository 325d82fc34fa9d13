//! Bytes to an unchecked draft, the draft to a valid sheet, and back.
//!
//! A file becomes rows of cells (`encoding`, `markup`, `grid`, `workbook`); the rows become each
//! character's pieces (`roster`, `scan`, `cast`); and the pieces become a sheet (`draft`).

mod armour;
mod belongings;
mod boxes;
mod cast;
mod difference;
mod draft;
mod edit;
mod encoding;
mod export;
mod field;
mod figure;
mod grid;
mod json;
mod label;
mod limits;
mod list;
mod list_table;
mod literal;
mod lookup;
mod markup;
mod pair;
mod remark;
mod roster;
mod scan;
mod skills;
mod spells;
mod table;
mod talents;
#[cfg(test)]
mod tests;
mod title;
mod token;
mod weapons;
mod workbook;

use self::draft::Draft;
pub use self::{
    difference::{Difference, differences},
    edit::{Edit, edit},
    encoding::decode,
    export::{to_text, written},
    field::Field,
    json::to_json,
    limits::{
        MOST_BYTES, MOST_CHARACTERS, MOST_ITEM, MOST_NAME, MOST_NOTE, MOST_UNPACKED_BYTES, check,
    },
    remark::{Remark, Unreadable},
};
use crate::rules::{
    Characteristic, Sheet, SkillId,
    sheet::{Skill, Talent},
};

/// One character as it was read. Its name may be empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub sheet: Sheet,
    pub remarks: Vec<Remark>,
    /// The catalogue's skills that the text tied to a characteristic.
    pub links: Vec<(SkillId, Characteristic)>,
}

impl Reading {
    pub fn needs_confirmation(&self) -> bool {
        self.remarks.iter().any(Remark::is_doubt)
    }
}

/// Every character in a paste or a file: at least one, and each passes [`check`].
pub fn read(bytes: &[u8]) -> Result<Vec<Reading>, Unreadable> {
    if bytes.len() > MOST_BYTES {
        return Err(Unreadable::TooLarge { kilobytes: MOST_BYTES / 1024 });
    }
    if workbook::is_zip(bytes) {
        return read_workbook(bytes);
    }
    let text = decode(bytes).ok_or(Unreadable::NotText)?;
    match json::within(&text) {
        Some(text) => json::read(text),
        None => read_rows(grid::rows(&markup::strip(&literal::clean(&text))), ""),
    }
}

fn read_rows(rows: Vec<grid::Row>, fallback_name: &str) -> Result<Vec<Reading>, Unreadable> {
    let characters = roster::characters(rows)?;
    if characters.len() > MOST_CHARACTERS {
        return Err(Unreadable::TooManyCharacters { most: MOST_CHARACTERS });
    }
    characters.into_iter().map(|pieces| Draft::new(pieces).finish(fallback_name)).collect()
}

/// Each tab with a profile has its own characters. One with none goes on from the tab before.
fn read_workbook(bytes: &[u8]) -> Result<Vec<Reading>, Unreadable> {
    let tabs = workbook::tabs(bytes)?;
    let mut groups: Vec<workbook::Tab> = Vec::new();
    let mut skipped = Vec::new();
    for tab in tabs {
        let has_profile = !matches!(
            read_rows(tab.rows.clone(), ""),
            Err(Unreadable::NoProfile | Unreadable::CareerScheme)
        );
        let heading =
            label::Label::of(&tab.name).filter(|label| matches!(label, label::Label::Section(_)));
        match groups.last_mut() {
            _ if has_profile => groups.push(tab),
            Some(group) if heading.is_some() => {
                group.rows.extend([vec![tab.name]].into_iter().chain(tab.rows))
            }
            _ if tab.rows.is_empty() => {}
            _ => skipped.push(tab),
        }
    }
    if groups.is_empty() {
        return read_rows(skipped.into_iter().next().map(|tab| tab.rows).unwrap_or_default(), "");
    }
    let is_named_by_tab = groups.len() > 1;
    let mut readings = Vec::new();
    for tab in groups {
        readings.extend(read_rows(tab.rows, if is_named_by_tab { &tab.name } else { "" })?);
    }
    if readings.len() > MOST_CHARACTERS {
        return Err(Unreadable::TooManyCharacters { most: MOST_CHARACTERS });
    }
    readings[0].remarks.extend(skipped.iter().map(|tab| Remark::not_understood(&tab.name)));
    Ok(readings)
}

pub fn skills(text: &str) -> Vec<Skill> {
    skills::read(&literal::clean(text), false, &mut Vec::new()).held
}

pub fn talents(text: &str) -> Vec<Talent> {
    talents::read(&literal::clean(text), &mut Vec::new())
}
