//! `/help`, and the command reference that is written from the same declarations.

use crate::{
    commands::{
        all,
        context::{Context, HandlerError},
        declaration::Command,
        exchange::Outcome,
        names::{Named, pick},
        opt::{Opt, OptKind, OptSpec, Source, Text},
    },
    game::Category,
    language::{Language, Phrase, phrase},
    text_input::{distinct, fold},
    ui::{
        card::{BUTTONS_A_ROW, Card, NamedCommand, Style},
        screens::welcome,
        texts::say,
    },
};

const TOPIC: Opt<Text> =
    Opt::name(("topic", "tema"), ("A role or a command", "Un papel o un comando"), Source::Topics);

pub const COMMANDS: &[Command] = &[Command::anywhere(
    ("help", "ayuda"),
    ("How to start, and what each command does", "Cómo empezar y qué hace cada comando"),
    &[TOPIC.optional()],
    help,
)];

#[derive(Clone, Copy)]
pub enum Topic {
    /// By the key of its text.
    Guide(&'static str),
    Command(Phrase),
}

/// Returns a command's first word.
fn first_word_of(command: &Command) -> Phrase {
    command.family.map_or(command.name, |family| family.name)
}

pub fn topics() -> Vec<Named<Topic>> {
    let guides = [
        ("guide-player", phrase("player", "jugador")),
        ("guide-gm", phrase("gm", "dj")),
        ("guide-fight", phrase("fighting", "pelear")),
        ("guide-careers", phrase("careers", "profesiones")),
    ];
    let guides =
        guides.into_iter().map(|(key, name)| Named::new(Topic::Guide(key), name.to_name()));
    guides
        .chain(
            distinct(all().map(first_word_of))
                .into_iter()
                .map(|name| Named::new(Topic::Command(name), name.to_name())),
        )
        .collect()
}

fn help(context: &Context) -> Result<Outcome, HandlerError> {
    let mut card = topic_card(context)?;
    link_commands(&mut card, context);
    Ok(Outcome::private(card))
}

/// Notes the commands that a card names, so that they can be tapped, and adds the buttons of those
/// that are first steps.
pub fn link_commands(card: &mut Card, context: &Context) {
    let language = context.language;
    let is_named = |written: &str| {
        let mut rests = card.lines.iter().flat_map(|line| line.text.split('/').skip(1));
        rests.any(|rest| {
            rest.strip_prefix(written)
                .is_some_and(|after| !after.starts_with(char::is_alphanumeric))
        })
    };
    let commands =
        all().map(|it| NamedCommand { written: it.path(language), path: it.path(Language::En) });
    card.commands = commands.filter(|command| is_named(&command.written)).collect();
    let campaign = context.snapshot.campaign;
    let buttons: Vec<_> = card
        .commands
        .iter()
        .filter_map(|command| match (command.path.as_str(), campaign) {
            ("campaign create", None) => Some(welcome::create_button(language)),
            ("sheet import", Some(_)) => Some(welcome::paste_button(language)),
            ("sheet create", Some(_)) => Some(welcome::new_character_button(language)),
            ("menu", Some(campaign)) => Some(context.view_of(campaign).menu_button()),
            _ => None,
        })
        .collect();
    for button in buttons {
        if card.controls().all(|own| own.id != button.id) && card.buttons.len() < BUTTONS_A_ROW {
            card.buttons.push(button);
        }
    }
}

fn topic_card(context: &Context) -> Result<Card, HandlerError> {
    let language = context.language;
    let Some(text) = context.options.get(TOPIC).map(|text| fold(text.trim_start_matches('/')))
    else {
        let key = match context.snapshot.campaign {
            None => "guide-start",
            Some(_) if context.is_gm() => "guide-gm",
            Some(_) => "guide-player",
        };
        return Ok(guide(key, language));
    };
    let is_named =
        |command: &&Command| Language::ALL.iter().any(|&it| fold(&command.path(it)) == text);
    if let Some(command) = all().find(is_named) {
        return Ok(about(&[command], language));
    }
    let first_word = text.split(' ').next().unwrap_or_default();
    Ok(match pick(Category::Topic, first_word, topics())? {
        Topic::Guide(key) => guide(key, language),
        Topic::Command(name) => {
            about(&all().filter(|it| first_word_of(it) == name).collect::<Vec<_>>(), language)
        }
    })
}

/// Makes a guide's card. Its text's first line is the title, and a line that ends in a colon is a heading.
fn guide(key: &str, language: Language) -> Card {
    let text = say!(language, key);
    let mut lines = text.lines();
    let mut card = Card::titled(lines.next().unwrap_or_default());
    card.lines.extend(lines.map(|line| {
        line.strip_suffix(':')
            .map_or(Style::Plain.line(line), |heading| Style::Heading.line(heading))
    }));
    card.add(Style::Faint, say!(language, "guide-more"));
    card
}

/// Describes commands. One that comes alone has its options explained too.
fn about(commands: &[&Command], language: Language) -> Card {
    let name = commands.first().map(|command| first_word_of(command).get(language).to_owned());
    let mut card = Card::titled(format!("/{}", name.unwrap_or_default()));
    for command in commands {
        card.add(Style::Strong, usage(command, language));
        card.add(Style::Plain, summary(command, language));
        let options = command.options.iter().filter(|_| commands.len() == 1);
        card.lines.extend(options.map(|option| {
            Style::Faint.line(format!(
                "{}: {}",
                option.name.get(language),
                explanation(option, language)
            ))
        }));
    }
    card
}

fn summary(command: &Command, language: Language) -> String {
    say!(language, "guide-about", about = command.about.get(language), gm = command.gm_only)
}

fn usage(command: &Command, language: Language) -> String {
    let option = |option: &OptSpec| {
        if option.required {
            format!(" {}", option.name.get(language))
        } else {
            format!(" [{}]", option.name.get(language))
        }
    };
    format!("/{}{}", command.path(language), command.options.iter().map(option).collect::<String>())
}

fn explanation(option: &OptSpec, language: Language) -> String {
    let about = option.about.get(language);
    match option.kind {
        OptKind::Number { least, most } => format!("{about} ({least}…{most})"),
        OptKind::Choice(choices) => format!(
            "{about} ({})",
            choices.iter().map(|choice| choice.name.get(language)).collect::<Vec<_>>().join("; ")
        ),
        _ => about.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use std::{fmt::Write, path::Path};

    use super::*;

    fn reference(language: Language) -> String {
        let other = if language == Language::Es { Language::En } else { Language::Es };
        let mut text = format!(
            "# {}\n\n{}\n",
            say!(language, "reference-title"),
            say!(language, "reference-intro")
        );
        for command in all() {
            write!(
                text,
                "\n## /{} · /{}\n\n{}.\n",
                command.path(language),
                command.path(other),
                summary(command, language)
            )
            .unwrap();
            text += if command.options.is_empty() { "" } else { "\n" };
            for option in command.options {
                let name =
                    format!("`{}` · `{}`", option.name.get(language), option.name.get(other));
                let name = if option.required { format!("**{name}**") } else { name };
                writeln!(text, "- {name}: {}", explanation(option, language).replace('*', "\\*"))
                    .unwrap();
            }
        }
        text
    }

    /// `UPDATE_DOCS=1 cargo test reference` writes it afresh.
    #[test]
    fn the_command_reference_says_what_is_declared() {
        for (language, file) in
            [(Language::En, "docs/commands.md"), (Language::Es, "docs/es/comandos.md")]
        {
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
            if std::env::var_os("UPDATE_DOCS").is_some() {
                std::fs::write(&path, reference(language)).unwrap();
            }
            assert!(
                std::fs::read_to_string(path).unwrap() == reference(language),
                "{file} is out of date"
            );
        }
    }
}
