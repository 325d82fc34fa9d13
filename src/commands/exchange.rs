//! What goes into a command and what comes out: all that the engine and the shells know of them.

use jiff::Timestamp;

use crate::{
    game::{
        CampaignId, Id, Member, Table,
        journal::{Entry, Search},
    },
    language::Language,
    view::card::{Card, File, Tone},
};

#[derive(Clone, Debug)]
pub struct Request {
    pub user: User,
    pub place: Place,
    /// For private text. With none, the campaign's.
    pub language: Option<Language>,
    pub manages_channel: bool,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: String,
    pub channel: String,
    /// The channel that a thread or forum post is in.
    pub parent: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// By its English path and option names: `sheet import`.
    Command { path: String, options: Vec<(String, Value)> },
    /// A button, or an entry of a menu, by its id.
    Press(String),
    /// What was typed into a form.
    Form { id: String, text: String },
}

/// Numbers, flags and choices come as text too, so that one reader serves both shells.
#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    User(User),
    File(File),
}

/// An autocomplete entry. Neither part is longer than 100 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

/// What a command may look at.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// The campaign of the request's channel, or else of its parent.
    pub table: Option<&'a Table>,
    pub archive: &'a Archive,
    pub now: Timestamp,
}

/// Why a command gave no outcome. It has changed nothing and rolled nothing.
#[derive(Debug)]
pub enum Halt {
    /// To show in private.
    Refused(Box<Card>),
    /// Put this in the archive, and run it again.
    Needs(Need),
    /// Run it again at this campaign's table.
    Elsewhere(CampaignId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    Entries(Search),
    /// The campaigns of which the caller is a member, on any server.
    Campaigns,
    Pictures,
}

/// What has been read from the store for one request.
#[derive(Debug, Default)]
pub struct Archive {
    pub entries: Vec<(Search, Vec<Entry>)>,
    pub campaigns: Option<Vec<Table>>,
    pub pictures: Option<Vec<File>>,
}

/// All of it is stored together, or none.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The campaign afterwards, if it may have changed. A new one has id 0.
    pub table: Option<Table>,
    pub entry: Option<Entry>,
    pub effects: Vec<Effect>,
    pub reply: Reply,
}

#[derive(Debug)]
pub enum Effect {
    /// Mark the entry at this place as void.
    Void(u32),
    /// Keep a map's background under this name, in place of any other.
    KeepPicture(File),
    DropPicture(String),
    /// The log of an imported campaign.
    Restore(Vec<Entry>),
    /// Take a member out of every entry, drop every `undo`, and leave no trace in the file.
    Forget(Id<Member>),
    /// Delete the campaign, and leave no trace in the file.
    Delete,
}

#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// For the request's channel.
    pub public: Option<Card>,
    /// For the caller alone. It may come with a public card.
    pub private: Option<Card>,
    /// For other channels: the GM's, or wherever a timer speaks.
    pub posts: Vec<Post>,
    /// A paste box to open. It comes alone.
    pub form: Option<Form>,
}

impl Reply {
    /// A paste that was refused is kept for correction, so it comes as an outcome and not as a halt.
    pub fn is_refusal(&self) -> bool {
        self.private.as_ref().is_some_and(|card| card.tone == Tone::Refusal)
    }
}

#[derive(Clone, Debug)]
pub struct Post {
    pub channel: String,
    pub card: Card,
}

#[derive(Clone, Debug)]
pub struct Form {
    /// Comes back in `Input::Form`.
    pub id: String,
    pub title: String,
    pub label: String,
    /// What the box starts with.
    pub text: String,
}
