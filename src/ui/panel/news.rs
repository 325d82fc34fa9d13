//! What has happened since somebody last looked, in a few lines.

use super::Panel;
use crate::{
    game::{Character, Event, EventKind, Id, LogEntry},
    ui::{
        brief::{Beat, Gravity},
        card::{Line, Style},
        texts::say,
    },
};

const MOST_LINES: usize = 12;
/// How much of somebody's words is quoted.
const LONGEST_QUOTE: usize = 160;

/// Whether a beat is news to the player of `who`. Other people's blows are, only if somebody falls or nearly.
fn matters(beat: &Beat, who: Option<Id<Character>>) -> bool {
    let is_routine = |event: &Event| {
        use EventKind::*;
        matches!(
            event.kind,
            Attacks { .. }
                | FreeAttack { .. }
                | Acts { .. }
                | Planned
                | PlanDropped
                | TurnEnded
                | TurnLost
                | NewRound { .. }
                | RoundHeld { .. }
                | TacticSet { .. }
        )
    };
    let is_own = |event: &&Event| event.who.as_ref().is_some_and(|it| Some(it.id) == who);
    let least = if who.is_some() { Gravity::Critical } else { Gravity::FoeWounded };
    !is_routine(beat.events[0])
        || beat.events.iter().any(|it| is_own(it) || Gravity::of(it) >= Some(least))
}

fn shortened(line: Line) -> Line {
    match (line.style, line.text.char_indices().nth(LONGEST_QUOTE)) {
        (Style::Quote, Some((end, _))) => Style::Quote.line(format!("{}…", &line.text[..end])),
        (Style::Quote, None) => line,
        _ => Line { style: Style::Plain, ..line },
    }
}

impl Panel<'_> {
    /// Sums up entries, given newest first, for the player of `who` or for the GM.
    pub fn news(self, entries: &[&LogEntry], who: Option<Id<Character>>) -> Vec<Line> {
        let view = self.view;
        let mut lines = Vec::new();
        for entry in entries.iter().rev() {
            let events: Vec<_> = entry
                .events_for(view.viewer)
                .filter(|it| !matches!(it.kind, EventKind::Planned | EventKind::Whisper))
                .collect();
            let (narration, events): (Vec<_>, Vec<_>) = events
                .into_iter()
                .partition(|it| it.who.is_none() && matches!(it.kind, EventKind::Said { .. }));
            let before = lines.len();
            let beats = view.beats(&events).into_iter().filter(|beat| matters(beat, who));
            lines.extend(
                beats
                    .flat_map(|beat| beat.lines)
                    .filter(|line| line.style != Style::Faint)
                    .map(shortened),
            );
            if lines.len() > before {
                lines.extend(view.story(narration).lines.into_iter().map(shortened));
            }
        }
        if lines.is_empty() {
            return lines;
        }
        let left_out = lines.len().saturating_sub(MOST_LINES);
        let more = (left_out > 0).then(|| Style::Faint.line(say!(view.language, "recap-more")));
        let heading = Style::Heading.line(say!(view.language, "panel-news"));
        [heading].into_iter().chain(more).chain(lines.into_iter().skip(left_out)).collect()
    }
}
