//! Cuts a list into its items, however it wraps and whatever parts them.

use super::{
    armour,
    label::Section,
    lookup::{self, Index},
    token::{Kind, Tokens, has_content, is_letter},
};
use crate::typed;

/// Signs that tick an entry of a checklist.
pub const MARKS: [char; 14] =
    ['*', '♦', '◆', '✓', '✔', '☑', '☒', '✅', '✗', '✘', '×', '■', '●', '√'];
pub const EMPTY_BOXES: [char; 5] = ['☐', '□', '○', '◇', '❌'];
const BULLETS: &str = "-–—•·▪►▶➤→>#~ \t";
const NOTHING: [&str; 12] = [
    "ninguno",
    "ninguna",
    "ningunos",
    "ningunas",
    "nada",
    "no",
    "no tiene",
    "sin armadura",
    "none",
    "nil",
    "n/a",
    "no armour",
];
/// No list is this long, so what follows is not worth reading.
const MOST_ITEMS: usize = 400;

/// How one kind of list is cut.
#[derive(Clone, Copy)]
pub struct Style {
    pub names: &'static Index,
    /// Whether a stretch only adds to the item before it: `+10`, `1d10+3`.
    pub is_detail: fn(&str) -> bool,
}

pub fn items(text: &str, style: Style) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for line in unwrap(text, style.names) {
        let stretches = stretches(&line, ",;\t•·");
        let (mut lead, mut is_described) = (String::new(), false);
        for (index, &stretch) in stretches.iter().enumerate() {
            let is_detail = !has_content(stretch) || (style.is_detail)(stretch);
            if is_detail && index == 0 && stretches.len() > 1 && tick(stretch).is_some() {
                lead = format!("{stretch} ");
                continue;
            }
            let describes =
                is_described && !starts_with_name(style.names, stretch) && !stretch.contains(':');
            match items.last_mut() {
                Some(last) if describes => last.extend([", ", stretch]),
                Some(last) if is_detail => last.extend([" ", stretch]),
                _ => {
                    is_described = described(stretch).is_some();
                    items.extend(run_on(&(std::mem::take(&mut lead) + stretch), style));
                }
            }
            if items.len() > MOST_ITEMS {
                return items;
            }
        }
    }
    items.retain(|item| has_content(item) && !NOTHING.contains(&typed::fold(plain(item)).as_str()));
    items
}

/// An item without its bullet, number or full stop.
pub fn plain(item: &str) -> &str {
    let item = item.trim_start_matches(|c| BULLETS.contains(c) || MARKS.contains(&c) || c == '_');
    let unnumbered = item.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = [". ", ") ", ".- "].iter().find_map(|sign| unnumbered.strip_prefix(sign));
    numbered.unwrap_or(item).trim_end_matches(|c| BULLETS.contains(c) || ".*_".contains(c))
}

/// What a cell of a checklist says, if it is one.
pub fn tick(cell: &str) -> Option<bool> {
    match typed::fold(cell).as_str() {
        "x" | "si" | "yes" | "true" | "verdadero" => Some(true),
        "no" | "false" | "falso" => Some(false),
        "" => None,
        _ if cell.chars().all(|c| MARKS.contains(&c)) => Some(true),
        _ => cell.chars().all(|c| EMPTY_BOXES.contains(&c)).then_some(false),
    }
}

/// The name and the rest of "Errante: +10 en el campo".
pub fn described(item: &str) -> Option<(&str, &str)> {
    let item = plain(item);
    let tokens = Tokens::new(item);
    let parts = |&at: &usize| {
        !tokens.all[at].bracketed
            && (tokens.is_sign(at, ":")
                || tokens.is_sign(at, "-") && !tokens.is_joined(at) && !tokens.is_joined(at + 1))
    };
    let sign = &tokens.all[(1..tokens.len()).find(parts)?];
    Some((item[..sign.start].trim(), item[sign.end..].trim()))
}

/// What stands outside an item's brackets, and what stands in each.
pub fn brackets(item: &str) -> (String, Vec<&str>) {
    let (mut outside, mut inside) = (String::new(), Vec::new());
    let (mut depth, mut start) = (0, 0);
    for (at, c) in item.char_indices() {
        match c {
            '(' | '[' => {
                start = if depth == 0 { at + 1 } else { start };
                depth += 1;
            }
            ')' | ']' if depth > 0 => {
                depth -= 1;
                if depth == 0 {
                    inside.push(item[start..at].trim());
                    outside.push(' ');
                }
            }
            _ if depth == 0 => outside.push(c),
            _ => {}
        }
    }
    inside.extend((depth > 0).then(|| item[start..].trim()));
    (outside.trim().to_owned(), inside)
}

/// The parts between any of these signs, outside brackets and numbers such as `1,500`.
pub fn stretches<'a>(text: &'a str, signs: &str) -> Vec<&'a str> {
    let tokens = Tokens::new(text);
    let cuts = (0..tokens.len()).filter(|&at| {
        let in_number = tokens.is_joined(at)
            && tokens.number(at - 1).is_some()
            && tokens.is_joined(at + 1)
            && tokens.number(at + 1).is_some();
        let is_sign = tokens.is_sign(at, signs) && !in_number || *tokens.kind(at) == Kind::Tab;
        is_sign && !tokens.all[at].bracketed
    });
    let mut from = 0;
    let parts = cuts
        .chain([tokens.len()])
        .map(|cut| tokens.source(std::mem::replace(&mut from, cut + 1), cut));
    parts.filter(|part| !part.is_empty()).collect()
}

/// The choices in a bracket: "Historia, Magia y Teología".
pub fn choices(text: &str) -> Vec<&str> {
    let parts = stretches(text, ",;").into_iter();
    parts
        .flat_map(|part| part.split(" y "))
        .flat_map(|part| part.split(" and "))
        .map(str::trim)
        .collect()
}

fn index_of(section: Section) -> &'static Index {
    match section {
        Section::Skills | Section::BasicSkills => &lookup::SKILLS,
        Section::Talents => &lookup::TALENTS,
        Section::Weapons => &lookup::WEAPONS,
        Section::Armour => &lookup::ARMOUR,
        _ => &lookup::NOTHING,
    }
}

pub fn starts_with_item(section: Section, tokens: &Tokens, at: usize) -> bool {
    let at = tokens.skip(at, "-•·*☑☐");
    index_of(section).leading(tokens, at).is_some()
        || section == Section::Armour && tokens.word(at).is_some_and(armour::is_location)
        || section == Section::Money && tokens.number(at).is_some()
}

pub fn has_item(section: Section, line: &str) -> bool {
    stretches(line, ",;")
        .into_iter()
        .take(MOST_ITEMS)
        .any(|stretch| starts_with_item(section, &Tokens::new(plain(stretch)), 0))
}

/// Whether a line is a skill, a talent, a weapon or a piece of armour, and no more.
pub fn is_known(line: &str) -> bool {
    let (name, _) = brackets(plain(line));
    [&lookup::SKILLS, &lookup::TALENTS, &lookup::WEAPONS, &lookup::ARMOUR]
        .iter()
        .any(|index| index.find(&name).is_some())
}

fn starts_with_name(names: &Index, text: &str) -> bool {
    names.leading(&Tokens::new(plain(text)), 0).is_some()
}

/// The lines, with those joined that broke in the middle of an item.
fn unwrap(text: &str, names: &Index) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let (mut previous, mut is_open) = ("", false);
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()).take(4 * MOST_ITEMS) {
        let closes =
            line.find(')').is_some_and(|close| line.find('(').is_none_or(|open| close < open));
        let is_hyphenated =
            previous.strip_suffix('-').is_some_and(|word| word.ends_with(is_letter))
                && line.starts_with(char::is_lowercase);
        match lines.last_mut() {
            Some(last) if is_hyphenated => {
                last.pop();
                last.push_str(line);
            }
            Some(last) if is_open && closes || wraps(previous, line, names) => {
                last.extend([" ", line])
            }
            _ => lines.push(line.to_owned()),
        }
        is_open = line.rfind('(') > line.rfind(')');
        previous = line;
    }
    lines
}

fn wraps(previous: &str, line: &str, names: &Index) -> bool {
    let tail = plain(previous.rsplit([',', ';', '\t']).next().unwrap_or_default());
    let after_and = [" y ", " and "].iter().find_map(|word| tail.rsplit_once(word));
    let tail = after_and
        .filter(|(before, _)| starts_with_name(names, before) && names.find(tail).is_none())
        .map_or(tail, |(_, after)| after);
    let head = line.split([',', ';', '\t', '(', '+']).next().unwrap_or_default().trim();
    if tail.is_empty() || previous.ends_with('.') || !line.starts_with(|c| is_letter(c) || c == '(')
    {
        return false;
    }
    let is_running = previous.contains([',', ';'])
        && !previous.starts_with(|c| BULLETS.contains(c))
        && !tail.ends_with(')')
        && !previous.contains(':');
    let is_cut_short = names.find(tail).is_none()
        && !starts_with_name(names, tail)
        && (line.starts_with(char::is_lowercase)
            || line.contains([',', ';']) && previous.len() > 40);
    line.starts_with('(')
        || names.find(&format!("{tail} {head}")).is_some()
            && (is_running || names.find(head).is_none() || names.find(tail).is_none())
        || is_running && is_cut_short && !starts_with_name(names, head)
}

/// Parts known names that only a space, a full stop or an "and" keeps apart.
fn run_on(stretch: &str, style: Style) -> Vec<String> {
    let tokens = Tokens::new(stretch);
    let is_mark = |at: usize| tick(tokens.source(at, at + 1)).is_some() || tokens.is_sign(at, "-");
    let marks_lead = is_mark(0);
    let is_dash =
        |at: usize| tokens.is_sign(at, "-") && !tokens.is_joined(at) && !tokens.all[at].bracketed;
    // One dash may lead to a description; several part a list.
    let dashes_part =
        (0..tokens.len()).filter(|&at| is_dash(at) && tokens.is_capitalised(at + 1)).count() > 1;
    let mut items = Vec::new();
    let (mut from, mut at) = (0, 0);
    // Whether the item so far has a name, and whether it is a known one with nothing but details after it.
    let (mut is_named, mut is_whole) = (false, false);
    while at < tokens.len() && items.len() <= MOST_ITEMS {
        let Some(word) = tokens.word(at) else {
            if tokens.is_sign(at, ":") && !is_whole && !dashes_part {
                break;
            }
            is_whole &= !tokens.is_sign(at, ":");
            at = tokens.past_bracket(at).unwrap_or(at + 1);
            continue;
        };
        let name = style.names.leading(&tokens, at);
        let is_and = matches!(word, "y" | "e" | "and") && is_named;
        let next = at
            + 1
            + usize::from(
                tokens.number(at + 1).is_some()
                    || matches!(tokens.word(at + 1), Some("un" | "una" | "a")),
            );
        let after_sign = at > 0
            && (tokens.is_sign(at - 1, ".)&+")
                || is_mark(at - 1) && marks_lead && !tokens.is_joined(at - 1));
        if is_and && (is_whole || style.names.leading(&tokens, next).is_some()) {
            items.push(tokens.source(from, at));
            (from, is_named, is_whole) = (at + 1, false, false);
        } else if name.is_none() && (style.is_detail)(tokens.source(at, at + 1)) {
        } else {
            let is_bulleted = at > 0
                && (marks_lead && after_sign && is_mark(at - 1) || dashes_part && is_dash(at - 1));
            if is_named
                && (name.is_some() && (is_whole || after_sign)
                    || is_bulleted && tokens.is_capitalised(at))
            {
                let start = at
                    - usize::from(
                        marks_lead && is_mark(at - 1)
                            || tokens.number(at - 1).is_some()
                                && !tokens.is_joined(at - 1)
                                && (2..5).contains(&tokens.number(at - 1).unwrap_or(0)),
                    );
                items.push(tokens.source(from, start).trim_end_matches(['&', '/', '+', ' ']));
                (from, is_named) = (start, false);
            }
            (is_whole, is_named) = (name.is_some() && !is_named, true);
        }
        at = name.map_or(at + 1, |(_, end)| end);
    }
    items.push(tokens.source(from, tokens.len()));
    items
        .into_iter()
        .map(|item| {
            item.strip_prefix("y ").or(item.strip_prefix("and ")).unwrap_or(item).to_owned()
        })
        .collect()
}
