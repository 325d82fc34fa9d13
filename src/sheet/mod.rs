//! Reads character sheets from pastes and files, and edits, compares and exports them.
//!
//! `read` does most of the work. `limits` checks every sheet, wherever it came from, and `remark`
//! has what the user is told about one.

pub mod advances;
mod difference;
mod edit;
mod export;
mod field;
mod limits;
mod quoting;
mod read;
mod remark;
#[cfg(test)]
mod tests;

#[cfg(any(test, fuzzing))]
pub use self::read::read;
pub use self::{
    difference::{Difference, differences},
    edit::{Edit, edit},
    export::{to_json, to_text, written},
    field::{EXPERIENCE, Field},
    limits::{
        MOST_BYTES, MOST_CHARACTERS, MOST_ITEM, MOST_NAME, MOST_NOTE, MOST_UNPACKED_BYTES, check,
    },
    read::{Reading, decode, read_with, skills, split_list, talents},
    remark::{Remark, Unreadable},
};
