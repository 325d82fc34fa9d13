//! Exact chances, from 0 to 1.

use std::cmp::Ordering;

use super::{
    Damage, HouseRules,
    casting::CastingDice,
    fury::DamageSpec,
    house::{Fury, Opposed},
    test::{oppose, sum},
};

/// A chain of Ulric's Fury is followed until it is rarer than this, which no shown figure can tell
/// from exact.
const NEGLIGIBLE: f64 = 1e-12;

/// Returns the chance of passing a test with this target number.
pub fn of_passing(target: i32) -> f64 {
    f64::from(target.clamp(0, 100)) / 100.0
}

/// Returns the chances that the actor wins an opposed test, and that the foe does.
pub fn of_contest(actor: i32, foe: i32, method: Opposed) -> (f64, f64) {
    let results = || {
        (1..=100)
            .flat_map(|own| (1..=100).map(move |other| oppose((actor, own), (foe, other), method)))
    };
    let share = |side| results().filter(|&result| result == side).count() as f64 / 10_000.0;
    (share(Ordering::Greater), share(Ordering::Less))
}

/// Returns the chance of a casting roll whose dice must come to `needed`, and not all show 1.
pub fn of_casting(dice: CastingDice, needed: i32) -> f64 {
    let totals = sums(Damage { dice: dice.count, ..Damage::D10 }, dice.drops_lowest, 10);
    let casts = totals.each().filter(|&(total, _)| total >= needed && total > dice.count);
    casts.map(|(_, chance)| chance).sum()
}

/// The chance of each total, by index.
#[derive(Clone, Debug, Default)]
struct Distribution(Vec<f64>);

impl Distribution {
    fn of(chances: impl IntoIterator<Item = (i32, f64)>) -> Self {
        let mut by_total = Vec::new();
        for (total, chance) in chances {
            let total = total.max(0) as usize;
            by_total.resize(by_total.len().max(total + 1), 0.0);
            by_total[total] += chance;
        }
        Self(by_total)
    }

    fn die(lowest: i32, highest: i32, sides: i32) -> Self {
        Self::of((lowest..=highest).map(|face| (face, 1.0 / f64::from(sides))))
    }

    fn each(&self) -> impl Iterator<Item = (i32, f64)> {
        (0..).zip(self.0.iter().copied()).filter(|(_, chance)| *chance > 0.0)
    }

    /// Returns the distribution of the sum of two independent totals.
    fn plus(&self, other: &Self) -> Self {
        Self::of(self.each().flat_map(|(a, p)| other.each().map(move |(b, q)| (a + b, p * q))))
    }

    /// Adds another distribution's chances to these, each multiplied by `weight`.
    fn or(&self, other: &Self, weight: f64) -> Self {
        Self::of(self.each().chain(other.each().map(|(total, chance)| (total, chance * weight))))
    }

    fn times(&self, weight: f64) -> Self {
        Self::default().or(self, weight)
    }

    fn without(&self, part: &Self) -> Self {
        self.or(part, -1.0)
    }
}

/// Returns the chance of each sum of a code's dice in which no face is above `highest`. Impact
/// rolls one more die, and drops the worst.
fn sums(code: Damage, impact: bool, highest: i32) -> Distribution {
    let pool = |lowest, count| {
        (0..count).fold(Distribution::of([(0, 1.0)]), |sum, _| {
            sum.plus(&Distribution::die(lowest, highest, code.sides))
        })
    };
    if !impact {
        return pool(1, code.dice);
    }
    (1..=highest).fold(Distribution::default(), |kept, worst| {
        let with_this_worst = pool(worst, code.dice + 1).without(&pool(worst + 1, code.dice + 1));
        kept.or(
            &Distribution::of(
                with_this_worst.each().map(|(total, chance)| (total - worst, chance)),
            ),
            1.0,
        )
    })
}

/// Returns the damage of the throws that show no 10, and of those that show one.
fn throws(code: Damage, impact: bool, bonus: i32) -> (Distribution, Distribution) {
    let all = sums(code, impact, code.sides);
    let no_ten = if code.sides == 10 { sums(code, impact, 9) } else { all.clone() };
    let worth = |sums: &Distribution| {
        Distribution::of(sums.each().map(|(total, chance)| (code.worth(total) + bonus, chance)))
    };
    (worth(&no_ten), worth(&all.without(&no_ten)))
}

/// Lists each total that a hit can deal, with its chance.
pub fn of_damage(spec: &DamageSpec, helpless: bool, rules: &HouseRules) -> Vec<(i32, f64)> {
    let (mut finished, mut with_ten) = throws(spec.code, spec.impact, 0);
    let (code, bonus) = spec.fury_code(rules);
    let (link_no_ten, link_with_ten) = throws(code, false, bonus);
    let mut confirms = spec.fury.map_or(0.0, of_passing);
    while with_ten.0.iter().sum::<f64>() > NEGLIGIBLE {
        finished =
            finished.or(&with_ten, 1.0 - confirms).or(&with_ten.plus(&link_no_ten), confirms);
        with_ten = with_ten.plus(&link_with_ten).times(confirms);
        if rules.fury == Fury::Once {
            confirms = 1.0;
        }
    }
    if helpless {
        finished = finished.plus(&Distribution::die(1, 10, 10));
    }
    let fixed = sum(&spec.bonuses) + sum(&spec.extras);
    finished.each().map(|(total, chance)| ((total + fixed).max(0), chance)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{casting::Casting, dice::fixed, house::Preset};

    #[test]
    fn the_chance_of_a_spell_is_its_share_of_all_throws() {
        for (drops_lowest, needed) in [(false, 2), (false, 13), (true, 2), (true, 13), (true, 21)] {
            let dice = CastingDice { count: 2, drops_lowest, has_extra: false };
            let throws = (0..1000).map(|n| [n % 10 + 1, n / 10 % 10 + 1, n / 100 + 1]);
            let casts = throws.filter(|faces| {
                Casting::roll(dice, Vec::new(), needed, &mut fixed(faces)).succeeded()
            });
            assert!((of_casting(dice, needed) - casts.count() as f64 / 1000.0).abs() < 1e-9);
        }
    }

    #[test]
    fn a_plain_die_with_fury_has_the_chances_worked_out_by_hand() {
        let spec = DamageSpec {
            code: Damage::D10,
            bonuses: Vec::new(),
            extras: Vec::new(),
            impact: false,
            fury: Some(40),
        };
        let chances = of_damage(&spec, false, &HouseRules::preset(Preset::Web));
        let of = |wanted| chances.iter().find(|(total, _)| *total == wanted).unwrap().1;
        for (total, chance) in [(9, 0.1), (10, 0.06), (11, 0.004), (20, 0.0024)] {
            assert!((of(total) - chance).abs() < 1e-9, "{total}");
        }
        assert!((chances.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}
