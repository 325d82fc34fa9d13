//! Where the rules get their dice.

pub trait Dice {
    /// Rolls a face from 1 to `sides`.
    fn roll(&mut self, sides: i32) -> i32;

    /// Whether the next face was chosen and not left to chance, which the log then says.
    fn is_loaded(&self) -> bool {
        false
    }

    fn d10(&mut self) -> i32 {
        self.roll(10)
    }

    fn d100(&mut self) -> i32 {
        self.roll(100)
    }
}

impl<F: FnMut(i32) -> i32> Dice for F {
    fn roll(&mut self, sides: i32) -> i32 {
        self(sides)
    }
}

/// Makes dice that show these faces in order.
#[cfg(test)]
pub fn fixed(faces: &[i32]) -> impl Dice {
    let mut faces = faces.iter().copied();
    move |_| faces.next().expect("the test has no die left")
}
