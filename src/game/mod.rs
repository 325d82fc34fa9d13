//! A campaign's state, and everything that changes it.
//!
//! The files here hold what all the rules share. Each folder below may call those declared
//! before it, and none after it:
//!
//! | Folder | Holds |
//! |---|---|
//! | `character` | one character: hands, conditions, Wounds, talents, effects, experience, careers |
//! | `scene` | scenes, their casts and channels, the fight's order and turns, the map, and who is hidden |
//! | `people` | members and their seats, who plays whom, making a character, whispers, settings, linking channels |
//! | `checks` | every test that is not an attack |
//! | `combat` | what a turn may be spent on, and what comes of it |
//! | `things` | getting, buying, giving, using and looting |
//! | `fortune` | spending Luck and Fate |
//! | `history` | the log, undo and amending a roll |
//! | `flow` | moving the game on, and whom the game waits for |
//!
//! The folders are private. Other modules read a [`Campaign`], and act on one only through
//! the public methods of [`Play`].

mod campaign;
mod counters;
mod event;
mod here;
mod pack;
mod pictures;
mod play;
mod post_request;
mod prompt;
mod record;
mod refusal;
mod secrecy;
mod shelf;
mod stake;
mod validate;
mod visibility;
mod weapon_change;

mod character;

mod scene;

mod people;

mod checks;

mod combat;

mod things;

mod fortune;

mod history;

mod flow;

#[cfg(test)]
pub mod tests;

pub use self::{
    campaign::{Campaign, CampaignId},
    character::{
        ActiveEffect, CareerChange, Character, Cover, DefenceOrder, Hand, HealthStatus, LedgerLine,
        NpcTemplate, Presence, SheetError, Tactic, WeaponChoice,
    },
    checks::{
        ExtendedTest, GroupTest, OpposedRequest, Participant, RollSecrecy, TestRequest, TestResult,
        fear::Fright,
    },
    combat::{
        Exposure, Focus, GivenEffect, Lies, MOST_PLAN_TURNS, Order, Plan, SpellOrder, TurnEnd,
        UsefulSquare,
    },
    counters::{Counters, Pause},
    event::{Event, EventKind, FateUse, Purpose, Quote, Who},
    flow::{Awaited, Notice, Offer, Response, TurnChoice, Wait},
    here::Here,
    history::{ActionNumber, LogEntry, LogQuery, PackedLog, Undo},
    people::{CreationChoice, CreationRequest, Member, QuietHours, Role, Settings, Speaker},
    play::{Finished, Play, StoreOp},
    prompt::{Confirmation, Foes, Import, PrivateQuestion, Prompt, Question},
    record::{Change, Record, RecordKey},
    refusal::{Category, Enforcement, GameResult, Refusal, ensure, within_limit},
    scene::{
        Board, ChannelUse, Channels, FOES, Fighter, MOST_FIGHTERS, PLAYERS, Place, Scene, StoryDay,
    },
    shelf::Id,
    stake::Stake,
    things::Haul,
    validate::{LogExtent, MOST_RECORDS},
    visibility::{Secrecy, Viewer},
};
