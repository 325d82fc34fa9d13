//! Gathers the rows of a table of characters, and the text around them, by character.

use super::{character_row::Header, piece::Piece, split};
use crate::{
    sheet::{
        MOST_CHARACTERS, Unreadable, limits,
        read::{column::Column, label::Label, lexeme::has_content, words::WORDS},
    },
    text_input,
};

#[derive(Default)]
pub struct CharacterTable {
    /// What stands before the first character's row.
    above: Vec<Piece>,
    characters: Vec<CharacterPieces>,
    /// Some row so far is labelled as starting, advance or current.
    has_row_labels: bool,
}

struct CharacterPieces {
    name: String,
    has_main_profile: bool,
    pieces: Vec<Piece>,
}

impl CharacterTable {
    /// Adds pieces from outside the table. They go to the character of the last row, if there is one.
    pub fn add_pieces(&mut self, pieces: Vec<Piece>) {
        match self.characters.last_mut() {
            Some(character) => character.pieces.extend(pieces),
            None => self.above.extend(pieces),
        }
    }

    /// Adds a row as a new character, or to one that it continues. Fails if there are too many.
    pub fn add_row(&mut self, header: &Header, row: &[String]) -> Result<(), Unreadable> {
        let is_rule = !row.iter().any(|cell| has_content(cell));
        if is_rule {
            return Ok(());
        }
        let name = header.name_in(row);
        if name.is_empty() && self.is_row_of_sums(row) {
            self.add_pieces(vec![Piece::Caption, Piece::inline(&row.join(" "))]);
            return Ok(());
        }
        let kind = row.iter().find_map(|cell| Label::row_kind_of(cell));
        self.has_row_labels |= kind.is_some();
        let pieces = header.pieces_of(row, kind);
        let has_main_profile = pieces.iter().any(gives_weapon_skill);

        // A second table, or a row of advances, continues a character that is already there.
        let is_continued = |character: &&mut CharacterPieces| {
            let repeats_profile = has_main_profile && character.has_main_profile && kind.is_none();
            (name.is_empty() || character.name == name) && !repeats_profile
        };
        if let Some(character) = self.characters.iter_mut().rfind(is_continued) {
            character.pieces.extend(pieces);
        } else if self.characters.len() == MOST_CHARACTERS {
            return Err(limits::TOO_MANY_CHARACTERS);
        } else {
            let name = name.to_owned();
            self.characters.push(CharacterPieces { name, has_main_profile, pieces });
        }
        Ok(())
    }

    /// Returns each character's pieces. With no rows at all, it splits the text into characters.
    pub fn into_characters(self) -> Vec<Vec<Piece>> {
        let mut characters: Vec<_> = self.characters.into_iter().map(|it| it.pieces).collect();
        let Some(first) = characters.first_mut() else { return split::by_character(self.above) };
        first.splice(0..0, self.above);
        characters
    }

    /// Says whether a row adds up the table. Among labelled rows, "Total" is a current row instead.
    fn is_row_of_sums(&self, row: &[String]) -> bool {
        let says_total = row.iter().any(|cell| WORDS.profile.totals.has(&text_input::fold(cell)));
        says_total && !self.has_row_labels && !self.characters.is_empty()
    }
}

fn gives_weapon_skill(piece: &Piece) -> bool {
    matches!(piece, Piece::Numbers(numbers) if numbers.has(Column::WEAPON_SKILL))
}
