//! Lists and checklists of skills.

use super::{
    MOST_ITEM, Remark, boxes,
    label::{Column, Label},
    list::{self, EMPTY_BOXES, MARKS, Style},
    literal, lookup,
    remark::excerpt,
    token::{Kind, Tokens, has_content},
};
use crate::{
    rules::{
        Characteristic, SkillId, Stat,
        catalogue::{SKILLS, TRADES},
        sheet::Skill,
    },
    typed,
};

/// Of the twenty basic skills, how many make a list a checklist.
const HALF_THE_BASICS: usize = 10;
const NEARLY_ALL_BASICS: usize = 18;
/// With so many unmarked beside some that are marked, the advanced skills are a checklist too.
const MANY_ADVANCED: usize = 12;
pub const MOST_WORDS: usize = 7;

#[derive(Default)]
pub struct Skills {
    pub held: Vec<Skill>,
    pub links: Vec<(SkillId, Characteristic)>,
}

/// What is written around a skill's name.
#[derive(Clone, Default)]
struct Details {
    mastery: i32,
    characteristic: Option<Characteristic>,
    /// A mark before the name, which may be only a bullet.
    leads: bool,
    marks: i32,
    has_empty_box: bool,
    /// A number that is no mastery, such as the skill's total.
    has_stray_number: bool,
    /// Its 10 or 20 has no plus sign, so it too may be a total.
    is_unsigned: bool,
    written: String,
}

/// `under_basics` says that a heading announced the basic skills.
pub fn read(text: &str, under_basics: bool, remarks: &mut Vec<Remark>) -> Skills {
    let style = Style {
        names: &lookup::SKILLS,
        is_detail: |text| Details::default().take(text).is_empty(),
    };
    let mut entries: Vec<_> = list::items(&boxes::plain(text), style)
        .iter()
        .flat_map(|item| entry(item, remarks))
        .collect();
    if entries.iter().any(|(_, details)| details.has_stray_number) {
        for (_, details) in entries.iter_mut().filter(|(_, details)| details.is_unsigned) {
            (details.mastery, details.has_stray_number) = (0, true);
        }
    }
    let is_basic = |id: &SkillId| SKILLS.get(&id.key).is_some_and(|skill| skill.facts.basic);
    let basics: Vec<_> =
        entries.iter().filter(|(id, _)| is_basic(id)).map(|(_, details)| details).collect();
    let leads_mark = basics.iter().any(|details| !details.leads);
    let is_marked = |details: &Details| details.marks > 0 || details.leads && leads_mark;
    let marked = basics.iter().filter(|details| is_marked(details)).count();
    // One star in a running list is likelier a footnote.
    let fewest =
        if marked == 1 && text.contains(',') { NEARLY_ALL_BASICS } else { HALF_THE_BASICS };
    let is_checklist = if marked > 0 {
        under_basics || basics.len() >= fewest || basics.iter().any(|details| details.has_empty_box)
    } else {
        basics.len() >= NEARLY_ALL_BASICS
            && (under_basics || basics.iter().all(|details| details.characteristic.is_some()))
    };
    let advanced: Vec<_> = entries
        .iter()
        .filter(|(id, _)| !is_basic(id))
        .map(|(_, details)| is_marked(details))
        .collect();
    let ticked = advanced.iter().filter(|&&is_ticked| is_ticked).count();
    let checks_advanced = ticked > 0 && advanced.len() - ticked >= MANY_ADVANCED;
    let (mut skills, mut unmarked) = (Skills::default(), 0);
    for (id, details) in &entries {
        let known = SKILLS.get(&id.key).and_then(|skill| skill.facts.characteristic).is_some()
            || id.key == "trade"
                && id.specialisation.as_ref().is_some_and(|trade| TRADES.get(trade).is_some());
        skills
            .links
            .extend(details.characteristic.filter(|_| known).map(|linked| (id.clone(), linked)));
        if !is_marked(details) && !details.leads && details.mastery == 0 && details.has_empty_box
            || !is_marked(details)
                && details.mastery == 0
                && is_checklist
                && (is_basic(id) || checks_advanced)
        {
            unmarked += 1;
            continue;
        }
        if details.has_stray_number {
            remarks.push(Remark::TakenAs {
                text: details.written.clone(),
                name: SKILLS.name(&id.key),
            });
        }
        let ticks = details.marks + i32::from(details.leads && leads_mark && details.marks == 0);
        let mastery =
            if details.mastery == 0 { (ticks - 1).clamp(0, 2) * 10 } else { details.mastery };
        match skills.held.iter_mut().find(|held| held.id.is(id)) {
            Some(held) => held.mastery = held.mastery.max(mastery),
            None => skills.held.push(Skill {
                id: id.clone(),
                mastery,
                characteristic: details.characteristic.filter(|_| !known),
            }),
        }
    }
    remarks.extend((unmarked > 0).then_some(Remark::Checklist { unmarked }));
    skills
}

/// One skill for each specialisation that an item names.
fn entry(item: &str, remarks: &mut Vec<Remark>) -> Vec<(SkillId, Details)> {
    let opening = item.trim_start_matches(['-', ' ']);
    let mut details = Details {
        leads: opening.starts_with(MARKS) && !opening.starts_with('☑'),
        ..Details::default()
    };
    details.marks = i32::from(opening.starts_with('☑'));
    // The marks after a name count, so only the start of the item is made plain.
    let plain = list::plain(item);
    let start = item.find(plain).unwrap_or(0);
    let (outside, inside) = list::brackets(&item[start..]);
    let outside = details.take(&outside);
    let (name, rest) = list::described(&outside).unwrap_or((&outside, ""));
    let Some((key, is_open, field)) = identify(name, remarks) else {
        remarks.push(Remark::not_understood(item));
        return Vec::new();
    };
    let mut fields = Vec::new();

    for choice in inside.into_iter().chain([field, rest]).flat_map(list::choices) {
        let mut own = Details::default();
        let field = own.take(choice);
        if field.is_empty() {
            details.take(choice);
        } else if (is_open || field.contains(literal::is_sealed))
            && field.chars().count() <= 2 * MOST_ITEM
        {
            let trade = (key == "trade").then(|| lookup::TRADES.guess(&field, remarks)).flatten();
            fields.push((
                Some(trade.map_or_else(|| literal::open(&field), |trade| trade.key.to_owned())),
                own.mastery,
            ));
        } else {
            remarks.push(Remark::not_understood(&format!("{name} ({choice})")));
        }
    }
    details.written = excerpt(plain);
    if fields.is_empty() {
        fields.push((None, 0));
    }
    let skill = |(specialisation, mastery): (_, i32)| {
        (
            SkillId { key: key.clone(), specialisation },
            Details { mastery: mastery.max(details.mastery), ..details.clone() },
        )
    };
    fields.into_iter().take(MOST_ITEM).map(skill).collect()
}

/// The key, whether it takes a specialisation, and one that follows it without brackets.
fn identify<'a>(name: &'a str, remarks: &mut Vec<Remark>) -> Option<(String, bool, &'a str)> {
    let is_specialised = |key| SKILLS.get(key).is_some_and(|skill| skill.facts.specialised);
    if let Some(found) = lookup::SKILLS.guess(name, remarks) {
        return Some((found.key.to_owned(), is_specialised(found.key), ""));
    }
    let tokens = Tokens::new(name);
    if let Some((found, end)) =
        lookup::SKILLS.leading(&tokens, 0).filter(|(found, _)| is_specialised(found.key))
    {
        return Some((
            found.key.to_owned(),
            true,
            tokens.source(tokens.skip(end, ".-/"), tokens.len()),
        ));
    }
    let written = literal::open(name);
    let is_name = has_content(name)
        && name.split(' ').count() <= MOST_WORDS
        && written.chars().count() <= MOST_ITEM;
    is_name.then(|| {
        remarks.push(Remark::UnknownSkill { text: excerpt(name) });
        (written, true, "")
    })
}

impl Details {
    /// Takes the details off both ends of a text, and gives what is left.
    fn take(&mut self, text: &str) -> String {
        let tokens = Tokens::new(text);
        if let Some(Label::Column(Column::Stat(Stat::Main(linked)))) =
            Label::of(text.split('/').next().unwrap_or(text))
            && lookup::SKILLS.find(text).is_none()
        {
            self.characteristic = Some(linked);
            return String::new();
        }
        if matches!(
            typed::fold(text).as_str(),
            "basica"
                | "avanzada"
                | "basic"
                | "advanced"
                | "varia"
                | "varias"
                | "varies"
                | "various"
        ) {
            return String::new();
        }
        let (mut from, mut to) = (0, tokens.len());
        while from < to && self.take_mark(tokens.source(from, from + 1)) {
            from += 1;
        }
        while from < to {
            let last = tokens.source(to - 1, to);
            match (tokens.kind(to - 1), Label::of(last)) {
                (Kind::Number(times @ (2 | 3)), _)
                    if to > 1 && matches!(tokens.source(to - 2, to - 1), "x" | "X" | "×") =>
                {
                    self.mastery = if *times == 2 { 10 } else { 20 };
                    to -= 1;
                }
                (&Kind::Number(step @ (10 | 20)), _) => {
                    self.mastery = self.mastery.max(step as i32);
                    self.is_unsigned = to < 2 || !tokens.is_sign(to - 2, "+");
                }
                (Kind::Number(0), _) => {}
                (Kind::Number(_), _) => self.has_stray_number = true,
                _ if self.take_mark(last) => {}
                (_, Some(Label::Column(Column::Stat(Stat::Main(linked))))) if last.len() <= 3 => {
                    self.characteristic = Some(linked)
                }
                (Kind::Sign(sign), _) if "+-.:=_%/()[]".contains(*sign) => {}
                _ => break,
            }
            to -= 1;
        }
        // The full stop of "Perc." is part of the name.
        let stop = to > from
            && tokens.is_sign(to, ".")
            && lookup::SKILLS.find(tokens.source(from, to + 1)).is_some();
        tokens.source(from, to + usize::from(stop)).to_owned()
    }

    fn take_mark(&mut self, text: &str) -> bool {
        let tick = list::tick(text);
        self.marks += i32::from(tick == Some(true));
        self.has_empty_box |= tick == Some(false) || text.starts_with(EMPTY_BOXES);
        tick.is_some()
    }
}
