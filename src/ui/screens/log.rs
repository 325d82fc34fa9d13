//! The log, on cards and as a spreadsheet.

use crate::{
    game::{Character, Id, LogEntry},
    ui::{
        card::{Card, Line, Style, Weight},
        route::{Destination, Direction, Route},
        texts::say,
        view::{View, dotted},
    },
};

pub const ENTRIES_A_PAGE: u32 = 8;

impl View<'_> {
    /// Returns an entry's number, if this viewer may see it.
    pub fn number(self, entry: &LogEntry) -> Option<String> {
        self.viewer.sees_action_number(entry.number).then(|| entry.number.to_string())
    }

    fn author(self, entry: &LogEntry) -> String {
        entry.by.map(|by| self.member_name(Some(by))).unwrap_or_default()
    }

    pub(super) fn day_of(self, entry: &LogEntry) -> String {
        entry.day.map(|day| self.day(day)).unwrap_or_default()
    }

    /// Says whether an entry is void, is secret or has loaded dice, after the name of its scene.
    fn marks(self, entry: &LogEntry) -> String {
        let is_loaded =
            entry.story.dice.iter().any(|die| die.loaded && self.viewer.sees(&die.secrecy));
        let marks =
            [(entry.void, "log-void"), (!entry.is_open(), "log-secret"), (is_loaded, "log-loaded")];
        let marks = marks.into_iter().filter(|(applies, _)| *applies);
        let scene = self.campaign.scenes.get(entry.scene);
        let scene = scene.filter(|scene| self.campaign.sees_scene(self.viewer, scene.id));
        let name = scene.map(|scene| scene.name.clone());
        dotted(name.into_iter().chain(marks.map(|(_, key)| say!(self.language, key))))
    }

    pub fn log_entry(self, entry: &LogEntry) -> Vec<Line> {
        let card = self.story(entry.events_for(self.viewer));
        let heading =
            Style::Heading.line(dotted(self.number(entry).into_iter().chain([card.title])));
        let byline = Style::Faint
            .line(dotted([self.day_of(entry), self.marks(entry), self.author(entry)]))
            .at(entry.at);
        let restyle = |line: Line| match line.style {
            _ if entry.void && !line.is_quoted() => Line { style: Style::Faint, ..line },
            Style::Heading | Style::Strong => Line { style: Style::Plain, ..line },
            _ => line,
        };
        [heading, byline].into_iter().chain(card.lines.into_iter().map(restyle)).collect()
    }

    /// Shows a page of the log. `entries` has one more than a page holds if there is an older page.
    pub fn log_page(
        self,
        entries: &[LogEntry],
        page: u32,
        character: Option<Id<Character>>,
    ) -> Card {
        let language = self.language;
        let mut card = Card::titled(say!(language, "log-page", page));
        card.lines
            .extend(entries.iter().take(ENTRIES_A_PAGE as usize).flat_map(|it| self.log_entry(it)));
        if entries.is_empty() {
            card.add(Style::Plain, say!(language, "log-empty"));
        }
        let button = |page, direction, label| {
            let to = Destination::LogPage { page, character, direction };
            Route { campaign: self.campaign.id, to }.button(label, Weight::Secondary)
        };
        if page > 1 {
            card.buttons.push(button(page - 1, Direction::Newer, say!(language, "button-newer")));
        }
        if entries.len() > ENTRIES_A_PAGE as usize {
            card.buttons.push(button(page + 1, Direction::Older, say!(language, "button-older")));
        }
        card
    }

    fn local_time(self, entry: &LogEntry) -> String {
        entry
            .at
            .to_zoned_datetime(self.campaign.settings.zone())
            .strftime("%Y-%m-%d %H:%M")
            .to_string()
    }

    /// Writes the log as CSV, with the byte order mark by which spreadsheets know UTF-8.
    pub fn log_as_csv(self, entries: impl Iterator<Item = LogEntry>) -> Vec<u8> {
        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::Always)
            .from_writer("\u{feff}".as_bytes().to_vec());
        let header = say!(self.language, "log-columns").split(',').map(str::to_owned).collect();
        let rows = entries.map(|entry| {
            let entry = &entry;
            let card = self.story(entry.events_for(self.viewer));
            let dice = entry
                .story
                .dice
                .iter()
                .filter(|die| self.viewer.sees(&die.secrecy))
                .map(|die| format!("d{}:{}", die.sides, die.shows));
            let text = card.lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
            let dice = dice.collect::<Vec<_>>().join(" ");
            vec![
                self.number(entry).unwrap_or_default(),
                self.local_time(entry),
                self.author(entry),
                card.title,
                text,
                dice,
                self.marks(entry),
                self.day_of(entry),
            ]
        });
        for row in [header].into_iter().chain(rows) {
            // Writing to memory cannot fail.
            writer.write_record(row.into_iter().map(escape_cell)).ok();
        }
        writer.into_inner().unwrap_or_default()
    }
}

/// Quotes a cell that starts like a formula, which a spreadsheet would run.
fn escape_cell(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{cell}")
    } else {
        cell
    }
}
