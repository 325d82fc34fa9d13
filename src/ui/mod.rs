//! What people send and what they see, before Discord or a terminal gives it a look.
//!
//! Everything here only reads the game. A `View` shows it to one viewer, in one language.

pub mod announcements;
mod brief;
pub mod buttons;
mod calls;
pub mod card;
mod effects;
pub mod file;
pub mod json;
pub mod map;
mod map_view;
pub mod narration;
pub mod news;
pub mod panel;
mod post_request;
pub mod request;
pub mod route;
pub mod screens;
pub mod shortcut;
mod story;
pub mod texts;
mod upkeep;
pub mod view;
mod working;
