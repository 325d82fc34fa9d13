//! The exact chances of an attack, Fury and defence included.

use super::{
    Character, Id, Ruled, Table,
    character::Standing,
    order::{Budget, Cleared, Order, Umpire},
    strike::Strike,
};
use crate::rules::{
    Action, Characteristic, Location,
    action::FULL,
    catalogue::Quality,
    location::swap_digits,
    odds::{of_damage, of_passing},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The target number of the first blow.
    pub target: i32,
    /// That at least one of the attacker's own rolls passes, which tells nothing about the victim.
    pub passes: f64,
    /// That at least one blow hits, and that at least one wounds.
    pub hits: f64,
    pub wounds: f64,
    pub mean_wounds: f64,
}

/// One blow, before any defence.
struct Threat {
    strike: Strike,
    hits: f64,
    harms: f64,
    mean_wounds: f64,
}

impl Table {
    /// As if it were the attacker's turn, and with no Luck spent. With no target, only `hits` is known.
    pub fn outlook(&self, who: Id<Character>, order: &Order) -> Ruled<Outlook> {
        let attacker = self.character(who)?;
        let grip = attacker.check_attack(order, Umpire { forced: false })?;
        let grips = if order.action == Action::Swift { attacker.volley(&grip) } else { vec![grip] };
        let victim = order.target.map(|victim| self.character(victim)).transpose()?;
        let mut primed = attacker.primed;
        let threats: Vec<_> = grips
            .iter()
            .map(|grip| self.threat(self.strike(attacker, order, grip, primed.take()), victim))
            .collect();
        let (unhurt, mean_wounds) =
            victim.map_or((1.0, 0.0), |victim| self.weather(victim, &threats));
        let hits = 1.0 - threats.iter().map(|threat| 1.0 - threat.hits).product::<f64>();
        let fails = threats.iter().map(|threat| 1.0 - of_passing(threat.strike.target.number()));
        Ok(Outlook {
            passes: 1.0 - fails.product::<f64>(),
            target: threats.first().map_or(0, |first| first.strike.target.number()),
            hits,
            wounds: 1.0 - unhurt,
            mean_wounds,
        })
    }

    /// What the map has against an attack from where its maker stands.
    pub fn hindrance(&self, who: Id<Character>, order: &Order) -> Ruled {
        let (attacker, umpire) = (self.character(who)?, Umpire { forced: false });
        let grip = attacker.check_attack(order, umpire)?;
        let mut cleared = Cleared { budget: Budget::Free, cost: 0, grip, route: None };
        self.check_ground(attacker, order, umpire, FULL, &mut cleared)
    }

    fn threat(&self, strike: Strike, victim: Option<&Character>) -> Threat {
        let (rules, is_helpless) = (self.rules(), victim.is_some_and(Character::is_helpless));
        let is_blast = strike.qualities.contains(&Quality::Shrapnel);
        let ducks = victim
            .filter(|victim| is_blast && victim.is_alert())
            .map_or(0.0, |victim| of_passing(victim.against(Characteristic::Ag).number()));
        let rolls =
            (1..=100).filter(|&roll| is_helpless || is_blast || roll <= strike.target.number());
        let places: Vec<(Location, f64)> = rolls
            .map(|roll| (rules.locations.at(swap_digits(roll)), (1.0 - ducks) / 100.0))
            .collect();
        let mut threat = Threat {
            hits: places.iter().map(|(_, chance)| chance).sum(),
            harms: 0.0,
            mean_wounds: 0.0,
            strike,
        };
        let (Some(victim), Some(force)) = (victim, &threat.strike.force) else { return threat };
        let mut by_location = [(Location::Body, 0.0); 6];
        for (location, chance) in places {
            let cover = victim.cover.as_ref().filter(|cover| cover.parts.contains(&location));
            for afresh in 1..=100 {
                let location = cover.map_or(location, |cover| {
                    cover.instead(cover.reroll.then(|| rules.locations.at(afresh)))
                });
                by_location[location as usize] =
                    (location, by_location[location as usize].1 + chance / 100.0);
            }
        }
        for (damage, of_damage) in of_damage(force, is_helpless, rules) {
            for (location, of_location) in by_location {
                let wounds = victim.wounds_from(damage, location, threat.strike.bite);
                threat.harms += if wounds > 0 { of_damage * of_location } else { 0.0 };
                threat.mean_wounds += f64::from(wounds) * of_damage * of_location;
            }
        }
        threat
    }

    /// The chance of coming through all these blows unhurt, and the Wounds lost on average.
    fn weather(&self, victim: &Character, threats: &[Threat]) -> (f64, f64) {
        let Some((threat, rest)) = threats.split_first() else { return (1.0, 0.0) };
        let (unhurt, later) = self.weather(victim, rest);
        let Some((defence, target)) =
            self.standing_defence(victim, &threat.strike, victim.standing)
        else {
            return ((1.0 - threat.harms) * unhurt, threat.mean_wounds + later);
        };
        let mut spent = self.clone();
        spent.use_reaction(victim.id, defence);
        let (unhurt_after, later_after) = spent.weather(victim, rest);
        let met = if matches!(victim.standing, Standing::Auto | Standing::Ask) {
            threat.harms
        } else {
            threat.hits
        };
        let fails = 1.0 - of_passing(target.number());
        (
            (1.0 - met) * unhurt + (met - threat.harms * fails) * unhurt_after,
            threat.mean_wounds * fails + (1.0 - met) * later + met * later_after,
        )
    }
}
