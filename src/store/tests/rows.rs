//! Commits, lookups, the log and erasure.

use super::*;
use crate::{
    game::{LogQuery, Viewer},
    store::script::statement,
};

fn picture(bytes: Vec<u8>) -> StoreOp {
    StoreOp::KeepPicture { name: "ford".to_owned(), bytes }
}

#[tokio::test]
async fn a_campaign_and_its_lookups_come_back_after_a_restart() {
    let mut fixture = Fixture::new().await;
    let before = fixture.create_campaign("main").await.unwrap();
    let mut campaign = before.clone();
    campaign.channels = Channels::only("s", "tavern", "tavern").into();
    let changes = campaign.changes_since(Some(&before));
    fixture
        .store
        .commit(Commit { changes, receipt: Some(9), ..empty_commit(&campaign) })
        .await
        .unwrap();
    for _ in 0..2 {
        let store = &fixture.store;
        assert_eq!(store.reader.campaign(campaign.id).await.unwrap().as_ref(), Some(&campaign));
        assert_eq!(
            ["main", "tavern"].map(|it| store.campaign_id_in(it)),
            [None, Some(campaign.id)]
        );
        assert_eq!(store.campaigns_of("user-7").await.unwrap(), [campaign.id]);
        for (receipt, kept) in [(8, false), (9, true), (10, false)] {
            assert_eq!(store.has_receipt(receipt).await.unwrap(), kept);
        }
        fixture.restart().await;
    }
}

#[tokio::test]
async fn a_script_that_fails_leaves_nothing_and_spares_those_that_share_its_commit() {
    let fixture = Fixture::new().await;
    let (first, second, other) = tokio::join!(
        fixture.create_campaign("main"),
        fixture.create_campaign("main"),
        fixture.create_campaign("tavern")
    );
    assert!(matches!(second, Err(StoreError::Taken(_))), "{second:?}");
    assert_eq!(
        fixture.store.campaigns_of("user-7").await.unwrap(),
        [first.unwrap().id, other.unwrap().id]
    );
}

#[tokio::test]
async fn a_deleted_campaigns_id_is_never_given_again() {
    let mut fixture = Fixture::new().await;
    let old = fixture.create_campaign("main").await.unwrap();
    fixture.apply(&old, StoreOp::DeleteCampaign).await.unwrap();
    assert_eq!(fixture.store.campaign_id_in("main"), None);
    fixture.restart().await;
    assert!(fixture.create_campaign("main").await.unwrap().id > old.id);
}

#[tokio::test]
async fn a_full_disk_is_named_and_writing_goes_on_once_there_is_room() {
    let fixture = Fixture::new().await;
    let campaign = fixture.create_campaign("main").await.unwrap();
    let limit = |pragma| fixture.store.writer.write(statement!(pragma).into());
    limit("PRAGMA max_page_count = 1").await.unwrap();
    let refused = fixture.apply(&campaign, picture(vec![7; 100_000])).await;
    assert!(matches!(refused, Err(StoreError::Full)), "{refused:?}");
    assert_eq!(fixture.store.reader.pictures(campaign.id, None).await.unwrap(), []);
    limit("PRAGMA max_page_count = 100000").await.unwrap();
    fixture.apply(&campaign, picture(vec![7; 100_000])).await.unwrap();
    assert_eq!(fixture.store.reader.pictures(campaign.id, Some("ford")).await.unwrap().len(), 1);
}

#[tokio::test]
async fn only_the_newest_receipts_are_kept() {
    let fixture = Fixture::new().await;
    let campaign = fixture.create_campaign("main").await.unwrap();
    let fill = statement!(
        "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 50010)
         INSERT INTO receipts SELECT id FROM n"
    );
    fixture.store.writer.write(fill.into()).await.unwrap();
    fixture
        .store
        .commit(Commit { receipt: Some(60_000), ..empty_commit(&campaign) })
        .await
        .unwrap();
    assert!(!fixture.store.has_receipt(10).await.unwrap());
    assert!(fixture.store.has_receipt(11).await.unwrap());
}

#[tokio::test]
async fn a_search_finds_its_own_campaigns_entries_newest_first() {
    let fixture = Fixture::new().await;
    let campaign = fixture.create_campaign("main").await.unwrap();
    let other = fixture.create_campaign("inn").await.unwrap();
    let numbers = [
        ActionNumber::Open(1),
        ActionNumber::Secret(1),
        ActionNumber::Open(2),
        ActionNumber::Open(3),
    ];
    let log: Vec<_> = (1..).zip(numbers).map(|(place, it)| entry(place, it, place % 2)).collect();
    fixture.log(&campaign, &log).await;
    fixture.log(&other, &log).await;
    fixture.apply(&campaign, StoreOp::VoidEntry(3)).await.unwrap();

    let all = LogQuery::default;
    for (query, places) in [
        (all(), vec![4, 3, 2, 1]),
        (LogQuery { skip: 1, limit: Some(2), ..all() }, vec![3, 2]),
        (LogQuery { character: Some(Id::new(1)), ..all() }, vec![]),
        (LogQuery { viewer: Viewer::Public, ..all() }, vec![4, 3, 1]),
        (LogQuery { viewer: Viewer::Player(Id::new(0)), ..all() }, vec![4, 3, 1]),
        (LogQuery { secret_only: true, ..all() }, vec![2]),
        (LogQuery { undoable: true, ..all() }, vec![4, 2, 1]),
    ] {
        let found = fixture.store.reader.entries(campaign.id, &query).await.unwrap();
        assert_eq!(found.iter().map(|it| it.place).collect::<Vec<_>>(), places, "{query:?}");
        assert!(found.iter().all(|it| it.void == (it.place == 3)));
        assert!(found.iter().all(|it| it.undo.is_some() == query.undoable));
    }
}

#[tokio::test]
async fn an_interrupted_erasure_already_stops_undo_and_is_finished_after_a_restart() {
    let mut fixture = Fixture::new().await;
    let campaign = fixture.create_campaign("main").await.unwrap();
    let log: Vec<_> =
        (1..=450).map(|place| entry(place, ActionNumber::Open(place), place % 2 + 1)).collect();
    fixture.log(&campaign, &log).await;
    fixture.apply(&campaign, StoreOp::Forget(Id::new(1))).await.unwrap();
    fixture.log(&campaign, &[entry(451, ActionNumber::Open(451), 2)]).await;
    fixture.restart().await;

    let found = async |query| fixture.store.reader.entries(campaign.id, &query).await.unwrap();
    let undoable = async || found(LogQuery { undoable: true, ..LogQuery::default() }).await.len();
    let by = async |member| {
        found(LogQuery::default()).await.iter().filter(|it| it.by == Some(Id::new(member))).count()
    };
    assert_eq!((undoable().await, by(1).await), (1, 225));
    assert_eq!(fixture.store.campaigns_being_erased().await.unwrap(), [campaign.id]);
    fixture.store.finish_erasing(campaign.id).await.unwrap();
    assert_eq!((undoable().await, by(1).await, by(2).await), (1, 0, 226));
    assert!(fixture.store.campaigns_being_erased().await.unwrap().is_empty());
}

#[tokio::test]
async fn only_the_last_entries_keep_what_undoes_them_and_undo_never_skips_a_gap() {
    let fixture = Fixture::new().await;
    let campaign = fixture.create_campaign("main").await.unwrap();
    let log: Vec<_> = (1..=720).map(|place| entry(place, ActionNumber::Open(place), 1)).collect();
    fixture.log(&campaign, &log).await;
    let kept = sqlx::query_scalar("SELECT count(undo) FROM entries");
    assert_eq!(kept.fetch_one(&fixture.store.reader.0).await.ok(), Some(520));

    // As an earlier release would have left it.
    let old = super::super::script::statement!(
        "UPDATE entries SET undo = '{\"before\": []}' WHERE place < 9"
    );
    fixture.store.writer.write(old.into()).await.unwrap();
    let query = LogQuery { undoable: true, ..LogQuery::default() };
    let found = fixture.store.reader.entries(campaign.id, &query).await.unwrap();
    assert!(found.iter().map(|it| it.place).eq((221..=720).rev()));
}

#[tokio::test]
async fn an_import_that_is_never_committed_is_swept_away() {
    let mut fixture = Fixture::new().await;
    let mut log = crate::game::PackedLog::default();
    (1..=3000).for_each(|place| log.append(&entry(place, ActionNumber::Open(place), 1)));
    let id = fixture.store.new_campaign_id();
    fixture.store.stage_import(id, &log, vec![("1".into(), vec![7])]).await.unwrap();
    fixture.restart().await;
    let Fixture { store, .. } = &fixture;
    assert_eq!(store.reader.whole_log(id, &LogQuery::default()).await.unwrap(), log);
    assert!(store.new_campaign_id() > id);

    assert_eq!(store.campaigns_being_erased().await.unwrap(), [id]);
    store.finish_erasing(id).await.unwrap();
    assert_eq!(store.reader.whole_log(id, &LogQuery::default()).await.unwrap().count(), 0);
    assert!(store.reader.pictures(id, None).await.unwrap().is_empty());
}

#[tokio::test]
async fn a_large_file_is_wiped_in_place_and_rebuilt_later() {
    let mut fixture = Fixture::new().await;
    let campaign = fixture.create_campaign("main").await.unwrap();
    fixture.apply(&campaign, picture(b"secret ford ".repeat(3_000_000))).await.unwrap();
    fixture.apply(&campaign, StoreOp::DeleteCampaign).await.unwrap();
    fixture.store.finish_erasing(campaign.id).await.unwrap();

    let bytes = std::fs::read(&fixture.path).unwrap();
    assert!(bytes.len() > 32 << 20);
    assert!(!String::from_utf8_lossy(&bytes).contains("secret ford"));
    fixture.restart().await;
    fixture.store.rebuild().await;
    assert!(fixture.path.metadata().unwrap().len() < 1 << 20);
}

#[tokio::test]
async fn what_is_erased_is_in_none_of_the_files_while_the_game_still_runs() {
    let fixture = Fixture::new().await;
    let on_disk = |text: &str| {
        let mut files = std::fs::read_dir(fixture.path.parent().unwrap()).unwrap().flatten();
        files.any(|file| {
            String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).contains(text)
        })
    };
    let before = fixture.create_campaign("old-ford").await.unwrap();
    fixture.apply(&before, picture(b"secret ford ".repeat(999))).await.unwrap();
    fixture.store.delivered(fixture.post(&before, &Card::titled("Ottokar climbs")).await);
    fixture.post(&before, &Card::titled("Rain falls")).await;
    let personal = ["user-7", "Ottokar"];
    let shared = ["old-ford", "Saga", "secret ford", "Rain falls"];
    assert_eq!(personal.map(on_disk), [true; 2]);

    let campaign = without_members(&before);
    let member = before.member("user-7").unwrap().id;
    let changes = campaign.changes_since(Some(&before));
    let store_ops = vec![StoreOp::Forget(member)];
    fixture.store.commit(Commit { changes, store_ops, ..empty_commit(&campaign) }).await.unwrap();
    fixture.store.finish_erasing(campaign.id).await.unwrap();
    assert_eq!((personal.map(on_disk), shared.map(on_disk)), ([false; 2], [true; 4]));

    fixture.apply(&campaign, StoreOp::DeleteCampaign).await.unwrap();
    fixture.store.finish_erasing(campaign.id).await.unwrap();
    assert_eq!(shared.map(on_disk), [false; 4]);
}
