//! Removes items from one of a sheet's lists.

use crate::{
    language::{Language, Name},
    rules::{Sheet, belonging::Belonging},
    sheet::{
        self, Field, Unreadable,
        export::written,
        read::{lookup, split_list},
        remark::excerpt,
    },
    text_input::{self, Miss, stem},
};

const MOST_OPTIONS_SHOWN: usize = 10;

/// Removes the item that `value` names, or each that it lists. Fails if one is absent or ambiguous.
pub fn items(sheet: &mut Sheet, field: Field, value: &str) -> Result<(), Unreadable> {
    // One item may have commas of its own.
    let is_one_item = field.is_prose() || find(sheet, field, value).is_ok();
    let queries = if is_one_item { vec![value] } else { split_list(value) };
    for query in queries {
        let index = match find(sheet, field, query) {
            Err(_) if field == Field::Belongings && lessen_belonging(sheet, query) => continue,
            found => found?,
        };
        match field {
            Field::Skills => drop(sheet.skills.remove(index)),
            Field::Talents => drop(sheet.talents.remove(index)),
            Field::Weapons => drop(sheet.weapons.remove(index)),
            // The sheet's own points are shown as one more item, after the pieces.
            Field::Armour if index == sheet.armour.pieces.len() => sheet.armour.points = None,
            Field::Armour => sheet.armour.change_pieces(|pieces| drop(pieces.remove(index))),
            Field::Spells => drop(sheet.spells.remove(index)),
            Field::Belongings => drop(sheet.belongings.remove(index)),
            Field::Secrets => drop(sheet.secrets.remove(index)),
            _ => drop(sheet.notes.remove(index)),
        }
    }
    Ok(())
}

/// Takes `3 arrows` off a line that counts more, and says whether there was one.
fn lessen_belonging(sheet: &mut Sheet, query: &str) -> bool {
    let has_more =
        |(_, [had, taken]): &(usize, [i32; 2])| had > taken && Belonging::read(query).is_counted();
    let Some((place, [had, taken])) = sheet.line_like(query).filter(has_more) else { return false };
    let line = Belonging::read(&sheet.belongings[place]).with_count(had - taken, None);
    sheet.belongings[place] = line.unwrap_or_default();
    true
}

/// Returns the index of the item that a query names, or of the first of several that are alike.
///
/// Fails if it names none, or several that differ.
fn find(sheet: &Sheet, field: Field, query: &str) -> Result<usize, Unreadable> {
    let [es, en] = Language::ALL.map(|language| written(sheet, field, language));
    let shown: Vec<_> = es.into_iter().zip(en).map(|(es, en)| Name { en, es }).collect();
    let bare = names_without_details(sheet, field);
    let first_alike =
        |index: usize| shown.iter().position(|name| *name == shown[index]).unwrap_or(index);
    let names = shown.iter().enumerate().chain(bare.iter().enumerate());
    let names = names.flat_map(|(index, name)| name.both().map(|name| (first_alike(index), name)));
    match text_input::find(query, names) {
        Ok(index) => Ok(index),
        Err(Miss::Ambiguous(indices)) => {
            let options = indices.iter().take(MOST_OPTIONS_SHOWN).map(|&index| &shown[index]);
            let options = options.map(|name| Name::from_fn(|language| excerpt(name.get(language))));
            Err(Unreadable::Ambiguous { text: excerpt(query), options: options.collect() })
        }
        Err(Miss::Unknown(_)) => find_in_catalogue(sheet, field, query).ok_or_else(|| {
            Unreadable::NotHeld { field: field.name().to_name(), text: excerpt(query) }
        }),
    }
}

/// Lists the items' names with no mastery, damage or casting number, for the fields that show those.
fn names_without_details(sheet: &Sheet, field: Field) -> Vec<Name> {
    match field {
        Field::Skills => sheet.skills.iter().map(|skill| skill.id.name()).collect(),
        Field::Weapons => sheet.weapons.iter().map(|weapon| weapon.name()).collect(),
        Field::Spells => sheet.spells.iter().map(|spell| Name::as_written(&spell.name)).collect(),
        _ => Vec::new(),
    }
}

/// Finds an item by reading the query as an import would, which allows synonyms and abbreviations.
fn find_in_catalogue(sheet: &Sheet, field: Field, query: &str) -> Option<usize> {
    match field {
        Field::Skills => {
            let [named] = &sheet::skills(query)[..] else { return None };
            sheet.skills.iter().position(|skill| skill.id.is(&named.id))
        }
        Field::Talents => {
            let [named] = &sheet::talents(query)[..] else { return None };
            sheet.talents.iter().position(|talent| talent.is(named))
        }
        Field::Weapons => {
            // No synonyms here: "Axe" must not remove a sword, though both are hand weapons.
            let found = lookup::WEAPONS.find(query).filter(|found| !found.by_synonym)?;
            sheet.weapons.iter().position(|weapon| weapon.is(found.key))
        }
        Field::Armour => {
            let found = lookup::ARMOUR.find(query)?;
            sheet.armour.pieces.iter().position(|key| key == found.key)
        }
        Field::Belongings => sheet.belongings.iter().position(|line| {
            let [own, named] = [line.as_str(), query].map(Belonging::read);
            stem(own.name) == stem(named.name) && (!named.is_counted() || own.count == named.count)
        }),
        _ => None,
    }
}
