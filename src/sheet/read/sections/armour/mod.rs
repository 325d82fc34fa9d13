//! Reads armour, given as pieces, as points by location, or as both.

mod pieces;
mod points;
mod rewrite;

pub(super) use self::pieces::is_piece;
pub use self::points::Points;
use super::list::{self, Style};
use crate::{
    rules::sheet::Armour,
    sheet::{
        Remark,
        quoting::unmask,
        read::{item, location::is_points, lookup},
        remark::excerpt,
    },
    text_input,
};

#[derive(Default)]
pub struct Worn {
    /// The catalogue's keys.
    pub pieces: Vec<String>,
    pub points: Points,
    /// The items that the catalogue lacks, as written.
    pub unknown: Vec<String>,
}

impl Worn {
    /// Makes the sheet's armour. A location with no points of its own gets those of the pieces.
    pub(super) fn into_armour(self) -> Armour {
        let mut armour = Armour { pieces: self.pieces, points: None };
        armour.points = self.points.completed(|location| armour.layers_at(location));
        armour
    }
}

/// Reads the pieces and the points, and adds a remark for each item that is neither.
pub fn read(text: &str, remarks: &mut Vec<Remark>) -> Worn {
    let by_location: Vec<_> = text.lines().map(rewrite::points_before_pieces).collect();
    let lines: Vec<_> =
        by_location.iter().map(|line| rewrite::commas_between_layers(line)).collect();
    let mut worn = Worn::default();
    let rest = worn.points.take_from(&lines.join("\n"), remarks);

    let is_detail = |text: &str| text.starts_with('(') || is_points(text);
    for written in list::items(&rest, Style { names: &lookup::ARMOUR, is_detail }) {
        let written = item::trim(&written);
        let keys = pieces::identify(written, remarks);
        if keys.is_empty() && !is_points(written) && !pieces::says_none(written) {
            remarks.push(Remark::UnknownArmour { text: excerpt(written) });
            worn.unknown.push(unmask(written));
        }
        if keys.iter().all(|key| pieces::is_basic(key)) {
            worn.points.take_from_brackets(written);
        }
        worn.pieces.extend(keys.into_iter().map(str::to_owned));
    }
    let is_listed_by_location = !text.lines().eq(&by_location);
    if is_listed_by_location {
        // One jack is listed under the arms and again under the body.
        worn.pieces = text_input::distinct(worn.pieces);
    }
    worn
}
