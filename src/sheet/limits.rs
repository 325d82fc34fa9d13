//! The limits on a sheet and on a file of sheets, and the check that a sheet keeps to them.

use std::ops::RangeInclusive;

use super::{EXPERIENCE, Field, Unreadable, remark::excerpt};
use crate::{
    rules::{
        Money, Sheet, Stat,
        catalogue::WEAPONS,
        sheet::{MOST_ARMOUR_POINTS, Spell},
    },
    text_input,
};

/// The size of a paste or a file.
pub const MOST_BYTES: usize = 512 * 1024;
/// The size of a workbook once it is unzipped.
pub const MOST_UNPACKED_BYTES: usize = 8 * 1024 * 1024;
/// How many sheets one file may hold.
pub const MOST_CHARACTERS: usize = 100;
/// The length of a character's name, in letters.
pub const MOST_NAME: usize = 40;
/// The length of a race, a career or an item of a list, in letters.
pub const MOST_ITEM: usize = 100;
/// The length of a note, in letters.
pub const MOST_NOTE: usize = 500;
pub const MOST_NOTES: usize = 50;
const MOST_EXPERIENCE: i32 = 10_000_000;

pub const TOO_LARGE: Unreadable = Unreadable::TooLarge { kilobytes: MOST_BYTES / 1024 };
pub const TOO_LARGE_UNPACKED: Unreadable =
    Unreadable::TooLargeUnpacked { kilobytes: MOST_UNPACKED_BYTES / 1024 };
pub const TOO_MANY_CHARACTERS: Unreadable = Unreadable::TooManyCharacters { most: MOST_CHARACTERS };

const ARMOUR_POINTS: RangeInclusive<i32> = 0..=MOST_ARMOUR_POINTS;
const CASTING_NUMBERS: RangeInclusive<i32> = 0..=99;
const CASTING_TIMES: RangeInclusive<i32> = 0..=Spell::LONGEST;

/// Checks a sheet against every range and limit, and fails with the first that it breaks.
///
/// The name may be empty, since a command can still supply it.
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
        (Field::Secrets, sheet.secrets.len(), MOST_NOTES),
    ] {
        if count > most {
            return Err(Unreadable::TooMany { field: field.name().to_name(), most });
        }
    }
    let optional =
        [(Field::Name, &sheet.name), (Field::Race, &sheet.race), (Field::Career, &sheet.career)];
    for (field, text) in optional {
        if !text.is_empty() {
            check_texts(field, [text])?;
        }
    }
    if let Some(taken) = sheet.advances {
        check_texts(Field::Career, [&sheet.career])?;
        for stat in Stat::all() {
            within(Field::Advances, taken.get(stat).into(), 0..=stat.most_advances())?;
            if taken.get(stat) % stat.step() != 0 {
                return Err(Unreadable::NotAdvances { text: format!("+{}", taken.get(stat)) });
            }
        }
    }
    if let Some(value) = sheet.experience.filter(|it| !(0..=MOST_EXPERIENCE).contains(it)) {
        let (field, value, most) = (EXPERIENCE.to_name(), value.into(), MOST_EXPERIENCE.into());
        return Err(Unreadable::OutOfRange { field, value, least: 0, most });
    }
    check_texts(Field::Belongings, &sheet.belongings)?;
    check_texts(Field::Notes, &sheet.notes)?;
    check_texts(Field::Secrets, &sheet.secrets)?;
    check_skills_talents_and_spells(sheet)?;
    check_equipment(sheet)
}

fn check_skills_talents_and_spells(sheet: &Sheet) -> Result<(), Unreadable> {
    for (index, skill) in sheet.skills.iter().enumerate() {
        check_texts(Field::Skills, [&skill.id.key].into_iter().chain(&skill.id.specialisation))?;
        if ![0, 10, 20].contains(&skill.mastery) {
            return Err(invalid(Field::Skills, &format!("{} {:+}", skill.id.key, skill.mastery)));
        }
        if sheet.skills[..index].iter().any(|earlier| earlier.id.is(&skill.id)) {
            return Err(Unreadable::Repeated { name: skill.id.name() });
        }
    }
    for (index, talent) in sheet.talents.iter().enumerate() {
        check_texts(Field::Talents, [&talent.key].into_iter().chain(&talent.specialisation))?;
        if sheet.talents[..index].contains(talent) {
            return Err(Unreadable::Repeated { name: talent.name() });
        }
    }
    for spell in &sheet.spells {
        check_texts(Field::Spells, [&spell.name])?;
        within(Field::Spells, spell.casting_number.into(), CASTING_NUMBERS)?;
        within(Field::Spells, spell.time.into(), CASTING_TIMES)?;
    }
    Ok(())
}

fn check_equipment(sheet: &Sheet) -> Result<(), Unreadable> {
    for weapon in &sheet.weapons {
        check_texts(Field::Weapons, &weapon.label)?;
        match &weapon.key {
            Some(key) if WEAPONS.get(key).is_none() => return Err(invalid(Field::Weapons, key)),
            None if weapon.label.is_none() => return Err(blank(Field::Weapons)),
            _ => {}
        }
        if text_input::distinct(&weapon.qualities).len() < weapon.qualities.len() {
            return Err(Unreadable::Repeated { name: weapon.name() });
        }
    }
    check_texts(Field::Armour, &sheet.armour.pieces)?;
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

/// Returns a field's value as an `i32`. Fails if it is out of the range.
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

/// Fails if a text is blank, is too long or has a control character. A note may have line breaks.
fn check_texts<'a>(
    field: Field,
    texts: impl IntoIterator<Item = &'a String>,
) -> Result<(), Unreadable> {
    let most = match field {
        Field::Name => MOST_NAME,
        Field::Notes | Field::Secrets => MOST_NOTE,
        _ => MOST_ITEM,
    };
    let is_forbidden = |c: char| c.is_control() && !(field.is_prose() && c == '\n');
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
        if text.contains(is_forbidden) {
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
