//! Every talent, and what it changes. No other file of the game looks one up.
//!
//! Bonuses to tests and to the profile are rows of `data/talents.toml`. The rest is here.

use super::{Character, Grip, Hand};
use crate::{
    game::{GameResult, Refusal, ensure},
    language::Name,
    rules::{
        Action, Modifier, Reason, Sheet, TargetNumber, Technique, Weapon,
        casting::CastingDice,
        catalogue::{Quality, TALENTS, TalentKey, WEAPON_GROUPS, keys},
        test::Hint,
    },
    text_input,
};

/// The Insanity Points at which a character may gain a disorder.
pub struct InsanityLimits {
    /// From here on, a Will Power test avoids it.
    pub tested_at: i32,
    pub certain_at: i32,
}

impl Character {
    fn has(&self, talent: TalentKey) -> bool {
        self.sheet.has(talent)
    }

    /// Returns `amount` if it has the talent, and else 0.
    fn amount_with(&self, talent: TalentKey, amount: i32) -> i32 {
        if self.has(talent) { amount } else { 0 }
    }

    /// Returns a modifier named after the talent, if it has the talent.
    fn modifier_with(&self, talent: TalentKey, amount: i32) -> Option<Modifier> {
        self.has(talent).then(|| Modifier(amount, Reason::Named { name: talent.name() }))
    }

    /// Returns the name of the first of these talents that it has.
    fn first_of(&self, talents: &[TalentKey]) -> Option<Name> {
        talents.iter().find(|&&talent| self.has(talent)).map(|talent| talent.name())
    }

    fn ensure_talent(&self, talent: TalentKey) -> GameResult {
        ensure(self.has(talent), || Refusal::NeedsTalent {
            who: self.name(),
            talent: talent.name(),
        })
    }
}

/// Tests, Luck and healing.
impl Character {
    /// Adds the bonuses of `data/talents.toml` to a test. One that depends on the situation is a hint.
    pub(super) fn add_talent_bonuses(&self, test: &mut TargetNumber) {
        for talent in self.sheet.talents.iter().filter_map(|talent| TALENTS.get(&talent.key)) {
            for bonus in &talent.facts.bonuses {
                if !bonus.to.iter().any(|key| test.subject.has_key(key)) {
                    continue;
                }
                let (name, amount) = (talent.name.clone(), bonus.amount);
                match bonus.when.clone() {
                    Some(when) => test.hints.push(Hint { talent: name, amount, when }),
                    None => test.add(amount, Reason::Named { name }),
                }
            }
        }
    }

    pub(super) fn extra_luck(&self) -> i32 {
        self.amount_with(TalentKey::Luck, 1)
    }

    pub(super) fn is_slowed_by_armour(&self) -> bool {
        !self.has(TalentKey::Sturdy)
    }

    /// Returns the Wounds that its Heal test gives a heavily wounded patient.
    pub fn heavy_wounds_healed(&self) -> i32 {
        1 + self.amount_with(TalentKey::Surgery, 1)
    }

    /// Returns what it adds to a patient's Toughness test to keep a limb.
    pub fn bonus_to_save_limb(&self) -> Option<Modifier> {
        self.modifier_with(TalentKey::Surgery, 20)
    }
}

/// Fear and madness.
impl Character {
    /// Names the talent by which it never tests against fear.
    pub fn immunity_to_fear(&self) -> Option<Name> {
        self.first_of(&[TalentKey::Fearless, TalentKey::Undead])
    }

    /// Names the talent by which it never tests against terror.
    pub fn immunity_to_terror(&self) -> Option<Name> {
        self.immunity_to_fear().filter(|_| self.has(TalentKey::Undead))
    }

    pub(super) fn immunity_to_stun(&self) -> Option<Name> {
        self.first_of(&[TalentKey::Undead])
    }

    /// Names the talent by which it causes terror or fear.
    pub fn causes_fear(&self) -> Option<Name> {
        self.first_of(&[TalentKey::Terrifying, TalentKey::Frightening])
    }

    /// Returns the penalty to the attacks of foes who have not yet passed a test against it.
    pub fn unsettles(&self) -> Option<i32> {
        self.has(TalentKey::Unsettling).then_some(-10)
    }

    /// Names the talent that gives it a Will Power test against being surprised.
    pub fn senses_ambush(&self) -> Option<Name> {
        self.first_of(&[TalentKey::SixthSense])
    }

    pub(super) fn insanity_limits(&self) -> InsanityLimits {
        let more = self.amount_with(TalentKey::StrongMinded, 2);
        InsanityLimits { tested_at: 6 + more, certain_at: 12 + more }
    }
}

/// Weapons and actions.
impl Character {
    pub fn is_trained_in(&self, weapon: &Weapon) -> bool {
        weapon.facts().group.as_deref().is_none_or(|group| self.sheet.is_specialist(group))
    }

    /// Returns the half actions that it takes to reload a weapon.
    pub fn reload_time(&self, weapon: &Weapon) -> i32 {
        let facts = weapon.facts();
        let untrained = facts.untrained_reload.filter(|_| !self.is_trained_in(weapon));
        let group = facts.group.as_deref().and_then(|group| WEAPON_GROUPS.get(group));
        let mut saved = self.amount_with(TalentKey::RapidReload, 1);
        if group.is_some_and(|group| group.facts.gunpowder) {
            saved += self.amount_with(TalentKey::MasterGunner, 1);
        }
        (untrained.unwrap_or(facts.reload) - saved).max(0)
    }

    /// Whether it can draw a weapon for free once a round.
    pub fn draws_for_free(&self) -> bool {
        self.has(TalentKey::QuickDraw)
    }

    /// Returns what an action costs it in half actions, before weapons and spells change that.
    pub fn cost_of(&self, action: Action) -> i32 {
        if action == Action::Jump && self.has(TalentKey::Swashbuckler) { 1 } else { action.cost() }
    }

    /// Refuses an action that needs a talent which it lacks.
    pub fn ensure_knows_action(&self, action: Action) -> GameResult {
        match action {
            Action::Frenzy => self.ensure_talent(TalentKey::Frenzy),
            Action::Flee => self.ensure_talent(TalentKey::Flee),
            _ => Ok(()),
        }
    }

    /// Refuses a technique that needs a talent which it lacks.
    pub fn ensure_knows_technique(&self, technique: Technique) -> GameResult {
        match technique {
            Technique::Stun => self.ensure_talent(TalentKey::StrikeToStun),
            Technique::Disarm => self.ensure_talent(TalentKey::Disarm),
            Technique::KeepParry => self.ensure_talent(TalentKey::LightningParry),
            Technique::Break | Technique::Swing => Ok(()),
        }
    }

    /// Whether its unarmed attacks count as a weapon's. They never parry.
    pub fn has_natural_weapons(&self) -> bool {
        self.has(TalentKey::NaturalWeapons)
    }

    /// Whether it can parry with empty hands, which a creature with claws or teeth cannot.
    pub fn parries_unarmed(&self) -> bool {
        let lists_one = self.sheet.weapons.iter().any(Weapon::is_natural);
        !self.has_natural_weapons() && !lists_one
    }

    /// Returns the key of the weapon that one counts as for this character, if that is another.
    pub(super) fn counts_as(&self, weapon: &Weapon) -> Option<String> {
        if weapon.is_natural() || self.sheet.makes_natural(weapon) {
            return Some(keys::NATURAL_WEAPON.to_owned());
        }
        weapon.facts().untrained_as.clone().filter(|_| !self.is_trained_in(weapon))
    }
}

/// Attacks.
impl Character {
    /// Returns what aiming adds to an attack.
    pub fn aim_bonus(&self, weapon: &Weapon) -> i32 {
        if weapon.is_missile() && self.has(TalentKey::Sharpshooter) { 20 } else { 10 }
    }

    /// Returns the penalty for attacking with the off hand, or 0.
    pub fn off_hand_penalty(&self, grip: &Grip) -> i32 {
        let is_spared = grip.weapon.has(Quality::Balanced) || self.has(TalentKey::Ambidextrous);
        if grip.hand == Hand::Off && !is_spared { -20 } else { 0 }
    }

    /// Lists what its talents add to the roll to hit.
    pub fn bonuses_to_hit(&self, weapon: &Weapon, action: Action) -> Vec<Modifier> {
        let mut bonuses = Vec::new();
        if weapon.is(keys::UNARMED) {
            bonuses.extend(self.modifier_with(TalentKey::StreetFighting, 10));
        }
        if action == Action::Grapple {
            bonuses.extend(self.modifier_with(TalentKey::Wrestling, 10));
        }
        bonuses
    }

    /// Returns what it adds in melee against a hated foe, known by its race, or else by its name.
    pub fn bonus_against(&self, victim: &Self) -> Option<Modifier> {
        let bonus = self.modifier_with(TalentKey::GrudgeBornFury, 5)?;
        let hated = &TALENTS.get(TalentKey::GrudgeBornFury.key())?.facts.against;
        let Sheet { name, race, .. } = &victim.sheet;
        let words = text_input::fold(if race.is_empty() { name } else { race });
        let mut singulars =
            words.split(|c: char| !c.is_alphabetic()).map(|it| it.trim_end_matches('s'));
        singulars.any(|word| hated.iter().any(|it| it == word)).then_some(bonus)
    }

    /// Lists what its talents add to a weapon's damage. A total on the sheet holds them already.
    pub fn bonuses_to_damage(&self, weapon: &Weapon) -> Vec<Modifier> {
        if weapon.has_total_damage() {
            return Vec::new();
        }
        let mighty =
            if weapon.is_missile() { TalentKey::MightyShot } else { TalentKey::StrikeMightyBlow };
        let mut bonuses = Vec::from_iter(self.modifier_with(mighty, 1));
        if weapon.is(keys::UNARMED) {
            bonuses.extend(self.modifier_with(TalentKey::StreetFighting, 1));
        }
        bonuses
    }

    /// Returns the armour points that its talents ignore.
    pub fn armour_ignored(&self, weapon: &Weapon) -> i32 {
        if weapon.is_missile() { self.amount_with(TalentKey::SureShot, 1) } else { 0 }
    }

    /// Returns what it adds to the value of the criticals that it deals.
    pub fn bonus_to_criticals(&self) -> i32 {
        self.amount_with(TalentKey::StrikeToInjure, 1)
    }
}

/// Magic.
impl Character {
    pub fn can_use_magic(&self) -> bool {
        self.sheet.profile.mag > 0 && !self.has(TalentKey::ResistanceToChaos)
    }

    /// Returns the dice of a casting roll, with those that its talents add.
    pub fn casting_dice(&self, count: i32) -> CastingDice {
        let is_schooled = self.sheet.skills.iter().any(|it| it.id.key == keys::ARCANE_LANGUAGE);
        CastingDice {
            count,
            drops_lowest: self.has(TalentKey::DarkMagic),
            has_extra: self.has(TalentKey::HedgeMagic) && !is_schooled,
        }
    }

    pub fn bonus_to_rituals(&self) -> Option<Modifier> {
        self.modifier_with(TalentKey::Meditation, self.sheet.profile.mag)
    }

    /// Returns what its armour and shield take from a casting roll, as a negative number or 0.
    pub fn casting_penalty(&self) -> i32 {
        let shield = self.held().map(|grip| grip.weapon.facts().casting).min().unwrap_or(0);
        let penalty = self.sheet.armour.penalty(|piece| piece.casting) + shield;
        (penalty + self.amount_with(TalentKey::ArmouredCasting, 3)).min(0)
    }

    pub fn bonus_to_spell_damage(&self) -> Option<Modifier> {
        self.modifier_with(TalentKey::MightyMissile, 1)
    }

    /// Names the talent that helps it with touch spells, which the GM rules on.
    pub fn talent_for_touch_spells(&self) -> Option<Name> {
        self.first_of(&[TalentKey::FastHands])
    }
}
