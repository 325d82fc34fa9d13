//! Casting the spells that a sheet notes.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Refusal, Ruled, What,
    event::Purpose,
    hands::Hand,
    luck::Stake,
    order::{Order, Umpire},
    strike::Bite,
    trial::Trial,
    wound::Toll,
};
use crate::rules::{
    Action, Characteristic, Damage, HouseRules, Reason, Subject, Target, casting::Casting,
    catalogue::Feat, fury::Force, sheet::Spell, test::add,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Incantation {
    pub spell: Spell,
    /// With none, all that Magic allows.
    pub dice: Option<i32>,
    pub ingredient: i32,
    pub ritual: bool,
}

impl Incantation {
    pub fn of(spell: &Spell) -> Self {
        Self { spell: spell.clone(), dice: None, ingredient: 0, ritual: false }
    }
}

impl Character {
    fn ensure_magic(&self, umpire: Umpire) -> Ruled {
        umpire
            .insist(self.sheet.profile.mag > 0 && !self.sheet.has(Feat::ResistanceToChaos), || {
                Refusal::NoMagic { who: self.name() }
            })
    }

    /// The spell's cost in half actions.
    pub(super) fn check_spell(&self, incantation: &Incantation, umpire: Umpire) -> Ruled<i32> {
        let most = self.sheet.profile.mag;
        self.ensure_magic(umpire)?;
        umpire.insist(incantation.dice.is_none_or(|dice| dice <= most), || {
            Refusal::TooManyDice { most }
        })?;
        Ok(incantation.spell.time)
    }

    pub(super) fn channelling(&self, rules: &HouseRules, umpire: Umpire) -> Ruled<Target> {
        self.ensure_magic(umpire)?;
        self.target(&Subject::skill("channelling"), rules, umpire.forced)
    }

    fn casting_penalty(&self) -> i32 {
        let shield = [Hand::Main, Hand::Off]
            .into_iter()
            .filter_map(|hand| self.holding(hand))
            .any(|grip| grip.weapon.is("shield"));
        let eased = if self.sheet.has(Feat::ArmouredCasting) { 3 } else { 0 };
        (self.sheet.armour.penalty(|piece| piece.casting) - i32::from(shield) + eased).min(0)
    }
}

impl Play<'_> {
    pub(super) fn channel(&mut self, who: Id<Character>, modifier: i32) -> Ruled {
        let mut target =
            self.get(who)?.channelling(self.table.rules(), Umpire { forced: self.forced })?;
        target.add(modifier, Reason::Modifier);
        if self.venture(who, target, Purpose::Plain, Stake::Channel).passed() {
            self.tell(who, What::Effect { action: Action::Channel });
            self.prime(who, Action::Channel)?;
        }
        Ok(())
    }

    /// With no spell named, the action is spent and the GM rules.
    pub(super) fn cast(
        &mut self,
        who: Id<Character>,
        order: &Order,
        has_channelled: bool,
    ) -> Ruled {
        let Some(Incantation { spell, dice, ingredient, ritual }) = &order.spell else {
            return Ok(());
        };
        let caster = self.get(who)?;
        let magic = caster.sheet.profile.mag;
        let mut modifiers = Vec::new();
        add(
            &mut modifiers,
            if has_channelled { magic } else { 0 },
            Reason::Own { action: Action::Channel },
        );
        add(&mut modifiers, *ingredient, Reason::Ingredient);
        modifiers.extend(caster.feat(Feat::Meditation, magic).filter(|_| *ritual));
        add(&mut modifiers, caster.casting_penalty(), Reason::Armour);
        add(&mut modifiers, order.modifier, Reason::Modifier);
        self.record(Some(who), order.target, What::Casts { spell: spell.name.clone() });
        self.next_lane();
        let casting = Casting::roll(
            &caster.sheet,
            dice.unwrap_or(magic).max(1),
            modifiers,
            spell.casting_number,
            self,
        );
        self.tell(who, What::CastingRoll { casting: casting.clone() });
        for matching in casting.matches() {
            let roll = self.d100();
            self.tell(who, What::Manifestation { matching, roll });
            self.calls.extend(self.table.gm());
        }
        if casting.is_all_ones() {
            self.tell(who, What::AllOnes);
            let toll = Toll { insanity: 1, ..Toll::of(self.table.new_number()) };
            if !self.resist(who, Characteristic::Wp, Stake::Avoid(toll))? {
                self.change_insanity(who, 1)?;
            }
        }
        if casting.succeeded() { self.take_effect(&caster, spell, order) } else { Ok(()) }
    }

    fn take_effect(&mut self, caster: &Character, spell: &Spell, order: &Order) -> Ruled {
        let area = spell.template.and_then(|shape| {
            self.table.spell_area(caster.id, shape, order).ok().flatten().map(|area| (shape, area))
        });
        let victims = match area {
            Some((shape, area)) => self.catch(shape, &area),
            None => order.target.into_iter().collect(),
        };
        if caster.sheet.has(Feat::FastHands) && spell.damage.is_none() && order.target.is_some() {
            self.tell(caster.id, What::LeftToGm { quality: Feat::FastHands.name() });
        }
        let Some(code) = spell.damage else { return Ok(()) };
        let force = Force {
            extras: caster.feat(Feat::MightyMissile, 1).into_iter().collect(),
            ..caster.force(code)
        };
        if victims.is_empty() && order.to.is_none() {
            let location = self.locate(None, None)?;
            self.roll_damage(caster.id, None, &force, location);
        }
        victims
            .into_iter()
            .try_for_each(|victim| self.scorch(Some(caster.id), victim, &force).map(drop))
    }

    fn scorch(
        &mut self,
        source: Option<Id<Character>>,
        victim: Id<Character>,
        force: &Force,
    ) -> Ruled<Option<Toll>> {
        if self.get(victim)?.ensure_in_play().is_err() {
            return Ok(None);
        }
        self.veiled(self.is_hidden(victim), |play| {
            play.tell(victim, What::Engulfed);
            play.hit_somewhere(source.unwrap_or(victim), victim, force, Bite::default()).map(Some)
        })
    }

    /// A test, damage, or both for all under a template. With both, only a failure is hurt.
    pub fn engulf(
        &mut self,
        caster: Option<Id<Character>>,
        caught: &[Id<Character>],
        trial: Option<&Trial>,
        damage: Option<Damage>,
    ) -> Ruled {
        let source = caster.map(|caster| self.get(caster)).transpose()?;
        let force = damage
            .map(|code| source.map_or_else(|| Force::of(code, 0), |caster| caster.force(code)));
        for &victim in caught {
            let target = trial.and_then(|trial| self.table.weigh(victim, trial, false).ok());
            self.veiled(self.is_hidden(victim), |play| {
                if let Some(target) = &target {
                    play.tell(victim, What::Tries { skill: target.subject.name() });
                    if play.roll_test(victim, target.clone(), Purpose::Plain).passed() {
                        return Ok(());
                    }
                }
                let toll = force
                    .as_ref()
                    .map(|force| play.scorch(caster, victim, force))
                    .transpose()?
                    .flatten();
                if let Some(target) = target {
                    play.offer_luck(victim, target, toll.map_or(Stake::Nothing, Stake::Avoid));
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}
