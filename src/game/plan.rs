//! Turns declared early, and run when they come with nobody present.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    event::Words,
    order::{Order, Umpire},
    refusal::ensure,
    shelf::Shelved,
};
use crate::rules::{Action, action::FULL};

const MOST_STEPS: usize = 4;
pub const MOST_TURNS: i32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Plan {
    pub who: Id<Character>,
    /// Whole turns, of which the first that is legal is played.
    pub choices: Vec<Vec<Order>>,
    pub words: Option<Words>,
    /// How many turns in a row it is still good for.
    pub turns: i32,
    /// An undo took it back, so it waits for its owner's word.
    pub suspended: bool,
}

impl Shelved for Plan {
    fn id(&self) -> Id<Self> {
        Id::new(self.who.0)
    }
}

impl Table {
    pub fn plan_of(&self, who: Id<Character>) -> Option<&Plan> {
        self.plans.get(Id::new(who.0))
    }

    pub(super) fn is_plan_due(&self, who: Id<Character>) -> bool {
        let is_fresh = self.turn_of(who).is_some_and(|turn| !turn.begun && turn.halves > 0);
        is_fresh
            && self.plan_of(who).is_some_and(|plan| !plan.suspended)
            && self.blow_waiting_for(who).is_none()
    }

    /// Refuses now what no turn could allow. The rest is checked when the turn comes.
    fn vet(&self, character: &Character, steps: &[Order]) -> Ruled {
        let cost = |order: &Order| match order.action {
            Action::Equip | Action::Reload | Action::Jump => order.action.cost() - 1,
            action => action.cost(),
        };
        ensure(steps.len() <= MOST_STEPS && steps.iter().map(cost).sum::<i32>() <= FULL, || {
            Refusal::PlanTooLong
        })?;
        ensure(steps.iter().filter(|order| order.action.is_attack()).count() <= 1, || {
            Refusal::OneAttack
        })?;
        for order in steps {
            if order.action.is_attack() && steps.iter().all(|step| step.action != Action::Equip) {
                character.check_attack(order, Umpire { forced: false })?;
            }
            match order.target {
                Some(target) if order.is_hostile() => self
                    .fighter(target)
                    .and(ensure(target != character.id, || Refusal::Themselves))?,
                None if order.is_hostile() && !order.action.is_attack() => {
                    return Err(Refusal::NeedsTarget { action: order.action });
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl Play<'_> {
    /// An NPC's plan is the GM's secret.
    pub fn plan(&mut self, plan: Plan) -> Ruled {
        let character = self.get(plan.who)?;
        self.table.fighter(plan.who)?;
        character.ensure_alive()?;
        plan.choices.iter().try_for_each(|steps| self.table.vet(&character, steps))?;
        self.veiled(character.npc, |play| play.tell(plan.who, What::Planned));
        self.table.plans.put(plan);
        Ok(())
    }

    pub fn drop_plan(&mut self, who: Id<Character>) -> Ruled {
        let character = self.get(who)?;
        self.table.plans.take(Id::new(who.0)).ok_or(Refusal::NoPlan { who: character.name() })?;
        self.veiled(character.npc, |play| play.tell(who, What::PlanDropped));
        Ok(())
    }

    pub fn resume_plan(&mut self, who: Id<Character>) -> Ruled {
        let plan = self
            .table
            .plan_of(who)
            .filter(|plan| plan.suspended)
            .ok_or(Refusal::NoPlan { who: self.get(who)?.name() })?;
        self.plan(Plan { suspended: false, ..plan.clone() })
    }

    /// Plays the steps on a copy with dice that never hit, so that an illegal plan rolls nothing.
    fn rehearse(&self, who: Id<Character>, steps: &[Order]) -> Ruled {
        let mut harmless = |sides| if sides == 100 { 100 } else { 1 };
        let mut rehearsal = Play::new(&self.table, None, self.now, &mut harmless);
        steps.iter().try_for_each(|order| rehearsal.perform(who, order))
    }

    fn first_legal<'p>(&self, who: Id<Character>, choices: &'p [Vec<Order>]) -> Ruled<&'p [Order]> {
        let legal = choices
            .iter()
            .find(|steps| self.rehearse(who, steps).is_ok())
            .or(choices.first())
            .ok_or(Refusal::Gone)?;
        self.rehearse(who, legal).map(|()| legal.as_slice())
    }

    pub(super) fn run_plan(&mut self, who: Id<Character>) -> Ruled {
        let plan = self.table.plans.take(Id::new(who.0)).ok_or(Refusal::Gone)?;
        let played = self.first_legal(who, &plan.choices).and_then(|steps| {
            self.tell(who, What::PlanRuns);
            if let Some(words) = plan.words.clone() {
                self.tell(who, What::Said { words });
            }
            steps.iter().try_for_each(|order| self.perform(who, order))
        });
        match played {
            Ok(()) => {
                if plan.turns > 1 {
                    let turns = plan.turns.min(MOST_TURNS) - 1;
                    self.table.plans.put(Plan { turns, words: None, ..plan });
                }
                self.close_turn(who)
            }
            Err(why) => {
                let character = self.get(who)?;
                self.veiled(character.npc, |play| play.tell(who, What::PlanBroken { why }));
                self.table.renew_turn(who).map(drop)
            }
        }
    }

    /// Shares the targets out. In a fight each attacks when its turn comes, closing in first if it must.
    pub fn group_attack(
        &mut self,
        group: &[Id<Character>],
        targets: &[Id<Character>],
        attack: &Order,
        turns: i32,
    ) -> Ruled {
        ensure(!group.is_empty() && !targets.is_empty(), || Refusal::NobodyNamed)?;
        let mut refused = Vec::new();
        let is_now = group
            .iter()
            .any(|&who| self.table.turn_of(who).is_some() || !self.table.is_fighting(who));
        self.veiled(!is_now, |play| play.announce(What::GroupAttacks { count: group.len() }));
        for (index, &who) in group.iter().enumerate() {
            let in_turn = || {
                targets.iter().cycle().skip(index).take(targets.len()).map(|&target| Some(target))
            };
            let mut choices: Vec<_> =
                in_turn().map(|target| vec![attack.clone().against(target)]).collect();
            if attack.action == Action::Standard && self.table.square_of(who).is_some() {
                let approach = |target| Order::to(Action::Move).against(target);
                let has_blade =
                    self.get(who)?.grip(attack.weapon).is_ok_and(|grip| !grip.weapon.is_missile());
                choices.extend(in_turn().filter(|_| has_blade).map(|target| {
                    vec![Order { action: Action::Charge, target, ..attack.clone() }]
                }));
                choices.extend(
                    in_turn().map(|target| vec![approach(target), attack.clone().against(target)]),
                );
                choices.extend(in_turn().map(|target| vec![approach(target)]));
            }
            let done = if self.table.is_fighting(who) {
                self.plan(Plan { who, choices, words: None, turns, suspended: false })
            } else {
                self.first_legal(who, &choices)
                    .and_then(|steps| steps.iter().try_for_each(|order| self.perform(who, order)))
            };
            refused.extend(done.err().map(|why| (who, why)));
        }
        if refused.len() == group.len() {
            return Err(refused.swap_remove(0).1);
        }
        self.veiled(true, |play| {
            refused.into_iter().for_each(|(who, why)| play.tell(who, What::Skipped { why }))
        });
        Ok(())
    }
}
