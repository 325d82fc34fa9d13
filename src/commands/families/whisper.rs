//! `/whisper`, and the button that reads one.

use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::WORDS,
        declaration::Command,
        groups,
        names::Named,
        opt::{Opt, Reach, Source, Text},
        options::check_typed,
    },
    game::{Character, Id, LogQuery, PrivateQuestion, Refusal, ensure},
    language::phrase,
    text_input::{distinct, fold},
    ui::{route::Destination, view::View},
};

const GM_WORDS: [&str; 4] = ["gm", "dj", "master", "dm"];
const TO: Opt<Text> = Opt::name(
    ("to", "a"),
    ("Characters, with commas, or GM", "Personajes, con comas, o DJ"),
    Source::Listeners,
);

pub const COMMANDS: &[Command] = &[Command::new(
    ("whisper", "susurrar"),
    (
        "Say something that only they and the GM can read",
        "Di algo que solo puedan leer ellos y el DJ",
    ),
    &[TO.required(), WORDS.optional()],
    whisper,
)];

/// Lists whom to suggest: the GM, and then every player character, this scene's first.
pub fn listeners(view: View) -> Vec<Named<()>> {
    let campaign = view.campaign;
    let is_played = |it: &&Character| !it.is_npc() && !it.is_retired();
    let mut characters: Vec<_> = campaign.characters.iter().filter(is_played).collect();
    characters.sort_by_key(|character| !campaign.is_here(character));
    let names = characters.into_iter().map(|it| Named::as_written((), &it.name()));
    [Named::new((), phrase("GM", "DJ").to_name())].into_iter().chain(names).collect()
}

fn whisper(call: &mut Call) -> CallResult {
    let (mut to, mut calls_gm) = (Vec::new(), false);
    for name in groups::items(call.need(TO)?) {
        if GM_WORDS.contains(&fold(name).trim()) {
            calls_gm = true;
        } else {
            to.extend(groups::one_or_more(call.campaign(), call.viewer, Reach::Campaign, name)?);
        }
    }
    ensure(calls_gm || !to.is_empty(), || Refusal::NobodyNamed)?;
    let to = distinct(to);
    let Some(text) = call.get(WORDS) else {
        let prompt = call.play.ask_in_private(call.me, PrivateQuestion::Whisper { to, calls_gm });
        return Ok(Answer::Form(call.form(Destination::Form(prompt), "whisper-box")));
    };
    send(call, &to, calls_gm, text)
}

/// Sends a whisper. Refused if it is blank or too long, as one typed into the box may be.
pub fn send(call: &mut Call, to: &[Id<Character>], calls_gm: bool, text: &str) -> CallResult {
    call.play.whisper(to, calls_gm, check_typed(WORDS, text)?)?;
    Ok(Answer::Done)
}

/// Shows the whisper at a place in the log. Refused unless the caller may read it.
pub fn read(call: &Call, place: u32) -> CallResult {
    let query = LogQuery { place: Some(place), ..LogQuery::default() };
    let entry =
        call.context.entries(query)?.first().filter(|it| it.story.has_whisper() && !it.void);
    let events = entry.ok_or(Refusal::Gone)?.events_for(call.viewer);
    let words: Vec<_> = events.filter(|event| event.is_whispered()).collect();
    ensure(!words.is_empty(), || Refusal::NotYourWhisper)?;
    Ok(Answer::Private(call.view().story(words)))
}
