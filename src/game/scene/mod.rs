//! Where the characters are: their scene, its channel, its fight's order and turns, its map, and
//! who is hidden.
//!
//! `Fight` and `Board` keep their fields to this folder. What may be done in a turn is `combat/`'s
//! business.

mod board;
mod cast;
mod channels;
mod day;
mod fight;
mod fighter;
mod initiative;
mod maps;
mod positions;
mod presence;
mod record;
mod turn;

pub use self::{
    board::{Board, BoardUse},
    cast::MOST_SCENES,
    channels::{ChannelUse, Channels, Place},
    day::{SceneDay, StoryDay},
    fight::{Fight, MOST_FIGHTERS, Opening},
    fighter::{FOES, Fighter, PLAYERS},
    initiative::Arrival,
    presence::reveal,
    record::Scene,
    turn::Turn,
};
use super::{Campaign, Character, GameResult, Id, Refusal};
use crate::rules::Action;

impl Campaign {
    /// Returns this scene's fight.
    pub fn fight(&self) -> Option<&Fight> {
        self.fights.get(self.scene_id().of_its())
    }

    pub fn fighters(&self) -> impl Iterator<Item = &Fighter> {
        self.fight().into_iter().flat_map(Fight::fighters)
    }

    /// Whether a character is in a fight, in whichever scene.
    pub fn is_fighting(&self, who: Id<Character>) -> bool {
        self.find_fighter(who).is_some()
    }

    fn find_fighter(&self, who: Id<Character>) -> Option<&Fighter> {
        self.fights.iter().find_map(|fight| fight.fighter(who))
    }

    /// Finds a character's place in the fight. Refused if there is no fight, or it is not in it.
    pub fn fighter(&self, who: Id<Character>) -> GameResult<&Fighter> {
        match self.fight().ok_or(Refusal::NoFight)?.fighter(who) {
            Some(fighter) => Ok(fighter),
            None => Err(Refusal::NotInFight { who: self.character(who)?.name() }),
        }
    }

    /// Lists the fighters whose turn it is, each with that turn.
    pub fn up(&self) -> impl Iterator<Item = (&Fighter, &Turn)> {
        self.fight().into_iter().flat_map(Fight::up)
    }

    /// Returns a character's turn, if it is up in whichever scene.
    pub fn turn_of(&self, who: Id<Character>) -> Option<&Turn> {
        let mut up = self.fights.iter().flat_map(Fight::up);
        up.find(|(fighter, _)| fighter.id == who).map(|(_, turn)| turn)
    }

    /// Returns the wait for this scene's next round, if that is held.
    pub fn held_round(&self) -> Option<Opening> {
        self.fight()?.held_round()
    }

    /// Returns the wait for the GM to end this scene's fight, if it is won.
    pub fn victory(&self) -> Option<Opening> {
        self.fight()?.victory()
    }

    /// Returns the round being played, or 0 with no fight.
    pub fn round(&self) -> i32 {
        self.fight().map_or(0, Fight::current_round)
    }

    /// Returns a character's side. Outside the fight, it is the players' or else the foes'.
    pub fn side_of(&self, character: &Character) -> u8 {
        let usual = if character.is_npc() { FOES } else { PLAYERS };
        self.find_fighter(character.id()).map_or(usual, Fighter::side)
    }

    pub fn is_surprised(&self, who: Id<Character>) -> bool {
        self.find_fighter(who).is_some_and(|it| it.surprised && self.round() <= it.first_round)
    }

    /// Returns the stance that counts for a character.
    ///
    /// While its turn waits for one that Luck has brought back, that is still the stance it had.
    pub fn stance_of<'a>(&'a self, character: &'a Character) -> &'a [Action] {
        match self.find_fighter(character.id()).and_then(|fighter| fighter.turn.as_ref()) {
            Some(turn) if self.turn_of(character.id()).is_none() => &turn.old_stance,
            _ => character.stance(),
        }
    }

    pub(super) fn fight_mut(&mut self) -> GameResult<&mut Fight> {
        self.fights.get_mut(self.scene_id().of_its()).ok_or(Refusal::NoFight)
    }

    pub(super) fn fighter_mut(&mut self, who: Id<Character>) -> GameResult<&mut Fighter> {
        self.fighter(who)?;
        self.fight_mut()?.fighter_mut(who)
    }

    /// Returns a character's turn, to change. The buttons drawn for it so far go stale.
    pub(super) fn renew_turn(&mut self, who: Id<Character>) -> GameResult<&mut Turn> {
        let button = self.new_number();
        let turn = self.fighter_mut(who)?.turn.as_mut().ok_or(Refusal::Stale)?;
        turn.button = button;
        Ok(turn)
    }
}
