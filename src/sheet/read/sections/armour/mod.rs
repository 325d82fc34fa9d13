//! Reads armour, given as pieces, as points by location, or as both.

mod pieces;
mod points;
mod rewrite;

use strum::VariantArray;

pub(super) use self::pieces::{is_piece, share_materials};
pub use self::points::Points;
use super::list::{self, Style};
use crate::{
    rules::{Catalogue, Location, catalogue::ARMOUR, sheet::Armour},
    sheet::{
        Remark,
        quoting::unmask,
        read::{
            item::{self, Bracketed, MOST_ITEMS},
            lexeme::is_digit,
            location::is_points,
            lookup,
        },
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
    pub(super) fn into_armour(self, catalogue: &Catalogue) -> Armour {
        let mut armour = Armour { pieces: self.pieces, points: None, catalogue: catalogue.clone() };
        armour.points = self.points.completed(|location| armour.layers_at(location));
        armour
    }

    /// Adds the pieces and the points of a list.
    pub(super) fn add(&mut self, text: &str, remarks: &mut Vec<Remark>) {
        let by_location: Vec<_> = text.lines().map(rewrite::points_before_pieces).collect();
        let lines: Vec<_> =
            by_location.iter().map(|line| rewrite::commas_between_layers(line)).collect();
        let rest = self.points.take_from(&lines.join("\n"), remarks);
        let listed = parts(&rest, None, remarks);
        for (index, written) in listed.iter().enumerate() {
            // A class on a line of its own may only head its pieces.
            let is_heading =
                listed.get(index + 1).is_some_and(|it| pieces::is_class_of(written, it))
                    && rest.lines().any(|line| item::trim(line) == written);
            if !is_heading {
                self.add_item(written, remarks);
            }
        }
        let items = text.lines().flat_map(|line| item::split_list(line)).take(MOST_ITEMS);
        remarks.extend(
            items.map(item::trim).filter(|it| self.states_other_points(it)).map(Remark::unused),
        );
        let is_listed_by_location = !text.lines().eq(&by_location);
        if is_listed_by_location {
            // One jack is listed under the arms and again under the body.
            self.pieces = text_input::distinct(self.pieces.drain(..));
        }
    }

    /// Says whether a piece's bracket gives it points that it has neither alone nor over the rest.
    fn states_other_points(&self, written: &str) -> bool {
        let key = pieces::identify(&item::name(written), &mut Vec::new())
            .filter(|key| !pieces::is_class(key));
        let Some(piece) = key.and_then(|key| ARMOUR.get(key)) else { return false };
        let worn = Armour { pieces: self.pieces.clone(), ..Armour::default() };
        let own = |at: &Location| piece.facts.points[at.region()];
        let covered = Location::VARIANTS.iter().filter(|at| own(at) > 0);
        let right: Vec<_> = covered.flat_map(|at| [own(at), worn.layers_at(*at)]).collect();
        let stated = item::brackets(written).inside.into_iter().filter(|it| is_points(it));
        stated
            .flat_map(|it| it.split(|c| !is_digit(c)))
            .filter_map(|digits| digits.parse().ok())
            .any(|points| !right.contains(&points))
    }

    /// Adds one item. "Light Armour (Leather Jack)" is a jack, and says what class that is.
    fn add_item(&mut self, written: &str, remarks: &mut Vec<Remark>) {
        let Bracketed { outside, inside: mut details } = item::brackets(written);
        details.push(item::name_and_description(&outside).description);
        let key = pieces::identify(&item::name(written), remarks);
        let class = key.filter(|key| pieces::is_class(key));
        let (mut inner, mut others) = (Vec::new(), Vec::new());
        let without_points = Points::default().take_from(&details.join(", "), &mut Vec::new());
        for part in parts(&without_points, class, remarks) {
            match pieces::identify(&item::name(&part), remarks) {
                Some(piece) if !pieces::is_class(piece) => inner.push(piece),
                Some(_) => {}
                None => others.push(part),
            }
        }
        if key.is_some() && class.is_none() {
            others.extend(inner.drain(..).map(str::to_owned));
        } else if inner.is_empty() {
            let of_class = class.and_then(|key| ARMOUR.get(key)).map(|it| it.facts.points[0]);
            self.points.take_from_brackets(written, of_class);
        }
        if key.is_none() && inner.is_empty() && !pieces::says_none(written) {
            return self.add_unknown(written, remarks);
        }
        let could_be_piece = |it: &mut String| {
            class.is_some() && !it.contains(is_digit) && !lookup::is_adjective(it)
        };
        for unknown in others.extract_if(.., could_be_piece) {
            self.add_unknown(&unknown, remarks);
        }
        if !others.is_empty() || key.is_none() && !inner.is_empty() {
            remarks.push(Remark::unused(written));
        }
        if let Some(class) = class.filter(|_| !inner.is_empty()).map(|key| ARMOUR.name(key)) {
            remarks.retain(|it| !matches!(it, Remark::TakenAs { name, .. } if *name == class));
        }
        let keys = if inner.is_empty() { Vec::from_iter(key) } else { inner };
        self.pieces.extend(keys.into_iter().map(str::to_owned));
    }

    fn add_unknown(&mut self, written: &str, remarks: &mut Vec<Remark>) {
        remarks.push(Remark::UnknownArmour { text: excerpt(written) });
        self.unknown.push(unmask(written));
    }
}

/// Reads the pieces and the points, and adds a remark for each item that is neither.
pub fn read(text: &str, catalogue: &Catalogue, remarks: &mut Vec<Remark>) -> Worn {
    let mut worn = Worn::default();
    worn.add(text, remarks);
    let name = |written: &str| unmask(&item::name(written));
    let own = worn.unknown.extract_if(.., |it| catalogue.armour().own_named(&name(it)).is_some());
    for piece in own {
        remarks.retain(|it| *it != Remark::UnknownArmour { text: excerpt(&piece) });
        worn.pieces.push(name(&piece));
    }
    worn
}

/// Cuts a list into its pieces, each with its material. `class` is the one whose bracket lists them.
fn parts(text: &str, class: Option<&str>, remarks: &mut Vec<Remark>) -> Vec<String> {
    let is_detail = |text: &str| text.starts_with('(') || is_points(text);
    let items = list::used_items(text, Style { names: &lookup::PIECES, is_detail }, remarks);
    let parts = items.iter().flat_map(|written| item::joined_by_and(written));
    let mut parts: Vec<_> = parts.take(MOST_ITEMS).map(|it| item::trim(it).to_owned()).collect();
    parts.retain(|part| !is_points(part));
    share_materials(&mut parts, class);
    parts
}
