//! What a map knows, and what it keeps from the players.

use serde_json::json;

use crate::game::{TestGame, has};

/// Starts a fight on a map of 30 by 12 with a wall from F1 to F5. The first of `tokens` is up, and
/// `speaker` sends the next line.
fn yard(tokens: &[(&str, &str)], speaker: &str) -> TestGame {
    let mut game = TestGame::with_cast("en");
    game.seed(1);
    game.play("/map new width:30 height:12 name:Yard ; /map draw at:F1:F5");
    for (who, at) in tokens {
        game.play(&format!("/map place who:{who} at:{at}"));
    }
    game.fight(&tokens.iter().map(|(who, _)| *who).collect::<Vec<_>>().join(", "));
    game.play(&format!(":as {speaker}"));
    game
}

#[test]
fn a_move_goes_round_walls_and_says_what_would_reach() {
    let mut game = yard(&[("Berta", "E1"), ("Brute", "Z9")], "ana");
    assert!(game.refused("/move to:G1").contains("Run"));
    for (square, cause) in
        [("F2", "wall"), ("Z9", "Brute"), ("A13", "off the map"), ("7", "square")]
    {
        assert!(game.refused(&format!("/move to:{square}")).contains(cause), "{square}");
    }
    game.play("/move to:E5");
    assert_eq!(game.turn(), "Berta");
    game.refused("/move to:E10");
    game.play("/move to:E9");
    assert_eq!((game.of("Berta")["square"].take(), game.turn()), (json!("E9"), json!("Brute")));
}

#[test]
fn a_charge_ends_beside_its_target_and_an_attack_needs_reach() {
    let mut game = yard(&[("Berta", "A8"), ("Brute", "J8"), ("Thug", "C8")], "ana");
    assert!(game.refused("/attack target:Brute").contains("9 m"));
    assert!(game.refused("/attack target:Thug action:charge").contains("4 m"));
    game.play(":dice 99 ; /attack target:Brute action:charge");
    assert_eq!(game.of("Berta")["square"], "I7");
}

#[test]
fn walking_away_draws_a_free_attack_and_disengaging_does_not() {
    for (action, attacks) in [("move", 1), ("disengage", 0)] {
        let mut game = yard(&[("Berta", "B8"), ("Brute", "A8")], "ana");
        let moved = game.play(&format!(":dice 99 ; /move to:E8 action:{action}"));
        assert_eq!(moved["tests"].as_array().unwrap().len(), attacks, "{action}");
    }
}

#[test]
fn a_won_manoeuvre_pushes_the_foe_two_metres() {
    let mut game = yard(&[("Berta", "B8"), ("Thug", "C8")], "ana");
    game.play(":dice 1 99 ; /action do:manoeuvre target:Thug");
    assert_eq!(game.of("Thug")["square"], "E8");
}

#[test]
fn outnumbering_and_helping_need_somebody_alongside() {
    let tokens = [("Berta", "B8"), ("Brute", "C8"), ("Mirela", "D8"), ("Corvin", "A1")];
    let mut game = yard(&tokens, "ana");
    assert!(game.refused("/test what:Search helper:Corvin").contains("alongside"));
    assert_eq!(game.play(":dice 99 ; /attack target:Brute")["tests"][0]["target"], 50);
}

#[test]
fn a_shot_needs_a_clear_line_and_suffers_from_range_and_from_a_melee() {
    let tokens =
        [("Corvin", "A7"), ("Thug", "G1"), ("Brute", "AD7"), ("Rat", "C10"), ("Berta", "C11")];
    for (target, number) in [("Brute", 30), ("Rat", 30)] {
        let mut game = yard(&tokens, "luis");
        assert!(game.refused("/attack target:Thug").contains("wall"));
        let shot = game.play(&format!(":dice 99 ; /attack target:{target}"));
        assert_eq!(shot["tests"][0]["target"], number, "{target}");
    }
}

#[test]
fn a_template_hurts_those_under_it_who_fail_the_gm_s_test() {
    let mut game = yard(&[("Berta", "N6"), ("Thug", "P6"), ("Brute", "R6")], "gm");
    let blast =
        game.play(":dice 1 99 50 5 ; /map template shape:small at:N6 test:Ag damage:1d10+3");
    assert_eq!(blast["template"], json!({ "squares": 29, "caught": ["Berta", "Thug"] }));
    assert!(game.of("Berta")["wounds"] == 14 && game.of("Thug")["wounds"].as_i64() < Some(10));
    assert_eq!(game.play("/map template shape:cone at:Z6 as:Berta")["template"]["squares"], 18);
    assert!(has(&game.play("/map distance from:Berta to:P8")["text"], "3 m"));
}

#[test]
fn a_hidden_token_changes_nothing_that_a_player_can_see() {
    let [mut game, mut control] = [(); 2].map(|()| yard(&[("Berta", "B8"), ("Brute", "Z9")], "gm"));
    assert_eq!(game.play("/map place who:Thug at:C8 hidden:true")["public"], "");
    assert!(has(&game.play("/map show")["text"], "Thug"));
    for line in [
        ":as ana",
        "/map show",
        "/combat show",
        "/map template shape:large at:C8",
        "/map distance from:B8 to:Thug",
        "/move to:C8",
        "/log",
    ] {
        let seen = game.feed(line);
        assert!(!has(&seen["text"], "Thug") || seen["ok"] == false, "{line}");
        if seen["ok"] == true {
            assert_eq!(seen["text"], control.feed(line)["text"], "{line}");
        }
    }
    game.play(":as gm ; /npc reveal who:Thug");
    assert!(game.of("Berta")["square"] == "C8" && game.of("Thug")["square"] != "C8");
}

#[test]
fn a_map_is_pasted_saved_by_name_and_comes_back_with_its_tokens() {
    let mut game = TestGame::with_cast("en");
    game.play("/map paste text:..#/.o./... name:Cellar ; /map place who:party at:A1");
    game.refused("/map place who:Rat at:B2");
    game.refused("/map new width:61 height:5");
    game.play("/map new width:60 height:60");
    assert!(game.of("Berta")["square"].is_null());
    game.play("/map load name:cel");
    assert_eq!(game.of("Berta")["square"], "A1");
}

#[test]
fn the_panel_says_who_is_engaged_and_a_move_needs_somewhere_to_go() {
    let mut game = TestGame::with_cast("en");
    game.play("/map new width:12 height:3 ; /map place who:Berta, Thug, Brute at:B2, A2, H2");
    game.fight("Berta, Thug, Brute");
    assert!(has(&game.play(":as ana ; /menu")["text"], "engaged with Thug"));
    assert!(game.refused("/action do:run as:Berta").contains("square"));

    let charge = game.play(":as ana ; :dice 99 98 ; /attack target:Brute action:charge");
    let text = charge["public"].as_str().unwrap();
    let places = [text.find("99"), text.find("Berta misses Brute"), text.find("98")];
    assert!(places[0].is_some() && places.is_sorted() && !text.contains("attacks"), "{text}");
}

#[test]
fn a_template_spell_needs_a_clear_line_to_its_centre() {
    let mut game = TestGame::with_cast("en");
    game.play("/map new width:9 height:9 ; /map draw at:C1:C9 ; /map place who:Mirela at:A1");
    game.play(":as eva ; /sheet edit field:spells value:Blast (CN 6, small template)");
    assert!(game.refused("/cast spell:Blast to:G1").contains("wall"));
    game.play("/cast spell:Blast to:A8");
}
