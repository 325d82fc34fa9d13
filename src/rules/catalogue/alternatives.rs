//! One line of a race's or a career's skills, talents or trappings.

use serde::Deserialize;

/// Stands for every specialisation: `trade/*`.
pub const ANY: &str = "*";

/// `swim`, `gossip|haggle` for one of two, or `2:trade/*` for two of many.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Alternatives {
    pub count: u8,
    pub options: Vec<String>,
}

impl From<String> for Alternatives {
    fn from(text: String) -> Self {
        let counted =
            text.split_once(':').and_then(|(count, rest)| Some((count.trim().parse().ok()?, rest)));
        let (count, options) = counted.unwrap_or((1, &text));
        Self { count, options: options.split('|').map(|it| it.trim().to_owned()).collect() }
    }
}
