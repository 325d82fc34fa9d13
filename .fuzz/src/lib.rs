//! What the fuzz targets share.

mod mutation;

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use ulric::fuzzing::Dice;

pub use self::mutation::mutate_json;

/// The same faces every time, so that a finding can be repeated.
pub struct Seeded(SmallRng);

impl Seeded {
    pub fn by(input: &[u8]) -> Self {
        Self(SmallRng::seed_from_u64(input.len() as u64))
    }
}

impl Dice for Seeded {
    fn roll(&mut self, sides: i32) -> i32 {
        self.0.random_range(1..=sides)
    }
}
