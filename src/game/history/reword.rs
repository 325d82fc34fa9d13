//! Correcting the words of a post. Nothing else in its entry changes.

use super::LogEntry;
use crate::game::{
    Event, EventKind, GameResult, Member, Play, Quote, Refusal, StoreOp, checks::group, ensure,
};

impl LogEntry {
    /// Lists the words in it that a member wrote, can read, and may correct.
    pub fn words_of<'a>(&'a self, author: &'a Member) -> impl Iterator<Item = &'a Quote> {
        let words = self.events_for(author.viewer()).filter_map(Event::words);
        words.filter(|words| words.by == author.id && !words.is_reason && !self.void)
    }
}

impl Play<'_> {
    /// Replaces the `nth` of the words that whoever is acting has in an entry, and marks them as
    /// edited. It is no action, and is not logged. Refused if they have none there.
    pub fn reword(&mut self, entry: &LogEntry, nth: usize, text: &str) -> GameResult {
        let author = self.by.and_then(|by| self.campaign.members.get(by));
        let old = author.and_then(|it| entry.words_of(it).nth(nth)).ok_or(Refusal::NotYourWords)?;
        ensure(old.text != text, || Refusal::NothingToChange)?;
        let words = Quote { text: text.to_owned(), is_edited: true, ..old.clone() };
        let mut reworded = entry.clone();
        for (event, was) in reworded.story.events.iter_mut().zip(&entry.story.events) {
            if was.words().is_some_and(|it| std::ptr::eq(it, old)) {
                event.kind = EventKind::Said { words: words.clone() };
            }
        }
        group::reword(&mut self.campaign, entry.place, &words);
        self.store_ops.push(StoreOp::RewordEntry(Box::new(reworded)));
        Ok(())
    }
}
