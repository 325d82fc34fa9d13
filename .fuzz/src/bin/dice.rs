//! Any text is refused or rolled, with no panic and no overflow.

#![no_main]

use ulric::fuzzing::Expression;
use ulric_fuzz::SeededDice;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for sheet_number in [None, Some(0), Some(4)] {
        let mut dice = SeededDice::for_input(text.as_bytes());
        for roll in Expression::read(text, &|_| sheet_number).iter().flat_map(|it| &it.rolls) {
            assert!(!roll.throw(&mut dice).is_empty());
        }
    }
});
