//! One action in progress: a copy of the campaign, the dice, and the events so far.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    Campaign, Character, Enforcement, Event, EventKind, GameResult, Id, LogEntry, Member, Quote,
    Refusal, Secrecy, Undo,
    event::Who,
    history::{BeforeImage, DieRoll, Replay, Story},
};
use crate::rules::Dice;

/// An action in progress. Its public methods are all that can be done to a campaign.
///
/// After a refusal it may be half changed, and is thrown away.
pub struct Play<'a> {
    pub(super) campaign: Campaign,
    pub(super) now: Timestamp,
    /// Who is acting. A timer is nobody.
    pub(super) by: Option<Id<Member>>,
    /// False while a plan or a timer acts for somebody.
    pub(super) in_person: bool,
    pub(super) enforcement: Enforcement,
    /// Given to each event and die from here on.
    pub(super) secrecy: Secrecy,
    pub(super) story: Story,
    /// The members to notify, besides those whom the game begins to wait for.
    pub(super) pings: Vec<Id<Member>>,
    pub(super) store_ops: Vec<StoreOp>,
    pub(super) can_undo: bool,
    /// The campaign that undo will go back to.
    pub(super) start: Campaign,
    pub(super) replay: Option<Replay>,
    /// The dice of a roll that is being amended, to be used again.
    pub(super) dice_to_reuse: Vec<DieRoll>,
    dice_group: u32,
    dice: &'a mut dyn Dice,
}

/// What an action has come to. All of it is stored together, or none.
pub struct Finished {
    pub campaign: Campaign,
    /// `None` if nothing happened that the log should hold.
    pub entry: Option<LogEntry>,
    pub pings: Vec<Id<Member>>,
    pub store_ops: Vec<StoreOp>,
}

/// A change to what is stored outside the campaign's records.
#[derive(Debug)]
pub enum StoreOp {
    /// Mark the log entry at this place as void.
    VoidEntry(u32),
    /// Keep a map's background under this name, in place of any other.
    KeepPicture {
        name: String,
        bytes: Vec<u8>,
    },
    DropPicture(String),
    /// Store the log of an imported campaign.
    RestoreLog(Vec<LogEntry>),
    /// Take a member out of every log entry, drop every undo, and leave no trace in the file.
    Forget(Id<Member>),
    /// Delete the campaign, and leave no trace in the file.
    DeleteCampaign,
}

/// Every die goes through here, so that each one is logged.
impl Dice for Play<'_> {
    fn roll(&mut self, sides: i32) -> i32 {
        let (group, secrecy) = (self.dice_group, self.secrecy);
        let fits = |die: &DieRoll| die.group == group && die.sides == sides;
        let die = match self.dice_to_reuse.iter().position(fits) {
            Some(index) => self.dice_to_reuse.remove(index),
            None => {
                let loaded = self.dice.is_loaded();
                DieRoll { sides, shows: self.dice.roll(sides), group, loaded, secrecy }
            }
        };
        self.story.dice.push(die);
        die.shows
    }
}

impl<'a> Play<'a> {
    /// Starts an action that no person takes: a timer's. For a person's, see `by_user`.
    pub fn new(campaign: &Campaign, now: Timestamp, dice: &'a mut dyn Dice) -> Self {
        Self {
            campaign: campaign.clone(),
            now,
            by: None,
            in_person: false,
            enforcement: Enforcement::Strict,
            secrecy: Secrecy::Open,
            story: Story::default(),
            pings: Vec::new(),
            store_ops: Vec::new(),
            can_undo: true,
            start: campaign.clone(),
            replay: None,
            dice_to_reuse: Vec::new(),
            dice_group: 0,
            dice,
        }
    }

    /// Returns the campaign as the action has left it so far.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// Whether the channel sees what happens next.
    pub fn is_public(&self) -> bool {
        self.secrecy.is_open()
    }

    /// Logs the narration, or the reason, that came with the action.
    pub fn narrate(&mut self, text: Option<&str>) {
        if let Some(words) = self.quote(text) {
            self.announce(EventKind::Said { words });
        }
    }

    /// Ends the action, and makes its log entry if anything happened.
    pub fn finish(mut self) -> Finished {
        let entry = (!self.story.events.is_empty()).then(|| self.take_entry());
        Finished { campaign: self.campaign, entry, pings: self.pings, store_ops: self.store_ops }
    }

    fn take_entry(&mut self) -> LogEntry {
        let changes = self.campaign.changes_since(Some(&self.start));
        let before: Vec<_> = changes
            .into_iter()
            .filter(|change| change.is_undoable())
            .map(|change| BeforeImage { key: change.key, record: change.before })
            .collect();
        let did_something = !before.is_empty() || !self.story.dice.is_empty();
        let undo =
            (self.can_undo && did_something).then(|| Undo { before, replay: self.replay.take() });
        let counters = self.campaign.counters_mut();
        let number = if self.story.events.iter().any(|event| event.secrecy.is_open()) {
            counters.count_open_action()
        } else {
            counters.count_secret_action()
        };
        let story = std::mem::take(&mut self.story);
        let place = counters.action_count();
        LogEntry { place, number, at: self.now, by: self.by, void: false, story, undo }
    }

    /// Returns a character as it is now, to read while the campaign changes.
    pub(super) fn character(&self, who: Id<Character>) -> GameResult<Arc<Character>> {
        self.campaign.characters.share(who).ok_or(Refusal::Gone)
    }

    pub(super) fn character_mut(&mut self, who: Id<Character>) -> GameResult<&mut Character> {
        self.campaign.characters.get_mut(who).ok_or(Refusal::Gone)
    }

    /// Marks a text as written by whoever is acting.
    pub(super) fn quote(&self, text: Option<&str>) -> Option<Quote> {
        Some(Quote { by: self.by?, text: text?.to_owned() })
    }

    /// Starts the dice of another attack or turn, so that an amended roll reuses each in its place.
    pub(super) fn start_dice_group(&mut self) {
        self.dice_group += 1;
    }

    /// Logs an event that is about no character.
    pub(super) fn announce(&mut self, kind: EventKind) {
        self.log_event(None, None, kind);
    }

    /// Logs an event about a character.
    pub(super) fn tell(&mut self, who: Id<Character>, kind: EventKind) {
        self.log_event(Some(who), None, kind);
    }

    /// Logs an event about a character and its target.
    pub(super) fn tell_aimed(
        &mut self,
        who: Id<Character>,
        whom: Option<Id<Character>>,
        kind: EventKind,
    ) {
        self.log_event(Some(who), whom, kind);
    }

    /// Logs an event. It is the GM's secret if it names a hidden character; if it is public, the
    /// players have now met whoever it names.
    fn log_event(
        &mut self,
        who: Option<Id<Character>>,
        whom: Option<Id<Character>>,
        kind: EventKind,
    ) {
        let named = || who.into_iter().chain(whom);
        let names_hidden = named().any(|id| self.campaign.is_hidden(id));
        let secrecy = if names_hidden { Secrecy::Blind } else { self.secrecy };
        for id in named().filter(|_| secrecy.is_open()) {
            if self.campaign.characters.get(id).is_some_and(Character::is_unmet) {
                self.campaign.characters.get_mut(id).into_iter().for_each(Character::make_known);
            }
        }
        let [who, whom] = [who, whom].map(|id| {
            let character = self.campaign.characters.get(id?)?;
            Some(Who { id: character.id(), name: character.name(), npc: character.is_npc() })
        });
        self.story.events.push(Event { who, whom, secrecy, kind });
    }

    /// Makes the rest of the action the GM's secret, if `is_secret`.
    pub(super) fn conceal_if(&mut self, is_secret: bool) {
        if is_secret {
            self.secrecy = Secrecy::Blind;
        }
    }

    /// Makes the rest of the action secret if it changes what only an NPC's sheet shows.
    pub(super) fn conceal_if_npc(&mut self, who: Id<Character>) -> GameResult {
        self.conceal_if(self.campaign.character(who)?.is_npc());
        Ok(())
    }

    /// Makes the rest of the action secret if it would introduce an NPC to the players.
    pub(super) fn conceal_if_not_met(&mut self, who: Id<Character>) -> GameResult {
        self.conceal_if(!self.campaign.character(who)?.is_met());
        Ok(())
    }

    /// Does a part of the action as the GM's secret.
    pub(super) fn secretly<T>(&mut self, part: impl FnOnce(&mut Self) -> T) -> T {
        self.secretly_if(true, part)
    }

    /// Does a part of the action, as the GM's secret if `is_secret`.
    pub(super) fn secretly_if<T>(
        &mut self,
        is_secret: bool,
        part: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outside = self.secrecy;
        self.conceal_if(is_secret);
        let result = part(self);
        self.secrecy = outside;
        result
    }

    /// Does a part of the action, as the GM's secret if `who` is hidden.
    pub(super) fn secretly_if_hidden<T>(
        &mut self,
        who: Id<Character>,
        part: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.secretly_if(self.campaign.is_hidden(who), part)
    }
}
