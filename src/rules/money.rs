//! Crowns, shillings and pennies.

use serde::{Deserialize, Serialize};

use crate::{language::Language, text_input};

const SHILLING: i64 = 12;
const CROWN: i64 = 240;

/// A sum, in pennies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Money(pub i64);

impl Money {
    pub const MOST: Self = Self(9_999_999 * CROWN);

    pub const fn crowns(count: i64) -> Self {
        Self(count * CROWN)
    }

    /// Splits it as evenly as it goes. The first shares get the pennies that are left over.
    pub fn shares(self, count: i64) -> impl Iterator<Item = Self> {
        (0..count).map(move |nth| Self(self.0 / count + i64::from(nth < self.0 % count)))
    }

    /// Reads `3 co 5 ch`, `2gc, 6p`, `1 corona y 4 peniques`, `1.500 co` or `5/6` (shillings and pence).
    ///
    /// A number with no coin, or with a fraction, is not guessed at.
    pub fn read(text: &str) -> Option<Self> {
        let text = text_input::fold(text);
        // The d of 2d10 is no penny.
        if text.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b'd', b'0'..=b'9'])) {
            return None;
        }
        let mut words =
            pieces(text.trim_start_matches('+')).filter(|word| !FILLERS.contains(word)).peekable();
        let mut pennies = 0;
        words.peek()?;
        while let Some(word) = words.next() {
            pennies += match word.split_once('/') {
                Some((shillings, pence)) => {
                    count(shillings)? * SHILLING
                        + if matches!(pence, "" | "-") { 0 } else { count(pence)? }
                }
                None => {
                    let (amount, worth) = (count(word)?, coin(words.next()?)?);
                    // "Coronas de oro" and "gold crowns" name one coin twice.
                    while words.next_if(|word| coin(word) == Some(worth)).is_some() {}
                    amount * worth
                }
            };
            if pennies > Self::MOST.0 {
                return None;
            }
        }
        Some(Self(pennies))
    }

    pub fn written(self, language: Language) -> String {
        let coins = if language == Language::Es { ["co", "ch", "p"] } else { ["gc", "s", "p"] };
        let amounts = [self.0 / CROWN, self.0 % CROWN / SHILLING, self.0 % SHILLING];
        let held = amounts.into_iter().zip(coins).filter(|(amount, _)| *amount != 0);
        let parts: Vec<_> = held.map(|(amount, coin)| format!("{amount} {coin}")).collect();
        if parts.is_empty() { "0 p".to_owned() } else { parts.join(" ") }
    }
}

const FILLERS: [&str; 7] = ["", "y", "and", "de", "con", "moneda", "monedas"];

/// Splits a text into runs of letters, and runs of everything else.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let letters = text.chars().next()?.is_alphabetic();
        let (piece, rest) = text.split_at(
            text.find(|c: char| c == ' ' || c.is_alphabetic() != letters).unwrap_or(text.len()),
        );
        text = rest;
        Some(piece.trim_matches([',', '.', ';', '+']))
    })
}

fn count(digits: &str) -> Option<i64> {
    let mut groups = digits.split(['.', ',']);
    let first = groups.next()?;
    let thousands = groups.all(|group| group.len() == 3 && first.len() <= 3);
    thousands.then(|| digits.replace(['.', ','], "").parse::<u32>().ok())?.map(i64::from)
}

fn coin(word: &str) -> Option<i64> {
    match word {
        "co" | "gc" | "g" | "mo" | "corona" | "coronas" | "crown" | "crowns" | "oro" | "gold" => {
            Some(CROWN)
        }
        "ch" | "cp" | "s" | "ss" | "chelin" | "chelines" | "shilling" | "shillings" | "plata"
        | "silver" => Some(SHILLING),
        "p" | "d" | "pc" | "bp" | "penique" | "peniques" | "penny" | "pennies" | "pence"
        | "cobre" | "bronce" | "brass" => Some(1),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_read_as_people_write_them() {
        for (text, pennies) in [
            ("1co 2ch 3p", 267),
            ("2 Coronas de oro y 1 chelín", 492),
            ("1 gold crown, 6d", 246),
            ("5/6", 66),
            ("5/-", 60),
            ("1.500 co", 360_000),
        ] {
            assert_eq!(Money::read(text), Some(Money(pennies)), "{text}");
        }
        for text in ["", "12", "1.5 co", "-3 co", "co", "3 euros", "2d10 co", "99999999 co"] {
            assert_eq!(Money::read(text), None, "{text}");
        }
    }

    #[test]
    fn what_is_written_reads_back() {
        for (pennies, language) in [(0, Language::Es), (267, Language::Es), (252, Language::En)] {
            assert_eq!(Money::read(&Money(pennies).written(language)), Some(Money(pennies)));
        }
    }
}
