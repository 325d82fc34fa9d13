//! The end of a fight: calling the GM when the foes are down, and clearing their copies away.

use super::removal;
use crate::{
    game::{
        Campaign, Character, EventKind, GameResult, PLAYERS, Play, combat::fighters,
        fortune::refill, scene::Opening,
    },
    language::Name,
};

fn foes(campaign: &Campaign) -> impl Iterator<Item = &Character> {
    let foes = campaign.fighters().filter(|fighter| fighter.side() != PLAYERS);
    foes.filter_map(|fighter| campaign.characters.get(fighter.id()))
}

/// Whether the players' side has foes in view, and all of those are down. Waiting for a hidden one
/// would give it away.
pub fn is_won(campaign: &Campaign) -> bool {
    let in_view = || foes(campaign).filter(|foe| !foe.is_hidden());
    campaign.fighters().any(|fighter| fighter.side() == PLAYERS)
        && in_view().next().is_some()
        && !in_view().any(Character::can_fight)
}

/// Opens the wait for the GM if the fight is won, and closes it if a foe is up again.
pub fn note(play: &mut Play) -> GameResult {
    let mut victory = None;
    if is_won(&play.campaign) {
        victory = Some(Opening { number: play.campaign.new_number(), since: play.now });
        play.announce(EventKind::FoesDown);
    }
    play.campaign.fight_mut().map(|fight| fight.set_victory(victory))
}

impl Campaign {
    /// Whether the fight has player characters, and all of them are down.
    pub fn is_lost(&self) -> bool {
        let heroes = || self.party().filter(|hero| self.is_fighting(hero.id()));
        heroes().next().is_some() && !heroes().any(Character::can_fight)
    }

    /// Lists the foes in the fight that are down, and are numbered copies of a sheet that remains, or of a career.
    pub fn fallen_copies(&self) -> impl Iterator<Item = &Character> {
        let catalogue = self.catalogue();
        let is_ready_made = move |name: &str| {
            let is_it = |it: &Name| it.both().contains(&name);
            catalogue.foes().iter().any(|it| is_it(&it.name))
                || catalogue.careers().iter().any(|it| is_it(&it.name))
        };
        let remains = move |name| is_ready_made(name) || self.character_called(name).is_some();
        foes(self).filter(move |foe| foe.copied_from().is_some_and(&remains) && !foe.can_fight())
    }
}

impl Play<'_> {
    /// Ends the fight, and does any refill of Luck that it held back. Refused if there is none.
    pub fn end_fight(&mut self) -> GameResult {
        self.leave_private_thread();
        fighters::disband(self)?;
        refill::refill_after_fight(self);
        Ok(())
    }

    /// Ends the fight, and deletes the fallen copies.
    pub fn end_fight_and_clear(&mut self) -> GameResult {
        let copies: Vec<_> = self.campaign.fallen_copies().map(Character::id).collect();
        self.end_fight()?;
        copies.into_iter().try_for_each(|copy| removal::delete_character(self, copy))
    }
}
