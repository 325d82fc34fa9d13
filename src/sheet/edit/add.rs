//! Adds items to one of a sheet's lists.

use crate::{
    rules::{
        Sheet,
        belonging::{Belonging, MOST_COUNT},
        sheet::{Skill, Spell},
    },
    sheet::{
        Field, Remark, Unreadable,
        quoting::unmask,
        read::{
            clean, own_names,
            section::Section,
            sections::{abilities, armour, belongings, notes, skills::Announced, spells, weapons},
        },
        remark::excerpt,
    },
    text_input,
};

/// Adds the items that `value` lists. Fails on unknown armour, or an unknown spell with no casting number.
pub fn items(
    sheet: &mut Sheet,
    field: Field,
    value: &str,
    remarks: &mut Vec<Remark>,
) -> Result<(), Unreadable> {
    let (text, catalogue) = (clean(value), &sheet.catalogue.clone());
    let masked = |section| own_names::masked(&text, section, catalogue);
    match field {
        Field::Skills | Field::Talents => {
            let (skills, talents) =
                if field == Field::Skills { (&*text, "") } else { ("", &*text) };
            let added = abilities::read(skills, talents, Announced::Skills, catalogue, remarks);
            for skill in added.skills.held {
                add_skill(&mut sheet.skills, skill);
            }
            for talent in added.talents {
                if !sheet.has_talent(&talent) {
                    sheet.talents.push(talent);
                }
            }
        }
        Field::Weapons => {
            let added = weapons::read(&masked(Section::Weapons), remarks);
            sheet.weapons.extend(added.carried);
            sheet.belongings.extend(added.belongings);
        }
        Field::Armour => add_armour(sheet, &masked(Section::Armour), remarks)?,
        Field::Spells => {
            for item in spells::items(&text, catalogue) {
                let spell = spells::read(&item, catalogue, remarks)
                    .ok_or_else(|| Unreadable::NotSpell { text: excerpt(&item) })?;
                add_spell(&mut sheet.spells, spell);
            }
        }
        Field::Belongings => {
            belongings::items(&text).iter().for_each(|item| add_belonging(sheet, unmask(item)));
        }
        Field::Secrets => sheet.secrets.push(text_input::tidy(value)),
        _ => sheet.notes.push(text_input::tidy(value)),
    }
    sheet.use_catalogue(catalogue);
    own_names::drop_false_remarks(remarks, catalogue);
    notes::keep_unused(sheet, remarks);
    Ok(())
}

/// Adds a line, or its count to the line that already counts the same thing.
fn add_belonging(sheet: &mut Sheet, text: String) {
    let merged = sheet.line_like(&text).and_then(|(place, [had, added])| {
        let own = Belonging::read(&sheet.belongings[place]);
        let can_merge = own.can_take(&Belonging::read(&text)) && had + added <= MOST_COUNT;
        Some((place, own.with_count(had + added, None).filter(|_| can_merge)?))
    });
    match merged {
        Some((place, line)) => sheet.belongings[place] = line,
        None => sheet.belongings.push(text),
    }
}

/// Adds a skill, or changes the mastery of one that is already held.
fn add_skill(skills: &mut Vec<Skill>, skill: Skill) {
    match skills.iter_mut().find(|held| held.id.is(&skill.id)) {
        Some(held) => {
            held.mastery = skill.mastery;
            held.characteristic = skill.characteristic.or(held.characteristic);
        }
        None => skills.push(skill),
    }
}

/// Adds a spell, or replaces the one with its name.
fn add_spell(spells: &mut Vec<Spell>, spell: Spell) {
    match spells
        .iter_mut()
        .find(|held| text_input::fold(&held.name) == text_input::fold(&spell.name))
    {
        Some(held) => *held = spell,
        None => spells.push(spell),
    }
}

/// Adds the pieces in a text, and sets any points that it gives. Fails on an unknown piece.
fn add_armour(sheet: &mut Sheet, text: &str, remarks: &mut Vec<Remark>) -> Result<(), Unreadable> {
    let added = armour::read(text, &sheet.catalogue, remarks);
    if let Some(unknown) = added.unknown.first() {
        return Err(Unreadable::NotArmour { text: excerpt(unknown) });
    }
    sheet.armour.change_pieces(|pieces| pieces.extend(added.pieces));
    if let Some(points) = added.points.completed(|location| sheet.armour_at(location)) {
        sheet.armour.points = Some(points);
    }
    Ok(())
}
