//! What the bot does for somebody who is absent, or has forgotten a half action.

use super::{Order, perform::perform, turns};
use crate::{
    game::{Character, Enforcement, EventKind, GameResult, Id, Play},
    rules::Action,
};

fn perform_if_legal(play: &mut Play, who: Id<Character>, action: Action) -> GameResult {
    let order = Order::to(action);
    if play.campaign.check_order(who, &order, Enforcement::Strict).is_ok() {
        perform(play, who, &order)?;
    }
    Ok(())
}

/// Plays an absent player's turn: gets up, and takes the safest stance that fits.
pub fn play_safe(play: &mut Play, who: Id<Character>) -> GameResult {
    play.tell(who, EventKind::PlaysSafe);
    for action in [Action::Stand, Action::Defensive, Action::Guard] {
        perform_if_legal(play, who, action)?;
    }
    play.campaign.renew_turn(who)?.begin();
    turns::close(play, who)
}

/// Spends a half action that was forgotten after an attack on the guard stance.
pub fn lapse(play: &mut Play, who: Id<Character>) -> GameResult {
    play.tell(who, EventKind::Lapsed);
    perform_if_legal(play, who, Action::Guard)?;
    play.campaign.renew_turn(who)?.forfeit();
    Ok(())
}
