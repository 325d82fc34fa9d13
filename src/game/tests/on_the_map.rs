//! Reach, sight and moves. A square is a metre.

use super::*;
use crate::{game::Refusal, rules::grid::Distance};

fn move_to(column: i32, action: Action) -> Order {
    Order { to: Some(Square { column, row: 0 }), ..Order::to(action) }
}

#[test]
fn a_melee_attack_needs_the_next_square() {
    let check = |drawing| {
        let duel = Duel::new(swordsman(), swordsman()).on(drawing);
        duel.check(&duel.order(Action::Standard))
    };
    assert_eq!(check("B T ."), Ok(1));
    assert_eq!(check("B . / . T"), Ok(1));
    let distance = Distance::metres(2);
    assert_eq!(check("B . T"), Err(Refusal::OutOfReach { who: "Thug".into(), distance }));
}

#[test]
fn a_shot_needs_a_clear_line_and_no_foe_at_the_archers_side() {
    let check = |drawing| {
        let duel = Duel::new(armed(&["bow"]), swordsman()).on(drawing);
        duel.check(&duel.order(Action::Standard))
    };
    assert_eq!(check("B . . T"), Ok(1));
    assert_eq!(check("B . # T"), Err(Refusal::NoLineOfSight { who: "Thug".into() }));
    assert_eq!(check("B T . ."), Err(Refusal::Engaged));
}

#[test]
fn a_charge_needs_a_run_up_and_ends_beside_its_target() {
    let short = Duel::new(swordsman(), swordsman()).on("B . . T");
    let distance = Distance::metres(3);
    assert_eq!(
        short.check(&short.order(Action::Charge)),
        Err(Refusal::ChargeTooShort { distance })
    );

    let mut duel = Duel::new(swordsman(), swordsman()).on("B . . . . T");
    duel.berta_does(Action::Charge, &[99]);
    assert_eq!(duel.campaign.square_of(duel.berta), Some(Square { column: 4, row: 0 }));
}

#[test]
fn a_move_beyond_movement_takes_the_whole_turn_and_beyond_twice_that_a_run() {
    let duel = Duel::new(swordsman(), swordsman()).on("B . . . . . . . . . . T");
    assert_eq!(duel.check(&move_to(4, Action::Move)), Ok(1));
    assert_eq!(duel.check(&move_to(8, Action::Move)), Ok(2));
    let [distance, reach] = [9, 8].map(Distance::metres);
    let too_far = Refusal::TooFar { distance, reach, action: Action::Run };
    assert_eq!(duel.check(&move_to(9, Action::Move)), Err(too_far));
}

#[test]
fn walking_out_of_melee_draws_a_free_attack_and_disengaging_does_not() {
    for (action, faces, wounds) in [(Action::Move, &[10, 5][..], 7), (Action::Disengage, &[], 12)] {
        let mut duel = Duel::new(swordsman(), swordsman()).on(". . B T");
        duel.berta_obeys(move_to(0, action), faces);
        assert_eq!(duel.get(duel.berta).wounds(), wounds);
        assert_eq!(duel.campaign.square_of(duel.berta), Some(Square { column: 0, row: 0 }));
    }
}
