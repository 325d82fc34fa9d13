//! Speaking in character, or as the narrator.

use crate::game::{Character, EventKind, GameResult, Id, Play, Refusal, ensure, scene::reveal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Speaker {
    Character(Id<Character>),
    /// Somebody with no sheet.
    Named(String),
    Narrator,
}

impl Play<'_> {
    /// Posts somebody's words, which reveals a character that was hidden. Refused unless they are a
    /// character's or a GM is acting.
    pub fn speak(&mut self, speaker: Speaker, text: &str) -> GameResult {
        if let Speaker::Character(who) = speaker {
            self.character(who)?;
            reveal(self, who)?;
            self.tell(who, EventKind::Speaks);
        } else {
            ensure(self.is_by_gm(), || Refusal::GmOnly)?;
            let name = if let Speaker::Named(name) = speaker { Some(name) } else { None };
            self.announce(EventKind::Narrates { name });
        }
        self.narrate(Some(text));
        Ok(())
    }
}
