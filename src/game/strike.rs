//! An attack's numbers: all that weapons, talents, stances and the map make of it, before any die.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Table,
    character::Primed,
    hands::{Grip, Hand},
    order::Order,
};
use crate::{
    language::Name,
    rules::{
        Action, Characteristic, Condition, Damage, Modifier, Reason, Target, Technique, Weapon,
        catalogue::{Feat, Quality},
        fury::Force,
        grid::Distance,
        house::FuryFor,
        test::add,
    },
    typed,
};

const GREENSKINS: [&str; 6] = ["orc", "orco", "goblin", "hobgoblin", "trasgo", "orca"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Strike {
    pub attacker: Id<Character>,
    pub victim: Option<Id<Character>>,
    pub weapon: Name,
    pub action: Action,
    pub technique: Option<Technique>,
    pub target: Target,
    /// `None` where a hit does no damage.
    pub force: Option<Force>,
    /// Those that count for this attack.
    pub qualities: Vec<Quality>,
    pub missile: bool,
    pub feinted: bool,
    pub bite: Bite,
}

/// How a blow meets armour and flesh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Bite {
    pub doubles_armour: bool,
    pub pierces: i32,
    pub critical: i32,
}

impl Strike {
    /// What the weapon's speed adds to a parry or a dodge.
    pub fn ease(&self) -> i32 {
        10 * (i32::from(self.qualities.contains(&Quality::Slow))
            - i32::from(self.qualities.contains(&Quality::Fast)))
    }
}

pub fn named(quality: Quality) -> Reason {
    Reason::Named { name: quality.name().to_name() }
}

impl Character {
    /// Weapon or Ballistic Skill with this weapon, for attacks and parries alike.
    pub fn skill_with(&self, weapon: &Weapon) -> Target {
        let mut target =
            self.against(if weapon.is_missile() { Characteristic::Bs } else { Characteristic::Ws });
        target.halved = !self.is_trained_in(weapon);
        for (quality, amount) in [(Quality::Best, 5), (Quality::Poor, -5)]
            .into_iter()
            .filter(|(quality, _)| weapon.has(*quality))
        {
            target.add(amount, named(quality));
        }
        target
    }

    /// A bare damage code, as this character would roll it.
    pub fn force(&self, code: Damage) -> Force {
        Force::of(code, self.bonus(Characteristic::S))
    }

    fn is_greenskin(&self) -> bool {
        let words = typed::fold(&format!("{} {}", self.sheet.name, self.sheet.race));
        words
            .split(|c: char| !c.is_alphabetic())
            .any(|word| GREENSKINS.contains(&word.trim_end_matches('s')))
    }
}

impl Table {
    pub fn may_rage(&self, attacker: &Character) -> bool {
        !attacker.npc || self.rules().fury_for == FuryFor::All
    }

    pub fn strike(
        &self,
        attacker: &Character,
        order: &Order,
        grip: &Grip,
        primed: Option<Primed>,
    ) -> Strike {
        let victim = order.target.and_then(|id| self.characters.get(id));
        let (weapon, missile) = (&grip.weapon, grip.weapon.is_missile());
        let mut target = attacker.skill_with(weapon);
        target.modifiers.extend(self.own_modifiers(attacker, order, grip, primed));
        target.modifiers.extend(
            victim.into_iter().flat_map(|victim| self.victim_modifiers(attacker, victim, weapon)),
        );
        target.add(order.modifier, Reason::Modifier);

        let mut qualities = weapon.all_qualities();
        if weapon.is("halberd") {
            qualities.extend(if order.technique == Some(Technique::Swing) {
                vec![Quality::Impact, Quality::Slow]
            } else {
                vec![Quality::Fast]
            });
        }
        if qualities.contains(&Quality::Tiring)
            && self.fighter(attacker.id).is_ok_and(|fighter| self.round() > fighter.first_round)
        {
            qualities.retain(|&quality| quality != Quality::Impact);
        }
        let has_claws = weapon.is("unarmed") && attacker.sheet.has(Feat::NaturalWeapons);
        let harmless = order.action == Action::Grapple
            || matches!(
                order.technique,
                Some(Technique::Stun | Technique::Disarm | Technique::Break)
            );
        let code =
            if has_claws { weapon.damage.or(Some(Damage::d10(true, 0))) } else { weapon.damage() };
        let may_rage = self.may_rage(attacker) && !qualities.contains(&Quality::Shrapnel);
        let talents = [
            attacker.feat(if missile { Feat::MightyShot } else { Feat::StrikeMightyBlow }, 1),
            attacker.feat(Feat::StreetFighting, 1).filter(|_| weapon.is("unarmed")),
        ];
        let force = code.filter(|_| !harmless).map(|code| Force {
            extras: talents.into_iter().flatten().collect(),
            impact: qualities.contains(&Quality::Impact),
            fury: may_rage.then(|| target.number()),
            ..attacker.force(code)
        });
        let bite = Bite {
            doubles_armour: weapon.is("unarmed") && !has_claws,
            pierces: i32::from(qualities.contains(&Quality::ArmourPiercing))
                + i32::from(missile && attacker.sheet.has(Feat::SureShot)),
            critical: i32::from(attacker.sheet.has(Feat::StrikeToInjure)),
        };
        let feinted = order.action == Action::Standard
            && primed.is_some_and(|primed| {
                primed.action == Action::Feint && primed.target == order.target
            });
        let (action, technique) = (order.action, order.technique);
        Strike {
            attacker: attacker.id,
            victim: order.target,
            weapon: weapon.name(),
            action,
            technique,
            target,
            force,
            qualities,
            missile,
            feinted,
            bite,
        }
    }

    fn own_modifiers(
        &self,
        attacker: &Character,
        order: &Order,
        grip: &Grip,
        primed: Option<Primed>,
    ) -> Vec<Modifier> {
        let (weapon, action) = (&grip.weapon, order.action);
        let mut modifiers = Vec::new();
        add(&mut modifiers, action.to_hit(), Reason::Own { action });
        if primed.is_some_and(|primed| primed.action == Action::Aim) {
            let sharp = weapon.is_missile() && attacker.sheet.has(Feat::Sharpshooter);
            add(&mut modifiers, if sharp { 20 } else { 10 }, Reason::Own { action: Action::Aim });
        }
        if grip.hand == Hand::Off
            && !weapon.has(Quality::Balanced)
            && !attacker.sheet.has(Feat::Ambidextrous)
        {
            add(&mut modifiers, -20, Reason::OffHand);
        }
        if !attacker.is(Condition::Mounted) {
            add(&mut modifiers, weapon.facts().on_foot, Reason::OnFoot);
        }
        modifiers.extend(attacker.feat(Feat::StreetFighting, 10).filter(|_| weapon.is("unarmed")));
        modifiers.extend(attacker.feat(Feat::Wrestling, 10).filter(|_| action == Action::Grapple));
        if self.is_unsettled(attacker) {
            add(&mut modifiers, -10, Reason::Named { name: Feat::Unsettling.name() });
        }
        modifiers
    }

    fn victim_modifiers(
        &self,
        attacker: &Character,
        victim: &Character,
        weapon: &Weapon,
    ) -> Vec<Modifier> {
        let mut modifiers = Vec::new();
        let stance = self.stance_of(victim);
        if stance.contains(&Action::Run) {
            add(
                &mut modifiers,
                if weapon.is_missile() { -20 } else { 20 },
                Reason::Foe { action: Action::Run },
            );
        }
        for condition in [Condition::Stunned, Condition::Snared, Condition::Prone] {
            if victim.is(condition) && !(weapon.is_missile() && condition == Condition::Prone) {
                add(&mut modifiers, 20, Reason::FoeState { condition });
            }
        }
        if let Some(range) = weapon.facts().range {
            let has_shield = [Hand::Main, Hand::Off]
                .into_iter()
                .filter_map(|hand| victim.holding(hand))
                .any(|grip| grip.weapon.is("shield"));
            let penalties = [
                (
                    self.distance(attacker.id, victim.id)
                        .is_some_and(|far| far > Distance::metres(range.short)),
                    -20,
                    Reason::LongRange,
                ),
                (
                    self.engaged_with(victim).any(|foe| foe.id != attacker.id),
                    -20,
                    Reason::IntoMelee,
                ),
                (
                    has_shield && victim.is_alert() && !self.is_surprised(victim.id),
                    -10,
                    Reason::Shield,
                ),
            ];
            modifiers.extend(
                penalties
                    .into_iter()
                    .filter(|(applies, ..)| *applies)
                    .map(|(_, amount, reason)| Modifier(amount, reason)),
            );
            return modifiers;
        }
        if stance.contains(&Action::Defensive) {
            add(&mut modifiers, -20, Reason::Foe { action: Action::Defensive });
        }
        modifiers.extend(attacker.feat(Feat::GrudgeBornFury, 5).filter(|_| victim.is_greenskin()));
        let odds = self.engaged_with(victim).count() / self.engaged_with(attacker).count().max(1);
        add(&mut modifiers, (odds.clamp(1, 3) as i32 - 1) * 10, Reason::Outnumbering);
        modifiers
    }
}
