//! The table is the GM's: newcomers, bystanders, and those who are put out or have vanished.

use serde_json::json;

use crate::game::{TestGame, has};

const IMPORT: &str = "/sheet import name:Zoe text:WS 30, BS 30, S 30, T 30, Ag 30, Int 30, WP 30, Fel 30, A 1, W 10, M 4, Mag 0, IP 0, FP 1";

#[test]
fn somebody_who_is_put_out_stays_out_and_the_gm_plays_their_character() {
    let mut game = TestGame::with_cast("en");
    game.play(":dice 10 1 ; /combat start who:Berta, Thug ; /campaign kick player:ana");
    game.play(":press confirm");
    assert!(has(&game.play("/pending")["text"], "Berta’s turn (gm)"));
    game.play(":as ana");
    for line in ["/test Gossip", "/roll 1d10", "/log", "/pending", ":press end", IMPORT] {
        assert!(game.refused(line).contains("put you out"), "{line}");
    }
    game.play(":as luis");
    game.refused("/sheet give player:ana");

    game.play(":as gm ; /campaign admit player:ana ; :as ana ; :press end");
}

#[test]
fn being_forgotten_does_not_lift_a_ban() {
    let mut game = TestGame::with_cast("en");
    game.play(":as ana ; /say Curses ; :as gm ; /campaign kick player:ana ; :press confirm");
    game.play(":as ana ; /me forget ; :press confirm");
    game.refused(IMPORT);
    assert!(!has(&game.play(":as gm ; /log")["text"], "Curses"));
}

#[test]
fn only_the_head_gm_puts_out_a_co_gm_and_nobody_the_head_gm() {
    let mut game = TestGame::with_cast("en");
    game.play("/campaign cogm player:leo ; /campaign cogm player:ida ; :as leo");
    game.refused("/campaign kick player:gm");
    game.refused("/campaign kick player:ida");
    game.play(":as gm ; /campaign kick player:leo ; :press confirm ; :as leo");
    game.refused("/npc list");
}

#[test]
fn with_approval_on_a_newcomer_s_sheet_waits_for_the_gm() {
    let mut game = TestGame::with_cast("en");
    game.play("/campaign set approval:true ; :as zoe");
    assert!(game.refused("/roll 1d10").contains("/sheet import"));
    assert_eq!(game.play(IMPORT)["mentions"], json!(["gm"]));
    assert_eq!(game.of("Zoe"), json!(null));
    game.refused(":press admit");
    game.play(":as ana");
    game.refused("/away until:3 player:zoe");

    game.play(":as gm ; :press decline ; :as zoe");
    game.play(IMPORT);
    game.restart();
    assert!(has(&game.play("/pending")["text"], "zoe asks to join with Zoe"));
    assert_eq!(game.play(":press admit")["mentions"], json!(["zoe"]));
    game.play(":as zoe ; /test Gossip");
}

#[test]
fn bystanders_take_no_seat() {
    let mut game = TestGame::with_cast("en");
    for number in 0..200 {
        game.play(&format!(":as passer{number} ; /me set timezone:UTC"));
    }
    game.play(":as zoe");
    game.play(IMPORT);
}

#[test]
fn the_gm_marks_a_vanished_player_away_and_back() {
    let mut game = TestGame::with_cast("en");
    game.play(":dice 10 1 ; /combat start who:Berta, Thug ; :as luis");
    game.refused("/away who:ana until:7");
    game.play(":as gm ; /away who:ana until:7");
    assert_eq!(game.turn(), "Thug");
    assert!(has(&game.play("/me back who:Berta")["public"], "ana is back"));
}
