//! Rate limits: a burst at once, then a steady rate.

use std::{
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use lru::LruCache;
use serenity::model::id::UserId;

const BURST: u32 = 60;
/// How many limits are kept. The one unused for longest is dropped, and starts afresh.
const REMEMBERED: NonZeroUsize = NonZeroUsize::new(8192).expect("it is not zero");

/// Allows `burst` uses at once, and one more after each `every`.
#[derive(Clone, Copy)]
pub struct RateLimit {
    burst: u32,
    every: Duration,
    /// When the whole burst will be allowed again.
    full_at: Instant,
}

impl RateLimit {
    pub fn new(burst: u32, every: Duration, now: Instant) -> Self {
        Self { burst, every, full_at: now }
    }

    pub fn allows(&self, now: Instant) -> bool {
        self.next_use(now) <= now
    }

    /// Returns when a use is next allowed, which may be `now`.
    pub fn next_use(&self, now: Instant) -> Instant {
        now + self.full_at.saturating_duration_since(now + self.every * (self.burst - 1))
    }

    pub fn spend(&mut self, now: Instant) {
        self.full_at = self.full_at.max(now) + self.every;
    }
}

/// What a user is doing. Keystrokes are counted apart, so that typing a command never uses up the
/// limit for sending it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Activity {
    Acting,
    Typing,
}

/// Each user's rate limit.
pub struct Throttle {
    every: Duration,
    users: LruCache<(UserId, Activity), RateLimit>,
}

impl Throttle {
    /// Allows each user `per_minute` interactions after a burst. With 0 there is no limit.
    pub fn new(per_minute: u32) -> Self {
        let every = Duration::from_secs(60).checked_div(per_minute).unwrap_or_default();
        Self { every, users: LruCache::new(REMEMBERED) }
    }

    /// Counts an interaction, or returns false if the user is over the limit.
    pub fn admits(&mut self, user: UserId, activity: Activity, now: Instant) -> bool {
        let fresh = || RateLimit::new(BURST, self.every, now);
        let limit = self.users.get_or_insert_mut((user, activity), fresh);
        let admitted = self.every.is_zero() || limit.allows(now);
        if admitted {
            limit.spend(now);
        }
        admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admitted(throttle: &mut Throttle, user: u64, activity: Activity, now: Instant) -> usize {
        (0..100).filter(|_| throttle.admits(UserId::new(user), activity, now)).count()
    }

    #[test]
    fn a_burst_of_sixty_passes_and_then_the_rate_holds_for_that_user_alone() {
        let throttle = &mut Throttle::new(300);
        let now = Instant::now();
        assert_eq!(admitted(throttle, 1, Activity::Acting, now), 60);
        assert_eq!(admitted(throttle, 1, Activity::Typing, now), 60);
        assert_eq!(admitted(throttle, 2, Activity::Acting, now), 60);
        assert_eq!(admitted(throttle, 1, Activity::Acting, now + Duration::from_secs(2)), 10);
        assert_eq!(admitted(throttle, 1, Activity::Acting, now + Duration::from_secs(9999)), 60);
        assert_eq!(admitted(&mut Throttle::new(0), 1, Activity::Acting, now), 100);
    }

    #[test]
    fn memory_stays_bounded_however_many_users_there_are() {
        let mut throttle = Throttle::new(300);
        let now = Instant::now();
        assert!((1..20_000).all(|user| throttle.admits(UserId::new(user), Activity::Acting, now)));
        assert_eq!(throttle.users.len(), REMEMBERED.get());
    }
}
