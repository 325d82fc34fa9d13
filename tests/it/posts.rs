//! A story that waits for its players, and then for its GM.

use serde_json::{Value, json};

use crate::game::{TestGame, has};

fn pending(game: &mut TestGame) -> Value {
    game.play("/pending")["text"].take()
}

#[test]
fn the_silent_are_reminded_and_then_the_gm_is_called_and_reminded() {
    let mut game = TestGame::with_cast("en");
    let asked = game.play("/ask post say:The ferry *creaks*.");
    assert_eq!(asked["mentions"], json!(["ana", "luis", "eva"]));
    assert!(has(&asked["public"], "Narrator") && has(&asked["public"], "What do you all do?"));
    let said = game.play(":as ana ; /say I pay.");
    assert!(said["mentions"] == json!([]) && !has(&said["public"], "What do you"));
    game.play(":as luis ; /test Row ; :as eva ; /me set quiet:10-15");
    assert!(has(&pending(&mut game), "Mirela has") && !has(&pending(&mut game), "Corvin"));

    game.restart();
    assert_eq!(game.play(":now 2040-01-11T12:00:00Z")["mentions"], json!([]));
    assert_eq!(game.play(":now 2040-01-11T14:00:00Z")["mentions"], json!(["eva"]));
    assert_eq!(game.play(":as eva ; :chat")["mentions"], json!(["gm"]));
    assert!(has(&game.play("/menu")["text"], "The story waits for gm"));
    assert_eq!(game.play(":as ana ; :chat ; :now 2040-01-12T14:00:00Z")["mentions"], json!(["gm"]));
    game.play(":as gm ; :chat");
    assert!(has(&pending(&mut game), "Nobody"));
}

#[test]
fn only_a_players_post_in_the_scene_is_an_answer() {
    let mut game = TestGame::with_cast("en");
    game.play("/ask post who:Berta");
    for line in [
        ":as luis ; :chat",
        ":as stranger ; :chat",
        ":as gm ; :chat",
        ":as ana ; :in main/chatter ; :chat ; :in main",
        "/whisper to:gm text:Psst",
        "/test Gossip secret:gm",
        "/defence order:none",
        ":as luis ; :in main/chatter ; /roll 1d10 ; :in main",
    ] {
        game.play(line);
        assert!(has(&pending(&mut game), "Berta has"), "{line}");
    }
    assert!(has(&game.play(":as ana ; /whisper to:gm text:Psst")["text"], "still waits"));
    assert_eq!(game.play(":chat")["mentions"], json!(["gm"]));
    assert!(game.refused("/ask post").contains("Only"));
    game.play(":as gm");
    assert!(game.refused("/ask post who:Berta, Thug").contains("Thug is an NPC"));
    game.play("/away who:ana until:3");
    assert!(game.refused("/ask post who:Berta").contains("nobody to wait for"));
}

#[test]
fn nobody_waits_for_the_absent_and_a_deputy_answers_for_both() {
    let mut game = TestGame::with_cast("en");
    game.play(":as luis ; /away until:9 player:ana ; :as gm");
    assert_eq!(game.play("/ask post")["mentions"], json!(["ana", "eva"]));
    game.play(":as ana ; :chat");
    assert_eq!(game.play(":as eva ; /away until:9")["mentions"], json!(["gm"]));
    assert!(!has(&game.play("/me back ; /pending")["text"], "Mirela"));
}

#[test]
fn a_deadline_lets_the_story_go_on_without_the_silent() {
    let mut game = TestGame::with_cast("en");
    game.play("/campaign set deadline:8 ; /ask post who:Berta");
    assert!(has(&game.play(":now 2040-01-10T17:00:00Z")["public"], "If you don’t answer"));
    let passed = game.play(":now 2040-01-10T19:00:00Z");
    assert!(has(&passed["public"], "without Berta") && has(&passed["mentions"], "gm"));
}

#[test]
fn a_request_is_added_to_undone_called_off_and_ended_by_a_fight() {
    let mut game = TestGame::with_cast("en");
    game.play("/ask post who:Berta, Corvin ; :as ana ; :chat ; :as gm ; /ask post who:Mirela");
    let names =
        |game: &mut TestGame| ["Berta", "Corvin", "Mirela"].map(|it| has(&pending(game), it));
    assert_eq!(names(&mut game), [false, true, true]);
    game.play("/undo ; /confirm");
    assert_eq!(names(&mut game), [false, true, false]);
    game.play("/ask cancel");
    assert_eq!(names(&mut game), [false; 3]);
    game.play("/undo ; /confirm ; /say as:Corvin text:He shrugs.");
    assert!(has(&pending(&mut game), "The story waits"));
    game.play("/ask post ; /combat start who:Thug, Brute");
    assert!(!has(&pending(&mut game), "answer"));
}

#[test]
fn an_answer_stands_in_the_way_of_no_undo() {
    let mut game = TestGame::with_cast("en");
    let rolled = game.play("/ask post ; :as ana ; :dice 1 ; /test Row");
    let number =
        rolled["public"].as_str().unwrap().split('#').nth(1).unwrap().lines().next().unwrap();
    game.play(&format!(
        ":as luis ; :dice 1 ; /test Row ; :as gm ; /undo number:{number} ; /confirm"
    ));
    assert!(has(&pending(&mut game), "Mirela") && !has(&pending(&mut game), "Corvin"));
}

#[test]
fn each_scene_waits_by_itself_and_is_heard_in_its_thread_after_a_restart() {
    let mut game = TestGame::with_cast("en");
    game.play(":in main/attic ; /scene open who:Mirela name:Attic private:true ; /ask post");
    game.restart();
    game.play(":now 2040-01-10T12:00:00Z ; :as ana");
    assert!(!has(&pending(&mut game), "Mirela"));
    assert_eq!(game.play(":as eva ; :chat")["mentions"], json!([]));
    assert_eq!(game.play(":in main/attic ; :chat")["mentions"], json!(["gm"]));
}

#[test]
fn a_lull_is_told_once_and_again_only_after_somebody_has_posted() {
    let mut game = TestGame::with_cast("en");
    assert!(!has(&game.play(":now 2040-02-01T12:00:00Z")["public"], "Nobody has posted"));
    game.play("/campaign set lull:3 ; :now 2040-02-03T12:00:00Z ; :as ana ; :chat ; :as gm");
    let is_told = |game: &mut TestGame, day: u8| {
        let output = game.play(&format!(":now 2040-02-{day:02}T12:00:00Z"));
        has(&output["public"], "Nobody has posted here for 3 days")
            && output["mentions"] == json!(["gm"])
    };
    assert_eq!([5, 6, 10, 15].map(|day| is_told(&mut game, day)), [false, true, false, false]);
    game.play("/say The fog lifts.");
    assert_eq!([17, 18].map(|day| is_told(&mut game, day)), [false, true]);
    game.play(":chat ; /campaign pause");
    assert!(!is_told(&mut game, 28));
}

#[test]
fn a_roll_in_another_channel_leaves_the_scene_heard_where_it_talks() {
    let mut game = TestGame::with_cast("en");
    game.play("/campaign set lull:3 ; :in dice ; /campaign link ; :in main ; /ask post who:Berta");
    game.play(":as ana ; :in dice ; :chat ; /roll 1d10 ; :as gm ; :in main ; /xp award amount:10");
    assert!(has(&pending(&mut game), "waits for gm"));
    game.play(
        ":chat ; :as ana ; :in dice ; /roll 1d10 ; :in main ; :now 2040-01-12T12:00:00Z ; :chat",
    );
    assert!(!has(&game.play(":now 2040-01-14T12:00:00Z ; /log")["text"], "Nobody has posted"));
    assert!(!has(&pending(&mut game), "waits for gm"));
}

#[test]
fn the_head_gm_is_called_when_the_one_who_asked_is_away() {
    let mut game = TestGame::with_cast("en");
    game.play("/campaign cogm player:bob ; :as bob ; /ask post who:Berta");
    assert_eq!(game.play(":as ana ; :chat")["mentions"], json!(["bob"]));
    game.play(":as bob ; /ask post ; /undo ; /confirm");
    assert!(has(&pending(&mut game), "waits for bob"));
    assert_eq!(game.play("/away until:20")["mentions"], json!(["gm"]));
}
