//! What has happened since somebody last looked, in a few lines.

use super::Panel;
use crate::{
    game::{Character, Event, EventKind, Id, LogEntry},
    ui::{
        brief::{Beat, Gravity, gravest, is_narration},
        card::{Line, Style},
        narration::excerpt,
        texts::say,
        view::dotted,
    },
};

const MOST_LINES: usize = 12;
/// How much of somebody's words is quoted.
const LONGEST_QUOTE: usize = 160;

struct NewsLine {
    line: Line,
    /// It is among the first to go when there are too many.
    is_minor: bool,
}

/// Whether an event is never news: the panel shows what came of it, or it is for one reader.
fn is_bookkeeping(event: &Event) -> bool {
    use EventKind::*;
    matches!(
        event.kind,
        Planned
            | Whisper
            | Initiative { .. }
            | Placed { .. }
            | GroupResult { .. }
            | RoundHeld { .. }
    )
}

/// Whether an event heads an ordinary part of a fight.
fn is_routine(event: &Event) -> bool {
    use EventKind::*;
    matches!(
        event.kind,
        Attacks { .. }
            | FreeAttack { .. }
            | Acts { .. }
            | PlanDropped
            | TurnEnded
            | TurnLost
            | NewRound { .. }
            | TacticSet { .. }
            | Defends
            | TakesDamage
    )
}

fn shortened(line: Line) -> Line {
    match line.style {
        Style::Quote | Style::Narration if line.text.chars().count() <= LONGEST_QUOTE => line,
        Style::Quote | Style::Narration => Style::Quote.line(excerpt(&line.text, LONGEST_QUOTE)),
        _ => Line { style: Style::Plain, ..line },
    }
}

/// Cuts the lines down to the most that are shown: the minor ones go first, and then the oldest.
fn thin(lines: &mut Vec<NewsLine>) {
    while lines.len() > MOST_LINES {
        lines.remove(lines.iter().position(|it| it.is_minor).unwrap_or(0));
    }
}

impl Panel<'_> {
    /// Sums up entries, given newest first, for the player of `who` or for the GM.
    pub fn news(self, entries: &[&LogEntry], who: Option<Id<Character>>) -> Vec<Line> {
        let language = self.view.language;
        let mut lines: Vec<_> = entries.iter().rev().flat_map(|it| self.news_in(it, who)).collect();
        if lines.is_empty() {
            return Vec::new();
        }
        let more =
            (lines.len() > MOST_LINES).then(|| Style::Faint.line(say!(language, "recap-more")));
        thin(&mut lines);
        let heading = Style::Heading.line(say!(language, "panel-news"));
        [heading]
            .into_iter()
            .chain(more)
            .chain(lines.into_iter().map(|it| shortened(it.line)))
            .collect()
    }

    fn news_in(self, entry: &LogEntry, who: Option<Id<Character>>) -> Vec<NewsLine> {
        let view = self.view;
        let events = entry.events_for(view.viewer).filter(|it| !is_bookkeeping(it));
        let (narration, events): (Vec<_>, Vec<_>) = events.partition(|it| is_narration(it));
        let beats = view.beats(&events).into_iter();
        let mut lines: Vec<_> = beats.flat_map(|beat| self.news_of(beat, who)).collect();
        if let Some(last) = lines.last_mut().filter(|_| !narration.is_empty()) {
            last.is_minor = false;
            let words = view.story(narration).lines.into_iter();
            lines.extend(words.map(|line| NewsLine { line, is_minor: false }));
        }
        lines
    }

    /// Tells all of the reader's own beat. Of other people's blows it tells only what is grave.
    fn news_of(self, beat: Beat, who: Option<Id<Character>>) -> Vec<NewsLine> {
        let own: Vec<_> = beat
            .events
            .iter()
            .copied()
            .filter(|it| who.is_some_and(|who| it.is_about(who)))
            .collect();
        let least = if who.is_some() { Gravity::Fall } else { Gravity::HeroWounded };
        let grave = gravest(&beat.events).filter(|&(gravity, _)| gravity >= least);
        let (lines, is_minor) = match (is_routine(beat.events[0]), own.is_empty(), grave) {
            (true, false, _) => {
                let is_harmless = own.iter().all(|it| Gravity::of(it).is_none());
                (beat.lines, is_harmless && grave.is_none())
            }
            (_, true, Some((gravity, event))) => {
                (vec![Style::Plain.line(self.view.grave_title(event))], gravity < Gravity::Fall)
            }
            (true, true, None) => return Vec::new(),
            (false, true, None) => {
                let mut lines = beat.lines.into_iter();
                let heading = lines.next().map(|it| it.text);
                let outcome = lines.next().filter(|it| it.style == Style::Strong).map(|it| it.text);
                (vec![Style::Plain.line(dotted(heading.into_iter().chain(outcome)))], true)
            }
            // What was done to the whole party is told as it was done to the reader.
            (false, false, _) if beat.events[0].whom.is_none() && own.len() < beat.events.len() => {
                let is_wanted = |it: &&Event| it.who.is_none() || own.contains(it);
                let wanted: Vec<_> = beat.events.iter().copied().filter(is_wanted).collect();
                (self.view.story_lines(&wanted).0, false)
            }
            (false, false, _) => (beat.lines, false),
        };
        let lines = lines.into_iter().filter(|line| line.style != Style::Faint);
        lines.map(|line| NewsLine { line, is_minor }).collect()
    }
}
