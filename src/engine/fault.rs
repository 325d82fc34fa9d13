//! Failures of a request that are not the game's refusals, and how the user is told of them.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tokio::task::JoinError;

use crate::{
    language::Language,
    store::StoreError,
    ui::{
        card::{Card, Style, Tone},
        request::{Input, Request},
        texts::say,
    },
};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("the campaign has been busy for too long")]
    LockTimeout,
    #[error("a d{sides} has no face {face}")]
    NoSuchFace { face: i32, sides: i32 },
    #[error("{0}")]
    Bug(String),
}

impl From<JoinError> for Fault {
    fn from(error: JoinError) -> Self {
        Self::Bug(error.to_string())
    }
}

impl Fault {
    /// Says whether the whole file is out of order, and not just one campaign.
    pub fn affects_every_campaign(&self) -> bool {
        use StoreError::{Busy, Closed, Disk, Full};
        matches!(self, Self::Store(Busy | Closed | Disk(_) | Full))
    }

    /// Makes the private card that reports this. But for a bad queued face, it also logs the fault
    /// under the incident code that the card shows.
    pub fn card(&self, language: Language, subject: &str) -> Card {
        let refusal = |title| Card { tone: Tone::Refusal, ..Card::titled(title) };
        let key = match self {
            Self::NoSuchFace { face, sides } => {
                return refusal(say!(language, "engine-misfit", face = face, sides = sides));
            }
            Self::Store(StoreError::Busy) => "engine-locked",
            Self::Store(StoreError::Full) => "engine-full",
            Self::Store(StoreError::Disk(_)) => "engine-disk",
            Self::Store(StoreError::Closed) => "engine-closed",
            Self::LockTimeout => "engine-crowded",
            Self::Store(_) | Self::Bug(_) => "engine-bug",
        };
        let incident = format!("{:08X}", rand::random::<u32>());
        tracing::error!(incident, subject, cause = %self, "a request failed");
        let mut card = refusal(say!(language, "engine-fault"));
        card.add(Style::Plain, say!(language, key));
        card.add(Style::Faint, say!(language, "engine-incident", code = incident));
        card
    }
}

/// Names a request for the log, without anything that the user wrote.
pub fn subject(request: &Request) -> String {
    match &request.input {
        Input::Command { path, .. } => format!("/{path}"),
        Input::SheetIn { .. } => "a message read as a sheet".to_owned(),
        // A shortcut's options may hold a name from a sheet.
        Input::Press(id) => format!("button {}", id.split('|').next().unwrap_or_default()),
        Input::Form { id, .. } => format!("form {id}"),
    }
}

/// Runs game code, and turns a panic into `Fault::Bug`. The game works on copies, so a panic leaves
/// nothing half done.
pub fn catch_panic<T>(game: impl FnOnce() -> T) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(game)).map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.downcast_ref::<&str>().copied());
        Fault::Bug(format!("panic: {}", message.unwrap_or_default()))
    })
}

/// Runs game code as `catch_panic` does, off the async threads, so that however long it takes it
/// holds up no other campaign.
pub async fn run_blocking<T: Send + 'static>(
    game: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Fault> {
    Ok(tokio::task::spawn_blocking(game).await?)
}
