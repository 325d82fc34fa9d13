//! The map: tokens on a grid, and what their places mean.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    order::Order,
    refusal::{Sought, ensure, within_limit},
    shelf::Shelved,
};
use crate::rules::{
    Condition, Shape,
    grid::{Distance, Grid, Square, Terrain},
};

const MOST_MAPS: usize = 25;
const MOST_TOKENS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Board {
    pub id: Id<Board>,
    pub name: String,
    /// The one that is played on; the others are saved.
    pub shown: bool,
    pub grid: Grid,
    pub has_picture: bool,
    pub tokens: Vec<(Id<Character>, Square)>,
    /// The last move that the channel saw.
    pub trail: Vec<Square>,
}

impl Shelved for Board {
    fn id(&self) -> Id<Self> {
        self.id
    }
}

impl Board {
    /// The name that its background is stored under.
    pub fn picture(&self) -> Option<String> {
        self.has_picture.then(|| self.id.0.to_string())
    }

    pub fn ensure_on(&self, at: Square) -> Ruled {
        let last = Square { column: self.grid.width() - 1, row: self.grid.height() - 1 };
        ensure(self.grid.contains(at), || Refusal::OffMap { at, last })
    }

    /// The floor that can be walked to from a square, nearest first.
    fn around(&self, centre: Square) -> Vec<Square> {
        let mut around = self.grid.within(centre, Distance::metres(Grid::MOST_SIDE), |_| false);
        around.sort_by_key(|&(at, distance)| (distance, at));
        around.into_iter().map(|(at, _)| at).collect()
    }

    pub(super) fn put(&mut self, who: Id<Character>, at: Square) {
        self.tokens.retain(|(other, _)| *other != who);
        self.tokens.push((who, at));
    }
}

impl Table {
    pub fn board(&self) -> Ruled<&Board> {
        self.boards.iter().find(|board| board.shown).ok_or(Refusal::NoMap)
    }

    pub fn board_mut(&mut self) -> Ruled<&mut Board> {
        self.boards.get_mut(self.board()?.id).ok_or(Refusal::NoMap)
    }

    pub fn tokens(&self) -> impl Iterator<Item = (&Character, Square)> {
        let tokens = self.board().into_iter().flat_map(|board| &board.tokens);
        tokens.filter_map(|&(who, at)| Some((self.characters.get(who)?, at)))
    }

    /// The tokens that are in anybody's way. A hidden one is not, or paths would give it away.
    pub fn solid_tokens(&self) -> impl Iterator<Item = (&Character, Square)> {
        self.tokens()
            .filter(|(character, _)| !character.is_hidden() && !character.is(Condition::Dead))
    }

    pub fn square_of(&self, who: Id<Character>) -> Option<Square> {
        self.board().ok()?.tokens.iter().find(|(token, _)| *token == who).map(|&(_, at)| at)
    }

    pub fn whereabouts(&self, who: Id<Character>) -> Ruled<Square> {
        self.board()?;
        self.square_of(who).ok_or(Refusal::NotOnMap { who: self.character(who)?.name() })
    }

    pub fn distance(&self, one: Id<Character>, other: Id<Character>) -> Option<Distance> {
        Some(self.square_of(one)?.distance(self.square_of(other)?))
    }

    /// Within arm's reach: side by side, and not through the joint of two walls.
    pub fn reaches(&self, from: Square, to: Square) -> bool {
        from == to
            || (from.touches(to) && self.board().is_ok_and(|board| board.grid.sees(from, to)))
    }

    /// `None` unless both are on the map.
    pub fn are_adjacent(&self, one: Id<Character>, other: Id<Character>) -> Option<bool> {
        Some(self.reaches(self.square_of(one)?, self.square_of(other)?))
    }

    /// The foes beside a character who are fit to fight it.
    pub fn engaged_with<'a>(
        &'a self,
        character: &'a Character,
    ) -> impl Iterator<Item = &'a Character> {
        let (square, side) = (self.square_of(character.id), self.side_of(character));
        let beside = self
            .solid_tokens()
            .filter(move |(_, at)| square.is_some_and(|own| self.reaches(own, *at)));
        beside
            .map(|(other, _)| other)
            .filter(move |other| self.side_of(other) != side && other.is_alert())
    }

    pub(super) fn ensure_room(&self, who: Id<Character>, at: Square) -> Ruled {
        let board = self.board()?;
        board.ensure_on(at)?;
        ensure(board.grid.at(at) == Terrain::Open, || Refusal::Blocked { at })?;
        match self.solid_tokens().find(|(other, square)| *square == at && other.id != who) {
            Some((other, _)) => Err(Refusal::Occupied { at, who: other.name() }),
            None => Ok(()),
        }
    }

    pub(super) fn in_line_of_fire(
        &self,
        shooter: Id<Character>,
        target: Id<Character>,
    ) -> Vec<Id<Character>> {
        let (Ok(board), Some(from), Some(to)) =
            (self.board(), self.square_of(shooter), self.square_of(target))
        else {
            return vec![target];
        };
        let line = board.grid.blast_line(from, to);
        let caught = self
            .solid_tokens()
            .filter(|(other, at)| other.id != shooter && (other.id == target || line.contains(at)));
        caught
            .filter(|(other, _)| other.ensure_in_play().is_ok())
            .map(|(other, _)| other.id)
            .collect()
    }

    /// A cone starts at `caster`; a circle needs none.
    pub fn template(
        &self,
        shape: Shape,
        caster: Option<Id<Character>>,
        at: Square,
    ) -> Ruled<Vec<Square>> {
        let board = self.board()?;
        board.ensure_on(at)?;
        let origin = if shape == Shape::Cone {
            self.whereabouts(caster.ok_or(Refusal::NameOne)?)?
        } else {
            at
        };
        ensure(shape != Shape::Cone || origin != at, || Refusal::ConeNeedsDirection)?;
        Ok(board.grid.template(shape, origin, at))
    }

    /// `None` where the caster is not on a map, so that the GM says who is caught.
    pub(super) fn spell_area(
        &self,
        caster: Id<Character>,
        shape: Shape,
        order: &Order,
    ) -> Ruled<Option<Vec<Square>>> {
        if self.square_of(caster).is_none() {
            return Ok(None);
        }
        let at = order.to.or_else(|| self.square_of(order.target?)).ok_or(Refusal::NeedsSquare)?;
        self.template(shape, Some(caster), at).map(Some)
    }
}

impl Play<'_> {
    /// Starts a map and plays on it. The one that was shown stays saved.
    pub fn new_board(&mut self, name: String, grid: Grid) -> Ruled {
        within_limit(Sought::Map, self.table.boards.len() + 1, MOST_MAPS)?;
        ensure(self.table.boards.iter().all(|board| board.name != name), || Refusal::NameTaken {
            name: name.clone(),
        })?;
        let id = self.table.new_id();
        self.table.boards.put(Board {
            id,
            name,
            shown: false,
            grid,
            has_picture: false,
            tokens: Vec::new(),
            trail: Vec::new(),
        });
        self.show_board(Some(id))
    }

    pub fn show_board(&mut self, id: Option<Id<Board>>) -> Ruled {
        if let Ok(shown) = self.table.board_mut() {
            shown.shown = false;
        }
        let Some(id) = id else {
            self.announce(What::MapPutAway);
            return Ok(());
        };
        let board = self.table.boards.get_mut(id).ok_or(Refusal::Gone)?;
        board.shown = true;
        let name = board.name.clone();
        self.announce(What::MapShown { name });
        Ok(())
    }

    pub fn draw_terrain(&mut self, squares: &[Square], terrain: Terrain) -> Ruled {
        for &at in squares {
            self.table.board()?.ensure_on(at)?;
            if let Some((other, _)) =
                self.table.tokens().find(|(_, square)| *square == at && terrain != Terrain::Open)
            {
                return Err(Refusal::Occupied { at, who: other.name() });
            }
            self.table.board_mut()?.grid.set(at, terrain);
        }
        self.announce(What::MapDrawn);
        Ok(())
    }

    /// Each takes the next of `squares`; a group given one square gathers round it.
    pub fn place(&mut self, group: &[Id<Character>], squares: &[Square]) -> Ruled {
        let first = *squares.first().ok_or(Refusal::NeedsSquare)?;
        squares.iter().try_for_each(|&at| self.table.board()?.ensure_on(at))?;
        self.table.board_mut()?.tokens.retain(|(who, _)| !group.contains(who));
        within_limit(
            Sought::Character,
            self.table.board()?.tokens.len() + group.len(),
            MOST_TOKENS,
        )?;
        let around = self.table.board()?.around(first);
        for (index, &who) in group.iter().enumerate() {
            let occupant = |at: Square| {
                self.table
                    .tokens()
                    .find(|(other, square)| *square == at && !other.is(Condition::Dead))
                    .map(|(other, _)| other)
            };
            let gathered = || around.iter().copied().find(|&at| occupant(at).is_none());
            let at = squares.get(index).copied().or_else(gathered).ok_or(Refusal::NoRoute)?;
            self.table.ensure_room(who, at)?;
            if let Some(other) = occupant(at) {
                return Err(Refusal::Occupied { at, who: other.name() });
            }
            self.table.board_mut()?.put(who, at);
            self.tell(who, What::Placed { at });
        }
        Ok(())
    }

    /// Others can walk onto a hidden token's square, so once seen it may have to take the next one.
    pub(super) fn step_aside(&mut self, who: Id<Character>) -> Ruled {
        let is_free = |at| self.table.ensure_room(who, at).is_ok();
        let Some(at) = self.table.square_of(who).filter(|&at| !is_free(at)) else { return Ok(()) };
        if let Some(free) = self.table.board()?.around(at).into_iter().find(|&at| is_free(at)) {
            self.table.board_mut()?.put(who, free);
        }
        Ok(())
    }

    pub fn lift(&mut self, who: Id<Character>) -> Ruled {
        self.table.whereabouts(who)?;
        self.table.board_mut()?.tokens.retain(|(other, _)| *other != who);
        self.tell(who, What::Lifted);
        Ok(())
    }

    /// Tells who is inside an area, and returns them.
    pub fn catch(&mut self, shape: Shape, area: &[Square]) -> Vec<Id<Character>> {
        let inside = self
            .table
            .tokens()
            .filter(|(character, at)| area.contains(at) && !character.is(Condition::Dead));
        let caught: Vec<_> = inside.map(|(character, _)| character.id).collect();
        self.announce(What::Template { shape, squares: area.to_vec() });
        caught.iter().for_each(|&who| self.tell(who, What::Caught));
        caught
    }
}
