//! Copies of the database, and putting one back.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use sqlx::Connection;

use super::{
    OpenError, Store,
    file::{self, FileLock, examine, sibling},
    owner::hand_over,
};

/// Copies a database, even one in use, to a new file or into a folder, and returns the copy's path.
/// Fails if that file exists, the database is unsound, or the copy can't be written.
///
/// The copy gets its name only once it is whole, checked and on disk.
pub async fn backup(database: &Path, to: &Path) -> Result<PathBuf, OpenError> {
    let to = if to.is_dir() {
        to.join(format!("{}-{}.db", stem(database), stamp(Timestamp::now())))
    } else {
        to.to_owned()
    };
    if to.exists() {
        return Err(OpenError::Exists(to));
    }
    let partial = PartialCopy::copy(database, &to).await?;
    let failed = OpenError::of_io(database);
    // Syncing a large file takes seconds.
    let publish = tokio::task::spawn_blocking(move || partial.publish(&to).map(|()| to));
    publish.await.map_err(|error| failed(error.into()))?
}

/// Puts a backup in the database's place, and returns where the file that it replaced is kept.
/// Fails if the database is in use or the backup is unsound, and then replaces nothing.
pub async fn restore(backup: &Path, database: &Path) -> Result<Option<PathBuf>, OpenError> {
    let _lock = FileLock::take(database).await?;
    let database = &database.canonicalize().unwrap_or_else(|_| database.to_owned());
    let partial = PartialCopy::copy(backup, database).await?;
    let kept = set_aside(database).map_err(OpenError::of_io(database))?;
    partial.publish(database)?;
    Ok(kept)
}

/// Keeps the database under a second name, and returns it. The first name stays, so that a crash
/// never leaves it empty. The write-ahead file moves, since it would ruin any other database that
/// it was applied to.
fn set_aside(database: &Path) -> io::Result<Option<PathBuf>> {
    let stamp = stamp(Timestamp::now());
    let mut kept = sibling(database, &format!("-replaced-{stamp}"));
    while kept.exists() {
        kept = sibling(&kept, "+");
    }
    let existed = database.exists();
    if existed {
        fs::hard_link(database, &kept).or_else(|_| fs::copy(database, &kept).map(drop))?;
    }
    for suffix in ["-wal", "-shm"] {
        if sibling(database, suffix).exists() {
            fs::rename(sibling(database, suffix), sibling(&kept, suffix))?;
        }
    }
    Ok(existed.then_some(kept))
}

impl Store {
    /// Makes today's backup unless it exists, then drops all but the newest `keep` days'.
    pub async fn back_up_daily(
        &self,
        folder: &Path,
        keep: usize,
        now: Timestamp,
    ) -> Result<Option<PathBuf>, OpenError> {
        let prefix = format!("{}-daily-", stem(&self.path));
        let named = |day: Date| folder.join(format!("{prefix}{day}.db"));
        let today = TimeZone::UTC.to_datetime(now).date();
        if keep == 0 || named(today).exists() {
            return Ok(None);
        }
        let made = backup(&self.path, &named(today)).await?;

        let day_of = |entry: io::Result<fs::DirEntry>| -> Option<Date> {
            let name = entry.ok()?.file_name();
            name.to_str()?.strip_prefix(&prefix)?.strip_suffix(".db")?.parse().ok()
        };
        let listing = fs::read_dir(folder).map_err(OpenError::of_io(folder))?;
        let mut others: Vec<Date> =
            listing.filter_map(day_of).filter(|&day| day != today).collect();
        // Days in the future come from a clock that was wrong, and must not outlast real ones.
        others.sort_by_key(|&day| std::cmp::Reverse((day < today, day)));
        for day in others.into_iter().skip(keep - 1) {
            fs::remove_file(named(day)).map_err(OpenError::of_io(&named(day)))?;
        }
        Ok(Some(made))
    }
}

/// A checked copy under a temporary name, which goes away unless it is published.
struct PartialCopy(PathBuf);

impl PartialCopy {
    async fn copy(source: &Path, destination: &Path) -> Result<Self, OpenError> {
        let mut connection = file::read(source).await?;
        file::make_folder_for(destination)?;
        let path = std::path::absolute(sibling(destination, "-partial"));
        let partial = Self(path.map_err(OpenError::of_io(destination))?);
        // This empties what a crash may have left, and makes the copy as private as its source.
        File::create(&partial.0)
            .and_then(|_| fs::metadata(source))
            .and_then(|source| match source.permissions() {
                permissions if permissions.readonly() => Ok(()),
                permissions => fs::set_permissions(&partial.0, permissions),
            })
            .map_err(OpenError::of_io(destination))?;
        let copy = sqlx::query("VACUUM INTO ?").bind(partial.0.to_string_lossy().into_owned());
        let copied = copy.execute(&mut connection).await;
        connection.close().await.ok();

        let checked = match copied {
            Ok(_) => examine(&partial.0).await,
            Err(error) => Err(OpenError::of_sql(destination, error)),
        };
        match checked {
            Ok(found) if found.version > 0 => Ok(partial),
            Ok(_) => Err(OpenError::Foreign(source.to_owned())),
            // If the fault is the source's, name the source.
            Err(error) => Err(examine(source).await.err().unwrap_or(error)),
        }
    }

    /// Syncs the copy to disk, and gives it its final name and owner.
    fn publish(self, to: &Path) -> Result<(), OpenError> {
        hand_over(&self.0, to);
        File::options()
            .write(true)
            .open(&self.0)
            .and_then(|file| file.sync_all())
            .and_then(|()| fs::rename(&self.0, to))
            .map_err(OpenError::of_io(to))?;
        // Not every system can sync a folder.
        if let Some(Ok(folder)) = self.0.parent().map(File::open) {
            folder.sync_all().ok();
        }
        Ok(())
    }
}

impl Drop for PartialCopy {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

fn stem(database: &Path) -> String {
    database.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Writes a time in UTC for a file's name.
pub fn stamp(moment: Timestamp) -> String {
    moment.strftime("%Y%m%dT%H%M%SZ").to_string()
}
