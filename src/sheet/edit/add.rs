//! Adds items to one of a sheet's lists.

use super::pieces;
use crate::{
    rules::{
        Sheet,
        sheet::{Armour, Skill, Spell},
    },
    sheet::{
        Field, Remark, Unreadable,
        quoting::unmask,
        read::{
            clean,
            sections::{
                armour, belongings,
                skills::{self, Announced},
                spells, talents, weapons,
            },
        },
        remark::excerpt,
    },
    text_input,
};

/// Adds the items that `value` lists. Fails on unknown armour, or a spell with no casting number.
pub fn items(
    sheet: &mut Sheet,
    field: Field,
    value: &str,
    remarks: &mut Vec<Remark>,
) -> Result<(), Unreadable> {
    let text = clean(value);
    match field {
        Field::Skills => {
            for skill in skills::read(&text, Announced::Skills, remarks).held {
                add_skill(&mut sheet.skills, skill);
            }
        }
        Field::Talents => {
            let added = talents::read(&text, remarks);
            sheet.talents = text_input::distinct(sheet.talents.drain(..).chain(added));
        }
        Field::Weapons => {
            let added = weapons::read(&text, remarks);
            sheet.weapons.extend(added.carried);
            sheet.belongings.extend(added.belongings);
        }
        Field::Armour => add_armour(&mut sheet.armour, &text, remarks)?,
        Field::Spells => {
            for item in spells::items(&text) {
                let spell = spells::read(&item)
                    .ok_or_else(|| Unreadable::NotSpell { text: excerpt(&item) })?;
                add_spell(&mut sheet.spells, spell);
            }
        }
        Field::Belongings => {
            sheet.belongings.extend(belongings::items(&text).iter().map(|item| unmask(item)));
        }
        Field::Secrets => sheet.secrets.push(text_input::tidy(value)),
        _ => sheet.notes.push(text_input::tidy(value)),
    }
    Ok(())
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
fn add_armour(held: &mut Armour, text: &str, remarks: &mut Vec<Remark>) -> Result<(), Unreadable> {
    let added = armour::read(text, remarks);
    if let Some(unknown) = added.unknown.first() {
        return Err(Unreadable::NotArmour { text: excerpt(unknown) });
    }
    pieces::change(held, |pieces| pieces.extend(added.pieces));
    if let Some(points) = added.points.completed(|location| held.at(location)) {
        held.points = Some(points);
    }
    Ok(())
}
