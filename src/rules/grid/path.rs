//! Walking: the shortest way round walls, obstacles and foes.

use std::{
    cmp::Reverse,
    collections::BinaryHeap,
    iter,
    sync::{Arc, Mutex, PoisonError},
};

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

/// The length of the shortest way from one square to every other.
#[derive(Debug)]
struct Search {
    from: Square,
    blocked: Vec<Square>,
    /// In the grid's order. `None` where there is no way.
    lengths: Vec<Option<u16>>,
}

/// A grid's latest search, which its copies share. Picking a turn tries many ways from one square,
/// each on a copy of the campaign, and so searches once. It is neither stored nor compared.
#[derive(Clone, Debug, Default)]
pub(super) struct LastSearch(Arc<Mutex<Option<Arc<Search>>>>);

impl PartialEq for LastSearch {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for LastSearch {}

impl Grid {
    /// Finds the shortest way to the nearest `goal`, which may be `from`; among equals, the
    /// straightest. Returns `None` if no goal can be reached.
    pub fn path(
        &self,
        from: Square,
        goal: impl Fn(Square) -> bool,
        blocked: &[Square],
    ) -> Option<Path> {
        let search = self.search(from, blocked);
        let goals = self.reached(&search).filter(|&(square, _)| goal(square));
        let (end, length) =
            goals.min_by_key(|&(square, length)| (length, from.span_squared(square), square))?;
        let walked = |square| search.lengths[self.index(square)?].map(i32::from);

        // Back from the end, by whichever step of a shortest way keeps closest to the straight line.
        let before = |&here: &Square| {
            let leads_here = |&step: &Square| {
                self.can_step(step, here)
                    && walked(step).map(|it| it + step.distance(here).0) == walked(here)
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
        blocked: &[Square],
    ) -> Vec<(Square, Distance)> {
        let search = self.search(from, blocked);
        let mut ways: Vec<_> =
            self.reached(&search).filter(|&(_, length)| length <= most).collect();
        ways.sort_by_key(|&(_, length)| length);
        ways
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

    fn reached(&self, search: &Search) -> impl Iterator<Item = (Square, Distance)> {
        let lengths = self.squares().zip(&search.lengths);
        lengths.filter_map(|(square, &length)| Some((square, Distance(length?.into()))))
    }

    /// Returns the last search if it was this one, or else makes it.
    fn search(&self, from: Square, blocked: &[Square]) -> Arc<Search> {
        let mut last = self.last_search.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|it| it.from != from || it.blocked != blocked);
        let new =
            || Search { from, blocked: blocked.to_vec(), lengths: self.lengths(from, blocked) };
        last.get_or_insert_with(|| Arc::new(new())).clone()
    }

    /// Runs Dijkstra's search over the whole grid.
    fn lengths(&self, from: Square, blocked: &[Square]) -> Vec<Option<u16>> {
        let mut lengths = vec![None; self.ground.len()];
        let mut is_blocked = vec![false; self.ground.len()];
        blocked.iter().filter_map(|&it| self.index(it)).for_each(|index| is_blocked[index] = true);
        let Some(start) = self.index(from) else { return lengths };
        lengths[start] = Some(0);
        let mut frontier = BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((length, here))) = frontier.pop() {
            for next in here.neighbours() {
                let Some(index) = self.index(next).filter(|&it| !is_blocked[it]) else { continue };
                // No way on the largest map is near the limit of a `u16`.
                let further = length + here.distance(next).0 as u16;
                if lengths[index].is_none_or(|known| further < known) && self.can_step(here, next) {
                    lengths[index] = Some(further);
                    frontier.push(Reverse((further, next)));
                }
            }
        }
        lengths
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
        let path = grid.path(at(from), |square| square == at(to), &[])?;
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
        assert_eq!(grid.path(at("A3"), beside, &[]).unwrap().end(), at("F3"));
        assert_eq!(grid.path(at("A3"), beside, &[at("F3")]).unwrap().end(), at("F2"));
        assert_eq!(
            grid.path(at("F4"), beside, &Vec::from_iter(grid.squares())).unwrap().squares,
            [at("F4")]
        );
    }

    #[test]
    fn copies_share_a_search_until_the_ground_the_start_or_the_foes_change() {
        let grid = Grid::new(3, 1).unwrap();
        let mut copy = grid.clone();
        assert!(Arc::ptr_eq(&grid.search(at("A1"), &[]), &copy.search(at("A1"), &[])));
        let reach = |grid: &Grid, from, foes: &[_]| grid.within(at(from), Distance(9), foes).len();
        copy.set(at("B1"), Terrain::Wall);
        assert_eq!((reach(&copy, "A1", &[]), reach(&grid, "A1", &[])), (1, 3));
        assert_eq!((reach(&grid, "A1", &[at("B1")]), reach(&grid, "B1", &[at("B1")])), (1, 3));
    }

    #[test]
    fn reach_goes_round_walls_and_foes() {
        let grid = Grid::read("..#.. ..#.. .....").unwrap();
        let reach = grid.within(at("B2"), Distance::metres(3), &[at("A1")]);
        let squares: Vec<_> = reach.iter().map(|&(square, _)| square).collect();
        assert_eq!(drawn(&grid, &squares), ".*#.. **#.. ****.");
    }
}
