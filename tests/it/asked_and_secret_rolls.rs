//! Tests that the GM asks for, and rolls that are secret.

use serde_json::{Value, json};

use crate::game::{TestGame, has};

/// Collects all that a player can look at.
fn view(game: &mut TestGame, player: &str) -> Vec<Value> {
    game.play(&format!(":as {player}"));
    let mut seen: Vec<_> = ["/log", "/log character:Berta", "/recap", "/pending", "/party"]
        .map(|line| game.play(line))
        .into();
    for format in ["csv", "markdown"] {
        let export = game.play(&format!("/log export:{format}"));
        seen.push(std::fs::read_to_string(export["files"][0].as_str().unwrap()).unwrap().into());
        seen.push(export["text"].clone());
    }
    seen
}

#[test]
fn an_asked_test_is_helped_rolled_and_summed_up_once() {
    let mut game = TestGame::with_cast("en");
    let asked = game.play("/ask test what:Perception difficulty:-10");
    assert_eq!(asked["mentions"], json!(["ana", "luis", "eva"]));
    game.play(":as luis ; /ask help target:Berta");
    let rolled = game.play(":as ana ; :dice 15 ; :press roll");
    assert!(rolled["tests"][0]["target"] == 15 && !has(&rolled["public"], "of 3"));
    game.refused(":press roll");
    game.refused(":press rest");
    let summary = game.play(":as gm ; :dice 20 90 ; :press rest");
    assert!(has(&summary["public"], "Perception: 2 of 3 pass"));
    game.refused(":press rest");
}

#[test]
fn those_who_cannot_try_are_not_awaited_and_the_last_roll_calls_the_gm() {
    let mut game = TestGame::with_cast("en");
    assert_eq!(game.play("/ask test what:Heal")["mentions"], json!(["eva"]));
    assert_eq!(game.play(":as eva ; :press roll")["mentions"], json!(["gm"]));
}

#[test]
fn an_extended_test_keeps_its_progress_until_it_is_done() {
    let mut game = TestGame::with_cast("en");
    game.play("/extended start what:Row successes:2 attempts:4 name:Ford ; :as ana");
    game.play(":dice 1 ; :press work ; :dice 99 ; :press work");
    game.restart();
    assert!(has(&game.play(":as luis ; :dice 1 ; /extended roll")["public"], "Ford: done"));
    game.refused("/extended roll");
}

#[test]
fn blind_rolls_change_nothing_that_a_player_can_see() {
    let [mut game, mut control] = [(); 2].map(|()| TestGame::with_cast("en"));
    let open_roll = ":as ana ; :dice 99 ; /test what:Gossip";
    game.play(open_roll);
    control.play(open_roll);
    for line in [
        "/ask test what:Perception secret:blind say:Do they hear it?",
        "/test what:Search secret:blind as:Berta",
        "/opposed what:Concealment target:Berta as:Thug against:Perception secret:blind",
        "/roll dice:1d100 secret:gm",
        "/undo",
        ":press confirm",
    ] {
        let output = game.play(&format!(":as gm ; :dice 97 97 97 ; {line}"));
        assert!(output["public"] == "" && output["mentions"] == json!([]), "{line}");
    }
    assert_eq!(view(&mut game, "ana"), view(&mut control, "ana"));
    assert_eq!(game.play(open_roll), control.play(open_roll));
}

#[test]
fn a_player_s_blind_roll_looks_the_same_whether_it_passes_or_fails() {
    let [passed, failed] = [1, 100].map(|face| {
        let mut game = TestGame::with_cast("en");
        let output = game.play(&format!(":as ana ; :dice {face} ; /test what:Search secret:blind"));
        (output, game.refused("/luck reroll"), view(&mut game, "ana"))
    });
    assert_eq!(passed, failed);
}

#[test]
fn a_roll_for_the_gm_is_seen_by_the_roller_and_the_gm_alone() {
    let mut game = TestGame::with_cast("en");
    let before = view(&mut game, "luis");
    let rolled = game.play(":as ana ; :dice 87 ; /test what:Search secret:gm");
    assert!(rolled["public"] == "" && has(&rolled["text"], "87"));
    assert_eq!(view(&mut game, "luis"), before);
    assert!(has(&game.play(":as gm ; /pending")["text"], "87"));
    assert_eq!(game.play(":as ana ; :press luck")["public"], "");
}

#[test]
fn secret_rolls_go_to_the_gm_s_channel_where_there_is_one() {
    let mut game = TestGame::with_cast("en");
    game.play(":in backstage ; /campaign link gm:true ; :in main ; :as ana");
    assert!(!has(&game.play(":dice 87 ; /test what:Search secret:blind")["text"], "87"));
    assert!(has(&game.play(":as gm ; :in backstage")["unread"], "87"));
}

#[test]
fn a_secret_contest_offers_no_luck_to_a_player_who_cannot_see_it() {
    let mut game = TestGame::with_cast("en");
    game.play(":as ana ; :dice 95 95 ; /opposed what:Strength target:Corvin secret:gm ; :as luis");
    game.refused("/luck reroll");
}

#[test]
fn the_summary_keeps_a_foes_hidden_numbers() {
    let mut game = TestGame::with_cast("en");
    game.play("/rules set rule:foe-numbers value:hidden ; /ask test what:Agility who:Brute");
    assert!(!has(&game.play(":dice 90 ; /ask finish")["public"], "level"));
}

#[test]
fn the_gms_own_channel_keeps_rolls_from_the_players() {
    let mut game = TestGame::with_cast("en");
    game.play(":in den ; /campaign link gm:true ; /roll dice:1d100 say:An ambush?");
    assert!(has(&game.play("/xp award amount:10")["text"], "players’ channel"));
    let unread = &game.play(":in main")["unread"];
    assert!(has(unread, "XP") && !has(unread, "ambush"), "{unread}");
}

#[test]
fn an_asked_test_does_not_wait_for_somebody_who_is_away() {
    let mut game = TestGame::with_cast("en");
    let asked = game.play(":as ana ; /away until:7 ; :as gm ; :dice 1 ; /ask test what:Gossip");
    assert_eq!(asked["tests"][0]["who"], "Berta");
    let pending = &game.play("/pending")["text"];
    assert!(has(pending, "Corvin") && !has(pending, "Berta"));
}

#[test]
fn a_helper_who_is_deleted_or_hidden_neither_jams_a_test_nor_shows_in_it() {
    let mut game = TestGame::with_cast("en");
    game.play("/ask test what:Agility who:Berta ; /ask help target:Berta as:Rat");
    game.play("/ask help target:Berta as:Thug ; /sheet delete target:Rat ; :press confirm");
    game.play("/npc hide who:Thug");
    assert_eq!(game.play(":as ana ; /ask roll")["tests"][0]["target"], 30);
    game.play(":as gm");
    assert!(game.refused("/test what:Agility as:Berta helper:Thug").contains("hidden"));
}
