//! Whom the game is waiting for, and for what.

use jiff::Timestamp;
use strum::{IntoStaticStr, VariantArray};

use crate::game::{
    Campaign, Character, Fighter, Id, Member, Question, counters::Reminder, scene::Opening,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    /// The number of the turn or the prompt.
    pub id: u32,
    pub kind: Awaited,
    pub who: Id<Character>,
    pub member: Id<Member>,
    pub since: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Awaited {
    Turn,
    Defence,
    Fate,
    Test,
    /// The tap that begins a held round. Anybody may give it, and the GM is reminded of it.
    Round,
    /// The GM's word, now that the foes are down.
    Victory,
}

impl Wait {
    /// Whether it is about its character, and not about the whole fight.
    pub fn is_a_characters(&self) -> bool {
        !matches!(self.kind, Awaited::Round | Awaited::Victory)
    }

    /// Whether a reminder was sent for this wait.
    pub(super) fn had(&self, reminder: &Reminder) -> bool {
        reminder.wait == self.id && reminder.member == self.member
    }
}

impl Campaign {
    /// Lists the turns, and then the prompts, that this scene cannot go on without.
    pub fn waits(&self) -> Vec<Wait> {
        let mut waits = Vec::new();
        let mut add = |id, kind, who, since| {
            let Some(character) = self.characters.get(who).filter(|it| self.is_here(it)) else {
                return;
            };
            // The GM passes a turn that nobody can play.
            let is_for_gm = kind == Awaited::Turn && !character.can_act();
            let member = if is_for_gm { self.gm() } else { self.controller(character) };
            waits.extend(member.map(|member| Wait { id, kind, who, member, since }));
        };
        for (fighter, turn) in self.up() {
            if turn.halves() > 0 || !self.has_hit_waiting_from(fighter.id()) {
                add(turn.wait(), Awaited::Turn, fighter.id(), turn.since());
            }
        }
        for prompt in self.prompts_here() {
            let mut add = |kind, who| add(prompt.id.0, kind, who, prompt.since);
            match &prompt.question {
                Question::Defence(hit) => add(Awaited::Defence, hit.victim),
                Question::Dying(who) => add(Awaited::Fate, *who),
                Question::GroupTest(test) => test.awaited().for_each(|who| add(Awaited::Test, who)),
                Question::Luck(_) | Question::Private(..) => {}
            }
        }
        for (opening, kind) in
            [(self.held_round(), Awaited::Round), (self.victory(), Awaited::Victory)]
        {
            // These are about nobody, so any fighter that the players know stands for the fight.
            let who = self.fighters().map(Fighter::id).min_by_key(|&who| self.is_hidden(who));
            if let (Some(Opening { number, since }), Some(who), Some(member)) =
                (opening, who, self.gm())
            {
                waits.push(Wait { id: number, kind, who, member, since });
            }
        }
        waits
    }
}
