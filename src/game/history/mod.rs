//! The log, taking an action back, correcting its words, and playing a roll again with another modifier.

mod log;
mod packed;
mod replay;
mod reword;
mod undo;

pub use self::{
    log::{ActionNumber, DieRoll, LogEntry, LogQuery, Story},
    packed::PackedLog,
    replay::Replay,
    undo::{BeforeImage, Undo},
};
