//! The squares that a spell's template (M2, M3) or a blast of shrapnel covers.

use super::{Distance, Grid, Square, Terrain};
use crate::rules::Shape;

const SMALL_RADIUS: Distance = Distance::metres(3);
const LARGE_RADIUS: Distance = Distance::metres(5);
const CONE_METRES: i64 = 8;
const BLAST_METRES: i64 = 32;

impl Grid {
    /// Lists the squares under a circle centred on `at`, or under the cone from `origin` towards
    /// `at`. Walls do not alter it.
    pub fn template(&self, shape: Shape, origin: Square, at: Square) -> Vec<Square> {
        let covers = |&square: &Square| match shape {
            Shape::Small => at.distance(square) <= SMALL_RADIUS,
            Shape::Large => at.distance(square) <= LARGE_RADIUS,
            Shape::Cone => {
                let (along, aside) = origin.along_and_aside(at, square);
                let axis = origin.span_squared(at);
                // aside ≤ (1 + along / 4) / 2, rearranged.
                along > 0
                    && at_most(along, CONE_METRES, axis)
                    && at_most(8 * aside - along, 4, axis)
            }
        };
        self.squares().filter(covers).collect()
    }

    /// Lists the squares that shrapnel hits: those that `origin` sees within 1 m either side of a
    /// line of 32 m towards `at`.
    pub fn blast_line(&self, origin: Square, at: Square) -> Vec<Square> {
        let axis = origin.span_squared(at);
        let covers = |&square: &Square| {
            let (along, aside) = origin.along_and_aside(at, square);
            along > 0 && at_most(along, BLAST_METRES, axis) && at_most(aside, 1, axis)
        };
        let is_exposed =
            |&square: &Square| self.at(square) != Terrain::Wall && self.sees(origin, square);
        self.squares().filter(covers).filter(is_exposed).collect()
    }
}

/// Says whether `scaled / √axis ≤ metres`. It takes no root, so that no edge depends on rounding.
fn at_most(scaled: i64, metres: i64, axis: i64) -> bool {
    scaled <= 0 || scaled * scaled <= metres * metres * axis
}

#[cfg(test)]
mod tests {
    use super::{
        super::test_support::{at, drawn},
        *,
    };

    #[test]
    fn circles_cover_29_and_73_squares_unless_the_map_ends() {
        let grid = Grid::new(30, 20).unwrap();
        assert_eq!(grid.template(Shape::Small, at("A1"), at("N10")).len(), 29);
        assert_eq!(grid.template(Shape::Large, at("A1"), at("N10")).len(), 73);
        let corner = Grid::new(5, 4).unwrap();
        let covered = corner.template(Shape::Small, at("A1"), at("A1"));
        assert_eq!(drawn(&corner, &covered), "****. ***.. ***.. *....");
    }

    #[test]
    fn the_cone_widens_from_one_metre_to_three() {
        let grid = Grid::new(10, 3).unwrap();
        for aim in ["B2", "J2"] {
            let covered = grid.template(Shape::Cone, at("A2"), at(aim));
            assert_eq!(drawn(&grid, &covered), "....*****. .********. ....*****.");
        }
        assert_eq!(grid.template(Shape::Cone, at("A2"), at("A2")), []);
    }

    #[test]
    fn a_diagonal_cone_is_as_long_as_a_straight_one() {
        let grid = Grid::new(7, 7).unwrap();
        let covered = grid.template(Shape::Cone, at("A1"), at("G7"));
        assert_eq!(
            drawn(&grid, &covered),
            "....... .**.... .***... ..***.. ...***. ....*** .....*."
        );
    }

    #[test]
    fn shrapnel_flies_32_metres_or_until_a_wall() {
        assert_eq!(Grid::new(40, 1).unwrap().blast_line(at("A1"), at("B1")).len(), 32);
        let grid = Grid::read("...#. ...#. ...#. ...#.").unwrap();
        assert_eq!(drawn(&grid, &grid.blast_line(at("A2"), at("E2"))), ".**#. .**#. .**#. ...#.");
    }
}
