//! A person at the table. This is the only record that knows who they are on Discord.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{Character, Id, shelf::Shelved};

pub const MOST_MEMBERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Member {
    pub id: Id<Member>,
    pub user: String,
    pub name: String,
    pub role: Role,
    /// The character that `as` defaults to, for a player with several.
    pub favourite: Option<Id<Character>>,
    pub timezone: Option<String>,
    pub quiet: Option<QuietHours>,
    pub away: Option<Away>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Gm,
    CoGm,
    Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct QuietHours {
    pub from: i8,
    pub to: i8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Away {
    #[cfg_attr(test, schemars(with = "String"))]
    pub until: Timestamp,
    /// Who plays their characters meanwhile.
    pub deputy: Option<Id<Member>>,
}

impl Shelved for Member {
    fn id(&self) -> Id<Self> {
        self.id
    }
}

impl Member {
    pub fn new(id: Id<Self>, user: &str, name: &str, role: Role) -> Self {
        Self {
            id,
            user: user.to_owned(),
            name: name.to_owned(),
            role,
            favourite: None,
            timezone: None,
            quiet: None,
            away: None,
        }
    }

    pub fn is_gm(&self) -> bool {
        self.role != Role::Player
    }

    pub fn zone(&self, campaign: &TimeZone) -> TimeZone {
        self.timezone
            .as_deref()
            .and_then(|name| TimeZone::get(name).ok())
            .unwrap_or_else(|| campaign.clone())
    }

    /// The first moment from `moment` on that is outside their quiet hours.
    pub fn awake_from(&self, moment: Timestamp, campaign: &TimeZone) -> Timestamp {
        let Some(QuietHours { from, to }) = self.quiet else { return moment };
        let local = moment.to_zoned_datetime(self.zone(campaign));
        let since = |hour: i8| (hour - from).rem_euclid(24);
        if since(local.hour()) >= since(to) {
            return moment;
        }
        let day = if local.hour() < to { Ok(local.date()) } else { local.date().tomorrow() };
        let waking =
            day.and_then(|day| day.at(to, 0, 0, 0).to_zoned_datetime(local.time_zone().clone()));
        waking.map_or(moment, |waking| waking.timestamp().max(moment))
    }
}

/// `moment` plus so many minutes, or the end of time.
pub fn later(moment: Timestamp, minutes: i64) -> Timestamp {
    moment
        .checked_add(SignedDuration::from_secs(minutes.saturating_mul(60)))
        .unwrap_or(Timestamp::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quiet_hours_run_past_midnight_in_the_members_own_zone() {
        let member = Member {
            timezone: Some("America/Mexico_City".into()),
            quiet: Some(QuietHours { from: 23, to: 8 }),
            ..Member::new(Id::new(1), "", "", Role::Player)
        };
        let awake =
            |moment: &str| member.awake_from(moment.parse().unwrap(), &TimeZone::UTC).to_string();
        assert_eq!(awake("2030-01-10T04:59:00Z"), "2030-01-10T04:59:00Z");
        assert_eq!(awake("2030-01-10T05:00:00Z"), "2030-01-10T14:00:00Z");
        assert_eq!(awake("2030-01-10T13:59:00Z"), "2030-01-10T14:00:00Z");
    }
}
