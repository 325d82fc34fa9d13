//! Turns, rounds and plans.

use super::*;
use crate::{
    game::{
        Plan, Refusal,
        character::{Countdown, set_condition},
    },
    rules::Condition,
};

fn plan_to(who: Id<Character>, order: Order) -> Plan {
    Plan::new(who, vec![vec![order]])
}

#[test]
fn a_spent_turn_passes_by_itself_and_the_last_one_ends_the_round() {
    let mut duel = Duel::new(swordsman(), swordsman());
    duel.berta_does(Action::Aim, &[]);
    assert!(duel.is_up(duel.berta));
    duel.berta_does(Action::Standard, &[99]);
    assert_eq!((duel.is_up(duel.thug), duel.campaign.round()), (true, 1));
    duel.end_turn(duel.thug);
    assert_eq!((duel.is_up(duel.berta), duel.campaign.round()), (true, 2));
}

#[test]
fn a_stunned_fighter_loses_as_many_turns_as_the_stun_has_rounds() {
    let mut duel = Duel::new(swordsman(), swordsman());
    let (berta, thug) = (duel.berta, duel.thug);
    duel.play(&[], |play| set_condition(play, thug, Condition::Stunned, Some(Countdown::of(2))));
    for (up, round) in [(berta, 2), (berta, 3), (thug, 3)] {
        duel.end_turn(berta);
        assert_eq!((duel.is_up(up), duel.campaign.round()), (true, round));
    }
}

#[test]
fn a_plan_is_played_as_soon_as_its_turn_comes() {
    let mut duel = Duel::new(swordsman(), swordsman());
    let (berta, thug) = (duel.berta, duel.thug);
    duel.play(&[], |play| {
        play.set_plan(plan_to(thug, Order::to(Action::Standard).against(Some(berta))))
    });
    duel.play(&[10, 5], |play| play.end_turn(berta));
    assert_eq!((duel.get(berta).wounds(), duel.is_up(berta)), (7, true));
    assert_eq!(duel.campaign.plan_of(thug), None);
}

#[test]
fn a_plan_that_is_not_legal_by_then_rolls_nothing_and_leaves_the_turn_to_its_owner() {
    let mut duel = Duel::new(swordsman(), swordsman()).on("B . T");
    let (berta, thug) = (duel.berta, duel.thug);
    duel.play(&[], |play| {
        play.set_plan(plan_to(thug, Order::to(Action::Standard).against(Some(berta))))
    });
    let entry = duel.end_turn(berta);
    assert!(has_event(&entry, |it| matches!(
        it,
        EventKind::PlanBroken { why: Refusal::OutOfReach { .. } }
    )));
    assert!(duel.is_up(thug));
}

#[test]
fn a_fight_in_which_nobody_can_act_stops_and_waits_for_the_gm() {
    let mut duel = Duel::new(swordsman(), swordsman());
    let both = [duel.berta, duel.thug];
    duel.play(&[], |play| {
        both.into_iter().try_for_each(|who| set_condition(play, who, Condition::Unconscious, None))
    });
    assert!(duel.campaign.round() <= 3);
    assert_eq!(duel.campaign.up().count(), 1);
}

#[test]
fn a_fight_that_would_run_on_by_itself_beyond_the_bound_is_refused() {
    let mut duel = Duel::new(swordsman(), swordsman());
    let (berta, thug) = (duel.berta, duel.thug);
    // No command allows an action this long.
    let endless = Order { halves: Some(i32::MAX), ..Order::to(Action::Skill) };
    duel.berta_obeys(endless.clone(), &[]);
    let result = duel.try_play(&[], |play| play.act(thug, endless, TurnEnd::WhenSpent));
    assert_eq!(result.err(), Some(Refusal::EndlessFight));
    assert!(duel.is_up(thug) && !duel.is_up(berta));
}
