//! What the map asks of an action: range, sight, and a way to get there.
//!
//! With no map, or off it, all of this is the GM's call.

use super::{Order, area};
use crate::{
    game::{Campaign, Character, Enforcement, GameResult, Id, Refusal, character::Grip, ensure},
    rules::{
        Action, Shape,
        action::FULL_TURN,
        catalogue::SpellFacts,
        grid::{Distance, Path, Square},
    },
};

const SHORTEST_CHARGE: Distance = Distance::metres(4);
pub const PUSH: Distance = Distance::metres(2);

/// Returns how far an action takes a character that has so many half actions to spend.
pub fn of_action(
    campaign: &Campaign,
    character: &Character,
    action: Action,
    halves: i32,
) -> Distance {
    let times = if action == Action::Move { halves.clamp(1, FULL_TURN) } else { action.pace() };
    Distance::metres(campaign.movement_of(character) * times)
}

impl Campaign {
    /// Lists the free squares that a character can move to with so many half actions.
    pub fn squares_in_move(&self, character: &Character, halves: i32) -> Vec<Square> {
        free_squares_within(self, character, of_action(self, character, Action::Move, halves))
    }
}

/// Lists the squares that a character cannot walk through: those of foes who are not helpless.
fn blocked_for(campaign: &Campaign, character: &Character) -> Vec<Square> {
    let side = campaign.side_of(character);
    let is_in_the_way = |other: &Character| campaign.side_of(other) != side && !other.is_helpless();
    campaign.solid_tokens().filter(|(other, _)| is_in_the_way(other)).map(|(_, at)| at).collect()
}

/// Finds a character's shortest way to a free square that passes the test.
pub fn path(
    campaign: &Campaign,
    character: &Character,
    is_goal: impl Fn(Square) -> bool,
) -> GameResult<Path> {
    let from = campaign.locate(character.id())?;
    let blocked = blocked_for(campaign, character);
    let is_free_goal = |at| is_goal(at) && campaign.ensure_room(character.id(), at).is_ok();
    let grid = campaign.board()?.grid();
    grid.path(from, is_free_goal, &blocked).ok_or(Refusal::NoRoute)
}

fn path_to_beside(campaign: &Campaign, character: &Character, to: Square) -> GameResult<Path> {
    path(campaign, character, |at| at != to && campaign.reaches(at, to))
}

pub fn free_squares_within(
    campaign: &Campaign,
    character: &Character,
    reach: Distance,
) -> Vec<Square> {
    ways_within(campaign, character, reach).into_iter().map(|(at, _)| at).collect()
}

/// Lists the free squares within a walk, each with the length of the way there.
pub fn ways_within(
    campaign: &Campaign,
    character: &Character,
    reach: Distance,
) -> Vec<(Square, Distance)> {
    let (Ok(board), Some(from)) = (campaign.board(), campaign.square_of(character.id())) else {
        return Vec::new();
    };
    let blocked = blocked_for(campaign, character);
    let mut ways = board.grid().within(from, reach, &blocked);
    let taken: Vec<_> = campaign.solid_tokens().map(|(_, at)| at).collect();
    ways.retain(|(at, _)| *at != from && !taken.contains(at));
    ways
}

/// Checks an order against the map, and returns the way that it moves the character, if it does.
pub fn check(
    campaign: &Campaign,
    character: &Character,
    order: &Order,
    grip: &Grip,
    halves_left: i32,
    enforcement: Enforcement,
) -> GameResult<Option<Path>> {
    if order.action.is_movement() {
        let reach = of_action(campaign, character, order.action, halves_left);
        return check_move(campaign, character, order, reach, enforcement);
    }
    if let Some(cast) = &order.spell {
        return check_spell(campaign, character.id(), &cast.facts(character), order, enforcement)
            .map(|()| None);
    }
    let range = grip.weapon.facts().range.filter(|_| order.action.is_attack());
    if range.is_some() && !grip.weapon.facts().point_blank {
        enforcement
            .ensure(campaign.engaged_with(character).next().is_none(), || Refusal::Engaged)?;
    }

    let Some(target) = order.target else { return Ok(None) };
    let (Some(from), Some(to)) = (campaign.square_of(character.id()), campaign.square_of(target))
    else {
        return Ok(None);
    };
    let who = campaign.character(target)?.name();
    let distance = from.distance(to);
    if order.action == Action::Charge {
        enforcement.ensure(distance >= SHORTEST_CHARGE, || Refusal::ChargeTooShort { distance })?;
        let path = path_to_beside(campaign, character, to)?;
        let reach = of_action(campaign, character, Action::Charge, FULL_TURN);
        enforcement
            .ensure(path.length <= reach, || too_far(campaign, character, path.length, reach))?;
        return Ok(Some(path));
    }
    if let Some(range) = range {
        let reach = Distance::metres(range.long);
        enforcement.ensure(distance <= reach, || Refusal::OutOfRangeShot { distance, reach })?;
        let is_in_sight = campaign.board()?.grid().sees(from, to);
        enforcement.ensure(is_in_sight, || Refusal::NoLineOfSight { who })?;
    } else if order.is_hostile() || order.action == Action::Heal {
        enforcement.ensure(campaign.reaches(from, to), || Refusal::OutOfReach { who, distance })?;
    }
    if let (Action::Manoeuvre, Some(at)) = (order.action, order.to) {
        campaign.ensure_room(target, at)?;
        let is_near =
            free_squares_within(campaign, campaign.character(target)?, PUSH).contains(&at);
        let distance = to.distance(at);
        enforcement.ensure(is_near, || Refusal::TooFarForAny { distance, reach: PUSH })?;
    }
    Ok(None)
}

/// Refuses a spell at a target or a square that is out of its caster's sight or range.
fn check_spell(
    campaign: &Campaign,
    caster: Id<Character>,
    spell: &SpellFacts,
    order: &Order,
    enforcement: Enforcement,
) -> GameResult {
    area::of_spell(campaign, caster, spell, order)?;
    let Some(from) = campaign.square_of(caster) else { return Ok(()) };
    let target = order
        .target
        .and_then(|it| Some((campaign.square_of(it)?, campaign.character(it).ok()?.name())));
    // A cone's square only gives its direction.
    let centre = order.to.filter(|_| spell.template.is_some_and(|shape| shape != Shape::Cone));
    for (at, who) in centre
        .map(|at| (at, at.to_string()))
        .into_iter()
        .chain(target)
        .filter(|(at, _)| *at != from)
    {
        let distance = from.distance(at);
        let reach = spell.range.map_or(distance, Distance::metres);
        enforcement.ensure(distance <= reach, || Refusal::OutOfRangeShot { distance, reach })?;
        let is_touched = !spell.touch || campaign.reaches(from, at);
        enforcement.ensure(is_touched, || Refusal::OutOfReach { who: who.clone(), distance })?;
        enforcement
            .ensure(campaign.board()?.grid().sees(from, at), || Refusal::NoLineOfSight { who })?;
    }
    Ok(())
}

/// Finds a move's way: to its square; or away from foes, for a disengage; or towards its target.
fn check_move(
    campaign: &Campaign,
    character: &Character,
    order: &Order,
    reach: Distance,
    enforcement: Enforcement,
) -> GameResult<Option<Path>> {
    let who = character.id();
    let is_fighting = campaign.is_fighting(who);
    if let Some(to) = order.to {
        ensure(campaign.locate(who)? != to, || Refusal::AlreadyThere)?;
        campaign.ensure_room(who, to)?;
        let path = path(campaign, character, |at| at == to)?;
        let is_in_reach = path.length <= reach || !is_fighting;
        enforcement.ensure(is_in_reach, || too_far(campaign, character, path.length, reach))?;
        return Ok(Some(path));
    }
    let Some(from) = campaign.square_of(who) else { return Ok(None) };
    let goal = if order.action == Action::Disengage {
        farthest_from_foes(campaign, character, reach)
    } else if let Some(to) = order.target.and_then(|target| campaign.square_of(target)) {
        ensure(!campaign.reaches(from, to), || Refusal::AlreadyThere)?;
        let whole_way = path_to_beside(campaign, character, to)?.squares;
        let in_reach = free_squares_within(campaign, character, reach);
        Some(whole_way.into_iter().rfind(|at| in_reach.contains(at)).ok_or(Refusal::NoRoute)?)
    } else {
        enforcement.ensure(!is_fighting, || Refusal::NeedsSquare)?;
        None
    };
    goal.map(|goal| path(campaign, character, |at| at == goal)).transpose()
}

fn farthest_from_foes(
    campaign: &Campaign,
    character: &Character,
    reach: Distance,
) -> Option<Square> {
    let foes = blocked_for(campaign, character);
    if foes.is_empty() {
        return None;
    }
    let to_nearest_foe = |at: &Square| foes.iter().map(|foe| foe.distance(*at)).min();
    free_squares_within(campaign, character, reach).into_iter().max_by_key(to_nearest_foe)
}

/// Makes the refusal for a way that is too long. It names an action that would get there.
fn too_far(
    campaign: &Campaign,
    character: &Character,
    distance: Distance,
    reach: Distance,
) -> Refusal {
    let gets_there =
        |action: &Action| distance <= of_action(campaign, character, *action, FULL_TURN);
    match [Action::Move, Action::Run].into_iter().find(gets_there) {
        Some(action) => Refusal::TooFar { distance, reach, action },
        None => Refusal::TooFarForAny { distance, reach },
    }
}
