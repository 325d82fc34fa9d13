//! From a finished action to its messages: who is told what, who is pinged, and which buttons come with it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{
    call::{Call, Stop},
    exchange::{Outcome, Post, Reply},
};
use crate::{
    game::{
        Character, Event, Id, Member, Play, Table, What,
        clock::Notice,
        journal::{Entry, Number, Reader},
        prompt::{Prompt, Question},
    },
    language::Language,
    typed::distinct,
    view::{
        card::{Card, Style, Tone},
        lens::Lens,
        map::Scene,
        text::say,
    },
};

pub fn of_call(call: Call) -> Result<Outcome, Stop> {
    let Call { visit, mut play, me, reader, effects, can_undo, postscript, aside } = call;
    let (before, calls) = (visit.table()?, std::mem::take(&mut play.calls));
    let (mut table, entry) = play.finish(can_undo);
    let mut reply = Reply::default();
    if let Some(entry) = &entry {
        reply.public = public_card(before, &mut table, entry, &calls, Some(me));
        reply.private =
            secret_card(before, Lens { table: &table, reader, language: visit.language }, entry);
        let own_card = match entry.number {
            Number::Open(_) => &mut reply.public,
            Number::Secret(_) => &mut reply.private,
        };
        if let Some(card) = own_card {
            card.lines.splice(..0, postscript);
        }
        reply.posts.extend(gm_post(&table, entry));
    }
    match (&mut reply.private, aside) {
        (Some(card), Some(aside)) => card.lines.extend(aside.lines),
        (None, aside) => reply.private = aside,
        _ => {}
    }
    if reply.public.is_none() {
        let key = if entry.is_some() { "only-gm-knows" } else { "all-done" };
        reply.private.get_or_insert_with(|| Card::titled(say!(visit.language, key)));
    } else if table.venue.is_backstage(visit.channel()) {
        send_to_players(&mut reply, &table, visit.language);
    } else {
        table.play_in(visit.channel(), &visit.request.place.channel);
    }
    Ok(Outcome { table: Some(table), entry, effects, reply })
}

/// What the players must see goes from the GM's channel to where they are.
fn send_to_players(reply: &mut Reply, table: &Table, language: Language) {
    let Some(card) = reply.public.take_if(|_| !table.venue.home.is_empty()) else { return };
    let copy = || Card { mentions: Vec::new(), ..card.clone() };
    reply.private.get_or_insert_with(copy).add(Style::Faint, say!(language, "posted-for-players"));
    reply.posts.push(Post { channel: table.venue.home.clone(), card });
}

pub fn of_timer(before: &Table, mut play: Play, notices: &[Notice]) -> Outcome {
    let calls = std::mem::take(&mut play.calls);
    let (mut table, entry) = play.finish(true);
    let card = match &entry {
        Some(entry) => public_card(before, &mut table, entry, &calls, None),
        None => (!notices.is_empty()).then(|| reminder(&table, notices)),
    };
    // A campaign with no channel left has nowhere to speak.
    let card = card.filter(|_| !table.venue.home.is_empty());
    let mut posts: Vec<_> =
        card.map(|card| Post { channel: table.venue.home.clone(), card }).into_iter().collect();
    posts.extend(entry.as_ref().and_then(|entry| gm_post(&table, entry)));
    Outcome {
        table: Some(table),
        entry,
        effects: Vec::new(),
        reply: Reply { posts, ..Reply::default() },
    }
}

fn reminder(table: &Table, notices: &[Notice]) -> Card {
    let lens = Lens::public(table);
    let mut card = lens.open_controls(|who| {
        who.is_none_or(|who| notices.iter().any(|notice| notice.wait.who == who))
    });
    (card.title, card.tone) = (say!(lens.language, "reminder"), Tone::Waiting);
    for notice in notices {
        card.lines.push(lens.wait(notice.wait));
        card.lines.extend(notice.deadline.map(|deadline| {
            Style::Strong.line(lens.language.term("deadline", &notice.wait.kind)).at(deadline)
        }));
    }
    card.mentions = users(table, notices.iter().map(|notice| notice.wait.member));
    card
}

fn users(table: &Table, members: impl Iterator<Item = Id<Member>>) -> Vec<String> {
    distinct(
        members
            .filter_map(|id| table.members.get(id))
            .filter(|member| member.away.is_none())
            .map(|member| member.user.clone()),
    )
}

fn new_prompts<'t>(before: &'t Table, table: &'t Table) -> impl Iterator<Item = &'t Prompt> {
    table.prompts.iter().filter(|prompt| match (&prompt.question, before.prompts.get(prompt.id)) {
        (Question::Aside(..), _) => false,
        (Question::Muster(muster), Some(was)) => !muster.secret && was != *prompt,
        // Answering one blow changes the defences left for the next.
        (Question::Defence(blow), Some(_)) => before
            .waiting_blows()
            .any(|(id, other)| other.victim == blow.victim && table.prompts.get(id).is_none()),
        (_, was) => was.is_none(),
    })
}

/// The fighters whose buttons the action has made new.
fn renewed(before: &Table, table: &Table) -> Vec<Id<Character>> {
    let fighters = table.fighters().map(|fighter| fighter.id);
    fighters
        .filter(|&who| {
            table.button_of(who).is_some_and(|button| before.button_of(who) != Some(button))
        })
        .collect()
}

fn public_card(
    before: &Table,
    table: &mut Table,
    entry: &Entry,
    calls: &[Id<Member>],
    caller: Option<Id<Member>>,
) -> Option<Card> {
    let lens = Lens::public(table);
    if let Number::Secret(_) = entry.number {
        return turn_card(before, lens, caller);
    }
    let open: Vec<_> = entry.story.events.iter().filter(|event| event.secrecy.is_open()).collect();
    let changes_order = |what: &What| {
        matches!(
            what,
            What::NewRound { .. }
                | What::Initiative { .. }
                | What::Reordered { .. }
                | What::Undone { .. }
        )
    };
    let has_tracker =
        table.fight().is_some() && open.iter().any(|event| changes_order(&event.what));
    // The tracker names the round, unless something has already happened in it.
    let told = open
        .iter()
        .rposition(|event| !matches!(event.what, What::NewRound { .. }))
        .map_or(1, |last| last + 1);
    let mut card =
        Card { number: lens.number(entry), ..lens.story(open.iter().take(told).copied()) };
    if has_tracker {
        card.lines.extend(lens.tracker());
    }
    add_controls(before, lens, &mut card);
    card.mentions = summoned(before, table, calls, caller);

    let template = open.iter().rev().find_map(|event| {
        if let What::Template { squares, .. } = &event.what {
            Some(squares.as_slice())
        } else {
            None
        }
    });
    let may_show = has_tracker
        || template.is_some()
        || before.boards != table.boards
        || before.characters != table.characters;
    if let Some(scene) = may_show.then(|| lens.scene(template.unwrap_or_default())).flatten() {
        let has_moved = Lens::public(before)
            .scene(&[])
            .is_none_or(|was| layout(&was, false) != layout(&scene, false));
        let is_redrawn = open.iter().any(|event| {
            matches!(event.what, What::MapDrawn | What::MapShown { .. } | What::FightBegins)
        });
        let mark = layout(&scene, true);
        if has_moved
            || is_redrawn
            || template.is_some()
            || (has_tracker && mark != table.progress.map_seen)
        {
            table.progress_mut().map_seen = mark;
            card.map = Some(scene);
        }
    }
    Some(card)
}

/// A secret action has no card, but those to whom it passes the turn must be told.
fn turn_card(before: &Table, lens: Lens, caller: Option<Id<Member>>) -> Option<Card> {
    let mut up = lens.table.fight()?.up().map(|(fighter, _)| fighter.id);
    up.find(|&who| before.turn_of(who).is_none() && !lens.table.is_hidden(who))?;
    let mut card = Card::default();
    lens.add_turns(&mut card, renewed(before, lens.table));
    let mut lines = lens.up_now().into_iter();
    (card.title, card.lines) = (lines.next()?.text, lines.collect());
    card.mentions = summoned(before, lens.table, &[], caller);
    Some(card)
}

/// Whoever the game has begun to wait for, and those that the action called.
fn summoned(
    before: &Table,
    table: &Table,
    calls: &[Id<Member>],
    caller: Option<Id<Member>>,
) -> Vec<String> {
    let old_waits = before.waits();
    let awaited = table
        .waits()
        .into_iter()
        .filter(|wait| !old_waits.iter().any(|old| (old.id, old.member) == (wait.id, wait.member)));
    let members = awaited.map(|wait| wait.member).chain(calls.iter().copied());
    users(table, members.filter(|&member| Some(member) != caller))
}

fn add_controls(before: &Table, lens: Lens, card: &mut Card) {
    let table = lens.table;
    card.buttons.extend(
        new_prompts(before, table)
            .filter(|prompt| prompt.secrecy().is_open())
            .flat_map(|prompt| lens.prompt_buttons(prompt.id.0)),
    );
    let new_tasks = table
        .tasks
        .iter()
        .filter(|task| before.tasks.get(task.id).is_none_or(|was| was.button != task.button));
    card.buttons.extend(new_tasks.flat_map(|task| lens.prompt_buttons(task.button)));
    let passed =
        |table: &Table| table.fight()?.passed.as_ref().map(|(who, turn)| (*who, turn.button));
    let mut fighters = renewed(before, table);
    if let Some((who, button)) = passed(table).filter(|&last| passed(before) != Some(last)) {
        if table.character(who).is_ok_and(|character| !character.npc) {
            card.buttons.extend(lens.prompt_buttons(button));
        }
        if fighters.is_empty() {
            // One of a block is done, and the rest are still up.
            fighters.extend(
                table
                    .fight()
                    .into_iter()
                    .flat_map(|fight| fight.up())
                    .map(|(fighter, _)| fighter.id),
            );
        }
    }
    fighters.retain(|&who| {
        table
            .turn_of(who)
            .is_none_or(|turn| turn.halves > 0 || table.waiting_blows().next().is_none())
    });
    if fighters.iter().any(|&who| table.turn_of(who).is_some()) {
        card.lines.extend(lens.up_now());
    }
    lens.add_turns(card, fighters);
}

/// Stands for who is where, and if asked for how hurt they are.
fn layout(scene: &Scene, with_health: bool) -> u32 {
    let mut hasher = DefaultHasher::new();
    scene.grid.squares().for_each(|at| (scene.grid.at(at) as u8).hash(&mut hasher));
    for token in &scene.tokens {
        (&token.name, token.at, token.side, with_health.then_some(token.health as u8))
            .hash(&mut hasher);
    }
    (hasher.finish() % 1_000_000) as u32
}

/// The part of an action that the channel does not see, and this reader does.
fn secret_card(before: &Table, lens: Lens, entry: &Entry) -> Option<Card> {
    // A plan that has already run needs no word of its own.
    let has_run = |event: &Event| {
        event.what == What::Planned
            && event.who.as_ref().is_some_and(|who| lens.table.plan_of(who.id).is_none())
    };
    let secrets: Vec<_> = entry
        .story
        .events
        .iter()
        .filter(|event| {
            !event.secrecy.is_open() && lens.reader.sees(event.secrecy) && !has_run(event)
        })
        .collect();
    let mut card = (!secrets.is_empty())
        .then(|| Card { number: lens.number(entry), ..lens.story(secrets.iter().copied()) })?;
    let prompts = new_prompts(before, lens.table)
        .filter(|prompt| !prompt.secrecy().is_open() && lens.reader.sees(prompt.secrecy()));
    card.buttons.extend(prompts.flat_map(|prompt| lens.prompt_buttons(prompt.id.0)));
    lens.add_turns(
        &mut card,
        renewed(before, lens.table)
            .into_iter()
            .filter(|&who| matches!(entry.number, Number::Secret(_)) && lens.table.is_hidden(who)),
    );
    if secrets
        .iter()
        .any(|event| matches!(event.what, What::Placed { .. } | What::Moved { .. } | What::Hidden))
    {
        card.map = lens.scene(&[]);
    }
    Some(card)
}

fn gm_post(table: &Table, entry: &Entry) -> Option<Post> {
    let channel = table
        .venue
        .gm_channel
        .clone()
        .filter(|_| entry.story.dice.iter().any(|face| !face.secrecy.is_open()))?;
    let lens = Lens { reader: Reader::Gm, ..Lens::public(table) };
    Some(Post {
        channel,
        card: Card {
            number: lens.number(entry),
            ..lens.story(entry.story.events.iter().filter(|event| !event.secrecy.is_open()))
        },
    })
}
