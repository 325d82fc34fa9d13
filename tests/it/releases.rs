//! What each release stored and offered must go on working. Its folder in `tests/releases/` never
//! changes: `game.play`, run by that release, made the database, the exports and `state.json`.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::{
    game::{TestGame, has},
    host::Host,
};

const RELEASES: [&str; 2] = ["0.1.0", "0.2.0"];
const CHANNEL: u64 = 100;
/// The moment at which `game.play` stopped, and its GM.
const RESUME: &str = ":now 2026-12-20T18:00:00Z ; :in 100 ; :as 1";

fn kept(release: &str, file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases").join(release).join(file)
}

fn text(release: &str, file: &str) -> String {
    fs::read_to_string(kept(release, file)).unwrap()
}

/// Asserts that `now` has every field of `then`, unchanged. A later release may add fields.
fn assert_keeps(now: &Value, then: &Value, path: &str) {
    match then.as_object() {
        Some(fields) => fields
            .iter()
            .for_each(|(name, then)| assert_keeps(&now[name], then, &format!("{path}/{name}"))),
        None => assert_eq!(now, then, "{path}"),
    }
}

/// Answers each thing that `game.play` left open.
fn play_on(game: &mut TestGame, release: &str) {
    let then: Value = serde_json::from_str(&text(release, "state.json")).unwrap();
    assert_keeps(&game.state(), &then, release);

    assert_eq!(game.play(":as 12 ; :dice 5 ; /luck reroll")["tests"][0]["success"], true);
    assert_eq!(game.play(":as 11 ; /pending ; :dice 9 ; :press roll")["tests"][0]["who"], "Ilsa");
    let taken = game.play(":as 10 ; /pending ; :press take");
    assert_eq!((&taken["hits"][0]["wounds"], game.turn()), (&5.into(), "Dorgan".into()));
    let plan = game.play(":dice 20 3 ; /combat next");
    assert_eq!(plan["hits"][0]["who"], "Goblin 2");
    assert!(has(&plan["public"], "Ilsa tensa el arco."));

    game.play(":as 12 ; /move to:B5 ; /extended roll");
    assert!(has(&game.play("/rules show")["text"], "Cetrería"));
    assert!(!has(&game.play("/map show")["text"], "Goblin 3"));
    assert!(has(&game.play(":as 1 ; /map show")["text"], "Goblin 3"));
    let log = game.play("/log export:csv");
    let log = fs::read_to_string(log["files"][0].as_str().unwrap()).unwrap();
    assert!(["S3", "Crítico", "Ataque total"].iter().all(|it| log.contains(it)), "{log}");
}

fn reopened(release: &str) -> TestGame {
    let mut game = TestGame::on_copy_of(&kept(release, "game.sqlite"));
    game.play(RESUME);
    game
}

#[test]
fn a_released_database_opens_whole_and_plays_on() {
    for release in RELEASES {
        play_on(&mut reopened(release), release);
    }
}

#[test]
fn what_a_release_logged_can_still_be_undone() {
    for release in RELEASES {
        let mut game = reopened(release);
        while !game.state()["combat"].is_null() {
            game.play("/undo ; :press confirm");
        }
        assert_eq!(game.of("Goblin 2")["conditions"], serde_json::json!([]));
    }
}

#[test]
fn a_released_export_imports_whole_and_plays_on() {
    for release in RELEASES {
        let mut game = TestGame::empty();
        let export = kept(release, "campaign.json");
        game.play(&format!("{RESUME} ; /campaign import file:{}", export.display()));
        play_on(&mut game, release);
    }
}

#[test]
fn a_released_sheet_reads_as_it_was_written() {
    for release in RELEASES {
        for form in ["sheet.json", "sheet.txt"] {
            let mut game = TestGame::with_cast("es");
            game.play(&format!("/sheet import file:{}", kept(release, form).display()));
            let export = game.play("/sheet export as:Wendel");
            let [now, then] =
                [export["files"][1].as_str().unwrap().into(), kept(release, "sheet.json")]
                    .map(|path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap());
            assert_keeps(&now["sheet"], &then["sheet"], form);
            assert!(then["sheet"].is_object());
        }
    }
}

#[tokio::test]
async fn the_buttons_that_a_release_posted_still_work() {
    for release in RELEASES {
        let host = Host::new().await;
        fs::copy(kept(release, "game.sqlite"), host.path("game.db")).unwrap();
        let _bot = host.start().await;
        let gm = host.discord.user(1, CHANNEL);
        for id in text(release, "buttons.txt").lines() {
            let message = host.discord.ask(&gm.press(id)).await;
            assert!(!message.is_refusal(), "{id}: {}", message.text());
        }
    }
}

/// Adds a line for each command, option and choice. A required option ends in `!`.
fn surface(registered: &Value, above: &str, lines: &mut BTreeSet<String>) {
    let name = registered.get("value").unwrap_or(&registered["name"]).to_string();
    let spanish = registered["name_localizations"]["es-ES"].as_str();
    let spanish = spanish.filter(|_| registered.get("value").is_none());
    let path = format!("{above} {}", name.trim_matches('"'));
    let mark = if registered["required"] == true { "!" } else { "" };
    let spanish = spanish.map(|name| format!(" ({name})")).unwrap_or_default();
    lines.insert(format!("{path}{spanish}{mark}").trim().to_owned());
    for inner in ["options", "choices"].iter().filter_map(|it| registered[it].as_array()).flatten()
    {
        surface(inner, &path, lines);
    }
}

/// To list a new release's commands, name the file in `WRITE_SURFACE`.
#[tokio::test]
async fn every_released_command_option_and_choice_is_still_registered() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let mut now = BTreeSet::new();
    host.discord.state().commands.iter().for_each(|command| surface(command, "", &mut now));
    if let Some(file) = std::env::var_os("WRITE_SURFACE") {
        fs::write(file, now.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    }
    for release in RELEASES {
        for line in text(release, "commands.txt").lines() {
            assert!(
                now.contains(line) || now.contains(line.trim_end_matches('!')),
                "{line} is gone"
            );
        }
    }
}
