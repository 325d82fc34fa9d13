//! NPCs that the GM has left to play their own turns.

use super::{
    Focus, Order,
    likely::{self, Ground},
    npc_focus, turns,
};
use crate::{
    game::{Campaign, Character, EventKind, GameResult, Id, Play, Refusal, Tactic, ensure},
    rules::Action,
};

/// Whether an NPC will play its next turn by its tactic. With no foe left, the GM decides.
pub fn is_at_work(campaign: &Campaign, who: Id<Character>) -> bool {
    campaign.character(who).is_ok_and(|it| it.tactic().is_some())
        && campaign.fighter(who).is_ok_and(|it| !campaign.able_foes_of(it).is_empty())
}

/// Whether an NPC's tactic should be played now.
pub fn is_due(campaign: &Campaign, who: Id<Character>) -> bool {
    campaign.turn_of(who).is_some_and(|turn| turn.halves() > 0 && !turn.is_reopened())
        && campaign.plan_of(who).is_none_or(|plan| !plan.suspended)
        && campaign.hit_waiting_for(who).is_none()
        && is_at_work(campaign, who)
}

/// Picks the steps of an NPC's turn. With nothing better to do, it defends itself.
fn steps(campaign: &Campaign, npc: &Character) -> GameResult<Vec<Order>> {
    let who = npc.id();
    let best = if npc.tactic() == Some(Tactic::Hold) {
        let mut foci = npc_focus::best_first(campaign, npc, campaign.fighter(who)?);
        if campaign.square_of(who).is_none() {
            // With no map, the only foes known to be in reach are those who have attacked it.
            let weapon = foci.first().map(|focus| focus.weapon).unwrap_or_default();
            let attackers = npc_focus::attackers_of(campaign, npc);
            foci = attackers.map(|foe| Focus { target: Some(foe.id()), weapon }).collect();
        }
        likely::best_turn(campaign, npc, &foci, Ground::Holds)
    } else {
        campaign.likely_turn(who)
    };
    Ok(best
        .unwrap_or_else(|| [Action::Stand, Action::Defensive, Action::Guard].map(Order::to).into()))
}

/// Plays an NPC's turn by its tactic, and ends it.
pub fn run(play: &mut Play, who: Id<Character>) -> GameResult {
    let steps = steps(&play.campaign, &*play.character(who)?)?;
    likely::play_steps(play, who, &steps)?;
    turns::close(play, who)
}

impl Campaign {
    /// Lists the NPCs in the fight that are neither hidden nor out of play.
    pub fn npcs_in_fight(&self) -> impl Iterator<Item = &Character> {
        let fighters = self.fighters().filter_map(|fighter| self.characters.get(fighter.id()));
        fighters.filter(|it| it.is_npc() && !it.is_hidden() && it.is_in_play())
    }
}

impl Play<'_> {
    /// Gives NPCs a tactic until they leave a fight, or with `None` takes it away.
    ///
    /// Refused for a player character, and if they all have it already.
    pub fn set_tactic(&mut self, group: &[Id<Character>], tactic: Option<Tactic>) -> GameResult {
        ensure(!group.is_empty(), || Refusal::NobodyNamed)?;
        let before = self.campaign.characters.clone();
        for &who in group {
            let character = self.character_mut(who)?;
            ensure(character.is_npc(), || Refusal::NotAnNpc { who: character.name() })?;
            character.set_tactic(tactic);
            self.tell(who, EventKind::TacticSet { tactic });
        }
        ensure(self.campaign.characters != before, || Refusal::NothingToChange)
    }
}
