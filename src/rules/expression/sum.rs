//! A sum of dice and numbers, and rolling it.

use super::{MOST_DICE, Throw};
use crate::rules::Dice;

#[derive(Debug)]
pub enum Sum {
    Number(i64),
    /// A number of the sheet, with the name that it was given.
    Named(String, i64),
    Pool(Pool),
    Bracket(Box<Sum>),
    Negative(Box<Sum>),
    Binary(Box<Sum>, char, Box<Sum>),
}

#[derive(Debug)]
pub struct Pool {
    pub count: i32,
    pub sides: i32,
    pub explodes: bool,
    /// How many of the lowest faces are left out.
    pub drop_lowest: usize,
    /// How many of the highest faces are left out.
    pub drop_highest: usize,
}

impl Sum {
    /// Lists the sides of each of its dice.
    pub fn dice(&self) -> Vec<i32> {
        match self {
            Self::Number(_) | Self::Named(..) => Vec::new(),
            Self::Pool(pool) => vec![pool.sides; pool.count as usize],
            Self::Bracket(inner) | Self::Negative(inner) => inner.dice(),
            Self::Binary(left, _, right) => [left.dice(), right.dice()].concat(),
        }
    }

    /// Returns a size that neither its total nor any step on the way can pass.
    pub fn bound(&self) -> i64 {
        match self {
            Self::Number(number) | Self::Named(_, number) => number.abs().max(1),
            Self::Pool(pool) => {
                let explosions = if pool.explodes { MOST_DICE } else { 0 };
                i64::from((pool.count + explosions) * pool.sides)
            }
            Self::Bracket(inner) | Self::Negative(inner) => inner.bound(),
            Self::Binary(left, '×', right) => left.bound().saturating_mul(right.bound()),
            Self::Binary(left, _, right) => left.bound().saturating_add(right.bound()),
        }
    }

    pub fn throw(&self, dice: &mut dyn Dice) -> Throw {
        let (working, total) = match self {
            Self::Number(number) => (number.to_string(), *number),
            Self::Named(name, value) => (format!("{value} {name}"), *value),
            Self::Pool(pool) => return pool.throw(dice),
            Self::Bracket(inner) => {
                let inner = inner.throw(dice);
                (format!("({})", inner.working), inner.total)
            }
            Self::Negative(inner) => {
                let inner = inner.throw(dice);
                (format!("−{}", inner.working), -inner.total)
            }
            Self::Binary(left, sign, right) => {
                let (left, right) = (left.throw(dice), right.throw(dice));
                let total = match sign {
                    '+' => left.total + right.total,
                    '−' => left.total - right.total,
                    '×' => left.total * right.total,
                    // Division rounds up, as the game rounds its halves.
                    _ => (left.total + right.total - 1).div_euclid(right.total),
                };
                (format!("{} {sign} {}", left.working, right.working), total)
            }
        };
        Throw { working, total }
    }
}

impl Pool {
    fn throw(&self, dice: &mut dyn Dice) -> Throw {
        let mut faces = Vec::new();
        let mut left = self.count;
        let mut explosions = 0;
        while left > 0 {
            let face = dice.roll(self.sides);
            if self.explodes && face == self.sides && explosions < MOST_DICE {
                explosions += 1;
            } else {
                left -= 1;
            }
            faces.push(face);
        }
        let mut by_size: Vec<usize> = (0..faces.len()).collect();
        by_size.sort_by_key(|&index| faces[index]);
        let kept = &by_size[self.drop_lowest..faces.len() - self.drop_highest];
        let shown = faces.iter().enumerate().map(|(index, face)| {
            if kept.contains(&index) { face.to_string() } else { format!("({face})") }
        });
        Throw {
            working: format!("[{}]", shown.collect::<Vec<_>>().join(", ")),
            total: kept.iter().map(|&index| i64::from(faces[index])).sum(),
        }
    }
}
