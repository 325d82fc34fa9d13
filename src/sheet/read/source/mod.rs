//! The first stage: takes the bytes of a paste or a file, and gives rows of cells.
//!
//! A workbook has its cells already. Any other file is decoded (`encoding`), cleaned (`clean`),
//! stripped of markup (`markup`, `markdown`) and split into cells (`delimited`). A line of ordinary
//! text becomes a row with one cell.

mod bbcode;
mod clean;
mod delimited;
mod encoding;
mod html;
mod markdown;
mod markup;
mod page;
mod workbook;

pub use self::{
    clean::clean,
    encoding::decode,
    markdown::inside_fence,
    workbook::{Tab, is_zip, tabs},
};

/// The cells of one line, each trimmed.
pub type Row = Vec<String>;

/// Turns decoded text into rows of cells.
pub fn rows(text: &str) -> Vec<Row> {
    let text = markup::strip(&clean(text));
    delimited::rows(&markdown::strip(&text))
}
