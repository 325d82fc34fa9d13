//! Reads a campaign's export, plain or gzipped, and checks it.

use std::{collections::BTreeMap, io::Read, ops::ControlFlow};

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use flate2::read::GzDecoder;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Document, VERSION,
    export::{FORMAT, is_exported},
    parts::{self, Part, damaged},
    upgrade,
};
use crate::{
    game::{Campaign, GameResult, LogExtent, MOST_RECORDS, PackedLog, Refusal, ensure},
    sheet,
};

/// The largest file that a command takes.
pub const MOST_BYTES: usize = 25 << 20;
/// No count, text or list in a campaign comes near these, so no sum of them overflows.
const LARGEST_NUMBER: u64 = 5_000_000;
const LONGEST_TEXT: usize = 30_000;
const LONGEST_LIST: usize = 5_000;
/// The fields that hold sums of money and totals of free dice, which may be larger.
const UNBOUNDED_NUMBERS: [&str; 4] = ["money", "sum", "purse", "total"];
/// The field that holds a pack, which has a limit of its own.
const UNBOUNDED_TEXT: &str = "toml";
/// The lists of a log entry, which a fight that plays itself can make as long as the entry allows.
const UNBOUNDED_LISTS: [&str; 2] = ["events", "dice"];

/// What an export held.
pub struct Imported {
    pub campaign: Campaign,
    pub log: PackedLog,
    /// Its portraits and the backgrounds of its maps, each after its name.
    pub pictures: Vec<(String, Vec<u8>)>,
}

/// Reads an export of this release or an earlier one. Refused if it is newer, damaged, too large,
/// or not one.
pub fn read(bytes: &[u8]) -> GameResult<Imported> {
    if infer::archive::is_gz(bytes) {
        return read_json(&|| Box::new(GzDecoder::new(bytes)));
    }
    let text = sheet::decode(bytes).filter(|it| it.contains(FORMAT)).ok_or(Refusal::NotAnExport)?;
    read_json(&|| Box::new(text.as_bytes()))
}

fn read_json<'a>(open: &dyn Fn() -> Box<dyn Read + 'a>) -> GameResult<Imported> {
    let version = version(open())?;
    let (mut records, mut pictures) = (Vec::new(), BTreeMap::new());
    let (mut log, mut extent) = (PackedLog::default(), LogExtent::default());
    parts::read(open(), &mut |part| {
        match part {
            Part::Record(json) => records.push(checked(Document::Record, json, version)?),
            Part::Entry(json) => {
                let entry = checked(Document::LogEntry, json, version)?;
                extent.add(&entry)?;
                log.append(&entry);
            }
            Part::Picture { name, base64 } => {
                pictures.insert(name, BASE64.decode(base64).map_err(|_| damaged("pictures"))?);
            }
            Part::Other { .. } => {}
        }
        ensure(records.len() + pictures.len() <= 2 * MOST_RECORDS, || damaged("records"))?;
        Ok(ControlFlow::Continue(()))
    })?;
    records.retain(is_exported);
    let campaign = Campaign::from_export(records, extent)?;
    let in_use = campaign.pictures().into_iter().filter_map(|name| pictures.remove_entry(&name));
    Ok(Imported { pictures: in_use.collect(), campaign, log })
}

/// Reads as far as it takes to learn an export's version.
fn version(json: impl Read) -> GameResult<u32> {
    let (mut is_ours, mut version) = (false, None);
    let read = parts::read(json, &mut |part| {
        match part {
            Part::Other { field, json } if field == "format" => is_ours = json == FORMAT,
            Part::Other { field, json } if field == "version" => version = Some(json),
            _ => {}
        }
        let is_known = is_ours && version.is_some();
        Ok(if is_known { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    });
    ensure(is_ours, || Refusal::NotAnExport)?;
    read?;
    let version = u32::deserialize(version.unwrap_or_default()).map_err(|_| damaged("version"))?;
    ensure(version <= VERSION, || Refusal::NewerExport).map(|()| version)
}

/// Upgrades a record or a log entry, and reads it. Refused if anything in it is out of bounds.
fn checked<T: DeserializeOwned>(
    document: Document,
    mut json: Value,
    version: u32,
) -> GameResult<T> {
    upgrade(document, &mut json, version);
    match out_of_bounds("", &json) {
        Some(field) => Err(damaged(field)),
        // By way of text, so that the stored types are compiled for one reader and not two.
        None => serde_json::from_str(&json.to_string()).map_err(damaged),
    }
}

/// Finds the first field that holds something far beyond what the game can make.
fn out_of_bounds<'v>(field: &'v str, value: &'v Value) -> Option<&'v str> {
    match value {
        Value::Number(_) if UNBOUNDED_NUMBERS.contains(&field) => None,
        Value::Number(number)
            if number.as_i64().is_none_or(|it| it.unsigned_abs() > LARGEST_NUMBER) =>
        {
            Some(field)
        }
        Value::String(text) if text.len() > LONGEST_TEXT && field != UNBOUNDED_TEXT => Some(field),
        Value::Array(items) if items.len() > LONGEST_LIST && !UNBOUNDED_LISTS.contains(&field) => {
            Some(field)
        }
        Value::Array(items) => items.iter().find_map(|item| out_of_bounds(field, item)),
        Value::Object(fields) => fields.iter().find_map(|(name, value)| out_of_bounds(name, value)),
        _ => None,
    }
}
