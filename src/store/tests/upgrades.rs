//! Opening a file that an earlier release wrote.

use std::fs;

use super::{files::run_external_sql, *};
use crate::game::LogQuery;

const RELEASED: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/0.1.0-format/fight.sqlite");

fn copy_of_released(folder: &TempDir) -> PathBuf {
    let path = folder.path().join("game.db");
    fs::copy(RELEASED, &path).unwrap();
    path
}

/// Reads the campaign, and each of its entries that can be undone.
async fn contents(path: &std::path::Path) -> (Campaign, Vec<LogEntry>) {
    let store = Store::open(path).await.unwrap();
    let campaign = store.reader.campaign(1).await.unwrap().unwrap();
    let undoable =
        store.reader.entries(1, &LogQuery { undoable: true, ..LogQuery::default() }).await;
    store.close().await;
    (campaign, undoable.unwrap())
}

#[tokio::test]
async fn every_record_and_every_undo_image_is_upgraded() {
    let folder = TempDir::new().unwrap();
    let (campaign, undoable) = contents(&copy_of_released(&folder)).await;
    assert_eq!((campaign.record_count(), undoable.len()), (32, 30));
    assert!(undoable.iter().all(|entry| entry.undo.is_some()));
    let luck = |name| campaign.luck_of(campaign.character_called(name).unwrap());
    assert_eq!(["Berta", "Corvin"].map(luck), [2, 3]);
}

#[tokio::test]
async fn an_upgrade_that_fails_halfway_is_done_at_the_next_start() {
    let [clean, interrupted] = [(); 2].map(|()| TempDir::new().unwrap());
    let path = copy_of_released(&interrupted);
    let fail = "CREATE TRIGGER fail BEFORE UPDATE OF undo ON entries BEGIN SELECT RAISE(FAIL, 'stop'); END";
    run_external_sql(&path, fail).await;
    assert!(Store::open(&path).await.is_err());
    run_external_sql(&path, "DROP TRIGGER fail").await;
    assert!(contents(&path).await == contents(&copy_of_released(&clean)).await);
}
