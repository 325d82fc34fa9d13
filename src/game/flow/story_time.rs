//! Days going by in the story.

use crate::{
    game::{
        Character, EventKind, GameResult, Id, Play,
        character::{recover, tell_health},
        fortune::refill,
    },
    rules::house::LuckRefill,
};

fn rest(play: &mut Play, who: Id<Character>, days: i32) -> GameResult {
    let before = play.character(who)?;
    let is_fighting = play.campaign.is_fighting(who);
    recover(play, who, |character| {
        character.rest(days);
        if !is_fighting {
            character.sleep_off_conditions();
        }
    })?;
    let wounds = play.character(who)?.wounds() - before.wounds();
    if wounds > 0 {
        play.tell(who, EventKind::Healed { wounds, die: None });
    }
    if before.is_hurt() { tell_health(play, who) } else { Ok(()) }
}

impl Play<'_> {
    /// Lets story days go by: the living in this scene heal, and Luck refills if the house rules say so.
    pub fn pass_time(&mut self, days: i32) -> GameResult {
        let to = self.campaign.day().after(days);
        self.campaign.advance_day(self.campaign.scene_id(), to);
        self.announce(EventKind::TimePasses { days, to: Some(to) });
        let campaign = &self.campaign;
        for who in campaign.characters.ids(|it| campaign.is_here(it) && !it.is_dead_or_dying()) {
            let is_npc = self.character(who)?.is_npc();
            self.secretly_if(is_npc, |play| rest(play, who, days))?;
        }
        if self.campaign.rules().luck_refill == LuckRefill::Story {
            refill::refill(self);
        }
        Ok(())
    }
}
