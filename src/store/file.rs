//! The database file: its lock, its checks and its migrations.

use std::{
    fs::{File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::Timestamp;
use sqlx::{
    ConnectOptions, Connection, SqlSafeStr, SqliteConnection,
    migrate::{Migration, MigrationType, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use super::{
    OpenError, backup,
    owner::{hand_over, make_folder},
    upgrade,
};
use crate::format::VERSION;

/// Each version's migration. They are listed here, since `sqlx::migrate!` would have SQLite and sqlx
/// compiled a second time.
const MIGRATIONS: [(&str, &str); VERSION as usize] = [
    ("campaigns", include_str!("../../migrations/0001_campaigns.sql")),
    ("record kinds", include_str!("../../migrations/0002_record_kinds.sql")),
    ("posted messages", include_str!("../../migrations/0003_posted_messages.sql")),
];
/// Marks a file as ulric's. The first migration sets it.
const APPLICATION_ID: i64 = u32::from_be_bytes(*b"ULRC") as i64;
/// How often to try the lock, since a process that has just been stopped may take a moment to let
/// go.
const LOCK_TRIES: u32 = 10;
const LOCK_PAUSE: Duration = Duration::from_millis(50);

/// This process's right to write to the database. The system frees it if the process dies.
pub struct FileLock {
    _file: File,
}

impl FileLock {
    /// Locks a database, and makes its folder if need be. Fails with `InUse` if another holder
    /// keeps it.
    pub async fn take(database: &Path) -> Result<Self, OpenError> {
        make_folder_for(database)?;
        // A link to the file must meet the same lock.
        let real = database.canonicalize().unwrap_or_else(|_| database.to_owned());
        let path = sibling(&real, ".lock");
        let file = File::options().create(true).append(true).open(&path);
        let file = file.map_err(OpenError::of_io(database))?;
        hand_over(&path, &real);
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _file: file }),
                Err(TryLockError::WouldBlock) => tokio::time::sleep(LOCK_PAUSE).await,
                Err(TryLockError::Error(error)) => return Err(OpenError::of_io(&path)(error)),
            }
        }
        Err(OpenError::InUse(database.to_owned()))
    }
}

pub fn make_folder_for(file: &Path) -> Result<(), OpenError> {
    file.parent().map_or(Ok(()), |folder| make_folder(folder).map_err(OpenError::of_io(folder)))
}

/// Adds a suffix to a file's name: `game.db` and `-wal` make `game.db-wal`.
pub fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Makes the options that every connection shares. The path is made absolute, so that SQLite never
/// takes a name such as `:memory:` for an instruction.
fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
        .busy_timeout(Duration::from_secs(1))
        .disable_statement_logging()
}

pub fn read_options(path: &Path) -> SqliteConnectOptions {
    options(path).read_only(true).pragma("cache_size", "-512")
}

fn write_options(path: &Path) -> SqliteConnectOptions {
    options(path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("secure_delete", "ON")
        .pragma("journal_size_limit", "8388608")
        .statement_cache_capacity(64)
}

/// Locks, checks and migrates the file. Fails if it is in use, damaged, newer or not ulric's; one
/// that fails a check is never opened for writing.
pub async fn open(path: &Path) -> Result<(FileLock, SqliteConnection), OpenError> {
    open_with(path, &Migrator::with_migrations(migrations())).await
}

fn migrations() -> Vec<Migration> {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    (1..).zip(MIGRATIONS).map(migration).collect()
}

pub(super) async fn open_with(
    path: &Path,
    migrations: &Migrator,
) -> Result<(FileLock, SqliteConnection), OpenError> {
    if path.is_dir() {
        return Err(OpenError::Unusable { path: path.to_owned(), cause: "a folder".to_owned() });
    }
    let lock = FileLock::take(path).await?;
    let is_new = !path.exists();
    if !is_new {
        let mut reader = read(path).await?;
        let version = check(&mut reader, path, latest(migrations)).await;
        reader.close().await.ok();
        if let Some(version) = version?.filter(|&version| version < latest(migrations)) {
            let suffix = format!("-format-{version}-{}", backup::stamp(Timestamp::now()));
            let copy = backup::backup(path, &sibling(path, &suffix)).await?;
            tracing::info!(backup = %copy.display(), "backed up the database before migrating it");
        }
    }

    let unusable = |error| OpenError::of_sql(path, error);
    let mut connection = write_options(path).connect().await.map_err(unusable)?;
    if is_new {
        hand_over(path, path);
    }
    migrations.run_direct(None, &mut connection, false).await.map_err(|error| match error {
        sqlx::migrate::MigrateError::Execute(error) => unusable(error),
        other => OpenError::Migration { path: path.to_owned(), cause: other.to_string() },
    })?;
    upgrade::run(&mut connection).await.map_err(unusable)?;
    // The clock keeps a restored backup from repeating the runs of the file that it replaced.
    let start = sqlx::raw_sql("UPDATE file_state SET run = max(run + 1, unixepoch() / 60)");
    start.execute(&mut connection).await.map_err(unusable)?;
    // From here on the writer does its own waiting, and keeps count of it.
    sqlx::raw_sql("PRAGMA busy_timeout = 50").execute(&mut connection).await.map_err(unusable)?;
    Ok((lock, connection))
}

/// Opens a read-only connection. Fails if the file is missing or can't be opened.
pub async fn read(path: &Path) -> Result<SqliteConnection, OpenError> {
    if !path.is_file() {
        return Err(OpenError::Missing(path.to_owned()));
    }
    // SQLite would take a file of one byte for a blank database, and overwrite it.
    if path.metadata().is_ok_and(|file| file.len() == 1) {
        return Err(OpenError::Foreign(path.to_owned()));
    }
    read_options(path).connect().await.map_err(|error| OpenError::of_sql(path, error))
}

/// Fails unless the file is sound, and in this release's format.
pub async fn ensure_current(path: &Path) -> Result<(), OpenError> {
    let (mut connection, latest) = (read(path).await?, i64::from(VERSION));
    let version = check(&mut connection, path, latest).await;
    connection.close().await.ok();
    if version? == Some(latest) { Ok(()) } else { Err(OpenError::Older(path.to_owned())) }
}

fn latest(migrations: &Migrator) -> i64 {
    migrations.iter().map(|migration| migration.version).max().unwrap_or_default()
}

/// Returns a database's format, or `None` for a blank one. Fails if it is damaged, newer than
/// `known` or not ulric's.
async fn check(
    connection: &mut SqliteConnection,
    path: &Path,
    known: i64,
) -> Result<Option<i64>, OpenError> {
    let unusable = |error| OpenError::of_sql(path, error);
    let (owner, tables): (i64, i64) = sqlx::query_as(
        "SELECT application_id,
            (SELECT count(*) FROM sqlite_schema WHERE tbl_name != '_sqlx_migrations')
         FROM pragma_application_id",
    )
    .fetch_one(&mut *connection)
    .await
    .map_err(unusable)?;
    match (owner, tables) {
        (0, 0) => return Ok(None),
        (APPLICATION_ID, _) => {}
        _ => return Err(OpenError::Foreign(path.to_owned())),
    }
    let found: i64 = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations")
        .fetch_one(&mut *connection)
        .await
        .map_err(unusable)?;
    if found > known {
        return Err(OpenError::Newer { path: path.to_owned(), found, known });
    }
    verify(connection, path, "PRAGMA quick_check(1)").await?;
    Ok(Some(found))
}

async fn verify(
    connection: &mut SqliteConnection,
    path: &Path,
    pragma: &'static str,
) -> Result<(), OpenError> {
    let verdict = sqlx::query_scalar::<_, String>(pragma).fetch_one(connection).await;
    match verdict.map_err(|error| OpenError::of_sql(path, error))?.as_str() {
        "ok" => Ok(()),
        fault => Err(OpenError::Damaged { path: path.to_owned(), cause: fault.replace('\n', " ") }),
    }
}

/// What a sound database holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Examination {
    /// 0 for a blank file. One below `latest_version` is migrated at the next start.
    pub version: i64,
    pub latest_version: i64,
    pub bytes: u64,
    pub campaigns: u64,
    pub entries: u64,
    /// Undelivered cards that are still being tried.
    pub waiting: u64,
    /// Undelivered cards that wait for a GM to mend a channel.
    pub parked: u64,
}

/// Checks a database without changing it, whether or not a bot is running on it. Fails if it is
/// missing, damaged, newer or not ulric's.
pub async fn examine(path: &Path) -> Result<Examination, OpenError> {
    let mut connection = read(path).await?;
    let examination = examine_with(&mut connection, path).await;
    connection.close().await.ok();
    examination
}

async fn examine_with(
    connection: &mut SqliteConnection,
    path: &Path,
) -> Result<Examination, OpenError> {
    let latest_version = i64::from(VERSION);
    let Some(version) = check(connection, path, latest_version).await? else {
        return Ok(Examination { latest_version, ..Examination::default() });
    };
    verify(connection, path, "PRAGMA integrity_check(1)").await?;
    let (bytes, campaigns, entries, waiting, parked) = sqlx::query_as(
        "SELECT page_count * page_size,
            (SELECT count(*) FROM campaigns),
            (SELECT count(*) FROM entries),
            (SELECT count(*) FROM outbox WHERE parked IS NULL),
            (SELECT count(parked) FROM outbox)
         FROM pragma_page_count, pragma_page_size",
    )
    .fetch_one(connection)
    .await
    .map_err(|error| OpenError::of_sql(path, error))?;
    Ok(Examination { version, latest_version, bytes, campaigns, entries, waiting, parked })
}
