//! The cards for a finished action: who is told what, who is pinged, and which buttons come with it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{
    card::{Card, Style, Tone},
    map::MapView,
    request::Post,
    texts::{Text, args, say},
    view::View,
};
use crate::{
    game::{
        Campaign, Character, Event, EventKind, Id, LogEntry, Member, Notice, Prompt, Question, Wait,
    },
    rules::grid::Square,
    text_input::distinct,
};

/// An action, with the campaign on either side of it.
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
    /// Makes the channel's card. A secret action has one only if it passes the turn.
    pub fn public_card(self) -> Option<Card> {
        if self.entry.is_secret() {
            return self.card_for_new_turn();
        }
        let view = View::public(self.after);
        let events: Vec<_> =
            self.entry.story.events.iter().filter(|it| it.secrecy.is_open()).collect();
        let has_tracker = self.after.fight().is_some() && events.iter().any(|it| changes_order(it));
        // The tracker names a new round, so the story leaves out one in which nothing has happened.
        let is_new_round = |event: &&Event| matches!(event.kind, EventKind::NewRound { .. });
        let told = events.iter().rposition(|event| !is_new_round(event)).map_or(1, |last| last + 1);
        let mut card = view.story(events.iter().take(told).copied());
        card.number = view.number(self.entry);
        if has_tracker {
            card.lines.extend(view.tracker());
        }
        self.add_controls(&mut card);
        card.mentions = self.users_to_ping(self.pings);
        card.map = self.map_to_post(&events, has_tracker);
        Some(card)
    }

    /// Makes the card for the part of the action that `view` sees and the channel does not.
    pub fn secret_card(self, view: View) -> Option<Card> {
        // A plan that has already run needs no line saying that it was made.
        let is_played_plan = |event: &Event| {
            event.kind == EventKind::Planned
                && event.who.as_ref().is_some_and(|who| self.after.plan_of(who.id).is_none())
        };
        let secrets: Vec<_> = self
            .secrets()
            .filter(|it| view.viewer.sees(it.secrecy) && !is_played_plan(it))
            .collect();
        if secrets.is_empty() {
            return None;
        }
        let mut card =
            Card { number: view.number(self.entry), ..view.story(secrets.iter().copied()) };
        for prompt in self.new_prompts() {
            if !prompt.secrecy().is_open() && view.viewer.sees(prompt.secrecy()) {
                card.buttons.extend(view.prompt_buttons(prompt.id.0));
            }
        }
        let has_no_public_card =
            |who: &Id<Character>| self.entry.is_secret() && self.after.is_hidden(*who);
        view.add_turns(&mut card, self.renewed_fighters().into_iter().filter(has_no_public_card));
        let changes_map = |event: &&Event| {
            matches!(
                event.kind,
                EventKind::Placed { .. } | EventKind::Moved { .. } | EventKind::Hidden
            )
        };
        if secrets.iter().any(changes_map) {
            card.map = view.map(&[]);
        }
        Some(card)
    }

    /// Makes the post for the GM's channel, if there is one and secret dice were rolled.
    pub fn post_for_gm(self) -> Option<Post> {
        self.entry.story.dice.iter().find(|die| !die.secrecy.is_open())?;
        let channel = self.after.channels.gm_channel.clone()?;
        let view = View::gm(self.after);
        Some(Post {
            channel,
            card: Card { number: view.number(self.entry), ..view.story(self.secrets()) },
        })
    }

    fn secrets(self) -> impl Iterator<Item = &'a Event> {
        self.entry.story.events.iter().filter(|event| !event.secrecy.is_open())
    }

    /// Makes the card that calls whoever a secret action has passed the turn to.
    fn card_for_new_turn(self) -> Option<Card> {
        let mut up = self.after.up().map(|(fighter, _)| fighter.id());
        up.find(|&who| self.before.turn_of(who).is_none() && !self.after.is_hidden(who))?;
        let view = View::public(self.after);
        let mut card = Card::from_lines(view.whose_turn());
        view.add_turns(&mut card, self.renewed_fighters());
        card.mentions = self.users_to_ping(&[]);
        Some(card)
    }

    /// Lists the prompts whose buttons the action has made or changed.
    fn new_prompts(self) -> impl Iterator<Item = &'a Prompt> {
        let Self { before, after, .. } = self;
        after.prompts.iter().filter(|prompt| {
            match (&prompt.question, before.prompts.get(prompt.id)) {
                (Question::Private(..), _) => false,
                (_, None) => true,
                (Question::GroupTest(test), Some(old)) => !test.secret && old != *prompt,
                // Answering one hit changes the defences that are left for the next.
                (Question::Defence(hit), Some(_)) => before.waiting_hits().any(|(id, other)| {
                    other.victim == hit.victim && after.prompts.get(id).is_none()
                }),
                _ => false,
            }
        })
    }

    /// Lists the fighters whose buttons the action has made new.
    fn renewed_fighters(self) -> Vec<Id<Character>> {
        let is_renewed = |who: &Id<Character>| {
            self.after.button_of(*who).is_some_and(|it| self.before.button_of(*who) != Some(it))
        };
        self.after.fighters().map(|fighter| fighter.id()).filter(is_renewed).collect()
    }

    /// Lists the users whom the game has begun to wait for, and those among `pings`.
    fn users_to_ping(self, pings: &[Id<Member>]) -> Vec<String> {
        let old_waits = self.before.waits();
        let is_new = |wait: &Wait| {
            !old_waits.iter().any(|old| old.id == wait.id && old.member == wait.member)
        };
        let awaited = self.after.waits().into_iter().filter(is_new).map(|wait| wait.member);
        let members = awaited.chain(pings.iter().copied());
        users(self.after, members.filter(|&member| Some(member) != self.caller))
    }

    /// Adds the buttons for what the action has opened, and says whose turn it is.
    fn add_controls(self, card: &mut Card) {
        let Self { before, after, .. } = self;
        let view = View::public(after);
        for prompt in self.new_prompts().filter(|prompt| prompt.secrecy().is_open()) {
            card.buttons.extend(view.prompt_buttons(prompt.id.0));
        }
        for test in after.extended_tests.iter() {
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
        let is_unseen = has_tracker && fingerprint(&map) != after.counters.map_seen;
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
