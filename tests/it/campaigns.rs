//! Campaigns, their channels and their GMs, and the group's right to its data.

use std::fs;

use serde_json::Value;

use crate::game::{TestGame, has};

fn file(output: &Value) -> String {
    output["files"][0].as_str().unwrap().to_owned()
}

/// Says whether the database, or its write-ahead log, holds this text anywhere.
fn is_on_disk(game: &TestGame, text: &str) -> bool {
    let files = fs::read_dir(game.folder.path()).unwrap().map(|entry| entry.unwrap().path());
    let mut contents = files.filter(|path| path.is_file()).map(|path| fs::read(path).unwrap());
    contents.any(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes()))
}

#[test]
fn a_thread_belongs_to_its_channel_and_another_channel_must_be_linked() {
    let mut game = TestGame::with_cast("en");
    game.play(":in main/ambush ; :as ana ; /test what:Gossip");
    assert!(game.refused("/campaign create name:Other").contains("Grauwasser"));
    game.play(":in tavern ; :lang en");
    assert!(game.refused("/test what:Gossip").contains("no campaign"));
    assert!(game.refused("/campaign link").contains("You run no campaign"));
    game.play(":as gm ; /campaign link ; :as ana ; /test what:Gossip ; :as gm ; /campaign unlink");
    assert!(game.refused("/party").contains("no campaign"));
}

#[test]
fn a_campaign_that_loses_its_last_channel_can_be_linked_again() {
    let mut game = TestGame::with_cast("en");
    let before = game.state();
    game.play("/campaign unlink ; :in elsewhere ; /campaign link");
    assert_eq!(game.state(), before);
}

#[test]
fn a_gm_who_hands_over_is_a_player_and_a_channel_manager_can_replace_one() {
    let mut game = TestGame::with_cast("en");
    assert!(has(&game.play("/campaign gm player:ana")["mentions"], "ana"));
    game.refused("/sheet show as:Brute");
    game.play(":as ana ; /sheet show as:Brute ; /campaign cogm player:eva ; :as eva ; /npc list");
    game.refused("/campaign gm player:eva");
    game.refused("/campaign delete");
    // In the terminal, `gm` manages every channel.
    game.play(":as gm ; /campaign gm player:luis ; :as luis ; /npc list ; :as ana");
    game.refused("/npc list");
}

#[test]
fn a_player_in_two_campaigns_never_switches_and_nothing_crosses_over() {
    let mut game = TestGame::with_cast("en");
    game.play("/ask test what:Gossip who:Berta ; :in north ; :as eva");
    game.play("/campaign create name:Norden language:en");
    game.add("ana", "Ulla", "30 30 30 30 30 30 30 30  1 10 4 0 1", "");
    assert_eq!(game.play(":as ana ; /test what:Gossip")["tests"][0]["who"], "Ulla");
    assert!(game.refused("/sheet show as:Berta").contains("There is no"));
    assert!(!has(&game.play("/log")["text"], "Berta"));
    let pending = game.play("/pending");
    assert!(has(&pending["text"], "Grauwasser") && has(&pending["text"], "Berta’s test"));
    assert_eq!(game.play(":in main ; /test what:Gossip")["tests"][0]["who"], "Berta");
    game.play(":as eva");
    game.refused("/npc list");
}

#[test]
fn an_exported_campaign_goes_on_elsewhere_with_its_fight_running() {
    let mut old = TestGame::with_cast("en");
    old.play("/map new width:8 height:8 ; /map place who:Berta, Brute, Corvin at:C3");
    old.play("/xp award amount:150 reason:The ford ; /defence order:ask as:Berta");
    old.fight("Brute, Corvin, Berta");
    old.play("/plan action do:aim as:Corvin ; :dice 5 6 ; /attack target:Berta action:all-out");
    let export = file(&old.play("/campaign export"));

    let mut new = TestGame::empty();
    new.play(&format!(":now 2040-01-10T11:00:00Z ; /campaign import file:{export}"));
    assert_eq!(new.state(), old.state());
    let [was, is] = [export, file(&new.play("/campaign export"))].map(|path| {
        let mut export: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        export["records"].as_array_mut().unwrap().retain(|it| it.get("progress").is_none());
        export
    });
    assert_eq!(is["records"], was["records"]);
    assert_eq!(
        is["log"].as_array().unwrap().split_last().unwrap().1,
        was["log"].as_array().unwrap()
    );
    for game in [&mut old, &mut new] {
        game.play(":as ana ; /pending ; :press take");
        assert_eq!((game.of("Berta")["wounds"].clone(), game.turn()), (7.into(), "Berta".into()));
    }
}

#[test]
fn a_damaged_export_starts_no_campaign() {
    let mut game = TestGame::with_cast("en");
    let path = file(&game.play("/campaign export"));
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    game.play(":in new");
    assert_eq!(game.feed(&format!("/campaign import file:{path}"))["ok"], false);
    assert_eq!(game.feed("/party")["ok"], false);
}

#[test]
fn forgetting_a_player_erases_their_name_and_words_from_the_file() {
    let mut game = TestGame::with_cast("en");
    game.add("xiomara", "Odo", "30 30 30 30 30 30 30 30  1 10 4 0 1", "");
    game.fight("Brute, Odo");
    game.play(":as xiomara ; /say text:A private jest ; /sheet edit field:notes value:My diary");
    game.play("/plan attack target:Brute say:A last word ; /me set timezone:Asia/Tbilisi");
    let traces = ["xiomara", "A private jest", "My diary", "A last word", "Tbilisi"];
    assert!(traces.iter().all(|trace| is_on_disk(&game, trace)));
    game.play("/me forget ; :press confirm");
    for trace in traces {
        assert!(!is_on_disk(&game, trace), "{trace}");
    }
    game.play(":as gm ; /test what:Gossip as:Odo");
}

#[test]
fn deleting_a_campaign_erases_it_from_the_file_and_spares_its_neighbour() {
    let mut game = TestGame::with_cast("en");
    game.play(":in north ; /campaign create name:Norden ; :in main ; /campaign delete");
    assert!(is_on_disk(&game, "Grauwasser"));
    game.play(":press confirm");
    assert!(!is_on_disk(&game, "Grauwasser") && !is_on_disk(&game, "Mirela"));
    game.play("/campaign create name:Afresh ; :in north");
    assert!(has(&game.play("/campaign show")["text"], "Norden"));
}

#[test]
fn the_log_is_paged_filtered_and_exported_with_users_text_inert() {
    let mut game = TestGame::with_cast("en");
    game.add("teo", "=Odo", "30 30 30 30 30 30 30 30  1 10 4 0 1", "");
    game.play(":as teo ; /say text:# **Loud** <b> ; :as ana");
    (0..8).for_each(|_| drop(game.play("/test what:Gossip")));
    assert!(!has(&game.play("/log")["text"], "Loud"));
    assert!(has(&game.play(":press older")["text"], "Loud"));
    assert!(!has(&game.play("/log character:=Odo")["text"], "Gossip"));
    let [csv, markdown] = ["csv", "markdown"].map(|format| {
        fs::read_to_string(file(&game.play(&format!("/log export:{format}")))).unwrap()
    });
    assert!(csv.contains("\"'=Odo") && !csv.contains("\"=Odo"));
    assert!(markdown.contains(r"**\=Odo:** \# **Loud** \<b\>") && csv.contains("2040-01-10 12:00"));
    assert!(!csv.contains("Brute") && !markdown.contains("Brute"));
}
