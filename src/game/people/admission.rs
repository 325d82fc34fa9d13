//! Who has a seat at the table: letting newcomers in, and putting people out.

use super::{Member, Role};
use crate::{
    game::{
        Campaign, Category, EventKind, GameResult, Id, Import, Play, PrivateQuestion, Prompt,
        Question, Refusal, SheetError, ensure, within_limit,
    },
    rules::Sheet,
};

pub const MOST_SEATS: usize = 200;
/// Those who are barred count too.
pub const MOST_BYSTANDERS: usize = 1000;
const MOST_APPLICANTS: usize = 25;

impl Member {
    /// Whether they are a GM or a player.
    pub fn has_seat(&self) -> bool {
        self.is_gm() || self.role == Role::Player
    }
}

impl Campaign {
    /// Refuses a user who is barred.
    pub fn ensure_not_barred(&self, user: &str) -> GameResult {
        ensure(self.member(user).is_none_or(|it| it.role != Role::Barred), || Refusal::KeptOut)
    }

    /// Whether a user has no seat, and must wait for the GM to give them one.
    pub fn needs_approval(&self, user: &str) -> bool {
        self.settings.approval && !self.member(user).is_some_and(Member::has_seat)
    }

    /// Refuses a user who is barred, or who has yet to be let in.
    pub fn ensure_admitted(&self, user: &str) -> GameResult {
        self.ensure_not_barred(user)?;
        ensure(!self.needs_approval(user), || Refusal::NotAdmitted)
    }

    /// Refuses to keep one more bystander than the limit. It never stands in a player's way.
    pub fn check_bystanders(&self) -> GameResult {
        let count = self.members.iter().filter(|member| !member.has_seat()).count();
        within_limit(Category::Bystander, count, MOST_BYSTANDERS)
    }

    /// Lists the newcomers who wait to be let in, each with their prompt and their sheets.
    pub fn applicants(&self) -> impl Iterator<Item = (Id<Member>, Id<Prompt>, &[Sheet])> {
        self.prompts.iter().filter_map(|prompt| match &prompt.question {
            Question::Private(member, PrivateQuestion::Admission { sheets }) => {
                Some((*member, prompt.id, sheets.as_slice()))
            }
            _ => None,
        })
    }
}

impl Play<'_> {
    /// Gives a member a seat, unless they have one.
    ///
    /// Refused if they are barred or the table is full, and if they need approval and no GM is acting.
    pub fn seat(&mut self, member: Id<Member>) -> GameResult {
        let campaign = &self.campaign;
        let person = campaign.members.get(member).ok_or(Refusal::NotAMember)?;
        if person.has_seat() {
            return Ok(());
        }
        let name = || person.name.clone();
        ensure(person.role != Role::Barred, || Refusal::MemberKeptOut { member: name() })?;
        let is_approved = !campaign.settings.approval || self.is_by_gm();
        ensure(is_approved, || Refusal::MemberNotAdmitted { member: name() })?;
        give_seat(self, member)
    }

    /// Keeps a newcomer's sheets, in place of any others, and asks the GM to let them in.
    pub fn ask_to_join(&mut self, member: Id<Member>, sheets: Vec<Sheet>) -> GameResult {
        let is_new = self.campaign.applicants().all(|(other, ..)| other != member);
        self.ask_in_private(member, PrivateQuestion::Admission { sheets });
        within_limit(Category::Bystander, self.campaign.applicants().count(), MOST_APPLICANTS)?;
        self.announce_to_all(EventKind::AsksToJoin { member });
        self.pings.extend(self.campaign.gm().filter(|_| is_new));
        Ok(())
    }

    /// Lets somebody in, even if they were barred, and saves the sheets that they came with.
    pub fn admit(&mut self, member: Id<Member>) -> Result<(), SheetError> {
        let sheets = take_application(self, member);
        let has_seat = self.member_mut(member)?.has_seat();
        ensure(!has_seat || sheets.is_some(), || Refusal::NothingToChange)?;
        if !has_seat {
            give_seat(self, member)?;
        }
        self.announce_to_all(EventKind::Admitted { member });
        self.pings.push(member);
        // They are still the newcomer's import, and so replace nobody else's sheet.
        let gm = self.by.replace(member);
        let import = Import { name: None, player: Some(member), npc: false };
        self.import_sheets(&import, sheets.unwrap_or_default())?;
        self.by = gm;
        Ok(())
    }

    /// Drops a newcomer's sheets. They may ask again.
    pub fn turn_away(&mut self, member: Id<Member>) -> GameResult {
        take_application(self, member).ok_or(Refusal::Stale)?;
        self.announce_to_all(EventKind::TurnedAway { member });
        self.pings.push(member);
        Ok(())
    }

    /// Refuses to put out the head GM, a co-GM unless the head GM asks, or somebody who is out.
    pub fn check_bar(&self, member: Id<Member>) -> GameResult {
        match self.campaign.members.get(member).ok_or(Refusal::NotAMember)?.role {
            Role::Gm => Err(Refusal::GmCannotLeave),
            Role::CoGm => ensure(self.by == self.campaign.gm(), || Refusal::HeadGmOnly),
            Role::Barred => Err(Refusal::NothingToChange),
            Role::Player | Role::Bystander => Ok(()),
        }
    }

    /// Puts somebody out until they are admitted again. Meanwhile the GM plays their characters.
    pub fn bar(&mut self, member: Id<Member>) -> GameResult {
        self.check_bar(member)?;
        let person = self.member_mut(member)?;
        person.role = Role::Barred;
        person.away = None;
        self.campaign.prompts.discard(|prompt| prompt.is_private_to(member));
        self.announce_to_all(EventKind::Barred { member });
        Ok(())
    }
}

fn give_seat(play: &mut Play, member: Id<Member>) -> GameResult {
    let taken = play.campaign.members.iter().filter(|member| member.has_seat()).count();
    within_limit(Category::Member, taken + 1, MOST_SEATS)?;
    play.member_mut(member)?.role = Role::Player;
    Ok(())
}

fn take_application(play: &mut Play, member: Id<Member>) -> Option<Vec<Sheet>> {
    let (_, prompt, sheets) = play.campaign.applicants().find(|(other, ..)| *other == member)?;
    let sheets = sheets.to_vec();
    play.campaign.prompts.take(prompt);
    Some(sheets)
}
