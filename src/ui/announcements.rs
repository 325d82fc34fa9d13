//! The cards for a finished action: who is told what, who is pinged, and which buttons come with it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{
    card::{Card, Style, Tone, Weight},
    map::MapView,
    request::Post,
    route::{Destination, Route},
    texts::{Text, args, say},
    view::View,
};
use crate::{
    game::{
        Awaited, Campaign, Character, Event, EventKind, Id, LogEntry, Member, Notice, Prompt,
        Question, Secrecy, Viewer, Wait,
    },
    rules::grid::Square,
    text_input::distinct,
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
}

impl<'a> Announcement<'a> {
    /// Makes the card for the channel or thread of the action's scene.
    ///
    /// If none of the action is for there, it has one only if somebody must be called.
    pub fn scene_card(self) -> Option<Card> {
        let viewer = if self.is_in_private_scene() { Viewer::Present } else { Viewer::Public };
        self.story_card(viewer).or_else(|| self.call_card(viewer))
    }

    /// Makes the card for a private thread that is no scene, if the command was given in one.
    pub fn thread_card(self) -> Option<Card> {
        self.story_card(Viewer::Present).filter(|_| !self.is_in_private_scene())
    }

    fn is_in_private_scene(self) -> bool {
        let scene = self.after.scene().or(self.before.scene());
        scene.is_some_and(|scene| scene.private)
    }

    /// Makes the card of the events that are posted for `viewer`: the open ones, or the private.
    fn story_card(self, viewer: Viewer) -> Option<Card> {
        let view = View { viewer, ..View::public(self.after) };
        let is_posted = |it: &&Event| it.secrecy.is_open() == (viewer == Viewer::Public);
        let events: Vec<_> = self.entry.events_for(viewer).filter(is_posted).collect();
        events.first()?;
        let has_tracker = self.after.fight().is_some() && events.iter().any(|it| changes_order(it));
        // The tracker names a new round, so the story leaves out one in which nothing has happened.
        let is_new_round = |event: &&Event| matches!(event.kind, EventKind::NewRound { .. });
        let told = events.iter().rposition(|event| !is_new_round(event)).map_or(1, |last| last + 1);
        let mut card = view.story(events.iter().take(told).copied());
        card.number = view.number(self.entry);
        if has_tracker {
            card.lines.extend(view.tracker());
        }
        if self.entry.story.has_whisper() {
            let route =
                Route { campaign: self.after.id, to: Destination::Whisper(self.entry.place) };
            card.buttons.push(route.button(say!(view.language, "button-read"), Weight::Primary));
        }
        self.add_controls(&mut card, view);
        card.mentions = self.users_to_ping(viewer, self.pings);
        card.map = self.map_to_post(&events, has_tracker);
        Some(card)
    }

    /// Makes the card for the part of the action that `view` sees and no channel does.
    pub fn secret_card(self, view: View) -> Option<Card> {
        // A plan that has already run needs no line saying that it was made.
        let is_played_plan = |event: &Event| {
            event.kind == EventKind::Planned
                && event.who.as_ref().is_some_and(|who| self.after.plan_of(who.id).is_none())
        };
        let secrets: Vec<_> = self
            .secrets()
            .filter(|it| view.viewer.sees(&it.secrecy) && !is_played_plan(it))
            .collect();
        let buttons: Vec<_> = self
            .new_prompts(|secrecy| secrecy.is_secret() && view.viewer.sees(secrecy))
            .flat_map(|prompt| view.prompt_buttons(prompt.id.0))
            .collect();
        let story = match (&secrets[..], &buttons[..]) {
            ([], []) => return None,
            ([], _) => Card::titled(say!(view.language, "only-for-you")),
            _ => view.story(secrets.iter().copied()),
        };
        let mut card = Card { number: view.number(self.entry), buttons, ..story };
        let is_all_secret = self.entry.secrecy().is_secret();
        let has_no_public_card = |who: &Id<Character>| is_all_secret && self.after.is_hidden(*who);
        view.add_turns(&mut card, self.renewed_fighters().into_iter().filter(has_no_public_card));
        let changes_map = |event: &&Event| {
            use EventKind::*;
            matches!(
                event.kind,
                Placed { .. }
                    | Moved { .. }
                    | Hidden
                    | TokenRemoved
                    | MapPrepared { .. }
                    | MapDrawn
            )
        };
        if secrets.iter().any(changes_map) {
            card.map = view.map(&[]);
        }
        Some(card)
    }

    /// Makes the post for the GM's channel, if there is one, of a secret roll or an NPC's new name.
    pub fn post_for_gm(self) -> Option<Post> {
        let has_dice = self.entry.story.dice.iter().any(|die| die.secrecy.is_secret());
        let is_renamed = self.secrets().any(|it| matches!(it.kind, EventKind::GaveUpName { .. }));
        let channel = self.after.channels.gm_channel.clone().filter(|_| has_dice || is_renamed)?;
        let view = View::gm(self.after);
        Some(Post {
            channel,
            card: Card { number: view.number(self.entry), ..view.story(self.secrets()) },
        })
    }

    /// Whether the action holds a secret that its caller knows of, and so may have typed.
    ///
    /// One that they do not know of must make no difference to them.
    pub fn has_secret_known_to(self, viewer: Viewer) -> bool {
        self.secrets().any(|event| viewer.sees(&event.secrecy))
    }

    fn secrets(self) -> impl Iterator<Item = &'a Event> {
        self.entry.story.events.iter().filter(|event| event.secrecy.is_secret())
    }

    /// Makes the card that calls those whom an action has left to act, although they did not see it.
    fn call_card(self, viewer: Viewer) -> Option<Card> {
        let view = View { viewer, ..View::public(self.after) };
        let mut up = self.after.up().map(|(fighter, _)| fighter.id());
        let has_new_turn =
            up.any(|who| self.before.turn_of(who).is_none() && view.character(who).is_some());
        let mut unaware = self.new_waits();
        unaware.retain(|wait| wait.kind != Awaited::Turn && !self.is_reader(wait.member));
        if !has_new_turn && unaware.is_empty() {
            return None;
        }
        let mut card = view.open_controls(|who| unaware.iter().any(|wait| wait.who == who));
        card.title = say!(view.language, "reminder");
        if has_new_turn {
            let turn = Card::from_lines(view.whose_turn());
            (card.title, card.lines) = (turn.title, turn.lines);
            let is_called = |who: &Id<Character>| unaware.iter().any(|wait| wait.who == *who);
            view.add_turns(
                &mut card,
                self.renewed_fighters().into_iter().filter(|it| !is_called(it)),
            );
        }
        card.lines.extend(unaware.into_iter().map(|wait| view.wait(wait)));
        card.mentions = self.users_to_ping(viewer, &[]);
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

    /// Lists the prompts whose buttons the action has made or changed, if their secrecy fits.
    fn new_prompts(self, fits: impl Fn(&Secrecy) -> bool) -> impl Iterator<Item = &'a Prompt> {
        let Self { before, after, .. } = self;
        after.prompts.iter().filter(move |prompt| fits(&after.secrecy_of(prompt))).filter(
            |prompt| {
                match (&prompt.question, before.prompts.get(prompt.id)) {
                    (Question::Private(..), _) => false,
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

    /// Lists the fighters whose buttons the action has made new.
    fn renewed_fighters(self) -> Vec<Id<Character>> {
        let is_renewed = |who: &Id<Character>| {
            self.after.button_of(*who).is_some_and(|it| self.before.button_of(*who) != Some(it))
        };
        self.after.fighters().map(|fighter| fighter.id()).filter(is_renewed).collect()
    }

    fn new_waits(self) -> Vec<Wait> {
        let old_waits = self.before.waits();
        let is_new = |wait: &Wait| {
            !old_waits.iter().any(|old| old.id == wait.id && old.member == wait.member)
        };
        self.after.waits().into_iter().filter(is_new).collect()
    }

    /// Lists the users whom the game has begun to wait for, and those among `pings`.
    ///
    /// In a private place it leaves out those who do not belong there, whom a mention would add to it.
    fn users_to_ping(self, viewer: Viewer, pings: &[Id<Member>]) -> Vec<String> {
        let awaited = self.new_waits().into_iter().map(|wait| wait.member);
        let members = awaited.chain(pings.iter().copied()).filter(|&it| Some(it) != self.caller);
        users(self.after, members.filter(|&it| viewer == Viewer::Public || self.is_reader(it)))
    }

    /// Adds the buttons for what the action has opened, and says whose turn it is.
    fn add_controls(self, card: &mut Card, view: View) {
        let Self { before, after, .. } = self;
        for prompt in self.new_prompts(|secrecy| view.viewer.sees(secrecy)) {
            card.buttons.extend(view.prompt_buttons(prompt.id.0));
        }
        for (_, prompt, _) in after.applicants().filter(|it| before.prompts.get(it.1).is_none()) {
            card.buttons.extend(view.prompt_buttons(prompt.0));
        }
        for test in after.extended_tests_here() {
            if before.extended_tests.get(test.id).is_none_or(|old| old.button != test.button) {
                card.buttons.extend(view.prompt_buttons(test.button));
            }
        }

        let mut fighters = self.renewed_fighters();
        let last_turn =
            |it: &Campaign| it.fight()?.last_turn().map(|last| (last.who, last.turn.button()));
        if let Some((who, button)) =
            last_turn(after).filter(|&last| last_turn(before) != Some(last))
        {
            if after.character(who).is_ok_and(|character| !character.is_npc()) {
                card.buttons.extend(view.prompt_buttons(button));
            }
            if fighters.is_empty() {
                // One of a block is done, and the rest are still up.
                fighters.extend(after.up().map(|(fighter, _)| fighter.id()));
            }
        }
        if after.waiting_hits().next().is_some() {
            // A turn that is open only for its hit's defence has nothing to offer.
            fighters.retain(|&who| after.turn_of(who).is_none_or(|turn| turn.halves() > 0));
        }
        if fighters.iter().any(|&who| after.turn_of(who).is_some()) {
            card.lines.extend(view.whose_turn());
        }
        view.add_turns(card, fighters);
    }

    /// Returns the map if something on it has moved, or if the tracker comes with news of wounds.
    fn map_to_post(self, events: &[&Event], has_tracker: bool) -> Option<MapView> {
        let Self { before, after, .. } = self;
        let template: Option<&[Square]> = events.iter().rev().find_map(|event| match &event.kind {
            EventKind::Template { squares, .. } => Some(squares.as_slice()),
            _ => None,
        });
        let may_differ = before.boards != after.boards || before.characters != after.characters;
        if !may_differ && !has_tracker && template.is_none() {
            return None;
        }
        let map = View::public(after).map(template.unwrap_or_default())?;
        let has_moved =
            View::public(before).map(&[]).is_none_or(|old| !has_same_layout(&old, &map));
        let is_redrawn = events.iter().any(|event| {
            matches!(
                event.kind,
                EventKind::MapDrawn | EventKind::MapShown { .. } | EventKind::FightBegins
            )
        });
        let is_unseen = has_tracker && fingerprint(&map) != after.clocks().map_seen;
        (has_moved || is_redrawn || is_unseen || template.is_some()).then_some(map)
    }
}

fn changes_order(event: &Event) -> bool {
    use EventKind::*;
    matches!(event.kind, NewRound { .. } | Initiative { .. } | Reordered { .. } | Undone { .. })
}

/// Whether two maps have the same ground, and the same tokens on the same squares and sides.
fn has_same_layout(one: &MapView, other: &MapView) -> bool {
    let [own, others] =
        [one, other].map(|map| map.tokens.iter().map(|it| (&it.name, it.at, it.side)));
    one.grid == other.grid && own.eq(others)
}

/// Sums up a map's ground, tokens and their health in one number.
pub fn fingerprint(map: &MapView) -> u32 {
    let mut hasher = DefaultHasher::new();
    map.grid.squares().for_each(|at| (map.grid.at(at) as u8).hash(&mut hasher));
    for token in &map.tokens {
        (&token.name, token.at, token.side, Some(token.health as u8)).hash(&mut hasher);
    }
    (hasher.finish() % 1_000_000) as u32
}

/// Makes the card that reminds people of what the game waits for, with their buttons.
pub fn reminder(campaign: &Campaign, notices: &[Notice]) -> Card {
    let view = View::public(campaign);
    let mut card = view.open_controls(|who| notices.iter().any(|notice| notice.wait.who == who));
    card.title = say!(view.language, "reminder");
    card.tone = Tone::Waiting;
    for notice in notices {
        card.lines.push(view.wait(notice.wait));
        if let Some(deadline) = notice.deadline {
            let warning = Text::of("deadline", notice.wait.kind, args!()).get(view.language);
            card.lines.push(Style::Strong.line(warning).at(deadline));
        }
    }
    card.mentions = users(campaign, notices.iter().map(|notice| notice.wait.member));
    card
}

/// Lists the users of those of these members who are not away.
fn users(campaign: &Campaign, members: impl Iterator<Item = Id<Member>>) -> Vec<String> {
    let present = members.filter_map(|id| campaign.members.get(id)).filter(|it| it.away.is_none());
    distinct(present.map(|member| member.user.clone()))
}
