//! A Discord bot for playing Warhammer Fantasy Roleplay 2nd edition by post.
//!
//! The library is the `ulric` binary's inside: [`run`] is its `main`, and a [`Session`] plays the
//! lines of `ulric play --json` in the caller's own process.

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
mod typed;
mod view;

pub use self::{cli::run, terminal::Session};

/// What the targets in `.fuzz/` call.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::{
        commands::{exchange::*, open_buttons, run, tick},
        game::{Table, journal::Entry},
        language::Language,
        rules::{Dice, expression::Expression},
        sheet::{check, read, to_json, to_text},
        view::card::File,
    };
}
