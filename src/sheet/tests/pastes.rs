//! Short pastes, in each layout that the reader knows.

use super::*;
use crate::ui::screens::import::remark_lines;

#[test]
fn labelled_numbers_need_no_confirmation_in_any_layout() {
    for text in [
        PROFILE,
        &PROFILE.replace('\n', " "),
        &PROFILE.replace(' ', "\u{a0} "),
        &format!("```\n{PROFILE}```"),
        "Nombre: Karl V HA HP F R Ag Int V Em A H M PD 35 30 32 31 45 36 29 38 1 12 4 3",
        "ha 35 hp 30 f 32 r 31 ag 45 int 36 v 29 em 38 h 12 pd 3",
        "H.A.: 35 | H.P.: 30 | F: 32 | R: 31 | Ag: 45 | I: 36 | V: 29 | Em: 38\nHeridas: 9/12 | P.D.: 3",
        "WS 35 - BS 30 - S 32 - T 31 - Ag 45 - Int 36 - WP 29 - Fel 38 - W 12 - Mag - - FP 3",
        "HA 35  A 1\nHP 30  H 12\nF 22 (+10) 32  M 4\nR 31  PD 3\nAg: saqué 25 + 20 = 45\nInt 36\nV 29\nEm 38",
        "HA/HP/F/R/Ag/Int/V/Em\n35/30/32/31/45/36/29/38\nH 12, PD 3",
        "WS BS S T Ag Int WP Fel\n25 25 32 31 45 36 29 38\n+10 +5 - - - - - -\n35 30 32 31 45 36 29 38\nW 12 FP 3",
        "Nombre;HA;HP;F;R;Ag;Int;V;Em;H;PD Ana María;35;30;32;31;45;36;29;38;12;3",
    ] {
        let reading = read_one(text);
        assert_eq!(profile_text(&reading.sheet), NUMBERS, "{text}");
        assert!(!reading.needs_confirmation(), "{text}");
    }
}

#[test]
fn bare_values_and_contradictions_need_confirmation() {
    let bare = read_one("35 30 32 31 45 36 29 38\n1 12 3 3 4 0 0 3");
    assert_eq!(profile_text(&bare.sheet), NUMBERS);
    assert!(bare.needs_confirmation());
    assert!(matches!(
        read_one(PROFILE.replace("12 3 3", "12 4 3")).remarks[..],
        [Remark::WrongBonus { written: 4, expected: 3, .. }]
    ));
    assert!(matches!(
        read_one(format!("{PROFILE}Heridas: 14")).remarks[..],
        [Remark::Several { taken: 14, .. }]
    ));
}

#[test]
fn a_bad_profile_is_refused_with_its_cause() {
    let refusal =
        |from, to| Language::En.say(&read(PROFILE.replace(from, to).as_bytes()).unwrap_err());
    assert!(refusal("35 30", "35").contains("8 labels, but a row below it has 7 values"));
    assert!(refusal("35 30", "350 30").starts_with("Weapon Skill: 350 is out of range"));
    assert!(refusal(" Em\n35", "\n").contains("no whole number for Fel"));
}

#[test]
fn characters_stand_in_named_rows_or_in_columns() {
    for text in [
        "HA HP F R Ag Int V Em\nOrco 1 31 30 30 30 30 30 30 30\nOrco 2 32 30 30 30 30 30 30 30",
        ";Nombre;HA;HP;F;R;Ag;Int;V;Em\n;Orco 1;31;1;1;1;1;1;1;1\n;Orco 2;32;1;1;1;1;1;1;1\nTotal;;63;2;2;2;2;2;2;2",
        "Nombre;Orco 1;Orco 2\nHA;31;32\nHP;1;1\nF;1;1\nR;1;1\nAg;1;1\nInt;1;1\nV;1;1\nEm;1;1",
    ] {
        let characters: Vec<_> = read(text.as_bytes())
            .unwrap()
            .into_iter()
            .map(|reading| (reading.sheet.name, reading.sheet.profile.ws))
            .collect();
        assert_eq!(characters, [("Orco 1".to_owned(), 31), ("Orco 2".to_owned(), 32)]);
    }
}

#[test]
fn skills_are_split_at_any_separator() {
    for text in [
        "Habilidades: Buscar; Mov. silencioso (+10) y Nadar.",
        "Habilidades Buscar - Movimiento silencioso +10% - Nadar",
        "Skills: [x] Search [ ] Charm [x] Silent Move +10 [x] Swim",
        "Habilidad\tCar.\tAdquirida\t+10%\nBuscar\tInt\tx\t\nJugar\tInt\t\t\nSigilo\tAg\tx\tx\nNadar\tF\tx\t",
    ] {
        assert_eq!(read_field(text, Field::Skills), "Search | Silent Move +10 | Swim", "{text}");
    }
    assert_eq!(
        read_field("Habilidades: Buscar - Cetrería - Nadar", Field::Skills),
        "Search | Cetrería | Swim"
    );
}

#[test]
fn armour_reads_as_pieces_or_as_points() {
    for text in [
        "Armadura: 0/1/2/0",
        "Armour Points\nHead Arms Body Legs\n0 1 2 0",
        "PA: Cuerpo (56-80): 2, Brazos 1",
    ] {
        assert_eq!(read_field(text, Field::Armour), "Head 0, Arms 1, Body 2, Legs 0", "{text}");
    }
    assert_eq!(
        read_field("Armour:\nLeather Jack - Body, Arms - 1 AP\nHelmet (Head)", Field::Armour),
        "Leather Jack | Helmet"
    );
    assert_eq!(read_field("Armadura: cuero", Field::Armour), "Light");
}

#[test]
fn weapons_read_by_name_synonym_or_damage() {
    assert_eq!(
        read_field(
            "Armas: 1d10+4, Daga: BF-2, Lanza oxidada, Zarpa (daño 5, impactante), Arco y 20 flechas",
            Field::Weapons
        ),
        "Hand Weapon (1d10+4) | Dagger (1d10+SB-2) | Lanza oxidada (Spear) | Zarpa (1d10+5, Impact) | Bow"
    );
}

#[test]
fn remarks_are_grouped_and_leave_no_line_unmentioned() {
    let reading = read_one(
        "Hola a todos:\nHA 35 HP 30 F 32 R 31 Ag 45 Int 36 V 29 Em 38 A 1 H 12 M 4 PD 3\nHabilidades: Cetrería, Percepsion, Yodel\nGracias, y hasta pronto.",
    );
    let lines: Vec<_> =
        remark_lines(&reading.remarks, Language::Es).into_iter().map(|line| line.text).collect();
    assert_eq!(
        lines,
        [
            "Faltaba y he supuesto: Mag 0 · PL 0",
            "Habilidades que no conozco, guardadas tal cual: Cetrería · Yodel",
            "Leído como: Percepsion → Percepción",
            "No he entendido: Hola a todos: · Gracias, y hasta pronto.",
        ]
    );
}
