//! The order in which fighters act.

use std::cmp::Reverse;

use super::{Fight, Fighter};
use crate::{
    game::{Character, GameResult, Id, Refusal, shelf::Shelf},
    rules::Characteristic,
};

/// A character that is joining a fight.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub who: Id<Character>,
    pub initiative: i32,
    pub side: u8,
    /// Higher than that of everybody who joined before.
    pub number: u32,
}

impl Fight {
    /// Adds a fighter at its place in the order. One that comes before whoever is up misses this round.
    pub fn join(&mut self, arrival: Arrival, characters: &Shelf<Character>) {
        let place = self.insert(Fighter::new(arrival, self.round), characters);
        let is_up = |fighter: &Fighter| fighter.turn.as_ref().is_some_and(|turn| !turn.reopened);
        if self.fighters.iter().position(is_up).is_some_and(|up| place < up) {
            self.fighters[place].done = true;
            self.fighters[place].first_round = self.round + 1;
        }
    }

    /// Adds to a fighter's initiative, and moves it up. Nobody gains or loses a turn this round.
    ///
    /// While nobody has acted, one that comes to the front takes the first turn.
    pub fn raise_initiative(
        &mut self,
        who: Id<Character>,
        amount: i32,
        characters: &Shelf<Character>,
    ) -> GameResult {
        let mut fighter = self.take_out(who)?;
        fighter.initiative += amount;
        let is_waiting = fighter.turn.is_none();
        self.insert(fighter, characters);
        if is_waiting
            && self.is_untouched()
            && self.still_to_act().next().is_some_and(|it| it.id == who)
        {
            self.put_off_open_turns();
        }
        Ok(())
    }

    /// Moves a fighter to a position, counted from 1, and returns the position that it got.
    ///
    /// It takes its new neighbour's initiative, so that latecomers still find their place.
    pub fn move_to(&mut self, who: Id<Character>, position: usize) -> GameResult<usize> {
        let mut fighter = self.take_out(who)?;
        let place = position.saturating_sub(1).min(self.fighters.len());
        if let Some(neighbour) = self.fighters.get(place).or(self.fighters.last()) {
            fighter.initiative = neighbour.initiative;
        }
        self.fighters.insert(place, fighter);
        Ok(place + 1)
    }

    /// Brings each side together behind its first fighter.
    pub fn group_by_side(&mut self) {
        let sides: Vec<_> = self.fighters.iter().map(Fighter::side).collect();
        self.fighters.sort_by_key(|fighter| sides.iter().position(|&side| side == fighter.side()));
    }

    fn take_out(&mut self, who: Id<Character>) -> GameResult<Fighter> {
        let place = self.fighters.iter().position(|fighter| fighter.id == who);
        Ok(self.fighters.remove(place.ok_or(Refusal::Gone)?))
    }

    /// Inserts a fighter by initiative, then Agility, then who joined first. Returns its index.
    fn insert(&mut self, fighter: Fighter, characters: &Shelf<Character>) -> usize {
        let rank = |fighter: &Fighter| {
            let agility = characters.get(fighter.id).map_or(0, |it| it.value(Characteristic::Ag));
            (fighter.initiative, agility, Reverse(fighter.arrival))
        };
        let place = self.fighters.iter().take_while(|other| rank(other) > rank(&fighter)).count();
        self.fighters.insert(place, fighter);
        place
    }
}
