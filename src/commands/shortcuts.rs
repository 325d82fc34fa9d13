//! Turning a shortcut's button, or a message that holds a sheet, into the command that it stands for.

use super::context::Context;
use crate::{
    game::{Character, Id},
    ui::{
        panel,
        request::{Form, Input, User, Value},
        route::Page,
        shortcut::{Argument, Shortcut},
        texts::say,
    },
};

pub enum Meaning {
    AsSent,
    Request(Input),
    /// A box must ask for one of the command's options first.
    Box(Form),
}

/// Returns the page of the panel that a request comes from, if it does, and what it means.
pub fn read(context: &Context) -> (Option<Page>, Meaning) {
    let (id, typed) = match &context.request.input {
        Input::Command { .. } => return (None, Meaning::AsSent),
        Input::SheetIn { author, options } => {
            return (None, Meaning::Request(import(context, author.as_ref(), options)));
        }
        Input::Press(id) => (id, None),
        Input::Form { id, text } => (id, Some(text)),
    };
    let (page, id) = panel::unmark(id);
    let meaning = match (Shortcut::read(id), typed) {
        (Some(shortcut), _) => expand(context, &shortcut, typed),
        (None, None) => Meaning::Request(Input::Press(id.to_owned())),
        (None, Some(text)) => {
            Meaning::Request(Input::Form { id: id.to_owned(), text: text.clone() })
        }
    };
    (page, meaning)
}

fn expand(context: &Context, shortcut: &Shortcut, typed: Option<&String>) -> Meaning {
    let mut options = Vec::new();
    for (option, argument) in shortcut.arguments() {
        let text = match (argument, typed) {
            (Argument::Text(text), _) => text.to_owned(),
            (Argument::Asked(_), Some(typed)) => typed.clone(),
            (Argument::Asked(start), None) => {
                return Meaning::Box(one_line_box(context, shortcut, option, start));
            }
            (Argument::Character(who), _) => match name_of(context, who) {
                Some(name) => name,
                // It has been deleted. A shortcut's id is no route, so this is refused as stale.
                None => return Meaning::Request(Input::Press(shortcut.to_string())),
            },
        };
        options.push((option.to_owned(), Value::Text(text)));
    }
    Meaning::Request(Input::Command { path: shortcut.path.clone(), options })
}

fn name_of(context: &Context, who: Id<Character>) -> Option<String> {
    context.view_of(context.snapshot.campaign?).character(who).map(Character::name)
}

/// Makes the box for an option. Its texts are `{option}-box-title` and `-label`.
fn one_line_box(context: &Context, shortcut: &Shortcut, option: &str, start: &str) -> Form {
    let campaign = shortcut.path.starts_with("campaign");
    let option =
        if context.language.has_text(&format!("{option}-box-title")) { option } else { "name" };
    let [title, label] = ["title", "label"]
        .map(|part| say!(context.language, &format!("{option}-box-{part}"), campaign));
    Form {
        id: shortcut.to_string(),
        title,
        label,
        text: start.to_owned(),
        is_one_line: true,
        ..Form::default()
    }
}

/// A GM imports another person's message as that person's character, and their own as an NPC.
fn import(context: &Context, author: Option<&User>, options: &[(String, Value)]) -> Input {
    let mut options = options.to_vec();
    if context.is_gm() {
        options.push(match author.filter(|author| author.id != context.request.user.id) {
            Some(author) => ("player".to_owned(), Value::User(author.clone())),
            None => ("npc".to_owned(), Value::Text("true".to_owned())),
        });
    }
    Input::Command { path: "sheet import".to_owned(), options }
}
