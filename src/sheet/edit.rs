//! One change to one field of a sheet.

use strum::VariantArray;

use super::{
    Field, Remark, Unreadable, armour, belongings, check,
    limits::{self, blank},
    list, literal,
    remark::excerpt,
    skills, spells, talents, weapons, written,
};
use crate::{
    language::{Language, Name},
    rules::{Location, Money, Sheet, SkillId, Stat, sheet::Armour},
    typed::{self, Miss},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Set,
    Add,
    Remove,
}

/// Leaves the sheet as it was unless the result passes `check`. A dash empties the field.
pub fn edit(
    sheet: &mut Sheet,
    field: Field,
    edit: Edit,
    value: &str,
) -> Result<Vec<Remark>, Unreadable> {
    let (mut edited, mut remarks) = (sheet.clone(), Vec::new());
    let tidy = typed::tidy(value);
    let empties = typed::fold(&tidy) == "-";
    let text = if empties || edit == Edit::Remove { String::new() } else { tidy.clone() };
    match field {
        _ if tidy.is_empty() => return Err(blank(field)),
        Field::Name if text.is_empty() => return Err(blank(field)),
        Field::Name => edited.name = text,
        Field::Race => edited.race = text,
        Field::Career => edited.career = text,
        Field::Stat(stat) => {
            change_number(&mut edited, stat, edit, if empties { "0" } else { &tidy })?
        }
        _ if empties => clear(&mut edited, field),
        Field::Money => edited.money = change_money(sheet.money, edit, &tidy)?,
        _ if edit == Edit::Remove => remove(&mut edited, field, &tidy)?,
        _ => {
            if edit == Edit::Set && field != Field::Armour {
                clear(&mut edited, field);
            }
            add(&mut edited, field, edit, value, &mut remarks)?;
        }
    }
    check(&edited)?;
    *sheet = edited;
    Ok(remarks)
}

fn change_number(sheet: &mut Sheet, stat: Stat, edit: Edit, value: &str) -> Result<(), Unreadable> {
    let number = typed::number(value).ok_or_else(|| Unreadable::NotANumber {
        field: stat.name().to_name(),
        text: excerpt(value),
    })?;
    let held = i64::from(sheet.profile.get(stat));
    let result = match edit {
        // Nobody writes "+5" to mean a Weapon Skill of 5.
        Edit::Set if !value.starts_with('+') => number,
        Edit::Set | Edit::Add => held.saturating_add(number),
        Edit::Remove => held.saturating_sub(number.abs()),
    };
    *sheet.profile.get_mut(stat) = limits::within(Field::Stat(stat), result, stat.range())?;
    Ok(())
}

fn change_money(held: Money, edit: Edit, value: &str) -> Result<Money, Unreadable> {
    let folded = typed::fold(value);
    let (edit, sum) = match folded.split_at_checked(1) {
        Some(("-", sum)) => (Edit::Remove, sum),
        Some(("+", sum)) if edit == Edit::Set => (Edit::Add, sum),
        _ => (edit, folded.as_str()),
    };
    let sum = belongings::money(sum).or((sum == "0").then_some(Money(0)));
    let sum = sum.ok_or_else(|| Unreadable::NotMoney { text: excerpt(value) })?;
    match edit {
        Edit::Set => Ok(sum),
        Edit::Add => Ok(Money(held.0.saturating_add(sum.0))),
        Edit::Remove if sum <= held => Ok(Money(held.0 - sum.0)),
        Edit::Remove => Err(Unreadable::NotEnoughMoney {
            held: Name { en: held.written(Language::En), es: held.written(Language::Es) },
        }),
    }
}

fn clear(sheet: &mut Sheet, field: Field) {
    match field {
        Field::Skills => sheet.skills.clear(),
        Field::Talents => sheet.talents.clear(),
        Field::Weapons => sheet.weapons.clear(),
        Field::Armour => sheet.armour = Armour::default(),
        Field::Spells => sheet.spells.clear(),
        Field::Money => sheet.money = Money(0),
        Field::Belongings => sheet.belongings.clear(),
        Field::Notes => sheet.notes.clear(),
        Field::Name | Field::Race | Field::Career | Field::Stat(_) => {}
    }
}

fn add(
    sheet: &mut Sheet,
    field: Field,
    edit: Edit,
    value: &str,
    remarks: &mut Vec<Remark>,
) -> Result<(), Unreadable> {
    let text = literal::clean(value);
    match field {
        Field::Skills => {
            for skill in skills::read(&text, false, remarks).held {
                match sheet.skills.iter_mut().find(|held| held.id.is(&skill.id)) {
                    Some(held) => {
                        held.mastery = skill.mastery;
                        held.characteristic = skill.characteristic.or(held.characteristic);
                    }
                    None => sheet.skills.push(skill),
                }
            }
        }
        Field::Talents => {
            sheet.talents =
                typed::distinct(sheet.talents.drain(..).chain(talents::read(&text, remarks)))
        }
        Field::Weapons => {
            let found = weapons::read(&text, remarks);
            sheet.weapons.extend(found.carried);
            sheet.belongings.extend(found.belongings);
        }
        Field::Armour => {
            let worn = armour::read(&text, remarks);
            if let Some(other) = worn.others.first() {
                return Err(Unreadable::NotArmour { text: excerpt(other) });
            }
            if edit == Edit::Set {
                sheet.armour = Armour::default();
            }
            change_pieces(&mut sheet.armour, |pieces| pieces.extend(worn.pieces));
            if worn.points.iter().any(Option::is_some) {
                sheet.armour.points = Some(std::array::from_fn(|at| {
                    worn.points[at].unwrap_or_else(|| sheet.armour.at(Location::VARIANTS[at]))
                }));
            }
        }
        Field::Spells => {
            for item in spells::items(&text) {
                let spell = spells::read(&item)
                    .ok_or_else(|| Unreadable::NotSpell { text: excerpt(&item) })?;
                match sheet
                    .spells
                    .iter_mut()
                    .find(|held| typed::fold(&held.name) == typed::fold(&spell.name))
                {
                    Some(held) => *held = spell,
                    None => sheet.spells.push(spell),
                }
            }
        }
        Field::Belongings => {
            sheet.belongings.extend(belongings::items(&text).iter().map(|item| literal::open(item)))
        }
        _ => sheet.notes.push(typed::tidy(value)),
    }
    Ok(())
}

/// Points that the sheet gives by location move with the pieces that are put on or taken off.
fn change_pieces(armour: &mut Armour, change: impl FnOnce(&mut Vec<String>)) {
    let before = armour.clone();
    change(&mut armour.pieces);
    let moved = |at: Location| (before.at(at) + armour.layers_at(at) - before.layers_at(at)).max(0);
    armour.points = before.points.map(|_| std::array::from_fn(|at| moved(Location::VARIANTS[at])));
}

fn remove(sheet: &mut Sheet, field: Field, value: &str) -> Result<(), Unreadable> {
    let is_one = field == Field::Notes || find(sheet, field, value).is_ok();
    for query in if is_one { vec![value] } else { list::stretches(value, ",;") } {
        let place = find(sheet, field, query)?;
        match field {
            Field::Skills => drop(sheet.skills.remove(place)),
            Field::Talents => drop(sheet.talents.remove(place)),
            Field::Weapons => drop(sheet.weapons.remove(place)),
            Field::Armour if place == sheet.armour.pieces.len() => sheet.armour.points = None,
            Field::Armour => change_pieces(&mut sheet.armour, |pieces| drop(pieces.remove(place))),
            Field::Spells => drop(sheet.spells.remove(place)),
            Field::Belongings => drop(sheet.belongings.remove(place)),
            _ => drop(sheet.notes.remove(place)),
        }
    }
    Ok(())
}

/// The place of the item that a query names. Of two that are alike, it is the first.
fn find(sheet: &Sheet, field: Field, query: &str) -> Result<usize, Unreadable> {
    let [es, en] = Language::ALL.map(|language| written(sheet, field, language));
    let shown: Vec<_> = es.into_iter().zip(en).map(|(es, en)| Name { en, es }).collect();
    let bare: Vec<_> = match field {
        Field::Skills => sheet.skills.iter().map(|skill| &skill.id).map(SkillId::name).collect(),
        Field::Weapons => sheet.weapons.iter().map(|weapon| weapon.name()).collect(),
        Field::Spells => sheet.spells.iter().map(|spell| Name::as_written(&spell.name)).collect(),
        _ => Vec::new(),
    };
    let first_alike =
        |place: usize| shown.iter().position(|name| *name == shown[place]).unwrap_or(place);
    let names = shown.iter().enumerate().chain(bare.iter().enumerate());
    let names = names.flat_map(|(place, name)| name.both().map(|name| (first_alike(place), name)));
    typed::find(query, names).or_else(|miss| match miss {
        Miss::Ambiguous(places) => {
            let brief = |name: &Name| Name { en: excerpt(&name.en), es: excerpt(&name.es) };
            Err(Unreadable::Ambiguous {
                text: excerpt(query),
                options: places.iter().take(10).map(|&place| brief(&shown[place])).collect(),
            })
        }
        Miss::Unknown(_) => by_synonym(sheet, field, query).ok_or_else(|| Unreadable::NotHeld {
            field: field.name().to_name(),
            text: excerpt(query),
        }),
    })
}

fn by_synonym(sheet: &Sheet, field: Field, query: &str) -> Option<usize> {
    match field {
        Field::Skills => match super::skills(query).as_slice() {
            [named] => sheet.skills.iter().position(|skill| skill.id.is(&named.id)),
            _ => None,
        },
        Field::Talents => match super::talents(query).as_slice() {
            [named] => sheet.talents.iter().position(|talent| talent == named),
            _ => None,
        },
        Field::Weapons => super::lookup::WEAPONS
            .find(query)
            .filter(|found| found.is_proper)
            .and_then(|found| sheet.weapons.iter().position(|weapon| weapon.is(found.key))),
        Field::Armour => super::lookup::ARMOUR
            .find(query)
            .and_then(|found| sheet.armour.pieces.iter().position(|key| key == found.key)),
        _ => None,
    }
}
