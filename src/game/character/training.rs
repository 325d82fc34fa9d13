//! What a character knows how to do, and how well: with weapons, with magic, and as an animal.

use super::{Character, Grip, Hand, Occasion};
use crate::{
    game::{GameResult, Refusal, ensure},
    language::Name,
    rules::{
        Action, Modifier, Quantity, Reason, Technique, Weapon,
        casting::CastingDice,
        catalogue::{Quality, TALENTS, TalentKey, keys},
        effect::Ability,
        sheet::{Spell, Talent},
        test::sum,
    },
    text_input::fold,
};

const AIMING: i32 = 10;
const OFF_HAND: i32 = -20;
/// How much of a creature's special rules the GM is reminded of, in letters.
const LONGEST_REMINDER: usize = 150;

/// Weapons and actions.
impl Character {
    pub fn is_trained_in(&self, weapon: &Weapon) -> bool {
        self.sheet.is_trained_in(weapon)
    }

    /// Returns the half actions that it takes to reload a weapon.
    pub fn reload_time(&self, weapon: &Weapon) -> i32 {
        let facts = weapon.facts();
        let untrained = facts.untrained_reload.filter(|_| !self.is_trained_in(weapon));
        let change = sum(&self.bonuses(Quantity::Reload, Occasion::with(weapon)));
        (untrained.unwrap_or(facts.reload) + change).max(0)
    }

    /// Returns what an action costs it in half actions, before weapons and spells change that.
    pub fn cost_of(&self, action: Action) -> i32 {
        match action {
            Action::Jump => (action.cost() + self.extra(Quantity::Jump)).clamp(0, action.cost()),
            _ => action.cost(),
        }
    }

    /// Refuses an action that needs a talent which it lacks.
    pub fn ensure_knows_action(&self, action: Action) -> GameResult {
        match action {
            Action::Frenzy => self.ensure_has(Ability::Frenzy),
            Action::Flee => self.ensure_has(Ability::Flee),
            _ => Ok(()),
        }
    }

    /// Refuses a technique that needs a talent which it lacks.
    pub fn ensure_knows_technique(&self, technique: Technique) -> GameResult {
        match technique {
            Technique::Stun => self.ensure_has(Ability::StrikeToStun),
            Technique::Disarm => self.ensure_has(Ability::Disarm),
            Technique::KeepParry => self.ensure_has(Ability::LightningParry),
            Technique::Break | Technique::Swing => Ok(()),
        }
    }

    /// Refuses without an ability, and names the talent that has the same key.
    fn ensure_has(&self, ability: Ability) -> GameResult {
        ensure(self.has(ability), || Refusal::NeedsTalent {
            who: self.name(),
            talent: TALENTS.name(ability.into()),
        })
    }

    /// Whether its unarmed attacks count as a weapon's. They never parry.
    pub fn has_natural_weapons(&self) -> bool {
        self.sheet.has(TalentKey::NaturalWeapons)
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

    /// Returns what aiming adds to an attack.
    pub fn aim_bonus(&self, weapon: &Weapon) -> i32 {
        AIMING + sum(&self.bonuses(Quantity::Aim, Occasion::with(weapon)))
    }

    /// Returns the penalty for attacking with the off hand, or 0.
    pub fn off_hand_penalty(&self, grip: &Grip) -> i32 {
        if grip.hand == Hand::Main || grip.weapon.has(Quality::Balanced) {
            return 0;
        }
        (OFF_HAND + sum(&self.bonuses(Quantity::OffHand, Occasion::with(&grip.weapon)))).min(0)
    }

    /// Lists what is added to a weapon's damage. A total on the sheet holds its usual talents already.
    pub fn bonuses_to_damage(&self, occasion: Occasion) -> Vec<Modifier> {
        let mut bonuses = self.bonuses(Quantity::Damage, occasion);
        if let Some(weapon) = occasion.weapon.filter(|it| it.has_total_damage()) {
            let usual = self.bonuses(Quantity::Damage, Occasion::with(weapon));
            bonuses.retain(|it| !matches!(it.1, Reason::Talent { .. }) || !usual.contains(it));
        }
        bonuses
    }
}

/// Magic.
impl Character {
    pub fn can_use_magic(&self) -> bool {
        self.sheet.profile.mag > 0 && !self.has(Ability::NoMagic)
    }

    /// Returns the dice of a casting roll, with those that its talents add.
    pub fn casting_dice(&self, count: i32) -> CastingDice {
        let is_schooled = self.sheet.skills.iter().any(|it| it.id.key == keys::ARCANE_LANGUAGE);
        CastingDice {
            count,
            drops_lowest: self.has(Ability::DarkMagic),
            has_extra: self.has(Ability::HedgeMagic) && !is_schooled,
        }
    }

    /// Returns what its armour and shield take from a casting roll, as a negative number or 0.
    pub fn casting_penalty(&self) -> i32 {
        let shield = self.held().map(|grip| grip.weapon.facts().casting).min().unwrap_or(0);
        let penalty = self.sheet.armour.penalty(|piece| piece.casting) + shield;
        (penalty + self.extra(Quantity::ArmourCasting)).min(0)
    }

    /// Lists the spells on its sheet, and then the others that its magic talents teach.
    pub fn spells(&self) -> impl Iterator<Item = (Name, Spell)> {
        let catalogue = self.sheet.catalogue.spells();
        let entry_of = move |spell: &Spell| catalogue.find(&spell.name);
        let listed = self.sheet.spells.iter().map(|it| (Name::as_written(&it.name), it.clone()));
        let taught = catalogue.iter().filter(move |entry| {
            let teaches = |talent| self.teaches(talent, entry.facts.lore.as_deref(), &entry.key);
            self.sheet.talents.iter().any(teaches)
                && !self.sheet.spells.iter().filter_map(entry_of).any(|it| it.key == entry.key)
        });
        listed.chain(taught.map(|it| (it.name.clone(), Spell::named(&it.name.en, &it.facts))))
    }

    /// Whether a talent is a spell's whole lore, or names the spell itself, as Lesser Magic does.
    fn teaches(&self, talent: &Talent, lore: Option<&str>, spell: &str) -> bool {
        let Some(lore) = lore else { return false };
        let (key, field) =
            lore.split_once('/').map_or((lore, None), |(key, field)| (key, Some(field)));
        let catalogue = &self.sheet.catalogue;
        let [own, wanted] = [&talent.key, key].map(|it| catalogue.talents().find(it));
        let Some((_, entry)) = own.zip(wanted).filter(|(own, wanted)| own.key == wanted.key) else {
            return false;
        };
        match (field, &talent.specialisation) {
            (Some(field), Some(written)) => {
                fold(field) == fold(written)
                    || talent.is(&Talent { key: key.into(), specialisation: Some(field.into()) })
            }
            (None, Some(written)) => {
                catalogue.spells().find(written).is_some_and(|it| it.key == spell)
            }
            (_, None) => field.is_none() && !entry.facts.specialised,
        }
    }
}

/// Creatures.
impl Character {
    /// Whether it is a horse, a dog or the like: by a trait, or by a profile that no person has.
    pub fn is_animal(&self) -> bool {
        let profile = &self.sheet.profile;
        self.has(Ability::Animal) || profile.bs == 0 && profile.int <= 20 && profile.fel <= 10
    }

    /// Lists an NPC's traits and special rules that the bot does not apply.
    pub fn traits_for_gm(&self) -> Vec<Name> {
        if !self.npc {
            return Vec::new();
        }
        let talents = self.sheet.catalogue.talents();
        let is_for_gm = |it: &&Talent| talents.find(&it.key).is_none_or(|entry| entry.facts.for_gm);
        let rules = self.sheet.special_rules().map(|text| {
            let start: String = text.chars().take(LONGEST_REMINDER).collect();
            Name::as_written(&if start == text { start } else { start + "…" })
        });
        self.sheet.talents.iter().filter(is_for_gm).map(Talent::name).chain(rules).collect()
    }
}
