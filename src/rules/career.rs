//! What a career lets a sheet buy, what is left to finish it, and where it leads.

use super::{
    Advance, Catalogue, Sheet, Stat, advance,
    catalogue::{CareerFacts, Entry, RaceFacts},
    lesson::{self, Lesson, LessonReader},
};
use crate::{language::Language, text_input::distinct};

/// The experience that it takes to go on to an exit, and to any other basic career.
pub const EXIT_COST: i32 = 100;
pub const SWITCH_COST: i32 = 200;

pub type Career = Entry<CareerFacts>;
pub type Race = Entry<RaceFacts>;

/// What a sheet must still buy to finish its career.
#[derive(Debug, Default, PartialEq)]
pub struct Unfinished {
    /// Each number, with how much more its scheme adds.
    pub stats: Vec<(Stat, i32)>,
    pub lessons: Vec<Lesson>,
}

impl Unfinished {
    pub fn cost(&self) -> i32 {
        let stats = self.stats.iter().map(|(stat, left)| (left + stat.step() - 1) / stat.step());
        let lessons = self.lessons.iter().map(|lesson| lesson.count as i32);
        stats.chain(lessons).sum::<i32>() * advance::COST
    }

    /// Whether buying an advance would bring the end nearer.
    pub fn wants(&self, advance: &Advance, sheet: &Sheet) -> bool {
        match advance {
            Advance::Stat(wanted) => self.stats.iter().any(|(stat, _)| stat == wanted),
            _ => {
                advance.level(sheet).is_none()
                    && self.lessons.iter().any(|lesson| lesson.has(advance, &sheet.catalogue))
            }
        }
    }
}

impl Career {
    pub fn lessons(&self, catalogue: &Catalogue, language: Language) -> Vec<Lesson> {
        let reader = LessonReader { catalogue, language };
        let mut all = reader.lessons(&self.facts.skills, &self.facts.talents);
        all.extend(self.facts.cult.then(|| reader.cult_lesson()));
        all
    }

    /// Lists the lores that a caster learns on the way to it, from careers with less Magic.
    pub fn earlier_lores(&self, catalogue: &Catalogue, language: Language) -> Vec<Lesson> {
        let leads_here = |it: &&Self| {
            (1..self.facts.scheme.mag).contains(&it.facts.scheme.mag)
                && it.exits(catalogue).any(|exit| exit.key == self.key)
        };
        let Some(earlier) = catalogue.careers().iter().find(leads_here) else { return Vec::new() };
        let mut lores = earlier.earlier_lores(catalogue, language);
        lores.extend(earlier.lessons(catalogue, language).into_iter().filter(Lesson::is_lore));
        lores
    }

    pub fn is_open_to(&self, race: &Race, catalogue: &Catalogue) -> bool {
        let races = &self.facts.races;
        races.is_empty()
            || races.iter().filter_map(|it| catalogue.races().find(it)).any(|it| it.key == race.key)
    }

    pub fn exits<'a>(&self, catalogue: &'a Catalogue) -> impl Iterator<Item = &'a Career> {
        self.facts.exits.iter().filter_map(|exit| catalogue.careers().find(exit))
    }

    /// Returns what it costs to go on from it to another. `None` if there is no such way.
    pub fn cost_to(&self, next: &Self, catalogue: &Catalogue) -> Option<i32> {
        if self.exits(catalogue).any(|exit| exit.key == next.key) {
            Some(EXIT_COST)
        } else {
            (!next.facts.advanced).then_some(SWITCH_COST)
        }
    }
}

impl Sheet {
    /// Finds the career that it keeps to. A sheet that does not say which advances it has keeps to none.
    pub fn known_career(&self) -> Option<&Career> {
        self.advances.and_then(|_| self.catalogue.careers().find(&self.career))
    }

    pub fn advances_in(&self, stat: Stat) -> i32 {
        self.advances.map_or(0, |taken| taken.get(stat))
    }

    /// Lists its career's lessons. They are only compared with the sheet, so either language will do.
    fn lessons(&self) -> Vec<Lesson> {
        self.known_career().map(|it| it.lessons(&self.catalogue, Language::En)).unwrap_or_default()
    }

    /// Whether its career offers an advance. With no career, all are offered.
    pub fn is_in_career(&self, advance: &Advance) -> bool {
        self.known_career().is_none_or(|career| match advance {
            Advance::Stat(stat) => self.advances_in(*stat) < career.facts.scheme.get(*stat),
            _ => self.lessons().iter().any(|lesson| lesson.has(advance, &self.catalogue)),
        })
    }

    /// Works out what is left of its career. What a sheet has no room for is not asked of it.
    pub fn unfinished(&self) -> Unfinished {
        let Some(career) = self.known_career() else { return Unfinished::default() };
        let stats =
            career.facts.scheme.positive().map(|(it, most)| (it, most - self.advances_in(it)));
        let stats = stats.filter(|&(stat, left)| left > 0 && Advance::Stat(stat).fits(self));
        let mut lessons = lesson::unlearnt(self.lessons(), self);
        lessons.retain(|lesson| lesson.options(Language::En).iter().any(|it| it.fits(self)));
        Unfinished { stats: stats.collect(), lessons }
    }

    /// Lists what it can buy, with what its career still asks for first.
    ///
    /// With no career, that is only its profile and its own skills: the rest is the whole catalogue.
    pub fn advances_on_offer(&self, language: Language) -> Vec<Advance> {
        let lessons = self.known_career().map(|it| it.lessons(&self.catalogue, language));
        let options = lessons.iter().flatten().flat_map(|lesson| lesson.options(language));
        let is_listed = |advance: &Advance| {
            lessons.as_ref().is_none_or(|all| all.iter().any(|it| it.has(advance, &self.catalogue)))
        };
        let stats = Stat::all().map(Advance::Stat).filter(|it| self.is_in_career(it));
        let own = self.skills.iter().map(|it| Advance::Skill(it.id.clone())).filter(is_listed);
        let new = options.filter(|it| it.level(self).is_none());
        let mut all = distinct(stats.chain(new).chain(own).filter(|it| it.fits(self)));
        let unfinished = self.unfinished();
        all.sort_by_cached_key(|advance| !unfinished.wants(advance, self));
        all
    }
}
