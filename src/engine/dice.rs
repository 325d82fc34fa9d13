//! The dice: random, unless the terminal has queued some faces.

use std::{collections::VecDeque, sync::Mutex};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::fault::Fault;
use crate::{rules::Dice, store::locked};

/// The engine's random numbers and queued faces, from which each request gets its own dice.
pub struct DiceSource {
    rng: Mutex<StdRng>,
    loaded: Mutex<VecDeque<i32>>,
}

impl Default for DiceSource {
    fn default() -> Self {
        Self { rng: Mutex::new(rand::make_rng()), loaded: Mutex::default() }
    }
}

impl DiceSource {
    /// Queues these faces, in place of any still queued.
    pub fn load(&self, faces: impl IntoIterator<Item = i32>) {
        *locked(&self.loaded) = faces.into_iter().collect();
    }

    pub fn seed(&self, seed: u64) {
        *locked(&self.rng) = StdRng::seed_from_u64(seed);
    }

    /// Makes the dice for one run of one command. The queue keeps its faces until `spend`, so a
    /// refusal uses none up.
    pub fn for_request(&self) -> RequestDice {
        RequestDice {
            rng: StdRng::from_rng(&mut *locked(&self.rng)),
            loaded: locked(&self.loaded).clone(),
            used: 0,
            bad_face: None,
        }
    }

    /// Takes the faces that a request used off the queue.
    pub fn spend(&self, dice: &RequestDice) {
        let mut loaded = locked(&self.loaded);
        let used = dice.used.min(loaded.len());
        loaded.drain(..used);
    }
}

/// The dice of one run of one command.
pub struct RequestDice {
    rng: StdRng,
    loaded: VecDeque<i32>,
    used: usize,
    /// The first queued face that its die does not have.
    bad_face: Option<BadFace>,
}

struct BadFace {
    face: i32,
    sides: i32,
}

impl RequestDice {
    /// Fails if a queued face did not fit the die that it was used for.
    pub fn check(&self) -> Result<(), Fault> {
        match self.bad_face {
            Some(BadFace { face, sides }) => Err(Fault::NoSuchFace { face, sides }),
            None => Ok(()),
        }
    }
}

impl Dice for RequestDice {
    fn roll(&mut self, sides: i32) -> i32 {
        if let Some(face) = self.loaded.pop_front() {
            self.used += 1;
            if (1..=sides).contains(&face) {
                return face;
            }
            self.bad_face.get_or_insert(BadFace { face, sides });
        }
        self.rng.random_range(1..=sides)
    }

    fn is_loaded(&self) -> bool {
        !self.loaded.is_empty()
    }
}
