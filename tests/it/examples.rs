//! The worked examples of the two rules documents, and transcripts of a whole game in each
//! language.

use crate::game::TestGame;

fn with_example_characters() -> TestGame {
    let mut game = TestGame::with_cast("es");
    game.add(
        "a",
        "Stefan",
        "30 30 30 30 45 30 30 30  1 10 4 0 0",
        "Skills: Escalar, Forzar cerraduras",
    );
    game.add("b", "Baldor", "30 30 30 30 30 35 30 45  1 10 4 0 0", "Skills: Buscar");
    game.add("", "Guardia", "30 30 30 30 35 30 30 30  1 10 4 0 0", "");
    game.add("", "Tabernero", "30 30 30 30 30 35 30 30  1 10 4 0 0", "Skills: Percepción");
    game
}

#[test]
fn stefan_climbs_sneaks_picks_the_lock_and_falls() {
    let mut game = with_example_characters();
    let mut test = |line: &str| {
        let test = game.play(line)["tests"][0].take();
        (test["target"].as_i64().unwrap(), test["success"] == true)
    };
    assert_eq!(test(":as a ; :dice 34 ; /tirada escalar"), (45, true));
    assert_eq!(test(":dice 2 ; /tirada forzar dificultad:Muy difícil"), (25, true));
    assert_eq!(test(":dice 70 ; /tirada Ag"), (45, false));
    assert_eq!(game.play(":dice 40 34 ; /enfrentada Ag objetivo:Guardia")["winner"], "Stefan");
}

#[test]
fn baldor_finds_his_book_and_is_caught_in_disguise() {
    let mut game = with_example_characters();
    assert_eq!(game.play(":as b ; :dice 20 ; /tirada Buscar")["tests"][0]["success"], true);
    for method in ["margin", "levels"] {
        game.play(&format!(
            ":as gm ; /rules set rule:opposed value:{method} ; :as b ; :dice 11 14"
        ));
        let output = game.play("/enfrentada Disfraz objetivo:Tabernero contra:Percepción");
        assert_eq!(output["tests"][0]["target"], 23);
        assert_eq!([&output["tests"][0]["levels"], &output["tests"][1]["levels"]], [1, 2]);
        assert_eq!(output["winner"], "Tabernero");
    }
}

#[test]
fn an_arrow_on_a_13_finds_the_chest() {
    let hit =
        TestGame::with_cast("es").play(":as luis ; :dice 13 7 ; /atacar Thug")["hits"][0].take();
    assert_eq!(
        (hit["location"].as_str(), hit["damage"].as_i64(), hit["wounds"].as_i64()),
        (Some("body"), Some(10), Some(5))
    );
}

const SITTING: &str = "
    :as luis
    :dice 72
    /test Concealment difficulty:10 helper:Berta say:I keep to the shadows
    :dice 8
    :press luck
    /test Heal
    :dice 4 9
    /roll 2d10+SB
    :as gm
    :dice 9 2 6
    /combat start who:Berta, Corvin, Brute
    :as ana
    /attack Brute action:swift weapon:Dagger
    :dice 55 25 10 30 4
    /attack Brute action:swift
    :as gm
    :dice 14 9 88
    /attack Berta end:true
    :as ana
    :dice 12
    :press luck
    :as luis
    /defence ask
    :press aim
    :dice 58 6
    :press attack
    :as ana
    /action defensive
    :as gm
    :dice 5 10 20 8 15
    /attack Corvin action:all-out
    :as luis
    :press survive
    :press confirm
    :as gm
    /undo
    /combat end
    /log character:Corvin";

fn transcript(language: &str) -> String {
    let mut game = TestGame::with_cast(language);
    let said = |line: &str| {
        let output = game.feed(line);
        let text = output["text"].as_str().unwrap();
        let pings = output["mentions"].as_array().unwrap();
        let pings: String =
            pings.iter().map(|user| format!("@{}\n", user.as_str().unwrap())).collect();
        if line.starts_with(":as") || line.starts_with(":dice") {
            format!("» {line}\n")
        } else {
            format!("» {line}\n{pings}{text}\n\n")
        }
    };
    SITTING.trim().lines().map(str::trim).map(said).collect()
}

#[test]
fn a_sitting_in_spanish() {
    insta::assert_snapshot!(transcript("es"));
}

#[test]
fn a_sitting_in_english() {
    insta::assert_snapshot!(transcript("en"));
}
