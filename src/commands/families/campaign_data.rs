//! `/campaign export`, `import` and `delete`: the group owns its data.

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use serde_json::Value;

use super::campaign::{CAMPAIGN, announce, new_venue};
use crate::{
    commands::{
        call::{Answer, Answered, Call, seat},
        declaration::{Command, Opt, OptKind},
        exchange::{Effect, Outcome},
        visit::{Visit, Visited},
    },
    format::Export,
    game::{
        Refusal, Ruled, Table, What,
        board::Board,
        journal::Search,
        member::Role,
        prompt::{Grave, Prompt},
        refusal::ensure,
    },
    sheet,
    view::{
        card::{Card, File, Style},
        map::accept_picture,
        text::say,
    },
};

const FORMAT: &str = "ulric-campaign";
const VERSION: u32 = 1;
const MOST_BYTES: usize = 25 * 1024 * 1024;
/// No count or score in a campaign comes near these.
const LARGEST_NUMBER: u64 = 5_000_000;
const LONGEST_TEXT: usize = 30_000;
const LONGEST_LIST: usize = 5_000;

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("export", "exportar"),
        (
            "Get the whole campaign as a file, secrets included",
            "Descarga la campaña entera, secretos incluidos",
        ),
        &[],
        export,
    )
    .of(&CAMPAIGN)
    .for_gm(),
    Command::anywhere(
        ("import", "importar"),
        (
            "Go on in this channel with an exported campaign",
            "Continúa en este canal una campaña exportada",
        ),
        &[Opt::new(
            ("file", "archivo"),
            ("The exported JSON", "El JSON exportado"),
            OptKind::File { most_bytes: MOST_BYTES },
        )
        .required()],
        import,
    )
    .of(&CAMPAIGN),
    Command::new(
        ("delete", "borrar"),
        ("Erase the campaign for good", "Borra la campaña para siempre"),
        &[],
        delete,
    )
    .of(&CAMPAIGN)
    .for_gm(),
];

fn export(call: &mut Call) -> Answered {
    let mut table = call.table().clone();
    table.prompts.discard(Prompt::is_aside);
    let pictures = call
        .visit
        .pictures()?
        .iter()
        .map(|file| (file.name.clone(), BASE64.encode(&file.bytes)))
        .collect();
    let log = call.visit.entries(Search::default())?.iter().rev().cloned().collect();
    let export = Export {
        format: FORMAT.to_owned(),
        version: VERSION,
        records: table.records(),
        log,
        pictures,
    };
    let mut card = Card::titled(&table.settings.name);
    card.add(Style::Plain, say!(call.language(), "campaign-exported"));
    card.files.push(File::named(
        &table.settings.name,
        "json",
        serde_json::to_vec(&export).map_err(damaged)?,
    ));
    Ok(Answer::Shown(card))
}

fn damaged(cause: impl ToString) -> Refusal {
    Refusal::BadExport { cause: cause.to_string().chars().take(200).collect() }
}

/// The first field that holds something far beyond what the game can make.
fn excess<'v>(field: &'v str, value: &'v Value) -> Option<&'v str> {
    let is_within = match value {
        Value::Number(number) => {
            matches!(field, "money" | "sum" | "purse" | "total")
                || number.as_i64().is_some_and(|n| n.unsigned_abs() <= LARGEST_NUMBER)
        }
        Value::String(text) => text.len() <= LONGEST_TEXT,
        Value::Array(items) if items.len() > LONGEST_LIST && field != "log" => false,
        Value::Array(items) => return items.iter().find_map(|item| excess(field, item)),
        Value::Object(fields) => {
            return fields
                .iter()
                .filter(|(name, _)| *name != "pictures")
                .find_map(|(name, value)| excess(name, value));
        }
        _ => true,
    };
    (!is_within).then_some(field)
}

fn read(bytes: &[u8]) -> Ruled<Export> {
    let text =
        sheet::decode(bytes).filter(|text| text.contains(FORMAT)).ok_or(Refusal::NotAnExport)?;
    let value: Value = serde_json::from_str(&text).map_err(damaged)?;
    ensure(value["format"] == FORMAT, || Refusal::NotAnExport)?;
    ensure(value["version"].as_u64().is_some_and(|version| version <= VERSION.into()), || {
        Refusal::NewerExport
    })?;
    excess("", &value).map_or(Ok(()), |field| Err(damaged(field)))?;
    serde_json::from_value(value).map_err(damaged)
}

/// Whoever imports it is its GM, and the one before stays as a co-GM.
fn import(visit: &Visit) -> Visited {
    let venue = new_venue(visit)?;
    let export =
        read(&visit.options.file("file").ok_or_else(|| visit.options.missing("file"))?.bytes)?;
    let mut table = Table::from_records(0, export.records).ok_or_else(|| damaged("records"))?;
    table.flaw(&export.log).map_or(Ok(()), |part| Err(damaged(part)))?;
    table.characters.iter().try_for_each(|character| sheet::check(&character.sheet))?;
    let mut effects = vec![Effect::Restore(export.log)];
    for (name, encoded) in table
        .boards
        .iter()
        .filter_map(Board::picture)
        .filter_map(|name| export.pictures.get_key_value(&name))
    {
        let bytes = BASE64.decode(encoded).map_err(|_| damaged("pictures"))?;
        // It is checked like an upload, but kept as it came, so that it loses no quality.
        accept_picture(&bytes)?;
        effects.push(Effect::KeepPicture(File { name: name.clone(), bytes }));
    }
    *table.venue_mut() = venue;
    table.progress_mut().clocks_from = visit.setting.now;
    table.progress_mut().nudges.clear();
    let gm = seat(&mut table, &visit.request.user)?;
    table.crown(gm, Role::CoGm);
    Ok(Outcome {
        effects,
        ..announce(
            visit,
            &table,
            What::Imported { name: table.settings.name.clone() },
            "campaign-imported",
        )
    })
}

fn delete(call: &mut Call) -> Answered {
    ensure(call.is_head_gm(), || Refusal::HeadGmOnly)?;
    let mut card = Card::titled(say!(
        call.language(),
        "confirm-delete-campaign",
        name = call.table().settings.name
    ));
    card.add(Style::Plain, say!(call.language(), "confirm-delete-campaign-detail"));
    call.confirm(Grave::DeleteCampaign, card)
}

pub fn erase(call: &mut Call) -> Answered {
    call.effects.push(Effect::Delete);
    Ok(Answer::Noted(Card::titled(say!(call.language(), "campaign-deleted"))))
}
