//! The steps that bring older JSON up to date, when a database opens and when an export is imported.
//!
//! A step sees plain JSON, so it never changes when the game's types do. It must not panic on any
//! value, since an export may hold anything.

use serde_json::Value;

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
const STEPS: [fn(Document, &mut Value); VERSION as usize - 1] = [name_tuples];

/// Rewrites JSON that was written in `version` as today's version would write it.
pub fn upgrade(document: Document, json: &mut Value, version: u32) {
    for step in STEPS.iter().skip(version.saturating_sub(1) as usize) {
        step(document, json);
        if document == Document::Undo {
            each(json, &["before", "*", "record"], &mut |record| step(Document::Record, record));
        }
    }
}

/// Version 2: pairs that were stored as arrays become objects with named fields.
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
