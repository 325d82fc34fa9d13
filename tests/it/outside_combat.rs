//! Healing, magic, fear, experience and money.

use serde_json::json;

use crate::game::{TestGame, has};

#[test]
fn heavy_wounds_mend_by_the_week_and_light_ones_by_the_day() {
    let mut game = TestGame::with_cast("en");
    game.play("/wounds target:Berta change:-11 ; /wounds target:Brute change:-9");
    for (days, wounds) in [(4, 3), (3, 4), (2, 6), (300, 14)] {
        assert!(!has(&game.play(&format!("/time pass days:{days}"))["public"], "Brute"));
        assert_eq!(game.of("Berta")["wounds"], wounds);
    }
}

#[test]
fn heal_works_once_a_story_day_and_stops_bleeding() {
    let mut game = TestGame::with_cast("en");
    game.play("/wounds target:Berta change:-9 ; /wounds target:Corvin change:-8");
    game.play("/condition add target:Corvin condition:bleeding ; :as eva");
    game.play(":dice 10 4 ; /heal target:Berta ; :dice 10 ; /heal target:Corvin");
    assert!(game.of("Berta")["wounds"] == 9 && game.of("Corvin")["wounds"] == 3);
    assert_eq!(game.of("Corvin")["conditions"], json!([]));
    assert!(game.refused("/heal target:Berta").contains("already"));
    game.play(":as gm ; /time pass days:1 ; :as eva ; :dice 10 9 ; /heal target:Berta");
    assert_eq!(game.of("Berta")["wounds"], 14);
}

fn with_a_spell() -> TestGame {
    let mut game = TestGame::with_cast("en");
    game.play(":as eva ; /sheet edit field:spells value:Ember (9, half action, 1d10+3)");
    game
}

#[test]
fn channelling_and_an_ingredient_carry_a_spell_to_its_target() {
    let mut game = with_a_spell();
    assert!(has(&game.play(":dice 2 4 ; /cast spell:Ember target:Brute")["public"], "fails"));
    game.fight("Mirela, Brute");
    game.play(":as eva ; :dice 10 ; /action do:channel");
    game.play(":dice 2 4 50 5 ; /cast spell:Ember target:Brute ingredient:1");
    assert_eq!(game.of("Brute")["wounds"], 26);
}

#[test]
fn a_double_calls_the_gm_and_all_ones_may_cost_sanity() {
    let mut game = with_a_spell();
    game.refused("/cast spell:Ember dice:3");
    let cast = game.play(":dice 1 1 42 99 ; /cast spell:Ember");
    assert!(
        has(&cast["public"], "Minor Chaos manifestation · 🎲 42") && has(&cast["mentions"], "gm")
    );
    assert_eq!(game.of("Mirela")["ip"], 1);
}

#[test]
fn terror_is_rolled_for_a_group_and_those_who_fail_flee_until_the_next_day() {
    let mut game = TestGame::with_cast("en");
    game.play(":dice 99 1 1 ; /condition fear terror:true");
    assert!(has(&game.of("Berta")["conditions"], "fleeing") && game.of("Berta")["ip"] == 1);
    assert!(game.of("Corvin")["conditions"] == json!([]) && game.of("Corvin")["ip"] == 0);
    game.play("/time pass days:1");
    assert!(game.of("Berta")["conditions"] == json!([]) && game.of("Berta")["ip"] == 1);
}

#[test]
fn advances_cost_a_hundred_each_and_the_gm_can_strike_them_out() {
    let mut game = TestGame::with_cast("en");
    game.play("/xp award amount:350 reason:The ford ; :as luis");
    game.play("/xp spend on:BS ; /xp spend on:Concealment");
    assert!(game.refused("/xp spend on:Concealment").contains("highest"));
    game.play("/xp spend on:Hardy");
    assert!(game.refused("/xp spend on:WS").contains("has 50"));
    let corvin = game.of("Corvin");
    assert!(corvin["bs"] == 55 && corvin["w"] == 11 && corvin["skills"]["concealment"] == 20);
    assert!(has(&game.play("/xp show")["text"], "The ford"));
    game.play(":as gm ; /xp undo target:Corvin");
    assert!(game.of("Corvin")["w"] == 10 && game.of("Corvin")["experience"] == 150);
}

#[test]
fn money_is_read_as_people_write_it_and_changes_hands_whole() {
    let mut game = TestGame::with_cast("es");
    game.play(":as ana ; /dinero ganar cantidad:2 coronas y 3 chelines");
    game.play("/dinero pagar cantidad:1co 7p a:Corvin");
    assert_eq!(["Berta", "Corvin"].map(|it| game.of(it)["pennies"].take()), [269, 247]);
    for amount in ["2 co", "-5 p", "mucho"] {
        game.refused(&format!("/dinero pagar cantidad:{amount}"));
    }
}

#[test]
fn striking_out_an_advance_that_the_sheet_no_longer_has_takes_nothing_more() {
    let mut game = TestGame::with_cast("en");
    game.play("/xp award amount:300 ; /xp spend as:Corvin on:M ; /xp spend as:Corvin on:WS");
    assert!(has(&game.play("/xp spend as:Corvin on:Concealment")["public"], "+20"));
    game.play("/sheet edit as:Corvin field:M value:4");
    (0..3).for_each(|_| drop(game.play("/xp undo target:Corvin")));
    let corvin = game.of("Corvin");
    assert_eq!([&corvin["m"], &corvin["ws"], &corvin["skills"]["concealment"]], [4, 30, 10]);
    assert!(game.refused("/xp spend as:Corvin on:Trade").contains("brackets"));
}

#[test]
fn outside_a_fight_a_passed_test_against_fear_ends_it() {
    let mut game = TestGame::with_cast("en");
    game.play(":dice 99 ; /condition fear who:Berta ; :as ana");
    assert!(game.refused("/attack target:Rat").contains("resisting"));
    game.play(":dice 1 ; /test what:WP resisting:fear ; /attack target:Thug");
    game.play(":as gm ; :dice 99 ; /condition fear who:Berta ; :as ana");
    game.play(":dice 99 ; /test what:WP resisting:fear ; :dice 1 ; /luck reroll ; /attack");
}

#[test]
fn the_gm_rolls_damage_that_nobody_deals() {
    let mut game = TestGame::with_cast("en");
    game.fight("Brute, Corvin");
    let trap = game.play(":dice 50 6 ; /damage target:Corvin damage:1d10+2");
    assert_eq!(
        (&trap["hits"][0]["wounds"], game.of("Corvin")["wounds"].clone()),
        (&5.into(), 5.into())
    );
}

#[test]
fn an_npcs_payments_are_secret_unless_a_player_character_is_paid() {
    let mut game = TestGame::with_cast("en");
    game.play("/money add amount:5 gc as:Thug");
    assert_eq!(game.play("/money pay amount:1 gc as:Thug")["public"], "");
    let bribe =
        game.play("/npc hide who:Thug ; /money pay amount:1 gc as:Thug to:Berta reason:Hush");
    assert!(has(&bribe["public"], "Berta") && !has(&bribe["public"], "Hush"));
}
