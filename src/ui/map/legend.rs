//! The legend under the grid: who each token is, and what the marks in use mean.

use super::{
    MapView,
    canvas::{Canvas, FAINT_TEXT, Font, GOLD, Point, TEXT, TextStyle, WHITE},
    ground::{Area, FLOOR, GridLayout, draw_arrow},
    labels::LabelledToken,
    token::TokenStyle,
};
use crate::{
    rules::{
        Health,
        grid::{Square, Terrain},
    },
    ui::texts::{Text, args, say},
};

const COLUMNS: usize = 3;
/// How many tokens are named. A chat shrinks a tall picture, grid and all.
const MOST_NAMES: usize = 8 * COLUMNS;
const ROW: f32 = 46.0;
const ICON: f32 = 34.0;
/// From an icon's left edge to its text.
const INDENT: f32 = ICON + 12.0;
const NAME: TextStyle = TextStyle { size: 28.0, colour: TEXT };
const NOTE: TextStyle = TextStyle { size: 25.0, colour: FAINT_TEXT };

#[derive(Clone, Copy)]
enum LegendMark {
    Area(Area),
    Trail,
    Token(TokenStyle),
}

pub struct Legend<'a> {
    width: f32,
    named: &'a [LabelledToken<'a>],
    /// Says how many tokens go unnamed.
    more: Option<String>,
    /// The marks that are explained, in order.
    keys: Vec<LegendKey>,
}

struct LegendKey {
    mark: LegendMark,
    text: String,
    /// From the first key's place.
    offset: Point,
}

impl<'a> Legend<'a> {
    pub fn new(map: &MapView, tokens: &'a [LabelledToken<'a>], font: &Font, width: f32) -> Self {
        let (named, unnamed) =
            tokens.split_at(if tokens.len() > MOST_NAMES { MOST_NAMES - 1 } else { tokens.len() });
        let more =
            (!unnamed.is_empty()).then(|| say!(map.language, "map-more", count = unnamed.len()));
        let (mut x, mut y) = (0.0, 0.0);
        let place = |(mark, text): (LegendMark, String)| {
            let length = INDENT + font.width(&text, NOTE.size);
            if x + length > width {
                (x, y) = (0.0, y + ROW);
            }
            let offset = (x, y);
            x += length + 28.0;
            LegendKey { mark, text, offset }
        };
        Self { width, named, more, keys: marks(map, tokens).into_iter().map(place).collect() }
    }

    pub fn height(&self) -> f32 {
        self.names_height() + self.keys.last().map_or(0.0, |key| key.offset.1 + ROW + 14.0)
    }

    fn rows(&self) -> usize {
        self.named.len().div_ceil(COLUMNS)
    }

    fn names_height(&self) -> f32 {
        self.rows() as f32 * ROW
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, (left, top): Point) {
        const GUTTER: f32 = 24.0;
        let column = (self.width + GUTTER) / COLUMNS as f32;
        let place = |index: usize| {
            let (across, down) = (index / self.rows(), index % self.rows());
            (left + across as f32 * column, top + (down as f32 + 0.5) * ROW)
        };
        for (index, each) in self.named.iter().enumerate() {
            let (x, y) = place(index);
            let square = each.token.at.to_string();
            TokenStyle::from(each.token).draw(canvas, &each.label, (x + ICON / 2.0, y), ICON / 2.0);
            let room = column - GUTTER - INDENT - canvas.font.width(&square, NOTE.size) - 10.0;
            let name = canvas.font.clipped(&each.name, NAME.size, room);
            let colour = if each.token.is_up { GOLD } else { NAME.colour };
            canvas.write(&name, (x + INDENT, y), TextStyle { colour, ..NAME });
            canvas.write(
                &square,
                (x + INDENT + canvas.font.width(&name, NAME.size) + 10.0, y + 1.0),
                NOTE,
            );
        }
        if let Some(more) = &self.more {
            canvas.write(more, place(self.named.len()), NOTE);
        }

        let top = top + self.names_height() + 14.0;
        if !self.named.is_empty() && !self.keys.is_empty() {
            canvas.block((left, top - 7.0), (self.width, 2.0), WHITE.faded(0.12));
        }
        for LegendKey { mark, text, offset: (x, y) } in &self.keys {
            let (x, y) = (left + x, top + y + ROW / 2.0);
            mark.draw(canvas, (x + ICON / 2.0, y));
            canvas.write(text, (x + INDENT, y), NOTE);
        }
    }
}

impl LegendMark {
    fn draw(self, canvas: &mut Canvas<'_>, (x, y): Point) {
        let swatch = GridLayout { corner: ((x - ICON / 2.0).round(), y - ICON / 2.0), cell: ICON };
        match self {
            Self::Token(style) => style.draw(canvas, "", (x, y), ICON * 0.42),
            Self::Area(area) => {
                canvas.block(swatch.corner, (ICON, ICON), FLOOR);
                swatch.draw_area(canvas, area, &[Square { column: 0, row: 0 }].into());
            }
            Self::Trail => {
                canvas.block(swatch.corner, (ICON, ICON), FLOOR);
                draw_arrow(canvas, &[(x - 9.0, y + 9.0)], (x + 12.0, y - 12.0), 3.5);
            }
        }
    }
}

/// Lists the marks that this picture uses, each with its text.
fn marks(map: &MapView, tokens: &[LabelledToken<'_>]) -> Vec<(LegendMark, String)> {
    let styles = || tokens.iter().map(|each| TokenStyle::from(each.token));
    let plain = |style: TokenStyle| TokenStyle {
        health: Health::Unhurt,
        is_up: false,
        hidden: false,
        ..style
    };
    let wounds = [Health::Light, Health::Heavy, Health::Down, Health::Dead].map(|health| {
        let style = styles().find(|style| style.health == health)?;
        Some((
            LegendMark::Token(TokenStyle { health, ..plain(style) }),
            Text::of("map-health", health, args!()).get(map.language),
        ))
    });
    let ghost = styles()
        .find(|style| style.hidden)
        .map(|style| TokenStyle { hidden: true, ..plain(style) });
    let others = [
        (ghost.map(LegendMark::Token), "map-hidden"),
        ((!map.reach.is_empty()).then_some(LegendMark::Area(Area::Reach)), "map-reach"),
        ((map.trail.len() > 1).then_some(LegendMark::Trail), "map-trail"),
        ((!map.template.is_empty()).then_some(LegendMark::Area(Area::Template)), "map-template"),
        (map.has(Terrain::Wall).then_some(LegendMark::Area(Area::Wall)), "map-wall"),
        (map.has(Terrain::Obstacle).then_some(LegendMark::Area(Area::Obstacle)), "map-obstacle"),
    ];
    let others = others.map(|(mark, key)| Some((mark?, say!(map.language, key))));
    wounds.into_iter().chain(others).flatten().collect()
}
