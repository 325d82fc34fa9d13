//! What an import read, assumed, missed or did not understand.

use std::mem::discriminant;

use super::sheet_lines::contents;
use crate::{
    game::Viewer,
    language::Language,
    sheet::{Reading, Remark},
    text_input::distinct,
    ui::{
        card::{Card, Line, Style, Tone},
        texts::{Text, args, say},
        view::View,
    },
};

const MOST_LISTED: usize = 12;
/// With more sheets than these, only the doubtful ones are shown in full.
const MOST_SHEETS_SHOWN: usize = 5;

impl View<'_> {
    /// Shows the sheets that were read, with the remarks on each.
    pub fn import(self, readings: &[Reading]) -> Card {
        let is_doubtful = readings.iter().any(Reading::needs_confirmation);
        let mut card = if is_doubtful {
            Card { tone: Tone::Waiting, ..Card::titled(say!(self.language, "import-doubtful")) }
        } else {
            Card::titled(say!(self.language, "import-read"))
        };
        for reading in readings {
            let mut lines = Vec::new();
            if reading.needs_confirmation() || readings.len() <= MOST_SHEETS_SHOWN {
                lines = contents(&reading.sheet, self.language);
            }
            lines.extend(remark_lines(&reading.remarks, self.language));
            lines.extend(self.campaign_remarks(reading));
            if (readings.len() > 1 || is_doubtful) && !lines.is_empty() {
                card.add(Style::Heading, &reading.sheet.name);
            }
            card.lines.extend(lines);
        }
        card
    }

    /// Says where the campaign overrules a sheet: its skills' characteristics, experience, Wounds and Fate.
    fn campaign_remarks(self, Reading { sheet, links, .. }: &Reading) -> Vec<Line> {
        let language = self.language;
        let mut remarks = Vec::new();
        for (skill, written) in links {
            if let Some(house) = self.campaign.rules().characteristic_of(skill, sheet)
                && house != *written
            {
                let (skill, written, house) = (skill.name(), written.short(), house.short());
                remarks.push(say!(language, "import-link", skill, written, house));
            }
        }
        let old = self.campaign.character_called(&sheet.name);
        let old = old.filter(|old| self.campaign.may_play(self.viewer, old.id()));
        if let Some(stated) = sheet.experience {
            let ledger = old.map(|old| self.campaign.ledger(old.id()));
            let kept = ledger.filter(|it| !it.takes_import(stated, self.viewer == Viewer::Gm));
            remarks.push(match kept {
                Some(ledger) => say!(language, "import-keeps-experience", left = ledger.unspent()),
                None => say!(language, "import-experience", left = stated),
            });
        }
        if let Some(old) = old {
            let wounds = old.wounds().min(sheet.profile.w);
            remarks.push(say!(language, "import-keeps", wounds, fate = old.fate()));
        }
        remarks.into_iter().map(|remark| Style::Faint.line(remark)).collect()
    }
}

/// Makes a line for each doubt, and then one for each other kind of remark.
pub fn remark_lines(remarks: &[Remark], language: Language) -> Vec<Line> {
    let (doubts, others): (Vec<_>, Vec<_>) = remarks.iter().partition(|remark| remark.is_doubt());
    let doubts = distinct(doubts.into_iter().take(2 * MOST_LISTED));
    let mut lines: Vec<_> =
        doubts.into_iter().map(|it| Style::Strong.line(language.say(it))).collect();
    for kind in distinct(others.iter().map(|&remark| discriminant(remark))) {
        let alike: Vec<_> = others.iter().copied().filter(|&it| discriminant(it) == kind).collect();
        let is_lost_text = matches!(alike[0], Remark::NotUnderstood { .. });
        let style = if is_lost_text { Style::Plain } else { Style::Faint };
        lines.push(style.line(one_line(&alike, language)));
    }
    lines
}

/// Puts remarks of one kind in one line. There must be at least one.
fn one_line(alike: &[&Remark], language: Language) -> String {
    let items =
        distinct(alike.iter().take(MOST_LISTED).filter_map(|remark| item(remark, language)));
    if items.is_empty() {
        return language.say(alike[0]);
    }
    let mut list = items.join(" · ");
    if alike.len() > MOST_LISTED {
        list = say!(language, "remarks-more", list, more = alike.len() - MOST_LISTED);
    }
    Text::of("remarks", alike[0], args!(list)).get(language)
}

/// Shortens a remark to an item of a list, if remarks of its kind are listed.
fn item(remark: &Remark, language: Language) -> Option<String> {
    match remark {
        Remark::Missing { stat, assumed } => Some(format!("{} {assumed}", stat.get(language))),
        Remark::FirstOfTwo { stat, taken, other } => {
            Some(say!(language, "remarks-rather", stat, taken, other))
        }
        Remark::TakenAs { text, name } => Some(format!("{text} → {}", name.get(language))),
        Remark::FromBelongings { name } => Some(name.get(language).to_owned()),
        Remark::UnknownSkill { text }
        | Remark::UnknownTalent { text }
        | Remark::Unused { text }
        | Remark::NotEquipped { text }
        | Remark::UnknownWeapon { text }
        | Remark::UnknownArmour { text }
        | Remark::NoCastingNumber { text }
        | Remark::KeptAsNote { text }
        | Remark::Shortened { text }
        | Remark::WorkedOut { text }
        | Remark::NotUnderstood { text } => Some(text.clone()),
        _ => None,
    }
}
