//! The experience that a character has earned and spent.

use serde::{Deserialize, Serialize};

use super::{Character, SheetError};
use crate::{
    game::{
        Campaign, Category, EventKind, GameResult, Id, Member, Play, Quote, Refusal, Viewer,
        ensure, shelf::Shelved, within_limit,
    },
    language::Name,
    rules::{Advance, Sheet, advance},
    sheet,
};

const MOST_LINES: usize = 1000;

/// A record apart from its character's, so that a fight's undo images do not have to carry it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Ledger {
    who: Id<Character>,
    lines: Vec<LedgerLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum LedgerLine {
    Award {
        amount: i32,
        reason: Option<Quote>,
    },
    Bought {
        advance: Advance,
        /// The advance's level afterwards. A sheet that was imported again may no longer have it.
        reached: i32,
        /// What the GM charged, in place of the usual.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cost: Option<i32>,
    },
    /// For something in free words. A negative cost is a refund.
    Charged {
        cost: i32,
        words: Option<Quote>,
    },
    /// A change of career.
    Career {
        cost: i32,
        /// As the sheet had it.
        from: String,
        to: Name,
    },
    /// A new character's free advance, which it has yet to spend.
    #[serde(rename = "free-advance")]
    FreeAdvance,
    /// What brought the experience left to the figure that an imported sheet `stated`.
    Imported {
        amount: i32,
        stated: i32,
    },
}

impl Shelved for Ledger {
    fn id(&self) -> Id<Self> {
        self.who.of_its()
    }
}

impl Ledger {
    pub fn lines(&self) -> &[LedgerLine] {
        &self.lines
    }

    pub fn unspent(&self) -> i32 {
        self.lines.iter().map(LedgerLine::amount).fold(0, i32::saturating_add)
    }

    /// Says whether importing a sheet that states this much experience changes it.
    ///
    /// Only the GM's import changes a ledger that has lines, and never by the figure last imported.
    pub fn takes_import(&self, stated: i32, is_by_gm: bool) -> bool {
        let last_imported = self.lines.iter().rev().find_map(|line| match line {
            LedgerLine::Imported { stated, .. } => Some(*stated),
            _ => None,
        });
        let is_news = stated != self.unspent() && Some(stated) != last_imported;
        is_news && (is_by_gm || self.lines.is_empty())
    }

    /// Erases the reasons that a member wrote.
    pub fn forget(&mut self, member: Id<Member>) {
        for line in &mut self.lines {
            if let LedgerLine::Award { reason, .. } | LedgerLine::Charged { words: reason, .. } =
                line
            {
                reason.take_if(|reason| reason.by == member);
            }
        }
    }
}

impl LedgerLine {
    /// Returns the experience that it adds, which is negative for a purchase.
    pub fn amount(&self) -> i32 {
        match self {
            Self::Award { amount, .. } | Self::Imported { amount, .. } => *amount,
            Self::Bought { cost, .. } => cost.unwrap_or(advance::COST).saturating_neg(),
            Self::Charged { cost, .. } | Self::Career { cost, .. } => cost.saturating_neg(),
            Self::FreeAdvance => advance::COST,
        }
    }

    /// Names what was bought, with the step of mastery that it reached.
    pub fn purchase(&self) -> Option<Name> {
        match self {
            Self::Award { .. }
            | Self::Imported { .. }
            | Self::Charged { .. }
            | Self::FreeAdvance => None,
            Self::Career { to, .. } => Some(to.clone()),
            Self::Bought { advance: Advance::Skill(skill), reached: mastery @ 1.., .. } => {
                Some(skill.name().qualified(&Name::as_written(&format!("+{mastery}"))))
            }
            Self::Bought { advance, .. } => Some(advance.name()),
        }
    }

    /// Returns a sheet without what the line bought, if it still has that.
    fn taken_from(&self, sheet: &Sheet) -> Option<Sheet> {
        match self {
            Self::Bought { advance, reached, .. } => {
                (advance.level(sheet) >= Some(*reached)).then(|| advance.taken_from(sheet))
            }
            Self::Career { from, to, .. } if to.both().contains(&sheet.career.as_str()) => {
                Some(Sheet { career: from.clone(), ..sheet.clone() })
            }
            _ => None,
        }
    }
}

impl Campaign {
    pub fn ledger(&self, who: Id<Character>) -> Ledger {
        self.ledgers.get(who.of_its()).cloned().unwrap_or(Ledger { who, lines: Vec::new() })
    }
}

/// Adds a line to a ledger, and returns the experience left. Refused if there is not enough.
pub(super) fn add_line(
    campaign: &mut Campaign,
    who: Id<Character>,
    line: LedgerLine,
) -> GameResult<i32> {
    let name = campaign.character(who)?.name();
    let mut ledger = campaign.ledger(who);
    let unspent = ledger.unspent();
    let cost = -line.amount();
    ensure(unspent >= cost, || Refusal::NotEnoughExperience { who: name, unspent, cost })?;
    within_limit(Category::LedgerLine, ledger.lines.len() + 1, MOST_LINES)?;
    ledger.lines.push(line);
    campaign.ledgers.put(ledger);
    Ok(unspent - cost)
}

/// Sets the experience left to what an imported sheet states, if the ledger takes it.
pub(super) fn import_experience(
    play: &mut Play,
    who: Id<Character>,
    stated: Option<i32>,
) -> GameResult {
    let ledger = play.campaign.ledger(who);
    let Some(stated) = stated.filter(|&it| ledger.takes_import(it, play.viewer() == Viewer::Gm))
    else {
        return Ok(());
    };
    let amount = stated.saturating_sub(ledger.unspent());
    add_line(&mut play.campaign, who, LedgerLine::Imported { amount, stated })?;
    let [before, after] = [ledger.unspent(), stated].map(|it| Name::as_written(&it.to_string()));
    play.tell(who, EventKind::FieldChanged { field: sheet::EXPERIENCE.to_name(), before, after });
    Ok(())
}

/// Quotes words for a ledger, unless they are secret: anybody may read a player character's.
fn words_for_ledger(play: &Play, who: Id<Character>, words: Option<&str>) -> Option<Quote> {
    let is_npc = play.campaign.characters.get(who).is_some_and(Character::is_npc);
    play.quote(words.filter(|_| is_npc || play.secrecy().is_open()))
}

impl Play<'_> {
    /// Awards experience to each of a group, but for the animals among people.
    pub fn award_experience(
        &mut self,
        group: &[Id<Character>],
        amount: i32,
        reason: Option<&str>,
    ) -> GameResult {
        let group = &self.campaign.without_animals(group, |_| true);
        let has_hidden = group.iter().any(|&who| self.campaign.is_hidden(who));
        for &who in group {
            let is_npc = self.character(who)?.is_npc();
            let reason = words_for_ledger(self, who, reason.filter(|_| is_npc || !has_hidden));
            let unspent = add_line(&mut self.campaign, who, LedgerLine::Award { amount, reason })?;
            self.tell(who, EventKind::Awarded { amount, unspent });
        }
        Ok(())
    }

    /// Spends experience on something that is only words. A negative cost is a refund, which is the GM's to give.
    pub fn charge_experience(&mut self, who: Id<Character>, cost: i32, words: &str) -> GameResult {
        ensure(cost >= 0 || self.viewer() == Viewer::Gm, || Refusal::GmOnly)?;
        ensure(cost != 0, || Refusal::NothingToChange)?;
        let line = LedgerLine::Charged { cost, words: words_for_ledger(self, who, Some(words)) };
        let unspent = add_line(&mut self.campaign, who, line)?;
        self.tell(who, EventKind::Charged { cost, unspent });
        self.give_reason(Some(words));
        Ok(())
    }

    /// Buys an advance. Refused without the experience, or if the sheet has no room for it.
    ///
    /// Only the GM buys outside a character's career, or at another cost than the usual.
    pub fn buy_advance(
        &mut self,
        who: Id<Character>,
        advance: Advance,
        cost: Option<i32>,
    ) -> Result<(), SheetError> {
        let (is_gm, refills) = (self.viewer() == Viewer::Gm, self.campaign.refills_of(who));
        let cost = cost.filter(|&cost| cost != advance::COST);
        let character = self.character_mut(who)?;
        let (mut sheet, what) = (character.sheet.clone(), || advance.name());
        let is_held = advance.level(&sheet).is_some();
        ensure(is_held || !advance.lacks_specialisation(&sheet.catalogue), || {
            Refusal::NeedsSpeciality { what: what() }
        })?;
        ensure(advance.fits(&sheet), || Refusal::CannotAdvance { what: what() })?;
        ensure(is_gm || cost.is_none(), || Refusal::FixedCost { what: what() })?;
        let is_overruled = match character.ensure_in_career(&advance) {
            Err(refusal) if !is_gm => return Err(refusal.into()),
            check => check.is_err() && !character.npc,
        };
        advance.add_to(&mut sheet);
        character.career_is_fixed = sheet.known_career().is_some();
        let line =
            LedgerLine::Bought { reached: advance.level(&sheet).unwrap_or(0), advance, cost };
        character.wounds += sheet.profile.w - character.sheet.profile.w;
        character.replace_sheet(sheet, refills);

        let advance = line.purchase().unwrap_or_default();
        let unspent = add_line(&mut self.campaign, who, line)?;
        self.tell(who, EventKind::Advanced { advance, unspent });
        if is_overruled {
            self.tell(who, EventKind::Forced);
        }
        Ok(sheet::check(&self.character(who)?.sheet)?)
    }

    /// Strikes out a ledger's last line, and takes what it bought off the sheet if it is still there.
    pub fn refund(&mut self, who: Id<Character>) -> GameResult {
        let mut ledger = self.campaign.ledger(who);
        let refills = self.campaign.refills_of(who);
        let character = self.character_mut(who)?;
        let line = ledger.lines.pop().ok_or(Refusal::EmptyLedger { who: character.name() })?;
        if let Some(sheet) = line.taken_from(&character.sheet) {
            character.replace_sheet(sheet, refills);
        }
        let award = || Name::as_written(&format!("{:+}", line.amount()));
        let what = line.purchase().unwrap_or_else(award);
        self.tell(who, EventKind::Refunded { what, unspent: ledger.unspent() });
        self.campaign.ledgers.put(ledger);
        Ok(())
    }
}
