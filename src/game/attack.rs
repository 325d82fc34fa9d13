//! From the roll to hit to the damage dice, in the order that the rules give.

use super::{
    Character, Id, Play, Refusal, Ruled, What,
    affliction::Cause,
    blow::Blow,
    character::Primed,
    event::Purpose,
    hands::Grip,
    luck::Stake,
    order::{Cleared, Order},
    refusal::ensure,
    strike::Strike,
    wound::Toll,
};
use crate::rules::{
    Action, Characteristic, Damage, Location, Technique, Test, catalogue::Quality, fury::Force,
    location::swap_digits,
};

impl Play<'_> {
    pub(super) fn attack(
        &mut self,
        who: Id<Character>,
        order: &Order,
        cleared: &Cleared,
        mut primed: Option<Primed>,
    ) -> Ruled {
        let mut grips = if order.action == Action::Swift {
            self.get(who)?.volley(&cleared.grip)
        } else {
            vec![cleared.grip.clone()]
        };
        if order.technique == Some(Technique::KeepParry) && grips.len() > 1 {
            grips.pop();
            self.edit(who)?.stance.push(Action::Guard);
        }
        for (nth, grip) in (1..).zip(&grips) {
            if nth > 1
                && order
                    .target
                    .is_some_and(|victim| self.get(victim).is_ok_and(|victim| victim.is_slain()))
            {
                break;
            }
            let (weapon, shoots) =
                (grip.weapon.name(), grip.weapon.is_missile() && !grip.weapon.facts().thrown);
            let heading =
                What::Attacks { weapon, action: order.action, shoots, nth, of: grips.len() as i32 };
            self.record(Some(who), order.target, heading.clone());
            let rolled = self.story.dice.len();
            if nth == 1 && !self.get_ready(who, cleared, &mut primed)? {
                break;
            }
            if self.story.dice.len() > rolled {
                // Free attacks came between, so the charge is taken up again.
                self.record(Some(who), order.target, heading);
            }
            let strike = self.table.strike(&*self.get(who)?, order, grip, primed.take());
            self.spend_shot(who, grip)?;
            self.remark_on(&strike);
            self.next_lane();
            if strike.qualities.contains(&Quality::Shrapnel) {
                self.blast(&strike)
            } else {
                self.swing(strike)
            }?;
        }
        Ok(())
    }

    /// Draws, loads and closes in. False if the attacker was cut down on the way.
    fn get_ready(
        &mut self,
        who: Id<Character>,
        cleared: &Cleared,
        primed: &mut Option<Primed>,
    ) -> Ruled<bool> {
        let (character, grip) = (self.get(who)?, &cleared.grip);
        let pauses = (grip.must_draw && self.table.draw_time(&character) > 0)
            || (grip.must_load && character.reload_time(&grip.weapon) > 0);
        if pauses && self.table.is_fighting(who) {
            // The attack is no longer the very next action.
            *primed = None;
        }
        if grip.must_draw {
            self.draw(who, grip, false)?;
        }
        if grip.must_load {
            self.load(who, grip)?;
        }
        if cleared.route.is_none() {
            return Ok(true);
        }
        self.travel(who, cleared.route.as_ref(), true)
    }

    /// Outside a fight nobody counts reloads.
    fn spend_shot(&mut self, who: Id<Character>, grip: &Grip) -> Ruled {
        let is_counted = grip.weapon.is_missile()
            && self.table.is_fighting(who)
            && self.get(who)?.reload_time(&grip.weapon) > 0;
        self.edit(who)?.hands.fired.extend(grip.slot.filter(|_| is_counted));
        Ok(())
    }

    fn remark_on(&mut self, strike: &Strike) {
        let who = strike.attacker;
        if let Some(technique) = strike.technique {
            self.tell(who, What::Uses { technique });
        }
        if let Some(distance) = strike
            .victim
            .and_then(|victim| self.table.distance(who, victim))
            .filter(|_| strike.missile)
        {
            self.tell(who, What::AtRange { distance });
        }
        for quality in strike.qualities.iter().filter(|quality| quality.is_left_to_gm()) {
            self.tell(who, What::LeftToGm { quality: quality.name().to_name() });
        }
    }

    pub(super) fn free_attack(&mut self, who: Id<Character>, victim: Id<Character>) -> Ruled {
        let attacker = self.get(who)?;
        let grip = attacker.melee_grip();
        self.record(Some(who), Some(victim), What::FreeAttack { weapon: grip.weapon.name() });
        self.next_lane();
        self.swing(self.table.strike(
            &attacker,
            &Order::default().against(Some(victim)),
            &grip,
            None,
        ))
    }

    fn swing(&mut self, strike: Strike) -> Ruled {
        if !self.roll_to_hit(&strike)? {
            self.offer_luck(
                strike.attacker,
                strike.target.clone(),
                Stake::Attack(Box::new(strike)),
            );
        }
        Ok(())
    }

    pub(super) fn strike_again(&mut self, strike: &Strike) -> Ruled {
        self.roll_to_hit(strike).map(drop)
    }

    fn is_helpless(&self, victim: Option<Id<Character>>) -> bool {
        victim.is_some_and(|victim| self.get(victim).is_ok_and(|victim| victim.is_helpless()))
    }

    fn roll_to_hit(&mut self, strike: &Strike) -> Ruled<bool> {
        let is_helpless = self.is_helpless(strike.victim);
        let test = self.roll_test(
            strike.attacker,
            strike.target.clone(),
            if is_helpless { Purpose::Certain } else { Purpose::Attack },
        );
        if !test.passed() && !is_helpless {
            return Ok(false);
        }
        let location = self.locate(strike.victim, Some(test.roll))?;
        let damage = strike
            .force
            .as_ref()
            .map(|force| self.roll_damage(strike.attacker, strike.victim, force, location));
        match strike.victim {
            Some(victim) => {
                let cause = self.table.new_number();
                self.meet(Blow { cause, strike: strike.clone(), victim, location, damage })?;
            }
            None if damage.is_none() => self.announce(What::Connected { location }),
            None => {}
        }
        Ok(true)
    }

    /// For tables that roll step by step. The `hit` just rolled, if any, gives the location and the Fury's target.
    pub fn deal_damage(
        &mut self,
        who: Id<Character>,
        order: &Order,
        code: Option<Damage>,
        hit: Option<&Test>,
    ) -> Ruled {
        let attacker = self.get(who)?;
        let strike = self.table.strike(&attacker, order, &attacker.grip(order.weapon)?, None);
        let force = code
            .map(|code| attacker.force(code))
            .or(strike.force)
            .ok_or(Refusal::NoDamage { weapon: strike.weapon.clone() })?;
        let confirms =
            hit.map_or(strike.target.number(), |hit| hit.target.number() + order.modifier);
        let force = Force { fury: self.table.may_rage(&attacker).then_some(confirms), ..force };
        attacker.ensure_alive()?;
        if let Some(victim) = order.target {
            ensure(victim != who, || Refusal::Themselves)?;
            self.get(victim)?.ensure_in_play()?;
            self.reveal(victim)?;
        }
        self.reveal(who)?;
        self.record(Some(who), order.target, What::RollsDamage { weapon: strike.weapon });
        let location = self.locate(order.target, hit.map(|hit| hit.roll))?;
        let (damage, cause) =
            (self.roll_damage(who, order.target, &force, location), self.table.new_number());
        order.target.map_or(Ok(()), |victim| {
            self.wound(victim, location, damage, strike.bite, cause).map(drop)
        })
    }

    /// From the attack roll, or from a roll of its own where there was none.
    pub(super) fn locate(
        &mut self,
        victim: Option<Id<Character>>,
        attack_roll: Option<i32>,
    ) -> Ruled<Location> {
        let table = self.table.rules().locations;
        let (roll, swapped) =
            (attack_roll.unwrap_or_else(|| self.d100()), attack_roll.map(swap_digits));
        let location = table.at(swapped.unwrap_or(roll));
        self.announce(What::Located { roll, swapped, location });
        let cover = victim
            .map(|victim| self.get(victim))
            .transpose()?
            .and_then(|victim| victim.cover.clone());
        let Some(cover) = cover.filter(|cover| cover.parts.contains(&location)) else {
            return Ok(location);
        };
        let roll = cover.reroll.then(|| self.d100());
        let location = cover.instead(roll.map(|roll| table.at(roll)));
        self.announce(What::Covered { roll, location });
        Ok(location)
    }

    pub(super) fn roll_damage(
        &mut self,
        who: Id<Character>,
        victim: Option<Id<Character>>,
        force: &Force,
        location: Location,
    ) -> i32 {
        let is_helpless = self.is_helpless(victim);
        let settings = self.table.settings.clone();
        let roll = force.roll(is_helpless, &settings.rules, self);
        let total = roll.total();
        self.record(Some(who), victim, What::Damage { roll, location });
        total
    }

    /// A blunderbuss needs no aim: all in its way get clear or are hit.
    fn blast(&mut self, strike: &Strike) -> Ruled {
        let Some(force) = &strike.force else { return Ok(()) };
        let Some(aimed_at) = strike.victim else {
            let location = self.locate(None, None)?;
            self.roll_damage(strike.attacker, None, force, location);
            return Ok(());
        };
        for victim in self.table.in_line_of_fire(strike.attacker, aimed_at) {
            let target = self.get(victim)?.against(Characteristic::Ag).in_scene(None);
            let may_duck = self.get(victim)?.is_alert();
            if may_duck && self.roll_test(victim, target.clone(), Purpose::Part).passed() {
                continue;
            }
            let toll = self.hit_somewhere(strike.attacker, victim, force, strike.bite)?;
            if may_duck {
                self.offer_luck(victim, target, Stake::Avoid(toll));
            }
        }
        Ok(())
    }

    /// Damage that needs no roll to hit, and allows no defence.
    pub(super) fn hit_somewhere(
        &mut self,
        who: Id<Character>,
        victim: Id<Character>,
        force: &Force,
        bite: super::strike::Bite,
    ) -> Ruled<Toll> {
        let location = self.locate(Some(victim), None)?;
        let (damage, cause) =
            (self.roll_damage(who, Some(victim), force, location), self.table.new_number());
        self.wound(victim, location, damage, bite, cause)
    }

    /// Unarmed damage with no attack roll, and so with no Fury.
    pub(super) fn batter(
        &mut self,
        who: Id<Character>,
        victim: Id<Character>,
        location: Location,
        cause: Cause,
    ) -> Ruled<Toll> {
        let strike =
            self.table.strike(&*self.get(who)?, &Order::default(), &Character::bare_hands(), None);
        let damage = strike.force.map_or(0, |force| {
            self.roll_damage(who, Some(victim), &Force { fury: None, ..force }, location)
        });
        self.wound(victim, location, damage, strike.bite, cause)
    }
}
