//! The dice: random, unless the terminal has queued some faces.

use std::{collections::VecDeque, sync::Mutex};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::fault::Stop;
use crate::{rules::Dice, store::locked};

pub struct Cup {
    chance: Mutex<StdRng>,
    loaded: Mutex<VecDeque<i32>>,
}

impl Default for Cup {
    fn default() -> Self {
        Self { chance: Mutex::new(rand::make_rng()), loaded: Mutex::default() }
    }
}

impl Cup {
    pub fn load(&self, faces: impl IntoIterator<Item = i32>) {
        *locked(&self.loaded) = faces.into_iter().collect();
    }

    pub fn seed(&self, seed: u64) {
        *locked(&self.chance) = StdRng::seed_from_u64(seed);
    }

    /// Dice for one run of one command. The queue keeps its faces until they are spent.
    pub fn hand(&self) -> Hand {
        Hand {
            chance: StdRng::from_rng(&mut *locked(&self.chance)),
            loaded: locked(&self.loaded).clone(),
            used: 0,
            misfit: None,
        }
    }

    pub fn spend(&self, hand: &Hand) {
        let mut loaded = locked(&self.loaded);
        let used = hand.used.min(loaded.len());
        loaded.drain(..used);
    }
}

pub struct Hand {
    chance: StdRng,
    loaded: VecDeque<i32>,
    used: usize,
    /// The first queued face that its die does not have, and that die's sides.
    misfit: Option<(i32, i32)>,
}

impl Hand {
    pub fn check(&self) -> Result<(), Stop> {
        self.misfit.map_or(Ok(()), |(face, sides)| Err(Stop::Misfit { face, sides }))
    }
}

impl Dice for Hand {
    fn roll(&mut self, sides: i32) -> i32 {
        if let Some(face) = self.loaded.pop_front() {
            self.used += 1;
            if (1..=sides).contains(&face) {
                return face;
            }
            self.misfit.get_or_insert((face, sides));
        }
        self.chance.random_range(1..=sides)
    }

    fn is_loaded(&self) -> bool {
        !self.loaded.is_empty()
    }
}
