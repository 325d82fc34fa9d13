//! The picture that goes with a character's words.

use serde::{Deserialize, Serialize};

use super::Character;
use crate::game::{
    Campaign, Category, EventKind, GameResult, Id, Member, Play, Refusal, within_limit,
};

pub const MOST_PORTRAITS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Portrait {
    picture: u32,
    /// Who uploaded it.
    by: Id<Member>,
}

impl Character {
    /// Returns the name of its portrait, if it has one.
    pub fn portrait(&self) -> Option<String> {
        self.portrait.map(|portrait| portrait.picture.to_string())
    }
}

/// Takes away the portraits that a member uploaded.
pub fn forget_portraits(campaign: &mut Campaign, member: Id<Member>) {
    for who in campaign.characters.ids(|it| it.portrait.is_some_and(|it| it.by == member)) {
        if let Some(character) = campaign.characters.get_mut(who) {
            character.portrait = None;
        }
    }
}

impl Play<'_> {
    /// Gives a character a portrait, or with `None` takes it away. Refused if it has none to take.
    pub fn set_portrait(&mut self, who: Id<Character>, picture: Option<Vec<u8>>) -> GameResult {
        let (character, by) = (self.character(who)?, self.by.ok_or(Refusal::NotAMember)?);
        if picture.is_none() && character.portrait.is_none() {
            return Err(Refusal::NoPortrait { who: character.name() });
        }
        let portrait = picture.map(|bytes| Portrait { picture: self.keep_picture(bytes), by });
        self.character_mut(who)?.portrait = portrait;
        if portrait.is_some() {
            within_limit(Category::Portrait, self.campaign.portraits().len(), MOST_PORTRAITS)?;
        }
        self.tell(who, EventKind::PortraitSet { has: portrait.is_some() });
        Ok(())
    }
}
