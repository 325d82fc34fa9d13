//! The parts of a sheet that can be shown, compared and edited one by one.

use crate::{
    language::{Phrase, phrase},
    rules::Stat,
    text_input,
};

/// No field, since a character's ledger keeps it and no edit changes it.
pub const EXPERIENCE: Phrase = phrase("Experience", "Experiencia");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Race,
    Career,
    Advances,
    Gender,
    Stat(Stat),
    Skills,
    Talents,
    Weapons,
    Armour,
    Spells,
    Money,
    Belongings,
    Notes,
    Secrets,
}

impl Field {
    /// Lists every field, in the order in which a sheet shows them.
    pub fn all() -> impl Iterator<Item = Self> {
        let lists = [
            Self::Skills,
            Self::Talents,
            Self::Weapons,
            Self::Armour,
            Self::Spells,
            Self::Money,
            Self::Belongings,
            Self::Notes,
            Self::Secrets,
        ];
        [Self::Name, Self::Race, Self::Gender, Self::Career, Self::Advances]
            .into_iter()
            .chain(Stat::all().map(Self::Stat))
            .chain(lists)
    }

    pub const fn name(self) -> Phrase {
        match self {
            Self::Name => phrase("Name", "Nombre"),
            Self::Race => phrase("Race", "Raza"),
            Self::Career => phrase("Career", "Profesión"),
            Self::Advances => phrase("Advances", "Mejoras"),
            Self::Gender => phrase("Gender", "Género"),
            Self::Stat(stat) => stat.name(),
            Self::Skills => phrase("Skills", "Habilidades"),
            Self::Talents => phrase("Talents", "Talentos"),
            Self::Weapons => phrase("Weapons", "Armas"),
            Self::Armour => phrase("Armour", "Armadura"),
            Self::Spells => phrase("Spells", "Hechizos"),
            Self::Money => phrase("Money", "Dinero"),
            Self::Belongings => phrase("Belongings", "Pertenencias"),
            Self::Notes => phrase("Notes", "Notas"),
            Self::Secrets => phrase("Secrets", "Secretos"),
        }
    }

    /// Whether it holds several items, and not one value.
    pub fn is_list(self) -> bool {
        !matches!(
            self,
            Self::Name
                | Self::Race
                | Self::Career
                | Self::Advances
                | Self::Gender
                | Self::Stat(_)
                | Self::Money
        )
    }

    /// Whether each of its items is free text.
    pub fn is_prose(self) -> bool {
        matches!(self, Self::Notes | Self::Secrets)
    }

    /// Lists the names by which a command may refer to it, in both languages.
    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        let others = match self {
            Self::Stat(Stat::Main(stat)) => stat.spellings().collect(),
            Self::Stat(stat) => vec![stat.short().es, stat.short().en],
            Self::Career => vec!["Carrera"],
            Self::Advances => vec!["Avances"],
            Self::Gender => vec!["Sexo", "Sex"],
            Self::Armour => vec!["Armor", "Puntos de armadura", "Armour Points"],
            Self::Belongings => vec!["Enseres", "Equipo", "Inventario", "Trappings", "Equipment"],
            _ => Vec::new(),
        };
        text_input::distinct([self.name().es, self.name().en].into_iter().chain(others)).into_iter()
    }
}
