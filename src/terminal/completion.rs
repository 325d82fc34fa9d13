//! What Tab offers: commands, then options and their values.

use super::{
    grammar::{TypedCommand, first_word},
    panel_keys,
    requester::Requester,
};
use crate::{
    commands::{
        self,
        declaration::Command,
        opt::{OptKind, OptSpec},
    },
    language::Language,
    text_input::{distinct, fold},
    ui::request::{Input, Suggestion, Value},
};

const TERMINAL_COMMANDS: [&str; 10] =
    [":as", ":chat", ":dice", ":help", ":in", ":lang", ":now", ":press", ":quit", ":state"];

/// What Tab offers. Each candidate's value replaces the line from `start` on.
#[derive(Debug, Default)]
pub struct Completion {
    pub start: usize,
    pub candidates: Vec<Suggestion>,
    /// A file's path is expected there, which the editor completes.
    pub wants_path: bool,
}

/// Offers the candidates that start like `typed`, which is the line's end. Each gets `ending`
/// added.
fn starting_with(
    line: &str,
    typed: &str,
    candidates: impl IntoIterator<Item = String>,
    ending: &str,
) -> Completion {
    let folded = fold(typed);
    let fitting = candidates.into_iter().filter(|candidate| fold(candidate).starts_with(&folded));
    let suggest = |label: String| Suggestion { value: format!("{label}{ending}"), label };
    let candidates = distinct(fitting).into_iter().map(suggest).collect();
    Completion { start: line.len() - typed.len(), candidates, wants_path: false }
}

/// Works out what Tab offers at the end of `line`.
pub async fn complete(requester: &Requester, line: &str) -> Completion {
    let language = requester.language().await;
    let typed = line.trim_start();
    if typed.starts_with(':') {
        return terminal_command(requester, line).await;
    }
    match typed.strip_prefix('/').and_then(|text| TypedCommand::find(text, language)) {
        Some(call) if !call.rest.is_empty() => option(requester, line, &call).await,
        _ => {
            let offer = |language| command(line, typed, language);
            let mut offers = [language, Language::Es, Language::En].into_iter().map(offer);
            offers.find(|offer| !offer.candidates.is_empty()).unwrap_or_default()
        }
    }
}

/// Completes a command's name, a word at a time so that the first list is short.
fn command(line: &str, typed: &str, language: Language) -> Completion {
    let (first, rest) = first_word(typed.trim_start_matches('/'));
    let head = |command: &'static Command| {
        command.family.map_or(&command.name, |family| &family.name).get(language)
    };
    if rest.is_empty() {
        let heads = commands::all().map(|command| format!("/{}", head(command)));
        let offer = starting_with(&format!("/{first}"), &format!("/{first}"), heads, " ");
        return Completion { start: line.len() - typed.len(), ..offer };
    }
    let family = commands::all().filter(|it| it.family.is_some() && fold(head(it)) == fold(first));
    starting_with(line, rest.trim_start(), family.map(|it| it.name.get(language).to_owned()), " ")
}

/// Completes a command that starts with a colon, or its argument.
async fn terminal_command(requester: &Requester, line: &str) -> Completion {
    let (word, rest) = first_word(line);
    if rest.is_empty() {
        return starting_with(line, word, TERMINAL_COMMANDS.map(str::to_owned), " ");
    }
    let campaign = requester.campaign().await;
    let candidates = match (word, campaign) {
        (":lang", _) => vec!["es".to_owned(), "en".to_owned()],
        (":as", Some(campaign)) => campaign.members.iter().map(|it| it.name.clone()).collect(),
        (":in", Some(campaign)) => campaign.channels.linked.clone(),
        (":press", Some(campaign)) => {
            panel_keys::all_open(&campaign).into_iter().map(|button| button.key).collect()
        }
        _ => Vec::new(),
    };
    starting_with(line, rest.trim_start(), candidates, "")
}

/// Offers the last option's values while any fit, and then the names of the options that are left.
async fn option(requester: &Requester, line: &str, call: &TypedCommand<'_>) -> Completion {
    let first = call.command.options.first();
    let parts = call.parts();
    let filled = parts.iter().filter(|(option, text)| option.is_some() || !text.trim().is_empty());
    let given: Vec<(&OptSpec, &str)> =
        filled.filter_map(|&(option, text)| Some((option.or(first)?, text.trim_start()))).collect();

    let word = line.rsplit(char::is_whitespace).next().unwrap_or_default();
    let alone = matches!(parts[..], [(None, text)] if text.trim_start() == word);
    let is_given = |option: &OptSpec| !alone && given.iter().any(|(it, _)| it.name == option.name);
    let left = call.command.options.iter().filter(|option| !is_given(option));
    let names = left.map(|option| format!("{}:", option.name.get(call.language)));
    let names = starting_with(line, word, names, "");

    let Some(&(option, typed)) = given.last() else { return names };
    let value_is_finished = word.is_empty() && !typed.is_empty();
    let may_be_a_name = alone && !names.candidates.is_empty();
    if value_is_finished || may_be_a_name {
        return names;
    }
    let values = value(requester, line, call, &given, option).await;
    let names_fit = word.len() < typed.len() && !names.candidates.is_empty();
    let continues = |it: &Suggestion| fold(&it.value).starts_with(&fold(typed));
    if names_fit && !values.candidates.iter().any(continues) { names } else { values }
}

/// Offers values for `option`, which is the last of `given`.
async fn value(
    requester: &Requester,
    line: &str,
    call: &TypedCommand<'_>,
    given: &[(&OptSpec, &str)],
    option: &OptSpec,
) -> Completion {
    let typed = given.last().map_or("", |(_, typed)| typed);
    let start = line.len() - typed.len();
    let candidates = match option.kind {
        OptKind::File { .. } => {
            return Completion { start, wants_path: true, ..Completion::default() };
        }
        OptKind::Flag => vec!["true".to_owned(), "false".to_owned()],
        OptKind::Choice(choices) => {
            let names = choices.iter().map(|choice| choice.name.get(call.language).to_owned());
            let offer = starting_with(line, typed, names, " ");
            if !offer.candidates.is_empty() {
                return offer;
            }
            choices.iter().map(|choice| choice.value.to_owned()).collect()
        }
        OptKind::User => {
            let campaign = requester.campaign().await;
            campaign
                .iter()
                .flat_map(|campaign| campaign.members.iter())
                .map(|it| it.name.clone())
                .collect()
        }
        OptKind::Name(_) => {
            let text = |(it, text): &(&OptSpec, &str)| {
                (it.name.en.to_owned(), Value::Text(text.trim().to_owned()))
            };
            let options = given.iter().map(text).collect();
            let input = Input::Command { path: call.command.path(Language::En), options };
            let request = requester.request(input).await;
            let mut candidates =
                requester.engine.suggest(&request, option.name.en, requester.now()).await;
            // Tab fills in what all candidates share, so looser matches are kept only if none is
            // closer.
            let continues = |it: &Suggestion| fold(&it.value).starts_with(&fold(typed));
            if candidates.iter().any(continues) {
                candidates.retain(continues);
            }
            candidates.iter_mut().for_each(|candidate| candidate.value.push(' '));
            return Completion { start, candidates, wants_path: false };
        }
        OptKind::Text { .. } | OptKind::Number { .. } => Vec::new(),
    };
    starting_with(line, typed, candidates, " ")
}
