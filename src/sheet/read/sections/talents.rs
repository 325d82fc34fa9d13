//! Reads a list of talents.

use super::list::{self, Style};
use crate::{
    rules::{
        Sheet,
        catalogue::{SKILLS, TalentKey, WEAPONS},
        sheet::{Skill, Talent},
    },
    sheet::{
        MOST_ITEM, Remark,
        quoting::unmask,
        read::{
            item::{self, Bracketed, Described},
            lexeme::{Lexemes, has_content, is_digit, is_letter},
            lookup,
        },
        remark::excerpt,
    },
    text_input,
};

const MOST_SPECIALISATION_WORDS: usize = 4;

/// Reads each talent once. An unknown one is kept as written, with a remark.
pub fn read(text: &str, remarks: &mut Vec<Remark>) -> Vec<Talent> {
    let style = Style { names: &lookup::TALENTS, is_detail: |text| text.starts_with(['+', '(']) };
    text_input::distinct(list::items(text, style).iter().flat_map(|item| read_item(item, remarks)))
}

/// Moves to a sheet's talents those that were read as unknown skills, and withdraws those remarks.
pub(super) fn take_from_skills(sheet: &mut Sheet, remarks: &mut Vec<Remark>) {
    let is_talent = |key: &str| SKILLS.get(key).is_none() && lookup::TALENTS.find(key).is_some();
    for Skill { id, .. } in sheet.skills.extract_if(.., |skill| is_talent(&skill.id.key)) {
        remarks.retain(|remark| *remark != Remark::UnknownSkill { text: excerpt(&id.key) });
        let written = format!("{} ({})", id.key, id.specialisation.unwrap_or_default());
        sheet.talents.extend(read_item(&written, remarks));
    }
    sheet.talents = text_input::distinct(std::mem::take(&mut sheet.talents));
}

/// Reads one item, which gives a talent for each specialisation that it names.
fn read_item(written: &str, remarks: &mut Vec<Remark>) -> Vec<Talent> {
    let written = item::trim(written);
    let Described { name: head, description } = item::name_and_description(written);
    let Bracketed { outside, inside: mut details } = item::brackets(head);
    let name = item::trim(outside.split('+').next().unwrap_or_default());
    let specialist = TalentKey::SpecialistWeaponGroup.key();
    let key = if let Some(found) = lookup::TALENTS.guess(name, remarks) {
        found.key.to_owned()
    } else if let Some(group) = group_without_brackets(name) {
        details.push(group);
        specialist.to_owned()
    } else if list::could_be_name(name) {
        remarks.push(Remark::UnknownTalent { text: excerpt(name) });
        unmask(name)
    } else {
        remarks.push(Remark::not_understood(written));
        return Vec::new();
    };
    let is_specialist = key == specialist;
    if is_specialist && details.is_empty() {
        details.push(description);
    } else if has_content(description) {
        remarks.push(Remark::Described { text: excerpt(name) });
    }
    let mut talents = Vec::new();
    for text in specialisations(details) {
        let specialisation = if is_specialist { weapon_group(text, remarks) } else { unmask(text) };
        talents.push(Talent { key: key.clone(), specialisation: Some(specialisation) });
    }
    if talents.is_empty() {
        talents.push(Talent { key, specialisation: None });
    }
    talents
}

/// Returns the "Fencing" of "Specialist Weapon Group Fencing".
fn group_without_brackets(name: &str) -> Option<&str> {
    let lexemes = Lexemes::new(name);
    let talent = lookup::TALENTS.starting_at(&lexemes, 0)?;
    let is_specialist = talent.value.key == TalentKey::SpecialistWeaponGroup.key();
    is_specialist.then(|| lexemes.rest(lexemes.skip(talent.end, ".-")))
}

/// Picks the specialisations out of a talent's brackets, which may also say what the talent does.
fn specialisations(details: Vec<&str>) -> impl Iterator<Item = &str> {
    let is_short_name = |text: &&str| {
        text.contains(is_letter)
            && !text.contains(is_digit)
            && text.split(' ').count() <= MOST_SPECIALISATION_WORDS
    };
    let without_bonuses = details.into_iter().filter(|detail| !detail.contains('+'));
    without_bonuses.flat_map(item::choices).filter(is_short_name).take(MOST_ITEM)
}

/// Returns the key of the group that a text names, or that of a weapon that it names.
///
/// Any other text is kept as written, with a remark.
fn weapon_group(text: &str, remarks: &mut Vec<Remark>) -> String {
    let groups = &lookup::WEAPON_GROUPS;
    if let Some(group) = groups.guess(text, remarks).or_else(|| groups.anywhere_in(text)) {
        return group.key.to_owned();
    }
    let weapon = lookup::WEAPONS.find(text).and_then(|found| WEAPONS.get(found.key));
    if let Some(group) = weapon.and_then(|weapon| weapon.facts.group.clone()) {
        return group;
    }
    remarks.push(Remark::UnknownTalent { text: excerpt(text) });
    unmask(text)
}
