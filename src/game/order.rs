//! An action as it was asked for, and the one check that says whether it may be taken.
//!
//! Commands, buttons and plans all go through `Table::clear`, so what is offered is what is accepted.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Refusal, Ruled, Table,
    character::Presence,
    fight::Turn,
    hands::{Grip, Hand, Wield, is_shield},
    magic::Incantation,
};
use crate::rules::{
    Action, Condition, Technique,
    action::FULL,
    catalogue::{Feat, Quality},
    grid::{Route, Square},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Order {
    pub action: Action,
    pub target: Option<Id<Character>>,
    pub weapon: Wield,
    pub modifier: i32,
    pub technique: Option<Technique>,
    /// Where to move, push or aim a template.
    pub to: Option<Square>,
    pub follow: bool,
    pub hand: Option<Hand>,
    /// What `delay` puts by.
    pub kept: Option<Action>,
    /// How long `cast` or `skill` takes, in half actions.
    pub halves: Option<i32>,
    pub spell: Option<Incantation>,
}

/// An order that may be carried out, and what that takes.
#[derive(Debug)]
pub struct Cleared {
    pub budget: Budget,
    /// In half actions, with any drawing and loading.
    pub cost: i32,
    pub grip: Grip,
    pub route: Option<Route>,
}

/// What pays for an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Outside a fight, or forced out of turn.
    Free,
    Turn,
    Kept,
}

/// Holds an order to the rules, unless the GM has forced it.
#[derive(Clone, Copy)]
pub struct Umpire {
    pub forced: bool,
}

impl Umpire {
    pub fn insist(self, holds: bool, refusal: impl FnOnce() -> Refusal) -> Ruled {
        if holds || self.forced { Ok(()) } else { Err(refusal()) }
    }

    pub fn uphold(self, ruling: Ruled) -> Ruled {
        if self.forced { Ok(()) } else { ruling }
    }
}

impl Order {
    pub fn to(action: Action) -> Self {
        Self { action, ..Self::default() }
    }

    pub fn against(self, target: Option<Id<Character>>) -> Self {
        Self { target, ..self }
    }

    /// Whether it is done to its target, as against merely towards it.
    pub fn is_hostile(&self) -> bool {
        self.action.is_attack()
            || matches!(self.action, Action::Feint | Action::Knockdown | Action::Manoeuvre)
    }
}

impl Character {
    pub fn ensure_able(&self) -> Ruled {
        self.ensure_alive()?;
        match self.conditions().into_iter().find(|condition| condition.stops_actions()) {
            Some(condition) => Err(Refusal::Hindered { who: self.name(), condition }),
            None if self.can_act() => Ok(()),
            None => Err(Refusal::Dazed { who: self.name() }),
        }
    }

    /// Whether anything can be done to it.
    pub fn ensure_in_play(&self) -> Ruled {
        let is_out = self.is_slain() || self.left_for_dead || self.presence == Presence::Retired;
        if is_out { Err(Refusal::OutOfPlay { who: self.name() }) } else { Ok(()) }
    }

    fn ensure_free_to(&self, action: Action) -> Ruled {
        self.ensure_able()?;
        match self.conditions().into_iter().find(|condition| !condition.allows(action)) {
            Some(condition) => Err(Refusal::Hindered { who: self.name(), condition }),
            None => Ok(()),
        }
    }

    fn ensure_talent(&self, feat: Feat) -> Ruled {
        if self.sheet.has(feat) {
            Ok(())
        } else {
            Err(Refusal::NeedsTalent { who: self.name(), talent: feat.name() })
        }
    }

    /// The rules of an attack that depend on the attacker alone, so a plan can be held to them early.
    pub fn check_attack(&self, order: &Order, umpire: Umpire) -> Ruled<Grip> {
        let action = order.action;
        let grip =
            if action == Action::Grapple { Self::bare_hands() } else { self.grip(order.weapon)? };
        let weapon = &grip.weapon;
        umpire.insist(
            !weapon.is_missile() || matches!(action, Action::Standard | Action::Swift),
            || Refusal::MeleeOnly { action },
        )?;
        if action == Action::Swift {
            umpire.insist(self.sheet.profile.a >= 2, || Refusal::SwiftNeedsAttacks {
                who: self.name(),
            })?;
            umpire.insist(self.volley(&grip).len() > 1, || Refusal::SwiftNeedsReload)?;
        }
        if let Some(technique) = order.technique {
            let is_armed_melee = !weapon.is_missile() && action != Action::Grapple;
            let (talent, fits) = match technique {
                Technique::Stun => {
                    (Some(Feat::StrikeToStun), is_armed_melee && order.target.is_some())
                }
                Technique::Disarm => (Some(Feat::Disarm), is_armed_melee && order.target.is_some()),
                Technique::KeepParry => {
                    (Some(Feat::LightningParry), is_armed_melee && action == Action::Swift)
                }
                Technique::Break => (None, weapon.is("sword-breaker") && order.target.is_some()),
                Technique::Swing => (None, weapon.is("halberd")),
            };
            umpire.uphold(talent.map_or(Ok(()), |talent| self.ensure_talent(talent)))?;
            umpire.insist(fits, || Refusal::NoTechnique { technique })?;
        }
        Ok(grip)
    }

    /// The weapon of each blow of a swift attack.
    pub fn volley(&self, grip: &Grip) -> Vec<Grip> {
        let most = self.sheet.profile.a.max(1) as usize;
        let shots = match grip.slot {
            Some(slot) if grip.weapon.is_missile() && self.reload_time(&grip.weapon) > 0 => {
                self.shots_left(slot).max(1) as usize
            }
            _ => most,
        };
        let other = self.holding(if grip.hand == Hand::Main { Hand::Off } else { Hand::Main });
        let second_pistol = other.filter(|other| {
            other.weapon.facts().pistol && grip.weapon.facts().pistol && !other.must_load
        });
        std::iter::repeat_n(grip.clone(), shots).chain(second_pistol).take(most).collect()
    }

    /// The weapon that `reload` means.
    fn check_reload(&self, order: &Order, in_peace: bool) -> Ruled<Grip> {
        let named = if let Wield::Carried(slot) = order.weapon {
            self.sheet.weapons.get(slot)
        } else {
            None
        };
        let slots =
            self.hands.main.into_iter().chain(self.hands.off).chain(0..self.sheet.weapons.len());
        let meant =
            slots.filter(|slot| named.is_none_or(|it| Some(it) == self.sheet.weapons.get(*slot)));
        // Where shots are not counted, a weapon never runs empty, and reloading it costs nothing.
        let uncounted = meant.clone().find(|&slot| {
            self.weapon(slot)
                .is_some_and(|it| it.is_missile() && (in_peace || self.reload_time(&it) == 0))
        });
        let mut spent = meant.filter(|slot| self.hands.fired.contains(slot));
        let slot = spent.next().or(uncounted).ok_or(Refusal::NothingToLoad)?;
        Ok(Grip {
            weapon: self.weapon(slot).ok_or(Refusal::Gone)?,
            slot: Some(slot),
            ..Self::bare_hands()
        })
    }

    /// The weapon that `equip` means, and the hand that it is for.
    fn check_equip(&self, order: &Order, umpire: Umpire) -> Ruled<Grip> {
        let Wield::Carried(slot) = order.weapon else {
            return Ok(Grip { hand: order.hand.unwrap_or(Hand::Main), ..Self::bare_hands() });
        };
        let weapon = self.weapon(slot).ok_or(Refusal::Gone)?;
        let hand = order.hand.unwrap_or(
            if is_shield(&weapon) || weapon.has(Quality::Balanced) || !self.can_use(Hand::Main) {
                Hand::Off
            } else {
                Hand::Main
            },
        );
        let held = [self.hands.main, self.hands.off];
        let spare = (0..self.sheet.weapons.len()).find(|&other| {
            self.weapon(other).as_ref() == Some(&weapon) && !held.contains(&Some(other))
        });
        umpire.insist(self.can_use(hand), || Refusal::HandUseless { who: self.name() })?;
        umpire.insist(
            hand == Hand::Main || !self.can_use(Hand::Main) || self.can_pair(&weapon),
            || Refusal::CannotPair { weapon: weapon.name() },
        )?;
        Ok(Grip { weapon, slot: spare.or(Some(slot)), hand, must_draw: true, must_load: false })
    }
}

impl Table {
    pub fn not_their_turn(&self, who: Id<Character>) -> Refusal {
        let up = self
            .fight()
            .into_iter()
            .flat_map(|fight| fight.up())
            .filter_map(|(fighter, _)| self.characters.get(fighter.id));
        let up: Vec<_> =
            up.filter(|character| !character.is_hidden()).map(Character::name).collect();
        self.character(who).map_or(Refusal::Gone, |character| Refusal::NotTheirTurn {
            who: character.name(),
            count: up.len(),
            up,
        })
    }

    /// What would pay for an action now, and what is left of it.
    pub fn budget(&self, who: Id<Character>) -> Ruled<(Budget, Option<&Turn>)> {
        let Ok(fighter) = self.fighter(who) else { return Ok((Budget::Free, None)) };
        match (self.turn_of(who), &fighter.kept) {
            (Some(turn), _) => Ok((Budget::Turn, Some(turn))),
            (None, Some(kept)) => Ok((Budget::Kept, Some(&kept.turn))),
            (None, None) => Err(self.not_their_turn(who)),
        }
    }

    /// In half actions: nothing, once a round, with Quick Draw.
    pub fn draw_time(&self, character: &Character) -> i32 {
        let has_drawn =
            self.fighter(character.id).is_ok_and(|fighter| fighter.drew_in == self.round());
        i32::from(has_drawn || !character.sheet.has(Feat::QuickDraw))
    }

    pub fn clear(&self, who: Id<Character>, order: &Order, forced: bool) -> Ruled<Cleared> {
        let (umpire, action) = (Umpire { forced }, order.action);
        let character = self.character(who)?;
        umpire.uphold(character.ensure_able())?;
        let (budget, turn) = self
            .budget(who)
            .or_else(|refusal| umpire.uphold(Err(refusal)).map(|()| (Budget::Free, None)))?;
        umpire.uphold(character.ensure_free_to(action))?;
        umpire.insist(self.blow_waiting_for(who).is_none(), || Refusal::AnswerFirst {
            who: character.name(),
        })?;
        self.check_target(character, order, umpire)?;
        if let Some(turn) = turn {
            umpire.insist(!action.is_attack() || turn.attacked.is_none(), || Refusal::OneAttack)?;
            umpire.insist(action != Action::Cast || !turn.has_cast, || Refusal::OneSpell)?;
        }
        let left = turn.map_or(i32::MAX, |turn| turn.halves);
        let mut cleared =
            Cleared { budget, cost: action.cost(), grip: Character::bare_hands(), route: None };
        self.check_action(character, order, umpire, &mut cleared)?;
        self.check_ground(character, order, umpire, left, &mut cleared)?;
        if budget == Budget::Kept {
            let named =
                self.fighter(who)?.kept.as_ref().and_then(|kept| kept.action).unwrap_or(action);
            umpire.insist(named == action, || Refusal::KeptOther { action: named })?;
        }
        let cost = cleared.cost;
        let carries_over = cost > FULL
            && left > 0
            && budget == Budget::Turn
            && matches!(action, Action::Reload | Action::Cast | Action::Skill);
        umpire.insist(cost <= left || carries_over, || {
            match action.is_attack() && action.cost() <= left {
                true => Refusal::NoRoomToReady { weapon: cleared.grip.weapon.name(), cost, left },
                false => Refusal::NoRoom { action, cost, left },
            }
        })?;
        Ok(cleared)
    }

    fn check_target(&self, character: &Character, order: &Order, umpire: Umpire) -> Ruled {
        let action = order.action;
        let Some(target) = order.target else {
            let needs_one = (order.is_hostile() && !action.is_attack())
                || matches!(action, Action::Grapple | Action::Heal);
            return if needs_one { Err(Refusal::NeedsTarget { action }) } else { Ok(()) };
        };
        let target = self.character(target)?;
        if !order.is_hostile() && action != Action::Cast {
            return Ok(());
        }
        if order.is_hostile() && target.id == character.id {
            return Err(Refusal::Themselves);
        }
        umpire.uphold(target.ensure_in_play())?;
        let outsider = if self.is_fighting(character.id) { target } else { character };
        umpire.insist(self.is_fighting(character.id) == self.is_fighting(target.id), || {
            Refusal::NotInFight { who: outsider.name() }
        })
    }

    /// What each action asks for itself, and what it really costs.
    fn check_action(
        &self,
        character: &Character,
        order: &Order,
        umpire: Umpire,
        cleared: &mut Cleared,
    ) -> Ruled {
        let must_be = |condition, holds| {
            umpire.insist(holds, || Refusal::NotSo { who: character.name(), condition })
        };
        match order.action {
            action if action.is_attack() => {
                let grip = character.check_attack(order, umpire)?;
                cleared.cost += if grip.must_draw { self.draw_time(character) } else { 0 };
                cleared.cost +=
                    if grip.must_load { character.reload_time(&grip.weapon) } else { 0 };
                cleared.grip = grip;
            }
            Action::Equip => {
                (cleared.grip, cleared.cost) =
                    (character.check_equip(order, umpire)?, self.draw_time(character))
            }
            Action::Reload => {
                cleared.grip = character.check_reload(order, !self.is_fighting(character.id))?;
                cleared.cost = character.reload_time(&cleared.grip.weapon);
            }
            Action::Stand => {
                must_be(Condition::Prone, character.is(Condition::Prone))?;
                umpire
                    .insist(cleared.budget != Budget::Kept, || self.not_their_turn(character.id))?;
            }
            Action::Escape => must_be(
                Condition::Held,
                character.is(Condition::Held) || character.is(Condition::Snared),
            )?,
            Action::Delay => {
                self.fighter(character.id)?;
                if cleared.budget != Budget::Turn {
                    return Err(self.not_their_turn(character.id));
                }
                if let Some(action) = order.kept {
                    let has_attacked =
                        self.turn_of(character.id).is_some_and(|turn| turn.attacked.is_some());
                    umpire.insist(action.cost() == 1 && action != Action::Delay, || {
                        Refusal::CannotKeep { action }
                    })?;
                    umpire.insist(!(action.is_attack() && has_attacked), || Refusal::OneAttack)?;
                }
            }
            Action::Cast => {
                cleared.cost =
                    order.spell.as_ref().map_or(Ok(order.halves.unwrap_or(1)), |spell| {
                        character.check_spell(spell, umpire)
                    })?
            }
            Action::Skill => cleared.cost = order.halves.unwrap_or(1),
            Action::Channel => drop(character.channelling(self.rules(), umpire)?),
            Action::Heal => drop(self.check_healing(character, order, umpire)?),
            Action::Jump if character.sheet.has(Feat::Swashbuckler) => cleared.cost = 1,
            Action::Frenzy => umpire.uphold(character.ensure_talent(Feat::Frenzy))?,
            Action::Flee => {
                umpire.uphold(character.ensure_talent(Feat::Flee))?;
                umpire.insist(!character.is(Condition::Fleet), || Refusal::NothingToChange)?;
            }
            _ => {}
        }
        Ok(())
    }
}
