//! A hit on its way in: the defence that meets it, and what it does if that fails.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    affliction::{Affliction, Cause},
    character::Standing,
    contest::Prize,
    event::Purpose,
    hands::Hand,
    luck::Stake,
    prompt::{Prompt, Question},
    strike::{Strike, named},
    wound::Toll,
};
use crate::rules::{
    Action, Characteristic, Condition, Defence, Location, Reason, Subject, Target, Technique,
    catalogue::{Feat, Quality},
    critical::Harm,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Blow {
    pub cause: Cause,
    pub strike: Strike,
    pub victim: Id<Character>,
    pub location: Location,
    pub damage: Option<i32>,
}

type Chance = (Defence, Target);

impl Standing {
    /// The best that this order allows; a parry, which comes first, wins a tie.
    pub fn pick(self, chances: Vec<Chance>) -> Option<Chance> {
        let allows = |defence| match self {
            Self::Auto | Self::Ask => true,
            Self::Parry => defence == Defence::Parry,
            Self::Dodge => defence == Defence::Dodge,
            Self::None => false,
        };
        chances
            .into_iter()
            .filter(|(defence, _)| allows(*defence))
            .min_by_key(|(_, target)| -target.number())
    }
}

impl Character {
    fn parry(&self, on_guard: bool) -> Option<Target> {
        let [main, off] = [Hand::Main, Hand::Off].map(|hand| {
            self.holding(hand)
                .map(|grip| grip.weapon)
                .filter(|it| !it.is_missile() && !it.is("unarmed"))
        });
        let is_bare = main.is_none() && off.is_none();
        if !(on_guard || off.as_ref().is_some_and(|weapon| weapon.facts().off_hand))
            || (is_bare && self.sheet.has(Feat::NaturalWeapons))
        {
            return None;
        }
        let weapons = [main.filter(|_| on_guard), off, is_bare.then(|| Self::bare_hands().weapon)];
        let with_each = weapons.into_iter().flatten().map(|weapon| {
            let mut target = self.skill_with(&weapon);
            target.add(
                if weapon.has(Quality::Defensive) { 10 } else { 0 },
                named(Quality::Defensive),
            );
            target
        });
        with_each.max_by_key(Target::number)
    }
}

impl Table {
    /// The defences that a character could make, were there no limit a round.
    pub fn possible_defences(&self, victim: &Character, ease: i32) -> Vec<Chance> {
        let stance = self.stance_of(victim);
        if !victim.is_alert() || self.is_surprised(victim.id) || stance.contains(&Action::AllOut) {
            return Vec::new();
        }
        let parry =
            victim.parry(stance.contains(&Action::Guard)).map(|target| (Defence::Parry, target));
        let dodge = victim
            .target(&Subject::skill("dodge-blow"), self.rules(), false)
            .ok()
            .filter(|_| !victim.suffers(Harm::Lame));
        let mut chances: Vec<_> =
            parry.into_iter().chain(dodge.map(|target| (Defence::Dodge, target))).collect();
        for (_, target) in &mut chances {
            target.add(
                if stance.contains(&Action::Guarded) { 10 } else { 0 },
                Reason::Own { action: Action::Guarded },
            );
            target.add(ease, named(if ease > 0 { Quality::Slow } else { Quality::Fast }));
        }
        chances
    }

    fn has_used(&self, who: Id<Character>, defence: Defence) -> bool {
        self.fighter(who).is_ok_and(|fighter| {
            self.round()
                <= if defence == Defence::Parry { fighter.parried_in } else { fighter.dodged_in }
        })
    }

    pub(super) fn use_reaction(&mut self, who: Id<Character>, defence: Defence) {
        let (is_extra, round) = (self.has_used(who, defence), self.round());
        let Ok(fighter) = self.fighter_mut(who) else { return };
        match defence {
            _ if is_extra => fighter.spare_reactions -= 1,
            Defence::Parry => fighter.parried_in = round,
            Defence::Dodge => fighter.dodged_in = round,
        }
    }

    pub fn reactions_left(&self, victim: &Character, ease: i32) -> Vec<Chance> {
        let has_spare = self.fighter(victim.id).is_ok_and(|fighter| fighter.spare_reactions > 0);
        let mut chances = self.possible_defences(victim, ease);
        chances.retain(|(defence, _)| has_spare || !self.has_used(victim.id, *defence));
        chances
    }

    pub fn defences(&self, victim: &Character, strike: &Strike) -> Vec<Chance> {
        if strike.missile || strike.feinted {
            Vec::new()
        } else {
            self.reactions_left(victim, strike.ease())
        }
    }

    /// What a standing order does. One that Luck bought is kept for when the round's own are gone.
    pub fn standing_defence(
        &self,
        victim: &Character,
        strike: &Strike,
        order: Standing,
    ) -> Option<Chance> {
        let (spent, fresh) = self
            .defences(victim, strike)
            .into_iter()
            .partition(|(defence, _)| self.has_used(victim.id, *defence));
        order.pick(fresh).or_else(|| order.pick(spent))
    }

    pub(super) fn is_worth_asking(&self, blow: &Blow) -> bool {
        self.characters.get(blow.victim).is_some_and(|victim| {
            victim.standing == Standing::Ask
                && !self.is_unattended(victim)
                && !self.defences(victim, &blow.strike).is_empty()
        })
    }
}

impl Play<'_> {
    pub(super) fn meet(&mut self, blow: Blow) -> Ruled {
        if !self.table.is_worth_asking(&blow) {
            return self.follow_standing_order(blow);
        }
        self.tell(blow.victim, What::Waiting);
        self.ask(Question::Defence(Box::new(blow)));
        Ok(())
    }

    fn take_blow(&mut self, prompt: Id<Prompt>) -> Ruled<Blow> {
        let Some(Question::Defence(blow)) =
            self.table.prompts.take(prompt).map(|prompt| prompt.question)
        else {
            return Err(Refusal::Stale);
        };
        self.record(Some(blow.victim), Some(blow.strike.attacker), What::Answers);
        Ok(*blow)
    }

    /// With no defence, the victim takes the blow.
    pub fn answer_blow(&mut self, prompt: Id<Prompt>, defence: Option<Defence>) -> Ruled {
        let blow = self.take_blow(prompt)?;
        let Some(defence) = defence else { return self.land(&blow).map(drop) };
        let victim = self.get(blow.victim)?;
        let chance = self
            .table
            .defences(&victim, &blow.strike)
            .into_iter()
            .find(|(left, _)| *left == defence);
        let chance = chance.ok_or(Refusal::NoReaction { who: victim.name() })?;
        self.close_luck_by_rolling(blow.victim);
        self.defend(blow, chance)
    }

    pub(super) fn defend_by_default(&mut self, prompt: Id<Prompt>) -> Ruled {
        let blow = self.take_blow(prompt)?;
        self.follow_standing_order(blow)
    }

    fn follow_standing_order(&mut self, blow: Blow) -> Ruled {
        let (victim, strike) = (self.get(blow.victim)?, &blow.strike);
        if victim.is_slain() {
            return Ok(());
        }
        let is_harmless = blow
            .damage
            .is_some_and(|damage| victim.wounds_from(damage, blow.location, strike.bite) == 0);
        if is_harmless && matches!(victim.standing, Standing::Auto | Standing::Ask) {
            return self.land(&blow).map(drop);
        }
        if let Some(chance) = self.table.standing_defence(&victim, strike, victim.standing) {
            return self.defend(blow, chance);
        }
        let can_be_met = !(strike.missile || strike.feinted || is_harmless);
        let extra = victim
            .standing
            .pick(self.table.possible_defences(&victim, strike.ease()))
            .filter(|_| can_be_met);
        let toll = self.land(&blow)?;
        if let Some((defence, target)) = extra {
            self.offer_luck(
                victim.id,
                target,
                Stake::Defence { blow: Box::new(blow), defence, tried: false, toll },
            );
        }
        Ok(())
    }

    fn defend(&mut self, blow: Blow, (defence, target): Chance) -> Ruled {
        let who = blow.victim;
        self.table.use_reaction(who, defence);
        self.call_player_of(who);
        if !self.roll_test(who, target.clone(), Purpose::Defence(defence)).passed() {
            let toll = self.land(&blow)?;
            self.offer_luck(
                who,
                target,
                Stake::Defence { blow: Box::new(blow), defence, tried: true, toll },
            );
        }
        Ok(())
    }

    fn land(&mut self, blow: &Blow) -> Ruled<Toll> {
        let Blow { cause, victim, location, ref strike, .. } = *blow;
        let mut toll = match blow.damage {
            Some(damage) => self.wound(victim, location, damage, strike.bite, cause)?,
            None => {
                self.tell(victim, What::Connected { location });
                self.call_player_of(victim);
                Toll::of(cause)
            }
        };
        if self.get(victim)?.is_slain() {
            return Ok(toll);
        }
        let hands = self.get(victim)?.hands.clone();
        let sides = [strike.attacker, victim];
        let both = |play: &Self, characteristic| {
            Ok([play.get(sides[0])?, play.get(victim)?]
                .map(|side| side.against(characteristic).in_scene(None)))
        };
        match strike.technique {
            _ if strike.action == Action::Grapple => self.entangle(
                victim,
                Affliction {
                    holder: Some(strike.attacker),
                    ..Affliction::new(Condition::Held, cause)
                },
            )?,
            _ if strike.qualities.contains(&Quality::Snare) => {
                self.entangle(victim, Affliction::new(Condition::Snared, cause))?
            }
            Some(Technique::Stun) => {
                let mut target =
                    self.get(strike.attacker)?.against(Characteristic::S).in_scene(None);
                target.add(
                    if strike.qualities.contains(&Quality::Pummelling) { 10 } else { 0 },
                    named(Quality::Pummelling),
                );
                if self
                    .venture(strike.attacker, target, Purpose::Part, Stake::Stun { victim, cause })
                    .passed()
                {
                    self.daze(victim, cause)?;
                }
            }
            Some(Technique::Disarm) => {
                self.contest(sides, both(self, Characteristic::Ag)?, Prize::Disarm, cause)?
            }
            Some(Technique::Break) => {
                self.contest(sides, both(self, Characteristic::S)?, Prize::Break, cause)?
            }
            _ => {}
        }
        if self.get(victim)?.hands != hands {
            toll.hands = Some(hands);
        }
        Ok(toll)
    }

    fn entangle(&mut self, victim: Id<Character>, hold: Affliction) -> Ruled {
        let slips = self.get(victim)?.is_alert()
            && self.resist(victim, Characteristic::Ag, Stake::ShakeOff(hold.condition))?;
        if slips { Ok(()) } else { self.afflict(victim, hold) }
    }

    /// The victim's half of a strike to stun.
    pub(super) fn daze(&mut self, victim: Id<Character>, cause: Cause) -> Ruled {
        let character = self.get(victim)?;
        let mut target = character.against(Characteristic::T).in_scene(None);
        target.add(10 * character.armour_at(Location::Head), Reason::Armour);
        if self.venture(victim, target, Purpose::Part, Stake::Avoid(Toll::of(cause))).passed() {
            Ok(())
        } else {
            self.stun(victim, cause)
        }
    }
}
