//! The pictures that people upload: a map's background, and a portrait.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage,
    codecs::jpeg::JpegEncoder, metadata::Orientation,
};

use super::{GRID_SIDE, ground::FLOOR};

pub const MOST_PICTURE_BYTES: usize = 8 << 20;
/// The bound on a picture's size. It is decoded whole, at three or four bytes a pixel, on hosts
/// with little memory.
pub const MOST_PICTURE_PIXELS: u64 = 6_000_000;

/// Discord draws a portrait at 80 points, which is 240 pixels on most phones.
const PORTRAIT_SIDE: u32 = 256;
/// An embed's colour in the dark theme.
const PORTRAIT_BACKDROP: [u8; 4] = [0x2B, 0x2D, 0x31, 0xFF];

/// Enough for the usual photograph from a phone. A portrait is decoded only once.
const MOST_PORTRAIT_PIXELS: u64 = 13_000_000;

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum BadPicture {
    #[error("it is over {mebibytes} MiB")]
    TooHeavy { mebibytes: usize },
    #[error("{width} by {height} is over {megapixels} megapixels")]
    TooLarge { width: u32, height: u32, megapixels: u64 },
    #[error("it is not a PNG, JPEG or WebP")]
    Format,
    #[error("it is damaged")]
    Damaged,
}

impl BadPicture {
    /// The error for too large a file, also for a caller that knows the size before fetching it.
    pub const TOO_HEAVY: Self = Self::TooHeavy { mebibytes: MOST_PICTURE_BYTES >> 20 };
}

impl From<ImageError> for BadPicture {
    fn from(_: ImageError) -> Self {
        Self::Damaged
    }
}

/// Checks an upload, and returns the copy to store: an upright JPEG, no larger than it is drawn,
/// without the original's metadata. Fails if it is too large, damaged or of another format.
pub fn accept_picture(bytes: &[u8]) -> Result<Vec<u8>, BadPicture> {
    to_jpeg(decode_background(bytes)?, FLOOR.0)
}

/// Like `accept_picture`, for a portrait.
pub fn accept_portrait(bytes: &[u8]) -> Result<Vec<u8>, BadPicture> {
    to_jpeg(decode(bytes, PORTRAIT_SIDE, MOST_PORTRAIT_PIXELS)?, PORTRAIT_BACKDROP)
}

/// Encodes a picture, with `backdrop` where it is transparent.
fn to_jpeg(picture: DynamicImage, backdrop: [u8; 4]) -> Result<Vec<u8>, BadPicture> {
    let picture = picture.into_rgba8();
    let opaque = RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [colour @ .., alpha] = picture[(x, y)].0.map(u16::from);
        let blended =
            |channel: usize| colour[channel] * alpha + u16::from(backdrop[channel]) * (255 - alpha);
        Rgb([0, 1, 2].map(|channel| (blended(channel) / 255) as u8))
    });
    let mut stored = Vec::new();
    JpegEncoder::new_with_quality(&mut stored, 85).encode_image(&opaque)?;
    Ok(stored)
}

pub(super) fn decode_background(bytes: &[u8]) -> Result<DynamicImage, BadPicture> {
    decode(bytes, GRID_SIDE, MOST_PICTURE_PIXELS)
}

/// Decodes a picture, upright and with no side longer than `side`. Its size is checked before it
/// is decoded.
fn decode(bytes: &[u8], side: u32, most_pixels: u64) -> Result<DynamicImage, BadPicture> {
    if bytes.len() > MOST_PICTURE_BYTES {
        return Err(BadPicture::TOO_HEAVY);
    }
    let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) =
        image::guess_format(bytes)
    else {
        return Err(BadPicture::Format);
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    // Bounds what a header may unpack, such as a colour profile.
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(most_pixels * 4);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > most_pixels {
        let megapixels = most_pixels / 1_000_000;
        return Err(BadPicture::TooLarge { width, height, megapixels });
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > side {
        picture = picture.thumbnail(side, side);
    }
    picture.apply_orientation(orientation);
    Ok(picture)
}
