//! What is stored and exported, and how each release goes on reading what earlier ones wrote.
//!
//! The game's own types are stored as JSON. The tests here hold them to each release's schema and
//! samples. A change that is more than an addition needs a step in `upgrades.rs`.

pub mod export;
pub mod import;
mod parts;
#[cfg(test)]
pub mod tests;
mod upgrades;

pub use self::{
    parts::MOST_MIB,
    upgrades::{Document, upgrade},
};

/// The version of databases and of campaigns' exports. A file of a later one is refused.
///
/// It rises with the first change, of any kind, after a release. `migrations/` has a file for each
/// version, which is how an older release knows to leave a database alone.
pub const VERSION: u32 = 3;
