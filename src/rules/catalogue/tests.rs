//! The built-in lists are sound, and a bad pack is refused at its line.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::*;
use crate::rules::{Condition, Sheet, critical::Harm};

#[test]
fn the_built_in_lists_pass_the_checks_of_a_pack() {
    let pack = Pack::of_file(BUILT_IN_PACK.as_bytes()).unwrap();
    assert_eq!(pack.spells.iter().len(), 180);
    assert_eq!(Catalogue::with(pack.into()).talents().added().count(), 0);
}

fn each_name_finds_its_entry<F>(list: &List<F>) {
    for entry in list.iter() {
        for spelling in entry.spellings() {
            assert_eq!(list.named(spelling).unwrap().key, entry.key, "{spelling}");
        }
    }
}

#[test]
fn no_two_entries_of_the_other_lists_share_a_name() {
    each_name_finds_its_entry(&TRADES);
    each_name_finds_its_entry(&LORES);
    each_name_finds_its_entry(&WEAPON_GROUPS);
}

#[test]
fn every_key_in_the_code_leads_somewhere() {
    use keys::*;
    assert!(TalentKey::VARIANTS.iter().all(|talent| TALENTS.get(talent.key()).is_some()));
    for key in [CHANNELLING, DODGE, HEAL, ARCANE_LANGUAGE, LANGUAGE, RIDE, TRADE] {
        assert!(SKILLS.get(key).is_some(), "{key}");
    }
    for key in [HAND_WEAPON, GREAT_WEAPON, IMPROVISED, NATURAL_WEAPON, UNARMED] {
        assert!(WEAPONS.get(key).is_some(), "{key}");
    }
    assert!(MANIFESTATIONS.iter().all(|key| TABLES.get(key).is_some()));
    let harms = [Harm::Winded, Harm::Floored, Harm::Clumsy, Harm::Lame].map(<&str>::from);
    let conditions = [Condition::Frenzied, Condition::Fleet].map(<&str>::from);
    assert!(STATES.iter().map(|it| &*it.key).eq(conditions.into_iter().chain(harms)));
    for lore in LORES.iter() {
        assert!(TALENTS.get(&lore.facts.of).is_some_and(|it| it.facts.specialised));
    }
    for lore in SPELLS.iter().filter_map(|spell| spell.facts.lore.as_ref()?.split_once('/')) {
        assert!(LORES.get(lore.1).is_some_and(|it| it.facts.of == lore.0), "{lore:?}");
    }
}

#[test]
fn a_packs_entry_replaces_the_built_in_one_with_its_name_or_key_but_not_with_its_synonym() {
    let text = r#"weapons = [
        { name = "daga", damage = "1d10" },
        { key = "spear", damage = "1d10+1" },
        { name = "Espada", damage = "1d10+2" },
    ]"#;
    let catalogue = Catalogue::with(Pack::of_file(text.as_bytes()).unwrap().into());
    let damage = |name| String::from(catalogue.weapons().find(name).unwrap().facts.damage.unwrap());
    assert_eq!(
        ["dagger", "Knife", "Lanza", "espada", "hand-weapon"].map(damage),
        ["1d10", "1d10", "1d10+1", "1d10+2", "1d10+SB"]
    );
    assert_eq!(catalogue.weapons().iter().count(), WEAPONS.iter().len() + 1);
}

#[test]
fn a_pack_as_a_phone_or_windows_saves_it_reads_like_a_clean_one() {
    let clean = "[[effects]]\nname = \"Frío\"\ntest_modifier = -10\n";
    let typed = "\u{feff}[[effects]]\r\nname\u{a0}= “Frío”\r\ntest_modifier = −10\r\n";
    let utf16: Vec<_> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = encoding_rs::WINDOWS_1252.encode(clean).0;
    for bytes in [typed.as_bytes(), &utf16, &windows] {
        assert_eq!(Pack::of_file(bytes).unwrap().text, clean);
    }
}

/// Makes a bad pack for each cause, with the cause's name and its line.
pub fn bad_packs() -> Vec<(BadPack, &'static str, usize)> {
    let many = (0..301).map(|it| format!("[[items]]\nname = 'Thing {it}'\n")).collect::<String>();
    let long =
        format!("[[tables]]\nname = 'A'\nrows = [{{ to = 6, text = '{}' }}]", "a".repeat(501));
    let cases = [
        (&*" ".repeat(MOST_PACK_BYTES + 1), "too-large", 0),
        ("[[talents]]\n\nname = Brave", "syntax", 3),
        ("[[talents]]\nname = 'A'\n[[talentos]]\nname = 'B'", "unknown-field", 3),
        ("[[talents]]\nname = 'A'\nbonus = 3", "unknown-field", 3),
        (
            "[[spells]]\nname = 'A'\ncasting_number = 3\n[spells.effect]\nturns = 3",
            "unknown-field",
            5,
        ),
        ("foes = [\n{ name = 'A', sheet = '' },\n{ name = 'B' },\n]", "missing", 3),
        ("\n[[items]]\nprice = 3", "missing", 2),
        ("[[skills]]\nname = 'A'\ncharacteristic = 'Luck'", "not-a-choice", 3),
        ("[[weapons]]\nname = 'A'\ndamage = 'much'", "bad-value", 3),
        ("talents = 3", "bad-value", 1),
        ("[[weapons]]\nname = 'A'\ndamage = '3'\nreload = -2147483648", "out-of-range", 4),
        (&many, "too-many", 601),
        (&long, "too-long", 3),
        ("[[items]]\n# A, B\nname = 'A, B'", "bad-name", 3),
        ("[[items]]\nname = 'Ñu'\n[[items]]\nname = 'NU'", "repeated", 3),
        ("[[talents]]\nname = 'A'\nbonuses = [\n{ to = ['Flying'], amount = 1 },\n]", "unknown", 4),
        (
            "[[talents]]\nname = 'A'\nbonuses = [{ to = ['hit'], amount = 1, when = 'rain' }]",
            "not-a-choice",
            3,
        ),
        (
            "[[talents]]\nname = 'A'\nbonuses = [{ to = ['armour'], amount = 1, when = 'missile' }]",
            "not-a-choice",
            3,
        ),
        (
            "[[talents]]\nname = 'A'\nbonuses = [{ to = ['Charm'], amount = 1, against = ['elf'] }]",
            "misplaced",
            3,
        ),
        ("[[effects]]\nname = 'A'\nbonuses = [{ to = ['luck'], amount = 1 }]", "misplaced", 3),
        (
            "[[effects]]\nname = 'A'\nbonuses = [{ to = ['Ag'], amount = '255*Mag' }]",
            "out-of-range",
            3,
        ),
        ("[[tables]]\nname = 'A'\ndice = 0\nrows = []", "rows-end-early", 1),
        (
            "[[tables]]\nname = 'A'\nrows = [{ to = 2, text = 'a' }, { to = 2, text = 'b' }]",
            "rows-out-of-order",
            1,
        ),
        ("[[talents]]\nname = 'A'\nfatal = true", "misplaced", 3),
        ("[[careers]]\nname = 'A'\nscheme = { HA = 7 }", "not-a-step", 3),
        ("[[careers]]\nname = 'A'\nscheme = { FP = 1 }", "out-of-range", 3),
        ("[[careers]]\nname = 'A'\nscheme = { luck = 1 }", "not-a-choice", 3),
        ("[[careers]]\nname = 'A'\nskills = ['Swim|Fly']", "unknown", 3),
        ("[[careers]]\nname = 'A'\nskills = ['9:trade/*']", "out-of-range", 3),
        ("[[careers]]\nname = 'A'\nexits = ['King']", "unknown", 3),
        ("[[weapons]]\nname = 'A'\ndamage = '1d10'\nammunition = ['Pea']", "unknown", 4),
        (
            "[[tables]]\nname = 'A'\ndice = '1d10'\nrows = [{ to = 9, text = 'a' }]",
            "rows-end-early",
            1,
        ),
    ];
    let refuse = |(text, cause, line): (&str, _, _)| {
        (Pack::of_file(text.as_bytes()).unwrap_err(), cause, line)
    };
    cases.into_iter().map(refuse).collect()
}

#[test]
fn a_bad_pack_is_refused_with_its_cause_and_its_line() {
    for (fault, cause, line) in bad_packs() {
        assert_eq!(((&fault.cause).into(), fault.line), (cause, line), "{fault:?}");
    }
}

#[test]
fn a_stored_pack_opens_with_a_career_that_an_import_would_refuse() {
    let text = "[[items]]\nname = 'A'\nencumbrance = 5\n[[careers]]\nname = 'B'\nscheme = { ws = 7 }\n\
        skills = ['Light lamps', '0:']\nraces = ['Gnome']\nexits = ['King']";
    assert!(Pack::of_file(text.as_bytes()).is_err());
    let catalogue = Catalogue::with(serde_json::from_value::<Pack>(text.into()).unwrap().into());
    let mut sheet =
        Sheet { career: "B".into(), advances: Some(Default::default()), ..Sheet::default() };
    sheet.use_catalogue(&catalogue);
    assert_eq!(sheet.unfinished().cost(), 200);
}

#[test]
fn a_refusal_says_what_would_fit() {
    let cause = |fields| {
        Pack::of_file(format!("[[spells]]\nname = 'A'\n{fields}").as_bytes()).unwrap_err().cause
    };
    for (field, kind) in [
        ("aliases = 'B'", "list"),
        ("lore = 3", "text"),
        ("range = 'far'", "number"),
        ("touch = 1", "flag"),
        ("effect = 1", "table"),
        ("effect = { bonuses = [1] }", "table"),
    ] {
        assert!(matches!(cause(field), Flaw::BadValue { wanted, .. } if wanted == kind), "{field}");
    }
    let Flaw::UnknownField { choices, .. } = cause("nombre = 'B'") else { panic!("it is known") };
    assert!(
        ["name", "effect", "casting_number"].iter().all(|it| choices.contains(it)),
        "{choices}"
    );
}

#[test]
fn a_mangled_pack_is_read_or_refused_at_one_of_its_lines() {
    let example = include_bytes!("../../../data/sample/es/pack.toml");
    let mut random = StdRng::seed_from_u64(16);
    for _ in 0..1500 {
        let mut bytes = example.to_vec();
        let [from, to] = [(); 2].map(|()| random.random_range(0..bytes.len() - 30));
        let copied = bytes[from..from + random.random_range(0..30)].to_vec();
        bytes.splice(to..to + random.random_range(0..30), copied);
        if let Err(fault) = Pack::of_file(&bytes) {
            let lines = bytes.split(|&byte| byte == b'\n').count();
            assert!((1..=lines).contains(&fault.line), "{fault:?}");
        }
    }
}
