//! Campaigns, characters and fights: state in, state and typed events out.
//!
//! Each file adds its subject's questions to `Table`, which only reads, and its deeds to `Play`.

pub mod affliction;
mod attack;
pub mod blow;
pub mod board;
pub mod campaign;
pub mod character;
pub mod clock;
pub mod contest;
pub mod event;
mod fate;
mod fear;
pub mod fight;
pub mod hands;
mod healing;
pub mod journal;
pub mod ledger;
pub mod luck;
pub mod magic;
pub mod member;
mod movement;
pub mod muster;
pub mod offer;
pub mod order;
pub mod outlook;
mod perform;
pub mod plan;
mod play;
pub mod prompt;
pub mod refusal;
pub mod roster;
mod shelf;
pub mod sight;
mod soundness;
pub mod strike;
mod table;
pub mod trial;
mod turns;
mod undo;
pub mod wait;
mod wound;

pub use self::{
    campaign::{Progress, Settings, Venue},
    character::Character,
    event::{Event, What},
    member::Member,
    play::Play,
    refusal::{Refusal, Ruled},
    shelf::{Id, Shelf},
    table::{CampaignId, Change, Key, Kind, Record, Table},
};
