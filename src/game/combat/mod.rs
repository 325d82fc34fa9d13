//! What a turn may be spent on, and what comes of it.
//!
//! An `Order` is checked in `legality`, and paid for and carried out in `perform`. An attack then
//! goes through `attack_profile` (its numbers), `attack` (the roll to hit), `defence` (parry or
//! dodge) and `damage` (Wounds and criticals). A spell goes through `magic` (the casting roll) and
//! `spells`, and an effect through `hazards` and then `each_round`.
//!
//! These files call each other in circles, because the rules do: a move draws a free attack,
//! which may knock down, which deals damage.

mod ammunition;
mod area;
pub mod attack;
mod attack_profile;
mod conditions;
mod damage;
pub mod defence;
mod dry_run;
pub mod each_round;
pub mod fighters;
mod focus;
mod group_attack;
mod hazards;
mod legality;
pub mod likely;
mod magic;
pub mod manoeuvres;
mod movement;
mod npc_focus;
mod odds;
mod order;
pub mod perform;
pub mod plan;
mod reach;
pub mod riding;
pub mod safe;
mod spells;
mod squares;
mod tables;
pub mod tactics;
pub mod turns;
mod two_steps;
mod victims;
mod weapons;

pub use self::{
    attack_profile::AttackProfile,
    defence::Hit,
    focus::Focus,
    hazards::{Exposure, GivenEffect},
    order::{Order, SpellOrder, TurnEnd},
    plan::{MOST_PLAN_TURNS, Plan},
    squares::{Lies, UsefulSquare},
};
