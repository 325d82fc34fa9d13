//! Members who are away, and a scene that has paused itself because nobody answers.

use jiff::civil::Date;

use crate::game::{EventKind, GameResult, Id, Member, Pause, Play, Refusal, ensure, people::Away};

impl Play<'_> {
    /// Marks a member away until a day begins in their time zone. Meanwhile a deputy may play for them.
    pub fn go_away(
        &mut self,
        member: Id<Member>,
        day: Date,
        deputy: Option<Id<Member>>,
    ) -> GameResult {
        ensure(deputy != Some(member), || Refusal::Themselves)?;
        let usual_zone = self.campaign.settings.zone();
        let person = self.member_mut(member)?;
        let start_of_day = day.to_zoned_datetime(person.zone(&usual_zone));
        let until =
            start_of_day.map_err(|_| Refusal::BadDate { text: day.to_string() })?.timestamp();
        person.away = Some(Away { until, deputy });
        self.announce(EventKind::Away { member, date: day.to_string() });
        if let Some(member) = deputy {
            self.announce(EventKind::DeputyNamed { member });
            self.pings.push(member);
        }
        Ok(())
    }

    /// Ends a member's absence, and calls them if the game waits for them. Refused if they are here.
    pub fn come_back(&mut self, member: Id<Member>) -> GameResult {
        self.member_mut(member)?.away.take().ok_or(Refusal::NothingToChange)?;
        self.announce(EventKind::Returned { member });
        for scene in self.campaign.clone().in_each_scene() {
            if scene.waits().iter().any(|wait| wait.member == member) {
                self.pings.push(member);
                self.campaign.counters_mut().clocks_mut(scene.scene_id()).restart(self.now);
            }
        }
        Ok(())
    }

    /// Notes that a person has acted, which may be a post, and wakes this scene if it had paused itself.
    pub fn note_activity(&mut self) {
        self.note_action_as_post();
        if self.campaign.clocks().pause == Pause::Idle {
            let clocks = self.campaign.clocks_mut();
            clocks.pause = Pause::Running;
            clocks.restart(self.now);
        }
        if !self.campaign.clocks().unanswered.is_empty() {
            self.campaign.clocks_mut().unanswered.clear();
        }
    }
}
