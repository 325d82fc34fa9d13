//! `/log`, `/undo` and `/amend`.

use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::MODIFIER,
        context::HandlerError,
        declaration::Command,
        opt::{Number, OneOf, Opt, Reach, Source, Text, choices},
        place,
    },
    game::{
        ActionNumber, Character, Confirmation, Id, LogEntry, LogQuery, Refusal, Viewer, ensure,
    },
    ui::{
        card::{Card, Style},
        file::File,
        screens::log::ENTRIES_A_PAGE,
        texts::say,
        view::View,
    },
};

#[derive(Clone, Copy)]
enum LogFormat {
    Markdown,
    Csv,
}

const MOST_PAGES: u32 = 100_000;
/// How far back an undo by number reaches, in actions that can be undone.
const UNDO_DEPTH: u32 = 200;
const CHARACTER: Opt<Text> = Opt::name(
    ("character", "personaje"),
    ("Only what this one took part in", "Solo aquello en lo que intervino"),
    Source::Characters(Reach::Campaign),
);
const PAGE: Opt<Number> = Opt::number(
    ("page", "página"),
    ("1 is the newest", "La 1 es la más reciente"),
    1,
    MOST_PAGES as i32,
);
const EXPORT: Opt<OneOf<LogFormat>> = Opt::choice(
    ("export", "exportar"),
    ("Get all of it as a file", "Descargarlo entero"),
    choices![
        (LogFormat::Markdown, "markdown", "Markdown: the story", "Markdown: la crónica"),
        (LogFormat::Csv, "csv", "CSV: every entry", "CSV: cada entrada")
    ],
);
const NUMBER: Opt<Text> =
    Opt::text(("number", "número"), ("Its number in the log", "Su número en el registro"), 12);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("log", "registro"),
        (
            "Every roll and change, newest first",
            "Todas las tiradas y los cambios, de lo último a lo primero",
        ),
        &[CHARACTER.optional(), PAGE.optional(), EXPORT.optional()],
        log,
    ),
    Command::new(
        ("undo", "deshacer"),
        (
            "Take back this scene's last action, or an older one",
            "Deshaz la última acción de esta escena, o una anterior",
        ),
        &[NUMBER.optional()],
        undo,
    )
    .for_gm(),
    Command::new(
        ("amend", "corregir"),
        (
            "Change the last roll's modifier, and keep its dice",
            "Cambia el modificador de la última tirada, con los mismos dados",
        ),
        &[MODIFIER.about(("In place of the one that it had", "En lugar del que tenía")).required()],
        amend,
    )
    .for_gm(),
];

fn log(call: &mut Call) -> CallResult {
    let character = call.character(CHARACTER)?;
    let Some(format) = call.get(EXPORT) else {
        return page(call, character, call.get(PAGE).unwrap_or(1) as u32);
    };
    let log = call.context.whole_log(LogQuery {
        character,
        viewer: call.viewer,
        ..LogQuery::default()
    })?;
    let view = call.view();
    let (extension, text) = match format {
        LogFormat::Markdown => ("md", view.chronicle(log.entries())),
        LogFormat::Csv => ("csv", view.log_as_csv(log.entries())),
    };
    let file = File::written(&view.campaign.settings.name, extension, |out| out.write_all(&text));
    let title = say!(view.language, "log-exported", count = log.count());
    Ok(Answer::Private(Card { files: vec![file], ..Card::titled(title) }))
}

/// Shows a page of the log, counted from 1 at the newest.
pub fn page(call: &Call, character: Option<Id<Character>>, page: u32) -> CallResult {
    ensure((1..=MOST_PAGES).contains(&page), || Refusal::Stale)?;
    let entries = call.context.entries(LogQuery {
        character,
        viewer: call.viewer,
        skip: (page - 1) * ENTRIES_A_PAGE,
        limit: Some(ENTRIES_A_PAGE + 1),
        ..LogQuery::default()
    })?;
    Ok(Answer::Private(call.view().log_page(entries, page, character)))
}

/// Shows an action with every number behind it, as far as the caller may see.
pub fn working(call: &Call, number: ActionNumber) -> CallResult {
    let query = LogQuery {
        number: Some(number),
        viewer: call.viewer,
        limit: Some(1),
        ..LogQuery::default()
    };
    let entry = call.context.entries(query)?.first().ok_or(Refusal::NotYourButton)?;
    let view = call.view();
    let mut card = Card { number: view.number(entry), ..view.story(entry.events_for(call.viewer)) };
    if entry.void {
        card.lines.insert(0, Style::Strong.line(say!(view.language, "log-void")));
    }
    Ok(Answer::Private(card))
}

/// Finds the newest entry that passes the test and can be undone. Refused if a later one depends on it.
fn undoable<'a>(
    call: &Call<'a>,
    is_meant: impl Fn(&LogEntry) -> bool,
    if_none: Refusal,
) -> Result<&'a LogEntry, HandlerError> {
    let newest = |limit| {
        call.context.entries(LogQuery { undoable: true, limit: Some(limit), ..LogQuery::default() })
    };
    if let Some(last) = newest(1)?.first().filter(|last| is_meant(last)) {
        return Ok(last);
    }
    let entries = newest(UNDO_DEPTH)?;
    let index = entries.iter().position(is_meant).ok_or(if_none)?;
    entries[index].check_undo(&entries[..index])?;
    Ok(&entries[index])
}

/// Whether an entry is of the caller's scene, or of one that has closed. From the GM's channel, all are.
fn is_here(call: &Call, entry: &LogEntry) -> bool {
    let campaign = call.campaign();
    let scene = Some(entry.scene).filter(|&scene| campaign.has_scene(scene)).unwrap_or_default();
    scene == campaign.scene_id() || place::is_gm_in_own_channel(&call.context)
}

fn undo(call: &mut Call) -> CallResult {
    let entry = match call.get(NUMBER) {
        Some(text) => {
            let is_meant = |entry: &LogEntry| Some(entry.number) == ActionNumber::read(text);
            undoable(call, is_meant, Refusal::CannotUndo { number: text.to_owned() })?
        }
        None => {
            let is_meant =
                |entry: &LogEntry| is_here(call, entry) && !entry.is_only_character_speech();
            undoable(call, is_meant, Refusal::NothingToUndo)?
        }
    };
    let title = say!(call.language(), "confirm-undo", number = entry.number);
    let card = Card { lines: call.view().log_entry(entry), ..Card::titled(title) };
    call.confirm(Confirmation::Undo(entry.place), card)
}

pub fn undo_confirmed(call: &mut Call, place: u32) -> CallResult {
    let entry = undoable(call, |entry| entry.place == place, Refusal::Stale)?;
    call.play.undo(entry)?;
    if !call.play.secrecy().is_secret() {
        let viewer = if entry.is_open() { Viewer::Public } else { Viewer::Present };
        let view = View { viewer, ..View::public(call.campaign()) };
        let what_it_was = view.brief(&Vec::from_iter(entry.events_for(viewer))).title;
        call.preface.push(Style::Faint.line(what_it_was));
    }
    call.done()
}

fn amend(call: &mut Call) -> CallResult {
    let is_roll_here = |entry: &LogEntry| !entry.story.dice.is_empty() && is_here(call, entry);
    let entry = undoable(call, is_roll_here, Refusal::NothingToAmend)?;
    call.play.amend(entry, call.need(MODIFIER)?)?;
    call.done()
}
