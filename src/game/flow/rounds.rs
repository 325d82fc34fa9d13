//! The start of each round. One that tactics and standing plans would play alone is held back, so
//! that people can read the last one, and spend Luck on it.

use crate::game::{
    Campaign, EventKind, Fighter, GameResult, Play, Refusal, combat::tactics, scene::Opening,
};

/// After this many rounds in a row, the timer begins no more until somebody does.
pub const MOST_TIMED_ROUNDS: u32 = 10;

/// Who would play a fighter's next turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PlayedBy {
    /// A tactic, or a standing plan.
    StandingOrder,
    /// A plan that will run out.
    Plan,
    /// It is lost, taken up or played safe.
    Nobody,
    Person,
}

fn played_by(campaign: &Campaign, fighter: &Fighter) -> PlayedBy {
    let who = fighter.id();
    let Ok(character) = campaign.character(who) else { return PlayedBy::Nobody };
    match campaign.plan_of(who) {
        _ if !character.can_act() || fighter.is_busy() => PlayedBy::Nobody,
        Some(plan) if plan.suspended => PlayedBy::Person,
        Some(plan) if plan.standing && campaign.check_standing(who).is_ok() => {
            PlayedBy::StandingOrder
        }
        _ if tactics::is_at_work(campaign, who) => PlayedBy::StandingOrder,
        Some(plan) if !plan.standing => PlayedBy::Plan,
        _ if campaign.is_unattended(character) => PlayedBy::Nobody,
        _ => PlayedBy::Person,
    }
}

/// Whether the next round must wait. Plans that will run out let one more go by, and no second.
fn must_hold(play: &Play) -> bool {
    let turns: Vec<_> = play.campaign.fighters().map(|it| played_by(&play.campaign, it)).collect();
    let has_begun_one =
        play.story.events.iter().any(|it| matches!(it.kind, EventKind::NewRound { .. }));
    turns.contains(&PlayedBy::StandingOrder)
        && !turns.contains(&PlayedBy::Person)
        && (has_begun_one || !turns.contains(&PlayedBy::Plan))
}

/// Starts the next round, or holds it.
pub fn start_next(play: &mut Play) -> GameResult {
    let round = play.campaign.fight_mut()?.start_round();
    if must_hold(play) {
        let opening = Opening { number: play.campaign.new_number(), since: play.now };
        play.campaign.fight_mut()?.hold_round(opening);
        play.announce(EventKind::RoundHeld { round });
    } else {
        play.announce(EventKind::NewRound { round });
    }
    Ok(())
}

impl Play<'_> {
    /// Begins the round that is held. Refused if none is.
    pub fn release_round(&mut self) -> GameResult {
        self.leave_private_thread();
        let timed_rounds = self.campaign.fight().ok_or(Refusal::NoFight)?.timed_rounds();
        let timed_rounds = if self.by.is_some() { 0 } else { timed_rounds + 1 };
        self.campaign.fight_mut()?.release_round(timed_rounds)?;
        self.announce(EventKind::NewRound { round: self.campaign.round() });
        Ok(())
    }
}
