//! Holding, retrying, parking and erasing the outbox's cards.

use jiff::SignedDuration;

use super::*;
use crate::store::{ParkedCards, examine};

impl Fixture {
    async fn due(&self, now: Timestamp) -> Vec<OutboxId> {
        self.store.due_cards(now).await.unwrap().0.iter().map(|id| id.id).collect()
    }
}

#[tokio::test]
async fn a_card_is_held_until_its_reply_fails_or_the_process_ends() {
    let mut fixture = Fixture::new().await;
    let campaign = fixture.create_campaign("main").await.unwrap();
    let card = Card::titled("Hit");
    let lost = fixture.post(&campaign, &card).await;
    let failed = fixture.post(&campaign, &card).await;
    let shown = fixture.post(&campaign, &card).await;
    assert_eq!(fixture.due(NOW).await, []);
    fixture.store.release(failed);
    fixture.store.delivered(shown);
    assert_eq!(fixture.due(NOW).await, [failed]);

    fixture.restart().await;
    assert_eq!(fixture.due(NOW).await, [lost, failed]);
    assert_eq!(fixture.store.due_cards(NOW).await.unwrap().0[0].card, card);
    assert!(fixture.post(&campaign, &card).await > shown);
}

#[tokio::test]
async fn a_delivered_card_leaves_the_file_even_if_nothing_else_is_written() {
    let fixture = Fixture::new().await;
    let campaign = fixture.create_campaign("main").await.unwrap();
    fixture.store.delivered(fixture.post(&campaign, &Card::titled("Hit")).await);
    let emptied = async { while examine(&fixture.path).await.unwrap().waiting > 0 {} };
    tokio::time::timeout(std::time::Duration::from_secs(30), emptied).await.unwrap();
}

#[tokio::test]
async fn a_retry_waits_for_its_time_but_not_for_a_clock_that_has_jumped_back() {
    let fixture = Fixture::new().await;
    let campaign = fixture.create_campaign("main").await.unwrap();
    let id = fixture.post(&campaign, &Card::titled("Hit")).await;
    let later = NOW + SignedDuration::from_mins(5);
    fixture.store.retry_later(id, later).await.unwrap();
    assert_eq!(fixture.due(NOW).await, []);
    assert_eq!(fixture.due(later).await, [id]);
    assert_eq!(fixture.due(NOW - SignedDuration::from_hours(24 * 365)).await, [id]);
}

#[tokio::test]
async fn a_parked_card_is_kept_untried_until_its_channel_is_mended() {
    let mut fixture = Fixture::new().await;
    let campaign = fixture.create_campaign("main").await.unwrap();
    let id = fixture.post(&campaign, &Card::titled("Hit")).await;
    fixture.store.park(id, "no access").await.unwrap();
    fixture.restart().await;
    fixture.store.unpark(campaign.id, "tavern", "rejected").await.unwrap();
    assert_eq!(fixture.due(NOW).await, []);
    let parked =
        ParkedCards { channel: "main".to_owned(), reason: "no access".to_owned(), cards: 1 };
    assert_eq!(fixture.store.parked(campaign.id).await.unwrap(), [parked]);
    fixture.store.unpark(campaign.id, "main", "").await.unwrap();
    assert_eq!(fixture.due(NOW).await, [id]);
}

#[tokio::test]
async fn forgetting_someone_keeps_other_peoples_results() {
    let mut fixture = Fixture::new().await;
    let before = fixture.create_campaign("main").await.unwrap();
    let member = before.member("user-7").unwrap().id;
    let own = entry(1, ActionNumber::Open(1), member.0);
    let narration = Card::titled("I climb");
    let cards = vec![("main", &narration)];
    fixture
        .store
        .commit(Commit { entry: Some(&own), cards, ..empty_commit(&before) })
        .await
        .unwrap();
    fixture.post(&before, &Card::titled("The game waits for Ottokar")).await;
    let result = Card { number: Some("#2".into()), ..Card::titled("Ottokara hits") };
    fixture.post(&before, &result).await;
    let longer_name = Card::titled("The game waits for Ottokarín");
    fixture.post(&before, &longer_name).await;
    let mentions = vec!["user-7".to_owned(), "user-8".to_owned()];
    fixture.post(&before, &Card { mentions, ..Card::titled("Your turn") }).await;

    let campaign = without_members(&before);
    let changes = campaign.changes_since(Some(&before));
    let store_ops = vec![StoreOp::Forget(member)];
    fixture.store.commit(Commit { changes, store_ops, ..empty_commit(&campaign) }).await.unwrap();
    fixture.restart().await;
    let cards: Vec<_> =
        fixture.store.due_cards(NOW).await.unwrap().0.into_iter().map(|it| it.card).collect();
    assert_eq!(
        cards,
        [
            result,
            longer_name,
            Card { mentions: vec!["user-8".to_owned()], ..Card::titled("Your turn") }
        ]
    );
    assert!(fixture.store.campaigns_of("user-7").await.unwrap().is_empty());
}
