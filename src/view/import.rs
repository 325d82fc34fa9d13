//! What an import assumed, missed or did not understand.

use super::{
    card::{Line, Style},
    text::say,
};
use crate::{language::Language, sheet::Remark};

const MOST_LISTED: usize = 12;

/// The doubts first, and then one line for each other kind of remark.
pub fn remark_lines(remarks: &[Remark], language: Language) -> Vec<Line> {
    let (doubts, others): (Vec<_>, Vec<_>) = remarks.iter().partition(|remark| remark.is_doubt());
    let doubts = crate::typed::distinct(doubts.into_iter().take(2 * MOST_LISTED));
    let mut lines: Vec<_> =
        doubts.iter().map(|doubt| Style::Strong.line(language.term("remark", doubt))).collect();
    let mut rest = others.as_slice().to_vec();
    while let Some(&first) = rest.first() {
        let alike: Vec<_> = rest
            .extract_if(.., |other| std::mem::discriminant(*other) == std::mem::discriminant(first))
            .collect();
        let items: Vec<_> =
            alike.iter().take(MOST_LISTED).filter_map(|remark| item(remark, language)).collect();
        let text = if items.is_empty() {
            language.term("remark", first)
        } else {
            let mut list = crate::typed::distinct(items).join(" · ");
            if alike.len() > MOST_LISTED {
                list =
                    say!(language, "remarks-more", list = list, more = alike.len() - MOST_LISTED);
            }
            let kind = serde_json::to_value(first).unwrap_or_default();
            say!(
                language,
                &format!("remarks-{}", kind["kind"].as_str().unwrap_or_default()),
                list = list
            )
        };
        lines.push(
            if matches!(first, Remark::NotUnderstood { .. }) { Style::Plain } else { Style::Faint }
                .line(text),
        );
    }
    lines
}

/// A remark as one entry among those of its kind, if it is of a kind that makes a list.
fn item(remark: &Remark, language: Language) -> Option<String> {
    match remark {
        Remark::Missing { stat, assumed } => Some(format!("{} {assumed}", stat.get(language))),
        Remark::FirstOfTwo { stat, taken, other } => {
            Some(say!(language, "remarks-rather", stat = stat, taken = taken, other = other))
        }
        Remark::TakenAs { text, name } => Some(format!("{text} → {}", name.get(language))),
        Remark::FromBelongings { name } => Some(name.get(language).to_owned()),
        Remark::UnknownSkill { text }
        | Remark::UnknownTalent { text }
        | Remark::Described { text }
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
