//! The log, taking an action back, and playing a roll again with another modifier.

mod log;
mod replay;
mod undo;

pub use self::{
    log::{ActionNumber, DieRoll, LogEntry, LogQuery, Story},
    replay::Replay,
    undo::{BeforeImage, Undo},
};
