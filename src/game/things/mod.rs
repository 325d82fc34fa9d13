//! What is done with things: getting, buying and giving them, using them, and looting the fallen.

mod getting;
mod looting;
mod using;

pub use self::looting::Haul;
