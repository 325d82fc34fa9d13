//! What an undo puts back, and what it refuses to.

use super::*;
use crate::game::Refusal;

fn new_map(duel: &mut Duel, name: &str) -> LogEntry {
    duel.play(&[], |play| {
        let map = play.new_map(name.into(), Grid::new(3, 3).unwrap())?;
        play.show_map(map)
    })
}

#[test]
fn an_undone_attack_gives_back_the_wounds_and_the_turn() {
    let mut duel = Duel::new(swordsman(), swordsman());
    let attack = duel.berta_does(Action::AllOut, &[10, 5]);
    assert_eq!((duel.get(duel.thug).wounds(), duel.is_up(duel.berta)), (7, false));
    duel.play(&[], |play| play.undo(&attack));
    assert_eq!((duel.get(duel.thug).wounds(), duel.is_up(duel.berta)), (12, true));
}

#[test]
fn an_undo_that_would_show_two_maps_is_refused() {
    let mut duel = Duel::new(swordsman(), swordsman());
    new_map(&mut duel, "Ford");
    let put_away = duel.play(&[], |play| play.put_map_away());
    let later = new_map(&mut duel, "Cellar");
    assert_eq!(put_away.check_undo(&[later]), Ok(()));
    let refusal = Refusal::UndoBreaks { number: put_away.number.to_string() };
    assert_eq!(duel.try_play(&[], |play| play.undo(&put_away)), Err(refusal));
}

#[test]
fn an_undo_that_would_give_two_maps_one_name_is_refused() {
    let mut duel = Duel::new(swordsman(), swordsman());
    new_map(&mut duel, "Ford");
    let ford = duel.campaign.board().unwrap().id();
    duel.play(&[], |play| play.put_map_away());
    let deletion = duel.play(&[], |play| play.delete_map(ford));
    new_map(&mut duel, "Ford");
    let refusal = Refusal::NameTaken { name: "Ford".into() };
    assert_eq!(duel.try_play(&[], |play| play.undo(&deletion)), Err(refusal));
}

#[test]
fn an_undo_that_would_give_two_characters_one_name_is_refused() {
    let mut duel = Duel::new(swordsman(), swordsman());
    let otto = duel.add("Otto", swordsman(), None);
    let deletion = duel.play(&[], |play| play.delete_characters(&[otto]));
    duel.add("OTTO", swordsman(), None);
    let refusal = Refusal::NameTaken { name: "Otto".into() };
    assert_eq!(duel.try_play(&[], |play| play.undo(&deletion)), Err(refusal));
}
