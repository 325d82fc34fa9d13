//! The log, on a card and as files.

use super::{
    card::{Line, Style},
    lens::{Lens, dotted},
    text::say,
};
use crate::game::journal::{Entry, Number, Reader};

impl Lens<'_> {
    /// Only the GM sees secret numbers, whose gaps would betray blind rolls.
    pub fn number(self, entry: &Entry) -> Option<String> {
        (matches!(entry.number, Number::Open(_)) || self.reader == Reader::Gm)
            .then(|| entry.number.to_string())
    }

    fn author(self, entry: &Entry) -> String {
        entry.by.map(|by| self.member_name(Some(by))).unwrap_or_default()
    }

    fn marks(self, entry: &Entry) -> String {
        let is_loaded =
            entry.story.dice.iter().any(|face| face.loaded && self.reader.sees(face.secrecy));
        let marks = [
            (entry.void, "log-void"),
            (matches!(entry.number, Number::Secret(_)), "log-secret"),
            (is_loaded, "log-loaded"),
        ];
        dotted(
            marks
                .into_iter()
                .filter(|(applies, _)| *applies)
                .map(|(_, key)| say!(self.language, key)),
        )
    }

    pub fn log_entry(self, entry: &Entry) -> Vec<Line> {
        let card = self.story(&entry.story.events);
        let heading =
            Style::Heading.line(dotted(self.number(entry).into_iter().chain([card.title])));
        let byline =
            Style::Faint.line(dotted([self.marks(entry), self.author(entry)])).at(entry.at);
        let restyle = |line: Line| match line.style {
            _ if entry.void => Line { style: Style::Faint, ..line },
            Style::Heading | Style::Strong => Line { style: Style::Plain, ..line },
            _ => line,
        };
        [heading, byline].into_iter().chain(card.lines.into_iter().map(restyle)).collect()
    }

    fn local_time(self, entry: &Entry) -> String {
        entry
            .at
            .to_zoned_datetime(self.table.settings.zone())
            .strftime("%Y-%m-%d %H:%M")
            .to_string()
    }

    pub fn log_as_markdown<'e>(self, entries: impl Iterator<Item = &'e Entry>) -> Vec<u8> {
        let mut text = format!("# {}\n", plain_markdown(&self.table.settings.name));
        for entry in entries {
            let card = self.story(&entry.story.events);
            text += &format!(
                "\n## {}\n\n",
                plain_markdown(&dotted(self.number(entry).into_iter().chain([card.title])))
            );
            text += &format!(
                "*{}*\n",
                plain_markdown(&dotted([
                    self.local_time(entry),
                    self.author(entry),
                    self.marks(entry)
                ]))
            );
            for line in card.lines {
                for row in
                    line.text.split(['\n', '\r']).map(plain_markdown).filter(|row| !row.is_empty())
                {
                    text += &if line.style == Style::Quote {
                        format!("\n> {row}\n")
                    } else {
                        format!("\n{row}\n")
                    };
                }
            }
        }
        text.into_bytes()
    }

    /// With a byte order mark, by which spreadsheets know UTF-8.
    pub fn log_as_csv<'e>(self, entries: impl Iterator<Item = &'e Entry>) -> Vec<u8> {
        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::Always)
            .from_writer("\u{feff}".as_bytes().to_vec());
        let header = say!(self.language, "log-columns").split(',').map(str::to_owned).collect();
        let rows = entries.map(|entry| {
            let card = self.story(&entry.story.events);
            let dice = entry
                .story
                .dice
                .iter()
                .filter(|face| self.reader.sees(face.secrecy))
                .map(|face| format!("d{}:{}", face.sides, face.shows));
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
            ]
        });
        for row in [header].into_iter().chain(rows) {
            // Writing to memory cannot fail.
            writer.write_record(row.into_iter().map(inert_cell)).ok();
        }
        writer.into_inner().unwrap_or_default()
    }
}

fn plain_markdown(text: &str) -> String {
    let mut plain = String::new();
    for c in text.trim().chars() {
        // These only mean something where they could start a list or underline a heading.
        let is_leading = match c {
            '-' | '+' | '=' => plain.is_empty(),
            '.' | ')' => plain.bytes().all(|byte| byte.is_ascii_digit()),
            _ => false,
        };
        if is_leading || "\\`*_[]<>|~&#".contains(c) {
            plain.push('\\');
        }
        plain.push(c);
    }
    plain
}

/// A spreadsheet would run a cell that starts like a formula.
fn inert_cell(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{cell}")
    } else {
        cell
    }
}
