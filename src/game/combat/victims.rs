//! Who takes each later blow of a swift attack.

use super::Order;
use crate::game::{Campaign, Character, Enforcement, Id, character::Grip};

pub struct Victims<'a> {
    order: &'a Order,
    /// Those who were named, ending with the one who took the last blow.
    queue: Vec<Id<Character>>,
    /// Those who were down when they were named, and so are meant to be struck while down.
    down_already: Vec<Id<Character>>,
}

impl<'a> Victims<'a> {
    /// Starts from after the first blow, which is the order's `target`'s.
    pub fn of(campaign: &Campaign, order: &'a Order) -> Self {
        let queue = order.other_targets.iter().copied().chain(order.target).collect();
        let is_down = |&who: &_| campaign.character(who).is_ok_and(|it| !it.can_fight());
        Self { order, queue, down_already: order.targets().filter(is_down).collect() }
    }

    /// Picks the next of those named who has not fallen; or else, in a fight, the nearest foe in reach.
    pub fn next_victim(
        &mut self,
        campaign: &Campaign,
        attacker: &Character,
        grip: &Grip,
    ) -> Option<Id<Character>> {
        let is_meant = |victim: &Character| {
            victim.can_fight()
                || self.down_already.contains(&victim.id()) && !victim.is_dead_or_dying()
        };
        if let Some(place) =
            self.queue.iter().position(|&it| campaign.character(it).is_ok_and(is_meant))
        {
            self.queue.rotate_left(place + 1);
            return self.queue.last().copied();
        }
        let foes = campaign.able_foes_of(campaign.fighter(attacker.id()).ok()?);
        foes.into_iter().find(|&foe| {
            campaign.check_blow(attacker, self.order, grip, foe, Enforcement::Strict).is_ok()
        })
    }
}
