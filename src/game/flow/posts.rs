//! Asking a scene for posts, and noting who has posted. What they wrote makes no difference.

use crate::{
    game::{
        Campaign, ChannelUse, Character, Event, EventKind, GameResult, Id, Member, Play, Question,
        Refusal, Scene, ensure, post_request::PostRequest, scene::Opening,
    },
    text_input::distinct,
};

impl Campaign {
    /// Finds the scene of a user's ordinary message in a channel, and their seat. `None` unless that
    /// scene waits for posts or a lull is set.
    ///
    /// Any channel of the players' that has no scene of its own is the common one's.
    pub fn scene_of_message(&self, channel: &str, user: &str) -> Option<(Id<Scene>, Id<Member>)> {
        let member = self.member(user).filter(|member| member.has_seat())?;
        let is_for_players = self.channels.use_of(channel) == Some(ChannelUse::Players);
        let own = self.in_each_scene().find(|scene| scene.scene_channel() == Some(channel));
        let scene = own.or_else(|| is_for_players.then(|| self.seen_from(Scene::COMMON)))?;
        let matters = self.settings.lull_days.is_some() || scene.post_request().is_some();
        matters.then_some((scene.scene_id(), member.id))
    }

    /// Whether this scene has a request that waits for no more players, and has yet to call the GM.
    pub(super) fn has_all_posts(&self) -> bool {
        self.post_request().is_some_and(|(_, request)| request.answered.is_none())
            && self.awaited_posters().next().is_none()
    }
}

/// Makes the request wait for the GM.
pub(super) fn call_gm(play: &mut Play) -> GameResult {
    let answered = Opening { number: play.campaign.new_number(), since: play.now };
    let request = play.campaign.post_request_mut().ok_or(Refusal::Stale)?;
    request.silent.clear();
    request.answered = Some(answered);
    play.announce(EventKind::AllPosted);
    Ok(())
}

/// Stops waiting for a character whose player has let the deadline pass.
pub(super) fn go_on_without(play: &mut Play, who: Id<Character>) {
    stop_waiting_for(&mut play.campaign, &[who]);
    play.tell(who, EventKind::PostMissed);
}

fn stop_waiting_for(campaign: &mut Campaign, group: &[Id<Character>]) {
    if let Some(request) = campaign.post_request_mut() {
        request.silent.retain(|who| !group.contains(who));
    }
}

/// Counts a member's post as the answer of each character that they play, or as the GM's going on.
fn count_post(play: &mut Play, member: Id<Member>) {
    let campaign = &mut play.campaign;
    let Some((_, request)) = campaign.post_request() else { return };
    if request.answered.is_none() {
        let own = campaign.characters.ids(|character| campaign.plays(member, character));
        stop_waiting_for(campaign, &own);
    } else if campaign.members.get(member).is_some_and(Member::is_gm) {
        campaign.drop_post_request();
    }
}

/// Whether it notes experience, money or things on a sheet, which moves the story no further.
fn is_bookkeeping(event: &Event) -> bool {
    use EventKind::*;
    matches!(
        event.kind,
        Awarded { .. }
            | Advanced { .. }
            | Charged { .. }
            | CareerChanged { .. }
            | Earned { .. }
            | ThingsChanged { .. }
            | Buys { .. }
            | Wears { .. }
    )
}

/// Starts the count of a lull again. With no lull set, the time is not kept.
fn note_time(play: &mut Play) {
    if play.campaign.settings.lull_days.is_some() {
        let clocks = play.campaign.clocks_mut();
        (clocks.last_post, clocks.is_lull_told) = (Some(play.now), false);
    }
}

impl Play<'_> {
    /// Asks the players of some characters what they do, along with any who were still awaited.
    ///
    /// Refused if one is an NPC, and unless somebody else is there to play one of them.
    pub fn ask_for_posts(&mut self, group: &[Id<Character>]) -> GameResult {
        let (campaign, by) = (&self.campaign, self.by.ok_or(Refusal::NotAMember)?);
        let group = campaign.without_animals(group, |_| true);
        if let Some(npc) =
            campaign.characters.iter().find(|it| it.is_npc() && group.contains(&it.id()))
        {
            return Err(Refusal::AskedAnNpc { who: npc.name() });
        }
        let is_asked = |it: &&Character| group.contains(&it.id()) && !campaign.plays(by, it);
        let asked: Vec<_> = campaign.party().filter(is_asked).collect();
        ensure(asked.iter().any(|it| !campaign.is_unattended(it)), || Refusal::NobodyToAsk)?;
        let names = asked.iter().map(|character| character.name()).collect();
        let silent = distinct(campaign.awaited_posters().chain(asked).map(Character::id));
        let request = PostRequest { scene: campaign.scene_id(), by, silent, answered: None };
        self.campaign.drop_post_request();
        self.ask(Question::Posts(request));
        self.announce(EventKind::PostsAsked { names });
        Ok(())
    }

    /// Ends this scene's request. Refused if it has none.
    pub fn stop_asking_for_posts(&mut self) -> GameResult {
        self.campaign.post_request().ok_or(Refusal::NothingWaiting)?;
        self.campaign.drop_post_request();
        self.announce(EventKind::PostsCancelled);
        Ok(())
    }

    /// Notes that a member has sent an ordinary message in this scene. A player's answers only
    /// where it was asked for.
    pub fn note_message(&mut self, member: Id<Member>, channel: &str) {
        note_time(self);
        let awaits_gm = self.campaign.answered_request().is_some();
        if awaits_gm || self.campaign.scene_channel() == Some(channel) {
            count_post(self, member);
        }
    }

    /// Counts the action so far as a post, if the scene reads it as part of the story.
    ///
    /// A whisper or a secret roll is none, or the list of the silent would give it away.
    pub(super) fn note_action_as_post(&mut self) {
        note_time(self);
        let (Some(by), Some(_)) = (self.by, self.campaign.post_request()) else { return };
        let is_in_private_scene = self.campaign.is_in_private_scene();
        let is_read = |event: &&Event| {
            let is_posted =
                event.secrecy.is_open() || is_in_private_scene && !event.secrecy.is_secret();
            is_posted
                && !event.kind.is_housekeeping()
                && !is_bookkeeping(event)
                && event.words().is_none()
        };
        let story: Vec<_> = self.story.events.iter().filter(is_read).collect();
        if !story.is_empty() && !self.story.has_whisper() {
            // The GM may answer for a character, by speaking as it.
            let speaker = story[0].who.as_ref().filter(|_| story[0].is_speech()).map(|who| who.id);
            stop_waiting_for(&mut self.campaign, speaker.as_slice());
            count_post(self, by);
        }
    }
}
