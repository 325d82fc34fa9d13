//! Any text is refused or rolled, with no panic and no overflow.

#![no_main]

use ulric::fuzzing::Expression;
use ulric_fuzz::Seeded;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let bonus = |word: &str| match word {
        "bf" => Some(4),
        "mag" => Some(0),
        _ => None,
    };
    if let Ok(expression) = Expression::read(text, &bonus) {
        assert!(!expression.roll(&mut Seeded::by(text.as_bytes())).is_empty());
    }
});
