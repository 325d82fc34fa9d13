//! The order of the modules, which the compiler does not check. These tests read the source.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// The crate's modules. Each may use those before it.
const MODULES: [&str; 14] = [
    "text_input",
    "language",
    "rules",
    "sheet",
    "game",
    "ui",
    "format",
    "store",
    "commands",
    "config",
    "engine",
    "terminal",
    "discord",
    "cli",
];

/// The folders of `game/`. Each may call those before it.
const FOLDERS: [&str; 9] =
    ["character", "scene", "people", "checks", "combat", "things", "fortune", "history", "flow"];

fn files_of(module: &str) -> Vec<PathBuf> {
    fn walk(path: PathBuf) -> Vec<PathBuf> {
        match fs::read_dir(&path) {
            _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
            Ok(entries) => entries.flat_map(|entry| walk(entry.unwrap().path())).collect(),
            Err(_) => vec![path.with_extension("rs")],
        }
    }
    walk(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module))
}

/// Reads a file without its comments and its tests.
fn code(file: &Path) -> String {
    let source = fs::read_to_string(file).unwrap();
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .map(|line| format!("{line}\n"))
        .collect()
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Lists the words that come right after `before`.
fn words_after(code: &str, before: &str) -> BTreeSet<String> {
    let word = |rest: &str| rest.chars().take_while(|&c| is_in_word(c)).collect();
    code.split(before).skip(1).map(word).collect()
}

/// Lists the words that come right before `after`.
fn words_before(code: &str, after: &str) -> BTreeSet<String> {
    let word = |(at, _)| Some(code[..at].rsplit(|c| !is_in_word(c)).next()?.to_owned());
    code.match_indices(after).filter_map(word).collect()
}

/// Lists the methods that some code lets other folders call.
fn methods_in(code: &str) -> BTreeSet<String> {
    &words_after(code, "    pub fn ") | &words_after(code, "    pub(in crate::game) fn ")
}

/// Lists the modules of the crate that some code names, as rustfmt lays out its imports.
fn modules_used(code: &str) -> BTreeSet<String> {
    let mut used = words_after(code, "crate::");
    for list in code.split("crate::{").skip(1) {
        let list = list.split("};").next().unwrap();
        let before_first_item = if list.starts_with('\n') { "\n    " } else { ", " };
        used.extend(words_after(&format!("{before_first_item}{list}"), before_first_item));
    }
    used
}

#[test]
fn no_module_uses_a_later_one() {
    for (index, module) in MODULES.into_iter().enumerate() {
        for file in files_of(module) {
            let used = modules_used(&code(&file));
            let later: Vec<_> =
                MODULES[index + 1..].iter().filter(|it| used.contains(**it)).collect();
            assert!(later.is_empty(), "{file:?} uses {later:?}");
        }
    }
}

#[test]
fn no_folder_of_the_game_calls_a_later_one() {
    let source_of = |folders: &[&str]| -> String {
        let files = folders.iter().flat_map(|folder| files_of(&format!("game/{folder}")));
        files.map(|file| code(&file)).collect()
    };
    let mut shared = files_of("game");
    shared.retain(|file| file.parent().unwrap().ends_with("game"));
    shared.extend(["rules", "language"].into_iter().flat_map(files_of));
    let shared: String = shared.iter().map(|file| code(file)).collect();

    for (index, folder) in FOLDERS.into_iter().enumerate() {
        let (allowed, later) = FOLDERS.split_at(index + 1);
        let own = source_of(&[folder]);
        let paths = words_before(&own, "::");
        assert!(!later.iter().any(|it| paths.contains(*it)), "{folder} imports one of {later:?}");

        // A method needs no import, so it is found by its name.
        let in_reach = words_after(&(source_of(allowed) + &shared), "fn ");
        let out_of_reach = &methods_in(&source_of(later)) - &in_reach;
        let called: Vec<_> =
            out_of_reach.iter().filter(|it| own.contains(&format!(".{it}("))).collect();
        assert!(called.is_empty(), "{folder} calls a later folder: {called:?}");
    }
}

#[test]
fn only_one_file_of_the_game_applies_bonuses() {
    let mut files = files_of("game");
    files.retain(|file| {
        code(file).contains("in &effect.bonuses") || code(file).contains("known_talents")
    });
    assert!(matches!(&files[..], [only] if only.ends_with("character/modifiers.rs")), "{files:?}");
}
