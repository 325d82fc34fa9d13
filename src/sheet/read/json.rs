//! Reads a sheet's JSON export.

use serde::{Deserialize, Serialize, de::IgnoredAny};

use crate::{
    rules::Sheet,
    sheet::{MOST_CHARACTERS, Unreadable, check, limits, remark::excerpt},
};

/// The version of the format that this release writes, and the newest that it reads.
pub const VERSION: u64 = 1;

/// What the JSON holds for one sheet.
#[derive(Serialize, Deserialize)]
pub struct File<S> {
    pub version: u64,
    pub sheet: S,
}

/// Says whether a trimmed text starts as an object or an array of objects does.
pub fn is_json(text: &str) -> bool {
    text.strip_prefix('[').unwrap_or(text).trim_start().starts_with('{')
}

/// Reads one exported sheet, or an array of them.
///
/// Fails if the JSON is broken or of a newer version, or if a sheet does not pass [`check`].
pub fn read(text: &str) -> Result<Vec<Sheet>, Unreadable> {
    // Read the versions first, since a newer sheet may not parse.
    let versions = parse::<IgnoredAny>(text)?;
    if let Some(file) = versions.iter().find(|file| file.version > VERSION) {
        return Err(Unreadable::NewerFormat { version: file.version });
    }
    if versions.len() > MOST_CHARACTERS {
        return Err(limits::TOO_MANY_CHARACTERS);
    }
    let sheets: Vec<Sheet> = parse(text)?.into_iter().map(|file| file.sheet).collect();
    for sheet in &sheets {
        check(sheet).map_err(|fault| fault.naming(&sheet.name))?;
    }
    Ok(sheets)
}

fn parse<'a, S: Deserialize<'a>>(text: &'a str) -> Result<Vec<File<S>>, Unreadable> {
    let files = if text.starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|file| vec![file])
    };
    files.map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line").next().unwrap_or_default();
        Unreadable::BrokenJson { line: error.line(), cause: excerpt(cause) }
    })
}
