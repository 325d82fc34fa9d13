//! `/rules import` and `export`: the campaign's own pack.

use std::sync::Arc;

use super::rules::RULES;
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        context::HandlerError,
        declaration::Command,
        opt::{Opt, Upload},
    },
    language::{Phrase, phrase},
    rules::{
        Catalogue,
        catalogue::{BUILT_IN_PACK, MOST_PACK_BYTES, Pack},
    },
    sheet,
    ui::{
        card::{Card, Line, Style},
        file::File,
        screens::import::remark_lines,
        texts::{HasText, Text, args, say},
        view::dotted,
    },
};

/// How many lines of remarks on a pack's foes are shown.
const MOST_REMARKS: usize = 12;
const EXAMPLE: Phrase = phrase(
    include_str!("../../../data/sample/en/pack.toml"),
    include_str!("../../../data/sample/es/pack.toml"),
);
const FILE: Opt<Upload> = Opt::file(
    ("file", "archivo"),
    (
        "A text file like the one that /rules export gives",
        "Un archivo de texto como el que da /reglas exportar",
    ),
    MOST_PACK_BYTES,
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("import", "importar"),
        (
            "Load your own talents, weapons, items, spells, foes, careers and more",
            "Carga tus talentos, armas, objetos, hechizos, enemigos, profesiones y más",
        ),
        &[FILE.required()],
        import,
    )
    .of(&RULES)
    .for_gm(),
    Command::new(
        ("export", "exportar"),
        (
            "Get the campaign's pack, or an example to start one",
            "Descarga el paquete de la campaña, o un ejemplo para empezarlo",
        ),
        &[],
        export,
    )
    .of(&RULES)
    .for_gm(),
];

fn import(call: &mut Call) -> CallResult {
    let pack = Arc::new(Pack::of_file(&call.need(FILE)?.bytes)?);
    let mut card = summary(call, &pack, "pack-imported");
    card.lines.extend(check_foes(call, &Catalogue::with(pack.clone()))?);
    let mut names = call.campaign().catalogue().pack().names_missing_from(&pack);
    if !names.is_empty() {
        let count = names.len();
        names.truncate(MOST_REMARKS);
        card.add(Style::Strong, say!(call.language(), "pack-lost", count, names));
    }
    call.play.set_pack(pack)?;
    (call.private_note, call.was_given_secret) = (Some(card), true);
    call.done()
}

/// Reads each foe's sheet, and returns the reader's remarks. Refused, with its line, if one cannot be read.
fn check_foes(call: &Call, catalogue: &Catalogue) -> Result<Vec<Line>, HandlerError> {
    let (language, mut lines) = (call.language(), Vec::new());
    for foe in catalogue.pack().foes.iter() {
        let readings = sheet::read_with(foe.facts.sheet.as_bytes(), catalogue).map_err(|why| {
            HandlerError::Refused(Text::new(
                "bad-pack-foe",
                args!(line = foe.line, name = foe.name, cause = why.text()),
            ))
        })?;
        let remarks = readings.iter().flat_map(|reading| remark_lines(&reading.remarks, language));
        lines.extend(
            remarks.map(|line| {
                Style::Faint.line(format!("{}: {}", foe.name.get(language), line.text))
            }),
        );
    }
    lines.truncate(MOST_REMARKS);
    Ok(lines)
}

fn summary(call: &Call, pack: &Pack, title: &str) -> Card {
    let language = call.language();
    let lists = pack.contents().into_iter().filter(|(_, names)| !names.is_empty());
    let counts =
        lists.map(|(list, names)| say!(language, &format!("pack-{list}"), count = names.len()));
    let mut card = Card::titled(say!(language, title));
    card.add(
        Style::Plain,
        Some(dotted(counts))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| say!(language, "pack-empty")),
    );
    card
}

fn export(call: &mut Call) -> CallResult {
    let (language, catalogue) = (call.language(), call.campaign().catalogue());
    let pack = catalogue.pack();
    let is_example = pack.text.trim().is_empty();
    let text = if is_example { EXAMPLE.get(language).to_owned() } else { pack.text.clone() };
    let mut card = summary(call, pack, "pack-title");
    card.add(Style::Faint, say!(language, "pack-exported", is_example));
    // A phone opens a .txt, and not a .toml.
    card.files = vec![
        File::named(&say!(language, "pack-file"), "txt", text.into_bytes()),
        File::named(&say!(language, "pack-built-in-file"), "txt", BUILT_IN_PACK.into()),
    ];
    Ok(Answer::Private(card))
}
