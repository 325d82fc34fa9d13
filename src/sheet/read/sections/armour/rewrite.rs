//! Rewrites some ways of listing armour as a plain list of points and pieces.

use crate::sheet::read::{
    item::{self, Bracketed, Described},
    lexeme::Lexemes,
    location::{is_body_part, is_points},
    lookup,
    value::starts_with_value,
    words::WORDS,
};

/// Rewrites "Body: Leather Jack + Mail Shirt (3)" as a line of points and a line of pieces.
///
/// It also spells out "H 0, A 1, B 3, L 0". Any other line comes back as it is.
pub fn points_before_pieces(line: &str) -> String {
    if let Some(spelled_out) = spell_out_initials(line) {
        return spelled_out;
    }
    let Some(Described { name: part, description: pieces }) = item::described(line) else {
        return line.to_owned();
    };
    if !is_body_part(part) || is_points(pieces) || starts_with_value(pieces) {
        return line.to_owned();
    }
    let Bracketed { outside, inside } = item::brackets(pieces);
    match inside[..] {
        [points] if is_points(points) => format!("{part} {points}\n{outside}"),
        _ => pieces.to_owned(),
    }
}

fn spell_out_initials(line: &str) -> Option<String> {
    let lexemes = Lexemes::new(line);
    let words: Vec<_> = (0..lexemes.len()).filter_map(|at| lexemes.word(at)).collect();
    let numbers: Vec<_> = (0..lexemes.len()).filter_map(|at| lexemes.number(at)).collect();
    let [head, arms, body, legs] = numbers[..] else { return None };
    let are_initials = matches!(words[..], ["h", "a", "b", "l"] | ["c", "b", "c", "p"]);
    are_initials.then(|| format!("Head {head}, Arms {arms}, Body {body}, Legs {legs}"))
}

/// Rewrites "Mail Shirt over Leather Jack" as "Mail Shirt, Leather Jack".
pub fn commas_between_layers(line: &str) -> String {
    let lexemes = Lexemes::new(line);
    let mut rewritten = String::new();
    let mut copied_to = 0;
    for at in (0..lexemes.len()).filter(|&at| lexemes.is_word_in(at, &WORDS.armour.layering)) {
        // "With" may be written "w/".
        let has_filler =
            lexemes.is_word_in(at + 1, &WORDS.lists.articles) || lexemes.is_sign(at + 1, "/");
        let piece_at = if has_filler { at + 2 } else { at + 1 };
        if lookup::ARMOUR.starting_at(&lexemes, piece_at).is_some() {
            rewritten.extend([&line[copied_to..lexemes.first_byte(at)], ", "]);
            copied_to = lexemes.first_byte(piece_at);
        }
    }
    rewritten + &line[copied_to..]
}
