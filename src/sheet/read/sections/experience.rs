//! Reads the experience that a character has left to spend.

use super::draft::Draft;
use crate::sheet::read::{label::Label, section::Section};

/// Returns the experience left, and takes its line out of the draft if that says no more.
///
/// Returns `None` unless the sheet gives plain numbers. What stays in the draft becomes a note.
pub fn take(draft: &mut Draft) -> Option<i32> {
    let stated = |section| number(&draft.text(&[section]));
    let section = if draft.has(Section::UnspentExperience) {
        Section::UnspentExperience
    } else {
        Section::Experience
    };
    let figure = stated(section)?;
    if section == Section::Experience && draft.has(Section::SpentExperience) {
        return Some(figure - stated(Section::SpentExperience)?).filter(|&left| left >= 0);
    }
    draft.blocks.retain(|block| block.section != section);
    Some(figure)
}

/// Reads `400`, `1.200` or `400 px`.
fn number(text: &str) -> Option<i32> {
    let text = text.trim_matches([' ', '\t', '.', ',', ';']);
    let (figure, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let groups: Vec<_> = figure.trim_end().split(['.', ',', ' ']).collect();
    let is_plain = groups[1..].iter().all(|thousands| thousands.len() == 3)
        && (unit.is_empty() || Label::section_of(unit) == Some(Section::Experience));
    groups.concat().parse().ok().filter(|&number| is_plain && number >= 0)
}
