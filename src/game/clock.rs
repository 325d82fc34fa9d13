//! All that happens by the real clock. Each timer is worked out from what is stored, so none can be lost.

use jiff::{Timestamp, civil::Date};

use super::{
    Character, Id, Member, Play, Ruled, Settings, Table, What,
    campaign::{Nudge, Pause},
    member::later,
    wait::{Awaited, Wait},
};
use crate::rules::house::LuckRefill;

const LONGEST_NOTICE_MINUTES: i64 = 6 * 60;
/// A deadline that quiet hours put off leaves this long to answer after them.
const MORNING_GRACE_MINUTES: i64 = 2 * 60;

/// When several are due, the first of these is done first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Chore {
    Refill,
    Return(Id<Member>),
    Lapse(Id<Character>),
    Default(Wait),
    Warn(Wait),
    Remind(Wait),
}

/// A reminder, or with a deadline a warning. It is no action, and takes no number.
#[derive(Clone, Copy, Debug)]
pub struct Notice {
    pub wait: Wait,
    pub deadline: Option<Timestamp>,
}

impl Settings {
    /// The day that `moment` counts as for Luck, which changes at the campaign's hour.
    pub fn luck_day(&self, moment: Timestamp) -> Date {
        let local = moment.to_zoned_datetime(self.zone());
        if local.hour() < self.luck_hour {
            local.date().yesterday().unwrap_or(local.date())
        } else {
            local.date()
        }
    }

    /// How long before a deadline its warning comes, in minutes.
    fn notice(&self) -> i64 {
        (self.deadline_hours * 60 / 4).min(LONGEST_NOTICE_MINUTES)
    }
}

impl Table {
    /// When a timer next has something to do.
    pub fn next_due(&self) -> Option<Timestamp> {
        self.chores().into_iter().map(|(due, _)| due).min()
    }

    fn next_refill(&self) -> Option<Timestamp> {
        match self.rules().luck_refill {
            LuckRefill::Story => return None,
            LuckRefill::Peace if self.fight().is_some() => return None,
            _ => {}
        }
        let dawn = self.progress.refilled_on.tomorrow().ok()?.at(
            self.settings.luck_hour.clamp(0, 23),
            0,
            0,
            0,
        );
        Some(dawn.to_zoned_datetime(self.settings.zone()).ok()?.timestamp())
    }

    fn chores(&self) -> Vec<(Timestamp, Chore)> {
        let mut chores: Vec<_> =
            self.next_refill().map(|due| (due, Chore::Refill)).into_iter().collect();
        chores.extend(
            self.members
                .iter()
                .filter_map(|member| Some((member.away.as_ref()?.until, Chore::Return(member.id)))),
        );
        if self.progress.pause != Pause::Running {
            return chores;
        }
        for (fighter, turn) in self.fight().into_iter().flat_map(|fight| fight.up()) {
            let is_player = self.characters.get(fighter.id).is_some_and(|character| !character.npc);
            if let Some(attacked) = turn
                .attacked
                .filter(|_| is_player && turn.halves > 0 && self.settings.lapse_minutes > 0)
            {
                let from = attacked.max(turn.since).max(self.progress.clocks_from);
                chores.push((later(from, self.settings.lapse_minutes), Chore::Lapse(fighter.id)));
            }
        }
        for wait in self.waits() {
            self.add_chores_of(wait, &mut chores);
        }
        chores
    }

    fn nudge(&self, wait: Wait) -> Option<&Nudge> {
        self.progress
            .nudges
            .iter()
            .find(|nudge| (nudge.wait, nudge.member) == (wait.id, wait.member))
    }

    /// A deadline never falls before its warning has had its time, nor in its player's quiet hours.
    fn add_chores_of(&self, wait: Wait, chores: &mut Vec<(Timestamp, Chore)>) {
        let Some(member) = self.members.get(wait.member).filter(|member| member.away.is_none())
        else {
            return;
        };
        let (settings, nudge) = (&self.settings, self.nudge(wait));
        let due = |moment, minutes| later(moment, minutes).max(self.progress.hushed_at);
        let awake = |moment, minutes| member.awake_from(due(moment, minutes), &settings.zone());
        let since = wait.since.max(self.progress.clocks_from);
        if let Some(warned) = nudge.and_then(|nudge| nudge.warned_at) {
            let morning = awake(warned, settings.notice());
            let is_put_off = morning > due(warned, settings.notice());
            let deadline = awake(morning, if is_put_off { MORNING_GRACE_MINUTES } else { 0 });
            chores
                .extend((settings.deadline_hours > 0).then_some((deadline, Chore::Default(wait))));
            return;
        }
        if settings.deadline_hours > 0 && matches!(wait.kind, Awaited::Turn | Awaited::Defence) {
            chores.push((
                awake(since, settings.deadline_hours * 60 - settings.notice()),
                Chore::Warn(wait),
            ));
        }
        if settings.reminder_hours > 0 && nudge.is_none() {
            chores.push((awake(since, settings.reminder_hours * 60), Chore::Remind(wait)));
        }
    }
}

impl Play<'_> {
    /// Does the first thing that is due. Reminders and warnings all come at once, as one message.
    pub fn do_chores(&mut self) -> Ruled<Vec<Notice>> {
        let now = self.now;
        let due: Vec<_> = self
            .table
            .chores()
            .into_iter()
            .filter(|(at, _)| *at <= now)
            .map(|(_, chore)| chore)
            .collect();
        if due.iter().any(|&chore| self.would_wake(chore)) && self.table.progress.hushed_at < now {
            self.table.progress_mut().hushed_at = now;
            return Ok(Vec::new());
        }
        match due.iter().find(|chore| !matches!(chore, Chore::Warn(_) | Chore::Remind(_))) {
            Some(Chore::Refill) => self.refill_if_due(),
            Some(&Chore::Return(member)) => self.come_back(member),
            Some(&Chore::Lapse(who)) => self.lapse(who)?,
            Some(&Chore::Default(wait)) => self.time_out(wait.member, &due)?,
            _ => return Ok(due.into_iter().filter_map(|chore| self.give_notice(chore)).collect()),
        }
        Ok(Vec::new())
    }

    /// After downtime, what fell due by day may come up in the middle of somebody's night.
    fn would_wake(&self, chore: Chore) -> bool {
        let (Chore::Default(wait) | Chore::Warn(wait) | Chore::Remind(wait)) = chore else {
            return false;
        };
        let member = self.table.members.get(wait.member);
        member.is_some_and(|it| it.awake_from(self.now, &self.table.settings.zone()) > self.now)
    }

    fn give_notice(&mut self, chore: Chore) -> Option<Notice> {
        let (wait, warned_at) = match chore {
            Chore::Warn(wait) => (wait, Some(self.now)),
            Chore::Remind(wait) if self.table.nudge(wait).is_none() => (wait, None),
            _ => return None,
        };
        let nudges = &mut self.table.progress_mut().nudges;
        nudges.retain(|nudge| (nudge.wait, nudge.member) != (wait.id, wait.member));
        nudges.push(Nudge { wait: wait.id, member: wait.member, warned_at });
        let deadline = self
            .table
            .chores()
            .into_iter()
            .find(|(_, chore)| *chore == Chore::Default(wait))
            .map(|(at, _)| at);
        Some(Notice { wait, deadline })
    }

    /// Plays safe for a member; but if nobody has acted since the last time, the table is empty.
    fn time_out(&mut self, member: Id<Member>, due: &[Chore]) -> Ruled {
        let progress = self.table.progress_mut();
        if progress.unanswered.contains(&member) {
            progress.pause = Pause::Idle;
            self.announce(What::PausedItself);
            self.calls.extend(self.table.gm());
            return Ok(());
        }
        progress.unanswered.push(member);
        self.calls.push(member);
        let overdue = |kind| {
            due.iter()
                .filter_map(
                    move |chore| if let Chore::Default(wait) = chore { Some(*wait) } else { None },
                )
                .filter(move |wait| (wait.member, wait.kind) == (member, kind))
        };
        for wait in overdue(Awaited::Defence) {
            self.defend_by_default(Id::new(wait.id))?;
        }
        if overdue(Awaited::Turn).next().is_some() {
            // A GM's six goblins in a row cost one deadline, and not six.
            let round = self.table.round();
            while let Some(wait) = self
                .table
                .waits()
                .into_iter()
                .find(|wait| (wait.member, wait.kind) == (member, Awaited::Turn))
            {
                if self.table.round() != round {
                    break;
                }
                self.play_safe(wait.who)?;
                self.settle()?;
            }
        }
        Ok(())
    }

    /// Somebody has acted, so the table is not empty.
    pub fn note_presence(&mut self) {
        if self.table.progress.pause == Pause::Idle {
            self.table.progress_mut().pause = Pause::Running;
            self.restart_clocks();
        }
        self.table.progress_mut().unanswered.clear();
    }

    pub fn restart_clocks(&mut self) {
        let now = self.now;
        let progress = self.table.progress_mut();
        progress.clocks_from = now;
        progress.nudges.clear();
    }

    pub(super) fn forget_old_nudges(&mut self) {
        if !self.table.progress.nudges.is_empty() {
            let waits = self.table.waits();
            self.table.progress_mut().nudges.retain(|nudge| {
                waits.iter().any(|wait| (nudge.wait, nudge.member) == (wait.id, wait.member))
            });
        }
    }

    pub fn come_back(&mut self, member: Id<Member>) {
        if self.table.members.get_mut(member).and_then(|member| member.away.take()).is_some() {
            self.announce(What::Returned { member });
            if self.table.waits().iter().any(|wait| wait.member == member) {
                self.calls.push(member);
                self.restart_clocks();
            }
        }
    }

    pub(super) fn refill_if_due(&mut self) {
        if self.table.next_refill().is_some_and(|due| due <= self.now) {
            let today = self.table.settings.luck_day(self.now);
            let progress = self.table.progress_mut();
            progress.refilled_on = today.max(progress.refilled_on.tomorrow().unwrap_or(today));
            self.refill();
        }
    }

    /// It is only announced where somebody gains by it, so that a quiet table stays quiet.
    pub fn refill(&mut self) {
        if self.table.party().any(|character| self.table.luck_of(character) < character.most_luck())
        {
            self.announce(What::LuckReturns);
        }
        self.table.progress_mut().refills += 1;
    }
}
