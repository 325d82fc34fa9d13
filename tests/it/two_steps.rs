//! An attack rolled as `/test` and then `/damage`.

use crate::game::{TestGame, has};

#[test]
fn a_player_s_damage_needs_a_hit_of_their_own_and_uses_it_up() {
    let mut game = TestGame::with_cast("en");
    game.play(":as ana");
    for before in
        [":dice 90 ; /test WS", ":dice 5 ; /test Agility", ":dice 5 ; /test WS ; /test Agility"]
    {
        game.play(before);
        assert!(game.refused("/damage Thug").contains("no hit"), "{before}");
    }
    game.play(":dice 13 ; /test WS ; /say Take that! ; :as luis");
    assert!(game.refused("/damage Thug").contains("no hit"));
    game.play(":as ana ; :dice 4 ; /damage Thug");
    assert_eq!(game.of("Thug")["wounds"], 7);
    assert!(game.refused("/damage Thug").contains("no hit"));

    game.play(":as gm ; /undo ; /confirm ; :as ana ; :dice 5 ; /damage Thug");
    assert_eq!(game.of("Thug")["wounds"], 6);
    game.play(":dice 90 ; /test WS ; :dice 13 ; /luck reroll ; :dice 2 ; /damage Thug");
    assert_eq!(game.of("Thug")["wounds"], 5);
}

#[test]
fn in_a_fight_the_pair_is_the_turn_s_attack() {
    let mut game = TestGame::with_cast("en");
    game.fight("Corvin, Berta, Duellist");
    game.play(":as ana ; :dice 13 ; /test WS");
    assert!(game.refused("/damage Duellist").contains("not Berta’s turn"));
    game.play(":as gm ; /combat next ; :as ana");
    assert!(game.refused("/damage Duellist").contains("no hit"));
    assert!(has(&game.play("/damage")["public"], "wounds nobody"));
    game.play(":dice 13 ; /test WS");
    assert!(game.refused("/damage Thug").contains("not in the fight"));

    let parried = game.play(":dice 9 1 ; /damage");
    assert!(has(&parried["public"], "parries"), "{}", parried["public"]);
    assert_eq!(game.of("Duellist")["wounds"], 12);
    assert!(game.refused("/attack Duellist").contains("only one attack"));
    game.play(":dice 13 ; /test WS");
    assert!(game.refused("/damage Duellist").contains("only one attack"));
}

#[test]
fn the_weapon_goes_with_the_test_and_must_reach() {
    let mut game = TestGame::with_cast("en");
    game.play("/map new width:9 height:3 ; /map place who:Corvin, Thug at:A1, F1");
    game.fight("Corvin, Thug");
    game.play(":as luis ; :dice 13 ; /test WS");
    assert!(game.refused("/damage Thug weapon:Bow").contains("Weapon Skill"));
    assert!(game.refused("/damage Thug").contains("alongside"));
    let shot = game.play(":dice 13 ; /test BS ; :dice 4 ; /damage Thug");
    assert!(has(&shot["public"], "Bow") && shot["hits"][0]["who"] == "Thug");
    game.play(":as gm ; /combat next ; /combat next ; :as luis");
    assert!(has(&game.play("/action reload")["public"], "Bow"));
}

#[test]
fn the_gm_needs_no_hit_and_one_that_was_rolled_meets_a_defence() {
    let mut game = TestGame::with_cast("en");
    game.fight("Brute, Berta");
    game.play(":dice 50 4 ; /damage as:Brute target:Berta");
    assert_eq!(game.of("Berta")["wounds"], 9);
    game.play(":dice 13 ; /test WS ; :dice 4 1 ; /damage Berta");
    assert_eq!(game.of("Berta")["wounds"], 9);
    assert!(game.refused("/attack Berta").contains("only one attack"));
}

#[test]
fn the_attack_s_penalties_count_unless_the_test_had_its_own() {
    let mut game = TestGame::with_cast("en");
    game.play("/action defensive as:Thug ; :as ana ; :dice 35 ; /test WS");
    assert!(game.refused("/damage Thug").contains("needs 20 or less"));
    let test = game.play(":dice 25 ; /test WS modifier:-10");
    assert_eq!(game.play(":dice 9 ; /damage Thug")["hits"][0]["who"], "Thug");

    let (_, footer) = test["public"].as_str().unwrap().split_once('#').unwrap();
    let number: String = footer.chars().take_while(char::is_ascii_digit).collect();
    game.play(":as gm");
    assert!(game.refused(&format!("/undo number:{number}")).contains("Undo them first"));
}
