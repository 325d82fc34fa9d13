//! What a character holds, and what is loaded.

use serde::{Deserialize, Serialize};

use super::{Character, Refusal, Ruled};
use crate::rules::{Location, Sheet, Weapon, catalogue::Feat, critical::Harm};

/// A weapon's place on the sheet.
pub type Slot = usize;

const UNTRAINED_BLUNDERBUSS_RELOAD: i32 = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Hands {
    pub main: Option<Slot>,
    pub off: Option<Slot>,
    /// Picked on purpose outside a fight, so the next one starts that way.
    pub chosen: bool,
    /// A slot for each shot since its weapon was loaded.
    pub fired: Vec<Slot>,
    pub broken: Vec<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Main,
    Off,
}

/// Which weapon an order means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Wield {
    #[default]
    InHand,
    Unarmed,
    Carried(Slot),
}

/// A weapon ready to be used, and what getting it ready takes.
#[derive(Clone, Debug)]
pub struct Grip {
    pub weapon: Weapon,
    /// `None` for bare hands.
    pub slot: Option<Slot>,
    pub hand: Hand,
    pub must_draw: bool,
    pub must_load: bool,
}

pub fn is_shield(weapon: &Weapon) -> bool {
    weapon.is("shield") || weapon.is("buckler")
}

/// The long rules let a flail lead a pair, though it takes two hands.
fn fills_both_hands(weapon: &Weapon) -> bool {
    weapon.facts().two_handed && !weapon.facts().leads_pair
}

impl Hands {
    pub fn at_rest(sheet: &Sheet) -> Self {
        let main = sheet.weapons.iter().position(|weapon| !is_shield(weapon));
        let is_free = !main.is_some_and(|slot| fills_both_hands(&sheet.weapons[slot]));
        Self {
            main,
            off: sheet.weapons.iter().position(is_shield).filter(|_| is_free),
            ..Self::default()
        }
    }

    pub fn in_hand(&mut self, hand: Hand) -> &mut Option<Slot> {
        match hand {
            Hand::Main => &mut self.main,
            Hand::Off => &mut self.off,
        }
    }
}

impl Hand {
    pub fn on(location: Location) -> Self {
        if location == Location::LeftArm { Self::Off } else { Self::Main }
    }
}

impl Character {
    /// The weapon as it works now: a broken one is improvised, and an elfbow untrained is a shortbow.
    pub fn weapon(&self, slot: Slot) -> Option<Weapon> {
        let weapon = self.sheet.weapons.get(slot)?;
        if self.hands.broken.contains(&slot) {
            Some(Weapon::standard("improvised"))
        } else if weapon.is("elfbow") && !self.is_trained_in(weapon) {
            Some(Weapon { key: Some("shortbow".to_owned()), ..weapon.clone() })
        } else {
            Some(weapon.clone())
        }
    }

    pub fn is_trained_in(&self, weapon: &Weapon) -> bool {
        weapon.facts().group.as_deref().is_none_or(|group| self.sheet.is_specialist(group))
    }

    pub fn can_use(&self, hand: Hand) -> bool {
        !self.injuries.iter().any(|injury| {
            matches!(injury.harm(), Harm::Numb | Harm::Maimed) && Hand::on(injury.location) == hand
        })
    }

    /// What this hand holds, if the hand works.
    pub fn holding(&self, hand: Hand) -> Option<Grip> {
        let slot = if hand == Hand::Main { self.hands.main } else { self.hands.off };
        self.grip_on(slot.filter(|_| self.can_use(hand))?, hand, false)
    }

    fn grip_on(&self, slot: Slot, hand: Hand, must_draw: bool) -> Option<Grip> {
        let weapon = self.weapon(slot)?;
        Some(Grip {
            must_load: weapon.is_missile() && self.shots_left(slot) == 0,
            weapon,
            slot: Some(slot),
            hand,
            must_draw,
        })
    }

    pub fn bare_hands() -> Grip {
        Grip {
            weapon: Weapon::standard("unarmed"),
            slot: None,
            hand: Hand::Main,
            must_draw: false,
            must_load: false,
        }
    }

    /// What it strikes with, without drawing anything.
    pub fn melee_grip(&self) -> Grip {
        let ready = [Hand::Main, Hand::Off].into_iter().filter_map(|hand| self.holding(hand));
        ready
            .into_iter()
            .find(|grip| !grip.weapon.is_missile() && !is_shield(&grip.weapon))
            .unwrap_or_else(Self::bare_hands)
    }

    /// Among weapons alike, such as a brace of pistols, it takes the readiest.
    pub fn grip(&self, wield: Wield) -> Ruled<Grip> {
        let grip = match wield {
            Wield::Unarmed => Self::bare_hands(),
            Wield::InHand => self.holding(Hand::Main).unwrap_or_else(|| self.melee_grip()),
            Wield::Carried(slot) => {
                let wanted = self.sheet.weapons.get(slot).ok_or(Refusal::Gone)?;
                let alike = (0..self.sheet.weapons.len())
                    .filter(|&other| self.sheet.weapons[other] == *wanted);
                let grips = alike.filter_map(|slot| self.reach_for(slot));
                grips
                    .min_by_key(|grip| (grip.must_load, grip.must_draw, grip.hand == Hand::Off))
                    .ok_or_else(|| Refusal::HandUseless { who: self.name() })?
            }
        };
        if fills_both_hands(&grip.weapon) && !(self.can_use(Hand::Main) && self.can_use(Hand::Off))
        {
            return Err(Refusal::HandUseless { who: self.name() });
        }
        Ok(grip)
    }

    fn reach_for(&self, slot: Slot) -> Option<Grip> {
        if self.weapon(slot)?.is("unarmed") {
            return self.grip_on(slot, Hand::Main, false);
        }
        let hands = [Hand::Main, Hand::Off];
        let held = hands
            .into_iter()
            .filter_map(|hand| self.holding(hand))
            .find(|grip| grip.slot == Some(slot));
        held.or_else(|| {
            self.grip_on(slot, hands.into_iter().find(|&hand| self.can_use(hand))?, true)
        })
    }

    /// Whether it may go in the off hand, beside what the main hand holds.
    pub fn can_pair(&self, weapon: &Weapon) -> bool {
        let lead = self.holding(Hand::Main).map(|grip| grip.weapon);
        let follows = |lead: &Weapon| {
            if is_shield(weapon) || weapon.facts().pistol {
                !fills_both_hands(lead)
            } else {
                lead.facts().leads_pair
            }
        };
        (weapon.facts().off_hand || weapon.facts().pistol) && lead.as_ref().is_none_or(follows)
    }

    pub fn take_in_hand(&mut self, slot: Option<Slot>, hand: Hand) {
        let needs_both =
            slot.and_then(|slot| self.weapon(slot)).is_some_and(|weapon| fills_both_hands(&weapon));
        let other = self.hands.in_hand(if hand == Hand::Main { Hand::Off } else { Hand::Main });
        if needs_both || *other == slot {
            *other = None;
        }
        *self.hands.in_hand(hand) = slot;
    }

    /// Drops what this hand holds, unless it is a shield, which is strapped on.
    pub fn let_go(&mut self, hand: Hand) -> Option<Weapon> {
        let two_handed = self
            .hands
            .main
            .and_then(|slot| self.weapon(slot))
            .is_some_and(|weapon| fills_both_hands(&weapon));
        let hand = if two_handed { Hand::Main } else { hand };
        let slot = (*self.hands.in_hand(hand))?;
        let weapon =
            self.weapon(slot).filter(|weapon| !weapon.is("shield") && !weapon.is("unarmed"))?;
        *self.hands.in_hand(hand) = None;
        Some(weapon)
    }

    pub fn shots_left(&self, slot: Slot) -> i32 {
        let magazine = self.weapon(slot).and_then(|weapon| weapon.facts().magazine).unwrap_or(1);
        (magazine - self.hands.fired.iter().filter(|&&fired| fired == slot).count() as i32).max(0)
    }

    /// In half actions.
    pub fn reload_time(&self, weapon: &Weapon) -> i32 {
        let slow = weapon.is("blunderbuss") && !self.is_trained_in(weapon);
        let gunpowder = matches!(weapon.facts().group.as_deref(), Some("gunpowder" | "engineer"));
        let saved = i32::from(self.sheet.has(Feat::RapidReload))
            + i32::from(gunpowder && self.sheet.has(Feat::MasterGunner));
        (if slow { UNTRAINED_BLUNDERBUSS_RELOAD } else { weapon.facts().reload } - saved).max(0)
    }

    /// Everything loaded, and the usual weapons in hand unless others were chosen.
    pub fn make_ready(&mut self) {
        let hands =
            if self.hands.chosen { self.hands.clone() } else { Hands::at_rest(&self.sheet) };
        self.hands = Hands {
            chosen: false,
            fired: Vec::new(),
            broken: std::mem::take(&mut self.hands.broken),
            ..hands
        };
        self.stance.clear();
        self.primed = None;
    }
}
