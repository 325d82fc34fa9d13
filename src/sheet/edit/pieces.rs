//! Puts pieces of armour on and takes them off.

use strum::VariantArray;

use crate::rules::{Location, sheet::Armour};

/// Changes the pieces. If the sheet has points of its own, they rise and fall with the pieces.
pub fn change(armour: &mut Armour, change: impl FnOnce(&mut Vec<String>)) {
    let before = armour.clone();
    change(&mut armour.pieces);
    if before.points.is_some() {
        armour.points = Some(std::array::from_fn(|index| {
            let at = Location::VARIANTS[index];
            (before.at(at) + armour.layers_at(at) - before.layers_at(at)).max(0)
        }));
    }
}
