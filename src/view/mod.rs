//! Events and state as cards, in a language; the map as a picture.

pub mod buttons;
pub mod card;
pub mod facts;
pub mod import;
pub mod lens;
pub mod log;
pub mod map;
mod scene;
pub mod sheet;
mod story;
pub mod text;
mod tracker;
pub mod working;
