//! A message as its readers get it.

use serde_json::{Value, json};

use super::{contract::items, number};

pub const REFUSAL_COLOUR: u32 = 0x8A_5FB0;

#[derive(Clone, Debug)]
pub struct Message {
    pub id: u64,
    pub kind: MessageKind,
    pub channel: u64,
    /// The interaction that it answers.
    pub interaction: Option<u64>,
    pub private: bool,
    pub body: Value,
    pub files: Vec<(String, Vec<u8>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageKind {
    Reply,
    /// What a deferral turned into.
    Edit,
    /// What took the place of a message that was clicked.
    Update,
    FollowUp,
    Post,
}

impl Message {
    /// Joins its content, and its embeds' titles, descriptions and footers.
    pub fn text(&self) -> String {
        let embeds = items(&self.body["embeds"])
            .flat_map(|embed| [&embed["title"], &embed["description"], &embed["footer"]["text"]]);
        let parts = [&self.body["content"]].into_iter().chain(embeds);
        parts.filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
    }

    pub fn is_refusal(&self) -> bool {
        self.private && self.body["embeds"][0]["color"] == REFUSAL_COLOUR
    }

    /// Reads the action's number in the log from the footer.
    pub fn action(&self) -> Option<u32> {
        self.body["embeds"][0]["footer"]["text"].as_str()?.strip_prefix('#')?.parse().ok()
    }

    /// Lists the users who are notified. Only a new message's content notifies, and only those whom
    /// it allows.
    pub fn pings(&self) -> Vec<u64> {
        let content = self.body["content"]
            .as_str()
            .filter(|_| !matches!(self.kind, MessageKind::Edit | MessageKind::Update));
        let allowed = items(&self.body["allowed_mentions"]["users"]).map(number);
        allowed
            .filter(|user| content.is_some_and(|it| it.contains(&format!("<@{user}>"))))
            .collect()
    }

    fn controls(&self) -> impl Iterator<Item = &Value> {
        items(&self.body["components"]).flat_map(|row| items(&row["components"]))
    }

    /// Lists the labels of its buttons, and then of its menus' entries.
    pub fn labels(&self) -> Vec<&str> {
        let entries = self.controls().flat_map(|menu| items(&menu["options"]));
        self.controls().chain(entries).filter_map(|control| control["label"].as_str()).collect()
    }

    /// Returns the description of the first menu entry whose label starts like this.
    pub fn about(&self, label: &str) -> &str {
        let mut entries = self.controls().flat_map(|menu| items(&menu["options"]));
        let entry =
            entries.find(|it| it["label"].as_str().is_some_and(|own| own.starts_with(label)));
        entry.and_then(|it| it["description"].as_str()).unwrap_or_default()
    }

    /// Makes the data of a tap on the first button or entry whose label starts like this.
    pub(super) fn tap(&self, label: &str) -> Option<Value> {
        let fits = |it: &Value| it["label"].as_str().is_some_and(|own| own.starts_with(label));
        self.controls().find_map(|control| {
            let id = &control["custom_id"];
            match items(&control["options"]).find(|entry| fits(entry)) {
                Some(entry) => Some(
                    json!({ "custom_id": id, "component_type": 3, "values": [entry["value"]] }),
                ),
                None => fits(control).then(|| json!({ "custom_id": id, "component_type": 2 })),
            }
        })
    }

    /// Finds the id of the button with this key.
    pub fn button(&self, key: &str) -> Option<String> {
        let ids = self.controls().filter_map(|control| control["custom_id"].as_str());
        ids.map(String::from).find(|id| id.rsplit(':').next() == Some(key))
    }
}
