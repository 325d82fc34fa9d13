//! The members of a campaign, and their roles. No other record says who anybody is on Discord.

use jiff::{Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, GameResult, Id, Play, Refusal, ensure,
        shelf::Shelved,
    },
    rules::Dice,
    text_input,
};

const LONGEST_NAME: usize = 40;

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
    /// The place in the log of the newest entry when they last opened their panel.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_look: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Gm,
    CoGm,
    Player,
    /// Somebody who has used the bot here, but has no seat at the table.
    Bystander,
    /// The GM has put them out.
    Barred,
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
    pub(in crate::game) fn new(id: Id<Self>, user: &str, name: &str, role: Role) -> Self {
        Self {
            id,
            user: user.to_owned(),
            name: name.to_owned(),
            role,
            favourite: None,
            timezone: None,
            quiet: None,
            away: None,
            last_look: None,
        }
    }

    /// Whether they are the GM or a co-GM.
    pub fn is_gm(&self) -> bool {
        matches!(self.role, Role::Gm | Role::CoGm)
    }

    /// Returns their own time zone, or else the campaign's.
    pub fn zone(&self, campaign: &TimeZone) -> TimeZone {
        self.timezone
            .as_deref()
            .and_then(|name| TimeZone::get(name).ok())
            .unwrap_or_else(|| campaign.clone())
    }

    /// Returns the first moment, from `moment` on, that is outside their quiet hours.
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

impl Campaign {
    /// Returns the head GM.
    pub fn gm(&self) -> Option<Id<Member>> {
        self.members.iter().find(|member| member.role == Role::Gm).map(|member| member.id)
    }

    pub fn is_away(&self, member: Id<Member>) -> bool {
        self.members.get(member).is_some_and(|member| member.away.is_some())
    }
}

/// Makes a member the head GM, and gives the one before another role.
pub(super) fn set_head_gm(campaign: &mut Campaign, gm: Id<Member>, old_gm_becomes: Role) {
    for id in campaign.members.ids(|member| member.role == Role::Gm || member.id == gm) {
        if let Some(member) = campaign.members.get_mut(id) {
            member.role = if id == gm { Role::Gm } else { old_gm_becomes };
        }
    }
}

impl<'a> Play<'a> {
    /// Starts an action by a user, who is a bystander if new.
    pub fn by_user(
        campaign: &Campaign,
        user: &str,
        name: &str,
        now: Timestamp,
        dice: &'a mut dyn Dice,
    ) -> (Self, Id<Member>) {
        let mut play = Self::new(campaign, now, dice);
        let member = play.join(user, name);
        play.by = Some(member);
        play.in_person = true;
        (play, member)
    }

    /// Finds the member that a user is and updates their name, or adds them as a bystander.
    pub fn join(&mut self, user: &str, name: &str) -> Id<Member> {
        let campaign = &mut self.campaign;
        let name: String = text_input::tidy(name).chars().take(LONGEST_NAME).collect();
        let member = match campaign.member(user) {
            Some(member) if member.name == name => return member.id,
            Some(member) => Member { name, ..member.clone() },
            None => Member::new(campaign.new_id(), user, &name, Role::Bystander),
        };
        let id = member.id;
        campaign.members.put(member);
        id
    }

    /// Waives the rules for this action. Refused unless a GM is acting.
    pub fn force(&mut self) -> GameResult {
        ensure(self.is_by_gm(), || Refusal::GmOnly)?;
        self.enforcement = Enforcement::Forced;
        Ok(())
    }

    pub(in crate::game) fn is_by_gm(&self) -> bool {
        self.by.and_then(|by| self.campaign.members.get(by)).is_some_and(Member::is_gm)
    }

    pub(in crate::game) fn member_mut(&mut self, member: Id<Member>) -> GameResult<&mut Member> {
        self.campaign.members.get_mut(member).ok_or(Refusal::NotAMember)
    }

    /// Makes a member the head GM. The one before becomes a player.
    pub fn hand_over(&mut self, member: Id<Member>) -> GameResult {
        ensure(self.campaign.gm() != Some(member), || Refusal::NothingToChange)?;
        set_head_gm(&mut self.campaign, member, Role::Player);
        self.announce_to_all(EventKind::GmNamed { member });
        self.pings.push(member);
        Ok(())
    }

    /// Makes a player a co-GM. Refused for somebody who is a GM already.
    pub fn add_co_gm(&mut self, member: Id<Member>) -> GameResult {
        let role = &mut self.member_mut(member)?.role;
        ensure(*role == Role::Player, || Refusal::NothingToChange)?;
        *role = Role::CoGm;
        self.announce_to_all(EventKind::CoGmNamed { member });
        Ok(())
    }

    /// Makes a co-GM a player again. Refused for anybody else.
    pub fn remove_co_gm(&mut self, member: Id<Member>) -> GameResult {
        let role = &mut self.member_mut(member)?.role;
        ensure(*role == Role::CoGm, || Refusal::NotACoGm)?;
        *role = Role::Player;
        self.announce_to_all(EventKind::CoGmRemoved { member });
        Ok(())
    }

    /// Notes that a member has seen all that has happened. It is no action, and is not logged.
    pub fn note_look(&mut self, member: Id<Member>) -> GameResult {
        self.member_mut(member)?.last_look = Some(self.campaign.counters.action_count());
        Ok(())
    }

    /// Sets a member's time zone and quiet hours. It is no action, and is not logged.
    pub fn set_hours(
        &mut self,
        member: Id<Member>,
        timezone: Option<String>,
        quiet: Option<QuietHours>,
    ) -> GameResult {
        let member = self.member_mut(member)?;
        member.timezone = timezone;
        member.quiet = quiet;
        Ok(())
    }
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
