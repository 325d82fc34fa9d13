//! Walking: the shortest way round walls, obstacles and foes.

use std::{collections::BTreeMap, iter};

use pathfinding::directed::dijkstra::dijkstra_reach;

use super::{Distance, Grid, Square, Terrain};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// From the start to the end, both included.
    pub squares: Vec<Square>,
    pub length: Distance,
}

impl Path {
    pub fn end(&self) -> Square {
        *self.squares.last().expect("a path holds at least its start")
    }
}

impl Grid {
    /// Finds the shortest way to the nearest `goal`, which may be `from`; among equals, the
    /// straightest. Returns `None` if no goal can be reached.
    pub fn path(
        &self,
        from: Square,
        goal: impl Fn(Square) -> bool,
        blocked: impl Fn(Square) -> bool,
    ) -> Option<Path> {
        let mut walked = BTreeMap::new();
        let mut nearest = None;
        for (square, length) in self.reachable(from, blocked) {
            if nearest.is_some_and(|(shortest, _, _)| length > shortest) {
                break;
            }
            walked.insert(square, length);
            let candidate = (length, from.span_squared(square), square);
            if goal(square) && nearest.is_none_or(|best| candidate < best) {
                nearest = Some(candidate);
            }
        }
        let (length, _, end) = nearest?;

        // Back from the end, by whichever step of a shortest way keeps closest to the straight line.
        let before = |&here: &Square| {
            let leads_here = |&step: &Square| {
                self.can_step(step, here)
                    && walked.get(&step) == Some(&Distance(walked[&here].0 - step.distance(here).0))
            };
            here.neighbours()
                .filter(leads_here)
                .min_by_key(|&step| from.along_and_aside(end, step).1)
        };
        let mut squares: Vec<_> = iter::successors(Some(end), before).collect();
        squares.reverse();
        Some(Path { squares, length })
    }

    /// Lists the squares that a walk of at most `most` reaches, nearest first, starting with
    /// `from`.
    pub fn within(
        &self,
        from: Square,
        most: Distance,
        blocked: impl Fn(Square) -> bool,
    ) -> Vec<(Square, Distance)> {
        self.reachable(from, blocked).take_while(|&(_, length)| length <= most).collect()
    }

    /// Says whether the ground allows a step between two squares that touch. A diagonal may brush
    /// one obstacle, but neither cuts a wall's corner nor squeezes between two obstacles.
    pub fn can_step(&self, from: Square, to: Square) -> bool {
        let is_straight = from.column == to.column || from.row == to.row;
        let flanks = [Square { row: to.row, ..from }, Square { row: from.row, ..to }];
        let flanks = flanks.map(|flank| self.at(flank));
        let corner_is_clear = flanks.contains(&Terrain::Open) && !flanks.contains(&Terrain::Wall);
        self.at(to) == Terrain::Open && (is_straight || corner_is_clear)
    }

    fn reachable(
        &self,
        from: Square,
        blocked: impl Fn(Square) -> bool,
    ) -> impl Iterator<Item = (Square, Distance)> {
        let steps = move |&here: &Square| {
            let open =
                here.neighbours().filter(|&next| self.can_step(here, next) && !blocked(next));
            open.map(|next| (next, here.distance(next).0)).collect::<Vec<_>>()
        };
        dijkstra_reach(&from, steps).map(|reached| (reached.node, Distance(reached.total_cost)))
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::test_support::{at, drawn},
        *,
    };

    fn walk(drawing: &str, from: &str, to: &str) -> Option<(String, i32)> {
        let grid = Grid::read(drawing).unwrap();
        let path = grid.path(at(from), |square| square == at(to), |_| false)?;
        assert_eq!((path.squares[0], path.end()), (at(from), at(to)));
        Some((drawn(&grid, &path.squares), path.length.0))
    }

    #[test]
    fn a_path_over_open_ground_keeps_to_the_straight_line() {
        let expected = "**..... ..***.. .....**".to_owned();
        assert_eq!(walk("....... ....... .......", "A1", "G3"), Some((expected, 14)));
    }

    #[test]
    fn a_path_brushes_an_obstacle_but_never_cuts_the_corner_of_a_wall() {
        assert_eq!(walk(".#. ...", "A1", "C1"), Some(("*#* ***".to_owned(), 8)));
        assert_eq!(walk(".o. ...", "A1", "C1"), Some(("*o* .*.".to_owned(), 6)));
    }

    #[test]
    fn a_diagonal_barrier_cannot_be_crossed() {
        assert_eq!(walk(".# #.", "A1", "B2"), None);
        assert_eq!(walk(".o o.", "A1", "B2"), None);
    }

    #[test]
    fn a_charge_ends_on_the_nearest_free_square_beside_its_target() {
        let grid = Grid::new(9, 5).unwrap();
        let beside = |square: Square| square.touches(at("G3"));
        assert_eq!(grid.path(at("A3"), beside, |_| false).unwrap().end(), at("F3"));
        assert_eq!(grid.path(at("A3"), beside, |foe| foe == at("F3")).unwrap().end(), at("F2"));
        assert_eq!(grid.path(at("F4"), beside, |_| true).unwrap().squares, [at("F4")]);
    }

    #[test]
    fn reach_goes_round_walls_and_foes() {
        let grid = Grid::read("..#.. ..#.. .....").unwrap();
        let reach = grid.within(at("B2"), Distance::metres(3), |foe| foe == at("A1"));
        let squares: Vec<_> = reach.iter().map(|&(square, _)| square).collect();
        assert_eq!(drawn(&grid, &squares), ".*#.. **#.. ****.");
    }
}
