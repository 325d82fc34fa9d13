//! Weapons, talents, defences and criticals, one hit at a time.

use serde_json::{Value, json};

use crate::game::{TestGame, has};

/// Starts a game with a character `Hero` who has these lists, and the GM speaking.
fn with_hero(lists: &str) -> TestGame {
    let mut game = TestGame::with_cast("en");
    game.add("max", "Hero", "40 40 40 30 30 30 30 30  2 10 4 0 2", lists);
    game
}

fn targets(output: &Value) -> Vec<i64> {
    output["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(|test| test["target"].as_i64().unwrap())
        .collect()
}

#[test]
fn each_weapon_and_talent_changes_the_numbers_that_it_should() {
    // The lists, the attack and its dice; then each test's target, and the Wounds dealt.
    let cases: [(&str, &str, &str, &[i64], i64); 14] = [
        (
            "Weapons: Great Weapon Talents: Specialist Weapon Group (Two-handed)",
            "Thug",
            "15 2 7",
            &[40],
            6,
        ),
        ("Weapons: Great Weapon", "Thug", "15 2 7", &[20], 6),
        ("Weapons: Spear", "Duellist", "15 5 99", &[40, 50], 6),
        (
            "Weapons: Halberd Talents: Specialist Weapon Group (Two-handed)",
            "Duellist technique:swing",
            "15 5 1 99",
            &[40, 70],
            6,
        ),
        (
            "Weapons: Longbow Talents: Specialist Weapon Group (Longbow), Mighty Shot",
            "Thug",
            "15 5",
            &[40],
            5,
        ),
        ("Weapons: Elfbow Talents: Sure Shot", "Thug", "15 5", &[40], 4),
        ("Weapons: Bow", "Duellist", "15 5", &[30], 5),
        ("Weapons: Hand Weapon Talents: Strike Mighty Blow", "Thug", "15 5", &[40], 5),
        ("Talents: Street Fighting", "Thug", "15 9", &[50], 3),
        ("Talents: Natural Weapons", "Thug", "15 5", &[40], 4),
        ("Weapons: Hand Weapon, Shield", "Thug weapon:Shield", "15 5", &[20], 2),
        (
            "Weapons: Hand Weapon, Shield Talents: Ambidextrous",
            "Thug weapon:Shield",
            "15 5",
            &[40],
            2,
        ),
        ("Weapons: Lance Talents: Specialist Weapon Group (Cavalry)", "Thug", "15 5 1", &[20], 5),
        ("Weapons: Blunderbuss", "Thug", "99 50 5", &[30], 3),
    ];
    for (lists, attack, dice, expected, wounds) in cases {
        let output = with_hero(lists).play(&format!(":as max ; :dice {dice} ; /attack {attack}"));
        assert_eq!(targets(&output), expected, "{lists}");
        assert_eq!(output["hits"][0]["wounds"], wounds, "{lists}");
        assert_eq!(output["dice"].as_array().unwrap().len(), dice.split(' ').count(), "{lists}");
    }
}

#[test]
fn a_hit_can_stun_disarm_snare_or_hold_in_place_of_wounding() {
    let mut game =
        with_hero("Weapons: Hand Weapon, Net Talents: Strike to Stun, Disarm, Wrestling");
    game.play(":as max ; :dice 15 10 90 3 ; /attack Thug technique:stun");
    assert_eq!(
        (game.of("Thug")["conditions"].clone(), game.of("Thug")["wounds"].clone()),
        (json!(["stunned"]), json!(10))
    );
    game.play(":dice 15 5 90 ; /attack Brute technique:disarm");
    assert!(has(
        &game.play(":as gm ; :dice 99 ; /attack Hero as:Brute ; :press working")["text"],
        "Unarmed"
    ));
    game.play(":as max ; :dice 15 90 ; /attack Rat weapon:Net");
    assert!(game.refused("/attack Rat technique:break").contains("does not go with"));
    assert_eq!(targets(&game.play(":dice 70 90 ; /attack Rat action:grapple")), [70, 40]);
    assert_eq!(game.of("Rat")["conditions"], json!(["snared", "held"]));
    game.play(":as gm");
    assert!(game.refused("/attack Hero as:Rat").contains("Break free"));
    assert_eq!(targets(&game.play(":dice 1 99 ; /action escape as:Rat")), [10, 50]);
    assert_eq!(game.of("Rat")["conditions"], json!(["snared"]));
}

#[test]
fn cover_sends_a_hit_to_the_arm_or_rolls_it_afresh() {
    let mut game = TestGame::with_cast("en");
    game.play("/condition cover Thug parts:legs and body");
    assert_eq!(
        game.play(":dice 15 1 ; /attack Thug as:Corvin")["hits"][0]["location"],
        "right-arm"
    );
    game.play("/condition cover Thug parts:body reroll:true");
    assert_eq!(game.play(":dice 15 4 1 ; /attack Thug as:Corvin")["hits"][0]["location"], "head");
}

#[test]
fn damage_alone_takes_its_location_and_its_fury_from_the_test_before() {
    let mut game = TestGame::with_cast("en");
    let output =
        game.play(":as ana ; :dice 20 ; /test WS modifier:20 ; :dice 10 60 2 ; /damage Brute");
    assert_eq!(
        (targets(&output), &output["hits"][0]["location"], &output["hits"][0]["wounds"]),
        (vec![60], &json!("head"), &json!(12))
    );
}

#[test]
fn automatic_defence_ignores_a_harmless_hit_then_parries_then_dodges_then_offers_luck() {
    let mut game = TestGame::with_cast("en");
    game.fight("Thug, Berta");
    let mut attack =
        |dice: &str| game.play(&format!(":dice {dice} ; /attack Berta as:Thug force:true"));
    assert_eq!(targets(&attack("15 1")), [30]);
    assert_eq!(targets(&attack("15 5 1")), [30, 50]);
    assert_eq!(targets(&attack("15 5 1")), [30, 30]);
    let landed = attack("15 5");
    assert!(
        has(&landed["buttons"], "luck")
            && has(&landed["mentions"], "ana")
            && has(&landed["public"], "Forced")
    );
    assert_eq!(game.of("Berta")["wounds"], 10);
    game.play(":as ana ; :dice 50 ; /luck reaction");
    assert_eq!([&game.of("Berta")["wounds"], &game.of("Berta")["luck"]], [14, 1]);
}

#[test]
fn luck_on_a_defence_takes_back_even_a_fatal_hit() {
    let mut game = TestGame::with_cast("en");
    game.play("/wounds Berta change:-13 ; :dice 15 9 99 1 ; /attack Berta as:Brute");
    assert_eq!(game.of("Berta")["conditions"], json!(["dying"]));
    game.play(":as ana ; :dice 1 ; :press luck");
    assert_eq!(
        (game.of("Berta")["conditions"].clone(), game.of("Berta")["wounds"].clone()),
        (json!([]), json!(1))
    );
    game.refused(":press survive");
}

#[test]
fn a_swift_attack_waits_for_each_defence_and_lands_the_hits_that_have_none() {
    let mut game = with_hero("Weapons: Hand Weapon, Shield");
    game.play("/defence ask as:Hero");
    game.fight("Brute, Hero");
    assert_eq!(game.play(":dice 15 1 15 1 ; /attack Hero action:swift")["hits"], json!([]));
    assert_eq!(game.turn(), "Brute");
    game.restart();
    assert_eq!(game.play(":as max ; :dice 1 ; /react parry")["hits"].as_array().unwrap().len(), 1);
    assert_eq!((game.turn(), game.of("Hero")["wounds"].clone()), (json!("Hero"), json!(7)));
}

/// Starts a fight in which Hero, at 0 Wounds, takes a +1 critical. `rolls` has the attack roll,
/// then the roll on the critical table.
fn critical(lists: &str, rolls: &str) -> TestGame {
    let mut game = with_hero(lists);
    game.fight("Thug, Hero");
    let (attack, rest) = rolls.split_once(' ').unwrap();
    game.play(&format!("/wounds Hero change:-10 ; :dice {attack} 1 {rest} ; /attack Hero end:true modifier:70 ; :as max"));
    game
}

#[test]
fn each_critical_holds_for_as_long_as_it_says() {
    let mut half_action = critical("", "10 95");
    assert!(half_action.refused("/attack Thug action:all-out").contains("only a half"));
    half_action
        .play("/combat next ; :as gm ; /combat next ; :as max ; /attack Thug action:all-out");

    assert_eq!(critical("", "15 75").turn(), "Thug", "no actions for a round");
    assert_eq!(targets(&critical("", "15 55").play(":dice 99 ; /attack Thug")), [30]);

    let mut floored = critical("", "15 5");
    assert!(floored.refused("/attack Thug").contains("prone"));
    assert_eq!(targets(&floored.play("/action stand ; :dice 99 ; /attack Thug")), [10]);
    assert_eq!(
        targets(&floored.play(":as gm ; /combat next ; :as max ; :dice 99 ; /attack Thug")),
        [40]
    );

    let mut maimed = critical("Weapons: Hand Weapon, Bow", "11 55");
    maimed.refused("/attack Thug weapon:Bow");
    assert_eq!(targets(&maimed.play(":dice 99 ; /attack Thug weapon:Hand Weapon")), [20]);
}

#[test]
fn a_dent_costs_a_point_of_armour_and_bleeding_is_rolled_each_turn() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Thug");
    game.play("/wounds Thug change:-10 ; :as ana ; :dice 15 2 25 ; /attack Thug");
    assert_eq!(game.of("Thug")["armour"]["body"], 1);
    assert_eq!(
        game.play(":dice 21 ; :as gm ; /condition add Thug condition:bleeding ; /combat next")["dice"],
        json!([21])
    );
    game.play("/combat next ; :dice 20 ; /combat next");
    assert!(has(&game.of("Thug")["conditions"], "dead"));
    assert_eq!(game.turn(), "Berta");
}

#[test]
fn the_house_rules_for_criticals_and_fury_are_obeyed() {
    let mut game = TestGame::with_cast("en");
    game.play("/rules set criticals value:quick");
    game.play(":dice 15 1 1 ; /attack Rat as:Corvin");
    assert_eq!(game.of("Rat")["conditions"], json!([]), "effect 5 does nothing");
    game.play("/rules set criticals value:gm ; /rules set fury-for value:players");
    let output = game.play(":dice 15 10 ; /attack Rat as:Brute");
    assert_eq!((&output["dice"], &output["hits"][0]["critical"]), (&json!([15, 10]), &json!(10)));
}

#[test]
fn hidden_numbers_stay_off_the_card_and_in_the_gms_log() {
    let mut game = TestGame::with_cast("en");
    let output = game
        .play("/rules set foe-numbers value:hidden ; :dice 15 5 77 ; /attack Duellist as:Berta");
    assert!(
        has(&output["public"], "77")
            && !has(&output["public"], "= 60")
            && !has(&output["public"], "TB")
    );
    assert!(has(&game.play("/log")["text"], "= 60"));
    assert!(!has(&game.play(":as ana ; /log")["text"], "= 60"));
}

#[test]
fn after_one_of_two_waiting_hits_the_other_is_offered_with_what_is_left() {
    let mut game = TestGame::with_cast("en");
    game.fight("Brute, Berta");
    game.play("/defence order:ask as:Berta ; :dice 20 6 20 7 ; /attack target:Berta action:swift");
    let parried = game.play(":as ana ; :dice 1 ; :press parry");
    assert!(has(&parried["buttons"], "dodge") && !has(&parried["buttons"], "parry"));
    game.play(":press take");
    assert_eq!(game.turn(), "Berta");
}

#[test]
fn a_defence_bought_after_a_failed_one_is_the_best_there_is() {
    let mut game = TestGame::with_cast("en");
    game.fight("Brute, Berta");
    let swift = game.play(":dice 20 6 5 20 6 99 ; /attack target:Berta action:swift");
    assert_eq!([&swift["tests"][1]["target"], &swift["tests"][3]["target"]], [50, 30]);
    assert_eq!(game.play(":as ana ; :dice 45 ; /luck reaction")["tests"][0]["target"], 50);
    assert_eq!(game.of("Berta")["wounds"], 14);
}

#[test]
fn a_player_hears_of_a_hit_that_was_parried_for_them() {
    let mut game = TestGame::with_cast("en");
    assert!(has(&game.play(":dice 20 6 5 ; /attack as:Brute target:Berta")["mentions"], "ana"));
}

#[test]
fn a_bow_can_be_reloaded_where_shots_are_not_counted() {
    let mut game = TestGame::with_cast("en");
    game.play(
        ":as luis ; /attack ; /action do:reload ; /sheet edit field:talents value:Rapid Reload",
    );
    game.fight("Corvin, Brute");
    game.play(":as luis ; :dice 99 ; /attack target:Brute ; /action do:reload");
    assert_eq!(game.turn(), "Corvin");
}

#[test]
fn a_sword_breaker_breaks_no_claws() {
    let mut game = with_hero("Talents: Specialist Weapon Group (Parrying) Weapons: Sword-breaker");
    game.add("", "Beast", "40 0 30 30 30 10 10 10  1 10 4 0 0", "Weapons: Claws");
    for (victim, breaks) in [("Thug", true), ("Beast", false)] {
        let output =
            game.play(&format!(":dice 13 1 99 ; /attack as:Hero target:{victim} technique:break"));
        assert_eq!(has(&output["public"], "weapon breaks"), breaks, "{victim}");
    }
}
