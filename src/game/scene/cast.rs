//! Opening and closing scenes, and moving characters between them.

use super::{BoardUse, Scene};
use crate::game::{
    Campaign, Category, Character, EventKind, GameResult, Id, Place, Play, Refusal, ensure,
    within_limit,
};

pub const MOST_SCENES: usize = 25;

/// Moves a character to a scene. A player character brings its day along, if that is later.
///
/// Refused while it is in a fight, or a hit waits to land.
fn move_to_scene(campaign: &mut Campaign, who: Id<Character>, scene: Id<Scene>) -> GameResult {
    let character = campaign.character(who)?;
    ensure(!campaign.is_fighting(who), || Refusal::CannotLeaveFight { who: character.name() })?;
    let left = campaign.seen_from(character.scene());
    let has_hit = left.hit_waiting_for(who).is_some() || left.has_hit_waiting_from(who);
    ensure(!has_hit, || Refusal::AnswerFirst { who: character.name() })?;
    if !character.is_npc() {
        campaign.advance_day(scene, left.day());
    }
    campaign.characters.get_mut(who).ok_or(Refusal::Gone)?.enter(scene);
    Ok(())
}

/// Sends those of the scene's characters that pass the test back to the common scene.
fn send_back(campaign: &mut Campaign, is_leaving: impl Fn(&Character) -> bool) -> GameResult {
    let leaving = campaign.characters.ids(|it| campaign.is_here(it) && is_leaving(it));
    leaving.into_iter().try_for_each(|who| move_to_scene(campaign, who, Scene::COMMON))
}

impl Campaign {
    pub fn scene_called(&self, name: &str) -> Option<&Scene> {
        self.scenes.iter().find(|scene| scene.name.to_lowercase() == name.to_lowercase())
    }
}

impl Play<'_> {
    /// Opens a scene in a channel, with `cast` and nobody else, and goes on in it.
    ///
    /// If the channel has a scene, that one is changed; if another has the name, it moves here.
    /// NPCs in its fight stay without being named. Refused if anybody else would leave a fight.
    pub fn open_scene(
        &mut self,
        place: &Place,
        name: String,
        private: bool,
        cast: &[Id<Character>],
    ) -> GameResult {
        let (campaign, channel) = (&mut self.campaign, place.channel.as_str());
        let own = campaign.scene_opened_in(channel).map(|it| it.id);
        let namesake = campaign.scene_called(&name).map(|scene| scene.id);
        let is_free = own.is_none() || namesake.is_none() || own == namesake;
        ensure(is_free, || Refusal::NameTaken { name: name.clone() })?;
        let id = own.or(namesake).unwrap_or_else(|| campaign.new_id());
        let parent = place.parent.clone().filter(|it| it == campaign.channels.link_of(place));
        if !campaign.has_scene(id) {
            campaign.advance_day(id, campaign.day());
        }
        let scene = Scene { id, name: name.clone(), channel: channel.to_owned(), parent, private };
        campaign.scenes.put(scene);
        within_limit(Category::Scene, campaign.scenes.len(), MOST_SCENES)?;
        self.go_to(id);
        if own.is_none() {
            self.campaign.make_room_in(channel);
            self.campaign.clocks_mut().restart(self.now);
        }

        let before = self.campaign.clone();
        let stays =
            |it: &Character| cast.contains(&it.id()) || it.is_npc() && before.is_fighting(it.id());
        send_back(&mut self.campaign, |character| !stays(character))?;
        self.bring_in(cast)?;
        self.announce(EventKind::SceneOpened { name, private });
        for who in self.campaign.characters.ids(|character| character.scene() == id) {
            self.tell(who, EventKind::InScene);
        }
        Ok(())
    }

    /// Moves characters into this scene. Refused for one that is fighting in another.
    pub fn bring_in(&mut self, group: &[Id<Character>]) -> GameResult {
        let scene = self.campaign.scene_id();
        for &who in group {
            if !self.campaign.is_here(self.campaign.character(who)?) {
                move_to_scene(&mut self.campaign, who, scene)?;
            }
        }
        Ok(())
    }

    /// Closes this scene: its cast goes back to the common one, its map is saved, and its tests end.
    ///
    /// Refused in the common scene, and while it has a fight.
    pub fn close_scene(&mut self) -> GameResult {
        let Scene { id, name, .. } = self.campaign.scene().ok_or(Refusal::NoScene)?.clone();
        ensure(self.campaign.fight().is_none(), || Refusal::SceneHasFight)?;
        self.announce(EventKind::SceneClosed { name });
        let campaign = &mut self.campaign;
        send_back(campaign, |_| true)?;
        if let Ok(board) = campaign.board_mut() {
            board.used = BoardUse::Saved;
        }
        campaign.prompts.discard(|prompt| prompt.group_test().is_some_and(|it| it.scene == id));
        campaign.drop_post_request();
        campaign.extended_tests.discard(|test| test.scene == id);
        campaign.counters_mut().drop_clocks(id);
        campaign.days.take(id.of_its());
        campaign.scenes.take(id);
        Ok(())
    }
}
