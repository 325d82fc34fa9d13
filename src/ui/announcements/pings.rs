//! Who is called or notified after an action, and where.

use super::Announcement;
use crate::{
    game::{Awaited, Campaign, Id, Member, Notice, Secrecy, Viewer, Wait},
    ui::{
        card::{Card, Style, Tone},
        texts::{Text, args, say},
        view::View,
    },
};

impl Announcement<'_> {
    /// Makes the calls that pass the test and that the action has made new. Only a new wait pings.
    ///
    /// A hidden fighter's is left out unless the action `is_told`, since it would show that it acted.
    pub(super) fn new_calls(
        self,
        viewer: Viewer,
        is_here: impl Fn(Wait) -> bool,
        is_told: bool,
    ) -> Vec<Card> {
        let view = self.view(viewer);
        let mut called = view.called();
        called
            .retain(|&(wait, _)| is_here(wait) && (is_told || view.character(wait.who).is_some()));
        if called.is_empty() {
            return Vec::new();
        }
        let (old, new_waits) = (view.of(self.before).called(), self.new_waits());
        called.retain(|&(wait, number)| {
            old.iter().all(|&(was, own)| own != number || !was.shares_call_with(wait))
        });
        let call = |(wait, number)| {
            let mut card = view.call(wait, number);
            let caller = self.caller.and_then(|caller| self.after.members.get(caller));
            card.mentions.retain(|user| {
                new_waits.contains(&wait) && caller.is_none_or(|it| it.user != *user)
            });
            card
        };
        called.into_iter().map(call).collect()
    }

    /// Whether a wait comes of an action in a private thread, and is for somebody who is in on it.
    pub(super) fn is_called_in_thread(self, wait: Wait) -> bool {
        matches!(wait.kind, Awaited::Defence | Awaited::Fate)
            && self.is_reader(wait.member)
            && self.is_in_private_thread()
    }

    /// Makes the card that calls those who are asked for a test, although they did not see the asking.
    pub(super) fn call_to_test(self, viewer: Viewer) -> Option<Card> {
        let mut unaware = self.new_waits();
        unaware.retain(|wait| wait.kind == Awaited::Test && !self.is_reader(wait.member));
        unaware.first()?;
        let view = self.view(viewer);
        let mut card = view.open_controls(|_| false);
        card.title = say!(view.language, "reminder");
        card.lines.extend(unaware.into_iter().map(|wait| view.wait(wait)));
        card.mentions = self.users_among(self.asked_to_roll(), viewer);
        Some(card)
    }

    /// Whether a member may be notified in the private scene or thread that the action is taken in.
    fn is_reader(self, member: Id<Member>) -> bool {
        let in_scene = self.after.players_of(self.after.cast());
        let mut secrecies = self.entry.story.events.iter().map(|event| &event.secrecy);
        self.after.members.get(member).is_some_and(Member::is_gm)
            || self.is_in_private_scene() && in_scene.contains(&member)
            || secrecies.any(|it| matches!(it, Secrecy::Private(list) if list.contains(&member)))
    }

    fn new_waits(self) -> Vec<Wait> {
        let old_waits = self.before.waits();
        let is_new = |wait: &Wait| {
            !old_waits.iter().any(|old| old.id == wait.id && old.member == wait.member)
        };
        self.after.waits().into_iter().filter(is_new).collect()
    }

    fn asked_to_roll(self) -> impl Iterator<Item = Id<Member>> {
        self.new_waits()
            .into_iter()
            .filter(|wait| wait.kind == Awaited::Test)
            .map(|wait| wait.member)
    }

    /// Lists the users whom the story itself notifies: those it concerns, and those it asks to roll.
    pub(super) fn users_told(self, viewer: Viewer) -> Vec<String> {
        self.users_among(self.asked_to_roll().chain(self.pings.iter().copied()), viewer)
    }

    /// In a private place it leaves out those who do not belong there, whom a mention would add to it.
    fn users_among(self, members: impl Iterator<Item = Id<Member>>, viewer: Viewer) -> Vec<String> {
        let others = members.filter(|&it| Some(it) != self.caller);
        self.view(viewer).users(others.filter(|&it| viewer == Viewer::Public || self.is_reader(it)))
    }
}

/// Puts calls under a story. Whomever a call notifies, the story does not notify too.
pub(super) fn add_calls(cards: &mut Vec<Card>, calls: Vec<Card>) {
    for card in cards.iter_mut() {
        card.mentions.retain(|user| calls.iter().all(|call| !call.mentions.contains(user)));
    }
    cards.extend(calls);
}

/// Makes the card that reminds people of what the game waits for, with their buttons.
pub fn reminder(campaign: &Campaign, notices: &[Notice]) -> Card {
    let view = View::public(campaign);
    let mut card = view.open_controls(|who| {
        notices.iter().any(|it| it.wait.who == who && it.wait.is_a_characters())
    });
    card.title = say!(view.language, "reminder");
    card.tone = Tone::Waiting;
    for notice in notices {
        card.lines.push(view.wait(notice.wait));
        if let Some(deadline) = notice.deadline {
            let warning = Text::of("deadline", notice.wait.kind, args!()).get(view.language);
            card.lines.push(Style::Strong.line(warning).at(deadline));
        }
    }
    card.mentions = view.users(notices.iter().map(|notice| notice.wait.member));
    card
}
