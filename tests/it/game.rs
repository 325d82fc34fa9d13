//! A campaign on a real database, played through the lines of `ulric play`.

use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use ulric::Session;

const DATABASE: &str = "game.db";

/// The test characters: each one's player, name, profile (WS to Fel, then A, W, M, Mag and FP) and
/// lists.
const CAST: [(&str, &str, &str, &str); 7] = [
    (
        "ana",
        "Berta",
        "40 30 40 40 30 30 30 30  2 14 4 0 2",
        "Skills: Dodge Blow Weapons: Hand Weapon, Shield, Dagger",
    ),
    (
        "luis",
        "Corvin",
        "30 50 30 30 40 30 30 30  1 10 4 0 3",
        "Skills: Perception, Concealment +10 Weapons: Bow, Dagger",
    ),
    (
        "eva",
        "Mirela",
        "30 30 30 30 30 50 50 40  1 10 4 2 1",
        "Skills: Heal, Channelling Weapons: Quarter Staff",
    ),
    ("", "Brute", "40 20 50 40 20 20 20 20  2 30 5 0 0", "Weapons: Hand Weapon"),
    (
        "",
        "Thug",
        "30 30 30 30 30 30 30 30  1 10 4 0 0",
        "Weapons: Hand Weapon Armour Points: Head 0, Arms 1, Body 2, Legs 0",
    ),
    (
        "",
        "Duellist",
        "50 30 30 30 40 30 30 30  1 12 4 0 0",
        "Skills: Dodge Blow Weapons: Hand Weapon, Shield",
    ),
    ("", "Rat", "20 0 10 10 40 10 10 10  1 2 4 0 0", ""),
];

pub struct TestGame {
    session: Option<Session>,
    pub folder: TempDir,
    runtime: Runtime,
}

impl TestGame {
    /// Opens a database with no campaign.
    pub fn empty() -> Self {
        Self::open_in(TempDir::new().unwrap())
    }

    pub fn on_copy_of(database: &Path) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::copy(database, folder.path().join(DATABASE)).unwrap();
        Self::open_in(folder)
    }

    fn open_in(folder: TempDir) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let mut game = Self { session: None, folder, runtime };
        game.restart();
        game
    }

    /// Creates a campaign in Madrid at noon, with `CAST` in it and the GM speaking.
    pub fn with_cast(language: &str) -> Self {
        let mut game = Self::empty();
        game.play(&format!(":now 2040-01-10T11:00:00Z\n/campaign create name:Grauwasser language:{language} timezone:Europe/Madrid"));
        for (player, name, profile, lists) in CAST {
            game.add(player, name, profile, lists);
        }
        game
    }

    /// Imports a sheet laid out as in `CAST`. With no player it is an NPC. The GM must be speaking.
    pub fn add(&mut self, player: &str, name: &str, profile: &str, lists: &str) {
        let labels = ["WS", "BS", "S", "T", "Ag", "Int", "WP", "Fel", "A", "W", "M", "Mag", "FP"];
        let pairs: Vec<_> = labels
            .iter()
            .zip(profile.split_whitespace())
            .map(|(label, value)| format!("{label} {value}"))
            .collect();
        let owner =
            if player.is_empty() { "npc:true".to_owned() } else { format!("player:{player}") };
        self.play(&format!(
            "/sheet import name:{name} {owner} text:{}, IP 0 {lists}",
            pairs.join(", ")
        ));
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join(DATABASE)
    }

    /// Closes the database and opens it again, which forgets `:as`, `:in`, `:dice` and `:now`.
    pub fn restart(&mut self) {
        if let Some(session) = self.session.take() {
            self.runtime.block_on(session.close());
        }
        self.session = Some(self.runtime.block_on(Session::open(&self.database())).unwrap());
    }

    pub fn seed(&mut self, seed: u64) {
        self.session.as_ref().unwrap().seed_dice(seed);
    }

    /// Plays one line, and returns its output even if it is refused.
    pub fn feed(&mut self, line: &str) -> Value {
        self.runtime.block_on(self.session.as_mut().unwrap().feed(line.trim()))
    }

    /// Plays lines, separated by line breaks or ` ; `, and returns the last one's output. Panics if
    /// any is refused.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> Value {
        let mut output = Value::Null;
        for line in
            script.lines().flat_map(|line| line.split(" ; ")).filter(|line| !line.trim().is_empty())
        {
            output = self.feed(line);
            assert!(output["ok"] == true, "{line}: {}", output["text"]);
        }
        output
    }

    /// Plays a line, and returns its text. Panics unless it is refused in private, with nothing
    /// rolled or changed.
    #[track_caller]
    pub fn refused(&mut self, line: &str) -> String {
        let before = self.state();
        let output = self.feed(line);
        assert!(output["ok"] == false && output["public"] == "", "{line}: {}", output["text"]);
        assert!(output["dice"].as_array().is_none_or(Vec::is_empty), "{line} rolled");
        assert_eq!(self.state(), before, "{line} changed something");
        output["text"].as_str().unwrap().to_owned()
    }

    /// Returns the `characters` and `combat` of `:state`.
    pub fn state(&mut self) -> Value {
        let state = self.feed(":state");
        serde_json::json!({ "characters": state["characters"], "combat": state["combat"] })
    }

    /// Returns one character's part of `:state`.
    pub fn of(&mut self, name: &str) -> Value {
        self.state()["characters"][name].take()
    }

    pub fn turn(&mut self) -> Value {
        self.state()["combat"]["turn"].take()
    }

    /// Starts a fight in which these act in this order, and leaves the GM speaking.
    pub fn fight(&mut self, order: &str) {
        self.play(&format!(":as gm ; /combat start who:{order}"));
        let names: Vec<_> = order.split(", ").collect();
        for (place, name) in (1..).zip(&names) {
            self.play(&format!("/combat order target:{name} position:{place}"));
        }
        // Whoever won initiative is up already, so a round is passed to start clean.
        while self.state()["combat"]["round"] == 1 {
            self.play("/combat next");
        }
        assert_eq!(self.turn(), names[0]);
    }
}

/// Says whether a JSON list has this item, or a JSON string contains this text.
pub fn has(value: &Value, wanted: &str) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| item == wanted),
        other => other.as_str().is_some_and(|text| text.contains(wanted)),
    }
}
