//! Which scene a request is in, who is welcome there, and how private it is.
//!
//! All of this is settled before a handler runs, so that none has to think of it.

use super::{
    call::Call,
    context::Context,
    groups,
    opt::{OptKind, OptSpec, Reach, ReadAs, Source, Text},
};
use crate::{
    game::{Campaign, Character, GameResult, Id, Refusal, Scene, ensure},
    text_input::distinct,
    ui::request::Request,
};

/// Returns the campaign as it is seen from the request's place. Somebody who is shut out of the
/// scene there sees it from the common one.
pub fn seen_by_caller(request: &Request, campaign: Option<&Campaign>) -> Option<Campaign> {
    let campaign = campaign?.seen_from(Scene::COMMON);
    let scene = campaign.scene_at(&request.place);
    // Discord has already let them into a private thread.
    let may_enter =
        request.place.is_private || campaign.sees_scene(campaign.viewer(&request.user.id), scene);
    Some(if may_enter { campaign.seen_from(scene) } else { campaign })
}

/// Refuses somebody who is barred, not yet admitted, or shut out of the scene that they are at.
pub fn ensure_welcome(context: &Context) -> GameResult {
    context.campaign()?.ensure_admitted(&context.request.user.id)?;
    ensure_in_scene(context)
}

pub fn ensure_in_scene(context: &Context) -> GameResult {
    let campaign = context.campaign()?;
    let is_in = campaign.scene_id() == campaign.scene_at(&context.request.place);
    ensure(is_in, || Refusal::SceneIsPrivate)
}

/// Whether a GM is in the GM's channel.
pub fn is_gm_in_own_channel(context: &Context) -> bool {
    let is_there = |campaign: &Campaign| campaign.channels.is_gm_channel(&context.request.place);
    context.is_gm() && context.campaign().is_ok_and(is_there)
}

/// Whether a character belongs to its scene. An NPC in the common one is free to join any other.
fn is_tied_to_scene(character: &Character) -> bool {
    !character.is_npc() || !character.scene().is_common()
}

impl Call<'_> {
    /// Sets where a command acts, from its place and the characters that its options name.
    ///
    /// From the GM's channel, it acts in their scene if they share one. In a private thread it is
    /// private, and the players of those whom a GM names are let in on it.
    pub fn take_place(&mut self, options: &[OptSpec]) {
        let campaign = self.campaign();
        if is_gm_in_own_channel(&self.context) {
            let tied = self.named(options.iter()).filter(|it| is_tied_to_scene(it));
            let scenes = distinct(tied.map(Character::scene));
            self.play.go_to(if let [shared] = scenes[..] { shared } else { Scene::COMMON });
        } else if campaign.channels.is_private(&self.context.request.place) {
            let mut readers = vec![self.me];
            if self.is_gm() && self.is_in_private_thread() {
                // A whisper reaches its listeners wherever they are.
                let is_whisper = |it: &OptSpec| matches!(it.kind, OptKind::Name(Source::Listeners));
                let naming = options.iter().filter(|option| !is_whisper(option));
                readers.extend(campaign.players_of(self.named(naming)));
            }
            self.play.speak_in_private(readers);
        }
    }

    /// Goes on in the scene of the character whose panel was used, wherever that was opened.
    pub fn follow_panel(&mut self) -> GameResult {
        let character = self.context.panel_of.and_then(|who| self.campaign().characters.get(who));
        let own = character.filter(|it| is_tied_to_scene(it) && self.may_play(it.id()));
        own.map(Character::id).map_or(Ok(()), |who| self.follow(who))
    }

    /// Whether a GM's options name an NPC that the players have still not met. One that an action
    /// passes over leaves no secret event to show for it.
    pub fn names_unmet_npc(&self, options: &[OptSpec]) -> bool {
        self.is_gm() && self.named(options.iter()).any(|character| !character.is_met())
    }

    /// Lists the characters that these options name, other than as "the party".
    fn named<'o>(
        &self,
        options: impl Iterator<Item = &'o OptSpec>,
    ) -> impl Iterator<Item = &Character> {
        let campaign = self.campaign();
        let naming = options.filter(|option| option.reach().is_some());
        let lists = naming.filter_map(|option| Text.read(self.context.options.given(option)?));
        let items = lists.flat_map(groups::items).filter(|item| !groups::means_party(item));
        let find =
            move |item| groups::one_or_more(campaign, self.viewer, Reach::Campaign, item).ok();
        items.filter_map(find).flatten().filter_map(move |who| campaign.characters.get(who))
    }

    /// Whether the command was given in a private thread that is not a private scene.
    pub fn is_in_private_thread(&self) -> bool {
        self.campaign().is_private_thread(&self.context.request.place)
    }

    /// Goes on in the scene of what a button or a question is about. Refused if the caller may not
    /// know of that scene.
    pub fn follow_to(&mut self, scene: Id<Scene>) -> GameResult {
        let campaign = self.campaign();
        ensure(campaign.has_scene(scene), || Refusal::Stale)?;
        ensure(campaign.sees_scene(self.viewer, scene), || Refusal::NotYourButton)?;
        if scene != campaign.scene_id() {
            self.play.go_to(scene);
        }
        Ok(())
    }

    /// Goes on in a character's scene.
    pub fn follow(&mut self, who: Id<Character>) -> GameResult {
        self.follow_to(self.campaign().character(who)?.scene())
    }
}
