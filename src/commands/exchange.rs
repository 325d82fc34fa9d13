//! What the engine gives a command, and what it gets back.

use jiff::Timestamp;

use crate::{
    game::{Campaign, CampaignId, LogEntry, LogQuery, PackedLog, StoreOp},
    ui::{card::Card, file::File, request::Reply},
};

/// All that a command may read.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    /// The campaign of the request's channel, or else of its parent.
    pub campaign: Option<&'a Campaign>,
    pub archive: &'a Archive,
    pub now: Timestamp,
}

/// Why a command gave no outcome. It has changed nothing and rolled nothing.
#[derive(Debug)]
pub enum Halt {
    /// A card to show in private.
    Refused(Box<Card>),
    /// Put this in the archive, and run the command again.
    Needs(Need),
    /// Run the command again with this campaign.
    Elsewhere(CampaignId),
}

/// Something from the store that few commands read, and so is loaded only when one asks.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    Entries(LogQuery),
    /// Every entry that a query finds.
    WholeLog(LogQuery),
    /// The campaigns of which the caller is a member, on any server.
    Campaigns,
    Pictures,
}

/// The needs that have been loaded for one request.
#[derive(Debug, Default)]
pub struct Archive {
    pub entries: Vec<(LogQuery, Vec<LogEntry>)>,
    pub whole_log: Option<PackedLog>,
    pub campaigns: Option<Vec<Campaign>>,
    pub pictures: Option<Vec<File>>,
}

/// What a command did. All of it is stored together, or none.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The campaign afterwards, if it may have changed. A new one has id 0.
    pub campaign: Option<Campaign>,
    pub entry: Option<LogEntry>,
    pub store_ops: Vec<StoreOp>,
    pub reply: Reply,
}

impl Outcome {
    /// Makes the outcome of a command that changes nothing.
    pub(super) fn of(reply: Reply) -> Self {
        Self { reply, ..Self::default() }
    }

    /// Makes the outcome of a command that changes nothing, and shows the caller a card.
    pub(super) fn private(card: Card) -> Self {
        Self::of(Reply { private: Some(card), ..Reply::default() })
    }
}
