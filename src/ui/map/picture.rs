//! The picture as a whole: a heading, the grid within its coordinates, and the legend.
//!
//! A phone shows it at little over a third of its width, and all sizes are chosen for that.

use super::{
    DrawError, GRID_SIDE, MapView,
    canvas::{Canvas, Colour, FAINT_TEXT, Font, GOLD, Point, TEXT, TextStyle},
    ground::{Area, Floor, GridLayout},
    labels::LabelledToken,
    legend::Legend,
    upload,
};
use crate::{
    rules::grid::{Square, Terrain},
    ui::texts::say,
};

const MOST_CELL: f32 = 160.0;
/// The band around the grid that holds the coordinates.
const EDGE: f32 = 44.0;
const MARGIN: f32 = 28.0;
const HEADING: f32 = 72.0;
const WIDTH: f32 = GRID_SIDE as f32 + 2.0 * EDGE;
const FRAME: Colour = Colour::hex(0x212329);

impl MapView {
    /// Draws the map over `background`, a picture from [`accept_picture`](super::accept_picture)
    /// that is stretched to the grid. Fails if that can't be decoded, or the map can't be encoded.
    /// It computes for a while: keep it off the async threads.
    pub fn png(&self, background: Option<&[u8]>) -> Result<Vec<u8>, DrawError> {
        let background = background.map(upload::decode_background).transpose()?;
        let font = Font::load()?;
        let grid = &self.grid;
        let tokens = self.labelled();
        let cell = ((GRID_SIDE as i32 / grid.width().max(grid.height())) as f32).min(MOST_CELL);
        let left = ((WIDTH - cell * grid.width() as f32) / 2.0).round();
        let layout = GridLayout { corner: (left, HEADING + EDGE), cell };
        let legend = Legend::new(self, &tokens, &font, WIDTH - 2.0 * MARGIN);
        let legend_top = layout.corner.1 + layout.size(grid).1 + EDGE + 8.0;

        let mut canvas = Canvas::new((WIDTH, legend_top + legend.height() + 14.0), FRAME, &font)?;
        let floor = if background.is_some() { Floor::Picture } else { Floor::Plain };
        layout.draw_floor(&mut canvas, grid, background);
        layout.draw_terrain(&mut canvas, grid, floor);
        for (area, squares) in [(Area::Reach, &self.reach), (Area::Template, &self.template)] {
            let mut squares = squares.clone();
            if area == Area::Reach && !squares.is_empty() {
                // Whoever is up stands within their own reach, rather than in a hole in it.
                squares
                    .extend(self.tokens.iter().filter(|token| token.is_up).map(|token| token.at));
            }
            let shown = squares.into_iter().filter(|&square| grid.at(square) != Terrain::Wall);
            layout.draw_area(&mut canvas, area, &shown.collect());
        }
        if self.trail.iter().all(|&square| grid.contains(square)) {
            layout.draw_trail(&mut canvas, &self.trail);
        }
        layout.draw_tokens(&mut canvas, grid, &tokens);

        let up = tokens.iter().find(|each| each.token.is_up);
        self.draw_heading(&mut canvas, up);
        self.draw_coordinates(&mut canvas, layout, up.map(|each| each.token.at));
        legend.draw(&mut canvas, (MARGIN, legend_top));
        canvas.into_png()
    }

    /// Draws the title, and opposite it whose turn it is, or else the map's size.
    fn draw_heading(&self, canvas: &mut Canvas<'_>, up: Option<&LabelledToken<'_>>) {
        let font = canvas.font;
        let y = HEADING * 0.6;
        let (note, colour) = match up {
            Some(each) => (say!(self.language, "map-turn", name = each.name), GOLD),
            None => (self.size(), FAINT_TEXT),
        };
        let small = TextStyle { size: 32.0, colour };
        let large = TextStyle { size: 40.0, colour: TEXT };
        let note = font.clipped(&note, small.size, WIDTH * 0.45);
        let note_left = WIDTH - MARGIN - font.width(&note, small.size);
        canvas.write(&note, (note_left, y + 3.0), small);
        let title = font.clipped(&self.shown_title(), large.size, note_left - 2.0 * MARGIN);
        canvas.write(&title, (MARGIN, y), large);
    }

    /// Draws the columns' letters and the rows' numbers. Where squares are too small for one each,
    /// opposite edges alternate.
    fn draw_coordinates(&self, canvas: &mut Canvas<'_>, layout: GridLayout, up: Option<Square>) {
        let step = if layout.is_legible() { 1 } else { 2 };
        let room = (layout.cell * step as f32 - 3.0).min(EDGE - 6.0);
        let mut write = |text: &str, (x, y): Point, is_up: bool| {
            let size = (room * 0.86).min(30.0);
            let colour = if is_up { GOLD } else { FAINT_TEXT };
            match text.as_bytes() {
                // Side by side, the letters of narrow columns would run into one long word.
                [b'A'..=b'Z', _] if layout.cell < 48.0 => {
                    let style = TextStyle { size: 22.0, colour };
                    canvas.write_centred(&text[..1], (x, y - 9.5), style);
                    canvas.write_centred(&text[1..], (x, y + 9.5), style);
                }
                _ => {
                    let size = canvas.font.size_within(text, size, room - 2.0);
                    canvas.write_centred(text, (x, y), TextStyle { size, colour });
                }
            }
        };
        let (left, top) = layout.corner;
        let (width, height) = layout.size(&self.grid);
        for (edge, beyond) in [(0, 0.0), (1, 1.0)] {
            let across = |start: f32, length: f32| start - EDGE / 2.0 + beyond * (length + EDGE);
            for column in (edge % step..self.grid.width()).step_by(step as usize) {
                let square = Square { column, row: 0 };
                let place = (layout.centre_of(square).0, across(top, height));
                write(&square.letters(), place, up.is_some_and(|up| up.column == column));
            }
            for row in (edge % step..self.grid.height()).step_by(step as usize) {
                let place = (across(left, width), layout.centre_of(Square { column: 0, row }).1);
                write(&(row + 1).to_string(), place, up.is_some_and(|up| up.row == row));
            }
        }
    }
}
