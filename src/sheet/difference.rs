//! Lists what changed between two sheets.

use serde::{Deserialize, Serialize};

use super::{Field, written};
use crate::{
    language::{Language, Name},
    rules::Sheet,
};

/// A change to one field.
///
/// For a list, `before` has the items removed and `after` those added. For notes, both are empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub field: Name,
    pub before: Name,
    pub after: Name,
}

/// Returns a difference for each field that changed, in the sheet's order, but for the secrets.
pub fn differences(old: &Sheet, new: &Sheet) -> Vec<Difference> {
    Field::all()
        .filter(|&field| field != Field::Secrets)
        .filter_map(|field| difference(old, new, field))
        .collect()
}

fn difference(old: &Sheet, new: &Sheet, field: Field) -> Option<Difference> {
    let mut before = joined(|language| only_in(old, new, field, language));
    let mut after = joined(|language| only_in(new, old, field, language));
    // The first weapon starts in hand, so a new order is a change too.
    if field == Field::Weapons && before == after && old.weapons != new.weapons {
        before = joined(|language| items(old, field, language));
        after = joined(|language| items(new, field, language));
    }
    if before == after {
        return None;
    }
    if field == Field::Notes {
        (before, after) = (Name::default(), Name::default());
    }
    Some(Difference { field: field.name().to_name(), before, after })
}

fn joined(items: impl Fn(Language) -> Vec<String>) -> Name {
    Name::from_fn(|language| items(language).join(", "))
}

/// Lists the items of a field that `sheet` has and `other` lacks.
fn only_in(sheet: &Sheet, other: &Sheet, field: Field, language: Language) -> Vec<String> {
    let mut own = items(sheet, field, language);
    for shared in items(other, field, language) {
        if let Some(index) = own.iter().position(|item| *item == shared) {
            own.remove(index);
        }
    }
    own
}

/// Writes a field's items. Unlike the export, it writes an empty purse too, and a dash for no gender.
fn items(sheet: &Sheet, field: Field, language: Language) -> Vec<String> {
    match field {
        Field::Money => vec![sheet.money.written(language)],
        Field::Gender if sheet.gender.is_none() => vec!["—".to_owned()],
        _ => written(sheet, field, language),
    }
}
