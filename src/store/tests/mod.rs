//! The store on a real file.

mod files;
mod outbox;
mod rows;

use std::path::PathBuf;

use jiff::Timestamp;
use tempfile::TempDir;

use super::{Commit, OutboxId, Store, StoreError};
use crate::{
    commands::exchange::Effect,
    game::{
        Id, Progress, Settings, Table, Venue,
        journal::{Entry, Number, Story},
    },
    language::Language,
    rules::{HouseRules, house::Preset},
    view::card::Card,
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

    async fn create_campaign(&self, channel: &str) -> Result<Table, StoreError> {
        let table = Table { id: self.store.new_campaign_id(), ..new_table(channel) };
        let changes = table.changes_since(None);
        self.store.commit(Commit { before: None, changes, ..empty_commit(&table) }).await?;
        Ok(table)
    }

    async fn apply(&self, table: &Table, effect: Effect) -> Result<Vec<OutboxId>, StoreError> {
        self.store.commit(Commit { effects: vec![effect], ..empty_commit(table) }).await
    }

    /// Adds a card to the outbox, where it is held.
    async fn post(&self, table: &Table, card: &Card) -> OutboxId {
        let commit = Commit { cards: vec![("main", card)], ..empty_commit(table) };
        self.store.commit(commit).await.unwrap()[0]
    }
}

fn empty_commit(table: &Table) -> Commit<'_> {
    Commit {
        table,
        before: Some(table),
        changes: Vec::new(),
        entry: None,
        effects: Vec::new(),
        receipt: None,
        cards: Vec::new(),
    }
}

fn entry(place: u32, number: Number, by: u32) -> Entry {
    let undo = serde_json::from_str(r#"{"before": []}"#).unwrap();
    let by = Some(Id::new(by));
    Entry { place, number, at: NOW, by, void: false, story: Story::default(), undo }
}

fn new_table(channel: &str) -> Table {
    use serde_json::{from_value, json};
    let venue = Venue {
        server: "s".into(),
        channels: vec![channel.into()],
        gm_channel: None,
        home: channel.into(),
    };
    let settings = Settings {
        name: "Saga".into(),
        language: Language::En,
        timezone: "UTC".into(),
        luck_hour: 0,
        rules: HouseRules::preset(Preset::Web),
        lapse_minutes: 0,
        reminder_hours: 0,
        deadline_hours: 0,
    };
    let progress = Progress { last_id: 1, ..Progress::starting(NOW, &settings) };
    let mut table = Table::new(venue, settings, progress);
    table.members.put(
        from_value::<crate::game::Member>(
            json!({"id":1,"user":"user-7","name":"Ottokar","role":"gm"}),
        )
        .unwrap(),
    );
    table
}
