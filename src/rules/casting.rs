//! The casting roll.

use serde::{Deserialize, Serialize};

use super::{
    Dice, Sheet,
    catalogue::Feat,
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

impl Casting {
    pub fn roll(
        sheet: &Sheet,
        count: i32,
        modifiers: Vec<Modifier>,
        needed: i32,
        source: &mut dyn Dice,
    ) -> Self {
        let is_dark = sheet.has(Feat::DarkMagic);
        let mut dice: Vec<i32> = (0..count + i32::from(is_dark)).map(|_| source.d10()).collect();
        let mut uncounted = Vec::new();
        if let Some(lowest) = (0..dice.len()).min_by_key(|&index| dice[index]).filter(|_| is_dark) {
            uncounted.push(dice.remove(lowest));
        }
        if sheet.has(Feat::HedgeMagic)
            && !sheet.skills.iter().any(|skill| skill.id.key == "speak-arcane-language")
        {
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

    /// For each face that repeats, how many times: 2, 3, or 4 for four and more.
    pub fn matches(&self) -> Vec<usize> {
        let times =
            |face| self.dice.iter().chain(&self.uncounted).filter(|&&shown| shown == face).count();
        (1..=10).map(times).filter(|&times| times > 1).map(|times| times.min(4)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{dice::fixed, sheet::Talent};

    #[test]
    fn dark_magic_drops_the_lowest_die_but_counts_it_for_matches() {
        let sheet = Sheet {
            talents: vec![Talent { key: "dark-magic".into(), specialisation: None }],
            ..Sheet::default()
        };
        let casting = Casting::roll(&sheet, 2, Vec::new(), 12, &mut fixed(&[3, 9, 3]));
        assert_eq!((casting.total(), casting.succeeded(), casting.matches()), (12, true, vec![2]));
    }

    #[test]
    fn all_ones_fail_whatever_the_total() {
        assert!(
            !Casting::roll(&Sheet::default(), 2, Vec::new(), 2, &mut fixed(&[1, 1])).succeeded()
        );
    }
}
