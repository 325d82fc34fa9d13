mod edits;
mod files;
mod habits;
mod pastes;
mod properties;

use super::*;
use crate::{language::Language, rules::Stat};

const PROFILE: &str =
    "HA HP F R Ag Int V Em\n35 30 32 31 45 36 29 38\nA H BF BR M Mag PL PD\n1 12 3 3 4 0 0 3\n";
const NUMBERS: &str = "35 30 32 31 45 36 29 38 1 12 4 0 0 3";

fn samples() -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(samples().join(name)).unwrap()
}

fn one(text: impl AsRef<[u8]>) -> Reading {
    let [reading] = read(text.as_ref()).unwrap().try_into().unwrap();
    reading
}

fn numbers(sheet: &Sheet) -> String {
    Stat::all().map(|stat| sheet.profile.get(stat).to_string()).collect::<Vec<_>>().join(" ")
}

fn shown(sheet: &Sheet, field: Field) -> String {
    written(sheet, field, Language::En).join(" | ")
}

/// One field of a sheet that has this text under a profile.
#[track_caller]
fn list(text: &str, field: Field) -> String {
    shown(&one(format!("{PROFILE}{text}")).sheet, field)
}

/// The numbers, and then a line for each other field that has something.
fn outline(sheet: &Sheet) -> Vec<String> {
    let fields = Field::all()
        .filter(|field| !matches!(field, Field::Stat(_)))
        .map(|field| shown(sheet, field));
    [numbers(sheet)].into_iter().chain(fields.filter(|text| !text.is_empty())).collect()
}
