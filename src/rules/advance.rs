//! What experience buys, and what that does to a sheet.

use serde::{Deserialize, Serialize};

use super::{
    Catalogue, Sheet, SkillId, Stat,
    sheet::{Skill, Talent},
};
use crate::language::Name;

/// In experience points.
pub const COST: i32 = 100;
pub const MASTERY_STEP: i32 = 10;
const TOP_MASTERY: i32 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Advance {
    Stat(Stat),
    /// The skill, or its next step of mastery.
    Skill(SkillId),
    Talent(Talent),
}

impl Advance {
    pub fn name(&self) -> Name {
        match self {
            Self::Stat(stat) => {
                stat.name().to_name().qualified(&Name::as_written(&format!("+{}", stat.step())))
            }
            Self::Skill(skill) => skill.name(),
            Self::Talent(talent) => talent.name(),
        }
    }

    /// Returns the number of the profile that it raises, if any.
    pub fn raises(&self, sheet: &Sheet) -> Option<Stat> {
        match self {
            Self::Stat(stat) => Some(*stat),
            Self::Talent(talent) => sheet.catalogue.talents().find(&talent.key)?.facts.raises,
            Self::Skill(_) => None,
        }
    }

    /// Returns how much of it a sheet has: the number, the mastery, or 0 for a talent.
    pub fn level(&self, sheet: &Sheet) -> Option<i32> {
        match self {
            Self::Stat(stat) => Some(sheet.profile.get(*stat)),
            Self::Skill(id) => sheet.skill(id).map(|skill| skill.mastery),
            Self::Talent(talent) => sheet.has_talent(talent).then_some(0),
        }
    }

    /// Whether it names a family, such as Trade, without saying which of its members.
    pub fn lacks_specialisation(&self, catalogue: &Catalogue) -> bool {
        match self {
            Self::Stat(_) => false,
            Self::Skill(id) => {
                id.specialisation.is_none()
                    && catalogue.skills().find(&id.key).is_some_and(|entry| entry.facts.specialised)
            }
            Self::Talent(talent) => {
                talent.specialisation.is_none()
                    && catalogue
                        .talents()
                        .find(&talent.key)
                        .is_some_and(|entry| entry.facts.specialised)
            }
        }
    }

    /// Whether a sheet has room for it: it is neither held nor at its highest.
    pub fn fits(&self, sheet: &Sheet) -> bool {
        let is_new = match self {
            Self::Stat(stat) => stat.most_advances() > 0,
            Self::Skill(_) => self.level(sheet) < Some(TOP_MASTERY),
            Self::Talent(talent) => !sheet.has_talent(talent),
        };
        let has_room = |stat: Stat| stat.range().contains(&(sheet.profile.get(stat) + stat.step()));
        is_new && self.raises(sheet).is_none_or(has_room)
    }

    /// Adds it to a sheet, if it fits.
    pub fn add_to(&self, sheet: &mut Sheet) {
        if !self.fits(sheet) {
            return;
        }
        match self {
            Self::Stat(stat) => count_advance(sheet, *stat, stat.step()),
            Self::Skill(id) => match held_skill(sheet, id) {
                Some(skill) => skill.mastery += MASTERY_STEP,
                None => {
                    sheet.skills.push(Skill { id: id.clone(), mastery: 0, characteristic: None })
                }
            },
            Self::Talent(talent) => sheet.talents.push(talent.clone()),
        }
        if let Some(stat) = self.raises(sheet) {
            *sheet.profile.get_mut(stat) += stat.step();
        }
    }

    /// Names it with the step of mastery that it would bring a sheet to.
    pub fn name_for(&self, sheet: &Sheet) -> Name {
        match (self, self.level(sheet)) {
            (Self::Skill(_), Some(mastery)) => {
                self.name().qualified(&Name::as_written(&format!("+{}", mastery + MASTERY_STEP)))
            }
            _ => self.name(),
        }
    }

    /// Returns the sheet without this advance.
    pub fn taken_from(&self, sheet: &Sheet) -> Sheet {
        let mut sheet = sheet.clone();
        match self {
            Self::Stat(stat) => count_advance(&mut sheet, *stat, -stat.step()),
            Self::Skill(id) => {
                held_skill(&mut sheet, id).into_iter().for_each(|it| it.mastery -= MASTERY_STEP);
                sheet.skills.retain(|skill| skill.mastery >= 0);
            }
            Self::Talent(talent) => sheet.talents.retain(|held| !held.is(talent)),
        }
        if let Some(stat) = self.raises(&sheet) {
            let lowered = sheet.profile.get(stat) - stat.step();
            *sheet.profile.get_mut(stat) = lowered.max(*stat.range().start());
        }
        sheet
    }
}

fn held_skill<'a>(sheet: &'a mut Sheet, wanted: &SkillId) -> Option<&'a mut Skill> {
    let id = sheet.skill(wanted)?.id.clone();
    sheet.skills.iter_mut().find(|skill| skill.id == id)
}

/// Notes a change in the advances that a sheet has taken, if it counts them.
fn count_advance(sheet: &mut Sheet, stat: Stat, change: i32) {
    if let Some(taken) = &mut sheet.advances {
        *taken.get_mut(stat) = (taken.get(stat) + change).clamp(0, stat.most_advances());
    }
}
