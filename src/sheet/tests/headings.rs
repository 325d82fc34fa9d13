//! Headings and prose that are no name and no item, and labels with more words.

use super::*;

#[test]
fn a_heading_or_a_sentence_after_a_list_is_named_and_is_no_item() {
    for (text, stray) in [
        ("Talents: Luck, Savvy\nIn a Brawl", "In a Brawl"),
        (
            "Talents: Luck, Savvy\nShe never pays, and leaves by the window.",
            "She never pays, and leaves by the window.",
        ),
        ("Talents: Luck, Savvy. She never pays.", "She never pays."),
        ("Talents: Luck, Savvy\nFlee is all that she knows.", "Flee is all that she knows."),
        ("Talents\nLuck\nSavvy\nOwes the guild money.", "Owes the guild money."),
        ("Talents: Luck, Savvy\n-- Her Debts --", "-- Her Debts --"),
        ("Talents: Luck, Savvy Tactics", "Tactics"),
        ("Talentos\n- Suerte\n- Intelectual\nEn la taberna", "En la taberna"),
        ("Talentos\nSuerte\nIntelectual\n\nSus deudas", "Sus deudas"),
        ("Talentos\nSuerte\nIntelectual\nALIADOS", "ALIADOS"),
        ("Talentos\nSuerte\nIntelectual\n## Aliados", "## Aliados"),
        ("Talentos\nSuerte\nAl azar:\nIntelectual", "Al azar:"),
        ("[b]Talentos[/b]\nSuerte\nIntelectual\n[b]Combate[/b]", "Combate"),
    ] {
        let reading = read_one(format!("{PROFILE}{text}"));
        assert_eq!(summary(&reading.sheet)[1..], ["Luck | Savvy"], "{text}");
        assert_eq!(reading.remarks, [Remark::not_understood(stray)], "{text}");
    }
}

#[test]
fn a_list_goes_on_over_a_wrapped_or_an_unknown_item() {
    for (text, field, expected) in [
        ("Talents: Luck, Resistance to\nMagic", Field::Talents, "Luck | Resistance to Magic"),
        ("Talents: Luck\nIron Gut\nSavvy", Field::Talents, "Luck | Iron Gut | Savvy"),
        ("Talents\nLuck\nIron Gut", Field::Talents, "Luck | Iron Gut"),
        ("Skills: Swim, Row\nFalconry, Yodel", Field::Skills, "Swim | Row | Falconry | Yodel"),
        ("Armas: Arma natural Armadura: Yelmo", Field::Armour, "Helmet"),
        ("Talents: Mighty Missile Weapons: Bow", Field::Talents, "Mighty Missile"),
        ("Talentos por elección propia: Tragón", Field::Talents, "Tragón"),
        ("Skills: Swim, Luck and Savvy", Field::Talents, "Luck | Savvy"),
        ("Weapons: Bow\nRusty dagger", Field::Weapons, "Bow | Rusty dagger (Dagger)"),
    ] {
        assert_eq!(read_field(text, field), expected);
    }
}

#[test]
fn a_heading_is_not_the_name() {
    for top in [
        "Character Record\nName: Odo",
        "PNJ: Guardia\nNombre: Odo",
        "Personaje Jugable:\nOdo",
        "Información general\nOdo",
        "# New Character\n**Odo**",
    ] {
        assert_eq!(read_one(format!("{top}\n{PROFILE}")).sheet.name, "Odo", "{top}");
    }
    assert_eq!(read_one(format!("El General\n{PROFILE}")).sheet.name, "El General");
}

#[test]
fn a_label_with_more_words_still_heads_its_list() {
    for text in [
        "Habilidades por raza: Nadar\nTalentos aleatorios: Suerte\nEquipo inicial: saco",
        "Habilidades de barquero: Nadar\nTalentos de la profesión: Suerte\nOtros enseres: saco",
        "Starting Skills: Swim\nRandom Talents: Luck\nTrappings from career: saco",
    ] {
        for text in [
            text.replace('\n', " "),
            text.replace(": ", ":\n"),
            text.replace(": ", ":\t"),
            text.into(),
        ] {
            let reading = read_one(format!("{PROFILE}{text}"));
            assert_eq!(summary(&reading.sheet)[1..], ["Swim", "Luck", "saco"], "{text}");
            assert_eq!(reading.remarks, [], "{text}");
        }
    }
}

#[test]
fn a_further_column_beside_the_lists_becomes_notes() {
    for (title, notes) in [("Remarks", "seen"), ("Fuente", "Fuente | seen")] {
        let sheet = read_one(format!("{PROFILE}Skills\tTalents\t{title}\nSwim\tLuck\tseen")).sheet;
        assert_eq!(summary(&sheet)[1..], ["Swim", "Luck", notes]);
    }
}

#[test]
fn plain_experience_is_read_and_any_other_is_kept_as_a_note() {
    for (text, left, notes) in [
        ("Experiencia: 250", Some(250), ""),
        ("XP: 1,300 xp", Some(1300), ""),
        ("PX\t0", Some(0), ""),
        ("Total XP: 900\nUnspent XP: 50", Some(50), "Total XP: 900"),
        ("Experiencia: 900 Gastada: 700", Some(200), "Experiencia: 900 | Gastada: 700"),
        ("Experiencia: 100/900", None, "Experiencia: 100/900"),
        ("Experience: 3 wars", None, "Experience: 3 wars"),
    ] {
        let sheet = read_one(format!("{PROFILE}{text}")).sheet;
        assert_eq!((sheet.experience, &*field_text(&sheet, Field::Notes)), (left, notes), "{text}");
    }
    let too_much = read(format!("{PROFILE}XP: 10000001").as_bytes());
    assert!(matches!(too_much, Err(Unreadable::OutOfRange { most: 10_000_000, .. })));
}
