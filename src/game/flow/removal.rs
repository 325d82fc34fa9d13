//! Deleting a character, erasing a member, and deleting the campaign.

use crate::game::{
    Character, EventKind, GameResult, Id, Member, Play, Refusal, Role, StoreOp,
    character::forget_portraits, checks::group, ensure,
};

/// Deletes a character, with its place in the fight, its tokens and its ledger.
pub fn delete_character(play: &mut Play, who: Id<Character>) -> GameResult {
    if play.campaign.is_fighting(who) {
        play.go_to(play.character(who)?.scene());
        play.leave_fight(&[who])?;
    }
    play.tell(who, EventKind::CharacterDeleted);
    let campaign = &mut play.campaign;
    for id in campaign.boards.ids(|board| board.square_of(who).is_some()) {
        campaign.boards.get_mut(id).ok_or(Refusal::Gone)?.remove(who);
    }
    campaign.ledgers.take(who.of_its());
    campaign.characters.take(who);
    Ok(())
}

impl Play<'_> {
    /// Deletes those of a group that still exist. Refused if none does, or one is in a fight and
    /// another in some other scene.
    pub fn delete_characters(&mut self, group: &[Id<Character>]) -> GameResult {
        let left = self.campaign.characters.ids(|it| group.contains(&it.id()));
        ensure(!left.is_empty(), || Refusal::Gone)?;
        // The action goes on in a fighter's scene, where news of anybody else would not be heard.
        if let Some(&fighter) = left.iter().find(|&&who| self.campaign.is_fighting(who)) {
            let fighter = self.character(fighter)?;
            let is_with_it = |who: &Id<Character>| {
                self.character(*who).is_ok_and(|it| it.scene() == fighter.scene())
            };
            ensure(left.iter().all(is_with_it), || Refusal::InFight { who: fighter.name() })?;
        }
        left.into_iter().try_for_each(|who| delete_character(self, who))
    }

    /// Erases a member and all that they wrote or uploaded as a portrait. Their characters stay, with the GM.
    ///
    /// Of somebody who is barred, the user's id stays, to keep them out.
    /// Nothing before it can be undone afterwards. Refused for the head GM.
    pub fn forget(&mut self, member: Id<Member>) -> GameResult {
        ensure(self.campaign.gm() != Some(member), || Refusal::GmCannotLeave)?;
        for who in self.campaign.characters.ids(|character| character.player() == Some(member)) {
            self.character_mut(who)?.forget_player();
        }
        let campaign = &mut self.campaign;
        campaign.plans.discard(|plan| plan.words.as_ref().is_some_and(|words| words.by == member));
        for id in campaign.ledgers.ids(|_| true) {
            campaign.ledgers.get_mut(id).ok_or(Refusal::Gone)?.forget(member);
        }
        group::forget_words(campaign, member);
        forget_portraits(campaign, member);
        campaign.prompts.discard(|prompt| prompt.is_private_to(member));
        if let Some(barred) = campaign.members.take(member).filter(|it| it.role == Role::Barred) {
            let id = campaign.new_id();
            campaign.members.put(Member::new(id, &barred.user, "", Role::Barred));
        }
        self.by = None;
        self.can_undo = false;
        self.store_ops.push(StoreOp::Forget(member));
        self.store_ops.push(StoreOp::DropPictures { in_use: self.campaign.pictures(), spare: 0 });
        self.announce_to_all(EventKind::Forgotten);
        Ok(())
    }

    /// Deletes the campaign for good.
    pub fn delete_campaign(&mut self) {
        self.store_ops.push(StoreOp::DeleteCampaign);
    }
}
