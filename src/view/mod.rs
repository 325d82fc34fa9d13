//! Events and state as cards, in a language; the map as a picture.

pub mod card;
pub mod import;
pub mod map;
pub mod text;
