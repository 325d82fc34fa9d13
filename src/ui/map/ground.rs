//! What lies under the tokens: floor, walls, obstacles, marked areas and the last move.

use std::collections::BTreeSet;

use image::DynamicImage;

use super::canvas::{Canvas, Colour, INK, Point, WHITE, circle, line, polygon};
use crate::rules::grid::{Grid, Square, Terrain};

pub const FLOOR: Colour = Colour::hex(0xefe5cc);
const GRID_LINE: Colour = Colour::hex(0x5c4a2a);

/// Where the squares fall in the picture.
#[derive(Clone, Copy)]
pub struct GridLayout {
    pub corner: Point,
    /// A square's side, in whole pixels.
    pub cell: f32,
}

/// What the terrain is drawn over.
#[derive(Clone, Copy, PartialEq)]
pub enum Floor {
    Plain,
    Picture,
}

/// A way to mark squares. Each has a texture of its own, so that none relies on colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Area {
    Wall,
    Obstacle,
    Reach,
    Template,
}

impl Area {
    /// Returns its fill and its outline.
    fn colours(self) -> (Colour, Colour) {
        match self {
            Self::Wall => (Colour::hex(0x5a5653), Colour::hex(0x2b2928)),
            Self::Obstacle => (Colour::hex(0xc4a574), Colour::hex(0x755630)),
            Self::Reach => (Colour::hex(0x4fc3b0).faded(0.36), Colour::hex(0x14897a)),
            Self::Template => (Colour::hex(0xff8a1f).faded(0.45), Colour::hex(0xd9540a)),
        }
    }
}

impl GridLayout {
    /// Says whether a phone can show a label within one square.
    pub fn is_legible(self) -> bool {
        self.cell >= 28.0
    }

    pub fn corner_of(self, square: Square) -> Point {
        (
            self.corner.0 + square.column as f32 * self.cell,
            self.corner.1 + square.row as f32 * self.cell,
        )
    }

    pub fn centre_of(self, square: Square) -> Point {
        let (x, y) = self.corner_of(square);
        (x + self.cell / 2.0, y + self.cell / 2.0)
    }

    pub fn size(self, grid: &Grid) -> Point {
        (grid.width() as f32 * self.cell, grid.height() as f32 * self.cell)
    }

    pub fn draw_floor(
        self,
        canvas: &mut Canvas<'_>,
        grid: &Grid,
        background: Option<DynamicImage>,
    ) {
        let size = self.size(grid);
        let has_picture = background.is_some();
        canvas.block(self.corner, size, FLOOR);
        if let Some(picture) = background {
            canvas.picture(self.corner, size, picture);
            // A pale wash, so that grid lines and marks show on a dark or busy picture.
            canvas.block(self.corner, size, FLOOR.faded(0.28));
        }
        // Every fifth line is stronger, to count by.
        let grid_line = |index: i32| {
            let (width, opacity) = match index % 5 {
                0 => (2.0, 0.48),
                _ if !self.is_legible() => (1.0, 0.22),
                _ => (2.0, 0.24),
            };
            (width, if has_picture { INK.faded(opacity + 0.15) } else { GRID_LINE.faded(opacity) })
        };
        for column in 1..grid.width() {
            let (x, y) = self.corner_of(Square { column, row: 0 });
            let (width, colour) = grid_line(column);
            canvas.block((x - 1.0, y), (width, size.1), colour);
        }
        for row in 1..grid.height() {
            let (x, y) = self.corner_of(Square { column: 0, row });
            let (width, colour) = grid_line(row);
            canvas.block((x, y - 1.0), (size.0, width), colour);
        }
    }

    /// Draws walls and obstacles. They are see-through over a picture, which has walls of its own.
    pub fn draw_terrain(self, canvas: &mut Canvas<'_>, grid: &Grid, floor: Floor) {
        let depth = (self.cell * 0.14).round();
        for (terrain, area) in [(Terrain::Obstacle, Area::Obstacle), (Terrain::Wall, Area::Wall)] {
            let squares: BTreeSet<_> =
                grid.squares().filter(|&square| grid.at(square) == terrain).collect();
            for below in squares.iter().map(|square| square.shifted(0, 1)) {
                if grid.at(below) == Terrain::Open {
                    canvas.block(self.corner_of(below), (self.cell, depth), INK.faded(0.16));
                }
            }
            let fill = area.colours().0;
            let fill = if floor == Floor::Picture { fill.faded(0.7) } else { fill };
            self.cover(canvas, area, &squares, fill);
        }
    }

    pub fn draw_area(self, canvas: &mut Canvas<'_>, area: Area, squares: &BTreeSet<Square>) {
        self.cover(canvas, area, squares, area.colours().0);
    }

    /// Fills and textures the squares, and outlines the area that they make.
    fn cover(self, canvas: &mut Canvas<'_>, area: Area, squares: &BTreeSet<Square>, fill: Colour) {
        let cell = self.cell;
        let edge = area.colours().1;
        let rim = (cell * 0.07).clamp(2.0, 5.0).round();
        for &square in squares {
            let (x, y) = self.corner_of(square);
            canvas.block((x, y), (cell, cell), fill);
            self.draw_texture(canvas, area, square);
            let sides = [
                ((0, -1), (x, y), (cell, rim)),
                ((0, 1), (x, y + cell - rim), (cell, rim)),
                ((-1, 0), (x, y), (rim, cell)),
                ((1, 0), (x + cell - rim, y), (rim, cell)),
            ];
            for ((across, down), corner, size) in sides {
                if !squares.contains(&square.shifted(across, down)) {
                    canvas.block(corner, size, edge);
                }
            }
        }
    }

    fn draw_texture(self, canvas: &mut Canvas<'_>, area: Area, square: Square) {
        let cell = self.cell;
        let edge = area.colours().1;
        let (x, y) = self.corner_of(square);
        let centre = self.centre_of(square);
        let thin = (cell * 0.03).max(1.0);
        match area {
            Area::Wall => {
                for (joint, course) in [(0.25, y), (0.75, centre.1)] {
                    canvas.block((x, course), (cell, thin), edge.faded(0.4));
                    canvas.block((x + joint * cell, course), (thin, cell / 2.0), edge.faded(0.4));
                }
            }
            Area::Obstacle => {
                for (from, to) in [((0.2, 0.55), (0.55, 0.2)), ((0.45, 0.8), (0.8, 0.45))] {
                    let ends = [from, to].map(|end: Point| (x + end.0 * cell, y + end.1 * cell));
                    canvas.stroke(&line(ends), thin * 2.0, edge);
                }
            }
            Area::Reach => {}
            Area::Template => canvas.fill(&circle(centre, cell * 0.1), edge),
        }
    }

    /// Draws an arrow from the first square to the edge of the last, where a token stands.
    pub fn draw_trail(self, canvas: &mut Canvas<'_>, squares: &[Square]) {
        let points: Vec<_> = squares.iter().map(|&square| self.centre_of(square)).collect();
        let [.., before, end] = points[..] else { return };
        let length = (end.0 - before.0).hypot(end.1 - before.1).max(1.0);
        let short = 1.0 - self.cell * 0.55 / length;
        let tip = (before.0 + (end.0 - before.0) * short, before.1 + (end.1 - before.1) * short);
        draw_arrow(canvas, &points[..points.len() - 1], tip, (self.cell * 0.11).clamp(4.0, 9.0));
    }
}

pub fn draw_arrow(canvas: &mut Canvas<'_>, points: &[Point], tip: Point, width: f32) {
    let (Some(&start), Some(&last)) = (points.first(), points.last()) else { return };
    let (sin, cos) = (tip.1 - last.1).atan2(tip.0 - last.0).sin_cos();
    let barbs =
        [(0.0, 0.0), (-cos - sin * 0.6, -sin + cos * 0.6), (-cos + sin * 0.6, -sin - cos * 0.6)];
    let head = polygon(tip, width * 3.4, &barbs);
    let neck = (tip.0 - cos * width * 2.0, tip.1 - sin * width * 2.0);
    let shaft = line(points.iter().copied().chain([neck]));
    canvas.stroke(&shaft, width + 4.0, WHITE.faded(0.8));
    canvas.stroke(&head, 4.0, WHITE.faded(0.8));
    canvas.stroke(&shaft, width, INK);
    canvas.fill(&head, INK);
    canvas.fill(&circle(start, width * 1.7), INK);
    canvas.fill(&circle(start, width * 0.8), WHITE);
}
