//! An attack rolled in two steps: a test of WS or BS, and then its damage.

use super::{
    AttackProfile, Order, damage, legality::CheckedOrder, order::RolledHit,
    perform::perform_checked,
};
use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, GameResult, Id, Play, Refusal, WeaponChoice,
        ensure, scene::reveal,
    },
    rules::{Characteristic, Damage, Reason, Test},
};

/// Finds the weapon that a test was rolled for: the one named, the one in hand, or else the first that fits.
fn weapon_for(attacker: &Character, choice: WeaponChoice, test: &Test) -> GameResult<WeaponChoice> {
    let tested = test.target_number.characteristic;
    let fits = |&choice: &WeaponChoice| {
        attacker
            .grip(choice)
            .is_ok_and(|it| it.weapon.is_missile() == (tested == Characteristic::Bs))
    };
    let carried = attacker
        .slots_nearest_first()
        .filter(|&slot| attacker.weapon(slot).is_some_and(|it| !it.facts().shield));
    let others = carried.map(WeaponChoice::Carried).chain([WeaponChoice::Unarmed]);
    let mut choices = [choice].into_iter().chain(others.filter(|_| choice == WeaponChoice::InHand));
    match choices.find(fits) {
        Some(weapon) => Ok(weapon),
        None => {
            let weapon = attacker.grip(choice)?.weapon.name();
            Err(Refusal::WrongTest { tested: tested.name().to_name(), weapon })
        }
    }
}

/// Refuses a roll that the attack's own penalties make a miss, unless the test was given modifiers by hand.
fn check_roll(
    campaign: &Campaign,
    attacker: &Character,
    checked: &CheckedOrder,
    test: &Test,
) -> GameResult {
    let mut modifiers = test.target_number.modifiers.iter();
    let is_adjusted =
        modifiers.any(|it| matches!(it.1, Reason::Modifier | Reason::Difficulty { .. }));
    let order = Order { modifier: 0, ..checked.order().clone() };
    let attack =
        AttackProfile::new(campaign, attacker, &order, checked.grip(), attacker.prepared());
    let (roll, needed) = (test.roll, attack.target_number.value());
    ensure(is_adjusted || roll <= needed || damage::is_helpless(campaign, order.target), || {
        Refusal::RollMisses { roll, needed }
    })
}

/// Rolls damage that is no attack: it takes no action, and meets no defence.
fn roll_alone(
    play: &mut Play,
    who: Id<Character>,
    order: &Order,
    code: Option<Damage>,
    to_hit: Option<&Test>,
) -> GameResult {
    let attacker = play.character(who)?;
    let grip = attacker.grip(order.weapon)?;
    let mut attack = AttackProfile::new(&play.campaign, &attacker, order, &grip, None);
    let confirms = to_hit
        .map_or(attack.target_number.value(), |test| test.target_number.value() + order.modifier);
    attack.set_damage(&play.campaign, code, confirms)?;
    let spec = attack.damage.ok_or_else(|| Refusal::NoDamage { weapon: attack.weapon.clone() })?;
    attacker.ensure_alive()?;
    if let Some(victim) = order.target {
        ensure(victim != who, || Refusal::Themselves)?;
        play.character(victim)?.ensure_in_play()?;
        reveal(play, victim)?;
    }
    reveal(play, who)?;

    play.tell_aimed(who, order.target, EventKind::RollsDamage { weapon: attack.weapon });
    let location = damage::locate(play, order.target, to_hit.map(|test| test.roll))?;
    let total = damage::roll(play, who, order.target, &spec, location);
    let cause = play.campaign.new_number();
    if let Some(victim) = order.target {
        damage::inflict(play, victim, location, total, attack.penetration, cause)?;
    }
    Ok(())
}

impl Play<'_> {
    /// Rolls damage. `code` replaces the weapon's, and `to_hit` is the test just passed, if one was.
    ///
    /// With a hit and a victim, it is a standard attack whose d100 has been rolled. A player is held to
    /// that attack's rules, and wounds nobody without a hit. Returns the victim.
    pub fn roll_damage(
        &mut self,
        who: Id<Character>,
        mut order: Order,
        code: Option<Damage>,
        to_hit: Option<&Test>,
    ) -> GameResult<Option<Id<Character>>> {
        let attacker = self.character(who)?;
        let is_by_gm = self.is_by_gm();
        let Some(test) = to_hit else {
            ensure(is_by_gm || order.target.is_none(), || Refusal::NoHit { who: attacker.name() })?;
            return roll_alone(self, who, &order, code, None).map(|()| order.target);
        };
        let may_attack =
            self.campaign.spendable_turn(who).is_some_and(|it| it.attacked_at().is_none());
        order.target = order.target.or(self.campaign.usual_foe(who).filter(|_| may_attack));
        match weapon_for(&attacker, order.weapon, test) {
            Ok(weapon) => order.weapon = weapon,
            Err(_) if is_by_gm || order.target.is_none() => {}
            Err(refusal) => return Err(refusal),
        }
        let Some(victim) = order.target else {
            return roll_alone(self, who, &order, code, to_hit).map(|()| None);
        };
        if is_by_gm {
            attacker.ensure_alive()?;
            self.character(victim)?.ensure_in_play()?;
            self.enforcement = Enforcement::Forced;
        }
        let checked = self.campaign.check_order(who, &order, self.enforcement)?;
        self.enforcement.apply(check_roll(&self.campaign, &attacker, &checked, test))?;
        perform_checked(self, &checked.after(RolledHit { test, damage: code }))
            .map(|()| Some(victim))
    }
}
