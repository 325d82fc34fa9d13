//! The end of a fight: calling the GM when the foes are down, and clearing their copies away.

use crate::game::{
    Campaign, Character, EventKind, GameResult, PLAYERS, Play, combat::fighters, fortune::refill,
    scene::Opening,
};

fn foes(campaign: &Campaign) -> impl Iterator<Item = &Character> {
    let foes = campaign.fighters().filter(|fighter| fighter.side() != PLAYERS);
    foes.filter_map(|fighter| campaign.characters.get(fighter.id()))
}

/// Whether the players' side has foes in view, and all its foes are down.
pub fn is_won(campaign: &Campaign) -> bool {
    campaign.fighters().any(|fighter| fighter.side() == PLAYERS)
        && foes(campaign).any(|foe| !foe.is_hidden())
        && !foes(campaign).any(Character::can_fight)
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

    /// Lists the foes in the fight that are numbered copies, and down.
    pub fn fallen_copies(&self) -> impl Iterator<Item = &Character> {
        foes(self).filter(|foe| foe.copied_from().is_some() && !foe.can_fight())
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
        copies.into_iter().try_for_each(|copy| self.delete_character(copy))
    }
}
