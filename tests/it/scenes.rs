//! A split party: each scene has its own cast, fight, map, requests, timers and last action.

use serde_json::json;

use crate::game::{TestGame, has};

/// Berta fights the Thug in `main/sewer`, Corvin the Brute in `main/crypt`, and both heroes are up.
/// Mirela is in the common scene. The GM is speaking in the crypt.
fn split_party() -> TestGame {
    let mut game = TestGame::with_cast("en");
    game.play(
        ":in main/sewer ; /scene open who:Berta, Thug name:Sewer
         :dice 10 1 ; /combat start who:party, Thug
         :in main/crypt ; /scene open who:Corvin, Brute name:Crypt
         :dice 10 1 ; /combat start who:party, Brute",
    );
    game
}

#[test]
fn each_scene_has_its_own_fight_and_nobody_is_a_target_from_outside() {
    let mut game = split_party();
    game.restart();
    let state = game.play(":state");
    assert_eq!((&state["combat"], state["fights"].as_array().unwrap().len()), (&json!(null), 2));

    game.play(":in main/crypt ; :as luis");
    assert!(game.refused("/attack target:Thug").contains("another scene"));
    assert!(game.refused("/attack target:Mirela").contains("not in this scene"));
    assert_eq!(game.play("/combat next")["mentions"], json!(["gm"]));
    game.play(":in main/sewer");
    assert_eq!(game.turn(), "Berta");

    game.play(":in main ; :as ana");
    assert!(game.refused("/attack").contains("another scene"));
    game.play("/say Outside a fight, words are free. ; /sheet edit field:Notes value:Wet");
}

#[test]
fn the_common_scene_lists_whom_every_scene_waits_for() {
    let mut game = split_party();
    let all = game.play(":in main ; /pending")["text"].take();
    assert!(has(&all, "Sewer") && has(&all, "Corvin") && !has(&all, "Nobody"), "{all}");
    let own = game.play(":in main/sewer ; /pending")["text"].take();
    assert!(has(&own, "Berta") && !has(&own, "Corvin"), "{own}");
}

#[test]
fn nobody_is_moved_out_of_a_running_fight() {
    let mut game = split_party();
    for line in
        ["/combat join who:Berta", "/scene open who:Berta, Corvin", "/scene open who:Mirela"]
    {
        assert!(game.refused(line).contains("in the"), "{line}");
    }
    game.refused("/scene close");
    let cast = game.play("/scene open who:Corvin, Mirela");
    assert!(has(&cast["public"], "Corvin, Mirela, Brute"), "{cast}");
    game.play("/combat join who:Rat ; :in main ; /scene close name:Crypt force:true");
    assert_eq!(game.play("/ask test what:Perception")["mentions"], json!(["luis", "eva"]));
}

#[test]
fn a_fight_started_in_a_thread_beside_the_common_one_opens_a_scene() {
    let mut game = TestGame::with_cast("en");
    game.play(":dice 10 1 ; /combat start who:Berta, Thug");
    game.refused("/combat start who:Corvin, Brute");
    game.play(":in main/roof");
    assert_eq!(game.turn(), "Berta");
    game.refused("/combat start");
    assert!(has(
        &game.play(":dice 10 1 ; /combat start who:Corvin, Brute")["public"],
        "/scene close"
    ));
    assert_eq!(game.turn(), "Corvin");

    game.play("/undo ; :press confirm");
    assert_eq!(game.turn(), "Berta");
}

#[test]
fn each_scene_has_its_own_map_and_tests() {
    let mut game = split_party();
    game.play("/map new width:5 height:5 name:Tombs ; /map place who:Corvin at:B2");
    game.play("/extended start what:Row successes:3 ; /ask test what:Perception");
    game.play(":in main/sewer");
    for line in ["/map show", "/map load name:Tombs", "/map delete name:Tombs", "/ask finish"] {
        game.refused(line);
    }
    game.play("/extended start what:Row successes:2");
    game.play("/map new width:5 height:5 name:Drain ; /map place who:Berta at:B2");
    assert_eq!(
        [game.of("Berta")["square"].take(), game.of("Corvin")["square"].take()],
        ["B2", "B2"]
    );
}

#[test]
fn a_test_stops_waiting_for_whoever_leaves_its_scene() {
    let mut game = TestGame::with_cast("en");
    game.play("/ask test what:Perception who:Berta, Corvin ; :as ana ; /ask roll ; :as gm");
    game.play(":in main/crypt ; /scene open who:Corvin ; :as luis");
    assert!(has(&game.play(":in main")["unread"], "of 1 passed"));
    game.refused("/ask roll");
}

#[test]
fn undo_and_amend_take_the_scene_s_own_last_action() {
    let mut game = split_party();
    game.play(":in main/sewer ; :as ana ; :dice 10 9 ; /attack target:Thug");
    game.play(":in main/crypt ; :as luis ; :dice 10 9 ; /attack target:Brute weapon:Dagger");
    let hurt = game.of("Brute");
    game.play(":in main/sewer ; :as gm ; /amend modifier:-40");
    assert_eq!(game.of("Thug")["wounds"], 10);
    game.play("/undo ; :press confirm");
    assert_eq!(game.of("Brute"), hurt);
}

#[test]
fn a_closed_scene_comes_back_with_an_undo() {
    let mut game = split_party();
    let before = game.state();
    game.play("/scene close force:true");
    assert_eq!(game.turn(), json!(null));
    game.play("/undo ; :press confirm");
    assert_eq!(game.state(), before);
}

#[test]
fn each_scene_s_timers_speak_in_it_and_go_by_its_own_clock() {
    let mut game = split_party();
    game.play(
        ":now 2040-01-11T10:00:00Z ; /wounds target:Brute change:-1 ; /undo ; :press confirm",
    );
    game.play(":in main ; :as eva ; /roll 1d10");
    assert_eq!(game.play(":now 2040-01-11T11:01:00Z")["text"], "");
    assert!(!has(&game.play(":in main/crypt")["unread"], "waiting"));
    let reminder = game.play(":in main/sewer");
    assert!(has(&reminder["unread"], "Berta’s turn") && !has(&reminder["unread"], "Corvin"));
}

#[test]
fn the_common_fight_speaks_where_it_was_last_played() {
    let mut game = TestGame::with_cast("en");
    game.play(":in main/yard ; :dice 10 1 ; /combat start who:Berta, Thug");
    game.play(":in main/tavern ; :as eva ; /test Gossip");
    assert_eq!(game.play(":now 2040-01-11T12:00:00Z")["mentions"], json!([]));
    assert!(has(&game.play(":in main/yard")["unread"], "Berta’s turn"));
}

#[test]
fn what_is_done_elsewhere_moves_a_scene_on_in_its_own_thread() {
    let mut game = split_party();
    let away = game.play(":in main ; /away who:Berta until:3");
    assert!(has(&away["public"], "ana is away") && !has(&away["public"], "Thug"));
    game.play(":in dj ; /campaign link gm:true");
    assert_eq!(game.play("/wounds target:Corvin change:-2")["public"], "");
    assert!(has(&game.play(":in main/crypt")["unread"], "Corvin"));
    assert!(has(&game.play(":in main/sewer")["unread"], "Thug’s turn"));
}

#[test]
fn a_button_acts_in_its_own_scene_wherever_it_is_pressed() {
    let mut game = split_party();
    game.play(":in main ; :as ana ; /recap");
    assert_eq!(game.play(":press end")["public"], "");
    assert!(has(&game.play(":in main/sewer")["unread"], "Thug’s turn"));
}

#[test]
fn luck_that_refills_only_in_peace_waits_for_no_other_scene_s_fight() {
    let mut game = split_party();
    game.play("/rules set rule:luck-refill value:peace ; /luck set target:Corvin points:0");
    game.play(":in main ; /luck set target:Mirela points:0 ; :now 2040-01-11T08:00:00Z");
    assert_eq!([game.of("Mirela")["luck"].take(), game.of("Corvin")["luck"].take()], [1, 0]);
    game.play(":in main/crypt ; /combat end");
    assert_eq!(game.of("Corvin")["luck"], 3);
}

#[test]
fn luck_held_back_for_a_fight_comes_when_that_is_undone() {
    let mut game = TestGame::with_cast("en");
    game.play("/rules set rule:luck-refill value:peace ; /luck set target:Corvin points:0");
    game.play(
        ":in main/crypt ; /scene open who:Corvin ; /combat start ; :now 2040-01-11T08:00:00Z",
    );
    assert_eq!(game.of("Corvin")["luck"], 0);
    game.play("/undo ; :press confirm");
    assert_eq!(game.of("Corvin")["luck"], 3);
}

#[test]
fn no_scene_speaks_in_a_thread_whose_channel_is_no_longer_its_own() {
    let mut game = TestGame::with_cast("en");
    game.play(":in side ; /campaign link ; :in side/cave ; /scene open who:Berta ; /combat start");
    game.play(":in side ; /campaign unlink ; :in inn ; /campaign link");
    game.play(":in main/yard ; /combat start who:Corvin ; :in main ; /scene open who:Mirela");
    game.play(":now 2040-01-11T12:00:00Z");
    for thread in ["side/cave", "main/yard"] {
        assert_eq!(game.play(&format!(":in {thread}"))["unread"], json!(null));
    }
    assert!(has(&game.play(":in inn")["unread"], "Corvin’s turn"));
}

#[test]
fn an_imported_scene_goes_on_in_the_thread_that_opens_it_by_name() {
    let mut game = split_party();
    let file = game.play("/campaign export")["files"][0].take();
    game.play(&format!(":in new ; /campaign import file:{}", file.as_str().unwrap()));
    game.play("/campaign set deadline:1 ; :now 2040-01-10T20:00:00Z ; :now 2040-01-11T20:00:00Z");
    game.play(":in new/tombs ; /scene open name:Crypt who:Corvin");
    assert_eq!(game.turn(), "Corvin");
    assert_eq!(game.state()["combat"]["order"], json!(["Corvin", "Brute"]));
}

#[test]
fn the_gm_is_told_when_a_scene_leaves_the_others_no_channel() {
    let mut game = TestGame::with_cast("en");
    assert!(has(&game.play("/scene open who:Berta")["public"], "nowhere to play"));
    assert!(!has(&game.play("/scene open who:Berta, Corvin, Mirela")["public"], "nowhere"));
}

#[test]
fn a_campaign_has_at_most_25_scenes() {
    let mut game = TestGame::with_cast("en");
    for number in 0..25 {
        game.play(&format!(":in main/{number} ; /scene open who:Berta"));
    }
    game.play(":in main/more");
    assert!(game.refused("/scene open who:Berta").contains("25 scenes"));
}
