//! Reads a list of skills, or a checklist in which only some are acquired.

mod boxes;
mod checklist;
mod details;
mod listed;

pub use self::checklist::Announced;
use self::{checklist::Checklist, details::Details, listed::ListedSkill};
use super::list::{self, Style};
use crate::{
    rules::{
        Characteristic, SkillId,
        catalogue::{SKILLS, TRADES, keys},
        sheet::Skill,
    },
    sheet::{Remark, read::lookup},
};

#[derive(Default)]
pub struct Skills {
    pub held: Vec<Skill>,
    /// The catalogue's skills for which the text gave a characteristic, acquired or not.
    pub links: Vec<(SkillId, Characteristic)>,
}

/// Cuts a list into one text for each skill.
pub(super) fn items(text: &str, remarks: &mut Vec<Remark>) -> Vec<String> {
    let style = Style { names: &lookup::SKILLS, is_detail: Details::is_all_of };
    list::used_items(&boxes::simplify(text), style, remarks)
}

/// Reads the items of the list `text`: each skill once, at the highest mastery given.
///
/// An unknown one is kept, with a remark.
pub(super) fn read(
    items: &[String],
    text: &str,
    announced: Announced,
    remarks: &mut Vec<Remark>,
) -> Skills {
    let mut listed: Vec<_> = items.iter().flat_map(|item| listed::read(item, remarks)).collect();
    read_unsigned_masteries_as_totals(&mut listed);
    let checklist = Checklist::of(&listed, text, announced);

    let mut skills = Skills::default();
    let mut unmarked = 0;
    for skill in &listed {
        let ListedSkill { id, details, written } = skill;
        let mut own_characteristic = details.characteristic;
        if catalogue_gives_characteristic(id)
            && let Some(characteristic) = own_characteristic.take()
        {
            skills.links.push((id.clone(), characteristic));
        }
        if !checklist.is_acquired(skill) {
            unmarked += 1;
            continue;
        }
        if details.has_other_number {
            remarks.push(Remark::TakenAs { text: written.clone(), name: SKILLS.name(&id.key) });
        }
        let mastery = details.mastery_or_marks();
        match skills.held.iter_mut().find(|held| held.id.is(id)) {
            Some(held) => held.mastery = held.mastery.max(mastery),
            None => {
                skills.held.push(Skill {
                    id: id.clone(),
                    mastery,
                    characteristic: own_characteristic,
                });
            }
        }
    }
    if unmarked > 0 {
        remarks.push(Remark::Checklist { unmarked });
    }
    skills
}

/// Takes a 10 or a 20 with no plus sign for a total, if the list gives totals for other skills.
fn read_unsigned_masteries_as_totals(listed: &mut [ListedSkill]) {
    if listed.iter().any(|skill| skill.details.has_other_number) {
        for skill in listed.iter_mut().filter(|skill| skill.details.mastery_lacks_plus) {
            skill.details.mastery = 0;
            skill.details.has_other_number = true;
        }
    }
}

fn catalogue_gives_characteristic(id: &SkillId) -> bool {
    let is_known_trade = id.key == keys::TRADE
        && id.specialisation.as_ref().is_some_and(|trade| TRADES.get(trade).is_some());
    is_known_trade || SKILLS.get(&id.key).is_some_and(|skill| skill.facts.characteristic.is_some())
}
