//! A group test's one card: posted when it is asked, and filled in after each roll.

use super::Announcement;
use crate::{
    game::{Campaign, Event, EventKind, GroupTest, Id, Prompt, Purpose, TestResult, Viewer},
    ui::{
        card::{Card, Role, Style},
        view::View,
    },
};

/// Whether a group test's card tells all that an event does.
fn is_on_card(event: &Event) -> bool {
    use EventKind::*;
    matches!(
        event.kind,
        Tries { .. } | Tested { .. } | Helps | GroupSummary { .. } | GroupResult { .. }
    )
}

impl Announcement<'_> {
    /// Makes the cards of an action that asks for a group test or changes one. `None` for any other.
    ///
    /// `story` makes the usual card, for what the test's own cannot tell.
    pub(super) fn group_test_cards(
        self,
        view: View,
        events: &[&Event],
        story: impl Fn() -> Card,
    ) -> Option<Vec<Card>> {
        if matches!(events[0].kind, EventKind::GroupTestAsked { .. }) {
            let (id, test) = self
                .tests_shown(self.after, view)
                .find(|(id, _)| self.before.prompts.get(*id).is_none())?;
            let mut card = view.group_test(id, test);
            let unable = events.iter().filter(|event| event.kind == EventKind::Unable);
            card.lines.extend(
                unable
                    .filter_map(|it| view.sentence(it))
                    .map(|it| Style::Faint.line(it.get(view.language))),
            );
            let (number, mentions) = (view.number(self.entry), self.users_told(view.viewer));
            return Some(vec![Card {
                number,
                mentions,
                role: Some(Role::GroupTest(id.0)),
                ..card
            }]);
        }
        let summary = events.iter().find(|it| matches!(it.kind, EventKind::GroupSummary { .. }));
        let is_cancelled = matches!(events[0].kind, EventKind::GroupTestCancelled { .. });
        let (id, test) = self.tests_shown(self.before, view).find_map(|(id, old)| {
            match self.after.group_test(id) {
                Ok(new) => (new != old).then(|| (id, new.clone())),
                Err(_) => (summary.is_some() || is_cancelled).then(|| (id, completed(old, events))),
            }
        })?;
        let role = Some(Role::GroupTestUpdate { test: id.0, place: self.entry.place });
        let mut update =
            Card { role, number: view.number(self.entry), ..view.group_test(id, &test) };
        if is_cancelled {
            // It keeps the rolls that were made, and has no summary.
            update.title = story().title;
            update.lines.retain(|line| line.style != Style::Strong);
            return Some(vec![update]);
        }
        if !events.iter().all(|event| is_on_card(event)) {
            return Some(vec![story(), Card { number: None, ..update }]);
        }
        // An edit notifies nobody, so the GM is told in a card of one line.
        let notice =
            summary.map(|&it| Card { mentions: self.users_told(view.viewer), ..view.story([it]) });
        Some([update].into_iter().chain(notice.filter(|it| !it.mentions.is_empty())).collect())
    }

    /// Lists the open group tests whose card is posted for this viewer. A secret one has none.
    fn tests_shown<'c>(
        self,
        campaign: &'c Campaign,
        view: View,
    ) -> impl Iterator<Item = (Id<Prompt>, &'c GroupTest)> {
        let is_private = view.viewer == Viewer::Present && !self.is_in_private_scene();
        let tests =
            campaign.prompts_here().filter_map(|prompt| Some((prompt.id, prompt.group_test()?)));
        tests
            .filter(move |(_, test)| !test.secret && test.secrecy(campaign).is_open() != is_private)
    }
}

/// Fills a group test in with the rolls that ended it.
fn completed(test: &GroupTest, events: &[&Event]) -> GroupTest {
    let mut test = test.clone();
    for participant in &mut test.participants {
        let mut own = events.iter().filter(|event| event.is_about(participant.who));
        participant.result = participant.result.or(own.find_map(|event| match &event.kind {
            EventKind::Tested { test, purpose: Purpose::Plain } => Some(TestResult::of(test)),
            _ => None,
        }));
    }
    test.participants.retain(|participant| participant.result.is_some());
    test
}
