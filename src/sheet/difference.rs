//! What changed between two sheets.

use serde::{Deserialize, Serialize};

use super::{Field, written};
use crate::{
    language::{Language, Name},
    rules::Sheet,
};

/// For a list, `before` is what went and `after` what came. For notes, both are empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub field: Name,
    pub before: Name,
    pub after: Name,
}

pub fn differences(old: &Sheet, new: &Sheet) -> Vec<Difference> {
    let difference = |field: Field| {
        let items = |sheet: &Sheet, language| match field {
            Field::Money => vec![sheet.money.written(language)],
            _ => written(sheet, field, language),
        };
        let only_in = |one, other| {
            let [es, en] =
                Language::ALL.map(|language| without(items(one, language), items(other, language)));
            Name { en, es }
        };
        let (mut before, mut after) = (only_in(old, new), only_in(new, old));
        // The first weapon starts in hand, so their order is a change too.
        if field == Field::Weapons && before == after && old.weapons != new.weapons {
            [before, after] = [old, new].map(|sheet| {
                let [es, en] = Language::ALL.map(|language| items(sheet, language).join(", "));
                Name { en, es }
            });
        }
        let shown = |name| if field == Field::Notes { Name::as_written("") } else { name };
        (before != after).then(|| Difference {
            field: field.name().to_name(),
            before: shown(before),
            after: shown(after),
        })
    };
    Field::all().filter_map(difference).collect()
}

fn without(mut items: Vec<String>, others: Vec<String>) -> String {
    for other in others {
        if let Some(place) = items.iter().position(|item| *item == other) {
            items.remove(place);
        }
    }
    items.join(", ")
}
