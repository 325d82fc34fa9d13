//! The choices that the bot makes for a fighter: whom to attack, and what to do for somebody absent.

use super::{Order, Plan, perform::perform, plan, turns};
use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, Fighter, GameResult, Id, Play, Refusal,
        WeaponChoice, ensure,
    },
    rules::Action,
};

/// The target and weapon that a turn's buttons are drawn for. Only the buttons' ids hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub target: Option<Id<Character>>,
    pub weapon: WeaponChoice,
}

impl Campaign {
    /// Lists those in the fight that a fighter can target: foes first, and the nearest of them first.
    pub fn targets_for(&self, fighter: &Fighter) -> Vec<&Character> {
        let others = self.fighters().filter(|other| other.id() != fighter.id());
        let mut targets: Vec<_> = others
            .filter_map(|other| self.characters.get(other.id()))
            .filter(|other| !other.is_hidden() && other.is_in_play())
            .collect();
        targets.sort_by_cached_key(|other| {
            let is_ally = self.side_of(other) == fighter.side();
            (is_ally, other.is_helpless(), self.distance(fighter.id(), other.id()))
        });
        targets
    }

    /// Returns a fighter's last target and weapon if they still serve, or else the obvious ones.
    pub fn usual_focus(&self, fighter: &Fighter) -> Focus {
        let targets = self.targets_for(fighter);
        let last = targets.iter().find(|target| Some(target.id()) == fighter.last_target());
        let nearest_foe = targets.first().filter(|target| self.side_of(target) != fighter.side());
        let can_use_last_weapon =
            self.character(fighter.id()).is_ok_and(|it| it.grip(fighter.last_weapon()).is_ok());
        Focus {
            target: last.or(nearest_foe).map(|target| target.id()),
            weapon: if can_use_last_weapon { fighter.last_weapon() } else { WeaponChoice::InHand },
        }
    }
}

fn perform_if_legal(play: &mut Play, who: Id<Character>, action: Action) -> GameResult {
    let order = Order::to(action);
    if play.campaign.check_order(who, &order, Enforcement::Strict).is_ok() {
        perform(play, who, &order)?;
    }
    Ok(())
}

/// Plays an absent player's turn: gets up, and takes the safest stance that fits.
pub fn play_safe(play: &mut Play, who: Id<Character>) -> GameResult {
    play.tell(who, EventKind::PlaysSafe);
    for action in [Action::Stand, Action::Defensive, Action::Guard] {
        perform_if_legal(play, who, action)?;
    }
    play.campaign.renew_turn(who)?.begin();
    turns::close(play, who)
}

/// Spends a half action that was forgotten after an attack on the guard stance.
pub fn lapse(play: &mut Play, who: Id<Character>) -> GameResult {
    play.tell(who, EventKind::Lapsed);
    perform_if_legal(play, who, Action::Guard)?;
    play.campaign.renew_turn(who)?.forfeit();
    Ok(())
}

/// Lists the turns that an NPC tries, best first: attack; on a map, else charge, close in, or approach.
fn ways_to_attack(
    campaign: &Campaign,
    npc: &Character,
    attack: &Order,
    targets: &[Id<Character>],
) -> Vec<Vec<Order>> {
    let each_target = |steps: &[Order]| -> Vec<Vec<Order>> {
        let against = |&target| steps.iter().map(|it| it.clone().against(Some(target))).collect();
        targets.iter().map(against).collect()
    };
    let mut ways = each_target(std::slice::from_ref(attack));
    if attack.action == Action::Standard && campaign.square_of(npc.id()).is_some() {
        if npc.grip(attack.weapon).is_ok_and(|grip| !grip.weapon.is_missile()) {
            ways.extend(each_target(&[Order { action: Action::Charge, ..attack.clone() }]));
        }
        ways.extend(each_target(&[Order::to(Action::Move), attack.clone()]));
        ways.extend(each_target(&[Order::to(Action::Move)]));
    }
    ways
}

impl Campaign {
    /// Picks those of a group of NPCs who take part in an attack, in the order that they act.
    ///
    /// If any is in the fight, the others stay out. Refused for a player character.
    pub fn attackers_among(&self, mut group: Vec<Id<Character>>) -> GameResult<Vec<Id<Character>>> {
        if group.iter().any(|&who| self.is_fighting(who)) {
            group = self.fighters().map(Fighter::id).filter(|who| group.contains(who)).collect();
        }
        for &who in &group {
            let character = self.character(who)?;
            ensure(character.is_npc(), || Refusal::NotAnNpc { who: character.name() })?;
        }
        Ok(group)
    }

    /// Lists a fighter's targets that are on another side.
    pub fn foes_of(&self, fighter: &Fighter) -> Vec<Id<Character>> {
        let targets = self.targets_for(fighter).into_iter();
        targets.filter(|it| self.side_of(it) != fighter.side()).map(Character::id).collect()
    }
}

impl Play<'_> {
    /// Shares targets out among a group. In a fight each attacks when its turn comes, else at once.
    ///
    /// Those who cannot are named to the GM. Refused if none can.
    pub fn group_attack(
        &mut self,
        group: &[Id<Character>],
        targets: &[Id<Character>],
        attack: &Order,
        turns: i32,
        narration: Option<&str>,
    ) -> GameResult {
        ensure(!group.is_empty() && !targets.is_empty(), || Refusal::NobodyNamed)?;
        let must_wait =
            |&who| self.campaign.is_fighting(who) && self.campaign.turn_of(who).is_none();
        let all_wait = group.iter().all(must_wait);
        let has_hidden = group.iter().any(|&who| self.campaign.is_hidden(who));
        // The words come first, so that the attacks' own secrecy does not become theirs.
        self.secretly_if(has_hidden && all_wait, |play| play.narrate(narration));
        self.secretly_if(all_wait, |play| {
            play.announce(EventKind::GroupAttacks { count: group.len() });
        });
        let mut targets = targets.to_vec();
        let mut refused = Vec::new();
        for &who in group {
            let choices = ways_to_attack(&self.campaign, &*self.character(who)?, attack, &targets);
            targets.rotate_left(1);
            let done = if self.campaign.is_fighting(who) {
                self.set_plan(Plan { who, choices, words: None, turns, suspended: false })
            } else {
                plan::first_legal(self, who, &choices)
                    .and_then(|steps| steps.iter().try_for_each(|order| perform(self, who, order)))
            };
            if let Err(why) = done {
                refused.push((who, why));
            }
        }
        if refused.len() == group.len() {
            return Err(refused.swap_remove(0).1);
        }
        for (who, why) in refused {
            self.tell(who, EventKind::Skipped { why });
        }
        Ok(())
    }
}
