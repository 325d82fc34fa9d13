//! Deleting a character, erasing a member, and deleting the campaign.

use crate::game::{
    Character, EventKind, GameResult, Id, Member, Play, Refusal, Role, StoreOp, checks::group,
    ensure,
};

impl Play<'_> {
    /// Deletes a character, with its place in the fight, its tokens and its ledger.
    pub fn delete_character(&mut self, who: Id<Character>) -> GameResult {
        if self.campaign.is_fighting(who) {
            self.go_to(self.character(who)?.scene());
            self.leave_fight(&[who])?;
        }
        self.tell(who, EventKind::CharacterDeleted);
        let campaign = &mut self.campaign;
        for id in campaign.boards.ids(|board| board.square_of(who).is_some()) {
            campaign.boards.get_mut(id).ok_or(Refusal::Gone)?.remove(who);
        }
        campaign.ledgers.take(who.of_its());
        campaign.characters.take(who);
        Ok(())
    }

    /// Erases a member and all that they wrote. Their characters stay, with the GM.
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
        campaign.prompts.discard(|prompt| prompt.is_private_to(member));
        if let Some(barred) = campaign.members.take(member).filter(|it| it.role == Role::Barred) {
            let id = campaign.new_id();
            campaign.members.put(Member::new(id, &barred.user, "", Role::Barred));
        }
        self.by = None;
        self.can_undo = false;
        self.store_ops.push(StoreOp::Forget(member));
        self.announce_to_all(EventKind::Forgotten);
        Ok(())
    }

    /// Deletes the campaign for good.
    pub fn delete_campaign(&mut self) {
        self.store_ops.push(StoreOp::DeleteCampaign);
    }
}
