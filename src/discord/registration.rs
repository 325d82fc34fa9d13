//! The declared commands, as Discord registers them.

use serenity::{
    builder::{CreateCommand, CreateCommandOption},
    model::application::{CommandOptionType, CommandType, InstallationContext, InteractionContext},
};

use crate::{
    commands::{
        declaration::Command,
        opt::{OptKind, OptSpec},
    },
    language::{Language, Name, Phrase},
    ui::texts::say,
};

/// Discord has no bare `es`.
const SPANISH: [&str; 2] = ["es-ES", "es-419"];

/// The texts that name the entries of a message's own menu.
const IMPORT: &str = "picker-import";
pub const REWORD: &str = "picker-reword";

/// Builds the commands to register. One with no family stands alone, and a family's are subcommands
/// of one.
pub fn registration<'a>(commands: impl Iterator<Item = &'a Command>) -> Vec<CreateCommand> {
    let mut tops: Vec<TopLevel> = Vec::new();
    for command in commands {
        let options = command.options.iter().map(option);
        let about = about(command);
        let Some(family) = command.family else {
            tops.push(TopLevel { name: command.name, about, options: options.collect() });
            continue;
        };
        let member =
            named(CommandOptionType::SubCommand, command.name, &about).set_sub_options(options);
        match tops.iter_mut().find(|top| top.name == family.name) {
            Some(top) => top.options.push(member),
            None => tops.push(TopLevel {
                name: family.name,
                about: family.about.to_name(),
                options: vec![member],
            }),
        }
    }
    tops.into_iter().map(build).chain([IMPORT, REWORD].map(on_messages)).collect()
}

/// Returns a command's description, which says first if it is the GM's. The picker shows it to everybody.
fn about(command: &Command) -> Name {
    Name::from_fn(|language| {
        say!(language, "picker-about", about = command.about.get(language), gm = command.gm_only)
    })
}

/// Builds an entry of a message's own menu, named by the text `key`.
fn on_messages(key: &str) -> CreateCommand {
    let [english, spanish] = [Language::En, Language::Es].map(|it| say!(it, key));
    let command = for_servers(&english).kind(CommandType::Message);
    SPANISH.iter().fold(command, |command, locale| command.name_localized(*locale, &spanish))
}

/// Starts a command that only a server can install, and that works only there.
fn for_servers(name: &str) -> CreateCommand {
    CreateCommand::new(name)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
}

/// A lone command with its options, or a family with its subcommands.
struct TopLevel {
    name: Phrase,
    about: Name,
    options: Vec<CreateCommandOption>,
}

fn build(TopLevel { name, about, options }: TopLevel) -> CreateCommand {
    let english = for_servers(name.en).description(&about.en).set_options(options);
    SPANISH.iter().fold(english, |command, locale| {
        command.name_localized(*locale, name.es).description_localized(*locale, &about.es)
    })
}

fn named(kind: CommandOptionType, name: Phrase, about: &Name) -> CreateCommandOption {
    SPANISH.iter().fold(CreateCommandOption::new(kind, name.en, &about.en), |option, locale| {
        option.name_localized(*locale, name.es).description_localized(*locale, &about.es)
    })
}

fn option(declared: &OptSpec) -> CreateCommandOption {
    use CommandOptionType::{Attachment, Boolean, Integer, String, User};
    let of =
        |kind| named(kind, declared.name, &declared.about.to_name()).required(declared.required);
    match declared.kind {
        OptKind::Text { most_chars } => of(String).max_length(most_chars.min(6000)),
        OptKind::Name(_) => of(String).set_autocomplete(true),
        OptKind::Number { least, most } => match (least.try_into(), most.try_into()) {
            (Ok(least), Ok(most)) => of(Integer).min_int_value(least).max_int_value(most),
            _ => of(String),
        },
        OptKind::Flag => of(Boolean),
        OptKind::Choice(choices) => choices.iter().fold(of(String), |option, choice| {
            let spanish = SPANISH.map(|locale| (locale, choice.name.es));
            option.add_string_choice_localized(choice.name.en, choice.value, spanish)
        }),
        OptKind::User => of(User),
        OptKind::File { .. } => of(Attachment),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
        list.as_array().unwrap().iter().find(|item| item["name"] == name).unwrap()
    }

    #[test]
    fn a_family_is_one_command_and_a_number_that_may_be_negative_is_text() {
        let registered = json!(registration(crate::commands::all()));
        let npc = named(&registered, "npc");
        assert_eq!(npc["name_localizations"], json!({ "es-ES": "pnj", "es-419": "pnj" }));
        assert_eq!(npc["contexts"], json!([0]));
        assert_eq!(named(&named(&npc["options"], "add")["options"], "count")["type"], 4);
        assert_eq!(named(&named(&registered, "wounds")["options"], "change")["type"], 3);
    }
}
