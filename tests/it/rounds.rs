//! Initiative, turns, what they are spent on, Luck within them, and taking them back.

use serde_json::{Value, json};

use crate::game::{TestGame, has};

fn target(output: Value) -> i64 {
    output["tests"][0]["target"].as_i64().unwrap()
}

#[test]
fn ties_go_to_agility_then_to_who_was_named_first() {
    let mut game = TestGame::with_cast("en");
    game.play(":dice 5 5 4 ; /combat start who:Berta, Thug, Corvin");
    assert_eq!(game.state()["combat"]["order"], json!(["Corvin", "Berta", "Thug"]));
}

#[test]
fn the_surprised_lose_a_turn_and_their_defences_for_a_round() {
    let mut game = TestGame::with_cast("en");
    game.play(":dice 9 1 ; /combat start who:Berta, Thug surprised:Berta");
    assert_eq!(game.play(":dice 15 5 ; /attack Berta end:true")["dice"], json!([15, 5]));
    assert_eq!(game.state()["combat"]["round"], 2);
    assert_eq!(game.turn(), "Berta");
}

#[test]
fn whoever_leaves_the_turn_goes_on_and_an_empty_fight_ends() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Thug, Corvin");
    game.play("/combat leave Berta");
    assert_eq!(game.turn(), "Thug");
    game.play("/combat next ; /combat leave Corvin");
    assert_eq!((game.turn(), game.state()["combat"]["round"].clone()), (json!("Thug"), json!(3)));
    game.play(":dice 10 ; /combat join Corvin");
    assert_eq!(game.turn(), "Thug");
    game.play("/combat leave Thug, Corvin");
    assert_eq!(game.state()["combat"], Value::Null);
}

#[test]
fn with_nobody_able_to_act_the_gm_passes_the_turns() {
    let mut game = TestGame::with_cast("en");
    game.fight("Thug");
    game.play("/condition add Thug condition:stunned rounds:9");
    for _ in 0..9 {
        game.play("/combat next");
    }
    assert_eq!(game.of("Thug")["conditions"], json!([]));
}

#[test]
fn a_stance_lasts_until_its_owners_next_turn() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Brute, Corvin");
    game.play(":as ana ; :dice 99 ; /attack Brute action:guarded ; :as gm");
    assert_eq!(game.play(":dice 15 5 1 ; /attack Berta end:true")["tests"][1]["target"], 60);
    game.play(":as luis ; /action run ; :as ana ; /action defensive ; :as gm");
    assert_eq!(target(game.play(":dice 99 ; /attack Corvin")), 60);
    assert_eq!(target(game.play(":dice 99 ; /attack Berta force:true")), 20);
    assert_eq!(target(game.play(":dice 99 ; /attack Corvin as:Brute force:true")), 40);
}

#[test]
fn aim_serves_only_the_very_next_action() {
    let mut game = TestGame::with_cast("en");
    game.fight("Corvin, Brute");
    game.play(":as luis ; /action move ; /action aim ; :as gm ; /combat next ; :as luis");
    assert_eq!(target(game.play(":dice 99 ; /attack Brute")), 60);
    game.play("/action aim ; :as gm ; /combat next ; :as luis");
    assert_eq!(target(game.play(":dice 99 ; /attack Brute")), 50, "the reload came between");
    assert_eq!(game.turn(), "Brute");
}

#[test]
fn a_slow_reload_carries_over_and_a_brace_of_pistols_fires_twice() {
    let mut game = TestGame::with_cast("en");
    game.add(
        "max",
        "Hero",
        "40 40 40 30 30 30 30 30  2 10 4 0 2",
        "Weapons: Pistol, Pistol Talents: Specialist Weapon Group (Gunpowder), Quick Draw",
    );
    game.fight("Hero, Brute");
    game.play(":as max");
    game.refused("/attack Brute action:swift");
    let shots = game
        .play("/action equip weapon:Pistol hand:off ; :dice 99 99 ; /attack Brute action:swift");
    assert_eq!([&shots["tests"][0]["target"], &shots["tests"][1]["target"]], [40, 20]);
    game.play(":as gm ; /combat next ; :as max");
    assert!(game.refused("/attack Brute").contains("Reload"));
    game.play("/action reload ; :as gm ; /combat next");
    assert_eq!(game.turn(), "Brute");
    game.play("/combat next ; :as max ; /attack Brute");
}

#[test]
fn a_kept_half_action_is_spent_out_of_turn_once() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Brute");
    game.play(":as ana ; /action delay keep:standard");
    game.refused("/action aim");
    game.play(":dice 99 ; /attack Brute");
    game.refused("/attack Brute");
    assert_eq!(game.turn(), "Brute");
}

#[test]
fn a_knockdown_can_backfire_and_luck_can_turn_it_round() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Brute");
    assert_eq!(
        target(game.play(":as ana ; /action move ; :dice 90 25 ; /action knockdown target:Brute")),
        50
    );
    assert_eq!(game.of("Berta")["conditions"], json!(["prone"]));
    assert_eq!(game.play(":dice 1 9 ; :press luck")["winner"], "Berta");
    assert_eq!(
        [&game.of("Berta")["conditions"], &game.of("Brute")["conditions"]],
        [&json!([]), &json!(["prone"])]
    );
    assert_eq!(game.of("Brute")["wounds"], 25);
}

#[test]
fn a_forgotten_half_action_becomes_guard_and_pings_the_next() {
    let mut game = TestGame::with_cast("en");
    game.fight("Mirela, Corvin, Thug");
    game.play(":as eva ; :dice 99 ; /attack Thug ; :now 2040-01-10T11:14:00Z");
    assert_eq!(game.turn(), "Mirela");
    assert_eq!(game.play(":now 2040-01-10T11:15:00Z")["mentions"], json!(["luis"]));
    assert_eq!(
        game.play(":as gm ; /combat next ; :dice 15 5 1 ; /attack Mirela")["tests"][1]["target"],
        40
    );
}

#[test]
fn a_luck_button_closes_on_the_players_next_roll_or_their_next_turns_end() {
    let mut game = TestGame::with_cast("en");
    game.play(":as ana ; :dice 99 1 ; /test S ; /test S");
    game.refused(":press luck");
    game.fight("Berta, Brute");
    game.play(":as ana ; :dice 99 99 ; /attack Brute action:swift ; :as gm ; /combat next ; :as ana ; :dice 99 ; /luck reroll ; /combat next");
    game.refused("/luck reroll");
    assert_eq!(game.of("Berta")["luck"], 1);
}

#[test]
fn luck_brings_a_turn_back_across_a_round_until_the_next_has_acted() {
    let mut game = TestGame::with_cast("en");
    game.fight("Brute, Corvin");
    game.play("/action defensive ; :as luis ; /action run ; /luck action");
    assert_eq!((game.turn(), game.state()["combat"]["round"].clone()), (json!("Corvin"), json!(2)));
    game.play(":as gm");
    game.refused("/action aim as:Brute");
    game.play(":as luis ; /action aim ; :as gm ; /action aim ; :as luis");
    game.refused("/luck action");
}

#[test]
fn luck_on_initiative_gives_nobody_a_second_turn() {
    let mut game = TestGame::with_cast("en");
    game.play(":dice 10 5 1 ; /combat start who:Thug, Berta, Brute ; /combat next ; /combat next ; :as ana ; :dice 10 ; /luck initiative");
    assert_eq!(
        (game.turn(), game.state()["combat"]["order"][0].clone()),
        (json!("Brute"), json!("Berta"))
    );
    game.play(":as gm ; /combat next");
    assert_eq!((game.turn(), game.state()["combat"]["round"].clone()), (json!("Berta"), json!(2)));
}

#[test]
fn a_turns_button_acts_once_and_remembers_the_target() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Thug, Brute");
    game.play(":as ana ; :dice 99 ; /attack Brute end:true ; :as gm ; /combat next ; /combat next ; :as ana");
    assert!(has(&game.play(":dice 99 ; :press attack")["public"], "Berta misses Brute"));
    game.refused(":press attack");
}

#[test]
fn a_group_attacks_in_one_message_with_one_ping_each() {
    let mut game = TestGame::with_cast("en");
    game.play("/npc add Orc count:4");
    game.fight("Orc 1, Orc 2, Orc 3, Orc 4, Corvin, Mirela");
    let output = game.play(":dice 15 1 15 1 15 1 99 ; /npc attack Orc");
    assert_eq!(output["hits"].as_array().unwrap().len(), 3);
    assert_eq!((&output["mentions"], game.turn()), (&json!(["eva", "luis"]), json!("Corvin")));
}

#[test]
fn an_older_action_is_undone_only_if_nothing_since_touched_the_same_things() {
    let mut game = TestGame::with_cast("en");
    game.play("/wounds Berta change:-1 ; /wounds Corvin change:-2 ; /wounds Corvin change:-3");
    assert!(game.refused("/undo 6").contains("#7"));
    game.play("/undo #5 ; :press confirm");
    assert_eq!([&game.of("Berta")["wounds"], &game.of("Corvin")["wounds"]], [14, 5]);
    game.refused("/undo 5");
    assert!(has(&game.play("/log")["text"], "VOID"));
}

#[test]
fn undo_gives_back_luck_but_never_a_refill() {
    let mut game = TestGame::with_cast("en");
    game.play(":as ana ; :dice 99 99 99 99 ; /test S ; /luck reroll ; /test S ; /luck reroll ; :as gm ; /undo ; /confirm");
    assert_eq!(game.of("Berta")["luck"], 1);
    game.play(":now 2040-01-11T11:00:00Z ; /undo ; /confirm ; /undo ; /confirm");
    assert_eq!(game.of("Berta")["luck"], 2);
}

#[test]
fn an_amended_roll_keeps_each_die_in_its_place() {
    let mut game = TestGame::with_cast("en");
    game.play(":as ana ; :dice 45 15 3 ; /attack Brute action:swift say:Twice!");
    let output = game.play(":as gm ; :dice 7 ; /amend 10");
    assert_eq!(output["dice"], json!([45, 7, 15, 3]));
    assert!(has(&output["public"], "Twice!"));
    assert_eq!(game.of("Brute")["wounds"], 20);
    assert_eq!(game.play("/amend -30")["dice"], json!([45, 15]));
    game.play("/undo ; /confirm");
    assert_eq!(game.of("Brute")["wounds"], 30);
}
