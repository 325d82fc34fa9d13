//! What a shell asks of the game, and what it gets back to show.

use std::sync::Arc;

use super::{
    card::{Card, Tone},
    file::File,
};
pub use crate::game::Place;
use crate::language::Language;

#[derive(Clone, Debug)]
pub struct Request {
    pub user: User,
    pub place: Place,
    /// For private text. With none, the campaign's.
    pub language: Option<Language>,
    /// Whether Discord lets the user manage the channel.
    pub manages_channel: bool,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// By its English path and option names: `sheet import`.
    Command { path: String, options: Vec<(String, Value)> },
    /// A button, or an entry of a menu, by its id.
    Press(String),
    /// What was typed into a form.
    Form { id: String, text: String },
    /// A message that is to be read as a sheet, with the options of `sheet import` that hold it.
    SheetIn { author: Option<User>, options: Vec<(String, Value)> },
}

/// Numbers, flags and choices come as text too, so that both shells share one parser.
#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    User(User),
    File(Arc<File>),
}

/// An autocomplete entry. Neither part is longer than 100 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// For the request's channel: what happened, and then the calls to act.
    pub public: Vec<Card>,
    /// For the caller alone. It may come with a public card.
    pub private: Option<Card>,
    /// `private` takes the place of the private card whose button was pressed.
    pub replaces: bool,
    /// For other channels: the GM's, or wherever a timer speaks.
    pub posts: Vec<Post>,
    /// The command's options may hold a secret, so `public` must not show which command it came of.
    pub hides_command: bool,
    /// A paste box to open. It comes alone.
    pub form: Option<Form>,
    /// To be made in the messages that have been posted.
    pub rewording: Option<Rewording>,
    /// The faces of dice that were rolled outside any campaign, and so are in no log.
    pub loose_dice: Vec<i32>,
}

impl Reply {
    /// Whether it refuses something that is kept for another try, and so is stored like any other reply.
    pub fn is_refusal(&self) -> bool {
        self.private.as_ref().is_some_and(|card| card.tone == Tone::Refusal)
    }
}

/// New words for the narration at a place in the log.
#[derive(Clone, Debug)]
pub struct Rewording {
    pub place: u32,
    pub old: String,
    pub new: String,
    /// Says that they were changed, in the campaign's language.
    pub note: String,
}

#[derive(Clone, Debug)]
pub struct Post {
    pub channel: String,
    pub card: Card,
}

#[derive(Clone, Debug, Default)]
pub struct Form {
    /// Comes back in `Input::Form`.
    pub id: String,
    pub title: String,
    pub label: String,
    /// What the box starts with.
    pub text: String,
    /// Shown in the box while it is empty.
    pub example: String,
    /// The most characters that it takes, if that is fewer than Discord allows.
    pub longest: Option<u16>,
    /// It takes a name, and not paragraphs.
    pub is_one_line: bool,
}
