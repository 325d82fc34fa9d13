//! Reads an interaction of any kind as a request to the game.

use serenity::model::{
    Permissions,
    application::{
        ActionRowComponent, CommandData, CommandDataOption, CommandDataOptionValue as Typed,
        ComponentInteractionDataKind, Interaction, ModalInteractionData, ResolvedTarget,
    },
    channel::{Attachment, ChannelType, Message, PartialChannel},
    id::{ApplicationId, InteractionId, UserId},
};

use super::{clicked::Clicked, message::USUAL_FILE_LIMIT, registration::REWORD};
use crate::{
    commands::{self, opt::OptKind},
    language::Language,
    ui::{
        request::{Input, Place, Request, User, Value},
        texts::say,
    },
};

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
    /// Whether the bot seems able to post here on its own.
    pub may_post: bool,
    pub clicked: Option<Clicked>,
}

/// An attached file that has not been downloaded yet.
pub struct Upload {
    pub option: String,
    pub name: String,
    pub url: String,
    pub most_bytes: usize,
}

/// Why an interaction is refused before it reaches the game, in the user's language.
pub type RefusalText = String;

/// Reads the fields that all kinds of interaction share. It is a macro because serenity has no
/// trait for them.
macro_rules! read {
    ($it:ident, $is_typing:expr, $message:expr, $input:expr) => {{
        let language = Language::of_locale(&$it.locale);
        let incoming = match ($it.guild_id, &$it.member) {
            (Some(server), Some(member)) => $input(language).map(|given: ParsedInput| Incoming {
                user: $it.user.id,
                request: Request {
                    user: User { id: $it.user.id.to_string(), name: member.display_name().into() },
                    place: Place {
                        server: server.to_string(),
                        channel: $it.channel_id.to_string(),
                        parent: $it.channel.as_ref().and_then(thread_parent),
                        is_private: $it.channel.as_ref().is_some_and(is_private_thread),
                    },
                    language: Some(language),
                    manages_channel: member.permissions.is_some_and(manages_channel),
                    input: given.input,
                },
                focused: given.focused,
                uploads: given.uploads,
                to_reword: given.to_reword,
                may_post: may_post($it.app_permissions, $it.channel.as_ref()),
                clicked: $message.map(Clicked::read),
            }),
            _ => Err(say!(language, "discord-no-server")),
        };
        let handle = InteractionHandle {
            id: $it.id,
            application: $it.application_id,
            token: $it.token,
            language,
            file_limit: $it.attachment_size_limit as usize,
            is_typing: $is_typing,
        };
        Some((handle, incoming))
    }};
}

/// Reads an interaction as a request, or as the text that refuses it. Returns `None` for a kind
/// that takes no reply from the bot.
pub fn read(
    interaction: Interaction,
) -> Option<(InteractionHandle, Result<Incoming, RefusalText>)> {
    match interaction {
        Interaction::Command(it) => read!(it, false, None, |language| command(&it.data, language)),
        Interaction::Autocomplete(it) => {
            read!(it, true, None, |language| command(&it.data, language))
        }
        Interaction::Component(it) => {
            read!(it, false, Some(&*it.message), |language| press(
                &it.data.custom_id,
                &it.data.kind,
                language
            ))
        }
        Interaction::Modal(it) => read!(it, false, it.message.as_deref(), |_| Ok(form(&it.data))),
        _ => None,
    }
}

/// Makes a refusal for an interaction that serenity can't parse. Returns `None` if it does not even
/// say where to reply.
pub fn read_unparsed(
    raw: &serde_json::Value,
) -> Option<(InteractionHandle, Result<Incoming, RefusalText>)> {
    let language = Language::of_locale(raw["locale"].as_str().unwrap_or_default());
    let handle = InteractionHandle {
        id: raw["id"].as_str()?.parse().ok()?,
        application: raw["application_id"].as_str()?.parse().ok()?,
        token: raw["token"].as_str()?.to_owned(),
        language,
        file_limit: USUAL_FILE_LIMIT,
        is_typing: raw["type"] == 4,
    };
    Some((handle, Err(say!(language, "discord-unreadable"))))
}

fn manages_channel(granted: Permissions) -> bool {
    granted.intersects(Permissions::MANAGE_CHANNELS | Permissions::ADMINISTRATOR)
}

fn is_thread(channel: &PartialChannel) -> bool {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    matches!(channel.kind, NewsThread | PublicThread | PrivateThread)
}

fn is_private_thread(channel: &PartialChannel) -> bool {
    channel.kind == ChannelType::PrivateThread
}

/// Returns a thread's parent channel. On anything but a thread, `parent_id` is a category.
fn thread_parent(channel: &PartialChannel) -> Option<String> {
    channel.parent_id.filter(|_| is_thread(channel)).map(|parent| parent.to_string())
}

/// Says whether the bot seems able to post in this channel. Unknown permissions count as yes.
fn may_post(granted: Option<Permissions>, channel: Option<&PartialChannel>) -> bool {
    let send = if channel.is_some_and(is_thread) {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    };
    let locked = channel.and_then(|it| it.thread_metadata).is_some_and(|thread| thread.locked);
    let needed = send | Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS;
    !locked && granted.is_none_or(|it| it.administrator() || it.contains(needed))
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

fn press(
    id: &str,
    kind: &ComponentInteractionDataKind,
    language: Language,
) -> Result<ParsedInput, RefusalText> {
    let id = match kind {
        ComponentInteractionDataKind::Button => Some(id),
        ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
        _ => None,
    };
    id.map(|id| Input::Press(id.to_owned()).into())
        .ok_or_else(|| say!(language, "discord-unreadable"))
}

fn form(data: &ModalInteractionData) -> ParsedInput {
    let typed =
        data.components.iter().flat_map(|row| &row.components).find_map(|part| match part {
            ActionRowComponent::InputText(input) => input.value.clone(),
            _ => None,
        });
    Input::Form { id: data.custom_id.clone(), text: typed.unwrap_or_default() }.into()
}

/// Reads a slash command or its autocomplete. Fails if an option can't be read, names a bot or is
/// too large a file.
fn command(data: &CommandData, language: Language) -> Result<ParsedInput, RefusalText> {
    if let Some(ResolvedTarget::Message(message)) = data.target() {
        if data.name == say!(Language::En, REWORD) {
            return Ok(ParsedInput {
                to_reword: Some(message.id.get()),
                ..Input::Press(String::new()).into()
            });
        }
        return sheet_in(message, language);
    }
    let (path, given) = match data.options.as_slice() {
        [CommandDataOption { name, value: Typed::SubCommand(given), .. }] => {
            (format!("{} {name}", data.name), given.as_slice())
        }
        given => (data.name.clone(), given),
    };
    let unreadable = || say!(language, "discord-unreadable");
    let is_typing = data.autocomplete().is_some();
    let mut options = Vec::new();
    let mut focused = None;
    let mut uploads = Vec::new();
    for CommandDataOption { name, value, .. } in given {
        let value = match value {
            Typed::Autocomplete { value, .. } => {
                focused = Some(name.clone());
                Value::Text(value.clone())
            }
            Typed::String(text) => Value::Text(text.clone()),
            Typed::Integer(number) => Value::Text(number.to_string()),
            Typed::Number(number) => Value::Text(number.to_string()),
            Typed::Boolean(flag) => Value::Text(flag.to_string()),
            // Discord resolves no users or files until the command is sent.
            _ if is_typing => continue,
            Typed::User(id) => {
                let user = data.resolved.users.get(id).ok_or_else(unreadable)?;
                let nick = data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
                let name = nick.unwrap_or(user.display_name()).to_owned();
                if user.bot {
                    return Err(say!(language, "discord-bot-user", name = name));
                }
                Value::User(User { id: id.to_string(), name })
            }
            Typed::Attachment(id) => {
                let file = data.resolved.attachments.get(id).ok_or_else(unreadable)?;
                uploads.push(Upload::of(file, &path, name, language)?);
                continue;
            }
            _ => return Err(unreadable()),
        };
        options.push((name.clone(), value));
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
    let author =
        author.map(|it| User { id: it.id.to_string(), name: it.display_name().to_owned() });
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
        let most_bytes =
            most_bytes(path, option).ok_or_else(|| say!(language, "discord-unreadable"))?;
        let upload = Self {
            option: option.to_owned(),
            name: file.filename.clone(),
            url: file.url.clone(),
            most_bytes,
        };
        if file.size as usize > most_bytes { Err(upload.too_large(language)) } else { Ok(upload) }
    }

    pub fn too_large(&self, language: Language) -> RefusalText {
        say!(language, "discord-upload-too-large", name = self.name, kib = self.most_bytes / 1024)
    }
}
