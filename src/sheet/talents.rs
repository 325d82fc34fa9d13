//! Lists of talents.

use super::{
    MOST_ITEM, Remark,
    list::{self, Style},
    literal, lookup,
    remark::excerpt,
    skills::MOST_WORDS,
    token::{Tokens, has_content, is_letter},
};
use crate::{
    rules::{
        Sheet,
        catalogue::{Feat, SKILLS},
        sheet::{Skill, Talent},
    },
    typed,
};

pub fn read(text: &str, remarks: &mut Vec<Remark>) -> Vec<Talent> {
    let style = Style { names: &lookup::TALENTS, is_detail: |text| text.starts_with(['+', '(']) };
    typed::distinct(list::items(text, style).iter().flat_map(|item| entry(item, remarks)))
}

/// Takes the talents out of a list that they shared with the skills.
pub fn sift(sheet: &mut Sheet, remarks: &mut Vec<Remark>) {
    let is_talent = |key: &str| SKILLS.get(key).is_none() && lookup::TALENTS.find(key).is_some();
    for Skill { id, .. } in sheet.skills.extract_if(.., |skill| is_talent(&skill.id.key)) {
        remarks.retain(|remark| *remark != Remark::UnknownSkill { text: excerpt(&id.key) });
        let field = id.specialisation.unwrap_or_default();
        sheet.talents.extend(entry(&format!("{} ({field})", id.key), remarks));
    }
    sheet.talents = typed::distinct(std::mem::take(&mut sheet.talents));
}

fn entry(item: &str, remarks: &mut Vec<Remark>) -> Vec<Talent> {
    let item = list::plain(item);
    let (head, description) = list::described(item).unwrap_or((item, ""));
    let (outside, mut fields) = list::brackets(head);
    let name = list::plain(outside.split('+').next().unwrap_or_default());
    let tokens = Tokens::new(name);
    let specialist = Feat::SpecialistWeaponGroup.key();
    let key = if let Some(found) = lookup::TALENTS.guess(name, remarks) {
        found.key.to_owned()
    } else if let Some((_, end)) =
        lookup::TALENTS.leading(&tokens, 0).filter(|(found, _)| found.key == specialist)
    {
        fields.push(tokens.source(tokens.skip(end, ".-"), tokens.len()));
        specialist.to_owned()
    } else if has_content(name)
        && name.split(' ').count() <= MOST_WORDS
        && literal::open(name).chars().count() <= MOST_ITEM
    {
        remarks.push(Remark::UnknownTalent { text: excerpt(name) });
        literal::open(name)
    } else {
        remarks.push(Remark::not_understood(item));
        return Vec::new();
    };
    if key == specialist && fields.is_empty() {
        fields.push(description);
    } else if has_content(description) {
        remarks.push(Remark::Described { text: excerpt(name) });
    }
    // Players also put in brackets what a talent does, which the rules already know.
    let is_field = |field: &&str| {
        field.contains(is_letter)
            && !field.contains(|c: char| c.is_ascii_digit())
            && field.split(' ').count() <= 4
    };
    let fields = fields
        .into_iter()
        .filter(|field| !field.contains('+'))
        .flat_map(list::choices)
        .filter(is_field);
    let mut fields: Vec<_> = fields
        .take(MOST_ITEM)
        .map(|field| {
            Some(if key == specialist { group(field, remarks) } else { literal::open(field) })
        })
        .collect();
    if fields.is_empty() {
        fields.push(None);
    }
    fields.into_iter().map(|specialisation| Talent { key: key.clone(), specialisation }).collect()
}

/// A weapon group, by its name or by that of a weapon in it.
fn group(field: &str, remarks: &mut Vec<Remark>) -> String {
    let by_name =
        lookup::WEAPON_GROUPS.guess(field, remarks).or_else(|| lookup::WEAPON_GROUPS.within(field));
    let by_weapon = || {
        crate::rules::catalogue::WEAPONS.get(lookup::WEAPONS.find(field)?.key)?.facts.group.clone()
    };
    by_name.map(|group| group.key.to_owned()).or_else(by_weapon).unwrap_or_else(|| {
        remarks.push(Remark::UnknownTalent { text: excerpt(field) });
        literal::open(field)
    })
}
