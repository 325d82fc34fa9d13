//! Line of sight.

use std::cmp::Ordering;

use super::{Grid, Square, Terrain};

impl Grid {
    /// Says whether no wall stands between two squares' centres. The line may graze one wall's
    /// corner, but not pass where two walls meet.
    pub fn sees(&self, from: Square, to: Square) -> bool {
        let is_wall = |square| self.at(square) == Terrain::Wall;
        let (across, down) = (to.column - from.column, to.row - from.row);
        let mut here = from;
        while here != to {
            let (sideways, onwards) =
                (here.shifted(across.signum(), 0), here.shifted(0, down.signum()));
            // Which edge of this square the line meets first.
            let to_side = (2 * (here.column - from.column).abs() + 1) * down.abs();
            let to_end = (2 * (here.row - from.row).abs() + 1) * across.abs();
            here = match to_side.cmp(&to_end) {
                Ordering::Less => sideways,
                Ordering::Greater => onwards,
                Ordering::Equal if is_wall(sideways) && is_wall(onwards) => return false,
                Ordering::Equal => here.shifted(across.signum(), down.signum()),
            };
            if here != to && is_wall(here) {
                return false;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::test_support::{at, drawn},
        *,
    };

    fn seen(drawing: &str, from: &str) -> String {
        let grid = Grid::read(drawing).unwrap();
        let is_seen =
            |&square: &Square| grid.at(square) == Terrain::Open && grid.sees(at(from), square);
        drawn(&grid, &grid.squares().filter(is_seen).collect::<Vec<_>>())
    }

    #[test]
    fn a_wall_casts_a_shadow_and_an_obstacle_does_not() {
        assert_eq!(seen("..... .#... .....", "A2"), "**... *#... **...");
        assert_eq!(seen("..... .o... .....", "A2"), "***** *o*** *****");
    }

    #[test]
    fn sight_does_not_pass_where_two_walls_meet_at_a_corner() {
        assert_eq!(seen("...# ..#. .#.. #...", "A1"), "***# **#. *#.. #...");
    }

    #[test]
    fn sight_is_the_same_in_both_directions() {
        let grid = Grid::read("..#..... .#...#.. ....#... .#...... ...##..# ........").unwrap();
        for (one, other) in
            grid.squares().flat_map(|one| grid.squares().map(move |other| (one, other)))
        {
            assert_eq!(grid.sees(one, other), grid.sees(other, one), "{one} {other}");
        }
    }
}
