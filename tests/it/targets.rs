//! Whom a command means: when it names nobody, part of a name, or several.

use serde_json::{Value, json};

use crate::game::{TestGame, has};

fn victims(output: &Value) -> Vec<&str> {
    output["hits"].as_array().unwrap().iter().map(|hit| hit["who"].as_str().unwrap()).collect()
}

fn with_goblins() -> TestGame {
    let mut game = TestGame::with_cast("en");
    game.play("/npc add template:Goblin count:3 ; /npc reveal Goblin*");
    game
}

#[test]
fn with_no_target_it_is_the_last_attacked_or_else_the_nearest_who_can_fight() {
    let mut game = TestGame::with_cast("en");
    game.play(
        "/map new width:12 height:3 ; /map place who:Corvin, Rat, Thug, Brute at:A1, C1, F1, K1",
    );
    game.add(
        "max",
        "Hero",
        "30 50 30 30 30 30 30 30  1 10 4 0 0",
        "Talents: Rapid Reload Weapons: Bow",
    );
    game.play("/map place who:Hero at:A3 ; /condition add target:Rat condition:unconscious");
    game.fight("Hero, Corvin, Duellist, Brute, Thug, Rat");
    assert_eq!(victims(&game.play(":dice 13 1 ; /attack as:Hero")), ["Thug"]);
    game.play(
        "/combat next ; :dice 99 ; /attack Brute as:Corvin end:true ; /plan attack as:Corvin",
    );
    game.play("/combat next ; /combat next ; /combat next");
    assert_eq!(victims(&game.play(":dice 13 1 ; /combat next")), ["Brute"]);
}

#[test]
fn an_npc_s_foes_are_the_other_side_and_it_passes_over_the_fallen() {
    for order in [
        "/npc attack who:Thug",
        "/npc attack who:Thug target:foes",
        "/plan attack as:Thug fallback:foes",
    ] {
        let mut game = TestGame::with_cast("en");
        game.fight("Brute, Thug, Corvin, Mirela");
        game.play(order);
        game.play("/condition add target:Corvin condition:unconscious");
        assert_eq!(victims(&game.play(":dice 13 1 ; /combat next")), ["Mirela"], "{order}");
    }
}

#[test]
fn a_swift_attack_is_shared_in_turn_and_loses_no_blow_to_a_kill() {
    // The targets, the dice, and who takes each blow. A 9 to the Rat and then a 1 kill it.
    let cases: [(&str, &str, &[&str]); 4] = [
        ("Thug, Brute", "13 1 13 1 13 1", &["Thug", "Brute", "Thug"]),
        ("Thug, Thug, Brute", "13 1 13 1 13 1", &["Thug", "Thug", "Brute"]),
        ("Rat y Thug", "13 9 1 13 1 13 1", &["Rat", "Thug", "Thug"]),
        ("Rat", "13 9 1 13 1 13 1", &["Rat", "Brute", "Brute"]),
    ];
    for (targets, dice, wanted) in cases {
        let mut game = TestGame::with_cast("en");
        game.add("max", "Hero", "40 40 40 30 30 30 30 30  3 10 4 0 0", "Weapons: Hand Weapon");
        game.fight("Hero, Brute, Thug, Rat");
        let output =
            game.play(&format!(":dice {dice} ; /attack as:Hero target:{targets} action:swift"));
        assert_eq!(victims(&output), wanted, "{targets}");
    }
}

#[test]
fn each_blow_of_a_swift_attack_must_reach_and_a_plan_outlives_its_first_target() {
    let mut game = TestGame::with_cast("en");
    game.play(
        "/map new width:9 height:3 ; /map place who:Berta, Rat, Thug, Brute at:B2, A2, C2, H2",
    );
    game.fight("Brute, Berta, Thug, Rat");
    game.play(":as ana ; /plan attack target:Rat, Thug action:swift");
    let planned = game
        .play(":as gm ; /condition add target:Rat condition:dead ; :dice 13 1 13 1 ; /combat next");
    assert_eq!(victims(&planned), ["Thug", "Thug"]);

    game.play("/combat next ; /combat next ; :as ana");
    assert!(game.refused("/attack target:Thug, Brute action:swift").contains("alongside"));
    assert!(game.refused("/attack target:Thug, Brute").contains("one target"));
    let killing = game.play(
        ":as gm ; /wounds Thug change:-10 ; :dice 13 9 1 ; /attack Thug as:Berta action:swift",
    );
    assert_eq!((victims(&killing), &killing["dice"]), (vec!["Thug"], &json!([13, 9, 1])));
}

#[test]
fn the_gm_s_commands_take_lists_and_skip_those_they_do_not_apply_to() {
    let mut game = with_goblins();
    let wounds = |game: &mut TestGame| {
        [1, 2, 3].map(|it| game.of(&format!("Goblin {it}"))["wounds"].as_i64().unwrap())
    };
    let [full, ..] = wounds(&mut game);
    game.play("/wounds target:Goblin* change:-1 ; /wounds target:Goblin 1, Goblin 3 change:-1");
    assert_eq!(wounds(&mut game), [full - 2, full - 1, full - 2]);
    assert!(game.refused("/wounds target:Goblin change:-1").contains("could be any"));

    game.play("/condition add target:Goblin 1-2 condition:prone ; /condition remove target:Goblins condition:prone");
    assert_eq!(game.of("Goblin 2")["conditions"], json!([]));
    assert!(game.refused("/condition remove target:Goblins condition:prone").contains("Goblin 1"));

    let trap = game.play(":dice 50 5 50 5 50 5 ; /damage target:party damage:1d10");
    assert_eq!(victims(&trap), ["Berta", "Corvin", "Mirela"]);

    game.fight("Goblin 1, Berta");
    assert_eq!(victims(&game.play(":dice 50 1 ; /damage target:foes damage:1d10")), ["Goblin 1"]);
    game.play("/combat end ; /luck set target:party points:0");
    assert_eq!(game.of("Mirela")["luck"], 0);

    game.play("/condition add target:Goblin 2 condition:dead");
    assert!(has(&game.play("/sheet delete Goblin*")["text"], "Goblin 1, Goblin 2, Goblin 3"));
    game.play("/confirm");
    assert_eq!(game.of("Goblin 2"), Value::Null);
    game.play("/undo ; /confirm");
    assert_eq!(wounds(&mut game), [full - 2, full - 1, full - 2]);
}

#[test]
fn one_opposed_roll_meets_the_whole_party_and_each_side_s_luck_counts() {
    let mut game = TestGame::with_cast("en");
    let output = game.play(":dice 20 95 1 25 ; /opposed as:Thug what:Agility target:party");
    assert_eq!(output["dice"], json!([20, 95, 1, 25]));
    for line in ["Thug beats Berta", "Corvin beats Thug", "Thug beats Mirela"] {
        assert!(has(&output["public"], line), "{}", output["public"]);
    }
    assert_eq!(game.play(":as ana ; :dice 2 ; /luck reroll")["winner"], "Berta");

    game.play(":as luis ; :dice 99 99 2 ; /opposed what:Agility target:party");
    game.play(":as ana ; :dice 29 ; /luck reroll");
    let again = game.play(":as luis ; :dice 30 ; /luck reroll");
    assert!(
        has(&again["public"], "Corvin beats Berta") && has(&again["public"], "Mirela beats Corvin")
    );
}

#[test]
fn any_word_of_a_name_finds_it_and_a_whole_word_wins() {
    let mut game = TestGame::with_cast("en");
    let profile = "30 30 30 30 30 30 30 30  1 10 4 0 0";
    game.add("max", "Padre Ruy Núñez", profile, "");
    assert_eq!(game.play("/test WS as:nunez")["tests"][0]["who"], "Padre Ruy Núñez");
    game.add("max", "Ruyman", profile, "");
    assert_eq!(game.play("/test WS as:Ruy")["tests"][0]["who"], "Padre Ruy Núñez");
    assert_eq!(game.play("/test WS as:Ru")["tests"][0]["who"], "Ruyman");
    game.add("max", "Sor Inés Núñez", profile, "");
    assert!(game.refused("/test WS as:Núñez").contains("could be any"));

    game.add("", "Count Orlok", profile, "");
    game.play(":as ana");
    assert!(!game.refused("/attack Orlok").contains("Count"));
}
