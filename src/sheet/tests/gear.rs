//! Weapons, armour and spells, in their own lists and among the trappings.

use super::*;
use crate::rules::{Location, catalogue::keys};

#[test]
fn a_note_on_a_weapon_is_kept_and_is_neither_its_name_nor_a_quality() {
    assert_gives(
        Field::Weapons,
        &[
            (
                "Weapons: Great Weapon (1d10+6; crit +2)",
                "Great Weapon (1d10+6)",
                "Great Weapon (crit +2)",
            ),
            ("Weapons: Hand Weapon (SB+1; Stun)", "Hand Weapon (1d10+SB+1)", "Hand Weapon (Stun)"),
            (
                "Weapons: Hand Weapon (ignores shields)",
                "Hand Weapon",
                "Hand Weapon (ignores shields)",
            ),
            ("Armas: Arma de mano (maldita)", "Hand Weapon", "Arma de mano (maldita)"),
            ("Armas: Látigo (impacto seguro, lenta)", "Whip (Slow)", "Látigo (impacto seguro)"),
            ("Weapons: Spear (not slow)", "Spear", "Spear (not slow)"),
            ("Weapons: Dagger (+1d10 against ghosts)", "Dagger", "Dagger (+1d10 against ghosts)"),
            (
                "Weapons: Dagger (SB-1 when thrown)",
                "Dagger (1d10+SB-1)",
                "Dagger (SB-1 when thrown)",
            ),
            ("Weapons: Foil (Special: bleeds)", "Foil", "Foil (Special: bleeds)"),
            ("Weapons: Spit (1d10+1, range 12)", "Spit (1d10+1)", "Spit (range 12)"),
            ("Arma\tDaño\tEfecto\nDaga\tBF\tArmadura 0", "Dagger (1d10+SB)", "Daga: Armadura 0"),
            ("Weapons: Hand Weapon (Meat Hook)", "Meat Hook (Hand Weapon)", ""),
            ("Armas: Arma improvisada (pata de silla)", "pata de silla (Improvised)", ""),
        ],
    );
}

#[test]
fn what_is_read_right_gets_no_remark() {
    for text in [
        "Weapons: Horns (SB-1 damage), Tail (5 damage, Slow and Pummelling)",
        "Armas: Cola (BF+2 de daño), Báculo, Pica de jinete, Cesto, Espada de buena calidad",
        "Weapons: Bow (range 24/48, reload half), Pistol (Gunpowder, 2 full actions)",
        "Armour: Light Armour (Leather Jack and Leggings)",
        "Armour: Heavy (Full Plate; Head 5, Arms 5, Body 5, Legs 5)",
        "Talents: Very Strong (+5 S), Flier, Scales (1), Dark Lore (Chaos)",
        "Hechizos: Chispa (dificultad 4, tiempo: media acción, 2 de daño, plantilla pequeña)",
        "Fuerza: 32 (3)\nResistencia: 31 (3)",
    ] {
        assert_eq!(read_one(format!("{PROFILE}{text}")).remarks, [], "{text}");
    }
    assert_eq!(read_one(PROFILE.replace("32 31", "32 (3) 31 (3)")).remarks, []);
}

#[test]
fn a_weapon_is_known_by_any_of_its_names() {
    for (names, key) in [
        ("Zarpas, Fangs, Cuernos, Cascos, Sting (1d10+2), Cola espinosa", keys::NATURAL_WEAPON),
        ("Hand Weapon (Tusks), Beak (Hand Weapon), Unarmed (Claws)", keys::NATURAL_WEAPON),
        ("Puños (1d10-1)", keys::UNARMED),
        ("Cesto", "gauntlet-knuckle-duster"),
        ("Báculo", "quarter-staff"),
        ("Pica de jinete", "demilance"),
    ] {
        let weapons = read_one(format!("{PROFILE}Armas: {names}")).sheet.weapons;
        assert_eq!(weapons.len(), names.split(',').count(), "{names}");
        assert!(weapons.iter().all(|weapon| weapon.is(key)), "{weapons:?}");
    }
}

#[test]
fn a_piece_of_armour_is_found_with_adjectives_and_under_its_class() {
    assert_gives(
        Field::Armour,
        &[
            ("Armour: Heavy leather jacket", "Leather Jack", "Heavy leather jacket"),
            ("Armadura: Camisa de malla ligera", "Mail Shirt", "Camisa de malla ligera"),
            ("Armadura: Casco mohoso de cuero", "Leather Skullcap", "Casco mohoso de cuero"),
            ("Armour: Helmet (horned)", "Helmet", "Helmet (horned)"),
            ("Armour: Breastplate (4 AP)", "Breastplate", "Breastplate (4 AP)"),
            ("Armadura: Yelmo (2 PA)", "Helmet", ""),
            ("Armour: Leather Jack, Mail Shirt (3 AP)", "Leather Jack | Mail Shirt", ""),
            ("Armour: Medium Armour (Rusty Mail Coif)", "Mail Coif", "Rusty Mail Coif"),
            (
                "Armour: Light Armour: Leather Jack, Leather Cap",
                "Leather Jack | Leather Skullcap",
                "",
            ),
            ("Armour: Medium Armour - Mail Shirt", "Mail Shirt", ""),
            ("Armadura ligera:\n- Justillo de cuero\n- Yelmo", "Leather Jerkin | Helmet", ""),
            ("Armadura:\nArmadura ligera\nYelmo", "Light | Helmet", ""),
            ("Armadura: Armadura ligera (chaqueta y gorro)", "Leather Jack | Leather Skullcap", ""),
            (
                "Armadura: Camisa de malla, chaqueta y grebas de cuero",
                "Mail Shirt | Leather Jack | Leather Leggings",
                "",
            ),
            (
                "Armour: Leather Jack, Mail Shirt and Leggings",
                "Leather Jack | Mail Shirt | Mail Leggings",
                "",
            ),
            ("Armadura: Media (solo torso)", "Medium | Head 0, Arms 0, Body 3, Legs 0", ""),
        ],
    );
}

#[test]
fn an_unknown_piece_in_a_bracket_is_kept_and_named() {
    let Reading { sheet, remarks, .. } = read_one(format!(
        "{PROFILE}Armadura: Armadura media (camisa de malla, piel de oso y escudo)"
    ));
    assert_eq!(summary(&sheet)[1..], ["Shield", "Mail Shirt", "piel de oso"]);
    assert_eq!(remarks, [Remark::UnknownArmour { text: "piel de oso".into() }]);
}

#[test]
fn scales_add_to_the_pieces_unless_the_sheet_gives_its_points() {
    for (text, head, body) in [
        ("Talents: Scales (4)", 4, 4),
        ("Talentos: Escamas 2\nArmadura: Justillo de cuero", 2, 3),
        ("Habilidades: Nadar, Escamas (1 PA)", 1, 1),
        ("Talents: Scales (2)\nArmour Points: Head 2, Arms 2, Body 5, Legs 2", 2, 5),
        ("Talents: Scales (500)", 20, 20),
    ] {
        let sheet = read_one(format!("{PROFILE}{text}")).sheet;
        assert_eq!(
            [Location::Head, Location::Body].map(|at| sheet.armour_at(at)),
            [head, body],
            "{text}"
        );
    }
}

#[test]
fn gear_among_the_trappings_is_equipped() {
    for (trappings, expected) in [
        (
            "a brace of pistols with powder and 20 shots",
            &["Pistol | Pistol", "powder and 20 shots"][..],
        ),
        ("un par de dagas, un par de botas", &["Dagger | Dagger", "un par de botas"]),
        ("Best Quality Rapier", &["Best Quality Rapier (Rapier, Best craftsmanship)"]),
        ("farol, cuerda y lanza oxidada", &["lanza oxidada (Spear)", "farol | cuerda"]),
        (
            "Sword & Shield, hunting horn, lock picks",
            &["Sword | Shield", "hunting horn | lock picks"],
        ),
        ("Arco o ballesta, pan o queso", &["Bow", "pan o queso", "Arco o ballesta"]),
        ("justillo y gorro de cuero", &["Leather Jerkin | Leather Skullcap"]),
        (
            "Leather Jack, trousers, mail shirt repair kit",
            &["Leather Jack", "trousers | mail shirt repair kit"],
        ),
        ("Medium Armour (Mail Coat, wolf pelt)", &["Mail Coat", "wolf pelt"]),
    ] {
        let sheet = read_one(format!("{PROFILE}Trappings: {trappings}")).sheet;
        assert_eq!(summary(&sheet)[1..], *expected);
    }
    let doubtful = read_one(format!("{PROFILE}Enseres: hacha del abuelo"));
    assert_eq!(doubtful.remarks, [Remark::NotEquipped { text: "hacha del abuelo".into() }]);
}

#[test]
fn what_a_spell_does_not_use_is_kept() {
    assert_gives(
        Field::Spells,
        &[
            (
                "Hechizos: Púas (9, 1d10+2, 4 dardos)",
                "Púas (CN 9, half action, 1d10+2)",
                "Púas (4 dardos)",
            ),
            (
                "Spells: Mist (8, lasts 1d10 rounds)",
                "Mist (CN 8, half action)",
                "Mist (lasts 1d10 rounds)",
            ),
            (
                "Hechizos: Losa (8, piedra grande)",
                "Losa (CN 8, half action)",
                "Losa (piedra grande)",
            ),
            ("Spells: Hail (2 targets; CN 11)", "Hail (CN 11, half action)", "Hail (2 targets)"),
            ("Spells: Fog (range 24, 7, full action)", "Fog (CN 7, full action)", "Fog (range 24)"),
            (
                "Hechizo\tND\tEfecto\nAlivio\t5\tCura 1d10",
                "Alivio (CN 5, half action)",
                "Alivio: Cura 1d10",
            ),
        ],
    );
}

#[test]
fn an_edit_keeps_what_it_does_not_use_and_names_what_it_has_no_room_for() {
    let mut sheet = read_one(PROFILE).sheet;
    edit(&mut sheet, Field::Spells, Edit::Add, "Púas (9, 4 dardos)").unwrap();
    edit(&mut sheet, Field::Weapons, Edit::Add, "Daga (crítico +1)").unwrap();
    assert_eq!(sheet.notes, ["Púas (4 dardos)", "Daga (crítico +1)"]);
    sheet.notes.resize(limits::MOST_NOTES, "full".into());
    let remarks = edit(&mut sheet, Field::Weapons, Edit::Add, "Lanza (arde)").unwrap();
    assert_eq!(remarks, [Remark::not_understood("Lanza (arde)")]);
}
