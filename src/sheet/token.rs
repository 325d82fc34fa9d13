//! A text as words, numbers and signs.

use super::literal::is_sealed;
use crate::typed;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Folded. Dice, fractions and whatever else is not a whole number are words too.
    Word(String),
    Number(i64),
    /// Every dash is `-`.
    Sign(char),
    Tab,
    Break,
}

#[derive(Debug)]
pub struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    /// How many tabs stand before it on its line.
    pub cell: usize,
    /// Only bullets stand before it in its cell.
    pub opens_cell: bool,
    pub bracketed: bool,
    /// For a bracket that is closed on its line, the index past the closing one.
    pub past_bracket: Option<usize>,
}

pub struct Tokens<'a> {
    pub text: &'a str,
    pub all: Vec<Token>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut all: Vec<Token> = Vec::new();
        let mut open = Vec::new();
        let (mut start, mut cell, mut opens_cell) = (0, 0, true);
        while let Some(c) = text[start..].chars().next() {
            if c == ' ' {
                start += 1;
                continue;
            }
            let (kind, length) = first(&text[start..], c);
            let end = start + length;
            let token =
                Token { kind, start, end, cell, opens_cell, bracketed: false, past_bracket: None };
            match token.kind {
                Kind::Break => {
                    (cell, opens_cell) = (0, true);
                    open.clear();
                }
                Kind::Tab => (cell, opens_cell) = (cell + 1, true),
                Kind::Sign('(' | '[') => open.push(all.len()),
                Kind::Sign(')' | ']') => {
                    if let Some(opening) = open.pop() {
                        all[opening].past_bracket = Some(all.len() + 1);
                    }
                }
                Kind::Sign(_) => {}
                Kind::Word(_) | Kind::Number(_) => opens_cell = false,
            }
            all.push(token);
            start = end;
        }
        let mut until = 0;
        for (index, token) in all.iter_mut().enumerate() {
            token.bracketed = index < until;
            until = until.max(token.past_bracket.unwrap_or(0));
        }
        Self { text, all }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// Past the end, every token is a line break.
    pub fn kind(&self, at: usize) -> &Kind {
        self.all.get(at).map_or(&Kind::Break, |token| &token.kind)
    }

    pub fn word(&self, at: usize) -> Option<&str> {
        if let Kind::Word(word) = self.kind(at) { Some(word) } else { None }
    }

    pub fn number(&self, at: usize) -> Option<i64> {
        if let Kind::Number(number) = self.kind(at) { Some(*number) } else { None }
    }

    pub fn is_sign(&self, at: usize, signs: &str) -> bool {
        matches!(self.kind(at), Kind::Sign(sign) if signs.contains(*sign))
    }

    pub fn ends_line(&self, at: usize) -> bool {
        *self.kind(at) == Kind::Break
    }

    pub fn ends_cell(&self, at: usize) -> bool {
        matches!(self.kind(at), Kind::Break | Kind::Tab)
    }

    pub fn opens_line(&self, at: usize) -> bool {
        self.all.get(at).is_some_and(|token| token.opens_cell && token.cell == 0)
    }

    /// Whether no space parts it from the token before.
    pub fn is_joined(&self, at: usize) -> bool {
        at > 0
            && at < self.len()
            && self.all[at - 1].end == self.all[at].start
            && !self.ends_cell(at - 1)
    }

    pub fn is_capitalised(&self, at: usize) -> bool {
        self.source(at, at + 1).starts_with(char::is_uppercase)
    }

    pub fn past_bracket(&self, at: usize) -> Option<usize> {
        self.all.get(at)?.past_bracket
    }

    /// The first index from `at` that is none of these signs, among which a tab or a break may be.
    pub fn skip(&self, at: usize, signs: &str) -> usize {
        const FARTHEST: usize = 200;
        let skipped =
            self.all.iter().skip(at).take(FARTHEST).take_while(|token| match token.kind {
                Kind::Sign(sign) => signs.contains(sign),
                Kind::Tab => signs.contains('\t'),
                Kind::Break => signs.contains('\n'),
                Kind::Word(_) | Kind::Number(_) => false,
            });
        at + skipped.count()
    }

    pub fn source(&self, from: usize, to: usize) -> &'a str {
        match self.all.get(from..to.min(self.len())) {
            Some([first, .., last]) => &self.text[first.start..last.end],
            Some([only]) => &self.text[only.start..only.end],
            _ => "",
        }
    }
}

pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_sealed(c)
}

/// Whether it says anything, beyond signs.
pub fn has_content(text: &str) -> bool {
    text.contains(|c: char| is_letter(c) || c.is_ascii_digit())
}

fn first(text: &str, c: char) -> (Kind, usize) {
    let run = |from: usize, test: fn(char) -> bool| {
        text[from..].find(|c| !test(c)).map_or(text.len(), |length| from + length)
    };
    let word = |end: usize| (Kind::Word(typed::fold(&text[..end])), end);
    match c {
        '\n' => (Kind::Break, 1),
        '\t' => (Kind::Tab, 1),
        '-' | '‐'..='―' | '−' => {
            (Kind::Sign('-'), run(0, |c| matches!(c, '-' | '‐'..='―' | '−')))
        }
        '0'..='9' => {
            let digits = run(0, |c| c.is_ascii_digit());
            let mut end = digits;
            if text[end..].starts_with(is_letter) {
                return word(run(end, |c| is_letter(c) || c.is_ascii_digit()));
            }
            if text[end..].starts_with('.')
                && text[end + 1..].starts_with(|c: char| c.is_ascii_digit())
            {
                end = run(end + 1, |c| c.is_ascii_digit());
                if text[digits + 1..end].contains(|c| c != '0') || end - digits > 3 {
                    return word(end);
                }
            }
            end += ["%", " %"]
                .iter()
                .find(|sign| text[end..].starts_with(**sign))
                .map_or(0, |sign| sign.len());
            // Too long for any sheet, and still safe to add up.
            (Kind::Number(text[..digits].parse::<u32>().unwrap_or(u32::MAX).into()), end)
        }
        _ if is_letter(c) => word(run(0, is_letter)),
        _ => (Kind::Sign(c), c.len_utf8()),
    }
}
