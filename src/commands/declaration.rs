//! A command as data. One declaration gives Discord's registration, the terminal's parser,
//! `/help` and the command reference.

use super::{
    call::{Call, CallResult},
    context::{Context, HandlerError},
    exchange::Outcome,
    opt::{OptSpec, TextPair, pair},
};
use crate::{
    language::{Language, Phrase},
    rules::Dice,
};

/// A command of one word, or of two: its family's and its own.
#[derive(Clone, Copy)]
pub struct Command {
    pub family: Option<&'static Family>,
    pub name: Phrase,
    pub about: Phrase,
    /// The required ones come first.
    pub options: &'static [OptSpec],
    pub gm_only: bool,
    /// Even somebody who is barred, or has yet to be admitted, may give it.
    for_anybody: bool,
    /// Outside a fight it is so little work that it runs on an async thread.
    pub(super) is_quick: bool,
    pub(super) handler: Handler,
    /// What it does in a channel with no campaign, if it does not refuse there.
    pub(super) without_campaign: Option<LooseHandler>,
}

type LooseHandler = fn(&Context, &mut dyn Dice) -> Result<Outcome, HandlerError>;

#[derive(Clone, Copy)]
pub(super) enum Handler {
    /// It needs the channel's campaign.
    InCampaign(fn(&mut Call) -> CallResult),
    /// It also works in a channel that has none.
    Anywhere(fn(&Context) -> Result<Outcome, HandlerError>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Family {
    pub name: Phrase,
    pub about: Phrase,
}

impl Family {
    pub const fn new(name: TextPair, about: TextPair) -> Self {
        Self { name: pair(name), about: pair(about) }
    }
}

impl Command {
    pub(super) const fn new(
        name: TextPair,
        about: TextPair,
        options: &'static [OptSpec],
        run: fn(&mut Call) -> CallResult,
    ) -> Self {
        Self::handled_by(name, about, options, Handler::InCampaign(run))
    }

    pub(super) const fn anywhere(
        name: TextPair,
        about: TextPair,
        options: &'static [OptSpec],
        run: fn(&Context) -> Result<Outcome, HandlerError>,
    ) -> Self {
        Self::handled_by(name, about, options, Handler::Anywhere(run))
    }

    const fn handled_by(
        name: TextPair,
        about: TextPair,
        options: &'static [OptSpec],
        handler: Handler,
    ) -> Self {
        Self {
            family: None,
            name: pair(name),
            about: pair(about),
            options,
            gm_only: false,
            for_anybody: false,
            is_quick: false,
            handler,
            without_campaign: None,
        }
    }

    /// Puts it in a family.
    pub(super) const fn of(self, family: &'static Family) -> Self {
        Self { family: Some(family), ..self }
    }

    pub(super) const fn or_without_campaign(self, handler: LooseHandler) -> Self {
        Self { without_campaign: Some(handler), ..self }
    }

    pub(super) const fn for_gm(self) -> Self {
        Self { gm_only: true, ..self }
    }

    pub(super) const fn quick(self) -> Self {
        Self { is_quick: true, ..self }
    }

    pub(super) const fn for_anybody(self) -> Self {
        Self { for_anybody: true, ..self }
    }

    /// Whether it is refused to those who are not welcome where they give it.
    pub(super) fn is_guarded(&self) -> bool {
        !self.for_anybody && matches!(self.handler, Handler::InCampaign(_))
    }

    /// Whether its words in English are `path`.
    pub fn has_path(&self, path: &str) -> bool {
        let (family, name) =
            path.split_once(' ').map_or((None, path), |(family, name)| (Some(family), name));
        self.name.en == name && self.family.map(|family| family.name.en) == family
    }

    /// Returns its words in a language: `sheet import`, or `ficha importar`.
    pub fn path(&self, language: Language) -> String {
        match self.family {
            Some(family) => format!("{} {}", family.name.get(language), self.name.get(language)),
            None => self.name.get(language).to_owned(),
        }
    }
}
