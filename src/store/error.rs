//! What can go wrong with the file.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::game::CampaignId;

// SQLite's primary result codes.
const BUSY: i32 = 5;
const LOCKED: i32 = 6;
const READ_ONLY: i32 = 8;
const IO_ERROR: i32 = 10;
const CORRUPT: i32 = 11;
const FULL: i32 = 13;
const CANNOT_OPEN: i32 = 14;
const NOT_A_DATABASE: i32 = 26;

/// Why a read or a write failed. A failed write has changed nothing.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another program has the database locked")]
    Busy,
    #[error("the disk is full")]
    Full,
    #[error("the disk refused: {0}")]
    Disk(String),
    /// Another request took the same channel or receipt first.
    #[error("a row is already there: {0}")]
    Taken(String),
    #[error("the database has given out every id for a campaign")]
    OutOfIds,
    #[error("the database is closed")]
    Closed,
    #[error("campaign {0} lacks a record that every campaign has")]
    Incomplete(CampaignId),
    #[error(transparent)]
    Other(Arc<dyn std::error::Error + Send + Sync>),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match (code(&error), &error) {
            (Some(BUSY | LOCKED), _) | (_, sqlx::Error::PoolTimedOut) => Self::Busy,
            (Some(FULL), _) => Self::Full,
            (Some(IO_ERROR | READ_ONLY | CANNOT_OPEN), _) => Self::Disk(cause(&error)),
            (_, sqlx::Error::PoolClosed) => Self::Closed,
            (_, sqlx::Error::Database(inner)) if inner.is_unique_violation() => {
                Self::Taken(cause(&error))
            }
            _ => Self::Other(Arc::new(error)),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Other(Arc::new(error))
    }
}

impl From<tokio::task::JoinError> for StoreError {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::Other(Arc::new(error))
    }
}

/// Why a database or a backup cannot be used, in one line that says what to fix.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{} is not yet in this release's format: start the bot once to upgrade it", .0.display())]
    Older(PathBuf),
    #[error("{0} is in use by another ulric: stop that one first, or choose another file")]
    InUse(PathBuf),
    #[error("{0} is locked by another program: close that program and try again")]
    Locked(PathBuf),
    #[error(
        "{path} is from a newer release (format {found}; this one reads up to {known}): upgrade ulric, or restore an older backup"
    )]
    Newer { path: PathBuf, found: i64, known: i64 },
    #[error(
        "{0} is not an ulric database: check the path, or choose a file that does not exist yet"
    )]
    Foreign(PathBuf),
    #[error("{path} is damaged ({cause}): put a good backup in its place with `ulric restore`")]
    Damaged { path: PathBuf, cause: String },
    #[error("there is no database at {0}: check the path")]
    Missing(PathBuf),
    #[error("{0} already exists: choose another name")]
    Exists(PathBuf),
    #[error("{path} cannot be brought up to this release ({cause}): run the release that wrote it")]
    Migration { path: PathBuf, cause: String },
    #[error(
        "cannot use {path} ({cause}): check the path, its permissions and the disk's free space"
    )]
    Unusable { path: PathBuf, cause: String },
}

impl OpenError {
    pub(super) fn of_sql(path: &Path, error: sqlx::Error) -> Self {
        let path = path.to_owned();
        let cause = cause(&error);
        match code(&error) {
            Some(BUSY | LOCKED) => Self::Locked(path),
            Some(CORRUPT) => Self::Damaged { path, cause },
            Some(NOT_A_DATABASE) => Self::Foreign(path),
            _ => Self::Unusable { path, cause },
        }
    }

    pub(super) fn of_io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Unusable { path: path.to_owned(), cause: error.to_string() }
    }
}

fn code(error: &sqlx::Error) -> Option<i32> {
    let extended: i32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended & 0xff)
}

fn cause(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |inner| inner.message().to_owned())
}
