//! When Luck comes back.

use jiff::Timestamp;

use crate::{
    game::{Campaign, EventKind, Play},
    rules::house::LuckRefill,
};

/// Returns when the next daily refill is due, or `None` while the house rules hold it back.
pub fn next_due(campaign: &Campaign) -> Option<Timestamp> {
    match campaign.rules().luck_refill {
        LuckRefill::Story => return None,
        LuckRefill::Peace if campaign.fight().is_some() => return None,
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
        refill(play);
    }
}

/// Refills everybody's Luck. It is announced only if a player character gains by it.
pub fn refill(play: &mut Play) {
    if play.campaign.party().any(|it| play.campaign.luck_of(it) < it.most_luck()) {
        play.announce(EventKind::LuckReturns);
    }
    play.campaign.counters_mut().refills += 1;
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
        self.announce(EventKind::LuckReturns);
    }
}
