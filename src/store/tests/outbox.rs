use jiff::SignedDuration;

use super::*;
use crate::store::{Parked, examine};

impl Bench {
    async fn due(&self, now: Timestamp) -> Vec<ParcelId> {
        self.store.parcels(now).await.unwrap().0.iter().map(|parcel| parcel.id).collect()
    }
}

#[tokio::test]
async fn a_parcel_is_held_until_its_reply_fails_or_the_process_ends() {
    let mut bench = Bench::new().await;
    let (table, card) = (bench.found("main").await.unwrap(), Card::titled("Hit"));
    let lost = bench.post(&table, &card).await;
    let failed = bench.post(&table, &card).await;
    let shown = bench.post(&table, &card).await;
    assert_eq!(bench.due(NOW).await, []);
    bench.store.release(failed);
    bench.store.delivered(shown);
    assert_eq!(bench.due(NOW).await, [failed]);

    bench.restart().await;
    assert_eq!(bench.due(NOW).await, [lost, failed]);
    assert_eq!(bench.store.parcels(NOW).await.unwrap().0[0].card, card);
    assert!(bench.post(&table, &card).await > shown);
}

#[tokio::test]
async fn a_delivered_parcel_leaves_the_file_even_if_nothing_else_is_written() {
    let bench = Bench::new().await;
    let table = bench.found("main").await.unwrap();
    bench.store.delivered(bench.post(&table, &Card::titled("Hit")).await);
    let emptied = async { while examine(&bench.path).await.unwrap().waiting > 0 {} };
    tokio::time::timeout(std::time::Duration::from_secs(30), emptied).await.unwrap();
}

#[tokio::test]
async fn a_retry_waits_for_its_time_but_not_for_a_clock_that_has_jumped_back() {
    let bench = Bench::new().await;
    let table = bench.found("main").await.unwrap();
    let parcel = bench.post(&table, &Card::titled("Hit")).await;
    let later = NOW + SignedDuration::from_mins(5);
    bench.store.retry_later(parcel, later).await.unwrap();
    assert_eq!(bench.due(NOW).await, []);
    assert_eq!(bench.store.parcels(later).await.unwrap().0[0].attempts, 1);
    assert_eq!(bench.due(NOW - SignedDuration::from_hours(24 * 365)).await, [parcel]);
}

#[tokio::test]
async fn a_parked_parcel_is_kept_untried_until_its_channel_is_mended() {
    let mut bench = Bench::new().await;
    let table = bench.found("main").await.unwrap();
    let parcel = bench.post(&table, &Card::titled("Hit")).await;
    bench.store.park(parcel, "no access").await.unwrap();
    bench.restart().await;
    bench.store.unpark(table.id, "tavern", "rejected").await.unwrap();
    assert_eq!(bench.due(NOW).await, []);
    let parked = Parked { channel: "main".to_owned(), reason: "no access".to_owned(), cards: 1 };
    assert_eq!(bench.store.parked(table.id).await.unwrap(), [parked]);
    bench.store.unpark(table.id, "main", "").await.unwrap();
    assert_eq!(bench.due(NOW).await, [parcel]);
}

#[tokio::test]
async fn forgetting_someone_keeps_other_peoples_results() {
    let mut bench = Bench::new().await;
    let before = bench.found("main").await.unwrap();
    let member = before.member("user-7").unwrap().id;
    let own = entry(1, Number::Open(1), member.0);
    let narration = Card::titled("I climb");
    let cards = vec![("main", &narration)];
    bench.store.commit(Commit { entry: Some(&own), cards, ..nothing(&before) }).await.unwrap();
    bench.post(&before, &Card::titled("The game waits for Ottokar")).await;
    let result = Card { number: Some("#2".into()), ..Card::titled("Ottokara hits") };
    bench.post(&before, &result).await;
    let mentions = vec!["user-7".to_owned(), "user-8".to_owned()];
    bench.post(&before, &Card { mentions, ..Card::titled("Your turn") }).await;

    let mut table = before.clone();
    table.members.take(member);
    let (changes, effects) = (table.changes_since(Some(&before)), vec![Effect::Forget(member)]);
    bench.store.commit(Commit { changes, effects, ..nothing(&table) }).await.unwrap();
    bench.restart().await;
    let cards: Vec<_> =
        bench.store.parcels(NOW).await.unwrap().0.into_iter().map(|it| it.card).collect();
    assert_eq!(
        cards,
        [result, Card { mentions: vec!["user-8".to_owned()], ..Card::titled("Your turn") }]
    );
    assert!(bench.store.campaigns_of("user-7").await.unwrap().is_empty());
}
