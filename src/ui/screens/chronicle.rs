//! The log as a story in Markdown: a chapter for each scene and day, with the dice in quotes.

use std::collections::BTreeMap;

use crate::{
    game::{Event, EventKind, Id, LogEntry, Member, Quote, Scene, StoryDay},
    text_input::is_line_break,
    ui::{
        brief::{Beat, is_narration},
        card::Style,
        narration::{self, Dialect, Mark, emoji_name},
        texts::say,
        view::{View, dotted},
    },
};

/// Markdown has no spoiler, so one keeps its bars; nor any underline, which is in italics.
const MARKDOWN: Dialect = Dialect {
    escape,
    emoji: |emoji| escape(&emoji_name(emoji)),
    spoiler: "||",
    emphases: [
        (Mark::Strike, "~~"),
        (Mark::Underline, "_"),
        (Mark::Bold, "**"),
        (Mark::Italic, "*"),
    ],
};

/// The story of one scene, or of the common one from one opening or closing of a scene to the next.
struct SceneStory {
    scene: Id<Scene>,
    /// The latest that the reader has seen it opened with.
    name: Option<String>,
    days: Vec<DayStory>,
}

struct DayStory {
    day: Option<StoryDay>,
    date: String,
    text: String,
}

/// Whether an event is part of the story, and not told by a heading or by the event after it.
fn is_told(event: &Event) -> bool {
    use EventKind::*;
    !event.kind.is_housekeeping()
        && !matches!(
            event.kind,
            SceneOpened { .. }
                | SceneClosed { .. }
                | NewRound { .. }
                | InScene
                | Whisper
                | PostsAsked { .. }
                | PostsCancelled
                | PostMissed
                | AskedToRoll
                | GroupResult { .. }
                | Planned
                | PlanDropped
                | TurnEnded
                | LuckLeft { .. }
                | Placed { .. }
                | TokenRemoved
        )
}

impl View<'_> {
    /// Writes what this viewer may see of the entries, given oldest first. What was undone is left out.
    pub fn chronicle(self, entries: impl Iterator<Item = LogEntry>) -> Vec<u8> {
        let title = escape(&self.campaign.settings.name);
        let mut story = format!("# {title}\n\n*{}*", say!(self.language, "chronicle-intro"));
        let parts = self.by_scene(entries.filter(|entry| !entry.void));
        let is_split = parts.iter().any(|part| part.name.is_some());
        let mut chapter = None;
        for SceneStory { scene, name, days } in parts {
            let name = if scene.is_common() && is_split {
                say!(self.language, "common-scene")
            } else {
                self.chapter_name(scene, name.as_deref())
            };
            for DayStory { day, date, text } in days {
                if chapter.replace((scene, day)) != Some((scene, day)) {
                    story += &match dotted([date, name.clone()]) {
                        title if title.is_empty() => "\n\n---".to_owned(),
                        title => format!("\n\n## {}", escape(&title)),
                    };
                }
                story += &text;
            }
        }
        (story + "\n").into_bytes()
    }

    /// Writes entries by scene, so that scenes which were played side by side are read one after another.
    fn by_scene(self, entries: impl Iterator<Item = LogEntry>) -> Vec<SceneStory> {
        let mut parts: Vec<SceneStory> = Vec::new();
        let mut open = BTreeMap::new();
        for entry in entries {
            let index = *open.entry(entry.scene).or_insert_with(|| {
                parts.push(SceneStory { scene: entry.scene, name: None, days: Vec::new() });
                parts.len() - 1
            });
            let text: String = self.blocks_of(&entry).iter().flat_map(|it| ["\n\n", it]).collect();
            let days = &mut parts[index].days;
            match days.last_mut() {
                Some(last) if last.day == entry.day => last.text += &text,
                _ if text.is_empty() => {}
                _ => days.push(DayStory { day: entry.day, date: self.day_of(&entry), text }),
            }
            for event in entry.events_for(self.viewer) {
                if let EventKind::SceneOpened { name, .. } | EventKind::SceneClosed { name } =
                    &event.kind
                {
                    parts[index].name = Some(name.clone());
                    open.remove(&Scene::COMMON);
                }
            }
        }
        parts
    }

    fn chapter_name(self, scene: Id<Scene>, seen_as: Option<&str>) -> String {
        let known = self
            .campaign
            .scenes
            .get(scene)
            .filter(|it| self.campaign.sees_scene(self.viewer, it.id));
        let name = seen_as.or(known.map(|scene| scene.name.as_str()));
        name.unwrap_or_default().to_owned()
    }

    /// Writes an entry as paragraphs: its words as prose, and then a quote for what the dice decided.
    fn blocks_of(self, entry: &LogEntry) -> Vec<String> {
        let seen = || entry.events_for(self.viewer);
        let cast =
            seen().filter(|it| it.kind == EventKind::InScene).filter_map(|it| it.who.as_ref());
        let cast: Vec<_> = cast.map(|who| &who.name).collect();
        let mut blocks = Vec::from_iter(
            (!cast.is_empty())
                .then(|| format!("*{}*", escape(&say!(self.language, "scene-cast", cast)))),
        );
        let (words, events): (Vec<_>, Vec<_>) =
            seen().filter(|it| is_told(it)).partition(|it| is_narration(it));
        let Some(&first) = events.first() else { return blocks };
        let is_spoken = first.is_speech_or_whisper();
        let (reasons, narration): (Vec<_>, Vec<_>) =
            words.iter().filter_map(|it| it.words()).partition(|it| it.is_reason);
        blocks.extend(
            narration.into_iter().flat_map(|words| self.prose(&self.speaker(first, words), words)),
        );
        let events = &events[usize::from(is_spoken)..];
        let mut rows: Vec<_> =
            self.beats(events).iter().flat_map(|beat| self.rows_of(beat)).collect();
        if let Some(last) = rows.last_mut() {
            let reasons = reasons.iter().map(|reason| escape(&reason.text));
            *last = dotted([last.clone()].into_iter().chain(reasons).chain(self.number(entry)));
            // Two spaces end a row within a paragraph.
            blocks.push(rows.join("  \n"));
        }
        blocks
    }

    /// Names whose words they are, from the event that they came with. A GM's words on a roll are the narrator's.
    fn speaker(self, first: &Event, words: &Quote) -> String {
        let is_by_gm = self.campaign.members.get(words.by).is_some_and(Member::is_gm);
        match (self.sentence(first), &first.who) {
            (Some(heading), _) if first.is_speech_or_whisper() => heading.get(self.language),
            _ if is_by_gm => say!(self.language, "narrator"),
            (_, Some(who)) => who.name.clone(),
            _ => self.member_name(Some(words.by)),
        }
    }

    /// Writes somebody's words, a paragraph for each row, with the speaker before the first.
    fn prose(self, speaker: &str, words: &Quote) -> Vec<String> {
        let mut paragraphs = paragraphs(&words.text);
        if let Some(first) = paragraphs.first_mut() {
            *first = format!("**{}:** {first}", escape(speaker));
        }
        if let Some(last) = paragraphs.last_mut().filter(|_| words.is_edited) {
            *last += &format!(" *({})*", say!(self.language, "chronicle-edited"));
        }
        paragraphs
    }

    /// Writes a beat as rows of a quote. Its dice go on the row of what they decided.
    fn rows_of(self, beat: &Beat) -> Vec<String> {
        let mut rows: Vec<String> = Vec::new();
        let is_one_test =
            beat.events.iter().filter(|it| it.who.is_some()).all(|it| it.who == beat.events[0].who);
        for line in &beat.lines {
            let text = match line.style {
                Style::Narration => format!("“{}”", paragraphs(&line.text).join(" ")),
                Style::Heading | Style::Strong => format!("**{}**", escape(line.text.trim())),
                _ => escape(&line.text),
            };
            match rows.last_mut().filter(|_| is_one_test || line.style == Style::Faint) {
                Some(row) => *row += &format!(" · {text}"),
                None => rows.push(format!("> {text}")),
            }
        }
        if let Some(row) = rows.last_mut().filter(|_| beat.events[0].secrecy.is_secret()) {
            *row += &format!(" *({})*", say!(self.language, "log-secret"));
        }
        rows
    }
}

fn paragraphs(text: &str) -> Vec<String> {
    narration::rows(text)
        .iter()
        .filter(|row| !row.is_empty())
        .map(|row| MARKDOWN.write(row))
        .collect()
}

/// Escapes all that Markdown would take for markup or a link, and keeps the text on one row.
fn escape(text: &str) -> String {
    let mut plain = String::new();
    for (at, letter) in text.char_indices() {
        let before = text[..at].trim_start();
        let is_markup = match letter {
            // These only mean something where they could start a list or underline a heading.
            '-' | '+' | '=' => before.is_empty(),
            '.' | ')' if before.bytes().all(|byte| byte.is_ascii_digit()) => !before.is_empty(),
            '.' => before.ends_with("www"),
            ':' => text[at..].starts_with(":/"),
            _ => "\\`*_[]<>|~&#@".contains(letter),
        };
        if is_markup {
            plain.push('\\');
        }
        plain.push(if is_line_break(letter) { ' ' } else { letter });
    }
    plain
}
