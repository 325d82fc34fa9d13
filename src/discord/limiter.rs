//! Keeps REST calls within Discord's rate limits.
//!
//! serenity has a limiter, but it can only call the real Discord, so no test could run it. It also
//! lets other calls go on after a global 429, and keeps a bucket for every interaction.

use std::{
    collections::HashMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use serenity::http::{Request, Route};

use super::{locked, throttle::RateLimit};

/// Together these allow 50 calls in any second, which is Discord's global limit.
const BURST: u32 = 10;
const BETWEEN_CALLS: Duration = Duration::from_millis(25);

/// The calls that share a limit. It has no `Debug`, since it may hold an interaction's token.
pub struct Bucket {
    key: String,
    /// Replies to interactions do not count towards the global limit, nor wait for it.
    is_global: bool,
}

impl Bucket {
    pub fn of(request: &Request<'_>) -> Self {
        let route = request.route_ref();
        let path = route.path();
        // A channel's messages share their limits.
        let path = match route {
            Route::ChannelMessage { .. } => path.trim_end_matches(|c: char| c.is_ascii_digit()),
            _ => &path,
        };
        Self {
            key: format!("{:?} {path}", request.method_ref()),
            is_global: !path.contains("/interactions/") && !path.contains("/webhooks/"),
        }
    }
}

pub struct Limiter(Mutex<Limits>);

struct Limits {
    /// When each spent bucket opens again.
    paused: HashMap<String, Instant>,
    all_paused: Instant,
    rate: RateLimit,
}

impl Default for Limiter {
    fn default() -> Self {
        let now = Instant::now();
        let rate = RateLimit::new(BURST, BETWEEN_CALLS, now);
        Self(Mutex::new(Limits { paused: HashMap::new(), all_paused: now, rate }))
    }
}

impl Limiter {
    /// Waits until a call may be made. Fails, with the wait that is left, if that is after `latest`.
    pub async fn admit(&self, bucket: &Bucket, latest: Instant) -> Result<(), Duration> {
        let mut has_turn = !bucket.is_global;
        loop {
            let now = Instant::now();
            let opens = {
                let mut limits = locked(&self.0);
                match limits.paused_until(bucket, now) {
                    Some(until) => {
                        has_turn = !bucket.is_global;
                        until
                    }
                    None if has_turn => return Ok(()),
                    None => {
                        has_turn = true;
                        limits.take_turn(now, latest)
                    }
                }
            };
            if opens > latest {
                return Err(opens - now);
            }
            if opens > now {
                tokio::time::sleep(opens - now).await;
            }
        }
    }

    /// Holds back a bucket's calls.
    pub fn pause(&self, bucket: Bucket, wait: Duration) {
        let now = Instant::now();
        let mut limits = locked(&self.0);
        limits.paused.retain(|_, until| *until > now);
        let until = limits.paused.entry(bucket.key).or_insert(now);
        *until = (*until).max(now + wait);
    }

    /// Holds back every call that counts towards the global limit.
    pub fn pause_all(&self, wait: Duration) {
        let mut limits = locked(&self.0);
        limits.all_paused = limits.all_paused.max(Instant::now() + wait);
    }
}

impl Limits {
    fn paused_until(&self, bucket: &Bucket, now: Instant) -> Option<Instant> {
        let own = self.paused.get(&bucket.key).copied();
        own.max(bucket.is_global.then_some(self.all_paused)).filter(|&until| until > now)
    }

    /// Returns the next free moment within the global limit, and takes it unless it is too late.
    fn take_turn(&mut self, now: Instant, latest: Instant) -> Instant {
        let turn = self.rate.next_use(now);
        if turn <= latest {
            self.rate.spend(now);
        }
        turn
    }
}

#[cfg(test)]
mod tests {
    use serenity::{
        http::LightMethod,
        model::id::{ApplicationId, ChannelId, MessageId},
    };

    use super::*;

    fn edit(channel: u64, message: u64) -> Bucket {
        let (channel_id, message_id) = (ChannelId::new(channel), MessageId::new(message));
        let route = Route::ChannelMessage { channel_id, message_id };
        Bucket::of(&Request::new(route, LightMethod::Patch))
    }

    fn follow_up(token: &str) -> Bucket {
        let route = Route::WebhookFollowupMessages { application_id: ApplicationId::new(1), token };
        Bucket::of(&Request::new(route, LightMethod::Post))
    }

    #[test]
    fn a_pause_holds_one_channel_or_interaction_and_a_global_one_all_but_replies() {
        let limiter = Limiter::default();
        let is_held = |bucket| locked(&limiter.0).paused_until(&bucket, Instant::now()).is_some();
        let held = || [edit(1, 8), edit(2, 7), follow_up("a"), follow_up("b")].map(is_held);
        let hour = Duration::from_secs(3600);
        limiter.pause(edit(1, 7), hour);
        limiter.pause(follow_up("a"), hour);
        assert_eq!(held(), [true, false, true, false]);
        limiter.pause_all(hour);
        assert_eq!(held(), [true, true, true, false]);
    }

    #[test]
    fn no_second_has_more_than_fifty_calls() {
        let limiter = Limiter::default();
        let (now, second) = (Instant::now(), Duration::from_secs(1));
        let turns: Vec<_> =
            (0..200).map(|_| locked(&limiter.0).take_turn(now, now + second * 60)).collect();
        assert!(turns.windows(51).all(|calls| calls[50] - calls[0] > second));
        assert!(turns[49] - now <= second);
    }
}
