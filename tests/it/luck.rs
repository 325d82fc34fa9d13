//! What Luck can still change, and what it no longer can.

use serde_json::json;

use crate::game::{TestGame, has};

#[test]
fn luck_wins_the_first_turn_only_while_nobody_has_acted() {
    for turns in ["strict", "blocks", "sides"] {
        let mut game = TestGame::with_cast("en");
        game.play(&format!(
            "/rules set rule:turns value:{turns} ; /condition add target:Thug condition:bleeding"
        ));
        game.play(":dice 1 9 8 99 ; /combat start who:Berta, Thug, Brute");
        game.play(":as ana ; :dice 1 ; /luck initiative");
        assert_eq!(game.turn(), "Thug");
        game.play(":dice 10 ; /luck initiative");
        assert_eq!(game.state()["combat"]["up"], json!(["Berta"]), "{turns}");
        // The Thug has rolled for bleeding in this round already, and still has its turn.
        assert_eq!(game.play(":as gm ; /combat next")["dice"], json!([]));
        assert!(game.turn() == "Thug" && game.state()["combat"]["round"] == 1);
    }
    let mut game = TestGame::with_cast("en");
    game.play(":dice 1 9 ; /combat start who:Berta, Thug ; /action aim ; :as ana ; :dice 10 ; /luck initiative");
    assert_eq!(game.turn(), "Thug");
}

#[test]
fn a_won_reroll_takes_a_push_back_unless_its_victim_has_moved_on() {
    let pushed = || {
        let mut game = TestGame::with_cast("en");
        game.play("/map new width:9 height:3 ; /map place who:Brute, Berta at:B2, C2");
        game.fight("Brute, Berta");
        game.play(":dice 35 90 ; /action manoeuvre target:Berta follow:true end:true");
        assert!(game.of("Berta")["square"] == "E2" && game.of("Brute")["square"] != "B2");
        game
    };
    let mut game = pushed();
    game.play(":as ana ; :dice 2 ; /luck reroll");
    assert!(game.of("Berta")["square"] == "C2" && game.of("Brute")["square"] == "B2");

    let mut game = pushed();
    game.play("/map place who:Berta at:H1 ; :as ana ; :dice 2 ; /luck reroll");
    assert_eq!(game.of("Berta")["square"], "H1");
}

#[test]
fn a_won_reroll_takes_an_escape_back() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Thug");
    game.play(":dice 13 99 ; /attack Thug as:Berta action:grapple end:true ; :dice 25 99 ; /action escape");
    assert_eq!(game.of("Thug")["conditions"], json!([]));
    game.play(":as ana ; :dice 2 ; /luck reroll");
    assert_eq!(game.of("Thug")["conditions"], json!(["held"]));
}

#[test]
fn no_point_is_taken_for_a_task_that_it_cannot_change() {
    let mut game = TestGame::with_cast("en");
    game.play("/extended start what:Strength successes:1 name:Gate");
    game.play(
        ":as ana ; :dice 99 ; /extended roll ; :as luis ; :dice 1 ; /extended roll ; :as ana",
    );
    assert!(game.refused("/luck reroll").contains("already over"));

    game.play(":as gm ; /extended start what:Strength successes:2 attempts:2 name:Ford");
    game.play(":as ana ; :dice 1 ; /extended roll ; :dice 99 ; /extended roll");
    assert!(has(&game.play(":dice 1 ; /luck reroll")["public"], "Ford: done"));
}

#[test]
fn the_fallen_land_no_old_blow_but_can_still_take_one_back() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Brute, Corvin");
    game.play(":as ana ; :dice 99 ; /attack Brute end:true ; :as gm ; /condition add target:Berta condition:dying ; :as ana");
    assert!(game.refused("/luck reroll").contains("dying"));
    game.play(":as gm ; /combat next ; /combat next ; /condition remove target:Berta condition:dying ; :as ana");
    assert!(game.refused("/luck reroll").contains("nothing to re-roll"));

    game.play(":as gm ; /wounds Berta change:-14 ; :dice 13 9 99 1 ; /attack Berta");
    assert!(has(&game.of("Berta")["conditions"], "dying"));
    game.play(":as ana ; :dice 1 ; /luck reroll");
    assert_eq!(game.of("Berta")["conditions"], json!([]));
}
