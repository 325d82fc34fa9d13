//! Who sends the terminal's requests, from where, when and in what language.

use jiff::Timestamp;

use crate::{
    engine::Engine,
    game::Campaign,
    language::Language,
    ui::request::{Input, Place, Request, User},
};

pub const SERVER: &str = "terminal";
/// The user that a session starts as, who may manage every channel.
const HOST: &str = "gm";

/// All that it takes to make a request.
#[derive(Clone)]
pub struct Requester {
    pub engine: Engine,
    pub user: User,
    pub place: Place,
    /// The time set with `:now`, if any.
    pub clock: Option<Timestamp>,
    pub chosen_language: Option<Language>,
    /// The language to use outside any campaign.
    pub system_language: Option<Language>,
}

impl Requester {
    pub fn host(engine: Engine) -> Self {
        Self {
            engine,
            user: User { id: HOST.to_owned(), name: HOST.to_owned() },
            place: place("main"),
            clock: None,
            chosen_language: None,
            system_language: None,
        }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.unwrap_or_else(Timestamp::now)
    }

    /// Reads the campaign as it is seen from the user's channel.
    pub async fn campaign(&self) -> Option<Campaign> {
        let campaign = self.engine.campaign(&self.place).await?;
        Some(campaign.seen_from(campaign.scene_at(&self.place)))
    }

    /// Returns the chosen language, or else the campaign's, or else the system's.
    pub async fn language(&self) -> Language {
        let campaigns = self.campaign().await.map(|campaign| campaign.settings.language);
        self.chosen_language.or(campaigns).or(self.system_language).unwrap_or(Language::En)
    }

    pub async fn request(&self, input: Input) -> Request {
        let outside = self.campaign().await.is_none();
        Request {
            user: self.user.clone(),
            place: self.place.clone(),
            language: self.chosen_language.or(self.system_language.filter(|_| outside)),
            manages_channel: self.user.id == HOST,
            input,
        }
    }
}

/// Makes the place for a channel's name. `main/ambush` is a thread of `main`.
pub fn place(channel: &str) -> Place {
    let parent = channel.split_once('/').map(|(parent, _)| parent.to_owned());
    Place { server: SERVER.to_owned(), channel: channel.to_owned(), parent, is_private: false }
}
