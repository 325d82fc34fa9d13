//! Tells a text file from a picture or a document.

use crate::text_input;

/// Decodes a text file. Returns `None` for a picture, a PDF or another document that is not plain text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    (!is_picture(bytes) && !is_document(bytes)).then(|| text_input::decode(bytes))
}

fn is_picture(bytes: &[u8]) -> bool {
    // `infer` knows a GIF by its first three letters, which are also those of "GIFFORD".
    infer::is_image(bytes) && str::from_utf8(bytes).is_err()
}

fn is_document(bytes: &[u8]) -> bool {
    use infer::archive::{is_rtf, is_zip};
    // `infer` looks for `%PDF` in the whole first kilobyte, where a sheet may mention it.
    let is_pdf = bytes.starts_with(b"%PDF");
    infer::is_document(bytes) || is_pdf || is_rtf(bytes) || is_zip(bytes)
}
