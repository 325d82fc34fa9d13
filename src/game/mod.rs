//! Campaigns, characters and fights: state in, state and typed events out.

mod campaign;
pub mod journal;
mod member;
mod shelf;
mod table;

pub use self::{
    campaign::{Progress, Settings, Venue},
    member::Member,
    shelf::{Id, Shelf},
    table::{CampaignId, Change, Key, Kind, Record, Table},
};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Event {}

impl Table {
    /// When a timer next has something to do.
    pub fn next_due(&self) -> Option<jiff::Timestamp> {
        None
    }
}
