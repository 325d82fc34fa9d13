//! The map's labels, words and pictures.

use std::{collections::BTreeSet, io::Cursor};

use image::{ImageFormat, Rgba, RgbaImage};

use super::*;
use crate::rules::grid::{BadGrid, squares};

fn token(name: &str, at: &str) -> TokenView {
    let at = at.parse().unwrap();
    TokenView {
        name: name.to_owned(),
        at,
        side: 0,
        health: Health::Unhurt,
        is_up: false,
        hidden: false,
        gender: None,
    }
}

fn map(tokens: Vec<TokenView>) -> MapView {
    MapView {
        title: "La posada".to_owned(),
        grid: Grid::read("##### ....o .....").unwrap(),
        tokens,
        reach: Vec::new(),
        trail: Vec::new(),
        template: Vec::new(),
        picture: None,
        language: Language::Es,
    }
}

fn skirmish() -> MapView {
    let greta = TokenView { is_up: true, ..token("Greta", "C2") };
    let goblin = TokenView { side: 1, health: Health::Heavy, ..token("Goblin 3", "D3") };
    MapView {
        trail: squares("A2:C2").unwrap(),
        reach: squares("A3:B3").unwrap(),
        ..map(vec![goblin, greta])
    }
}

fn labels(tokens: Vec<TokenView>) -> Vec<String> {
    map(tokens).labelled().iter().map(|each| format!("{} {}", each.label, each.name)).collect()
}

fn upload(width: u32, height: u32, colour: [u8; 4], format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_pixel(width, height, Rgba(colour)).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn pixels(picture: &[u8]) -> RgbaImage {
    image::load_from_memory(picture).unwrap().into_rgba8()
}

#[test]
fn labels_are_initials_and_numbers_that_differ() {
    let names = ["Ogro", "Guardia", "Greta", "Goblin 10", "Goblin 3", "Gor 3", "Gris el Viejo"];
    assert_eq!(
        labels(names.map(|name| token(name, "A2")).into()),
        [
            "G3 Goblin 3",
            "G10 Goblin 10",
            "Go3 Gor 3",
            "Gr Greta",
            "GV Gris el Viejo",
            "Gu Guardia",
            "O Ogro"
        ]
    );
}

#[test]
fn names_that_are_alike_or_have_no_letters_still_get_labels_of_their_own() {
    let names = ["A", "a", "Á", "A", "🐀", "🐀", "", "1", "01", "鼠", "Rata 1", "Rata 1"];
    let map = map(names.map(|name| token(name, "A2")).into());
    let labels: BTreeSet<_> = map.labelled().into_iter().map(|each| each.label).collect();
    assert_eq!(labels.len(), names.len());
    assert!(!labels.contains(""));
}

#[test]
fn a_hidden_token_changes_nobody_elses_label() {
    let lurker = TokenView { hidden: true, ..token("Gárgola", "B2") };
    assert_eq!(labels(vec![lurker, token("Greta", "A2")]), ["G Greta", "Gá Gárgola"]);
}

#[test]
fn the_terminal_gets_the_grid_with_coordinates_and_a_legend() {
    let expected = [
        "La posada (5 × 3 m)",
        "    A  B  C  D  E",
        " 1  #  #  #  #  #",
        " 2  ~  ~ Gr  .  o",
        " 3  +  +  . G3  .",
        "# muro   o obstáculo   + al alcance   ~ último movimiento",
        "Gr Greta en C2 (grupo, le toca)",
        "G3 Goblin 3 en D3 (enemigo, herido grave)",
    ];
    assert_eq!(skirmish().text(), expected);
}

#[test]
fn alt_text_says_who_is_where() {
    assert_eq!(
        MapView { language: Language::En, ..skirmish() }.alt_text(),
        "La posada (5 × 3 m). Last move: A2 to C2. Greta at C2 (party, acting now). \
         Goblin 3 at D3 (foe, heavily wounded)."
    );
}

#[test]
fn alt_text_for_a_horde_keeps_to_the_limit_and_counts_the_rest() {
    let mut horde: Vec<_> =
        (1..=90).map(|number| token(&format!("🐀 Rata {number}"), "A2")).collect();
    horde[89].is_up = true;
    let text = MapView { title: "🏰".repeat(900), ..map(horde) }.alt_text();
    assert!(text.encode_utf16().count() <= 1024);
    assert!(text.contains("Rata 90"));
    assert!(text.ends_with(&format!("Y {} más.", 90 - text.matches("Rata").count())), "{text}");
}

#[test]
fn a_map_survives_being_stored() {
    let stored = serde_json::to_string(&skirmish()).unwrap();
    assert_eq!(serde_json::from_str::<MapView>(&stored).unwrap(), skirmish());
}

#[test]
fn every_state_of_a_token_looks_different() {
    let plain = || token("Greta", "C2");
    let mut tokens =
        vec![TokenView { is_up: true, ..plain() }, TokenView { hidden: true, ..plain() }];
    tokens.extend((0..4).map(|side| TokenView { side, ..plain() }));
    tokens.extend(
        [Health::Light, Health::Heavy, Health::Down, Health::Dead]
            .map(|health| TokenView { health, ..plain() }),
    );
    let font = canvas::Font::load().unwrap();
    let drawn = |token| {
        let mut canvas = canvas::Canvas::new((48.0, 48.0), ground::FLOOR, &font).unwrap();
        token::TokenStyle::from(token).draw(&mut canvas, "G", (24.0, 24.0), 15.0);
        canvas.into_png().unwrap()
    };
    assert_eq!(tokens.iter().map(drawn).collect::<BTreeSet<_>>().len(), tokens.len());
}

#[test]
fn the_picture_shows_tokens_and_reach_on_their_squares_over_the_background() {
    let green = accept_picture(&upload(8, 8, [0, 160, 0, 255], ImageFormat::WebP)).unwrap();
    let picture = pixels(&skirmish().png(Some(&green)).unwrap());
    // Squares are 160 pixels from (124, 116), and this spot in each is clear of the label.
    let spot = |column: u32, row: u32| picture[(204 + column * 160, 140 + row * 160)].0;
    assert_eq!(spot(2, 1), [0x1d, 0x62, 0xc9, 255]);
    assert_eq!(spot(3, 2), [0xb9, 0x25, 0x2b, 255]);
    let [red, green, blue, _] = spot(4, 2);
    assert!(green > 150 && red < 90 && blue < 90);
    assert_ne!(spot(0, 2), spot(4, 2));
}

#[test]
fn maps_of_any_shape_with_any_names_make_a_picture_of_modest_size() {
    let name = "</text><b>&\u{202e}\n鼠🐀 ".repeat(20);
    for (width, height) in [(1, 1), (60, 1), (1, 60), (60, 60)] {
        let grid = Grid::new(width, height).unwrap();
        let crowd =
            grid.squares().take(30).map(|at| TokenView { at, is_up: true, ..token(&name, "A1") });
        let tokens = crowd.chain([token("Lost", "ZZ999")]).collect();
        let picture =
            pixels(&MapView { title: name.clone(), grid, tokens, ..skirmish() }.png(None).unwrap());
        assert!(picture.width() * picture.height() < 1_800_000, "{width} by {height}");
    }
}

#[test]
fn an_upload_is_stored_small_with_floor_where_it_was_clear() {
    let stored = pixels(&accept_picture(&upload(1920, 20, [0; 4], ImageFormat::Png)).unwrap());
    assert_eq!(stored.dimensions(), (960, 10));
    assert!(
        stored[(5, 5)].0.iter().zip(ground::FLOOR.0).all(|(got, floor)| got.abs_diff(floor) < 4)
    );
}

#[test]
fn a_bad_upload_is_refused_with_its_cause() {
    let png = upload(64, 64, [9; 4], ImageFormat::Png);
    assert_eq!(accept_picture(&png[..png.len() / 2]), Err(BadPicture::Damaged));
    assert_eq!(accept_picture(b"GIF89a"), Err(BadPicture::Format));
    assert_eq!(accept_picture(b""), Err(BadPicture::Format));
    assert_eq!(accept_picture(&vec![0; MOST_PICTURE_BYTES + 1]), Err(BadPicture::TOO_HEAVY));

    // Only the header claims this size, so the refusal cannot have come from decoding.
    let mut jpeg = accept_picture(&png).unwrap();
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x10, 0, 0x20, 0]);
    assert_eq!(
        accept_picture(&jpeg),
        Err(BadPicture::TooLarge { width: 8192, height: 4096, megapixels: 6 })
    );
}

#[test]
fn every_refusal_has_words_in_both_languages() {
    let mut grids = ["", "#?", "# # #"].map(|text| Grid::read(text).unwrap_err()).to_vec();
    grids.extend(["", "7", "ZZ1"].map(|text| squares(text).unwrap_err()));
    grids.push(BadGrid::Size { width: 0, height: 9, most: 60 });
    let too_large = BadPicture::TooLarge { width: 9000, height: 9000, megapixels: 6 };
    let pictures = [BadPicture::TOO_HEAVY, too_large, BadPicture::Format, BadPicture::Damaged];
    let texts = Language::ALL.into_iter().flat_map(|language| {
        let grids = grids.iter().map(move |bad| language.say(bad));
        grids.chain(pictures.iter().map(move |bad| language.say(bad)))
    });
    assert_eq!(texts.filter(|text| !text.starts_with("bad-")).collect::<BTreeSet<_>>().len(), 22);
}
