//! Opening, refusing, backing up and restoring the file.

use std::{fs, path::Path};

use jiff::SignedDuration;
use sqlx::{ConnectOptions, Connection, migrate::Migrator, sqlite::SqliteConnectOptions};

use super::*;
use crate::store::{OpenError, backup, examine, file, restore};

/// Runs SQL as another program would.
pub async fn run_external_sql(path: &Path, sql: &'static str) {
    let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
    let mut connection = options.connect().await.unwrap();
    sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

async fn refusal(path: &Path) -> OpenError {
    let before = fs::read(path).unwrap();
    let error = Store::open(path).await.err().unwrap();
    assert!(fs::read(path).unwrap() == before, "the file was changed");
    assert_eq!(error.to_string().lines().count(), 1);
    error
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test]
async fn a_file_in_use_is_refused_under_any_name() {
    let fixture = Fixture::new().await;
    assert!(matches!(refusal(&fixture.path).await, OpenError::InUse(_)));
    #[cfg(unix)]
    {
        let link = fixture.folder.path().join("link.db");
        std::os::unix::fs::symlink(&fixture.path, &link).unwrap();
        assert!(matches!(refusal(&link).await, OpenError::InUse(_)));
    }
}

#[tokio::test]
async fn a_newer_foreign_or_damaged_file_is_refused_untouched() {
    let fixture = Fixture::new().await;
    fixture.create_campaign("main").await.unwrap();
    fixture.store.close().await;
    let sound = fs::read(&fixture.path).unwrap();
    let other = |name| fixture.folder.path().join(name);

    run_external_sql(&fixture.path, "UPDATE _sqlx_migrations SET version = version + 9000").await;
    assert!(matches!(refusal(&fixture.path).await, OpenError::Newer { .. }));
    run_external_sql(&other("shop.db"), "CREATE TABLE orders (id)").await;
    assert!(matches!(refusal(&other("shop.db")).await, OpenError::Foreign(_)));
    for (name, text) in [("notes.txt", "Remember the rope.\n".repeat(99)), ("tiny.txt", "x".into())]
    {
        fs::write(other(name), text).unwrap();
        assert!(matches!(refusal(&other(name)).await, OpenError::Foreign(_)));
    }
    fs::write(other("cut.db"), &sound[..sound.len() / 2]).unwrap();
    assert!(matches!(refusal(&other("cut.db")).await, OpenError::Damaged { .. }));
    let mut torn = sound.clone();
    torn[sound.len() - 8192..].fill(0xAA);
    fs::write(other("torn.db"), torn).unwrap();
    assert!(matches!(refusal(&other("torn.db")).await, OpenError::Damaged { .. }));
}

#[tokio::test]
async fn a_migration_is_preceded_by_a_backup_and_a_plain_start_is_not() {
    let mut fixture = Fixture::new().await;
    fixture.create_campaign("main").await.unwrap();
    fixture.restart().await;
    fixture.store.close().await;
    let folder = fixture.path.parent().unwrap();
    assert_eq!(names(folder), ["game.db", "game.db.lock"]);

    let next = fixture.folder.path().join("migrations");
    fs::create_dir(&next).unwrap();
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
    for name in names(&released) {
        fs::copy(released.join(&name), next.join(&name)).unwrap();
    }
    fs::write(next.join("9000_blunder.sql"), "DELETE FROM campaigns").unwrap();
    let migrations = Migrator::new(next.as_path()).await.unwrap();
    drop(file::open_with(&fixture.path, &migrations).await.unwrap());
    let copy = names(folder).into_iter().find(|name| name.contains("format")).unwrap();
    assert_eq!(examine(&folder.join(copy)).await.unwrap().campaigns, 1);
}

#[tokio::test]
async fn a_backup_of_a_running_game_is_restored_and_the_replaced_file_kept() {
    let mut fixture = Fixture::new().await;
    let first = fixture.create_campaign("main").await.unwrap();
    let copy = backup(&fixture.path, fixture.folder.path()).await.unwrap();
    assert!(matches!(backup(&fixture.path, &copy).await, Err(OpenError::Exists(_))));
    fixture.create_campaign("tavern").await.unwrap();
    assert!(matches!(restore(&copy, &fixture.path).await, Err(OpenError::InUse(_))));

    fixture.store.close().await;
    let kept = restore(&copy, &fixture.path).await.unwrap().unwrap();
    assert_eq!(examine(&kept).await.unwrap().campaigns, 2);
    fixture.restart().await;
    assert_eq!(fixture.store.reader.campaign(first.id).await.unwrap(), Some(first));
    assert_eq!(fixture.store.campaign_id_in("tavern"), None);
}

#[tokio::test]
async fn a_bad_backup_replaces_nothing() {
    let fixture = Fixture::new().await;
    fixture.create_campaign("main").await.unwrap();
    fixture.store.close().await;
    let sound = fs::read(&fixture.path).unwrap();
    let bad = fixture.folder.path().join("bad.db");
    assert!(matches!(restore(&bad, &fixture.path).await, Err(OpenError::Missing(_))));
    for bytes in [&[], b"not a database at all".as_slice(), &sound[..sound.len() / 2]] {
        fs::write(&bad, bytes).unwrap();
        let error = restore(&bad, &fixture.path).await.unwrap_err().to_string();
        assert!(error.contains("bad.db"), "{error}");
        assert!(fs::read(&fixture.path).unwrap() == sound);
        assert_eq!(names(fixture.path.parent().unwrap()), ["game.db", "game.db.lock"]);
    }
}

#[tokio::test]
async fn daily_backups_rotate_and_leave_other_files_alone() {
    let fixture = Fixture::new().await;
    let folder = fixture.folder.path().join("backups");
    let on = |day: i64| {
        fixture.store.back_up_daily(&folder, 2, NOW + SignedDuration::from_hours(24 * day))
    };
    assert!(on(0).await.unwrap().is_some());
    assert!(on(0).await.unwrap().is_none());
    fs::write(folder.join("game-daily-mine.db"), "").unwrap();
    for day in [3650, 1, 2] {
        on(day).await.unwrap();
    }
    assert_eq!(
        names(&folder),
        ["game-daily-2030-03-18.db", "game-daily-2030-03-19.db", "game-daily-mine.db"]
    );
}
