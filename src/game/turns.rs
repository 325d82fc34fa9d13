//! How turns begin, end and pass by themselves.

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    fight::{Fight, Fighter, Turn},
    order::Order,
    prompt::Question,
};
use crate::rules::{
    Action, Condition,
    action::FULL,
    critical::{BLEEDING_OUT, Harm},
    house::Turns,
};

impl Fight {
    /// Brings each side together behind its first fighter. False if they already are.
    fn gather_sides(&mut self) -> bool {
        let sides: Vec<_> = self.fighters.iter().map(|fighter| fighter.side).collect();
        let first = |fighter: &Fighter| sides.iter().position(|&side| side == fighter.side);
        let is_mixed = !self.fighters.is_sorted_by_key(first);
        self.fighters.sort_by_key(first);
        is_mixed
    }
}

impl Table {
    /// Whether there is a fighter for whom the game would stop.
    fn has_somebody_to_wait_for(&self) -> bool {
        self.fighters()
            .filter_map(|fighter| self.characters.get(fighter.id))
            .any(|character| character.can_act() && !self.is_unattended(character))
    }

    /// A whole lap has gone by with nobody able to act, so the GM passes each turn by hand.
    fn is_at_rest(&self, fight: &Fight) -> bool {
        fight.idle > fight.fighters.len() && !self.has_somebody_to_wait_for()
    }

    fn is_spent(&self, fighter: &Fighter, turn: &Turn) -> bool {
        let can_go_on =
            turn.halves > 0 && self.characters.get(fighter.id).is_some_and(Character::can_act);
        !can_go_on && !self.waiting_blows().any(|(_, blow)| blow.strike.attacker == fighter.id)
    }

    /// The next fighter, with its neighbours of the same side where turns go by blocks.
    fn next_block(&self, fight: &Fight) -> Vec<Id<Character>> {
        let waiting = fight.fighters.iter().filter(|fighter| !fighter.done);
        let side = waiting.clone().next().map(|fighter| fighter.side);
        let is_dead = |fighter: &Fighter| {
            self.characters.get(fighter.id).is_none_or(|character| character.is(Condition::Dead))
        };
        let most = if self.rules().turns != Turns::Strict && !self.is_at_rest(fight) {
            usize::MAX
        } else {
            1
        };
        waiting
            .take_while(|fighter| Some(fighter.side) == side || is_dead(fighter))
            .take(most)
            .map(|fighter| fighter.id)
            .collect()
    }
}

impl Play<'_> {
    /// Moves the fight on by one step that needs nobody's word. False when it must wait.
    pub(super) fn turn_step(&mut self) -> Ruled<bool> {
        let table = self.table.clone();
        let Some(fight) = table.fight() else { return Ok(false) };
        if let Some(gone) =
            fight.fighters.iter().find(|fighter| table.characters.get(fighter.id).is_none())
        {
            self.table.fight_mut()?.remove(gone.id)?;
        } else if fight.fighters.is_empty() {
            self.end_fight()?;
        } else if fight.up().next().is_none() {
            if table.rules().turns != Turns::Sides || !self.table.fight_mut()?.gather_sides() {
                self.open_turns(&table.next_block(fight))?;
            }
        } else if table.is_at_rest(fight) {
            return Ok(false);
        } else if let Some((fighter, _)) =
            fight.up().find(|(fighter, turn)| table.is_spent(fighter, turn))
        {
            self.close_turn(fighter.id)?;
        } else if let Some((fighter, _)) =
            fight.up().find(|(fighter, _)| table.is_plan_due(fighter.id))
        {
            self.run_plan(fighter.id)?;
        } else if let Some((fighter, _)) = fight.up().find(|(fighter, _)| {
            table.character(fighter.id).is_ok_and(|it| table.is_unattended(it))
        }) {
            if !table.has_somebody_to_wait_for() {
                return Ok(false);
            }
            self.play_safe(fighter.id)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn open_turns(&mut self, block: &[Id<Character>]) -> Ruled {
        if block.is_empty() {
            let fight = self.table.fight_mut()?;
            fight.round += 1;
            fight.fighters.iter_mut().for_each(|fighter| fighter.done = false);
            let round = fight.round;
            self.announce(What::NewRound { round });
        }
        block
            .iter()
            .try_for_each(|&who| self.veiled(self.is_hidden(who), |play| play.open_turn(who)))
    }

    fn open_turn(&mut self, who: Id<Character>) -> Ruled {
        self.next_lane();
        let character = self.edit(who)?;
        let old_stance = std::mem::take(&mut character.stance);
        character.timers().for_each(|timer| timer.running = true);
        let halves = if character.suffers(Harm::HalfAction) { 1 } else { FULL };
        let (wait, since) = (self.table.new_number(), self.now);
        let fight = self.table.fight_mut()?;
        fight.idle += 1;
        let round = fight.round;
        let fighter = self.table.fighter_mut(who)?;
        fighter.kept = None;
        fighter.turn = Some(Turn {
            wait,
            button: wait,
            since,
            round,
            halves,
            attacked: None,
            has_cast: false,
            begun: false,
            attended: false,
            encore: false,
            old_stance,
        });
        for id in self.table.retries(who).map(|(id, _)| id).collect::<Vec<_>>() {
            if let Some(Question::Luck(retry)) =
                self.table.prompts.get_mut(id).map(|prompt| &mut prompt.question)
            {
                retry.closing = true;
            }
        }
        self.bleed(who)?;
        self.face_fears(who)?;
        let character = self.get(who)?;
        if character.can_act() && !self.table.is_surprised(who) {
            return self.carry_on(who);
        }
        if !character.is_slain() && !character.is_helpless() {
            self.tell(who, What::TurnLost);
        }
        if self.table.is_surprised(who) {
            self.table.renew_turn(who)?.halves = 0;
        }
        Ok(())
    }

    fn bleed(&mut self, who: Id<Character>) -> Ruled {
        let character = self.get(who)?;
        let wound = character
            .afflictions
            .iter()
            .find(|affliction| affliction.condition == Condition::Bleeding);
        if let Some(wound) = wound.filter(|_| !character.is_slain()) {
            let roll = self.d100();
            self.tell(who, What::Bleeds { roll });
            if roll <= BLEEDING_OUT {
                self.slay(who, wound.cause)?;
            }
        }
        Ok(())
    }

    /// Its owner's word, or the GM's.
    pub fn end_turn(&mut self, who: Id<Character>) -> Ruled {
        self.table.turn_of(who).ok_or_else(|| self.table.not_their_turn(who))?;
        let turn = self.table.renew_turn(who)?;
        (turn.begun, turn.attended) = (true, true);
        if !self.get(who)?.is(Condition::Dead) || self.story.events.is_empty() {
            self.tell(who, What::TurnEnded);
        }
        self.close_turn(who)
    }

    pub(super) fn close_turn(&mut self, who: Id<Character>) -> Ruled {
        let fighter = self.table.fighter_mut(who)?;
        let turn = fighter.turn.take().ok_or(Refusal::Stale)?;
        if turn.encore {
            // The turns that waited for this one need their card again.
            for other in self
                .table
                .fighters()
                .filter(|other| other.turn.is_some())
                .map(|other| other.id)
                .collect::<Vec<_>>()
            {
                self.table.renew_turn(other)?.since = self.now;
            }
        } else {
            fighter.done = true;
            self.close_luck(|retry| retry.who == who && retry.closing && turn.attended);
            self.recover(who, |character| {
                character
                    .timers()
                    .filter(|timer| timer.running)
                    .for_each(|timer| timer.rounds -= 1);
                character.expire(|timer| timer.rounds <= 0);
                character.primed = character
                    .primed
                    .filter(|primed| !primed.stale && primed.action != Action::Move);
                character.primed.iter_mut().for_each(|primed| primed.stale = true);
            })?;
        }
        if turn.begun {
            self.table.fight_mut()?.passed = Some((who, turn));
        }
        Ok(())
    }

    pub(super) fn bring_turn_back(&mut self, who: Id<Character>) -> Ruled {
        let (_, turn) = self.table.fight_mut()?.passed.take().ok_or(Refusal::Stale)?;
        let (wait, since) = (self.table.new_number(), self.now);
        self.table.fighter_mut(who)?.turn =
            Some(Turn { wait, since, halves: 0, encore: true, ..turn });
        self.tell(who, What::TurnBack);
        Ok(())
    }

    /// For somebody who is not there: the safest stance that fits what is left of the turn.
    pub(super) fn play_safe(&mut self, who: Id<Character>) -> Ruled {
        self.tell(who, What::Defaulted);
        let mut choices =
            [Action::Stand, Action::Defensive, Action::Guard].map(Order::to).into_iter();
        while let Some(order) = choices.find(|order| {
            self.table.turn_of(who).is_some() && self.table.clear(who, order, false).is_ok()
        }) {
            self.perform(who, &order)?;
        }
        self.table.renew_turn(who)?.begun = true;
        self.close_turn(who)
    }

    /// A half action forgotten after an attack becomes the guard stance.
    pub(super) fn lapse(&mut self, who: Id<Character>) -> Ruled {
        self.tell(who, What::Lapsed);
        let guard = Order::to(Action::Guard);
        if self.table.clear(who, &guard, false).is_ok() {
            self.perform(who, &guard)?;
        }
        self.table.renew_turn(who)?.halves = 0;
        Ok(())
    }
}
