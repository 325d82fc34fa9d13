//! Wounds, criticals, and giving them back.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Ruled, What,
    affliction::{Affliction, Cause, Injury, Timer},
    hands::{Hand, Hands},
    luck::Stake,
    strike::Bite,
};
use crate::rules::{
    Characteristic, Condition, Location,
    critical::{self, Harm, ROUNDS_A_MINUTE, SUDDEN_DEATH, Span, WORST},
    house::Criticals,
};

/// What stands in for a dent where there is no piece of armour to take it.
const NO_ARMOUR_EFFECT: i32 = 2;

/// What a blow or a failure took. Its conditions and injuries carry its cause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Toll {
    pub cause: Cause,
    pub wounds: i32,
    pub insanity: i32,
    /// What was held before, if it cost a weapon.
    pub hands: Option<Hands>,
}

impl Toll {
    pub const fn of(cause: Cause) -> Self {
        Self { cause, wounds: 0, insanity: 0, hands: None }
    }
}

impl Character {
    fn armour_against(&self, location: Location, bite: Bite) -> i32 {
        (self.armour_at(location) * if bite.doubles_armour { 2 } else { 1 } - bite.pierces).max(0)
    }

    pub fn wounds_from(&self, damage: i32, location: Location, bite: Bite) -> i32 {
        (damage - self.bonus(Characteristic::T) - self.armour_against(location, bite)).max(0)
    }
}

impl Play<'_> {
    pub(super) fn call_player_of(&mut self, who: Id<Character>) {
        let character = self
            .table
            .characters
            .get(who)
            .filter(|character| !character.npc && self.secrecy.is_open());
        self.calls.extend(character.and_then(|character| self.table.keeper(character)));
    }

    pub fn wound(
        &mut self,
        who: Id<Character>,
        location: Location,
        damage: i32,
        bite: Bite,
        cause: Cause,
    ) -> Ruled<Toll> {
        let victim = self.edit(who)?;
        let (toughness, armour) =
            (victim.bonus(Characteristic::T), victim.armour_against(location, bite));
        let wounds = victim.wounds_from(damage, location, bite);
        let mut toll = Toll { wounds: wounds.min(victim.wounds), ..Toll::of(cause) };
        let critical = if wounds > toll.wounds {
            (wounds - toll.wounds + bite.critical).min(WORST)
        } else {
            0
        };
        victim.wounds -= toll.wounds;
        self.tell(who, What::Landed { location, damage, toughness, armour, wounds, critical });
        if critical > 0 {
            toll.hands = self.critical(who, location, critical, cause)?;
        }
        if !self.get(who)?.is_slain() {
            self.tell_vigour(who)?;
        }
        self.call_player_of(who);
        Ok(toll)
    }

    /// Returns what was held before, if the critical knocked it loose.
    fn critical(
        &mut self,
        who: Id<Character>,
        location: Location,
        value: i32,
        cause: Cause,
    ) -> Ruled<Option<Hands>> {
        let (victim, method) = (self.get(who)?, self.table.rules().criticals);
        if method == Criticals::Gm {
            self.tell(who, What::CriticalForGm { value });
            self.calls.extend(self.table.gm());
            return Ok(None);
        }
        let roll = self.d100();
        let effect = critical::effect_number(value, roll);
        let is_extra = method == Criticals::Quick && victim.npc && victim.fate() == 0;
        if is_extra
            || victim.injuries.iter().any(|injury| injury.effect().frail && !injury.permanent)
        {
            self.tell(who, What::SuddenDeath { value, roll, effect });
            if effect >= SUDDEN_DEATH {
                self.slay(who, cause)?;
            }
            return Ok(None);
        }
        self.tell(who, What::Critical { value, roll, effect });
        let has_a_piece =
            victim.armour_at(location) > 0 && !victim.sheet.armour.worn().any(|piece| piece.basic);
        let dents_nothing = critical::effect(location, effect).harm == Harm::Dent && !has_a_piece;
        self.injure(who, location, if dents_nothing { NO_ARMOUR_EFFECT } else { effect }, cause)
    }

    fn injure(
        &mut self,
        who: Id<Character>,
        location: Location,
        number: i32,
        cause: Cause,
    ) -> Ruled<Option<Hands>> {
        let effect = critical::effect(location, number);
        self.tell(who, What::Injured { location, effect: number });
        let timer = match effect.span {
            Span::Round => Some(Timer::of(1)),
            Span::D10Minutes => Some(Timer::of(self.d10() * ROUNDS_A_MINUTE)),
            Span::Instant | Span::D10Rounds | Span::UntilMended => None,
        };
        let mut conditions = match effect.harm {
            Harm::Death => return self.slay(who, cause).map(|()| None),
            Harm::Stunned => return self.stun(who, cause).map(|()| None),
            Harm::Drop => return self.drop_weapon(who, Hand::on(location)),
            Harm::Unconscious => {
                vec![(Condition::Unconscious, timer), (Condition::Helpless, timer)]
            }
            Harm::Helpless => vec![(Condition::Helpless, None)],
            _ => Vec::new(),
        };
        self.edit(who)?.injuries.push(Injury {
            location,
            effect: number,
            timer,
            cause,
            permanent: false,
        });
        conditions.extend(effect.prone.then_some((Condition::Prone, None)));
        conditions.extend(effect.bleeding.then_some((Condition::Bleeding, None)));
        for (condition, timer) in conditions {
            self.afflict(who, Affliction { timer, ..Affliction::new(condition, cause) })?;
        }
        if effect.harm == Harm::Maimed {
            self.drop_weapon(who, Hand::on(location))
        } else {
            Ok(None)
        }
    }

    pub(super) fn drop_weapon(&mut self, who: Id<Character>, hand: Hand) -> Ruled<Option<Hands>> {
        let character = self.edit(who)?;
        let before = character.hands.clone();
        let Some(weapon) = character.let_go(hand) else { return Ok(None) };
        self.tell(who, What::Dropped { weapon: weapon.name() });
        Ok(Some(before))
    }

    pub(super) fn give_back(&mut self, who: Id<Character>, toll: &Toll) -> Ruled {
        self.tell(who, What::GivenBack { wounds: toll.wounds });
        self.recover(who, |character| {
            character.wounds = (character.wounds + toll.wounds).min(character.sheet.profile.w);
            character.sheet.profile.ip = (character.sheet.profile.ip - toll.insanity).max(0);
            character.afflictions.retain(|affliction| affliction.cause != toll.cause);
            character.injuries.retain(|injury| injury.cause != toll.cause);
            if let Some(hands) = &toll.hands {
                character.hands =
                    Hands { fired: std::mem::take(&mut character.hands.fired), ..hands.clone() };
            }
        })?;
        // A blow that never landed leaves nothing to stun with or to shake off.
        self.close_luck(|retry| match &retry.stake {
            Stake::Stun { cause, .. } | Stake::Avoid(Toll { cause, .. }) => *cause == toll.cause,
            _ => false,
        });
        if toll.wounds > 0 { self.tell_vigour(who) } else { Ok(()) }
    }

    /// The GM's word. It stops at 0 and at the most, and brings no critical.
    pub fn change_wounds(&mut self, who: Id<Character>, change: i32) -> Ruled {
        let character = self.edit(who)?;
        character.wounds = (character.wounds + change).clamp(0, character.sheet.profile.w);
        self.tell(who, What::WoundsChanged { change });
        self.tell_vigour(who)
    }
}
