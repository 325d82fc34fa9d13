//! What `/odds` prints, against what the same command does when it is really rolled.

use super::*;
use crate::{
    commands::facts,
    game::{Play, What, contest::Challenge, journal::Deed, order::Order, trial::Trial},
    rules::{Action, Subject},
};

const TRIES: u32 = 10_000;

fn duel(rules: &[&str], arms: &str, foe: &str) -> Table {
    let mut table = found(1, "gm");
    add(&mut table, "player=ana", "Berta", arms);
    add(&mut table, "npc=true", "Thug", foe);
    for rule in rules {
        play(&mut table, &[], &format!("gm: rules set | {rule}"));
    }
    play(&mut table, &[10], "gm: combat start | who=Berta, Thug");
    table
}

/// The numbers on the card's first line of chances.
fn printed(table: &Table, line: &str) -> Vec<f64> {
    let card = ask(table, "ana", command(line), &mut seeded(0)).unwrap().reply.private.unwrap();
    let chances = &card.lines.iter().find(|line| line.text.contains('%')).unwrap().text;
    chances.split([' ', '%']).filter_map(|word| word.parse().ok()).collect()
}

/// Within four standard errors, and the card's rounding.
#[track_caller]
fn assert_agrees(printed: f64, samples: &[f64], what: &str) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / count;
    let leeway = 4.0 * (variance / count).sqrt() + 0.05;
    assert!((printed - mean).abs() <= leeway, "{what}: printed {printed}, rolled {mean}");
}

fn percent(happened: bool) -> f64 {
    if happened { 100.0 } else { 0.0 }
}

#[track_caller]
fn assert_attack_agrees(table: &Table, action: Action) {
    let name: &str = action.into();
    let odds = printed(table, &format!("odds attack | target=Thug | action={name}"));
    let [berta, thug] = ["Berta", "Thug"].map(|name| table.namesake(name).unwrap());
    let mut dice = seeded(7);
    let lost: Vec<f64> = (0..TRIES)
        .map(|_| {
            let mut play = Play::new(table, berta.player, NOW, &mut dice);
            let order = Order::to(action).against(Some(thug.id));
            play.act(berta.id, Deed::Order { order, ends_turn: false }).unwrap();
            (thug.wounds - play.get(thug.id).unwrap().wounds).into()
        })
        .collect();
    let wounded: Vec<_> = lost.iter().map(|&wounds| percent(wounds > 0.0)).collect();
    assert_agrees(odds[1], &wounded, name);
    assert_agrees(odds[2], &lost, name);
}

#[test]
fn a_charge_against_uneven_armour_wounds_as_often_as_promised() {
    let foe = "Armour Points: Head 0, Arms 3, Body 5, Legs 1";
    assert_attack_agrees(&duel(&[], "Weapons: Hand Weapon", foe), Action::Charge);
}

#[test]
fn a_swift_attack_against_a_parry_and_a_dodge_wounds_as_often_as_promised() {
    let foe = "Skills: Dodge Blow Weapons: Hand Weapon, Shield Armour: Full Mail Armour";
    assert_attack_agrees(&duel(&[], "Weapons: Hand Weapon", foe), Action::Swift);
}

#[test]
fn a_great_weapon_under_other_fury_rules_wounds_as_often_as_promised() {
    let rules = ["rule=fury | value=once", "rule=fury-adds | value=damage"];
    let arms =
        "Talents: Specialist Weapon Group (Two-handed), Strike Mighty Blow Weapons: Great Weapon";
    assert_attack_agrees(&duel(&rules, arms, "Skills: Dodge Blow"), Action::AllOut);
}

#[test]
fn a_shot_at_a_shield_wounds_as_often_as_promised() {
    let table = duel(&[], "Weapons: Crossbow", "Weapons: Hand Weapon, Shield");
    assert_attack_agrees(&table, Action::Standard);
}

/// Every pair of faces once, which is exact.
#[test]
fn an_opposed_test_is_won_as_often_as_promised() {
    for rule in ["rule=opposed | value=levels", "rule=untrained | value=any"] {
        let table = duel(&[rule], "Skills: Concealment +20", "Skills: Perception");
        let options = "what=Concealment | target=Thug | against=Perception";
        let odds = printed(&table, &format!("odds opposed | {options}"));
        let [berta, thug] = ["Berta", "Thug"].map(|name| table.namesake(name).unwrap());
        let challenge = Challenge {
            trial: Trial::of(Subject::skill("concealment")),
            foe: thug.id,
            against: Subject::skill("perception"),
        };
        let mut wins = [0.0; 2];
        for faces in (1..=100).flat_map(|own| (1..=100).map(move |other| [own, other])) {
            let mut faces = faces.into_iter();
            let mut dice = |_| faces.next().unwrap();
            let mut play = Play::new(&table, berta.player, NOW, &mut dice);
            play.act(berta.id, Deed::Challenge(challenge.clone())).unwrap();
            let won = play.story.events.iter().find(|event| event.what == What::Won);
            if let Some(winner) = won.and_then(|event| event.who.as_ref()) {
                wins[usize::from(winner.id == thug.id)] += 0.01;
            }
        }
        for (printed, rolled) in odds.into_iter().zip(wins) {
            assert!((printed - rolled).abs() < 0.051, "{rule}: {printed} against {rolled}");
        }
    }
}

#[test]
fn a_helped_test_is_passed_on_as_many_faces_as_promised() {
    let table = duel(&[], "", "Skills: Perception");
    let options = "what=Perception | difficulty=20 | helper=Thug";
    let passes = (1..=100).filter(|&face| {
        let rolled = ask(&table, "ana", command(&format!("test | {options}")), &mut |_| face);
        facts(&table, rolled.unwrap().entry.as_ref(), "ana")["tests"][0]["success"] == true
    });
    assert_eq!(printed(&table, &format!("odds test | {options}"))[0], passes.count() as f64);
}

#[test]
fn with_hidden_numbers_a_player_learns_only_their_own_chance() {
    let table = duel(&["rule=foe-numbers | value=hidden"], "Weapons: Hand Weapon", "");
    assert_eq!(printed(&table, "odds attack | target=Thug | action=standard"), [45.0]);
    assert_eq!(printed(&table, "odds opposed | what=WS | target=Thug")[0], 45.0);
}
