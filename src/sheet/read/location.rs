//! Recognises the parts of the body that armour covers: "Head", "Brazo izq.", "Legs".

use strum::VariantArray;

use super::{
    lexeme::{Lexemes, Parsed},
    words::WORDS,
};
use crate::rules::Location;

/// The locations that one name stands for: "Arms" is two.
pub type BodyPart = &'static [Location];

pub const WHOLE_BODY: BodyPart = Location::VARIANTS;
pub const ARMS: BodyPart = &[Location::RightArm, Location::LeftArm];
pub const LEGS: BodyPart = &[Location::RightLeg, Location::LeftLeg];

/// Says whether the whole of a text names one part of the body: "Head" or "AP Head".
pub fn is_body_part(text: &str) -> bool {
    let lexemes = Lexemes::new(text);
    let at = lexemes.skip_word(0, &WORDS.locations.prefixes);
    lexemes.body_part(at).is_some_and(|part| part.end >= lexemes.len())
}

/// Says whether a text holds nothing but parts of the body, numbers and filler words.
pub fn is_points(text: &str) -> bool {
    let lexemes = Lexemes::new(text);
    let mut at = 0;
    while at < lexemes.len() {
        at = match lexemes.body_part(at) {
            Some(part) => part.end,
            None if lexemes.interrupts_points(at) => return false,
            None => at + 1,
        };
    }
    true
}

/// Says whether a text holds nothing but two or more parts of the body, and any points for them.
pub fn lists_body_parts(text: &str) -> bool {
    let lexemes = Lexemes::new(text);
    let parts = (0..lexemes.len()).filter(|&at| lexemes.body_part(at).is_some());
    is_points(text) && parts.count() > 1
}

impl Lexemes<'_> {
    /// Reads the part of the body whose name starts here.
    pub fn body_part(&self, at: usize) -> Option<Parsed<BodyPart>> {
        let word = self.word(at)?;
        if let Some(limb) = self.one_limb(at) {
            return Some(limb);
        }
        let words = &WORDS.locations;
        let part = if words.head.has(word) {
            &[Location::Head]
        } else if words.body.has(word) {
            &[Location::Body]
        } else if words.all.has(word) {
            WHOLE_BODY
        } else {
            self.limbs(at)?
        };
        Some(Parsed::new(part, at + 1))
    }

    /// Says whether this is a word, and not one of the fillers among armour points.
    pub fn interrupts_points(&self, at: usize) -> bool {
        self.is_word(at) && !self.is_word_in(at, &WORDS.locations.fillers)
    }

    /// Reads an arm or a leg with its side: "Brazo derecho", "B. izq." or "Left Leg".
    fn one_limb(&self, at: usize) -> Option<Parsed<BodyPart>> {
        let next = self.skip_one(at + 1, ".");
        let limbs_here = match self.word(at)? {
            "b" => Some(ARMS),
            "p" => Some(LEGS),
            _ => self.limbs(at),
        };
        let limb = limbs_here
            .and_then(|limbs| self.on_side(limbs, next))
            .or_else(|| self.on_side(self.limbs(next)?, at))?;
        Some(Parsed::new(limb, next + 1))
    }

    fn limbs(&self, at: usize) -> Option<BodyPart> {
        if self.is_word_in(at, &WORDS.locations.arms) {
            Some(ARMS)
        } else if self.is_word_in(at, &WORDS.locations.legs) {
            Some(LEGS)
        } else {
            None
        }
    }

    /// Picks one of two limbs, if the word here names a side.
    fn on_side(&self, limbs: BodyPart, at: usize) -> Option<BodyPart> {
        let (right, left) = limbs.split_at(1);
        if self.is_word_in(at, &WORDS.locations.right) {
            Some(right)
        } else if self.is_word_in(at, &WORDS.locations.left) {
            Some(left)
        } else {
            None
        }
    }
}
