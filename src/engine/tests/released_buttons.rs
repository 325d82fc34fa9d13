//! Every kind of button that a release posted, pressed on the database that it was posted from.

use serde::Deserialize;

use super::*;
use crate::game::Event;

const RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/0.1.0-format");
/// When `fight.play` stopped.
const THEN: &str = "2026-12-20T18:00:00Z";

/// What the release did when this button was pressed, and every die showed 2.
#[derive(Deserialize)]
struct Press {
    id: String,
    by: String,
    /// The first event that it logged. With none, it answered in private.
    event: Option<Event>,
}

async fn send(engine: &Engine, by: &str, input: Input) -> Handled {
    let user = User { id: by.into(), name: by.into() };
    engine.handle(&Request { user, input, ..roll() }, None, THEN.parse().unwrap()).await
}

/// Opens a copy of the release's database, which upgrades it.
async fn open_copy(folder: &TempDir) -> Engine {
    let path = folder.path().join("game.db");
    std::fs::copy(format!("{RELEASE}/fight.sqlite"), &path).unwrap();
    Engine::open(&path).await.unwrap()
}

#[tokio::test]
async fn each_button_does_what_it_did() {
    let presses = std::fs::read_to_string(format!("{RELEASE}/buttons.jsonl")).unwrap();
    for line in presses.lines() {
        let Press { id, by, event } = serde_json::from_str(line).unwrap();
        let folder = TempDir::new().unwrap();
        let engine = open_copy(&folder).await;
        engine.load_dice([2; 50]);
        let handled = send(&engine, &by, Input::Press(id.clone())).await;
        let Handled::Done(Done { entry, .. }) = handled else { panic!("{id}: {handled:?}") };
        assert_eq!(entry.and_then(|entry| entry.story.events.into_iter().next()), event, "{id}");
        engine.close().await;
    }
}

#[tokio::test]
async fn a_paste_box_that_was_open_still_takes_its_text() {
    let folder = TempDir::new().unwrap();
    let engine = open_copy(&folder).await;
    let form = Input::Form { id: "1:70::::form".into(), text: "..#\n...".into() };
    // A fight is on the old map, so the bot asks first.
    let question = done(send(&engine, "gm", form).await).reply.private.unwrap();
    let yes = Input::Press(question.buttons[0].id.clone());
    let campaign = done(send(&engine, "gm", yes).await).campaign.unwrap();
    assert_eq!(campaign.board().unwrap().name(), "Cellar");
}
