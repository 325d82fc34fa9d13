//! `/log`, `/undo` and `/amend`.

use super::MODIFIER;
use crate::{
    commands::{
        call::{Answer, Answered, Call, Stop},
        declaration::{Command, Opt, Source, choice},
        exchange::Effect,
    },
    game::{
        Character, Id, Refusal,
        journal::{Entry, Number, Search},
        offer::Focus,
        prompt::Grave,
    },
    view::{
        buttons::Address,
        card::{Card, File, Style, Weight},
        lens::Lens,
        text::say,
    },
};

const PAGE: u32 = 8;
const MOST_PAGES: u32 = 100_000;
/// How far back an undo by number reaches, in actions that can be undone.
const UNDO_DEPTH: u32 = 200;

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("log", "registro"),
        (
            "Every roll and change, newest first",
            "Todas las tiradas y los cambios, de lo último a lo primero",
        ),
        &[
            Opt::name(
                ("character", "personaje"),
                ("Only what this one took part in", "Solo aquello en lo que intervino"),
                Source::Characters,
            ),
            Opt::number(
                ("page", "página"),
                ("1 is the newest", "La 1 es la más reciente"),
                1,
                MOST_PAGES as i32,
            ),
            Opt::choice(
                ("export", "exportar"),
                ("Get all of it as a file", "Descargarlo entero"),
                &[choice("markdown", "Markdown", "Markdown"), choice("csv", "CSV", "CSV")],
            ),
        ],
        log,
    ),
    Command::new(
        ("undo", "deshacer"),
        ("Take back the last action, or an older one", "Deshaz la última acción, o una anterior"),
        &[Opt::text(
            ("number", "número"),
            ("Its number in the log", "Su número en el registro"),
            12,
        )],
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

fn log(call: &mut Call) -> Answered {
    let character = call.named("character")?;
    let Some(format) = call.options().text("export") else {
        return page(call, character, call.options().number("page").unwrap_or(1) as u32);
    };
    let entries = call.visit.entries(Search {
        character: character.map(|id| id.0),
        reader: call.reader,
        ..Search::default()
    })?;
    let (lens, oldest_first) = (call.lens(), entries.iter().rev());
    let (extension, bytes) = if format == "csv" {
        ("csv", lens.log_as_csv(oldest_first))
    } else {
        ("md", lens.log_as_markdown(oldest_first))
    };
    let files = vec![File::named(&lens.table.settings.name, extension, bytes)];
    Ok(Answer::Shown(Card {
        files,
        ..Card::titled(say!(lens.language, "log-exported", count = entries.len()))
    }))
}

/// A page's buttons store nothing: they carry its number and its character.
pub fn turn_page(call: &mut Call, address: &Address) -> Answered {
    let number = address
        .detail
        .parse()
        .ok()
        .filter(|page| (1..=MOST_PAGES).contains(page))
        .ok_or(Refusal::Stale)?;
    page(call, address.focus.target, number)
}

fn page(call: &Call, character: Option<Id<Character>>, page: u32) -> Answered {
    let search = Search {
        character: character.map(|id| id.0),
        reader: call.reader,
        skip: (page - 1) * PAGE,
        limit: Some(PAGE + 1),
        ..Search::default()
    };
    let (entries, lens) = (call.visit.entries(search)?, call.lens());
    let mut card = Card::titled(say!(lens.language, "log-page", page = page));
    card.lines.extend(entries.iter().take(PAGE as usize).flat_map(|entry| lens.log_entry(entry)));
    if entries.is_empty() {
        card.add(Style::Plain, say!(lens.language, "log-empty"));
    }
    for (key, other, exists) in
        [("newer", page - 1, page > 1), ("older", page + 1, entries.len() > PAGE as usize)]
    {
        let address = Address {
            campaign: lens.table.id,
            prompt: 0,
            focus: Focus { target: character, ..Focus::default() },
            detail: &other.to_string(),
            key,
        };
        card.buttons.extend(exists.then(|| {
            address.button(say!(lens.language, &format!("button-{key}")), Weight::Secondary)
        }));
    }
    Ok(Answer::Shown(card))
}

/// The newest entry that passes the test, if it can be undone now.
fn undoable<'a>(
    call: &Call<'a>,
    is_it: impl Fn(&Entry) -> bool,
    otherwise: Refusal,
) -> Result<&'a Entry, Stop> {
    let standing = |limit| {
        call.visit.entries(Search { undoable: true, limit: Some(limit), ..Search::default() })
    };
    if let Some(last) = standing(1)?.first().filter(|last| is_it(last)) {
        return Ok(last);
    }
    let entries = standing(UNDO_DEPTH)?;
    let index = entries.iter().position(is_it).ok_or(otherwise)?;
    entries[index].check_undo(&entries[..index])?;
    Ok(&entries[index])
}

fn undo(call: &mut Call) -> Answered {
    let entry = match call.options().text("number") {
        Some(text) => undoable(
            call,
            |entry| Some(entry.number) == Number::read(text),
            Refusal::CannotUndo { number: text.to_owned() },
        )?,
        None => undoable(call, |_| true, Refusal::NothingToUndo)?,
    };
    let card = Card {
        lines: call.lens().log_entry(entry),
        ..Card::titled(say!(call.language(), "confirm-undo", number = entry.number.to_string()))
    };
    call.confirm(Grave::Undo(entry.place), card)
}

pub fn take_back(call: &mut Call, place: u32) -> Answered {
    let entry = undoable(call, |entry| entry.place == place, Refusal::Stale)?;
    call.play.take_back(entry)?;
    if let Number::Open(_) = entry.number {
        call.postscript
            .push(Style::Faint.line(Lens::public(call.table()).story(&entry.story.events).title));
    }
    call.effects.push(Effect::Void(place));
    call.can_undo = false;
    Ok(Answer::Done)
}

fn amend(call: &mut Call) -> Answered {
    let entry = undoable(call, |entry| !entry.story.dice.is_empty(), Refusal::NothingToAmend)?;
    call.play.amend(entry, call.options().amount("modifier"))?;
    call.effects.push(Effect::Void(entry.place));
    Ok(Answer::Done)
}
