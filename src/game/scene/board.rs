//! A map: its ground, and the tokens on it.

use serde::{Deserialize, Serialize};

use super::Scene;
use crate::{
    game::{Character, GameResult, Id, Refusal, ensure, shelf::Shelved},
    rules::grid::{Distance, Grid, Path, Square, Terrain},
};

/// Every token is on the grid, and no character has two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Board {
    id: Id<Board>,
    name: String,
    pub(super) used: BoardUse,
    grid: Grid,
    has_picture: bool,
    /// Each background has its own, so that undo can go back to an earlier one. With none, it is the map's id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture_number: Option<u32>,
    tokens: Vec<Token>,
    /// The last move that the channel saw.
    trail: Vec<Square>,
}

/// A scene has at most one map in play, and a campaign at most one in preparation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum BoardUse {
    Saved,
    InPreparation,
    InPlay(Id<Scene>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Token {
    pub who: Id<Character>,
    pub at: Square,
}

impl Shelved for Board {
    fn id(&self) -> Id<Self> {
        self.id
    }
}

impl Board {
    pub(super) fn new(id: Id<Self>, name: String, grid: Grid) -> Self {
        Self {
            id,
            name,
            used: BoardUse::Saved,
            grid,
            has_picture: false,
            picture_number: None,
            tokens: Vec::new(),
            trail: Vec::new(),
        }
    }

    pub fn id(&self) -> Id<Self> {
        self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn used(&self) -> BoardUse {
        self.used
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn trail(&self) -> &[Square] {
        &self.trail
    }

    /// Returns the name that its background is stored under, if it has one.
    pub fn picture(&self) -> Option<String> {
        self.has_picture.then(|| self.picture_number.unwrap_or(self.id.0).to_string())
    }

    pub(super) fn set_picture(&mut self, number: Option<u32>) {
        self.has_picture = number.is_some();
        self.picture_number = number;
    }

    pub fn square_of(&self, who: Id<Character>) -> Option<Square> {
        self.tokens.iter().find(|token| token.who == who).map(|token| token.at)
    }

    /// Refuses a square that is off the map.
    pub fn ensure_on(&self, at: Square) -> GameResult {
        let last = Square { column: self.grid.width() - 1, row: self.grid.height() - 1 };
        ensure(self.grid.contains(at), || Refusal::OffMap { at, last })
    }

    /// Whether its tokens and trail are on the grid. Only an import can make them otherwise.
    pub fn is_valid(&self) -> bool {
        let mut squares = self.tokens.iter().map(|token| &token.at).chain(&self.trail);
        squares.all(|&at| self.grid.contains(at))
    }

    /// Lists the floor that can be walked to from a square, nearest first.
    pub(super) fn floor_around(&self, centre: Square) -> Vec<Square> {
        let mut floor = self.grid.within(centre, Distance::metres(Grid::MOST_SIDE), &[]);
        floor.sort_by_key(|&(at, distance)| (distance, at));
        floor.into_iter().map(|(at, _)| at).collect()
    }

    /// Puts a character's token on a square. Refused if that is off the map.
    pub fn put(&mut self, who: Id<Character>, at: Square) -> GameResult {
        self.ensure_on(at)?;
        self.remove(who);
        self.tokens.push(Token { who, at });
        Ok(())
    }

    pub fn remove(&mut self, who: Id<Character>) {
        self.tokens.retain(|token| token.who != who);
    }

    /// Draws a move on the map, in place of the last.
    pub fn leave_trail(&mut self, path: &Path) {
        self.trail.clone_from(&path.squares);
    }

    pub(super) fn set_terrain(&mut self, at: Square, terrain: Terrain) {
        self.grid.set(at, terrain);
    }
}
