//! Speaking, portraits, and correcting a post.

use std::fs;

use serde_json::Value;

use crate::game::{TestGame, has};

/// Writes a picture of one colour, and returns its path.
fn picture(game: &TestGame, width: u32) -> String {
    let path = game.folder.path().join("face.png");
    image::RgbImage::from_pixel(width, 900, image::Rgb([200, 40, 40])).save(&path).unwrap();
    path.display().to_string()
}

fn export(game: &mut TestGame) -> (String, Value) {
    let path = game.play(":as gm ; /campaign export")["files"][0].as_str().unwrap().to_owned();
    let json = serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
    (path, json)
}

fn count_pictures(game: &mut TestGame) -> usize {
    export(game).1["pictures"].as_object().unwrap().len()
}

#[test]
fn the_gm_speaks_as_the_narrator_or_anybody_and_a_player_only_as_their_own() {
    let mut game = TestGame::with_cast("en");
    for (line, shown) in [
        ("/say Fog.", "Narrator\n> Fog."),
        ("/say name:The ferryman text:Two pence.", "The ferryman\n> Two pence."),
        ("/say as:Thug text:Oi.", "Thug\n> Oi."),
        ("/combat start who:Thug ; /say name:narrador text:Rain.", "Narrator\n> Rain."),
        (":as ana ; /say I pay.", "Berta\n> I pay."),
    ] {
        assert_eq!(game.play(line)["public"], shown);
    }
    game.refused("/say name:The ferryman text:Go free.");
    game.refused("/say as:Corvin text:I pay.");
    game.play(":as gm ; /npc hide who:Brute ; /say name:Brute text:Grr. ; :as ana");
    assert!(game.refused("/sheet show as:Brute").contains("There is no"));
}

#[test]
fn a_portrait_is_shrunk_shared_by_copies_exported_undone_and_erased() {
    let mut game = TestGame::with_cast("en");
    let face = picture(&game, 600);
    assert!(has(
        &game.play(&format!(":as ana ; /sheet portrait {face}"))["public"],
        "portrait of Berta"
    ));
    game.refused(&format!("/sheet portrait file:{face} as:Corvin"));
    assert_eq!(game.play(&format!(":as gm ; /sheet portrait file:{face} as:Thug"))["public"], "");
    game.play("/npc add template:Thug count:2 ; /sheet portrait as:Thug");
    let (path, json) = export(&mut game);
    let pictures = json["pictures"].as_object().unwrap();
    assert!(pictures.len() == 2 && pictures.values().all(|it| it.as_str().unwrap().len() < 10_000));

    game.play(&format!(":in other ; /campaign import {path}"));
    assert_eq!(count_pictures(&mut game), 2);
    game.play("/sheet portrait as:Berta");
    assert_eq!(count_pictures(&mut game), 1);
    assert!(game.refused("/sheet portrait as:Berta").contains("no portrait"));
    game.play("/undo ; /confirm");
    assert_eq!(count_pictures(&mut game), 2);
    game.play(":as ana ; /me forget ; /confirm");
    assert_eq!(count_pictures(&mut game), 1);

    let huge = picture(&game, 15_000);
    assert!(
        game.refused(&format!("/sheet portrait file:{huge} as:Corvin")).contains("13 megapixels")
    );
    assert!(game.refused(&format!("/sheet portrait file:{path} as:Corvin")).contains("PNG"));
}

#[test]
fn undo_takes_back_the_narrators_words_and_a_characters_only_by_number() {
    let mut game = TestGame::with_cast("en");
    game.play("/wounds target:Berta change:-1 ; /say Oops. ; :as ana ; /say Ouch. ; :as gm");
    assert!(has(&game.play("/undo")["text"], "Oops."));
    assert!(has(&game.play("/confirm ; /undo")["text"], "−1"));
    assert!(has(&game.play("/undo number:7")["text"], "Ouch."));
}

#[test]
fn the_name_that_a_gm_spoke_under_is_erased_with_their_words() {
    let mut game = TestGame::with_cast("en");
    game.play("/campaign cogm player:bob ; :as bob ; /say name:Elm Street text:Hello ; /me forget ; /confirm");
    assert!(!export(&mut game).1.to_string().contains("Elm Street"));
}
