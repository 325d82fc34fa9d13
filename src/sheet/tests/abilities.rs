//! Skills and talents: their brackets, their choices, and one listed among the others.

use super::*;
use crate::rules::sheet::Talent;

#[test]
fn the_first_of_a_choice_is_taken_and_the_whole_is_kept() {
    assert_gives(
        Field::Skills,
        &[
            ("Habilidades: Nadar o Remar, Buscar", "Swim | Search", "Nadar o Remar"),
            ("Skills: Trade (Smith or Cook) +10", "Trade (Smith) +10", "Trade (Smith or Cook) +10"),
            (
                "Skills:\n- Trade (Cook) or Ride or Row",
                "Trade (Cook)",
                "Trade (Cook) or Ride or Row",
            ),
            ("Habilidades: Cara o cruz (Ag)", "Cara o cruz (Ag)", ""),
        ],
    );
    assert_gives(
        Field::Talents,
        &[("Talentos: Recio u Odio visceral", "Hardy", "Recio u Odio visceral")],
    );
}

#[test]
fn a_talent_keeps_its_number_its_lore_and_its_description() {
    assert_gives(
        Field::Talents,
        &[
            (
                "Talents: Fear (2), Thick Hide +1, Flyer (8)",
                "Fear (2) | Thick Hide (+1) | Flier (8)",
                "",
            ),
            (
                "Talentos: Magia pueril (Divina), Saber divino: Morr",
                "Petty Magic (Divine) | Divine Lore (Morr)",
                "",
            ),
            ("Talentos: Saber arcano (Saber de las Sombras)", "Arcane Lore (Shadow)", ""),
            ("Talents: Divine Lore Taal and Rhya", "Divine Lore (Taal and Rhya)", ""),
            (
                "Talents: Dark Lore (Rot), Lesser Magic (Move, Silence)",
                "Dark Lore (Rot) | Lesser Magic (Move) | Lesser Magic (Silence)",
                "",
            ),
            (
                "Talents: Iron Gut (eats what would kill a goat)",
                "Iron Gut",
                "Iron Gut (eats what would kill a goat)",
            ),
            ("Talents\nRover: hides or sneaks", "Rover", "Rover: hides or sneaks"),
            ("Talento\tDescripción\nSuerte\tDe nacimiento", "Luck", "Suerte: De nacimiento"),
        ],
    );
}

#[test]
fn a_skill_or_a_talent_in_the_wrong_list_moves_to_its_own() {
    for text in [
        "Habilidades: Nadar +10, Especialista en armas (Honda)",
        "Talents: Specialist Weapon Group (Sling), Swim +10",
        "Skills\n[x] Swim +10\n[x] Specialist Weapon Group Sling\n[ ] Luck",
    ] {
        let sheet = read_one(format!("{PROFILE}{text}")).sheet;
        assert_eq!(summary(&sheet)[1..], ["Swim +10", "Specialist Weapon Group (Sling)"], "{text}");
    }
    let mut sheet = read_one(PROFILE).sheet;
    edit(&mut sheet, Field::Skills, Edit::Add, "Recio, Etiqueta (Em)").unwrap();
    assert_eq!(summary(&sheet)[1..], ["Etiqueta (Fel)", "Hardy"]);
}

#[test]
fn a_talent_that_was_kept_as_written_is_the_catalogue_s() {
    let mut sheet = read_one(PROFILE).sheet;
    sheet.talents.push(Talent { key: "Saber Arcano".into(), specialisation: Some("fuego".into()) });
    assert_eq!(read_one(to_text(&sheet, Language::En)).sheet, sheet);
    edit(&mut sheet, Field::Talents, Edit::Add, "Arcane Lore (Fire)").unwrap();
    assert_eq!(sheet.talents.len(), 1);
    edit(&mut sheet, Field::Talents, Edit::Remove, "Arcane Lore (Fire)").unwrap();
    assert_eq!(sheet.talents, []);
}
