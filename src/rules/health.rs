//! How hurt somebody looks, for those who may not see their Wounds.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Health {
    Unhurt,
    Light,
    Heavy,
    Down,
    Dead,
}
