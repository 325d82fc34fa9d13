//! The steps that bring older JSON up to date, when a database opens and when an export is imported.
//!
//! A step sees plain JSON, so it never changes when the game's types do. It must not panic on any
//! value, since an export may hold anything.

use serde_json::{Value, json};

use super::VERSION;

/// Each kind of JSON that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    Record,
    LogEntry,
    /// What undoes a log entry. The records in it are upgraded like any other.
    Undo,
    Card,
}

/// The step from version 1 to 2, then from 2 to 3, and so on.
const STEPS: [fn(Document, &mut Value); VERSION as usize - 1] = [to_version_2, only_additions];

/// Rewrites JSON that was written in `version` as today's version would write it.
pub fn upgrade(document: Document, json: &mut Value, version: u32) {
    for step in STEPS.iter().skip(version.saturating_sub(1) as usize) {
        step(document, json);
        if document == Document::Undo {
            each(json, &["before", "*", "record"], &mut |record| step(Document::Record, record));
        }
    }
}

fn only_additions(_: Document, _: &mut Value) {}

fn to_version_2(document: Document, json: &mut Value) {
    name_tuples(document, json);
    share_with_lists(document, json);
    if document == Document::Record {
        each(json, &["board"], &mut put_map_in_common_scene);
    }
}

/// A map that was `shown` is in play in the common scene.
fn put_map_in_common_scene(board: &mut Value) {
    if let Some(shown) = board.as_object_mut().and_then(|fields| fields.remove("shown")) {
        board["used"] = if shown == true { json!({ "in-play": 0 }) } else { json!("saved") };
    }
}

/// A secret that was shared with one member is shared with a list of one.
fn share_with_lists(document: Document, json: &mut Value) {
    let paths: &[&[&str]] = match document {
        Document::Record => &[&["prompt", "question", "luck"]],
        Document::LogEntry => &[&["story", "events", "*"], &["story", "dice", "*"]],
        Document::Undo => &[&["replay"]],
        Document::Card => &[],
    };
    for path in paths {
        each(json, &[*path, &["secrecy", "shared"]].concat(), &mut |it| *it = json!([it.take()]));
    }
}

/// Pairs that were stored as arrays become objects with named fields.
fn name_tuples(document: Document, json: &mut Value) {
    let pairs: &[(&[&str], [&str; 2])] = match document {
        Document::Record => &[
            (&["character", "luck"], ["points", "refills"]),
            (&["board", "tokens", "*"], ["who", "at"]),
            (&["fight", "passed"], ["who", "turn"]),
            (&["fight", "fighters", "*", "work"], ["order", "halves_left"]),
            (&["prompt", "question", "muster", "seats", "*", "result"], ["passed", "levels"]),
        ],
        Document::Undo => &[(&["before", "*"], ["key", "record"])],
        Document::LogEntry | Document::Card => &[],
    };
    for (path, names) in pairs {
        each(json, path, &mut |pair| {
            if let Value::Array(items) = pair {
                *pair = names.iter().copied().zip(items.drain(..)).collect();
            }
        });
    }
}

/// Changes each value at the end of a path of fields, in which `*` stands for every item of an array.
fn each(json: &mut Value, path: &[&str], change: &mut impl FnMut(&mut Value)) {
    match (path, json) {
        ([], json) => change(json),
        (["*", rest @ ..], Value::Array(items)) => {
            items.iter_mut().for_each(|it| each(it, rest, change))
        }
        ([field, rest @ ..], json) => {
            json.get_mut(field).into_iter().for_each(|it| each(it, rest, change))
        }
    }
}
