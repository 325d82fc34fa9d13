//! What the fuzz targets share.

mod mutation;

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use ulric::fuzzing::Dice;

pub use self::mutation::mutate_json;

/// Dice that roll the same faces for the same input, so that a finding can be repeated.
pub struct SeededDice(SmallRng);

impl SeededDice {
    pub fn for_input(input: &[u8]) -> Self {
        Self(SmallRng::seed_from_u64(input.len() as u64))
    }
}

impl Dice for SeededDice {
    fn roll(&mut self, sides: i32) -> i32 {
        self.0.random_range(1..=sides)
    }
}
