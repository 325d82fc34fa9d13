//! Any file is refused, or gives sound sheets that can be exported.

#![no_main]

use ulric::fuzzing::{Language, check, read, to_json, to_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for reading in read(bytes).unwrap_or_default() {
        check(&reading.sheet).expect("what is read is within the limits");
        to_text(&reading.sheet, Language::Es);
        let again = read(to_json(&reading.sheet).as_bytes()).expect("its export is read");
        assert_eq!(again[0].sheet.profile, reading.sheet.profile);
    }
});
