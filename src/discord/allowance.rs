//! How often something may happen: a burst at once, then a steady rate.

use std::{
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use lru::LruCache;
use serenity::model::id::UserId;

const BURST: u32 = 60;
/// Whoever is forgotten has been quiet the longest, and starts afresh.
const REMEMBERED: NonZeroUsize = NonZeroUsize::new(8192).expect("it is not zero");

#[derive(Clone, Copy)]
pub struct Allowance {
    burst: u32,
    every: Duration,
    /// When all that has been spent will have come back.
    whole_at: Instant,
}

impl Allowance {
    pub fn new(burst: u32, every: Duration, now: Instant) -> Self {
        Self { burst, every, whole_at: now }
    }

    pub fn has_some(&self, now: Instant) -> bool {
        self.whole_at <= now + self.every * (self.burst - 1)
    }

    pub fn spend(&mut self, now: Instant) {
        self.whole_at = self.whole_at.max(now) + self.every;
    }
}

/// Keystrokes are counted apart, so that typing a command never uses up sending it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Use {
    Acting,
    Typing,
}

/// Each user's allowance.
pub struct Throttle {
    every: Duration,
    users: LruCache<(UserId, Use), Allowance>,
}

impl Throttle {
    /// With 0 there is no limit.
    pub fn new(per_minute: u32) -> Self {
        let every = Duration::from_secs(60).checked_div(per_minute).unwrap_or_default();
        Self { every, users: LruCache::new(REMEMBERED) }
    }

    pub fn admits(&mut self, user: UserId, purpose: Use, now: Instant) -> bool {
        let fresh = || Allowance::new(BURST, self.every, now);
        let allowance = self.users.get_or_insert_mut((user, purpose), fresh);
        let admitted = self.every.is_zero() || allowance.has_some(now);
        if admitted {
            allowance.spend(now);
        }
        admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admitted(throttle: &mut Throttle, user: u64, purpose: Use, now: Instant) -> usize {
        (0..100).filter(|_| throttle.admits(UserId::new(user), purpose, now)).count()
    }

    #[test]
    fn a_burst_of_sixty_passes_and_then_the_rate_holds_for_that_user_alone() {
        let (throttle, now) = (&mut Throttle::new(300), Instant::now());
        assert_eq!(admitted(throttle, 1, Use::Acting, now), 60);
        assert_eq!(admitted(throttle, 1, Use::Typing, now), 60);
        assert_eq!(admitted(throttle, 2, Use::Acting, now), 60);
        assert_eq!(admitted(throttle, 1, Use::Acting, now + Duration::from_secs(2)), 10);
        assert_eq!(admitted(throttle, 1, Use::Acting, now + Duration::from_secs(9999)), 60);
        assert_eq!(admitted(&mut Throttle::new(0), 1, Use::Acting, now), 100);
    }

    #[test]
    fn a_crowd_takes_bounded_memory() {
        let (mut throttle, now) = (Throttle::new(300), Instant::now());
        assert!((1..20_000).all(|user| throttle.admits(UserId::new(user), Use::Acting, now)));
        assert_eq!(throttle.users.len(), REMEMBERED.get());
    }
}
