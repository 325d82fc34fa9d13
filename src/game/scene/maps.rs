//! The GM's work on maps: making, showing and deleting them, and placing walls and tokens.

use super::Board;
use crate::{
    game::{
        Campaign, Category, Character, EventKind, GameResult, Id, Play, Refusal, StoreOp, ensure,
        within_limit,
    },
    rules::{
        Condition,
        grid::{Grid, Square, Terrain},
    },
};

const MOST_MAPS: usize = 25;
const MOST_TOKENS: usize = 100;

fn put_away_shown(campaign: &mut Campaign) {
    if let Ok(board) = campaign.board_mut() {
        board.shown = false;
    }
}

/// Finds the living character on a square, even a hidden one.
fn occupant(campaign: &Campaign, at: Square) -> Option<&Character> {
    let mut living = campaign.tokens().filter(|(it, _)| !it.is(Condition::Dead));
    living.find(|(_, square)| *square == at).map(|(character, _)| character)
}

impl Play<'_> {
    /// Starts a map and puts it in play. The one that was in play stays saved.
    pub fn new_map(&mut self, name: String, grid: Grid) -> GameResult {
        within_limit(Category::Map, self.campaign.boards.len() + 1, MOST_MAPS)?;
        let is_free = self.campaign.boards.iter().all(|board| board.name() != name);
        ensure(is_free, || Refusal::NameTaken { name: name.clone() })?;
        let id = self.campaign.new_id();
        self.campaign.boards.put(Board::new(id, name, grid));
        self.show_map(id)
    }

    /// Puts a saved map in play, in place of any other.
    pub fn show_map(&mut self, id: Id<Board>) -> GameResult {
        put_away_shown(&mut self.campaign);
        let board = self.campaign.boards.get_mut(id).ok_or(Refusal::Gone)?;
        board.shown = true;
        let name = board.name().to_owned();
        self.announce(EventKind::MapShown { name });
        Ok(())
    }

    /// Saves the map in play, and goes on with none. Refused if there is none.
    pub fn put_map_away(&mut self) -> GameResult {
        self.campaign.board()?;
        put_away_shown(&mut self.campaign);
        self.announce(EventKind::MapPutAway);
        Ok(())
    }

    /// Deletes a map and its background. The players are told only if it was in play.
    pub fn delete_map(&mut self, id: Id<Board>) -> GameResult {
        let board = self.campaign.boards.take(id).ok_or(Refusal::Gone)?;
        self.store_ops.extend(board.picture().map(StoreOp::DropPicture));
        self.conceal_if(!board.shown);
        self.announce(EventKind::MapDeleted { name: board.name().to_owned() });
        Ok(())
    }

    /// Gives the map in play a background, or with `None` removes it.
    pub fn set_map_picture(&mut self, picture: Option<Vec<u8>>) -> GameResult {
        let board = self.campaign.board_mut()?;
        let old_name = board.picture();
        board.has_picture = picture.is_some();
        self.store_ops.push(match board.picture().zip(picture) {
            Some((name, bytes)) => StoreOp::KeepPicture { name, bytes },
            None => StoreOp::DropPicture(old_name.ok_or(Refusal::NothingToChange)?),
        });
        self.announce(EventKind::MapDrawn);
        Ok(())
    }

    /// Sets the ground of some squares. Refused for a wall or an obstacle under a token.
    pub fn draw_terrain(&mut self, squares: &[Square], terrain: Terrain) -> GameResult {
        for &at in squares {
            self.campaign.board()?.ensure_on(at)?;
            if terrain != Terrain::Open
                && let Some((other, _)) = self.campaign.tokens().find(|(_, square)| *square == at)
            {
                return Err(Refusal::Occupied { at, who: other.name() });
            }
            self.campaign.board_mut()?.set_terrain(at, terrain);
        }
        self.announce(EventKind::MapDrawn);
        Ok(())
    }

    /// Puts each of a group on the next of `squares`. When those run out, the rest gather round the first.
    pub fn place_tokens(&mut self, group: &[Id<Character>], squares: &[Square]) -> GameResult {
        let first = *squares.first().ok_or(Refusal::NeedsSquare)?;
        let board = self.campaign.board_mut()?;
        squares.iter().try_for_each(|&at| board.ensure_on(at))?;
        group.iter().for_each(|&who| board.remove(who));
        within_limit(Category::Character, board.tokens().len() + group.len(), MOST_TOKENS)?;
        let floor = board.floor_around(first);
        for (index, &who) in group.iter().enumerate() {
            let nearest_free = || floor.iter().find(|&&at| occupant(&self.campaign, at).is_none());
            let at = *squares.get(index).or_else(nearest_free).ok_or(Refusal::NoRoute)?;
            self.campaign.ensure_room(who, at)?;
            if let Some(other) = occupant(&self.campaign, at) {
                return Err(Refusal::Occupied { at, who: other.name() });
            }
            self.campaign.board_mut()?.put(who, at)?;
            self.tell(who, EventKind::Placed { at });
        }
        Ok(())
    }

    /// Hides NPCs and places them, so that the players never see where.
    pub fn place_hidden(&mut self, group: &[Id<Character>], squares: &[Square]) -> GameResult {
        self.hide_npcs(group)?;
        self.place_tokens(group, squares)
    }

    /// Takes tokens off the map in play. Refused if one is not on it.
    pub fn remove_tokens(&mut self, group: &[Id<Character>]) -> GameResult {
        for &who in group {
            self.campaign.locate(who)?;
            self.campaign.board_mut()?.remove(who);
            self.tell(who, EventKind::TokenRemoved);
        }
        Ok(())
    }
}
