//! Common ways of writing a sheet that are easy to misread silently.

use super::*;
use crate::rules::Location;

const HEADER: &str = "HA HP F R Ag Int V Em\n";
const STARTING: &str = "30 30 32 31 40 36 29 38";
const CURRENT: &str = "35 30 32 31 45 36 29 38";
const MAIN: &str = "HA 35 HP 30 F 32 R 31 Ag 45 Int 36 V 29 Em 38\n";

#[test]
fn the_current_numbers_are_found_among_labels_comments_and_sums() {
    for text in [
        format!(
            "{HEADER}{STARTING} Inicial\n+10 - - - +5 - - - Mejoras\n{CURRENT} Actual\nH 12, PD 3"
        ),
        format!("{HEADER}Ini {STARTING}\nAct. {CURRENT}\nHER 12 DES 3"),
        format!("HA/WS HP/BS F/S R/T Ag Int V/WP Em/Fel\n{CURRENT}\nH/W 12, PD/FP 3"),
        format!("{MAIN}Heridas: 12 - tirada 1d10 = 8\nDestino: 3, tirada 1d10 = 5"),
        format!("{MAIN}Heridas: 7 de 12\nDestino: 3 = 2 + 1"),
    ] {
        for text in [text.replace('\n', " "), text] {
            let reading = read_one(&text);
            assert_eq!(profile_text(&reading.sheet), NUMBERS, "{text}");
            assert!(!reading.needs_confirmation(), "{text}");
        }
    }
}

#[test]
fn a_last_row_with_an_unknown_label_is_taken_and_needs_confirmation() {
    let reading = read_one(format!("{HEADER}Base {STARTING}\nHoy {CURRENT}\nH 12, PD 3"));
    assert_eq!(profile_text(&reading.sheet), NUMBERS);
    assert!(reading.needs_confirmation());
}

#[test]
fn only_the_ticked_boxes_of_a_list_count() {
    for text in [
        "Basic Skills\n[x] Search [ ] +10 [ ] +20\n[ ] Charm [ ] +10 [ ] +20\n[x] Swim [x] +10 [ ] +20",
        "Skills\nSearch ☒ Taken ☐ +10% ☐ +20%\nCharm ☐ Taken ☐ +10% ☐ +20%\nSwim ☒ Taken ☒ +10% ☐ +20%",
        "Skills\nSearch ☒ +10 ☐ +20 ☐\nCharm ☐ +10 ☐ +20 ☐\nSwim ☒ +10 ☒ +20 ☐",
        "Habilidades básicas (✓ = la tiene)\nBuscar ✓\nCarisma ✗\nNadar ✓ +10",
        "Skills\tTrained\tBonus\tMy notes\nSearch\tY\t0\nCharm\tN\t0\nSwim\tY\t10",
        "Skills    Taken  +10%  +20%\nSearch  [x]  [ ]  [ ]\nCharm  [ ]  [ ]  [ ]\nSwim  [x]  [x]  [ ]",
        "[spoiler=Skills]Search (20%), Swim +10 (42%)[/spoiler]",
        "Skills & Talents: Search, Luck, Swim +10",
    ] {
        assert_eq!(read_field(text, Field::Skills), "Search | Swim +10", "{text}");
    }
}

#[test]
fn a_weapon_for_two_hands_is_a_great_weapon_however_it_is_put() {
    let text = "Armas: Arma a dos manos (hacha), Hacha (a dos manos), Two-handed Weapon (Hammer)";
    let weapons = read_one(format!("{PROFILE}{text}")).sheet.weapons;
    assert!(weapons.len() == 3 && weapons.iter().all(|it| it.is("great-weapon")), "{weapons:?}");
    for pair in ["2 Hand Weapons", "Two hand weapons"] {
        assert_eq!(
            read_field(&format!("Weapons: {pair}"), Field::Weapons),
            "Hand Weapon | Hand Weapon"
        );
    }
}

#[test]
fn layers_of_armour_add_up_however_they_are_listed() {
    for text in [
        "Armour Points: H 0, A 1, B 3, L 0",
        "Armour Points: Head 0, Arms 1, Body 1+2, Legs 0",
        "PA (Cuerpo/Brazos/Piernas/Cabeza): 3/1/0/0",
        "Cabeza: 0  Brazos: 1  Cuerpo: 3  Piernas: 0",
        "Armadura: Camisa de malla sobre chaqueta de cuero",
        "Armadura:\nBrazos: chaqueta de cuero (1)\nCuerpo: chaqueta de cuero + camisa de malla (3)",
    ] {
        let armour = read_one(format!("{PROFILE}{text}")).sheet.armour;
        let parts = [Location::Head, Location::LeftArm, Location::Body, Location::RightLeg];
        assert_eq!(parts.map(|at| armour.at(at)), [0, 1, 3, 0], "{text}");
    }
}

#[test]
fn the_name_is_neither_the_players_nor_the_documents() {
    for top in [
        "Player Name: Bob\nCharacter Name: Karl",
        "Nombre y apellidos: Karl\nNombre del jugador: Pepe",
        "WFRP 2e Character Sheet\nKarl",
        "Nombre\tRaza\nKarl\tHumano",
    ] {
        assert_eq!(read_one(format!("{top}\n{PROFILE}")).sheet.name, "Karl", "{top}");
    }
}

#[test]
fn a_table_of_characters_may_spread_its_lists_over_columns_and_rows() {
    let text =
        format!("Nombre {HEADER}").replace(' ', ";").replace('\n', ";Habilidad 1;Percepción\n");
    let text = format!("{text}Al;{};Buscar;+10\n;;;;;;;;;Nadar;", CURRENT.replace(' ', ";"));
    assert_eq!(field_text(&read_one(text).sheet, Field::Skills), "Search | Perception +10 | Swim");
}

#[test]
fn a_scheme_that_has_lost_its_plus_signs_is_still_refused() {
    let refusal = read(format!("{HEADER}10% 10% — — 10% — 5% —").as_bytes()).unwrap_err();
    assert_eq!(refusal, Unreadable::CareerScheme);
}

#[test]
fn a_rule_under_a_header_or_an_unknown_column_beside_the_lists_changes_nothing() {
    let ruled = format!("Nombre {HEADER} - - - - - - - -\nAl {CURRENT}").replace(' ', ",");
    assert_eq!(read_one(ruled).sheet.profile.ws, 35);
    let beside = "Age\t30\tSkills\tTalents\tRemarks\n\t\tSwim\tLuck";
    assert_eq!(read_field(beside, Field::Skills), "Swim");
}
