//! A sheet as JSON, with the version of its format.

use serde::{Deserialize, Serialize};

use super::{MOST_CHARACTERS, Reading, Unreadable, check, remark::excerpt};
use crate::rules::Sheet;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct File<S> {
    version: u64,
    sheet: S,
}

pub fn to_json(sheet: &Sheet) -> String {
    let text = serde_json::to_string_pretty(&File { version: VERSION, sheet });
    text.expect("a sheet is plain data") + "\n"
}

/// The JSON in a text, if it is that: bare, or in a code fence.
pub fn within(text: &str) -> Option<&str> {
    let text = text.trim().trim_matches('`');
    let text = text.strip_prefix("json").unwrap_or(text).trim();
    text.strip_prefix('[').unwrap_or(text).trim_start().starts_with('{').then_some(text)
}

/// One exported sheet, or an array of them.
pub fn read(text: &str) -> Result<Vec<Reading>, Unreadable> {
    // The version comes first, since a newer sheet may not parse.
    let versions = files::<serde::de::IgnoredAny>(text)?;
    if let Some(file) = versions.iter().find(|file| file.version > VERSION) {
        return Err(Unreadable::NewerFormat { version: file.version });
    }
    if versions.len() > MOST_CHARACTERS {
        return Err(Unreadable::TooManyCharacters { most: MOST_CHARACTERS });
    }
    let reading = |File { sheet, .. }: File<Sheet>| {
        check(&sheet).map_err(|fault| fault.of(&sheet.name))?;
        Ok(Reading { sheet, remarks: Vec::new(), links: Vec::new() })
    };
    files(text)?.into_iter().map(reading).collect()
}

fn files<'a, S: Deserialize<'a>>(text: &'a str) -> Result<Vec<File<S>>, Unreadable> {
    let files = if text.starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|file| vec![file])
    };
    files.map_err(|error| {
        let cause = error.to_string();
        Unreadable::BrokenJson {
            line: error.line(),
            cause: excerpt(cause.split(" at line").next().unwrap_or_default()),
        }
    })
}
