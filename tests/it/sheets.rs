//! Entering, changing and naming characters.

use crate::game::{TestGame, has};

const PLAIN: &str = "30 30 30 30 30 30 30 30  1 10 4 0 1";

#[test]
fn numbers_with_no_labels_are_saved_only_once_confirmed() {
    let mut game = TestGame::with_cast("en");
    let shown =
        game.play(":as teo ; /sheet import name:Odo text:31 32 33 34 35 36 37 38 1 11 3 3 4 0 0 2");
    assert!(has(&shown["buttons"], "save") && shown["public"] == "" && game.of("Odo").is_null());
    game.play(":press save");
    assert_eq!(game.of("Odo")["fel"], 38);
    game.refused(":press save");
}

#[test]
fn a_refused_paste_comes_back_for_correction() {
    let mut game = TestGame::with_cast("en");
    let refusal = game.feed(
        "/sheet import text:WS 31, BS 32, S 33, T 34, Ag 35, Int 36, WP 37, Fel 38, A 1, W 11, M 4",
    );
    assert!(refusal["ok"] == false && has(&refusal["text"], "no name"));
    assert!(has(&refusal["buttons"], "correct"));
}

#[test]
fn importing_again_shows_the_differences_and_keeps_wounds_luck_and_fate() {
    let mut game = TestGame::with_cast("en");
    game.play(
        "/wounds target:Berta change:-5 ; :as ana ; :dice 99 99 ; /test what:WS ; :press luck",
    );
    let sheet =
        "WS 45, BS 30, S 40, T 40, Ag 30, Int 30, WP 30, Fel 30, A 2, W 15, M 4, Mag 0, IP 0, FP 5";
    assert!(has(
        &game.play(&format!("/sheet import name:Berta text:{sheet}"))["public"],
        "40 → 45"
    ));
    let berta = game.of("Berta");
    assert_eq!(["w", "wounds", "luck", "fate"].map(|it| berta[it].clone()), [15, 9, 1, 2]);
    game.play(":as luis");
    assert!(game.refused(&format!("/sheet import name:berta text:{sheet}")).contains("taken"));
}

#[test]
fn both_exports_of_a_sheet_come_back_unchanged_in_another_campaign() {
    let mut game = TestGame::with_cast("es");
    game.play(":as eva ; /ficha editar campo:hechizos valor:Dardo (6, media acción, 1d10+3)");
    game.play("/dinero ganar cantidad:2 co 3 p ; /ficha editar campo:notas valor:Debe un favor");
    let shown = game.play("/ficha ver");
    let files = game.play("/ficha exportar")["files"].take();
    for (channel, path) in ["one", "two"].iter().zip(files.as_array().unwrap()) {
        game.play(&format!(":in {channel} ; /campaign create name:{channel} language:es"));
        game.play(&format!("/sheet import file:{}", path.as_str().unwrap()));
        assert_eq!(game.play("/ficha ver")["text"], shown["text"]);
    }
}

#[test]
fn an_exact_name_wins_and_a_near_miss_is_only_suggested() {
    let mut game = TestGame::with_cast("en");
    ["Pena", "Peña", "D'Arcy", "Allan"].iter().for_each(|name| game.add("teo", name, PLAIN, ""));
    for (typed, meant) in [("peña", "Peña"), ("PENA", "Pena"), ("d’ar", "D'Arcy")] {
        assert_eq!(
            game.play(&format!("/test what:percepcion as:{typed}"))["tests"][0]["who"],
            meant
        );
    }
    assert!(game.refused("/test what:WS as:Bertha").contains("Did you mean Berta"));
    game.play("/xp award amount:10 who:all ; /xp award amount:5 who:Berta and Allan");
    assert_eq!(
        ["Corvin", "Berta", "Allan"].map(|it| game.of(it)["experience"].take()),
        [10, 15, 15]
    );
}

#[test]
fn a_player_with_several_characters_picks_one_retires_one_and_passes_one_on() {
    let mut game = TestGame::with_cast("en");
    game.add("ana", "Odo", PLAIN, "");
    game.play(":as ana");
    assert!(game.refused("/test what:WS").contains("/sheet use"));
    assert_eq!(game.play("/sheet use as:Odo ; /test what:WS")["tests"][0]["who"], "Odo");
    assert_eq!(game.play("/sheet retire ; /test what:WS")["tests"][0]["who"], "Berta");
    assert!(!has(&game.play("/party")["text"], "Odo"));
    game.play("/sheet give player:teo as:Odo");
    game.refused("/test what:WS as:Odo");
    assert_eq!(game.play(":as teo ; /test what:WS")["tests"][0]["who"], "Odo");
}

#[test]
fn help_leads_by_role_and_explains_one_command_s_options() {
    let mut game = TestGame::with_cast("es");
    assert!(has(&game.play("/ayuda")["text"], "Ayuda para el DJ"));
    assert!(has(&game.play(":as ana ; /ayuda")["text"], "Ayuda para jugadores"));
    assert!(has(&game.play("/ayuda tema:plan atacar")["text"], "alternativa: Otros objetivos"));
}

#[test]
fn a_long_sheet_that_has_lost_its_line_breaks_is_pointed_to_the_paste_box() {
    let mut game = TestGame::with_cast("en");
    let short = "/sheet import name:Odo text:WS 30 BS 30 S 30 T 30 Ag 30 Int 30 WP 30 Fel 30";
    assert!(!has(&game.play(short)["text"], "line breaks"));
    let long = format!("{short} Notes: {}", "word ".repeat(40));
    assert!(has(&game.play(&long)["text"], "line breaks"));
}

#[test]
fn a_sheet_s_weapons_hit_for_what_it_says() {
    // The lists of a character with SB 4, and the damage when its die shows 3.
    for (lists, damage) in [
        ("Talents: Strike Mighty Blow Weapons: Axe (1d10+5)", 8),
        ("Talentos: Golpe poderoso Armas: Lanza (daño 5)", 8),
        ("Talents: Strike Mighty Blow Weapons: Axe (SB)", 8),
        ("Talents: Mighty Shot Weapons: Bow (1d10+4)", 7),
        ("Talents: Mighty Shot Weapons: Bow (1d10+3)", 7),
        ("Talents: Street Fighting Weapons: Fists (1d10+1)", 4),
        ("Skills: Strike Mighty Blow Weapons: Axe", 8),
        ("Armas: Mordisco", 7),
        ("Talents: Street Fighting Weapons: Tusks", 7),
    ] {
        let mut game = TestGame::with_cast("en");
        game.add("", "Odo", "40 40 40 30 30 30 30 30  1 10 4 0 0", lists);
        game.add("", "Post", PLAIN, "Talents: Scales (2)");
        let hit = &game.play(":dice 15 3 ; /attack as:Odo target:Post")["hits"][0];
        assert_eq!(hit["damage"], damage, "{lists}");
        let scales = if lists.contains("Fists") { 4 } else { 2 };
        assert_eq!(game.of("Post")["wounds"], 10 - (damage - 3 - scales).max(0), "{lists}");
    }
}

#[test]
fn no_natural_weapon_parries() {
    for (lists, parries) in [
        ("Weapons: Tail (1d10+3)", false),
        ("Armas: Pezuñas", false),
        ("Talents: Natural Weapons Weapons: Ovipositor", false),
        ("Talentos: Armas naturales Armas: Pico", false),
        ("Armas: Pico", true),
        ("Talents: Natural Weapons Weapons: Sword, Horns", true),
    ] {
        let mut game = TestGame::with_cast("en");
        game.add("", "Beast", PLAIN, lists);
        game.add("", "Odo", PLAIN, "Weapons: Sword");
        game.play(":dice 10 1 ; /combat start who:Beast, Odo ; /action do:Guard stance as:Beast");
        if game.turn() == "Beast" {
            game.play("/combat next");
        }
        let attack = game.play(":dice 15 5 99 ; /attack as:Odo target:Beast");
        assert_eq!(attack["tests"].as_array().unwrap().len() == 2, parries, "{lists}");
    }
}

#[test]
fn a_stated_race_outweighs_a_word_of_the_name() {
    let mut game = TestGame::with_cast("en");
    game.add("", "Odo", PLAIN, "Talents: Grudge-born Fury");
    for (name, race, target) in
        [("Goblin Bane", "Race: Elf", 30), ("Snik", "Raza: Goblin", 35), ("Big Orc", "", 35)]
    {
        game.add("", name, PLAIN, race);
        let attack = game.play(&format!(":dice 99 ; /attack as:Odo target:{name}"));
        assert_eq!(attack["tests"][0]["target"], target, "{name}");
    }
}

#[test]
fn a_wizard_buys_a_lore_once_in_either_language() {
    let mut game = TestGame::with_cast("en");
    game.play("/xp award amount:400 who:Berta ; :as ana");
    assert!(game.refused("/xp spend on:Arcane Lore").contains("Say which"));
    assert!(has(&game.play("/xp spend on:Saber arcano (Fuego)")["text"], "Arcane Lore (Fire)"));
    game.refused("/xp spend on:arcane lore fire");
    game.play("/xp spend on:Lesser Magic (Witch Knot)");
    assert_eq!(game.of("Berta")["experience"], 200);
}

#[test]
fn a_sheet_s_experience_counts_once_and_only_the_gm_s_import_changes_it() {
    let mut game = TestGame::with_cast("en");
    let import = |xp| {
        format!(
            "/sheet import name:Odo text:WS 30 BS 30 S 30 T 30 Ag 30 Int 30 WP 30 Fel 30 XP: {xp}"
        )
    };
    for (script, left) in [
        (format!(":as teo ; {}", import(300)), 300),
        (import(300), 300),
        (format!("/xp spend on:WS ; {}", import(900)), 200),
        (format!(":as gm ; {}", import(300)), 200),
        (import(150), 150),
        ("/xp undo target:Odo".into(), 200),
    ] {
        game.play(&script);
        assert_eq!(game.of("Odo")["experience"], left, "{script}");
    }
    let files = game.play("/sheet export as:Odo")["files"].take();
    for (channel, path) in ["one", "two"].iter().zip(files.as_array().unwrap()) {
        game.play(&format!(":in {channel} ; /campaign create name:{channel} language:es"));
        game.play(&format!("/sheet import file:{}", path.as_str().unwrap()));
        assert_eq!(game.of("Odo")["experience"], 200);
    }
}
