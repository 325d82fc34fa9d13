//! Turns declared early, and played when they come with nobody there.

use serde::{Deserialize, Serialize};

use super::{Order, perform::perform, turns, weapons};
use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, GameResult, Id, Play, Quote, Refusal, ensure,
        shelf::Shelved,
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
}

impl Shelved for Plan {
    fn id(&self) -> Id<Self> {
        self.who.of_its()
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
        match order.target {
            Some(target) if order.is_hostile() => {
                campaign.fighter(target)?;
                ensure(target != character.id(), || Refusal::Themselves)?;
            }
            None if order.is_manoeuvre() => {
                return Err(Refusal::NeedsTarget { action: order.action });
            }
            _ => {}
        }
    }
    Ok(())
}

/// Plays steps on a copy, with dice that never hit, to learn whether they are legal.
fn try_on_copy(play: &Play, who: Id<Character>, steps: &[Order]) -> GameResult {
    let mut misses = |sides| if sides == 100 { 100 } else { 1 };
    let mut copy = Play::new(&play.campaign, play.now, &mut misses);
    steps.iter().try_for_each(|order| perform(&mut copy, who, order))
}

/// Finds the first choice that is legal now. With none, the refusal is the first choice's.
pub fn first_legal<'c>(
    play: &Play,
    who: Id<Character>,
    choices: &'c [Vec<Order>],
) -> GameResult<&'c [Order]> {
    let mut first_refusal = None;
    for steps in choices {
        match try_on_copy(play, who, steps) {
            Ok(()) => return Ok(steps),
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    Err(first_refusal.unwrap_or(Refusal::Gone))
}

/// Plays a fighter's plan and ends its turn. A plan that is no longer legal is dropped instead.
pub fn run(play: &mut Play, who: Id<Character>) -> GameResult {
    let plan = play.campaign.plans.take(who.of_its()).ok_or(Refusal::Gone)?;
    let played = first_legal(play, who, &plan.choices).and_then(|steps| {
        play.tell(who, EventKind::PlanRuns);
        if let Some(words) = plan.words.clone() {
            play.tell(who, EventKind::Said { words });
        }
        steps.iter().try_for_each(|order| perform(play, who, order))
    });
    if let Err(why) = played {
        play.tell(who, EventKind::PlanBroken { why });
        // New buttons call its owner to the turn.
        return play.campaign.renew_turn(who).map(drop);
    }
    if plan.turns > 1 {
        let turns = plan.turns.min(MOST_PLAN_TURNS) - 1;
        play.campaign.plans.put(Plan { turns, words: None, ..plan });
    }
    turns::close(play, who)
}

impl Play<'_> {
    /// Keeps a plan for a fighter's next turn, in place of any other. Refused if no turn could allow it.
    pub fn set_plan(&mut self, plan: Plan) -> GameResult {
        let character = self.character(plan.who)?;
        self.campaign.fighter(plan.who)?;
        character.ensure_alive()?;
        plan.choices.iter().try_for_each(|steps| check_steps(&self.campaign, &character, steps))?;
        self.tell(plan.who, EventKind::Planned);
        self.campaign.plans.put(plan);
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
