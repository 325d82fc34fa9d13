//! Cuts a text into headings, numbers and the words between them.
//!
//! Line breaks help, but none is needed: Discord turns those of an option into spaces.

use super::{
    Remark, armour,
    figure::Figures,
    label::{Column, Foreign, Label, Layer, Section},
    list, pair,
    remark::excerpt,
    table,
    token::{Kind, Tokens, has_content},
};
use crate::{rules::Characteristic, typed};

/// After one of these, a label is the end of a longer name: "Especialista en armas: Esgrima".
const LINKS: [&str; 13] =
    ["de", "en", "sin", "con", "y", "mi", "la", "of", "with", "and", "my", "natural", "hand"];

#[derive(Debug)]
pub enum Piece {
    /// With the label as written.
    Heading(Section, String),
    Caption,
    Figures(Figures),
    Text(Text),
}

/// A line, or what is left of one.
#[derive(Debug)]
pub struct Text {
    pub text: String,
    pub opens_line: bool,
    pub after_gap: bool,
}

impl Piece {
    pub fn inline(text: &str) -> Self {
        Self::Text(Text { text: text.to_owned(), opens_line: false, after_gap: false })
    }
}

pub fn pieces(text: &str) -> Vec<Piece> {
    let mut scanner = Scanner {
        tokens: Tokens::new(text),
        pieces: Vec::new(),
        section: None,
        layers: Vec::new(),
        past_figures: 0,
    };
    let (mut at, mut loose, mut breaks) = (0, 0, 0);
    while at <= scanner.tokens.len() {
        let found = scanner.recognise(at, loose);
        if found.is_some() || scanner.tokens.ends_line(at) {
            let is_blank = !scanner.keep(loose, at, breaks > 1) && found.is_none();
            breaks = usize::from(found.is_none()) + if is_blank { breaks } else { 0 };
            at = found.map_or(at + 1, |(piece, past)| scanner.accept(piece, at, past));
            loose = at;
        } else {
            at = scanner
                .tokens
                .past_bracket(at)
                .filter(|_| !scanner.tokens.all[at].opens_cell)
                .unwrap_or(at + 1);
        }
    }
    scanner.pieces
}

struct Scanner<'a> {
    tokens: Tokens<'a>,
    pieces: Vec<Piece>,
    /// The list or prose in hand, where a stray number or label means less.
    section: Option<Section>,
    /// What the last captions said of the numbers to come.
    layers: Vec<Layer>,
    past_figures: usize,
}

impl Scanner<'_> {
    fn keep(&mut self, from: usize, to: usize, after_gap: bool) -> bool {
        let text = self.tokens.source(from, to).trim();
        let is_kept = has_content(text) || self.section.is_some() && text.contains(list::MARKS);
        if is_kept {
            let opens_line = from == 0 || self.tokens.ends_line(from - 1);
            self.pieces.push(Piece::Text(Text { text: text.to_owned(), opens_line, after_gap }));
            if opens_line && self.layers.len() == 1 {
                self.layers.clear();
            }
        }
        is_kept
    }

    fn accept(&mut self, piece: Piece, at: usize, past: usize) -> usize {
        match &piece {
            Piece::Heading(section, _) => {
                self.section = Some(*section).filter(|section| !section.is_one_line());
                self.layers.clear();
            }
            Piece::Figures(figures) => {
                (self.section, self.past_figures) = (None, past);
                if self.layers == [Layer::Advance]
                    && figures.layers_of(Column::FIRST).next().is_some()
                {
                    self.layers.clear();
                }
            }
            Piece::Caption => {
                self.section = None;
                let (layers, _) = self.captions(at);
                if !layers.is_empty() {
                    self.layers = layers;
                }
            }
            Piece::Text(_) => {}
        }
        self.pieces.push(piece);
        past
    }

    /// `loose` is where the text that is not yet part of any piece starts.
    fn recognise(&self, at: usize, loose: usize) -> Option<(Piece, usize)> {
        let tokens = &self.tokens;
        let layer = if let [only] = self.layers[..] { Some(only) } else { None };
        let figures = |(figures, past)| (Piece::Figures(figures), past);
        match tokens.label(at) {
            Some((Label::Column(column), past)) => {
                // The last word of "Karl V" is not the first of the header after it.
                let ends_name = !tokens.all[at].opens_cell
                    && tokens.column(past).is_some_and(|next| next.0 == Column::FIRST)
                    && tokens.word(at) != Some("m");
                let table = || {
                    table::headed(tokens, at, layer)
                        .filter(|(table, _)| self.section.is_none() || table.all.len() > 3)
                };
                (!ends_name).then(|| table().or_else(|| self.pair(at, column)))?.map(figures)
            }
            Some((Label::Section(section), past)) => self.heading(at, section, past, loose),
            Some((Label::Layer(_) | Label::Caption, _)) => {
                let (_, past) = self.captions(at);
                let next = tokens.skip(past, ":.-*_=#)]\t");
                let opens_cell = tokens.all[at].opens_cell;
                let stands_alone = opens_cell
                    && tokens.ends_line(next)
                    && (self.section.is_none() || tokens.opens_line(at));
                let leads =
                    tokens.column(next).is_some() && (opens_cell || tokens.is_capitalised(at));
                let is_ignorable = self.section.is_none()
                    && (tokens.label(next).is_some()
                        || tokens.value(next).is_some() && tokens.value(next + 1).is_some());
                (stands_alone || leads || is_ignorable && tokens.is_capitalised(at))
                    .then_some((Piece::Caption, past))
            }
            None => {
                let follows_value = (loose..at)
                    .rev()
                    .take(3)
                    .find(|&before| {
                        *tokens.kind(before) != Kind::Tab && !tokens.is_sign(before, ",;/")
                    })
                    .is_some_and(|before| tokens.number(before).is_some());
                let may_start = tokens.value(at).is_some()
                    && !follows_value
                    && (self.section.is_none()
                        || tokens.opens_line(at) && self.section != Some(Section::Armour));
                may_start.then(|| table::headless(tokens, at, layer))?.map(figures)
            }
        }
    }

    /// A run of captions on one line: the layers among them, and the index past it.
    fn captions(&self, mut at: usize) -> (Vec<Layer>, usize) {
        let (mut layers, mut end) = (Vec::new(), at);
        for _ in 0..8 {
            let Some((label @ (Label::Layer(_) | Label::Caption), past)) = self.tokens.label(at)
            else {
                break;
            };
            if let Label::Layer(layer) = label {
                layers.push(layer);
            }
            (at, end) = (self.tokens.skip(past, "\t/,"), past);
        }
        (typed::distinct(layers), end)
    }

    fn pair(&self, at: usize, column: Column) -> Option<(Figures, usize)> {
        let tokens = &self.tokens;
        let pair = tokens.pair(at)?;
        let opens_cell = tokens.all[at].opens_cell;
        let is_chained = tokens.is_chained(&pair);
        let follows_pair =
            self.past_figures > 0 && tokens.skip(self.past_figures, ",;./-*_·•\t\n") == at;
        let stands_out =
            opens_cell || follows_pair || tokens.is_capitalised(at) && !self.is_linked(at);
        let is_letter = tokens.word(at).is_some_and(|word| word.len() == 1);
        let is_clear = match (self.section, column) {
            (None, _) => {
                stands_out && (pair.is_marked || is_chained)
                    || (opens_cell || follows_pair)
                        && (!is_letter
                            || follows_pair
                            || tokens.is_alone(&pair)
                            || tokens.value(pair.value + 1).is_some()
                            || tokens.ends_cell(pair.value - 1))
                    || is_chained && column == Column::FIRST
            }
            // Skills, talents and damage codes share these names.
            (_, Column::Foreign(_)) => false,
            (_, Column::Derived) => {
                pair.is_marked && tokens.is_alone(&pair) && tokens.number(pair.value).is_some()
            }
            (Some(Section::Weapons), Column::Bonus(Characteristic::S)) => false,
            (Some(Section::Armour), _) if is_letter && armour::has_initials_near(tokens, at) => {
                false
            }
            (Some(section), _) => {
                let is_line = tokens.opens_line(at)
                    && (tokens.is_alone(&pair) && section != Section::Skills || pair.is_marked);
                let is_inline = pair.is_marked
                    && !is_letter
                    && !column.is_main()
                    && stands_out
                    && section != Section::Spells;
                tokens.number(pair.value).is_some()
                    && (stands_out && is_chained
                        || is_line
                        || is_inline
                        || column == Column::FIRST && opens_cell && tokens.opens_line(at))
            }
        };
        let (mut figures, past) =
            is_clear.then(|| pair::read(tokens, pair.column, pair.value, &self.layers))??;
        if column == Column::Derived {
            figures.remarks.push(Remark::WorkedOut { text: excerpt(tokens.source(at, past)) });
        } else if column.name().is_none() && column != Column::Foreign(Foreign::Dexterity) {
            figures.remarks.push(Remark::not_understood(tokens.source(at, past)));
        }
        Some((figures, past))
    }

    fn is_linked(&self, at: usize) -> bool {
        at > 0 && self.tokens.word(at - 1).is_some_and(|word| LINKS.contains(&word))
    }

    fn heading(
        &self,
        at: usize,
        section: Section,
        past: usize,
        loose: usize,
    ) -> Option<(Piece, usize)> {
        let tokens = &self.tokens;
        let next = tokens.skip(past, "*_.)]");
        let is_marked = tokens.is_sign(next, ":=");
        if !is_marked
            && at > 0
            && tokens.is_sign(at - 1, "#")
            && !section.is_one_line()
            && !tokens.all[at].opens_cell
        {
            return Some((Piece::Heading(section, tokens.source(at, past).to_owned()), past));
        }
        let opens_cell = tokens.all[at].opens_cell;
        let body = if is_marked { next + 1 } else { tokens.skip(next, "-=#>→") };
        // Emphasis closes hard against the colon; a star further on is a bullet or a mark.
        let body = body + usize::from(tokens.is_sign(body, "*_") && tokens.is_joined(body));
        let in_prose = matches!(self.section, Some(Section::Notes | Section::Story));
        let is_heading = if is_marked {
            opens_cell || !self.is_linked(at) && (tokens.is_capitalised(at) || !in_prose)
        } else if opens_cell && (tokens.ends_cell(body) || body > next && !tokens.is_joined(next)) {
            // An item may share a name with a detail: "Armadura", "Historia".
            self.section.is_none()
                || !has_content(tokens.source(loose, at))
                || !section.is_one_line()
        } else if section.is_one_line() {
            let is_identity = matches!(section, Section::Name | Section::Race | Section::Career);
            is_identity
                && self.section.is_none()
                && tokens.opens_line(at)
                && tokens.is_capitalised(body)
        } else {
            let is_item = section == Section::Armour
                && matches!(
                    self.section,
                    Some(Section::Belongings | Section::Armour | Section::Weapons)
                )
                && !tokens.is_capitalised(body);
            let is_singular =
                matches!(tokens.word(at), Some("arma" | "weapon" | "skill" | "habilidad"));
            let after_figures = self.section.is_none()
                && self.past_figures > 0
                && !has_content(tokens.source(loose.max(at.saturating_sub(8)), at));
            (opens_cell || tokens.is_capitalised(at) && !self.is_linked(at))
                && !(in_prose && !opens_cell || is_item || is_singular)
                && (list::starts_with_item(section, tokens, body)
                    || (after_figures || tokens.opens_line(at))
                        && tokens.is_capitalised(body)
                        && !in_prose
                        && !list::starts_with_item(self.section.unwrap_or(section), tokens, at))
        };
        is_heading.then(|| (Piece::Heading(section, tokens.source(at, past).to_owned()), body))
    }
}
