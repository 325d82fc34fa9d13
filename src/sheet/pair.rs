//! One number after its own label: `HA 35`, `Fuerza: 20 + 2d10 (13) = 33`, `WS | 30 | +10 | 40`.

use super::{
    Remark,
    figure::{Figures, Value},
    label::{Column, Label, Layer},
    table,
    token::{Kind, Tokens},
};

const MOST_TOKENS: usize = 60;

pub struct Pair {
    pub column: Column,
    /// A colon or an equals sign follows the label.
    pub is_marked: bool,
    /// Where its value, or the working for it, starts.
    pub value: usize,
}

impl Tokens<'_> {
    pub fn pair(&self, at: usize) -> Option<Pair> {
        let (column, past) = self.column(at)?;
        let past = self.past_bracket(past).filter(|&past| self.is_sign(past, ":")).unwrap_or(past);
        let mut value = self.skip(past, ":=.…*_\t>→\"'");
        let is_marked = self.source(past, value).contains([':', '=']);
        if self.ends_line(value) {
            value = self.skip(value, "\n\t");
            self.value(value).filter(|&(_, past)| self.word(past).is_none())?;
        } else if self.is_sign(value, "-") && !is_marked && *self.kind(value - 1) != Kind::Tab {
            let parts = self.is_joined(value) || !self.is_joined(value + 1);
            let next = self.skip(value + 1, ">");
            value = if parts && self.number(next).is_some() { next } else { value };
        }
        let is_working =
            self.word(value).is_some_and(is_dice) || is_marked && self.leads_to_total(value);
        (is_working || self.value(value).is_some()).then_some(Pair { column, is_marked, value })
    }

    /// "rolled 25 + 20 = 45".
    fn leads_to_total(&self, from: usize) -> bool {
        let mut working = (from..from + MOST_TOKENS / 4)
            .take_while(|&at| !self.ends_cell(at) && !self.is_sign(at, ":"));
        working.any(|at| {
            self.is_sign(at, "=") && self.number(at + 1).is_some() && self.column(at - 1).is_none()
        })
    }

    /// Whether the pair's value stands alone, before the end of its cell.
    pub fn is_alone(&self, pair: &Pair) -> bool {
        self.past_value(pair).is_some_and(|past| self.ends_cell(self.skip(past, ".,;*_")))
    }

    /// Whether another pair comes straight after this one.
    pub fn is_chained(&self, pair: &Pair) -> bool {
        self.past_value(pair)
            .is_some_and(|past| self.pair(self.skip(past, ",;./-*_·•\t")).is_some())
    }

    fn past_value(&self, pair: &Pair) -> Option<usize> {
        let (_, past) = self.value(pair.value)?;
        Some(
            self.alternative(past).map(|other| other.1).or(self.past_bracket(past)).unwrap_or(past),
        )
    }

    /// The equals sign before the result of the working between these indices, if it has one.
    fn result_sign(&self, from: usize, to: usize) -> Option<usize> {
        let outside = |to| (from..to).filter(|&at| !self.all[at].bracketed);
        let is_prose = |at| self.word(at).is_some_and(|word| !is_dice(word));
        let sign = outside(to).rfind(|&at| {
            self.is_sign(at, "=>→") && self.number(self.skip(at + 1, "*_")).is_some()
        })?;
        // In "12, rolled 1d10 = 8" the sum belongs to a comment on the value.
        let is_comment = self.number(from).is_some()
            && (outside(sign).any(|at| self.is_sign(at, ",;-") && is_prose(at + 1))
                || outside(sign).any(is_prose) && !outside(sign).any(|at| self.is_sign(at, "+")));
        (!is_comment && !self.starts_with_total(from)).then_some(sign)
    }

    /// "33 = 20 + 13".
    fn starts_with_total(&self, at: usize) -> bool {
        self.number(at).is_some() && self.is_sign(at + 1, "=") && self.is_sign(at + 3, "+")
    }

    /// Where the working that starts at `from` ends.
    fn working_end(&self, from: usize) -> usize {
        let mut at = from;
        while at < from + MOST_TOKENS && !self.ends_line(at) {
            let is_next = match self.label(at) {
                Some((Label::Column(_), _)) => {
                    self.pair(at).is_some() || self.column(at + 1).is_some()
                }
                Some((_, past)) => self.is_sign(past, ":") || self.all[at].opens_cell,
                None => self.word(at).is_some() && self.all[at].opens_cell && at > from,
            };
            if is_next {
                break;
            }
            at = self.past_bracket(at).unwrap_or(at + 1);
        }
        at
    }
}

fn is_dice(word: &str) -> bool {
    word.split_once('d')
        .is_some_and(|(count, sides)| count.parse::<u8>().is_ok() && sides.parse::<u8>().is_ok())
}

/// Reads the value at `at` for a column, and gives the index past it.
///
/// `layers` is what the captions above said: one for all, or one for each of several values.
pub fn read(
    tokens: &Tokens,
    column: Column,
    at: usize,
    layers: &[Layer],
) -> Option<(Figures, usize)> {
    let mut figures = Figures::default();
    let layer = if let [only] = layers { *only } else { Layer::Plain };
    let end = tokens.working_end(at);
    let start = tokens.result_sign(at, end).map_or(at, |sign| tokens.skip(sign + 1, "*_"));
    let (first, mut past) = tokens.value(start)?;
    if tokens.is_sign(past, ",")
        && tokens.is_joined(past)
        && tokens.is_joined(past + 1)
        && tokens.number(past + 1).is_some()
    {
        return None;
    }
    if tokens.starts_with_total(start) {
        figures.add(column, layer, first);
        return Some((figures, end));
    }
    let other = tokens.alternative(past);
    past = other.map_or(past, |other| other.1);
    let first = table::choose(column, first, other.map(|other| other.0), &mut figures.remarks);
    let mut values = vec![(first, tokens.all[start].cell)];
    loop {
        if let Some(after) = tokens.past_bracket(past) {
            match tokens.value(past + 1).map(|(gain, _)| gain).filter(|gain| gain.is_gain()) {
                Some(gain) if tokens.number(after).is_some() => {
                    values.push((gain, tokens.all[past].cell))
                }
                Some(gain) => {
                    figures.remarks.extend(column.name().map(|stat| Remark::FirstOfTwo {
                        stat,
                        taken: first.number(),
                        other: first.number() + gain.number(),
                    }))
                }
                None => {}
            }
            past = after;
        }
        let next = tokens.skip(past, "\t\n*/");
        let Some((value, after)) = tokens.value(next).filter(|_| values.len() < 6) else { break };
        let is_apart = tokens.source(past, next).contains('\n') && !tokens.ends_line(after);
        let is_separator =
            value == Value::Dash && !tokens.ends_cell(after) && tokens.value(after).is_none();
        if is_apart || is_separator {
            break;
        }
        values.push((value, tokens.all[next].cell));
        past = after;
    }
    if tokens.is_sign(past, "+") && tokens.word(past + 1).is_some_and(is_dice) {
        // Dice with no total: the number before them is only the racial base.
        return None;
    }
    let is_sum = !tokens.source(start, past).contains(['\t', '\n', '/'])
        && values[1..].iter().all(|value| value.0.is_gain());
    match values.as_slice() {
        [(value, _)] => {
            figures.add(column, if value.is_gain() { Layer::Advance } else { layer }, *value)
        }
        _ if values.len() == layers.len() => {
            values
                .iter()
                .zip(layers)
                .for_each(|(value, &layer)| figures.add(column, layer, value.0));
        }
        [(Value::Plain(base), _), ..] if is_sum && layers.len() < 2 => {
            let sum = values.iter().map(|value| value.0.number()).sum();
            figures.remarks.extend(column.name().map(|stat| Remark::Several {
                stat,
                values: vec![*base, sum],
                taken: sum,
            }));
            figures.add(column, layer, Value::Plain(sum));
        }
        [(start, first_cell), (current, last_cell)]
            if layers.len() > 2
                && !current.is_gain()
                && last_cell - first_cell.min(last_cell) != 1 =>
        {
            figures.add(column, layers[0], *start);
            figures.add(column, layers[layers.len() - 1], *current);
        }
        _ => {
            let mut layer = Layer::Plain;
            for (index, &(value, _)) in values.iter().enumerate() {
                let is_gain = value.is_gain() || index > 0 && value == Value::Dash;
                figures.add(column, if is_gain { Layer::Advance } else { layer }, value);
                layer = if is_gain { Layer::Current } else { layer };
            }
        }
    }
    Some((figures, past))
}
