//! Several NPCs' misses, or moves, on one line.

use crate::{
    language::Language,
    rules::{Action, grid::Square},
    text_input::{distinct, numbered},
    ui::{texts::say, working::roll_over_target},
};

pub struct Run {
    /// How they move. With none, they miss.
    movement: Option<Action>,
    names: Vec<String>,
    /// Each one's die and target number.
    rolls: Vec<(i32, Option<i32>)>,
    squares: Vec<Square>,
}

impl Run {
    pub fn missing(name: &str, roll: i32, target: Option<i32>) -> Self {
        Self {
            movement: None,
            names: vec![name.to_owned()],
            rolls: vec![(roll, target)],
            squares: Vec::new(),
        }
    }

    pub fn moving(name: &str, action: Action, to: Square) -> Self {
        Self {
            movement: Some(action),
            names: vec![name.to_owned()],
            rolls: Vec::new(),
            squares: vec![to],
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.movement == other.movement
    }

    pub fn extend(&mut self, other: Self) {
        self.names.extend(other.names);
        self.rolls.extend(other.rolls);
        self.squares.extend(other.squares);
    }

    /// Writes `Goblin 1, 3 and 5 miss · 88, 68, 71/26`.
    pub fn written(&self, language: Language) -> String {
        let names = distinct(self.names.iter().map(String::as_str));
        let (who, count) = (name_list(&names, language), names.len());
        if let Some(action) = self.movement {
            return say!(
                language,
                "brief-move-together",
                who,
                count,
                manner = <&str>::from(action),
                to = self.squares
            );
        }
        let shares_target = self.rolls.windows(2).all(|pair| pair[0].1 == pair[1].1);
        let rolls = self.rolls.iter().enumerate().map(|(index, &(roll, target))| {
            roll_over_target(
                roll,
                target.filter(|_| !shares_target || index + 1 == self.rolls.len()),
            )
        });
        say!(language, "brief-miss-together", who, count, rolls = Vec::from_iter(rolls))
    }
}

/// Joins names, and gives only the number of a copy that follows another of its kind.
fn name_list(names: &[&str], language: Language) -> String {
    let mut last_stem = None;
    let mut short = Vec::new();
    for name in names {
        let stem = numbered(name).map(|(stem, _)| stem);
        let number = stem.filter(|_| stem == last_stem).and_then(|stem| name.strip_prefix(stem));
        short.push(number.map_or(*name, str::trim_start));
        last_stem = stem;
    }
    match short.split_last() {
        Some((last, first @ [_, ..])) => say!(language, "list-and", first = first.to_vec(), last),
        _ => short.concat(),
    }
}
