//! The log: one entry for each action.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Undo;
use crate::{
    game::{Character, Event, EventKind, Id, Member, Purpose, Scene, Secrecy, StoryDay, Viewer},
    rules::{Characteristic, Subject, Test},
    text_input::{self, distinct},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LogEntry {
    /// Its place among all of the campaign's entries, from 1. Never shown: gaps would betray secrets.
    pub place: u32,
    pub number: ActionNumber,
    #[serde(default, skip_serializing_if = "Id::is_common")]
    pub scene: Id<Scene>,
    /// The day in its scene, once it was over. Release 0.1.0 kept none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<StoryDay>,
    #[cfg_attr(test, schemars(with = "String"))]
    pub at: Timestamp,
    /// `None` for a timer.
    pub by: Option<Id<Member>>,
    /// It has been undone or amended.
    pub void: bool,
    pub story: Story,
    /// `None` if it cannot be undone. It is stored apart, and not exported.
    #[serde(skip)]
    pub undo: Option<Undo>,
}

/// The number that an action is shown with. Public and secret ones are counted apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum ActionNumber {
    Open(u32),
    Secret(u32),
}

/// The events and dice of one action, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Story {
    pub events: Vec<Event>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<DieRoll>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DieRoll {
    pub sides: i32,
    pub shows: i32,
    /// Which attack or turn of the action it was rolled for.
    #[serde(rename = "lane")]
    pub group: u32,
    /// Its face was chosen, in the terminal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub loaded: bool,
    #[serde(default, skip_serializing_if = "Secrecy::is_open")]
    pub secrecy: Secrecy,
}

/// Which entries to read from the store. They come newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogQuery {
    /// Only the one at this place.
    pub place: Option<u32>,
    /// Only the one with this number.
    pub number: Option<ActionNumber>,
    /// Only those that name this character.
    pub character: Option<Id<Character>>,
    /// Only those of which this viewer may see something.
    pub viewer: Viewer,
    pub secret_only: bool,
    /// Only those that can be undone. No other query loads `undo`.
    pub undoable: bool,
    pub skip: u32,
    /// `None` for all.
    pub limit: Option<u32>,
}

impl ActionNumber {
    /// Reads `41`, `#41` or `S3`.
    pub fn read(text: &str) -> Option<Self> {
        let text = text_input::fold(text);
        let text = text.trim_start_matches(['#', ' ']);
        let count = |digits| u32::try_from(text_input::number(digits)?).ok();
        match text.strip_prefix('s') {
            Some(digits) => count(digits).map(Self::Secret),
            None => count(text).map(Self::Open),
        }
    }
}

impl fmt::Display for ActionNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open(number) => write!(f, "#{number}"),
            Self::Secret(number) => write!(f, "#S{number}"),
        }
    }
}

impl EventKind {
    /// Whether it is about running the game, and no part of the story.
    pub fn is_housekeeping(&self) -> bool {
        use EventKind::*;
        matches!(
            self,
            CampaignCreated { .. }
                | CampaignImported { .. }
                | SettingChanged { .. }
                | PackChanged
                | TraitsForGm { .. }
                | GmNamed { .. }
                | CoGmNamed { .. }
                | CoGmRemoved { .. }
                | ChannelLinked { .. }
                | ChannelUnlinked
                | AsksToJoin { .. }
                | Admitted { .. }
                | TurnedAway { .. }
                | Barred { .. }
                | Paused
                | PausedItself
                | Resumed
                | Away { .. }
                | DeputyNamed { .. }
                | Returned { .. }
                | Forgotten
                | Undone { .. }
                | Forced
                | PressedByGm
                | CharacterAdded
                | CreationRolled { .. }
                | CreationRestarted { .. }
                | CareerNamed { .. }
                | ItemLeftToGm
                | ArmourUnworn
                | LacksTrappings { .. }
                | AmmunitionLow { .. }
                | SheetReimported
                | SheetEdited
                | FieldChanged { .. }
                | SecretsChanged
                | PortraitSet { .. }
                | GaveUpName { .. }
                | CharacterDeleted
                | PlayerChanged { .. }
                | Hidden
                | Refunded { .. }
                | LuckSet { .. }
                | LuckReturns
                | DefenceOrderSet { .. }
                | TacticSet { .. }
                | Reordered { .. }
                | RoundHeld { .. }
                | MapPrepared { .. }
                | MapDrawn
                | MapPutAway
                | MapDeleted { .. }
                | AllPosted
                | Lull { .. }
        )
    }

    /// Whether its character rolls or acts by it. Speaking, planning and being hit do not count.
    fn is_action(&self) -> bool {
        use EventKind::*;
        matches!(
            self,
            Tries { .. }
                | Opposes { .. }
                | Attacks { .. }
                | Acts { .. }
                | Casts { .. }
                | TriesToHeal
                | TurnEnded
        )
    }
}

impl Story {
    /// Whether it is words that are a post by themselves: speech, or a whisper.
    pub fn is_speech_or_whisper(&self) -> bool {
        self.has_whisper() || self.events.iter().any(Event::is_speech)
    }

    pub fn has_whisper(&self) -> bool {
        self.events.iter().any(|event| event.kind == EventKind::Whisper)
    }
}

impl LogEntry {
    /// Whether some of it is open to everybody.
    pub fn is_open(&self) -> bool {
        matches!(self.number, ActionNumber::Open(_))
    }

    /// Lists the characters that it names.
    pub fn characters(&self) -> Vec<Id<Character>> {
        let named = self.story.events.iter().flat_map(Event::named);
        distinct(named.map(|who| who.id))
    }

    /// Lists the players who may read some of it although it is secret.
    pub fn confidants(&self) -> Vec<Id<Member>> {
        distinct(self.story.events.iter().flat_map(|event| event.secrecy.members()).copied())
    }

    /// Returns the secrecy of its most open event.
    pub fn secrecy(&self) -> Secrecy {
        let secrecies = || self.story.events.iter().map(|event| &event.secrecy);
        let posted = secrecies().filter(|it| !it.is_secret()).max_by_key(|it| it.is_open());
        posted.cloned().unwrap_or(Secrecy::Blind)
    }

    /// Lists the events that a viewer may see. A whisper that was taken back is the GM's alone.
    pub fn events_for(&self, viewer: Viewer) -> impl Iterator<Item = &Event> {
        let is_withdrawn = self.void && self.story.has_whisper() && viewer != Viewer::Gm;
        let seen = self.story.events.iter().filter(move |event| viewer.sees(&event.secrecy));
        seen.filter(move |event| !is_withdrawn || event.kind == EventKind::Whisper)
    }

    /// Whether a character rolled or acted in it.
    pub fn has_action_by(&self, who: Id<Character>) -> bool {
        self.story.events.iter().any(|event| event.is_about(who) && event.kind.is_action())
    }

    /// Finds the test of WS or BS that a character has passed, if it has rolled and done nothing since.
    ///
    /// `entries` are those that name it, newest first. A roll that the viewer cannot see counts for nothing.
    pub fn unused_hit(entries: &[Self], who: Id<Character>, viewer: Viewer) -> Option<&Test> {
        use EventKind::*;
        let standing = entries.iter().filter(|entry| !entry.void);
        let events = standing.flat_map(|entry| entry.story.events.iter().rev());
        let mut own = events.filter(|event| event.is_about(who) && viewer.sees(&event.secrecy));
        let last = own.find(|event| {
            let is_step = matches!(
                event.kind,
                Tested { purpose: Purpose::Plain, .. }
                    | RollsDamage { .. }
                    | Initiative { .. }
                    | TurnLost
                    | PlaysSafe
            );
            is_step || event.kind.is_action()
        })?;
        let Tested { test, .. } = &last.kind else { return None };
        let is_to_hit = matches!(
            test.target_number.subject,
            Subject::Characteristic(Characteristic::Ws | Characteristic::Bs)
        );
        (is_to_hit && test.passed()).then_some(test)
    }

    /// Erases a member's authorship, and all that they wrote.
    pub fn forget(&mut self, member: Id<Member>) {
        let is_author = self.by.take_if(|by| *by == member).is_some();
        self.story.events.retain(|event| event.words().is_none_or(|words| words.by != member));
        for event in &mut self.story.events {
            match &mut event.kind {
                EventKind::FreeRoll { label, .. } => {
                    drop(label.take_if(|label| label.by == member))
                }
                EventKind::Narrates { name } if is_author => *name = None,
                _ => {}
            }
        }
    }
}
