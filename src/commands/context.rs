//! A request with all that it may read, whether or not its channel has a campaign.

use super::{
    exchange::{Halt, Need, Snapshot},
    options::Options,
};
use crate::{
    game::{Campaign, Character, GameResult, Id, LogEntry, LogQuery, PackedLog, Refusal, Viewer},
    language::Language,
    ui::{
        card::{Card, Style, Tone},
        file::File,
        request::{Input, Request},
        texts::{HasText, Text, say},
        view::View,
    },
};

pub struct Context<'a> {
    pub request: &'a Request,
    pub snapshot: Snapshot<'a>,
    pub options: Options<'a>,
    /// For private text.
    pub language: Language,
    /// It came of a button or a box, so nobody can read options above its reply.
    pub is_by_button: bool,
    /// The character whose panel it came from.
    pub panel_of: Option<Id<Character>>,
}

/// Why a handler stopped. `?` turns any refusal that has a text into one.
pub enum HandlerError {
    Refused(Text),
    Halt(Halt),
}

impl<M: HasText> From<M> for HandlerError {
    fn from(refusal: M) -> Self {
        Self::Refused(refusal.text())
    }
}

pub fn refusal_card(why: &Text, language: Language) -> Card {
    let mut card = Card { tone: Tone::Refusal, ..Card::titled(say!(language, "not-done")) };
    card.add(Style::Plain, why.get(language));
    card
}

fn needs(need: Need) -> HandlerError {
    HandlerError::Halt(Halt::Needs(need))
}

impl<'a> Context<'a> {
    pub fn new(request: &'a Request, snapshot: Snapshot<'a>) -> Self {
        let of_campaign = snapshot.campaign.map(|campaign| campaign.settings.language);
        let language = request.language.or(of_campaign).unwrap_or(Language::Es);
        let is_by_button = matches!(request.input, Input::Press(_) | Input::Form { .. });
        Self {
            request,
            snapshot,
            options: Options::default(),
            language,
            is_by_button,
            panel_of: None,
        }
    }

    /// Returns the channel's campaign as the request found it. Refused if there is none.
    pub fn campaign(&self) -> GameResult<&'a Campaign> {
        self.snapshot.campaign.ok_or(Refusal::NoCampaign)
    }

    /// Returns how the caller sees a campaign in private.
    pub fn view_of<'c>(&self, campaign: &'c Campaign) -> View<'c> {
        View { campaign, viewer: campaign.viewer(&self.request.user.id), language: self.language }
    }

    /// Whether the caller is a GM of the channel's campaign.
    pub fn is_gm(&self) -> bool {
        self.snapshot.campaign.is_some_and(|campaign| self.view_of(campaign).viewer == Viewer::Gm)
    }

    /// Returns entries of the log, or halts until the engine has loaded them.
    pub fn entries(&self, query: LogQuery) -> Result<&'a [LogEntry], HandlerError> {
        let loaded = self.snapshot.archive.entries.iter().find(|(asked, _)| *asked == query);
        loaded.map(|(_, entries)| entries.as_slice()).ok_or_else(|| needs(Need::Entries(query)))
    }

    /// Returns all the entries that a query finds, or halts until the engine has loaded them. A
    /// command may make only one such query.
    pub fn whole_log(&self, query: LogQuery) -> Result<&'a PackedLog, HandlerError> {
        self.snapshot.archive.whole_log.as_ref().ok_or_else(|| needs(Need::WholeLog(query)))
    }

    /// Returns the caller's campaigns, or halts until the engine has loaded them.
    pub fn campaigns(&self) -> Result<&'a [Campaign], HandlerError> {
        self.snapshot.archive.campaigns.as_deref().ok_or_else(|| needs(Need::Campaigns))
    }

    /// Returns the campaign's pictures, or halts until the engine has loaded them.
    pub fn pictures(&self) -> Result<&'a [File], HandlerError> {
        self.snapshot.archive.pictures.as_deref().ok_or_else(|| needs(Need::Pictures))
    }
}
