//! Turns a card into the messages that carry it, each within Discord's limits.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde_json::{Value, json};
use serenity::{
    builder::CreateAttachment,
    model::id::{ChannelId, UserId},
};

use super::markup::{self, cut, escape, utf16_len};
use crate::{
    language::Language,
    text_input::is_line_break,
    ui::{
        card::{
            BUTTONS_A_ROW, Button, Card, MOST_ENTRIES, MOST_ROWS, Menu, NamedCommand, Role, Style,
            Tone, Weight,
        },
        request::{Form, Suggestion},
        texts::say,
    },
};

pub const EPHEMERAL: u64 = 1 << 6;

const TITLE: usize = 256;

/// How many mentions fit in the 2,000 characters of a message's content.
const PINGS: usize = 80;
/// And how many leave room for the text of a call.
const PINGS_IN_A_CALL: usize = 50;
const MAP_FILE: &str = "map.png";
const PORTRAIT_FILE: &str = "portrait.jpg";

/// The body of a reply, a follow-up, an edit or a channel message.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Message {
    #[serde(skip_serializing_if = "String::is_empty")]
    content: String,
    embeds: Vec<Embed>,
    components: Vec<Value>,
    allowed_mentions: AllowedMentions,
    /// At most one file, so that the message's size limit is that file's alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attachments: Vec<CreateAttachment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flags: Option<u64>,
}

impl Message {
    /// Heads the message with a link to a channel.
    pub fn about(self, channel: ChannelId) -> Self {
        Self { content: format!("<#{channel}>"), ..self }
    }

    /// Makes the body of an edit that puts it in the place of another message, picture and all.
    pub fn as_replacement(&self) -> Value {
        let mut body = json!(self);
        if self.attachments.is_empty() {
            body["attachments"] = json!([]);
        }
        body
    }

    /// Lists what to send in its place if Discord rejects it: itself without its file, if it has one,
    /// and then its words alone. Each says that something is missing.
    pub fn plainer(&self, language: Language) -> Vec<Self> {
        let note = format!("\n-# {}", say!(language, "discord-plainer"));
        let noted = |text: &str| cut(text, markup::CONTENT - utf16_len(&note)) + &note;
        let mut words = vec![self.content.clone()];
        for embed in &self.embeds {
            words.extend(embed.title.iter().map(|title| format!("**{title}**")));
            words.extend(embed.description.clone());
        }
        let words = Self {
            content: noted(words.join("\n").trim()),
            allowed_mentions: self.allowed_mentions.clone(),
            flags: self.flags,
            ..Self::default()
        };
        if self.attachments.is_empty() {
            return vec![words];
        }
        let bare = |embed: &Embed| Embed { image: None, thumbnail: None, ..embed.clone() };
        let without_file = Self {
            content: noted(&self.content).trim().to_owned(),
            embeds: self.embeds.iter().map(bare).collect(),
            components: self.components.clone(),
            ..words.clone()
        };
        vec![without_file, words]
    }

    /// Makes commands tappable. Discord knows them only by their English names, so any that the text
    /// has in Spanish are listed under it.
    pub fn link(&mut self, commands: &[NamedCommand], ids: &HashMap<String, String>) {
        let Some(text) = self.embeds.last_mut().and_then(|embed| embed.description.as_mut()) else {
            return;
        };
        let (mut linked, mut listed) = (text.clone(), Vec::new());
        for NamedCommand { written, path } in commands {
            let Some(id) = path.split(' ').next().and_then(|top| ids.get(top)) else { continue };
            let mention = format!("</{path}:{id}>");
            if written == path {
                linked = linked.replace(&format!("/{path}"), &mention);
            } else {
                listed.push(mention);
            }
        }
        if !listed.is_empty() {
            linked += &format!("\n-# {}", listed.join(" "));
        }
        if utf16_len(&linked) <= markup::PAGE {
            *text = linked;
        }
    }
}

/// Makes the body of an edit that changes a message's controls, and nothing else.
pub fn controls_only(card: &Card) -> Value {
    json!({ "components": rows(card), "allowed_mentions": AllowedMentions::default() })
}

#[derive(Clone, Debug, Default, Serialize)]
struct AllowedMentions {
    parse: [&'static str; 0],
    users: Vec<UserId>,
}

#[derive(Clone, Debug, Default, Serialize)]
struct Embed {
    r#type: &'static str,
    color: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    footer: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    image: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    thumbnail: Option<Value>,
}

/// A card's map, drawn, or its portrait.
pub enum Picture {
    Map { png: Vec<u8>, alt_text: String },
    Portrait { jpeg: Vec<u8> },
}

impl Picture {
    /// Shows it in an embed, and returns the file to attach.
    fn show_in(self, embed: &mut Embed) -> CreateAttachment {
        let (slot, file) = match self {
            Self::Map { png, alt_text } => (
                &mut embed.image,
                CreateAttachment::bytes(png, MAP_FILE).description(cut(&alt_text, 1024)),
            ),
            Self::Portrait { jpeg } => {
                (&mut embed.thumbnail, CreateAttachment::bytes(jpeg, PORTRAIT_FILE))
            }
        };
        *slot = Some(json!({ "url": format!("attachment://{}", file.filename) }));
        file
    }
}

/// Makes a card's messages: one for most cards, and never none. Buttons and pings come last, under
/// all the text.
pub fn messages(mut card: Card, picture: Option<Picture>) -> Vec<Message> {
    match card.role {
        Some(Role::Call(_)) => return vec![call(&card)],
        Some(Role::Speech) => return speech(&card, picture),
        _ => {}
    }
    let mut embeds = embeds(&card);
    let mut files =
        Vec::from_iter(picture.zip(embeds.last_mut()).map(|(it, last)| it.show_in(last)));
    let attached = card.files.drain(..);
    files.extend(attached.map(|file| CreateAttachment::bytes(file.bytes, file_name(&file.name))));

    let mut messages: Vec<_> = embeds
        .into_iter()
        .map(|embed| Message { embeds: vec![embed], ..Message::default() })
        .collect();
    spread(&mut messages, files, |message, file| message.attachments.push(file));
    spread(&mut messages, rows(&card).chunks(MOST_ROWS), |message, rows| {
        message.components = rows.to_vec();
    });
    spread(&mut messages, pinged(&card).chunks(PINGS), |message, users| {
        let mentions: Vec<_> = users.iter().map(|user| format!("<@{user}>")).collect();
        message.content = mentions.join(" ");
        message.allowed_mentions.users = users.to_vec();
    });
    messages
}

/// Makes the messages for somebody's words. They are plain content, which is drawn larger than an
/// embed's text, and so can never look like a roll. Only a portrait needs an embed.
fn speech(card: &Card, portrait: Option<Picture>) -> Vec<Message> {
    let pages = markup::speech(&card.title, &card.lines).into_iter();
    let mut messages: Vec<_> =
        pages.map(|content| Message { content, ..Message::default() }).collect();
    if let Some((portrait, first)) = portrait.zip(messages.first_mut()) {
        let footer = Some(json!({ "text": cut(&card.title, 100) }));
        let mut embed =
            Embed { r#type: "rich", color: colour(card.tone), footer, ..Embed::default() };
        first.attachments.push(portrait.show_in(&mut embed));
        first.embeds.push(embed);
    }
    messages
}

/// Makes a call's message. It has no embed, since only the content shows in a notification.
fn call(card: &Card) -> Message {
    let mut users = pinged(card);
    users.truncate(PINGS_IN_A_CALL);
    let mentions: String = users.iter().map(|user| format!("<@{user}> ")).collect();
    let title = Style::Strong.line(&card.title);
    let text = markup::pages([&title].into_iter().chain(&card.lines)).concat();
    Message {
        content: cut(&(mentions + &text), markup::CONTENT),
        components: rows(card),
        allowed_mentions: AllowedMentions { parse: [], users },
        ..Message::default()
    }
}

/// Puts the first part on the last message, and each other part on a new one.
fn spread<T>(
    messages: &mut Vec<Message>,
    parts: impl IntoIterator<Item = T>,
    put: impl Fn(&mut Message, T),
) {
    for (index, part) in parts.into_iter().enumerate() {
        let mut message =
            if index == 0 { messages.pop().unwrap_or_default() } else { Message::default() };
        put(&mut message, part);
        messages.push(message);
    }
}

fn embeds(card: &Card) -> Vec<Embed> {
    let title = escape(card.title.replace(is_line_break, " ").trim());
    let overlong = (utf16_len(&title) > TITLE).then(|| Style::Strong.line(&card.title));
    let mut title = (overlong.is_none() && !title.is_empty()).then_some(title);
    let mut pages: Vec<_> =
        markup::pages(overlong.iter().chain(&card.lines)).into_iter().map(Some).collect();
    if pages.is_empty() {
        // Discord refuses an embed with no text at all.
        pages.push(title.is_none().then(|| "…".to_owned()));
    }
    let embed = |description| Embed {
        r#type: "rich",
        color: colour(card.tone),
        title: title.take(),
        description,
        footer: card.number.as_ref().map(|number| json!({ "text": cut(number, 100) })),
        ..Embed::default()
    };
    pages.into_iter().map(embed).collect()
}

fn colour(tone: Tone) -> u32 {
    match tone {
        Tone::Neutral => 0x7B_8794,
        Tone::Success => 0x3F_9B5B,
        Tone::Failure => 0xB8_3A3A,
        Tone::Waiting => 0xD9_A233,
        Tone::Refusal => 0x8A_5FB0,
    }
}

/// Lists the users to ping, each once. It skips ids that Discord doesn't know, which a campaign
/// begun in a terminal has.
fn pinged(card: &Card) -> Vec<UserId> {
    let mut users = Vec::new();
    for user in card.mentions.iter().filter_map(|user| user.parse().ok()) {
        if !users.contains(&user) {
            users.push(user);
        }
    }
    users
}

/// Makes a card's rows of controls. Discord refuses a whole message for a repeated button, or a
/// repeated entry in a menu, so repeats are left out.
fn rows(card: &Card) -> Vec<Value> {
    let buttons = without_repeats(&card.buttons);
    let buttons =
        buttons.chunks(BUTTONS_A_ROW).map(|row| row.iter().copied().map(button).collect());
    let mut rows: Vec<_> = buttons.map(row).collect();
    for Menu { label, entries } in &card.menus {
        for entries in without_repeats(entries).chunks(MOST_ENTRIES) {
            rows.push(row(vec![menu(rows.len(), label, entries)]));
        }
    }
    rows
}

fn without_repeats(controls: &[Button]) -> Vec<&Button> {
    let mut seen = HashSet::new();
    controls.iter().filter(|control| seen.insert(&control.id)).collect()
}

fn row(components: Vec<Value>) -> Value {
    json!({ "type": 1, "components": components })
}

/// Returns Discord's number for the style of a button.
pub fn style(weight: Weight) -> u8 {
    match weight {
        Weight::Primary => 1,
        Weight::Secondary => 2,
        Weight::Danger => 4,
    }
}

fn button(button: &Button) -> Value {
    let style = style(button.weight);
    json!({ "type": 2, "style": style, "label": label(button, 80), "custom_id": button.id })
}

fn menu(index: usize, name: &str, entries: &[&Button]) -> Value {
    let options: Vec<_> = entries
        .iter()
        .map(|entry| {
            let mut option = json!({ "label": label(entry, 100), "value": entry.id });
            if !entry.about.is_empty() {
                option["description"] = cut(&entry.about, 100).into();
            }
            option
        })
        .collect();
    json!({ "type": 3, "custom_id": format!("menu-{index}"), "placeholder": cut(name, 150), "options": options })
}

fn label(button: &Button, most: usize) -> String {
    cut(if button.label.trim().is_empty() { &button.key } else { &button.label }, most)
}

/// Reduces a file's name to what Discord keeps: ASCII letters, digits, dots, dashes and
/// underscores.
fn file_name(name: &str) -> String {
    use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
    let letters = name.nfd().filter(|letter| !is_combining_mark(*letter));
    letters.map(|c| if c.is_ascii_alphanumeric() || "._".contains(c) { c } else { '-' }).collect()
}

/// Builds a paste box. It uses a classic text row, because serenity loses what is typed into the
/// newer kinds.
pub fn modal(form: &Form) -> Value {
    let mut input = json!({
        "type": 4, "custom_id": "text", "style": if form.is_one_line { 1 } else { 2 }, "label": cut(&form.label, 45),
        "max_length": form.longest.unwrap_or(4000),
    });
    if !form.example.is_empty() {
        input["placeholder"] = cut(&form.example, 100).into();
    }
    if !form.text.is_empty() {
        input["value"] = markup::head(&form.text, 4000).into();
    }
    json!({ "custom_id": form.id, "title": cut(&form.title, 45), "components": [row(vec![input])] })
}

/// Builds autocomplete's choices. A value that is too long is left out, since a part of it would
/// name something else.
pub fn choices(suggestions: &[Suggestion]) -> Value {
    let choices: Vec<_> = suggestions
        .iter()
        .filter(|hint| !hint.label.trim().is_empty() && utf16_len(&hint.value) <= 100)
        .map(|hint| json!({ "name": cut(&hint.label, 100), "value": hint.value }))
        .take(MOST_ENTRIES)
        .collect();
    json!({ "choices": choices })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::file::File;

    fn controls(count: usize) -> Vec<Button> {
        let control = |index| Button {
            id: format!("{index}:luck"),
            key: "luck".into(),
            label: "🎲".repeat(90),
            weight: Weight::Primary,
            about: String::new(),
        };
        (0..count).map(control).collect()
    }

    #[test]
    fn a_card_is_one_message_that_pings_only_whom_it_names() {
        let mut card = Card::titled("Cormac_1 dispara");
        card.add(Style::Quote, "<@9>");
        card.number = Some("#41".into());
        card.mentions = ["7", "gm", "8", "7"].map(String::from).into();
        assert_eq!(
            json!(messages(card, None)),
            json!([{
                "content": "<@7> <@8>",
                "allowed_mentions": { "parse": [], "users": ["7", "8"] },
                "components": [],
                "embeds": [{
                    "type": "rich", "color": colour(Tone::Neutral), "title": "Cormac\\_1 dispara",
                    "description": "> <\u{200B}@\u{200B}9>", "footer": { "text": "#41" },
                }],
            }])
        );
    }

    #[test]
    fn a_long_card_has_its_map_buttons_and_pings_on_the_last_message() {
        let mut card = Card::titled("ñ".repeat(300));
        card.lines = vec![Style::Plain.line("*".repeat(1500)); 3];
        (card.buttons, card.mentions) = (controls(2), vec!["7".into()]);
        let sent = messages(card, Some(Picture::Map { png: vec![1], alt_text: "Mapa".into() }));
        let extras = |message: &Message| {
            (message.attachments.len(), message.components.len(), message.content.len())
        };
        assert_eq!(sent.iter().map(extras).collect::<Vec<_>>(), [(0, 0, 0), (0, 0, 0), (1, 1, 4)]);
        let text = json!(sent).to_string();
        assert_eq!((text.matches('ñ').count(), text.matches("\\*").count()), (300, 4500));
    }

    #[test]
    fn controls_and_files_that_do_not_fit_go_on_in_further_messages() {
        let mut card = Card::titled("Turno");
        card.buttons = controls(21);
        card.menus = vec![Menu { label: "Objetivo".into(), entries: controls(26) }];
        card.files =
            ["Peña 1.txt", "b.json"].map(|name| File { name: name.into(), bytes: vec![] }).into();
        let sent = messages(card, None);
        assert_eq!(sent.iter().map(|it| it.components.len()).collect::<Vec<_>>(), [0, 5, 2]);
        assert_eq!(sent[0].attachments[0].filename, "Pena-1.txt");
        assert_eq!(sent[1].attachments[0].filename, "b.json");
        assert_eq!(
            utf16_len(sent[1].components[0]["components"][0]["label"].as_str().unwrap()),
            79
        );
    }
}
