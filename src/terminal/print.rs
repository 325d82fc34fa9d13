//! Prints cards as lines of text.

use std::{
    env,
    io::{self, IsTerminal},
};

use jiff::Timestamp;

use crate::{
    language::Language,
    ui::{
        card::{Button, Card, Line, Style, Tone, Weight},
        texts::say,
    },
};

/// A row of buttons breaks before it is wider than this.
const ROW_CHARS: usize = 72;

// ANSI graphic renditions.
const PLAIN: &str = "";
const BOLD: &str = "1";
const FAINT: &str = "2";
const ITALIC: &str = "3";
const HEADING: &str = "1;4";
const RED: &str = "31";
const GREEN: &str = "32";
const YELLOW: &str = "33";
const BLUE: &str = "34";
const MAGENTA: &str = "35";
const CYAN: &str = "36";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PrintMode {
    /// For JSON: the words alone.
    Bare,
    Plain,
    Colour,
}

impl PrintMode {
    /// Chooses colour if standard output is a terminal and the user has not turned it off.
    pub fn of_stdout() -> Self {
        let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|term| term == "dumb");
        if io::stdout().is_terminal() && !declined { Self::Colour } else { Self::Plain }
    }

    /// Styles a text, and strips its control codes so that none that a user wrote reaches the
    /// terminal.
    pub fn paint(self, rendition: &str, text: &str) -> String {
        let text = text.replace('\t', " ").replace(char::is_control, "");
        if self == Self::Colour && !rendition.is_empty() {
            format!("\x1b[{rendition}m{text}\x1b[0m")
        } else {
            text
        }
    }
}

pub struct Printer {
    mode: PrintMode,
    language: Language,
    now: Timestamp,
    /// How many buttons have been printed. They are numbered on through the cards of one line's
    /// output.
    buttons: usize,
}

impl Printer {
    pub fn new(mode: PrintMode, language: Language, now: Timestamp) -> Self {
        Self { mode, language, now, buttons: 0 }
    }

    pub fn card(&mut self, card: &Card) -> Vec<String> {
        let mut rows = Vec::new();
        let number = card.number.as_ref().map(|number| self.mode.paint(FAINT, number));
        let title = (!card.title.is_empty()).then(|| self.mode.paint(BOLD, &card.title));
        rows.extend(title.into_iter().chain(number).reduce(|title, it| format!("{title}  {it}")));
        for line in &card.lines {
            if line.style == Style::Heading && self.mode != PrintMode::Bare && rows.len() > 1 {
                rows.push(String::new());
            }
            rows.extend(self.line(line));
        }
        let map = card.map.iter().flat_map(|map| map.text());
        rows.extend(map.map(|row| self.mode.paint(PLAIN, &row)));
        rows.extend(self.controls(&card.buttons));
        for menu in &card.menus {
            rows.push(self.mode.paint(FAINT, &menu.label));
            rows.extend(self.controls(&menu.entries));
        }
        rows
    }

    /// Prints a card with a bar down its side, in the colour of its tone.
    pub fn framed(&mut self, card: &Card, note: &str) -> String {
        let colour = match card.tone {
            Tone::Neutral => BLUE,
            Tone::Success => GREEN,
            Tone::Failure => RED,
            Tone::Waiting => YELLOW,
            Tone::Refusal => MAGENTA,
        };
        let bar = self.mode.paint(colour, if card.tone == Tone::Refusal { "!" } else { "┃" });
        let note = (!note.is_empty()).then(|| self.mode.paint(FAINT, note));
        let rows = note.into_iter().chain(self.card(card));
        rows.map(|row| format!("{bar} {row}").trim_end().to_owned() + "\n").collect::<String>()
            + "\n"
    }

    pub fn unframed(&self, card: &Card) -> String {
        let rendition = if card.lines.is_empty() { FAINT } else { BOLD };
        let title = card.title.lines().map(|row| self.mode.paint(rendition, row));
        let rows = title.chain(card.lines.iter().flat_map(|line| self.line(line)));
        rows.map(|row| row + "\n").collect()
    }

    pub fn footnote(&self, text: &str) -> String {
        self.mode.paint(FAINT, text) + "\n"
    }

    fn line(&self, line: &Line) -> Vec<String> {
        let (rendition, margin) = match line.style {
            Style::Heading => (HEADING, ""),
            Style::Strong => (BOLD, ""),
            Style::Plain | Style::Fixed => (PLAIN, ""),
            Style::Faint => (FAINT, ""),
            Style::Quote | Style::Narration => (ITALIC, "> "),
        };
        let moment = line.moment.map(|moment| format!(" {}", self.relative_time(moment)));
        let text = line.text.clone() + &moment.unwrap_or_default();
        text.split('\n').map(|row| self.mode.paint(rendition, &format!("{margin}{row}"))).collect()
    }

    /// Words a time as Discord would: "in 3 h", "2 days ago".
    fn relative_time(&self, moment: Timestamp) -> String {
        let seconds = moment.as_second() - self.now.as_second();
        let minutes = (seconds.abs() + 30) / 60;
        let span = match minutes {
            0 => return say!(self.language, "play-just-now"),
            1..120 => say!(self.language, "play-minutes", count = minutes),
            120..2880 => say!(self.language, "play-hours", count = (minutes + 30) / 60),
            _ => say!(self.language, "play-days", count = (minutes + 720) / 1440),
        };
        say!(self.language, if seconds > 0 { "play-ahead" } else { "play-ago" }, span = span)
    }

    fn controls(&mut self, buttons: &[Button]) -> Vec<String> {
        let mut rows: Vec<String> = Vec::new();
        let mut width = 0;
        for button in buttons {
            self.buttons += 1;
            let text = match self.mode {
                PrintMode::Bare => format!("[{}]", button.label),
                PrintMode::Plain | PrintMode::Colour => {
                    format!("[{}] {}", self.buttons, button.label)
                }
            };
            let painted =
                self.mode.paint(if button.weight == Weight::Danger { RED } else { CYAN }, &text);
            let length = text.chars().count() + 2;
            match rows.last_mut().filter(|_| width + length <= ROW_CHARS) {
                Some(row) => *row += &format!("  {painted}"),
                None => {
                    rows.push(painted);
                    width = 0;
                }
            }
            width += length;
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narration_cannot_move_the_cursor_or_pass_for_a_result() {
        let mut card = Card::titled("Ilsa\x1b[2J");
        card.add(Style::Quote, "I climb\r\nSuccess\u{9b}");
        let rows = Printer::new(PrintMode::Plain, Language::En, Timestamp::UNIX_EPOCH).card(&card);
        assert_eq!(rows, ["Ilsa[2J", "> I climb", "> Success"]);
    }

    #[test]
    fn a_moment_reads_as_time_left_or_time_ago() {
        let printer = Printer::new(PrintMode::Plain, Language::Es, Timestamp::UNIX_EPOCH);
        let relative_time =
            |seconds| printer.relative_time(Timestamp::from_second(seconds).unwrap());
        assert_eq!(
            [10, 600, -10_800, 259_200].map(relative_time),
            ["ahora", "en 10 min", "hace 3 h", "en 3 días"]
        );
    }
}
