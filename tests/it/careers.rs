//! Keeping to a career, finishing it, and going on to the next.

use serde_json::{Value, json};

use crate::game::{TestGame, has};

/// Pia's Grim, a Troll Slayer with so much experience. She is speaking.
fn slayer(experience: i32) -> TestGame {
    let mut game = TestGame::with_cast("en");
    game.play(":as pia ; /sheet create name:Grim race:dwarf career:Troll Slayer quick:true");
    game.play(&format!(":as gm ; /xp award who:Grim amount:{} ; :as pia", experience - 100));
    game
}

/// Buys a Troll Slayer's whole scheme, for 1100 XP.
fn finish(game: &mut TestGame) {
    for stat in "WS WS S T Ag WP WP A W W W".split(' ') {
        game.play(&format!("/xp spend on:{stat}"));
    }
}

fn career_and_experience(game: &mut TestGame, name: &str) -> Value {
    let character = game.of(name);
    json!([character["career"], character["experience"]])
}

#[test]
fn experience_buys_only_what_the_career_offers_and_the_sheet_shows_what_is_left() {
    let mut game = slayer(1000);
    for (on, cause) in
        [("Mag", "does not raise Magic"), ("Swim", "not in the career"), ("Hardy", "already")]
    {
        assert!(game.refused(&format!("/xp spend on:{on}")).contains(cause), "{on}");
    }
    // The other option of a choice, mastery, and a talent's +5, which is no advance.
    game.play("/xp spend on:Quick Draw ; /xp spend on:Esquivar ; /xp spend on:Very Resilient");
    game.play("/xp spend on:T ; /xp spend on:WS");
    assert!(game.refused("/xp spend on:T").contains("+5 in all"));
    let sheet = game.play("/sheet show");
    assert!(has(&sheet["text"], "WS\u{a0}5/10 · S\u{a0}0/5 · T\u{a0}5/5"));
    assert!(has(
        &sheet["text"],
        "Left to finish (900 XP): WS\u{a0}+5, S\u{a0}+5, Ag\u{a0}+5, WP\u{a0}+10, A\u{a0}+1, W\u{a0}+3"
    ));

    game.play(":as gm ; /xp undo target:Grim ; :as pia ; /xp spend on:WS ; /xp spend on:WS");
    assert_eq!(game.of("Grim")["advances"]["ws"], 10);
}

#[test]
fn a_finished_career_offers_its_exits_and_schemes_do_not_add_up() {
    let mut game = slayer(2000);
    assert!(game.refused("/sheet career to:Soldier").contains("1100 XP more"));
    finish(&mut game);
    assert!(has(&game.play("/sheet career")["text"], "[Giant Slayer]"));
    assert!(game.refused("/sheet career to:Captain").contains("leads to: Giant Slayer"));
    assert!(
        game.refused("/sheet career to:Apprentice Wizard").contains("closed to the race Dwarf")
    );

    game.play("/item add what:Great Weapon count:-1");
    let asked = game.play("/sheet career to:Matagigantes");
    assert!(has(&asked["text"], "slain a giant") && has(&asked["text"], "no bar: Great Weapon"));
    assert!(has(&game.play(":press confirm")["public"], "Trappings still to get: Great Weapon"));
    assert_eq!(career_and_experience(&mut game, "Grim"), json!(["giant-slayer", 800]));

    // A dwarf's own Common Knowledge counts for "any", and nothing new is free.
    let left = game.play("/sheet career");
    assert!(has(&left["text"], "WS\u{a0}+15") && has(&left["text"], "Perception, Fearless"));
    assert!(!has(&left["text"], "Common Knowledge (any)"));
    game.play("/xp spend on:WS ; /xp spend on:WS ; /xp spend on:WS ; /xp spend on:Common Knowledge (Cathay)");
    game.refused("/xp spend on:WS");
}

#[test]
fn another_basic_career_costs_twice_as_much_and_either_undo_takes_it_back() {
    let mut game = slayer(1300);
    finish(&mut game);
    for undo in ["/xp undo target:Grim", "/undo ; :press confirm"] {
        game.play(":as pia ; /sheet career to:Scribe ; :press confirm");
        assert_eq!(career_and_experience(&mut game, "Grim"), json!(["scribe", 0]));
        game.play(&format!(":as gm ; {undo}"));
        assert_eq!(career_and_experience(&mut game, "Grim"), json!(["troll-slayer", 200]));
    }
    // What was confirmed is checked again.
    game.play(":as pia ; /sheet career to:Scribe ; /xp spend on:Quick Draw");
    assert!(game.refused(":press confirm").contains("200 XP"));
}

#[test]
fn the_gm_overrules_and_charges_or_refunds_anything() {
    let mut game = slayer(300);
    game.play("/xp spend on:Friends in Nuln cost:50");
    game.refused("/xp spend on:Friends in Nuln cost:-50");
    game.refused("/xp spend on:A castle cost:900");
    assert!(game.refused("/xp spend on:WS cost:1").contains("only the GM"));
    for edit in ["Career value:Champion", "Advances value:WS +10", "Advances value:-"] {
        assert!(game.refused(&format!("/sheet edit field:{edit}")).contains("Only the GM"));
    }

    game.play(
        ":as gm ; /xp spend on:A fine speech cost:-20 as:Grim ; /xp spend on:Swim cost:0 as:Grim",
    );
    assert!(has(&game.play("/xp spend on:BS as:Grim")["public"], "GM"));
    assert!(has(&game.play("/sheet career to:Champion as:Grim")["text"], "you overrule"));
    game.play(":press confirm");
    assert_eq!(career_and_experience(&mut game, "Grim"), json!(["champion", 170]));
    assert_eq!(game.of("Grim")["skills"]["swim"], 0);

    assert!(has(&game.play("/xp show as:Grim")["text"], "−50 · Friends in Nuln"));
    game.play(":as pia ; /me forget ; :press confirm ; :as gm");
    assert!(!has(&game.play("/xp show as:Grim")["text"], "Nuln"));
    assert!(!has(&game.play("/log")["text"], "Nuln"));
}

#[test]
fn an_imported_sheet_is_free_until_its_player_says_its_career() {
    let mut game = TestGame::with_cast("en");
    game.add(
        "pia",
        "Otto",
        "40 30 30 30 30 30 30 30  1 12 4 0 2",
        "Career: Soldado Skills: Sabiduría popular (Imperio)",
    );
    game.play("/xp award amount:900 ; :as pia ; /xp spend on:Mag ; /xp spend on:BS");
    assert_eq!(career_and_experience(&mut game, "Otto"), json!([null, 700]));
    assert!(has(&game.play("/sheet career")["text"], "It is: Soldier"));

    // It can be corrected until something is bought in it.
    game.play("/sheet career to:cazadoras ; :press confirm ; :press /sheet edit");
    game.play("/sheet career to:Soldier ; :press confirm");
    assert_eq!(game.of("Otto")["advances"]["bs"], 5);
    assert!(game.refused("/sheet edit field:Advances value:WS +7").contains("fives"));
    game.play("/sheet edit field:Mejoras value:HA +10");
    assert_eq!(game.of("Otto")["advances"]["bs"], 5);
    game.refused("/xp spend on:WS");
    game.refused("/xp spend on:Mag");
    // Its own spelling of the Empire is the career's skill.
    assert!(!has(&game.play("/sheet career")["text"], "(the Empire) or Perception"));
    game.play("/xp spend on:Common Knowledge (the Empire)");
    assert_eq!(game.of("Otto")["skills"]["common-knowledge-imperio"], 10);

    // Pasting it again neither frees it nor changes its career.
    let profile =
        "WS 40, BS 35, S 30, T 30, Ag 30, Int 30, WP 30, Fel 30, A 1, W 12, M 4, Mag 0, IP 0, FP 2";
    game.play(&format!("/sheet import name:Otto text:Career: Champion (advances: none) {profile}"));
    assert_eq!(career_and_experience(&mut game, "Otto"), json!(["soldier", 600]));
    game.refused("/xp spend on:WS");
}

#[test]
fn a_career_goes_with_a_sheet_s_export_and_a_campaign_s() {
    let mut game = slayer(200);
    game.play("/xp spend on:WS");
    let before = game.of("Grim");
    let sheets = game.play("/sheet export")["files"].take();
    let campaign = game.play(":as gm ; /campaign export")["files"][0].take();
    for file in sheets.as_array().unwrap() {
        let mut other = TestGame::with_cast("es");
        other.play(&format!(":as pia ; /sheet import file:{}", file.as_str().unwrap()));
        assert_eq!(other.of("Grim"), before);
    }
    let mut other = TestGame::empty();
    other.play(&format!(
        ":now 2040-01-10T11:00:00Z ; /campaign import file:{}",
        campaign.as_str().unwrap()
    ));
    assert_eq!(other.of("Grim"), before);
}
