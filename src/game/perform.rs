//! Carrying out an order that has been cleared.

use super::{
    Character, Id, Play, Refusal, Ruled, What,
    affliction::Affliction,
    character::Primed,
    contest::Prize,
    event::Purpose,
    fight::Kept,
    hands::{Grip, Hand, Hands, Wield},
    luck::Stake,
    order::{Budget, Cleared, Order},
};
use crate::rules::{Action, Characteristic, Condition, Reason};

impl Play<'_> {
    pub fn perform(&mut self, who: Id<Character>, order: &Order) -> Ruled {
        let cleared = self.table.clear(who, order, self.forced)?;
        if order.is_hostile() || order.spell.is_some() {
            [who].into_iter().chain(order.target).try_for_each(|party| self.reveal(party))?;
        }
        self.veiled(self.is_hidden(who), |play| {
            let owed = play.pay(who, order, &cleared)?;
            let has_own_heading =
                order.action.is_attack() || order.spell.is_some() || order.action == Action::Heal;
            if !has_own_heading || owed > 0 {
                play.record(Some(who), order.target, What::Acts { action: order.action });
            }
            if owed > 0 {
                play.set_to_work(who, order, owed)
            } else {
                play.carry_out(who, order, &cleared)
            }
        })
    }

    /// Takes the cost from the turn, and says how much of it must wait for the next.
    fn pay(&mut self, who: Id<Character>, order: &Order, cleared: &Cleared) -> Ruled<i32> {
        let (now, in_person, forced) = (self.now, self.in_person, self.forced);
        match cleared.budget {
            Budget::Free if self.table.is_fighting(who) => return Ok(0),
            Budget::Free => {
                // With no turns, a stance lasts until the next thing its owner does.
                self.edit(who)?.stance.clear();
                return Ok(0);
            }
            Budget::Kept => {
                self.table.fighter_mut(who)?.kept = None;
                self.table.fight_mut()?.passed = None;
                return Ok(0);
            }
            Budget::Turn => {}
        }
        let fight = self.table.fight_mut()?;
        (fight.passed, fight.idle) = (None, 0);
        let turn = self.table.renew_turn(who)?;
        let paid = cleared.cost.min(turn.halves);
        turn.halves -= paid;
        turn.begun = true;
        turn.attended |= in_person;
        turn.has_cast |= order.action == Action::Cast;
        if order.action.is_attack() {
            turn.attacked = Some(now);
        }
        Ok(if forced { 0 } else { cleared.cost - paid })
    }

    fn set_to_work(&mut self, who: Id<Character>, order: &Order, halves: i32) -> Ruled {
        self.table.fighter_mut(who)?.work = Some((order.clone(), halves));
        self.tell(who, What::CarriesOn { halves });
        Ok(())
    }

    /// Spends the start of a turn on the action that the last one could not finish.
    pub(super) fn carry_on(&mut self, who: Id<Character>) -> Ruled {
        let Some((order, owed)) = self.table.fighter_mut(who)?.work.take() else { return Ok(()) };
        let turn = self.table.renew_turn(who)?;
        let paid = owed.min(turn.halves);
        turn.halves -= paid;
        turn.has_cast = order.action == Action::Cast;
        self.tell(who, What::Acts { action: order.action });
        if owed > paid {
            return self.set_to_work(who, &order, owed - paid);
        }
        // It is paid for, so only what has ceased to exist can stop it now.
        match self.table.clear(who, &order, true) {
            Ok(cleared) => self.carry_out(who, &order, &cleared),
            Err(why) => {
                self.tell(who, What::Skipped { why });
                Ok(())
            }
        }
    }

    fn carry_out(&mut self, who: Id<Character>, order: &Order, cleared: &Cleared) -> Ruled {
        use Action::*;
        let action = order.action;
        if cleared.budget == Budget::Kept && self.table.fighters().any(|other| other.kept.is_some())
        {
            self.tell(who, What::BothWaiting);
        }
        if order.is_hostile() || order.spell.is_some() || matches!(action, Escape | Channel | Heal)
        {
            self.close_luck_by_rolling(who);
        }
        if let (true, Ok(fighter)) = (order.is_hostile(), self.table.fighter_mut(who)) {
            fighter.last_target = order.target.or(fighter.last_target);
            if action.is_attack() && action != Grapple {
                fighter.last_weapon = cleared.grip.slot.map_or(Wield::Unarmed, Wield::Carried);
            }
        }
        let is_free = cleared.cost == 0 || action == Delay;
        let primed = if is_free { None } else { self.edit(who)?.primed.take() };
        if matches!(action, Guard | Defensive | Run | Guarded | AllOut)
            && !self.get(who)?.stance.contains(&action)
        {
            self.edit(who)?.stance.push(action);
        }
        if matches!(action, Aim | Guard | Defensive | Run | Jump) {
            self.tell(who, What::Effect { action });
        }
        match action {
            Standard | Charge | Swift | Guarded | AllOut | Grapple => {
                self.attack(who, order, cleared, primed)
            }
            Move | Run | Disengage => {
                self.travel(who, cleared.route.as_ref(), action != Disengage)?;
                if action == Move { self.prime(who, Move) } else { Ok(()) }
            }
            Aim => self.prime(who, Aim),
            Feint => self.wrestle(who, order, Characteristic::Ws, Prize::Feint, 0),
            Manoeuvre => self.wrestle(
                who,
                order,
                Characteristic::Ws,
                Prize::Push { to: order.to, follow: order.follow },
                0,
            ),
            Knockdown => {
                let run_up =
                    if primed.is_some_and(|primed| primed.action == Move) { 10 } else { 0 };
                self.wrestle(who, order, Characteristic::S, Prize::Knockdown, run_up)
            }
            Escape => self.escape(who, order.modifier),
            Stand => self.recover(who, |character| character.shed(Condition::Prone)),
            Equip if order.weapon == Wield::InHand => Ok(()),
            Equip => self.draw(who, &cleared.grip, true),
            Reload => self.load(who, &cleared.grip),
            Delay => self.put_by(who, order.kept),
            Channel => self.channel(who, order.modifier),
            Cast => self.cast(who, order, primed.is_some_and(|primed| primed.action == Channel)),
            Heal => self.tend(who, order),
            Mount if self.get(who)?.is(Condition::Mounted) => self.relieve(who, Condition::Mounted),
            Mount => self.impose(who, Condition::Mounted, None),
            Frenzy => self.impose(who, Condition::Frenzied, None),
            Flee => {
                let (rounds, cause) = (self.d10(), self.table.new_number());
                self.afflict(who, Affliction::new(Condition::Fleet, cause).lasting(rounds))
            }
            Guard | Defensive | Skill | Jump => Ok(()),
        }
    }

    pub(super) fn prime(&mut self, who: Id<Character>, action: Action) -> Ruled {
        self.edit(who)?.primed = Some(Primed { action, target: None, stale: false });
        Ok(())
    }

    pub(super) fn draw(&mut self, who: Id<Character>, grip: &Grip, on_purpose: bool) -> Ruled {
        let round = self.table.round();
        let in_peace = self
            .table
            .fighter_mut(who)
            .map(|fighter| (fighter.drew_in, fighter.last_weapon) = (round, Wield::InHand))
            .is_err();
        let character = self.edit(who)?;
        if in_peace && !on_purpose && !character.hands.chosen {
            // Nobody counts actions, so the shield comes back with the sword.
            character.hands.off = Hands::at_rest(&character.sheet).off;
        }
        character.take_in_hand(grip.slot, grip.hand);
        character.hands.chosen |= in_peace && on_purpose;
        self.tell(
            who,
            grip.slot.map_or(What::Stows, |_| What::Draws {
                weapon: grip.weapon.name(),
                off: grip.hand == Hand::Off,
            }),
        );
        Ok(())
    }

    pub(super) fn load(&mut self, who: Id<Character>, grip: &Grip) -> Ruled {
        self.edit(who)?.hands.fired.retain(|&slot| Some(slot) != grip.slot);
        self.tell(who, What::Loads { weapon: grip.weapon.name() });
        Ok(())
    }

    fn put_by(&mut self, who: Id<Character>, action: Option<Action>) -> Ruled {
        let button = self.table.new_number();
        let turn = self.table.renew_turn(who)?;
        turn.halves = 0;
        let turn = super::fight::Turn { halves: 1, button, ..turn.clone() };
        self.table.fighter_mut(who)?.kept = Some(Kept { action, turn });
        self.tell(
            who,
            action.map_or(What::Effect { action: Action::Delay }, |action| What::Keeps { action }),
        );
        Ok(())
    }

    fn wrestle(
        &mut self,
        who: Id<Character>,
        order: &Order,
        characteristic: Characteristic,
        prize: Prize,
        run_up: i32,
    ) -> Ruled {
        let foe = order.target.ok_or(Refusal::NeedsTarget { action: order.action })?;
        let scene = (prize == Prize::Escape).then_some("grappling");
        let mut own = self.get(who)?.against(characteristic).in_scene(scene);
        own.add(run_up, Reason::Own { action: Action::Move });
        own.add(order.modifier, Reason::Modifier);
        let (other, cause) =
            (self.get(foe)?.against(characteristic).in_scene(scene), self.table.new_number());
        self.contest([who, foe], [own, other], prize, cause)
    }

    /// From a grip, opposed Strength; from a net, or a grip with no owner, the better of Strength and Agility.
    fn escape(&mut self, who: Id<Character>, modifier: i32) -> Ruled {
        let character = self.get(who)?;
        if let Some(holder) = character.afflictions.iter().find_map(|held| held.holder) {
            let order = Order { modifier, ..Order::to(Action::Escape).against(Some(holder)) };
            return self.wrestle(who, &order, Characteristic::S, Prize::Escape, 0);
        }
        let condition =
            if character.is(Condition::Held) { Condition::Held } else { Condition::Snared };
        let [strength, agility] = [Characteristic::S, Characteristic::Ag]
            .map(|it| character.against(it).in_scene(Some("bonds")));
        let mut target = if agility.number() > strength.number() { agility } else { strength };
        target.add(modifier, Reason::Modifier);
        if self.venture(who, target, Purpose::Plain, Stake::ShakeOff(condition)).passed() {
            self.recover(who, |character| character.shed(condition))?;
        }
        Ok(())
    }
}
