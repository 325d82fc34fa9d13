//! The store on a real file.

mod files;
mod outbox;
mod rows;
mod upgrades;

use std::path::PathBuf;

use jiff::Timestamp;
use tempfile::TempDir;

use super::{Commit, OutboxId, Store, StoreError};
use crate::{
    game::{ActionNumber, Campaign, Channels, Id, LogEntry, Play, Record, Settings, StoreOp},
    language::Language,
    rules::{HouseRules, house::Preset},
    ui::card::Card,
};

const NOW: Timestamp = Timestamp::constant(1_900_000_000, 0);

struct Fixture {
    store: Store,
    path: PathBuf,
    folder: TempDir,
}

impl Fixture {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("new folder/game.db");
        Self { store: Store::open(&path).await.unwrap(), path, folder }
    }

    async fn restart(&mut self) {
        self.store.close().await;
        self.store = Store::open(&self.path).await.unwrap();
    }

    async fn create_campaign(&self, channel: &str) -> Result<Campaign, StoreError> {
        let mut campaign = new_campaign(channel);
        campaign.id = self.store.new_campaign_id();
        let changes = campaign.changes_since(None);
        self.store.commit(Commit { before: None, changes, ..empty_commit(&campaign) }).await?;
        Ok(campaign)
    }

    async fn apply(&self, campaign: &Campaign, op: StoreOp) -> Result<Vec<OutboxId>, StoreError> {
        self.store.commit(Commit { store_ops: vec![op], ..empty_commit(campaign) }).await
    }

    async fn log(&self, campaign: &Campaign, entries: &[LogEntry]) {
        for entry in entries {
            self.store
                .commit(Commit { entry: Some(entry), ..empty_commit(campaign) })
                .await
                .unwrap();
        }
    }

    /// Adds a card to the outbox, where it is held.
    async fn post(&self, campaign: &Campaign, card: &Card) -> OutboxId {
        let commit = Commit { cards: vec![("main", card)], ..empty_commit(campaign) };
        self.store.commit(commit).await.unwrap()[0]
    }
}

fn empty_commit(campaign: &Campaign) -> Commit<'_> {
    Commit {
        campaign,
        before: Some(campaign),
        changes: Vec::new(),
        entry: None,
        store_ops: Vec::new(),
        receipt: None,
        cards: Vec::new(),
    }
}

fn entry(place: u32, number: ActionNumber, by: u32) -> LogEntry {
    let undo = serde_json::from_str(r#"{"before": []}"#).unwrap();
    let by = Some(Id::new(by));
    LogEntry {
        day: None,
        place,
        number,
        scene: Id::default(),
        at: NOW,
        by,
        void: false,
        story: Default::default(),
        undo,
    }
}

fn new_campaign(channel: &str) -> Campaign {
    let settings =
        Settings::new("Saga".into(), Language::En, "UTC".into(), HouseRules::preset(Preset::Web));
    let campaign = Campaign::new(Channels::only("s", channel, channel), settings, NOW);
    let mut dice = |_| 1;
    let (play, _) = Play::by_user(&campaign, "user-7", "Ottokar", NOW, &mut dice);
    play.finish().campaign
}

fn without_members(campaign: &Campaign) -> Campaign {
    let mut records = campaign.records();
    records.retain(|record| !matches!(record, Record::Member(_)));
    Campaign::from_records(campaign.id, records).unwrap()
}
