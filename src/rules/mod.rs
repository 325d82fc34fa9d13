//! The rules as pure functions and plain data: no state, no I/O, and dice come in as a trait.

pub mod action;
pub mod advance;
mod amount;
pub mod belonging;
pub mod career;
pub mod casting;
pub mod catalogue;
pub mod creation;
pub mod critical;
mod damage;
pub mod dice;
pub mod effect;
pub mod expression;
pub mod falling;
pub mod fury;
mod gender;
pub mod grid;
mod health;
pub mod house;
mod imperial_date;
pub mod inventory;
pub mod lesson;
pub mod location;
mod money;
pub mod odds;
pub mod profile;
mod scope;
pub mod sheet;
pub mod test;
pub mod thing;
pub mod trappings;

pub use self::{
    action::{Action, Condition, Defence, Technique},
    advance::Advance,
    amount::{Amount, Rolled},
    catalogue::Catalogue,
    damage::{Damage, Ignored},
    dice::Dice,
    effect::{Effect, Peril},
    gender::Gender,
    health::Health,
    house::HouseRules,
    imperial_date::{DateParts, ImperialDate},
    location::Location,
    money::Money,
    profile::{Characteristic, Profile, Secondary, Stat},
    scope::{Quantity, Scope},
    sheet::{Shape, Sheet, SkillId, Weapon},
    test::{Modifier, Reason, Subject, TargetNumber, Test},
    thing::{Stack, Thing},
};
