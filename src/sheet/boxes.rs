//! The boxes of a printed list of skills, reduced to a mark and a mastery.

use super::{list::tick, token::Tokens};

const TICKS: [char; 3] = ['✓', '✔', '✅'];
const CROSSES: [char; 2] = ['✗', '✘'];
const CAPTIONS: [&str; 4] = ["taken", "trained", "adquirida", "entrenada"];

pub fn plain(text: &str) -> String {
    // Alone a cross is a mark, but beside ticks it says no.
    let text = if text.contains(TICKS) { text.replace(CROSSES, "☐") } else { text.to_owned() };
    text.lines().map(steps).collect::<Vec<_>>().join("\n")
}

/// `Search ☒ Taken ☒ +10% ☐ +20%` as `Search ☒ +10%`.
fn steps(line: &str) -> String {
    let tokens = Tokens::new(line);
    let ticked = |at: usize| tick(tokens.source(at, at + 1));
    let is_step = |at: usize, step| tokens.is_sign(at, "+") && tokens.number(at + 1) == Some(step);
    let is_pair =
        |&at: &usize| at > 0 && is_step(at, 10) && ticked(at + 2).is_some() && is_step(at + 3, 20);
    let (mut plain, mut from) = (String::new(), 0);
    for at in (0..tokens.len()).filter(is_pair) {
        let boxes_follow = ticked(at + 5).is_some() && tokens.ends_line(at + 6);
        let (start, end, boxes) = match boxes_follow {
            true => (at, at + 6, [at + 2, at + 5]),
            false if ticked(at - 1).is_some() => (at - 1, at + 5, [at - 1, at + 2]),
            false => continue,
        };
        let has_caption =
            start > from && tokens.word(start - 1).is_some_and(|it| CAPTIONS.contains(&it));
        let mastery = match boxes.map(ticked) {
            [_, Some(true)] => " +20 ",
            [Some(true), _] => " +10 ",
            _ => " ",
        };
        plain.extend([tokens.source(from, start - usize::from(has_caption)), mastery]);
        from = end;
    }
    plain + tokens.source(from, tokens.len())
}
