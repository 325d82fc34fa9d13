//! Holds today's stored types to what each release wrote.

mod shape;

use std::{collections::BTreeSet, fs, path::Path};

use schemars::{JsonSchema, generate::SchemaSettings, transform::RecursiveTransform};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::shape::Shape;
use super::Export;
use crate::{
    game::{
        Record,
        journal::{Entry, Undo},
    },
    rules::Sheet,
    view::card::Card,
};

/// Each kind of JSON that outlives a release. A file of samples has one on each line.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Stored {
    Record(Record),
    Entry(Entry),
    Undo(Undo),
    Card(Card),
    Export(Export),
    /// As a sheet's own export holds it.
    Sheet(Sheet),
}

fn schema(settings: SchemaSettings) -> Value {
    let without_comments = RecursiveTransform(|schema: &mut schemars::Schema| {
        schema.remove("description");
    });
    let generator = settings.with_transform(without_comments).into_generator();
    generator.into_root_schema_for::<Stored>().to_value()
}

fn read(file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

fn released() -> Shape {
    Shape::of(&serde_json::from_str(&read("tests/releases/0.1.0-format/schema.json")).unwrap())
}

fn samples() -> Vec<Value> {
    let lines = read("tests/releases/0.1.0-format/samples.jsonl");
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn what_a_release_wrote_fits_what_is_read_today() {
    let today = Shape::of(&schema(SchemaSettings::default().for_deserialize()));
    assert_eq!(released().broken_by(&today), BTreeSet::new());
}

#[test]
fn every_variant_and_field_has_a_sample() {
    let today = Shape::of(&schema(SchemaSettings::default().for_serialize()));
    assert_eq!(today.lacking_in(&samples()), BTreeSet::new());
}

#[test]
fn every_sample_reads_whole() {
    for sample in samples() {
        let read: Stored = serde_json::from_value(sample.clone()).unwrap();
        assert_eq!(serde_json::to_value(read).unwrap(), sample);
    }
}
