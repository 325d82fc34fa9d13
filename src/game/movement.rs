//! What the map asks of an action: reach, range, sight and a way to get there.

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    order::{Cleared, Order, Umpire},
    refusal::ensure,
};
use crate::rules::{
    Action, Condition, Shape,
    action::FULL,
    grid::{Distance, Route, Square},
};

const SHORTEST_CHARGE: Distance = Distance::metres(4);
const PUSH: Distance = Distance::metres(2);

impl Character {
    /// How far an action carries it, with so many half actions to spend.
    pub fn reach(&self, action: Action, halves: i32) -> Distance {
        Distance::metres(
            self.movement()
                * if action == Action::Move { halves.clamp(1, FULL) } else { action.pace() },
        )
    }
}

impl Table {
    /// Allies can be walked through, and foes cannot.
    pub fn barred_to(&self, character: &Character) -> Vec<Square> {
        let side = self.side_of(character);
        self.solid_tokens()
            .filter(|(other, _)| self.side_of(other) != side && !other.is_helpless())
            .map(|(_, at)| at)
            .collect()
    }

    fn route(&self, character: &Character, is_goal: impl Fn(Square) -> bool) -> Ruled<Route> {
        let (from, barred) = (self.whereabouts(character.id)?, self.barred_to(character));
        let is_free_goal = |at| is_goal(at) && self.ensure_room(character.id, at).is_ok();
        self.board()?
            .grid
            .route(from, is_free_goal, |at| barred.contains(&at))
            .ok_or(Refusal::NoRoute)
    }

    /// The free squares that it can walk to.
    pub fn within_reach(&self, character: &Character, reach: Distance) -> Vec<Square> {
        let (Ok(board), Some(from)) = (self.board(), self.square_of(character.id)) else {
            return Vec::new();
        };
        let barred = self.barred_to(character);
        let squares =
            board.grid.within(from, reach, |at| barred.contains(&at)).into_iter().map(|(at, _)| at);
        squares.filter(|&at| at != from && self.ensure_room(character.id, at).is_ok()).collect()
    }

    /// Without a map, or off it, all of this is the GM's call.
    pub(super) fn check_ground(
        &self,
        character: &Character,
        order: &Order,
        umpire: Umpire,
        left: i32,
        cleared: &mut Cleared,
    ) -> Ruled {
        if order.action.is_movement() {
            cleared.route = self.check_move(character, order, umpire, left)?;
            if order.action == Action::Move
                && cleared
                    .route
                    .as_ref()
                    .is_some_and(|route| route.length > character.reach(Action::Move, 1))
            {
                cleared.cost = FULL;
            }
            return Ok(());
        }
        if let Some(shape) = order.spell.as_ref().and_then(|incantation| incantation.spell.template)
        {
            self.spell_area(character.id, shape, order)?;
            if let (Some(from), Some(at)) = (self.square_of(character.id), order.to) {
                let is_in_sight = shape == Shape::Cone || self.board()?.grid.sees(from, at);
                umpire.insist(is_in_sight, || Refusal::NoLineOfSight { who: at.to_string() })?;
            }
        }
        let weapon = &cleared.grip.weapon;
        let range = weapon.facts().range.filter(|_| order.action.is_attack());
        if range.is_some() {
            umpire.insist(
                weapon.facts().point_blank || self.engaged_with(character).next().is_none(),
                || Refusal::Engaged,
            )?;
        }
        let (Some(from), Some(target)) = (self.square_of(character.id), order.target) else {
            return Ok(());
        };
        let (Some(to), who) = (self.square_of(target), self.character(target)?.name()) else {
            return Ok(());
        };
        let distance = from.distance(to);
        if order.action == Action::Charge {
            umpire.insist(distance >= SHORTEST_CHARGE, || Refusal::ChargeTooShort { distance })?;
            let route = self.route(character, |at| at != to && self.reaches(at, to))?;
            let reach = character.reach(Action::Charge, FULL);
            umpire.insist(route.length <= reach, || too_far(character, &route, reach))?;
            cleared.route = Some(route);
        } else if range.is_some() || order.spell.is_some() {
            let reach = range.map_or(distance, |range| Distance::metres(range.long));
            umpire.insist(distance <= reach, || Refusal::OutOfRangeShot { distance, reach })?;
            umpire.insist(self.board()?.grid.sees(from, to), || Refusal::NoLineOfSight { who })?;
        } else if order.is_hostile() || order.action == Action::Heal {
            umpire.insist(self.reaches(from, to), || Refusal::OutOfReach { who, distance })?;
        }
        if let (Action::Manoeuvre, Some(at)) = (order.action, order.to) {
            self.ensure_room(target, at)?;
            let is_near = self.within_reach(self.character(target)?, PUSH).contains(&at);
            umpire.insist(is_near, || Refusal::TooFarForAny {
                distance: to.distance(at),
                reach: PUSH,
            })?;
        }
        Ok(())
    }

    /// To a square; or as far as it gets towards a target; or, disengaging, away from all foes.
    fn check_move(
        &self,
        character: &Character,
        order: &Order,
        umpire: Umpire,
        left: i32,
    ) -> Ruled<Option<Route>> {
        let reach = character.reach(order.action, left);
        if let Some(to) = order.to {
            ensure(self.whereabouts(character.id)? != to, || Refusal::AlreadyThere)?;
            self.ensure_room(character.id, to)?;
            let route = self.route(character, |at| at == to)?;
            umpire.insist(route.length <= reach || !self.is_fighting(character.id), || {
                too_far(character, &route, reach)
            })?;
            return Ok(Some(route));
        }
        let Some(from) = self.square_of(character.id) else { return Ok(None) };
        let goal = if order.action == Action::Disengage {
            let foes = self.barred_to(character);
            let safety = |at: &Square| foes.iter().map(|foe| foe.distance(*at)).min();
            self.within_reach(character, reach)
                .into_iter()
                .filter(|_| !foes.is_empty())
                .max_by_key(safety)
        } else if let Some(to) = order.target.and_then(|target| self.square_of(target)) {
            ensure(!self.reaches(from, to), || Refusal::AlreadyThere)?;
            let whole = self.route(character, |at| at != to && self.reaches(at, to))?;
            let reachable = self.within_reach(character, reach);
            Some(
                whole
                    .squares
                    .into_iter()
                    .rfind(|at| reachable.contains(at))
                    .ok_or(Refusal::NoRoute)?,
            )
        } else {
            umpire.insist(!self.is_fighting(character.id), || Refusal::NeedsSquare)?;
            None
        };
        goal.map(|goal| self.route(character, |at| at == goal)).transpose()
    }
}

fn too_far(character: &Character, route: &Route, reach: Distance) -> Refusal {
    let distance = route.length;
    match [Action::Move, Action::Run]
        .into_iter()
        .find(|&action| distance <= character.reach(action, FULL))
    {
        Some(action) => Refusal::TooFar { distance, reach, action },
        None => Refusal::TooFarForAny { distance, reach },
    }
}

impl Play<'_> {
    /// False if the free attacks that it drew stopped it.
    pub(super) fn travel(
        &mut self,
        who: Id<Character>,
        route: Option<&Route>,
        is_careless: bool,
    ) -> Ruled<bool> {
        self.release_captives(who)?;
        self.edit(who)?.cover = None;
        let Some(route) = route else { return Ok(true) };
        let (mover, table) = (self.get(who)?, self.table.clone());
        let is_left_behind = |foe: &&Character| {
            table.square_of(foe.id).is_some_and(|at| !table.reaches(at, route.end()))
        };
        let can_strike = |foe: &&Character| {
            table.is_fighting(foe.id) && !table.is_surprised(foe.id) && foe.can_act()
        };
        if is_careless && table.is_fighting(who) && !mover.is_hidden() {
            for foe in table.engaged_with(&mover).filter(is_left_behind).filter(can_strike) {
                self.free_attack(foe.id, who)?;
                let mover = self.get(who)?;
                if !mover.is_alert() || mover.is(Condition::Prone) {
                    return Ok(false);
                }
            }
        }
        self.shift(who, route).map(|()| true)
    }

    fn shift(&mut self, who: Id<Character>, route: &Route) -> Ruled {
        let (from, to, is_seen) = (self.table.whereabouts(who)?, route.end(), !self.is_hidden(who));
        let board = self.table.board_mut()?;
        board.put(who, to);
        if is_seen {
            board.trail = route.squares.clone();
        }
        self.tell(who, What::Moved { from, to, distance: route.length });
        Ok(())
    }

    /// Straight back unless a square is named, and only as far as there is room.
    pub(super) fn push(
        &mut self,
        who: Id<Character>,
        foe: Id<Character>,
        to: Option<Square>,
        follow: bool,
    ) -> Ruled {
        let (Some(own), Some(from)) = (self.table.square_of(who), self.table.square_of(foe)) else {
            self.record(Some(who), Some(foe), What::Pushed);
            return Ok(());
        };
        let (pushed, pusher) = (self.get(foe)?, self.get(who)?);
        let back = |steps| {
            from.shifted(
                (from.column - own.column).signum() * steps,
                (from.row - own.row).signum() * steps,
            )
        };
        let room = self.table.within_reach(&pushed, PUSH);
        let Some(to) = to.into_iter().chain([back(2), back(1)]).find(|at| room.contains(at)) else {
            self.tell(foe, What::Cornered);
            return Ok(());
        };
        self.shift(foe, &self.table.route(&pushed, |at| at == to)?)?;
        match self.table.route(&pusher, |at| self.table.reaches(at, to)) {
            Ok(route) if follow && route.length <= PUSH && route.end() != own => {
                self.shift(who, &route)
            }
            _ => Ok(()),
        }
    }
}
