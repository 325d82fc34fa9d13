//! Reads skills and talents together, because sheets often list one among the others.

use super::{
    skills::{self, Announced, Skills},
    talents,
};
use crate::{
    rules::sheet::Talent,
    sheet::{
        Remark,
        read::{
            item::{self, EMPTY_BOXES},
            label::is_column_label,
            lookup,
        },
    },
};

pub struct Abilities {
    pub skills: Skills,
    pub talents: Vec<Talent>,
}

/// Reads both lists. An item that the catalogue has only in the other list moves there.
pub fn read(
    skills: &str,
    talents: &str,
    announced: Announced,
    remarks: &mut Vec<Remark>,
) -> Abilities {
    let mut skill_items = skills::items(skills, remarks);
    let mut talent_items = talents::items(talents, remarks);
    let is_talents = |written: &mut String| {
        let parts = talents::items(written, &mut Vec::new());
        !is_skill(written) && !stays_skill(written) && parts.iter().all(|it| talents::is_known(it))
    };
    for written in skill_items.extract_if(.., is_talents) {
        talent_items.extend(talents::items(&written, remarks));
    }
    skill_items.extend(talent_items.extract_if(.., |it| is_skill(it) && !talents::is_known(it)));
    Abilities {
        skills: skills::read(&skill_items, skills, announced, remarks),
        talents: talents::read(&talent_items, remarks),
    }
}

fn is_skill(written: &str) -> bool {
    item::name(written).split('+').next().and_then(|name| lookup::SKILLS.find(name)).is_some()
}

/// Says whether an item is unticked, or has a characteristic as a table's own skill does.
fn stays_skill(written: &str) -> bool {
    written.contains(EMPTY_BOXES) || item::brackets(written).inside.into_iter().any(is_column_label)
}
