//! Whole files: the samples, their encodings and the limits on their size.

use std::io::{Cursor, Write};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::*;

#[track_caller]
fn assert_reads_without_doubt(name: &str, expected: &[&[&str]]) {
    let readings = read(&sample(name)).unwrap();
    assert_eq!(
        readings.iter().map(|reading| summary(&reading.sheet)).collect::<Vec<_>>(),
        expected
    );
    assert!(!readings.iter().any(Reading::needs_confirmation));
}

#[test]
fn a_forum_post_gives_its_profile_lists_and_equipment() {
    assert_reads_without_doubt(
        "forum.txt",
        &[&[
            "38 41 29 34 36 30 33 28 1 12 4 0 0 3",
            "Brunilda Ostermann",
            "Humana",
            "Peajera",
            "Search | Common Knowledge (el Imperio) +10 | Speak Language (Reikspiel) | Trade (Smith) | Perception +20 | Cetrería (Fel)",
            "Lightning Reflexes | Specialist Weapon Group (Gunpowder) | Specialist Weapon Group (Parrying) | Olfato de sabueso",
            "Espada | Crossbow",
            "Leather Jack | Mail Shirt",
            "3 gc",
            "10 virotes | farol",
            "Edad: 27 | Reflejos rápidos: +5 a la Agilidad, ya sumado",
        ]],
    );
}

#[test]
fn a_bestiary_page_holds_several_creatures() {
    assert_reads_without_doubt(
        "bestiary.txt",
        &[
            &[
                "36 0 42 45 28 14 31 5 2 16 3 0 0 0",
                "Marsh Lurker",
                "Concealment +20 | Outdoor Survival | Speak Language (Dark Tongue) | Speak Language (Goblin Tongue) | Swim",
                "Keen Senses | Natural Weapons",
                "Claws | Tail (1d10+2)",
                "Head 0, Arms 0, Body 2, Legs 0",
            ],
            &[
                "31 39 33 30 35 27 26 29 1 11 4 0 0 0",
                "Toll Robber",
                "Dodge Blow | Intimidate | Ride",
                "Cudgel | Shield | Pistol | Pistol",
                "Leather Jack | Leather Skullcap",
                "Sack | Rope (10 yards)",
            ],
        ],
    );
}

#[test]
fn the_current_row_or_column_is_the_one_taken() {
    assert_reads_without_doubt(
        "advances.txt",
        &[&[
            "43 27 41 31 35 25 29 32 2 13 4 0 1 2",
            "Gottfried Lenz",
            "humano",
            "Guardaespaldas",
            "Buckler (1d10+SB-4, Balanced, Defensive) | Crossbow (1d10+4)",
            "Head 0, Right Arm 1, Left Arm 0, Body 3, Legs 0",
            "2 gc 5 s",
        ]],
    );
    assert_reads_without_doubt(
        "vertical.md",
        &[&[
            "26 29 27 31 39 43 47 30 1 11 4 1 0 3",
            "Ilse Krähe",
            "Channelling | Read/Write | Search +10",
            "Ember Dart (CN 6, half action, 1d10+3) | Choking Fog (CN 12, 2 full actions, large template)",
        ]],
    );
}

#[test]
fn tables_read_in_html_in_bbcode_and_one_cell_to_a_line() {
    assert_reads_without_doubt(
        "table.html",
        &[&[
            "34 28 37 33 29 31 35 40 1 12 4 0 0 2",
            "Matías Roth",
            "Charm | Perception +10",
            "Martillo",
        ]],
    );
    assert_reads_without_doubt(
        "table.bbcode",
        &[&[
            "45 27 36 44 21 30 38 19 1 14 3 0 0 1",
            "Durgin Stonebrow",
            "Trade (Miner) | Consume Alcohol +10",
            "Great Axe",
        ]],
    );
    assert_reads_without_doubt(
        "cells.txt",
        &[&["25 0 31 30 42 14 18 5 1 7 6 0 0 0", "Rata gigante", "Swim | Concealment"]],
    );
}

#[test]
fn a_checklist_gives_only_its_marked_and_advanced_skills() {
    assert_reads_without_doubt(
        "checklist.txt",
        &[&[
            "29 35 27 30 41 33 31 37 1 11 4 0 0 3",
            "Liese",
            "Charm | Gossip +10 | Scale Sheer Surface | Concealment | Sleight of Hand | Secret Signs (Ladrón)",
        ]],
    );
    let climbing = (SkillId::plain("scale-sheer-surface"), Characteristic::S);
    assert!(read_one(sample("checklist.txt")).links.contains(&climbing));
}

#[test]
fn an_incomplete_header_is_read_in_the_usual_order_and_needs_confirmation() {
    let reading = read_one(sample("torn.txt"));
    assert_eq!(
        summary(&reading.sheet),
        ["27 33 30 29 38 24 26 21 1 9 5 0 0 0", "Scale Sheer Surface | Silent Move"]
    );
    assert!(reading.needs_confirmation());
}

#[test]
fn spreadsheets_read_by_rows_or_laid_out_as_a_sheet() {
    assert_reads_without_doubt(
        "roster.csv",
        &[
            &[
                "35 28 34 36 27 24 29 22 1 12 4 0 0 0",
                "Íñigo el Tuerto",
                "Intimidate | Perception +10",
                "Garrote",
            ],
            &["27 38 26 30 40 32 31 36 1 10 4 0 0 0", "Begoña", "Concealment", "Bow | Dagger"],
            &["31 0 32 38 30 15 43 0 1 10 6 0 0 0", "Mastín", "Follow Trail", "Mordisco"],
        ],
    );
    assert_reads_without_doubt(
        "laid-out.tsv",
        &[&[
            "32 30 28 33 31 42 35 39 1 11 4 0 0 2",
            "Ortwin",
            "Gossip | Haggle +10 | Evaluate",
            "Savvy | Dealmaker",
        ]],
    );
    assert_reads_without_doubt(
        "workbook.xlsx",
        &[
            &["34 29 35 33 30 25 28 24 1 12 4 0 0 0", "Lobo", "Hacha"],
            &["26 40 28 29 42 31 27 33 1 10 5 0 0 0", "Urraca", "Bow"],
            &["29 31 27 33 35 44 41 36 1 11 4 0 0 2", "Renata", "Heal +10 | Read/Write"],
        ],
    );
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let text = String::from_utf8(sample("roster.csv")).unwrap();
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(&text.replace('\n', "\r\n")).0.into_owned(),
        marked.replace('\n', "\r").into_bytes(),
    ] {
        assert_eq!(decode(&bytes).as_ref(), Some(&text));
        assert_eq!(read(&bytes), read(text.as_bytes()));
    }
}

#[test]
fn a_short_csv_from_a_spanish_excel_keeps_its_few_accents() {
    for name in ["Iñaki", "José", "Ángel", "Begoña", "Raúl", "Güero", "Mª Luz", "Ñu", "D’Arcy"]
    {
        let text = format!("Nombre;HA;HP;F;R;Ag;Int;V;Em\r\n{name};35;30;32;31;45;36;29;38\r\n");
        assert_eq!(read_one(encoding_rs::WINDOWS_1252.encode(&text).0).sheet.name, name);
    }
}

#[test]
fn a_json_export_reads_after_notepad_saves_it_or_inside_a_code_fence() {
    let sheet = read_one(format!("Nombre: Íñigo\n{PROFILE}Notas: ‹a | <b>c</b> &amp;›")).sheet;
    let json = to_json(&sheet).replace('\n', "\r\n");
    let marked = format!("\u{feff}{json}");
    for bytes in [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&json).0.into_owned(),
        format!("```json\n{json}```").into_bytes(),
    ] {
        assert_eq!(read_one(bytes).sheet, sheet);
    }
}

#[test]
fn a_json_export_reads_under_a_comment_and_with_its_name_tidied() {
    let sheet = read_one(format!("Nombre: Odo Voss\n{PROFILE}")).sheet;
    let json = to_json(&sheet).replace("Odo Voss", " Odo\u{200b}\\t Voss");
    for above in ["// saved on Monday\n", "# mi ficha {v2}\n\n", "Aquí va: ", "Mine:\n```json\n"] {
        let reading = read_one(format!("{above}{json}"));
        assert_eq!((reading.sheet, reading.remarks.len()), (sheet.clone(), 1), "{above}");
    }
    let broken = read(b"// one\n// two\n{\"version\": 1,\n\"sheet\": }");
    assert!(matches!(broken, Err(Unreadable::BrokenJson { line: 4, .. })));
    assert_eq!(read_one(format!("Nombre: ‹ Odo  Voss›\n{PROFILE}")).sheet, sheet);
}

#[test]
fn another_program_s_json_is_refused_as_such() {
    for json in [
        r#"{"name": "Odo", "stats": {"WS": 35}}"#,
        r#"[{"version": 11, "actor": {}}]"#,
        "// exported\n{\"version\": \"3.2\", \"sheet\": {}}",
    ] {
        assert_eq!(read(json.as_bytes()), Err(Unreadable::ForeignJson), "{json}");
    }
}

#[test]
fn pictures_and_documents_are_refused_as_not_text() {
    for start in [
        &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..],
        b"\xff\xd8\xff\xe0\0\x10JFIF\0",
        b"GIF89a\x01\0\x01\0\x80\0\0",
        b"RIFF\x9a\0\0\0WEBPVP8 ",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0",
        b"%PDF-1.4\n",
        b"{\\rtf1\\ansi\n",
    ] {
        assert_eq!(read(&[start, PROFILE.as_bytes()].concat()), Err(Unreadable::NotText));
    }
    assert_eq!(read_one(format!("GIFFORD\n{PROFILE}")).sheet.name, "GIFFORD");
    let sheet = read_one(format!("Name: Hans\nNotes: 50%PDF\n{PROFILE}")).sheet;
    assert_eq!(read_one(crate::sheet::to_json(&sheet)).sheet.notes, ["50%PDF"]);
}

#[test]
fn other_editions_games_and_formats_are_refused_by_name() {
    assert_eq!(read(&sample("first-edition.txt")), Err(Unreadable::FirstEdition));
    assert_eq!(read(&sample("fourth-edition.txt")), Err(Unreadable::FourthEdition));
    assert_eq!(read(&sample("career.txt")), Err(Unreadable::CareerScheme));
    assert!(
        matches!(read(&sample("other-game.txt")), Err(Unreadable::OtherGame { game }) if game.en.contains("D&D"))
    );
    assert_eq!(read(b"%PDF-1.7"), Err(Unreadable::NotText));
    assert_eq!(read(b""), Err(Unreadable::NoProfile));
    assert_eq!(read(br#"{"version": 2, "sheet": 0}"#), Err(Unreadable::NewerFormat { version: 2 }));
}

/// Returns the sample workbook with these rows added to its last tab.
fn workbook_with(rows: &str) -> Vec<u8> {
    let mut source = ZipArchive::new(Cursor::new(sample("workbook.xlsx"))).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..source.len() {
        let part = source.by_index(index).unwrap();
        let name = String::from_utf8(part.name_raw().to_vec()).unwrap();
        let rows = if name.ends_with("sheet2.xml") { rows } else { "" };
        let text = std::io::read_to_string(part)
            .unwrap()
            .replace("</sheetData>", &format!("{rows}</sheetData>"));
        copy.start_file(name, SimpleFileOptions::default()).unwrap();
        copy.write_all(text.as_bytes()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn a_file_over_a_limit_is_refused_packed_or_unpacked() {
    assert!(matches!(read(&vec![b' '; MOST_BYTES + 1]), Err(Unreadable::TooLarge { .. })));
    let padded = workbook_with(&" ".repeat(MOST_UNPACKED_BYTES));
    assert!(matches!(read(&padded), Err(Unreadable::TooLargeUnpacked { .. })));
    let rats =
        |count| (0..count).map(|n| format!("Nombre: Rata {n}\n{PROFILE}")).collect::<String>();
    assert_eq!(read(rats(MOST_CHARACTERS).as_bytes()).unwrap().len(), MOST_CHARACTERS);
    assert!(matches!(
        read(rats(MOST_CHARACTERS + 1).as_bytes()),
        Err(Unreadable::TooManyCharacters { .. })
    ));
}

#[test]
fn a_workbook_with_a_cell_in_its_far_corner_is_read() {
    let far = workbook_with(r#"<row r="1048576"><c r="XFD1048576"><v>7</v></c></row>"#);
    assert_eq!(read(&far).unwrap().len(), 3);
}
