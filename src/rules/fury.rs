//! The damage roll, and Ulric's Fury.

use serde::{Deserialize, Serialize};

use super::{
    Damage, Dice, HouseRules,
    house::{Fury, FuryAdds},
    test::{Modifier, Reason, add, sum},
};

/// Ends a Fury that loaded dice would keep going for ever.
const LONGEST_CHAIN: usize = 100;

/// All that decides a damage roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DamageSpec {
    pub code: Damage,
    /// The code's own fixed terms.
    pub bonuses: Vec<Modifier>,
    /// Talents, which a Fury never adds again.
    pub extras: Vec<Modifier>,
    pub impact: bool,
    /// The target number that confirms a Fury, where there can be one.
    pub fury: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DamageRoll {
    #[serde(rename = "force")]
    pub spec: DamageSpec,
    pub dice: Vec<i32>,
    /// The worse die of an Impact weapon.
    pub dropped: Option<i32>,
    /// The die that a helpless victim adds.
    pub helpless: Option<i32>,
    #[serde(rename = "links")]
    pub furies: Vec<FuryRoll>,
}

/// One step of a Fury. A failed confirmation has no dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FuryRoll {
    pub confirmation: Option<i32>,
    pub dice: Vec<i32>,
    pub added: i32,
}

impl DamageSpec {
    /// Makes the roll of a bare code, for somebody with this Strength bonus.
    pub fn of(code: Damage, strength: i32) -> Self {
        let mut bonuses = Vec::new();
        add(&mut bonuses, if code.strength { strength } else { 0 }, Reason::Strength);
        add(&mut bonuses, code.bonus, Reason::Weapon);
        Self { code, bonuses, extras: Vec::new(), impact: false, fury: None }
    }

    /// Returns the code that each step of a Fury rolls, and the bonus added to it.
    pub fn fury_code(&self, rules: &HouseRules) -> (Damage, i32) {
        match rules.fury_adds {
            FuryAdds::Die => (Damage::D10, 0),
            FuryAdds::Damage => (self.code, sum(&self.bonuses)),
        }
    }

    /// Rolls the damage, with Impact, the die against the helpless, and any Fury.
    pub fn roll(&self, helpless: bool, rules: &HouseRules, dice: &mut dyn Dice) -> DamageRoll {
        let mut first = throw(self.code, dice);
        let dropped = self.impact.then(|| {
            let mut other = dice.roll(self.code.sides);
            if let Some(worst) = first.iter_mut().min().filter(|worst| **worst < other) {
                std::mem::swap(worst, &mut other);
            }
            other
        });
        let extra = helpless.then(|| dice.d10());
        let (code, bonus) = self.fury_code(rules);
        let mut furies: Vec<FuryRoll> = Vec::new();
        let mut has_ten = shows_ten(self.code, &first);
        while let Some(target) = self.fury.filter(|_| has_ten && furies.len() < LONGEST_CHAIN) {
            let confirmation = (furies.is_empty() || rules.fury == Fury::Each).then(|| dice.d100());
            let confirmed = confirmation.is_none_or(|roll| roll <= target);
            let faces = if confirmed { throw(code, dice) } else { Vec::new() };
            let added = if confirmed { (code.worth(faces.iter().sum()) + bonus).max(0) } else { 0 };
            has_ten = shows_ten(code, &faces);
            furies.push(FuryRoll { confirmation, dice: faces, added });
        }
        DamageRoll { spec: self.clone(), dice: first, dropped, helpless: extra, furies }
    }
}

fn throw(code: Damage, dice: &mut dyn Dice) -> Vec<i32> {
    (0..code.dice).map(|_| dice.roll(code.sides)).collect()
}

fn shows_ten(code: Damage, faces: &[i32]) -> bool {
    code.sides == 10 && faces.contains(&10)
}

impl DamageRoll {
    pub fn total(&self) -> i32 {
        let fixed = sum(&self.spec.bonuses) + sum(&self.spec.extras);
        let fury: i32 = self.furies.iter().map(|fury| fury.added).sum();
        (self.spec.code.worth(self.dice.iter().sum()) + fixed + self.helpless.unwrap_or(0) + fury)
            .max(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{dice::fixed, house::Preset};

    fn total(code: &str, impact: bool, rules: &HouseRules, faces: &[i32]) -> i32 {
        let spec = DamageSpec {
            code: code.parse().unwrap(),
            bonuses: vec![Modifier(4, Reason::Strength)],
            extras: Vec::new(),
            impact,
            fury: Some(40),
        };
        spec.roll(false, rules, &mut fixed(faces)).total()
    }

    #[test]
    fn each_house_rule_chains_in_its_own_way() {
        let web = HouseRules::preset(Preset::Web);
        assert_eq!(total("1d10", false, &web, &[10, 40, 10, 41]), 24);
        assert_eq!(
            total("1d10", false, &HouseRules::preset(Preset::Book), &[10, 40, 10, 10, 3]),
            37
        );
        assert_eq!(
            total("1d10", false, &web.with("fury-adds", "damage").unwrap(), &[10, 40, 3]),
            21
        );
    }

    #[test]
    fn a_halved_ten_starts_a_fury_and_two_tens_of_impact_start_one() {
        let web = HouseRules::preset(Preset::Web);
        assert_eq!(total("1d10/2", false, &web, &[10, 1, 7]), 16);
        assert_eq!(total("1d10", true, &web, &[10, 10, 1, 2]), 16);
        assert_eq!(total("1d10", true, &web, &[2, 7]), 11);
    }
}
