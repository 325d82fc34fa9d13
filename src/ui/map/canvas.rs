//! Draws shapes and text on pixels. Text becomes outlines, so no name is ever read as markup.

use image::{
    DynamicImage, ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, Paint, PathBuilder, Pattern, Pixmap,
    PixmapRef, Rect, SpreadMode, Stroke, StrokeDash, Transform,
};

use super::DrawError;

/// Across and down, in pixels.
pub type Point = (f32, f32);

/// Red, green, blue and opacity.
#[derive(Clone, Copy)]
pub struct Colour(pub [u8; 4]);

pub const WHITE: Colour = Colour::hex(0xffffff);
pub const INK: Colour = Colour::hex(0x1b1c20);
pub const GOLD: Colour = Colour::hex(0xffc933);
pub const TEXT: Colour = Colour::hex(0xf1ead9);
pub const FAINT_TEXT: Colour = Colour::hex(0xb3ad9f);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub const fn faded(mut self, opacity: f32) -> Self {
        self.0[3] = (opacity * 255.0) as u8;
        self
    }

    fn color(self) -> Color {
        let [red, green, blue, opacity] = self.0;
        Color::from_rgba8(red, green, blue, opacity)
    }

    fn paint(self) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.color());
        paint
    }
}

/// How a text is written.
#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub colour: Colour,
}

pub struct Font(FontRef<'static>);

/// Says whether the map's font has this letter.
pub fn can_write(letter: char) -> bool {
    Font::load().is_ok_and(|font| font.0.charmap().map(letter).is_some())
}

impl Font {
    pub fn load() -> Result<Self, DrawError> {
        Ok(Self(FontRef::new(dejavu::sans_condensed::bold())?))
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        self.glyphs(text, size).map(|(_, advance)| advance).sum()
    }

    /// Returns `size`, or as much less as makes `text` fit in `room`.
    pub fn size_within(&self, text: &str, size: f32, room: f32) -> f32 {
        size * (room / self.width(text, size)).min(1.0)
    }

    /// Cuts `text` short if it is wider than `room`. A final number stays, since it tells copies
    /// apart.
    pub fn clipped(&self, text: &str, size: f32, room: f32) -> String {
        if self.width(text, size) <= room {
            return text.to_owned();
        }
        let number = text.rsplit(' ').next().and_then(|word| word.parse::<u8>().ok());
        let ending = number.map_or_else(|| "…".to_owned(), |number| format!("…{number}"));
        let mut left = room - self.width(&ending, size);
        let fits = |letter: &char| {
            left -= self.width(&letter.to_string(), size);
            left >= 0.0
        };
        text.chars().take_while(fits).collect::<String>().trim_end().to_owned() + &ending
    }

    /// Lists each glyph and its advance. A letter that the font lacks is a box; an emoji is left
    /// out.
    fn glyphs(&self, text: &str, size: f32) -> impl Iterator<Item = (GlyphId, f32)> {
        let map = self.0.charmap();
        let metrics = self.0.glyph_metrics(Size::new(size), LocationRef::default());
        text.chars().filter_map(move |letter| {
            let glyph = map.map(letter).or(letter.is_alphanumeric().then_some(GlyphId::NOTDEF))?;
            Some((glyph, metrics.advance_width(glyph)?))
        })
    }
}

pub struct Canvas<'a> {
    pixels: Pixmap,
    pub font: &'a Font,
}

impl<'a> Canvas<'a> {
    pub fn new((width, height): Point, colour: Colour, font: &'a Font) -> Result<Self, DrawError> {
        let mut pixels = Pixmap::new(width as u32, height as u32).ok_or(DrawError::NoArea)?;
        pixels.fill(colour.color());
        Ok(Self { pixels, font })
    }

    /// Fills a rectangle on whole pixels, so that neighbours meet without a seam.
    pub fn block(&mut self, corner: Point, size: Point, colour: Colour) {
        self.paint_block(corner, size, colour.paint());
    }

    /// Stretches a picture over a rectangle.
    pub fn picture(&mut self, corner: Point, size: Point, picture: DynamicImage) {
        let picture = picture.into_rgba8();
        let (width, height) = picture.dimensions();
        let Some(source) = PixmapRef::from_bytes(&picture, width, height) else { return };
        let stretch = Transform::from_scale(size.0 / width as f32, size.1 / height as f32)
            .post_translate(corner.0, corner.1);
        let shader = Pattern::new(source, SpreadMode::Pad, FilterQuality::Bilinear, 1.0, stretch);
        self.paint_block(corner, size, Paint { shader, ..Paint::default() });
    }

    fn paint_block(&mut self, (x, y): Point, (width, height): Point, mut paint: Paint<'_>) {
        paint.anti_alias = false;
        if let Some(block) = Rect::from_xywh(x.round(), y.round(), width.round(), height.round()) {
            self.pixels.fill_rect(block, &paint, Transform::identity(), None);
        }
    }

    pub fn fill(&mut self, shape: &PathBuilder, colour: Colour) {
        if let Some(path) = shape.clone().finish() {
            self.pixels.fill_path(
                &path,
                &colour.paint(),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    pub fn stroke(&mut self, shape: &PathBuilder, width: f32, colour: Colour) {
        self.trace(shape, width, colour, None);
    }

    pub fn dash(&mut self, shape: &PathBuilder, width: f32, colour: Colour) {
        self.trace(shape, width, colour, StrokeDash::new(vec![width * 1.2, width * 2.2], 0.0));
    }

    fn trace(&mut self, shape: &PathBuilder, width: f32, colour: Colour, dash: Option<StrokeDash>) {
        let stroke = Stroke {
            width,
            dash,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = shape.clone().finish() {
            self.pixels.stroke_path(&path, &colour.paint(), &stroke, Transform::identity(), None);
        }
    }

    /// Writes from `x`, with the middle of the capitals at `y`.
    pub fn write(&mut self, text: &str, (x, y): Point, TextStyle { size, colour }: TextStyle) {
        const CAPITAL_HEIGHT: f32 = 0.73;
        let mut pen = GlyphPen { path: PathBuilder::new(), x, y: y + size * CAPITAL_HEIGHT / 2.0 };
        let outlines = self.font.0.outline_glyphs();
        for (glyph, advance) in self.font.glyphs(text, size) {
            // A glyph that cannot be drawn leaves a gap, which is better than no map.
            let _ = outlines.get(glyph).map(|outline| outline.draw(Size::new(size), &mut pen));
            pen.x += advance;
        }
        self.fill(&pen.path, colour);
    }

    pub fn write_centred(&mut self, text: &str, (x, y): Point, style: TextStyle) {
        self.write(text, (x - self.font.width(text, style.size) / 2.0, y), style);
    }

    pub fn into_png(self) -> Result<Vec<u8>, DrawError> {
        let (width, height) = (self.pixels.width(), self.pixels.height());
        // Every pixel is opaque, so premultiplied colours are plain ones, and need no second copy.
        let mut png = Vec::new();
        PngEncoder::new_with_quality(&mut png, CompressionType::Level(2), FilterType::Up)
            .write_image(self.pixels.data(), width, height, ExtendedColorType::Rgba8)?;
        Ok(png)
    }
}

pub fn circle((x, y): Point, radius: f32) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.push_circle(x, y, radius);
    path
}

pub fn line(points: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

/// Makes a closed shape, from corners given in radii from its centre.
pub fn polygon((x, y): Point, radius: f32, corners: &[Point]) -> PathBuilder {
    let mut path =
        line(corners.iter().map(|corner| (x + corner.0 * radius, y + corner.1 * radius)));
    path.close();
    path
}

/// Turns a font's outlines, whose y runs up, into a path at the pen's place.
struct GlyphPen {
    path: PathBuilder,
    x: f32,
    y: f32,
}

impl OutlinePen for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.y - y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x0, self.y - y0, self.x + x, self.y - y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let (left, base) = (self.x, self.y);
        self.path.cubic_to(left + x0, base - y0, left + x1, base - y1, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
