//! The rules as pure functions and plain data: no state, no I/O, and dice come in as a trait.

pub mod catalogue;
mod damage;
pub mod dice;
pub mod grid;
mod health;
pub mod house;
pub mod location;
mod money;
pub mod profile;
pub mod sheet;

pub use self::{
    damage::Damage,
    dice::Dice,
    health::Health,
    house::HouseRules,
    location::Location,
    money::Money,
    profile::{Characteristic, Profile, Secondary, Stat},
    sheet::{Shape, Sheet, SkillId, Weapon},
};
