//! `ulric play --json`, in this process and as the real binary.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use ulric::Session;

/// Plays lines, and returns the last one's output. Panics if any is refused.
pub async fn play(session: &mut Session, script: &str) -> Value {
    let mut output = Value::Null;
    for line in script.lines() {
        output = session.feed(line).await;
        assert_eq!(output["ok"], true, "{line}: {output}");
    }
    output
}

/// Creates a campaign in `main`, in which ana plays Ilsa.
pub async fn campaign(database: &Path) -> Session {
    let mut session = Session::open(database).await.unwrap();
    let sheet = concat!(env!("CARGO_MANIFEST_DIR"), "/data/sample/en/ilsa.txt");
    let script = format!(
        ":now 2040-01-10T12:00:00Z
         /campaign create name:Grauwasser language:en timezone:UTC
         /sheet import file:{sheet} player:ana"
    );
    play(&mut session, &script).await;
    session
}

async fn new_session() -> (Session, TempDir) {
    let folder = TempDir::new().unwrap();
    (campaign(&folder.path().join("game.db")).await, folder)
}

fn text<'a>(output: &'a Value, field: &str) -> &'a str {
    output[field].as_str().unwrap()
}

#[test]
fn every_line_gets_exactly_one_json_line() {
    let huge = vec![b'9'; 3 << 20];
    let lines: [(&[u8], bool); 12] = [
        (b"\xef\xbb\xbf/campaign create name:Saga\r", true),
        (b"", true),
        (b"/roll \xff\xfe", false),
        (&huge, false),
        (b"hello", false),
        (b"\0/\0", false),
        (b":dice seven", false),
        (b":now tomorrow", false),
        (b":as", false),
        (b":press luck", false),
        (b"/sheet import", false),
        (b"/roll 1d10", true),
    ];
    let mut child = Command::new(env!("CARGO_BIN_EXE_ulric"))
        .args(["play", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(&lines.map(|(line, _)| line).join(&b'\n')).unwrap();
    let finished = child.wait_with_output().unwrap();
    let printed = String::from_utf8(finished.stdout).unwrap();
    let oks =
        printed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["ok"].clone());
    assert_eq!(oks.collect::<Vec<_>>(), lines.map(|(_, ok)| ok), "{printed}");
    assert!(finished.status.success());
}

#[tokio::test]
async fn loaded_dice_outlast_a_refusal_and_a_face_that_does_not_fit_changes_nothing() {
    let (mut session, _folder) = new_session().await;
    play(&mut session, ":dice 1 2 3\n:dice 40 7").await;
    assert_eq!(session.feed("/test what:Flying as:Ilsa").await["ok"], false);
    let bad_face = session.feed("/roll 1d10").await;
    assert!(bad_face["ok"] == false && text(&bad_face, "text").contains("d10"), "{bad_face}");
    assert_eq!(play(&mut session, "/roll 2d100").await["dice"], json!([40, 7]));
}

#[tokio::test]
async fn the_same_seed_rolls_the_same_dice() {
    let (mut session, _folder) = new_session().await;
    let mut rolls = Vec::new();
    for seed in [7, 7, 8] {
        session.seed_dice(seed);
        rolls.push(play(&mut session, "/roll 10d100").await["dice"].clone());
    }
    assert!(rolls[0] == rolls[1] && rolls[1] != rolls[2], "{rolls:?}");
}

#[tokio::test]
async fn a_button_belongs_to_its_channel_and_outlasts_a_restart() {
    let (mut session, folder) = new_session().await;
    play(&mut session, ":as ana\n:dice 99\n/test Perception\n:in tavern").await;
    assert_eq!(session.feed(":press luck").await["ok"], false);
    session.close().await;

    let mut session = Session::open(&folder.path().join("game.db")).await.unwrap();
    let script = ":now 2040-01-10T12:01:00Z\n:as ANA\n:dice 3\n:press luck";
    assert_eq!(play(&mut session, script).await["tests"][0]["roll"], 3);
}

#[tokio::test]
async fn a_timer_speaks_where_its_campaign_last_played_and_nowhere_else() {
    let (mut session, _folder) = new_session().await;
    let spend_luck = ":as ana\n:in main/ford\n:dice 99 3\n/test Perception\n:press luck";
    play(&mut session, spend_luck).await;
    let refill = play(&mut session, ":now 2040-01-11T12:00:00Z").await;
    assert!(text(&refill, "public").contains("Luck"), "{refill}");

    play(&mut session, spend_luck).await;
    assert_eq!(play(&mut session, ":in tavern\n:now 2040-01-12T12:00:00Z").await["text"], "");
    assert!(text(&play(&mut session, ":in main/ford").await, "unread").contains("Luck"));
}

#[tokio::test]
async fn exports_and_maps_are_written_beside_the_database_and_never_over_each_other() {
    let (mut session, folder) = new_session().await;
    let mut paths = Vec::new();
    for line in ["/sheet export as:Ilsa", "/sheet export as:Ilsa", "/map new width:4 height:3"] {
        paths.push(play(&mut session, line).await["files"][0].as_str().unwrap().to_owned());
    }
    assert!(
        paths[0] != paths[1] && paths.iter().all(|it| Path::new(it).starts_with(folder.path()))
    );
    assert!(std::fs::read_to_string(&paths[0]).unwrap().contains("Ilsa"));
    assert!(std::fs::read(&paths[2]).unwrap().starts_with(b"\x89PNG"));
}
