//! Experience and money.

use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    event::Words,
    refusal::{Sought, ensure, within_limit},
    shelf::Shelved,
};
use crate::{
    language::Name,
    rules::{
        Characteristic, Money, Secondary, Sheet, SkillId, Stat,
        catalogue::{Feat, SKILLS},
        sheet::{Skill, Talent},
    },
};

pub const ADVANCE_COST: i32 = 100;
const MOST_LINES: usize = 1000;
const TOP_MASTERY: i32 = 20;

/// Kept apart from its character, so that no fight's snapshots have to carry it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Ledger {
    pub who: Id<Character>,
    pub lines: Vec<LedgerLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum LedgerLine {
    Award {
        amount: i32,
        reason: Option<Words>,
    },
    Bought {
        advance: Advance,
        /// Its `level` afterwards. A sheet that has since been rewritten may no longer have it.
        reached: i32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Advance {
    Stat(Stat),
    /// The skill, or its next step of mastery.
    Skill(SkillId),
    Talent(Talent),
}

impl Shelved for Ledger {
    fn id(&self) -> Id<Self> {
        Id::new(self.who.0)
    }
}

impl Ledger {
    pub fn unspent(&self) -> i32 {
        self.lines.iter().map(LedgerLine::amount).fold(0, i32::saturating_add)
    }
}

impl LedgerLine {
    pub fn amount(&self) -> i32 {
        match self {
            Self::Award { amount, .. } => *amount,
            Self::Bought { .. } => -ADVANCE_COST,
        }
    }

    /// What was bought, with the step of mastery that it reached.
    pub fn purchase(&self) -> Option<Name> {
        match self {
            Self::Award { .. } => None,
            Self::Bought { advance: Advance::Skill(skill), reached: mastery @ 1.. } => {
                Some(skill.name().qualified(&Name::as_written(&format!("+{mastery}"))))
            }
            Self::Bought { advance, .. } => Some(advance.name()),
        }
    }
}

fn step(stat: Stat) -> i32 {
    if matches!(stat, Stat::Main(_)) { 5 } else { 1 }
}

/// The talents that are an advance on the profile. A sheet's numbers include them.
fn profile_gain(talent: &Talent) -> Option<Stat> {
    Some(match talent.key.as_str() {
        "warrior-born" => Stat::Main(Characteristic::Ws),
        "marksman" => Stat::Main(Characteristic::Bs),
        "very-strong" => Stat::Main(Characteristic::S),
        "very-resilient" => Stat::Main(Characteristic::T),
        "lightning-reflexes" => Stat::Main(Characteristic::Ag),
        "savvy" => Stat::Main(Characteristic::Int),
        "coolheaded" => Stat::Main(Characteristic::Wp),
        "suave" => Stat::Main(Characteristic::Fel),
        "fleet-footed" => Stat::Secondary(Secondary::M),
        "hardy" => Stat::Secondary(Secondary::W),
        _ => return None,
    })
}

impl Advance {
    pub fn name(&self) -> Name {
        match self {
            Self::Stat(stat) => {
                stat.name().to_name().qualified(&Name::as_written(&format!("+{}", step(*stat))))
            }
            Self::Skill(skill) => skill.name(),
            Self::Talent(talent) => talent.name(),
        }
    }

    fn stat(&self) -> Option<Stat> {
        match self {
            Self::Stat(stat) => Some(*stat),
            Self::Talent(talent) => profile_gain(talent),
            Self::Skill(_) => None,
        }
    }

    /// A number of the profile, a skill's mastery or 0 for a talent; `None` if the sheet lacks it.
    fn level(&self, sheet: &Sheet) -> Option<i32> {
        match self {
            Self::Stat(stat) => Some(sheet.profile.get(*stat)),
            Self::Skill(id) => sheet.skills.iter().find(|it| it.id.is(id)).map(|it| it.mastery),
            Self::Talent(talent) => sheet.talents.contains(talent).then_some(0),
        }
    }

    /// Whether it names a family, such as Trade, and not one of its members.
    fn is_vague(&self) -> bool {
        match self {
            Self::Stat(_) => false,
            Self::Skill(id) => {
                id.specialisation.is_none()
                    && SKILLS.get(&id.key).is_some_and(|it| it.facts.specialised)
            }
            Self::Talent(it) => {
                it.specialisation.is_none() && it.key == Feat::SpecialistWeaponGroup.key()
            }
        }
    }

    /// False if the sheet has no room for it.
    fn add_to(&self, sheet: &mut Sheet) -> bool {
        match self {
            Self::Stat(Stat::Secondary(Secondary::Fp | Secondary::Ip)) => return false,
            Self::Stat(_) => {}
            Self::Skill(id) => match sheet.skills.iter_mut().find(|skill| skill.id.is(id)) {
                Some(skill) if skill.mastery >= TOP_MASTERY => return false,
                Some(skill) => skill.mastery += 10,
                None => {
                    sheet.skills.push(Skill { id: id.clone(), mastery: 0, characteristic: None })
                }
            },
            Self::Talent(talent) if sheet.talents.contains(talent) => return false,
            Self::Talent(talent) => sheet.talents.push(talent.clone()),
        }
        self.stat().is_none_or(|stat| {
            *sheet.profile.get_mut(stat) += step(stat);
            stat.range().contains(&sheet.profile.get(stat))
        })
    }

    fn take_from(&self, sheet: &mut Sheet) {
        match self {
            Self::Stat(_) => {}
            Self::Skill(id) => {
                sheet
                    .skills
                    .iter_mut()
                    .filter(|skill| skill.id.is(id))
                    .for_each(|skill| skill.mastery -= 10);
                sheet.skills.retain(|skill| skill.mastery >= 0);
            }
            Self::Talent(talent) => sheet.talents.retain(|held| held != talent),
        }
        if let Some(stat) = self.stat() {
            *sheet.profile.get_mut(stat) =
                (sheet.profile.get(stat) - step(stat)).max(*stat.range().start());
        }
    }
}

impl Table {
    pub fn ledger(&self, who: Id<Character>) -> Ledger {
        self.ledgers.get(Id::new(who.0)).cloned().unwrap_or(Ledger { who, lines: Vec::new() })
    }
}

impl Play<'_> {
    /// Returns the experience left to spend.
    fn enter(&mut self, who: Id<Character>, line: LedgerLine) -> Ruled<i32> {
        let mut ledger = self.table.ledger(who);
        let (unspent, cost) = (ledger.unspent(), -line.amount());
        ensure(unspent >= cost, || Refusal::NotEnoughExperience {
            who: self.get(who).map(|it| it.name()).unwrap_or_default(),
            unspent,
            cost,
        })?;
        within_limit(Sought::Advance, ledger.lines.len() + 1, MOST_LINES)?;
        ledger.lines.push(line);
        self.table.ledgers.put(ledger);
        Ok(unspent - cost)
    }

    pub fn award(&mut self, who: Id<Character>, amount: i32, reason: Option<Words>) -> Ruled {
        let unspent = self.enter(who, LedgerLine::Award { amount, reason })?;
        self.tell(who, What::Awarded { amount, unspent });
        Ok(())
    }

    pub fn buy(&mut self, who: Id<Character>, advance: Advance) -> Ruled {
        let refills = self.table.progress.refills;
        let character = self.edit(who)?;
        let mut sheet = character.sheet.clone();
        ensure(!advance.is_vague() || advance.level(&sheet).is_some(), || {
            Refusal::NeedsSpeciality { what: advance.name() }
        })?;
        ensure(advance.add_to(&mut sheet), || Refusal::CannotAdvance { what: advance.name() })?;
        let line = LedgerLine::Bought { reached: advance.level(&sheet).unwrap_or(0), advance };
        character.wounds += sheet.profile.w - character.sheet.profile.w;
        character.rewrite(sheet, refills);
        let advance = line.purchase().unwrap_or_default();
        let unspent = self.enter(who, line)?;
        self.tell(who, What::Advanced { advance, unspent });
        Ok(())
    }

    /// Strikes out the last line of a ledger, whatever has happened to its character since.
    pub fn refund(&mut self, who: Id<Character>) -> Ruled {
        let (mut ledger, refills) = (self.table.ledger(who), self.table.progress.refills);
        let character = self.edit(who)?;
        let line = ledger.lines.pop().ok_or(Refusal::EmptyLedger { who: character.name() })?;
        if let LedgerLine::Bought { advance, reached } = &line
            && advance.level(&character.sheet) >= Some(*reached)
        {
            let mut sheet = character.sheet.clone();
            advance.take_from(&mut sheet);
            character.rewrite(sheet, refills);
        }
        let what =
            line.purchase().unwrap_or_else(|| Name::as_written(&format!("+{}", line.amount())));
        self.tell(who, What::Refunded { what, unspent: ledger.unspent() });
        self.table.ledgers.put(ledger);
        Ok(())
    }

    pub fn earn(&mut self, who: Id<Character>, sum: Money) -> Ruled {
        let purse = Money(self.get(who)?.sheet.money.0 + sum.0);
        ensure(purse <= Money::MOST, || Refusal::PurseFull)?;
        self.edit(who)?.sheet.money = purse;
        self.tell(who, What::Earned { sum, purse });
        Ok(())
    }

    pub fn spend(&mut self, who: Id<Character>, sum: Money, to: Option<Id<Character>>) -> Ruled {
        ensure(to != Some(who), || Refusal::Themselves)?;
        let payer = self.edit(who)?;
        let purse = payer.sheet.money;
        ensure(sum <= purse, || Refusal::NotEnoughMoney { who: payer.name(), purse })?;
        payer.sheet.money.0 -= sum.0;
        self.record(Some(who), to, What::Paid { sum, purse: Money(purse.0 - sum.0) });
        to.map_or(Ok(()), |payee| self.earn(payee, sum))
    }
}
