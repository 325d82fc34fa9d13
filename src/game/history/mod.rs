//! The log, taking an action back, and playing a roll again with another modifier.

mod journal;
mod replay;
mod undo;

pub use self::{
    journal::{ActionNumber, DieRoll, LogEntry, LogQuery, Story},
    replay::Replay,
    undo::{BeforeImage, Undo},
};
