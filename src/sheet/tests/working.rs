//! Profiles of several rows that are easy to take for something else.

use super::*;

const HEADER: &str = "HA HP F R Ag Int V Em";
const ROLL: &str = "15 10 12 11 15 16 9 18";
const BASE: &str = "20 20 20 20 30 20 20 20";
const SUM: &str = "35 30 32 31 45 36 29 38";

#[test]
fn a_roll_a_racial_base_and_their_sum_are_one_character() {
    for rows in [
        format!("Dados {ROLL}\nElfo {BASE}\nQueda {SUM}"),
        format!("Base {BASE}\n2d10 {ROLL}\nSuma {SUM}"),
        format!("Score {SUM}\nRace {BASE}\nRoll {ROLL}"),
        format!("Dados {}\nRaza {BASE}\nSuma {SUM}", ROLL.replacen("15", "10", 1)),
        format!(
            "Dados 10 10 12 11 15 16 9 18\nRaza {BASE}\nSuma 30 30 32 31 45 36 29 38\nActual {SUM}"
        ),
    ] {
        for gap in [" ", "\t", ";", " | "] {
            let table = format!("Atributo {HEADER}\n{rows}").replace(' ', gap);
            let reading = read_one(format!("Nombre: Odo\n{table}\nH 12, PD 3"));
            assert_eq!(summary(&reading.sheet), [NUMBERS, "Odo"], "{table}");
            assert!(!reading.needs_confirmation(), "{table}");
        }
    }
}

#[test]
fn a_field_with_the_label_of_the_racial_base_is_still_read() {
    let text = format!("Raza\tElfo\n{HEADER}\nDados {ROLL}\nRaza {BASE}\nSuma {SUM}");
    assert_eq!(read_one(text).sheet.race, "Elfo");
}

#[test]
fn the_working_may_stand_in_columns() {
    let columns = [HEADER, ROLL, BASE, SUM].map(|row| row.split(' ').collect::<Vec<_>>());
    let rows: Vec<_> = (0..8).map(|at| columns.each_ref().map(|it| it[at]).join("\t")).collect();
    for titles in ["Atributo\tDados\tElfo\tSuma", "Atributo\tTirada\tBase\tTotal"] {
        let reading = read_one(format!("Nombre: Odo\n{titles}\n{}\nH 12, PD 3", rows.join("\n")));
        assert_eq!(summary(&reading.sheet), [NUMBERS, "Odo"], "{titles}");
    }
}

#[test]
fn three_characters_whose_numbers_happen_to_add_up_stay_three() {
    let text =
        format!("{HEADER}\nRata 12 11 14 13 25 6 9 5\nPerro 23 19 18 18 20 30 20 33\nOdo {SUM}");
    assert_eq!(read(text.as_bytes()).unwrap().len(), 3);
}

#[test]
fn a_secondary_profile_with_no_header_leaves_the_main_one_and_asks() {
    for below in [
        "1 12 3 3 4 0 0 3",
        "Secundario\n1 12 3 3 4 - - 3",
        "Perfil secundario\nInicial 1 10 3 3 4 0 0 3\nMejoras - +2 - - - - - -\nActual 1 12 3 3 4 0 0 3",
        "Secondary Profile\n1 11 3 3 4 0 0 3\n+1 +2 - - - - - -\n1 12 3 3 4 0 0 3",
    ] {
        for gap in [" ", "\t"] {
            let reading = read_one(format!("{HEADER}\n{SUM}\n").replace(' ', gap) + below);
            assert_eq!(profile_text(&reading.sheet), NUMBERS, "{below}");
            assert!(reading.needs_confirmation());
        }
    }
}

#[test]
fn a_header_that_ends_in_influence_is_another_game_s() {
    for header in ["HA HP F R Ag Int Per V Em Ifl", "WS BS S T Ag Int Per WP Fel Infamy"] {
        let refusal = read(format!("{header}\n{SUM} 33 21").as_bytes());
        assert!(
            matches!(refusal, Err(Unreadable::OtherGame { game }) if game.en.contains("Heresy"))
        );
    }
}
