//! Whispers: words for some of the players, of which the channel learns only that they were said.

use crate::{
    game::{Character, EventKind, GameResult, Id, Play, Refusal, Scene, Secrecy},
    text_input::distinct,
};

impl Play<'_> {
    /// Whispers to the players of some characters, and notifies them. The GM reads every whisper,
    /// and is notified if `calls_gm` or if one of the characters is the GM's to play.
    pub fn whisper(&mut self, to: &[Id<Character>], calls_gm: bool, text: &str) -> GameResult {
        let member = self.by.ok_or(Refusal::NotAMember)?;
        let campaign = &self.campaign.clone();
        let to = to.iter().map(|&who| campaign.character(who)).collect::<GameResult<Vec<_>>>()?;
        let players = campaign.players_of(to.iter().copied());
        // A notice in a private place would not reach outsiders, or would draw them into it.
        let place = self.secrecy();
        if !players.iter().all(|player| place.is_open() || place.members().contains(player)) {
            self.go_to(Scene::COMMON);
        }
        self.announce(EventKind::Whisper);
        self.pings.extend(to.iter().filter_map(|character| campaign.controller(character)));
        self.pings.extend(campaign.gm().filter(|_| calls_gm));

        self.chosen_secrecy = Some(Secrecy::Shared(distinct(players.into_iter().chain([member]))));
        // An NPC that the GM names may be one that the other listeners have not met.
        let listed = to.iter().filter(|character| !character.is_npc() || !self.is_by_gm());
        self.announce(EventKind::Whispers { member, to: listed.map(|it| it.name()).collect() });
        self.narrate(Some(text));
        Ok(())
    }
}
