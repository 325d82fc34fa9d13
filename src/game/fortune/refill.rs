//! When Luck comes back.

use jiff::Timestamp;

use crate::{
    game::{Campaign, EventKind, Id, Play, Scene},
    rules::house::LuckRefill,
};

fn is_fighting_in(campaign: &Campaign, scene: Id<Scene>) -> bool {
    campaign.fights.get(scene.of_its()).is_some()
}

/// Returns when the next daily refill is due, or `None` while the house rules hold it back.
pub fn next_due(campaign: &Campaign) -> Option<Timestamp> {
    match campaign.rules().luck_refill {
        LuckRefill::Story => return None,
        LuckRefill::Peace if campaign.scene_ids().all(|it| is_fighting_in(campaign, it)) => {
            return None;
        }
        _ => {}
    }
    let hour = campaign.settings.luck_hour.clamp(0, 23);
    let local = campaign.counters.refilled_on.tomorrow().ok()?.at(hour, 0, 0, 0);
    Some(local.to_zoned_datetime(campaign.settings.zone()).ok()?.timestamp())
}

/// Does the daily refill, if it is due.
pub fn refill_if_due(play: &mut Play) {
    if next_due(&play.campaign).is_some_and(|due| due <= play.now) {
        let today = play.campaign.settings.luck_day(play.now);
        let counters = play.campaign.counters_mut();
        counters.refilled_on = today.max(counters.refilled_on.tomorrow().unwrap_or(today));
        hold_back_from_fights(&mut play.campaign);
        refill(play);
    }
}

/// Makes each scene that has a fight wait for its end, if the house rules refill Luck only in peace.
fn hold_back_from_fights(campaign: &mut Campaign) {
    if campaign.rules().luck_refill == LuckRefill::Peace {
        let Campaign { fights, counters, .. } = campaign.clone();
        for fight in fights.iter() {
            let clocks = campaign.counters_mut().clocks_mut(fight.scene());
            clocks.held_refills.get_or_insert(counters.refills);
        }
    }
}

/// Gives this scene the refill that its fight held back.
pub fn refill_after_fight(play: &mut Play) {
    announcing_gain(play, |campaign| campaign.clocks_mut().held_refills = None);
    refill_if_due(play);
}

/// Refills everybody's Luck.
pub fn refill(play: &mut Play) {
    announcing_gain(play, |campaign| campaign.counters_mut().refills += 1);
}

/// Makes a change, and says that Luck is back if a player character in this scene gains by it.
fn announcing_gain(play: &mut Play, change: impl FnOnce(&mut Campaign)) {
    let before = play.campaign.clone();
    change(&mut play.campaign);
    if before.party().any(|it| before.luck_of(it) < play.campaign.luck_of(it)) {
        play.announce(EventKind::LuckReturns);
    }
}

impl Play<'_> {
    /// Refills everybody's Luck now, as today's refill.
    ///
    /// This also brings back a refill that a wrong clock has put far in the future.
    pub fn refill_luck(&mut self) {
        let today = self.campaign.settings.luck_day(self.now);
        let counters = self.campaign.counters_mut();
        counters.refills += 1;
        counters.refilled_on = today;
        counters.all_clocks_mut().for_each(|clocks| clocks.held_refills = None);
        self.announce(EventKind::LuckReturns);
    }
}
