//! `ulric play`: the same game in a terminal, for people and for scripts.

mod channel;
mod completion;
mod editor;
mod files;
mod grammar;
mod outcomes;
mod output;
pub mod panel_keys;
mod pipe;
mod print;
mod requester;
mod sample;
mod session;
#[cfg(test)]
mod tests;

use std::{
    env, fs,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

pub use self::{sample::cards as sample_cards, session::Session};
use crate::{engine::OpenError, language::Language};

#[derive(Clone, Debug, Default)]
pub struct PlayOptions {
    /// The file to keep the game in. With none, the game is gone when it ends.
    pub db: Option<PathBuf>,
    pub json: bool,
    /// The language of private text. With none, it is the campaign's.
    pub language: Option<Language>,
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("cannot use the terminal: {0}")]
    Io(#[from] io::Error),
    #[error("cannot use the terminal: {0}")]
    Editor(#[from] rustyline::error::ReadlineError),
    #[error("the sample campaign could not be set up: {0}")]
    Sample(String),
}

/// Plays until the input ends. Fails if the database can't be opened or the terminal can't be used.
pub async fn play(options: PlayOptions) -> Result<(), PlayError> {
    let temporary = TempFolder::new();
    let database = options.db.clone().unwrap_or_else(|| temporary.0.join("game.db"));
    let mut session = Session::open(&database).await?;
    if !options.json {
        session.make_interactive(options.language, system_language());
    }
    let played = if !options.json && io::stdin().is_terminal() {
        editor::play(&mut session, options.db.as_deref()).await
    } else {
        pipe::play(&mut session, options.json).await
    };
    session.close().await;
    match played {
        // A reader that closes the pipe early, as `head` does, is no failure.
        Err(PlayError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        played => played,
    }
}

/// Reads the host's language from the locale's environment variables.
pub fn system_language() -> Language {
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(env::var);
    Language::of_locale(&locales.find(|locale| !locale.is_empty()).unwrap_or_default())
}

/// A folder for a game that is not kept. Files that were written for the user outlive it.
struct TempFolder(PathBuf);

impl TempFolder {
    fn new() -> Self {
        Self(env::temp_dir().join(format!("ulric-{:016x}", rand::random::<u64>())))
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            fs::remove_file(entry.path()).ok();
        }
        fs::remove_dir(&self.0).ok();
    }
}

/// Names a path in the database's folder: `game.db` and `files` make `game-files`.
fn beside(database: &Path, what: &str) -> PathBuf {
    let stem = database.file_stem().unwrap_or_default().to_string_lossy();
    database.with_file_name(format!("{stem}-{what}"))
}
