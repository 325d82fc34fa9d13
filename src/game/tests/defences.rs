//! Parries and dodges. The faces are the d100 to hit, the d10 of damage, then the defence's d100.

use super::*;
use crate::{
    game::{DefenceOrder, Refusal},
    rules::{Defence, catalogue::keys::DODGE},
};

fn shield_bearer() -> Sheet {
    armed(&["hand-weapon", "shield"])
}

#[test]
fn a_shield_gives_a_parry_at_plus_ten_which_stops_the_hit_or_does_not() {
    for (parry, wounds) in [(50, 12), (51, 7)] {
        let mut duel = Duel::new(swordsman(), shield_bearer());
        assert_eq!(target_numbers(&duel.berta_does(Action::Standard, &[10, 5, parry])), [40, 50]);
        assert_eq!(duel.get(duel.thug).wounds(), wounds);
    }
}

#[test]
fn a_round_allows_one_parry_and_one_dodge_the_better_first() {
    let mut berta = swordsman();
    berta.profile.a = 3;
    let mut duel = Duel::new(berta, with_skill(shield_bearer(), DODGE));
    let entry = duel.berta_does(Action::Swift, &[10, 5, 1, 10, 5, 1, 10, 5]);
    assert_eq!(target_numbers(&entry), [40, 50, 40, 30, 40]);
    assert_eq!(duel.get(duel.thug).wounds(), 7);
}

#[test]
fn a_hit_that_can_do_no_harm_uses_up_no_defence() {
    let mut thug = shield_bearer();
    thug.armour.points = Some([5; 6]);
    let mut duel = Duel::new(swordsman(), thug);
    duel.berta_does(Action::Standard, &[10, 5]);
    assert_eq!(duel.campaign.defences_left(duel.get(duel.thug)), [Defence::Parry]);
}

#[test]
fn an_arrow_is_not_parried_but_a_shield_makes_the_shot_harder() {
    let mut duel = Duel::new(armed(&["bow"]), with_skill(shield_bearer(), DODGE));
    assert_eq!(target_numbers(&duel.berta_does(Action::Standard, &[10, 5])), [30]);
    assert_eq!(duel.get(duel.thug).wounds(), 7);
}

#[test]
fn a_lone_weapon_parries_only_from_the_guard_stance() {
    let mut duel = Duel::new(swordsman(), swordsman());
    assert_eq!(duel.campaign.defences_left(duel.get(duel.berta)), []);
    duel.berta_does(Action::Guard, &[]);
    duel.end_turn(duel.berta);
    assert_eq!(target_numbers(&duel.thug_attacks(&[10, 5, 40])), [40, 40]);
    assert_eq!(duel.get(duel.berta).wounds(), 12);
}

#[test]
fn an_all_out_attack_gives_up_every_defence_until_the_next_turn() {
    let mut duel = Duel::new(with_skill(shield_bearer(), DODGE), swordsman());
    duel.berta_does(Action::AllOut, &[99]);
    assert_eq!(target_numbers(&duel.thug_attacks(&[10, 5])), [40]);
    assert_eq!(duel.campaign.defences_left(duel.get(duel.berta)), [Defence::Parry, Defence::Dodge]);
}

#[test]
fn a_player_who_asks_to_choose_holds_up_the_hit_and_the_attackers_turn() {
    let mut duel = Duel::new(shield_bearer(), swordsman());
    let (berta, thug) = (duel.berta, duel.thug);
    duel.play(&[], |play| play.set_defence_order(berta, DefenceOrder::Ask));
    duel.end_turn(berta);
    let all_out = Order::to(Action::AllOut).against(Some(berta));
    duel.play(&[10, 5], |play| play.act(thug, all_out, TurnEnd::WhenSpent));
    assert_eq!((duel.get(berta).wounds(), duel.is_up(thug)), (12, true));

    let hit = duel.campaign.hit_waiting_for(berta).unwrap();
    let dodge = duel.try_play(&[], |play| play.answer_hit(hit, Some(Defence::Dodge)));
    assert_eq!(dodge, Err(Refusal::NoReaction { who: "Berta".into() }));
    duel.play(&[], |play| play.answer_hit(hit, None));
    assert_eq!((duel.get(berta).wounds(), duel.is_up(berta)), (7, true));
}
