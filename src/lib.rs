//! A Discord bot for playing Warhammer Fantasy Roleplay 2nd edition by post.
//!
//! The library is the inside of the `ulric` binary: [`run`] is its `main`, and a [`Session`] plays
//! the lines of `ulric play --json` in the caller's own process.

mod cli;
mod commands;
mod config;
mod discord;
mod engine;
mod format;
mod game;
mod language;
mod rules;
mod sheet;
mod store;
mod terminal;
mod text_input;
mod ui;

pub use self::{cli::run, terminal::Session};

/// What the targets in `.fuzz/` call.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::{
        commands::{exchange::*, run, tick},
        game::{Campaign, PackedLog, StoreOp},
        language::Language,
        rules::{Dice, catalogue::Pack, expression::Expression},
        sheet::{check, read, to_json, to_text},
        terminal::panel_keys::all_open as open_buttons,
        ui::{file::File, request::*},
    };
}
