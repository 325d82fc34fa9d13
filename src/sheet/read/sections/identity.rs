//! Finds a character's name, race, career and gender.

use super::draft::{Draft, StrayLine};
use crate::{
    rules::{Gender, Profile},
    sheet::{
        MOST_ITEM, MOST_NAME, Remark, advances,
        quoting::unmask,
        read::{
            lexeme::has_content,
            section::Section,
            title::{self, Identity},
        },
        remark::shorten_with_remark,
    },
    text_input,
};

/// Reads the name, race and career, and removes from the draft any stray lines that gave them.
///
/// The name comes from its label, a title above the profile, the profile's row or `fallback_name`,
/// in that order.
pub fn read(draft: &mut Draft, fallback_name: &str, remarks: &mut Vec<Remark>) -> Identity {
    let mut identity = Identity {
        name: labelled(draft, Section::Name, remarks),
        race: labelled(draft, Section::Race, remarks),
        career: labelled(draft, Section::Career, remarks),
    };
    // A name that is too long may have the race and the career after it.
    if identity.name.chars().count() > MOST_NAME
        && let Some(title) = title::read(&identity.name)
    {
        identity.name.clear();
        identity.fill_from(title);
    }
    if identity.name.is_empty() {
        take_title(&mut draft.stray_lines, &mut identity, remarks);
    }
    if identity.name.is_empty() {
        identity.name = unmask(draft.numbers.row_name.as_deref().unwrap_or(fallback_name));
    }
    Identity {
        name: shorten_with_remark(&text_input::tidy(&identity.name), MOST_NAME, remarks),
        race: shorten_with_remark(&identity.race, MOST_ITEM, remarks),
        career: shorten_with_remark(&identity.career, MOST_ITEM, remarks),
    }
}

/// Returns the advances that follow the career, and takes them out of the draft.
pub fn take_advances(draft: &mut Draft) -> Option<Profile> {
    let block = draft.blocks.iter_mut().find(|block| block.section == Section::Career)?;
    let line = block.lines.first_mut()?;
    let (career, taken) = advances::split_off(title::trim(line).trim_end_matches('.'))?;
    *line = career.to_owned();
    Some(taken)
}

/// Returns the gender, and takes its line out of the draft if that says no more. What stays becomes a note.
pub fn take_gender(draft: &mut Draft) -> Option<Gender> {
    let text = unmask(title::trim(&draft.text(&[Section::Gender])));
    let whole = Gender::read(&text);
    if whole.is_some() {
        draft.blocks.retain(|block| block.section != Section::Gender);
    }
    whole.or_else(|| Gender::read(text.split([',', '(', ';', '\t', '\n']).next()?))
}

/// Returns the first text under a label, and adds a remark for each later one that differs.
fn labelled(draft: &Draft, section: Section, remarks: &mut Vec<Remark>) -> String {
    let mut blocks: Vec<_> = draft.blocks_of(section).collect();
    // "Character" may start a page's heading, so a label that says "name" comes before it.
    blocks.sort_by_key(|block| {
        !["nombre", "name"].iter().any(|it| block.label.to_lowercase().contains(it))
    });
    let mut cells = blocks
        .into_iter()
        .flat_map(|block| &block.lines)
        .flat_map(|line| line.split('\t'))
        .map(title::trim)
        .filter(|cell| has_content(cell));
    let first = cells.next().unwrap_or_default();
    remarks.extend(cells.filter(|&cell| cell != first).map(Remark::not_understood));
    // A full stop goes, unless there are more: "H.P.".
    unmask(first.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(first))
}

/// Takes the first title above the profile, and a line with the race and career just below it.
fn take_title(lines: &mut Vec<StrayLine>, identity: &mut Identity, remarks: &mut Vec<Remark>) {
    let titles =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, as_title(line)?)));
    // One that ends in a colon is more likely a heading.
    let first = titles.min_by_key(|&(index, _)| lines[index].text.ends_with(':'));
    let Some((index, title)) = first else { return };
    identity.fill_from(title);
    lines.remove(index);

    let lacks_both = identity.race.is_empty() && identity.career.is_empty();
    if lacks_both && let Some(below) = lines.get(index).filter(|line| as_title(line).is_some()) {
        let subtitle = title::race_and_career(&below.text);
        if !subtitle.race.is_empty() {
            identity.fill_from(subtitle);
            lines.remove(index);
        }
    }
    if lines.iter().any(|line| as_title(line).is_some()) {
        remarks.push(Remark::NameAssumed { name: identity.name.clone() });
    }
}

fn as_title(line: &StrayLine) -> Option<Identity> {
    if line.is_above_profile { title::read(&line.text) } else { None }
}
