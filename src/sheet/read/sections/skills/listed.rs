//! Reads one item of a list of skills, such as `* Acad. Knowledge (History, Law) +10`.

use super::details::Details;
use crate::{
    rules::{
        SkillId,
        catalogue::{SKILLS, keys},
    },
    sheet::{
        MOST_ITEM, Remark,
        quoting::{is_masked, unmask},
        read::{
            item::{self, Bracketed, Described, MARKS},
            lexeme::Lexemes,
            lookup,
            sections::list,
        },
        remark::excerpt,
    },
};

/// A skill as its list gives it. It may not be acquired.
pub struct ListedSkill {
    pub id: SkillId,
    pub details: Details,
    /// Its item, to quote in a remark.
    pub written: String,
}

/// What a skill's name stands for.
struct Identified<'a> {
    /// The catalogue's key, or else the name as written.
    key: String,
    takes_specialisation: bool,
    /// What follows the name with no brackets: the "Smith" of "Trade Smith".
    after_name: &'a str,
}

/// Reads one item, which gives a skill for each specialisation that it names.
///
/// It gives none, and adds a remark, if the item is not a skill.
pub fn read(written: &str, remarks: &mut Vec<Remark>) -> Vec<ListedSkill> {
    let mut details = leading_details(written);
    // The marks after a name count, so only the start of the item is trimmed.
    let trimmed = item::trim(written);
    let Bracketed { outside, inside } =
        item::brackets(&written[written.find(trimmed).unwrap_or(0)..]);
    let Described { name, description } = item::name_and_description(details.take_from(&outside));
    let Some(skill) = identify(name, remarks) else {
        remarks.push(Remark::unused(written));
        return Vec::new();
    };

    // Each specialisation, with any mastery of its own.
    let mut specialisations = Vec::new();
    for choice in inside.into_iter().chain([skill.after_name, description]).flat_map(item::choices)
    {
        let mut own = Details::default();
        let text = own.take_from(choice);
        if text.is_empty() {
            details.take_from(choice);
        } else if skill.accepts(text) {
            specialisations.push((Some(skill.specialisation(text, remarks)), own.mastery));
        } else {
            remarks.push(Remark::unused(&format!("{name} ({choice})")));
        }
    }
    if specialisations.is_empty() {
        specialisations.push((None, 0));
    }
    let listed = specialisations.into_iter().map(|(specialisation, mastery)| ListedSkill {
        id: SkillId { key: skill.key.clone(), specialisation },
        details: Details { mastery: mastery.max(details.mastery), ..details.clone() },
        written: excerpt(trimmed),
    });
    listed.take(MOST_ITEM).collect()
}

/// Notes the sign before a name. A ticked box is always a tick, but another mark may be a bullet.
fn leading_details(written: &str) -> Details {
    let start = written.trim_start_matches(['-', ' ']);
    if start.starts_with('☑') {
        Details { marks: 1, ..Details::default() }
    } else {
        Details { has_leading_mark: start.starts_with(MARKS), ..Details::default() }
    }
}

/// Finds a name in the catalogue, or keeps it with a remark. Returns `None` if it is no name.
fn identify<'a>(name: &'a str, remarks: &mut Vec<Remark>) -> Option<Identified<'a>> {
    let is_specialised = |key| SKILLS.get(key).is_some_and(|skill| skill.facts.specialised);
    if let Some(found) = lookup::SKILLS.guess(name, remarks) {
        let takes_specialisation = is_specialised(found.key);
        return Some(Identified {
            key: found.key.to_owned(),
            takes_specialisation,
            after_name: "",
        });
    }
    let lexemes = Lexemes::new(name);
    if let Some(found) = lookup::SKILLS.starting_at(&lexemes, 0)
        && is_specialised(found.value.key)
    {
        let after_name = lexemes.rest(lexemes.skip(found.end, ".-/"));
        let key = found.value.key.to_owned();
        return Some(Identified { key, takes_specialisation: true, after_name });
    }
    if !list::could_be_name(name) {
        return None;
    }
    remarks.push(Remark::UnknownSkill { text: excerpt(name) });
    Some(Identified { key: unmask(name), takes_specialisation: true, after_name: "" })
}

impl Identified<'_> {
    /// Says whether a text can be its specialisation. Any skill takes a quoted one.
    fn accepts(&self, text: &str) -> bool {
        // A masked character may take two places.
        let is_short = text.chars().count() <= 2 * MOST_ITEM;
        is_short && (self.takes_specialisation || text.contains(is_masked))
    }

    /// Returns the key of a known trade, and any other specialisation as written.
    fn specialisation(&self, text: &str, remarks: &mut Vec<Remark>) -> String {
        if self.key == keys::TRADE
            && let Some(trade) = lookup::TRADES.guess(text, remarks)
        {
            return trade.key.to_owned();
        }
        unmask(text)
    }
}
