//! A career in words: what it offers, how far a character has got in it, and the step to the next.

use std::cmp::Reverse;

use super::sheet_lines::{list, profile, translated};
use crate::{
    game::{CareerChange, Character, Enforcement, Id},
    language::Language,
    rules::{
        Advance, Catalogue, Characteristic, Secondary, Sheet, Stat, Subject, career::Career,
        catalogue::keys, lesson::Lesson,
    },
    sheet::{Field, advances},
    ui::{
        card::{Card, Line, Style},
        effects,
        texts::say,
        view::{View, dotted},
    },
};

const BEST_SKILLS: usize = 4;

/// Writes advances so that a phone keeps each on one line.
fn unbroken(numbers: impl IntoIterator<Item = (Stat, i32)>, language: Language) -> String {
    advances::written(numbers, language).replace(" +", "\u{a0}+")
}

/// Writes a lesson's options, with how many of them it asks for.
fn lesson(lesson: &Lesson, language: Language) -> String {
    say!(language, "lesson", options = lesson.name(), count = lesson.count)
}

pub fn scheme(career: &Career, language: Language) -> String {
    unbroken(career.facts.scheme.positive(), language)
}

/// Tells somebody who has never seen a career what it is.
pub fn outline(career: &Career, catalogue: &Catalogue, language: Language) -> Vec<Line> {
    let lessons = career.lessons(catalogue, language);
    let lessons: Vec<_> = lessons.iter().map(|it| lesson(it, language)).collect();
    vec![
        Style::Plain.line(say!(language, "career-scheme", scheme = scheme(career, language))),
        Style::Plain.line(say!(language, "career-lessons", lessons)),
        exits(career, catalogue, language),
    ]
}

fn exits(career: &Career, catalogue: &Catalogue, language: Language) -> Line {
    let exits: Vec<_> = career.exits(catalogue).map(|exit| &exit.name).collect();
    Style::Faint.line(say!(language, "career-exits", exits, count = exits.len()))
}

/// Says what an advance would do for a sheet.
pub fn about(advance: &Advance, sheet: &Sheet, view: View) -> String {
    let language = view.language;
    if let Some(stat) = advance.raises(sheet) {
        let now = sheet.profile.get(stat);
        return format!("{} {now} → {}", stat.short().get(language), now + stat.step());
    }
    match advance {
        Advance::Skill(skill) => {
            let on = view.campaign.rules().characteristic_of(skill, sheet);
            dotted(
                [say!(language, "a-skill")]
                    .into_iter()
                    .chain(on.map(|it| it.name().get(language).to_owned())),
            )
        }
        Advance::Talent(talent) => {
            let entry = sheet.catalogue.talents().find(&talent.key);
            let does = entry.map(|it| effects::does(&it.facts.effect, language));
            dotted([say!(language, "a-talent")].into_iter().chain(does))
        }
        Advance::Stat(_) => String::new(),
    }
}

/// Shows the advances taken against the scheme, and what is left to finish. With no career, nothing.
pub fn progress(sheet: &Sheet, language: Language) -> Vec<Line> {
    let Some(career) = sheet.known_career() else { return Vec::new() };
    let taken = career.facts.scheme.positive().map(|(stat, most)| {
        format!("{}\u{a0}{}/{most}", stat.short().get(language), sheet.advances_in(stat))
    });
    let unfinished = sheet.unfinished();
    let stats = (!unfinished.stats.is_empty())
        .then(|| unbroken(unfinished.stats.iter().copied(), language));
    let left: Vec<_> =
        stats.into_iter().chain(unfinished.lessons.iter().map(|it| lesson(it, language))).collect();
    vec![
        Style::Plain.line(say!(language, "career-taken", taken = dotted(taken))),
        Style::Plain.line(say!(language, "career-left", left, cost = unfinished.cost())),
    ]
}

impl View<'_> {
    pub fn career(self, character: &Character) -> Card {
        let (language, sheet) = (self.language, &translated(character.sheet(), self.language));
        let mut card = Card::titled(dotted([character.name(), sheet.career.clone()]));
        let unspent = self.campaign.ledger(character.id()).unspent();
        card.add(Style::Strong, say!(language, "career-unspent", unspent));
        card.lines.extend(progress(sheet, language));
        card.lines.push(match sheet.known_career() {
            Some(career) => exits(career, &sheet.catalogue, language),
            None => Style::Plain.line(say!(language, "career-none")),
        });
        card
    }

    /// Asks whether a character is to enter a career.
    pub fn career_change(
        self,
        character: &Character,
        career: &Career,
        change: &CareerChange,
    ) -> Card {
        let (language, CareerChange { cost, is_first, overruled, missing }) =
            (self.language, change);
        let (who, name) = (character.name(), &career.name);
        let mut card = Card::titled(say!(language, "confirm-career", who, name, is_first));
        card.add(Style::Strong, say!(language, "confirm-career-cost", cost, is_first));
        if let Some(why) = overruled {
            card.add(
                Style::Strong,
                say!(language, "confirm-career-overruled", why = language.say(why)),
            );
        }
        if let Some(what) = career.facts.requires.as_ref().filter(|_| !is_first) {
            card.add(Style::Strong, say!(language, "career-requires", what));
        }
        if !missing.is_empty() {
            card.add(Style::Plain, say!(language, "confirm-career-missing", missing));
        }
        card.lines.extend(outline(career, &character.sheet().catalogue, language));
        card
    }

    /// Shows a GM how NPCs have come out of a career, in a line each.
    pub fn rolled_npcs(self, npcs: &[Id<Character>]) -> Card {
        let shown = [Characteristic::Ws, Characteristic::Bs, Characteristic::S, Characteristic::T];
        let shown = shown.map(Stat::Main).into_iter().chain([Stat::Secondary(Secondary::W)]);
        let line = |npc: &Character| {
            let Sheet { profile, weapons, .. } = npc.sheet();
            let number =
                |it: Stat| format!("{}\u{a0}{}", it.short().get(self.language), profile.get(it));
            let numbers = Vec::from_iter(shown.clone().map(number)).join(" ");
            let weapon = weapons.first().map(|it| it.name().get(self.language).to_owned());
            Style::Faint.line(dotted([npc.name(), numbers].into_iter().chain(weapon)))
        };
        let lines = npcs.iter().filter_map(|&npc| self.character(npc)).map(line).collect();
        Card { lines, ..Card::default() }
    }

    /// Presents a character that has just been made: its profile, and what sets it apart.
    pub fn introduction(self, character: &Character) -> Vec<Line> {
        let (language, sheet) = (self.language, translated(character.sheet(), self.language));
        let mut lines =
            vec![Style::Strong.line(dotted([sheet.race.clone(), sheet.career.clone()]))];
        lines.extend(profile(&sheet, language));
        lines.push(Style::Plain.line(say!(
            language,
            "new-best-at",
            skills = self.best_skills(character)
        )));
        for field in [Field::Talents, Field::Weapons, Field::Armour] {
            lines.extend(
                list(&sheet, field, language).map(|line| Line { style: Style::Faint, ..line }),
            );
        }
        let member = self.member_name(character.player());
        lines.push(Style::Plain.line(say!(language, "played-by", member)));
        lines
    }

    /// Names the skills with the best numbers, but for languages, which everybody has.
    fn best_skills(self, character: &Character) -> String {
        let skills = character.sheet().skills.iter().filter(|it| it.id.key != keys::LANGUAGE);
        let mut rated: Vec<_> = skills
            .filter_map(|skill| {
                let subject = Subject::Skill(skill.id.clone());
                let number =
                    character.target_number(&subject, self.campaign.rules(), Enforcement::Strict);
                Some((number.ok()?.value(), skill.id.name()))
            })
            .collect();
        rated.sort_by_key(|(number, _)| Reverse(*number));
        let best = rated.into_iter().take(BEST_SKILLS);
        dotted(best.map(|(number, name)| format!("{}\u{a0}{number}", name.get(self.language))))
    }
}
