//! Reading text, names and numbers as people save and type them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const NEAR_ENOUGH: f64 = 0.6;
const MOST_NEAR_MISSES: usize = 3;

/// Tells the detector to favour Windows-1252, which both Spanish and English Windows use.
const COUNTRY_DOMAIN: &[u8] = b"es";

/// Decodes a text file, and ends its lines with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte order mark overrules the guess.
    let (text, ..) = detector.guess(Some(COUNTRY_DOMAIN), Utf8Detection::Allow).decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// Makes text one line in Unicode's composed form, with single spaces and nothing invisible.
pub fn tidy(text: &str) -> String {
    let visible: String = text.nfc().filter(|&c| c.is_whitespace() || !is_invisible(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Says whether a character is a control code, a mark that takes no space, or a letter that draws nothing.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
        || matches!(
            c,
            '\u{115f}'
                | '\u{1160}'
                | '\u{2800}'
                | '\u{3164}'
                | '\u{ffa0}'
                | '\u{fffc}'
                | '\u{1d159}'
        )
}

pub fn is_line_break(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether a text shows nothing. Accents, joiners and tags show only on a letter or an emoji.
pub fn is_blank(text: &str) -> bool {
    let is_attached = |c| {
        is_combining_mark(c)
            || matches!(c, '\u{200c}' | '\u{200d}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e007f}')
    };
    text.chars().all(|c| c.is_whitespace() || is_invisible(c) || is_attached(c))
}

/// Whether a text is the whole of one of some names, once both are folded.
pub fn is_one_of<'a>(text: &str, names: impl IntoIterator<Item = &'a str>) -> bool {
    let folded = fold(text);
    names.into_iter().any(|name| fold(name) == folded)
}

/// Drops case, accents and curly quotes, so that two spellings of one name are equal.
pub fn fold(text: &str) -> String {
    let plain = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        let letters = text.chars().map(straighten).nfkd();
        letters
            .filter(|&c| !is_combining_mark(c) && (c.is_whitespace() || !is_invisible(c)))
            .flat_map(char::to_lowercase)
            .collect()
    };
    if !plain.contains(char::is_whitespace) {
        return plain;
    }
    let spaced = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    spaced.replace(" /", "/").replace("/ ", "/")
}

/// Folds a name and cuts each word's ending, so that its plural is equal to it in either language.
pub fn stem(name: &str) -> String {
    let folded = fold(name).replace('z', "c");
    let words = folded.split(' ').map(|word| {
        let singular = word.strip_suffix('s').unwrap_or(word);
        singular.strip_suffix('e').unwrap_or(singular).trim_end_matches('s')
    });
    words.collect::<Vec<_>>().join(" ")
}

/// Makes a name safe for a key or a file: `Nuño D’Arcy` becomes `nuno-d-arcy`.
pub fn slug(text: &str) -> String {
    fold(text)
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

fn straighten(c: char) -> char {
    match c {
        '‘' | '’' | '‚' | '´' | '`' | 'ʼ' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‐'..='―' | '−' => '-',
        other => other,
    }
}

/// Reads a whole number, with any kind of minus sign, and with spaces, `%` or a full stop after it.
/// Returns `None` for anything else.
pub fn number(text: &str) -> Option<i64> {
    let folded = fold(text);
    let bare = folded.trim_end_matches(['%', '.', ' ']);
    let (sign, digits) = match bare.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, bare.strip_prefix('+').unwrap_or(bare)),
    };
    let digits = digits.trim_start();
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    Some(sign * digits.parse::<i64>().ok()?)
}

/// Why a name picked nothing.
#[derive(Debug, PartialEq, Eq)]
pub enum Miss<T> {
    Ambiguous(Vec<T>),
    /// Nothing matched. It holds the nearest names, to suggest and never to act on.
    Unknown(Vec<T>),
}

/// Finds the one thing that `query` names. Fails if it names several, or none.
///
/// It tries the exact name, then ignores case, then folds, then takes a unique prefix. A thing with
/// several names comes once for each in `names`.
pub fn find<T: Clone + PartialEq, N: AsRef<str>>(
    query: &str,
    names: impl IntoIterator<Item = (T, N)>,
) -> Result<T, Miss<T>> {
    let names: Vec<(T, N)> = names.into_iter().collect();
    let query = tidy(query);
    let matching = |test: &dyn Fn(&str) -> bool| {
        distinct(
            names.iter().filter(|(_, name)| test(name.as_ref())).map(|(thing, _)| thing.clone()),
        )
    };
    let lower = query.to_lowercase();
    let folded = fold(&query);
    let tiers: [&dyn Fn(&str) -> bool; 4] = [
        &|name| name == query,
        &|name| name.to_lowercase() == lower,
        &|name| fold(name) == folded,
        &|name| !folded.is_empty() && fold(name).starts_with(&folded),
    ];
    for tier in tiers {
        match matching(tier).as_slice() {
            [] => {}
            [one] => return Ok(one.clone()),
            many => return Err(Miss::Ambiguous(many.to_vec())),
        }
    }
    let mut near = rank(&query, names);
    near.truncate(MOST_NEAR_MISSES);
    Err(Miss::Unknown(near))
}

/// Like `find`, and any word of a name will do: `Otto` is Hermano Otto before it is Ottokar.
///
/// After the whole name, it tries its first words, any of its words, its start, and a word's start.
pub fn find_by_any_word<T: Clone + PartialEq, N: AsRef<str>>(
    query: &str,
    names: impl IntoIterator<Item = (T, N)>,
) -> Result<T, Miss<T>> {
    let names: Vec<(T, N)> = names.into_iter().collect();
    let wanted = fold(query);
    let folded: Vec<_> = names.iter().map(|(_, name)| fold(name.as_ref())).collect();
    if wanted.is_empty() || folded.contains(&wanted) {
        return find(query, names);
    }
    // Whether it is whole words, and then whether they come first.
    let closeness = |name: &String| {
        let places =
            name.match_indices(&wanted).map(|(at, _)| (&name[..at], &name[at + wanted.len()..]));
        let word_starts = places.filter(|(before, _)| !before.ends_with(char::is_alphanumeric));
        word_starts
            .map(|(before, after)| (!after.starts_with(char::is_alphanumeric), before.is_empty()))
            .max()
    };
    let scores: Vec<_> = folded.iter().map(closeness).collect();
    let Some(&best) = scores.iter().flatten().max() else { return find(query, names) };
    let closest = names.into_iter().zip(scores).filter(|(_, score)| *score == Some(best));
    let mut found = distinct(closest.map(|((thing, _), _)| thing));
    if found.len() == 1 { Ok(found.remove(0)) } else { Err(Miss::Ambiguous(found)) }
}

/// Lists what a half-typed name may mean, likeliest first. An empty one may mean anything.
pub fn rank<T: PartialEq, N: AsRef<str>>(
    query: &str,
    names: impl IntoIterator<Item = (T, N)>,
) -> Vec<T> {
    let query = fold(query);
    let likeness = |name: &str| {
        let name = fold(name);
        if name.starts_with(&query) {
            if name == query { 4.0 } else { 3.0 }
        } else if name.contains(&query) {
            2.0
        } else {
            strsim::normalized_damerau_levenshtein(&name, &query)
        }
    };
    let scored = names.into_iter().map(|(thing, name)| (likeness(name.as_ref()), thing));
    let mut scored: Vec<_> = scored.filter(|(score, _)| *score >= NEAR_ENOUGH).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    distinct(scored.into_iter().map(|(_, thing)| thing))
}

/// Splits a name that ends in a number, such as `Goblin 3`.
pub fn numbered(name: &str) -> Option<(&str, u32)> {
    let (stem, number) = name.rsplit_once(' ')?;
    Some((stem, number.parse().ok()?))
}

/// Like `distinct`, by a key, and with nothing copied.
pub fn firsts<T, K: PartialEq>(items: &[T], key: fn(&T) -> &K) -> impl Iterator<Item = &T> {
    let is_first =
        move |&(index, item): &(usize, &T)| items[..index].iter().all(|it| key(it) != key(item));
    items.iter().enumerate().filter(is_first).map(|(_, item)| item)
}

/// Drops repeated items, and keeps the order.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(query: &str) -> Result<&'static str, Miss<&'static str>> {
        find(
            query,
            ["Pena", "Peña", "Nuño D’Arcy", "Goblin", "Goblin 1", "Goblin 2"]
                .map(|name| (name, name)),
        )
    }

    #[test]
    fn the_closest_kind_of_match_wins() {
        assert_eq!(pick("pena"), Ok("Pena"));
        assert_eq!(pick("PEN\u{303}A"), Ok("Peña"));
        assert_eq!(pick("nuno  d'arcy"), Ok("Nuño D’Arcy"));
        assert_eq!(pick("goblin"), Ok("Goblin"));
        assert_eq!(pick("nu"), Ok("Nuño D’Arcy"));
    }

    #[test]
    fn a_shared_prefix_or_a_near_miss_picks_nothing() {
        assert_eq!(pick("pe"), Err(Miss::Ambiguous(vec!["Pena", "Peña"])));
        assert_eq!(pick("darcy nuño x"), Err(Miss::Unknown(vec![])));
        assert!(matches!(pick("Gobiln"), Err(Miss::Unknown(near)) if near[0] == "Goblin"));
    }

    #[test]
    fn numbers_read_as_phones_type_them() {
        for text in ["-10", "−10", "–10", "— 10", "-10%", "-10 %", "－１０", "-10."] {
            assert_eq!(number(text), Some(-10), "{text}");
        }
        for text in ["", "--1", "+-1", "1.5", "1 0", "diez", "99999999999999999999"] {
            assert_eq!(number(text), None, "{text}");
        }
    }
}
