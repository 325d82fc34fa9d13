//! Foes that play themselves, plans that stand, and the rounds that they play alone.

use serde_json::{Value, json};

use crate::game::{TestGame, has};

const MISSES: &str = ":dice 99 99 99 99 99 99 99 99 99 99 99 99";

fn rollers(output: &Value) -> Vec<&str> {
    output["tests"].as_array().unwrap().iter().map(|test| test["who"].as_str().unwrap()).collect()
}

fn round(game: &mut TestGame) -> Value {
    game.state()["combat"]["round"].take()
}

/// Berta, whose plan stands, against the Thug with its tactic. Round 3 is held.
fn all_standing() -> TestGame {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Thug");
    game.play(&format!("/npc tactics ; :as ana ; {MISSES}"));
    assert_eq!(rollers(&game.play(":press keep-plan")), ["Berta", "Berta", "Thug"]);
    game
}

#[test]
fn tactics_use_every_attack_call_nobody_and_last_until_they_are_taken_away() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Thug, Brute");
    assert_eq!(game.play("/npc tactics who:Thug, Brute tactic:attack")["public"], "");
    game.restart();
    for _ in 0..3 {
        let output = game.play(&format!(":as ana ; {MISSES} ; /combat next"));
        assert_eq!(
            (rollers(&output), &output["mentions"]),
            (vec!["Thug", "Brute", "Brute"], &json!([]))
        );
        assert!(has(&output["public"], "Thug and Brute miss · 99/30, 99/40, 99/40"));
    }
    game.play(":as gm ; /npc tactics who:Thug tactic:off ; :as ana");
    assert_eq!(
        (game.play("/combat next")["mentions"].take(), game.turn()),
        (json!(["gm"]), json!("Thug"))
    );
    assert!(game.refused("/npc tactics").contains("GM"));
    game.play(":as gm");
    assert!(game.refused("/npc tactics who:Berta").contains("Berta"));
}

#[test]
fn an_order_overrules_a_tactic_for_its_turn_and_a_tactic_ends_with_the_fight() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Corvin, Thug");
    game.play("/npc tactics ; /npc attack who:Thug target:Corvin action:all-out");
    for target in [50, 30] {
        let output = game.play(&format!("/combat next ; {MISSES} ; /combat next"));
        assert_eq!(output["tests"][0]["target"], target);
    }
    game.play("/combat end ; :dice");
    game.fight("Thug, Berta");
    assert_eq!(game.turn(), "Thug");
}

#[test]
fn foes_spread_over_the_heroes() {
    let mut game = TestGame::with_cast("en");
    game.play("/npc add Orc count:3");
    game.fight("Orc 1, Orc 2, Orc 3, Berta, Corvin, Mirela");
    game.play("/defence order:none as:Berta ; :dice 15 1 15 1 15 1");
    let hits = game.play(":press tactics")["hits"].take();
    assert_eq!([0, 1, 2].map(|it| &hits[it]["who"]), ["Berta", "Corvin", "Mirela"]);
}

#[test]
fn on_a_map_they_charge_shoot_close_in_or_hold_and_one_map_shows_it_all() {
    let mut game = TestGame::with_cast("en");
    game.add("", "Archer", "20 50 30 30 30 30 30 30  1 10 4 0 0", "Weapons: Dagger, Bow");
    game.play("/map new width:40 height:9");
    game.play("/map place who:Berta, Thug, Archer, Rat, Duellist at:A1, H1, A9, AN1, P5");
    game.fight("Thug, Archer, Rat, Duellist, Berta");
    game.play(&format!("/npc tactics who:Duellist tactic:hold ; {MISSES}"));
    let output = game.play("/npc tactics who:Thug, Archer, Rat");
    assert_eq!(rollers(&output), ["Thug", "Archer"]);
    assert_eq!(output["tests"][0]["target"], 40, "a charge");
    assert_eq!(output["files"].as_array().unwrap().len(), 1);
    let squares = ["Thug", "Archer", "Rat", "Duellist"].map(|name| game.of(name)["square"].take());
    assert_eq!(squares, ["B1", "A9", "Q2", "P5"]);
}

#[test]
fn foes_that_the_gm_moves_one_by_one_share_one_map() {
    let mut game = TestGame::with_cast("en");
    game.play(
        "/map new width:30 height:9 ; /map place who:Berta, Thug, Rat, Brute at:A1, T1, T3, T5",
    );
    game.fight("Thug, Rat, Brute, Berta");
    let maps = [0; 3].map(|_| game.play(":press likely")["files"].as_array().unwrap().len());
    assert_eq!(maps, [0, 0, 1]);
}

#[test]
fn standing_orders_play_one_round_at_a_tap_and_luck_can_be_spent_between() {
    let mut game = all_standing();
    assert_eq!((game.turn(), round(&mut game)), (Value::Null, json!(3)));
    assert_eq!(game.play(":dice 12 1 99 ; :press luck")["hits"][0]["who"], "Thug");
    game.play(":as stranger");
    game.refused(":press next-round");

    let output = game.play(&format!(":as ana ; {MISSES} ; :press next-round"));
    assert_eq!(
        (rollers(&output), &output["mentions"]),
        (vec!["Berta", "Berta", "Thug"], &json!([]))
    );
    game.play(":as gm ; /undo ; :press confirm");
    assert_eq!(round(&mut game), 3);
    assert_eq!(rollers(&game.play(&format!("{MISSES} ; /combat next"))).len(), 3);
    assert_eq!((game.turn(), round(&mut game)), (Value::Null, json!(4)));
}

#[test]
fn a_held_round_begins_after_the_gm_s_interval_but_not_for_ever() {
    let mut game = all_standing();
    assert!(has(&game.play(":now 2040-01-11T12:00:00Z")["mentions"], "gm"), "a reminder");
    game.play(":as gm ; /campaign set round-interval:4 reminder:0 ; :now 2040-01-11T14:59:00Z");
    assert_eq!(round(&mut game), 3);
    for day in 12..30 {
        game.play(&format!("{MISSES} ; :now 2040-01-{day}T12:00:00Z"));
        assert_eq!(round(&mut game), (day - 8).min(13), "on day {day}");
    }
    game.play(&format!("{MISSES} ; /combat next ; :now 2040-01-30T12:00:00Z"));
    assert_eq!(round(&mut game), 15);
}

#[test]
fn a_standing_plan_stops_and_calls_its_owner_when_they_are_heavily_wounded() {
    let mut game = all_standing();
    let output = game.play(":as gm ; /wounds Berta change:-11 ; /combat next");
    assert_eq!(
        (&output["mentions"], &output["dice"], game.turn()),
        (&json!(["ana"]), &json!([]), json!("Berta"))
    );
    assert!(has(&output["public"], "heavily wounded") && !has(&output["buttons"], "keep-plan"));
    assert!(game.refused("/plan attack as:Berta standing:true").contains("heavily wounded"));
}

#[test]
fn a_standing_plan_goes_on_to_the_next_foe_and_with_none_left_both_its_owner_and_the_gm_are_called()
{
    let mut game = TestGame::with_cast("en");
    game.play("/npc add Goblin count:2 ; /rules set rule:criticals value:quick ; /defence as:Goblin 1 order:none");
    game.fight("Mirela, Berta, Goblin 1, Goblin 2");
    game.play("/npc tactics ; :as ana ; /plan attack target:Goblin 2 action:all-out standing:true ; :as eva");
    for goblin in ["Goblin 2", "Goblin 1"] {
        game.play(&format!(":as gm ; /wounds {goblin} change:-7 ; :as eva ; :dice 15 9 1 99"));
        let output = game.play("/combat next");
        assert_eq!(
            (&output["tests"][0]["target"], &output["hits"][0]["who"]),
            (&json!(60), &json!(goblin))
        );
        assert_eq!(has(&output["mentions"], "gm"), goblin == "Goblin 1");
    }
    assert!(has(&game.play("/combat next")["mentions"], "ana"));
    game.refused(":press clear");
    game.play(":as gm ; :press clear");
    assert_eq!((game.of("Goblin 1"), game.of("Thug")["w"].take()), (Value::Null, json!(10)));
    game.play("/undo ; :press confirm");
    assert_eq!((game.of("Goblin 1")["w"].take(), game.turn()), (json!(7), json!("Berta")));
}

#[test]
fn tactics_never_play_on_and_on_against_players_who_are_away() {
    let mut game = TestGame::with_cast("en");
    game.fight("Thug, Berta");
    game.play(&format!(":as ana ; /away until:7 ; :as gm ; {MISSES}"));
    assert_eq!(rollers(&game.play("/npc tactics")), ["Thug"]);
    assert_eq!(round(&mut game), 3);
}

#[test]
fn with_every_hero_down_a_foe_s_call_offers_to_end_the_fight() {
    let mut game = TestGame::with_cast("en");
    game.fight("Corvin, Thug");
    let called = game.play("/condition add target:Corvin condition:unconscious");
    assert!(has(&called["text"], "[End the fight]"), "{}", called["text"]);
    game.play(":press 1");
    assert_eq!(game.state()["combat"], Value::Null);
}

#[test]
fn clearing_spares_an_npc_whose_name_only_looks_like_a_copy_s() {
    let mut game = TestGame::with_cast("en");
    game.add("", "Prisoner 7", "30 30 30 30 30 30 30 30  1 10 4 0 0", "");
    game.play("/npc add template:Goblin ; /npc add template:Thug");
    game.fight("Corvin, Prisoner 7, Goblin 1, Thug 1");
    for foe in ["Prisoner 7", "Goblin 1", "Thug 1"] {
        game.play(&format!("/condition add target:{foe} condition:helpless"));
    }
    game.play(":press clear");
    let is_kept = ["Prisoner 7", "Goblin 1", "Thug 1"].map(|foe| !game.of(foe).is_null());
    assert_eq!(is_kept, [true, false, false]);
}

#[test]
fn the_foes_are_said_to_be_down_whether_or_not_one_is_hiding() {
    let mut game = TestGame::with_cast("en");
    game.play("/npc hide who:Brute");
    game.fight("Corvin, Thug, Brute");
    let fallen = game.play("/condition add target:Thug condition:helpless");
    assert!(has(&fallen["public"], "No foe is left standing"));
    assert!(has(&game.play("/menu")["text"], "Brute · 30/30 · hidden"));
}

#[test]
fn a_creature_uses_its_best_natural_weapon() {
    let mut game = TestGame::with_cast("en");
    game.add(
        "",
        "Beast",
        "40 0 30 30 30 10 10 10  1 10 4 0 0",
        "Talents: Natural Weapons Weapons: Claws, Bite (1d10+7)",
    );
    game.fight("Corvin, Beast");
    let bite = game.play("/npc tactics ; :dice 13 1 ; /combat next");
    assert_eq!(bite["hits"][0]["damage"], 8);
}
