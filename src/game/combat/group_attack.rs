//! One order of the GM's for a whole group of NPCs.

use super::{Order, Plan, dry_run::first_legal, perform::perform};
use crate::{
    game::{Campaign, Character, EventKind, Fighter, GameResult, Id, Play, Refusal, ensure},
    rules::Action,
};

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
}

impl Play<'_> {
    /// Shares targets out among a group. In a fight each attacks when its turn comes, else at once.
    ///
    /// With no `targets`, they go for all their foes. Those who cannot attack are named to the GM.
    /// Refused if none can.
    pub fn group_attack(
        &mut self,
        group: &[Id<Character>],
        targets: Option<Vec<Id<Character>>>,
        attack: &Order,
        turns: i32,
        narration: Option<&str>,
    ) -> GameResult {
        let leader = self.character(*group.first().ok_or(Refusal::NobodyNamed)?)?;
        let is_one_named = targets.as_ref().is_some_and(|named| named.len() == 1);
        let mut targets = targets.unwrap_or_else(|| self.campaign.able_foes(&leader));
        ensure(!targets.is_empty(), || Refusal::NoFoes)?;
        let spares_fallen = !is_one_named && targets.iter().any(|&it| self.campaign.can_fight(it));
        let must_wait =
            |&who| self.campaign.is_fighting(who) && self.campaign.turn_of(who).is_none();
        let all_wait = group.iter().all(must_wait);
        let has_hidden = group.iter().any(|&who| self.campaign.is_hidden(who));
        // The words come first, so that the attacks' own secrecy does not become theirs.
        self.secretly_if(has_hidden && all_wait, |play| play.narrate(narration));
        self.secretly_if(all_wait, |play| {
            play.announce(EventKind::GroupAttacks { count: group.len() });
        });

        let mut refused = Vec::new();
        for &who in group {
            targets.retain(|&it| !spares_fallen || self.campaign.can_fight(it));
            if targets.is_empty() {
                break;
            }
            let choices = ways_to_attack(&self.campaign, &*self.character(who)?, attack, &targets);
            targets.rotate_left(1);
            let done = if self.campaign.is_fighting(who) {
                self.set_plan(Plan { turns, spares_fallen, ..Plan::new(who, choices) })
            } else {
                first_legal(&self.campaign, who, &choices)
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
