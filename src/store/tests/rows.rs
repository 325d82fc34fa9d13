use super::*;
use crate::{
    game::journal::{Reader, Search},
    store::script::statement,
    view::card::File,
};

fn picture(bytes: Vec<u8>) -> Effect {
    Effect::KeepPicture(File { name: "ford".to_owned(), bytes })
}

#[tokio::test]
async fn a_campaign_and_its_lookups_come_back_after_a_restart() {
    let mut bench = Bench::new().await;
    let before = bench.found("main").await.unwrap();
    let mut table = before.clone();
    table.venue_mut().channels = vec!["tavern".to_owned()];
    let changes = table.changes_since(Some(&before));
    bench.store.commit(Commit { changes, receipt: Some(9), ..nothing(&table) }).await.unwrap();
    for _ in 0..2 {
        let store = &bench.store;
        assert_eq!(store.table(table.id).await.unwrap().as_ref(), Some(&table));
        assert_eq!(["main", "tavern"].map(|it| store.campaign_in(it)), [None, Some(table.id)]);
        assert_eq!(store.campaigns_of("user-7").await.unwrap(), [table.id]);
        for (receipt, kept) in [(8, false), (9, true), (10, false)] {
            assert_eq!(store.has_receipt(receipt).await.unwrap(), kept);
        }
        bench.restart().await;
    }
}

#[tokio::test]
async fn a_script_that_fails_leaves_nothing_and_spares_those_that_share_its_commit() {
    let bench = Bench::new().await;
    let (first, second, other) =
        tokio::join!(bench.found("main"), bench.found("main"), bench.found("tavern"));
    assert!(matches!(second, Err(StoreError::Taken(_))), "{second:?}");
    assert_eq!(
        bench.store.campaigns_of("user-7").await.unwrap(),
        [first.unwrap().id, other.unwrap().id]
    );
}

#[tokio::test]
async fn a_deleted_campaigns_id_is_never_given_again() {
    let mut bench = Bench::new().await;
    let old = bench.found("main").await.unwrap();
    bench.apply(&old, Effect::Delete).await.unwrap();
    assert_eq!(bench.store.campaign_in("main"), None);
    bench.restart().await;
    assert!(bench.found("main").await.unwrap().id > old.id);
}

#[tokio::test]
async fn a_full_disk_is_named_and_writing_goes_on_once_there_is_room() {
    let bench = Bench::new().await;
    let table = bench.found("main").await.unwrap();
    let limit = |pragma| bench.store.writer.write(statement!(pragma).into());
    limit("PRAGMA max_page_count = 1").await.unwrap();
    let refused = bench.apply(&table, picture(vec![7; 100_000])).await;
    assert!(matches!(refused, Err(StoreError::Full)), "{refused:?}");
    assert_eq!(bench.store.pictures(table.id, None).await.unwrap(), []);
    limit("PRAGMA max_page_count = 100000").await.unwrap();
    bench.apply(&table, picture(vec![7; 100_000])).await.unwrap();
    assert_eq!(bench.store.pictures(table.id, Some("ford")).await.unwrap().len(), 1);
}

#[tokio::test]
async fn only_the_newest_receipts_are_kept() {
    let bench = Bench::new().await;
    let table = bench.found("main").await.unwrap();
    let fill = statement!(
        "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 50010)
         INSERT INTO receipts SELECT id FROM n"
    );
    bench.store.writer.write(fill.into()).await.unwrap();
    bench.store.commit(Commit { receipt: Some(60_000), ..nothing(&table) }).await.unwrap();
    assert!(!bench.store.has_receipt(10).await.unwrap());
    assert!(bench.store.has_receipt(11).await.unwrap());
}

#[tokio::test]
async fn a_search_finds_its_own_campaigns_entries_newest_first() {
    let bench = Bench::new().await;
    let (table, other) = (bench.found("main").await.unwrap(), bench.found("inn").await.unwrap());
    let numbers = [Number::Open(1), Number::Secret(1), Number::Open(2), Number::Open(3)];
    let log: Vec<_> = (1..).zip(numbers).map(|(place, it)| entry(place, it, place % 2)).collect();
    bench.apply(&table, Effect::Restore(log.clone())).await.unwrap();
    bench.apply(&other, Effect::Restore(log)).await.unwrap();
    bench.apply(&table, Effect::Void(3)).await.unwrap();

    let all = Search::default;
    for (search, places) in [
        (all(), vec![4, 3, 2, 1]),
        (Search { skip: 1, limit: Some(2), ..all() }, vec![3, 2]),
        (Search { character: Some(1), ..all() }, vec![]),
        (Search { reader: Reader::Public, ..all() }, vec![4, 3, 1]),
        (Search { reader: Reader::Player(Id::new(0)), ..all() }, vec![4, 3, 1]),
        (Search { secret_only: true, ..all() }, vec![2]),
        (Search { undoable: true, ..all() }, vec![4, 2, 1]),
    ] {
        let found = bench.store.entries(table.id, &search).await.unwrap();
        assert_eq!(found.iter().map(|it| it.place).collect::<Vec<_>>(), places, "{search:?}");
        assert!(found.iter().all(|it| it.void == (it.place == 3)));
        assert!(found.iter().all(|it| it.undo.is_some() == search.undoable));
    }
}

#[tokio::test]
async fn an_interrupted_erasure_already_stops_undo_and_is_finished_after_a_restart() {
    let mut bench = Bench::new().await;
    let table = bench.found("main").await.unwrap();
    let log = (1..=450).map(|place| entry(place, Number::Open(place), place % 2 + 1)).collect();
    bench.apply(&table, Effect::Restore(log)).await.unwrap();
    bench.apply(&table, Effect::Forget(Id::new(1))).await.unwrap();
    bench.apply(&table, Effect::Restore(vec![entry(451, Number::Open(451), 2)])).await.unwrap();
    bench.restart().await;

    let found = async |search| bench.store.entries(table.id, &search).await.unwrap();
    let undoable = async || found(Search { undoable: true, ..Search::default() }).await.len();
    let by = async |member| {
        found(Search::default()).await.iter().filter(|it| it.by == Some(Id::new(member))).count()
    };
    assert_eq!((undoable().await, by(1).await), (1, 225));
    assert_eq!(bench.store.campaigns_being_erased().await.unwrap(), [table.id]);
    bench.store.finish_erasing(table.id).await.unwrap();
    assert_eq!((undoable().await, by(1).await, by(2).await), (1, 0, 226));
    assert!(bench.store.campaigns_being_erased().await.unwrap().is_empty());
}

#[tokio::test]
async fn a_large_file_is_wiped_in_place_and_rebuilt_later() {
    let mut bench = Bench::new().await;
    let table = bench.found("main").await.unwrap();
    bench.apply(&table, picture(b"secret ford ".repeat(3_000_000))).await.unwrap();
    bench.apply(&table, Effect::Delete).await.unwrap();
    bench.store.finish_erasing(table.id).await.unwrap();

    let bytes = std::fs::read(&bench.path).unwrap();
    assert!(bytes.len() > 32 << 20);
    assert!(!String::from_utf8_lossy(&bytes).contains("secret ford"));
    bench.restart().await;
    bench.store.rebuild().await;
    assert!(bench.path.metadata().unwrap().len() < 1 << 20);
}

#[tokio::test]
async fn what_is_erased_is_in_none_of_the_files_while_the_game_still_runs() {
    let bench = Bench::new().await;
    let on_disk = |text: &str| {
        let mut files = std::fs::read_dir(bench.path.parent().unwrap()).unwrap().flatten();
        files.any(|file| {
            String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).contains(text)
        })
    };
    let before = bench.found("old-ford").await.unwrap();
    bench.apply(&before, picture(b"secret ford ".repeat(999))).await.unwrap();
    bench.store.delivered(bench.post(&before, &Card::titled("Ottokar climbs")).await);
    bench.post(&before, &Card::titled("Rain falls")).await;
    let (personal, shared) =
        (["user-7", "Ottokar"], ["old-ford", "Saga", "secret ford", "Rain falls"]);
    assert_eq!(personal.map(on_disk), [true; 2]);

    let (mut table, member) = (before.clone(), before.member("user-7").unwrap().id);
    table.members.take(member);
    let (changes, effects) = (table.changes_since(Some(&before)), vec![Effect::Forget(member)]);
    bench.store.commit(Commit { changes, effects, ..nothing(&table) }).await.unwrap();
    bench.store.finish_erasing(table.id).await.unwrap();
    assert_eq!((personal.map(on_disk), shared.map(on_disk)), ([false; 2], [true; 4]));

    bench.apply(&table, Effect::Delete).await.unwrap();
    bench.store.finish_erasing(table.id).await.unwrap();
    assert_eq!(shared.map(on_disk), [false; 4]);
}
