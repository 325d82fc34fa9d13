//! The cards for a finished action: who is told what, who is pinged, and which buttons come with it.

mod group_test;
mod map;
mod pings;
mod secrets;

pub use self::{map::map_seen, pings::reminder};
use super::{
    brief,
    card::{Button, Card, Role, Style, Tone, Weight},
    route::{Destination, Route},
    texts::say,
    view::View,
};
use crate::game::{
    Campaign, Character, Event, EventKind, Id, LogEntry, Member, Prompt, Question, Secrecy, Viewer,
};

/// An action, with the campaign on either side of it, as seen from the action's scene.
#[derive(Clone, Copy)]
pub struct Announcement<'a> {
    pub before: &'a Campaign,
    pub after: &'a Campaign,
    pub entry: &'a LogEntry,
    /// The members whom the action asked to notify.
    pub pings: &'a [Id<Member>],
    /// Who acted, and so needs no ping.
    pub caller: Option<Id<Member>>,
    /// It was chosen by button, so a plan that it makes or drops is no news.
    pub is_by_button: bool,
}

impl<'a> Announcement<'a> {
    /// Makes the cards for the channel or thread of the action's scene: the story, and then the calls.
    pub fn scene_cards(self) -> Vec<Card> {
        let viewer = if self.is_in_private_scene() { Viewer::Present } else { Viewer::Public };
        let mut cards = self.story_cards(viewer);
        let is_told = !cards.is_empty();
        if !is_told {
            cards.extend(self.call_to_test(viewer));
        }
        let calls = self.new_calls(viewer, |wait| !self.is_called_in_thread(wait), is_told);
        pings::add_calls(&mut cards, calls);
        cards
    }

    /// Makes the cards for a private thread that is no scene, if the command was given in one.
    pub fn thread_cards(self) -> Vec<Card> {
        if !self.is_in_private_thread() {
            return Vec::new();
        }
        let mut cards = self.story_cards(Viewer::Present);
        let calls = self.new_calls(Viewer::Present, |wait| self.is_called_in_thread(wait), true);
        pings::add_calls(&mut cards, calls);
        cards
    }

    fn is_in_private_scene(self) -> bool {
        let scene = self.after.scene().or(self.before.scene());
        scene.is_some_and(|scene| scene.private)
    }

    fn is_in_private_thread(self) -> bool {
        !self.is_in_private_scene() && !self.events_posted_for(Viewer::Present).is_empty()
    }

    fn view(self, viewer: Viewer) -> View<'a> {
        View { viewer, ..View::public(self.after) }
    }

    /// Lists the events that are posted for `viewer`: the open ones, or the private.
    fn events_posted_for(self, viewer: Viewer) -> Vec<&'a Event> {
        let is_choice = |it: &Event| matches!(it.kind, EventKind::Planned | EventKind::PlanDropped);
        let is_told_by_call =
            |it: &Event| matches!(it.kind, EventKind::PostsAsked { .. } | EventKind::AllPosted);
        let is_for_log = |it: &Event| matches!(it.kind, EventKind::CreationRolled { .. });
        let events = self.entry.events_for(viewer).filter(|it| {
            !(is_told_by_call(it) || is_for_log(it) || self.is_by_button && is_choice(it))
        });
        events.filter(|it| it.secrecy.is_open() == (viewer == Viewer::Public)).collect()
    }

    fn story_cards(self, viewer: Viewer) -> Vec<Card> {
        let (view, all) = (self.view(viewer), self.events_posted_for(viewer));
        let (mut cards, events) = match &all[..] {
            [heading, words, rest @ ..] if heading.is_speech() => {
                let speech = Card { role: Some(Role::Speech), ..view.story([*heading, *words]) };
                (vec![speech.of_entry(self.entry.place)], rest)
            }
            all => (Vec::new(), all),
        };
        if !events.is_empty() {
            let story = || self.story_card(view, events).of_entry(self.entry.place);
            cards.extend(
                self.group_test_cards(view, events, story).unwrap_or_else(|| vec![story()]),
            );
        }
        cards
    }

    fn story_card(self, view: View, events: &[&Event]) -> Card {
        let has_tracker =
            self.after.fight().is_some() && events.iter().any(|it| self.changes_order(it));
        // The tracker names a new round, so the story leaves out one in which nothing has happened.
        let told =
            &events[..events.iter().rposition(|it| !starts_round(it)).map_or(1, |last| last + 1)];
        let mut card = view.brief(told);
        card.number = view.number(self.entry);
        if has_tracker {
            // A round that is held is named by its call, and again when it is played.
            let is_round_named = self.after.held_round().is_some()
                || told.len() == events.len() && told.iter().any(|it| starts_round(it));
            let mut tracker = view.tracker();
            if told.iter().all(|it| starts_round(it)) {
                tracker.remove(0);
            } else if is_round_named {
                tracker[0] = Style::Heading.line(say!(view.language, "tracker-order"));
            }
            card.lines.extend(tracker);
        }
        card.buttons = self.story_buttons(view, events);
        if let Some(newcomer) = self.newcomer(events) {
            card.lines.extend(view.introduction(newcomer));
            card.buttons.insert(0, view.sheet_button(newcomer.id()));
            card.tone = Tone::Success;
        }
        if matches!(events[0].kind, EventKind::Lull { .. }) {
            view.add_ways_to_go_on(&mut card);
        }
        view.fit(&mut card);
        card.mentions = self.users_told(view.viewer);
        card.map = self.map_to_post(events, has_tracker);
        card
    }

    /// Finds the one player character that the events add, if it comes with a career to keep to.
    fn newcomer(self, events: &[&Event]) -> Option<&'a Character> {
        let added = events.iter().filter(|it| it.kind == EventKind::CharacterAdded);
        let [only] = Vec::from_iter(added)[..] else { return None };
        let character = self.after.characters.get(only.who.as_ref()?.id)?;
        (!character.is_npc() && character.sheet().advances.is_some()).then_some(character)
    }

    fn changes_order(self, event: &Event) -> bool {
        match event.kind {
            EventKind::Initiative { .. } | EventKind::Reordered { .. } => true,
            EventKind::Undone { .. } => self.before.fight() != self.after.fight(),
            _ => starts_round(event),
        }
    }

    /// Makes the buttons of what the action has opened, but for those that come with a call.
    fn story_buttons(self, view: View, events: &[&Event]) -> Vec<Button> {
        let Self { before, after, entry, .. } = self;
        let button = |to, key, weight| {
            Route { campaign: after.id, to }.button(say!(view.language, key), weight)
        };
        let mut buttons = Vec::new();
        if entry.story.has_whisper() {
            buttons.push(button(Destination::Whisper(entry.place), "button-read", Weight::Primary));
        }
        let has_call =
            |it: &Prompt| matches!(it.question, Question::Defence(_) | Question::Dying(_));
        let prompts =
            self.new_prompts(|secrecy| view.viewer.sees(secrecy)).filter(|it| !has_call(it));
        let applicants =
            after.applicants().map(|(_, id, _)| id).filter(|&id| before.prompts.get(id).is_none());
        let extended = after.extended_tests_here().filter(|test| {
            before.extended_tests.get(test.id).is_none_or(|old| old.button != test.button)
        });
        let numbers = prompts
            .map(|it| it.id.0)
            .chain(applicants.map(|id| id.0))
            .chain(extended.map(|test| test.button));
        buttons.extend(numbers.flat_map(|number| view.prompt_buttons(number)));
        if brief::is_shortened(events) || events.iter().any(|event| event.has_secret_working) {
            buttons.push(button(
                Destination::Working(entry.number),
                "button-working",
                Weight::Secondary,
            ));
        }
        let has_found = |it: &&Event| matches!(&it.kind, EventKind::Searches { found, .. } if !found.is_empty());
        if events.iter().any(has_found) {
            buttons.extend(view.loot_button(None));
        }
        if events
            .iter()
            .any(|it| matches!(it.kind, EventKind::CharacterAdded | EventKind::FightEnds))
        {
            buttons.push(view.menu_button());
        }
        buttons
    }

    /// Lists the prompts whose buttons the action has made or changed, if their secrecy fits.
    fn new_prompts(self, fits: impl Fn(&Secrecy) -> bool) -> impl Iterator<Item = &'a Prompt> {
        let Self { before, after, .. } = self;
        after.prompts.iter().filter(move |prompt| fits(&after.secrecy_of(prompt))).filter(
            |prompt| {
                match (&prompt.question, before.prompts.get(prompt.id)) {
                    (Question::Posts(_) | Question::Private(..), _) => false,
                    (_, None) => true,
                    (Question::GroupTest(test), Some(old)) => !test.secret && old != *prompt,
                    // Answering one hit changes the defences that are left for the next.
                    (Question::Defence(hit), Some(_)) => {
                        before.waiting_hits().any(|(id, other)| {
                            other.victim == hit.victim && after.prompts.get(id).is_none()
                        })
                    }
                    _ => false,
                }
            },
        )
    }
}

fn starts_round(event: &Event) -> bool {
    matches!(event.kind, EventKind::NewRound { .. } | EventKind::RoundHeld { .. })
}
