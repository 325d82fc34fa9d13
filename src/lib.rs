//! A Discord bot for playing Warhammer Fantasy Roleplay 2nd edition by post.

mod cli;
pub mod commands;
mod config;
mod discord;
pub mod engine;
pub mod game;
pub mod language;
pub mod rules;
pub mod sheet;
mod store;
pub mod terminal;
pub mod typed;
pub mod view;

pub use self::cli::run;
