//! The map in words: alt text, and a grid of letters for the terminal.

use std::collections::HashMap;

use super::{
    MapView,
    labels::{LabelledToken, one_line},
};
use crate::{
    rules::{
        Health,
        grid::{Square, Terrain},
    },
    ui::texts::{Text, args, say},
};

/// Discord's limit, which it may count in UTF-16 units.
const MOST_ALT_TEXT: usize = 1024;

impl MapView {
    /// Describes who stands where, starting with whoever is up. Tokens that do not fit in Discord's
    /// limit are only counted.
    pub fn alt_text(&self) -> String {
        let mut tokens = self.labelled();
        tokens.sort_by_key(|each| !each.token.is_up);
        let mut text = format!("{}.", self.heading());
        if let [from, .., to] = self.trail[..] {
            text += &format!(" {}.", say!(self.language, "map-moved", from = from, to = to));
        }
        if !self.template.is_empty() {
            text +=
                &format!(" {}.", say!(self.language, "map-covered", count = self.template.len()));
        }
        let more = |count: usize| format!(" {}.", say!(self.language, "map-more", count = count));
        let room = MOST_ALT_TEXT - more(tokens.len()).len();
        for (index, each) in tokens.iter().enumerate() {
            let sentence = format!(" {}.", self.described(each));
            if text.encode_utf16().chain(sentence.encode_utf16()).count() > room {
                return text + &more(tokens.len() - index);
            }
            text += &sentence;
        }
        text
    }

    /// Draws the map as lines for a fixed-width font: the grid with its coordinates, then a legend.
    pub fn text(&self) -> Vec<String> {
        let tokens = self.labelled();
        let overlays = [
            ('+', "map-reach", &self.reach),
            ('~', "map-trail", &self.trail),
            ('*', "map-template", &self.template),
        ];
        let mut marks = HashMap::new();
        for (symbol, _, squares) in overlays {
            let open = squares.iter().filter(|&&square| self.grid.at(square) == Terrain::Open);
            marks.extend(open.map(|&square| (square, symbol.to_string())));
        }
        let mut stacked: Vec<_> = tokens.iter().collect();
        stacked.sort_by_key(|each| each.layer());
        marks.extend(stacked.iter().map(|each| (each.token.at, each.label.clone())));

        let width = tokens.iter().map(|each| each.label.chars().count()).fold(2, usize::max);
        let line = |edge: String, row: i32, mark: &dyn Fn(Square) -> String| {
            let marks = (0..self.grid.width()).map(|column| mark(Square { column, row }));
            marks.fold(format!("{edge:>2}"), |line, mark| format!("{line} {mark:>width$}"))
        };
        let mark = |square| {
            marks.get(&square).cloned().unwrap_or_else(|| self.grid.at(square).symbol().to_string())
        };
        let mut lines = vec![self.heading(), line(String::new(), 0, &Square::letters)];
        lines.extend((0..self.grid.height()).map(|row| line((row + 1).to_string(), row, &mark)));

        let terrain = [(Terrain::Wall, "map-wall"), (Terrain::Obstacle, "map-obstacle")]
            .map(|(terrain, key)| (terrain.symbol(), key, self.has(terrain)));
        let keys: Vec<_> = (terrain.into_iter())
            .chain(overlays.map(|(symbol, key, squares)| (symbol, key, !squares.is_empty())))
            .filter(|&(_, _, is_shown)| is_shown)
            .map(|(symbol, key, _)| format!("{symbol} {}", say!(self.language, key)))
            .collect();
        if !keys.is_empty() {
            lines.push(keys.join("   "));
        }
        lines.extend(
            tokens.iter().map(|each| format!("{:>width$} {}", each.label, self.described(each))),
        );
        lines
    }

    pub(super) fn has(&self, terrain: Terrain) -> bool {
        self.grid.squares().any(|square| self.grid.at(square) == terrain)
    }

    pub(super) fn shown_title(&self) -> String {
        let title = clipped(&one_line(&self.title));
        if title.is_empty() { say!(self.language, "map-untitled") } else { title }
    }

    pub(super) fn size(&self) -> String {
        format!("{} × {} m", self.grid.width(), self.grid.height())
    }

    fn heading(&self) -> String {
        format!("{} ({})", self.shown_title(), self.size())
    }

    fn described(&self, LabelledToken { token, name, .. }: &LabelledToken<'_>) -> String {
        let language = self.language;
        let agreeing = |text: Text| text.agreeing(token.gender).get(language);
        let notes = [
            Some(say!(language, "map-side", side = token.side, number = u16::from(token.side) + 1)),
            (token.health != Health::Unhurt)
                .then(|| agreeing(Text::of("map-health", token.health, args!()))),
            token.hidden.then(|| agreeing(Text::new("map-hidden", args!()))),
            token.is_up.then(|| say!(language, "map-is-up")),
        ];
        let notes: Vec<_> = notes.into_iter().flatten().collect();
        say!(language, "map-token", name = clipped(name), square = token.at, notes = notes)
    }
}

fn clipped(text: &str) -> String {
    text.char_indices()
        .nth(80)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
