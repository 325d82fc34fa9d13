//! What happens by the real clock. Each timer is worked out from what is stored, so none can be lost.

use jiff::{SignedDuration, Timestamp};

use super::{Awaited, Wait, posts, rounds::MOST_TIMED_ROUNDS};
use crate::game::{
    Campaign, Character, EventKind, GameResult, Id, Member, Pause, Play,
    combat::{defence, safe},
    counters::Reminder,
    fortune::refill,
};

/// A deadline's warning comes a quarter of its length before it, and at most this long.
const LONGEST_WARNING_MINUTES: i64 = 6 * 60;
/// A deadline that quiet hours have put off leaves this long to answer after them.
const MORNING_GRACE_MINUTES: i64 = 2 * 60;

#[derive(Clone, Copy, Debug)]
struct Timer {
    due: Timestamp,
    job: Job,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Job {
    /// Moves a scene on, after an action in another has changed it.
    Settle,
    RefillLuck,
    EndAbsence(Id<Member>),
    Lapse(Id<Character>),
    ReleaseRound,
    /// Tells a GM that nobody has posted for days.
    TellLull(Id<Member>),
    TimeOut(Wait),
    Warn(Wait),
    Remind(Wait),
}

/// A reminder, or with a deadline a warning. It is no action, and is not logged.
#[derive(Clone, Copy, Debug)]
pub struct Notice {
    pub wait: Wait,
    pub deadline: Option<Timestamp>,
}

impl Campaign {
    /// Returns when a timer next has something to do.
    pub fn next_due(&self) -> Option<Timestamp> {
        self.in_each_scene().flat_map(|scene| timers(&scene)).map(|timer| timer.due).min()
    }

    /// Returns when this scene's held round begins by itself, if the GM has set an interval.
    pub fn next_round_due(&self) -> Option<Timestamp> {
        let fight = self.fight().filter(|fight| fight.timed_rounds() < MOST_TIMED_ROUNDS)?;
        let since = fight.held_round()?.since.max(self.clocks().started);
        let hours = self.settings.round_hours.filter(|_| self.clocks().pause == Pause::Running)?;
        Some(later(since, hours * 60))
    }
}

/// Adds minutes to a moment, stopping at the end of time.
fn later(moment: Timestamp, minutes: i64) -> Timestamp {
    let span = SignedDuration::from_secs(minutes.saturating_mul(60));
    moment.checked_add(span).unwrap_or(Timestamp::MAX)
}

/// Lists this scene's timers. When several are due, the first in this list goes first.
fn timers(campaign: &Campaign) -> Vec<Timer> {
    let mut timers = Vec::new();
    if campaign.scenes.len() > 0 && campaign.is_unsettled() {
        timers.push(Timer { due: Timestamp::UNIX_EPOCH, job: Job::Settle });
    }
    if campaign.scene_id().is_common() {
        add_timers_of_campaign(&mut timers, campaign);
    }
    // Nobody could be warned of a deadline in a scene that has yet to get its thread.
    let is_unplaced = campaign.scene().is_some() && campaign.scene_channel().is_none();
    if campaign.clocks().pause == Pause::Running && !is_unplaced {
        add_lapses(&mut timers, campaign);
        timers.extend(campaign.next_round_due().map(|due| Timer { due, job: Job::ReleaseRound }));
        timers.extend(lull(campaign));
        for wait in campaign.waits() {
            add_timers_of_wait(&mut timers, campaign, wait);
        }
    }
    timers
}

/// Adds the timers that are no one scene's: Luck's refill, and the end of each absence.
fn add_timers_of_campaign(timers: &mut Vec<Timer>, campaign: &Campaign) {
    if let Some(due) = refill::next_due(campaign) {
        timers.push(Timer { due, job: Job::RefillLuck });
    }
    for member in campaign.members.iter() {
        if let Some(away) = &member.away {
            timers.push(Timer { due: away.until, job: Job::EndAbsence(member.id) });
        }
    }
}

/// Adds a timer for each player character that has attacked and has a half action left.
fn add_lapses(timers: &mut Vec<Timer>, campaign: &Campaign) {
    let minutes = campaign.settings.lapse_minutes;
    for (fighter, turn) in campaign.up().filter(|(_, turn)| minutes > 0 && turn.halves() > 0) {
        if let Some(attacked) = turn.attacked_at()
            && campaign.character(fighter.id()).is_ok_and(|character| !character.is_npc())
        {
            let from = attacked.max(turn.since()).max(campaign.clocks().started);
            timers.push(Timer { due: later(from, minutes), job: Job::Lapse(fighter.id()) });
        }
    }
}

/// Returns the timer of a lull that has not been told of. A scene with no party has none.
fn lull(campaign: &Campaign) -> Option<Timer> {
    let (settings, clocks) = (&campaign.settings, campaign.clocks());
    let days = settings.lull_days.filter(|_| !clocks.is_lull_told)?;
    let gm = campaign.gm_to_call().filter(|gm| gm.away.is_none())?;
    campaign.party().next().and(campaign.scene_channel())?;
    let since = clocks.last_post.unwrap_or(clocks.started);
    let due = later(since, days * 24 * 60).max(campaign.counters.postponed_at);
    Some(Timer { due: gm.awake_from(due, &settings.zone()), job: Job::TellLull(gm.id) })
}

fn tell_lull(play: &mut Play, gm: Id<Member>) {
    play.campaign.clocks_mut().is_lull_told = true;
    play.announce(EventKind::Lull { days: play.campaign.settings.lull_days.unwrap_or_default() });
    play.pings.push(gm);
}

fn reminder_of(campaign: &Campaign, wait: Wait) -> Option<&Reminder> {
    campaign.clocks().reminders.iter().find(|reminder| wait.had(reminder))
}

/// Adds a wait's reminder and warning, or once it is warned its deadline. None falls in quiet hours.
fn add_timers_of_wait(timers: &mut Vec<Timer>, campaign: &Campaign, wait: Wait) {
    let Some(member) = campaign.members.get(wait.member).filter(|it| it.away.is_none()) else {
        return;
    };
    let settings = &campaign.settings;
    let after = |moment, minutes| later(moment, minutes).max(campaign.counters.postponed_at);
    let awake_after = |moment, minutes| member.awake_from(after(moment, minutes), &settings.zone());
    let deadline_minutes = settings.deadline_hours * 60;
    let warning_minutes = (deadline_minutes / 4).min(LONGEST_WARNING_MINUTES);
    let reminder = reminder_of(campaign, wait);

    if let Some(warned) = reminder.and_then(|reminder| reminder.warned_at) {
        let awake = awake_after(warned, warning_minutes);
        let grace = if awake > after(warned, warning_minutes) { MORNING_GRACE_MINUTES } else { 0 };
        if deadline_minutes > 0 {
            timers.push(Timer { due: awake_after(awake, grace), job: Job::TimeOut(wait) });
        }
        return;
    }
    let since = wait.since.max(campaign.clocks().started);
    if deadline_minutes > 0 && matches!(wait.kind, Awaited::Turn | Awaited::Defence | Awaited::Post)
    {
        let due = awake_after(since, deadline_minutes - warning_minutes);
        timers.push(Timer { due, job: Job::Warn(wait) });
    }
    if settings.reminder_hours > 0 && reminder.is_none() {
        let due = awake_after(since, settings.reminder_hours * 60);
        timers.push(Timer { due, job: Job::Remind(wait) });
    }
}

impl Play<'_> {
    /// Goes to the first scene that has a job due, and does its first. Reminders and warnings come
    /// last, and all at once.
    pub fn run_due_timer(&mut self) -> GameResult<Vec<Notice>> {
        let due_in = |scene: Campaign| {
            let due = timers(&scene).into_iter().filter(|timer| timer.due <= self.now);
            (scene.scene_id(), Vec::from_iter(due.map(|timer| timer.job)))
        };
        let first = self.campaign.in_each_scene().map(due_in).find(|(_, jobs)| !jobs.is_empty());
        let (scene, jobs) = first.unwrap_or_default();
        self.go_to(scene);
        if jobs.iter().any(|&job| would_wake(self, job))
            && self.campaign.counters.postponed_at < self.now
        {
            self.campaign.counters_mut().postponed_at = self.now;
            return Ok(Vec::new());
        }
        match jobs.iter().find(|job| !matches!(job, Job::Warn(_) | Job::Remind(_))) {
            Some(Job::Settle) => self.settle()?,
            Some(Job::RefillLuck) => refill::refill_if_due(self),
            Some(&Job::EndAbsence(member)) => self.come_back(member)?,
            Some(&Job::Lapse(who)) => safe::lapse(self, who)?,
            Some(Job::ReleaseRound) => self.release_round()?,
            Some(&Job::TellLull(gm)) => tell_lull(self, gm),
            Some(&Job::TimeOut(wait)) => time_out(self, wait.member, &jobs)?,
            _ => return Ok(jobs.into_iter().filter_map(|job| give_notice(self, job)).collect()),
        }
        Ok(Vec::new())
    }
}

/// Whether a job would notify somebody in their quiet hours. After downtime, one may come up then.
fn would_wake(play: &Play, job: Job) -> bool {
    let member = match job {
        Job::TimeOut(wait) | Job::Warn(wait) | Job::Remind(wait) => wait.member,
        Job::TellLull(gm) => gm,
        _ => return false,
    };
    let zone = play.campaign.settings.zone();
    play.campaign.members.get(member).is_some_and(|it| it.awake_from(play.now, &zone) > play.now)
}

/// Notes that a reminder or a warning is sent. A wait that has just had its warning gets no reminder.
fn give_notice(play: &mut Play, job: Job) -> Option<Notice> {
    let (wait, warned_at) = match job {
        Job::Warn(wait) => (wait, Some(play.now)),
        Job::Remind(wait) if reminder_of(&play.campaign, wait).is_none() => (wait, None),
        _ => return None,
    };
    let reminders = &mut play.campaign.clocks_mut().reminders;
    reminders.retain(|reminder| !wait.had(reminder));
    reminders.push(Reminder { wait: wait.id, member: wait.member, warned_at });
    let deadline = timers(&play.campaign).into_iter().find(|timer| timer.job == Job::TimeOut(wait));
    Some(Notice { wait, deadline: deadline.map(|timer| timer.due) })
}

/// Plays safe for a member whose deadline has passed.
///
/// If nobody has acted since that member's last deadline, it pauses the scene instead.
fn time_out(play: &mut Play, member: Id<Member>, due: &[Job]) -> GameResult {
    let clocks = play.campaign.clocks_mut();
    if clocks.unanswered.contains(&member) {
        clocks.pause = Pause::Idle;
        play.announce(EventKind::PausedItself);
        play.pings.extend(play.campaign.gm());
        return Ok(());
    }
    clocks.unanswered.push(member);
    play.pings.push(member);
    let overdue = due.iter().filter_map(|job| match job {
        Job::TimeOut(wait) if wait.member == member => Some(wait),
        _ => None,
    });
    for wait in overdue.clone().filter(|wait| wait.kind == Awaited::Defence) {
        defence::resolve_unanswered(play, Id::new(wait.id))?;
    }
    for wait in overdue.clone().filter(|wait| wait.kind == Awaited::Post) {
        posts::go_on_without(play, wait.who);
    }
    if overdue.clone().any(|wait| wait.kind == Awaited::Turn) {
        play_safe_this_round(play, member)?;
    }
    Ok(())
}

/// Plays safe each turn in a row that waits for a member, so six goblins cost the GM one deadline.
fn play_safe_this_round(play: &mut Play, member: Id<Member>) -> GameResult {
    let round = play.campaign.round();
    let is_their_turn = |wait: &Wait| wait.member == member && wait.kind == Awaited::Turn;
    while play.campaign.round() == round
        && let Some(wait) = play.campaign.waits().into_iter().find(is_their_turn)
    {
        safe::play_safe(play, wait.who)?;
        play.settle()?;
    }
    Ok(())
}
