//! Taking an action back, and playing a roll again with another modifier.

use super::{
    Character, Id, Kind, Play, Refusal, Ruled, What,
    journal::{Deed, Entry, Replay},
    luck::Stake,
    refusal::ensure,
};

impl Entry {
    /// Whether `later` touched what this touched, or leans on a character that this brought in.
    fn is_blocked_by(&self, later: &Self) -> bool {
        let (Some(own), Some(other)) = (&self.undo, &later.undo) else { return false };
        own.before.iter().any(|(key, was)| {
            let is_newcomer =
                key.kind == Kind::Character && was.is_none() && later.cast().contains(&key.id);
            is_newcomer || other.before.iter().any(|(touched, _)| touched == key)
        })
    }

    /// `later` holds every entry since that still stands.
    pub fn check_undo(&self, later: &[Self]) -> Ruled {
        let number = self.number.to_string();
        ensure(self.undo.is_some() && !self.void, || Refusal::CannotUndo {
            number: number.clone(),
        })?;
        let later: Vec<_> = later
            .iter()
            .filter(|later| self.is_blocked_by(later))
            .map(|later| later.number.to_string())
            .collect();
        ensure(later.is_empty(), || Refusal::UndoBlocked { number, later })
    }
}

impl Play<'_> {
    /// A roll that the GM can amend later.
    pub fn act(&mut self, who: Id<Character>, deed: Deed) -> Ruled {
        let replay = Replay { who, deed, secrecy: self.secrecy, forced: self.forced };
        let rolled = self.story.dice.len();
        match &replay.deed {
            Deed::Trial(trial) => drop(self.attempt(who, trial, Stake::Nothing)?),
            Deed::Challenge(challenge) => self.challenge(who, challenge)?,
            Deed::Order { order, .. } => self.perform(who, order)?,
        }
        if self.forced {
            self.tell(who, What::Forced);
        }
        if matches!(replay.deed, Deed::Order { ends_turn: true, .. })
            && self.table.turn_of(who).is_some()
        {
            self.close_turn(who)?;
        }
        self.replay = (self.story.dice.len() > rolled).then_some(replay);
        Ok(())
    }

    fn restore(&mut self, entry: &Entry) -> Ruled {
        let undo = entry.undo.as_ref().ok_or(Refusal::NothingToUndo)?;
        for (key, was) in &undo.before {
            match was {
                Some(record) => self.table.put(record.clone()),
                None => self.table.remove(*key),
            }
        }
        for (key, _) in undo.before.iter().filter(|(key, _)| key.kind == Kind::Character) {
            let Some(back) = self.table.characters.get(Id::new(key.id)) else { continue };
            let is_taken = self
                .table
                .characters
                .iter()
                .any(|other| other.id != back.id && other.sheet.is_called(&back.sheet.name));
            ensure(!is_taken, || Refusal::NameTaken { name: back.name() })?;
        }
        self.restart_clocks();
        self.veiled(!entry.story.events.iter().any(|event| event.secrecy.is_open()), |play| {
            play.announce(What::Undone { number: entry.number })
        });
        Ok(())
    }

    pub fn take_back(&mut self, entry: &Entry) -> Ruled {
        self.restore(entry)?;
        // Otherwise the plans that it set off would run again at once.
        for event in entry.story.events.iter().filter(|event| event.what == What::PlanRuns) {
            if let Some(plan) =
                event.who.as_ref().and_then(|who| self.table.plans.get_mut(Id::new(who.id.0)))
            {
                plan.suspended = true;
            }
        }
        Ok(())
    }

    /// Undoes a roll and plays it again. Its dice are kept, and any more that it now needs are rolled.
    pub fn amend(&mut self, entry: &Entry, modifier: i32) -> Ruled {
        let mut replay = entry
            .undo
            .as_ref()
            .and_then(|undo| undo.replay.clone())
            .ok_or(Refusal::NothingToAmend)?;
        self.restore(entry)?;
        self.story.events.clear();
        self.start = self.table.clone();
        self.kept = entry.story.dice.clone();
        (self.secrecy, self.forced) = (replay.secrecy, replay.forced);
        match &mut replay.deed {
            Deed::Trial(trial) => trial.modifier = modifier,
            Deed::Challenge(challenge) => challenge.trial.modifier = modifier,
            Deed::Order { order, .. } => order.modifier = modifier,
        }
        // It is still its roller's roll, with all that this means for their Luck.
        let gm = std::mem::replace(&mut self.by, entry.by);
        self.act(replay.who, replay.deed)?;
        self.by = gm;
        self.story.events.extend(
            entry
                .story
                .events
                .iter()
                .filter(|event| matches!(event.what, What::Said { .. }) && event.who.is_none())
                .cloned(),
        );
        self.tell(replay.who, What::Amended { number: entry.number, modifier });
        Ok(())
    }
}
