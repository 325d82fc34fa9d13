//! What a sheet, and a file of sheets, may hold.

use std::ops::RangeInclusive;

use super::{Field, Unreadable, remark::excerpt};
use crate::rules::{
    Money, Sheet, Stat,
    catalogue::{ARMOUR, WEAPONS},
};

pub const MOST_BYTES: usize = 512 * 1024;
pub const MOST_UNPACKED_BYTES: usize = 8 * 1024 * 1024;
pub const MOST_CHARACTERS: usize = 100;
/// In letters, like the next two.
pub const MOST_NAME: usize = 40;
pub const MOST_ITEM: usize = 100;
pub const MOST_NOTE: usize = 500;
pub const MOST_NOTES: usize = 50;

const ARMOUR_POINTS: RangeInclusive<i32> = 0..=20;
const CASTING_NUMBERS: RangeInclusive<i32> = 0..=99;
const CASTING_TIMES: RangeInclusive<i32> = 0..=99;

/// Every range and limit. A name may be empty, since a command can still supply it.
pub fn check(sheet: &Sheet) -> Result<(), Unreadable> {
    for stat in Stat::all() {
        within(Field::Stat(stat), sheet.profile.get(stat).into(), stat.range())?;
    }
    for (field, count, most) in [
        (Field::Skills, sheet.skills.len(), 100),
        (Field::Talents, sheet.talents.len(), 100),
        (Field::Weapons, sheet.weapons.len(), 20),
        (Field::Armour, sheet.armour.pieces.len(), 20),
        (Field::Spells, sheet.spells.len(), 50),
        (Field::Belongings, sheet.belongings.len(), 100),
        (Field::Notes, sheet.notes.len(), MOST_NOTES),
    ] {
        if count > most {
            return Err(Unreadable::TooMany { field: field.name().to_name(), most });
        }
    }
    let optional =
        [(Field::Name, &sheet.name), (Field::Race, &sheet.race), (Field::Career, &sheet.career)];
    for (field, text) in optional {
        texts(field, Some(text).filter(|text| !text.is_empty()))?;
    }
    texts(Field::Belongings, &sheet.belongings)?;
    texts(Field::Notes, &sheet.notes)?;
    abilities(sheet)?;
    equipment(sheet)
}

fn abilities(sheet: &Sheet) -> Result<(), Unreadable> {
    for (index, skill) in sheet.skills.iter().enumerate() {
        texts(Field::Skills, [&skill.id.key].into_iter().chain(&skill.id.specialisation))?;
        if ![0, 10, 20].contains(&skill.mastery) {
            return Err(invalid(Field::Skills, &format!("{} {:+}", skill.id.key, skill.mastery)));
        }
        if sheet.skills[..index].iter().any(|earlier| earlier.id.is(&skill.id)) {
            return Err(Unreadable::Repeated { name: skill.id.name() });
        }
    }
    for (index, talent) in sheet.talents.iter().enumerate() {
        texts(Field::Talents, [&talent.key].into_iter().chain(&talent.specialisation))?;
        if sheet.talents[..index].contains(talent) {
            return Err(Unreadable::Repeated { name: talent.name() });
        }
    }
    for spell in &sheet.spells {
        texts(Field::Spells, [&spell.name])?;
        within(Field::Spells, spell.casting_number.into(), CASTING_NUMBERS)?;
        within(Field::Spells, spell.time.into(), CASTING_TIMES)?;
    }
    Ok(())
}

fn equipment(sheet: &Sheet) -> Result<(), Unreadable> {
    for weapon in &sheet.weapons {
        texts(Field::Weapons, &weapon.label)?;
        match &weapon.key {
            Some(key) if WEAPONS.get(key).is_none() => return Err(invalid(Field::Weapons, key)),
            None if weapon.label.is_none() => return Err(blank(Field::Weapons)),
            _ => {}
        }
        if crate::typed::distinct(&weapon.qualities).len() < weapon.qualities.len() {
            return Err(Unreadable::Repeated { name: weapon.name() });
        }
    }
    if let Some(key) = sheet.armour.pieces.iter().find(|key| ARMOUR.get(key).is_none()) {
        return Err(invalid(Field::Armour, key));
    }
    for points in sheet.armour.points.into_iter().flatten() {
        within(Field::Armour, points.into(), ARMOUR_POINTS)?;
    }
    if !(Money(0)..=Money::MOST).contains(&sheet.money) {
        let field = Field::Money.name().to_name();
        return Err(Unreadable::OutOfRange {
            field,
            value: sheet.money.0,
            least: 0,
            most: Money::MOST.0,
        });
    }
    Ok(())
}

pub(super) fn within(
    field: Field,
    value: i64,
    range: RangeInclusive<i32>,
) -> Result<i32, Unreadable> {
    i32::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        Unreadable::OutOfRange { field: field.name().to_name(), value, least, most }
    })
}

fn texts<'a>(field: Field, texts: impl IntoIterator<Item = &'a String>) -> Result<(), Unreadable> {
    let most = match field {
        Field::Name => MOST_NAME,
        Field::Notes => MOST_NOTE,
        _ => MOST_ITEM,
    };
    for text in texts {
        if text.trim().is_empty() {
            return Err(blank(field));
        }
        if text.chars().count() > most {
            return Err(Unreadable::TooLong {
                field: field.name().to_name(),
                text: excerpt(text),
                most,
            });
        }
        if text.contains(|c: char| c.is_control() && (field, c) != (Field::Notes, '\n')) {
            return Err(invalid(field, text));
        }
    }
    Ok(())
}

pub(super) fn blank(field: Field) -> Unreadable {
    Unreadable::Blank { field: field.name().to_name() }
}

fn invalid(field: Field, text: &str) -> Unreadable {
    Unreadable::Invalid { field: field.name().to_name(), text: excerpt(text) }
}
