//! `/sheet create`, and the taps on its card.

use super::{
    career::{self, RACE},
    sheet::SHEET,
};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        declaration::Command,
        names::Named,
        opt::{Flag, Opt, Source, Text},
        options::{Options, check_typed},
        place,
    },
    game::{Campaign, CreationChoice, CreationRequest, GameResult, Id, Prompt, Refusal, ensure},
    rules::career::Career,
    sheet, text_input,
    ui::{
        card::{Card, Style},
        request::Form,
        route::{Destination, Page, PageKind},
        texts::say,
    },
};

const PAGE: Page = PageKind::Create.of(None);
const NAME: Opt<Text> = Opt::text(
    ("name", "nombre"),
    ("It can wait until the end", "Puedes dejarlo para el final"),
    sheet::MOST_NAME as u16,
);
const CAREER: Opt<Text> = Opt::name(
    ("career", "profesión"),
    ("In place of rolling one", "En vez de tirarla"),
    Source::FirstCareers,
);
const QUICK: Opt<Flag> = Opt::flag(
    ("quick", "rápido"),
    (
        "Ask nothing, and take the first of every choice",
        "Sin preguntas: toma la primera de cada opción",
    ),
);

pub const COMMANDS: &[Command] = &[Command::new(
    ("create", "crear"),
    ("Make a character, by buttons", "Crea un personaje, con botones"),
    &[NAME.optional(), RACE.optional(), CAREER.optional(), QUICK.optional()],
    create,
)
.of(&SHEET)
.for_anybody()];

/// Lists the basic careers, and if a race has been typed only those that it may enter.
pub fn first_careers(campaign: &Campaign, typed: &Options) -> Vec<Named<String>> {
    let catalogue = campaign.catalogue();
    let race = typed.get(RACE).and_then(|text| catalogue.races().find(text));
    let is_open = |it: &&Career| {
        !it.facts.advanced && race.is_none_or(|race| it.is_open_to(race, &catalogue))
    };
    catalogue.careers().iter().filter(is_open).map(Named::of_key).collect()
}

/// Anybody who is not shut out may make a character, and waits for any approval when it is done.
fn ensure_may_create(call: &Call) -> GameResult {
    place::ensure_in_scene(&call.context)?;
    call.campaign().ensure_not_barred(&call.context.request.user.id)
}

fn create(call: &mut Call) -> CallResult {
    ensure_may_create(call)?;
    let request = CreationRequest {
        name: call.get(NAME).map(text_input::tidy),
        race: career::race(call)?,
        career: call.get(CAREER).map(|text| career::find(call.campaign(), text)).transpose()?,
        quick: call.is_on(QUICK),
    };
    call.play.create_character(call.me, &request)?;
    if !request.quick {
        call.private_note = Some(call.panel().draw(PAGE));
    } else if request.name.is_none() {
        let mut note = Card::titled(say!(call.language(), "all-done"));
        note.add(Style::Plain, say!(call.language(), "new-unnamed"));
        call.private_note = Some(note);
    }
    Ok(Answer::Done)
}

/// Takes a tap, or the name that was typed after one. A card that has been left behind is only drawn again.
pub fn choose(
    call: &mut Call,
    prompt: Id<Prompt>,
    choice: CreationChoice,
    typed: Option<&str>,
) -> CallResult {
    ensure_may_create(call)?;
    let (current, new) = call.campaign().new_character_of(call.me).ok_or(Refusal::Stale)?;
    if current != prompt {
        return Ok(Answer::Private(call.panel().draw(PAGE)));
    }
    let needs_name =
        choice == CreationChoice::Name || choice == CreationChoice::Finish && new.name.is_empty();
    ensure(needs_name || typed.is_none(), || Refusal::Stale)?;
    if needs_name && typed.is_none() {
        return Ok(Answer::Form(Form {
            text: new.name.clone(),
            longest: Some(sheet::MOST_NAME as u16),
            is_one_line: true,
            ..call.form(Destination::Creation(prompt, choice), "new-name-box")
        }));
    }
    let name = typed.map(|text| check_typed(NAME, text).map(text_input::tidy)).transpose()?;
    call.play.choose_for_character(call.me, choice, name.as_deref())?;
    call.private_note = Some(if call.has_seat() || choice != CreationChoice::Finish {
        call.panel().draw(PAGE)
    } else {
        Card::titled(say!(call.language(), "new-awaits-gm"))
    });
    Ok(Answer::Done)
}
