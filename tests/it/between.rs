//! Healing, magic, fear, experience and money.

use serde_json::json;

use crate::table::{Table, has};

#[test]
fn heavy_wounds_mend_by_the_week_and_light_ones_by_the_day() {
    let mut table = Table::seated("en");
    table.play("/wounds target:Berta change:-11 ; /wounds target:Brute change:-9");
    for (days, wounds) in [(4, 3), (3, 4), (2, 6), (300, 14)] {
        assert!(!has(&table.play(&format!("/time pass days:{days}"))["public"], "Brute"));
        assert_eq!(table.of("Berta")["wounds"], wounds);
    }
}

#[test]
fn heal_works_once_a_story_day_and_stops_bleeding() {
    let mut table = Table::seated("en");
    table.play("/wounds target:Berta change:-9 ; /wounds target:Corvin change:-8");
    table.play("/condition add target:Corvin condition:bleeding ; :as eva");
    table.play(":dice 10 4 ; /heal target:Berta ; :dice 10 ; /heal target:Corvin");
    assert!(table.of("Berta")["wounds"] == 9 && table.of("Corvin")["wounds"] == 3);
    assert_eq!(table.of("Corvin")["conditions"], json!([]));
    assert!(table.refused("/heal target:Berta").contains("already"));
    table.play(":as gm ; /time pass days:1 ; :as eva ; :dice 10 9 ; /heal target:Berta");
    assert_eq!(table.of("Berta")["wounds"], 14);
}

fn with_a_spell() -> Table {
    let mut table = Table::seated("en");
    table.play(":as eva ; /sheet edit field:spells value:Ember (9, half action, 1d10+3)");
    table
}

#[test]
fn channelling_and_an_ingredient_carry_a_spell_to_its_target() {
    let mut table = with_a_spell();
    assert!(has(&table.play(":dice 2 4 ; /cast spell:Ember target:Brute")["public"], "fails"));
    table.fight("Mirela, Brute");
    table.play(":as eva ; :dice 10 ; /action do:channel");
    table.play(":dice 2 4 50 5 ; /cast spell:Ember target:Brute ingredient:1");
    assert_eq!(table.of("Brute")["wounds"], 26);
}

#[test]
fn a_double_calls_the_gm_and_all_ones_may_cost_sanity() {
    let mut table = with_a_spell();
    table.refused("/cast spell:Ember dice:3");
    let cast = table.play(":dice 1 1 42 99 ; /cast spell:Ember");
    assert!(
        has(&cast["public"], "Minor Chaos manifestation · 🎲 42") && has(&cast["mentions"], "gm")
    );
    assert_eq!(table.of("Mirela")["ip"], 1);
}

#[test]
fn terror_is_rolled_for_a_group_and_those_who_fail_flee_until_the_next_day() {
    let mut table = Table::seated("en");
    table.play(":dice 99 1 1 ; /condition fear terror:true");
    assert!(has(&table.of("Berta")["conditions"], "fleeing") && table.of("Berta")["ip"] == 1);
    assert!(table.of("Corvin")["conditions"] == json!([]) && table.of("Corvin")["ip"] == 0);
    table.play("/time pass days:1");
    assert!(table.of("Berta")["conditions"] == json!([]) && table.of("Berta")["ip"] == 1);
}

#[test]
fn advances_cost_a_hundred_each_and_the_gm_can_strike_them_out() {
    let mut table = Table::seated("en");
    table.play("/xp award amount:350 reason:The ford ; :as luis");
    table.play("/xp spend on:BS ; /xp spend on:Concealment");
    assert!(table.refused("/xp spend on:Concealment").contains("highest"));
    table.play("/xp spend on:Hardy");
    assert!(table.refused("/xp spend on:WS").contains("has 50"));
    let corvin = table.of("Corvin");
    assert!(corvin["bs"] == 55 && corvin["w"] == 11 && corvin["skills"]["concealment"] == 20);
    assert!(has(&table.play("/xp show")["text"], "The ford"));
    table.play(":as gm ; /xp undo target:Corvin");
    assert!(table.of("Corvin")["w"] == 10 && table.of("Corvin")["experience"] == 150);
}

#[test]
fn money_is_read_as_people_write_it_and_changes_hands_whole() {
    let mut table = Table::seated("es");
    table.play(":as ana ; /dinero ganar cantidad:2 coronas y 3 chelines");
    table.play("/dinero pagar cantidad:1co 7p a:Corvin");
    assert_eq!(["Berta", "Corvin"].map(|it| table.of(it)["pennies"].take()), [269, 247]);
    for amount in ["2 co", "-5 p", "mucho"] {
        table.refused(&format!("/dinero pagar cantidad:{amount}"));
    }
}

#[test]
fn striking_out_an_advance_that_the_sheet_no_longer_has_takes_nothing_more() {
    let mut table = Table::seated("en");
    table.play("/xp award amount:300 ; /xp spend as:Corvin on:M ; /xp spend as:Corvin on:WS");
    assert!(has(&table.play("/xp spend as:Corvin on:Concealment")["public"], "+20"));
    table.play("/sheet edit as:Corvin field:M value:4");
    (0..3).for_each(|_| drop(table.play("/xp undo target:Corvin")));
    let corvin = table.of("Corvin");
    assert_eq!([&corvin["m"], &corvin["ws"], &corvin["skills"]["concealment"]], [4, 30, 10]);
    assert!(table.refused("/xp spend as:Corvin on:Trade").contains("brackets"));
}

#[test]
fn outside_a_fight_a_passed_test_against_fear_ends_it() {
    let mut table = Table::seated("en");
    table.play(":dice 99 ; /condition fear who:Berta ; :as ana");
    assert!(table.refused("/attack target:Rat").contains("resisting"));
    table.play(":dice 1 ; /test what:WP resisting:fear ; /attack target:Thug");
    table.play(":as gm ; :dice 99 ; /condition fear who:Berta ; :as ana");
    table.play(":dice 99 ; /test what:WP resisting:fear ; :dice 1 ; /luck reroll ; /attack");
}

#[test]
fn the_gm_rolls_damage_that_nobody_deals() {
    let mut table = Table::seated("en");
    table.fight("Brute, Corvin");
    let trap = table.play(":dice 50 6 ; /damage target:Corvin damage:1d10+2");
    assert_eq!(
        (&trap["hits"][0]["wounds"], table.of("Corvin")["wounds"].clone()),
        (&5.into(), 5.into())
    );
}

#[test]
fn an_npcs_payments_are_secret_unless_a_player_character_is_paid() {
    let mut table = Table::seated("en");
    table.play("/money add amount:5 gc as:Thug");
    assert_eq!(table.play("/money pay amount:1 gc as:Thug")["public"], "");
    let bribe =
        table.play("/npc hide who:Thug ; /money pay amount:1 gc as:Thug to:Berta reason:Hush");
    assert!(has(&bribe["public"], "Berta") && !has(&bribe["public"], "Hush"));
}
