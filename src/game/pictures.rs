//! The pictures that are stored beside a campaign's records: maps' backgrounds and portraits.

use super::{Board, Campaign, Character, Play, StoreOp};
use crate::text_input::distinct;

/// How many pictures that nothing uses are kept for undo when another is added.
const MOST_SPARE: u32 = 5;

impl Campaign {
    /// Lists the names of the pictures in use.
    pub fn pictures(&self) -> Vec<String> {
        self.boards.iter().filter_map(Board::picture).chain(self.portraits()).collect()
    }

    /// Lists the names of its portraits. The copies of an NPC share one.
    pub(super) fn portraits(&self) -> Vec<String> {
        distinct(self.characters.iter().filter_map(Character::portrait))
    }
}

impl Play<'_> {
    /// Stores a picture, and returns the number that names it.
    pub(super) fn keep_picture(&mut self, bytes: Vec<u8>) -> u32 {
        let (number, in_use) = (self.campaign.new_number(), self.campaign.pictures());
        self.store_ops.push(StoreOp::DropPictures { in_use, spare: MOST_SPARE });
        self.store_ops.push(StoreOp::KeepPicture { name: number.to_string(), bytes });
        number
    }
}
