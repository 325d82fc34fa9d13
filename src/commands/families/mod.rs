//! The commands themselves.

mod admission;
pub mod ask;
pub mod attack;
pub mod campaign;
mod campaign_data;
mod campaign_settings;
pub mod career;
mod combat;
mod condition;
pub mod creation;
mod damage;
pub mod effect;
pub mod encounter;
pub mod experience;
mod extended;
pub mod fortune;
pub mod help;
pub mod history;
pub mod import;
pub mod item;
pub mod loot;
pub mod map;
pub mod menu;
mod money;
pub mod npc;
mod odds;
mod overview;
mod pack;
mod people;
pub mod plan;
pub mod roll;
pub mod rules;
mod scene;
pub mod sheet;
pub mod speech;
pub mod whisper;

use super::declaration::Command;

/// In the order of `/help` and the command reference.
pub const ALL: &[&[Command]] = &[
    menu::COMMANDS,
    roll::COMMANDS,
    speech::COMMANDS,
    whisper::COMMANDS,
    attack::COMMANDS,
    damage::COMMANDS,
    plan::COMMANDS,
    fortune::COMMANDS,
    overview::COMMANDS,
    odds::COMMANDS,
    creation::COMMANDS,
    import::COMMANDS,
    sheet::COMMANDS,
    career::COMMANDS,
    experience::COMMANDS,
    money::COMMANDS,
    item::COMMANDS,
    loot::COMMANDS,
    people::COMMANDS,
    combat::COMMANDS,
    scene::COMMANDS,
    npc::COMMANDS,
    condition::COMMANDS,
    effect::COMMANDS,
    ask::COMMANDS,
    extended::COMMANDS,
    map::COMMANDS,
    history::COMMANDS,
    super::press::COMMANDS,
    campaign::COMMANDS,
    campaign_settings::COMMANDS,
    admission::COMMANDS,
    campaign_data::COMMANDS,
    rules::COMMANDS,
    pack::COMMANDS,
    help::COMMANDS,
];
