//! A whole campaign in memory, and the records that it is stored as.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{
    Character, Id, Member, Progress, Settings, Shelf, Venue,
    board::Board,
    fight::Fight,
    ledger::Ledger,
    plan::Plan,
    prompt::{Prompt, Question},
    trial::Task,
};

/// Given by the store, and never twice. A campaign that is not stored yet has 0.
pub type CampaignId = i64;

/// Lists each kind of record once: those that a campaign has one of, and those that it shelves.
macro_rules! table {
    (one { $($one:ident: $One:ident,)* } many { $($many:ident: $Many:ident,)* }) => {
        /// Cheap to clone: a command runs on a copy, and the difference is what gets stored.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Table {
            pub id: CampaignId,
            $(pub $one: Arc<$One>,)*
            $(pub $many: Shelf<$Many>,)*
        }

        /// One stored row. Its JSON is a released format.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        pub enum Record {
            $($One(Arc<$One>),)*
            $($Many(Arc<$Many>),)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, EnumString)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Kind {
            $($One,)*
            $($Many,)*
        }

        impl Table {
            pub fn new($($one: $One),*) -> Self {
                Self { id: 0, $($one: Arc::new($one),)* $($many: Shelf::default(),)* }
            }

            /// `None` if a record that every campaign has is missing.
            pub fn from_records(id: CampaignId, records: Vec<Record>) -> Option<Self> {
                $(let $one = records.iter().find_map(|record| match record {
                    Record::$One(found) => Some(found.clone()),
                    _ => None,
                })?;)*
                let mut table = Self { id, $($one,)* $($many: Shelf::default(),)* };
                records.into_iter().for_each(|record| table.put(record));
                Some(table)
            }

            pub fn put(&mut self, record: Record) {
                match record {
                    $(Record::$One(thing) => self.$one = thing,)*
                    $(Record::$Many(thing) => self.$many.put(thing),)*
                }
            }

            pub fn remove(&mut self, key: Key) {
                match key.kind {
                    $(Kind::$One => {})*
                    $(Kind::$Many => drop(self.$many.take(Id::new(key.id))),)*
                }
            }

            /// How many records it holds.
            pub fn size(&self) -> usize {
                [$(Kind::$One),*].len() $(+ self.$many.len())*
            }

            /// What differs from `before`; with no `before`, every record.
            pub fn changes_since(&self, before: Option<&Self>) -> Vec<Change> {
                let mut changes = Vec::new();
                $(if before.is_none_or(|was| !Arc::ptr_eq(&was.$one, &self.$one) && was.$one != self.$one) {
                    changes.push(Change {
                        key: Key { kind: Kind::$One, id: 0 },
                        before: before.map(|was| Record::$One(was.$one.clone())),
                        after: Some(Record::$One(self.$one.clone())),
                    });
                })*
                $(for (id, was, now) in self.$many.moved_since(&before.map(|was| was.$many.clone()).unwrap_or_default()) {
                    changes.push(Change {
                        key: Key { kind: Kind::$Many, id },
                        before: was.map(Record::$Many),
                        after: now.map(Record::$Many),
                    });
                })*
                changes
            }
        }
    };
}

table! {
    one {
        venue: Venue,
        settings: Settings,
        progress: Progress,
    }
    many {
        members: Member,
        characters: Character,
        ledgers: Ledger,
        fights: Fight,
        plans: Plan,
        prompts: Prompt,
        tasks: Task,
        boards: Board,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Key {
    pub kind: Kind,
    pub id: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub key: Key,
    pub before: Option<Record>,
    pub after: Option<Record>,
}

impl Change {
    /// People and places stay out of the journal, so that they can be erased; counters, so that they never go back.
    pub fn is_undone(&self) -> bool {
        match self.before.as_ref().or(self.after.as_ref()) {
            None | Some(Record::Venue(_) | Record::Progress(_) | Record::Member(_)) => false,
            Some(Record::Prompt(prompt)) => !matches!(prompt.question, Question::Aside(..)),
            Some(_) => true,
        }
    }
}

impl Table {
    pub fn records(&self) -> Vec<Record> {
        self.changes_since(None).into_iter().filter_map(|change| change.after).collect()
    }

    pub fn venue_mut(&mut self) -> &mut Venue {
        Arc::make_mut(&mut self.venue)
    }

    /// Timers speak where the game was last played: in a linked channel, or a thread of one.
    pub fn play_in(&mut self, channel: &str, thread: &str) {
        if self.venue.home != thread && self.venue.channels.iter().any(|own| own == channel) {
            thread.clone_into(&mut self.venue_mut().home);
        }
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        Arc::make_mut(&mut self.settings)
    }

    pub fn progress_mut(&mut self) -> &mut Progress {
        Arc::make_mut(&mut self.progress)
    }

    /// A number that nothing in this campaign has had.
    pub fn new_number(&mut self) -> u32 {
        let progress = self.progress_mut();
        progress.last_id += 1;
        progress.last_id
    }

    pub fn new_id<T>(&mut self) -> Id<T> {
        Id::new(self.new_number())
    }

    pub fn member(&self, user: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.user == user)
    }
}
