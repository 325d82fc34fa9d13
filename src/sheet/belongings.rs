//! Belongings and money.

use super::{
    list::{self, Style},
    lookup,
    token::Tokens,
};
use crate::rules::Money;

pub fn items(text: &str) -> Vec<String> {
    let items = list::items(
        text,
        Style { names: &lookup::NOTHING, is_detail: |text| text.starts_with('(') },
    );
    items.iter().map(|item| list::plain(item).to_owned()).collect()
}

/// A sum, also with each coin before its number: "CO: 3, CP: 5".
pub fn money(text: &str) -> Option<Money> {
    let (outside, _) = list::brackets(text);
    let lines: Vec<_> = outside.lines().map(list::plain).collect();
    let text = lines.join(" ").replace([':', '\t'], " ");
    Money::read(&text).or_else(|| {
        let tokens = Tokens::new(&text);
        let (mut turned, mut from) = (String::new(), 0);
        for at in (0..tokens.len()).filter(|&at| tokens.number(at).is_some()) {
            turned.extend([tokens.source(at, at + 1), " ", tokens.source(from, at), " "]);
            from = at + 1;
        }
        (tokens.skip(from, ".,;") >= tokens.len()).then(|| Money::read(&turned))?
    })
}
