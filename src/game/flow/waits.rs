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
    /// Anything at all from a player who was asked for a post.
    Post,
    /// The GM's next post, now that the players have answered.
    Story,
}

impl Wait {
    /// Whether it is about its character, and not about the whole scene.
    pub fn is_a_characters(&self) -> bool {
        !matches!(self.kind, Awaited::Round | Awaited::Victory | Awaited::Story)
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
                Question::Posts(_) => {
                    self.awaited_posters().for_each(|it| add(Awaited::Post, it.id()))
                }
                Question::Luck(_) | Question::Private(..) => {}
            }
        }
        // These are about nobody, so any character that the players know stands for the scene.
        let fighter = self.fighters().map(Fighter::id).min_by_key(|&who| self.is_hidden(who));
        let answered = self.answered_request();
        let hero = answered.and_then(|_| self.party().next()).map(Character::id);
        for (opening, kind, who) in [
            (self.held_round(), Awaited::Round, fighter),
            (self.victory(), Awaited::Victory, fighter),
            (answered, Awaited::Story, hero),
        ] {
            let (Some(Opening { number, since }), Some(who)) = (opening, who) else { continue };
            let member =
                if kind == Awaited::Story { self.gm_to_call().map(|it| it.id) } else { self.gm() };
            waits.extend(member.map(|member| Wait { id: number, kind, who, member, since }));
        }
        waits
    }
}
