//! Fills in all that a character carries: weapons, armour, money and belongings.
//!
//! They are read together, because sheets often list one under the heading of another.

use std::mem::take;

use strum::VariantArray;

use super::{
    armour::{self, Worn},
    belongings,
    draft::Draft,
    money,
    weapons::{self, Weapons},
};
use crate::{
    rules::{Location, Money, Sheet, Weapon, catalogue::ARMOUR, sheet::Armour},
    sheet::{
        MOST_ITEM, Remark,
        quoting::unmask,
        read::{lexeme::has_content, lookup, section::Section},
        remark::{excerpt, shorten_with_remark},
    },
};

/// Sets a sheet's weapons, armour, money and belongings from a draft.
pub fn fill(sheet: &mut Sheet, draft: &Draft, remarks: &mut Vec<Remark>) {
    let Weapons { mut carried, belongings: listed_as_weapons } =
        weapons::read(&draft.text(&[Section::Weapons]), remarks);
    let mut worn = armour::read(&draft.text(&[Section::Armour]), remarks);
    let purse = read_purse(&draft.text(&[Section::Money]), remarks);
    sheet.money = purse.unwrap_or_default();

    // What has no list of its own is looked for among the belongings.
    let (lacks_weapons, lacks_pieces) = (carried.is_empty(), worn.pieces.is_empty());
    let mut kept = take_shields(&mut worn, &mut carried, remarks);
    let listed = belongings::items(&draft.text(&[Section::Belongings]));
    for item in listed_as_weapons.into_iter().chain(listed) {
        if lacks_weapons && weapons::is_weapon(&item) {
            let found = weapons::read(&item, remarks);
            for weapon in found.carried {
                remarks.push(Remark::FromBelongings { name: weapon.name() });
                carried.push(weapon);
            }
            kept.extend(found.belongings);
        } else if lacks_pieces && armour::is_piece(&item) {
            for key in armour::read(&item, remarks).pieces {
                remarks.push(Remark::FromBelongings { name: ARMOUR.name(&key) });
                worn.pieces.push(key);
            }
        } else if purse.is_none()
            && let Some(coins) = Money::read(&item)
        {
            sheet.money = Money(sheet.money.0 + coins.0);
        } else {
            kept.push(unmask(&item));
        }
    }
    sheet.weapons = carried;
    sheet.armour = worn.into_armour();
    sheet.belongings = kept.iter().map(|it| shorten_with_remark(it, MOST_ITEM, remarks)).collect();
    if points_differ_from_pieces(&sheet.armour) {
        remarks.push(Remark::ArmourPointsDiffer);
    }
}

/// Reads the money section, and adds a remark if it holds more than zeros and is not a sum.
fn read_purse(text: &str, remarks: &mut Vec<Remark>) -> Option<Money> {
    let sum = money::read(text);
    if sum.is_none() && has_content(&text.replace('0', "")) {
        remarks.push(Remark::not_understood(text));
    }
    sum
}

/// Moves any shield or other weapon that is listed as armour, and returns the other unknown pieces.
fn take_shields(
    worn: &mut Worn,
    carried: &mut Vec<Weapon>,
    remarks: &mut Vec<Remark>,
) -> Vec<String> {
    let mut others = Vec::new();
    for item in take(&mut worn.unknown) {
        let Some(found) = lookup::WEAPONS.find(&item) else {
            others.push(item);
            continue;
        };
        remarks.retain(|remark| *remark != Remark::UnknownArmour { text: excerpt(&item) });
        let shield = Weapon::standard(found.key);
        if !carried.contains(&shield) {
            carried.push(shield);
        }
    }
    others
}

fn points_differ_from_pieces(armour: &Armour) -> bool {
    !armour.pieces.is_empty()
        && Location::VARIANTS.iter().any(|&at| armour.at(at) != armour.layers_at(at))
}
