//! Keeping to a career, and going on to the next.

use super::{Character, LedgerLine, ledger::add_line};
use crate::{
    game::{Campaign, EventKind, GameResult, Id, Play, Refusal, Viewer, ensure},
    language::Name,
    rules::{
        Advance, Catalogue, Profile, Sheet,
        career::{Career, Race, SWITCH_COST},
    },
};

/// What it takes for a character to enter a career.
#[derive(Clone, Debug, PartialEq)]
pub struct CareerChange {
    pub cost: i32,
    /// It keeps to no career yet, so it only says which one it is in.
    pub is_first: bool,
    /// The rule that stands against it, which the GM overrules.
    pub overruled: Option<Refusal>,
    pub missing: Vec<Name>,
}

/// Finds a race, or with none named the first that may enter a career. Refused if it may not.
pub fn race_for<'a>(
    catalogue: &'a Catalogue,
    named: Option<&str>,
    career: Option<&Career>,
) -> GameResult<&'a Race> {
    let may_enter = |race: &&Race| career.is_none_or(|it| it.is_open_to(race, catalogue));
    let race = match named {
        Some(name) => catalogue.races().find(name),
        None => catalogue.races().iter().find(may_enter),
    };
    let race = race.ok_or(Refusal::Stale)?;
    match career.filter(|_| !may_enter(&race)) {
        Some(career) => {
            Err(Refusal::NotForRace { career: career.name.clone(), race: race.name.clone() })
        }
        None => Ok(race),
    }
}

impl Character {
    /// Whether a viewer may simply say which career and advances it has.
    pub fn may_restate_career(&self, viewer: Viewer) -> bool {
        viewer == Viewer::Gm || !self.career_is_fixed || self.sheet.known_career().is_none()
    }

    /// Refuses an advance that its career does not offer.
    pub(super) fn ensure_in_career(&self, advance: &Advance) -> GameResult {
        let career = self.sheet.known_career().filter(|_| !self.sheet.is_in_career(advance));
        let Some(Career { name, facts, .. }) = career else { return Ok(()) };
        let career = name.clone();
        Err(match *advance {
            Advance::Stat(stat) => {
                let (what, most) = (stat.name().to_name(), facts.scheme.get(stat));
                Refusal::BeyondScheme { what, career, most }
            }
            _ => Refusal::NotInCareer { what: advance.name(), career },
        })
    }

    /// Refuses to leave its career for another that it has not earned, or that its race cannot enter.
    fn ensure_may_enter(&self, next: &Career) -> GameResult {
        let (sheet, catalogue) = (&self.sheet, &self.sheet.catalogue);
        if let Some(race) = catalogue.races().find(&sheet.race) {
            race_for(catalogue, Some(&race.key), Some(next))?;
        }
        let Some(own) = sheet.known_career() else { return Ok(()) };
        let cost = sheet.unfinished().cost();
        ensure(cost == 0, || Refusal::CareerUnfinished {
            who: self.name(),
            career: own.name.clone(),
            cost,
        })?;
        ensure(own.cost_to(next, catalogue).is_some(), || Refusal::NotAnExit {
            career: own.name.clone(),
            exits: own.exits(catalogue).map(|exit| exit.name.clone()).collect(),
        })
    }
}

impl Campaign {
    /// Works out a change of career. The GM may overrule any refusal, and it is then free if it cannot be paid.
    pub fn check_career_change(
        &self,
        viewer: Viewer,
        who: Id<Character>,
        next: &Career,
    ) -> GameResult<CareerChange> {
        let character = self.character(who)?;
        let (sheet, unspent) = (&character.sheet, self.ledger(who).unspent());
        let own = sheet.known_career();
        ensure(own.is_none_or(|own| own.key != next.key), || Refusal::NothingToChange)?;
        let cost = own.map_or(0, |own| own.cost_to(next, &sheet.catalogue).unwrap_or(SWITCH_COST));
        let can_pay = ensure(cost <= unspent.max(0), || Refusal::NotEnoughExperience {
            who: character.name(),
            unspent,
            cost,
        });
        let cost = if can_pay.is_ok() { cost } else { 0 };
        let overruled = match character.ensure_may_enter(next).and(can_pay) {
            Err(refusal) if viewer != Viewer::Gm => return Err(refusal),
            check => check.err(),
        };
        let missing = own.map(|_| sheet.missing_trappings(next)).unwrap_or_default();
        Ok(CareerChange { cost, is_first: own.is_none(), overruled, missing })
    }

    /// Adds up the advances to the profile that a character's ledger shows.
    fn advances_bought(&self, who: Id<Character>) -> Profile {
        let mut bought = Profile::default();
        for line in self.ledger(who).lines() {
            if let LedgerLine::Bought { advance: Advance::Stat(stat), .. } = *line {
                *bought.get_mut(stat) = (bought.get(stat) + stat.step()).min(stat.most_advances());
            }
        }
        bought
    }
}

impl Play<'_> {
    /// Puts a character in a career. Refused as stale unless it costs what was agreed.
    pub fn change_career(&mut self, who: Id<Character>, key: &str, agreed: i32) -> GameResult {
        let catalogue = self.campaign.catalogue();
        let next = catalogue.careers().find(key).ok_or(Refusal::Stale)?;
        let CareerChange { cost, is_first, overruled, missing } =
            self.campaign.check_career_change(self.viewer(), who, next)?;
        ensure(cost == agreed, || Refusal::Stale)?;
        let name = next.name.get(self.campaign.settings.language).to_owned();
        let (bought, is_npc) = (self.campaign.advances_bought(who), self.character(who)?.npc);
        let Sheet { career, advances, .. } = &mut self.character_mut(who)?.sheet;
        let from = std::mem::replace(career, name);
        advances.get_or_insert(bought);

        let career = next.name.clone();
        if is_first {
            self.tell(who, EventKind::CareerNamed { career });
        } else {
            self.character_mut(who)?.career_is_fixed = true;
            let line = LedgerLine::Career { cost, from, to: career.clone() };
            let unspent = add_line(&mut self.campaign, who, line)?;
            self.tell(who, EventKind::CareerChanged { career, cost, unspent });
        }
        if !missing.is_empty() {
            self.tell(who, EventKind::LacksTrappings { missing });
        }
        if overruled.is_some() && !is_npc {
            self.tell(who, EventKind::Forced);
        }
        Ok(())
    }
}
