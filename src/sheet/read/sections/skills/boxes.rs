//! Reduces the three boxes beside a printed skill to a mark and a mastery.

use crate::sheet::read::{
    item::{self, Tick},
    lexeme::Lexemes,
    words::WORDS,
};

const TICKS: [char; 3] = ['✓', '✔', '✅'];
const CROSSES: [char; 2] = ['✗', '✘'];

/// The boxes for +10 and +20, with their captions.
struct MasteryBoxes {
    start: usize,
    end: usize,
    /// What replaces them.
    mastery: &'static str,
}

/// Rewrites each `Search ☒ Taken ☒ +10% ☐ +20%` as `Search ☒ +10`.
pub fn simplify(text: &str) -> String {
    // A cross is a mark, except in a list that also has ticks, where it means no.
    let text = if text.contains(TICKS) { text.replace(CROSSES, "☐") } else { text.to_owned() };
    text.lines().map(simplify_line).collect::<Vec<_>>().join("\n")
}

fn simplify_line(line: &str) -> String {
    let lexemes = Lexemes::new(line);
    let mut simple = String::new();
    let mut copied_to = 0;
    for boxes in (1..lexemes.len()).filter_map(|at| mastery_boxes(&lexemes, at)) {
        let follows_taken =
            boxes.start > copied_to && lexemes.is_word_in(boxes.start - 1, &WORDS.skills.taken);
        let start = if follows_taken { boxes.start - 1 } else { boxes.start };
        simple.extend([lexemes.slice(copied_to, start), boxes.mastery]);
        copied_to = boxes.end;
    }
    simple + lexemes.rest(copied_to)
}

/// Reads `+10 ☒ +20 ☐` or `☒ +10 ☐ +20`, where `at` is the plus sign of the 10.
fn mastery_boxes(lexemes: &Lexemes, at: usize) -> Option<MasteryBoxes> {
    let is_caption =
        |at, mastery| lexemes.is_sign(at, "+") && lexemes.number(at + 1) == Some(mastery);
    if !is_caption(at, 10) || !is_caption(at + 3, 20) {
        return None;
    }
    let tick = |at| item::tick(lexemes.written(at));
    let between = tick(at + 2)?;
    let (start, end, ten, twenty) = match tick(at + 5) {
        Some(last) if lexemes.ends_line(at + 6) => (at, at + 6, between, last),
        _ => (at - 1, at + 5, tick(at - 1)?, between),
    };
    let mastery = match (ten, twenty) {
        (_, Tick::Yes) => " +20 ",
        (Tick::Yes, Tick::No) => " +10 ",
        (Tick::No, Tick::No) => " ",
    };
    Some(MasteryBoxes { start, end, mastery })
}
