//! Turns declared early, and played when they come with nobody there.

use serde::{Deserialize, Serialize};

use super::{Order, dry_run::first_legal, likely, perform::perform, turns, weapons};
use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, Fighter, GameResult, Id, Play, Quote, Refusal,
        WeaponChoice, ensure, shelf::Shelved,
    },
    rules::{Action, action::FULL_TURN},
};

const MOST_STEPS: usize = 4;
pub const MOST_PLAN_TURNS: i32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Plan {
    pub who: Id<Character>,
    /// Whole turns, of which the first that is legal is played.
    pub choices: Vec<Vec<Order>>,
    pub words: Option<Quote>,
    /// How many more turns in a row it is played.
    pub turns: i32,
    /// An undo has taken it back, so it waits until its owner resumes it.
    pub suspended: bool,
    /// It is played every turn, until its owner is heavily wounded or out of foes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub standing: bool,
    /// It goes for the fighter's usual foe of the moment. With no choices, or an attack that is no
    /// longer legal, it plays the likely turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub adapts: bool,
    /// Its targets were whoever could fight, so a choice against one who is down by then is left out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spares_fallen: bool,
}

impl Shelved for Plan {
    fn id(&self) -> Id<Self> {
        self.who.of_its()
    }
}

impl Plan {
    /// Makes a plan for one turn, to be played as it is given.
    pub fn new(who: Id<Character>, choices: Vec<Vec<Order>>) -> Self {
        Self {
            who,
            choices,
            words: None,
            turns: 1,
            suspended: false,
            standing: false,
            adapts: false,
            spares_fallen: false,
        }
    }

    /// Makes a plan to play the likely turn once.
    pub fn likely(who: Id<Character>) -> Self {
        Self { adapts: true, ..Self::new(who, Vec::new()) }
    }

    /// Makes a plan of one order, with a sensible use for any half action that it leaves.
    pub fn around(character: &Character, order: Order, weapon: WeaponChoice) -> Self {
        use Action::*;
        let step = |action| {
            if action == order.action {
                order.clone()
            } else {
                Order { weapon, ..Order::to(action) }
            }
        };
        let filled = match order.action {
            Standard => Some(likely::with_spare_half(character, weapon)),
            // With no map, a move may be a flight.
            Move if order.to.is_none() && order.target.is_none() => None,
            Aim | Guard | Move | Feint | Knockdown | Stand | Equip => {
                Some(vec![order.action, Standard])
            }
            _ => None,
        };
        let filled = filled.filter(|_| character.grip(weapon).is_ok());
        let filled = filled.map(|actions| actions.into_iter().map(step).collect());
        let choices = filled.into_iter().chain([vec![order.clone()]]).collect();
        Self { adapts: true, ..Self::new(character.id(), choices) }
    }

    /// Makes it stand until its owner changes it.
    pub fn into_standing(self) -> Self {
        Self { standing: true, adapts: true, turns: 1, suspended: false, ..self }
    }
}

impl Campaign {
    /// Refuses a standing plan to a fighter who is heavily wounded or out of foes.
    pub fn check_standing(&self, who: Id<Character>) -> GameResult {
        let character = self.character(who)?;
        ensure(!character.is_heavily_wounded(), || Refusal::TooHurtForPlan {
            who: character.name(),
        })?;
        ensure(!self.able_foes_of(self.fighter(who)?).is_empty(), || Refusal::NoFoes)
    }

    /// Returns a fighter's plan, or else its likely turn, as a standing plan.
    pub fn plan_to_keep(&self, who: Id<Character>) -> Plan {
        self.plan_of(who).cloned().unwrap_or(Plan::likely(who)).into_standing()
    }

    /// Lists a plan's choices as they would be played now.
    ///
    /// One that names nobody goes for the usual foe, and so does one that adapts.
    pub fn choices_of(&self, plan: &Plan) -> Vec<Vec<Order>> {
        let (side, foe) = (self.fighter(plan.who).map(Fighter::side), self.usual_foe(plan.who));
        let is_foe = |it| self.character(it).is_ok_and(|it| Ok(self.side_of(it)) != side);
        let is_on_map = self.square_of(plan.who).is_some();
        let mut choices = plan.choices.clone();
        for steps in &mut choices {
            let is_hostile = steps.iter().any(Order::is_hostile);
            for step in steps {
                self.pass_over_fallen(step);
                let approaches =
                    is_hostile && is_on_map && step.action == Action::Move && step.to.is_none();
                let takes_usual = match step.target {
                    Some(target) => plan.adapts && is_foe(target) && step.other_targets.is_empty(),
                    None => step.is_hostile() || approaches,
                };
                step.target = foe.filter(|_| takes_usual).or(step.target);
            }
        }
        if plan.spares_fallen {
            choices
                .retain(|steps| steps.iter().flat_map(Order::targets).all(|it| self.can_fight(it)));
        }
        choices
    }

    /// Takes those who are down out of a swift attack on several, unless they all are.
    fn pass_over_fallen(&self, order: &mut Order) {
        let standing: Vec<_> = order.targets().filter(|&it| self.can_fight(it)).collect();
        if let [first, others @ ..] = &standing[..] {
            (order.target, order.other_targets) = (Some(*first), others.to_vec());
        }
    }
}

/// Whether a fighter's plan should be played now.
pub fn is_due(campaign: &Campaign, who: Id<Character>) -> bool {
    campaign.turn_of(who).is_some_and(|turn| !turn.is_begun() && turn.halves() > 0)
        && campaign.plan_of(who).is_some_and(|plan| !plan.suspended)
        && campaign.hit_waiting_for(who).is_none()
}

/// Refuses steps that no turn could allow. The rest is checked when the turn comes.
fn check_steps(campaign: &Campaign, character: &Character, steps: &[Order]) -> GameResult {
    // A talent may take a half action off these.
    let least_cost = |order: &Order| match order.action {
        Action::Equip | Action::Reload | Action::Jump => order.action.cost() - 1,
        action => action.cost(),
    };
    let fits = steps.len() <= MOST_STEPS && steps.iter().map(least_cost).sum::<i32>() <= FULL_TURN;
    ensure(fits, || Refusal::PlanTooLong)?;
    ensure(steps.iter().filter(|it| it.action.is_attack()).count() <= 1, || Refusal::OneAttack)?;
    let changes_weapon = steps.iter().any(|step| step.action == Action::Equip);
    for order in steps {
        if order.action.is_attack() && !changes_weapon {
            weapons::check_attack(character, order, Enforcement::Strict)?;
        }
        for target in order.targets().filter(|_| order.is_hostile()) {
            campaign.fighter(target)?;
            ensure(target != character.id(), || Refusal::Themselves)?;
        }
        ensure(order.target.is_some() || !order.is_manoeuvre(), || Refusal::NeedsTarget {
            action: order.action,
        })?;
    }
    Ok(())
}

/// Picks the steps that a plan comes to now. Refused if none is legal, or it must stop standing.
fn steps_now(campaign: &Campaign, plan: &Plan) -> GameResult<Vec<Order>> {
    if plan.standing {
        campaign.check_standing(plan.who)?;
    }
    let is_attack =
        plan.choices.last().is_none_or(|it| it.iter().any(|step| step.action.is_attack()));
    let choices = campaign.choices_of(plan);
    let is_at_nobody = choices.iter().flatten().any(|it| it.is_hostile() && it.target.is_none());
    if plan.adapts && is_attack || is_at_nobody && campaign.victory().is_some() {
        ensure(campaign.usual_foe(plan.who).is_some(), || Refusal::NoFoes)?;
    }
    ensure(plan.adapts || !choices.is_empty(), || Refusal::TargetsDown)?;
    match first_legal(campaign, plan.who, &choices) {
        Ok(steps) => Ok(steps.to_vec()),
        Err(_) if plan.adapts && is_attack => {
            campaign.likely_turn(plan.who).ok_or(Refusal::NoRoute)
        }
        Err(refusal) => Err(refusal),
    }
}

/// Plays a fighter's plan and ends its turn. A plan that is no longer legal is dropped instead.
pub fn run(play: &mut Play, who: Id<Character>) -> GameResult {
    let plan = play.campaign.plans.take(who.of_its()).ok_or(Refusal::Gone)?;
    let played = steps_now(&play.campaign, &plan).and_then(|steps| {
        play.tell(who, EventKind::PlanRuns);
        if let Some(words) = plan.words.clone() {
            play.tell(who, EventKind::Said { words });
        }
        if plan.adapts {
            return likely::play_steps(play, who, &steps);
        }
        steps.iter().try_for_each(|order| perform(play, who, order))
    });
    if let Err(why) = played {
        play.tell(who, EventKind::PlanBroken { why });
        // New buttons call its owner to the turn.
        return play.campaign.renew_turn(who).map(drop);
    }
    if plan.standing || plan.turns > 1 {
        let turns = (plan.turns.min(MOST_PLAN_TURNS) - 1).max(1);
        play.campaign.plans.put(Plan { turns, words: None, ..plan });
    }
    turns::close(play, who)
}

impl Campaign {
    /// Refuses a plan that no turn could allow.
    pub fn check_plan(&self, plan: &Plan) -> GameResult {
        let character = self.character(plan.who)?;
        self.fighter(plan.who)?;
        character.ensure_alive()?;
        if plan.standing {
            self.check_standing(plan.who)?;
        }
        self.choices_of(plan).iter().try_for_each(|steps| check_steps(self, character, steps))
    }
}

impl Play<'_> {
    /// Keeps a plan for a fighter's next turn, in place of any other. Refused if no turn could allow it.
    pub fn set_plan(&mut self, mut plan: Plan) -> GameResult {
        let first_target = plan.choices.iter().flatten().find_map(|step| step.target);
        if let Some(target) = first_target.filter(|_| plan.adapts) {
            self.choose_target(plan.who, target)?;
            let (foe, side) = (self.character(target)?, self.campaign.fighter(plan.who)?.side());
            // A foe who is already down is meant, so the plan must not turn to another.
            if !foe.can_fight() && !plan.standing && self.campaign.side_of(&foe) != side {
                let hostile = plan.choices.iter_mut().flatten().filter(|step| step.is_hostile());
                hostile.for_each(|step| step.target = Some(target));
                plan.adapts = false;
            }
        }
        self.campaign.check_plan(&plan)?;
        self.tell(plan.who, EventKind::Planned);
        self.campaign.plans.put(plan);
        Ok(())
    }

    /// Gives a character's plan the words to be told when it is played. Refused if it has none.
    pub fn narrate_plan(&mut self, who: Id<Character>, text: &str) -> GameResult {
        let (name, words) = (self.character(who)?.name(), self.quote(Some(text)));
        self.campaign.plans.get_mut(who.of_its()).ok_or(Refusal::NoPlan { who: name })?.words =
            words;
        Ok(())
    }

    /// Drops a character's plan. Refused if it has none.
    pub fn drop_plan(&mut self, who: Id<Character>) -> GameResult {
        let name = self.character(who)?.name();
        self.campaign.plans.take(who.of_its()).ok_or(Refusal::NoPlan { who: name })?;
        self.tell(who, EventKind::PlanDropped);
        Ok(())
    }

    /// Lets a plan run that an undo has suspended. Refused if there is none.
    pub fn resume_plan(&mut self, who: Id<Character>) -> GameResult {
        let name = self.character(who)?.name();
        let plan = self.campaign.plan_of(who).filter(|plan| plan.suspended);
        let plan = plan.ok_or(Refusal::NoPlan { who: name })?.clone();
        self.set_plan(Plan { suspended: false, ..plan })
    }
}
