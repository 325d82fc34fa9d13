//! Carrying out an order: paying for it, and doing what its action does.

use super::{
    Order, attack,
    legality::{Budget, CheckedOrder},
    magic, manoeuvres, movement, riding, weapons,
};
use crate::{
    game::{
        Character, Enforcement, EventKind, GameResult, Id, Play, WeaponChoice,
        character::{ActiveCondition, add_condition, recover, set_condition},
        checks::{healing, luck},
        scene::reveal,
    },
    rules::{Action, Condition, Dice},
};

/// Checks an order, pays for it and carries it out. A refusal has rolled nothing.
pub fn perform(play: &mut Play, who: Id<Character>, order: &Order) -> GameResult {
    let checked = play.campaign.check_order(who, order, play.enforcement)?;
    perform_checked(play, &checked)
}

pub fn perform_checked(play: &mut Play, checked: &CheckedOrder) -> GameResult {
    let (who, order) = (checked.who(), checked.order());
    if order.is_hostile() || order.spell.is_some() {
        [who].into_iter().chain(order.targets()).try_for_each(|involved| reveal(play, involved))?;
    }
    play.secretly_if(play.campaign.is_hidden(who), |play| {
        let owed = pay(play, checked)?;
        let logs_its_own_heading =
            order.action.is_attack() || order.spell.is_some() || order.action == Action::Heal;
        if !logs_its_own_heading || owed > 0 {
            play.tell_aimed(who, order.target, EventKind::Acts { action: order.action });
        }
        if owed > 0 {
            return carry_over(play, who, order.clone(), owed);
        }
        let is_other_delayed = play.campaign.fighters().any(|it| it.delayed().is_some());
        carry_out(play, checked)?;
        if checked.budget() == Budget::Delayed && is_other_delayed {
            play.tell(who, EventKind::BothDelayed);
        }
        Ok(())
    })
}

/// Spends a half action on something that is no order. Like any other, it ends an aim.
pub fn spend_half_action(play: &mut Play, who: Id<Character>) -> GameResult {
    let order = Order::to(Action::Skill);
    let checked = play.campaign.check_order(who, &order, play.enforcement)?;
    pay(play, &checked)?;
    carry_out(play, &checked)
}

/// Pays for an action, and returns the half actions that must wait for the next turn.
fn pay(play: &mut Play, checked: &CheckedOrder) -> GameResult<i32> {
    let who = checked.who();
    match checked.budget() {
        Budget::Free if play.campaign.is_fighting(who) => Ok(0),
        Budget::Free => {
            // With no turns, a stance lasts until the next thing that its owner does.
            play.character_mut(who)?.end_stance();
            Ok(0)
        }
        Budget::Delayed => play.campaign.fight_mut()?.spend_delayed(who).map(|()| 0),
        Budget::Turn => {
            play.campaign.fight_mut()?.note_action();
            let turn = play.campaign.renew_turn(who)?;
            turn.begin();
            if play.in_person {
                turn.attend();
            }
            let owed = turn.pay(checked.order().action, checked.cost(), play.now);
            Ok(if play.enforcement == Enforcement::Forced { 0 } else { owed })
        }
    }
}

fn carry_over(play: &mut Play, who: Id<Character>, order: Order, halves: i32) -> GameResult {
    play.campaign.fighter_mut(who)?.start_long_action(order, halves);
    play.tell(who, EventKind::CarriesOn { halves });
    Ok(())
}

/// Spends the start of a turn on the action that the last one could not finish, if there is one.
pub fn continue_long_action(play: &mut Play, who: Id<Character>) -> GameResult {
    let Some(long) = play.campaign.fighter_mut(who)?.take_long_action() else { return Ok(()) };
    let action = long.order.action;
    let owed = play.campaign.renew_turn(who)?.pay(action, long.halves_left, play.now);
    play.tell(who, EventKind::Acts { action });
    if owed > 0 {
        return carry_over(play, who, long.order, owed);
    }
    // It is paid for, so only something that no longer exists can stop it now.
    match play.campaign.check_order(who, &long.order, Enforcement::Forced) {
        Ok(checked) => carry_out(play, &checked),
        Err(why) => {
            play.tell(who, EventKind::Skipped { why });
            Ok(())
        }
    }
}

fn carry_out(play: &mut Play, checked: &CheckedOrder) -> GameResult {
    use Action::*;
    let (who, order) = (checked.who(), checked.order());
    let action = order.action;
    if order.is_hostile() || order.spell.is_some() || matches!(action, Escape | Channel | Heal) {
        luck::close_earlier_offers(play, who);
    }
    remember_focus(play, checked);
    let keeps_prepared = checked.cost() == 0 || action == Delay;
    let prepared = if keeps_prepared { None } else { play.character_mut(who)?.take_prepared() };
    let follows = |earlier| prepared.is_some_and(|prepared| prepared.action == earlier);
    if matches!(action, Guard | Defensive | Run | Guarded | AllOut) {
        play.character_mut(who)?.add_stance(action);
    }
    if matches!(action, Aim | Guard | Defensive | Run | Jump) {
        play.tell(who, EventKind::ActionEffect { action });
    }

    match action {
        Standard | Charge | Swift | Guarded | AllOut | Grapple => {
            attack::attack(play, checked, prepared)
        }
        Move => {
            movement::travel(play, who, action, checked.path())?;
            prepare(play, who, Move)
        }
        Run | Disengage => movement::travel(play, who, action, checked.path()).map(drop),
        Aim => prepare(play, who, Aim),
        Feint => manoeuvres::feint(play, who, order),
        Manoeuvre => manoeuvres::push(play, who, order),
        Knockdown => manoeuvres::knock_down(
            play,
            who,
            order,
            if follows(Move) { manoeuvres::RUN_UP } else { 0 },
        ),
        Escape => manoeuvres::escape(play, who, order.modifier),
        Stand => recover(play, who, |character| character.end_condition(Condition::Prone)),
        Equip if order.weapon == WeaponChoice::InHand => Ok(()),
        Equip => weapons::equip(play, who, checked.grip()),
        Reload => weapons::load(play, who, checked.grip()),
        Delay => delay(play, who, order.delayed),
        Channel => magic::channel(play, who, order.modifier),
        Cast => magic::cast(play, who, order, prepared),
        Heal => healing::attempt(play, who, order.target.unwrap_or(who), order.modifier),
        Mount if play.character(who)?.is(Condition::Mounted) => riding::dismount(play, who),
        Mount => riding::mount(play, who, order.target),
        Frenzy => set_condition(play, who, Condition::Frenzied, None),
        Flee => {
            let rounds = play.d10();
            let fleet = ActiveCondition::new(Condition::Fleet, play.campaign.new_number());
            add_condition(play, who, fleet.lasting(rounds))
        }
        Guard | Defensive | Skill | Jump => Ok(()),
    }
}

/// Remembers a hostile action's target and weapon, which the next turn's buttons start from.
fn remember_focus(play: &mut Play, checked: &CheckedOrder) {
    let order = checked.order();
    if order.is_hostile()
        && let Ok(fighter) = play.campaign.fighter_mut(checked.who())
    {
        fighter.note_target(order.target);
        if order.action.is_attack() && order.action != Action::Grapple {
            fighter.note_weapon(
                checked.grip().slot.map_or(WeaponChoice::Unarmed, WeaponChoice::Carried),
            );
        }
    }
}

fn prepare(play: &mut Play, who: Id<Character>, action: Action) -> GameResult {
    play.character_mut(who)?.prepare(action, None);
    Ok(())
}

/// Keeps a half action. With none named it is a standard attack, or after an attack any other.
fn delay(play: &mut Play, who: Id<Character>, action: Option<Action>) -> GameResult {
    let button = play.campaign.new_number();
    let turn = play.campaign.renew_turn(who)?;
    turn.forfeit();
    let action = action.or(turn.attacked_at().is_none().then_some(Action::Standard));
    play.campaign.fighter_mut(who)?.delay(action, button)?;
    play.tell(
        who,
        match action {
            Some(action) => EventKind::Delays { action },
            None => EventKind::ActionEffect { action: Action::Delay },
        },
    );
    Ok(())
}
