//! Characters coming, changing and going.

use super::{
    Character, Id, Member, Play, Refusal, Ruled, Table, What,
    character::Presence,
    ledger::LedgerLine,
    refusal::{Sought, ensure, within_limit},
};
use crate::rules::Sheet;

pub const MOST_CHARACTERS: usize = 500;
const MOST_FOR_A_PLAYER: usize = 20;

impl Table {
    pub fn namesake(&self, name: &str) -> Option<&Character> {
        self.characters.iter().find(|character| character.sheet.is_called(name))
    }

    fn ensure_name_is_free(&self, name: &str, owner: Option<Id<Character>>) -> Ruled {
        ensure(!name.is_empty(), || Refusal::NoName)?;
        // Commas part the names of a list.
        ensure(!name.contains(','), || Refusal::BadName { name: name.to_owned() })?;
        ensure(self.namesake(name).is_none_or(|other| Some(other.id) == owner), || {
            Refusal::NameTaken { name: name.to_owned() }
        })
    }
}

impl Play<'_> {
    /// With no player it is an NPC, which the players know nothing of yet.
    pub fn add_character(
        &mut self,
        sheet: Sheet,
        player: Option<Id<Member>>,
    ) -> Ruled<Id<Character>> {
        self.table.ensure_name_is_free(&sheet.name, None)?;
        within_limit(Sought::Character, self.table.characters.len() + 1, MOST_CHARACTERS)?;
        let own = self
            .table
            .characters
            .iter()
            .filter(|other| {
                player.is_some() && other.player == player && other.presence == Presence::Known
            })
            .count();
        within_limit(Sought::Character, own + 1, MOST_FOR_A_PLAYER)?;
        let id = self.table.new_id();
        self.table.characters.put(Character::new(id, sheet, player, self.table.progress.refills));
        self.veiled(player.is_none(), |play| play.tell(id, What::Joined));
        Ok(id)
    }

    /// "Goblin 1", "Goblin 2"…, going on from the highest number in use.
    pub fn add_copies(&mut self, sheet: &Sheet, count: usize) -> Ruled<Vec<Id<Character>>> {
        let stem = sheet
            .name
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .strip_suffix(' ')
            .unwrap_or(&sheet.name);
        let prefix = format!("{} ", stem.to_lowercase());
        let numbers = self.table.characters.iter().filter_map(|other| {
            other.sheet.name.to_lowercase().strip_prefix(&prefix)?.parse::<u16>().ok()
        });
        let first = usize::from(numbers.max().unwrap_or(0)) + 1;
        (first..first + count)
            .map(|number| {
                self.add_character(
                    Sheet { name: format!("{stem} {number}"), ..sheet.clone() },
                    None,
                )
            })
            .collect()
    }

    pub fn rewrite(&mut self, who: Id<Character>, sheet: Sheet) -> Ruled {
        self.table.ensure_name_is_free(&sheet.name, Some(who))?;
        if self.get(who)?.sheet.weapons != sheet.weapons {
            // A plan names weapons by their place on the sheet.
            self.table.plans.take(Id::new(who.0));
        }
        let refills = self.table.progress.refills;
        self.edit(who)?.rewrite(sheet, refills);
        Ok(())
    }

    pub fn remove_character(&mut self, who: Id<Character>) -> Ruled {
        if self.table.is_fighting(who) {
            self.leave_fight(who)?;
        }
        self.veiled(self.get(who)?.npc, |play| play.tell(who, What::Removed));
        for id in self.table.boards.ids(|board| board.tokens.iter().any(|(token, _)| *token == who))
        {
            self.table
                .boards
                .get_mut(id)
                .ok_or(Refusal::Gone)?
                .tokens
                .retain(|(token, _)| *token != who);
        }
        self.table.ledgers.take(Id::new(who.0));
        self.table.characters.take(who);
        Ok(())
    }

    pub fn retire(&mut self, who: Id<Character>) -> Ruled {
        let character = self.get(who)?;
        ensure(!character.npc, || Refusal::NotAPlayerCharacter { who: character.name() })?;
        ensure(!self.table.is_fighting(who), || Refusal::InFight { who: character.name() })?;
        ensure(character.presence != Presence::Retired, || Refusal::NothingToChange)?;
        self.edit(who)?.presence = Presence::Retired;
        self.tell(who, What::Retired);
        Ok(())
    }

    /// It also brings a retired character back, and makes an NPC a player character.
    pub fn pass_on(&mut self, who: Id<Character>, member: Id<Member>) -> Ruled {
        let character = self.edit(who)?;
        let is_theirs = character.player == Some(member) && character.presence == Presence::Known;
        ensure(!is_theirs, || Refusal::NothingToChange)?;
        (character.player, character.npc, character.presence) =
            (Some(member), false, Presence::Known);
        self.tell(who, What::Given { member });
        self.calls.push(member);
        Ok(())
    }

    pub fn set_hidden(&mut self, who: Id<Character>, hidden: bool) -> Ruled {
        let character = self.edit(who)?;
        ensure(character.npc, || Refusal::NotAnNpc { who: character.name() })?;
        character.presence = if hidden { Presence::Hidden } else { Presence::Known };
        self.tell(who, if hidden { What::Hidden } else { What::Revealed });
        if hidden { Ok(()) } else { self.step_aside(who) }
    }

    /// Takes a person and all that they wrote out of the table. Their characters stay with the GM.
    pub fn forget(&mut self, member: Id<Member>) -> Ruled {
        for who in self.table.characters.ids(|character| character.player == Some(member)) {
            let character = self.edit(who)?;
            character.player = None;
            character.sheet.notes.clear();
        }
        let is_theirs = |words: &Option<super::event::Words>| {
            words.as_ref().is_some_and(|words| words.by == member)
        };
        self.table.plans.discard(|plan| is_theirs(&plan.words));
        for id in self.table.ledgers.ids(|_| true) {
            for line in &mut self.table.ledgers.get_mut(id).ok_or(Refusal::Gone)?.lines {
                if let LedgerLine::Award { reason, .. } = line {
                    reason.take_if(|words| words.by == member);
                }
            }
        }
        self.table.prompts.discard(|prompt| prompt.is_aside_to(member));
        self.table.members.take(member);
        self.by = None;
        self.announce(What::Forgotten);
        Ok(())
    }
}
