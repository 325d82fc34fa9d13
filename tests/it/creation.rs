//! Making a character, and NPCs from a career.

use serde_json::{Value, json};

use crate::game::{TestGame, has};

/// A profile of fives, 13 Wounds and 3 Fate, Hardy and Luck.
const HUMAN_DICE: &str = ":dice 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 10 10 23 32";

fn newcomer(language: &str) -> TestGame {
    let mut game = TestGame::with_cast(language);
    game.play(":as pia");
    game
}

fn text(output: &Value) -> &str {
    output["text"].as_str().unwrap()
}

#[test]
fn each_step_is_private_and_outlasts_a_restart_and_a_week() {
    let mut game = newcomer("en");
    let mut public = String::new();
    for step in [
        "/sheet create",
        ":dice 1 2 5 5 5 5 5 5 5 5 5 5 5 5 5 5 10 10 23 32 ; :press race-human",
        ":press mercy-ws",
        ":dice 75 ; :press new-roll",
        ":dice 1 ; :press new-roll",
    ] {
        public += game.play(step)["public"].as_str().unwrap();
    }
    assert_eq!(public, "");

    game.restart();
    let card = game.play(":now 2040-01-17T11:00:00Z ; :as pia ; /sheet create name:Hilde");
    assert!(has(&card["text"], "Go on as Agitator") && has(&card["text"], "Rather Soldier"));
    assert!(!has(&card["buttons"], "new-roll"));
    game.play(":press new-career ; :press new-to-picks");
    game.play(":press pick-heal ; :press new-to-review ; :press advance-a ; :press gender-female");
    let done = game.play(":dice 4 6 ; :press new-finish");
    assert!(has(&done["public"], "Human · Soldier") && has(&done["public"], "Halberd"));

    let hilde = game.of("Hilde");
    let numbers = ["ws", "w", "a", "luck", "pennies", "experience"].map(|it| hilde[it].clone());
    assert_eq!(numbers, [31, 14, 2, 4, 2400, 0]);
    assert!(hilde["skills"]["heal"] == 0 && hilde["skills"]["animal-care"].is_null());
    let log = game.play(":as luis ; /log");
    for roll in ["WS 🎲 1+2 → 23", "Talent 🎲 32 → Luck", "🎲 75 → Soldier", "Crowns 🎲 4+6"]
    {
        assert!(has(&log["text"], roll), "{roll}: {}", text(&log));
    }
}

#[test]
fn starting_again_is_told_to_the_table_and_nothing_else_rolls_again() {
    let mut game = newcomer("en");
    game.play(&format!("{HUMAN_DICE} ; /sheet create race:human"));
    for line in
        ["/sheet create", "/sheet create race:Humano", ":press new-to-race", ":press race-dwarf"]
    {
        let output = game.play(line);
        let is_again = line.ends_with("dwarf");
        assert_eq!(has(&output["public"], "pia starts a new character again: attempt 2"), is_again);
        assert_eq!(output["dice"].as_array().map_or(0, Vec::len), if is_again { 18 } else { 0 });
    }
    // That button is on a card which has been left behind.
    assert_eq!(game.play(":press race-elf")["dice"], json!([]));
    // Undo has nothing to take back of it, and goes to the action before.
    assert!(has(&game.play(":as gm ; /undo")["text"], "Rat"));
}

#[test]
fn quick_asks_nothing_and_keeps_the_dice_that_were_rolled() {
    let mut game = newcomer("es");
    game.play(&format!("{HUMAN_DICE} ; /sheet create race:humano"));
    assert_eq!(game.play(":dice 33 2 2 ; /sheet create quick:true")["dice"], json!([33, 2, 2]));
    let hunter = game.of("Cazador");
    assert_eq!((&hunter["career"], &hunter["ws"]), (&json!("hunter"), &json!(30)));
    assert_eq!((&hunter["items"]["arrow"], &hunter["experience"]), (&json!(10), &json!(100)));

    game.play(
        "/sheet create career:Matatrolls quick:true ; /sheet create career:hunter quick:true",
    );
    assert!(has(&game.of("Matatrolls")["talents"], "dwarfcraft"));
    game.play(":as gm ; /undo ; :press confirm");
    assert!(game.of("Cazador 2").is_null() && !game.of("Cazador").is_null());
}

#[test]
fn what_cannot_be_made_is_refused_before_any_die() {
    let mut game = newcomer("en");
    for (options, cause) in [
        ("race:elf career:troll-slayer", "closed to the race Elf"),
        ("career:Captain", "advanced career"),
        ("race:skaven", "races"),
        ("name:berta", "Berta"),
        ("name:A, B", "comma"),
    ] {
        let refusal = game.refused(&format!("/sheet create {options} quick:true"));
        assert!(refusal.to_lowercase().contains(&cause.to_lowercase()), "{options}: {refusal}");
    }
    game.play(":as gm ; /rules set rule:first-career value:rolled ; :as pia");
    assert!(game.refused("/sheet create career:Soldier quick:true").contains("is rolled"));
    let card = game.play(&format!("{HUMAN_DICE} ; /sheet create race:human ; :press new-mercy"));
    assert!(has(&card["buttons"], "new-roll") && !has(&card["buttons"], "career-soldier"));
}

#[test]
fn with_approval_a_new_character_waits_for_the_gm() {
    let mut game = TestGame::with_cast("en");
    game.play("/campaign set approval:true ; :as pia");
    game.play(&format!("{HUMAN_DICE} ; /sheet create name:Hilde race:human career:Scribe"));
    game.play(":press new-mercy ; :press new-to-picks ; :press new-to-review");
    assert!(has(&game.play(":press new-finish")["text"], "waits for the GM"));
    assert!(game.of("Hilde").is_null());
    assert!(has(&game.play(":as gm ; :press admit")["public"], "Human · Scribe"));
    assert_eq!(game.of("Hilde")["experience"], 100);
}

#[test]
fn being_forgotten_takes_a_half_made_character_and_the_name_in_its_rolls() {
    let mut game = newcomer("en");
    game.play("/sheet create name:Markedname race:elf ; /me forget ; :press confirm");
    assert!(!has(&game.play(":as gm ; /log")["text"], "pia"));
    assert!(!has(&game.play(":as pia ; /sheet create")["text"], "Markedname"));
}

#[test]
fn npcs_from_a_career_differ_and_are_the_gm_s_secret() {
    let mut game = TestGame::with_cast("en");
    game.seed(17);
    assert_eq!(game.play("/npc add template:Soldier count:3")["public"], "");
    game.play("/npc add template:soldada race:dwarf ; /npc add template:soldiers");
    let soldiers = [1, 2, 3, 4, 5].map(|number| game.of(&format!("Soldier {number}")));
    for (index, soldier) in soldiers.iter().enumerate() {
        assert!(!soldiers[..index].contains(soldier));
        assert_eq!((&soldier["career"], &soldier["fate"]), (&json!("soldier"), &json!(0)));
        assert_eq!(has(&soldier["talents"], "dwarfcraft"), index == 3);
    }
    assert!(!has(&game.play(":as ana ; /log")["text"], "Soldier"));

    // A campaign's own NPC goes before a career, unless a race says otherwise.
    game.play(":as gm ; /npc add template:Thug ; /npc add template:Thug race:human");
    assert_eq!(
        [game.of("Thug 1")["career"].take(), game.of("Thug 2")["career"].take()],
        [json!(null), json!("thug")]
    );
    assert!(game.refused("/npc add template:Troll Slayer race:elf").contains("closed"));
    game.play("/npc add template:Captain");
    assert_eq!(game.of("Captain 1")["a"], 3);
}

#[test]
fn a_pack_adds_a_race_and_a_career_to_make_characters_in() {
    let mut game = TestGame::with_cast("en");
    let pack = game.folder.path().join("pack.txt");
    let text = r#"
        [[races]]
        name = "Gnome"
        profile = { ws = 20, bs = 10, s = 10, t = 15, ag = 30, int = 30, wp = 30, fel = 15, a = 1, m = 3 }
        wounds = [8, 8, 8, 9, 9, 9, 10, 10, 10, 11]
        fate = [2, 2, 2, 2, 2, 2, 2, 3, 3, 3]
        talents = ["Night Vision"]
        career_table = { Tinker = 1 }

        [[careers]]
        name = "Tinker"
        races = ["Gnome"]
        scheme = { Ag = 10 }
        skills = ["Oficio/Herrero", "Speak Language/Gnomish|Haggle"]
        trappings = ["3*Odd spring", "Sling"]
        exits = ["Engineer"]
    "#;
    std::fs::write(&pack, text).unwrap();
    game.play(&format!("/rules import file:{}", pack.display()));
    game.play(":as pia ; /sheet create name:Pip race:Gnome quick:true ; /xp spend on:Ag");
    let pip = game.of("Pip");
    assert_eq!([&pip["items"]["Odd spring"], &pip["skills"]["trade-smith"]], [3, 0]);
    assert!(has(&game.play("/sheet career")["text"], "Left to finish (100 XP): Ag\u{a0}+5"));

    // With its career gone, the sheet keeps all that it has and buys what it likes.
    std::fs::write(&pack, "").unwrap();
    game.play(&format!(":as gm ; /rules import file:{} ; /xp award amount:100", pack.display()));
    game.play(":as pia ; /xp spend on:WS");
    assert!(game.of("Pip")["career"].is_null());
}
