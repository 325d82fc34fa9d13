//! An attack, from the roll to hit to the damage dice. `defence.rs` takes the hit from there.

use super::{
    AttackProfile, Hit, Order, ammunition, area, damage, defence, legality::CheckedOrder, movement,
    order::RolledHit, victims::Victims, weapons,
};
use crate::{
    game::{
        Character, EventKind, GameResult, Id, Play, Purpose, Stake,
        character::Prepared,
        checks::{luck, single},
        scene::reveal,
    },
    rules::{Action, Technique, catalogue::Quality},
};

/// Carries out an attack action: one roll to hit, or several for a swift attack.
pub fn attack(
    play: &mut Play,
    checked: &CheckedOrder,
    mut prepared: Option<Prepared>,
) -> GameResult {
    let (who, order) = (checked.who(), checked.order());
    let attacker = play.character(who)?;
    let mut grips = weapons::grips_for(&attacker, order.action, checked.grip());
    if order.technique == Some(Technique::KeepParry) && grips.len() > 1 {
        grips.pop();
        play.character_mut(who)?.add_stance(Action::Guard);
    }
    if play.campaign.is_fighting(who)
        && weapons::time_to_ready(&play.campaign, &attacker, checked.grip()) > 0
    {
        // Drawing or loading comes between, so the attack is no longer the very next action.
        prepared = None;
    }

    let mut victims = Victims::of(&play.campaign, order);
    for (nth, grip) in (1..).zip(&grips) {
        if nth > 1
            && ammunition::check(&play.campaign, &*play.character(who)?, &grip.weapon).is_err()
        {
            break;
        }
        let mut victim = order.target;
        if nth > 1 && victim.is_some() {
            let Some(next) = victims.next_victim(&play.campaign, &attacker, grip) else { break };
            reveal(play, next)?;
            victim = Some(next);
        }
        if let Ok(fighter) = play.campaign.fighter_mut(who) {
            fighter.note_target(victim);
        }
        let weapon = grip.weapon.name();
        let heading = match checked.rolled_hit() {
            Some(_) => EventKind::RollsDamage { weapon },
            None => EventKind::Attacks {
                weapon,
                action: order.action,
                shoots: grip.weapon.is_missile() && !grip.weapon.facts().thrown,
                nth,
                of: grips.len() as i32,
            },
        };
        play.tell_aimed(who, victim, heading.clone());
        let dice_before = play.story.dice.len();
        if nth == 1 && !get_ready(play, checked)? {
            break;
        }
        if play.story.dice.len() > dice_before {
            // Free attacks came between, so the charge needs its heading again.
            play.tell_aimed(who, victim, heading);
        }

        let attacker = play.character(who)?;
        let blow = order.clone().against(victim);
        let attack = AttackProfile::new(&play.campaign, &attacker, &blow, grip, prepared.take());
        weapons::spend_shot(play, who, grip)?;
        ammunition::spend(play, who, &grip.weapon)?;
        tell_particulars(play, &attack);
        play.start_dice_group();
        match checked.rolled_hit() {
            _ if attack.has(Quality::Shrapnel) => area::fire_shrapnel(play, &attack)?,
            Some(hit) => follow_rolled_hit(play, attack, hit, order.modifier)?,
            None => roll_to_hit_with_luck(play, attack)?,
        }
    }
    Ok(())
}

/// Draws, loads and closes in. Returns false if the attacker was stopped on the way.
fn get_ready(play: &mut Play, checked: &CheckedOrder) -> GameResult<bool> {
    let (who, grip) = (checked.who(), checked.grip());
    if grip.must_draw {
        weapons::draw(play, who, grip)?;
    }
    if grip.must_load {
        weapons::load(play, who, grip)?;
    }
    match checked.path() {
        Some(path) => movement::travel(play, who, Action::Charge, Some(path)),
        None => Ok(true),
    }
}

/// Logs an attack's technique, its range, and the qualities that the GM must rule on.
fn tell_particulars(play: &mut Play, attack: &AttackProfile) {
    let who = attack.attacker;
    if let Some(technique) = attack.technique {
        play.tell(who, EventKind::Uses { technique });
    }
    if attack.missile
        && let Some(distance) = attack.victim.and_then(|victim| play.campaign.distance(who, victim))
    {
        play.tell(who, EventKind::AtRange { distance });
    }
    for quality in attack.qualities.iter().filter(|quality| quality.is_left_to_gm()) {
        play.tell(who, EventKind::LeftToGm { quality: quality.name().to_name() });
    }
}

/// Strikes at somebody who is leaving melee without disengaging.
pub fn free_attack(play: &mut Play, who: Id<Character>, victim: Id<Character>) -> GameResult {
    let attacker = play.character(who)?;
    let grip = attacker.melee_grip();
    play.tell_aimed(who, Some(victim), EventKind::FreeAttack { weapon: grip.weapon.name() });
    play.start_dice_group();
    let order = Order::to(Action::Standard).against(Some(victim));
    let attack = AttackProfile::new(&play.campaign, &attacker, &order, &grip, None);
    roll_to_hit_with_luck(play, attack)
}

fn roll_to_hit_with_luck(play: &mut Play, attack: AttackProfile) -> GameResult {
    if !roll_to_hit(play, &attack)? {
        let (who, number) = (attack.attacker, attack.target_number.clone());
        luck::offer(play, who, number, Stake::Attack(Box::new(attack)));
    }
    Ok(())
}

/// Rolls to hit, and for a hit its location, damage and defence. Returns whether it hit.
pub fn roll_to_hit(play: &mut Play, attack: &AttackProfile) -> GameResult<bool> {
    let is_certain = damage::is_helpless(&play.campaign, attack.victim);
    let purpose = if is_certain { Purpose::Certain } else { Purpose::Attack };
    let test = single::roll(play, attack.attacker, attack.target_number.clone(), purpose);
    if !test.passed() && !is_certain {
        return Ok(false);
    }
    follow_hit(play, attack, test.roll).map(|()| true)
}

/// Goes on from a roll to hit that was made apart. Its number, plus `modifier`, confirms a Fury.
fn follow_rolled_hit(
    play: &mut Play,
    mut attack: AttackProfile,
    hit: RolledHit,
    modifier: i32,
) -> GameResult {
    let confirms = hit.test.target_number.value() + modifier;
    attack.set_damage(&play.campaign, hit.damage, confirms)?;
    follow_hit(play, &attack, hit.test.roll)
}

/// Works out a hit's location from its d100, rolls its damage, and lets its victim defend.
fn follow_hit(play: &mut Play, attack: &AttackProfile, roll: i32) -> GameResult {
    let location = damage::locate(play, attack.victim, Some(roll))?;
    let roll_damage = |spec| damage::roll(play, attack.attacker, attack.victim, spec, location);
    let damage = attack.damage.as_ref().map(roll_damage);
    match attack.victim {
        Some(victim) => {
            let cause = play.campaign.new_number();
            defence::resolve_hit(
                play,
                Hit { cause, attack: attack.clone(), victim, location, damage },
            )?;
        }
        None if damage.is_none() => play.announce(EventKind::HitForNoDamage { location }),
        None => {}
    }
    Ok(())
}
