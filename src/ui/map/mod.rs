//! The tactical map as a picture, and in words for those who cannot see one.

mod canvas;
mod ground;
mod labels;
mod legend;
mod picture;
#[cfg(test)]
mod tests;
mod text;
mod token;
mod upload;

use serde::{Deserialize, Serialize};

pub use self::upload::{BadPicture, MOST_PICTURE_BYTES, accept_picture, accept_portrait};
use crate::{
    language::Language,
    rules::{
        Gender, Health,
        grid::{Grid, Square},
    },
};

/// The most pixels that the grid takes either way.
const GRID_SIDE: u32 = 960;

/// All that one picture shows. The outbox stores it, so its format is a released one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MapView {
    pub title: String,
    pub grid: Grid,
    pub tokens: Vec<TokenView>,
    pub reach: Vec<Square>,
    /// The last move, from its start to its end.
    pub trail: Vec<Square>,
    pub template: Vec<Square>,
    /// The id of the uploaded background.
    pub picture: Option<String>,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TokenView {
    pub name: String,
    pub at: Square,
    /// 0 for the players, 1 for their foes, and up to 3.
    pub side: u8,
    pub health: Health,
    /// It is this one's turn.
    pub is_up: bool,
    /// Drawn as a ghost, for the GM. A map for the players must leave the token out.
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<Gender>,
}

#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    #[error("the map's font cannot be read: {0}")]
    Font(#[from] skrifa::raw::ReadError),
    #[error("the map's picture would have no area")]
    NoArea,
    #[error("the map's background cannot be read: {0}")]
    Background(#[from] BadPicture),
    #[error("the map cannot be encoded: {0}")]
    Encoding(#[from] image::ImageError),
}
