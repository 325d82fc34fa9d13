//! The parts of a written sheet that a heading can start.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Section {
    Name,
    Race,
    Career,
    /// One line that is kept as a note: age, eyes, experience.
    Detail,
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
        self.is_identity() || matches!(self, Self::Detail | Self::CareerPaths)
    }

    pub fn is_skills(self) -> bool {
        matches!(self, Self::Skills | Self::BasicSkills)
    }
}
