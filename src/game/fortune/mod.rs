//! Spending Luck and Fate, and Luck's refill.

mod fate;
mod luck;
pub mod refill;
