//! What is stored and exported, and how each later release goes on reading it.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::{Record, journal::Entry};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Export {
    pub format: String,
    pub version: u32,
    pub records: Vec<Record>,
    pub log: Vec<Entry>,
    /// Base64, by name.
    pub pictures: BTreeMap<String, String>,
}
