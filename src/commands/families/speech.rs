//! `/say`, and correcting a post.

use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{AS, LONGEST_NARRATION, SAY, WORDS},
        context::{Context, HandlerError},
        declaration::Command,
        names::Named,
        opt::{Opt, Source, Text},
        options::{check_typed, ensure_at_most},
    },
    game::{
        EventKind, GameResult, LogEntry, LogQuery, PrivateQuestion, Quote, Refusal, Speaker, ensure,
    },
    language::Language,
    sheet::MOST_NAME,
    text_input::{distinct, fold, tidy},
    ui::{
        card::{Card, Style},
        request::{Form, Rewording},
        route::{Destination, Page, PageKind},
        texts::say,
    },
};

/// How many entries of the log are searched for posts to correct.
const POSTS_SEARCHED: u32 = 100;
/// How many are searched for names to suggest. It is fewer, since that is done at each letter.
const NAMES_SEARCHED: u32 = 50;
const NAME: Opt<Text> = Opt::name(
    ("name", "nombre"),
    ("GM: anybody, with no sheet, or Narrator", "DJ: cualquiera, sin ficha, o Narrador"),
    Source::Speakers,
);

pub const COMMANDS: &[Command] = &[Command::new(
    ("say", "decir"),
    (
        "Speak as your character; a GM, as the narrator or anybody",
        "Habla por tu personaje; el DJ, como narrador o por cualquiera",
    ),
    &[WORDS.optional(), AS.optional(), NAME.optional()],
    speak,
)];

fn speak(call: &mut Call) -> CallResult {
    let speaker = speaker(call)?;
    match call.get(WORDS) {
        Some(text) => send(call, speaker, text),
        None => open_box(call, speaker),
    }
}

/// Lists the narrator, and the names that a GM has lately spoken under.
pub fn speakers(context: &Context) -> Result<Vec<Named<()>>, HandlerError> {
    let entries =
        context.entries(LogQuery { limit: Some(NAMES_SEARCHED), ..LogQuery::default() })?;
    let events = entries.iter().flat_map(|entry| &entry.story.events);
    let used = events.filter_map(|event| match &event.kind {
        EventKind::Narrates { name } => name.clone(),
        _ => None,
    });
    let names = distinct(used.chain([say!(context.language, "narrator")]));
    Ok(names.iter().map(|name| Named::as_written((), name)).collect())
}

/// Finds who speaks: whoever is named, or the caller's usual character, or else for a GM the narrator.
fn speaker(call: &Call) -> GameResult<Speaker> {
    let Some(name) = call.get(NAME).map(tidy) else {
        return speaker_unnamed(call);
    };
    ensure(call.is_gm(), || Refusal::GmOnly)?;
    ensure_at_most(&NAME.spec, &name, MOST_NAME)?;
    let campaign = call.campaign();
    // A character that the players know brings its portrait. Any other would be given away by it.
    let known = campaign.character_called(&name).filter(|it| it.is_met() && campaign.is_here(it));
    Ok(match known {
        Some(character) => Speaker::Character(character.id()),
        None if Language::ALL.iter().any(|&it| fold(&say!(it, "narrator")) == fold(&name)) => {
            Speaker::Narrator
        }
        None => Speaker::Named(name),
    })
}

/// Finds who speaks with no `name`. Of somebody's several characters, one that is awaited comes first.
fn speaker_unnamed(call: &Call) -> GameResult<Speaker> {
    let is_awaited = |who| call.campaign().awaited_posters().any(|it| it.id() == who);
    let awaited = call.actor_who(is_awaited).ok().filter(|_| !call.is_gm());
    match awaited.map_or_else(|| call.actor_in_any_scene(), Ok) {
        Err(Refusal::NameOne) => Ok(Speaker::Narrator),
        actor => actor.map(Speaker::Character),
    }
}

/// Opens the box for a speaker's words.
fn open_box(call: &mut Call, speaker: Speaker) -> CallResult {
    let page = |who| Destination::Panel(PageKind::Speak.of(who));
    let (to, kind, title) = match speaker {
        Speaker::Character(who) => {
            (page(Some(who)), "speech-box", call.campaign().character(who)?.name())
        }
        Speaker::Narrator => (page(None), "narrator-box", say!(call.language(), "narrator")),
        Speaker::Named(name) => {
            let question = PrivateQuestion::Speech { name: name.clone() };
            (Destination::Form(call.play.ask_in_private(call.me, question)), "speech-box", name)
        }
    };
    Ok(Answer::Form(Form { title, ..call.form(to, kind) }))
}

/// Posts a speaker's words. The box may have been open for long, so the right to is checked again.
pub fn send(call: &mut Call, speaker: Speaker, text: &str) -> CallResult {
    if let Speaker::Character(who) = speaker {
        call.ensure_may_act_as(who)?;
    }
    call.play.speak(speaker, check_typed(WORDS, text)?)?;
    Ok(Answer::Done)
}

/// Lists the caller's latest posts.
pub fn posts(call: &Call) -> CallResult {
    let query =
        LogQuery { viewer: call.viewer, limit: Some(POSTS_SEARCHED), ..LogQuery::default() };
    let author = call.campaign().members.get(call.me).ok_or(Refusal::NotAMember)?;
    let card = call.panel().posts(author, call.context.entries(query)?);
    Ok(Answer::Private(card.ok_or(Refusal::NothingToReword)?))
}

/// Finds the post that a page is about. Refused unless the caller wrote it.
fn post<'a>(call: &Call<'a>, page: Page) -> Result<(&'a LogEntry, &'a Quote), HandlerError> {
    let query = LogQuery { place: Some(page.index), ..LogQuery::default() };
    let author = call.context.campaign()?.members.get(call.me);
    let found = call.context.entries(query)?.first().zip(author).and_then(|(entry, author)| {
        Some((entry, entry.words_of(author).nth(page.count as usize)?))
    });
    Ok(found.ok_or(Refusal::NotYourWords)?)
}

/// Opens the box that corrects a post.
pub fn open_reword_box(call: &Call, page: Page) -> CallResult {
    let (entry, words) = post(call, page)?;
    let mut form = call.form(Destination::Panel(page), "reword-box");
    form.text.clone_from(&words.text);
    form.longest = (!entry.story.is_speech_or_whisper()).then_some(LONGEST_NARRATION);
    Ok(Answer::Form(form))
}

pub fn reword(call: &mut Call, page: Page, text: &str) -> CallResult {
    let (entry, words) = post(call, page)?;
    let text = check_typed(if entry.story.is_speech_or_whisper() { WORDS } else { SAY }, text)?;
    call.play.reword(entry, page.count as usize, text)?;
    let note = say!(call.campaign().settings.language, "words-edited");
    let (old, new) = (words.text.clone(), text.to_owned());
    call.rewording = Some(Rewording { place: entry.place, old, new, note });

    let mut card = Card::titled(say!(call.language(), "reworded"));
    card.add(Style::Narration, text);
    card.add(Style::Faint, say!(call.language(), "reworded-detail"));
    Ok(Answer::Saved(card))
}
