//! Bytes to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const OTHER_FORMATS: [&[u8]; 7] =
    [b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"{\\rtf"];

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` for line ends.
pub fn decode(bytes: &[u8]) -> Option<String> {
    if OTHER_FORMATS.iter().any(|signature| bytes.starts_with(signature)) {
        return None;
    }
    let (text, _, _) = unmarked_encoding(bytes).decode(bytes);
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    (controls <= text.len() / 50).then(|| mend(text).replace("\r\n", "\n").replace('\r', "\n"))
}

/// The encoding to use where no byte order mark names one.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let mostly_zero = |first: usize| {
        bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// Undoes `PercepciÃ³n`: UTF-8 that a spreadsheet opened as Windows-1252 and saved again.
fn mend(text: &str) -> String {
    let (bytes, _, lossy) = WINDOWS_1252.encode(text);
    match str::from_utf8(&bytes) {
        Ok(mended) if !lossy && text.contains('Ã') && !text.starts_with('{') => mended.to_owned(),
        _ => text.to_owned(),
    }
}
