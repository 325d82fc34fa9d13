//! Files that a line names, and files that a card carries.

use std::{
    env, fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use super::grammar::LineError;
use crate::{text_input::tidy, ui::file::File};

const QUOTES: [(char, char); 3] = [('"', '"'), ('\'', '\''), ('“', '”')];
const MOST_PATH_CHARS: usize = 300;
const MOST_NAME_CHARS: usize = 50;

/// Says whether a path starts with a quote that has not been closed yet.
pub fn has_open_quote(typed: &str) -> bool {
    let typed = typed.trim_start();
    QUOTES
        .iter()
        .any(|&(open, close)| typed.strip_prefix(open).is_some_and(|it| !it.contains(close)))
}

/// Reads a path as it is typed, or as a terminal writes it when a file is dropped on it.
fn path_of(typed: &str) -> PathBuf {
    if Path::new(typed).exists() {
        return typed.into();
    }
    let quoted =
        QUOTES.iter().find_map(|&(open, close)| typed.strip_prefix(open)?.strip_suffix(close));
    let bare = quoted.map_or_else(|| typed.replace("\\ ", " "), str::to_owned);
    match (bare.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => bare.into(),
    }
}

/// Reads the file that a line names. Fails if it is missing, no ordinary file, unreadable or over
/// `most_bytes`.
pub fn read(typed: &str, most_bytes: usize) -> Result<File, LineError> {
    let source = path_of(typed);
    let path = || tidy(&source.to_string_lossy()).chars().take(MOST_PATH_CHARS).collect();
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => LineError::NoFile { path: path() },
        _ => LineError::UnreadableFile { path: path(), cause: error.to_string() },
    };
    let large = || LineError::LargeFile { path: path(), kilobytes: most_bytes / 1024 };
    // Opening a pipe or a device could block for ever.
    let metadata = fs::metadata(&source).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(LineError::NoFile { path: path() });
    }
    if metadata.len() > most_bytes as u64 {
        return Err(large());
    }
    let mut bytes = Vec::new();
    let file = fs::File::open(&source).map_err(unreadable)?;
    file.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > most_bytes {
        return Err(large());
    }
    Ok(File { name: source.file_name().unwrap_or_default().to_string_lossy().into_owned(), bytes })
}

/// Writes a card's file, and returns its path. It goes into `folder` whatever its name says, and
/// never over another file.
pub fn write(folder: &Path, file: &File) -> io::Result<PathBuf> {
    let safe = |text: &str| -> String {
        let letters = text.chars().take(MOST_NAME_CHARS);
        letters.map(|c| if c.is_alphanumeric() { c } else { '-' }).collect()
    };
    let (stem, extension) = file.name.split_once('.').unwrap_or((&file.name, "txt"));
    let extension = extension.split('.').map(safe).collect::<Vec<_>>().join(".");
    let stem = safe(stem);
    fs::create_dir_all(folder)?;
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut copies = 1;
    while path.symlink_metadata().is_ok() {
        copies += 1;
        path = folder.join(format!("{stem}-{copies}.{extension}"));
    }
    fs::File::create_new(&path)?.write_all(&file.bytes)?;
    std::path::absolute(path)
}
