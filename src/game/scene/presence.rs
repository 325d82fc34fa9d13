//! Hiding NPCs from the players, and revealing them.

use crate::{
    game::{Campaign, Character, EventKind, GameResult, Id, Play, Refusal, ensure},
    rules::grid::Square,
};

/// Reveals a hidden character that has given itself away, with no event of its own.
pub fn reveal(play: &mut Play, who: Id<Character>) -> GameResult {
    if play.campaign.is_hidden(who) {
        play.introduce(who);
        step_aside(&mut play.campaign, who)?;
    }
    Ok(())
}

/// Moves a token to the nearest free square, if somebody walked onto its own while it was hidden.
fn step_aside(campaign: &mut Campaign, who: Id<Character>) -> GameResult {
    let is_free = |at: &Square| campaign.ensure_room(who, *at).is_ok();
    let Some(at) = campaign.square_of(who).filter(|at| !is_free(at)) else { return Ok(()) };
    match campaign.board()?.floor_around(at).into_iter().find(is_free) {
        Some(free) => campaign.board_mut()?.put(who, free),
        None => Ok(()),
    }
}

fn npc_mut<'p>(play: &'p mut Play, who: Id<Character>) -> GameResult<&'p mut Character> {
    let character = play.character_mut(who)?;
    ensure(character.is_npc(), || Refusal::NotAnNpc { who: character.name() })?;
    Ok(character)
}

impl Play<'_> {
    /// Hides NPCs from the players. Refused for a player character.
    pub fn hide_npcs(&mut self, group: &[Id<Character>]) -> GameResult {
        for &who in group {
            npc_mut(self, who)?.hide();
            self.tell(who, EventKind::Hidden);
        }
        Ok(())
    }

    /// Hides those of a group that the players have not met, so that what follows shows none of them.
    pub fn hide_unmet(&mut self, group: &[Id<Character>]) -> GameResult {
        self.hide_npcs(
            &self.campaign.characters.ids(|it| it.is_unmet() && group.contains(&it.id())),
        )
    }

    /// Shows NPCs to the players. Refused for a player character.
    pub fn reveal_npcs(&mut self, group: &[Id<Character>]) -> GameResult {
        for &who in group {
            npc_mut(self, who)?;
            self.introduce(who);
            self.tell(who, EventKind::Revealed);
            step_aside(&mut self.campaign, who)?;
        }
        Ok(())
    }

    /// Tells the GM that a command has passed over an NPC that the players have not met.
    ///
    /// The command's words may be about it, so they are as secret as if it had been acted on.
    pub fn pass_over(&mut self, who: Id<Character>, why: Refusal) {
        if self.character(who).is_ok_and(|it| !it.is_met()) {
            self.tell(who, EventKind::Skipped { why });
        }
    }
}
