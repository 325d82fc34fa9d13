//! The parts of a written sheet that a heading can start.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Section {
    Name,
    Race,
    Career,
    Gender,
    /// One line that is kept as a note: age, eyes.
    Detail,
    /// What is left to spend, unless the sheet also says what is spent.
    Experience,
    SpentExperience,
    UnspentExperience,
    /// A career's entries and exits.
    CareerPaths,
    Skills,
    BasicSkills,
    Talents,
    Weapons,
    Armour,
    Spells,
    Money,
    Belongings,
    Notes,
    /// Notes for the GM alone.
    Secrets,
    /// Paragraphs that are kept as notes.
    Story,
}

impl Section {
    /// Says whether it is the name, the race or the career.
    pub fn is_identity(self) -> bool {
        matches!(self, Self::Name | Self::Race | Self::Career)
    }

    pub fn is_one_line(self) -> bool {
        self.is_identity()
            || self.is_experience()
            || matches!(self, Self::Gender | Self::Detail | Self::CareerPaths)
    }

    pub fn is_experience(self) -> bool {
        matches!(self, Self::Experience | Self::SpentExperience | Self::UnspentExperience)
    }

    /// Says whether it is a list whose items the catalogue has.
    pub fn is_catalogued(self) -> bool {
        self.is_skills() || matches!(self, Self::Talents | Self::Weapons | Self::Armour)
    }

    pub fn is_prose(self) -> bool {
        matches!(self, Self::Notes | Self::Secrets | Self::Story)
    }

    pub fn is_skills(self) -> bool {
        matches!(self, Self::Skills | Self::BasicSkills)
    }
}
