//! The one check that says whether an order may be carried out.
//!
//! Commands, buttons and plans all go through `check_order`, so what is offered is what is accepted.

use super::{Order, ammunition, magic, order::RolledHit, reach, weapons};
use crate::{
    game::{
        Campaign, Character, Enforcement, GameResult, Id, Refusal, character::Grip,
        checks::healing, ensure, scene::Turn,
    },
    rules::{Action, Condition, action::FULL_TURN, grid::Path},
};

/// An order that has passed `check_order`, with what carrying it out takes. Nothing else makes one.
#[derive(Debug)]
pub struct CheckedOrder<'a> {
    who: Id<Character>,
    order: &'a Order,
    budget: Budget,
    cost: i32,
    grip: Grip,
    path: Option<Path>,
    rolled_hit: Option<RolledHit<'a>>,
}

/// What pays for an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Nothing: it is outside a fight, or forced out of turn.
    Free,
    Turn,
    Delayed,
}

impl<'a> CheckedOrder<'a> {
    pub fn who(&self) -> Id<Character> {
        self.who
    }

    pub fn order(&self) -> &'a Order {
        self.order
    }

    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// Returns its cost in half actions, with any drawing and loading.
    pub fn cost(&self) -> i32 {
        self.cost
    }

    /// Returns the weapon that it uses, or bare hands.
    pub fn grip(&self) -> &Grip {
        &self.grip
    }

    /// Returns the way that it goes on the map, if it moves there.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }

    /// Makes it an attack whose roll to hit has been made already.
    pub fn after(self, hit: RolledHit<'a>) -> Self {
        Self { rolled_hit: Some(hit), ..self }
    }

    pub fn rolled_hit(&self) -> Option<RolledHit<'a>> {
        self.rolled_hit
    }
}

impl Campaign {
    /// Returns the turn, or the delayed half action, that a fighter can spend now.
    pub fn spendable_turn(&self, who: Id<Character>) -> Option<&Turn> {
        self.turn_of(who).or_else(|| Some(&self.fighter(who).ok()?.delayed()?.turn))
    }

    /// Checks that a character may carry out an order now. The refusal names the first rule it breaks.
    pub fn check_order<'a>(
        &self,
        who: Id<Character>,
        order: &'a Order,
        enforcement: Enforcement,
    ) -> GameResult<CheckedOrder<'a>> {
        let action = order.action;
        let character = self.character(who)?;
        let turn = self.spendable_turn(who);
        let budget = match turn {
            None => Budget::Free,
            Some(_) if self.turn_of(who).is_some() => Budget::Turn,
            Some(_) => Budget::Delayed,
        };
        enforcement.apply(character.ensure_can_act())?;
        enforcement
            .ensure(turn.is_some() || !self.is_fighting(who), || not_their_turn(self, who))?;
        enforcement.apply(character.ensure_free_to(action))?;
        let is_hit_waiting = self.hit_waiting_for(who).is_some();
        enforcement.ensure(!is_hit_waiting, || Refusal::AnswerFirst { who: character.name() })?;
        check_target(self, character, order, enforcement)?;
        if let Some(turn) = turn {
            enforcement.apply(check_once_a_turn(turn, action))?;
        }

        let cost = character.cost_of(action);
        let mut checked = CheckedOrder {
            who,
            order,
            budget,
            cost,
            grip: character.bare_hands(),
            path: None,
            rolled_hit: None,
        };
        check_action(self, character, &mut checked, enforcement)?;
        let left = turn.map_or(i32::MAX, Turn::halves);
        checked.path = reach::check(self, character, order, &checked.grip, left, enforcement)?;
        let takes_several = action == Action::Swift || order.spell.is_some();
        ensure(takes_several || order.other_targets.is_empty(), || Refusal::OneTarget)?;
        for &other in &order.other_targets {
            self.check_blow(character, order, &checked.grip, other, enforcement)?;
        }
        let half_move = reach::of_action(self, character, Action::Move, 1);
        if action == Action::Move && checked.path().is_some_and(|path| path.length > half_move) {
            checked.cost = FULL_TURN;
        }
        enforcement.apply(check_budget(self, &checked, left))?;
        Ok(checked)
    }

    /// Checks that one blow of a swift attack, or a spell, may go to a victim.
    pub(super) fn check_blow(
        &self,
        attacker: &Character,
        order: &Order,
        grip: &Grip,
        victim: Id<Character>,
        enforcement: Enforcement,
    ) -> GameResult {
        let blow = order.clone().against(Some(victim));
        check_target(self, attacker, &blow, enforcement)?;
        reach::check(self, attacker, &blow, grip, FULL_TURN, enforcement).map(drop)
    }
}

/// Makes the refusal for acting out of turn, which names those who are up unless they are hidden.
pub fn not_their_turn(campaign: &Campaign, who: Id<Character>) -> Refusal {
    let Ok(character) = campaign.character(who) else { return Refusal::Gone };
    let up = campaign.up().filter_map(|(fighter, _)| campaign.characters.get(fighter.id()));
    let up: Vec<_> = up.filter(|other| !other.is_hidden()).map(Character::name).collect();
    Refusal::NotTheirTurn { who: character.name(), count: up.len(), up }
}

fn check_once_a_turn(turn: &Turn, action: Action) -> GameResult {
    ensure(!action.is_attack() || turn.attacked_at().is_none(), || Refusal::OneAttack)?;
    ensure(action != Action::Cast || !turn.has_cast(), || Refusal::OneSpell)
}

fn check_target(
    campaign: &Campaign,
    character: &Character,
    order: &Order,
    enforcement: Enforcement,
) -> GameResult {
    let action = order.action;
    let Some(target) = order.target else {
        let needs_one = order.is_manoeuvre() || matches!(action, Action::Grapple | Action::Heal);
        return ensure(!needs_one, || Refusal::NeedsTarget { action });
    };
    let target = campaign.character(target)?;
    if !order.is_hostile() && action != Action::Cast {
        return Ok(());
    }
    ensure(!order.is_hostile() || target.id() != character.id(), || Refusal::Themselves)?;
    enforcement.apply(target.ensure_in_play())?;
    if order.is_manoeuvre() {
        enforcement.apply(target.ensure_conscious())?;
    }
    let is_fighting = campaign.is_fighting(character.id());
    let outsider = if is_fighting { target } else { character };
    enforcement.ensure(is_fighting == campaign.is_fighting(target.id()), || Refusal::NotInFight {
        who: outsider.name(),
    })
}

/// Checks what is particular to the action, and sets its real cost and its weapon.
fn check_action(
    campaign: &Campaign,
    character: &Character,
    checked: &mut CheckedOrder,
    enforcement: Enforcement,
) -> GameResult {
    let (who, order) = (checked.who, checked.order);
    let is_not = |condition| Refusal::NotSo { who: character.name(), condition };
    enforcement.apply(character.ensure_knows_action(order.action))?;
    match order.action {
        action if action.is_attack() => {
            checked.grip = weapons::check_attack(character, order, enforcement)?;
            enforcement.apply(ammunition::check(campaign, character, &checked.grip.weapon))?;
            checked.cost += weapons::time_to_ready(campaign, character, &checked.grip);
        }
        Action::Equip => {
            checked.grip = weapons::check_equip(character, order, enforcement)?;
            checked.cost = weapons::draw_time(campaign, character);
        }
        Action::Reload => {
            checked.grip = weapons::check_reload(campaign, character, order.weapon)?;
            checked.cost = character.reload_time(&checked.grip.weapon);
        }
        Action::Stand => {
            enforcement.ensure(character.is(Condition::Prone), || is_not(Condition::Prone))?;
            enforcement
                .ensure(checked.budget != Budget::Delayed, || not_their_turn(campaign, who))?;
        }
        Action::Escape => {
            let is_caught = character.is(Condition::Held) || character.is(Condition::Snared);
            enforcement.ensure(is_caught, || is_not(Condition::Held))?;
        }
        Action::Delay => check_delay(campaign, who, order.delayed, enforcement)?,
        Action::Cast | Action::Skill => match &order.spell {
            Some(spell) if order.action == Action::Cast => {
                enforcement.apply(magic::check_spell(character, spell))?;
                enforcement.apply(magic::check_targets(character, spell, order))?;
                checked.cost = spell.facts(character).halves();
            }
            _ => checked.cost = order.halves.unwrap_or(1),
        },
        Action::Channel => {
            magic::check_channelling(campaign, character, enforcement)?;
        }
        Action::Heal => {
            healing::check(campaign, character, order.target.unwrap_or(who), enforcement)?;
        }
        Action::Flee => {
            enforcement.ensure(!character.is(Condition::Fleet), || Refusal::NothingToChange)?;
        }
        _ => {}
    }
    Ok(())
}

fn check_delay(
    campaign: &Campaign,
    who: Id<Character>,
    delayed: Option<Action>,
    enforcement: Enforcement,
) -> GameResult {
    campaign.fighter(who)?;
    let turn = campaign.turn_of(who).ok_or_else(|| not_their_turn(campaign, who))?;
    let Some(action) = delayed else { return Ok(()) };
    let is_half_action = action.cost() == 1 && action != Action::Delay;
    enforcement.ensure(is_half_action, || Refusal::CannotKeep { action })?;
    enforcement.ensure(!action.is_attack() || turn.attacked_at().is_none(), || Refusal::OneAttack)
}

/// Refuses an action that does not fit in `left` half actions, or is not the one that was delayed.
fn check_budget(campaign: &Campaign, checked: &CheckedOrder, left: i32) -> GameResult {
    let (action, cost) = (checked.order.action, checked.cost);
    if checked.budget == Budget::Delayed
        && let Some(named) = campaign.fighter(checked.who)?.delayed().and_then(|it| it.action)
    {
        ensure(named == action, || Refusal::KeptOther { action: named })?;
    }
    let may_carry_over = matches!(action, Action::Reload | Action::Cast | Action::Skill)
        && checked.budget == Budget::Turn
        && cost > FULL_TURN;
    if cost <= left || (may_carry_over && left > 0) {
        Ok(())
    } else if action.is_attack() && action.cost() <= left {
        Err(Refusal::NoRoomToReady { weapon: checked.grip.weapon.name(), cost, left })
    } else {
        Err(Refusal::NoRoom { action, cost, left })
    }
}
