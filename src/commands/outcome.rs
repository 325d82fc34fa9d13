//! Finishing an action or a timer, and deciding where each of its cards goes.

use super::{
    call::{Answer, Call},
    exchange::Outcome,
};
use crate::{
    game::{Campaign, Finished, GameResult, LogEntry, Notice, Place, Play, Scene, StoreOp},
    language::Language,
    ui::{
        announcements::{self, Announcement},
        card::{Card, Style},
        request::{Post, Reply},
        texts::say,
        view::View,
    },
};

/// Turns a handler's answer into what is stored and shown.
///
/// Refused if the game cannot settle, or if it would store one bystander too many.
pub fn of_call(mut call: Call, answer: Answer) -> GameResult<Outcome> {
    let saved = |play: Play, reply| {
        let Finished { campaign, store_ops, .. } = play.finish();
        to_store(campaign, None, store_ops, reply)
    };
    let is_stored = !matches!(answer, Answer::Private(_) | Answer::Public(_));
    if is_stored && call.campaign().members.len() > call.context.campaign()?.members.len() {
        call.campaign().check_bystanders()?;
    }
    let (replaces, rewording) = (call.replaces, call.rewording.take());
    let mut outcome = match answer {
        Answer::Done => of_action(call)?,
        Answer::Private(card) => Outcome::private(card),
        Answer::Public(card) => Outcome::of(Reply {
            public: vec![card],
            private: call.private_note,
            ..Reply::default()
        }),
        Answer::Saved(card) => saved(call.play, Reply { private: Some(card), ..Reply::default() }),
        Answer::Form(form) => saved(call.play, Reply { form: Some(form), ..Reply::default() }),
    };
    (outcome.reply.replaces, outcome.reply.rewording) = (replaces, rewording);
    Ok(outcome)
}

/// Makes an outcome whose campaign is seen from the common scene, as one that has just been loaded is.
pub fn to_store(
    campaign: Campaign,
    entry: Option<LogEntry>,
    store_ops: Vec<StoreOp>,
    reply: Reply,
) -> Outcome {
    Outcome { campaign: Some(campaign.seen_from(Scene::COMMON)), entry, store_ops, reply }
}

fn of_action(call: Call) -> GameResult<Outcome> {
    let has_seat = call.has_seat();
    let Call {
        context,
        mut play,
        me,
        viewer,
        preface,
        private_note,
        was_given_secret,
        pressed_for,
        ..
    } = call;
    let language = context.language;
    let here = play.campaign().here();

    if has_seat {
        play.note_activity();
    }
    pressed_for.into_iter().for_each(|who| play.note_press_for(who));
    play.settle()?;
    let Finished { mut campaign, entry, pings, store_ops } = play.finish();
    let before = context.campaign()?.seen_from(campaign.scene_id());
    let place = &context.request.place;

    let mut reply = Reply::default();
    let (mut for_scene, mut map_seen) = (Vec::new(), None);
    if let Some(entry) = &entry {
        let action = Announcement {
            before: &before,
            after: &campaign,
            entry,
            pings: &pings,
            caller: Some(me),
            is_by_button: context.is_by_button,
        };
        for_scene = action.scene_cards();
        map_seen = announcements::map_seen(action, &for_scene);
        reply.public = action.thread_cards();
        reply.private =
            action.secret_card(View { campaign: &campaign.seen_from(here), viewer, language });
        reply.posts.extend(action.post_for_gm());
        reply.hides_command =
            !context.is_by_button && (was_given_secret || action.has_secret_known_to(viewer));
        let main_card = match entry.secrecy() {
            secrecy if secrecy.is_secret() => reply.private.as_mut(),
            _ => reply.public.first_mut().or(for_scene.first_mut()),
        };
        if let Some(card) = main_card {
            card.lines.splice(..0, preface);
        }
    }
    match (&mut reply.private, private_note) {
        (Some(card), Some(note)) => {
            card.lines.extend((!note.title.is_empty()).then(|| Style::Heading.line(note.title)));
            card.lines.extend(note.lines);
            card.buttons.extend(note.buttons);
        }
        (None, note) => reply.private = note,
        (Some(_), None) => {}
    }
    map_seen.into_iter().for_each(|it| campaign.note_map_seen(it));

    // A scene that the action has closed is still heard where it was.
    let scene = if campaign.has_scene(campaign.scene_id()) { &campaign } else { &before };
    if !is_heard_at(scene, place) {
        send_to_scene(&mut reply, for_scene, scene, language);
    } else if !for_scene.is_empty() {
        reply.public = for_scene;
        if has_seat && campaign.scene_id().is_common() && !keeps_scene_channel(&before, &campaign) {
            campaign.move_home(place);
        }
    }
    if has_seat {
        campaign.note_played_in(place);
    }
    if reply.public.is_empty() {
        let key = if entry.as_ref().is_some_and(|it| it.secrecy().is_secret()) {
            "only-gm-knows"
        } else {
            "all-done"
        };
        reply.private.get_or_insert_with(|| Card::titled(say!(language, key)));
    }
    if let Some(card) = &mut reply.private
        && entry.as_ref().is_some_and(|it| it.secrecy().is_secret() || it.story.has_whisper())
        && campaign.awaits_post_from(me)
    {
        card.add(Style::Faint, say!(language, "secret-is-no-answer"));
    }
    Ok(to_store(campaign, entry, store_ops, reply))
}

/// Whether an action leaves the scene speaking where it was. A fight speaks where it was last played,
/// and a request for posts where it was made, whatever goes on in other threads.
fn keeps_scene_channel(before: &Campaign, after: &Campaign) -> bool {
    let request = |it: &Campaign| it.post_request().map(|(id, _)| id);
    let is_unchanged = after.fight() == before.fight() && request(after) == request(before);
    is_unchanged && (after.fight().is_some() || request(after).is_some())
}

/// Whether the scene's card belongs in the place where its action was asked for.
fn is_heard_at(campaign: &Campaign, place: &Place) -> bool {
    let is_of_scene =
        campaign.scene_at(place) == campaign.scene_id() && !campaign.is_private_thread(place);
    is_of_scene && !campaign.channels.is_gm_channel(place)
}

/// Posts cards in their scene's channel. Unless the caller has a card where they are, they get a copy of the first.
fn send_to_scene(reply: &mut Reply, cards: Vec<Card>, campaign: &Campaign, language: Language) {
    if let Some(first) = cards.first().filter(|_| reply.public.is_empty()) {
        let note = match campaign.scene() {
            _ if campaign.scene_channel().is_none() => say!(language, "posted-nowhere"),
            Some(scene) => say!(language, "posted-in-scene", name = scene.name),
            None => say!(language, "posted-for-players"),
        };
        reply
            .private
            .get_or_insert(Card { mentions: Vec::new(), role: None, place: None, ..first.clone() })
            .add(Style::Faint, note);
    }
    reply.posts.extend(posts_in_scene(campaign, cards));
}

/// Addresses cards to where their scene speaks. One with no channel left has nowhere.
fn posts_in_scene(campaign: &Campaign, cards: Vec<Card>) -> impl Iterator<Item = Post> {
    cards
        .into_iter()
        .filter_map(|card| Some(Post { channel: campaign.scene_channel()?.to_owned(), card }))
}

/// Runs the next timer that is due, and makes its posts.
pub fn of_timer(before: &Campaign, mut play: Play) -> GameResult<Outcome> {
    let notices = play.run_due_timer()?;
    without_caller(before, play, &notices)
}

/// Finishes what no command asked for, and posts its cards in its scene.
pub fn without_caller(
    before: &Campaign,
    mut play: Play,
    notices: &[Notice],
) -> GameResult<Outcome> {
    play.settle()?;
    let Finished { mut campaign, entry, pings, store_ops } = play.finish();
    let before = &before.seen_from(campaign.scene_id());
    let (mut posts, mut map_seen) = (Vec::new(), None);
    if let Some(entry) = &entry {
        let action = Announcement {
            before,
            after: &campaign,
            entry,
            pings: &pings,
            caller: None,
            is_by_button: false,
        };
        let cards = action.scene_cards();
        map_seen = announcements::map_seen(action, &cards);
        posts.extend(posts_in_scene(&campaign, cards).chain(action.post_for_gm()));
    } else if !notices.is_empty() {
        posts.extend(posts_in_scene(&campaign, vec![announcements::reminder(&campaign, notices)]));
    }
    map_seen.into_iter().for_each(|it| campaign.note_map_seen(it));
    Ok(to_store(campaign, entry, store_ops, Reply { posts, ..Reply::default() }))
}
