//! The third stage: takes one character's pieces, and gives a checked `Sheet` with remarks on it.
//!
//! `draft` sorts the pieces by section. Each other file or folder reads one part of the sheet, and
//! `list` cuts any list into its items for them.

pub mod abilities;
pub mod armour;
pub mod belongings;
mod block;
mod damage;
mod draft;
mod equipment;
mod experience;
mod identity;
mod list;
pub mod money;
pub mod notes;
mod other_games;
mod profile;
pub mod skills;
pub mod spells;
mod talents;
pub mod weapons;

use self::{abilities::Abilities, draft::Draft, skills::Announced};
use super::{layout::Piece, own_names, section::Section, title::Identity};
use crate::{
    rules::{Catalogue, Characteristic, Sheet, SkillId},
    sheet::{Remark, Unreadable, check},
};

/// One character as it was read. Its name may be empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub sheet: Sheet,
    pub remarks: Vec<Remark>,
    /// The catalogue's skills for which the text gave a characteristic, with that characteristic.
    pub links: Vec<(SkillId, Characteristic)>,
}

impl Reading {
    /// Says whether a number may be wrong, so that the user should look before it is saved.
    pub fn needs_confirmation(&self) -> bool {
        self.remarks.iter().any(Remark::is_doubt)
    }
}

/// Makes a sheet of one character's pieces. It gets `fallback_name` if they give no name.
///
/// Fails if they have no whole profile of the 2nd edition, or if the sheet does not pass [`check`].
pub(super) fn read(
    pieces: Vec<Piece>,
    fallback_name: &str,
    catalogue: &Catalogue,
) -> Result<Reading, Unreadable> {
    let mut draft = Draft::new(pieces);
    let mut remarks = Vec::new();
    let advances = identity::take_advances(&mut draft);
    let Identity { name, race, career } = identity::read(&mut draft, fallback_name, &mut remarks);
    let profile = profile::read(&mut draft, &mut remarks).map_err(|fault| fault.naming(&name))?;
    let gender = identity::take_gender(&mut draft);
    let mut sheet = Sheet { name, race, career, advances, gender, profile, ..Sheet::default() };
    sheet.use_catalogue(catalogue);

    let announced =
        if draft.has(Section::BasicSkills) { Announced::BasicSkills } else { Announced::Skills };
    let skills = draft.text(&[Section::BasicSkills, Section::Skills]);
    let talents = draft.text(&[Section::Talents]);
    let Abilities { skills, talents } =
        abilities::read(&skills, &talents, announced, catalogue, &mut remarks);
    (sheet.skills, sheet.talents) = (skills.held, talents);
    talents::add_special_rules(&mut sheet, &draft, &mut remarks);
    sheet.experience = experience::take(&mut draft);
    equipment::fill(&mut sheet, &draft, &mut remarks);
    notes::fill_with_spells(&mut sheet, &draft, &mut remarks);
    remarks.extend(draft.asides.iter().map(|aside| Remark::unused(aside)));
    notes::keep_unused(&mut sheet, &mut remarks);

    remarks.extend(draft.stray_lines.iter().map(|line| Remark::not_understood(&line.text)));
    own_names::drop_false_remarks(&mut remarks, catalogue);
    remarks.dedup();
    check(&sheet).map_err(|fault| fault.naming(&sheet.name))?;
    Ok(Reading { sheet, remarks, links: skills.links })
}
