//! Whom the game is waiting for.

use jiff::Timestamp;

use super::{Character, Id, Member, Table, member::Role, prompt::Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    /// The turn's or the prompt's number.
    pub id: u32,
    pub kind: Awaited,
    pub who: Id<Character>,
    pub member: Id<Member>,
    pub since: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Awaited {
    Turn,
    Defence,
    Fate,
    Test,
}

impl Table {
    pub fn gm(&self) -> Option<Id<Member>> {
        self.members.iter().find(|member| member.role == Role::Gm).map(|member| member.id)
    }

    /// Makes a member the GM, and gives the one before another role.
    pub fn crown(&mut self, member: Id<Member>, demoted: Role) {
        let before =
            self.members.ids(|other| other.role == Role::Gm).into_iter().map(|id| (id, demoted));
        for (id, role) in before.chain([(member, Role::Gm)]) {
            self.members.get_mut(id).into_iter().for_each(|member| member.role = role);
        }
    }

    /// Who answers for a character now: its player, whoever stands in for them, or the GM.
    pub fn keeper(&self, character: &Character) -> Option<Id<Member>> {
        let member = |id: Option<Id<Member>>| self.members.get(id?);
        let owner = member(character.player).or_else(|| member(self.gm()))?;
        let deputy = member(owner.away.as_ref().and_then(|away| away.deputy));
        // Only a co-GM can stand in for the GM's own cast.
        Some(deputy.filter(|it| character.player.is_some() || it.is_gm()).unwrap_or(owner).id)
    }

    /// Whether a member acts as this character's own player, and not by the GM's privilege.
    pub fn plays(&self, member: Id<Member>, character: &Character) -> bool {
        match character.player {
            Some(player) => player == member || self.keeper(character) == Some(member),
            None => self.members.get(member).is_some_and(Member::is_gm),
        }
    }

    pub fn is_away(&self, member: Id<Member>) -> bool {
        self.members.get(member).is_some_and(|member| member.away.is_some())
    }

    /// Its player is away with nobody standing in, so nothing waits for it.
    pub fn is_unattended(&self, character: &Character) -> bool {
        character.player.is_some()
            && self.keeper(character).is_some_and(|keeper| self.is_away(keeper))
    }

    pub fn waits(&self) -> Vec<Wait> {
        let mut waits = Vec::new();
        let mut add = |id, kind, who, since| {
            let Some(character) = self.characters.get(who) else { return };
            // A turn that nobody can play is the GM's to pass.
            let member = if kind == Awaited::Turn && !character.can_act() {
                self.gm()
            } else {
                self.keeper(character)
            };
            waits.extend(member.map(|member| Wait { id, kind, who, member, since }));
        };
        for (fighter, turn) in self.fight().into_iter().flat_map(|fight| fight.up()) {
            if !self
                .waiting_blows()
                .any(|(_, blow)| blow.strike.attacker == fighter.id && turn.halves == 0)
            {
                add(turn.wait, Awaited::Turn, fighter.id, turn.since);
            }
        }
        for prompt in self.prompts.iter() {
            match &prompt.question {
                Question::Defence(blow) => {
                    add(prompt.id.0, Awaited::Defence, blow.victim, prompt.since)
                }
                Question::Dying(who) => add(prompt.id.0, Awaited::Fate, *who, prompt.since),
                Question::Muster(muster) => muster
                    .unrolled()
                    .for_each(|seat| add(prompt.id.0, Awaited::Test, seat.who, prompt.since)),
                Question::Luck(_) | Question::Aside(..) => {}
            }
        }
        waits
    }
}
