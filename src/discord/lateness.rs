//! How long an interaction took to arrive, on a host whose clock may be wrong.

use std::time::Duration;

use jiff::Timestamp;
use serenity::model::id::InteractionId;

const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
/// An interaction that is older than this on arrival may have expired.
pub const LATE: Duration = Duration::from_millis(1500);
/// After Discord accepts this many replies in a row that seemed late, the host's clock is taken
/// to be fast.
const ACCEPTED_IN_A_ROW: u8 = 3;

#[derive(Default)]
pub struct Lateness {
    /// How far this host's clock runs ahead of Discord's, as far as is known.
    ahead_ms: i64,
    accepted_late: u8,
}

impl Lateness {
    /// Estimates how long ago an interaction was sent, allowing for what is known of the host's
    /// clock.
    pub fn age_of(&mut self, id: InteractionId, now: Timestamp) -> Duration {
        let age = age_ms(id, now);
        // An age below the estimate would mean arriving before being sent, so the estimate was too
        // high.
        self.ahead_ms = self.ahead_ms.min(age);
        let age = Duration::from_millis((age - self.ahead_ms).unsigned_abs());
        if age <= LATE {
            self.accepted_late = 0;
        }
        age
    }

    /// Notes that Discord accepted a reply to an interaction that seemed late on arrival. If
    /// that goes on, the estimate of the clock is corrected.
    pub fn note_accepted_late(&mut self, id: InteractionId, arrived: Timestamp) {
        self.accepted_late += 1;
        if self.accepted_late == ACCEPTED_IN_A_ROW {
            *self = Self { ahead_ms: age_ms(id, arrived), accepted_late: 0 };
        }
    }
}

fn age_ms(id: InteractionId, now: Timestamp) -> i64 {
    now.as_millisecond() - DISCORD_EPOCH_MS - (id.get() >> 22).cast_signed()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SENT: InteractionId = InteractionId::new(1_000_000_000 << 22);

    fn after(ms: i64) -> Timestamp {
        Timestamp::from_millisecond(DISCORD_EPOCH_MS + 1_000_000_000 + ms).unwrap()
    }

    #[test]
    fn a_clock_that_is_fast_or_slow_is_allowed_for() {
        let mut lateness = Lateness::default();
        for _ in 0..ACCEPTED_IN_A_ROW {
            assert_eq!(lateness.age_of(SENT, after(60_000)).as_secs(), 60);
            lateness.note_accepted_late(SENT, after(60_000));
        }
        assert_eq!(lateness.age_of(SENT, after(62_000)).as_secs(), 2);
        assert_eq!(lateness.age_of(SENT, after(-60_000)).as_secs(), 0);
        assert_eq!(lateness.age_of(SENT, after(-58_000)).as_secs(), 2);
    }
}
