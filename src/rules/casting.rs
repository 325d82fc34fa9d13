//! The casting roll.

use serde::{Deserialize, Serialize};

use super::{
    Dice,
    test::{Modifier, sum},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Casting {
    pub dice: Vec<i32>,
    /// Dice of dark or hedge magic that count for matches alone.
    pub uncounted: Vec<i32>,
    pub modifiers: Vec<Modifier>,
    pub needed: i32,
}

/// The dice that a caster rolls.
#[derive(Clone, Copy, Debug, Default)]
pub struct CastingDice {
    pub count: i32,
    /// Dark Magic: one more die is rolled, and the lowest is left out of the total.
    pub drops_lowest: bool,
    /// Hedge Magic: one more die is rolled, and left out of the total.
    pub has_extra: bool,
}

impl Casting {
    pub fn roll(
        CastingDice { count, drops_lowest, has_extra }: CastingDice,
        modifiers: Vec<Modifier>,
        needed: i32,
        source: &mut dyn Dice,
    ) -> Self {
        let mut dice: Vec<_> = (0..count + i32::from(drops_lowest)).map(|_| source.d10()).collect();
        let mut uncounted = Vec::new();
        if drops_lowest && let Some(lowest) = (0..dice.len()).min_by_key(|&index| dice[index]) {
            uncounted.push(dice.remove(lowest));
        }
        if has_extra {
            uncounted.push(source.d10());
        }
        Self { dice, uncounted, modifiers, needed }
    }

    pub fn total(&self) -> i32 {
        self.dice.iter().sum::<i32>() + sum(&self.modifiers)
    }

    pub fn is_all_ones(&self) -> bool {
        self.dice.iter().all(|&face| face == 1)
    }

    pub fn succeeded(&self) -> bool {
        !self.is_all_ones() && self.total() >= self.needed
    }

    /// Returns how often each repeated face shows: 2, 3, or 4 for four and more.
    pub fn matches(&self) -> Vec<usize> {
        let times =
            |face| self.dice.iter().chain(&self.uncounted).filter(|&&shown| shown == face).count();
        (1..=10).map(times).filter(|&times| times > 1).map(|times| times.min(4)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::dice::fixed;

    #[test]
    fn dark_magic_drops_the_lowest_die_but_counts_it_for_matches() {
        let dark = CastingDice { count: 2, drops_lowest: true, has_extra: false };
        let casting = Casting::roll(dark, Vec::new(), 12, &mut fixed(&[3, 9, 3]));
        assert_eq!((casting.total(), casting.succeeded(), casting.matches()), (12, true, vec![2]));
    }

    #[test]
    fn all_ones_fail_whatever_the_total() {
        let two = CastingDice { count: 2, ..CastingDice::default() };
        assert!(!Casting::roll(two, Vec::new(), 2, &mut fixed(&[1, 1])).succeeded());
    }
}
