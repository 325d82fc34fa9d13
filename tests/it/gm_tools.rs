//! The GM's changes in the middle of play: edits, cures, requests, maps and other people's buttons.

use std::io::Cursor;

use serde_json::{Value, json};

use crate::game::{TestGame, has};

const PROFILE: &str = "40 40 30 30 30 30 30 30  1 10 4 0 0";

#[test]
fn an_edit_leaves_weapons_as_loaded_as_they_were_and_the_plan_on_its_weapon() {
    let mut game = TestGame::with_cast("en");
    game.add("max", "Hero", PROFILE, "Weapons: Crossbow, Spear, Dagger");
    game.fight("Hero, Thug");
    game.play(":dice 99 ; /attack Thug as:Hero end:true ; /plan attack as:Hero weapon:Dagger");
    game.play("/sheet edit as:Hero field:Weapons how:set value:Dagger, Crossbow (best)");
    assert!(has(&game.play(":dice 13 1 ; /combat next")["public"], "Dagger"));
    game.play("/combat next");
    assert!(game.refused("/attack Thug as:Hero weapon:Crossbow").contains("Reload"));
    for how in ["remove", "add"] {
        game.play(&format!("/sheet edit as:Hero field:Weapons how:{how} value:Crossbow"));
    }
    assert!(game.refused("/attack Thug as:Hero weapon:Crossbow").contains("Reload"));
}

#[test]
fn the_unconscious_only_endure() {
    let mut game = TestGame::with_cast("en");
    game.play("/ask test what:Perception ; /condition add target:Berta condition:unconscious");
    assert_eq!(game.play("/ask finish")["tests"].as_array().unwrap().len(), 2);
    assert_eq!(game.play("/condition fear who:Berta")["dice"], json!([]));
    for line in [
        "/test Perception as:Berta",
        "/opposed Strength as:Berta target:Thug",
        "/action knockdown as:Thug target:Berta",
    ] {
        assert!(game.refused(line).contains("unconscious"));
    }
    game.play("/test Toughness as:Berta ; /test Perception as:Berta force:true");
}

#[test]
fn a_lost_limb_is_shown_as_lost_and_only_comes_back_on_purpose() {
    let mut game = TestGame::with_cast("en");
    game.play("/wounds Corvin change:-10 ; :dice 11 1 25 ; /attack as:Brute target:Corvin");
    assert!(has(&game.play("/sheet show Corvin")["text"], "at risk"));
    game.play(":dice 1 99 ; /heal as:Mirela target:Corvin");
    let sheet = game.play("/sheet show Corvin");
    assert!(has(&sheet["text"], "Has lost the") && !has(&sheet["text"], "at risk"));
    assert!(game.refused("/condition cure Corvin").contains("does not heal"));
    let sheet = game.play("/condition cure Corvin limbs:true ; /sheet show Corvin");
    assert!(!has(&sheet["text"], "Has lost"));
}

#[test]
fn a_delay_keeps_a_standard_attack_and_a_second_one_is_a_footnote() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Corvin, Thug");
    game.play(":as ana ; /action delay ; :as luis ; /action delay ; :as ana");
    assert!(game.refused("/action aim").contains("Standard attack"));
    let public = game.play(":dice 99 ; /attack")["public"].as_str().unwrap().to_owned();
    assert!(public.find("misses").unwrap() < public.find("opposed Agility").unwrap(), "{public}");
}

#[test]
fn requests_are_finished_or_called_off_by_name_and_outlive_a_deleted_character() {
    let mut game = TestGame::with_cast("en");
    game.play("/ask test Perception ; /ask test Agility ; /ask test Gossip ; /ask test Search");
    assert!(has(&game.play("/ask finish")["public"], "Search: "));
    assert!(has(&game.play("/ask cancel what:Ag")["public"], "no longer asks for Agility"));
    game.play("/menu ; :press call-off");
    game.play(":as ana ; /ask roll ; :as gm ; /sheet delete Berta, Corvin ; /confirm");
    let last = game.play(":as eva ; /ask roll");
    assert!(has(&last["public"], " of 1 passed"), "{}", last["public"]);
    game.play(":as gm");
    assert!(game.refused("/ask finish").contains("Nothing"));
}

#[test]
fn a_card_says_when_the_gm_pressed_a_player_s_button() {
    for (presser, says) in [("ana", false), ("gm", true)] {
        let mut game = TestGame::with_cast("en");
        game.play(&format!(":as ana ; :dice 99 ; /test WS ; :as {presser}"));
        assert_eq!(has(&game.play(":press luck")["public"], "The GM played this for Berta"), says);
    }
    let mut game = TestGame::with_cast("en");
    game.fight("Thug, Berta");
    assert!(!has(&game.play(":press likely")["public"], "The GM played"));
    assert!(has(&game.play(":press likely")["public"], "The GM played this for Berta"));
}

/// Gives the map a background of one shade.
fn paint(game: &mut TestGame, shade: u8) {
    let mut png = Cursor::new(Vec::new());
    image::RgbImage::from_pixel(40, 40, [shade; 3].into())
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    let path = game.folder.path().join("ground.png");
    std::fs::write(&path, png.into_inner()).unwrap();
    game.play(&format!("/map picture file:{}", path.display()));
}

fn exported_pictures(game: &mut TestGame) -> Value {
    let path = game.play("/campaign export")["files"][0].take();
    serde_json::from_slice::<Value>(&std::fs::read(path.as_str().unwrap()).unwrap()).unwrap()["pictures"].take()
}

#[test]
fn undo_brings_a_background_back_and_an_export_holds_only_those_in_use() {
    let mut game = TestGame::with_cast("en");
    game.play("/map new name:Ford width:4 height:4");
    paint(&mut game, 10);
    let first = exported_pictures(&mut game);
    assert_eq!(first.as_object().unwrap().len(), 1);
    for removal in ["/map delete Ford", "/map picture"] {
        game.play(removal);
        assert!(exported_pictures(&mut game).as_object().is_none_or(|it| it.is_empty()));
        game.play("/undo ; /confirm");
        assert_eq!(exported_pictures(&mut game), first, "{removal}");
    }
    paint(&mut game, 200);
    assert_ne!(exported_pictures(&mut game), first);
    game.play("/undo ; /confirm");
    assert_eq!(exported_pictures(&mut game), first);

    // Five that are no longer used are kept, besides the one just replaced.
    (1..=8).for_each(|shade| paint(&mut game, shade));
    game.play(&"/undo ; /confirm ; ".repeat(6));
    assert_eq!(exported_pictures(&mut game).as_object().unwrap().len(), 1);
    game.play("/undo ; /confirm ; /map show");
    assert!(exported_pictures(&mut game).as_object().is_none_or(|it| it.is_empty()));
}

#[test]
fn a_gift_stops_at_a_player_s_limit_and_a_name_must_show() {
    let mut game = TestGame::with_cast("en");
    (2..=20).for_each(|number| game.add("ana", &format!("Spare {number}"), PROFILE, ""));
    assert!(game.refused("/sheet give as:Thug player:ana").contains("20"));
    for blank in ["\u{3164}\u{3164}", "\u{2800}", "\u{200d}\u{fe0f}", "\u{301}"] {
        game.refused(&format!("/sheet edit as:Thug field:Name value:{blank}"));
    }
    assert_eq!(game.of("Thug")["wounds"], json!(10));
}
