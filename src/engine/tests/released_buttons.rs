//! Every kind of button that a release posted, pressed on the database that it was posted from.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    fs,
};

use serde::{Deserialize, Serialize};

use super::*;
use crate::{
    game::Event,
    terminal::panel_keys,
    ui::{
        panel,
        route::{Destination, Route},
    },
};

/// Each release's folder with a `buttons.jsonl`, its database, and the channel that was played in.
const RELEASES: [Release; 2] = [
    Release { folder: "tests/releases/0.1.0-format", database: "fight.sqlite", channel: "main" },
    Release { folder: "tests/releases/0.2.0", database: "game.sqlite", channel: "100" },
];
/// When their games stopped.
const THEN: &str = "2026-12-20T18:00:00Z";

#[derive(Clone, Copy)]
struct Release<'a> {
    folder: &'a str,
    database: &'a str,
    channel: &'a str,
}

/// What the release did when this button was pressed, and every die showed 2.
#[derive(Serialize, Deserialize)]
struct Press {
    id: String,
    by: String,
    /// The first event that it logged. With none, it answered in private.
    event: Option<Event>,
}

impl Release<'_> {
    fn path(self, file: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join(self.folder).join(file)
    }

    /// Opens a copy of its database, which upgrades it.
    async fn open_copy(self, folder: &TempDir) -> Engine {
        let path = folder.path().join("game.db");
        fs::copy(self.path(self.database), &path).unwrap();
        Engine::open(&path).await.unwrap()
    }

    async fn send(self, engine: &Engine, by: &str, input: Input) -> Handled {
        let user = User { id: by.into(), name: by.into() };
        let request = Request { user, input, ..request(self.channel, "", &[]) };
        engine.handle(&request, None, THEN.parse().unwrap()).await
    }

    /// Presses a button in the game as the release left it.
    async fn press(self, by: &str, id: &str) -> Handled {
        let folder = TempDir::new().unwrap();
        let engine = self.open_copy(&folder).await;
        engine.load_dice([2; 50]);
        let handled = self.send(&engine, by, Input::Press(id.into())).await;
        engine.close().await;
        handled
    }
}

fn first_event(done: &Done) -> Option<Event> {
    done.entry.as_ref()?.story.events.first().cloned()
}

#[tokio::test]
async fn each_button_does_what_it_did() {
    for release in RELEASES {
        for line in fs::read_to_string(release.path("buttons.jsonl")).unwrap().lines() {
            let Press { id, by, event } = serde_json::from_str(line).unwrap();
            let handled = release.press(&by, &id).await;
            let Handled::Done(done) = handled else { panic!("{id}: {handled:?}") };
            assert!(!done.reply.is_refusal(), "{id}");
            assert_eq!(first_event(&done), event, "{id}");
        }
    }
}

/// Reduces an id to its kind: a route without its numbers, or a command with its options' names.
fn kind_of(id: &str) -> String {
    let parts = panel::unmark(id).1.split('|').map(|part| part.split('=').next().unwrap());
    parts.flat_map(str::chars).filter(|c| !c.is_ascii_digit() && !c.is_uppercase()).collect()
}

/// `RELEASE_TO=tests/releases/NAME cargo test write_buttons -- --ignored`
#[tokio::test]
#[ignore = "follows every member's buttons in a release's game.sqlite, and writes one of each kind"]
async fn write_buttons() {
    let to = std::env::var("RELEASE_TO").unwrap();
    let release = Release { folder: &to, database: "game.sqlite", channel: "100" };
    let folder = TempDir::new().unwrap();
    let engine = release.open_copy(&folder).await;
    let campaign = engine.campaign_with_id(1).await.unwrap();
    let open = panel_keys::all_open(&campaign).into_iter().map(|button| button.id);
    // These are only on cards that were posted during the game.
    let old = (1..=20).map(Destination::Whisper);
    let old = old.chain([Destination::Working(ActionNumber::Open(1))]);
    let old = old.map(|to| Route { campaign: campaign.id, to }.to_string());
    let commands = ["/menu", "/pending", "/log", "/help", "/item loot"].map(String::from);
    let first: Vec<_> = open.chain(old).chain(commands).collect();
    let mut queue = VecDeque::new();
    for member in campaign.members.iter() {
        queue.extend(first.iter().map(|id| (member.user.clone(), id.clone())));
    }
    let (mut tried, mut followed, mut kept) = (HashSet::new(), HashMap::new(), BTreeMap::new());
    while let Some((by, id)) = queue.pop_front() {
        let kind = (by.clone(), kind_of(&id));
        let is_enough = followed.get(&kind).is_some_and(|&count| count >= 2);
        if is_enough || !tried.insert((by.clone(), id.clone())) {
            continue;
        }
        let Handled::Done(done) = release.press(&by, &id).await else { continue };
        *followed.entry(kind).or_insert(0) += 1;
        let cards = done.reply.public.iter().chain(&done.reply.private);
        queue.extend(cards.flat_map(Card::controls).map(|it| (by.clone(), it.id.clone())));
        if !done.reply.is_refusal() {
            kept.entry(kind_of(&id)).or_insert(Press { event: first_event(&done), id, by });
        }
    }
    let lines = kept.values().map(|press| serde_json::to_string(press).unwrap() + "\n");
    fs::write(release.path("buttons.jsonl"), lines.collect::<String>()).unwrap();
}

#[tokio::test]
async fn a_paste_box_that_was_open_still_takes_its_text() {
    let folder = TempDir::new().unwrap();
    let release = RELEASES[0];
    let engine = release.open_copy(&folder).await;
    let form = Input::Form { id: "1:70::::form".into(), text: "..#\n...".into() };
    // A fight is on the old map, so the bot asks first.
    let question = done(release.send(&engine, "gm", form).await).reply.private.unwrap();
    let yes = Input::Press(question.buttons[0].id.clone());
    let campaign = done(release.send(&engine, "gm", yes).await).campaign.unwrap();
    assert_eq!(campaign.board().unwrap().name(), "Cellar");
}
