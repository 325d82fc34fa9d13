//! Tells a checklist of all the skills from a list of those that a character has.

use super::{details::Details, listed::ListedSkill};
use crate::rules::catalogue::SKILLS;

/// There are twenty basic skills.
const HALF_THE_BASICS: usize = 10;
const NEARLY_ALL_BASICS: usize = 18;
/// With so many unmarked beside some that are marked, the advanced skills are a checklist too.
const MANY_ADVANCED: usize = 12;

/// What the heading over a list called it.
#[derive(Clone, Copy, PartialEq)]
pub enum Announced {
    Skills,
    BasicSkills,
}

/// What the marks of a list mean.
pub struct Checklist {
    /// A mark before a name is a tick. If every basic skill has one, it is only a bullet.
    leading_marks_count: bool,
    basic_needs_mark: bool,
    advanced_needs_mark: bool,
}

impl Checklist {
    /// Works out what the marks mean, from all the skills that `text` lists.
    pub fn of(listed: &[ListedSkill], text: &str, announced: Announced) -> Self {
        let (basic, advanced): (Vec<_>, Vec<_>) = listed.iter().partition(|it| is_basic(it));
        let leading_marks_count = basic.iter().any(|skill| !skill.details.has_leading_mark);
        let count_marked = |skills: &[&ListedSkill]| {
            skills.iter().filter(|skill| is_marked(&skill.details, leading_marks_count)).count()
        };
        let is_announced = announced == Announced::BasicSkills;
        let basic_needs_mark = match count_marked(&basic) {
            0 => {
                let is_printed = basic.iter().all(|skill| skill.details.characteristic.is_some());
                basic.len() >= NEARLY_ALL_BASICS && (is_announced || is_printed)
            }
            marked => {
                // One star in a list with commas is more likely a footnote.
                let may_be_footnote = marked == 1 && text.contains(',');
                let fewest = if may_be_footnote { NEARLY_ALL_BASICS } else { HALF_THE_BASICS };
                let has_empty_box = basic.iter().any(|skill| skill.details.has_empty_box);
                is_announced || has_empty_box || basic.len() >= fewest
            }
        };
        let marked = count_marked(&advanced);
        let advanced_needs_mark =
            basic_needs_mark && marked > 0 && advanced.len() - marked >= MANY_ADVANCED;
        Self { leading_marks_count, basic_needs_mark, advanced_needs_mark }
    }

    pub fn is_acquired(&self, skill: &ListedSkill) -> bool {
        let details = &skill.details;
        if details.mastery != 0 || is_marked(details, self.leading_marks_count) {
            return true;
        }
        let is_unticked = details.has_empty_box && !details.has_leading_mark;
        let needs_mark =
            if is_basic(skill) { self.basic_needs_mark } else { self.advanced_needs_mark };
        !is_unticked && !needs_mark
    }
}

fn is_basic(skill: &ListedSkill) -> bool {
    SKILLS.get(&skill.id.key).is_some_and(|skill| skill.facts.basic)
}

fn is_marked(details: &Details, leading_marks_count: bool) -> bool {
    details.marks > 0 || details.has_leading_mark && leading_marks_count
}
