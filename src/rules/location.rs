//! Hit locations.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Location {
    Head,
    RightArm,
    LeftArm,
    Body,
    RightLeg,
    LeftLeg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum LocationTable {
    Web,
    Book,
}

impl Location {
    /// Returns its place among head, arms, body and legs.
    pub const fn region(self) -> usize {
        match self {
            Self::Head => 0,
            Self::RightArm | Self::LeftArm => 1,
            Self::Body => 2,
            Self::RightLeg | Self::LeftLeg => 3,
        }
    }
}

impl LocationTable {
    pub fn at(self, roll: i32) -> Location {
        let tops = match self {
            Self::Web => [10, 20, 30, 70, 85],
            Self::Book => [15, 35, 55, 80, 90],
        };
        Location::VARIANTS[tops.iter().filter(|&&top| roll > top).count()]
    }
}

/// Swaps the digits of an attack roll. 100 stands for 00, and so stays.
pub const fn swap_digits(roll: i32) -> i32 {
    if roll == 100 { 100 } else { roll % 10 * 10 + roll / 10 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cormacs_13_hits_the_body_on_the_web_table_and_an_arm_in_the_book() {
        assert_eq!([13, 3, 10, 100].map(swap_digits), [31, 30, 1, 100]);
        assert_eq!(LocationTable::Web.at(31), Location::Body);
        assert_eq!(LocationTable::Web.at(30), Location::LeftArm);
        assert_eq!(LocationTable::Book.at(31), Location::RightArm);
        assert_eq!(LocationTable::Book.at(100), Location::LeftLeg);
    }
}
