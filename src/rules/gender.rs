//! The gender that Spanish words about a character agree with.

use serde::{Deserialize, Serialize};

use crate::{
    language::{Phrase, phrase},
    text_input,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Gender {
    Masculine,
    Feminine,
}

/// "M" is in neither list, since it stands for both "masculino" and "mujer".
const SPELLINGS: [(Gender, &str); 2] = [
    (
        Gender::Masculine,
        "masculino masculina masc hombre varon macho chico el h v masculine male man boy he ♂",
    ),
    (
        Gender::Feminine,
        "femenino femenina fem mujer hembra chica ella f feminine female woman girl she ♀",
    ),
];

impl Gender {
    pub const fn name(self) -> Phrase {
        match self {
            Self::Masculine => phrase("male", "masculino"),
            Self::Feminine => phrase("female", "femenino"),
        }
    }

    /// Reads a gender as a sheet gives it: `Mujer`, `F.`, `she/her`. `None` if it says anything else.
    pub fn read(text: &str) -> Option<Self> {
        let folded = text_input::fold(text);
        let word = folded.trim_end_matches("/her").trim_end_matches("/him");
        let word = word.trim_matches([' ', '.', ',', ';', '\u{FE0F}']);
        let found = SPELLINGS.iter().find(|(_, words)| words.split(' ').any(|it| it == word));
        found.map(|&(gender, _)| gender)
    }
}
