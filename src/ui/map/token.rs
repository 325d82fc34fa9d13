//! Tokens: a shape and a colour for each side, a label, and marks for wounds and the turn.

use std::f32::consts::TAU;

use tiny_skia::PathBuilder;

use super::{
    TokenView,
    canvas::{Canvas, Colour, GOLD, INK, Point, TextStyle, WHITE, circle, line, polygon},
    ground::GridLayout,
    labels::LabelledToken,
};
use crate::rules::{Health, grid::Grid};

/// Where squares are too small to read, a larger copy of each token is tied to it as a tag.
const TAG_RADIUS: f32 = 17.0;

const SQUARE: [Point; 4] = [(-0.94, -0.94), (0.94, -0.94), (0.94, 0.94), (-0.94, 0.94)];
const HEXAGON: [Point; 6] =
    [(-1.1, 0.0), (-0.56, -0.96), (0.56, -0.96), (1.1, 0.0), (0.56, 0.96), (-0.56, 0.96)];
const SHIELD: [Point; 5] = [(-0.96, -0.92), (0.96, -0.92), (0.96, 0.3), (0.0, 1.14), (-0.96, 0.3)];

/// All that shows of a token, but for its label and its place.
#[derive(Clone, Copy)]
pub struct TokenStyle {
    pub side: u8,
    pub health: Health,
    pub is_up: bool,
    pub hidden: bool,
}

impl From<&TokenView> for TokenStyle {
    fn from(&TokenView { side, health, is_up, hidden, .. }: &TokenView) -> Self {
        Self { side, health, is_up, hidden }
    }
}

impl TokenStyle {
    fn colour(self) -> Colour {
        Colour::hex([0x1d62c9, 0xb9252b, 0x23793a, 0x7d3cb5][usize::from(self.side % 4)])
    }

    fn shape(self, centre: Point, radius: f32) -> PathBuilder {
        match self.side % 4 {
            0 => circle(centre, radius * 1.03),
            1 => polygon(centre, radius, &SQUARE),
            2 => polygon(centre, radius, &HEXAGON),
            _ => polygon(centre, radius, &SHIELD),
        }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, label: &str, centre: Point, radius: f32) {
        let shape = self.shape(centre, radius);
        let rim = (radius * 0.09).max(1.6);
        if self.is_up {
            let halo = (radius * 0.55).min(12.0);
            canvas.stroke(&shape, halo + rim + 4.0, INK);
            canvas.stroke(&shape, halo + rim, GOLD);
        } else if !self.hidden {
            canvas.stroke(
                &self.shape((centre.0, centre.1 + rim), radius),
                rim * 2.0,
                INK.faded(0.35),
            );
        }

        let (body, edge, letters) = match self.health {
            _ if self.hidden => (WHITE.faded(0.75), self.colour(), self.colour()),
            Health::Dead => (Colour::hex(0xc9c6c0), Colour::hex(0x6b6863), INK),
            Health::Down => (Colour::hex(0xe4e1db), self.colour(), INK),
            _ => (self.colour(), WHITE, WHITE),
        };
        canvas.fill(&shape, body);
        if self.hidden {
            canvas.dash(&shape, rim * 1.5, edge);
        } else {
            canvas.stroke(&shape, rim * if self.health == Health::Down { 1.8 } else { 1.0 }, edge);
        }

        let has_bar = matches!(self.health, Health::Light | Health::Heavy);
        self.draw_wounds(canvas, centre, radius);
        let size = canvas.font.size_within(
            label,
            radius * if has_bar { 1.3 } else { 1.45 },
            radius * 1.68,
        );
        let lift = if has_bar { radius * 0.16 } else { 0.0 };
        canvas.write_centred(
            label,
            (centre.0, centre.1 - lift),
            TextStyle { size, colour: letters },
        );
    }

    /// Draws a bar that empties for the wounded, one stroke for the fallen, and two for the dead.
    fn draw_wounds(self, canvas: &mut Canvas<'_>, (x, y): Point, radius: f32) {
        let mut bar = |left: f32, colour| {
            let from = (x - radius * 0.7, y + radius * 0.74);
            let length = radius * 1.4;
            let reaching = |part: f32| line([from, (from.0 + length * part, from.1)]);
            canvas.stroke(&reaching(1.0), radius * 0.36 + 2.0, INK);
            canvas.stroke(&reaching(left), radius * 0.3, colour);
        };
        let slants: &[f32] = match self.health {
            Health::Unhurt => return,
            Health::Light => return bar(0.62, Colour::hex(0xffe45c)),
            Health::Heavy => return bar(0.16, Colour::hex(0xff7a45)),
            Health::Down => &[0.7],
            Health::Dead => &[0.7, -0.7],
        };
        for slant in slants {
            let stroke = line([
                (x - radius * slant, y + radius * 0.7),
                (x + radius * slant, y - radius * 0.7),
            ]);
            canvas.stroke(&stroke, radius * 0.24, Colour::hex(0xee7f74));
        }
    }
}

impl GridLayout {
    pub fn draw_tokens(self, canvas: &mut Canvas<'_>, grid: &Grid, tokens: &[LabelledToken<'_>]) {
        let mut stacked: Vec<_> = tokens.iter().collect();
        stacked.sort_by_key(|each| each.layer());
        let tags = if self.is_legible() { Vec::new() } else { self.tags(grid, &stacked) };
        for &(each, place) in &tags {
            let leader = line([self.centre_of(each.token.at), place]);
            canvas.stroke(&leader, 5.0, WHITE.faded(0.7));
            canvas.stroke(&leader, 2.5, INK);
        }
        let radius = (self.cell * 0.42).max((self.cell / 2.0 - 1.0).min(18.0));
        for each in stacked {
            TokenStyle::from(each.token).draw(
                canvas,
                &each.label,
                self.centre_of(each.token.at),
                radius,
            );
        }
        for (each, place) in tags {
            TokenStyle::from(each.token).draw(canvas, &each.label, place, TAG_RADIUS);
        }
    }

    /// Places each token's tag at the nearest spot that covers no token or tag. In a crowd a token
    /// gets none, since a long line to it would hide more than it tells; the legend still gives its
    /// square.
    fn tags<'a>(
        self,
        grid: &Grid,
        tokens: &[&'a LabelledToken<'a>],
    ) -> Vec<(&'a LabelledToken<'a>, Point)> {
        let size = self.size(grid);
        let room = TAG_RADIUS + 3.0;
        let mut taken: Vec<_> =
            tokens.iter().map(|each| (self.centre_of(each.token.at), self.cell / 2.0)).collect();
        let mut tags = Vec::new();
        for &each in tokens.iter().rev() {
            let (x, y) = self.centre_of(each.token.at);
            let is_free = |&(x, y): &Point| {
                let is_inside = (room..=size.0 - room).contains(&(x - self.corner.0))
                    && (room..=size.1 - room).contains(&(y - self.corner.1));
                let is_clear_of = |&(other, radius): &(Point, f32)| {
                    (x - other.0).abs().max((y - other.1).abs()) >= radius + room
                };
                is_inside && taken.iter().all(is_clear_of)
            };
            // Among places as near, the one farthest from the rest, so that the lines point
            // outwards.
            let crowding = |&(x, y): &Point| {
                taken
                    .iter()
                    .map(|(other, _)| (x - other.0).hypot(y - other.1).powi(-2))
                    .sum::<f32>()
            };
            let place = (0..2u8).find_map(|ring| {
                let reach = self.cell / 2.0 + room + 12.0 + f32::from(ring) * room;
                let turns = (0..16u8).map(|step| (f32::from(step) * TAU / 16.0).sin_cos());
                let places = turns.map(|(sin, cos)| (x + sin * reach, y - cos * reach));
                places
                    .filter(is_free)
                    .min_by(|one, other| crowding(one).total_cmp(&crowding(other)))
            });
            if let Some(place) = place {
                taken.push((place, room));
                tags.push((each, place));
            }
        }
        tags
    }
}
