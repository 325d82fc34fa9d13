//! The table's map as one reader may see it.

use super::{
    lens::Lens,
    map::{Scene, Token},
};
use crate::rules::{Action, grid::Square};

impl Lens<'_> {
    pub fn scene(self, template: &[Square]) -> Option<Scene> {
        let (table, board) = (self.table, self.table.board().ok()?);
        let seen = || table.tokens().filter(|(character, _)| self.reader.can_name(character));
        let tokens = seen().map(|(character, at)| Token {
            name: character.name(),
            at,
            side: table.side_of(character),
            health: character.health(),
            is_up: table.turn_of(character.id).is_some(),
            hidden: character.is_hidden(),
        });
        // An NPC's reach would give its Movement away.
        let mover = seen()
            .filter(|(character, _)| self.reader.sees_sheet(character.npc))
            .find_map(|(character, _)| Some((character, table.turn_of(character.id)?)));
        let reach = mover.filter(|(_, turn)| turn.halves > 0 && template.is_empty());
        Some(Scene {
            title: board.name.clone(),
            grid: board.grid.clone(),
            tokens: tokens.collect(),
            reach: reach
                .map(|(character, turn)| {
                    table.within_reach(character, character.reach(Action::Move, turn.halves))
                })
                .unwrap_or_default(),
            trail: board.trail.clone(),
            template: template.to_vec(),
            picture: board.picture(),
            language: self.language,
        })
    }
}
