//! What must hold of a table that comes from outside, before it is played on.

use jiff::tz::TimeZone;

use super::{
    Table,
    fight::MOST_FIGHTERS,
    journal::{Entry, Number},
    member::MOST_MEMBERS,
    roster::MOST_CHARACTERS,
};
use crate::typed::distinct;

const LONGEST_WORK: i32 = 24;
const MOST_RECORDS: usize = 5000;

impl Table {
    /// The first part of an export that cannot be right, by its name there.
    pub fn flaw(&self, log: &[Entry]) -> Option<&'static str> {
        let (settings, progress) = (&self.settings, &self.progress);
        let fighters: Vec<_> = self.fighters().map(|fighter| fighter.id).collect();
        let hours = self
            .members
            .iter()
            .filter_map(|member| member.quiet)
            .flat_map(|quiet| [quiet.from, quiet.to]);
        let spans = [settings.lapse_minutes, settings.reminder_hours, settings.deadline_hours];
        let is_counted = |entry: &Entry| match entry.number {
            Number::Open(number) => number <= progress.open_actions,
            Number::Secret(number) => number <= progress.secret_actions,
        };
        let checks = [
            (
                "records",
                self.size() <= MOST_RECORDS
                    && self
                        .changes_since(None)
                        .iter()
                        .all(|change| change.key.id <= progress.last_id),
            ),
            (
                "settings",
                TimeZone::get(&settings.timezone).is_ok()
                    && spans.iter().all(|span| (0..=10_000).contains(span)),
            ),
            ("hours", hours.chain([settings.luck_hour]).all(|hour| (0..24).contains(&hour))),
            (
                "member",
                self.members.len() <= MOST_MEMBERS
                    && distinct(self.members.iter().map(|member| &member.user)).len()
                        == self.members.len(),
            ),
            (
                "character",
                self.characters.len() <= MOST_CHARACTERS
                    && self
                        .characters
                        .iter()
                        .all(|it| (0..=it.sheet.profile.w).contains(&it.wounds)),
            ),
            (
                "fight",
                fighters.len() <= MOST_FIGHTERS && distinct(&fighters).len() == fighters.len(),
            ),
            (
                "fight",
                self.fighters().all(|fighter| {
                    fighter.first_round <= self.round() + 2
                        && fighter.work.as_ref().is_none_or(|(_, owed)| *owed <= LONGEST_WORK)
                }),
            ),
            (
                "board",
                self.boards.iter().all(|board| {
                    board
                        .tokens
                        .iter()
                        .map(|(_, at)| at)
                        .chain(&board.trail)
                        .all(|&at| board.grid.contains(at))
                }),
            ),
            (
                "log",
                log.is_sorted_by(|earlier, later| earlier.place < later.place)
                    && log.iter().all(is_counted),
            ),
            (
                "log",
                log.last().is_none_or(|last| {
                    last.place <= progress.open_actions + progress.secret_actions
                }),
            ),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(part, _)| part)
    }
}
