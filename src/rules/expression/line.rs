//! Finds the rolls on a line. Each is `[label] [repeats] sum [target] [label]`.

use super::{
    BadDice, MOST_THROWS, Roll,
    cursor::Cursor,
    parse::{is_caption, is_note},
    target::{self, Place},
};
use crate::text_input;

const SEPARATORS: [&str; 6] = [";", ",", "|", " & ", " y ", " and "];
/// After one of these, all is label as far as the next semicolon.
const COMMENTS: [&str; 2] = ["#", "//"];
/// What other bots read as an order, and so is no label.
const OTHER_RULES: [&str; 2] = ["adv", "dis"];
const OPERATORS: [char; 4] = ['+', '-', '*', '/'];
const BRACKETS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('"', '"'), ('“', '”'), ('«', '»')];

pub fn rolls(line: Cursor) -> Result<Vec<Roll>, BadDice> {
    let mut rolls = Vec::new();
    let mut next = Some(past_command(line)?);
    while let Some(part) = next {
        let (before, mut roll, mut after) = find_roll(part)?;
        target::take(&mut roll, &mut after, Place::AfterDice)?;
        let before = label(before);
        let tail;
        (tail, next) = split_off_next(after, before.is_some())?;
        let notes = take_notes(&mut roll.notation);
        let labels = before.into_iter().chain(notes).chain(read_tail(&mut roll, tail)?);
        roll.label = labels.reduce(|first, second| format!("{first} {second}"));
        rolls.push(roll);
    }
    Ok(rolls)
}

/// Skips another bot's command for an open roll. Any other is refused, since it may ask for a secret.
fn past_command(line: Cursor) -> Result<Cursor, BadDice> {
    let mut after = line;
    if !after.eat("/") && !after.eat("!") {
        return Ok(line);
    }
    match after.take_while(char::is_alphabetic) {
        "" | "r" | "rr" | "roll" | "dados" | "tirar" => Ok(after),
        _ => Err(BadDice::OtherCommand { text: line.up_to(after).quote() }),
    }
}

/// Takes the notes out of a sum such as `1d10[fire]+3`.
fn take_notes(notation: &mut String) -> Vec<String> {
    let inside = notation.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    let notes: Vec<_> = inside.filter(|it| is_note(it)).map(str::to_owned).collect();
    for note in &notes {
        *notation = text_input::tidy(&notation.replace(&format!("[{note}]"), ""));
    }
    notes
}

/// Finds the `d` of the first die.
fn find_die(text: &str) -> Option<usize> {
    text.match_indices('d').map(|(at, _)| at).find(|&at| {
        let (before, after) = (&text[..at], text[at + 1..].trim_start());
        let past_sides = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_spaced_letter = text[at + 1..].starts_with(' ') && past_sides.starts_with('d');
        !before.ends_with(|c: char| c.is_alphabetic() && c != 'x')
            && (after.starts_with('%') || past_sides != after && !is_spaced_letter)
    })
}

/// Reads the first roll, from the earliest place that works. Returns it between what comes before and after.
fn find_roll(part: Cursor) -> Result<(Cursor, Roll, Cursor), BadDice> {
    let text = part.rest();
    let mut error = BadDice::NoDie { text: part.quote() };
    let Some(die) = find_die(text) else { return Err(error) };
    // In "Strength - 1d100", the word is a label though the sheet has such a number.
    let has_caption = text[..die].split_once(" - ").is_some_and(|(words, _)| {
        is_caption(words) && words.chars().all(|c| c.is_alphabetic() || c == ' ')
    });
    let may_start = |at| if at == 0 { !has_caption } else { ends_label(text, at) };
    for (at, _) in text[..=die].char_indices().filter(|&(at, _)| may_start(at)) {
        let (before, start) = part.split_at(at);
        let mut after = start;
        // In "Goblin 3 1d100", the 3 is part of the label.
        let may_count = at == 0 || before.rest().trim_end().ends_with(':');
        let read = repeats(&mut after, may_count).and_then(|repeats| Ok((repeats, after.sum()?)));
        match read {
            Ok((_, sum)) if sum.dice().is_empty() => error = after.stuck(),
            Ok((repeats, sum)) => {
                let notation = start.up_to(after).quote();
                let roll = Roll { notation, label: None, target: None, repeats, sum };
                return Ok((before, roll, after));
            }
            Err(cause) => error = cause,
        }
    }
    Err(error)
}

/// Whether a label may end here, and not leave out a part of the sum.
fn ends_label(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let is_between_words = before.ends_with([' ', ':', '=']) || after.starts_with('[');
    let words = before.strip_suffix(" - ").unwrap_or(before).trim_end();
    is_between_words
        && has_words(words)
        && !words.ends_with(OPERATORS)
        && !words.ends_with('(')
        && !after.trim_start().starts_with(OPERATORS)
        && !has_comparison(words)
}

/// Takes `3#` or `3 times`, or if it `may_count` the `3` of `3 1d100`. With neither, a roll is thrown once.
fn repeats(cursor: &mut Cursor, may_count: bool) -> Result<i32, BadDice> {
    let mut after = *cursor;
    let Some(count) = after.number()? else { return Ok(1) };
    let is_apart = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || c == '(');
    let is_marked = after.eat("#") || after.eat_word("veces") || after.eat_word("times");
    if !(is_marked || may_count && after.rest().strip_prefix(' ').is_some_and(is_apart)) {
        return Ok(1);
    }
    *cursor = after;
    let is_allowed = (1..=MOST_THROWS).contains(&count);
    is_allowed.then_some(count).ok_or(BadDice::TooManyThrows { most: MOST_THROWS })
}

/// Splits what follows a roll into its own tail and, if another die comes, the rest of the line.
///
/// Words between two rolls go with the second if the first `has_label` already.
fn split_off_next(after: Cursor, has_label: bool) -> Result<(Cursor, Option<Cursor>), BadDice> {
    let text = after.rest();
    let first_of = |marks: &[&str]| marks.iter().filter_map(|mark| text.find(mark)).min();
    let from = match (first_of(&COMMENTS), first_of(&SEPARATORS)) {
        (Some(comment), separator) if separator.is_none_or(|it| comment < it) => {
            text.find(';').unwrap_or(text.len())
        }
        _ => 0,
    };
    let Some(die) = find_die(&text[from..]).map(|die| from + die) else { return Ok((after, None)) };
    let last = |mark: &&str| text[from..die].rfind(mark).map(|at| (from + at, mark.len()));
    let (end, gap) = match text[from..die].rfind(';') {
        Some(at) => (from + at, 1),
        None => match SEPARATORS.iter().filter_map(last).max() {
            Some(separator) => separator,
            None if has_label => (0, 0),
            None => (find_roll(after)?.0.rest().len(), 0),
        },
    };
    Ok((after.split_at(end).0, Some(after.split_at(end + gap).1)))
}

/// Reads the words after a roll, and any target among them. Refused if they may be part of the sum.
fn read_tail(roll: &mut Roll, tail: Cursor) -> Result<Vec<String>, BadDice> {
    let comment = COMMENTS.iter().filter_map(|mark| tail.rest().find(mark)).min();
    let (words, comment) = tail.split_at(comment.unwrap_or(tail.rest().len()));
    let mut parts = vec![words];
    for (at, _) in words.rest().char_indices().filter(|&(_, c)| " <>≤≥".contains(c)) {
        let (before, mut after) = words.split_at(at);
        if roll.target.is_none() && target::take(roll, &mut after, Place::InLabel)? {
            parts = vec![before, after];
        }
    }
    if let Some(doubtful) = parts.iter().find(|part| is_doubtful(part.rest())) {
        return Err(doubtful.stuck());
    }
    Ok(parts.into_iter().chain([comment]).filter_map(label).collect())
}

/// Whether what follows a roll looks like notation that was not understood.
fn is_doubtful(tail: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let text = tail.trim_matches([' ', ';', ',', '.', ':', '!', '?']);
    let has_signed_number =
        text.split(OPERATORS).skip(1).any(|rest| rest.trim_start().starts_with(is_digit));
    let first_word = text.split(' ').next().unwrap_or_default();
    let is_rule = first_word.contains(is_digit) || OTHER_RULES.contains(&first_word);
    let is_sum = has_signed_number || has_comparison(text) || is_rule;
    !text.is_empty()
        && (tail.starts_with(char::is_alphanumeric)
            || !has_words(text)
            || is_sum && unbracketed(text) == text)
}

/// Whether it has a letter or an emoji.
fn has_words(text: &str) -> bool {
    text.contains(|c: char| c.is_alphabetic() || c >= '\u{2600}')
}

fn has_comparison(text: &str) -> bool {
    text.contains(['<', '>', '≤', '≥'])
}

fn unbracketed(text: &str) -> &str {
    let inside = |&(open, close): &(char, char)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|it| !it.contains(close))
    };
    BRACKETS.iter().find_map(inside).unwrap_or(text)
}

/// Returns some words without the marks that set them off. `None` if nothing else is there.
fn label(words: Cursor) -> Option<String> {
    let is_mark = |c: char| " :;,|=-–—".contains(c);
    let text = words.as_typed().trim_start_matches(|c| is_mark(c) || "#/!.?".contains(c));
    let text = unbracketed(text.trim_end_matches(is_mark)).trim();
    (!text.is_empty()).then(|| text.to_owned())
}
