//! Holds today's stored types to what each release wrote.

mod shape;

use std::{collections::BTreeSet, fs, path::Path};

use schemars::{JsonSchema, generate::SchemaSettings, transform::RecursiveTransform};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::shape::Shape;
use super::{Document, VERSION, export::Export, upgrade};
use crate::{
    game::{Event, LogEntry, Record, Undo},
    rules::Sheet,
    ui::card::Card,
};

/// Each released version, and the folder with its `schema.json` and `samples.jsonl`.
const RELEASES: [(u32, &str); 2] =
    [(1, "tests/releases/0.1.0-format"), (3, "tests/releases/0.2.0")];

/// Samples of the variants and fields that have been added since the last release.
///
/// A refusal's sample is a `plan-broken` event, which is where refusals are stored.
const NEW_SAMPLES: &str = "src/format/tests/samples.jsonl";

/// The changes that are more than additions: the version whose step in `upgrades.rs` covers each,
/// and its place as the released schema names it.
const UPGRADED: [(u32, &str); 9] = [
    (2, "Board.used"),
    (2, "Board.shown"),
    (2, "Secrecy::shared.shared"),
    (2, "Board.tokens.*"),
    (2, "Character.luck"),
    (2, "Fight.passed"),
    (2, "Fighter.work"),
    (2, "Seat.result"),
    (2, "Undo.before.*"),
];

/// Each kind of JSON that outlives a release. A file of samples has one on each line.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Stored {
    Record(Record),
    Entry(LogEntry),
    Undo(Undo),
    Card(Card),
    Export(Export<Vec<LogEntry>>),
    /// As a sheet's own export holds it.
    Sheet(Sheet),
}

fn schema_of<T: JsonSchema>(settings: SchemaSettings) -> Value {
    let without_comments = RecursiveTransform(|schema: &mut schemars::Schema| {
        schema.remove("description");
    });
    let generator = settings.with_transform(without_comments).into_generator();
    generator.into_root_schema_for::<T>().to_value()
}

/// Returns the schema of all that a type may write.
fn written<T: JsonSchema>() -> Value {
    schema_of::<T>(SchemaSettings::default().for_serialize())
}

/// Returns the schema of all that a type can read.
fn readable<T: JsonSchema>() -> Value {
    schema_of::<T>(SchemaSettings::default().for_deserialize())
}

fn read(file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

/// Reads a file of samples that was written in `version`, and upgrades them.
fn samples_in(file: &str, version: u32) -> Vec<Value> {
    let upgraded = |line| {
        let mut sample: Value = serde_json::from_str(line).unwrap();
        for (kind, json) in sample.as_object_mut().unwrap() {
            match kind.as_str() {
                "record" => upgrade(Document::Record, json, version),
                "entry" => upgrade(Document::LogEntry, json, version),
                "undo" => upgrade(Document::Undo, json, version),
                "card" => upgrade(Document::Card, json, version),
                "export" => upgrade_export(json, version),
                _ => {}
            }
        }
        sample
    };
    read(file).lines().map(upgraded).collect()
}

fn upgrade_export(json: &mut Value, version: u32) {
    for (field, document) in [("records", Document::Record), ("log", Document::LogEntry)] {
        json[field]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|it| upgrade(document, it, version));
    }
}

fn samples() -> Vec<Value> {
    let released = RELEASES
        .into_iter()
        .flat_map(|(version, folder)| samples_in(&format!("{folder}/samples.jsonl"), version));
    released.chain(samples_in(NEW_SAMPLES, VERSION)).collect()
}

/// Lists the samples' events. Every kind of event, and of refusal, is among them.
pub fn sample_events() -> Vec<Event> {
    let events = |sample| match serde_json::from_value(sample).unwrap() {
        Stored::Entry(entry) => entry.story.events,
        _ => Vec::new(),
    };
    samples().into_iter().flat_map(events).collect()
}

#[test]
fn every_change_since_a_release_is_an_addition_or_has_an_upgrade() {
    let today = Shape::of(&readable::<Stored>());
    for (released, folder) in RELEASES {
        let schema = serde_json::from_str(&read(&format!("{folder}/schema.json"))).unwrap();
        let upgraded = UPGRADED.into_iter().filter(|(version, _)| *version > released);
        let upgraded: BTreeSet<_> = upgraded.map(|(_, place)| place.to_owned()).collect();
        assert_eq!(Shape::of(&schema).broken_by(&today), upgraded, "since version {released}");
    }
}

#[test]
fn every_variant_and_field_has_a_sample() {
    let lacking = Shape::of(&written::<Stored>()).lacking_in(&samples());
    assert!(lacking.is_empty(), "add to {NEW_SAMPLES}: {lacking:?}");
}

/// With the test above, this shows that each upgrade does all that it must.
#[test]
fn every_upgraded_sample_reads_whole() {
    for sample in samples() {
        let read: Stored = serde_json::from_value(sample.clone()).unwrap();
        assert_keeps(&serde_json::to_value(read).unwrap(), &sample, &sample);
    }
}

/// Asserts that `now` has all of `then`. It may have more fields.
fn assert_keeps(now: &Value, then: &Value, sample: &Value) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(name, then)| assert_keeps(&now[name], then, sample));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_keeps(now, then, sample));
        }
        _ => assert_eq!(now, then, "in {sample}"),
    }
}

#[test]
fn a_changed_format_has_a_version_of_its_own() {
    let (released, folder) = RELEASES[RELEASES.len() - 1];
    let schema = serde_json::from_str(&read(&format!("{folder}/schema.json"))).unwrap();
    let unknown_to_release = Shape::of(&written::<Stored>()).broken_by(&Shape::of(&schema));
    assert!(
        VERSION > released || unknown_to_release.is_empty(),
        "raise VERSION: {unknown_to_release:?}"
    );
}

/// `RELEASE_TO=tests/releases/NAME cargo test write_release -- --ignored`
#[test]
#[ignore = "writes the schema and the new samples for a release"]
fn write_release() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(std::env::var("RELEASE_TO").unwrap());
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("schema.json"), format!("{}\n", written::<Stored>())).unwrap();
    fs::write(folder.join("samples.jsonl"), read(NEW_SAMPLES)).unwrap();
}
