//! The points where a person decides. Each is stored, so its buttons outlive any restart.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Member, Play, Ruled, Table, blow::Blow, luck::Retry, muster::Muster,
    shelf::Shelved,
};
use crate::rules::{Condition, Sheet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Prompt {
    pub id: Id<Prompt>,
    #[cfg_attr(test, schemars(with = "String"))]
    pub since: Timestamp,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    Luck(Box<Retry>),
    Defence(Box<Blow>),
    Dying(Id<Character>),
    Muster(Muster),
    /// Put to one person in private. It is no part of the game, so undo leaves it alone.
    Aside(Id<Member>, Aside),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Aside {
    Confirm(Grave),
    /// A paste that is awaited, was refused, or is doubtful; in the last case, with what was read.
    Paste {
        import: Import,
        text: String,
        sheets: Vec<Sheet>,
    },
    MapText {
        name: String,
    },
}

/// What is only done once confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Grave {
    FateHeal(Id<Character>),
    FateSurvive(Id<Character>),
    Die(Id<Character>),
    /// The entry's place.
    Undo(u32),
    DeleteCharacter(Id<Character>),
    DeleteCampaign,
    Forget,
}

/// Whose a pasted sheet is to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Import {
    pub name: Option<String>,
    pub player: Option<Id<Member>>,
    pub npc: bool,
}

impl Shelved for Prompt {
    fn id(&self) -> Id<Self> {
        self.id
    }
}

impl Prompt {
    pub fn blow(&self) -> Option<&Blow> {
        if let Question::Defence(blow) = &self.question { Some(blow) } else { None }
    }

    pub fn retry(&self) -> Option<&Retry> {
        if let Question::Luck(retry) = &self.question { Some(retry) } else { None }
    }

    /// The one character that it is about, if there is one.
    pub fn concerns(&self) -> Option<Id<Character>> {
        match &self.question {
            Question::Luck(retry) => Some(retry.who),
            Question::Defence(blow) => Some(blow.victim),
            Question::Dying(who) => Some(*who),
            Question::Muster(_) | Question::Aside(..) => None,
        }
    }

    pub fn is_aside(&self) -> bool {
        matches!(self.question, Question::Aside(..))
    }

    pub fn is_aside_to(&self, member: Id<Member>) -> bool {
        matches!(self.question, Question::Aside(to, _) if to == member)
    }

    fn is_void(&self, table: &Table) -> bool {
        let is_gone = |who| table.characters.get(who).is_none();
        match &self.question {
            Question::Luck(retry) => {
                is_gone(retry.who) || retry.stake.others().into_iter().any(is_gone)
            }
            Question::Defence(blow) => is_gone(blow.victim) || is_gone(blow.strike.attacker),
            Question::Dying(who) => {
                !table.characters.get(*who).is_some_and(|character| character.is(Condition::Dying))
            }
            Question::Muster(muster) => muster.seats.iter().any(|seat| is_gone(seat.who)),
            Question::Aside(member, _) => table.members.get(*member).is_none(),
        }
    }
}

impl Table {
    pub fn waiting_blows(&self) -> impl Iterator<Item = (Id<Prompt>, &Blow)> {
        self.prompts.iter().filter_map(|prompt| Some((prompt.id, prompt.blow()?)))
    }

    pub fn blow_waiting_for(&self, victim: Id<Character>) -> Option<Id<Prompt>> {
        self.waiting_blows().find(|(_, blow)| blow.victim == victim).map(|(id, _)| id)
    }
}

impl Play<'_> {
    pub fn ask(&mut self, question: Question) -> Id<Prompt> {
        let id = self.table.new_id();
        self.table.prompts.put(Prompt { id, since: self.now, question });
        id
    }

    /// A person has one aside of each kind at a time, so asking twice never lets them confirm twice.
    pub fn ask_aside(&mut self, member: Id<Member>, aside: Aside) -> Id<Prompt> {
        let kind = std::mem::discriminant(&aside);
        self.table.prompts.discard(|prompt| match &prompt.question {
            Question::Aside(to, old) => *to == member && std::mem::discriminant(old) == kind,
            _ => false,
        });
        self.ask(Question::Aside(member, aside))
    }

    /// Does one thing that no longer needs anybody's word. False when there is none.
    pub(super) fn tidy_step(&mut self) -> Ruled<bool> {
        let table = self.table.clone();
        self.table.prompts.discard(|prompt| prompt.is_void(&table));
        if let Some(prompt) = self
            .table
            .prompts
            .ids(|prompt| prompt.blow().is_some_and(|blow| !table.is_worth_asking(blow)))
            .first()
        {
            self.defend_by_default(*prompt)?;
            return Ok(true);
        }
        let is_absent = |who| table.character(who).is_ok_and(|it| table.is_unattended(it));
        let lacks_somebody = |prompt: &Prompt| {
            table.muster(prompt.id).is_ok_and(|it| it.unrolled().any(|seat| is_absent(seat.who)))
        };
        if let Some(&prompt) = self.table.prompts.ids(lacks_somebody).first() {
            self.answer_muster(prompt, is_absent)?;
            return Ok(true);
        }
        let is_loose =
            |holder| table.characters.get(holder).is_none_or(|holder| !holder.is_alert());
        let is_let_go = |held: &super::affliction::Affliction| held.holder.is_some_and(is_loose);
        if let Some(captive) =
            table.characters.iter().find(|character| character.afflictions.iter().any(is_let_go))
        {
            self.recover(captive.id, |captive| {
                captive.afflictions.retain(|held| !is_let_go(held))
            })?;
            return Ok(true);
        }
        Ok(false)
    }
}
