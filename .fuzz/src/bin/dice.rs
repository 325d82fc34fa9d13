//! Any text is refused or rolled, with no panic and no overflow.

#![no_main]

use ulric::fuzzing::Expression;
use ulric_fuzz::SeededDice;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let bonus = |word: &str| match word {
        "bf" => Some(4),
        "mag" => Some(0),
        _ => None,
    };
    if let Ok(expression) = Expression::read(text, &bonus) {
        assert!(!expression.roll(&mut SeededDice::for_input(text.as_bytes())).is_empty());
    }
});
