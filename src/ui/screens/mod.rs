//! The cards that show how things stand, as against what has just happened.

pub mod career;
mod chronicle;
mod group_test;
pub mod import;
pub mod log;
mod odds;
mod overview;
mod plans;
pub mod settings;
mod sheet;
pub mod sheet_lines;
mod status;
mod tracker;
pub mod welcome;
