//! Where one character ends and the next begins, in a text with several.

use super::{
    label::{Column, Layer, Section},
    list,
    scan::Piece,
    title,
};

/// Parts the pieces wherever a profile starts over under a name of its own.
pub fn part(mut pieces: Vec<Piece>) -> Vec<Vec<Piece>> {
    let mut starts = Vec::new();
    let mut seen: Vec<Layer> = Vec::new();
    let mut past_figures = 0;
    for (index, piece) in pieces.iter().enumerate() {
        let Piece::Figures(figures) = piece else { continue };
        let layers = crate::typed::distinct(figures.layers_of(Column::FIRST));
        if !layers.is_empty() && !seen.is_empty() {
            let between = &pieces[past_figures..index];
            let repeats = layers.iter().any(|layer| seen.contains(layer));
            let untitled = || {
                (figures.owner.is_some() || between.iter().any(is_list)).then_some(between.len())
            };
            if let Some(start) =
                named(between).or_else(|| repeats.then(|| titled(between).or_else(untitled))?)
            {
                starts.push(past_figures + start);
                seen.clear();
            }
        }
        seen = crate::typed::distinct(seen.into_iter().chain(layers));
        if figures.all.iter().any(|figure| figure.column.is_main()) {
            past_figures = index + 1;
        }
    }
    let mut characters: Vec<_> =
        starts.into_iter().rev().map(|start| pieces.split_off(start)).collect();
    characters.push(pieces);
    characters.reverse();
    characters
}

fn is_list(piece: &Piece) -> bool {
    matches!(piece, Piece::Heading(section, _) if !section.is_one_line() && *section != Section::Story)
}

fn named(pieces: &[Piece]) -> Option<usize> {
    pieces.iter().rposition(|piece| matches!(piece, Piece::Heading(Section::Name, _)))
}

/// The line that names the next character: the last one to open a paragraph, or else the last.
fn titled(pieces: &[Piece]) -> Option<usize> {
    let from = pieces
        .iter()
        .rposition(|piece| is_list(piece) || matches!(piece, Piece::Figures(_)))
        .map_or(0, |last| last + 1);
    let titles = || {
        pieces.iter().enumerate().skip(from).filter_map(|(index, piece)| match piece {
            Piece::Text(line)
                if line.opens_line
                    && title::read(&line.text).is_some()
                    && !list::is_known(&line.text) =>
            {
                Some((index, line.after_gap))
            }
            _ => None,
        })
    };
    titles()
        .rfind(|&(_, after_gap)| after_gap)
        .or_else(|| titles().next_back())
        .map(|(index, _)| index)
}
