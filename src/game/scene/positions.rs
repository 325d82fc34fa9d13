//! What the tokens' places mean: distance, adjacency, engagement and templates.

use super::{Board, BoardUse};
use crate::{
    game::{Campaign, Character, GameResult, Here, Id, Refusal, ensure},
    rules::{
        Condition, Shape,
        grid::{Distance, Square, Terrain},
    },
};

impl Campaign {
    /// Returns this scene's map, or the one in preparation. Refused if there is none.
    pub fn board(&self) -> GameResult<&Board> {
        self.boards.iter().find(|board| board.used == self.board_use()).ok_or(Refusal::NoMap)
    }

    pub(super) fn board_use(&self) -> BoardUse {
        match self.here {
            Here::Preparation => BoardUse::InPreparation,
            _ => BoardUse::InPlay(self.scene_id()),
        }
    }

    pub(in crate::game) fn board_mut(&mut self) -> GameResult<&mut Board> {
        self.boards.get_mut(self.board()?.id()).ok_or(Refusal::NoMap)
    }

    /// Lists the characters on the map, each with its square. One that has left the scene is not.
    pub fn tokens(&self) -> impl Iterator<Item = (&Character, Square)> {
        let tokens = self.board().into_iter().flat_map(Board::tokens);
        let placed = tokens.filter_map(|token| Some((self.characters.get(token.who)?, token.at)));
        placed.filter(|(character, _)| self.is_here(character))
    }

    /// Lists the tokens that are in others' way. A hidden one is not, or paths would give it away.
    pub fn solid_tokens(&self) -> impl Iterator<Item = (&Character, Square)> {
        self.tokens().filter(|(it, _)| !it.is_hidden() && !it.is(Condition::Dead))
    }

    pub fn square_of(&self, who: Id<Character>) -> Option<Square> {
        self.board().ok()?.square_of(who).filter(|_| self.has_here(who))
    }

    /// Returns a character's square. Refused if there is no map, or it is not on it.
    pub fn locate(&self, who: Id<Character>) -> GameResult<Square> {
        self.board()?;
        match self.square_of(who) {
            Some(at) => Ok(at),
            None => Err(Refusal::NotOnMap { who: self.character(who)?.name() }),
        }
    }

    /// Returns `None` unless both are on the map.
    pub fn distance(&self, one: Id<Character>, other: Id<Character>) -> Option<Distance> {
        Some(self.square_of(one)?.distance(self.square_of(other)?))
    }

    /// Whether two squares are within arm's reach: touching, and not across the joint of two walls.
    pub fn reaches(&self, from: Square, to: Square) -> bool {
        from == to || (from.touches(to) && self.board().is_ok_and(|it| it.grid().sees(from, to)))
    }

    /// Returns `None` unless both are on the map.
    pub fn are_adjacent(&self, one: Id<Character>, other: Id<Character>) -> Option<bool> {
        Some(self.reaches(self.square_of(one)?, self.square_of(other)?))
    }

    /// Lists the foes beside a character who are able to fight it.
    pub fn engaged_with(&self, character: &Character) -> impl Iterator<Item = &Character> {
        let square = self.square_of(character.id());
        let side = self.side_of(character);
        self.solid_tokens()
            .filter(move |(_, at)| square.is_some_and(|own| self.reaches(own, *at)))
            .map(|(other, _)| other)
            .filter(move |other| self.side_of(other) != side && other.can_defend())
    }

    /// Refuses a square that a character cannot stand on: off the map, blocked or occupied.
    pub fn ensure_room(&self, who: Id<Character>, at: Square) -> GameResult {
        let board = self.board()?;
        board.ensure_on(at)?;
        ensure(board.grid().at(at) == Terrain::Open, || Refusal::Blocked { at })?;
        match self.solid_tokens().find(|(other, square)| *square == at && other.id() != who) {
            Some((other, _)) => Err(Refusal::Occupied { at, who: other.name() }),
            None => Ok(()),
        }
    }

    /// Lists the squares of a template. A cone starts from `caster`, and is refused without one.
    pub fn template(
        &self,
        shape: Shape,
        caster: Option<Id<Character>>,
        at: Square,
    ) -> GameResult<Vec<Square>> {
        let board = self.board()?;
        board.ensure_on(at)?;
        if shape != Shape::Cone {
            return Ok(board.grid().template(shape, at, at));
        }
        let origin = self.locate(caster.ok_or(Refusal::NameOne)?)?;
        ensure(origin != at, || Refusal::ConeNeedsDirection)?;
        Ok(board.grid().template(shape, origin, at))
    }
}
