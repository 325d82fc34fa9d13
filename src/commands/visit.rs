//! A request and what it may look at, whether or not its channel has a campaign.

use super::{
    call::Stop,
    exchange::{Halt, Need, Outcome, Reply, Request, Setting},
    options::Options,
};
use crate::{
    game::{
        Refusal, Ruled, Table,
        journal::{Entry, Search},
    },
    language::Language,
    view::card::{Card, File},
};

pub type Visited = Result<Outcome, Stop>;

pub struct Visit<'a> {
    pub request: &'a Request,
    pub setting: Setting<'a>,
    pub options: Options<'a>,
    /// For private text.
    pub language: Language,
}

impl<'a> Visit<'a> {
    pub fn new(request: &'a Request, setting: Setting<'a>) -> Self {
        let language = request
            .language
            .or(setting.table.map(|table| table.settings.language))
            .unwrap_or(Language::Es);
        Self { request, setting, options: Options::default(), language }
    }

    pub fn table(&self) -> Ruled<&'a Table> {
        self.setting.table.ok_or(Refusal::NoCampaign)
    }

    /// The channel that a campaign would take: a thread's is the one that it is in.
    pub fn channel(&self) -> &'a str {
        self.request.place.parent.as_ref().unwrap_or(&self.request.place.channel)
    }

    pub fn entries(&self, search: Search) -> Result<&'a [Entry], Stop> {
        let found = self.setting.archive.entries.iter().find(|(asked, _)| *asked == search);
        found
            .map(|(_, entries)| entries.as_slice())
            .ok_or(Stop::Halt(Halt::Needs(Need::Entries(search))))
    }

    pub fn campaigns(&self) -> Result<&'a [Table], Stop> {
        self.setting.archive.campaigns.as_deref().ok_or(Stop::Halt(Halt::Needs(Need::Campaigns)))
    }

    pub fn pictures(&self) -> Result<&'a [File], Stop> {
        self.setting.archive.pictures.as_deref().ok_or(Stop::Halt(Halt::Needs(Need::Pictures)))
    }
}

/// An answer for the caller alone, which changes nothing.
pub fn shown(card: Card) -> Outcome {
    Outcome { reply: Reply { private: Some(card), ..Reply::default() }, ..Outcome::default() }
}
