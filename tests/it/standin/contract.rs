//! Checks for what Discord refuses: twilight's validators, and the limits that they leave out.

use std::{collections::HashSet, error::Error};

use serde::Deserialize;
use serde_json::Value;
use twilight_model::{
    application::command::Command,
    http::interaction::{InteractionResponse, InteractionResponseData},
};

pub type CheckResult = Result<(), Box<dyn Error>>;

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub fn require(holds: bool, rule: &str) -> CheckResult {
    if holds { Ok(()) } else { Err(rule.into()) }
}

fn units(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.encode_utf16().count())
}

fn within(text: &Value, least: usize, most: usize) -> CheckResult {
    let fits = (least..=most).contains(&units(text));
    if fits { Ok(()) } else { Err(format!("{text} is not {least} to {most} long").into()) }
}

fn distinct<'a>(names: impl Iterator<Item = &'a Value>) -> CheckResult {
    let mut seen = HashSet::new();
    match names.filter_map(Value::as_str).find(|name| !seen.insert(*name)) {
        Some(name) => Err(format!("{name} is there twice").into()),
        None => Ok(()),
    }
}

pub fn commands(list: &Value) -> CheckResult {
    require((1..=100).contains(&items(list).count()), "1 to 100 commands")?;
    siblings(list)?;
    for command in items(list) {
        let checked = || {
            let mut stored = command.clone();
            let is_on_messages = command["type"] == 3;
            (stored["version"], stored["type"]) =
                ("1".into(), if is_on_messages { 3 } else { 1 }.into());
            stored["description"] = command["description"].as_str().unwrap_or_default().into();
            let parsed = Command::deserialize(&stored)?;
            twilight_validate::command::command(&parsed)?;
            twilight_validate::command::options(&parsed.options)?;
            require(command["contexts"] == serde_json::json!([0]), "servers only")?;
            require(command["integration_types"] == serde_json::json!([0]), "no user installs")?;
            if is_on_messages {
                return spellings(command, "name").iter().try_for_each(|name| within(name, 1, 32));
            }
            node(command)
        };
        checked().map_err(|error| format!("/{}: {error}", command["name"]))?;
    }
    Ok(())
}

fn spellings<'a>(node: &'a Value, field: &str) -> [&'a Value; 3] {
    let translated = &node[format!("{field}_localizations")];
    [&node[field], &translated["es-ES"], &translated["es-419"]]
}

/// Checks that each name differs from its siblings', in English and in Spanish.
fn siblings(list: &Value) -> CheckResult {
    distinct(items(list).flat_map(|node| {
        let [english, spanish, _] = spellings(node, "name");
        [english].into_iter().chain((spanish != english).then_some(spanish))
    }))
}

fn node(command: &Value) -> CheckResult {
    for name in spellings(command, "name") {
        twilight_validate::command::option_name(name.as_str().unwrap_or_default())?;
    }
    spellings(command, "description").iter().try_for_each(|text| within(text, 1, 100))?;
    let choices = items(&command["choices"]).count();
    require(choices <= 25, "25 choices")?;
    require(choices == 0 || command["autocomplete"] != true, "choices or autocomplete")?;
    items(&command["choices"])
        .flat_map(|it| spellings(it, "name"))
        .try_for_each(|it| within(it, 1, 100))?;
    siblings(&command["options"])?;
    items(&command["options"]).try_for_each(node)
}

/// Checks the first reply to an interaction of this kind.
pub fn callback(kind: u64, body: &Value) -> CheckResult {
    let parsed = InteractionResponse::deserialize(body)?.data.unwrap_or_default();
    let data = &body["data"];
    match (kind, super::number(&body["type"])) {
        (4, 8) => {
            require(parsed.choices.is_some_and(|choices| choices.len() <= 25), "25 suggestions")?;
            items(&data["choices"])
                .try_for_each(|it| within(&it["name"], 1, 100).and(within(&it["value"], 0, 100)))
        }
        (2 | 3 | 5, 4) | (3 | 5, 6 | 7) => Ok(()),
        (2 | 3 | 5, 5) => require(data["flags"] == 64, "the bot defers in private"),
        (2 | 3, 9) => {
            within(&data["title"], 1, 45).and(within(&data["custom_id"], 1, 100))?;
            twilight_validate::message::components(&parsed.components.unwrap_or_default(), false)?;
            let input = &data["components"][0]["components"][0];
            within(&input["placeholder"], 0, 100)?;
            within(&input["label"], 1, 45).and(within(&input["value"], 0, 4000))
        }
        (_, reply) => {
            Err(format!("a reply of type {reply} to an interaction of type {kind}").into())
        }
    }
}

/// Checks an edit, which may give only the parts that change.
pub fn edit(body: &Value, files: &[(String, Vec<u8>)]) -> CheckResult {
    require(body["flags"].is_null(), "an edit can't change who sees it")?;
    let mut whole = body.clone();
    if body.get("embeds").is_none() {
        whole["content"] = "What it had".into();
    }
    message(&whole, files, usize::MAX)
}

pub fn message(body: &Value, files: &[(String, Vec<u8>)], file_limit: usize) -> CheckResult {
    let parsed = InteractionResponseData::deserialize(body)?;
    twilight_validate::message::embeds(&parsed.embeds.unwrap_or_default())?;
    twilight_validate::message::components(&parsed.components.unwrap_or_default(), false)?;
    let attachments = parsed.attachments.unwrap_or_default();
    attachments.iter().try_for_each(twilight_validate::message::attachment)?;
    let uploaded = |name: &str| files.iter().any(|file| file.0 == name);
    require(attachments.len() == files.len(), "each file is listed")?;
    require(attachments.iter().all(|it| uploaded(&it.filename)), "each attachment is uploaded")?;
    require(files.iter().all(|file| file.1.len() <= file_limit), "attachment_size_limit")?;
    require(
        parsed.allowed_mentions.is_some_and(|it| it.parse.is_empty()),
        "exact allowed_mentions",
    )?;

    within(&body["content"], 0, 2000).and(within(&body["nonce"], 0, 25))?;
    let parts = ["embeds", "components", "attachments"].map(|part| items(&body[part]).count());
    require(units(&body["content"]) > 0 || parts != [0; 3], "not empty")?;
    let mut in_all = 0;
    for embed in items(&body["embeds"]) {
        within(&embed["title"], 0, 256).and(within(&embed["description"], 0, 4096))?;
        in_all +=
            units(&embed["title"]) + units(&embed["description"]) + units(&embed["footer"]["text"]);
        for picture in ["image", "thumbnail"] {
            let file =
                embed[picture]["url"].as_str().and_then(|url| url.strip_prefix("attachment://"));
            require(file.is_none_or(uploaded), "an embed's picture is attached")?;
        }
    }
    require(in_all <= 6000, "6,000 in all embeds")?;

    let controls = || items(&body["components"]).flat_map(|row| items(&row["components"]));
    distinct(controls().map(|control| &control["custom_id"]))?;
    for control in controls() {
        within(&control["label"], usize::from(control["type"] == 2), 80)?;
        distinct(items(&control["options"]).map(|entry| &entry["value"]))?;
        for entry in items(&control["options"]) {
            within(&entry["label"], 1, 100).and(within(&entry["value"], 1, 100))?;
            within(&entry["description"], 0, 100)?;
        }
    }
    Ok(())
}
