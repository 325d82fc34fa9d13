//! What differs between one kind of list and another.

use crate::sheet::read::{item, lexeme::Lexemes, lookup::Index};

#[derive(Clone, Copy)]
pub struct Style {
    /// The names that its items may have.
    pub names: &'static Index,
    /// Says whether a part of the list only adds to the item before it: `+10`, `1d10+3`.
    pub is_detail: fn(&str) -> bool,
}

impl Style {
    pub(super) fn is_name(self, text: &str) -> bool {
        self.names.find(text).is_some()
    }

    pub(super) fn starts_with_name(self, text: &str) -> bool {
        self.names.starting_at(&Lexemes::new(item::trim(text)), 0).is_some()
    }
}
