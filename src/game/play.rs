//! One action in the making: a copy of the table, the dice, and what has happened so far.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    Character, Event, Id, Member, Refusal, Ruled, Table, What,
    character::Presence,
    event::Words,
    journal::{Entry, Face, Number, Replay, Story, Undo},
    sight::Secrecy,
};
use crate::rules::Dice;

pub struct Play<'a> {
    pub table: Table,
    pub now: Timestamp,
    /// `None` for a timer.
    pub by: Option<Id<Member>>,
    /// The GM overrules whatever would refuse this action.
    pub forced: bool,
    pub secrecy: Secrecy,
    pub story: Story,
    pub replay: Option<Replay>,
    /// Those to notify, besides whoever is now waited for.
    pub calls: Vec<Id<Member>>,
    /// False while a plan or a timer acts for somebody.
    pub(super) in_person: bool,
    /// The table that undo will go back to.
    pub(super) start: Table,
    /// Faces of an amended roll, to be used again.
    pub(super) kept: Vec<Face>,
    lane: u32,
    source: &'a mut dyn Dice,
}

/// Every die goes through here, so that none escapes the log.
impl Dice for Play<'_> {
    fn roll(&mut self, sides: i32) -> i32 {
        let kept = self.kept.iter().position(|face| (face.lane, face.sides) == (self.lane, sides));
        let face = match kept {
            Some(index) => self.kept.remove(index),
            None => Face {
                loaded: self.source.is_loaded(),
                shows: self.source.roll(sides),
                sides,
                lane: self.lane,
                secrecy: self.secrecy,
            },
        };
        self.story.dice.push(face);
        face.shows
    }
}

impl<'a> Play<'a> {
    pub fn new(
        table: &Table,
        by: Option<Id<Member>>,
        now: Timestamp,
        source: &'a mut dyn Dice,
    ) -> Self {
        Self {
            table: table.clone(),
            now,
            by,
            forced: false,
            secrecy: Secrecy::Open,
            story: Story::default(),
            replay: None,
            calls: Vec::new(),
            in_person: by.is_some(),
            start: table.clone(),
            kept: Vec::new(),
            lane: 0,
            source,
        }
    }

    pub fn d10(&mut self) -> i32 {
        self.roll(10)
    }

    pub fn d100(&mut self) -> i32 {
        self.roll(100)
    }

    /// Starts the dice of another blow or turn, so that an amended roll keeps each die in its place.
    pub(super) fn next_lane(&mut self) {
        self.lane += 1;
    }

    pub fn get(&self, who: Id<Character>) -> Ruled<Arc<Character>> {
        self.table.characters.share(who).ok_or(Refusal::Gone)
    }

    pub fn edit(&mut self, who: Id<Character>) -> Ruled<&mut Character> {
        self.table.characters.get_mut(who).ok_or(Refusal::Gone)
    }

    pub fn announce(&mut self, what: What) {
        self.record(None, None, what);
    }

    pub fn tell(&mut self, who: Id<Character>, what: What) {
        self.record(Some(who), None, what);
    }

    /// What names a hidden character is the GM's secret; to be named in public is to be met.
    pub fn record(&mut self, who: Option<Id<Character>>, whom: Option<Id<Character>>, what: What) {
        let [who, whom] = [who, whom].map(|id| self.table.characters.share(id?));
        let named = || who.iter().chain(&whom);
        let secrecy = if named().any(|character| character.is_hidden()) {
            Secrecy::Blind
        } else {
            self.secrecy
        };
        for unmet in
            named().filter(|character| secrecy.is_open() && character.presence == Presence::Unmet)
        {
            if let Ok(character) = self.edit(unmet.id) {
                character.presence = Presence::Known;
            }
        }
        self.story.events.push(Event {
            who: who.map(|character| character.who()),
            whom: whom.map(|character| character.who()),
            secrecy,
            what,
        });
    }

    /// Narration, or the reason for a change.
    pub fn quote(&mut self, text: Option<&str>) {
        if let (Some(by), Some(text)) = (self.by, text) {
            self.announce(What::Said { words: Words { by, text: text.to_owned() } });
        }
    }

    pub fn tell_vigour(&mut self, who: Id<Character>) -> Ruled {
        self.tell(who, What::Stands { vigour: self.get(who)?.vigour() });
        Ok(())
    }

    /// Does something that only the GM gets to know of, if `secret`.
    pub fn veiled<T>(&mut self, secret: bool, act: impl FnOnce(&mut Self) -> T) -> T {
        let outside = self.secrecy;
        if secret {
            self.secrecy = Secrecy::Blind;
        }
        let result = act(self);
        self.secrecy = outside;
        result
    }

    pub fn is_hidden(&self, who: Id<Character>) -> bool {
        self.table.is_hidden(who)
    }

    pub fn reveal(&mut self, who: Id<Character>) -> Ruled {
        if self.is_hidden(who) {
            self.edit(who)?.presence = Presence::Known;
            self.step_aside(who)?;
        }
        Ok(())
    }

    /// Lets all that follows from the action follow: blows land, turns pass, plans run.
    pub fn settle(&mut self) -> Ruled {
        (self.secrecy, self.forced, self.in_person) = (Secrecy::Open, false, false);
        while self.tidy_step()? || self.turn_step()? {}
        self.forget_old_nudges();
        Ok(())
    }

    /// The table afterwards, and the action's entry if anything happened.
    pub fn finish(mut self, can_undo: bool) -> (Table, Option<Entry>) {
        if self.story.events.is_empty() {
            return (self.table, None);
        }
        let changes = self.table.changes_since(Some(&self.start));
        let before: Vec<_> = changes
            .into_iter()
            .filter(|change| change.is_undone())
            .map(|change| (change.key, change.before))
            .collect();
        let undo = (can_undo && !(before.is_empty() && self.story.dice.is_empty()))
            .then_some(Undo { before, replay: self.replay });
        let progress = self.table.progress_mut();
        let number = if self.story.events.iter().any(|event| event.secrecy.is_open()) {
            progress.open_actions += 1;
            Number::Open(progress.open_actions)
        } else {
            progress.secret_actions += 1;
            Number::Secret(progress.secret_actions)
        };
        let place = progress.open_actions + progress.secret_actions;
        (
            self.table,
            Some(Entry {
                place,
                number,
                at: self.now,
                by: self.by,
                void: false,
                story: self.story,
                undo,
            }),
        )
    }
}
