//! `/roll`, with and without a campaign.

use serde_json::json;

use crate::game::{TestGame, has};

#[test]
fn a_d100_against_a_number_is_a_test_with_no_sheet_or_campaign() {
    let mut game = TestGame::empty();
    let output = game.play(":dice 71 ; /roll Escuchar 1d100 contra 45");
    for part in ["Escuchar", "Fallo: 2 niveles", "71 > 45"] {
        assert!(has(&output["public"], part), "{}", output["public"]);
    }
    assert!(game.refused("/roll 1d100<=Ag").contains("«Ag»"));
    assert!(game.refused("/roll 45").contains("ningún dado"));
}

#[test]
fn a_line_rolls_several_things_with_the_sheet_s_numbers() {
    let mut game = TestGame::with_cast("en");
    let output =
        game.play(":as luis ; :dice 12 64 7 ; /roll 2 1d100<=Agility+10% leaps; 1d10+SB fall");
    assert_eq!(output["dice"], json!([12, 64, 7]));
    assert_eq!(
        output["tests"][0],
        json!({ "who": "Corvin", "target": 50, "roll": 12, "success": true, "levels": 3 })
    );
    assert_eq!(output["tests"][1]["success"], false);
    for part in ["leaps", "12 ≤ 50 (40 Agility + 10)", "1d10+SB · fall", "= 10"] {
        assert!(has(&output["public"], part), "{}", output["public"]);
    }
}

#[test]
fn a_label_is_erased_with_its_author() {
    let mut game = TestGame::with_cast("en");
    game.play(":as ana ; :dice 17 ; /roll 1d100 # my sister's birthday");
    assert!(has(&game.play("/log")["text"], "birthday"));
    let log = game.play("/me forget ; /confirm ; :as gm ; /log");
    assert!(has(&log["text"], "rolls 1d100") && !has(&log["text"], "birthday"));
}

#[test]
fn a_skill_can_be_tested_on_another_characteristic() {
    let mut game = TestGame::with_cast("en");
    for what in ["Heal (Fel)", "Sanar con Empatía", "Heal/Em"] {
        let output = game.play(&format!("/test as:Mirela what:{what}"));
        assert!(output["tests"][0]["target"] == 40 && has(&output["public"], "Heal (Fel)"));
    }
    let untrained = game.play("/ask test what:Intimidate (Int) who:Mirela ; /ask finish");
    assert_eq!(untrained["tests"][0]["target"], 25);
    let opposed = game.play("/opposed as:Mirela what:Heal target:Corvin against:Perception (Ag)");
    assert_eq!(opposed["tests"][1]["target"], 40);
}
