//! Moving the game on after an action, until it must wait for a person.

use crate::{
    game::{
        Campaign, Character, Enforcement, EventKind, Fighter, GameResult, Id, Play, Prompt,
        Question, Refusal, Secrecy,
        character::recover,
        checks::group,
        combat::{defence, fighters, plan, tactics, turns},
        fortune::refill,
        scene::{Fight, Turn},
    },
    rules::{Condition, house::Turns},
};

/// Far more than play needs: sixty fighters who wait fifty rounds for a spell take about 6,000.
const MOST_STEPS: usize = 20_000;

impl Play<'_> {
    /// Does all that needs nobody's decision: hits land, turns pass and plans run.
    ///
    /// Refused if that would never end.
    pub fn settle(&mut self) -> GameResult {
        self.secrecy = Secrecy::Open;
        self.enforcement = Enforcement::Strict;
        self.in_person = false;
        for _ in 0..MOST_STEPS {
            if !resolve_one_prompt(self)? && !release_one_captive(self)? && !advance_fight(self)? {
                drop_spent_reminders(&mut self.campaign);
                return Ok(());
            }
        }
        Err(Refusal::EndlessFight)
    }

    /// Ends the fight, and does any refill of Luck that it held back. Refused if there is none.
    pub fn end_fight(&mut self) -> GameResult {
        fighters::disband(self)?;
        refill::refill_if_due(self);
        Ok(())
    }
}

/// Whether a prompt has lost the character or the member that it is about.
fn is_void(prompt: &Prompt, campaign: &Campaign) -> bool {
    let is_gone = |who| campaign.characters.get(who).is_none();
    match &prompt.question {
        Question::Luck(offer) => {
            is_gone(offer.who) || offer.stake.others().into_iter().any(is_gone)
        }
        Question::Defence(hit) => is_gone(hit.victim) || is_gone(hit.attack.attacker),
        Question::Dying(who) => !campaign.character(*who).is_ok_and(|it| it.is(Condition::Dying)),
        Question::GroupTest(test) => test.participants.iter().any(|it| is_gone(it.who)),
        Question::Private(member, _) => campaign.members.get(*member).is_none(),
    }
}

fn is_unattended(campaign: &Campaign, who: Id<Character>) -> bool {
    campaign.character(who).is_ok_and(|character| campaign.is_unattended(character))
}

/// Drops void prompts, and answers one that nobody is left to answer. Returns whether there was one.
fn resolve_one_prompt(play: &mut Play) -> GameResult<bool> {
    let before = play.campaign.clone();
    play.campaign.prompts.discard(|prompt| is_void(prompt, &before));
    let campaign = play.campaign.clone();
    if let Some((id, _)) =
        campaign.waiting_hits().find(|(_, hit)| !defence::should_ask(&campaign, hit))
    {
        defence::resolve_unanswered(play, id)?;
        return Ok(true);
    }
    let is_absent = |who| is_unattended(&campaign, who);
    let awaits_absent =
        |it: &&Prompt| it.group_test().is_some_and(|test| test.awaited().any(is_absent));
    if let Some(prompt) = campaign.prompts.iter().find(awaits_absent) {
        group::roll_for(play, prompt.id, is_absent)?;
        return Ok(true);
    }
    Ok(false)
}

/// Frees one character whose holder can no longer hold it. Returns whether there was one.
fn release_one_captive(play: &mut Play) -> GameResult<bool> {
    let characters = play.campaign.characters.clone();
    let lets_go = |holder| !characters.get(holder).is_some_and(Character::can_defend);
    let Some(captive) = characters.iter().find(|it| it.holders().any(lets_go)) else {
        return Ok(false);
    };
    recover(play, captive.id(), |captive| captive.end_holds(lets_go))?;
    Ok(true)
}

/// Moves the fight on by one step. Returns false if it must wait for a person.
fn advance_fight(play: &mut Play) -> GameResult<bool> {
    let campaign = &play.campaign.clone();
    let Some(fight) = campaign.fight() else { return Ok(false) };
    let first_up = |test: &dyn Fn(Id<Character>, &Turn) -> bool| {
        fight.up().find(|(fighter, turn)| test(fighter.id(), turn)).map(|(fighter, _)| fighter.id())
    };
    if let Some(deleted) = fight.fighters().iter().find(|it| campaign.character(it.id()).is_err()) {
        play.campaign.fight_mut()?.remove(deleted.id());
    } else if fight.fighters().is_empty() {
        play.end_fight()?;
    } else if fight.up().next().is_none() {
        open_next_turns(play)?;
    } else if is_stalled(campaign, fight) {
        return Ok(false);
    } else if let Some(who) = first_up(&|who, turn| is_spent(campaign, who, turn)) {
        turns::close(play, who)?;
    } else if let Some(who) = first_up(&|who, _| plan::is_due(campaign, who)) {
        plan::run(play, who)?;
    } else if let Some(who) = first_up(&|who, _| is_unattended(campaign, who))
        && has_somebody_to_wait_for(campaign)
    {
        tactics::play_safe(play, who)?;
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// Begins the next fighters' turns, or the next round if all have had theirs.
fn open_next_turns(play: &mut Play) -> GameResult {
    if play.campaign.rules().turns == Turns::Sides {
        play.campaign.fight_mut()?.group_by_side();
    }
    let block = next_block(&play.campaign, play.campaign.fight().ok_or(Refusal::NoFight)?);
    if block.is_empty() {
        let round = play.campaign.fight_mut()?.start_round();
        play.announce(EventKind::NewRound { round });
    }
    for who in block {
        play.secretly_if_hidden(who, |play| turns::open(play, who))?;
    }
    Ok(())
}

/// Lists who is up next: one fighter, or with its neighbours of the same side if turns go by blocks.
fn next_block(campaign: &Campaign, fight: &Fight) -> Vec<Id<Character>> {
    let side = fight.still_to_act().next().map(Fighter::side);
    let is_dead = |who| campaign.characters.get(who).is_none_or(|it| it.is(Condition::Dead));
    let block = fight.still_to_act().take_while(|it| Some(it.side()) == side || is_dead(it.id()));
    let is_one_by_one = campaign.rules().turns == Turns::Strict || is_stalled(campaign, fight);
    block.take(if is_one_by_one { 1 } else { usize::MAX }).map(Fighter::id).collect()
}

/// Whether some fighter can act, and has a person to decide for it.
fn has_somebody_to_wait_for(campaign: &Campaign) -> bool {
    let mut characters = campaign.fighters().filter_map(|it| campaign.characters.get(it.id()));
    characters.any(|character| character.can_act() && !campaign.is_unattended(character))
}

/// Whether a whole round has gone by with nobody able to act. The GM then passes each turn by hand.
fn is_stalled(campaign: &Campaign, fight: &Fight) -> bool {
    fight.has_idled_a_round() && !has_somebody_to_wait_for(campaign)
}

/// Whether nothing is left to do in a turn, and none of its hits waits for a defence.
fn is_spent(campaign: &Campaign, who: Id<Character>, turn: &Turn) -> bool {
    let can_go_on = turn.halves() > 0 && campaign.character(who).is_ok_and(Character::can_act);
    !can_go_on && !campaign.has_hit_waiting_from(who)
}

/// Forgets the reminders of waits that are over.
fn drop_spent_reminders(campaign: &mut Campaign) {
    if !campaign.counters.reminders.is_empty() {
        let waits = campaign.waits();
        campaign.counters_mut().reminders.retain(|sent| waits.iter().any(|wait| wait.had(sent)));
    }
}
