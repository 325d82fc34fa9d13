//! Turns a file's bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Tells the detector to favour Windows-1252, which both Spanish and English Windows use.
const COUNTRY_DOMAIN: &[u8] = b"es";

/// Decodes a text file, and ends its lines with `\n`.
///
/// Returns `None` for a picture, a PDF or another document that is not plain text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    if is_picture(bytes) || is_document(bytes) {
        return None;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // `decode` lets a byte order mark overrule the guess.
    let (text, _, _) = detector.guess(Some(COUNTRY_DOMAIN), Utf8Detection::Allow).decode(bytes);
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn is_picture(bytes: &[u8]) -> bool {
    // `infer` knows a GIF by its first three letters, which are also those of "GIFFORD".
    infer::is_image(bytes) && str::from_utf8(bytes).is_err()
}

fn is_document(bytes: &[u8]) -> bool {
    use infer::archive::{is_pdf, is_rtf, is_zip};
    infer::is_document(bytes) || is_pdf(bytes) || is_rtf(bytes) || is_zip(bytes)
}
