//! A table as one reader sees it, in one language.

use super::text::say;
use crate::{
    game::{Id, Member, Table, journal::Reader},
    language::Language,
};

#[derive(Clone, Copy)]
pub struct Lens<'a> {
    pub table: &'a Table,
    pub reader: Reader,
    pub language: Language,
}

impl<'a> Lens<'a> {
    /// What the channel sees.
    pub fn public(table: &'a Table) -> Self {
        Self { table, reader: Reader::Public, language: table.settings.language }
    }

    /// Somebody who has been forgotten has no name.
    pub fn member_name(self, member: Option<Id<Member>>) -> String {
        member
            .and_then(|id| self.table.members.get(id))
            .map_or_else(|| say!(self.language, "somebody"), |member| member.name.clone())
    }

    pub fn sees_numbers(self, npc: bool) -> bool {
        self.reader.sees_numbers(npc, self.table.rules())
    }
}

/// The parts that say something, with a dot between them.
pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
