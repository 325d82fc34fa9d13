//! Tests of the reader as a whole, and what they share.

mod abilities;
mod edits;
mod files;
mod gear;
mod habits;
mod headings;
mod markup;
mod pastes;
mod properties;
mod working;

use super::*;
use crate::{
    language::Language,
    rules::{Characteristic, Sheet, SkillId, Stat},
};

const PROFILE: &str =
    "HA HP F R Ag Int V Em\n35 30 32 31 45 36 29 38\nA H BF BR M Mag PL PD\n1 12 3 3 4 0 0 3\n";
const NUMBERS: &str = "35 30 32 31 45 36 29 38 1 12 4 0 0 3";

fn samples() -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(samples().join(name)).unwrap()
}

fn read_one(text: impl AsRef<[u8]>) -> Reading {
    let [reading] = read(text.as_ref()).unwrap().try_into().unwrap();
    reading
}

fn profile_text(sheet: &Sheet) -> String {
    Stat::all().map(|stat| sheet.profile.get(stat).to_string()).collect::<Vec<_>>().join(" ")
}

fn field_text(sheet: &Sheet, field: Field) -> String {
    written(sheet, field, Language::En).join(" | ")
}

/// Reads this text under a profile, and returns one field of the sheet.
#[track_caller]
fn read_field(text: &str, field: Field) -> String {
    field_text(&read_one(format!("{PROFILE}{text}")).sheet, field)
}

/// Checks one field and the notes that each text gives, under a profile and with no line breaks too.
///
/// Each note must be named in a remark, and the sheet must come back from its export.
#[track_caller]
fn assert_gives(field: Field, cases: &[(&str, &str, &str)]) {
    for &(text, expected, notes) in cases {
        let whole = format!("{PROFILE}{text}");
        let mut pastes = vec![whole.clone()];
        if !text.contains(['\n', '\t']) {
            pastes.push(whole.replace('\n', " "));
        }
        for paste in pastes {
            let Reading { sheet, remarks, .. } = read_one(paste);
            let read = [field, Field::Notes].map(|it| field_text(&sheet, it));
            assert_eq!(read, [expected, notes], "{text}");
            for note in &sheet.notes {
                assert!(remarks.contains(&Remark::unused(&remark::excerpt(note))), "{text}");
            }
            assert_eq!(read_one(to_text(&sheet, Language::Es)).sheet, sheet, "{text}");
        }
    }
}

/// Returns the profile, and then a line for each other field that has something.
fn summary(sheet: &Sheet) -> Vec<String> {
    let fields = Field::all()
        .filter(|field| !matches!(field, Field::Stat(_)))
        .map(|field| field_text(sheet, field));
    [profile_text(sheet)].into_iter().chain(fields.filter(|text| !text.is_empty())).collect()
}
