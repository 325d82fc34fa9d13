//! What people send and what they see, before Discord or a terminal gives it a look.
//!
//! Everything here only reads the game. A `View` shows it to one viewer, in one language.

pub mod announcements;
pub mod buttons;
pub mod card;
pub mod json;
pub mod map;
mod map_view;
pub mod request;
pub mod route;
pub mod screens;
mod story;
pub mod texts;
pub mod view;
mod working;
