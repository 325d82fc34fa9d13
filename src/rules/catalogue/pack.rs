//! A campaign's own pack: a file with the same lists as `data/`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    ARMOUR, BadPack, CAREERS, EFFECTS, FOES, Flaw, ITEMS, List, RACES, SKILLS, SPELLS, TABLES,
    TALENTS, WEAPONS, check, facts::*, read::TomlTable,
};
use crate::{language::Name, text_input};

pub const MOST_BYTES: usize = 256 * 1024;

/// It is stored as its text, so the GM gets back what they wrote, comments and all.
#[derive(Debug, Default)]
pub struct Pack {
    pub text: String,
    pub skills: List<SkillFacts>,
    pub talents: List<TalentFacts>,
    pub weapons: List<WeaponFacts>,
    pub armour: List<ArmourFacts>,
    pub items: List<ItemFacts>,
    pub effects: List<EffectFacts>,
    pub spells: List<SpellFacts>,
    pub foes: List<FoeFacts>,
    pub races: List<RaceFacts>,
    pub careers: List<CareerFacts>,
    pub tables: List<TableFacts>,
}

impl Pack {
    /// Reads a file as somebody saved it. Fails at its first fault.
    pub fn of_file(bytes: &[u8]) -> Result<Self, BadPack> {
        if bytes.len() > MOST_BYTES {
            return Err(BadPack::at("", 0, Flaw::TooLarge { kilobytes: MOST_BYTES / 1024 }));
        }
        let pack =
            Self::read(text_input::decode(bytes).split_inclusive('\n').map(plain_line).collect())?;
        check::new_pack(&pack).map(|()| pack)
    }

    fn read(text: String) -> Result<Self, BadPack> {
        let mut file = TomlTable::of_file(&text)?;
        let lists = Self {
            text: String::new(),
            skills: file.list("skills", &SKILLS)?,
            talents: file.list("talents", &TALENTS)?,
            weapons: file.list("weapons", &WEAPONS)?,
            armour: file.list("armour", &ARMOUR)?,
            items: file.list("items", &ITEMS)?,
            effects: file.list("effects", &EFFECTS)?,
            spells: file.list("spells", &SPELLS)?,
            foes: file.list("foes", &FOES)?,
            races: file.list("races", &RACES)?,
            careers: file.list("careers", &CAREERS)?,
            tables: file.list("tables", &TABLES)?,
        };
        file.finish()?;
        let pack = Self { text, ..lists };
        check::pack(&pack).map(|()| pack)
    }

    /// Lists each list's name, with the names of its entries.
    pub fn contents(&self) -> [(&'static str, Vec<&Name>); 11] {
        fn names<F>(list: &List<F>) -> Vec<&Name> {
            list.iter().map(|entry| &entry.name).collect()
        }
        [
            ("skills", names(&self.skills)),
            ("talents", names(&self.talents)),
            ("weapons", names(&self.weapons)),
            ("armour", names(&self.armour)),
            ("items", names(&self.items)),
            ("effects", names(&self.effects)),
            ("spells", names(&self.spells)),
            ("foes", names(&self.foes)),
            ("races", names(&self.races)),
            ("careers", names(&self.careers)),
            ("tables", names(&self.tables)),
        ]
    }

    /// Names its entries that another pack lacks.
    pub fn names_missing_from(&self, other: &Self) -> Vec<Name> {
        let lists = self.contents().into_iter().zip(other.contents());
        let missing = lists
            .flat_map(|((_, own), (_, kept))| own.into_iter().filter(move |it| !kept.contains(it)));
        missing.cloned().collect()
    }
}

/// Undoes what a phone's keyboard or a word processor does to spaces, minus signs and quotes.
///
/// Curly quotes stay on a line that has straight ones, where they are part of a text.
fn plain_line(line: &str) -> String {
    let has_straight_quotes = line.contains('"');
    let mut plain = String::with_capacity(line.len());
    for letter in line.chars() {
        match letter {
            '“' | '”' | '„' if !has_straight_quotes => plain.push('"'),
            '−' | '–' if plain.trim_end().ends_with('=') => plain.push('-'),
            '\n' | '\t' => plain.push(letter),
            _ if letter.is_whitespace() => plain.push(' '),
            _ if text_input::is_invisible(letter) => {}
            _ => plain.push(letter),
        }
    }
    plain
}

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Serialize for Pack {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.text.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Pack {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        // A file in a one-byte encoding can grow threefold as UTF-8.
        if text.len() > 3 * MOST_BYTES {
            return Err(Error::custom("pack"));
        }
        Self::read(text).map_err(|fault| Error::custom(format!("pack, line {}", fault.line)))
    }
}
