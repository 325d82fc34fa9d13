//! What holds for any sheet and any input.

use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select, subsequence},
    test_runner::RngSeed,
};
use strum::VariantArray;

use super::*;
use crate::{
    rules::{
        Damage, Gender, Money, Profile, Shape, Weapon,
        catalogue::{
            ARMOUR, LORES, List, Quality, SKILLS, TALENTS, TRADES, WEAPON_GROUPS, WEAPONS,
        },
        sheet::{Armour, Skill, Spell, Talent},
    },
    ui::screens::import::remark_lines,
};

const AWKWARD: [&str; 28] = [
    "Armas:", "HA 35", "Buscar", "Espada", "+10", "1d10+3", "3 co", "(", ")", ",", ";", "‹", "›",
    "\\u{41}", "**", "|", "<td>", "[b]", "-", "x", "Nombre", "&amp;", "\"", "ninguna", "Cabeza",
    "Actual", "y", "F",
];

fn text() -> impl Strategy<Value = String> {
    let awkward = vec(select(&AWKWARD[..]), 1..4).prop_map(|words| words.join(" "));
    prop_oneof!["[A-Z][a-zñé]{2,9}( [a-z]{2,6})?", "[!-~][ -~]{0,20}", "\\PC{1,12}", awkward]
        .prop_filter("blank", |text| !text.trim().is_empty())
}

fn key<F>(list: &List<F>) -> impl Strategy<Value = String> + use<F> {
    select(list.iter().map(|entry| entry.key.clone()).collect::<Vec<_>>())
}

fn damage() -> impl Strategy<Value = Option<Damage>> {
    let parts = (1..4, select(&[5, 6, 10][..]), 1..3, any::<bool>(), -5..9);
    option::of(parts.prop_map(|(dice, sides, divisor, strength, bonus)| Damage {
        dice,
        sides,
        divisor,
        strength,
        bonus,
    }))
}

fn skill() -> impl Strategy<Value = Skill> {
    let id = prop_oneof![
        (key(&SKILLS), option::of(text())),
        (text(), option::of(text())),
        (Just("trade".to_owned()), option::of(key(&TRADES)))
    ];
    (id, 0..3, option::of(select(Characteristic::VARIANTS))).prop_map(
        |((key, specialisation), level, linked)| {
            let characteristic = linked.filter(|_| SKILLS.get(&key).is_none());
            Skill { id: SkillId { key, specialisation }, mastery: level * 10, characteristic }
        },
    )
}

fn talent() -> impl Strategy<Value = Talent> {
    let specialist = (Just("specialist-weapon-group".to_owned()), option::of(key(&WEAPON_GROUPS)));
    let lores = LORES.iter().map(|lore| (lore.facts.of.clone(), Some(lore.key.clone())));
    let lore = select(lores.collect::<Vec<_>>());
    prop_oneof![(key(&TALENTS), option::of(text())), (text(), option::of(text())), specialist, lore]
        .prop_map(|(key, specialisation)| Talent { key, specialisation })
}

fn weapon() -> impl Strategy<Value = Weapon> {
    (option::of(key(&WEAPONS)), option::of(text()), damage(), subsequence(Quality::VARIANTS, 0..3))
        .prop_map(|(key, label, damage, qualities)| Weapon {
            key,
            label,
            damage,
            qualities,
            ..Weapon::default()
        })
        .prop_filter("nameless", |weapon| weapon.key.is_some() || weapon.label.is_some())
}

fn spell() -> impl Strategy<Value = Spell> {
    (
        text(),
        0..40,
        0..9,
        damage(),
        option::of(select(&[Shape::Small, Shape::Large, Shape::Cone][..])),
    )
        .prop_map(|(name, casting_number, time, damage, template)| Spell {
            name,
            casting_number,
            time,
            damage,
            template,
            by_name: false,
        })
}

prop_compose! {
    fn sheet()(
        (name, race, career) in (option::of(text()), option::of(text()), option::of(text())),
        gender in option::of(prop_oneof![Just(Gender::Masculine), Just(Gender::Feminine)]),
        values in Stat::all().map(Stat::range).collect::<Vec<_>>(),
        skills in vec(skill(), 0..5),
        talents in vec(talent(), 0..4),
        weapons in vec(weapon(), 0..4),
        (pieces, points) in (vec(key(&ARMOUR), 0..3), option::of([0..6, 0..6, 0..6, 0..6, 0..6, 0..6])),
        spells in vec(spell(), 0..3),
        pennies in prop_oneof![Just(0), 0..=Money::MOST.0],
        belongings in vec(text(), 0..4),
        notes in vec(vec(text(), 1..3).prop_map(|lines| lines.join("\n")), 0..3),
        (secrets, experience) in (vec(text(), 0..3), option::of(0..5000)),
    ) -> Sheet {
        let mut profile = Profile::default();
        Stat::all().zip(values).for_each(|(stat, value)| *profile.get_mut(stat) = value);
        let [name, race, career] = [name, race, career].map(Option::unwrap_or_default);
        let name = crate::text_input::tidy(&name);
        let (armour, money) = (Armour { pieces, points, ..Armour::default() }, Money(pennies));
        Sheet { name, race, career, advances: None, gender, profile, skills, talents, weapons, armour, spells, money, belongings, notes, secrets, experience, catalogue: Default::default() }
    }
}

/// Checks that the bytes give valid sheets or a refusal, and that both languages have its texts.
fn assert_gives_sheets_or_a_refusal(bytes: &[u8]) {
    let outcome = read(bytes);
    for language in Language::ALL {
        match &outcome {
            Ok(readings) => readings.iter().for_each(|reading| {
                assert_eq!(check(&reading.sheet), Ok(()));
                assert_eq!(
                    remark_lines(&reading.remarks, language).is_empty(),
                    reading.remarks.is_empty()
                );
                assert!(
                    reading
                        .remarks
                        .iter()
                        .all(|remark| !language.say(remark).starts_with("remark-"))
                );
            }),
            Err(refusal) => {
                assert!(!language.say(refusal).starts_with("unreadable-"))
            }
        }
    }
}

fn every_sample() -> Vec<Vec<u8>> {
    let mut paths: Vec<_> =
        samples().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, max_shrink_iters: 400, ..ProptestConfig::default() })]

    #[test]
    fn both_exports_come_back_unchanged(sheet in sheet(), language in select(&Language::ALL[..])) {
        prop_assume!(check(&sheet).is_ok());
        let text = to_text(&sheet, language);
        for export in [to_json(&sheet), text.replace('\n', " "), text] {
            let reading = read_one(&export);
            prop_assert_eq!(&reading.sheet, &sheet, "{}", export);
            prop_assert!(!reading.needs_confirmation());
        }
    }

    #[test]
    fn any_bytes_give_sheets_or_a_refusal(bytes in vec(any::<u8>(), 0..300), words in vec((text(), select(&[" ", "\n", "\t", ""][..])), 0..30), field in select(Field::all().collect::<Vec<_>>())) {
        assert_gives_sheets_or_a_refusal(&bytes);
        let words: String = words.into_iter().map(|(word, gap)| word + gap).collect();
        assert_gives_sheets_or_a_refusal(format!("{PROFILE}{}: {words}", field.name().es).as_bytes());
        for how in [Edit::Set, Edit::Add, Edit::Remove] {
            let mut sheet = read_one(PROFILE).sheet;
            let is_done = edit(&mut sheet, field, how, &words).is_ok();
            prop_assert_eq!(check(&sheet), Ok(()));
            prop_assert!(is_done || sheet == read_one(PROFILE).sheet);
        }
    }

    #[test]
    fn any_damaged_sample_gives_sheets_or_a_refusal(mut bytes in select(every_sample()), cuts in vec((any::<Index>(), 0..12usize, text()), 1..6)) {
        for (place, length, patch) in cuts {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), patch.bytes());
        }
        assert_gives_sheets_or_a_refusal(&bytes);
    }
}
