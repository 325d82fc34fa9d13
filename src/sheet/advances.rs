//! The advances that a sheet has taken, as they are typed and exported: `WS +10, W +2`.
//!
//! A sheet's text has them in a bracket after its career, where they are not taken for its profile.

use crate::{
    language::{Language, Phrase, phrase},
    rules::{Profile, Stat},
    text_input,
};

const LABEL: Phrase = phrase("advances", "mejoras");
const NONE: Phrase = phrase("none", "ninguna");
const SIGNS: [char; 8] = [' ', ',', ';', '+', ':', '=', '%', '.'];

pub fn written(numbers: impl IntoIterator<Item = (Stat, i32)>, language: Language) -> String {
    let each =
        numbers.into_iter().map(|(stat, it)| format!("{} +{it}", stat.short().get(language)));
    let list = Vec::from_iter(each).join(", ");
    if list.is_empty() { NONE.get(language).to_owned() } else { list }
}

pub fn in_brackets(advances: Profile, language: Language) -> String {
    format!("({}: {})", LABEL.get(language), written(advances.positive(), language))
}

/// Reads `HA +10, H+2` or `+10 WS and +2 W`. "None" gives every number as 0, and anything else `None`.
pub fn read(text: &str) -> Option<Vec<(Stat, i32)>> {
    let folded = text_input::fold(text).replace(" y ", " ").replace(" and ", " ");
    if NONE.both().contains(&folded.trim_end_matches('.')) || folded == "0" {
        return Some(Stat::all().map(|stat| (stat, 0)).collect());
    }
    let names = folded.split(|c: char| c.is_ascii_digit()).map(|it| it.trim_matches(SIGNS));
    let stats: Vec<_> =
        names.filter(|it| !it.is_empty()).map(Stat::called).collect::<Option<_>>()?;
    let numbers = folded.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let numbers: Vec<_> = numbers.map(|digits| digits.parse().ok()).collect::<Option<_>>()?;
    (!stats.is_empty() && stats.len() == numbers.len())
        .then(|| stats.into_iter().zip(numbers).collect())
}

/// Splits a career's line into the career and the advances in its last bracket, if it has those.
pub fn split_off(line: &str) -> Option<(&str, Profile)> {
    let (career, bracket) = line.strip_suffix(')')?.rsplit_once('(')?;
    let (label, list) = bracket.split_once(':')?;
    let is_theirs = text_input::is_one_of(label, LABEL.both()) && !career.trim().is_empty();
    let mut advances = Profile::default();
    for (stat, number) in read(list).filter(|_| is_theirs)? {
        *advances.get_mut(stat) = number;
    }
    Some((career.trim_end(), advances))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advances_read_as_people_type_them() {
        let expected = Profile { ws: 10, w: 2, ..Profile::default() };
        for text in
            ["HA +10, H +2", "ws+10 w+2", "+10 WS and +2 Wounds", "HA: 10%; Heridas: 2; F 0."]
        {
            assert_eq!(
                split_off(&format!("Cazador (mejoras: {text})")),
                Some(("Cazador", expected))
            );
        }
        assert_eq!(split_off("Hunter (Advances: ninguna)"), Some(("Hunter", Profile::default())));
        assert_eq!(split_off("Hunter (formerly: WS 10)"), None);
        for text in ["", "HA", "10", "HA -10", "Suerte +1", "HA +10 +5", "HA 99999999999"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
