//! One action in progress: a copy of the campaign, the dice, and the events so far.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    Campaign, Character, Enforcement, Event, EventKind, GameResult, Id, LogEntry, Member,
    PackedLog, Quote, Refusal, Secrecy, Undo,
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
    /// In place of the secrecy that follows from where the action is taken.
    pub(super) chosen_secrecy: Option<Secrecy>,
    /// In a private thread, those who may read of the command later, besides a private scene's cast.
    pub(super) thread_readers: Option<Vec<Id<Member>>>,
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
    /// How many of the story's dice came before its last event.
    dice_told: usize,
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
    /// Store this entry's words in place of those that it had.
    RewordEntry(Box<LogEntry>),
    /// Keep a map's background or a portrait under this name.
    KeepPicture { name: String, bytes: Vec<u8> },
    /// Drop the pictures that are not in use, but for the `spare` newest.
    DropPictures { in_use: Vec<String>, spare: u32 },
    /// Store the log of an imported campaign, and its pictures, each after its name.
    Import { log: PackedLog, pictures: Vec<(String, Vec<u8>)> },
    /// Take a member out of every log entry, drop every undo, and leave no trace in the file.
    Forget(Id<Member>),
    /// Delete the campaign, and leave no trace in the file.
    DeleteCampaign,
}

/// Every die goes through here, so that each one is logged.
impl Dice for Play<'_> {
    fn roll(&mut self, sides: i32) -> i32 {
        let (group, secrecy) = (self.dice_group, self.secrecy());
        let fits = |die: &DieRoll| die.group == group && die.sides == sides;
        let die = match self.dice_to_reuse.iter().position(fits) {
            Some(index) => self.dice_to_reuse.remove(index),
            None => {
                let loaded = self.dice.is_loaded();
                DieRoll { sides, shows: self.dice.roll(sides), group, loaded, secrecy }
            }
        };
        let shows = die.shows;
        self.story.dice.push(die);
        shows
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
            chosen_secrecy: None,
            thread_readers: None,
            story: Story::default(),
            pings: Vec::new(),
            store_ops: Vec::new(),
            can_undo: true,
            start: campaign.clone(),
            replay: None,
            dice_to_reuse: Vec::new(),
            dice_group: 0,
            dice_told: 0,
            dice,
        }
    }

    /// Returns the campaign as the action has left it so far.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// Logs the narration that came with the action.
    pub fn narrate(&mut self, text: Option<&str>) {
        if let Some(words) = self.quote(text) {
            self.announce(EventKind::Said { words });
        }
    }

    /// Logs the reason that came with the action.
    pub fn give_reason(&mut self, text: Option<&str>) {
        if let Some(words) = self.quote(text) {
            self.announce(EventKind::Said { words: Quote { is_reason: true, ..words } });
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
        let did_something =
            !before.is_empty() || !self.story.dice.is_empty() || self.story.is_speech_or_whisper();
        let undo =
            (self.can_undo && did_something).then(|| Undo { before, replay: self.replay.take() });
        // A scene that the action has closed had its day when it began.
        let scene = self.campaign.scene_id();
        let day = if self.campaign.has_scene(scene) {
            self.campaign.day()
        } else {
            self.start.seen_from(scene).day()
        };
        let counters = self.campaign.counters_mut();
        let number = if self.story.events.iter().any(|event| event.secrecy.is_open()) {
            counters.count_open_action()
        } else {
            counters.count_secret_action()
        };
        let story = std::mem::take(&mut self.story);
        let place = counters.action_count();
        LogEntry {
            place,
            number,
            scene,
            day: Some(day),
            at: self.now,
            by: self.by,
            void: false,
            story,
            undo,
        }
    }

    /// Returns the place in the log that this action will have.
    pub(super) fn place(&self) -> u32 {
        self.campaign.counters.action_count() + 1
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
        Some(Quote::new(self.by?, text?))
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

    /// Logs an event. If it is the GM's secret, so are the dice that were rolled for it.
    fn log_event(
        &mut self,
        who: Option<Id<Character>>,
        whom: Option<Id<Character>>,
        kind: EventKind,
    ) {
        let secrecy = self.secrecy_of_event(&Vec::from_iter(who.into_iter().chain(whom)), &kind);
        let told = std::mem::replace(&mut self.dice_told, self.story.dice.len());
        if secrecy == Secrecy::Blind {
            self.story.dice.iter_mut().skip(told).for_each(|die| die.secrecy = Secrecy::Blind);
        }
        let about = who.and_then(|who| self.campaign.characters.get(who));
        let has_secret_working = about.is_some_and(|character| kind.has_secret_working(character));
        let [who, whom] = [who, whom].map(|id| {
            let it = self.campaign.characters.get(id?)?;
            Some(Who { id: it.id(), name: it.name(), npc: it.is_npc(), gender: it.gender() })
        });
        self.story.events.push(Event { who, whom, secrecy, has_secret_working, kind });
    }
}
