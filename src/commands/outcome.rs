//! Finishing an action or a timer, and deciding where each of its cards goes.

use super::{
    call::{Answer, Call},
    exchange::Outcome,
};
use crate::{
    game::{Campaign, Finished, GameResult, Play},
    language::Language,
    ui::{
        announcements::{self, Announcement},
        card::{Card, Style},
        request::{Post, Reply},
        texts::say,
        view::View,
    },
};

/// Turns a handler's answer into what is stored and shown. Refused if the game cannot settle.
pub fn of_call(call: Call, answer: Answer) -> GameResult<Outcome> {
    let saved = |play: Play, reply| {
        let Finished { campaign, store_ops, .. } = play.finish();
        Outcome { campaign: Some(campaign), entry: None, store_ops, reply }
    };
    Ok(match answer {
        Answer::Done => of_action(call)?,
        Answer::Private(card) => Outcome::private(card),
        Answer::Public(card) => {
            let reply =
                Reply { public: Some(card), private: call.private_note, ..Reply::default() };
            Outcome { reply, ..Outcome::default() }
        }
        Answer::Saved(card) => saved(call.play, Reply { private: Some(card), ..Reply::default() }),
        Answer::Form(form) => saved(call.play, Reply { form: Some(form), ..Reply::default() }),
    })
}

fn of_action(call: Call) -> GameResult<Outcome> {
    let Call { context, mut play, me, viewer, preface, private_note } = call;
    let language = context.language;
    play.note_activity();
    play.settle()?;
    let Finished { mut campaign, entry, pings, store_ops } = play.finish();

    let mut reply = Reply::default();
    if let Some(entry) = &entry {
        let before = context.campaign()?;
        let action =
            Announcement { before, after: &campaign, entry, pings: &pings, caller: Some(me) };
        reply.public = action.public_card();
        reply.private = action.secret_card(View { campaign: &campaign, viewer, language });
        reply.posts.extend(action.post_for_gm());
        if let Some(card) = if entry.is_secret() { &mut reply.private } else { &mut reply.public } {
            card.lines.splice(..0, preface);
        }
    }
    match (&mut reply.private, private_note) {
        (Some(card), Some(note)) => card.lines.extend(note.lines),
        (None, note) => reply.private = note,
        (Some(_), None) => {}
    }
    note_map_seen(&mut campaign, reply.public.as_ref());

    let place = &context.request.place;
    if reply.public.is_none() {
        let key = if entry.is_some() { "only-gm-knows" } else { "all-done" };
        reply.private.get_or_insert_with(|| Card::titled(say!(language, key)));
    } else if campaign.channels.is_gm_channel(place.linkable_channel()) {
        send_to_players(&mut reply, &campaign, language);
    } else {
        campaign.note_played_in(place.linkable_channel(), &place.channel);
    }
    Ok(Outcome { campaign: Some(campaign), entry, store_ops, reply })
}

/// Moves a public card from the GM's channel to the players', and shows the GM a copy.
fn send_to_players(reply: &mut Reply, campaign: &Campaign, language: Language) {
    let Some(post) = post_for_players(campaign, reply.public.clone()) else { return };
    let copy = || Card { mentions: Vec::new(), ..post.card.clone() };
    reply.private.get_or_insert_with(copy).add(Style::Faint, say!(language, "posted-for-players"));
    reply.public = None;
    reply.posts.push(post);
}

/// Addresses a card to where the game was last played. A campaign with no channel left has nowhere.
fn post_for_players(campaign: &Campaign, card: Option<Card>) -> Option<Post> {
    let channel = campaign.channels.home.clone();
    card.filter(|_| !channel.is_empty()).map(|card| Post { channel, card })
}

fn note_map_seen(campaign: &mut Campaign, card: Option<&Card>) {
    if let Some(map) = card.and_then(|card| card.map.as_ref()) {
        campaign.note_map_seen(announcements::fingerprint(map));
    }
}

/// Runs the next timer that is due, and makes its posts.
pub fn of_timer(before: &Campaign, mut play: Play) -> GameResult<Outcome> {
    let notices = play.run_due_timer()?;
    play.settle()?;
    let Finished { mut campaign, entry, pings, store_ops } = play.finish();
    let (card, for_gm) = match &entry {
        Some(entry) => {
            let action =
                Announcement { before, after: &campaign, entry, pings: &pings, caller: None };
            (action.public_card(), action.post_for_gm())
        }
        None if notices.is_empty() => (None, None),
        None => (Some(announcements::reminder(&campaign, &notices)), None),
    };
    note_map_seen(&mut campaign, card.as_ref());
    let posts = post_for_players(&campaign, card).into_iter().chain(for_gm).collect();
    Ok(Outcome {
        campaign: Some(campaign),
        entry,
        store_ops,
        reply: Reply { posts, ..Reply::default() },
    })
}
