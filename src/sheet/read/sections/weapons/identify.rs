//! Decides which weapon of the catalogue an item is, and what the sheet calls it.

use super::{
    details::{Details, Kind},
    name::says_two_handed,
};
use crate::{
    rules::{
        Weapon,
        catalogue::keys::{GREAT_WEAPON, HAND_WEAPON, IMPROVISED, UNARMED},
    },
    sheet::{
        Remark,
        quoting::unmask,
        read::{
            lexeme::has_content,
            lookup::{self, Found},
        },
        remark::excerpt,
    },
};

/// Each of these stands for many weapons, so a bracket after it says which.
const GENERIC: [&str; 4] = [HAND_WEAPON, GREAT_WEAPON, IMPROVISED, UNARMED];

struct Identified<'a> {
    /// The catalogue's key, or `None` for a weapon that it lacks.
    key: Option<&'static str>,
    /// The sheet's own name for it, if that is not the catalogue's.
    label: Option<&'a str>,
}

/// Makes the weapon of the item `written`, from its name and its details.
///
/// It may take one of the unknown details for the weapon's label.
pub fn weapon<'a>(
    written: &str,
    name: &'a str,
    details: &mut Details<'a>,
    remarks: &mut Vec<Remark>,
) -> Weapon {
    let named = details.thrown.or_else(|| lookup::WEAPONS.guess(name, remarks));
    let Identified { mut key, label } = match (named, details.kind) {
        (named, Some(kind)) => with_kind(name, named, kind),
        (Some(named), None) => by_name(name, named, details),
        (None, None) if !has_content(name) && details.damage.is_some() => {
            Identified { key: Some(HAND_WEAPON), label: None }
        }
        (None, None) => Identified { key: by_its_words(name, details, remarks), label: Some(name) },
    };
    let needs_two_hands =
        says_two_handed(written) || named.is_some_and(|it| it.key == GREAT_WEAPON);
    if key == Some(HAND_WEAPON) && needs_two_hands {
        key = Some(GREAT_WEAPON);
    }
    Weapon {
        key: key.map(str::to_owned),
        label: label.filter(|label| has_content(label)).map(unmask),
        damage: details.damage,
        qualities: details.qualities.clone(),
    }
}

/// Identifies "Hand Weapon (Axe)" or "Cudgel (Hand Weapon)": either part may be the label.
fn with_kind<'a>(name: &'a str, named: Option<Found>, kind: Kind<'a>) -> Identified<'a> {
    if let Some(named) = named.filter(|named| !named.by_synonym) {
        if named.key == kind.found.key && !kind.found.by_synonym {
            return Identified { key: Some(named.key), label: None };
        }
        if kind.found.by_synonym || GENERIC.contains(&named.key) {
            return Identified { key: Some(named.key), label: Some(kind.written) };
        }
    }
    Identified { key: Some(kind.found.key), label: Some(name) }
}

/// Identifies a weapon whose name is in the catalogue. A synonym is kept as its label.
fn by_name<'a>(name: &'a str, named: Found, details: &mut Details<'a>) -> Identified<'a> {
    if named.by_synonym {
        let key = if is_natural_weapon(named, details) { None } else { Some(named.key) };
        return Identified { key, label: Some(name) };
    }
    let says_which = GENERIC.contains(&named.key) && !details.unknown.is_empty();
    let label = if says_which { Some(details.unknown.remove(0)) } else { None };
    Identified { key: Some(named.key), label }
}

/// Finds a weapon among the words of a name, such as "Rusty axe", and adds a remark on the result.
fn by_its_words(name: &str, details: &Details, remarks: &mut Vec<Remark>) -> Option<&'static str> {
    let mut found = lookup::WEAPONS.anywhere_in(name).filter(|&it| !is_natural_weapon(it, details));
    if says_two_handed(name) && found.is_none_or(|found| found.key == HAND_WEAPON) {
        found = lookup::WEAPONS.find("great weapon");
    }
    if let Some(found) = found {
        remarks.push(found.taken_for(name));
    } else if details.damage.is_none() && has_content(name) {
        remarks.push(Remark::UnknownWeapon { text: excerpt(name) });
    }
    found.map(|found| found.key)
}

/// Says whether a name for fighting unarmed comes with its own damage, which makes it a weapon.
fn is_natural_weapon(found: Found, details: &Details) -> bool {
    found.key == UNARMED && details.damage.is_some()
}
