//! Reads an interaction of any kind as a request to the game.

use serde_json::Value as Json;
use serenity::model::{
    Permissions,
    id::{ApplicationId, InteractionId, UserId},
};

use super::{
    clicked::Clicked,
    payload::{Address, Attachment, Data, Interaction, Message, Payload},
    permissions::Obstacle,
    registration::REWORD,
};
use crate::{
    commands::{self, opt::OptKind},
    language::Language,
    ui::{
        file::USUAL_FILE_LIMIT,
        request::{Input, Place, Request, User, Value},
        texts::say,
    },
};

/// Discord's numbers for the types of interaction.
const COMMAND: u64 = 2;
const CLICK: u64 = 3;
const AUTOCOMPLETE: u64 = 4;
const FORM: u64 = 5;

/// And for some types of option.
const SUBCOMMAND: u8 = 1;
const USER: u8 = 6;
const ATTACHMENT: u8 = 11;

/// All that is needed to reply to an interaction. It has no `Debug`, to keep the token out of logs.
pub struct InteractionHandle {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    pub language: Language,
    pub file_limit: usize,
    /// It is an autocomplete, which takes suggestions and no other reply.
    pub is_typing: bool,
}

/// An interaction's request, and what else the shell needs to run it.
pub struct Incoming {
    pub user: UserId,
    pub request: Request,
    /// The option being typed, for autocomplete.
    pub focused: Option<String>,
    /// Options whose files have yet to be fetched.
    pub uploads: Vec<Upload>,
    /// The message whose words are to be corrected. The request has yet to be given its button.
    pub to_reword: Option<u64>,
    pub obstacle: Option<Obstacle>,
    pub clicked: Option<Clicked>,
}

/// An attached file that has not been downloaded yet.
pub struct Upload {
    pub option: String,
    pub name: String,
    pub url: String,
    pub size: usize,
    pub most_bytes: usize,
}

/// Why an interaction is refused before it reaches the game, in the user's language.
pub type RefusalText = String;

/// Reads an interaction as a request, or as the text that refuses it. Returns `None` if it does not
/// even say where to reply.
pub fn read(payload: &Payload) -> Option<(InteractionHandle, Result<Incoming, RefusalText>)> {
    let Address { id, application_id, token, locale, attachment_size_limit } = payload.read()?;
    let language = Language::of_locale(&locale);
    let handle = InteractionHandle {
        id,
        application: application_id,
        token,
        language,
        file_limit: attachment_size_limit.unwrap_or(USUAL_FILE_LIMIT),
        is_typing: payload.kind == AUTOCOMPLETE,
    };
    Some((handle, incoming(payload, language)))
}

fn unreadable(language: Language) -> RefusalText {
    say!(language, "discord-unreadable")
}

fn incoming(payload: &Payload, language: Language) -> Result<Incoming, RefusalText> {
    let Interaction { guild_id, channel_id, channel, member, app_permissions, message, data } =
        payload.read().ok_or_else(|| unreadable(language))?;
    let (server, member) =
        guild_id.zip(member).ok_or_else(|| say!(language, "discord-no-server"))?;
    let ParsedInput { input, focused, uploads, to_reword } = match payload.kind {
        COMMAND | AUTOCOMPLETE => command(&data, language)?,
        CLICK => press(data).into(),
        FORM => form(data).into(),
        _ => return Err(unreadable(language)),
    };
    let channel = channel.unwrap_or_default();
    let name = member.nick.unwrap_or_else(|| member.user.name().to_owned());
    let manages = Permissions::MANAGE_CHANNELS | Permissions::ADMINISTRATOR;
    let request = Request {
        user: User { id: member.user.id.to_string(), name },
        place: Place {
            server,
            channel: channel_id,
            parent: channel.thread_parent().map(String::from),
            is_private: channel.is_private_thread(),
        },
        language: Some(language),
        manages_channel: member.permissions.is_some_and(|it| it.intersects(manages)),
        input,
    };
    Ok(Incoming {
        user: member.user.id,
        request,
        focused,
        uploads,
        to_reword,
        obstacle: Obstacle::find(app_permissions, &channel),
        clicked: message.map(Clicked::read),
    })
}

struct ParsedInput {
    input: Input,
    focused: Option<String>,
    uploads: Vec<Upload>,
    to_reword: Option<u64>,
}

impl From<Input> for ParsedInput {
    fn from(input: Input) -> Self {
        Self { input, focused: None, uploads: Vec::new(), to_reword: None }
    }
}

/// Reads a click on a button, or on an entry of a menu.
fn press(data: Data) -> Input {
    Input::Press(data.values.into_iter().flatten().next().unwrap_or(data.custom_id))
}

fn form(data: Data) -> Input {
    let mut boxes = data.components.into_iter().flat_map(|row| row.components);
    Input::Form { id: data.custom_id, text: boxes.find_map(|it| it.value).unwrap_or_default() }
}

/// Reads a slash command or its autocomplete. Fails if an option can't be read, names a bot or is
/// too large a file.
fn command(data: &Data, language: Language) -> Result<ParsedInput, RefusalText> {
    let resolved = &data.resolved;
    if let Some(message) = data.target_id.as_ref().and_then(|id| resolved.messages.get(id)) {
        if data.name == say!(Language::En, REWORD) {
            return Ok(ParsedInput {
                to_reword: Some(message.id.get()),
                ..Input::Press(String::new()).into()
            });
        }
        return sheet_in(message, language);
    }
    let (path, given) = match data.options.as_slice() {
        [only] if only.r#type == SUBCOMMAND => {
            (format!("{} {}", data.name, only.name), only.options.as_slice())
        }
        given => (data.name.clone(), given),
    };
    let focused = given.iter().find(|option| option.focused).map(|option| option.name.clone());
    let mut options = Vec::new();
    let mut uploads = Vec::new();
    for option in given {
        let text = match &option.value {
            Json::String(text) => text.clone(),
            other => other.to_string(),
        };
        let value = match option.r#type {
            // Discord resolves no users or files until the command is sent.
            USER | ATTACHMENT if focused.is_some() => continue,
            USER => {
                let user = resolved.users.get(&text).ok_or_else(|| unreadable(language))?;
                let nick = resolved.members.get(&text).and_then(|member| member.nick.as_deref());
                let name = nick.unwrap_or(user.name()).to_owned();
                if user.bot {
                    return Err(say!(language, "discord-bot-user", name = name));
                }
                Value::User(User { id: text, name })
            }
            ATTACHMENT => {
                let file = resolved.attachments.get(&text).ok_or_else(|| unreadable(language))?;
                uploads.push(Upload::of(file, &path, &option.name, language)?);
                continue;
            }
            _ => Value::Text(text),
        };
        options.push((option.name.clone(), value));
    }
    Ok(ParsedInput { input: Input::Command { path, options }, focused, uploads, to_reword: None })
}

/// Reads a message that was picked as a sheet: its first file that is no picture, or else its text.
fn sheet_in(message: &Message, language: Language) -> Result<ParsedInput, RefusalText> {
    let file = message.attachments.iter().find(|file| file.width.is_none());
    let uploads = Vec::from_iter(
        file.map(|it| Upload::of(it, "sheet import", "file", language)).transpose()?,
    );
    let mut options = Vec::new();
    if uploads.is_empty() {
        if message.content.trim().is_empty() {
            return Err(say!(language, "discord-no-sheet"));
        }
        options.push(("text".to_owned(), Value::Text(message.content.clone())));
    }
    let author = Some(&message.author).filter(|author| !author.bot);
    let author = author.map(|it| User { id: it.id.to_string(), name: it.name().to_owned() });
    Ok(ParsedInput { uploads, ..Input::SheetIn { author, options }.into() })
}

/// Returns the size limit that a command declares for a file option.
fn most_bytes(path: &str, option: &str) -> Option<usize> {
    let command = commands::all().find(|command| command.path(Language::En) == path)?;
    match command.options.iter().find(|declared| declared.name.en == option)?.kind {
        OptKind::File { most_bytes } => Some(most_bytes),
        _ => None,
    }
}

impl Upload {
    /// Fails if the command's option takes no file, or none so large.
    fn of(
        file: &Attachment,
        path: &str,
        option: &str,
        language: Language,
    ) -> Result<Self, RefusalText> {
        let most_bytes = most_bytes(path, option).ok_or_else(|| unreadable(language))?;
        let upload = Self {
            option: option.to_owned(),
            name: file.filename.clone(),
            url: file.url.clone(),
            size: file.size,
            most_bytes,
        };
        if file.size > most_bytes { Err(upload.too_large(language)) } else { Ok(upload) }
    }

    pub fn too_large(&self, language: Language) -> RefusalText {
        say!(language, "discord-upload-too-large", name = self.name, kib = self.most_bytes / 1024)
    }
}
