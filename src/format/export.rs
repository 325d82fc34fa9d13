//! Writes a whole campaign as one JSON file.

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use serde::Serialize;

use super::VERSION;
use crate::{
    game::{Campaign, PackedLog, Record},
    ui::file::File,
};

pub(super) const FORMAT: &str = "ulric-campaign";

/// The version comes before all that depends on it, so that an import finds it at once.
#[derive(Serialize)]
#[cfg_attr(test, derive(serde::Deserialize, schemars::JsonSchema))]
pub(super) struct Export<Log> {
    format: String,
    version: u32,
    records: Vec<Record>,
    /// Oldest first.
    log: Log,
    /// Base64, by name.
    pictures: BTreeMap<String, String>,
}

/// Whether a record travels. Questions that were put to people in private do not.
pub(super) fn is_exported(record: &Record) -> bool {
    !matches!(record, Record::Prompt(prompt) if prompt.is_private())
}

pub fn write(campaign: &Campaign, log: &PackedLog, pictures: &[File]) -> File {
    let mut records = campaign.records();
    records.retain(is_exported);
    let in_use = campaign.pictures();
    let pictures = pictures.iter().filter(|it| in_use.contains(&it.name));
    let pictures = pictures.map(|it| (it.name.clone(), BASE64.encode(&it.bytes))).collect();
    let export = Export { format: FORMAT.to_owned(), version: VERSION, records, log, pictures };
    File::written(&campaign.settings.name, "json", |out| Ok(serde_json::to_writer(out, &export)?))
}
