//! Reads a list of belongings.

use super::list::{self, Style};
use crate::sheet::read::{item, lookup};

/// Cuts a list into its items, with no bullets. Their quoted parts are still masked.
pub fn items(text: &str) -> Vec<String> {
    let style = Style { names: &lookup::EMPTY, is_detail: |text| text.starts_with('(') };
    list::items(text, style).iter().map(|written| item::trim(written).to_owned()).collect()
}
