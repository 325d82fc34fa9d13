//! The tactical map's geometry: squares of one metre, paths, sight and templates.

mod drawing;
mod path;
mod sight;
mod square;
mod template;

use serde::{Deserialize, Serialize};

use self::path::LastSearch;
pub use self::{
    path::Path,
    square::{Distance, Square, squares},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Terrain {
    Open,
    /// Blocks movement and sight.
    Wall,
    /// Blocks movement only.
    Obstacle,
}

/// The ground of a map, stored as rows of text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Grid {
    width: i32,
    height: i32,
    /// Row after row, from the top.
    ground: Vec<Terrain>,
    #[cfg_attr(test, schemars(skip))]
    last_search: LastSearch,
}

/// Why a map or a square was refused. Rows and columns count from 1, as people do.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum BadGrid {
    #[error("a map of {width} by {height} is not within 1 to {most} a side")]
    Size { width: i32, height: i32, most: i32 },
    #[error("the map has no squares")]
    Empty,
    #[error("unknown {character:?} in row {row}, column {column}")]
    Character { character: char, row: usize, column: usize },
    #[error("the map's rows cannot be told apart")]
    RowsUnclear,
    #[error("{text:?} is not a square")]
    Square { text: String },
    #[error("{square} is beyond the largest map, which ends at {last}")]
    Beyond { square: Square, last: Square },
    #[error("no square is named")]
    NoSquares,
}

impl Grid {
    pub const MOST_SIDE: i32 = 60;

    /// Makes a grid of open ground. Fails unless each side is from 1 to `MOST_SIDE`.
    pub fn new(width: i32, height: i32) -> Result<Self, BadGrid> {
        if ![width, height].iter().all(|side| (1..=Self::MOST_SIDE).contains(side)) {
            return Err(BadGrid::Size { width, height, most: Self::MOST_SIDE });
        }
        let ground = vec![Terrain::Open; (width * height) as usize];
        Ok(Self { width, height, ground, last_search: LastSearch::default() })
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn contains(&self, square: Square) -> bool {
        (0..self.width).contains(&square.column) && (0..self.height).contains(&square.row)
    }

    /// Returns a square's terrain. All that lies off the map is wall.
    pub fn at(&self, square: Square) -> Terrain {
        self.index(square).map_or(Terrain::Wall, |index| self.ground[index])
    }

    /// Sets a square's terrain, unless it is off the map.
    pub fn set(&mut self, square: Square, terrain: Terrain) {
        if let Some(index) = self.index(square) {
            self.ground[index] = terrain;
            self.last_search = LastSearch::default();
        }
    }

    /// Lists every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Square { column, row }))
    }

    fn index(&self, square: Square) -> Option<usize> {
        self.contains(square).then(|| (square.row * self.width + square.column) as usize)
    }
}

#[cfg(test)]
mod test_support {
    use super::*;

    pub fn at(name: &str) -> Square {
        name.parse().unwrap()
    }

    /// Writes the grid's rows, a space between them, with `*` on the marked squares.
    pub fn drawn(grid: &Grid, marked: &[Square]) -> String {
        let mut rows = Vec::from(grid.clone());
        for square in marked {
            let column = square.column as usize;
            rows[square.row as usize].replace_range(column..=column, "*");
        }
        rows.join(" ")
    }
}
