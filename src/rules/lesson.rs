//! A line of a race's or a career's skills or talents, read as the advances that it offers.

use super::{
    Advance, Catalogue, Sheet, SkillId,
    advance::MASTERY_STEP,
    catalogue::{
        ANY, Alternatives, LORES, List, SPECIALISATIONS, TRADES, TalentKey, WEAPON_GROUPS, keys,
    },
    sheet::Talent,
};
use crate::{
    language::{Language, Name, phrase},
    text_input::distinct,
};

/// Some skills or talents, of which a character learns `count`.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub count: usize,
    /// As the line lists them. One with `ANY` for its specialisation stands for all of its kind.
    listed: Vec<Advance>,
    /// Its options are what each god's initiates learn.
    pub is_cult: bool,
}

/// Reads lines against a catalogue. A sheet keeps some names as written, and they get this language.
#[derive(Clone, Copy)]
pub struct LessonReader<'a> {
    pub catalogue: &'a Catalogue,
    pub language: Language,
}

fn key_in<F>(list: &List<F>, text: &str) -> Option<String> {
    list.find(text).map(|entry| entry.key.clone())
}

impl LessonReader<'_> {
    pub fn lessons(self, skills: &[Alternatives], talents: &[Alternatives]) -> Vec<Lesson> {
        let lesson = |line: &Alternatives, read: fn(Self, &str) -> Option<Advance>| Lesson {
            count: line.count.into(),
            is_cult: false,
            listed: line.options.iter().filter_map(|option| read(self, option)).collect(),
        };
        let skills = skills.iter().map(|line| lesson(line, Self::skill));
        skills.chain(talents.iter().map(|line| lesson(line, Self::talent))).collect()
    }

    /// Lists each god, with what its initiates learn.
    pub fn gods(self) -> impl Iterator<Item = (&'static Name, Advance)> {
        LORES.iter().filter_map(move |lore| {
            let learnt = lore.facts.initiates.as_deref()?;
            Some((&lore.name, self.skill(learnt).or_else(|| self.talent(learnt))?))
        })
    }

    pub fn cult_lesson(self) -> Lesson {
        Lesson { count: 1, is_cult: true, listed: self.gods().map(|(_, learnt)| learnt).collect() }
    }

    fn skill(self, text: &str) -> Option<Advance> {
        let skills = self.catalogue.skills();
        let (entry, written) = skills.find_specialised(text)?;
        let key = skills.sheet_key(entry, self.language).to_owned();
        let mut id = SkillId { key, specialisation: written.map(str::to_owned) };
        let trade = written.filter(|_| id.key == keys::TRADE).and_then(|it| key_in(&TRADES, it));
        let known = id.known_specialisation().map(|it| it.name.get(self.language).to_owned());
        id.specialisation = trade.or(known).or(id.specialisation);
        Some(Advance::Skill(id))
    }

    pub fn talent(self, text: &str) -> Option<Advance> {
        let talents = self.catalogue.talents();
        let (entry, written) = talents.find_specialised(text)?;
        let specialisation = written.map(|written| {
            let known = if entry.key == TalentKey::SpecialistWeaponGroup.key() {
                key_in(&WEAPON_GROUPS, written)
            } else {
                LORES.find(written).filter(|it| it.facts.of == entry.key).map(|it| it.key.clone())
            };
            known.unwrap_or_else(|| written.to_owned())
        });
        let key = talents.sheet_key(entry, self.language).to_owned();
        Some(Advance::Talent(Talent { key, specialisation }))
    }
}

/// Returns a skill's or a talent's key and specialisation.
fn parts(advance: &Advance) -> (&str, Option<&str>) {
    match advance {
        Advance::Stat(_) => ("", None),
        Advance::Skill(SkillId { key, specialisation })
        | Advance::Talent(Talent { key, specialisation }) => (key, specialisation.as_deref()),
    }
}

fn with_specialisation(family: &Advance, specialisation: Option<&str>) -> Advance {
    let (key, specialisation) = (parts(family).0.to_owned(), specialisation.map(str::to_owned));
    match family {
        Advance::Talent(_) => Advance::Talent(Talent { key, specialisation }),
        _ => Advance::Skill(SkillId { key, specialisation }),
    }
}

fn is_any(advance: &Advance) -> bool {
    parts(advance).1 == Some(ANY)
}

/// Lists the specialisations that the catalogue has of a skill or a talent, as a sheet would keep them.
fn specialisations(key: &str, language: Language) -> Vec<&'static str> {
    if key == keys::TRADE {
        return TRADES.iter().map(|it| it.key.as_str()).collect();
    } else if key == TalentKey::SpecialistWeaponGroup.key() {
        return WEAPON_GROUPS.iter().map(|it| it.key.as_str()).collect();
    }
    let lores = LORES.iter().filter(|it| it.facts.of == key).map(|it| it.key.as_str());
    let others = SPECIALISATIONS.iter().filter(|it| it.facts.of == key);
    lores.chain(others.map(|it| it.name.get(language))).collect()
}

impl Lesson {
    /// Lists its options. Of "any trade", those are the trades in the catalogue.
    pub fn options(&self, language: Language) -> Vec<Advance> {
        distinct(self.listed.iter().flat_map(|listed| {
            if !is_any(listed) {
                return vec![listed.clone()];
            }
            let each = specialisations(parts(listed).0, language).into_iter();
            each.map(|it| with_specialisation(listed, Some(it))).collect()
        }))
    }

    /// Names its options together: `Gossip or Haggle`, `Trade (Cook or Farmer)`, `Trade (any)`.
    pub fn name(&self) -> Name {
        if self.is_cult {
            return phrase("what their god teaches", "lo que enseñe su dios").to_name();
        }
        let families = self.listed.chunk_by(|one, next| parts(one).0 == parts(next).0);
        let names = families.map(|options| {
            let family = with_specialisation(&options[0], None).name();
            let specialisation = |option: &Advance| match option {
                _ if is_any(option) => Some(phrase("any", "cualquiera").to_name()),
                Advance::Skill(skill) => skill.specialisation_name(),
                Advance::Talent(talent) => talent.specialisation_name(),
                Advance::Stat(_) => None,
            };
            let each: Vec<_> = options.iter().filter_map(specialisation).collect();
            if each.is_empty() { family } else { family.qualified(&Name::joined(&each, Name::OR)) }
        });
        Name::joined(&Vec::from_iter(names), Name::OR)
    }

    /// Whether an advance is one of its options, however the sheet spells it.
    pub fn has(&self, advance: &Advance, catalogue: &Catalogue) -> bool {
        self.listed.iter().any(|listed| {
            let listed = match parts(advance).1 {
                own @ Some(_) if is_any(listed) => &with_specialisation(listed, own),
                _ => listed,
            };
            match (listed, advance) {
                (Advance::Skill(one), Advance::Skill(other)) => one.means(other, catalogue),
                (Advance::Talent(one), Advance::Talent(other)) => one.means(other, catalogue),
                _ => false,
            }
        })
    }

    /// Whether it teaches a lore of magic, or Petty Magic.
    pub fn is_lore(&self) -> bool {
        self.count == 1
            && self.listed.iter().any(|it| LORES.iter().any(|lore| lore.facts.of == parts(it).0))
    }

    fn breadth(&self) -> usize {
        if self.listed.iter().any(is_any) { usize::MAX } else { self.listed.len() }
    }
}

/// Returns the lessons that a sheet has yet to learn, each with the count that it lacks.
///
/// A talent counts for one lesson, and a skill for one more with each step of mastery. The narrowest
/// lessons come first, so that Theology is not spent on "any two subjects".
pub fn unlearnt(mut lessons: Vec<Lesson>, sheet: &Sheet) -> Vec<Lesson> {
    let skills = sheet
        .skills
        .iter()
        .map(|it| (Advance::Skill(it.id.clone()), 1 + it.mastery / MASTERY_STEP));
    let talents = sheet.talents.iter().map(|it| (Advance::Talent(it.clone()), 1));
    let mut held: Vec<_> = skills.chain(talents).collect();
    let mut narrowest_first: Vec<_> = lessons.iter_mut().collect();
    narrowest_first.sort_by_key(|lesson| lesson.breadth());
    for lesson in narrowest_first {
        for (advance, uses) in &mut held {
            if lesson.count > 0 && *uses > 0 && lesson.has(advance, &sheet.catalogue) {
                (lesson.count, *uses) = (lesson.count - 1, *uses - 1);
            }
        }
    }
    lessons.retain(|lesson| lesson.count > 0);
    lessons
}
