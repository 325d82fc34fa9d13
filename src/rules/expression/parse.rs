//! Reads a sum of dice and numbers, and stops where it ends.

use super::{
    BadDice, MOST_DICE,
    cursor::Cursor,
    sum::{Pool, Sum},
};
use crate::rules::profile::SheetNumber;

const MOST_SIDES: i32 = 1000;
const MOST_DEPTH: usize = 10;
const LARGEST_TOTAL: i64 = 1_000_000_000;

/// Whether the words between square brackets are a note, as in `1d10[fire]+3`.
pub fn is_note(text: &str) -> bool {
    text.contains(char::is_alphabetic) && text.chars().all(|c| c.is_alphabetic() || c == ' ')
}

/// Whether words that a dash sets off are a label. A short name or a bonus is part of the sum.
pub fn is_caption(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphabetic() && c != ' ').next().unwrap_or_default();
    let is_number = |name: &str| match SheetNumber::called(name) {
        Some(SheetNumber::Bonus(_)) => true,
        // A single letter before more words is a word itself: "a ver", "I listen".
        Some(SheetNumber::Stat(_)) => {
            name.len() <= "mag".len() && (name.len() > 1 || name == words.trim())
        }
        None => false,
    };
    let mut starts = words.match_indices(' ').map(|(at, _)| &words[..at]).chain([words]);
    words.trim().len() > 1 && !starts.any(is_number)
}

impl Cursor<'_> {
    pub fn sum(&mut self) -> Result<Sum, BadDice> {
        let start = *self;
        let sum = self.terms(0)?;
        if sum.bound() > LARGEST_TOTAL {
            return Err(BadDice::TooLarge { text: start.up_to(*self).quote() });
        }
        Ok(sum)
    }

    pub fn number(&mut self) -> Result<Option<i32>, BadDice> {
        match self.take_while(|c| c.is_ascii_digit()) {
            "" => Ok(None),
            digits => digits.parse().map(Some).or(Err(BadDice::TooLarge { text: digits.into() })),
        }
    }

    fn terms(&mut self, depth: usize) -> Result<Sum, BadDice> {
        let mut sum = self.product(depth)?;
        while let Some(sign) = self.plus_or_minus() {
            sum = Sum::Binary(sum.into(), sign, self.product(depth)?.into());
        }
        Ok(sum)
    }

    /// Takes a sign of addition or subtraction, and any note before it.
    fn plus_or_minus(&mut self) -> Option<char> {
        let mut after = *self;
        if !(after.eat("[") && is_note(after.take_while(|c| c != ']')) && after.eat("]")) {
            after = *self;
        }
        if after.rest().strip_prefix(" - ").is_some_and(is_caption) {
            return None;
        }
        let (_, sign) = [("+", '+'), ("-", '−')].into_iter().find(|(token, _)| after.eat(token))?;
        *self = after;
        Some(sign)
    }

    fn product(&mut self, depth: usize) -> Result<Sum, BadDice> {
        let mut sum = self.factor(depth)?;
        while let Some(sign) = self.times_or_over() {
            let start = *self;
            let operand = self.factor(depth)?;
            if sign == '÷' && !matches!(operand, Sum::Number(1..) | Sum::Named(_, 1..)) {
                return Err(BadDice::Divisor { text: start.up_to(*self).quote() });
            }
            sum = Sum::Binary(sum.into(), sign, operand.into());
        }
        Ok(sum)
    }

    /// Takes a sign of multiplication or division. `//` and a word with an x start a label.
    fn times_or_over(&mut self) -> Option<char> {
        let mut after = *self;
        let is_x = after.eat_word("x")
            || after.eat("x") && (after.eat_word("d") || after.name(SheetNumber::called).is_some());
        if is_x && self.eat("x") || self.eat("*") {
            Some('×')
        } else {
            (!{ *self }.eat("//") && self.eat("/")).then_some('÷')
        }
    }

    fn factor(&mut self, depth: usize) -> Result<Sum, BadDice> {
        let start = *self;
        if depth > MOST_DEPTH {
            return Err(BadDice::TooLarge { text: self.quote() });
        }
        if self.eat("-") {
            return Ok(Sum::Negative(self.factor(depth + 1)?.into()));
        }
        if self.eat("+") {
            return self.factor(depth + 1);
        }
        if let Some(close) = self.open_bracket() {
            let inner = self.terms(depth + 1)?;
            return if self.eat(close) {
                Ok(Sum::Bracket(inner.into()))
            } else {
                Err(self.stuck())
            };
        }
        let count = self.number()?;
        if self.eat_word("d") {
            return self.pool(start, count.unwrap_or(1)).map(Sum::Pool);
        }
        if let Some(number) = count {
            self.eat("%");
            return Ok(Sum::Number(number.into()));
        }
        if let Some(number) = self.name(SheetNumber::called) {
            let text = start.up_to(*self).quote();
            let Some(value) = (self.sheet)(number) else {
                return Err(BadDice::NeedsSheet { text });
            };
            return Ok(Sum::Named(text, value.into()));
        }
        if self.take_while(char::is_alphabetic).is_empty() {
            return Err(self.stuck());
        }
        Err(BadDice::UnknownWord { text: start.up_to(*self).quote() })
    }

    /// Reads what follows a `d`. The pool began at `start`.
    fn pool(&mut self, start: Self, count: i32) -> Result<Pool, BadDice> {
        let is_percentile =
            { *self }.take_while(|c| c.is_ascii_digit()) == "00" && self.eat("00") || self.eat("%");
        let sides = if is_percentile { 100 } else { self.number()?.ok_or_else(|| self.stuck())? };
        let text = start.up_to(*self).quote();
        if !(1..=MOST_DICE).contains(&count) {
            return Err(BadDice::DiceCount { text, most: MOST_DICE });
        }
        if !(2..=MOST_SIDES).contains(&sides) {
            return Err(BadDice::Sides { text, most: MOST_SIDES });
        }
        // Apart from the die and before words, a `!` starts a label, and a `d` another roll.
        let starts_label = self
            .rest()
            .strip_prefix(" !")
            .is_some_and(|words| words.trim_start().starts_with(char::is_alphabetic));
        let explodes = !starts_label && self.eat("!");
        let is_apart = self.rest().starts_with(' ');
        let mut pool = Pool { count, sides, explodes, drop_lowest: 0, drop_highest: 0 };
        let mut rules = ["kl", "kh", "k", "dl", "dh"].into_iter().chain((!is_apart).then_some("d"));
        if let Some(rule) = rules.find(|rule| self.eat_word(rule)) {
            let named = self.number()?.unwrap_or(1);
            let out = if rule.starts_with('k') { count - named } else { named };
            let Some(out) = usize::try_from(out).ok().filter(|_| out < count) else {
                return Err(BadDice::Keep { text: start.up_to(*self).quote() });
            };
            if matches!(rule, "kl" | "dh") {
                pool.drop_highest = out;
            } else {
                pool.drop_lowest = out;
            }
        }
        Ok(pool)
    }
}
