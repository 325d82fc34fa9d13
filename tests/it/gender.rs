//! Spanish words agree with a character's gender.

use crate::game::{TestGame, has};

const PROFILE: &str = "HA 40 HP 30 F 30 R 30 Ag 30 Int 30 V 30 Em 30 A 1 H 12 M 4";

#[test]
fn a_sheet_gives_its_gender_in_any_usual_way() {
    let mut game = TestGame::with_cast("es");
    for (index, (line, words)) in [
        ("Sexo: Mujer", "herida leve"),
        ("Edad: 23 Sexo: F. Altura: 1,70", "herida leve"),
        ("GÉNERO: femenino", "herida leve"),
        ("Gender: she/her", "herida leve"),
        ("Sexo: mujer (23 años)", "herida leve"),
        ("Sexo: Varón", "herido leve"),
        ("Sexo: M", "herido leve"),
        ("", "herido leve"),
    ]
    .into_iter()
    .enumerate()
    {
        game.play(&format!("/sheet import name:N{index} text:{PROFILE} {line}"));
        let hurt = game.play(&format!("/wounds target:N{index} change:-1"));
        assert!(has(&hurt["public"], words), "{line}: {hurt}");
    }
    assert!(has(&game.play("/sheet show as:N6")["text"], "Sexo: M"));
    assert!(game.refused("/sheet edit field:Sexo value:M as:N6").contains("femenino"));
}

#[test]
fn every_card_about_her_agrees() {
    let mut game = TestGame::with_cast("es");
    for who in ["Berta", "Thug"] {
        game.play(&format!("/sheet edit field:Gender value:femenino as:{who}"));
    }
    game.fight("Berta, Thug");
    for (line, words) in [
        ("/condition add target:Thug condition:prone", "Thug: derribada"),
        (":dice 10 1 ; /attack as:Berta target:Thug", "herida leve"),
        ("/log", "rival derribada"),
        ("/combat show", "· derribada"),
        ("/condition remove target:Thug condition:prone", "ya no está derribada"),
        ("/condition add target:Berta condition:afraid", "Berta: asustada"),
        ("/party", "ilesa (14/14) · asustada"),
        ("/sheet show as:Thug", "la lleva el DJ"),
        ("/combat join who:Rat ; /condition add target:Thug condition:helpless", "cae, indefensa"),
        ("/combat end ; /sheet delete target:Thug ; /confirm ; /log", "indefensa"),
    ] {
        let shown = game.play(line);
        assert!(has(&shown["text"], words), "{line}: {shown}");
    }
    let refusal = game.refused("/condition remove target:Berta condition:stunned");
    assert!(refusal.contains("no está aturdida"), "{refusal}");
    game.play("/sheet edit field:Género value:- as:Berta");
    assert!(has(&game.play("/party")["text"], "ileso (14/14)"));
}
