//! Finds the rolls on a line. Each is `[label] [repeats] sum [target] [label]`.

use super::{BadDice, Comparison, MOST_THROWS, Roll, Target, cursor::Cursor};

const SEPARATORS: [&str; 5] = [";", ",", "|", " y ", " and "];
/// After one of these, all is label as far as the next semicolon.
const COMMENTS: [&str; 2] = ["#", "//"];
/// `<` and `>` include the number itself, as the game's tests do.
const SIGNS: [(&str, Comparison); 9] = [
    ("<=", Comparison::AtMost),
    ("=<", Comparison::AtMost),
    ("cs<=", Comparison::AtMost),
    ("≤", Comparison::AtMost),
    ("<", Comparison::AtMost),
    ("@", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("≥", Comparison::AtLeast),
    (">", Comparison::AtLeast),
];
/// With no number after it, one of these is part of a label.
const AGAINST: [&str; 8] = ["vs.", "vs", "v", "versus", "contra", "against", "under", "bajo"];
const OPERATORS: [char; 4] = ['+', '-', '*', '/'];
const BRACKETS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('"', '"'), ('“', '”'), ('«', '»')];

pub fn rolls(line: Cursor) -> Result<Vec<Roll>, BadDice> {
    let mut rolls = Vec::new();
    let mut next = Some(line);
    while let Some(part) = next {
        let (before, mut roll, mut after) = find_roll(part)?;
        take_target(&mut roll, &mut after)?;
        let before = label(before);
        let tail;
        (tail, next) = split_off_next(after, before.is_some())?;
        let labels = before.into_iter().chain(read_tail(&mut roll, tail)?);
        roll.label = labels.reduce(|first, second| format!("{first} {second}"));
        rolls.push(roll);
    }
    Ok(rolls)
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
    for (at, _) in text[..=die].char_indices().filter(|&(at, _)| at == 0 || ends_label(text, at)) {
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
    let is_between_words = before.ends_with([' ', ':', '=']) || after.starts_with(['(', '[']);
    let words = before.strip_suffix(" - ").unwrap_or(before).trim_end();
    is_between_words
        && has_words(words)
        && !words.ends_with(OPERATORS)
        && !words.ends_with('(')
        && !after.trim_start().starts_with(OPERATORS)
        && !has_comparison(words)
}

/// Takes `3#`, or if it `may_count` the `3` of `3 1d100`. With neither, a roll is thrown once.
fn repeats(cursor: &mut Cursor, may_count: bool) -> Result<i32, BadDice> {
    let mut after = *cursor;
    let Some(count) = after.number()? else { return Ok(1) };
    let is_apart = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || c == '(');
    if !(after.eat("#") || may_count && after.rest().strip_prefix(' ').is_some_and(is_apart)) {
        return Ok(1);
    }
    *cursor = after;
    let is_allowed = (1..=MOST_THROWS).contains(&count);
    is_allowed.then_some(count).ok_or(BadDice::TooManyThrows { most: MOST_THROWS })
}

/// Gives a roll the target that comes next, if there is one, and says whether there was.
fn take_target(roll: &mut Roll, cursor: &mut Cursor) -> Result<bool, BadDice> {
    let mut after = *cursor;
    let sign = SIGNS.iter().find(|(sign, _)| after.eat(sign)).map(|&(_, comparison)| comparison);
    // In "against a rat", the "a" is not the sheet's Attacks.
    if sign.is_none() && (!AGAINST.iter().any(|word| after.eat_word(word)) || after.eat_word("a")) {
        return Ok(false);
    }
    // In "vs WS 45", the number is the one meant.
    let mut named = after;
    if named.sheet_number().is_some() && { named }.number()?.is_some() {
        after = named;
    }
    let start = after;
    let number = match after.sum() {
        Ok(sum) if sum.dice().is_empty() => sum.throw(&mut |_| 0),
        Ok(_) | Err(BadDice::UnknownWord { .. }) if sign.is_none() => return Ok(false),
        Ok(_) => return Err(BadDice::Target { text: start.up_to(after).quote() }),
        Err(cause) => return Err(cause),
    };
    let comparison = match sign.unwrap_or(Comparison::AtMost) {
        Comparison::AtMost if roll.sum.dice() == [100] => Comparison::Test,
        other => other,
    };
    roll.target = Some(Target { number, comparison });
    roll.notation += cursor.up_to(after).as_typed();
    *cursor = after;
    Ok(true)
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
        if roll.target.is_none() && take_target(roll, &mut after)? {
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
    let is_sum = has_signed_number || has_comparison(text) || text.starts_with(is_digit);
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
