//! A Discord bot for playing Warhammer Fantasy Roleplay 2nd edition by post.

pub mod commands;
pub mod engine;
pub mod game;
pub mod language;
pub mod rules;
pub mod sheet;
mod store;
pub mod terminal;
pub mod typed;
pub mod view;
