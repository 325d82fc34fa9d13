//! Spells: `Dardo mágico (6, media acción, 1d10+3)`.

use super::{
    list::{self, Style},
    literal, lookup,
    token::{Tokens, has_content},
    weapons,
};
use crate::rules::{Shape, sheet::Spell};

const NUMBER_WORDS: [&str; 6] = ["nd", "cn", "dificultad", "dif", "casting", "tn"];
const TIME_WORDS: [&str; 8] =
    ["media", "medias", "half", "completa", "completas", "full", "accion", "acciones"];

pub fn items(text: &str) -> Vec<String> {
    let is_detail = |text: &str| {
        let tokens = Tokens::new(text);
        text.starts_with('(')
            || starts_details(&tokens, 0)
            || tokens.word(0).is_some_and(|word| {
                TIME_WORDS.contains(&word) || matches!(word, "plantilla" | "tiempo" | "time")
            })
            || tokens.len() <= 2
                && shape(&tokens, 0).is_some()
                && tokens.word(1).is_none_or(|word| word == "template")
    };
    list::items(text, Style { names: &lookup::NOTHING, is_detail })
}

/// A spell needs a name and a casting number. It takes a half action unless it says otherwise.
pub fn read(item: &str) -> Option<Spell> {
    let tokens = Tokens::new(list::plain(item));
    let mut at =
        (1..tokens.len()).find(|&at| tokens.is_sign(at, "([:,;") || starts_details(&tokens, at))?;
    let name = list::plain(tokens.source(0, at));
    let (mut number, mut time, mut damage, mut template) = (None, None, None, None);
    while at < tokens.len() {
        if let Some((code, past)) = weapons::damage_at(&tokens, at) {
            (damage, at) = (damage.or(Some(code)), past);
        } else if let Some((halves, past)) = duration(&tokens, at) {
            (time, at) = (time.or(Some(halves)), past);
        } else {
            number = number.or(tokens.number(at));
            template = template.or(shape(&tokens, at));
            at += 1;
        }
    }
    let small = |number: i64| number.try_into().unwrap_or(i32::MAX);
    let (casting_number, time) = (small(number?), small(time.unwrap_or(1)));
    has_content(name).then(|| Spell {
        name: literal::open(name),
        casting_number,
        time,
        damage,
        template,
    })
}

fn starts_details(tokens: &Tokens, at: usize) -> bool {
    tokens.number(at).is_some()
        || tokens.word(at).is_some_and(|word| NUMBER_WORDS.contains(&word))
        || weapons::damage_at(tokens, at).is_some()
}

/// In half actions: "media acción", "2 acciones completas", "3 half actions".
fn duration(tokens: &Tokens, at: usize) -> Option<(i64, usize)> {
    let start = at + usize::from(tokens.number(at).is_some());
    let words: Vec<_> = (start..start + 2)
        .map_while(|at| {
            tokens.word(at).filter(|word| TIME_WORDS.contains(word) || word.starts_with("action"))
        })
        .collect();
    let is_plural = words.iter().any(|word| word.ends_with('s'));
    // In "6 media acción" the number is the casting number.
    let count = match tokens.number(at) {
        Some(count) if is_plural || count == 1 => count,
        Some(_) => return None,
        None => 1,
    };
    let is_half = words.iter().any(|word| matches!(*word, "media" | "medias" | "half"));
    (!words.is_empty()).then_some((if is_half { count } else { 2 * count }, start + words.len()))
}

fn shape(tokens: &Tokens, at: usize) -> Option<Shape> {
    match tokens.word(at)? {
        "pequena" | "small" => Some(Shape::Small),
        "grande" | "large" => Some(Shape::Large),
        "cono" | "conica" | "cone" => Some(Shape::Cone),
        _ => None,
    }
}
