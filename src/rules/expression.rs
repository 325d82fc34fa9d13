//! Dice expressions: `2d10+3`, `1d10+BF`, `4d6kh3`, `(1d10!)/2`, `3#1d100`.

use serde::{Deserialize, Serialize};

use super::Dice;
use crate::text_input;

pub const MOST_DICE: i64 = 100;
pub const MOST_SIDES: i64 = 1000;
const MOST_REPEATS: i64 = 20;
const MOST_DEPTH: usize = 10;
const LARGEST_NUMBER: i64 = 1_000_000;

/// Why an expression was refused.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BadDice {
    Unexpected { rest: String },
    Unfinished,
    UnknownWord { word: String },
    TooManyDice { most: i64 },
    Repeats { most: i64 },
    Sides { most: i64 },
    TooLarge,
    Divisor,
    Keep,
}

/// A dice expression that has been checked whole, so that rolling it cannot fail.
#[derive(Debug)]
pub struct Expression {
    repeats: i64,
    root: Node,
}

#[derive(Debug)]
enum Node {
    Number(i64),
    Named(String, i64),
    Pool(Pool),
    Bracket(Box<Node>),
    Negative(Box<Node>),
    Binary(Box<Node>, char, Box<Node>),
}

#[derive(Debug)]
struct Pool {
    count: i64,
    sides: i64,
    explodes: bool,
    /// How many of the lowest faces are left out.
    drop_lowest: usize,
    /// How many of the highest faces are left out.
    drop_highest: usize,
}

/// One roll of an expression.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Throw {
    /// The expression with its faces in place of its dice: `[4, 9] + 3`.
    pub working: String,
    pub total: i64,
}

impl Expression {
    /// Reads an expression. Fails on bad syntax, an unknown word or anything over the limits.
    /// `value` gives the number behind a folded word such as `bf`.
    pub fn read(text: &str, value: &dyn Fn(&str) -> Option<i32>) -> Result<Self, BadDice> {
        let text = text_input::fold(text).replace(['×', '·'], "*").replace('÷', "/");
        let mut parser = Parser { rest: &text, value, dice: 0 };
        let mut repeats = 1;
        if text.contains('#') {
            repeats = parser
                .number()?
                .filter(|count| (1..=MOST_REPEATS).contains(count))
                .ok_or(BadDice::Repeats { most: MOST_REPEATS })?;
            parser.expect("#")?;
        }
        let root = parser.sum(0)?;
        if !parser.rest.trim().is_empty() {
            return Err(parser.error_here());
        }
        if parser.dice * repeats > MOST_DICE {
            return Err(BadDice::TooManyDice { most: MOST_DICE });
        }
        Ok(Self { repeats, root })
    }

    /// Rolls the expression once, or as often as its `3#` says.
    pub fn roll(&self, dice: &mut dyn Dice) -> Vec<Throw> {
        (0..self.repeats).map(|_| self.root.roll(dice)).collect()
    }
}

struct Parser<'a> {
    rest: &'a str,
    value: &'a dyn Fn(&str) -> Option<i32>,
    dice: i64,
}

impl Parser<'_> {
    /// Skips `token` if it comes next, and says whether it did.
    fn eat(&mut self, token: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(token) else { return false };
        self.rest = rest;
        true
    }

    fn expect(&mut self, token: &str) -> Result<(), BadDice> {
        if self.eat(token) { Ok(()) } else { Err(self.error_here()) }
    }

    fn error_here(&self) -> BadDice {
        match self.rest.trim() {
            "" => BadDice::Unfinished,
            rest => BadDice::Unexpected { rest: rest.to_owned() },
        }
    }

    fn take_while(&mut self, belongs: fn(&char) -> bool) -> &str {
        let text = self.rest.trim_start();
        let (take_while, rest) = text.split_at(text.find(|c| !belongs(&c)).unwrap_or(text.len()));
        self.rest = rest;
        take_while
    }

    fn number(&mut self) -> Result<Option<i64>, BadDice> {
        match self.take_while(char::is_ascii_digit) {
            "" => Ok(None),
            digits => digits.parse().map(Some).map_err(|_| BadDice::TooLarge),
        }
    }

    fn sum(&mut self, depth: usize) -> Result<Node, BadDice> {
        let mut node = self.product(depth)?;
        while let Some((_, sign)) =
            [("+", '+'), ("-", '−')].into_iter().find(|(token, _)| self.eat(token))
        {
            node = Node::Binary(node.into(), sign, self.product(depth)?.into());
        }
        Ok(node)
    }

    fn product(&mut self, depth: usize) -> Result<Node, BadDice> {
        let mut node = self.factor(depth)?;
        while let Some((_, sign)) =
            [("*", '×'), ("x", '×'), ("/", '÷')].into_iter().find(|(token, _)| self.eat(token))
        {
            let operand = self.factor(depth)?;
            if sign == '÷' && !matches!(operand, Node::Number(1..) | Node::Named(_, 1..)) {
                return Err(BadDice::Divisor);
            }
            node = Node::Binary(node.into(), sign, operand.into());
        }
        Ok(node)
    }

    fn factor(&mut self, depth: usize) -> Result<Node, BadDice> {
        if depth > MOST_DEPTH {
            return Err(BadDice::TooLarge);
        }
        if self.eat("-") {
            return Ok(Node::Negative(self.factor(depth + 1)?.into()));
        }
        if self.eat("+") {
            return self.factor(depth + 1);
        }
        if self.eat("(") {
            let inner = self.sum(depth + 1)?;
            return self.expect(")").map(|()| Node::Bracket(inner.into()));
        }
        let count = self.number()?;
        let before_die = self.rest;
        if self.eat("d") && !self.rest.starts_with(char::is_alphabetic) {
            return self.pool(count.unwrap_or(1)).map(Node::Pool);
        }
        self.rest = before_die;
        if let Some(number) = count {
            return if number > LARGEST_NUMBER {
                Err(BadDice::TooLarge)
            } else {
                Ok(Node::Number(number))
            };
        }
        match self.take_while(char::is_ascii_alphabetic).to_owned() {
            word if word.is_empty() => Err(self.error_here()),
            word => match (self.value)(&word) {
                Some(value) => Ok(Node::Named(word.to_uppercase(), value.into())),
                None => Err(BadDice::UnknownWord { word }),
            },
        }
    }

    fn pool(&mut self, count: i64) -> Result<Pool, BadDice> {
        let sides =
            if self.eat("%") { 100 } else { self.number()?.ok_or_else(|| self.error_here())? };
        if !(1..=MOST_DICE).contains(&count) {
            return Err(BadDice::TooManyDice { most: MOST_DICE });
        }
        if !(2..=MOST_SIDES).contains(&sides) {
            return Err(BadDice::Sides { most: MOST_SIDES });
        }
        self.dice += count;
        let explodes = self.eat("!");
        let mut pool = Pool { count, sides, explodes, drop_lowest: 0, drop_highest: 0 };
        if let Some(rule) = ["kl", "kh", "k", "dl", "dh"].into_iter().find(|rule| self.eat(rule)) {
            let named = self.number()?.unwrap_or(1);
            let out = if rule.starts_with('k') { count - named } else { named };
            let out = usize::try_from(out).ok().filter(|_| out < count).ok_or(BadDice::Keep)?;
            if matches!(rule, "kl" | "dh") {
                pool.drop_highest = out;
            } else {
                pool.drop_lowest = out;
            }
        }
        Ok(pool)
    }
}

impl Node {
    fn roll(&self, dice: &mut dyn Dice) -> Throw {
        let (working, total) = match self {
            Self::Number(number) => (number.to_string(), *number),
            Self::Named(name, value) => (format!("{value} {name}"), *value),
            Self::Pool(pool) => return pool.roll(dice),
            Self::Bracket(inner) => {
                let inner = inner.roll(dice);
                (format!("({})", inner.working), inner.total)
            }
            Self::Negative(inner) => {
                let inner = inner.roll(dice);
                (format!("−{}", inner.working), inner.total.saturating_neg())
            }
            Self::Binary(left, sign, right) => {
                let (left, right) = (left.roll(dice), right.roll(dice));
                let total = match sign {
                    '+' => left.total.saturating_add(right.total),
                    '−' => left.total.saturating_sub(right.total),
                    '×' => left.total.saturating_mul(right.total),
                    // Division rounds up, as the game rounds its halves.
                    _ => left.total.saturating_add(right.total - 1).div_euclid(right.total),
                };
                (format!("{} {sign} {}", left.working, right.working), total)
            }
        };
        Throw { working, total }
    }
}

impl Pool {
    fn roll(&self, dice: &mut dyn Dice) -> Throw {
        let mut faces = Vec::new();
        let mut left = self.count;
        let mut explosions = 0;
        while left > 0 {
            let face = i64::from(dice.roll(self.sides as i32));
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
            total: kept.iter().map(|&index| faces[index]).sum(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::dice::fixed;

    fn read(text: &str) -> Result<Expression, BadDice> {
        Expression::read(text, &|word| (word == "bf").then_some(4))
    }

    #[test]
    fn the_usual_expressions_add_up() {
        let cases: [(&str, &[i32], i64); 8] = [
            ("2D10 + 3", &[4, 9], 16),
            ("d10+BF−1", &[7], 10),
            ("d%", &[100], 100),
            ("4d6kh3", &[1, 6, 3, 4], 13),
            ("2d20kl", &[12, 5], 5),
            ("1d10/2", &[7], 4),
            ("(1d6+1)×10", &[2], 30),
            ("1d10!", &[10, 10, 2], 22),
        ];
        for (text, faces, total) in cases {
            assert_eq!(read(text).unwrap().roll(&mut fixed(faces))[0].total, total, "{text}");
        }
        assert_eq!(read("2#1d10").unwrap().roll(&mut fixed(&[1, 2])).len(), 2);
    }

    #[test]
    fn each_refusal_names_its_cause() {
        for (text, cause) in [
            ("9999999d100", BadDice::TooManyDice { most: 100 }),
            ("60d6+60d6", BadDice::TooManyDice { most: 100 }),
            ("1d0", BadDice::Sides { most: 1000 }),
            ("1d10/0", BadDice::Divisor),
            ("1d10+", BadDice::Unfinished),
            ("2d6k3", BadDice::Keep),
            ("1d10+suerte", BadDice::UnknownWord { word: "suerte".into() }),
            ("1 0", BadDice::Unexpected { rest: "0".into() }),
        ] {
            assert_eq!(read(text).unwrap_err(), cause, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]
        #[test]
        fn whatever_is_accepted_rolls_a_bounded_number_of_dice(text in "([0-9]{1,7}|[-+*/()!#%d]|kh|kl|dl|bf){1,9}") {
            let mut rolled = 0;
            if let Ok(expression) = read(&text) {
                expression.roll(&mut |sides| { rolled += 1; sides });
            }
            prop_assert!(rolled <= MOST_DICE * (MOST_DICE + 1));
        }
    }
}
