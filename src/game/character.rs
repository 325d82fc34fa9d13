//! A sheet in play: its Wounds, its Luck, and the numbers that it rolls against.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    Id, Member, Refusal, Ruled, Table,
    affliction::{Affliction, Injury},
    hands::Hands,
    shelf::Shelved,
};
use crate::rules::{
    Action, Characteristic, Condition, Health, HouseRules, Location, Reason, Sheet, Stat, Subject,
    Target,
    catalogue::Feat,
    critical::Harm,
    house::Untrained,
    profile::bonus,
    test::{Modifier, add, sum},
};

/// With this many Wounds or fewer, the hurt are heavily wounded.
const HEAVILY_WOUNDED: i32 = 3;
const NEED_LEGS: [&str; 3] = ["scale-sheer-surface", "swim", "silent-move"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Character {
    pub id: Id<Character>,
    pub sheet: Sheet,
    pub npc: bool,
    /// With none, the GM plays it.
    pub player: Option<Id<Member>>,
    pub wounds: i32,
    /// The points left as of that refill; a later refill means all of them.
    luck: (i32, u32),
    /// The most Fate it has had, which is as far as the GM restores.
    pub fate_peak: i32,
    pub hands: Hands,
    pub standing: Standing,
    pub presence: Presence,
    #[serde(default)]
    pub afflictions: Vec<Affliction>,
    #[serde(default)]
    pub injuries: Vec<Injury>,
    /// The actions whose effects last until its next turn.
    #[serde(default)]
    pub stance: Vec<Action>,
    pub primed: Option<Primed>,
    pub cover: Option<Cover>,
    /// Saved by Fate, and out of harm's way.
    pub left_for_dead: bool,
    /// Story days towards the next Wound of a heavily wounded character.
    pub days_rested: i32,
    pub healed_today: bool,
}

/// What a character does about a blow when its player is not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Auto,
    Parry,
    Dodge,
    Ask,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    /// Players are told that there is no such name.
    Hidden,
    /// Never suggested to players.
    Unmet,
    Known,
    Retired,
}

/// What the last action sets up for the very next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Primed {
    pub action: Action,
    pub target: Option<Id<Character>>,
    /// A turn has ended since, so the next one to end takes it away.
    pub stale: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Cover {
    pub parts: Vec<Location>,
    pub reroll: bool,
}

impl Cover {
    /// Where a hit on a covered part goes: where it was rolled afresh, or else to the right arm.
    pub fn instead(&self, afresh: Option<Location>) -> Location {
        let mut parts = afresh
            .into_iter()
            .chain([Location::RightArm])
            .chain(Location::VARIANTS.iter().copied());
        parts.find(|part| !self.parts.contains(part)).unwrap_or(Location::RightArm)
    }
}

impl Shelved for Character {
    fn id(&self) -> Id<Self> {
        self.id
    }
}

impl Character {
    pub fn new(id: Id<Self>, sheet: Sheet, player: Option<Id<Member>>, refills: u32) -> Self {
        let mut character = Self {
            id,
            npc: player.is_none(),
            player,
            wounds: sheet.profile.w,
            luck: (0, refills),
            fate_peak: sheet.profile.fp,
            hands: Hands::at_rest(&sheet),
            standing: Standing::Auto,
            presence: if player.is_some() { Presence::Known } else { Presence::Unmet },
            afflictions: Vec::new(),
            injuries: Vec::new(),
            stance: Vec::new(),
            primed: None,
            cover: None,
            left_for_dead: false,
            days_rested: 0,
            healed_today: false,
            sheet,
        };
        character.luck.0 = character.most_luck();
        character
    }

    pub fn name(&self) -> String {
        self.sheet.name.clone()
    }

    pub fn fate(&self) -> i32 {
        self.sheet.profile.fp
    }

    pub fn most_luck(&self) -> i32 {
        self.fate() + i32::from(self.sheet.has(Feat::Luck))
    }

    pub fn luck(&self, refills: u32) -> i32 {
        let (left, as_of) = self.luck;
        if as_of < refills { self.most_luck() } else { left.clamp(0, self.most_luck()) }
    }

    pub fn set_luck(&mut self, left: i32, refills: u32) {
        self.luck = (left.clamp(0, self.most_luck()), refills);
    }

    /// Takes a new sheet, which never raises Wounds, Luck or Fate.
    pub fn rewrite(&mut self, mut sheet: Sheet, refills: u32) {
        let luck = self.luck(refills);
        sheet.profile.fp = self.fate();
        if sheet.weapons != self.sheet.weapons {
            self.hands = Hands::at_rest(&sheet);
        }
        self.wounds = self.wounds.min(sheet.profile.w);
        self.sheet = sheet;
        self.set_luck(luck, refills);
    }

    pub fn is_hurt(&self) -> bool {
        self.wounds < self.sheet.profile.w
    }

    pub fn is_heavily_wounded(&self) -> bool {
        self.is_hurt() && self.wounds <= HEAVILY_WOUNDED
    }

    pub fn health(&self) -> Health {
        if self.is(Condition::Dead) {
            Health::Dead
        } else if self.is_helpless() {
            Health::Down
        } else if self.is_heavily_wounded() {
            Health::Heavy
        } else if self.is_hurt() {
            Health::Light
        } else {
            Health::Unhurt
        }
    }

    fn adjustments(&self, characteristic: Characteristic) -> Vec<Modifier> {
        use Characteristic::*;
        let mut adjustments = Vec::new();
        if characteristic == Ag {
            add(&mut adjustments, self.sheet.armour.penalty(|piece| piece.agility), Reason::Armour);
        }
        let frenzy = match characteristic {
            S | Wp => 10,
            Ws | Int => -10,
            _ => 0,
        };
        if self.is(Condition::Frenzied) {
            add(&mut adjustments, frenzy, Reason::State { condition: Condition::Frenzied });
        }
        adjustments
    }

    pub fn value(&self, characteristic: Characteristic) -> i32 {
        (self.sheet.profile.get(Stat::Main(characteristic))
            + sum(&self.adjustments(characteristic)))
        .max(0)
    }

    pub fn bonus(&self, characteristic: Characteristic) -> i32 {
        bonus(self.value(characteristic))
    }

    pub fn movement(&self) -> i32 {
        let burden = if self.sheet.has(Feat::Sturdy) {
            0
        } else {
            self.sheet.armour.penalty(|piece| piece.movement)
        };
        let movement =
            (self.sheet.profile.m + burden + i32::from(self.is(Condition::Fleet))).max(0);
        if self.suffers(Harm::Lame) { movement.min(1) } else { movement }
    }

    pub fn armour_at(&self, location: Location) -> i32 {
        let dents = self
            .injuries
            .iter()
            .filter(|injury| injury.location == location && injury.harm() == Harm::Dent)
            .count();
        (self.sheet.armour.at(location) - dents as i32).max(0)
    }

    /// The target number of a characteristic test.
    pub fn against(&self, characteristic: Characteristic) -> Target {
        self.working(Subject::Characteristic(characteristic), characteristic, Some(0))
    }

    /// The target number of any test. `lenient` lets an advanced skill be tried untrained.
    pub fn target(&self, subject: &Subject, rules: &HouseRules, lenient: bool) -> Ruled<Target> {
        let skill = match subject {
            Subject::Characteristic(characteristic) => return Ok(self.against(*characteristic)),
            Subject::Skill(skill) => skill,
        };
        let mastery = self.sheet.skill(skill).map(|held| held.mastery);
        if mastery.is_none()
            && !rules.is_basic(skill)
            && rules.untrained == Untrained::Basic
            && !lenient
        {
            return Err(Refusal::Untrained { who: self.name(), skill: skill.name() });
        }
        let characteristic = rules
            .characteristic_of(skill, &self.sheet)
            .ok_or_else(|| Refusal::SkillUnlinked { skill: skill.name() })?;
        Ok(self.working(subject.clone(), characteristic, mastery))
    }

    fn working(
        &self,
        subject: Subject,
        characteristic: Characteristic,
        mastery: Option<i32>,
    ) -> Target {
        let needs_legs =
            matches!(&subject, Subject::Skill(skill) if NEED_LEGS.contains(&skill.key.as_str()));
        let penalties = self.injuries.iter().map(|injury| match injury.harm() {
            Harm::Shaken(penalty) => penalty,
            Harm::Clumsy(penalty) if characteristic == Characteristic::Ws => penalty,
            Harm::Lame if needs_legs && characteristic == Characteristic::Ag => -20,
            _ => 0,
        });
        let mut target = Target {
            subject,
            characteristic,
            base: self.sheet.profile.get(Stat::Main(characteristic)),
            adjustments: self.adjustments(characteristic),
            halved: mastery.is_none(),
            modifiers: Vec::new(),
            hints: Vec::new(),
        };
        target.add(mastery.unwrap_or(0), Reason::Mastery);
        target.add_talents(&self.sheet);
        target.add(penalties.sum(), Reason::Injury);
        target
    }

    /// `amount` and its reason if it has the talent, and else nothing.
    pub fn feat(&self, feat: Feat, amount: i32) -> Option<Modifier> {
        self.sheet.has(feat).then(|| Modifier(amount, Reason::Named { name: feat.name() }))
    }
}

impl Table {
    pub fn character(&self, id: Id<Character>) -> Ruled<&Character> {
        self.characters.get(id).ok_or(Refusal::Gone)
    }

    pub fn rules(&self) -> &HouseRules {
        &self.settings.rules
    }

    pub fn luck_of(&self, character: &Character) -> i32 {
        character.luck(self.progress.refills)
    }

    /// The player characters who are still in the story.
    pub fn party(&self) -> impl Iterator<Item = &Character> {
        self.characters.iter().filter(|character| {
            !character.npc
                && character.presence == Presence::Known
                && !character.is(Condition::Dead)
        })
    }
}
