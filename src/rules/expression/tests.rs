use proptest::prelude::*;

use super::*;
use crate::rules::{Characteristic, Stat, dice::fixed};

/// Reads for a character with Agility 35 and a Strength bonus of 4.
fn read(text: &str) -> Result<Expression, BadDice> {
    Expression::read(text, &|number| match number {
        SheetNumber::Stat(Stat::Main(Characteristic::Ag)) => Some(35),
        SheetNumber::Bonus(Characteristic::S) => Some(4),
        _ => None,
    })
}

/// Writes each roll's totals, its target and its label, when every die shows 3.
fn outline(text: &str) -> String {
    let rolls = read(text).unwrap_or_else(|cause| panic!("{text}: {cause:?}")).rolls;
    let outline = |roll: &Roll| {
        let totals = roll.throw(&mut |_| 3).into_iter().map(|it| it.total.to_string());
        let target =
            roll.target.iter().map(|it| format!("{:?} {}", it.comparison, it.number.total));
        let label = roll.label.iter().map(|label| format!("'{label}'"));
        totals.chain(target).chain(label).collect::<Vec<_>>().join(" ")
    };
    rolls.iter().map(outline).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn all_read_as(wanted: &str, lines: &[&str]) {
    lines.iter().for_each(|line| assert_eq!(outline(line), wanted, "{line}"));
}

#[test]
fn the_usual_sums_add_up() {
    let cases: [(&str, &[i32], i64); 17] = [
        ("2D10 + 3", &[4, 9], 16),
        ("d10+BF−1", &[7], 10),
        ("d%", &[100], 100),
        ("d00", &[100], 100),
        ("1d100+10%", &[40], 50),
        ("2 d 10", &[1, 2], 3),
        ("4d6kh3", &[1, 6, 3, 4], 13),
        ("4d6d1", &[1, 6, 3, 4], 13),
        ("2d20kl", &[12, 5], 5),
        ("1d10/2", &[7], 4),
        ("(1d6+1)×10", &[2], 30),
        ("3x1d10xBF", &[2], 24),
        ("1d10!", &[10, 10, 2], 22),
        ("1d10 + Strength Bonus", &[1], 5),
        ("Bonificación por Fuerza + 1d10", &[1], 5),
        ("1d10+agilidad", &[1], 36),
        ("/r [[1d10+2]].", &[1], 3),
    ];
    for (text, faces, total) in cases {
        let [roll] = &read(text).unwrap().rolls[..] else { panic!("{text}") };
        assert_eq!((roll.throw(&mut fixed(faces))[0].total, &roll.label), (total, &None), "{text}");
    }
}

#[test]
fn a_d100_against_a_number_is_a_test() {
    all_read_as(
        "3 Test 45",
        &[
            "1d100<=45",
            "d100 ≤ 45%",
            "1d100<45",
            "1D100 VS. 45",
            "d% contra 45",
            "1d100cs<=45",
            "1d100<=Ag+10",
            "1d100 against Agility +10%",
            "1d100 vs HA 45",
            "1d100 45",
            "1d100 (45%)",
            "1d100 [vs 45]",
            "1d100 Percepción 45",
            "1d100 contra Ag (45)",
            "1d100 menor que 45",
            "2d100kl1<=45",
        ],
    );
    all_read_as("6 AtLeast 12", &["2d10>=12", "2d10 ≥ 12"]);
    all_read_as("3 AtMost 4", &["1d10<=BF"]);

    let target = read("1d100<=45").unwrap().rolls.remove(0).target.unwrap();
    for (total, verdict) in [(23, (true, 2)), (45, (true, 0)), (46, (false, 0)), (75, (false, 3))] {
        let throw = Throw { working: String::new(), total };
        assert_eq!((target.is_met_by(&throw), target.levels(&throw)), verdict);
    }
}

#[test]
fn words_before_or_after_the_dice_are_a_label() {
    all_read_as(
        "3 'Oír algo'",
        &[
            "1d100 Oír algo",
            "1d100#Oír algo",
            "1d100 // Oír algo",
            "1d100 ! Oír algo",
            "1d100 (Oír algo)",
            "1d100[Oír algo]",
            "1d100 «Oír algo»",
            "Oír algo 1d100",
            "Oír algo:1d100",
            "Oír algo - 1d100",
            "1d100 - Oír algo",
            "**1d100** Oír algo",
            "Oír algo [1d100]",
        ],
    );
    all_read_as("3 Test 45 'Oír'", &["Oír: 1d100<=45", "1d100 vs 45 Oír", "1d100 Oír <= 45"]);
    for label in [
        "kobold",
        "xenófobo",
        "daño",
        "contra el Goblin 3",
        "against a rat",
        "resistir contra magia",
        "contra 3 goblins",
        "Ag",
        "🗡",
    ] {
        all_read_as(&format!("3 '{label}'"), &[&format!("1d100 {label}")]);
    }
    all_read_as("3 'Agilidad'", &["Agilidad - 1d100", "1d100 - Agilidad"]);
    all_read_as("-1", &["1d10 - BF", "1d10 - Strength Bonus"]);
    all_read_as("-1 'daño'", &["1d10 - BF daño"]);
    all_read_as("0", &["1d10 - d10"]);
    all_read_as("3 'a ver'", &["1d100 - a ver"]);
    all_read_as("3 'vs 12 orcs'", &["1d10 vs 12 orcs"]);
    all_read_as("6 'fire cold'", &["1d10 [fire] + 1d6 [cold]"]);
    assert_eq!(read("1d10[fire]+3").unwrap().rolls[0].notation, "1d10+3");
    all_read_as("3 'Goblin 3'", &["Goblin 3 1d100"]);
    all_read_as("3 'Goblin D'", &["Goblin D 1d100"]);
    all_read_as("3 'or 1d10, +3'", &["1d100 # or 1d10, +3"]);
    assert_eq!(read("Oír 1D100 bien <= Ag # ya").unwrap().rolls[0].notation, "1D100 <= Ag");
}

#[test]
fn a_line_holds_repeats_and_several_rolls() {
    all_read_as("3 3 3", &["3 1d100", "3#1d100", "!rr 3 1d100", "3 veces 1d100"]);
    all_read_as("3 3 Test 40", &["2d100<=40", "2 1d100 vs 40"]);
    all_read_as("3 3 Test 30 'Orcs'", &["Orcs: 2 1d100<=30"]);
    all_read_as("3; 6", &["1d100; 1d10+3", "1d100,1d10+3", "d100 d10+3", "1d100 y 1d10+3"]);
    all_read_as(
        "3 Test 40 'hit'; 7 'harm'",
        &[
            "hit 1d100<=40 harm 1d10+SB",
            "1d100<=40 hit 1d10+SB harm",
            "1d100<=40 # hit; harm: SB+1d10",
        ],
    );
}

#[test]
fn each_refusal_quotes_the_part_at_fault_as_it_was_typed() {
    use BadDice::*;
    let quoting = |text: &str| text.to_owned();
    for (line, cause) in [
        ("45", NoDie { text: quoting("45") }),
        ("Percepción", NoDie { text: quoting("Percepción") }),
        ("1d10+9999999D100", DiceCount { text: quoting("9999999D100"), most: 100 }),
        ("60d6; 60d6", TooManyDice { most: 100 }),
        ("45 1d100", TooManyThrows { most: 20 }),
        ("15#1d6; 6#1d6", TooManyThrows { most: 20 }),
        ("Oír 1D0", Sides { text: quoting("1D0"), most: 1000 }),
        ("1d10/0", Divisor { text: quoting("0") }),
        ("1D10+", Unfinished { text: quoting("1D10+") }),
        ("1d100<=", Unfinished { text: quoting("1d100<=") }),
        ("2d6K3", Keep { text: quoting("2d6K3") }),
        ("1d10+Cuerdá+2", UnknownWord { text: quoting("Cuerdá") }),
        ("BFF + 1d10", UnknownWord { text: quoting("BFF") }),
        ("1d100 vs Em", NeedsSheet { text: quoting("Em") }),
        ("1d10+BS", NeedsSheet { text: quoting("BS") }),
        ("1d100<=1d100", Target { text: quoting("1d100") }),
        ("1d10 45", Unexpected { text: quoting("45") }),
        ("5d10 t7", Unexpected { text: quoting("t7") }),
        ("floor(1d10/2)", UnknownWord { text: quoting("floor") }),
        ("1d100 contra Percepción", UnknownWord { text: quoting("Percepción") }),
        ("/GMroll 1d100", OtherCommand { text: quoting("/GMroll") }),
        ("4d6R1", Unexpected { text: quoting("R1") }),
        ("1d10 Espada +3", Unexpected { text: quoting("Espada +3") }),
        ("1d10*999999*999999", TooLarge { text: quoting("1d10*999999*999999") }),
    ] {
        assert_eq!(read(line).unwrap_err(), cause, "{line}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 4000, ..ProptestConfig::default() })]
    #[test]
    fn whatever_is_accepted_rolls_some_dice_and_not_too_many(
        text in "([0-9]{1,7}|[-+*/()!#%d ;,<≤x½ñ\\[\\]]|1d10|d100| - |kh|kl|dl|bf| vs ){1,9}"
    ) {
        if let Ok(expression) = read(&text) {
            let mut rolled = 0;
            for roll in expression.rolls {
                let throws = roll.throw(&mut |sides| { rolled += 1; sides });
                prop_assert!(throws.iter().all(|throw| throw.total.abs() <= 1_000_000_000));
            }
            prop_assert!((1..=MOST_DICE * (MOST_DICE + 1)).contains(&rolled));
        }
    }
}
