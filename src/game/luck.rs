//! Luck. Nobody waits for it: it corrects forward, and never replays anybody's actions.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    affliction::Cause,
    blow::Blow,
    contest::Contest,
    event::{LuckUse, Purpose},
    prompt::{Prompt, Question},
    refusal::ensure,
    sight::Secrecy,
    strike::Strike,
    trial::Task,
    wound::Toll,
};
use crate::rules::{Action, Condition, Defence, Target, Test};

/// Older ones close. Only a GM rolling for somebody over and over gets near it.
const MOST_OPEN: usize = 12;

/// A roll that a point of Luck can still buy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Retry {
    pub who: Id<Character>,
    pub target: Target,
    pub stake: Stake,
    pub secrecy: Secrecy,
    /// Their next turn has begun, and its end closes this.
    pub closing: bool,
}

/// What a success would change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Stake {
    Nothing,
    Task(Id<Task>),
    Muster(Id<Prompt>),
    Contest(Box<Contest>),
    Attack(Box<Strike>),
    /// `tried` is false where no reaction was left, so the point buys one.
    Defence {
        blow: Box<Blow>,
        defence: Defence,
        tried: bool,
        toll: Toll,
    },
    /// The failure brought this on.
    Avoid(Toll),
    ShakeOff(Condition),
    Steel,
    Stun {
        victim: Id<Character>,
        cause: Cause,
    },
    Heal(Id<Character>),
    Channel,
    KeepLimb(Cause),
}

impl Stake {
    /// The other characters without whom it means nothing.
    pub fn others(&self) -> Vec<Id<Character>> {
        match self {
            Self::Contest(contest) => contest.sides.to_vec(),
            Self::Attack(strike) => strike.victim.into_iter().collect(),
            Self::Stun { victim, .. } | Self::Heal(victim) => vec![*victim],
            _ => Vec::new(),
        }
    }

    pub fn is_reaction(&self) -> bool {
        matches!(self, Self::Defence { tried: false, .. })
    }

    /// Whether it is about a blow, given or taken.
    pub fn is_martial(&self) -> bool {
        matches!(self, Self::Attack(_) | Self::Stun { .. })
    }
}

impl Table {
    pub fn retries(
        &self,
        who: Id<Character>,
    ) -> impl DoubleEndedIterator<Item = (Id<Prompt>, &Retry)> {
        self.prompts.iter().filter_map(move |prompt| {
            Some((prompt.id, prompt.retry().filter(|retry| retry.who == who)?))
        })
    }

    pub fn ensure_luck(&self, who: Id<Character>) -> Ruled {
        let character = self.character(who)?;
        ensure(self.luck_of(character) > 0, || Refusal::NoLuck { who: character.name() })
    }

    pub fn check_retry(&self, retry: &Retry) -> Ruled {
        self.ensure_luck(retry.who)?;
        match &retry.stake {
            stake if stake.is_martial() => stake
                .others()
                .into_iter()
                .try_for_each(|victim| self.character(victim)?.ensure_in_play()),
            Stake::Heal(patient) => self.character(*patient)?.ensure_alive(),
            _ => Ok(()),
        }
    }

    pub fn check_extra_action(&self, who: Id<Character>) -> Ruled {
        let fight = self.fight().ok_or(Refusal::NoFight)?;
        let character = self.character(who)?;
        let has_just_passed = fight.passed.as_ref().is_some_and(|(last, _)| *last == who)
            && self.fighter(who).is_ok_and(|fighter| fighter.turn.is_none());
        ensure(self.turn_of(who).is_some() || has_just_passed, || Refusal::TooLateForAction {
            who: character.name(),
        })?;
        character.ensure_able()?;
        self.ensure_luck(who)
    }
}

impl Play<'_> {
    pub(super) fn offer_luck(&mut self, who: Id<Character>, target: Target, stake: Stake) {
        let Ok(character) = self.get(who) else { return };
        // A button would tell a player that a roll which they cannot see has failed.
        let is_seen = match self.secrecy {
            Secrecy::Open => true,
            Secrecy::Shared(member) => character.npc || self.table.plays(member, &character),
            Secrecy::Blind => character.npc,
        };
        if character.most_luck() == 0 || !is_seen {
            return;
        }
        let oldest = self.table.retries(who).rev().nth(MOST_OPEN - 1).map(|(id, _)| id);
        self.table.prompts.discard(|prompt| Some(prompt.id) == oldest);
        self.ask(Question::Luck(Box::new(Retry {
            who,
            target,
            stake,
            secrecy: self.secrecy,
            closing: false,
        })));
    }

    pub(super) fn close_luck(&mut self, is_closed: impl Fn(&Retry) -> bool) {
        self.table.prompts.discard(|prompt| prompt.retry().is_some_and(&is_closed));
    }

    /// A player who makes their character roll has let its earlier failures stand.
    pub(super) fn close_luck_by_rolling(&mut self, who: Id<Character>) {
        let is_own = self.by.is_some_and(|by| {
            self.table.characters.get(who).is_some_and(|character| self.table.plays(by, character))
        });
        if self.in_person && is_own {
            let start = self.start.prompts.clone();
            self.table.prompts.discard(|prompt| {
                prompt.retry().is_some_and(|retry| retry.who == who)
                    && start.get(prompt.id).is_some()
            });
        }
    }

    pub(super) fn spend_luck(&mut self, who: Id<Character>, spent_on: LuckUse) -> Ruled {
        self.table.ensure_luck(who)?;
        let refills = self.table.progress.refills;
        let character = self.edit(who)?;
        let (left, of) = (character.luck(refills) - 1, character.most_luck());
        character.set_luck(left, refills);
        self.tell(who, What::Lucky { spent_on });
        self.tell(who, What::LuckLeft { left, of });
        Ok(())
    }

    pub fn reroll_latest(&mut self, who: Id<Character>) -> Ruled {
        let latest = self.table.retries(who).rfind(|(_, retry)| !retry.stake.is_reaction());
        let (id, _) = latest.ok_or(Refusal::NothingToReroll { who: self.get(who)?.name() })?;
        self.retry(id)
    }

    pub fn retry(&mut self, id: Id<Prompt>) -> Ruled {
        let Some(Question::Luck(retry)) = self.table.prompts.take(id).map(|prompt| prompt.question)
        else {
            return Err(Refusal::Stale);
        };
        self.table.check_retry(&retry)?;
        let Retry { who, target, stake, secrecy, .. } = *retry;
        self.secrecy = secrecy;
        self.spend_luck(
            who,
            if stake.is_reaction() { LuckUse::Reaction } else { LuckUse::Reroll },
        )?;
        let purpose = match &stake {
            Stake::Attack(strike) => return self.strike_again(strike),
            Stake::Defence { defence, .. } => Purpose::Defence(*defence),
            Stake::Contest(_) => Purpose::Part,
            _ => Purpose::Plain,
        };
        let test = self.roll_test(who, target, purpose);
        self.correct(who, test, stake)
    }

    fn correct(&mut self, who: Id<Character>, test: Test, stake: Stake) -> Ruled {
        match stake {
            Stake::Contest(contest) => self.correct_contest(*contest, who, test)?,
            Stake::Muster(id) => self.note_result(id, who, &test),
            // A reaction that was bought has not had its second roll yet.
            Stake::Defence { blow, defence, tried: false, toll } if !test.passed() => {
                self.offer_luck(
                    who,
                    test.target,
                    Stake::Defence { blow, defence, tried: true, toll },
                );
            }
            _ if !test.passed() => {}
            Stake::Nothing | Stake::Attack(_) => {}
            Stake::Task(id) => self.advance_task(id, 0, true),
            Stake::Defence { toll, .. } | Stake::Avoid(toll) => self.give_back(who, &toll)?,
            Stake::ShakeOff(condition) => {
                self.recover(who, |character| character.shed(condition))?
            }
            Stake::Steel => self.steel(who),
            Stake::Stun { victim, cause } => self.daze(victim, cause)?,
            Stake::Heal(patient) => self.mend(who, patient)?,
            Stake::Channel => self.prime(who, Action::Channel)?,
            Stake::KeepLimb(cause) => self.recover(who, |patient| patient.mend_injury(cause))?,
        }
        Ok(())
    }

    /// Meets the blow that is waiting, or takes back the one that has landed, or else waits for the next.
    pub fn buy_reaction(&mut self, who: Id<Character>) -> Ruled {
        let landed = |wanted: bool| {
            self.table.retries(who).rfind(
                |(_, retry)| matches!(retry.stake, Stake::Defence { tried, .. } if tried == wanted),
            )
        };
        if let Some((id, _)) = landed(false)
            .or_else(|| landed(true))
            .filter(|_| self.table.blow_waiting_for(who).is_none())
        {
            self.choose_afresh(id)?;
            return self.retry(id);
        }
        self.table.fighter(who)?;
        let character = self.get(who)?;
        ensure(!self.table.possible_defences(&character, 0).is_empty(), || Refusal::NoReaction {
            who: character.name(),
        })?;
        self.spend_luck(who, LuckUse::Reaction)?;
        self.table.fighter_mut(who)?.spare_reactions += 1;
        Ok(())
    }

    /// An extra defence need not be the one that has failed, if a better one can be made.
    fn choose_afresh(&mut self, id: Id<Prompt>) -> Ruled {
        let table = self.table.clone();
        if let Some(Question::Luck(retry)) =
            self.table.prompts.get_mut(id).map(|it| &mut it.question)
            && let Stake::Defence { blow, defence, tried, .. } = &mut retry.stake
        {
            let victim = table.character(retry.who)?;
            let best = victim.standing.pick(table.possible_defences(victim, blow.strike.ease()));
            if let Some(better) = best.filter(|(_, it)| it.number() > retry.target.number()) {
                (*defence, retry.target) = better;
            }
            *tried = false;
        }
        Ok(())
    }

    pub fn buy_initiative(&mut self, who: Id<Character>) -> Ruled {
        let base = self.table.fighter(who)?.initiative;
        self.spend_luck(who, LuckUse::Initiative)?;
        let die = self.d10();
        self.tell(who, What::Initiative { die, base, total: base + die });
        let mut fighter = self.table.fight_mut()?.remove(who)?;
        fighter.initiative += die;
        self.table.slot_in(fighter).map(drop)
    }

    pub fn buy_action(&mut self, who: Id<Character>) -> Ruled {
        self.table.check_extra_action(who)?;
        self.spend_luck(who, LuckUse::Action)?;
        if self.table.turn_of(who).is_none() {
            self.bring_turn_back(who)?;
        }
        self.table.renew_turn(who)?.halves += 1;
        Ok(())
    }
}
