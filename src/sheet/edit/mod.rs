//! Changes one field of a sheet.

mod add;
mod remove;

use super::{
    Field, Remark, Unreadable, advances, check, limits, read::sections::money, remark::excerpt,
};
use crate::{
    language::Name,
    rules::{Gender, Money, Profile, Sheet, Stat},
    text_input,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Set,
    Add,
    Remove,
}

/// Sets a field, adds to it or removes from it, and returns any remarks. A dash empties the field.
///
/// Fails, and leaves the sheet as it was, if the value cannot be read or the result fails [`check`].
pub fn edit(
    sheet: &mut Sheet,
    field: Field,
    edit: Edit,
    value: &str,
) -> Result<Vec<Remark>, Unreadable> {
    let tidy = text_input::tidy(value);
    if tidy.is_empty() {
        return Err(limits::blank(field));
    }
    let is_dash = text_input::fold(&tidy) == "-";
    let (mut edited, mut remarks) = (sheet.clone(), Vec::new());
    match field {
        Field::Stat(stat) => {
            change_stat(&mut edited, stat, edit, if is_dash { "0" } else { &tidy })?
        }
        Field::Name if is_dash || edit == Edit::Remove => return Err(limits::blank(field)),
        Field::Race | Field::Career | Field::Gender if edit == Edit::Remove => {
            clear(&mut edited, field)
        }
        Field::Gender if ["none", "no", "ninguno"].contains(&text_input::fold(&tidy).as_str()) => {
            clear(&mut edited, field)
        }
        _ if is_dash => clear(&mut edited, field),
        Field::Name => edited.name = tidy,
        Field::Race => edited.race = tidy,
        Field::Career => edited.career = tidy,
        Field::Advances => edited.advances = Some(change_advances(sheet, edit, &tidy)?),
        Field::Gender => {
            let unknown = || Unreadable::NotGender { text: excerpt(value) };
            edited.gender = Some(Gender::read(&tidy).ok_or_else(unknown)?);
        }
        Field::Money => edited.money = change_money(sheet.money, edit, &tidy)?,
        _ if edit == Edit::Remove => remove::items(&mut edited, field, &tidy)?,
        _ => {
            if edit == Edit::Set {
                clear(&mut edited, field);
            }
            add::items(&mut edited, field, value, &mut remarks)?;
        }
    }
    check(&edited)?;
    *sheet = edited;
    Ok(remarks)
}

/// Changes a stat. Fails if the value is not a whole number, or if the result is out of range.
fn change_stat(sheet: &mut Sheet, stat: Stat, edit: Edit, value: &str) -> Result<(), Unreadable> {
    let number = text_input::number(value).ok_or_else(|| Unreadable::NotANumber {
        field: stat.name().to_name(),
        text: excerpt(value),
    })?;
    let held = i64::from(sheet.profile.get(stat));
    let result = match edit {
        // "+5" adds 5, even when the command says to set.
        Edit::Set if !value.starts_with('+') => number,
        Edit::Set | Edit::Add => held.saturating_add(number),
        Edit::Remove => held.saturating_sub(number.abs()),
    };
    *sheet.profile.get_mut(stat) = limits::within(Field::Stat(stat), result, stat.range())?;
    Ok(())
}

/// Changes the advances that a value names. Fails if it is no list of them, or the career is unknown.
fn change_advances(sheet: &Sheet, edit: Edit, value: &str) -> Result<Profile, Unreadable> {
    sheet.catalogue.careers().find(&sheet.career).ok_or(Unreadable::NoCareer)?;
    let mut taken = sheet.advances.unwrap_or_default();
    let named =
        advances::read(value).ok_or_else(|| Unreadable::NotAdvances { text: excerpt(value) })?;
    for (stat, number) in named {
        let had = taken.get(stat);
        *taken.get_mut(stat) = match edit {
            Edit::Set => number,
            Edit::Add => had.saturating_add(number),
            Edit::Remove => had.saturating_sub(number),
        };
    }
    Ok(taken)
}

/// Returns the new purse. Fails if the value is not a sum, or takes more than is held.
///
/// A minus before the sum always removes, and a plus adds when the command says to set.
fn change_money(held: Money, edit: Edit, value: &str) -> Result<Money, Unreadable> {
    let folded = text_input::fold(value);
    let (edit, sum) = match folded.split_at_checked(1) {
        Some(("-", sum)) => (Edit::Remove, sum),
        Some(("+", sum)) if edit == Edit::Set => (Edit::Add, sum),
        _ => (edit, folded.as_str()),
    };
    let sum = match money::read(sum) {
        Some(sum) => sum,
        None if sum == "0" => Money(0),
        None => return Err(Unreadable::NotMoney { text: excerpt(value) }),
    };
    match edit {
        Edit::Set => Ok(sum),
        Edit::Add => Ok(Money(held.0.saturating_add(sum.0))),
        Edit::Remove if sum <= held => Ok(Money(held.0 - sum.0)),
        Edit::Remove => Err(Unreadable::NotEnoughMoney {
            held: Name::from_fn(|language| held.written(language)),
        }),
    }
}

/// Empties a field. The name and the stats cannot be empty, and stay as they are.
fn clear(sheet: &mut Sheet, field: Field) {
    match field {
        Field::Race => sheet.race.clear(),
        Field::Career => (sheet.career, sheet.advances) = (String::new(), None),
        Field::Advances => sheet.advances = None,
        Field::Gender => sheet.gender = None,
        Field::Skills => sheet.skills.clear(),
        Field::Talents => sheet.talents.clear(),
        Field::Weapons => sheet.weapons.clear(),
        Field::Armour => (sheet.armour.pieces, sheet.armour.points) = (Vec::new(), None),
        Field::Spells => sheet.spells.clear(),
        Field::Money => sheet.money = Money(0),
        Field::Belongings => sheet.belongings.clear(),
        Field::Notes => sheet.notes.clear(),
        Field::Secrets => sheet.secrets.clear(),
        Field::Name | Field::Stat(_) => {}
    }
}
